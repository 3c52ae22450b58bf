"""What a terminal sends besides text: mouse reports in each encoding, double-clicks, and unknown keys."""

import pytest
from prompt_toolkit.input import create_pipe_input
from prompt_toolkit.keys import Keys

from questbox_cli.repl.key_codes import KnownKeys
from tests import positions
from tests.positions import log_of

UNKNOWN_CODES = [
    "\x1b[32;2u",  # Shift+Space
    "\x1b[27;5;32~",
    "\x1b[?62;4c",
    "\x1b[97:65;2:1u",
    "\x1b[I",
    "\x1b[25$",
    "\x1b[1;5P",  # Ctrl+F1, which prompt-toolkit knows but does not bind
    "\x1bOo",
    "\x1bO5A",
    "\x1bx",
    "\x1b]11;rgb:00/00/00\x07",
    "\x1bP1$r0m\x1b\\",
    "\x1b[M0!!",
    "\x1b[1;2m",
    "\x1b[;M",
]


def presses(*chunks):
    with create_pipe_input() as pipe:
        keys, found = KnownKeys(pipe, mouse=True), []
        for chunk in chunks:
            pipe.send_text(chunk)
            found += keys.read_keys() + keys.flush_keys()
        return [press.data for press in found if press.key != Keys.CPRResponse and press.data]


@pytest.mark.parametrize("code", UNKNOWN_CODES)
def test_a_code_leaves_no_text_even_if_a_slow_link_cuts_it(code):
    assert presses(f"a{code}b") == ["a", "b"]
    for cut in range(2, len(code) - code.endswith("\\")):
        assert presses(f"a{code[:cut]}", f"{code[cut:]}b") == ["a", "b"], cut


def test_what_follows_a_lone_escape_is_text():
    assert presses("\x1b", "[a") == ["[", "a"]


def test_of_all_buttons_in_all_encodings_only_a_left_click_the_wheel_and_hovering_count():
    for button in range(96):
        expected = [f"\x1b[<{button};5;7M"] if button in (0, 35, 64, 65) else []
        for report in (f"<{button};5;7M", f"{button + 32};5;7M", f"M{chr(button + 32)}%'"):
            assert presses(f"\x1b[{report}") == expected, report
        assert presses(f"\x1b[<{button};5;7m") == []


@pytest.mark.parametrize("mode", [{}, {"plain": True}, {"TERM": "dumb"}], ids=["full", "plain", "dumb"])
def test_no_code_is_saved_as_text(sit, mode):
    positions.pair()
    codes = "\x1b[32;2u\x1b[A\x1b[M0!!" if "TERM" in mode else "".join(UNKNOWN_CODES)
    ann = sit("ann", **mode).at_prompt("ann>").type(f"say a{codes}b\r").until(log_of)
    assert ann.type("\x04" if "TERM" in mode else "quit\r").exit_code() == 0
    assert log_of() == ["ann: say ab"]


def test_a_double_click_ends_one_turn(sit, monkeypatch):
    monkeypatch.setattr("questbox_cli.repl.fullscreen.controls.DOUBLE_CLICK_SECONDS", 1000)
    positions.write("g.toml", 'game = "rue"\nplayers = "ann,bob"\nsetup.first = "ann"\n')
    shared = sit().at_prompt("ann>").click("] end").at_prompt("bob>")
    shared.click("] end").type("say done\r").until(lambda: len(log_of()) > 1)
    assert log_of() == ["ann: end", "bob: say done"]
    monkeypatch.setattr("questbox_cli.repl.fullscreen.controls.DOUBLE_CLICK_SECONDS", 0)
    shared.click("] end").until(lambda: log_of()[2:] == ["bob: end"])


def test_the_full_screen_without_the_mouse(sit):
    positions.pair()
    ann = sit(QUESTBOX_NO_MOUSE="1").at_prompt("ann>").click("[1] roll").type("say hi\r").until(log_of)
    assert log_of() == ["ann: say hi"] and b"\x1b[?1049h" in ann.raw and b"\x1b[?1000h" not in ann.raw
