"""The whole board. The dragons' cards grow and shrink to take the lines that the rest leaves."""

from rich.text import Text

from questbox.engine.look import Look
from questbox.engine.seats import SeatId
from questbox.engine.words import counted
from questbox.games.gold.board.terminal.drafts import Draft
from questbox.games.gold.board.terminal.dragons import dragon_lines
from questbox.games.gold.board.terminal.party import party_rows, points_line
from questbox.games.gold.board.terminal.scene import GAME_OVER, Scene
from questbox.games.gold.board.terminal.screens import screen_rows
from questbox.games.gold.board.terminal.talk import talk_rows
from questbox.games.gold.board.terminal.tokens import Columns
from questbox.games.gold.config import GoldConfig
from questbox.games.gold.view import GoldView
from questbox.kit.terminal import Rank, Row, first_that_fits, gap, ranked, shortened, spread

FEWEST_LINES, MOST_LINES = 16, 28
FULL_CARD, BARE_CARD = 7, 2  # lines: with treasure and attackers, and with only a name and the hits


def draw(
    config: GoldConfig, view: GoldView, viewer: SeatId, look: Look, draft: Draft | None = None
) -> list[Text]:
    scene = Scene(config, view, viewer, look)
    columns = Columns(scene.width, look)
    lines = _height(config, look)
    screens = screen_rows(scene, columns, draft)
    if scene.over:
        return shortened([Row(Text(GAME_OVER, "bold"), Rank.NEEDED), *screens], lines, look)

    talk = talk_rows(scene, columns, draft)
    party = party_rows(scene, as_cards=lines >= MOST_LINES - 2 and not talk)
    status = Row(_status(scene), Rank.NEEDED)
    middle = [*party, *([gap(), *talk] if talk else []), gap()]
    screens += [Row(_key(scene), Rank.EXTRA)] if columns.roomy else []
    room = lines - sum(row.rank >= Rank.NEEDED for row in [status, *middle, *screens])
    if talk:
        room = room - 1 if room > FULL_CARD else min(max(room, 1), BARE_CARD)
    dragons = dragon_lines(scene, room if talk else max(room - (room > FULL_CARD), FULL_CARD - 1))
    rows = [status, *ranked(dragons, Rank.NEEDED if talk else Rank.VITAL), *middle]
    if look.fullscreen:  # the screens keep to the foot of the board
        rows += [gap()] * (lines - len(rows) - len(screens))
    return shortened(rows + screens, lines, look)


def _height(config: GoldConfig, look: Look) -> int:
    if not look.fullscreen:
        return min(max(look.rows, FEWEST_LINES), MOST_LINES)
    # A small table leaves some lines to the story.
    wanted = (
        min(23 + config.size, MOST_LINES) if look.rows > FEWEST_LINES else 11 + config.size + config.advanced
    )
    return min(look.rows, wanted)


def progress(view: GoldView) -> list[str]:
    """How far the game has come, what matters most first."""
    facts = [f"Round {view['round']}"]
    if view["bonus"]:
        facts.append(f"next attack +{view['bonus']}")
    if view["extra_turns"]:
        facts.append(counted(view["extra_turns"], "extra turn"))
    if not view["bag_count"]:
        return [*facts, "the bag is empty"]
    facts.append(
        f"{counted(view['pile_count'], 'dragon')} to come" if view["pile_count"] else "the last dragons"
    )
    if 0 < view["market_in"] <= view["pile_count"]:
        facts.append(f"market after {view['market_in']}")
    return [*facts, f"{counted(view['bag_count'], 'token')} in the bag"]


def _status(scene: Scene) -> Text:
    facts, points = progress(scene.view), points_line(scene)
    wordings = (Text(scene.dotted(facts[:count]), "dim") for count in range(len(facts), 0, -1))
    left = first_that_fits(wordings, max(scene.width - points.cell_len - 2, len(facts[0])), scene.look)
    return spread(left, points, scene.width, scene.look)


def _key(scene: Scene) -> Text:
    facts = ["Others' screens: what you saw them take", "? won or lost unseen"]
    return Text(f"  {scene.dotted(facts)}", "dim")
