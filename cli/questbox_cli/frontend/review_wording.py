"""A review in sentences."""

from typing import TYPE_CHECKING

from questbox.coach.document_types import Moment, ReviewDoc, SecondTry
from questbox.engine.words import counted

if TYPE_CHECKING:
    from questbox.table.walk import Walk


def luck_and_skill(review: ReviewDoc) -> str:
    """How much of the change in the player's chances was their own doing."""
    first, last = (round(100 * review["chances"][end]["chance"]) for end in (0, -1))
    choices = round(100 * review["swing"]["choices"])
    course, player = f"It went from {first}% to {last}%.", review["player"]
    if not choices:
        return f"{course} That looks like luck, and how the others played."
    effect = "added" if choices > 0 else "cost"
    return f"{course} {player}'s moves {effect} about {abs(choices)}%. The rest was luck, and how the others played."


def about_moments(review: ReviewDoc) -> str:
    player, costly = review["player"], len(review["moments"])
    if not costly:
        return f"{player} made no clear mistake."
    return f"{player} could have done better on {counted(costly, 'move')}."


def about_stop(walk: "Walk") -> str:
    stop = walk.stop
    return (
        f"Moment {walk.index + 1} of {len(walk.stops)}: you played `{stop['played']}`, "
        f"which left about {chance_as_played(stop):.0%} to win. Find a better move."
    )


def about_better_move(stop: Moment) -> str:
    return (
        f"Better: `{stop['better']}`, about {stop['chance']:.0%} against {chance_as_played(stop):.0%}. "
        f"{stop['reason']}"
    )


def about_second_try(stop: Moment, result: SecondTry) -> str:
    if result["verdict"] == "played":
        return f"`{result['move']}` is what you played."
    verdict = {"better": "better", "same": "about as good", "worse": "worse"}[result["verdict"]]
    chances = f"{result['chance']:.0%} against {chance_as_played(stop):.0%}"
    more = " There is a better move still." if result["verdict"] == "better" and not result["is_best"] else ""
    return f"`{result['move']}` is {verdict}: about {chances}. {result['reason']}{more}"


def chance_as_played(moment: Moment) -> float:
    return moment["chance"] - moment["loss"]
