"""Arguments and flags that several commands share, and how to read them."""

from collections.abc import Iterator, Mapping
from contextlib import contextmanager
from typing import TYPE_CHECKING, Annotated

from typer import Argument, Option

from questbox.engine.errors import UsageError
from questbox.engine.limits import MAX_BOT_RETRIES
from questbox.engine.spec import GameSpec
from questbox.engine.words import find, fold, quoted
from questbox.storage.save import Save
from questbox_cli import output

if TYPE_CHECKING:
    from questbox.bots.protocol import Chooser

File = Annotated[str, Argument(metavar="FILE", help="A saved game.")]
GameName = Annotated[str, Argument(metavar="GAME", help="ruby, gold, rue, or another that is installed.")]
AsJson = Annotated[bool, Option("--json", help="Print one JSON document.")]
As = Annotated[str | None, Option("--as", metavar="NAME", help="Act and see as this player.")]
AsReferee = Annotated[bool, Option("--referee", help="See everything, secrets too.")]
Guest = Annotated[
    str | None,
    Option("--guest", metavar="NAME", help="Have only this player's rights, or with - an onlooker's."),
]
Ascii = Annotated[bool, Option("--ascii", envvar="QUESTBOX_ASCII", help="Draw with plain ASCII.")]
Players = Annotated[
    str | None, Option("--players", metavar="NAMES", help="Such as ann,bob:normal. NAME:BOT seats a bot.")
]
Seed = Annotated[int | None, Option("--seed", metavar="N", help="Fixes all chance. Random by default.")]
Settings = Annotated[
    list[str] | None, Option("--set", metavar="KEY=VALUE", help="Set an option; `questbox games` lists them.")
]
After = Annotated[
    str | None, Option("--after", metavar="OLD", help="Follow a finished game, with its players and options.")
]
Edition = Annotated[
    str | None,
    Option(
        "--edition",
        metavar="FILE",
        help="An edition's number or name, `latest`, or an edition file.",
    ),
]
Tweaks = Annotated[
    list[str] | None,
    Option(
        "--tweak", metavar="PATH=VALUE", help="Change one component, as in points.finish=0. May be repeated."
    ),
]
Force = Annotated[bool, Option("--force", help="Replace the file if it exists.")]
Outsiders = Annotated[
    list[str] | None,
    Option("--bot", metavar="NAME=COMMAND", help="Run COMMAND as the outside bot NAME. May be repeated."),
]
BotRetries = Annotated[
    int,
    Option(
        "--bot-retries",
        metavar="N",
        min=0,
        max=MAX_BOT_RETRIES,
        help="How often to ask an outside bot again after a refused move.",
    ),
]


def read_pairs(pairs: list[str] | None, flag: str, shape: str = "KEY=VALUE") -> dict[str, str]:
    """The values of a flag that may be repeated, by their folded keys. The last of a key counts."""
    values = {}
    for pair in pairs or []:
        key, equals, value = pair.partition("=")
        if not (equals and key.strip() and value.strip()):
            raise UsageError(f"{flag} takes {shape}, not {quoted(pair)}.")
        values[fold(key)] = value.strip()
    return values


def read_settings(spec: GameSpec, pairs: list[str] | None) -> dict[str, str]:
    """The values of --set. For a key that belongs to --tweak or --edition, the error names that flag."""
    settings = read_pairs(pairs, "--set")
    for key in settings:
        if find(key, [option.name for option in spec.options]) < 0:
            from questbox.engine.components import is_component

            if any(is_component(spec.components(edition), key) for edition in spec.editions):
                raise UsageError(f"{quoted(key)} is a component's path: use --tweak, not --set.")
            if key == "edition":
                raise UsageError(f"{quoted(key)} is no option: use --edition.")
    return settings


def read_tweaks(pairs: list[str] | None) -> dict[str, str]:
    return read_pairs(pairs, "--tweak", "PATH=VALUE")


@contextmanager
def outsiders_from(pairs: list[str] | None, retries: int = 0) -> Iterator[Mapping[str, "Chooser"]]:
    """The bots of `--bot`, whose processes end with the block."""
    if not pairs:
        yield {}
        return
    from questbox.bots.process import running
    from questbox.bots.protocol import with_retries

    with running(read_pairs(pairs, "--bot", "NAME=COMMAND")) as bots:
        yield with_retries(bots, retries)


def pass_on_notices(save: Save) -> None:
    while save.notices:
        output.tell(save.notices.pop(0))
