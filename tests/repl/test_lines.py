"""The REPL through a pipe, which shares its dispatcher with the terminal."""

import os
import re
from pathlib import Path

import pytest

from questbox.registry import BUILT_IN_GAMES
from questbox_cli.repl.commands import COMMANDS
from tests import positions
from tests.positions import log_of


@pytest.fixture
def play(cli):
    def typing(*lines, flags=()):
        played = cli("play", "g.toml", *flags, stdin="".join(f"{line}\n" for line in lines))
        assert (played.code, played.err) == (0, "")
        return " ".join(played.out.split())

    return typing


@pytest.mark.parametrize(
    "lines",
    [
        ("roll", "turn b3"),
        ("", "b3"),
        ("1", "6"),
        ("R", "t B3"),
        ("roll the die", "b 3"),
        ("roll", "turn b 3"),
        ("go!", "B 3!"),
        ("go", "flip b3"),
        ("# a pair", "ann: ro", "ANN: 6"),
    ],
)
def test_ways_to_type_a_move(play, lines):
    positions.pair()
    play(*lines)
    assert log_of() == ["ann: roll", "ann: turn b3"]


@pytest.mark.parametrize(
    ("line", "answer"),
    [
        ("", "Type a move, such as `turn a2`, or its number"),
        ("99", "the list has 15"),
        ("turn b", "could be turn b1, turn b2, turn b3 or turn b4"),
        ("trun b3", "Did you mean 'turn'?"),
        ("xyzzy", "such as `turn a2`"),
        ("a1", "a1 is your first card"),
        ("b 5", "Unknown place 'b5'"),
        ("sword", "Unknown place 'sword'"),
        ("hlep", "Did you mean 'help'?"),
        ("s", "could be"),
        ("roll", "[ruby."),
        ("ann turn b3", "`ann: turn b3`"),
        ("eve: roll", "Unknown player"),
        ("bob: roll", "bob is a bot"),
        ("seat bob", "seat bob heuristic"),
        ("redo", "nothing to redo"),
        ("undo 2", "no taking back"),
        ("again", "not over"),
        ("pace fast", "0 to 10"),
        ("tips", "tips on"),
        ("rules xyzzy", "No rule"),
        ("save no/such/folder.toml", "Cannot write"),
    ],
)
def test_a_mistake_is_answered_and_changes_nothing(play, line, answer):
    positions.pair(players="ann,bob:random", moves=["ann: roll"])
    assert answer in play(line)
    assert log_of() == ["ann: roll"]


@pytest.mark.parametrize(
    ("line", "answer"),
    [
        ("moves", "[15] turn d4"),
        ("hint", "Try: turn"),
        ("why", "[ruby.turn-over]"),
        ("rules", "same-time"),
        ("rules duel", "[ruby.duel]"),
        ("help moves", "sing LINE / LINE"),
        ("help turn", "turn PLACE"),
        ("help undo", "Take back"),
        ("help jackpot", "[ruby.jackpot]"),
        ("sco", "total 0 0"),
        ("story", "goes first"),
        ("pace 0", "at once"),
        ("tips off", "Tips are off"),
        ("seat bob easy", "the random bot"),
        ("save", "Saved in g.toml"),
    ],
)
def test_orders(play, line, answer):
    positions.pair(moves=["ann: roll"])
    assert answer in play(line).partition(f"> {line} ")[2]


def test_help_fits_a_small_screen_and_names_every_command(cli):
    positions.pair()
    text = cli("play", "g.toml", stdin="help\n").out.partition("> help\n")[2].partition("ann>")[0]
    alone = set(COMMANDS) - {
        "allow",
        "deny",
        "leave",
        "easy",
        "review",
        "pause",
        "resume",
    }  # those need company, a terminal or an end
    assert "`redo`" in text
    assert (
        all(f"  {name}" in text for name in alone - {"help", "redo"} | {"say", "resign"})
        and text.count("\n") <= 22
    )


def test_why_cites_the_rule_that_refused(play):
    positions.pair()
    assert "Printed" in play("exchange", "why").partition("> why")[2]


def test_a_tip_comes_once_and_can_be_switched_off(play):
    positions.pair()
    tips = re.findall(r"Tip: (.{30})", play("roll", "a2", "roll"))
    assert tips and len(tips) == len(set(tips))
    positions.pair()
    assert "Tip:" not in play("roll", flags=["--no-tips"])


