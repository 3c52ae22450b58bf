"""The format of games.csv: one row for each game, from which the game's GameResult can be read back."""

import csv
import io
from collections.abc import Iterable, Iterator, Sequence
from itertools import islice, product

from questbox.engine.seats import NOBODY, SEATS
from questbox.engine.words import harmless
from questbox.simulation import sample_columns
from questbox.simulation.plan import Plan
from questbox.simulation.results import CRASH, BySeat, GameResult

Cell = int | str
_FORMULA_SIGNS = ("=", "+", "-", "@", "'")
_GAME_COLUMNS = ["game", "value", "seed", "ending", "rounds", "decisions", "winners", "resigned", "reason"]
_SEAT_COLUMNS = ["bot", "score", "traits"]


def header(plan: Plan) -> list[Cell]:
    seats = [f"{name} {key}" for name in plan.names for key in _SEAT_COLUMNS]
    columns: list[Cell] = [*_GAME_COLUMNS, *seats, *plan.metrics]
    if plan.holdings:
        columns += [f"{name} {key}" for key in ("dealt", "held") for name in plan.names]
    if plan.by_seat:
        columns += [f"{name} {metric}" for name in plan.names for metric in plan.metrics]
        columns += [f"{name} first {metric}" for name in plan.names for metric in plan.milestones]
    if plan.sampled:
        columns += sample_columns.header(plan)
    return columns


def with_columns_of(plan: Plan, line: bytes) -> Plan:
    """The plan cut down to this header line, if an earlier release wrote that; else the plan as it is."""
    metrics = tuple(name for name in plan.metrics if encode([[name]]).rstrip() in line)
    uses = [metric for variant in plan.variants for metric in variant.cards.values()]
    for holdings, by_seat, sampled in product((True, False), repeat=3):
        earlier = plan._replace(
            metrics=metrics,
            holdings=holdings and plan.holdings and set(uses) <= set(metrics),
            by_seat=by_seat and plan.by_seat,
            sampled=sampled and plan.sampled,
        )
        if encode([header(earlier)]) == line:
            return earlier
    return plan


def row(plan: Plan, result: GameResult) -> list[Cell]:
    index, names = result.game_index, plan.names
    cells: list[Cell] = [plan.number(index), plan.variant(index).value, plan.seed_of(index), result.ending]
    cells += [result.rounds, result.decisions, " ".join(names[seat] for seat in result.winners)]
    cells += ["" if result.resigned == NOBODY else names[result.resigned], result.reason]
    crashed = result.ending == CRASH
    for seat, place in enumerate(plan.seating(index)):
        cells.append(plan.bots[place])
        cells += ["", ""] if crashed else [result.scores[seat], " | ".join(result.traits[seat])]
    cells += [""] * len(plan.metrics) if crashed else result.metrics
    if plan.holdings:
        cells += [""] * 2 * len(names) if crashed else map(" | ".join, result.dealt + result.held)
    if plan.by_seat:
        milestones = plan.milestones
        if crashed:
            cells += [""] * len(names) * (len(plan.metrics) + len(milestones))
        cells += [own.get(metric, 0) for own in result.counts for metric in plan.metrics]
        cells += [own.get(metric, "") for own in result.first_rounds for metric in milestones]
    if plan.sampled:
        cells += sample_columns.cells(plan, result)
    return cells


def encode(rows: Iterable[list[Cell]]) -> bytes:
    """One line for each row. Text is quoted, and gets a leading ' if a spreadsheet would take it for a formula."""
    text = io.StringIO()
    writer = csv.writer(text, quoting=csv.QUOTE_NONNUMERIC)
    writer.writerows([_as_text(cell) if isinstance(cell, str) else cell for cell in cells] for cells in rows)
    return text.getvalue().encode()


def decode(plan: Plan, index: int, line: bytes) -> GameResult:
    """The result in a line, which must be just what this plan writes for that game; a ValueError otherwise."""
    names = plan.names
    try:
        cells = [cell.removeprefix("'") for cell in next(csv.reader([line.decode()]))]
        _, _, _, ending, rounds, decisions, winners, resigned, reason = cells[: len(_GAME_COLUMNS)]
    except csv.Error as error:
        raise ValueError(error) from error
    rest = [] if ending == CRASH else cells[len(_GAME_COLUMNS) :]
    end = len(_SEAT_COLUMNS) * len(names)
    last = end + len(plan.metrics)
    more = iter(rest[last:])
    held = islice(more, 2 * len(names) if plan.holdings else 0)
    holdings = tuple(tuple(cell.split(" | ")) if cell else () for cell in held)
    result = GameResult(
        index,
        ending,
        int(rounds),
        int(decisions),
        [SEATS[names.index(name)] for name in winners.split()],
        [int(cell) for cell in rest[1 : end : len(_SEAT_COLUMNS)]],
        [cell.split(" | ") if cell else [] for cell in rest[2 : end : len(_SEAT_COLUMNS)]],
        [int(cell) for cell in rest[end:last]],
        SEATS[names.index(resigned)] if resigned else NOBODY,
        reason,
        holdings[: len(names)],
        holdings[len(names) :],
    )
    if plan.by_seat and rest:
        counts = _by_seat(len(names), plan.metrics, more)
        result = result._replace(counts=counts, first_rounds=_by_seat(len(names), plan.milestones, more))
    if plan.sampled and rest:
        result = sample_columns.read(plan, result, list(more))
    whole = ending == CRASH or (
        bool(result.winners) and len(rest) >= last and len(holdings) in (0, 2 * len(names))
    )
    if not whole or encode([row(plan, result)]) != line:
        raise ValueError("not this game's row")
    return result


def _by_seat(seats: int, metrics: Sequence[str], cells: Iterator[str]) -> BySeat:
    """Take the next cells: one for each seat and metric."""
    found = [zip(metrics, islice(cells, len(metrics)), strict=True) for _ in range(seats)]
    return tuple({metric: int(cell) for metric, cell in own if cell not in ("", "0")} for own in found)


def _as_text(cell: str) -> str:
    cell = harmless(cell)
    return f"'{cell}" if cell.lstrip().startswith(_FORMULA_SIGNS) else cell
