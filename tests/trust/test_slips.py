"""Names as their writers spell them, the right line for a slip, and files that are too much to parse."""

from pathlib import Path

import pytest

import questbox


@pytest.mark.parametrize(
    ("name", "typed"),
    [
        ("İpek", "ipek"),
        ("ipek", "İPEK"),
        ("Işık", "ışık"),
        ("Işık", "IŞIK"),
        ("Νίκος", "ΝΙΚΟΣ"),
        ("Пётр", "петр"),
        ("Straße", "STRASSE"),
        ("Ken", "Ｋｅｎ"),
        ("علی\u200cرضا", "علیرضا"),
        ("Gal·la", "GAL·LA"),
    ],
)
def test_a_name_is_found_as_its_writers_spell_it(name, typed):
    match = questbox.new(
        "rue", [name, "bob"], seed=1, setup={"first": typed, "players": {typed: {"silver": 3}}}
    )
    match.play(typed, "give bob 2 silver")
    match.play("bob", f"give {typed} 1 silver")
    assert match.view()["players"][name]["silver"] == 2


def test_names_that_differ_only_by_a_dot_stay_apart():
    match = questbox.new("rue", ["ılık", "ilik"], seed=1, setup={"first": "ILIK"})
    assert match.waiting_for == ["ilik"]
    assert "end" in match.legal("ilik") and "end" not in match.legal("ılık")
    for attempt in (
        lambda: match.legal("ılik"),
        lambda: match.play("ilik", "give İLİK 1 copper"),
        lambda: questbox.new("rue", ["ılık", "ilik"], setup={"players": {"ılik": {}}}),
    ):
        with pytest.raises(questbox.QuestboxError, match="could be ılık or ilik"):
            attempt()


@pytest.mark.parametrize("song", ['"ann: say he said “hello” to me"', "“ann: say hello”"])
def test_a_slip_is_blamed_on_its_own_line(cli, song):
    lines = [
        'game = "ruby"',
        'players = ["ann", "bob"]',
        "moves = [",
        f"{song},",
        "]",
        "[options]",
        "level “4”",
    ]
    Path("g.toml").write_text("\n".join(lines), encoding="utf-8")
    message = cli("score", "g.toml").err
    assert "line 7," in message and "'level “4”'" in message


@pytest.mark.parametrize(
    "text",
    [
        lambda: "".join(f"[t{n}{'.a' * 15}]\n" for n in range(7000)),
        lambda: f"x = [{'1,' * 400_000}]",
        lambda: "x = [" + f"[{'1,' * 9000}]," * 40 + "]",
        lambda: "#\n" * 400_000,
    ],
)
def test_too_much_is_refused_before_it_is_parsed(cli, monkeypatch, text):
    monkeypatch.setattr("tomli.loads", None)
    Path("g.toml").write_text(text())
    refused = cli("show", "g.toml")
    assert refused.code == 4 and "at most" in refused.err


def test_toml_is_version_1_1(cli):
    Path("g.toml").write_text('game = "ruby"\nplayers = "ann,bob"\noptions = {\n  level = 2,\n}\n')
    assert cli("show", "g.toml", "--json").json["options"]["level"] == 2


@pytest.mark.parametrize(
    ("game", "old"), [("rue", 'street = "'), ("rue", "streets = ["), ("gold", "{power}")]
)
def test_an_editions_words_take_any_letter_case(cli, game, old):
    lines = cli("rules", game, "--components").out.splitlines()
    at = next(n for n, line in enumerate(lines) if old in line and not line.startswith("#"))
    key, _, value = lines[at].partition("=")
    lines[at] = f"{key}={value.upper()}"
    Path("mine.toml").write_text("\n".join(lines), encoding="utf-8")
    assert cli("new", game, "g.toml", "--players", "ann,bob,cy", "--edition", "mine.toml").code == 0


def test_a_games_name_in_wide_letters(cli):
    Path("g.toml").write_text('game = "ｒｕｂｙ"\nplayers = "ann,bob"\n', encoding="utf-8")
    assert cli("show", "g.toml", "--json").json["game"] == "ruby"
