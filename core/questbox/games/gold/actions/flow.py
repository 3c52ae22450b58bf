"""What happens by itself between decisions: turns begin, thieves are called, dragons are replaced, the game ends."""

from mypy_extensions import i64

from questbox.engine.seats import NOBODY, SeatId
from questbox.engine.state import FINISHED
from questbox.games.gold.actions.draws import lay_dragon
from questbox.games.gold.actions.hoard import slay
from questbox.games.gold.heaps import in_words, to_json
from questbox.games.gold.parts import Dragon, Sharing
from questbox.games.gold.pieces import BLACK, Group
from questbox.games.gold.state import ATTACK, MARKET, OVER, STEAL, GoldState


def proceed(state: GoldState) -> None:
    """Go on until somebody is asked, or the game is over."""
    while not state.asked and state.ending is None:
        sharing = state.sharing
        if sharing is None:
            _begin_turn(state, state.turn)
        elif sharing.thieves:
            _call_thief(state, sharing)
        else:
            _replace_dragon(state, sharing.dragon)


def _begin_turn(state: GoldState, seat: SeatId) -> None:
    """Ask a player to attack, or skip one who cannot. If nobody can, a dragon falls."""
    player = state.players[seat]
    at_home = player.ready | player.resting
    if not at_home and not any(other.ready or other.resting for other in state.players):
        _break_stalemate(state)
        return
    if state.warded:
        _lift_wards(state, seat)
    if not at_home:
        if state.events is not None:
            state.narrate(seat, "skip", "gold.refresh", "has nobody at home, and misses a turn.")
        pass_turn(state)
        return
    if not player.ready:
        player.ready, player.resting = at_home, 0
        if state.events is not None:
            name = state.name(seat)
            state.tell("refresh", "gold.refresh", f"{name}'s adventurers wake up.", {"player": name}, seat)
    state.ask(ATTACK, seat)


def pass_turn(state: GoldState) -> None:
    if state.extra_turns:
        state.extra_turns -= 1
        return
    state.turn = SeatId(state.turn + 1 if state.turn + 1 < state.config.size else 0)
    if state.turn == state.first:
        state.round += 1


def _lift_wards(state: GoldState, seat: SeatId) -> None:
    """Put out a seat's own Rings of Fire, and the others' too if they leave it nothing to attack."""
    shut_out = not any(dragon.is_open_to(seat) for dragon in state.face_up())
    for dragon in state.face_up():
        if shut_out or dragon.ward == seat:
            state.set_ward(dragon, NOBODY)
            if state.events is not None:
                state.tell("ward", "gold.card-ward", f"The ring round {dragon.name} goes out.")


def _break_stalemate(state: GoldState) -> None:
    attacked = [dragon for dragon in state.face_up() if dragon.fighters]
    weakest = min(attacked, key=lambda dragon: dragon.strength - dragon.damage)
    state.count("stalemates")
    text = f"Nobody has an adventurer left to send. {weakest.name} is worn out."
    state.tell("stalemate", "gold.stalemate", text, {"place": weakest.place + 1})
    slay(state, weakest)


def victims(state: GoldState, thief: i64) -> Group:
    """Whom a thief may rob: the other slayers who have a token and no lock."""
    sharing = state.spoils()
    with_tokens: Group = 0
    bit: Group = 1
    for player in state.players:
        if player.screen.size:
            with_tokens |= bit
        bit <<= 1
    return sharing.group & with_tokens & ~sharing.locked & ~(1 << thief)


def _call_thief(state: GoldState, sharing: Sharing) -> None:
    thief = sharing.thieves[0]
    if victims(state, thief):
        state.ask(STEAL, thief)
        return
    sharing.next_thief()
    if state.events is not None:
        name = state.name(thief)
        state.tell("no-theft", "gold.thief", f"{name}'s thief finds nobody to rob.", {"player": name}, thief)


def _replace_dragon(state: GoldState, dragon: Dragon) -> None:
    """The slayers go home and a new dragon lands, which may open the market."""
    for fighter in dragon.fighters:
        state.players[fighter.seat].resting |= fighter.party
    state.slain.append(dragon.name)
    state.put(dragon.place, None)
    state.sharing = None
    if state.events is not None:
        state.tell("return", "gold.return", "The slayers go home to rest.", {"place": dragon.place + 1})
    if not lay_dragon(state, dragon.place):
        end_if_no_dragons(state)
    elif state.market_in:
        state.market_in -= 1
        if not state.market_in:
            state.open_talk(MARKET, state.config.everybody)
            text = "The market opens! Everybody may trade tokens, until they are done."
            state.tell("market", "gold.market", text)


def end_if_no_dragons(state: GoldState) -> None:
    if state.occupied:
        return
    state.ending = FINISHED
    state.phase = OVER
    state.reveals += 1
    if state.events is not None:
        state.tell("end", "gold.end", "The last dragon is gone. The screens are lifted!")
        for seat, screen in zip(state.config.seats, state.screens(), strict=True):
            state.narrate(seat, "reveal", "gold.end", f"has {in_words(screen)}.", {"tokens": to_json(screen)})
            if state.config.curse and screen[BLACK]:
                name = state.name(seat)
                text = f"The black diamond curses {name}, who scores no leads and no sets."
                state.tell("curse", "gold.score-curse", text, {"player": name}, seat)
