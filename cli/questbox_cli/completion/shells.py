"""`questbox __complete SHELL ...`: the question that each shell's script asks, and the answer that it reads.

Installed scripts outlive upgrades, so neither may change. An answer is lines of data, and never code:
first `files` or `words`, and then what each function below describes.
"""

import os
import re
import shlex

from questbox.engine.words import is_harmless
from questbox_cli.completion.answer import FILES, JOINERS, Completions
from questbox_cli.completion.suggest import BuildApp, suggest

_CURSOR = "\0"  # no command line can hold it
# What bash does not take as plain text, by the quote that it stands in.
_SPECIAL = {"": " !\"#$%&'()*;<>?@[\\]^`{|}~", '"': '!"$\\`', "'": "'"}


def reply(question: list[str], commands: list[str], build_app: BuildApp) -> str:
    """The answer, or nothing at all: an error would spoil the line that the user is typing."""
    try:
        shell, *words, typed = question
        if shell == "bash":
            lines = _bash(words[0], typed, commands, build_app)
        else:
            answer = suggest(words, typed, commands, build_app)
            lines = ["files" if answer.files else "words", *{"zsh": _zsh, "fish": _fish}[shell](answer)]
    except Exception:
        if os.environ.get("QUESTBOX_DEBUG"):
            raise
        return ""
    return "".join(f"{line}\n" for line in lines)


def _zsh(answer: Completions) -> list[str]:
    """The stem, then WORD:MEANING as `_describe` reads it, after a + if the word goes on and a space if not."""
    lines = [answer.stem]
    for word, meaning in answer.offers.items():
        parts = [re.sub(r"[\\:]", r"\\\g<0>", part) for part in (word, meaning) if part]
        lines.append(("+" if word.endswith(JOINERS) else " ") + ":".join(parts))
    return lines


def _fish(answer: Completions) -> list[str]:
    """Whole words, each with a tab and its meaning."""
    return [f"{answer.stem}{word}\t{meaning}" for word, meaning in answer.offers.items()]


def _bash(line: str, piece: str, commands: list[str], build_app: BuildApp) -> list[str]:
    """Replacements for `piece`, the end of the line. Bash quotes them itself only if they are files.

    Bash breaks words at `:` and `=` and leaves their quotes on, so we split its line afresh.
    """
    (_, *words, typed), quote = _split(line)
    kept = len(_split(line.removesuffix(piece))[0][-1])
    redirected = bool(words) and words[-1].endswith(("<", ">"))
    answer = FILES if redirected else suggest(words, typed, commands, build_app)
    whole = [answer.stem + word for word in answer.offers]
    if answer.files:
        whole += [answer.stem + path for path in _paths(typed[len(answer.stem) :])]
        return ["files", *(word[kept:] for word in whole)]
    return ["words", *filter(None, (_quoted(word[kept:], quote) for word in whole))]


def _split(line: str) -> tuple[list[str], str]:
    """The words of a line, of which the last is the one at its end; and the quote that is still open."""
    for quote in ("", '"'):
        try:
            words = shlex.split(line + _CURSOR + quote)
            break
        except ValueError:
            continue
    else:
        quote = "'"
        words = shlex.split(line + _CURSOR + quote)
    return [*words[:-1], words[-1].removesuffix(_CURSOR)], quote


def _quoted(word: str, open_quote: str) -> str:
    """A word that bash will read back as plain text; empty if it cannot stand within the open quote."""
    special = _SPECIAL[open_quote]
    if open_quote:
        return "" if any(sign in special for sign in word) else word
    return "".join(f"\\{sign}" if sign in special else sign for sign in word)


def _paths(typed: str) -> list[str]:
    """The paths that begin so, spelled as they were typed."""
    begun = os.path.basename(typed)
    folder = typed.removesuffix(begun)
    try:
        names = os.listdir(os.path.expandvars(os.path.expanduser(folder)) or ".")
    except OSError:
        return []
    shown = [name for name in names if name.startswith(begun) and (begun or not name.startswith("."))]
    return [folder + name for name in sorted(shown) if is_harmless(name)]
