import os
import signal
from html.parser import HTMLParser
from pathlib import Path

import pytest

from questbox.extras import install_command
from questbox.simulation.folder import RunFolder
from questbox.simulation.planning import make_plan
from questbox.storage.locks import Lock
from tests.simulation.odd import METRIC
from tests.simulation.processes import lines_in, rows, started, until

RUN = "odd --players heuristic,random,random --games 30 --vary grab=2,3 --out o --json"
CSV = Path("o/games.csv")


@pytest.mark.parametrize("kept", [0, 0.01, 0.3, 0.5, 0.9999, 1])
def test_the_same_command_resumes_from_any_byte_even_without_a_seed(simulate, no_charts, kept):
    first, whole = simulate(RUN), CSV.read_bytes()
    CSV.write_bytes(whole[: int(kept * len(whole))])
    again = simulate(RUN)
    assert (again.results, CSV.read_bytes()) == (first.results, whole)
    assert ("Resuming" in again.err) == (kept > 0.1)
    assert install_command("report") in again.err


def test_ctrl_c_loses_none_of_the_time_that_was_played(tmp_path):
    plan, folder = make_plan("ruby", "random,random", 10), RunFolder(str(tmp_path))
    with pytest.raises(KeyboardInterrupt), folder.locked_for(plan):
        folder.append(plan, [], 1.5)
        raise KeyboardInterrupt
    assert RunFolder(str(tmp_path)).seconds == 1.5


def test_more_games_extend_a_run_and_an_old_game_can_still_be_saved(simulate, no_charts):
    simulate(f"{RUN} --seed 4")
    longer = simulate(f"{RUN} --games 50 --save-game 7")
    assert longer.results == simulate(f"{RUN} --games 50 --seed 4 --out fresh").results
    assert [Path(path).name for path in longer.document["saves"]] == ["odd-game-7a.toml", "odd-game-7b.toml"]


@pytest.mark.parametrize(
    ("words", "message"),
    [
        ("--seed 5", "differs in seed"),
        ("--players random,random,random", "differs in players"),
        ("--set extras=a", "differs in options"),
        ("--edition mine.toml", "differs in components"),
        ("--games 10", "more than 10 games"),
    ],
)
def test_a_different_run_is_refused(simulate, no_charts, words, message):
    Path("mine.toml").write_text("coins = 2")
    simulate(f"{RUN} --seed 4")
    before = {path: path.read_bytes() for path in Path("o").iterdir()}
    outcome = simulate(f"{RUN} {words}")
    assert outcome.code == 5 and message in outcome.err
    assert before == {path: path.read_bytes() for path in Path("o").iterdir()}


def test_an_edition_that_changes_only_a_rule_is_a_different_run(simulate, no_charts, example_game):
    line = "bees --games 4 --seed 1 --out"
    assert simulate(f"{line} one").code == simulate(f"{line} two --edition 2").code == 0
    assert rows("one") != rows("two")
    assert simulate(f"{line} one --edition 2").code == simulate(f"{line} two").code == 5


@pytest.mark.parametrize("name", ["games.csv", "report.html", "run.json"])
def test_a_strangers_file_is_left_alone(simulate, name):
    os.mkdir("o")
    Path("o", name).write_text("[1]")
    assert simulate(RUN).code == 5
    assert (os.listdir("o"), Path("o", name).read_text()) == ([name], "[1]")


@pytest.mark.parametrize(("line", "other"), [(0, 1), (4, 9)])
def test_rows_that_were_sorted_are_not_trusted(simulate, no_charts, line, other):
    simulate(RUN)
    lines = CSV.read_bytes().splitlines(keepends=True)
    lines[line], lines[other] = lines[other], lines[line]
    CSV.write_bytes(b"".join(lines))
    outcome = simulate(RUN)
    assert outcome.code == 4 and f"line {line + 1} " in outcome.err
    assert CSV.read_bytes() == b"".join(lines)


def test_a_file_is_no_folder_and_a_folder_takes_one_run_at_a_time(simulate):
    Path("file").touch()
    outcome = simulate(f"{RUN} --out file")
    assert outcome.code == 4 and "not a folder" in outcome.err
    os.mkdir("o")
    lock = Lock("o/.run.json.lock")
    assert lock.take()
    assert simulate(RUN).code == 5
    lock.release()


@pytest.mark.skipif(os.name != "posix", reason="sends signals")
def test_a_run_survives_ctrl_c_and_a_kill(simulate, no_charts):
    line = "ruby --players random,random --set max_rounds=3 --seed 1 --json"
    for stop in (lambda pid: os.killpg(pid, signal.SIGINT), lambda pid: os.kill(pid, signal.SIGKILL)):
        before = max(1, lines_in(CSV))
        with started("questbox_cli", *f"simulate {line} --games 1000000 --jobs 2 --out o".split()) as process:
            until(lambda before=before: lines_in(CSV) > before)
            stop(process.pid)
            _, err = process.communicate(timeout=60)  # the workers hold these pipes too, so they have gone
        assert "Traceback" not in err
        assert process.returncode == -signal.SIGKILL or (process.returncode == 130 and "resumes" in err)
    line += f" --games {lines_in(CSV) + 20}"
    assert simulate(f"{line} --out o").results == simulate(f"{line} --out fresh").results
    assert CSV.read_bytes() == Path("fresh/games.csv").read_bytes()


class Page(HTMLParser):
    def __init__(self, path):
        super().__init__()
        self.tags, self.links, self.text = [], [], ""
        self.feed(Path(path).read_text("utf-8"))

    def handle_starttag(self, tag, attributes):
        self.tags.append(tag)
        self.links += [value for key, value in attributes if key.endswith(("src", "href"))]

    def handle_data(self, data):
        self.text += data


@pytest.mark.parametrize("words", ["", "--vary bug=none,start"])
def test_the_report_is_self_contained_and_names_stay_text(simulate, words):
    document = simulate(f"odd --players heuristic,random --games 40 --seed 1 --out o --json {words}").document
    page = Page("o/report.html")
    # Seats, bots, two sorts of trait and four histograms; skill, suspense, choices and having the most.
    assert page.tags.count("svg") == 12
    assert not {"script", "img", "link"} & set(page.tags)
    assert all(link.startswith("#") for link in page.links)
    assert METRIC in page.text and "$\\frac$ [bold]龍</text>\\x1b[2J" in page.text
    assert f"{document['bots'][0]['win_rate']:.1%}" in page.text


def test_no_cell_is_a_formula(simulate, no_charts):
    simulate("odd --games 3 --vary extras==1,-2 --out o")
    games = rows("o")
    cells = [*games[0], *(cell for row in games for key, cell in row.items() if not key.endswith("score"))]
    assert {f"'{METRIC}", "'=1", "'-2"} <= set(cells)
    assert not [cell for cell in cells if cell.startswith(tuple("=+-@\t\r")) or "\x1b" in cell]
