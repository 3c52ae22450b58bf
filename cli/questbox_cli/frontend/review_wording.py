"""A review in sentences."""

from typing import TYPE_CHECKING

from questbox.coach.document_types import Moment, ReviewDoc, SecondTry
from questbox.engine.words import counted

if TYPE_CHECKING:
    from questbox.table.walk import Walk


def luck_and_skill(review: ReviewDoc) -> str:
    """How much of the change in the player's chances was their own doing. The rounded figures add up."""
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


def about_moments(review: ReviewDoc) -> str:
    decisions, costly = counted(review["decisions"], "decision"), len(review["moments"])
    if not costly:
        return f"In {decisions}, no single move of {review['player']}'s was clearly a mistake."
    return f"Of {decisions}, {costly} {'was' if costly == 1 else 'were'} costly."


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
