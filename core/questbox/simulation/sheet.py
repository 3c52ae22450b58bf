"""The CSV: one row for each game, from which the game's Result can be read back."""

import csv
import io
from collections.abc import Iterable

from questbox.engine.state import NOBODY
from questbox.engine.words import harmless
from questbox.simulation.bench import CRASH, Result
from questbox.simulation.plan import Plan

Cell = int | str
_FORMULA_SIGNS = ("=", "+", "-", "@", "'")
_LEAD = ["game", "value", "seed", "ending", "rounds", "decisions", "winners", "resigned", "reason"]
_PER_SEAT = ["bot", "score", "traits"]


def header(plan: Plan) -> list[Cell]:
    return [*_LEAD, *(f"{name} {key}" for name in plan.terms.names for key in _PER_SEAT), *plan.figures]


def row(plan: Plan, result: Result) -> list[Cell]:
    index, names = result.place, plan.terms.names
    cells: list[Cell] = [plan.number(index), plan.variant(index).value, plan.seed_of(index), result.ending]
    cells += [result.rounds, result.decisions, " ".join(names[seat] for seat in result.winners)]
    cells += ["" if result.resigned == NOBODY else names[result.resigned], result.reason]
    crashed = result.ending == CRASH
    for seat, place in enumerate(plan.hotseat(index)):
        cells.append(plan.bots[place])
        cells += ["", ""] if crashed else [result.scores[seat], " | ".join(result.traits[seat])]
    cells += [""] * len(plan.figures) if crashed else result.figures
    return cells


def encode(rows: Iterable[list[Cell]]) -> bytes:
    """One line for each row. Text is quoted, and gets a leading ' if a spreadsheet would take it for a formula."""
    text = io.StringIO()
    writer = csv.writer(text, quoting=csv.QUOTE_NONNUMERIC)
    writer.writerows([_as_text(cell) if isinstance(cell, str) else cell for cell in cells] for cells in rows)
    return text.getvalue().encode()


def decode(plan: Plan, index: int, line: bytes) -> Result:
    """The result in a line, which must be just what this plan writes for that game; a ValueError otherwise."""
    names = plan.terms.names
    try:
        cells = [cell.removeprefix("'") for cell in next(csv.reader([line.decode()]))]
        _, _, _, ending, rounds, decisions, winners, resigned, reason = cells[: len(_LEAD)]
    except csv.Error as error:
        raise ValueError(error) from error
    rest = [] if ending == CRASH else cells[len(_LEAD) :]
    end = len(_PER_SEAT) * len(names)
    result = Result(
        index,
        ending,
        int(rounds),
        int(decisions),
        [names.index(name) for name in winners.split()],
        [int(cell) for cell in rest[1 : end : len(_PER_SEAT)]],
        [cell.split(" | ") if cell else [] for cell in rest[2 : end : len(_PER_SEAT)]],
        [int(cell) for cell in rest[end:]],
        names.index(resigned) if resigned else NOBODY,
        reason,
    )
    whole = len(cells) == len(_LEAD) + end + len(plan.figures) and (result.winners or ending == CRASH)
    if not whole or encode([row(plan, result)]) != line:
        raise ValueError("not this game's row")
    return result


def _as_text(cell: str) -> str:
    cell = harmless(cell)
    return f"'{cell}" if cell.lstrip().startswith(_FORMULA_SIGNS) else cell
