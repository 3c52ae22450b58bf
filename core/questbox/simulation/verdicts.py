"""Whether a game is fair: a verdict on the win rates of its seats, its traits and its bots.

Each verdict rests on a betting test, so it holds however often a run is extended and judged again.
"""

from collections.abc import Mapping, Sequence
from math import isclose
from typing import Final, NamedTuple

from questbox.engine.state import FORFEIT, ROUND_LIMIT
from questbox.engine.words import listing
from questbox.simulation.document_types import SummaryDoc, Verdict, WinRate
from questbox.simulation.plan import bot_labels
from questbox.simulation.sequential import rate_bounds, rate_side

EVEN: Final = "even"
UNEVEN: Final = "uneven"
UNCLEAR: Final = "unclear"
WARNING: Final = "warning"
TOLERANCE = 0.05  # how far from its share a win rate may lie and still be called even
SETTLING_ERRORS = 2.7  # about how many standard errors a betting test needs
SEATS, BOTS, UNGROUPED_TRAITS = "seats", "bots", "traits"
TURN_ORDER = "turn order"


class RateGroup(NamedTuple):
    """Named win rates that belong together: the seats, the bots, or the traits of one sort."""

    title: str
    rates: Sequence[tuple[str, WinRate]]


class Rival(NamedTuple):
    """One of the win rates that a verdict expects to be even."""

    name: str
    win_rate: float
    games: int

    def label(self, group: str) -> str:
        """Such as "merchant", or "turn order 2"."""
        return f"{group} {self.name}" if self.name.isdigit() else self.name


def rate_groups(summary: SummaryDoc) -> list[RateGroup]:
    """The seats, then each sort of trait ("deck" in "deck: merchant"), and the bots last."""
    sorts: dict[str, list[tuple[str, WinRate]]] = {}
    for entry in summary["traits"]:
        sort, colon, name = entry["trait"].partition(":")
        title, label = (sort, name.strip()) if colon else (UNGROUPED_TRAITS, sort)
        sorts.setdefault(title, []).append((label, entry))
    labels = bot_labels([entry["bot"] for entry in summary["bots"]])
    return [
        RateGroup(SEATS, [(f"seat {entry['seat']}", entry) for entry in summary["seats"]]),
        *(RateGroup(sort, rates) for sort, rates in sorts.items()),
        RateGroup(BOTS, list(zip(labels, summary["bots"], strict=True))),
    ]


def even_share(summary: SummaryDoc) -> float:
    return 1 / len(summary["seats"])


def rivals_by_rules(summary: SummaryDoc) -> dict[str, list[Rival]]:
    """The groups of win rates that fair rules make even: the seats, and each sort of trait, such as the decks."""
    return {
        title: [Rival(name, entry["win_rate"], entry["games"]) for name, entry in rates]
        for title, rates in rate_groups(summary)[:-1]
        if title != UNGROUPED_TRAITS and len(rates) > 1
    }


def judge_fairness(summary: SummaryDoc) -> list[Verdict]:
    """A verdict on each group of rivals. A fair game gets any `uneven` in one run of twenty at most."""
    if not summary["seats"][0]["games"]:
        return [_verdict(SEATS, UNCLEAR, "No game was played to its end.")]
    groups = list(rivals_by_rules(summary).items())
    if len(bots := _kinds_of_bot(summary)) > 1:
        groups.append((BOTS, bots))
    share, tests = even_share(summary), sum(_tests_among(rivals) for _, rivals in groups)
    return cautions(summary["endings"]) + [judge(title, rivals, share, tests) for title, rivals in groups]


