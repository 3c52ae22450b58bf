"""What lies behind each screen, as far as the viewer knows. At the market, trades are drafted here."""

from functools import partial

from rich.text import Text

from questbox.games.gold.board.drafts import TradeDraft
from questbox.games.gold.board.points import GEM_WORDS, leaders
from questbox.games.gold.board.terminal.canvas import Canvas
from questbox.games.gold.board.terminal.tokens import Columns, symbol
from questbox.games.gold.board.token_draft import TokenDraft
from questbox.games.gold.pieces import BLACK, COINS, COLOUR_NAMED, COLOUR_WORDS, GEMS, ColourWord
from questbox.kit.terminal import Rank, Row, part, ranked, reused

CAN_HIT = " can hit"


def screen_rows(scene: Canvas, columns: Columns, draft: TokenDraft | None) -> list[Row]:
    trade = draft if isinstance(draft, TradeDraft) else None
    facts = _fact_heads(scene, columns)
    cells = columns.left - 2 - sum(len(head) + columns.spacing for head in facts)
    doubt = any(_doubt(scene, name) for name in scene.players)
    draw_heads = partial(_heads, scene, columns, facts, cells, doubt)
    rows = ranked(reused(("screen heads", *facts, doubt, scene.look), draw_heads), Rank.VITAL)
    leads = {gem: leaders(scene, gem) for gem in GEM_WORDS}
    for name in scene.own_first(list(scene.players)):
        marked = name == trade.other if trade else scene.sharing is None and name in scene.view["asked"]
        shown = {head: _fact(scene, name, head) for head in facts}
        led = [gem for gem in GEM_WORDS if name in leads[gem]]
        draw = partial(_screen, scene, columns, name, marked, cells, shown, led, trade)
        player, own = scene.players[name], name == scene.own
        seen = repr((name, own, marked, shown, led, player["remembered"], _doubt(scene, name)))
        [line] = draw() if trade else reused(("screen", seen, scene.style(name), scene.look), draw)
        vital = name == scene.own or scene.view["phase"] in ("attack", "steal", "market", "over")
        rows.append(Row(line, Rank.VITAL if vital else Rank.NEEDED))
    prices = "token points", *scene.config.points.token, scene.config.lead, scene.look
    return rows + ranked(reused(prices, lambda: [_points(scene, columns)]), Rank.USEFUL)


def _heads(scene: Canvas, columns: Columns, facts: list[str], cells: int, doubt: bool) -> list[Text]:
    left = Text.assemble(
        "  ",
        scene.look.fit("Screens", cells, "bold"),
        ("".join(head.rjust(len(head) + columns.spacing) for head in facts), "dim"),
    )
    heads = [columns.head(colour) for colour in COLOUR_WORDS]
    return [columns.line(left, heads, Text("?" if doubt else "", "dim"))]


def _screen(
    scene: Canvas,
    columns: Columns,
    name: str,
    marked: bool,
    cells: int,
    facts: dict[str, str],
    led: list[ColourWord],
    trade: TokenDraft | None,
) -> list[Text]:
    """One player's line. `cells` is the room for the name, and `led` the gems of which they have most."""
    label = part(f"player {name}", scene.name(name, cells))
    if name == scene.own and label.cell_len + 6 <= cells:
        label = Text.assemble(label, (" (you)", "dim"))
    left = Text.assemble(scene.look.glyph("▸ ", "> ") if marked else "  ", scene.look.fit(label, cells))
    for head, fact in facts.items():
        left += Text.assemble(
            " " * (len(head) + columns.spacing - len(fact)), part(f"player {name}/{head.strip()}", fact)
        )
    counts = [_count(scene, columns, name, colour, colour in led, trade) for colour in COLOUR_WORDS]
    doubt = _doubt(scene, name)
    return [columns.line(left, counts, part(f"player {name}/unseen", doubt) if doubt else None)]


def _doubt(scene: Canvas, name: str) -> str:
    """The tokens won or lost unseen, or "?" where gains and losses cancel."""
    if unseen := scene.unseen(name):
        return f"{unseen:+}"
    return "?" if "in_doubt" in scene.players[name] else ""


def _fact_heads(scene: Canvas, columns: Columns) -> list[str]:
    """The columns between the names and the tokens, as many as leave room for the names."""
    heads = [CAN_HIT, " cards", " tokens"] if scene.view["phase"] == "attack" else [" tokens", " cards"]
    if scene.view["market"] is not None:
        heads = [" offers left", " tokens"]
    heads = [head for head in heads if head != " cards" or scene.config.advanced]
    longest = max(Text(name).cell_len for name in scene.players)
    while heads:
        for_names = min(max(longest, 7), 16 if len(heads) > 1 else 8)
        if columns.left - 2 - sum(map(len, heads)) >= for_names:
            break
        heads.pop()
    return heads


def _fact(scene: Canvas, name: str, head: str) -> str:
    player, market = scene.players[name], scene.view["market"]
    if head == CAN_HIT:
        hits = [str(hit) if one in player["ready"] else "-" for one, hit in scene.attacks.items()]
        return " ".join(hits) if all(len(hit) == 1 for hit in hits) else f"{len(player['ready'])} ready"
    if head == " offers left":
        return "done" if market is not None and name in market["done"] else str(player["offers_left"])
    return str(player["card_count"] if head == " cards" else player["token_count"])


def _count(
    scene: Canvas, columns: Columns, name: str, colour: ColourWord, leading: bool, trade: TokenDraft | None
) -> Text:
    count = scene.players[name]["remembered"].get(colour, 0)
    if leading:
        cell = Text.assemble(symbol(colour, scene.look), (str(count), "bold"))
    else:
        cell = Text(str(count)) if count else columns.blank()
    if trade is not None:
        cell = drafted(scene, trade, name, colour, cell)
    return part(f"player {name}/{colour}", cell)


def drafted(scene: Canvas, draft: TokenDraft, owner: str, colour: ColourWord, unchanged: Text) -> Text:
    """A cell as a draft leaves it, with the cursor on the two piles that a token would move between."""
    index = COLOUR_NAMED[colour]
    before, after = draft.before[owner][index], draft.shares[owner][index]
    cell = unchanged
    if before != after:
        cell = Text(f"{before}{scene.look.glyph('→', '>')}{after if after >= 0 else '?'}", "bold")
    if index == draft.colour and owner in (draft.own, draft.other):
        return Text(cell.plain.rjust(3), "bold reverse")
    return cell


def _points(scene: Canvas, columns: Columns) -> Text:
    each, widths = scene.config.points.token, columns.widths
    coins = "".join(str(each[coin]).rjust(widths[coin]) for coin in COINS)
    span = sum(widths[gem] for gem in GEMS) - 2
    gems = f" {scene.look.glyph('◆', '*')} most wins {scene.config.lead} ".center(
        span, scene.look.glyph("─", "-")
    )
    more = "  `board key`" if scene.look.at_prompt else ""
    label = more.ljust(columns.left - 6) + "points" if columns.left > 20 else " " * columns.left
    return part("values", f"{label}{coins}  {gems}{each[BLACK]:>{widths[BLACK]}}", "dim")
