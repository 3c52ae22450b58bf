"""Winning the princess, by the lucky roll or in a duel, and the jackpot for saving her."""

from questbox.engine.events import EventData
from questbox.engine.seats import NOBODY
from questbox.engine.words import counted
from questbox.games.ruby import scoring
from questbox.games.ruby.actions import cards, treasury
from questbox.games.ruby.narration import rubies
from questbox.games.ruby.pieces import NO_CARD, NOWHERE, Place
from questbox.games.ruby.state import Knight, RubyState


def gain(state: RubyState, knight: Knight) -> None:
    """Make a knight the princess's protector. If that puts the Rubylight out, it counts towards the jackpot."""
    state.princess.protector = knight.seat
    if state.danger is NO_CARD:
        return
    state.danger = NO_CARD
    state.princess.previous = NOBODY
    state.count(scoring.SAVES, seat=knight.seat)
    if state.config.has_jackpot:
        knight.saves += 1
        left = state.config.edition.jackpot_saves - knight.saves
        if not left:
            _win_jackpot(state, knight)
        elif state.events is not None:
            deed = f"must save her {counted(left, 'more time')} to win the jackpot."
            state.narrate(knight.seat, "save", "ruby.jackpot", deed, {"saves": knight.saves})


def use_card(state: RubyState, knight: Knight, place: Place) -> None:
    """Put the card that saves her on the Used pile: the one at `place`, or else a bought one."""
    if place is NOWHERE:
        knight.bought.remove(state.danger)
        state.used.append(state.danger)
    else:
        cards.discard(state, [place])


def reward_lucky_roll(state: RubyState, knight: Knight) -> None:
    reward = state.config.edition.lucky_reward
    treasury.earn(state, knight, large=reward)
    if state.events is not None:
        prize = rubies(large=reward)
        rule, deed = "ruby.six", f"wins the princess and {prize}."
        if state.princess.protector == knight.seat:
            deed = f"wins {prize}, and keeps the princess."
        elif knight.on_foot:
            rule, deed = "ruby.on-foot", f"wins {prize}, but cannot win the princess on foot."
        elif state.danger is not NO_CARD:
            rule, deed = "ruby.captive", f"frees the princess and wins {prize}. The Rubylight goes out."
        state.narrate(knight.seat, "six", rule, deed, lead=f"A lucky {state.die}! ")
    if not knight.on_foot:
        gain(state, knight)


def duel(state: RubyState, challenger: Knight, defender: Knight) -> None:
    """Both roll until just one has the lucky roll. That knight wins the princess, and the other loses the horse."""
    lucky = state.config.edition.lucky
    rolls: list[list[int]] = []
    while not rolls or rolls[-1].count(lucky) != 1:
        rolls.append([state.roll_die(), state.roll_die()])
    winner, loser = (challenger, defender) if rolls[-1][0] == lucky else (defender, challenger)
    loser.square = loser.side.start
    loser.on_foot = True
    state.count(scoring.DUELS)
    if state.events is not None:
        dice = ", ".join([f"{one}-{other}" for one, other in rolls])
        deed = f"and {defender.name} roll until just one has a {lucky}: {dice}."
        data: EventData = {"other": defender.name, "rolls": rolls}
        state.narrate(challenger.seat, "duel", "ruby.duel", deed, data, lead="A duel! ")
        deed = f"wins the princess! {loser.name} loses the horse, and walks back to the start."
        if state.danger is not NO_CARD:
            deed += " The Rubylight goes out."
        state.narrate(winner.seat, "duel-won", "ruby.duel", deed, {"loser": loser.name})
    gain(state, winner)


def _win_jackpot(state: RubyState, knight: Knight) -> None:
    small, large = state.jackpot_small, state.jackpot_large
    treasury.earn(state, knight, small, large)
    knight.saves = state.jackpot_small = state.jackpot_large = 0
    state.count(scoring.JACKPOTS, seat=knight.seat)
    if state.events is not None:
        lead, deed = "Jackpot! ", f"wins {rubies(small, large)}."
        if not small and not large:
            lead, deed = "", "wins the jackpot, but oh dear, it is empty!"
        state.narrate(knight.seat, "jackpot", "ruby.jackpot", deed, {"small": small, "large": large}, lead)
