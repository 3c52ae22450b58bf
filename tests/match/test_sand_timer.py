"""The timer of `play`, against a clock that the test winds."""

from pathlib import Path

import pytest

import questbox
from questbox.storage.save import Save
from questbox.storage.shared_file import SharedFile
from tests import positions


class Clock:
    now = 1000.0

    def __call__(self):
        return self.now


@pytest.fixture
def clock():
    return Clock()


@pytest.fixture
def path(tmp_path):
    return positions.talk(tmp_path / "g.toml")


@pytest.fixture
def join(path, clock):
    joined = []

    def open_terminal():
        save = Save(path)
        joined.append(SharedFile(save, save.open(), clock))
        joined[-1].join()
        return joined[-1]

    yield open_terminal
    for file in joined:
        file.leave()


def after(seconds, clock, *files):
    clock.now += seconds
    for file in files:
        file.tick()
    return [file.seconds_left() for file in files]


def test_sixty_seconds_end_the_talk_once(path, clock, join):
    ann, bob = join(), join()
    assert after(59, clock, ann, bob) == [1, 1]
    assert after(1, clock, ann, bob) == [None, None]
    assert positions.log_of(path)[2:] == ["clock: timeout"]
    assert ann.referee.waiting == bob.referee.waiting == [2]


def test_an_offer_does_not_turn_the_timer_over(clock, join):
    ann = join()
    clock.now += 20
    with ann.changing() as referee:
        referee.play(0, "offer ann=2gold bob=rest")
    assert after(10, clock, ann, join()) == [30, 30]


def test_one_terminals_hold_stops_it_for_all(clock, join):
    ann, bob = join(), join()
    clock.now += 10
    ann.hold()
    assert after(500, clock, ann, bob) == [50, 50]
    ann.let_go()
    assert after(5, clock, ann, bob) == [45, 45]


def test_it_stops_only_when_the_last_terminal_leaves(clock, join):
    ann, bob = join(), join()
    ann.leave()
    assert after(15, clock, bob) == [45]
    bob.leave()
    clock.now += 86400
    assert after(5, clock, join()) == [40]


def test_a_terminal_that_dies_holds_nothing_and_costs_no_sand(clock, join):
    ann, bob = join(), join()
    clock.now += 10
    ann.hold()
    ann._free_chair()  # as the system does for a killed process
    assert after(0, clock, bob) == [50]
    assert after(10, clock, bob) == [40]
    bob._free_chair()
    clock.now += 86400
    assert after(0, clock, join()) == [50]  # as it was last written


def test_a_clock_set_back_adds_no_sand(clock, join):
    assert after(-3600, clock, join()) == [60]


def test_timer_zero_means_none(path, clock, join):
    positions.talk(path, timer=0)
    assert after(10**6, clock, join()) == [None]
    assert len(positions.log_of(path)) == 2


def test_a_change_that_cannot_be_saved_is_forgotten(path, join, monkeypatch):
    ann = join()
    before = Path(path).read_bytes()

    def full(*_):
        raise OSError(28, "No space left on device")

    with monkeypatch.context() as patch, pytest.raises(questbox.FileError), ann.changing() as referee:
        patch.setattr("os.fsync", full)
        referee.play(0, "walk")
    assert len(ann.referee.log) == 2 and Path(path).read_bytes() == before


def test_a_line_that_cannot_be_played_is_never_written_over(path, join):
    ann = join()
    positions.talk(path, moves=["cy: accept"])
    for _ in range(2):
        with pytest.raises(questbox.FileError), ann.changing() as referee:
            referee.play(0, "walk")
    assert positions.log_of(path)[-1] == "cy: accept"
