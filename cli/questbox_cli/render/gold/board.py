"""The dragons, the players and one's own cards."""

from rich.text import Text

from questbox.engine.seats import SeatId
from questbox.engine.words import counted
from questbox.games.gold.actions.cards import MAGIC, SharingMagic
from questbox.games.gold.config import GoldConfig
from questbox.games.gold.pieces import BLACK, COINS, GEMS
from questbox.games.gold.view import AttackerView, DragonView, GoldView, PlayerView
from questbox_cli.render.gold.grid import EXTRA, NEEDED, USEFUL, VITAL, Grid, Row, gap, shortened
from questbox_cli.render.gold.talk import talk_rows
from questbox_cli.render.look import Look

PROMPT_LINES = 8  # what the REPL needs below the board


def draw(config: GoldConfig, view: GoldView, viewer: SeatId, look: Look) -> list[Text]:
    grid = Grid(look, config.names)
    own = config.names[viewer] if viewer in config.seats else None
    lines = max(16, look.height - PROMPT_LINES)
    below = [
        _points(grid, config),
        gap(),
        *_players(grid, config, view, own),
        *talk_rows(grid, view, own),
        *_cards(grid, config, view, own),
        *_legend(grid, config, view),
    ]
    dragons = _dragons(grid, view, brief=False)
    if view["phase"] != "attack" and sum(row.rank >= NEEDED for row in dragons + below) > lines - 1:
        dragons = _dragons(grid, view, brief=True)
    return shortened([_status(grid, config, view), gap(), *dragons, *below], lines)


def _legend(grid: Grid, config: GoldConfig, view: GoldView) -> list[Row]:
    if view["phase"] == "over":
        return []
    big, small, thief, wizard = config.edition.attacks
    team = f"k{big} k{small} knights, th thief ({thief}), wi wizard ({wizard}); zz resting, @2 at dragon 2"
    tokens = "+? hidden; ~-1 as seen, 1 lost since; "
    if config.advanced:
        tokens += f"5 gem colours: +{config.points.gem_set}; blk: gems score 0"
    else:
        tokens += "blk is the black diamond"
    return [gap(), grid.line(Text(team, "dim"), EXTRA), grid.line(Text(tokens, "dim"), EXTRA)]


def _status(grid: Grid, config: GoldConfig, view: GoldView) -> Row:
    facts = ["game over" if view["phase"] == "over" else f"round {view['round']}"]
    if view["bonus"]:
        facts.append(f"next attack +{view['bonus']}")
    if view["extra_turns"]:
        facts.append(counted(view["extra_turns"], "extra turn"))
    facts.append(
        f"{counted(view['bag_count'], 'token')} in the bag" if view["bag_count"] else "the bag is empty"
    )
    if view["bag_count"]:
        facts.append(f"{counted(view['pile_count'], 'dragon')} to come")
        if 0 < view["market_in"] <= view["pile_count"]:
            facts.append(f"market in {view['market_in']}")
    title = Text(grid.look.glyph(" · ", ", ").join(facts))
    return grid.heading(title, USEFUL)


def _short(adventurer: str) -> str:
    """As it may be typed: k4, k3, th, wi."""
    return adventurer.replace("knight", "k") if adventurer.startswith("knight") else adventurer[:2]


def _dragons(grid: Grid, view: GoldView, brief: bool) -> list[Row]:
    """A row for each dragon. If `brief`, the living ones share a line."""
    living = []
    name_width = min(13, grid.left - 8)  # the strength matters more
    heads = Text(f"  {'Dragons':{name_width}} hits  attackers", "bold") if any(view["dragons"]) else Text()
    rows = [grid.row(heads, grid.colours(), VITAL)]
    for dragon in filter(None, view["dragons"]):
        slain = view["sharing"] is not None and view["sharing"]["place"] == dragon["place"]
        if brief and not slain:
            living.append(f"{dragon['place']} {dragon['name']} {dragon['damage']}/{dragon['strength']}")
            continue
        left = Text.assemble((f"{dragon['place']} ", "bold"), grid.look.fit(dragon["name"], name_width))
        left.append("slain  " if slain else f"{dragon['damage']:>2}/{dragon['strength']:<2}  ", "bold")
        left.append_text(_attackers(grid, dragon, grid.left - left.cell_len))
        hidden = "?" if dragon["hidden"] is None else dragon["hidden"]
        note = "" if slain or not view["bag_count"] else f"+{hidden}"
        rank = VITAL if slain or view["phase"] == "attack" else NEEDED
        rows.append(grid.row(left, grid.tokens(dragon["treasure"]), rank, note))
    return [*rows, grid.line(Text(", ".join(living)), NEEDED)] if living else rows