def test_undo_asks_past_a_roll_and_redo_restores(play):
    positions.pair(players="ann,bob:heuristic")
    play("roll", "a2")
    whole = log_of()
    play("undo", "no")
    assert log_of() == whole
    assert "taken back" in play("undo", "yes", "undo", "y", "redo", "redo")
    assert log_of() == whole
    assert "nothing to redo" in play("undo", "y", "b3", "redo")


def test_quit_stops_reading_and_says_how_to_go_on(play):
    positions.pair()
    assert play("roll", "quit", "b3").endswith("questbox play g.toml")
    assert log_of() == ["ann: roll"]


def test_save_moves_the_game_and_asks_before_replacing(play):
    positions.pair()
    Path("old.toml").write_text("precious")
    play("save old.toml", "no", "roll", "save new.toml", "b3")
    assert Path("old.toml").read_text() == "precious"
    assert (len(log_of()), len(log_of("new.toml"))) == (1, 2)
    assert sorted(os.listdir()) == ["g.toml", "new.toml", "old.toml"]


def test_a_seat_left_to_a_bot_is_played_to_the_end(play):
    positions.pair(players="ann,bob:heuristic")
    said = play("seat ann heuristic", "roll", "hint")
    assert "Game over" in said and said.count("Bots play every seat") == 2


def test_the_end_shows_the_score_and_offers_the_next_game(play, cli):
    positions.nearly_won()
    assert "total 15 0 Game over: ann wins! Type `again`" in play("roll", "b3", "again")
    assert cli("show", "g-2.toml", "--json").json["waiting_for"] == ["ann"]
    play("again", flags=["--as", "bob"])
    assert not Path("g-3.toml").exists(), "a second terminal joins the same next game"


def test_any_slayer_can_speak_at_a_shared_keyboard(play):
    positions.talk()
    said = play("bob: offer ann=2silver bob=rest", "accept")
    assert log_of()[-1] == "ann: accept 1"
    assert re.search(r"ann \[\d:\d\d\]> accept", said), "the prompt shows the sand"


def test_a_terminal_plays_only_for_its_own_player(play):
    positions.talk()
    assert "You play for ann alone" in play("bob: walk", "peek bob", flags=["--as", "ANN"])
    assert len(log_of()) == 2


def test_a_shared_screen_lists_no_secret_move(play):
    positions.alarm()
    assert "call witch" not in play("roll", "moves")


def test_a_refusal_on_a_shared_screen_does_not_tell_what_is_in_a_hand(play):
    answers = set()
    for card in ("carpet", "sword"):
        text = 'game = "gold"\nplayers = "ann,bob,cy"\noptions.rules = "advanced"\nsetup.first = "ann"\n'
        positions.write("g.toml", text + f'setup.players.ann.cards = ["{card}"]')
        answers.add(play("play carpet wizard").partition("> play")[2])
    assert len(answers) == 1 and "peek ann" in answers.pop()


def test_a_new_game_goes_to_the_data_folder(cli):
    for _ in range(2):
        assert "robin (heuristic bot)" in cli("play", "ruby").out
    assert len(list(Path(os.environ["QUESTBOX_DATA"]).glob("ruby-*.toml"))) == 2


@pytest.mark.parametrize(
    ("words", "code"),
    [
        ("rubby", 2),
        ("gone.toml", 4),
        ("g.toml --seed 1", 2),
        ("g.toml --as cy", 2),
        ("ruby --save g.toml", 5),
    ],
)
def test_bad_starts(cli, words, code):
    positions.pair()
    assert cli("play", *words.split()).code == code


def test_bare_play_has_a_default_for_everything_and_then_offers_to_resume(cli):
    assert "Ruby of the Dragon, level I," in cli("play", stdin="\n" * 5).out
    again = cli("play", stdin="\n").out
    assert "[2] A new game" in again and "level I," in again


def test_bare_play_asks_again_after_a_wrong_answer(cli):
    answers = ["chess", "go", "adv", "", "ann and 1x", "ann and bob", "9", "2", "easy"]
    cli("play", "--save", "g.toml", stdin="\n".join(answers))
    game = cli("show", "g.toml", "--json").json
    assert (game["game"], game["options"]["rules"]) == ("gold", "advanced")
    assert game["players"][:2] == ["ann", "bob"] and list(game["bots"].values()) == ["random"] * 2


