"""The three questions of bare `play`, and the way through a lesson."""

import pytest

import questbox
from questbox.registry import all_games, find_game
from questbox.scenario.tutorial import open_tutorial
from questbox.storage.save import Save, Unsaved
from questbox.table.client import Client
from questbox.table.rights import Rights
from questbox.table.table import Table
from questbox_cli import data_folder
from questbox_cli.commands.play_flow import NewGameFlags, PlayFlow
from questbox_cli.host.hosted_table import HostedTable
from questbox_cli.render.device import Device
from questbox_cli.repl.app import App, Preferences
from questbox_cli.repl.keyboard import Keyboard
from questbox_cli.repl.opening.plan import Hosting
from questbox_cli.repl.tutor import Tutor

GAME, WHO, LEARN, PLAY = (
    "Which game? [1]",
    "Who plays, and where? [1]",
    "Learn it, or play? [learn]",
    "Learn it, or play? [play]",
)
every_game = pytest.mark.parametrize("spec", all_games(), ids=lambda spec: spec.name)


class Typist(Keyboard):
    """A person who types these lines, and then Ctrl-D."""

    def __init__(self, screen, lines):
        super().__init__(screen)
        self.attended, self.lines, self.asked = True, list(lines), []

    async def read(self, prompt):
        self.asked.append(prompt.text().strip())
        if not self.lines:
            raise EOFError
        return self.lines.pop(0)


class Visit(PlayFlow):
    """Bare `play` at a terminal, up to the game's prompt."""

    terms = hosting = path = None

    def __init__(self, *lines, **flags):
        app = App(Device(), Preferences())
        app._lines = self.typist = Typist(app.screen, lines)
        super().__init__(app, NewGameFlags(**flags))
        self.attended = self.at_terminal = True
        self.play(None)
        self.asked = self.typist.asked

    def _run_prompt(self, save, referee, resumed, hosting=None):
        self.path, self.terms, self.hosting = save.path, Save(save.path).open().terms, hosting
        self.players = ",".join(map(str, self.terms.players))


