"""Drawing a Sandbox's board as a browser would get it, and measuring it in Chromium."""

import re

from questbox.engine.picking import Picking
from questbox.engine.seats import PUBLIC
from questbox_cli.web.drawing import Drawing
from tests.boards import board_of
from tests.web.harness import Html


class Drawn(Html):
    """A viewer's board after the last move. Without a `draft`, it has the one that a page opens with."""

    def __init__(self, box, seat=0, picked=(), draft=None):
        board = board_of(box, seat)
        self.moves = [] if seat == PUBLIC else box.legal(box.names[seat])
        self.picking = Picking(board.choices(self.moves))
        self.picking.picked = picked
        draft = draft or (None if seat == PUBLIC else board.web_draft(None))
        told = box.told(seat)
        events = [event for event in told if event["at"] == told[-1]["at"]]
        winners = box.players.named(box.game.scoring.winners(box.state)) if box.over else []
        self.drawing = Drawing(
            board, dict.fromkeys(self.moves, ""), self.picking, draft, events, winners=winners
        )
        self.html = self.drawing.html()
        super().__init__(self.html)

    @property
    def pictures(self):
        return {href.removeprefix("#") for href in self.values("href")}


def tapped(box, *taps, seat=0):
    """The draft after these taps, each of which must be on the board."""
    draft = board_of(box, seat).web_draft(None)
    for name in taps:
        assert name in Drawn(box, seat, draft=draft).values("data-value")
        draft.click(name)
    return draft


def crowned(drawn):
    """The seats that a last board shows as winners."""
    return [int(seat) for seat in re.findall(r'qb-seat-(\d) winner"', drawn.html)]


def pictures_in(folder):
    """The ids in a board's art, which must have every picture that it refers to, and be small."""
    art = (folder / "art.svg").read_text(encoding="utf-8")
    pictures = set(re.findall(r' id="([^"]+)"', art))
    assert set(re.findall(r'href="#([^"]+)"', art)) <= pictures
    assert len(art) + (folder / "board.css").stat().st_size < 60_000
    return pictures


def smallest_target(screen):
    """In pixels. A finger needs 44."""
    sides = "all => all.map(each => each.getBoundingClientRect()).flatMap(box => [box.width, box.height])"
    return round(min(screen.page.eval_on_selector_all("#board [role=button] >> visible=true", sides)))
