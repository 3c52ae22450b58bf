"""`questbox rules`."""

import os
from contextlib import suppress
from pathlib import Path
from typing import Annotated

from typer import Argument, Option

from questbox.engine.components import changes_from
from questbox.engine.editions import ADDED_FILE
from questbox.engine.errors import FileError, UsageError
from questbox.engine.section import Section, TomlData
from questbox.engine.spec import GameSpec
from questbox.engine.words import fold, harmless, quoted
from questbox.match.terms import Terms, make_terms
from questbox.registry import all_games, find_game, is_game
from questbox.storage.editions import EDITION, components_of, likeness, with_edition, with_tweaks
from questbox.storage.reading import blaming, read_toml
from questbox.storage.record import read_record
from questbox_cli import output
from questbox_cli.commands import flags
from questbox_cli.document_types import RuleDoc, RulesDoc
from questbox_cli.rulebook import edition_with, find_rules


def rules(
    game: Annotated[str, Argument(metavar="GAME|FILE", help="A game, a save, or an edition file.")],
    rule: Annotated[str | None, Argument(metavar="[ID]", help="A rule's id, or a word to look for.")] = None,
    components: Annotated[
        bool, Option("--components", help="Print the edition file instead, to copy and change.")
    ] = False,
    edition: flags.Edition = None,
    tweaks: flags.Tweaks = None,
    as_json: flags.AsJson = False,
) -> None:
    """Read a game's rules, with the figures of an edition or a save.

    Each is marked as printed in the rulebook, or as our own ruling or component.

    \b
    Examples:
      questbox rules ruby
      questbox rules ruby ruby.alarm
      questbox rules g.toml
      questbox rules gold --components > my-gold.toml
    """
    terms = with_tweaks(_terms_of(game, edition), flags.read_tweaks(tweaks))
    if components:
        _print_components(terms, as_json)
        return
    spec, played = terms.spec, terms.open()
    every = spec.rules_of(played)
    if rule is not None and (other := edition_with(spec, every, rule)):
        raise UsageError(
            f"No rule of this edition is called or mentions {quoted(rule)}. "
            f"It is in `questbox rules {spec.name} --edition {other}`."
        )
    if as_json:
        found = every if rule is None else find_rules(every, rule)
        described: list[RuleDoc] = [
            {"id": r.id, "title": r.title, "text": r.text, "printed": bool(r.printed), "ours": r.ours or None}
            for r in found
        ]
        output.emit(RulesDoc(rules=described))
        return
    from questbox_cli.render.manual import (
        show_changes,
        show_cover,
        show_moves,
        show_news,
        show_rules,
        show_rules_about,
    )
    from questbox_cli.render.screen import Screen

    screen = Screen()
    if rule is not None:
        show_rules_about(screen, every, rule)
        return
    show_cover(screen, spec, terms.edition)
    show_news(screen, spec, terms.edition)
    show_changes(screen, terms.edition, changes_from(spec.components(terms.edition), components_of(terms)))
    show_rules(screen, every)
    show_moves(screen, played)


def _terms_of(what: str, edition: str | None) -> Terms:
    """The terms of a save, or those of an example game of an edition."""
    if is_game(what) or not (os.path.isfile(what) or what.lower().endswith(".toml")):
        return _example(find_game(what), edition)
    if edition is not None:
        raise UsageError(f"{harmless(what)} has its own edition, so it takes no --edition.")
    if _is_save(data := read_toml(what).data):
        with blaming(what):
            terms = read_record(Section(data)).terms
            terms.open()
        return terms
    return _terms_of_components(what, data)


def _is_save(data: TomlData) -> bool:
    """Whether a file is meant as a save. One whose key `game` is misspelled counts, so that reading it says so."""
    keys = set(map(fold, data))
    return "game" in keys or {"players", "seed"} <= keys


def _example(spec: GameSpec, edition: str | None) -> Terms:
    return with_edition(make_terms(spec.name, [f"p{seat}" for seat in range(spec.min_players)], 0), edition)


def _terms_of_components(path: str, components: TomlData) -> Terms:
    """The terms of an example game for an edition file. The file names no game, so its keys decide."""
    scored = [(likeness(spec, components), spec) for spec in all_games()]
    best = max(score for score, _ in scored)
    likely = [spec for score, spec in scored if score == best]
    if len(likely) == 1:
        return _example(likely[0], path)
    fitting, faults = [], []
    for spec in likely if best else []:
        try:
            fitting.append(_example(spec, path))
        except FileError as error:
            faults.append(error.message)
    if len(fitting) == 1:
        return fitting[0]
    if faults and not fitting:
        raise FileError(" ".join(faults))
    path = harmless(path)
    raise UsageError(f"Cannot tell which game {path} is for. Say so: rules GAME --edition {path}")


def _print_components(terms: Terms, as_json: bool) -> None:
    spec = terms.spec
    if as_json:
        output.emit(RulesDoc(components=components_of(terms)))
        return
    if terms.edition != spec.editions[0]:  # or a copy would be played by the first edition's rules
        print(f'{EDITION} = "{terms.edition}"\n')
    print(_as_toml(terms), end="")


def _as_toml(terms: Terms) -> str:
    """The components as TOML: their files' text with its comments, unless the components differ from those files."""
    import tomli
    import tomli_w

    components = components_of(terms)
    *_, newest = terms.spec.lineage(terms.edition).files("edition-{}.toml").values()
    files = [Path(newest), Path(terms.spec.data, ADDED_FILE)]
    written = "\n".join(file.read_text(encoding="utf-8") for file in files if file.exists())
    with suppress(tomli.TOMLDecodeError):  # both files may have a table of one name
        if tomli.loads(written) == components:
            return written
    return tomli_w.dumps(components)
