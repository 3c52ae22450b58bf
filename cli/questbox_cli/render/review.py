"""A review in the terminal: the chart of a player's chances, and their costly moves."""

from rich.text import Text

from questbox.coach.document_types import Moment, ReviewDoc
from questbox.match.seat import Seat
from questbox_cli import output
from questbox_cli.frontend.review_wording import about_moments, chance_as_played, luck_and_skill
from questbox_cli.render.chart import draw_chart
from questbox_cli.render.screen import Screen

LONGEST_STROKE = 140  # characters of the story of a stroke of luck


def show_review(screen: Screen, seat: Seat, review: ReviewDoc, path: str | None) -> None:
    """Print a whole review. `path` is the save as one word of a command, or None to offer no forks."""
    show_summary(screen, seat, review)
    for number, moment in enumerate(review["moments"], 1):
        _show_moment(screen, number, moment, path)
    if path is not None and review["moments"]:
        screen.say()
        screen.say("After a fork, `questbox play` with its file plays on from just before that move.")


def show_summary(screen: Screen, seat: Seat, review: ReviewDoc) -> None:
    """The chart, luck and skill, and how many moves were costly."""
    player, moments = review["player"], review["moments"]
    chances = [point["chance"] for point in review["chances"]]
    screen.say(Text.assemble((seat.spec.title, "bold"), f". {output.standing(seat)}"))
    if not seat.at:
        screen.say("No move has been played yet, so there is nothing to review.")
        return
    screen.say(f"{player}'s chance of winning, by what {player} knew at the time:")
    if screen.words:
        screen.say(_course(chances))
    else:
        screen.draw(draw_chart(chances, [moment["at"] for moment in moments], screen.look))
    screen.say()
    screen.say(luck_and_skill(review))
    for stroke in review["strokes"]:
        text = stroke["text"]
        told = text if len(text) <= LONGEST_STROKE else text[:LONGEST_STROKE].rpartition(" ")[0] + " ..."
        label = "Best break" if stroke["change"] > 0 else "Worst blow"
        screen.say(f"{label}, line {stroke['at']} ({100 * stroke['change']:+.0f}): {told}", lead="  ")
    screen.say()
    screen.say(about_moments(review), "bold")


def _show_moment(screen: Screen, number: int, moment: Moment, path: str | None) -> None:
    heading = Text.assemble(
        f"Round {moment['round']}, line {moment['at']}: ",
        screen.plain(moment["played"], "bold"),
        f" left about {chance_as_played(moment):.0%}.",
    )
    screen.say(heading, lead=Text(f"{number:>2}  ", "bold red"))
    better = screen.plain(moment["better"], "bold green")
    reason = screen.plain(moment["reason"])
    screen.say(Text.assemble("Better: ", better, f", about {moment['chance']:.0%}. ", reason), lead="    ")
    if path is None:
        return
    fork = f"--to {moment['at'] - 1} --fork retry-{moment['at']}.toml"
    screen.say_whole(f"    questbox replay {path} {fork}")


def _course(chances: list[float]) -> str:
    high, low = max(chances), min(chances)
    return (
        f"It was highest, at {high:.0%}, after line {chances.index(high)}, "
        f"and lowest, at {low:.0%}, after line {chances.index(low)}."
    )
