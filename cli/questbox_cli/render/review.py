"""A review, in words and a chart."""

from typing import TYPE_CHECKING

from rich.text import Text

from questbox.coach.document_types import Moment, ReviewDoc, SecondTry
from questbox.engine.words import counted
from questbox.match.seat import Seat
from questbox_cli import output
from questbox_cli.render.chart import draw_chart
from questbox_cli.render.screen import Screen

if TYPE_CHECKING:
    from questbox.table.walk import Walk

LONGEST_STROKE = 140  # characters of its story


def show_review(screen: Screen, seat: Seat, review: ReviewDoc, path: str | None) -> None:
    """All of it as text. `path` is the save as one word of a command; None where no fork is to be offered."""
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


def about_moments(review: ReviewDoc) -> str:
    decisions, costly = counted(review["decisions"], "decision"), len(review["moments"])
    if not costly:
        return f"In {decisions}, no single move of {review['player']}'s was clearly a mistake."
    return f"Of {decisions}, {costly} {'was' if costly == 1 else 'were'} costly."


def about_stop(walk: "Walk") -> str:
    stop = walk.stop
    return (
        f"Moment {walk.index + 1} of {len(walk.stops)}: you played `{stop['played']}`, "
        f"which left about {_chance_as_played(stop):.0%} to win. Find a better move."
    )


def about_better_move(stop: Moment) -> str:
    return (
        f"Better: `{stop['better']}`, about {stop['chance']:.0%} against {_chance_as_played(stop):.0%}. "
        f"{stop['reason']}"
    )


def about_second_try(stop: Moment, result: SecondTry) -> str:
    if result["verdict"] == "played":
        return f"`{result['move']}` is what you played."
    verdict = {"better": "better", "same": "about as good", "worse": "worse"}[result["verdict"]]
    chances = f"{result['chance']:.0%} against {_chance_as_played(stop):.0%}"
    more = " There is a better move still." if result["verdict"] == "better" and not result["is_best"] else ""
    return f"`{result['move']}` is {verdict}: about {chances}. {result['reason']}{more}"


def _chance_as_played(moment: Moment) -> float:
    return moment["chance"] - moment["loss"]


def _show_moment(screen: Screen, number: int, moment: Moment, path: str | None) -> None:
    heading = Text.assemble(
        f"Round {moment['round']}, line {moment['at']}: ",
        screen.plain(moment["played"], "bold"),
        f" left about {_chance_as_played(moment):.0%}.",
    )
    screen.say(heading, lead=Text(f"{number:>2}  ", "bold red"))
    better = screen.plain(moment["better"], "bold green")
    reason = screen.plain(moment["reason"])
    screen.say(Text.assemble("Better: ", better, f", about {moment['chance']:.0%}. ", reason), lead="    ")
    if path is None:
        return
    fork = f"--to {moment['at'] - 1} --fork retry-{moment['at']}.toml"
    screen.say_whole(f"    questbox replay {path} {fork}")


def luck_and_skill(review: ReviewDoc) -> str:
    """The figures are rounded so that they add up."""
    swing = review["swing"]
    first, last = (round(100 * review["chances"][end]["chance"]) for end in (0, -1))
    choices, rest = round(100 * swing["choices"]), round(100 * swing["other_moves"])
    course, player = f"From {first}% to {last}%.", review["player"]
    if not choices:
        return (
            f"{course} No gain or loss by {player}'s own choices stands out from the noise: "
            "as far as can be told, that swing was luck and the others' play."
        )
    unlisted = f" ({rest:+} in moves that are not listed)" if rest and review["moments"] else ""
    return (
        f"{course} Of that swing, {player}'s own choices made about {choices:+} points{unlisted}, "
        f"and luck and the others' play {last - first - choices:+}."
    )


def _course(chances: list[float]) -> str:
    high, low = max(chances), min(chances)
    return (
        f"It was highest, at {high:.0%}, after line {chances.index(high)}, "
        f"and lowest, at {low:.0%}, after line {chances.index(low)}."
    )
