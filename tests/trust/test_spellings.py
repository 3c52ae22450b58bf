"""Files and stdin as people save and type them: the same game, or a message with file, place and cause."""

import re
import unicodedata
from pathlib import Path

import pytest

from questbox.engine.words import fold
from tools.samples import CLEAN, LOG, log_of


def decomposed(text):
    return unicodedata.normalize("NFD", text)


def curled(text, opening="“", closing="”"):
    return re.sub(r'"([^"\n]*)"', rf"{opening}\1{closing}", text)


def line_by_line(text):
    """As when an old editor has added a line to a UTF-8 file."""
    return b"".join(line.encode("cp1252" if "olé" in line else "utf-8") for line in text.splitlines(True))


SAVED = {
    "BOM": lambda text: text.encode("utf-8-sig"),
    "two BOMs": lambda text: ("\ufeff" + text).encode("utf-8-sig"),
    "CRLF": lambda text: text.replace("\n", "\r\n"),
    "CR": lambda text: text.replace("\n", "\r"),
    "PowerShell": lambda text: text.replace("\n", "\r\n").encode("utf-16"),
    "UTF-16 BE": lambda text: ("\ufeff" + text).encode("utf-16-be"),
    "UTF-16 with no BOM": lambda text: text.encode("utf-16-le"),
    "UTF-32": lambda text: text.encode("utf-32"),
    "Windows-1252": lambda text: text.encode("cp1252"),
    "mixed encodings": line_by_line,
    "DOS end mark": lambda text: text + "\x1a",
    "no last line end": str.rstrip,
    "decomposed accents": decomposed,
    "stray spaces": lambda text: text.replace("\n", " \t\n  ").replace(": ", "  :  "),
    "no-break spaces": lambda text: text.replace(" ", "\u00a0"),
    "spaces of no width": lambda text: text.replace("ann", "\u200bann").replace("\n", "\n\ufeff"),
    "blank lines and comments": lambda text: "# it's ours\n\n" + text.replace("\n", "\n\n  # “so”\n"),
    "capitals": lambda text: text.upper().replace("OLÉ", "olé"),
    "curly quotes": curled,
    "curly quotes in Windows-1252": lambda text: curled(text).encode("cp1252"),
    "German quotes": lambda text: curled(text, "„", "“"),
    "single curly quotes": lambda text: curled(text, "‘", "’"),
    "only closing quotes curly": lambda text: curled(text, '"', "”"),
}
TYPED = [
    ("level = 4", 'level = "4"'),
    ("level = 4", 'level = "IV"'),
    ("level = 4", 'Level = " iv "'),
    ("level = 4", "level = 4.0"),
    ("seed = 7", 'seed = "7"\nedition = 1\nformat = "1"'),
    ('["ann", "Dörte"]', '"ann, Dörte"'),
    ('["ann", "Dörte"]', '" ann ,Dörte, "'),
    ('["ann", "Dörte"]', '["ann : Person", " Dörte"]'),
    ('["ann", "Dörte"]', decomposed('["ann", "Dörte"]')),
    ('."Dörte"', decomposed('."DÖRTE"')),
    ("dice = [1, 1]", 'dice = "1, 1"'),
    ("small = 3", 'small = "3"\non_foot = "No"'),
    ('"ruby"', '" Ruby "'),
    ("ann: roll", "ANN:Roll"),
]


def as_bytes(text):
    return text.encode() if isinstance(text, str) else text


def game_in(cli, path):
    """All that a file stands for, but for the letter case of names."""
    outcome = cli("replay", path, "--json", "--referee")
    assert outcome.code == 0, outcome.err
    document = outcome.json
    del document["revision"]
    return fold(str(document))


@pytest.mark.parametrize("how", SAVED)
def test_a_save_is_the_same_game_however_it_was_saved(cli, save, how):
    clean = game_in(cli, save)
    save.write_bytes(as_bytes(SAVED[how](CLEAN)))
    assert game_in(cli, save) == clean
    assert cli("move", save, "turn", "b1").code == 0
    assert list(map(fold, log_of(save))) == ["ann: roll", "dörte: say olé", "ann: turn b1"]