@pytest.fixture(autouse=True)
def at_home(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    monkeypatch.setenv("QUESTBOX_DATA", str(tmp_path / "data"))
    data_folder.remember_name("ann")


def played(path, players="ann,robin:easy", resigns="robin", seed=1, **options):
    match = questbox.new("ruby", players.split(","), seed=seed, options=options)
    match.save(path)
    referee = Save(path).open()
    referee.play(referee.players.seat_of(resigns), "resign") if resigns else referee.play(0, "say hello")
    Save(path).create(referee, True)
    data_folder.note_recent(path)


@every_game
@pytest.mark.parametrize(
    ("who", "people"), [("", ["ann"]), ("2", ["ann", "Friend"]), ("Dad, Mia", ["Dad", "Mia"])]
)
def test_three_answers_lead_to_a_game(spec, who, people):
    visit = Visit(spec.name, who, "play")
    players = visit.terms.players
    assert visit.asked == [GAME, WHO, LEARN] and visit.hosting is None
    assert players.named(players.people) == people and len(players) == spec.min_players
    assert {player.bot for player in players} <= {"", "easy"}
    assert visit.terms.edition == spec.editions[-1] and visit.terms.secret


@pytest.mark.parametrize(
    ("typed", "seconds", "shown"),
    [
        ("5 minutes", 300, "5 minutes"),
        ("5", 5, "5 seconds"),
        ("1:30", 90, "90 seconds"),
        ("1.5 min", 90, "90 seconds"),
        ("1m 15s", 75, "75 seconds"),
        ("off", 0, "off"),
    ],
)
def test_the_timer_takes_minutes_and_is_shown_with_its_unit(capsys, typed, seconds, shown):
    assert Visit("gold", "", f"timer {typed}", "play").terms.options["timer"] == seconds
    assert f"Timer {shown}" in " ".join(capsys.readouterr().out.split())


def test_a_setting_of_two_words_is_typed_as_it_is_shown():
    options = Visit("ruby", "", "Max rounds 5", "song vote unanimous", "play").terms.options
    assert (options["max_rounds"], options["song_vote"]) == (5, "unanimous")


def test_a_newcomer_is_told_of_the_sand_timer_and_can_change_any_setting(capsys):
    assert Visit("gold", "", "play").terms.options["timer"] == 180
    assert "sand timer" in capsys.readouterr().out
    visit = Visit("gold", "", "6", "soon", "45", "4", "offers=2", "bots", "9", "3 nov", "1", "Mia", "p")
    options = visit.terms.options
    assert (options["timer"], options["rules"], options["offers"], options["start"]) == (
        45,
        "advanced",
        2,
        "fair",
    )
    assert visit.players == "Mia,robin:novice,marian:novice,tuck:novice"
    assert data_folder.remembered_name() == "Mia"


def test_back_goes_back_from_every_question_and_loses_no_setting():
    visit = Visit(
        "back", "rue", "back", "ruby", "3", "back", "1", "level 3", "4", "back", "back", "2", "play"
    )
    network, level = "Let devices on this network connect? [no]", "Level? [3]"
    assert visit.asked == [GAME, GAME, WHO, GAME, WHO, network, WHO, LEARN, LEARN, level, LEARN, WHO, LEARN]
    assert (visit.players, visit.terms.options["level"], visit.hosting) == ("ann,Friend", 3, None)


@pytest.mark.parametrize(
    "slip", ["0", "99", "phnoes", "=", ",", "²", "alone a b", "2 a a", "2 a b c d e f g", "<b>"]
)
def test_a_slip_is_asked_again(slip):
    visit = Visit(slip, "ruby", slip, "", slip, "play")
    assert visit.asked == [GAME, GAME, WHO, WHO, LEARN, LEARN]
    assert (visit.players, visit.terms.options["level"]) == ("ann,robin:easy", 1)


@pytest.mark.parametrize("lines", [(), ("ruby", "quit"), ("ruby", "", "4")])
def test_leaving_saves_nothing(lines, tmp_path):
    assert Visit(*lines).terms is None and not list(tmp_path.rglob("*.toml"))


@pytest.mark.parametrize(("place", "web"), [("phones", True), ("computers", False)])
@pytest.mark.parametrize(("consent", "is_open"), [("", False), ("y", True)])
def test_only_a_yes_opens_the_network(place, web, consent, is_open):
    visit = Visit("ruby", f"{place} bob", consent, "play")  # a Visit starts no host
    assert (visit.players, visit.hosting) == ("ann,bob", Hosting(web, is_open))


def test_past_games_suggest_the_rung_and_the_settings():
    played("a.toml", seed=1)
    played("b.toml", seed=2, level=2)
    visit = Visit("ruby", "", "")
    assert (visit.asked[-1], visit.players, visit.terms.options["level"]) == (PLAY, "ann,robin:normal", 2)
    assert Visit("ruby", "1 Mia", "").players == "Mia,robin:easy"


def test_enter_resumes_an_unfinished_game(tmp_path):
    played("a.toml", "ann,bob", resigns=None)
    assert Visit("").path == str(tmp_path / "a.toml")
    assert Visit("gold", "2", "play").players == "ann,bob,robin:easy"


def test_a_game_that_was_hosted_is_hosted_again_when_it_is_resumed(tmp_path):
    played("a.toml", "ann,bob", resigns=None)
    HostedTable("a.toml").invitations.note_address("127.0.0.1", 2222, "http://127.0.0.1:8642")
    visit = Visit("", "yes")
    assert (visit.path, visit.hosting) == (str(tmp_path / "a.toml"), Hosting(web=True, for_network=True))


def test_flags_answer_their_questions():
    visit = Visit("ruby", "gold", "play", players="cy,di:hard,ed:random", settings=["timer=5"], seed=3)
    assert visit.asked == [GAME, GAME, LEARN]  # Ruby has no timer
    assert (visit.players, visit.terms.options["timer"], visit.terms.seed) == ("cy,di:hard,ed:random", 5, 3)


def test_a_setting_that_the_game_refuses_is_asked_again(capsys):
    visit = Visit("rue", "", "decks wizard", "decks merchant+pilgrim", "play")
    assert "wizard" in capsys.readouterr().out and visit.terms.options["decks"] == ["merchant", "pilgrim"]


def test_a_head_start_goes_to_those_named_while_the_supply_lasts(capsys):
    visit = Visit("gold", "a b c d", "3", "a large b large c large d large", "mya", "C, d large", "play")
    small, large = (each.setup for each in find_game("gold").head_starts)
    assert "more than the game has" in capsys.readouterr().out
    assert visit.terms.setup == {"players": {"c": small, "d": large}}


def test_a_plain_plug_in_opens_too(example_game, capsys):
    visit = Visit("bees", "", "play")
    assert visit.terms.spec.name == "bees" and "Head start" not in capsys.readouterr().out


def test_a_lesson_leads_to_the_game_that_was_set_up():
    _, steps = open_tutorial(find_game("ruby"))
    waits = [step for step in steps[:-1] if step.note or step.move.startswith("ann:")]
    visit = Visit("ruby", "", "level 2", "", "back", "", *[""] * (len(waits) + 3))
    assert visit.asked[3:7] == [LEARN, "Press Enter to begin.", LEARN, "Press Enter to begin."]
    assert visit.asked[-1] == PLAY and visit.terms.options["level"] == 2


@every_game
def test_back_in_a_lesson_returns_to_the_step_before(spec):
    referee, steps = open_tutorial(spec)
    client, stops = Client(Table(Unsaved(), referee), Rights.script(referee.names[0])), []

    class Learner(Typist):
        async def read(self, prompt):
            stops.append((client.seat().at, prompt.placeholder, str(prompt.notes)))
            return await super().read(prompt) if self.lines else ""

    screen = App(Device(), Preferences()).screen
    assert Tutor(Learner(screen, ["", *["", "back", ""] * 6]), steps, client).teach()
    for first in range(1, 19, 3):
        assert stops[first] == stops[first + 2] != stops[first + 1]
    assert len(referee.lines) >= sum(bool(step.move) for step in steps)
