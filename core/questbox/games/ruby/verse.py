"""Words, rhymes and the making of songs."""

import re
from typing import Final, final

from questbox.engine.words import fold

LINE_BREAK: Final = " / "
WORD: Final = re.compile(r"[^\W_]+")
_VOWELS: Final = "aeiouyàáâäåèéêëìíîïòóôöøùúûü"
# The last vowels and what follows them; a final silent e belongs to the vowels before it.
_TAIL: Final = re.compile(f"[{_VOWELS}]+[^{_VOWELS}]+e$|[{_VOWELS}]+[^{_VOWELS}]*$")
_DOUBLED: Final = re.compile(rf"([^{_VOWELS}])\1")


def words_of(text: str) -> list[str]:
    return WORD.findall(fold(text))


def lines_of(song: str) -> list[str]:
    """The lines between the slashes; one without a word is no line."""
    return [line.strip() for line in song.split("/") if WORD.search(line)]


def gist(song: str) -> str:
    """A song's words without case, punctuation and line breaks. Two songs with one gist count as the same."""
    return " ".join(words_of(song))


@final
class Songbook:
    """Groups of rhyming lines to make songs from, and the endings of words that sound alike."""

    def __init__(self, groups: list[list[str]], sound_alike: list[list[str]], fewest_lines: int) -> None:
        self.fewest_lines = fewest_lines
        self.groups = groups
        self.sound_alike = [tuple(endings) for endings in sound_alike]
        self.couplets: int = sum([len(lines) * (len(lines) - 1) for lines in groups])

    def compose(self, number: int, sung: list[str]) -> str:
        """The first song from `number` on that is not among `sung`. After the couplets come longer ones."""
        old = {gist(song) for song in sung}
        start = number % self.couplets
        too_short = self.couplets if self.fewest_lines > 2 else 0
        tried = 0
        while True:
            index = (start + tried) % self.couplets if tried < self.couplets else tried
            song = self._song(too_short + index)
            if gist(song) not in old:
                return song
            tried += 1

    def rhymes(self, song: str) -> bool:
        """Whether any two lines rhyme, loosely: "princess" goes with "kisses"."""
        heard: set[str] = set()
        for line in lines_of(song):
            sounds = self._sounds(words_of(line)[-1])
            if not heard.isdisjoint(sounds):
                return True
            heard.update(sounds)
        return False

    def _song(self, number: int) -> str:
        couplet = self._couplet(number % self.couplets)
        more = number // self.couplets
        return couplet + LINE_BREAK + self._song(more - 1) if more else couplet

    def _couplet(self, number: int) -> str:
        for lines in self.groups:
            others = len(lines) - 1
            if number < len(lines) * others:
                break
            number -= len(lines) * others
        first = number // others
        return lines[first] + LINE_BREAK + lines[(first + 1 + number % others) % len(lines)]

    def _sounds(self, word: str) -> list[str]:
        tail = _TAIL.search(_DOUBLED.sub(r"\1", word[-20:]))
        # Where we know no vowels, as in other scripts, the last two letters must do.
        sounds = [tail.group() if tail else word[-2:]]
        return sounds + [f"#{n}" for n, endings in enumerate(self.sound_alike) if word.endswith(endings)]
