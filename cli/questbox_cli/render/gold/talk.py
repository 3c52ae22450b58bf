"""The part of the board that shows a sharing or the market."""

from rich.text import Text

from questbox.engine.words import counted
from questbox.games.gold.heaps import from_json, in_words
from questbox.games.gold.view import GoldView, MarketView, SharingView
from questbox_cli.render.gold.grid import EXTRA, NEEDED, USEFUL, VITAL, Grid, Row, gap


def talk_rows(grid: Grid, view: GoldView, own: str | None) -> list[Row]:
    phase, sharing = view["phase"], view["sharing"]
    if view["market"] is not None:
        return [gap(), *_market(grid, view, view["market"], own)]
    if sharing is None or phase == "over":
        return []
    if phase == "negotiate":
        rows = _negotiation(grid, view, sharing)
    elif phase in ("steal", "take"):
        return [gap(), *_theft(grid, sharing)]
    else:
        rows = _division(grid, phase, sharing)
    if sharing["thieves"]:
        rows.append(grid.line(Text.assemble("  Then thieves steal: ", _thieves(grid, sharing)), EXTRA))
    return [gap(), *rows]


def _names(grid: Grid, names: list[str]) -> Text:
    return Text(", ").join(grid.name(name) for name in names)


def _thieves(grid: Grid, sharing: SharingView) -> Text:
    locked = (
        Text.assemble(" (locked: ", _names(grid, sharing["locked"]), ")") if sharing["locked"] else Text()
    )
    return _names(grid, sharing["thieves"]) + locked


def _hoard(grid: Grid, sharing: SharingView) -> Row:
    return grid.line(Text(f"  To share: {in_words(from_json(sharing['hoard']))}"), VITAL)


def _negotiation(grid: Grid, view: GoldView, sharing: SharingView) -> list[Row]:
    offer = sharing["offer"]
    if offer is None:
        title = Text.assemble(("No offer stands", "bold"), " among ", _names(grid, sharing["slayers"]))
        return [grid.heading(title, VITAL), _hoard(grid, sharing)]
    title = Text.assemble((f"Offer {offer['number']}", "bold"), " by ", grid.name(offer["player"]))
    rows = [grid.row(Text.assemble((grid.look.glyph("── ", "-- "), "dim"), title), grid.colours(), VITAL)]
    for name, share in offer["shares"].items():
        agreed = name in offer["accepted"]
        left = Text.assemble(
            grid.look.glyph("✓ ", "+ ") if agreed else "? ",
            grid.look.fit(grid.name(name), grid.name_width),
            (" agrees  ", "green") if agreed else (" to reply", "bold"),
            (f"  {counted(view['players'][name]['offers_left'], 'offer')} left", "dim"),
        )
        rows.append(grid.row(left, grid.tokens(share), VITAL))
    return rows


def _division(grid: Grid, phase: str, sharing: SharingView) -> list[Row]:
    slayers = sharing["slayers"]
    if phase == "divide":
        title = Text.assemble(
            grid.name(slayers[-1]), f" makes {len(slayers)} shares, and gets the last one left"
        )
        return [grid.heading(title, VITAL), _hoard(grid, sharing)]
    deed = "Taking one token each" if phase == "draft" else "Choosing a share"
    rows = [grid.heading(Text.assemble((deed, "bold"), ", in turn: ", _names(grid, sharing["queue"])), VITAL)]
    for number, share in enumerate(sharing["shares"], 1):
        if share is not None:
            rows.append(grid.row(Text(f"  share {number}", "bold"), grid.tokens(share), VITAL))
    return [*rows, _hoard(grid, sharing)] if phase == "draft" else rows


def _theft(grid: Grid, sharing: SharingView) -> list[Row]:
    if sharing["victim"] is None:
        return [grid.heading(Text.assemble(("Thieves steal", "bold"), ": ", _thieves(grid, sharing)), VITAL)]
    thief, victim = grid.name(sharing["thieves"][0]), grid.name(sharing["victim"])
    rows = [grid.heading(Text.assemble(thief, " looks behind ", victim, "'s screen, to take a token"), VITAL)]
    if sharing["screen"] is not None:
        rows.append(grid.row(Text.assemble("  ", victim, " has"), grid.tokens(sharing["screen"]), VITAL))
    return rows


def _market(grid: Grid, view: GoldView, market: MarketView, own: str | None) -> list[Row]:
    title = Text.assemble(("The market", "bold"), " is open")
    if done := [name for name in market["done"] if name not in view["asked"]]:
        title += Text.assemble("; done: ", _names(grid, done))
    if asked := [trade["partner"] for trade in market["trades"]]:
        title += Text.assemble("; asked to trade: ", _names(grid, list(dict.fromkeys(asked))))
    rows = [grid.heading(title, VITAL)]
    for trade in market["trades"]:
        line = Text.assemble(f"  Trade {trade['number']}: ", grid.name(trade["player"]), " offers ")
        line += grid.name(trade["partner"])
        if trade["give"] is None or trade["want"] is None:
            line.append(" something", "dim")
        else:
            line.append(f" {in_words(from_json(trade['give']))} for {in_words(from_json(trade['want']))}")
        rank = VITAL if own == trade["partner"] else USEFUL if trade["give"] is None else NEEDED
        rows.append(grid.line(line, rank))
    return rows
