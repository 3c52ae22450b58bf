"""A table's next game: what it is, and its file. g-2.toml follows g.toml, and a hidden note beside g.toml says so."""

import json
import os
import re
from collections.abc import Iterator, Mapping
from contextlib import suppress
from glob import glob
from itertools import count
from typing import NamedTuple

from questbox.bots.roster import read_bot
from questbox.engine.errors import ConflictError, FileError, UsageError
from questbox.engine.spec import LATEST, GameSpec
from questbox.engine.words import find, harmless, listing
from questbox.match.head_starts import Sizes, head_starts_in, still_fitting, with_head_starts
from questbox.match.players import Player, Players, filled_with_bots
from questbox.match.referee import Referee
from questbox.match.rematch import rematch_terms
from questbox.match.terms import Terms, make_terms
from questbox.registry import find_game
from questbox.storage.editions import with_edition, with_tweaks
from questbox.storage.locks import sidecar
from questbox.storage.reading import read_bytes
from questbox.storage.save import Save
from questbox.storage.writing import replace_file
from questbox.table.rates import NEW_GAMES, Bucket
from questbox.table.rights import Rights
from questbox.table.table import Table

MAX_GAMES = 100  # that guests may begin at one table


class NextGame(NamedTuple):
    """What is to differ from the last game. Another game has its newest edition, and its default options."""

    game: str = ""
    players: str = ""  # as --players takes them
    options: Mapping[str, object] = {}
    edition: str = ""
    tweaks: Mapping[str, object] = {}
    head_starts: Sizes | None = None


def begin(table: Table, rights: Rights, wish: NextGame) -> None:
    """Take the table to its next game: one that another process has just begun, or else a new one."""
    with table.lock:
        if wish != NextGame() and table.driver is not None:
            table.driver.tick()  # or a second next game would split the group
        with table.changing() as old:
            if not old.over:
                raise UsageError("This game is not over yet. `resign` would end it.")
            begun = following(table.save, old)
            if begun is None or begun[1].over or wish != NextGame():
                referee = Referee(_terms(table, rights, wish), table.save.outsiders)
                _count_game(table, rights)
                begun = _create_after(table.save, old, referee), referee
        table.switch(*begun)


def _terms(table: Table, rights: Rights, wish: NextGame) -> Terms:
    old = table.referee
    spec = find_game(wish.game) if wish.game else old.spec
    same = spec is old.spec
    players = wish.players or [str(player) for player in _same_players(old.players, spec)]
    options = {
        **(old.terms.options if same else {}),
        **{key.lower(): each for key, each in wish.options.items()},
    }
    terms = make_terms(spec.name, players, None, options, None, table.save.outsiders or ())
    _check_players(rights, old.players, terms)
    if same:
        terms = terms._replace(edition=old.terms.edition, components=old.terms.components)
    if wish.edition and not rights.owner:  # a guest names no file
        terms = terms._replace(edition=spec.edition_named(wish.edition), components=None)
    elif wish.edition or not same:
        terms = with_edition(terms, wish.edition or LATEST)
    if wish.tweaks:
        rights.check_owner("change a game's components")
        terms = with_tweaks(terms, wish.tweaks)
    terms = with_head_starts(terms, _head_starts(rights, old.terms, terms, wish.head_starts))
    if table.secret_chance or old.terms.secret:
        terms = terms.made_secret()
    return rematch_terms(old, terms) if same and terms.names == old.names else terms


def _head_starts(rights: Rights, old: Terms, new: Terms, wished: Sizes | None) -> Sizes:
    """A child keeps a head start from game to game. No guest can give one, least of all to themselves."""
    kept = still_fitting(head_starts_in(old), new.spec, new.names)
    if wished is None:
        return kept
    if any(kept.get(name) != size for name, size in wished.items()):
        rights.check_owner("give a head start")
    return wished


def _same_players(players: Players, spec: GameSpec) -> list[Player]:
    """The same people, with as many of the bots as the game takes, and more if it needs them."""
    if len(players.people) > spec.max_players:
        raise UsageError(
            f"{spec.title} is for {spec.max_players} players at most. Name those who play; the rest look on."
        )
    kept = list(players)
    while len(kept) > spec.max_players:
        kept.remove(next(player for player in reversed(kept) if player.bot))
    kept = [player._replace(bot=_bot_for(player.bot, spec)) for player in kept]
    return filled_with_bots(kept, spec.min_players)


