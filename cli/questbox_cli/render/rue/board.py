"""The whole board. It shows the viewer's own things, or else those of the player whose turn it is."""

from rich.text import Text

from questbox.engine.chance import Rng
from questbox.engine.seats import SeatId
from questbox.engine.words import counted
from questbox.games.rue import pieces, places, scoring
from questbox.games.rue.actions import demands
from questbox.games.rue.config import RueConfig
from questbox.games.rue.edition import Card, Gate
from questbox.games.rue.narration import card_gain, purse, wares
from questbox.games.rue.pieces import BREAD, LAMP, SIDES, Side, amount_of, bundle, hourglasses
from questbox.games.rue.sample import sample
from questbox.games.rue.state import Player, RueState
from questbox.games.rue.treasury import Stock
from questbox.games.rue.view import RueView
from questbox_cli.render.look import SEAT_STYLES, Look, flow
from questbox_cli.render.rue.rings import piece, ring

LEFT_TO_THE_REPL = 8
LEAST_LINES = 16
WIDEST = 110


def draw(config: RueConfig, view: RueView, viewer: SeatId, look: Look) -> list[Text]:
    state = sample(config, view, viewer, Rng.seeded(0))
    seat = viewer if viewer in config.seats else state.turn
    player = state.players[seat]
    width = max(min(look.width, WIDEST), 40)
    budget = max(look.height - LEFT_TO_THE_REPL, LEAST_LINES)
    roomy = budget >= LEAST_LINES + 9

    levels = [level for level in reversed(config.levels) if not level.outside]
    city = [line for level in levels for line in ring(state, level, player, look, width)]
    treasury = [_heading(state, seat, look, width), *[_side(state, player, side, look) for side in SIDES]]
    cards = _cards(state, player, look, width, roomy)
    others = _others(state, seat, look, width, roomy)
    room = budget - len(city + treasury + cards + others)
    needs = _gates(state, player, look, width, room)
    extras = _legend(state, look)[: room - len(needs)]
    parts = [city, treasury + cards, needs, others + extras]
    gap = [Text()] if room - len(needs + extras) >= len(parts) - 1 else []
    lines = [line for part in parts for line in gap + part][len(gap) :]
    return [look.fit(line, look.width) if line.cell_len > look.width else line for line in lines]


def _name(state: RueState, seat: SeatId, look: Look, most: int) -> Text:
    name = Text(state.config.names[seat], SEAT_STYLES[seat])
    return Text.assemble(piece(state, seat), " ", look.fit(name, min(name.cell_len, most)))


def _heading(state: RueState, seat: SeatId, look: Look, width: int) -> Text:
    player = state.players[seat]
    moving = player is state.mover and not state.ending
    facts = ["on START"] if player.level.outside else []
    facts.append(purse(player).replace(" and ", ", "))
    facts += [counted(state.free_steps, "free step")] if moving and state.free_steps else []
    owned = f"{player.short.reserve} 1hr, {player.long.reserve} 2hr"
    wordy = f"may spend {hourglasses(state.hours)} of {owned}" if moving else f"hourglasses {owned}"
    terse = f"may spend {state.hours} of {owned}" if moving else owned
    for glasses in (wordy, terse):
        text = _dot(look).join(["", *facts, glasses])
        if len(text) + min(len(player.name), 10) + 2 <= width:
            break
    return _name(state, seat, look, max(width - len(text) - 2, 4)) + Text(text)


def _dot(look: Look) -> str:
    return look.glyph(" · ", " | ")


def _row(stock: Stock, side: Side, mark: str, style: str, look: Look) -> Text:
    size = stock.row(side).size
    row = Text()
    for space in range(size):
        filled = (stock.row(side).next - 1 - space) % size < stock.row(side).filled
        row.append(mark if filled else look.glyph("·", "."), style if filled else "dim")
    return look.fit(row, 12)


