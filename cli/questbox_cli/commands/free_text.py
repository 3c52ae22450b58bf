"""Words of a move that begin with a dash, as in `say that is -1 for me`."""

import re
from typing import Any

from typer.core import TyperCommand, TyperOption

from questbox.engine.errors import MoveError, UsageError
from questbox.engine.words import harmless, nearest

_LIKE_A_FLAG = re.compile(r"--?[A-Za-z]")
_DOUBTFUL = "questbox.doubtful"  # in the context's `meta`: the first word that may be an unknown flag
_SLIP = 0.8  # how like a flag a word must be to count as a slip of the pen


class FreeTextCommand(TyperCommand):
    """After the file and the verb, only the command's own flags, and slips for them, are flags."""

    def parse_args(self, ctx: Any, args: list[str]) -> list[str]:
        options = [option for option in self.get_params(ctx) if isinstance(option, TyperOption)]
        takes_value = {flag: not option.is_flag for option in options for flag in option.opts}
        flags: list[str] = []
        words: list[str] = []
        rest = iter(args)
        for word in rest:
            if word == "--":
                words += rest
            elif word == "-" or not word.startswith("-"):
                words.append(word)
            elif len(words) > 1 and not _is_flag(word, takes_value):
                words.append(word)
                if _LIKE_A_FLAG.match(word):
                    ctx.meta.setdefault(_DOUBTFUL, word)
            elif not takes_value.get(word):
                flags.append(word)
            elif (value := next(rest, None)) is not None:
                flags += [word, value]
            else:
                return super().parse_args(ctx, [*flags, word])  # it says that the value is missing
        return super().parse_args(ctx, [*flags, "--", *words])

    def invoke(self, ctx: Any) -> Any:
        """Only free text can hold a word such as --fast. In a move that is refused, it was meant as a flag."""
        try:
            return super().invoke(ctx)
        except MoveError as error:
            if _DOUBTFUL not in ctx.meta:
                raise
            word = harmless(ctx.meta[_DOUBTFUL])
            raise UsageError(f"No such option: {word}. See `questbox {self.name} --help`.") from error


def _is_flag(word: str, flags: dict[str, bool]) -> bool:
    name = word.partition("=")[0]
    long_flags = [flag for flag in flags if flag.startswith("--")]
    return name in flags or (
        _LIKE_A_FLAG.match(name) is not None and nearest(name, long_flags, _SLIP) is not None
    )