def judge(title: str, rivals: list[Rival], share: float, tests: int) -> Verdict:
    """The verdict on one group of win rates.

    `uneven` is corrected for the `tests` of all groups, since among six fair decks one often looks odd.
    `even` needs no correction: it is wrong only if the one worst rate passes its own test.
    """
    odd, furthest = [], 0.0
    for rival in sorted(rivals, key=lambda rival: -abs(rival.win_rate - share)):
        low, high = rate_bounds(rival.win_rate, rival.games, share, TOLERANCE)
        furthest = max(furthest, share - low, high - share)
        if rate_side(rival.win_rate, rival.games, share, tests):
            name = "the starter" if (title, rival.name) == (TURN_ORDER, "1") else rival.label(title)
            odd.append(f"{name} wins {rival.win_rate:.1%}")
    bound = f"within {100 * furthest:.1f} points of {share:.0%}"
    named = listing(first_few(odd, "more stand out"))
    if furthest <= TOLERANCE:
        return _verdict(title, EVEN, f"All are {bound}, though {named}." if odd else f"All are {bound}.")
    if odd:
        return _verdict(title, UNEVEN, f"Against an even {share:.0%}, {named}.")
    return _verdict(title, UNCLEAR, f"None stands out, but they are only known to be {bound}.")


def first_few(items: list[str], more: str) -> list[str]:
    """Three items at most, and then the number of the rest, followed by `more`."""
    return items if len(items) <= 3 else [*items[:3], f"{len(items) - 3} {more}"]


def next_step(verdicts: list[Verdict], summary: SummaryDoc) -> str:
    """What a designer should try after these verdicts, if anything."""
    if any(verdict["verdict"] == WARNING for verdict in verdicts):
        return "Until the games are played out, these verdicts may mislead."
    if any((verdict["about"], verdict["verdict"]) == (BOTS, UNEVEN) for verdict in verdicts):
        return "Unequal bots can hide an unfair rule. To judge the rules, seat equal ones."
    if unclear := [verdict["about"] for verdict in verdicts if verdict["verdict"] == UNCLEAR]:
        games = _games_to_settle(unclear, summary)
        return f"More --games, roughly {games:,} in all, would settle what is unclear."
    return ""


def _games_to_settle(titles: list[str], summary: SummaryDoc) -> int:
    """To one digit, the games that judge a rate half the tolerance from its share, which is the slowest case."""
    share, played = even_share(summary), summary["games"]
    groups = [rivals for title, rivals in rivals_by_rules(summary).items() if title in titles]
    # A deck is not in every game, so it needs more of them.
    rarity = max((played / rival.games for rivals in groups for rival in rivals if rival.games), default=1)
    needed = rarity * share * (1 - share) * (SETTLING_ERRORS / (TOLERANCE / 2)) ** 2
    games = round(max(needed, 2 * played))
    return round(games, 1 - len(str(games)))


def short_of_even(verdicts: list[Verdict]) -> list[Verdict]:
    """The verdicts that fail `--require even`. A warning does, since it makes an `even` worthless."""
    return [
        each
        for each in verdicts
        if each["verdict"] == WARNING or (each["about"] in (SEATS, TURN_ORDER) and each["verdict"] != EVEN)
    ]


def _verdict(about: str, word: str, text: str) -> Verdict:
    return {"about": about, "verdict": word, "text": text}


def _tests_among(rivals: list[Rival]) -> int:
    """How many tests a group counts for. Two rates that add up to 1 count as one."""
    mirrored = len(rivals) == 2 and isclose(sum(rival.win_rate for rival in rivals), 1)
    return 1 if mirrored else len(rivals)


def cautions(endings: Mapping[str, int]) -> list[Verdict]:
    """Warnings about forfeits and unfinished games, which can make any rules look even."""
    games, warnings = sum(endings.values()), []
    if forfeits := endings.get(FORFEIT, 0):
        text = f"{forfeits:,} of {games:,} games ended by forfeit, and count in these rates."
        warnings.append(_verdict("forfeits", WARNING, text))
    if (stopped := endings.get(ROUND_LIMIT, 0)) > TOLERANCE * games:
        text = f"{stopped:,} of {games:,} games hit the round limit, and were scored as they stood."
        warnings.append(_verdict("unfinished", WARNING, text))
    return warnings


def _kinds_of_bot(summary: SummaryDoc) -> list[Rival]:
    """Each kind of bot, with the mean win rate of its copies, which differ only by luck."""
    copies: dict[str, list[float]] = {}
    for entry in summary["bots"]:
        copies.setdefault(entry["bot"], []).append(entry["win_rate"])
    games = summary["bots"][0]["games"]
    return [
        Rival(bot if len(rates) == 1 else f"each {bot}", sum(rates) / len(rates), games)
        for bot, rates in copies.items()
    ]
