"""Real files, damaged: each is refused with our own error, or plays on to its end."""

import datetime
import json
import math
from copy import deepcopy
from functools import cache

import pytest
import tomli
import tomli_w
from hypothesis import event, given
from hypothesis import strategies as st

from questbox.bots.bot import RandomBot
from questbox.engine.errors import FileError
from questbox.engine.seat_view import SeatView
from questbox.engine.seats import REFEREE
from questbox.engine.words import is_harmless
from questbox.match import documents
from questbox.match.referee import Referee
from questbox.registry import find_game
from questbox.scenario.junit import junit_xml
from questbox.scenario.runner import run_file
from questbox.storage.record import serialise
from questbox.storage.save import Save
from questbox.testing.conformance import RandomGame
from tests.trust.fuzzing import GAMES, ODD_WORDS, any_of, edited, fuzz, pieces_of, played
from tools.samples import ROOT
from tools.soak import hooks_of, play_to_the_end

WORDS = ODD_WORDS.map(lambda word: word.encode(errors="replace").decode())
ODD_VALUES = WORDS | st.sampled_from(
    [
        -1,
        10**6,
        2**63,
        0.5,
        math.nan,
        math.inf,
        True,
        False,
        [],
        [[]],
        [1],
        {},
        [{}],
        datetime.date(2000, 1, 1),
    ]
).map(deepcopy)


def slots_in(value):
    """Every place in nested data, as its container and key."""
    keys = list(value) if isinstance(value, dict) else range(len(value)) if isinstance(value, list) else []
    for key in keys:
        yield value, key
        yield from slots_in(value[key])


def damaged(draw, original, donors):
    """A copy with a few changes. Most keep the value's type, so that the file gets past the first checks."""
    data = deepcopy(original)
    for _ in range(draw(st.integers(1, 3))):
        if not (slots := list(slots_in(data))):
            break
        # By key first, or the long lists would take nearly all of the changes.
        name = draw(any_of(list(dict.fromkeys(key if isinstance(key, str) else 0 for _, key in slots))))
        holder, key = draw(any_of([s for s in slots if (s[1] if isinstance(s[1], str) else 0) == name]))
        value = holder[key]
        how = draw(st.sampled_from(["like", "like", "like", "like", "drop", "odd"]))
        if how == "drop":
            del holder[key]
        elif how == "odd":
            holder[key] = draw(ODD_VALUES)
        else:
            holder[key] = _like(draw, key, value, donors)
    return data


def _like(draw, key, value, donors):
    if type(value) is int:
        return draw(st.sampled_from([0, 1, 2, value - 1, value + 1, value * 2, 20, 50, 99, 9999]))
    if isinstance(value, list) and value:
        return [deepcopy(item) for item in edited(draw, value, any_of(value))]
    alike = [(name, other) for name, other in donors if type(other) is type(value)]
    kin = [other for name, other in alike if name == key or isinstance(key, int)] or [value]
    other = deepcopy(draw(any_of(kin)))
    return value | other if isinstance(value, dict) else other


def values_in(data):
    return [(key, holder[key]) for holder, key in slots_in(data)]


@cache
def scenarios(game):
    found = [tomli.loads(path.read_text("utf-8")) for path in sorted(ROOT.glob(f"scenarios/{game}/*.toml"))]
    assert found
    return found, values_in(found)


@cache
def saves(game):
    found = []
    for referee, _ in played(game):
        short = Referee(referee.terms)
        short.replay(referee.lines[:12])
        found.append(
            tomli.loads(serialise(short).decode()) | {"clock": {"talk": 1, "left": 9.5, "held": [0]}}
        )
    return found, values_in(found)


def opened(path, content):
    """The game in a file, or None if the file is refused as it should be."""
    path.write_bytes(content if isinstance(content, bytes) else tomli_w.dumps(content).encode())
    try:
        return Save(str(path)).open()
    except FileError as error:
        assert path.name in error.message and is_harmless(error.message) and len(error.message) < 1500
        return None


