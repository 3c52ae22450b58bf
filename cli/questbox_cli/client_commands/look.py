"""Looking at a game without changing it."""

from collections.abc import Iterator
from typing import TYPE_CHECKING, NamedTuple

from questbox.engine.errors import ConflictError, UsageError
from questbox.engine.limits import MAX_NUMBER
from questbox.engine.words import counted
from questbox.match.seat import Seat
from questbox.table.client import Client
from questbox_cli.frontend.hint_wording import advice
from questbox_cli.output import Output, standing

if TYPE_CHECKING:
    from questbox_cli.render.device import Device

FEWEST_ITERATIONS = 4


class ShowFlags(NamedTuple):
    since: int | None = None
    wait: bool = False
    timeout: float | None = None
    ascii_only: bool = False


def show(
    client: Client, out: Output, flags: ShowFlags, as_json: bool, device: "Device | None" = None
) -> None:
    """Print the position, by default to this process's terminal. For `--wait`, the table must be running."""
    since = flags.since
    if flags.timeout is not None and not flags.wait:
        raise UsageError("--timeout goes only with --wait.")
    if flags.wait:
        _wait(client, since, flags.timeout)
    seat = client.seat()
    if since is not None and since > seat.at:
        raise ConflictError(f"The log has only {counted(seat.at, 'line')}: moves may have been taken back.")
    if as_json:
        out.emit(seat.show(None if since is None else since + 1))
        return
    from questbox_cli.render.position import show_position
    from questbox_cli.render.screen import Screen

    show_position(Screen(flags.ascii_only, device), seat, since=since)


def _wait(client: Client, since: int | None, timeout: float | None) -> None:
    if timeout is not None and not 0 <= timeout <= MAX_NUMBER:
        raise UsageError(f"--timeout takes seconds, from 0 to {MAX_NUMBER:,}.")

    def is_ready(seat: Seat) -> bool:
        return seat.over or (seat.id in seat.waiting if since is None else seat.at != since)

    if not client.wait_until(is_ready, timeout):
        what = "The game did not come to you" if since is None else "There was no news"
        raise ConflictError(f"{what} within {timeout:g} s. {standing(client.seat())}")


def legal(client: Client, out: Output, as_json: bool) -> None:
    seat = client.seat() if client.seat().over else client.decider()
    document = seat.legal()
    if as_json:
        out.emit(document)
        return
    out.write(document["moves"])
    if not document["moves"]:
        out.tell(f"No move is listed. {standing(seat)}")
    for form in document["forms"]:
        out.tell(f"also: {form}")


def hint(client: Client, out: Output, iterations: int | None, as_json: bool) -> None:
    document = client.hint(iterations or 0)
    if as_json:
        out.emit(document)
    else:
        out.write(advice(document))


def write_score(seat: Seat, device: "Device | None" = None) -> None:
    from questbox_cli.render.screen import Screen

    screen = Screen(device=device)
    screen.score(seat)
    screen.say(standing(seat), "bold")


def write_story(seat: Seat, out: Output) -> None:
    out.write([*_story(seat), standing(seat)])


def _story(seat: Seat) -> Iterator[str]:
    """Sentences, numbered by the line of the log that caused them, as --to counts."""
    last = 0
    for at, event in seat.news(0):
        yield f"{at if at != last else '':>4}  {event.text}"
        last = at
