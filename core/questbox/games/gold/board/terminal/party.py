"""One's own adventurers and Magic Object cards."""

from textwrap import wrap

from rich.text import Text

from questbox.engine.words import counted
from questbox.games.gold.board.points import points_so_far
from questbox.games.gold.board.terminal.canvas import Canvas
from questbox.games.gold.pieces import Card
from questbox.kit.terminal import Frame, Rank, Row, beside, first_that_fits, padded, part, ranked

ADVENTURER_WIDTH = 14
CARD_WIDTH = 21


def party_rows(scene: Canvas, as_cards: bool) -> list[Row]:
    """An onlooker is shown the party of the player who is to attack, and the referee every hand."""
    attacking = scene.view["phase"] == "attack"
    name = scene.own or scene.view["turn"]
    room = scene.width - 4 * ADVENTURER_WIDTH - 1
    if as_cards and len(set(scene.hand)) * CARD_WIDTH <= room:
        return ranked(_cards(scene, name), Rank.VITAL) + _other_hands(scene)
    rows = [Row(_party_line(scene, name), Rank.VITAL)] if attacking else []
    if scene.hand:
        rows.append(Row(_hand_line(scene), Rank.VITAL))
    return rows + _other_hands(scene)


def points_line(scene: Canvas) -> Text:
    """One's own points, if the view holds one's tokens."""
    if scene.own is None or scene.players[scene.own]["tokens"] is None:
        return Text()
    sure, leads = points_so_far(scene, scene.own)
    line = Text.assemble("You have ", part("points", counted(sure, "point"), "bold"))
    if not leads:
        return line
    return Text.assemble(line, ", ", part("points/leads", f"+{leads}"), " if your leads hold")


def _whereabouts(scene: Canvas, name: str, adventurer: str) -> str:
    """Such as "at 2", or "zz" for an adventurer who is resting; empty for one who is ready."""
    if adventurer in scene.players[name]["ready"]:
        return ""
    dragon = scene.fighting(name, adventurer)
    return "zz" if dragon is None else f"at {dragon['place']}"


def _party_line(scene: Canvas, name: str) -> Text:
    items = []
    for adventurer, attack in scene.attacks.items():
        away = _whereabouts(scene, name, adventurer)
        words = adventurer if adventurer[-1].isdigit() else f"{adventurer} {attack}"
        item = Text(f"{adventurer} {away}", "dim") if away else Text(f"[{words}]", scene.style(name))
        items.append(part(f"party {adventurer}", item))
    whose = Text("Your", "bold") if name == scene.own else scene.name(name, 12) + "'s"
    wordings = [Text("  ").join([Text.assemble(whose, (" party", "bold")), *items]), Text(" ").join(items)]
    return first_that_fits(wordings, scene.width, scene.look)


def _held(scene: Canvas, card: Card) -> str:
    copies = scene.hand.count(card)
    return card if copies == 1 else f"{card} x{copies}"


def _brief(scene: Canvas, card: Card) -> str:
    return scene.config.edition.cards[card].brief.rstrip(".")


def _hand_line(scene: Canvas) -> Text:
    cards = list(dict.fromkeys(scene.hand))
    names = [part(f"card {card}", f"[{_held(scene, card)}]", "bold") for card in cards]
    told = [Text.assemble(name, f" {_brief(scene, card)}") for name, card in zip(names, cards, strict=True)]
    label = Text("Your cards", "bold")
    hint = [Text("`board cards` explains", "dim")] if scene.look.at_prompt else []
    wordings = [
        Text("  ").join([label, *told]),
        Text("  ").join([label, *names, *hint]),
        Text(" ").join([label, *names]),
    ]
    return first_that_fits(wordings, scene.width, scene.look)


def _cards(scene: Canvas, name: str) -> list[Text]:
    blocks = []
    for adventurer, attack in scene.attacks.items():
        away = _whereabouts(scene, name, adventurer)
        style = "dim" if away else scene.style(name)
        frame = Frame(ADVENTURER_WIDTH, scene.look, style, f"party {adventurer}")
        state = {"": "ready", "zz": "zz resting"}.get(away, away.replace("at", "at dragon"))
        body = [Text(f"hits for {attack}"), part(f"party {adventurer}/state", state)]
        if away:
            for line in body:
                line.stylize("dim")
        blocks.append([frame.top(Text(adventurer, style)), *frame.sides(body), frame.bottom(Text())])
    blocks.append([Text(" ")] * len(blocks[0]))
    for card in dict.fromkeys(scene.hand):
        frame = Frame(CARD_WIDTH, scene.look, "magenta", f"card {card}")
        lines = wrap(_brief(scene, card), frame.room, max_lines=2, placeholder="...")
        body = padded([Text(line) for line in lines], 2)
        blocks.append([frame.top(Text(_held(scene, card), "bold")), *frame.sides(body), frame.bottom(Text())])
    if name != scene.own:
        blocks.append([Text(), Text.assemble(scene.name(name), "'s party"), Text(), Text()])
    return beside(blocks)


def _other_hands(scene: Canvas) -> list[Row]:
    hands = [
        Text.assemble(scene.name(name, 8), f": {' '.join(player['cards'])}")
        for name, player in scene.players.items()
        if player["cards"] and name != scene.own
    ]
    return [Row(Text("  ").join([Text("Cards", "bold"), *hands]), Rank.NEEDED)] if hands else []