@pytest.mark.parametrize("encoding", ["utf-8-sig", "utf-16"])
def test_lines_piped_from_windows(cli, encoding):
    positions.pair()
    cli("play", "g.toml", stdin="roll\r\nb3\r\n".encode(encoding))
    assert len(log_of()) == 2


@pytest.mark.parametrize("game", BUILT_IN_GAMES)
def test_a_tutorial_is_finished_by_typing_what_it_asks(cli, game):
    steps = cli("tutorial", game, "--json").json["steps"]
    learner = re.search(r"You are (\w+)\.", " ".join(cli("tutorial", game).out.split()))[1]
    typed = [
        step["move"].partition(": ")[2] for step in steps if (step["move"] or "").startswith(f"{learner}:")
    ]
    taught = cli(
        "tutorial", game, stdin="\n".join(["help", "why", "rules turn", "xyzzy", "resign", *typed])
    ).out
    lessons = sum(bool(step["note"]) for step in steps)
    assert all(f"{number}/{lessons} " in taught for number in range(1, lessons + 1))
    assert taught.count("this lesson needs another") == 1
    assert max(map(len, taught.splitlines())) <= 80
    assert f"{lessons}/{lessons} " not in cli("tutorial", game, stdin="quit\n").out


def test_a_long_list_has_no_gaps_in_its_numbers(play):
    Path("g.toml").write_text(
        'game = "rue"\nplayers = "ann, bob"\n[setup]\nfirst = "ann"\n[setup.players.ann]\nlevel = 2\n'
        'space = "bench"\ncopper = 50\nsilver = 20\nlamps = { reserve = 9 }\nbread = { reserve = 9 }\n'
    )
    listed = play()
    numbers = [int(number) for number in re.findall(r"\[(\d+)\]", listed)]
    assert len(numbers) > 12 and numbers == list(range(1, len(numbers) + 1))
    assert all(f"] {verb}" in listed for verb in ("draw", "end", "rest"))


def test_the_boards_short_name_for_a_knight_picks_him(play):
    positions.write("g.toml", 'game = "gold"\nplayers = "ann,bob,cy"\nsetup.first = "ann"\n')
    play("4 k3")
    assert log_of() == ["ann: attack 4 knight3"]


def at_a_song():
    text = 'game = "ruby"\nplayers = "ann,bob"\nseed = 3\noptions.level = 4\n[setup]\nfirst = "bob"\n'
    text += 'dice = [1]\ncaptive = "witch"\nprincess = "ann"\ncards = { c1 = "witch" }\n'
    positions.write("g.toml", text, ["bob: roll"])


def test_a_listed_move_that_is_wider_than_the_screen_is_shown_whole(play, cli):
    at_a_song()
    song = cli("legal", "g.toml", "--json").json["moves"][0]
    assert len(song) > 80 and song in play()


def test_the_opening_takes_a_title_and_counts_the_people(cli):
    out = cli("play", stdin="the ruby of the dragon\n1\nMary Jane\n0\n").out
    assert "That is 2 people: Mary and Jane." in out and "Unknown" not in out


def at_the_market():
    text = (
        'game = "rue"\nplayers = "ann,bob"\n[setup]\nfirst = "ann"\n[setup.players.ann]\nspace = "market"\n'
    )
    positions.write("g.toml", text + 'copper = 60\nbread.reserve = 6\ncards = "map, map, map, map"\n')


@pytest.mark.parametrize(
    ("position", "letters", "answer"),
    [
        (positions.talk, "w", "could be walk or why"),
        (positions.market, "re!", "could be reveal, refuse or redo"),
        (at_the_market, "re", "could be rest, refill or redo"),
        (at_the_market, "sc", "could be go scribes, score or scenario"),
        (at_the_market, "d", "could be discard or draw"),
        (at_the_market, "n", "If you mean `buy night-clock`"),
        (at_a_song, "sw", "If you mean `swear`"),
        (at_a_song, "sing", "Sing two lines"),
    ],
)
def test_letters_that_may_mean_something_else_play_no_move(play, position, letters, answer):
    position()
    before = log_of()
    assert answer in play(letters)
    assert log_of() == before


def test_one_letter_votes(play):
    at_a_song()
    play("1", "y")
    assert log_of()[-1] == "ann: vote yes"


def test_a_number_picks_one_of_the_words_that_a_question_offers(cli):
    cli("play", "--save", "g.toml", stdin="gold\n2\n1\nann bob cy\n0\nquit\n")
    assert 'rules = "advanced"' in Path("g.toml").read_text()
