"""Moving tokens between shares with the arrows or the mouse."""

from rich.text import Text

from questbox.engine.board import Draft as Editor
from questbox.engine.look import Look
from questbox.engine.seats import SeatId
from questbox.games.gold.board.terminal.board import draw
from questbox.games.gold.board.terminal.drafts import DivisionDraft, Draft, OfferDraft, TradeDraft, new_draft
from questbox.games.gold.board.terminal.scene import Scene
from questbox.games.gold.config import GoldConfig
from questbox.games.gold.pieces import COLOUR_NAMED, COLOUR_WORDS
from questbox.games.gold.view import GoldView

_COLOURS = {str(word): colour for word, colour in COLOUR_NAMED.items()}


class DraftEditor:
    """One's own share is drawn on top, so Up takes a token and Down gives one."""

    def __init__(self, config: GoldConfig, view: GoldView, viewer: SeatId, draft: Draft) -> None:
        self._position = config, view, viewer
        self.draft = draft
        sharing, left = view["sharing"], view["players"][config.names[viewer]]["offers_left"]
        # A draft lasts while this stays the same: until the hoard changes, or the draft has been played.
        self.subject = type(draft), viewer, left, list(draft.shares), sharing and sharing["hoard"]

    def draw(self, look: Look) -> list[Text]:
        return draw(*self._position, look, self.draft)

    def press(self, key: str) -> bool:
        draft = self.draft
        if key in ("left", "right"):
            index = draft.colours.index(draft.colour) + (1 if key == "right" else -1)
            draft.colour = draft.colours[index % len(draft.colours)]
        elif key == "up":
            if not draft.can_spare(draft.other, draft.colour):
                draft.deal_with(draft.richest(draft.colour))
            draft.take(draft.colour)
        elif key == "down":
            draft.give(draft.colour)
        elif key == " ":
            draft.deal_with(self._next_other())
        return key in ("left", "right", "up", "down", " ")

    def _next_other(self) -> str:
        others = self.draft.others
        return others[(others.index(self.draft.other) + 1) % len(others)]

    def click(self, part: str) -> None:
        """A click on a pile moves one of its tokens across, and on an empty place brings one there."""
        draft = self.draft
        kind, _, rest = part.partition(" ")
        owner, _, word = rest.partition("/")
        if owner not in draft.shares or (kind == "player") != isinstance(draft, TradeDraft):
            return
        if owner != draft.own:
            draft.deal_with(owner)
        if _COLOURS.get(word) in draft.colours:
            draft.colour = _COLOURS[word]
            has_some = draft.shares[owner][draft.colour] > 0
            self.press("down" if has_some == (owner == draft.own) else "up")

    def help(self) -> str:
        draft = self.draft
        colour = COLOUR_WORDS[draft.colour]
        if isinstance(draft, DivisionDraft):
            keys, other = f"Up/Down move {colour}", "other share"
        else:
            keys, other = f"Up takes {colour}, Down gives", "partner"
        hints = ["Left/Right colour", keys]
        hints += [f"Space {other}"] if len(draft.others) > 1 else []
        return " | ".join(hints)

    def move(self) -> str:
        return self.draft.spelled() if self.draft.is_news() else ""

    def carry_on(self, old: Draft) -> None:
        """Keep the cursor and the work so far, since others speak while one edits."""
        draft = self.draft
        if old.is_secret and not draft.is_secret:
            return  # the screen is shared again
        draft.colour = old.colour
        if isinstance(old, TradeDraft):
            draft.deal_with(old.other)
            for colour in draft.colours:
                for _ in range(old.wanted()[colour]):
                    draft.take(colour)
                for _ in range(old.given()[colour]):
                    draft.give(colour)
        elif old.changed or not isinstance(old, OfferDraft):
            draft.shares, draft.other = old.shares, old.other
        elif old.before == draft.before:
            draft.other = old.other


def board_editor(
    config: GoldConfig, view: GoldView, viewer: SeatId, previous: Editor | None
) -> Editor | None:
    draft = new_draft(Scene(config, view, viewer))
    if draft is None:
        return None
    editor = DraftEditor(config, view, viewer, draft)
    if isinstance(previous, DraftEditor) and previous.subject == editor.subject:
        editor.carry_on(previous.draft)
    return editor
