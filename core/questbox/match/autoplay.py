"""Letting a game's bots take their turns."""

from questbox.bots.bot import Bot
from questbox.bots.roster import OUTSIDE
from questbox.engine.action import AnyAction
from questbox.engine.common_actions import RESIGN
from questbox.engine.events import Event
from questbox.engine.seat_view import SeatView
from questbox.engine.seats import SeatId
from questbox.match.referee import Referee


def advance(referee: Referee) -> None:
    """Let bots play until it is up to a person or the game is over."""
    while (seat := due_bot(referee)) is not None:
        enter_for_bot(referee, seat, think(referee, seat))


def due_bot(referee: Referee) -> SeatId | None:
    return next(iter(due_bots(referee)), None)


def due_bots(referee: Referee) -> list[SeatId]:
    """The bots that are waited for and need not wait for a person's reply."""
    waiting = referee.waiting
    bots = _waiting_bots(referee)
    if len(bots) == len(waiting):
        return bots
    people = set(waiting).difference(bots)
    return [seat for seat in bots if people.isdisjoint(referee.state.awaited_replies(seat))]


def reacting_bots(referee: Referee) -> list[SeatId]:
    """The bots in a window for reactions. They let people go first, but still decide if the time runs out."""
    from questbox.kit.window import ReactionState  # a built-in game's move never loads the kit

    if not isinstance(referee.state, ReactionState) or referee.state.window is None:
        return []
    return _waiting_bots(referee)


def missing_bots(referee: Referee) -> list[SeatId]:
    """The outside bots that are waited for, but were not supplied."""
    players = referee.players
    return [
        seat for seat in referee.waiting if players[seat].bot and not referee.roster.has(players[seat].bot)
    ]


def _waiting_bots(referee: Referee) -> list[SeatId]:
    return [seat for seat in referee.waiting if referee.roster.has(referee.players[seat].bot)]


def think(referee: Referee, seat: SeatId) -> AnyAction:
    """The move that a seat's bot chooses. It is not played."""
    bot = _bot(referee, seat)
    if referee.players[seat].bot.startswith(OUTSIDE):
        from questbox.match.proceedings import connect

        connect(bot, referee)
    return bot.decide(SeatView(referee.game, referee.state, seat), referee.log.moves)


def enter_for_bot(referee: Referee, seat: SeatId, move: AnyAction) -> None:
    """Play a bot's move, with any remark that it makes first."""
    referee.check_log_not_full()
    if remark := _bot(referee, seat).remark(SeatView(referee.game, referee.state, seat), move):
        referee.play(seat, f"say {remark}")
    entry = referee.enter(seat, move)
    if why := _bot(referee, seat).forfeit if move is RESIGN else "":
        # The reason may quote a secret move, but the game is over by now.
        name = referee.names[seat]
        entry.events.append(Event("forfeit", "", f"The bot for {name} {why}", {"player": name}, seat))


def forfeit_reason(referee: Referee) -> str:
    """Why a bot has just had to resign, if one has."""
    last = referee.log[-1].events[-1:] if referee.log else []
    return last[0].text if last and last[0].kind == "forfeit" else ""


def _bot(referee: Referee, seat: SeatId) -> Bot:
    return referee.roster.seated(referee.players[seat].bot, seat, referee.terms.seed)
