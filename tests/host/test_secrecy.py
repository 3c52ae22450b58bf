"""What reaches a guest does not depend on the secrets of another."""

from pathlib import Path

from tests import positions
from tests.host.harness import until


def hiding(path, anns, bobs):
    """A market at which ann and bob each hide three tokens of a colour."""
    text = Path(positions.market(path)).read_text()
    text = text.replace("purple = 3", f"{anns} = 3").replace("white = 2", f"white = 2, {bobs} = 3")
    Path(path).write_text(f"seed = 1\noptions.timer = 0\n{text}")
    return path


def test_what_a_guest_receives_does_not_depend_on_the_secrets_of_another(party):
    def received(path, colour):
        cy = party.prompt("cy", term=None, file=path).until("cy>")
        assert party.command("ann", f"move trade bob 1{colour} for 1white", file=path).code == 0
        until_prompts(cy, 2)
        assert party.command("bob", "move accept ann", file=path).code == 0
        until_prompts(cy, 3)
        cy.type("board\nscore\nstory\nmoves\nwhy\nann: done\ntrade ann 1gold for 1purple\nquit\n").exit_code()
        return cy.raw, party.command("cy", "replay --json", file=path)

    def until_prompts(guest, count):
        until(lambda: guest.text.count("cy> ") == count, lambda: guest.text)

    party.host(hiding("one.toml", "purple", "green"), hiding("other.toml", "green", "purple"))
    assert received("one.toml", "purple") == received("other.toml", "green")
    assert party.command("bob", "show", file="one.toml") != party.command("bob", "show", file="other.toml")


def test_a_guests_full_screen_does_not_depend_on_the_secrets_of_another(party):
    def cells(path, colour):
        """With their colours and underlining, and the window's title, at each stop."""
        cy = party.prompt("cy", file=path)

        def seen(words):
            # The prompt is drawn after all the rest, so its echo shows that the screen is complete.
            cy.until(words).type("#").until("cy> #")
            rows = [[cy.terminal.buffer[y][x] for x in range(80)] for y in range(24)]
            cy.type("\x7f")
            until(lambda: not cy.shows("cy> #"))
            return rows, cy.terminal.title

        stops = [seen("The market is open")]
        assert party.command("ann", f"move trade bob 1{colour} for 1white", file=path).code == 0
        stops.append(seen("Trade 1"))
        assert party.command("bob", "move accept ann", file=path).code == 0
        stops.append(seen("No trade is open"))
        for keys, words in (
            ("\x1b[A", "Your draft"),
            ("score\r", "total"),
            ("board players\r", "Ready"),
        ):
            cy.type(keys)
            stops.append(seen(words))
        return stops

    party.host(hiding("one.toml", "purple", "green"), hiding("other.toml", "green", "purple"))
    assert cells("one.toml", "purple") == cells("other.toml", "green")
