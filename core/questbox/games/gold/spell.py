"""From a move to words: its canonical spelling, and what it does."""

from questbox.engine.move import Move
from questbox.engine.words import counted
from questbox.games.gold.edition import EFFECTS
from questbox.games.gold.magic import target_words
from questbox.games.gold.market import find_trade
from questbox.games.gold.moves import even_split
from questbox.games.gold.state import DRAFT, MARKET, GoldState
from questbox.games.gold.tokens import COLOURS, in_words, spelled, unpack


def spell(state: GoldState, seat: int, move: Move) -> str:
    return " ".join([move.verb, *_operands(state, seat, move.verb, move.args)])


def _operands(state: GoldState, seat: int, verb: str, args: tuple[int, ...]) -> list[str]:
    if verb == "attack":
        return [str(args[0] + 1), state.table.edition.adventurers[args[1]]]
    if verb == "offer":
        names = state.table.named(state.spoils().slayers)
        return [f"{name}={spelled(share)}" for name, share in zip(names, unpack(args), strict=True)]
    if verb in ("accept", "refuse"):
        trade = find_trade(state, args[0])
        if trade is None:
            return [str(args[0])]
        return [state.name(trade.partner if trade.seat == seat else trade.seat), str(args[0])]
    if verb == "divide":
        return [" / ".join([spelled(share) for share in unpack(args)])]
    if verb == "choose":
        return [str(args[0] + 1)]
    if verb == "steal":
        return [state.name(args[0])]
    if verb == "take":
        return [COLOURS[args[0]]]
    if verb == "trade":
        give, want = unpack(args[1:])
        return [state.name(args[0]), spelled(give), "for", spelled(want)]
    if verb == "play":
        return [EFFECTS[args[0]], *target_words(state, args)]
    return []


def explain(state: GoldState, seat: int, move: Move) -> str:
    verb, args = move.verb, move.args
    if verb == "attack":
        dragon = state.dragon_at(args[0])
        left = dragon.strength - dragon.damage - state.table.edition.attacks[args[1]] - state.bonus
        return (
            f"leaves {state.dragon_name(dragon)} {left} to go"
            if left > 0
            else f"slays {state.dragon_name(dragon)}"
        )
    if verb == "play":
        return state.table.edition.cards[args[0]].brief.rstrip(".")
    if state.phase == MARKET:
        return _explain_market(state, move)
    return _explain_sharing(state, seat, move)


def _explain_market(state: GoldState, move: Move) -> str:
    if move.verb == "trade":
        return f"ask {state.name(move.args[0])} for a swap"
    trade = find_trade(state, move.args[0]) if move.verb == "accept" else None
    if trade is not None:
        return f"get {in_words(trade.give)} for {in_words(trade.want)}"
    return {"done": "leave the market", "reveal": "show everybody your loot"}.get(move.verb, "no trade")


def _explain_sharing(state: GoldState, seat: int, move: Move) -> str:
    verb, args, sharing = move.verb, move.args, state.spoils()
    if verb in ("offer", "divide"):
        return "about even shares" if args == even_split(state.table, sharing) else "more for who hit harder"
    if verb == "accept" and sharing.offer is not None:
        return f"you get {in_words(unpack(sharing.offer.shares)[sharing.slayers.index(seat)])}"
    if verb == "choose":
        return f"you get {in_words(sharing.shares[args[0]] or [])}"
    if verb == "steal":
        how = "your pick" if sharing.wizards >> seat & 1 else "a random one"
        return f"{how} of {counted(sum(state.screens[args[0]]), 'token')}"
    if verb == "take":
        return "from the hoard" if state.phase == DRAFT else f"from {state.name(sharing.victim)}"
    return "nobody gets the hoard" if verb == "walk" else "turn the offer down"