def _attackers(grid: Grid, dragon: DragonView, room: int) -> Text:
    """Each player's adventurers; if those do not fit, their total attack, under ever shorter names."""
    parties: dict[str, list[AttackerView]] = {}
    for attacker in dragon["attackers"]:
        parties.setdefault(attacker["player"], []).append(attacker)
    ring = [] if dragon["ward"] is None else [Text("ring", grid.name(dragon["ward"]).style)]
    full = [
        Text.assemble(grid.name(name), " ", "+".join(_short(one["adventurer"]) for one in party))
        for name, party in parties.items()
    ]
    text = Text(", ").join(ring + full)
    for cells in range(grid.name_width, 0, -1):
        if text.cell_len <= room:
            break
        totals = [
            Text.assemble(_initials(grid, name, cells), f":{sum(one['attack'] for one in party)}")
            for name, party in parties.items()
        ]
        text = Text(" ").join(ring + totals)
    return text


def _initials(grid: Grid, name: str, letters: int) -> Text:
    return Text(name[:letters], grid.name(name).style)


def _points(grid: Grid, config: GoldConfig) -> Row:
    each = config.points.token
    coins = "".join(str(each[coin]).rjust(grid.cell) for coin in COINS)
    gems = f"most wins {config.lead}"
    dash = grid.look.glyph("─", "-")
    span = f" {gems} ".center(grid.cell * len(GEMS) - 1, dash)
    right = Text(f"{coins} {span}{str(each[BLACK]).rjust(grid.cell)}", "dim")
    return grid.row(Text("points".rjust(grid.left), "dim"), right, USEFUL)


def _players(grid: Grid, config: GoldConfig, view: GoldView, own: str | None) -> list[Row]:
    look = grid.look
    tokens, cards = (" tokens", " cards") if grid.left >= grid.name_width + 27 else (" tok", " cd")
    heads = Text.assemble("  ", look.fit("Players", grid.name_width), f" team       {tokens}", style="bold")
    heads.append(cards if config.advanced else "")
    rows = [grid.row(heads, grid.colours(), NEEDED)]
    places = {
        (attacker["player"], attacker["adventurer"]): dragon["place"]
        for dragon in filter(None, view["dragons"])
        for attacker in dragon["attackers"]
    }
    for name, player in view["players"].items():
        left = Text(look.glyph("▸ ", "> ") if name in view["asked"] else "  ")
        left.append_text(look.fit(grid.name(name), grid.name_width))
        for adventurer in config.edition.adventurers:
            if adventurer in player["ready"]:
                left.append(f" {_short(adventurer)}", "bold")
            else:
                left.append(f" @{places[name, adventurer]}" if (name, adventurer) in places else " zz", "dim")
        left.append(str(player["token_count"]).rjust(len(tokens)))
        left.append(str(player["card_count"]).rjust(len(cards)) if config.advanced else "")
        certain = player["tokens"] is not None
        note = "you" if name == own else "" if certain else _doubt(player)
        rank = VITAL if name == own or view["phase"] == "attack" else NEEDED
        rows.append(grid.row(left, grid.tokens(player["remembered"], certain), rank, note))
    return rows


def _doubt(player: PlayerView) -> str:
    """How many tokens a player has won or lost unseen."""
    unseen = player["token_count"] - sum(player["remembered"].values())
    return f"~{unseen:+}" if unseen else "~"


def _cards(grid: Grid, config: GoldConfig, view: GoldView, own: str | None) -> list[Row]:
    """One's own cards with their effects, those whose time it is first. The referee sees every hand."""
    if own is None:
        hands = [(name, player["cards"]) for name, player in view["players"].items() if player["cards"]]
        shown = [Text.assemble(grid.name(name), f": {' '.join(cards)}") for name, cards in hands]
        return [gap(), grid.line(Text("Cards  ") + Text("  ").join(shown), USEFUL)] if hands else []
    hand = view["players"][own]["cards"] or []
    sharing = view["sharing"] is not None
    words = sorted(dict.fromkeys(hand), key=lambda word: isinstance(MAGIC[word], SharingMagic) != sharing)
    if not words or view["phase"] == "over":
        return []
    cells = []
    for word in words:
        brief = config.edition.cards[word].brief.rstrip(".")
        cells.append(Text.assemble((word, "bold"), f": {brief}"))
    title = Text.assemble(("Your cards", "bold"), f" (play WORD): {', '.join(hand)}")
    rows = [gap(), grid.heading(title, NEEDED)]
    half = grid.width // 2
    while cells:
        line = cells.pop(0)
        if cells and max(line.cell_len, cells[0].cell_len) < half:
            line = grid.look.fit(line, half) + cells.pop(0)
        rows.append(grid.line(line, NEEDED))
    return rows