@pytest.mark.parametrize(("clean", "typed"), TYPED)
def test_a_save_is_the_same_game_however_it_was_typed(cli, save, clean, typed):
    game = game_in(cli, save)
    assert clean in CLEAN
    save.write_bytes(CLEAN.replace(clean, typed).encode())
    assert game_in(cli, save) == game


@pytest.mark.parametrize("how", SAVED)
def test_a_scenario_is_judged_the_same_however_it_was_saved(cli, save, how):
    step = '[[step]]\nmove = "ann: turn b1"\nas = "Dörte"\nexpect.view.players."Dörte".small = {}\n'
    for rubies, status in ((3, "passed"), (4, "failed")):
        save.write_bytes(as_bytes(SAVED[how](CLEAN + step.format(rubies))))
        assert cli("batch", save, "--json").json["scenarios"][0]["status"] == status


@pytest.mark.parametrize("how", ["PowerShell", "Windows-1252", "BOM", "curly quotes"])
def test_an_edition_is_the_same_however_it_was_saved(cli, how):
    text = cli("rules", "ruby", "--components").out
    for name, content in (("clean", text), ("saved", SAVED[how](text))):
        Path(name).write_bytes(as_bytes(content))
        assert cli("new", "ruby", f"{name}.toml", "--players=a,b", "--seed=1", "--edition", name).code == 0
    assert Path("saved.toml").read_bytes() == Path("clean.toml").read_bytes()


@pytest.mark.parametrize("game", ['"ruby"', "“ruby”", "‘ruby’"])
def test_curly_quotes_inside_a_move_are_left_as_they_are(cli, save, game):
    said = "say it’s “olé”"
    save.write_bytes(CLEAN.replace('"ruby"', game).replace("say olé", said).encode())
    assert cli("replay", save, "--json").json["log"][-1] == f"Dörte: {said}"


@pytest.mark.parametrize("name", ["our game.toml", "jeu d’été (2).TOML", "花子", " [x] #1; $HOME"])
def test_paths_with_spaces_and_the_like(cli, name):
    path = Path("my saved games", name)
    path.parent.mkdir()
    assert cli("new", "ruby", path, "--players", "ann, bob", "--set", "Level=IV").code == 0
    assert cli("move", path, "ann: say hello").code == 0
    assert log_of(path) == ["ann: say hello"]


@pytest.mark.parametrize(
    ("clean", "typed", "place", "cause"),
    [
        ("level = 4", "level = II", "line 10", "not valid TOML"),
        ("level = 4", 'level = "two"', "options.level", "from 1 to 4"),
        ("level = 4", "level = 2.5", "options.level", "whole number"),
        ("level = 4", "level = true", "options.level", "whole number"),
        ("level = 4", "level = 4\nLEVEL = 3", "options.level", "given twice"),
        ("level = 4", "levle = 2", "'levle'", "Did you mean 'level'?"),
        ("seed = 7", "sead = 7", "'sead'", "Did you mean 'seed'?"),
        ("seed = 7", "format = 2", "format", "upgrade"),
        ("seed = 7", 'edition = "mine.toml"', "edition", "Unknown edition"),
        ("seed = 7", "seed = 2026-01-01", "seed", "whole number"),
        ("game =", "gmae =", "game", "Is 'gmae' a misspelling"),
        ('"ann", "Dörte"', '"ann", "Dörte", "ANN"', "'ANN'", "Two players"),
        ('"ann: roll",', '"ann: roll"', "line 6", "not valid TOML"),
        ('"ann: roll",', "3,", "line 1 of the log", "not text"),
        ('"ann: roll",', "“ann: roll,", "line 5", "not valid TOML"),
        ("small = 3", "smal = 3", "setup.players.dörte", "Did you mean 'small'?"),
        ('first = "ann"', 'first = "anne"', "setup.first", "Did you mean 'ann'?"),
        ("small = 3", 'small = 3\n[clock]\ntalk = 1\nleft = "soon"', "clock.left", "seconds"),
    ],
)
def test_a_mistake_is_named_by_file_place_and_cause(cli, save, clean, typed, place, cause):
    save.write_bytes(CLEAN.replace(clean, typed).encode())
    outcome = cli("show", save)
    assert outcome.code == 4 and outcome.err.startswith("error: g.toml: ")
    assert place in outcome.err and cause in outcome.err


