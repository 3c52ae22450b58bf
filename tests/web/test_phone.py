"""What a phone goes through, in Chromium: sleep, a lost host, clumsy fingers and other people's text."""

from pathlib import Path

from tests import positions
from tests.host.harness import until

# Keeps the page's sockets, so that a test can cut or mute one as a network would.
NOTING_SOCKETS = """
window.sockets = [];
window.WebSocket = class extends WebSocket { constructor(url) { super(url); sockets.push(this); } };
"""
# One tap that is meant, one before the host has answered, and one as soon as the next move is on the screen.
HASTY_TAPS = """() => new Promise((done) => {
  const click = () => new Event("click", { bubbles: true });
  const tap = (move) => document.querySelector(`[data-move="${move}"]`)?.dispatchEvent(click());
  const watch = new MutationObserver(() => tap("roll") && done(watch.disconnect()));
  watch.observe(document.getElementById("board"), { subtree: true, childList: true });
  tap("turn b3");
  tap("turn a2");
})"""


def test_a_phone_comes_back_to_its_seat_by_itself(party, look):
    host = party.host_apart(positions.pair(), "--web", "--web-port", "0")
    ann = look(party.url("ann"))
    ann.context.add_init_script(NOTING_SOCKETS)
    ann.page.reload()
    ann.play("roll")

    # It has slept: its socket is dead, and does not know it.
    ann.page.fill("input[name=say]", "half a tho")
    ann.page.evaluate("() => { sockets[0].send = sockets[0].onmessage = () => {}; }")
    party.command("bob", "move say wake up")
    ann.page.evaluate("document.dispatchEvent(new Event('visibilitychange'))")
    ann.page.get_by_text("wake up").wait_for()
    assert ann.page.input_value("input[name=say]") == "half a tho"

    host.kill()
    host.wait()
    ann.page.get_by_text("The host is out of reach").wait_for()
    party.host("g.toml", port=party.web["port"])
    ann.page.wait_for_selector("body:not([data-offline])", state="attached")
    ann.play("turn b3")
    assert positions.log_of() == ["ann: roll", "bob: say wake up", "ann: turn b3"]

    party.rooms[0].release("ann", for_good=True)
    ann.page.get_by_text("The host has withdrawn this invitation.").wait_for()
    ann.errors[:] = [error for error in ann.errors if "ERR_CONNECTION" not in error]


def test_a_double_tap_plays_one_move(party, look):
    """ann's pair lets her roll again, so that a second tap would find a legal move under it."""
    party.host(positions.pair(moves=["ann: roll"]))
    ann = look(party.url("ann"), hasty=False)
    ann.page.wait_for_selector("[data-move='turn b3']:not([aria-disabled])")
    ann.page.evaluate(HASTY_TAPS)
    ann.settle()
    assert positions.log_of() == ["ann: roll", "ann: turn b3"] and ann.text("#note") == ""
    ann.play("roll")
    assert positions.log_of()[2:] == ["ann: roll"]


SONG = """
game = "ruby"
players = "ann,bob"
moves = ["ann: roll"]
options.level = 4
setup = { first = "ann", captive = "witch", dice = [1], cards = { a1 = "witch" } }
"""


def test_chat_and_a_song_stay_text(party, look):
    markup = "<img src=x onerror=alert(1)> my hat / <b>your cat"
    Path("g.toml").write_text(SONG)
    party.host("g.toml")
    ann = look(party.url("ann"))
    ann.page.fill("input[name=say]", markup)
    ann.page.press("input[name=say]", "Enter")
    ann.tap("[data-value^='form sing']")
    ann.page.fill("input[name=words]", markup)
    ann.page.press("input[name=words]", "Enter")
    until(lambda: ann.text("#news").count("<b>your cat") == 2, ann.text)
    assert ann.page.locator("img, b:has-text('your cat')").count() == 0


def test_tab_reaches_a_move_and_a_sheet_gives_the_keys_back(party, look, axe):
    party.host(positions.pair())
    ann = look(party.url("ann"))
    keys = ann.page.keyboard

    def press_on(selector):
        for _ in range(40):
            if ann.page.locator(f"{selector}:focus").count():
                keys.press("Enter")
                return ann.settle()
            keys.press("Tab")
        raise AssertionError(f"Tab does not reach {selector}")

    press_on("[data-value=menu]")
    assert ann.axe() == []
    press_on("#sheet [data-value=rules]")
    keys.press("Escape")
    ann.settle()
    press_on("[data-move=roll]")
    press_on("[data-move='turn b3']")
    assert positions.log_of() == ["ann: roll", "ann: turn b3"]


def test_a_game_with_no_web_board_has_its_terminal_drawing_and_buttons(party, look, coin):
    Path("g.toml").write_text('game = "coin"\nplayers = "ann,bob"\nsetup = { first = "ann", purse = 2 }')
    party.host("g.toml")
    ann = look(party.url("ann"))
    assert "turn: ann" in ann.text("#board pre")
    ann.tap("#dock .qb-buttons [data-move='take 2']")
    assert "Game over" in ann.text("#head")
