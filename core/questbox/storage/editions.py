"""Choosing an edition: an installed one, a designer's file of components, and tweaks to either."""

import json
import os
from collections.abc import Iterable, Mapping
from itertools import islice
from operator import index

from questbox.engine.editions import BASE, without_defaults
from questbox.engine.errors import FileError, UsageError
from questbox.engine.game import Game
from questbox.engine.limits import MAX_ITEMS
from questbox.engine.section import Section, TomlData
from questbox.engine.spec import LATEST, GameSpec
from questbox.engine.words import find, fold, nearest, quoted, unknown
from questbox.match.terms import Terms
from questbox.registry import editions_of
from questbox.storage.reading import blaming, read_toml

# This key of an edition file, like BASE, is no component: it names the installed edition whose rules apply.
EDITION = "edition"
_MISSPELLING_LIKENESS = 0.8  # how alike a word must be to pass for a misspelling


def with_edition(terms: Terms, edition: str | None) -> Terms:
    """The terms with the edition of that name, or with the components in that file."""
    spec = terms.spec
    if edition is None:
        return terms
    if not os.path.isfile(edition) and (
        edition.isdigit() or fold(edition) == LATEST or find(edition, spec.all_editions()) >= 0
    ):
        return terms._replace(edition=spec.edition_named(edition), components=None)
    spec.check_players(len(terms.players))
    if edition.replace("-", "_").isidentifier() and not os.path.exists(edition):
        known = unknown(f"edition of {spec.name}", edition, spec.all_editions())
        raise FileError(f"{edition}: no such file, and no installed edition. {known}")
    data = read_toml(edition).data
    with blaming(f"{edition}, read as components of {spec.name}"):
        return _with_components(terms, data)


def read_tweaks(tweaks: object) -> dict[str, object]:
    """The `tweaks` of the Python API as plain data: a tuple becomes a list, and NumPy's whole number an int."""
    if tweaks is None:
        return {}
    if not (isinstance(tweaks, Mapping) and all(isinstance(path, str) for path in tweaks)):
        raise UsageError(f"tweaks must be a dict of values by their paths, not {quoted(tweaks)}.")
    plain = {}
    for path, value in tweaks.items():
        try:
            plain[fold(path)] = json.loads(json.dumps(value, default=index))
        except (TypeError, ValueError) as error:
            raise UsageError(f"The tweak {quoted(path)} must be plain data, not {quoted(value)}.") from error
        if value is None:
            raise UsageError(f'The tweak {quoted(path)} needs a value; "none" takes a component out.')
    return plain


def tweaks_in(table: object, place: str) -> dict[str, object]:
    """The tweaks in a TOML table. A path may be in quotes, or be spelled as tables within tables."""
    section = Section(table, place)
    tweaks: dict[str, object] = {}
    for key in section.present():
        value = section.raw(key)
        if isinstance(value, dict) and value:
            tweaks |= {f"{key}.{path}": each for path, each in tweaks_in(value, f"{place}.{key}").items()}
        else:
            tweaks[key] = value
    return tweaks


def doubts(game: Game, tweaks: Iterable[str]) -> list[str]:
    """Warnings for whoever starts this game: those of its rules about its components, and tweaks without effect."""
    from questbox.engine.components import is_within

    told = list(game.warnings)
    for path in tweaks:
        for unused, reason in game.unused.items():
            # Switching off a chapter that is unused anyway does what was asked.
            if is_within(game.own_components or {}, path, unused) and not path.endswith(".enabled"):
                told.append(f"The tweak {quoted(path)} has no effect, since {reason}.")
                break
    return told


def with_tweaks(terms: Terms, tweaks: Mapping[str, object]) -> Terms:
    """The terms with these components changed, by their paths."""
    if not tweaks:
        return terms
    from questbox.engine.components import REMOVED, changes_from, is_within, tweaked

    terms.spec.check_players(len(terms.players))
    components = original = components_of(terms)
    for path, value in tweaks.items():
        is_option = path not in original and find(path, [option.name for option in terms.spec.options]) >= 0
        if is_option or (path in original and value == REMOVED):
            _refuse_other_flag(terms.spec, original, path, value)  # the game itself may take these in silence
        components = tweaked(components, path, value)
        if value == REMOVED:
            whole = terms.spec.components(terms.edition, components)
            if any(is_within(whole, back["path"], path) for back in changes_from(components, whole)):
                raise UsageError(
                    f"{quoted(path)} cannot be taken out, since it has a default: give it a value."
                )
    terms = _stored(terms, components)
    try:
        terms.open()
    except UsageError as error:
        for path, value in tweaks.items():
            _refuse_other_flag(terms.spec, original, path, value)
        raise _with_guesses(error, original, components) from error
    return terms