@pytest.mark.parametrize(
    ("content", "place"),
    [
        (CLEAN.encode("cp850"), "line 3"),
        (CLEAN.encode().replace("é".encode(), b"\x81"), "line 6"),
        (CLEAN.encode("utf-16")[:101], "byte 101"),
        (b"PK\x03\x04\x00\x00\xa8\xff", "line 1"),
    ],
    ids=["DOS", "no encoding", "cut short", "zip"],
)
def test_what_cannot_be_decoded_is_not_guessed_at(cli, save, content, place):
    save.write_bytes(content)
    outcome = cli("show", save)
    assert outcome.code == 4 and "g.toml" in outcome.err
    assert place in outcome.err or "is no name" in outcome.err


@pytest.mark.parametrize("lines", [1, 3, 30, 200])
@pytest.mark.parametrize(("encoding", "note"), [("gbk", "一步 好棋 龙"), ("cp1251", "ход Анны")])
def test_comments_in_another_code_page_do_not_shut_a_save(cli, save, encoding, note, lines):
    for padding in ("", " "):  # an even number of bytes could pass for UTF-16
        save.write_bytes(
            f'game = "ruby"{padding}\nplayers = "a,b"\n'.encode() + f"# {note}\n".encode(encoding) * lines
        )
        assert cli("show", save).code == 0


MOVES = '"Dörte: say olé"\n"ann: turn b1"\n'


@pytest.mark.parametrize("quotes", ['"', ""], ids=["quoted", "bare"])
@pytest.mark.parametrize("how", SAVED)
def test_stdin_plays_the_same_moves_however_it_was_saved(cli, save, how, quotes):
    outcome = cli("move", save, "-", stdin=SAVED[how](MOVES.replace('"', quotes)))
    assert outcome.code == 0, outcome.err
    assert log_of(save) == [*LOG, "Dörte: say olé", "ann: turn b1"]


@pytest.mark.parametrize(
    ("line", "logged"),
    [
        ("ann: turn b1  # a pair!", "ann: turn b1"),
        ("turn b1\t#mine", "ann: turn b1"),
        ('    "ann: turn b1",', "ann: turn b1"),
        ('"ann: turn b1",  # copied from a save', "ann: turn b1"),
        ("ann: say we are #1", "ann: say we are #1"),
        ('ann: say "hello"', 'ann: say "hello"'),
    ],
)
def test_a_line_of_stdin_may_carry_a_comment_or_quotes(cli, save, line, logged):
    assert cli("move", save, "-", stdin=line).code == 0
    assert log_of(save) == [*LOG, logged]


@pytest.mark.parametrize(
    ("text", "said"),
    [
        ("# ours\n\nann: say hello\nDörte: turn b1\n", "stdin, line 4, 'Dörte: turn b1'"),
        ("ann: say hello\r\nann: trun b1 # mine", "Did you mean 'turn'?"),
        ("# nothing\n\n", "no move"),
        (b"ann: say hello\nann: say \x81", "stdin: line 2"),
    ],
)
def test_stdin_is_played_whole_or_not_at_all(cli, save, text, said):
    outcome = cli("move", save, "-", stdin=text)
    assert outcome.code == 3 and said in outcome.err and save.read_bytes() == CLEAN.encode()


@pytest.mark.parametrize(
    ("one", "other"),
    [("Straße", "STRASSE"), ("Οδυσσεύς", "ΟΔΥΣΣΕΎΣ"), ("ᾴδω", "α\u0345\u0301δω"), ("한", decomposed("한"))],
)
def test_a_name_is_the_same_in_any_case_and_composition(cli, one, other):
    assert cli("new", "ruby", "g.toml", "--players", f"{one},bob", "--set", "level=4").code == 0
    assert cli("move", "g.toml", "--as", other, "say", "hello").code == 0
    assert log_of("g.toml") == [f"{one}: say hello"]
