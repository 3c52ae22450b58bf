"""The rules that a run plays by: one variant, or one for each value of --vary."""

from collections.abc import Mapping, Sequence
from contextlib import nullcontext
from typing import NamedTuple

from questbox.engine.components import as_played, is_within
from questbox.engine.errors import UsageError
from questbox.engine.options import Options, OptionValue, read_options
from questbox.engine.section import TomlData
from questbox.engine.words import find, fold, harmless, quoted, unknown
from questbox.match.terms import Terms
from questbox.simulation.start import SeenPosition, Start, check_start
from questbox.storage.editions import EDITION, components_of, with_edition, with_tweaks
from questbox.storage.reading import blaming

MAX_VALUES = 12


class Variant(NamedTuple):
    """The rules under one value of --vary. A run without it has one variant, whose value is empty."""

    value: str
    edition: str
    options: Options
    components: TomlData  # read once, since a worker on another machine has its files elsewhere
    from_file: bool  # whether the components are a designer's own
    metrics: list[str]
    cards: dict[str, str]  # each with the metric that counts its use
    prizes: list[str]
    milestones: dict[str, str]  # metrics, each with the words for reaching it
    verbs: list[str]
    position: SeenPosition | None = None


def make_variants(
    standard: Terms,
    edition: str | None,
    tweaks: Mapping[str, object],
    vary: tuple[str, str | Sequence[object]] | None,
    start: Start | None,
) -> tuple[Variant, ...]:
    """A variant for each value of `vary`: an option, a component's path or "edition", and "A,B" or a list."""
    if vary is None:
        return (_variant("", with_tweaks(with_edition(standard, edition), tweaks), start),)
    key, values = vary
    given = _split(values) if isinstance(values, str) else list(values)
    if not 2 <= len(given) <= MAX_VALUES:
        raise UsageError(f"--vary compares 2 to {MAX_VALUES} values: KEY=A,B. Write a list as a+b.")
    variants: list[Variant] = []
    for each in given:
        variant = _variant(*_with_value(standard, edition, tweaks, key, each), start)
        for earlier, other in zip(given, variants, strict=False):
            # Two editions may be equal by design, as a file is with the edition that it was copied from.
            if other.value == variant.value or (key != EDITION and _rules(other) == _rules(variant)):
                spellings = f", also as {quoted(each)}" if str(each) != str(earlier) else ""
                raise UsageError(f"--vary has the value {quoted(earlier)} twice{spellings}.")
        variants.append(variant)
    return tuple(variants)


def set_and_varied(key: str) -> UsageError:
    return UsageError(f"{quoted(key)} is both set and varied. Give its values to --vary alone.")


def _rules(variant: Variant) -> object:
    return variant.options, as_played(variant.components)


def spelled(value: OptionValue) -> str:
    """An option's value as one writes it on the command line."""
    return "+".join(value) if isinstance(value, list) else str(value)


def _with_value(
    standard: Terms, edition: str | None, tweaks: Mapping[str, object], key: str, value: object
) -> tuple[str, Terms]:
    """One value's name, and the terms under it."""
    name, options = harmless(str(value)), [option.name for option in standard.spec.options]
    if key == EDITION:
        return name, with_tweaks(with_edition(standard, str(value)), tweaks)
    if find(key, options) >= 0:
        chosen = read_options(standard.spec.options, standard.options | {key: value})
        terms = with_tweaks(with_edition(standard._replace(options=chosen), edition), tweaks)
        default = standard.spec.options[find(key, options)].default  # an added option's is left out
        return harmless(spelled(chosen.get(key, default))), terms
    terms = with_edition(standard, edition)
    components = components_of(terms)
    keys = [*options, EDITION, *map(fold, components)]
    if key not in keys and not any(sign in key for sign in ".["):
        raise UsageError(unknown("option or component", key, keys))
    for path in tweaks:
        if is_within(components, path, key):
            raise set_and_varied(path)
    return name, with_tweaks(terms, {**tweaks, key: value})


def _split(values: str) -> list[object]:
    """Split at the commas that are outside all brackets."""
    words, depth = [""], 0
    for sign in values:
        depth += (sign in "[{") - (sign in "]}")
        if sign == "," and depth <= 0:
            words.append("")
        else:
            words[-1] += sign
    return [word.strip() for word in words if word.strip()]


def _variant(value: str, terms: Terms, start: Start | None) -> Variant:
    game = terms.open()
    scoring = game.scoring
    with blaming(start.path) if start and start.path else nullcontext():
        position = start and check_start(start, terms)
    return Variant(
        value,
        terms.edition,
        terms.options,
        components_of(terms),
        terms.components is not None,
        game.metrics(),
        scoring.cards(game.config),
        scoring.prizes(game.config),
        scoring.milestones(game.config),
        game.actions.verbs,
        position or None,
    )