def _side(state: RueState, player: Player, side: Side, look: Look) -> Text:
    """One side of the treasury, and beside it the reserve (by day) or the spent piles (by night)."""
    fixed = player is state.mover and state.side == side
    bread, lamps = player.bread, player.lamps
    by_day = side == pieces.DAY
    pile = ("reserve", bread.reserve, lamps.reserve) if by_day else ("spent  ", bread.spent, lamps.spent)
    return Text.assemble(
        look.fit(pieces.SIDE_NAMES[side].capitalize() + (look.glyph("▸", ">") if fixed else ""), 6, "bold"),
        "bread ",
        _row(bread, side, look.glyph("■", "o"), "bold", look),
        " lamps ",
        _row(lamps, side, look.glyph("●", "*"), "bold red", look),
        (" clock" if player.has_clock(side) else "      ", "cyan"),
        (look.glyph(" │ ", " | "), "dim"),
        f"{pile[0]} {amount_of(pile[1], BREAD)}, {amount_of(pile[2], LAMP)}",
    )


def _card(player: Player, card: Card) -> Text:
    price = f"for {bundle(card.cost.goods)}: " if card.cost.goods else ""
    suit = card.suit_name
    tag = (f" ({suit}) ", "green") if player.has[card.suit] else (f" (needs {suit}) ", "dim")
    return Text.assemble((card.name, "bold"), tag, price + card_gain(card))


def _cards(state: RueState, player: Player, look: Look, width: int, roomy: bool) -> list[Text]:
    tiles = ", ".join(pieces.names(suit for suit in pieces.SUITS if player.has[suit])) or "none"
    summary = Text.assemble(("Tiles: ", "bold"), tiles)
    cards = [_card(player, card) for card in player.cards] or [Text("none")]
    label = Text("Cards: ", "bold")
    if roomy:
        return [summary, label + cards[0], *[Text(" " * label.cell_len) + card for card in cards[1:]]]
    return flow([summary, label + cards[0], *cards[1:]], width, _dot(look))


def _need(state: RueState, player: Player, gate: Gate) -> Text:
    lacking = demands.lacks(player, gate, state.walked if player is state.mover else 0)
    lacking += ["give all"] if gate.give_all else []
    words = ", ".join(lacking).replace("day lamps, ", "day and ") or "nothing"
    near = gate.level == player.level.number
    return Text.assemble((gate.name.upper(), "bold"), " ", words, style="" if near else "dim")


def _gates(state: RueState, player: Player, look: Look, width: int, room: int) -> list[Text]:
    """What each gate still needs, this level's first and then those above. The last make way if room is short."""
    wanted = [gate for gate in state.config.gates if gate not in player.gates]
    wanted.sort(key=lambda gate: (gate.level - player.level.number) % len(state.config.levels))
    needs = [_need(state, player, gate) for gate in wanted]
    if not needs:
        return [Text("Every gate is gained.")]
    needs[0] = Text.assemble(("Still lacking for ", "bold"), needs[0])
    for shown in range(len(needs), 0, -1):
        more = [Text(f"+{len(needs) - shown} more", "dim")] if shown < len(needs) else []
        lines = flow(needs[:shown] + more, width, _dot(look))
        if len(lines) <= room:
            break
    return lines[:room]


def _others(state: RueState, seat: SeatId, look: Look, width: int, roomy: bool) -> list[Text]:
    seats = [other for other in state.config.seats if other != seat]
    cells = width if roomy else width // len(seats)
    texts = []
    for other in seats:
        player = state.players[other]
        facts = [
            "on START" if player.level.outside else counted(len(player.gates), "gate"),
            f"{player.wealth()}c",
            f"{scoring.total(state.config, player)} points",
            amount_of(player.bread.owned(), BREAD),
            f"{amount_of(player.lamps.active, LAMP)} lit",
            counted(len(player.cards), "card"),
        ]
        text = _name(state, other, look, 20 if cells > 60 else 8)
        for index, fact in enumerate(facts):
            if text.cell_len + len(fact) + 3 <= cells:
                text = Text.assemble(text, ", " if index else " ", fact)
        texts.append(look.fit(text, cells))
    return texts if roomy else [Text().join(texts)]


def _legend(state: RueState, look: Look) -> list[Text]:
    config = state.config
    tick = look.glyph("✓", "*")
    key = f"Round {state.round}. GATE to gain, gate{tick} gained, c copper, s silver, + income."
    prices = (
        f"Market: {wares(config, places.MARKET)}. Cart: {wares(config, places.CART)}. Inn: {config.inn_fee}."
    )
    return [Text(line, "dim") for line in (key, prices, f"Shop: {wares(config, places.SHOP)}.")]
