"""From a half-typed command line to what may stand at its end."""

from collections.abc import Callable, Iterable

import typer

from questbox.engine.words import find, fold, harmless, is_harmless, tidy
from questbox_cli.completion.answer import NOTHING, Completions
from questbox_cli.completion.line import TypedCommand, first_words, group_of
from questbox_cli.completion.values import values

BuildApp = Callable[[Iterable[str]], typer.Typer]


def suggest(words: list[str], typed: str, commands: list[str], build_app: BuildApp) -> Completions:
    """The completions of `typed` after the finished `words`, free of control characters."""
    answer = _everything(words, typed, commands, build_app)
    begun = fold(typed[len(answer.stem) :])
    offers = {
        word: _as_label(meaning)
        for word, meaning in answer.offers.items()
        if word and is_harmless(word) and fold(word).startswith(begun)
    }
    return answer._replace(offers=offers) if is_harmless(answer.stem) else NOTHING


def _as_label(meaning: str) -> str:
    text = harmless(tidy(meaning))
    return text if text.endswith("...") else text.removesuffix(".")


def _everything(words: list[str], typed: str, commands: list[str], build_app: BuildApp) -> Completions:
    if words in ([], ["help"]):
        return Completions(first_words(group_of(build_app(commands)), typed))
    index = find(words[0], commands)
    if index < 0:
        return NOTHING
    line = TypedCommand(group_of(build_app([commands[index]])), commands[index], words[1:])
    if line.is_flag(typed):
        return _flag(line, typed)
    if line.pending is not None:
        return values(line, line.pending, typed)
    return values(line, line.arguments[0], typed) if line.arguments else Completions(line.open_flags())


def _flag(line: TypedCommand, typed: str) -> Completions:
    flag, equals, value = typed.partition("=")
    if not equals:
        return Completions(line.open_flags())
    option = line.option(flag)
    answer = NOTHING if option is None or option.is_flag else values(line, option, value)
    return answer._replace(stem=f"{flag}={answer.stem}")
