"""Carrying out a move, and all that follows by itself up to the next decision."""

from questbox.engine.move import Move
from questbox.engine.state import FINISHED
from questbox.games.gold import fight, magic, market, sharing, theft
from questbox.games.gold.state import DRAFT, MARKET, NEGOTIATE, OVER, GoldState, Sharing
from questbox.games.gold.supply import lay_dragon
from questbox.games.gold.talk import note_reply
from questbox.games.gold.tokens import BLACK, in_words, to_json, unpack


def apply(state: GoldState, seat: int, move: Move) -> None:
    verb, args, phase = move.verb, move.args, state.phase
    if phase in (NEGOTIATE, MARKET):
        note_reply(state, seat)
    if verb == "attack":
        fight.attack(state, seat, args[0], args[1])
    elif verb == "play":
        magic.play(state, seat, args)
    elif phase == NEGOTIATE:
        _bargain(state, seat, move)
    elif phase == MARKET:
        _trade(state, seat, move)
    elif verb == "steal":
        theft.steal(state, seat, args[0])
    elif verb == "divide":
        sharing.divide(state, seat, args)
    elif verb == "choose":
        sharing.choose(state, args[0])
    elif phase == DRAFT:
        sharing.draft(state, args[0])
    else:
        theft.take(state, seat, args[0])
    proceed(state)


def _bargain(state: GoldState, seat: int, move: Move) -> None:
    if move.verb == "offer":
        sharing.offer(state, seat, move.args)
    elif move.verb == "accept":
        sharing.accept(state, seat)
    elif move.verb == "refuse":
        sharing.refuse(state, seat, move.args[0])
    else:
        sharing.break_off(state, "" if state.events is None else f"{state.name(seat)} walks away.")


def _trade(state: GoldState, seat: int, move: Move) -> None:
    if move.verb == "trade":
        give, want = unpack(move.args[1:])
        market.propose(state, seat, move.args[0], give, want)
    elif move.verb == "accept":
        market.accept(state, move.args[0])
    elif move.verb == "refuse":
        market.refuse(state, seat, move.args[0])
    elif move.verb == "reveal":
        market.reveal(state, seat)
    else:
        market.leave(state, seat)


def time_out(state: GoldState) -> None:
    if state.phase == MARKET:
        market.close_market(state, "The sand has run out: the market closes.")
    else:
        sharing.break_off(state, "The sand has run out.")
    proceed(state)


def proceed(state: GoldState) -> None:
    """Go on until somebody is asked, or the game is over."""
    while not state.asked and not state.ending:
        spoils = state.sharing
        if spoils is None:
            fight.begin_turn(state)
        elif spoils.thieves:
            theft.call_thief(state, spoils)
        else:
            _replace_dragon(state, spoils)


def _replace_dragon(state: GoldState, spoils: Sharing) -> None:
    fight.go_home(state, spoils)
    if not lay_dragon(state, spoils.place):
        end_if_no_dragons(state)
    elif state.market_in:
        state.market_in -= 1
        if not state.market_in:
            market.open_market(state)


def end_if_no_dragons(state: GoldState) -> None:
    if any(dragon is not None for dragon in state.dragons):
        return
    state.ending = FINISHED
    state.phase = OVER
    state.reveals += 1
    if state.events is not None:
        state.tell("end", "gold.end", "The last dragon is gone. The screens are lifted!")
        for name, screen in zip(state.table.names, state.screens, strict=True):
            data = {"player": name, "tokens": to_json(screen)}
            state.tell("reveal", "gold.end", f"{name} has {in_words(screen)}.", data)
            if state.table.advanced and screen[BLACK]:
                text = f"The black diamond curses {name}, who scores no leads and no sets."
                state.tell("curse", "gold.score-curse", text, {"player": name})
