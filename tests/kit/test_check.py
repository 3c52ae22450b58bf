"""What `check` finds in a game's verbs, board and encoding."""

from pathlib import Path

import pytest

from questbox import kit

pytestmark = pytest.mark.usefixtures("example_game")


class Hum(kit.Action):
    usage, rule, phases = "hum TUNE", "bees.fly", kit.ANY_TIME

    def __init__(self, tune=0):
        self.tune = tune

    def read(self, state, seat, words):
        return type(self)(words.number("tune"))

    def spell(self, state, seat):
        return f"{self.verb} {self.tune}"

    def apply(self, state, seat):
        state.narrate(seat, "hum", self.rule, "hums.")


class Crash(Hum):
    def apply(self, state, seat):
        return self.tune / 0


class Picky(Hum):
    def check(self, state, seat):
        raise self.refusal("Not that tune.")


class Score(Hum):
    usage = "score TUNE"


@pytest.fixture
def check(cli, monkeypatch):
    import bee_garden

    def check(*actions, flags=()):
        monkeypatch.setitem(bee_garden.VERBS.editions, "2", actions)
        return cli("check", "bees", "--edition", 2, "--games", 1, *flags)

    return check


def test_a_verb_that_is_never_listed_is_played(check):
    assert check(Hum).out == "Bee Garden passed: 3 games in 3 variants.\n"
    crashed = check(Crash)
    assert crashed.code == 1 and ": hum " in crashed.out and "ZeroDivisionError" in crashed.out


def test_a_verb_that_was_never_played_is_named(check):
    checked = check(Picky)
    assert checked.code == 0 and "with 1 warning" in checked.out and "'hum' was never played" in checked.out
    assert "'hum' was never played" in check(Picky, flags=["--json"]).json["warnings"][0]
    assert check(Hum, flags=["--json"]).json["warnings"] == []


def test_a_verb_that_is_left_out_is_not_missed(check):
    off = type("Off", (Picky,), {"left_out": lambda self, config: "humming"})
    assert "warning" not in check(off).out


def test_a_verb_that_hides_a_command(check):
    assert "'score' hides the prompt's command" in check(Score).out


@pytest.mark.parametrize("is_secret", [False, True])
def test_a_secret_that_the_log_shows(cli, check, is_secret):
    import bee_garden

    class Hushed(bee_garden.Plant):
        def apply(self, state, seat):
            state.narrate(seat, "plant", self.rule, f"plants {self.flower}.").only_for([seat], "Hush.")
            state.end_turn()

        def secret(self, state, seat):
            return kit.Secret([seat], "plant ...") if is_secret else None

    assert ("the log shows everybody" in check(Hushed).out) != is_secret
    Path("s.toml").write_text(
        'game = "bees"\nedition = "2"\nplayers = "ann,bob"\nsetup = { first = "ann", flight = [3] }\n'
        '[[step]]\nmove = "ann: plant 3"\nas = "ann"\nexpect.log = ["ann: plant 3"]\n'
        '[[step]]\nas = "bob"\nexpect.log = ["ann: plant ..."]\n'
    )
    assert cli("batch", "s.toml").code == (0 if is_secret else 1)


@pytest.mark.parametrize(
    ("target", "fault", "complaint"),
    [
        ("BeeBoard.draw", lambda self, look, draft=None: "a garden", "not one string"),
        ("BeeBoard.sentences", lambda self: [3], "must be a str"),
        ("BeeBoard.choices", lambda self, moves: [kit.Choice("buzz", ("die",))], "is not listed"),
        ("BeeBoard.choices", lambda self, moves: [kit.Choice(move, "die") for move in moves], "a tuple"),
        ("BeeBoard.warning", lambda self, move: None, "must answer with text"),
        ("BeeBoard.describe", lambda self, part: {}[part], "KeyError"),
        ("BeeEncoding.action_names", lambda self: ["fly"], "action_names lack 'plant"),
        ("BeeEncoding.describe", lambda self, view, row, steps: row.flags(*view["garden"]), "and then"),
        ("BeeEncoding.choices", lambda self, known, steps: {"fly": "plant 1"}, "is refused"),
        ("BeeEncoding.choices", lambda self, known, steps: {}, "no action"),
    ],
)
def test_a_fault_in_the_board_or_the_encoding(check, monkeypatch, target, fault, complaint):
    monkeypatch.setattr(f"bee_garden.{target}", fault)
    checked = check()
    assert checked.code == 1 and complaint in checked.out, checked.out


def test_a_bare_assert_in_an_audit_is_quoted(check, monkeypatch):
    import bee_garden

    def audit(state):
        assert_without_a_message = compile(source.read_text(), source, "exec")  # pytest would add one
        exec(assert_without_a_message, {"state": state})

    source = Path("audit.py").absolute()
    source.write_text("assert (\n    state.round < 0\n)\n")
    spec = bee_garden.SPEC._replace(conformance=lambda: kit.Conformance(audit=audit))
    monkeypatch.setattr(bee_garden, "SPEC", spec)
    assert "audit does not allow: state.round < 0 (at" in check().out
