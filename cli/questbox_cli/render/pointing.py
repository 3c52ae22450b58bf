"""How a board names its parts, so that they can be pointed at, and marked when they change."""

from functools import lru_cache
from typing import NamedTuple, Protocol

from rich.style import Style
from rich.text import Text

from questbox_cli.render.look import Look


def part(name: str, text: str | Text, style: str = "") -> Text:
    """Text that belongs to a named part of the board. A part may have many pieces, on many lines."""
    named = Text(text, style) if isinstance(text, str) else text.copy()
    named.stylize_before(_naming(name))  # a part within another keeps its own name
    return named


@lru_cache(maxsize=1024)
def _naming(name: str) -> Style:
    return Style(meta={"part": name})


class Choice(NamedTuple):
    """A listed move, and the parts that are picked to make it, in order."""

    move: str
    parts: tuple[str, ...]
    meaning: str = ""  # what it does and costs, where the move's own explanation is not enough
    labelled: bool = False  # the board shows the word to type, so that the move never needs a number


class Editor(Protocol):
    """A move that is put together on the board. It gets the keys while nothing is typed at the prompt."""

    def draw(self, look: Look) -> list[Text]:
        """The whole board, with the draft and the cursor in it."""

    def press(self, key: str) -> bool:
        """Take `left`, `right`, `up`, `down` or one character such as a space. False leaves the key to the prompt."""

    def click(self, part: str) -> None: ...

    def help(self) -> str:
        """One line on what the keys do now."""

    def move(self) -> str:
        """What Enter plays; empty while there is no draft."""