def _refuse_other_flag(spec: GameSpec, components: TomlData, path: str, value: object) -> None:
    """Point a tweak that was meant for --set or --edition there."""
    key, known = path.removeprefix("options."), {fold(name): each for name, each in components.items()}
    if key == EDITION and key not in known:
        raise UsageError(f"{quoted(key)} is no component: use --edition.")
    is_table = isinstance(value, dict) or str(value).lstrip().startswith("{")
    if isinstance(known.get(key), dict) and "enabled" in known[key] and not is_table:
        raise UsageError(f"{quoted(key)} is a table. To leave it out, tweak {key}.enabled=false.")
    options = [option.name for option in spec.options]
    name = None if "." in key else nearest(key, [*options, *known], _MISSPELLING_LIKENESS)
    if name is None or name not in options:
        return
    # An option may share its name with a table of components, which only a table can replace.
    if name not in known or (isinstance(known[name], dict) and not is_table):
        raise UsageError(
            f"{quoted(name)} is an option, not a component: use --set {name}=VALUE, or `options`."
        )


def _with_guesses(error: UsageError, known: TomlData, components: TomlData) -> UsageError:
    """A misspelled name passes for a new card or deck, so the error may only say what that lacks."""
    from questbox.engine.components import misspellings

    if "Did you mean" in error.message or "misspelling" in error.message:
        return error
    guesses = [
        f"Did you mean '{near}' for {quoted(key)}?"
        for key, near in islice(misspellings(known, components), 3)
    ]
    return UsageError(" ".join([error.message, *guesses]))


def components_of(terms: Terms) -> TomlData:
    return terms.spec.components(terms.edition, terms.components)


def _stored(terms: Terms, components: TomlData) -> Terms:
    added = terms.spec.lineage(terms.edition).added_components()
    return terms._replace(components=without_defaults(components, added))


def likeness(spec: GameSpec, data: TomlData) -> int:
    """A score for how well a file's keys fit this game's editions. A misspelled key counts half."""

    def fit(table: object, built_in: object) -> int:
        if not (isinstance(table, dict) and isinstance(built_in, dict)):
            return 0
        matches = ((key, nearest(key, built_in, _MISSPELLING_LIKENESS)) for key in list(table)[:MAX_ITEMS])
        return sum(
            1 + (fold(key) == fold(near)) + fit(table[key], built_in[near]) for key, near in matches if near
        )

    editions = editions_of(spec)
    named = [fold(str(value)) for key, value in data.items() if fold(key) in (BASE, EDITION)]
    names_an_added_one = any(name in editions and name not in spec.editions for name in named)
    return max(fit(data, spec.components(edition)) for edition in editions) + int(names_an_added_one)


def _with_components(terms: Terms, data: TomlData) -> Terms:
    """The terms with an edition file's components. A complete file is used as it is, unless it names a `base`.

    Any other holds only changes, which are laid over the installed edition.
    """
    from questbox.engine.components import count_values, overlaid

    spec, section = terms.spec, Section(data)
    markers = [
        key for key in (BASE, EDITION) if section.has(key) and key not in spec.components(terms.edition)
    ]
    if len(markers) > 1:
        raise UsageError(f"give `{BASE}` or `{EDITION}`, not both.")
    if markers:
        name = section.text(markers[0])
        try:
            terms = terms._replace(edition=spec.edition_named(name))
        except UsageError as error:
            advice = "If a package adds that edition, install it."
            raise section.error(markers[0], f"{error.message} {advice}") from error
    data = {key: value for key, value in data.items() if fold(key) not in markers}
    built_in = spec.lineage(terms.edition).written_components()
    if markers != [BASE]:
        try:
            return _checked(terms, data)
        except UsageError as error:
            own = {fold(key): value for key, value in data.items()}
            if not data or all(key in own for key in built_in):
                raise
            # In a file that is nearly whole, a key that a table lacks may well have been taken out on purpose.
            if 2 * count_values(data) > count_values(built_in):
                base = terms.edition if terms.edition.isdigit() else f'"{terms.edition}"'
                advice = f"If the file holds only what differs, begin it with `{BASE} = {base}`."
                raise UsageError(f"{error.message} {advice}") from error
    return _checked(terms, overlaid(spec.components(terms.edition), data))


def _checked(terms: Terms, components: TomlData) -> Terms:
    terms = _stored(terms, components)
    try:
        terms.open()
    except UsageError as error:
        built_in = terms.spec.components(terms.edition)
        raise _with_guesses(error, {BASE: "", EDITION: ""} | built_in, components) from error
    return terms
