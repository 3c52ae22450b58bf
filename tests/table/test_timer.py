"""The sand timer, against a clock that the test winds."""

from pathlib import Path

import pytest

import questbox
from tests import positions


@pytest.fixture(autouse=True)
def talk(tmp_path):
    positions.talk(tmp_path / "g.toml")


@pytest.fixture
def after(clock):
    def seconds_left(seconds, *places):
        clock.now += seconds
        timers = [place.update()["timer"] for place in places]
        return [timer and timer["seconds"] for timer in timers]

    return seconds_left


def test_sixty_seconds_end_the_talk_once(terminal, after):
    ann, bob = terminal("ann"), terminal("bob")
    assert after(59, ann, bob) == [1, 1]
    assert after(1, ann, bob) == [None, None]
    assert positions.log_of()[2:] == ["clock: timeout"]


def test_an_offer_does_not_turn_the_timer_over(terminal, after):
    ann = terminal("ann")
    after(20)
    ann.move("offer ann=2gold bob=rest")
    assert after(10, ann, terminal("bob")) == [30, 30]


def test_one_terminals_hold_stops_it_for_all_but_a_guests_does_not(terminal, guest, after):
    ann, bob = terminal("ann"), guest("bob")
    after(10)
    with ann.holding():
        after(0, ann)
        assert after(500, ann, bob) == [50, 50]
    after(0, ann)
    with bob.holding():
        assert after(0, bob) + after(5, ann, bob) == [50, 45, 45]


def test_it_stops_only_when_the_last_terminal_leaves(terminal, after):
    ann, bob = terminal("ann"), terminal("bob")
    ann.table.driver.leave_file()
    assert after(15, bob) == [45]
    bob.table.driver.leave_file()
    after(86400)
    assert after(5, terminal()) == [40]


def test_a_terminal_that_dies_holds_nothing_and_costs_no_sand(terminal, after):
    ann, bob = terminal("ann"), terminal("bob")
    after(10)
    with ann.holding():
        after(0, ann)
        ann.table.driver._timer.release()  # as the system does for a killed process
    assert after(0, bob) + after(10, bob) == [50, 40]
    bob.table.driver._timer.release()
    after(86400)
    assert after(0, terminal()) == [50]  # as it was last written


def test_a_clock_set_back_adds_no_sand(terminal, after):
    assert after(-3600, terminal()) == [60]


def test_timer_zero_means_none(terminal, after):
    positions.talk(timer=0)
    assert after(10**6, terminal()) == [None]
    assert len(positions.log_of()) == 2


def test_anybody_seated_pauses_it_for_two_minutes_and_three_times(terminal, guest, after):
    cy, ann = guest("cy"), terminal("ann")
    with pytest.raises(questbox.UsageError, match="Only a player"):
        guest("-").pause()
    for left in (50, 40):
        after(10, ann)
        cy.pause()
        assert ann.update()["timer"]["paused_by"] == "cy"
        assert after(119, ann, cy) + after(1, ann, cy) == [left] * 4
        assert cy.update()["timer"]["running"]
    cy.pause()
    ann.pause(False)
    assert after(5, ann, cy) == [35, 35]
    assert "pause" not in cy.update()["may"]
    with pytest.raises(questbox.UsageError, match="3 times"):
        cy.pause()


def test_it_waits_for_a_dropped_slayer_but_two_minutes_at_most(guest, after):
    ann, bob, cy = guest("ann"), guest("bob"), guest("cy")
    cy.go(dropped=True)  # no slayer
    assert after(10, ann) == [50]
    bob.go(dropped=True)
    assert after(100, ann) == [50] and ann.update()["timer"]["waiting_for"] == ["bob"]
    bob = guest("bob")
    assert after(10, ann, bob) == [40, 40]
    bob.go(dropped=True)
    assert after(20, ann) + after(0, ann) + after(10, ann) == [40, 40, 30]


def test_it_does_not_wait_for_a_slayer_who_chose_to_go(guest, after):
    ann = guest("ann")
    guest("bob").go()
    assert after(10, ann) == [50]


def test_the_owners_terminal_waits_for_the_guests_of_a_host_that_has_stopped(terminal, guest, after):
    bob, ann = guest("bob"), terminal("ann")
    assert after(10, ann) == [50]
    bob.table.driver.leave_file()
    assert "The host has stopped" in " ".join(ann.update()["notices"])
    assert after(100, ann) == [50] and ann.update()["timer"]["waiting_for"] == ["bob"]


def test_a_host_that_starts_in_mid_talk_waits_for_its_guests(terminal, guest, after):
    terminal().table.driver.leave_file()
    ann = guest("ann")
    assert after(30, ann) == [60]
    assert after(0, guest("bob")) + after(10, ann) == [60, 50]


def test_a_change_that_cannot_be_saved_is_forgotten_and_the_owner_gets_the_cause(guest, monkeypatch):
    ann, told = guest("ann"), []
    ann.table.on_report = told.append
    before = Path("g.toml").read_bytes()

    def full(*_):
        raise OSError(28, "No space left on device")

    with monkeypatch.context() as patch, pytest.raises(questbox.FileError, match="Tell its owner") as refusal:
        patch.setattr("os.fsync", full)
        ann.move("walk")
    assert "g.toml" not in refusal.value.message and "space left" in told[0]
    assert ann.seat().at == 2 and Path("g.toml").read_bytes() == before
    assert ann.update()["notices"] == [] and ann.move("walk").at == 3


def test_a_line_that_cannot_be_played_is_never_written_over(terminal):
    ann = terminal("ann")
    positions.talk(moves=["cy: accept"])
    for _ in range(2):
        with pytest.raises(questbox.FileError):
            ann.move("walk")
    assert positions.log_of()[-1] == "cy: accept"