def _bot_for(bot: str, spec: GameSpec) -> str:
    try:
        return bot and read_bot(bot, styles=spec.style_names)
    except UsageError:  # a style of the other game
        return "heuristic"


def _check_players(rights: Rights, old: Players, terms: Terms) -> None:
    """A guest takes no seat from a person who could have had one."""
    for player in terms.players:
        if player.bot not in [each.bot for each in old]:
            rights.check_bot(terms.spec, player.bot)
    people = terms.players.named(terms.players.people)
    left_out = [name for name in old.named(old.people) if find(name, people) < 0]
    if left_out and len(people) < terms.spec.max_players:
        rights.check_owner(f"leave out {listing(left_out)}")


def _count_game(table: Table, rights: Rights) -> None:
    if rights.owner:
        return
    if table.games > MAX_GAMES:
        raise ConflictError(f"After {MAX_GAMES} games, only the host can start another.")
    table.new_games = table.new_games or Bucket(NEW_GAMES)
    if not table.new_games.take():
        raise ConflictError("That is too many new games at once. Try again in a minute.")


# Files


def later_paths(path: str) -> Iterator[str]:
    """Names for the games after this one."""
    stem, suffix = os.path.splitext(path)
    numbered = re.fullmatch(r"(.*)-([1-9][0-9]{0,2})", stem)
    stem, last = (numbered[1], int(numbered[2])) if numbered else (stem, 1)
    return (f"{stem}-{number}{suffix}" for number in count(last + 1))


def read_note(save: Save) -> bytes:
    with suppress(FileError):
        return read_bytes(sidecar(save.path, "next"))
    return b""


def following(save: Save, old: Referee) -> tuple[Save, Referee] | None:
    """The game after this one, if any. Only the note counts: g-2.toml may well be other people's game."""
    with suppress(FileError, ValueError, TypeError):
        old_seed, name, seed = json.loads(read_note(save))
        if old_seed == old.terms.seed:
            later = Save(os.path.join(os.path.dirname(save.path), os.path.basename(name)), save.outsiders)
            begun = later.open()
            if begun.terms.seed == seed:
                return later, begun
    return None


def games_from(save: Save, referee: Referee) -> list[tuple[Save, Referee]]:
    """This game, and the games that have followed it."""
    games = [(save, referee)]
    while games[-1][1].over and (later := following(*games[-1])) is not None:
        if any(later[1].terms.identity == game.terms.identity for _, game in games):
            break
        games.append(later)
    return games


def where_it_goes_on(save: Save, referee: Referee) -> str:
    """A sentence for the owner that names the file of the table's latest game. Empty if there is no later one."""
    latest, _ = games_from(save, referee)[-1]
    return "" if latest is save else f"This table has gone on to another game, in {harmless(latest.path)}."


def earlier_games(path: str, terms: Terms) -> list[tuple[str, Terms]]:
    """The files and terms of the games that led to this one, the latest first, as far as they are still there."""
    folder, name = os.path.split(os.path.realpath(path))
    before = {}
    for note in glob(".*.next", root_dir=folder):
        with suppress(FileError, ValueError, TypeError):
            old_seed, later, seed = json.loads(read_bytes(os.path.join(folder, note)))
            before[later, seed] = note.removeprefix(".").removesuffix(".next"), old_seed
    games = []
    with suppress(FileError):
        while (name, terms.seed) in before:
            name, seed = before.pop((name, terms.seed))
            terms = Save(os.path.join(folder, name)).read().terms
            if terms.seed != seed:
                break
            games.append((os.path.join(folder, name), terms))
    return games


def _create_after(save: Save, old: Referee, referee: Referee) -> Save:
    for path in later_paths(save.path):
        later = Save(path, save.outsiders)
        with suppress(ConflictError):
            later.create(referee)
            break
    note = json.dumps([old.terms.seed, os.path.basename(later.path), referee.terms.seed])
    replace_file(sidecar(save.path, "next"), note.encode(), like=later.path)
    return later
