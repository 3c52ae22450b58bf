"""A search's results as sentences and table rows, which the terminal and the HTML report share."""

from questbox.balance.document_types import BalanceDoc, GoalDoc
from questbox.engine.words import counted, listing
from questbox.simulation.document_types import Verdict
from questbox.simulation.verdicts import UNCLEAR
from questbox.simulation.wording.numbers import number

VALUE_COLUMNS = ["before", "after"]


def headline(document: BalanceDoc) -> str:
    if not document["found"]:
        return "No values were shown to meet every goal. This is the nearest miss."
    if document["values"] == document["original"]:
        return "The game meets every goal as it is."
    return "These values meet every goal."


def value_rows(document: BalanceDoc) -> list[list[str]]:
    return [[path, str(document["original"][path]), str(value)] for path, value in document["values"].items()]


def goal_verdicts(document: BalanceDoc) -> list[Verdict]:
    return [
        {"about": goal["goal"], "verdict": _word(goal), "text": goal["obstacle"] or _measured(goal)}
        for goal in document["goals"]
    ]


def effort(document: BalanceDoc) -> str:
    return (
        f"The search tried {document['candidates']:,} of {document['grid']:,} sets of values, in "
        f"{document['search_games']:,} games from seed {document['seed']}. The goals were then judged "
        f"in {counted(document['confirmation_games'], 'game')} on other seeds."
    )


def shortfall(document: BalanceDoc, given_up: bool) -> str:
    """The message of a search that found nothing."""
    unmet = [goal for goal in document["goals"] if not goal["met"]]
    values = ", ".join(f"{path}={value}" for path, value in document["values"].items())
    if not (given_up or any(goal["missed"] for goal in unmet)):
        advice = "More --games may show it."
    elif document["candidates"] < document["grid"]:
        advice = "Widen a range, add one, or raise --candidates."
    else:
        advice = "Widen a range, add one, or ease a goal."
    if given_up:
        advice = f"It missed in the search too, so its confirmation was cut short. {advice}"
    goals = listing(goal["goal"] for goal in unmet)
    return f"No values were found. The nearest, {values}, is not shown to meet {goals}. {advice}"


def _word(goal: GoalDoc) -> str:
    if goal["met"]:
        return "met"
    return "missed" if goal["missed"] else UNCLEAR


def _measured(goal: GoalDoc) -> str:
    def shown(value: float | None) -> str:
        if value is None:
            return "unknown"
        return f"{value:.1%}" if goal["figure"].endswith(" wins") else number(value)

    interval = f"{shown(goal['low'])} to {shown(goal['high'])}"
    return f"{goal['figure']}: {shown(goal['value'])} ({interval}), was {shown(goal['before'])}."