def check_it_plays_on(cli, path, referee, audit):
    """It can be shown, advised on, saved and read again, and random play ends it."""
    event("accepted")
    checks = RandomGame(referee).checks
    for _ in range(12):
        if referee.over:
            break
        checks.nobody_is_stuck()
        seat = referee.waiting[0]
        bot = referee.roster.make("heuristic" if len(referee.log) % 4 == 0 else "random", seat, 1)
        referee.enter(seat, bot.decide(SeatView(referee.game, referee.state, seat), len(referee.log)))
    whole = documents.show(referee, REFEREE, 0)
    json.dumps([whole, documents.score(referee)], allow_nan=False)
    assert documents.show(opened(path, serialise(referee)), REFEREE, 0) == whole
    shown = cli("show", path, "--as", referee.names[0])
    assert shown.code == 0, shown.err
    bots = [RandomBot(referee.game, seat, 1) for seat in referee.game.seats]
    play_to_the_end(referee.game, referee.state, bots, audit)
    assert documents.score(referee)["winners"]


def soon_over(game, data):
    """A file's data with a low round limit, where the game has one."""
    if any(option.name == "max_rounds" for option in find_game(game).options):
        now = data.get("setup", {}).get("round")
        data["options"] = data.get("options", {}) | {"max_rounds": 8 + (now if type(now) is int else 0)}
    return data


@pytest.mark.parametrize("game", GAMES)
@fuzz(25)
@given(data=st.data())
def test_a_damaged_save(cli, tmp_path, game, data):
    found, donors = saves(game)
    path = tmp_path / "g.toml"
    if opened(path, damaged(data.draw, data.draw(any_of(found)), donors)):
        assert cli("replay", path, "--verify").code in (0, 1)
        assert cli("undo", path, "--force").code in (0, 3)


@fuzz(150)
@given(data=st.data())
def test_damaged_bytes(tmp_path, data):
    text = tomli_w.dumps(data.draw(any_of(saves("ruby")[0])))
    signs = st.sampled_from(
        [*"\"'“”‘’[]{}.,=#\\\r\t\u00a0\ufeff", '"""', "'''", "\\u", "\\ud800", "0x", "T00:00"]
    )
    text = "".join(edited(data.draw, pieces_of(text), signs | WORDS))
    raw = text.encode(
        data.draw(st.sampled_from(["utf-8", "utf-16", "utf-16-be", "utf-32", "cp1252"])), "replace"
    )
    at = data.draw(st.integers(0, len(raw)))
    opened(tmp_path / "g.toml", raw[:at] + data.draw(st.just(b"") | st.binary(max_size=3)) + raw[at:])


@pytest.mark.parametrize("game", GAMES)
@fuzz(40)
@given(data=st.data())
def test_a_damaged_scenario(tmp_path, game, data):
    found, donors = scenarios(game)
    path = tmp_path / "s.toml"
    opened(path, damaged(data.draw, data.draw(any_of(found)), donors))
    result = run_file(str(path))
    assert "a bug in" not in result.error
    assert junit_xml([result]) and all(map(is_harmless, result.report()))


@pytest.mark.parametrize("game", GAMES)
@fuzz(30)
@given(data=st.data())
def test_a_damaged_setup_is_refused_or_plays_on(cli, tmp_path, game, data):
    found, donors = scenarios(game)
    model = data.draw(any_of([scenario for scenario in found if "setup" in scenario]))
    file = soon_over(
        game, {key: model[key] for key in ("game", "players", "options", "setup") if key in model}
    )
    file |= damaged(data.draw, {"setup": model["setup"]}, donors)
    path = tmp_path / "g.toml"
    if referee := opened(path, file):
        # A set-up may leave hourglasses out of the game, which the audit would take for a fault.
        partial_set = "'hourglasses'" in str(referee.terms.setup).lower()
        check_it_plays_on(cli, path, referee, (lambda state: None) if partial_set else hooks_of(game).audit)


@pytest.mark.parametrize("game", GAMES)
@fuzz(25)
@given(data=st.data())
def test_a_damaged_edition_is_refused_or_plays_on(cli, tmp_path, game, data):
    spec = find_game(game)
    edition = spec.components(spec.editions[-1])
    file = {
        "game": game,
        "players": [f"p{n}" for n in range(data.draw(st.integers(spec.min_players, spec.max_players)))],
        "options": data.draw(any_of(hooks_of(game).variants[::-1])),
        "components": damaged(data.draw, edition, values_in(edition)),
    }
    path = tmp_path / "g.toml"
    if referee := opened(path, soon_over(game, file)):
        # The audits count the pieces of the built-in edition.
        check_it_plays_on(cli, path, referee, lambda state: None)
