"""Moving tokens between shares: what the drafts of an offer, a division and a trade have in common."""

from questbox.games.gold.board.scene import Scene
from questbox.games.gold.heaps import Counts
from questbox.games.gold.pieces import COLOUR_WORDS, COLOURS, GOLD, Colour

_COLOURS: dict[str, Colour] = dict(zip(COLOUR_WORDS, COLOURS, strict=True))


def _split(part: str) -> tuple[str, str, str]:
    """The kind, the owner and the colour in a name such as "share bob/gold"."""
    kind, _, rest = part.partition(" ")
    owner, _, word = rest.partition("/")
    return kind, owner, word


class TokenDraft:
    """Shares of tokens that a player is editing, by their owners. `before` holds them as they began.

    Keys, clicks and typed amendments all call `move_token`. The keys move a token of `colour` between the first
    share, `own`, and one `other`. One's own share is drawn on top, so Up takes a token and Down gives one.
    """

    part = "share"  # a pile is the board's part "share OWNER/COLOUR"
    is_secret = False  # whether it is made with one's own tokens in sight

    def __init__(
        self, scene: Scene, before: dict[str, Counts], colours: list[Colour], other: str = ""
    ) -> None:
        self.before = before
        self.shares = {owner: share.copy() for owner, share in before.items()}
        self.own, *self.others = before
        self.other = other if other in self.others else self.others[0]
        self.colours = colours
        self.colour = GOLD if GOLD in colours else colours[0]
        self.lifted = ""  # "OWNER/COLOUR" of a token that has been tapped, and waits for a share to go to
        self.last_giver = ""
        offers_left = scene.players[scene.config.names[scene.viewer]]["offers_left"]
        hoard = None if scene.sharing is None else scene.sharing["hoard"]
        # A draft lasts while this stays the same: until the hoard changes, or the draft has been played.
        self.subject = type(self), scene.viewer, offers_left, list(before), hoard

    @property
    def changed(self) -> bool:
        return self.shares != self.before

    # Changing it

    def move_token(self, giver: str, taker: str, colour: Colour) -> bool:
        """Move one token from any share to any other, if that can be done. The cursor follows it."""
        if not self.can_move(giver, taker, colour):
            return False
        self.deal_with(giver if taker == self.own else taker)
        self.colour, self.lifted, self.last_giver = colour, "", giver
        self.shares[giver][colour] -= 1
        self.shares[taker][colour] += 1
        return True

    def can_move(self, giver: str, taker: str, colour: Colour) -> bool:
        return self._are_two_shares(giver, taker) and self.shares[giver][colour] > 0

    def _are_two_shares(self, giver: str, taker: str) -> bool:
        return giver != taker and giver in self.shares and taker in self.shares

    def deal_with(self, other: str) -> None:
        self.other = other

    def richest(self, colour: Colour) -> str:
        """Whom to take a colour from, if nobody is named."""
        return max(self.others, key=lambda other: (self.shares[other][colour], other == self.other))

    def carry_on(self, old: "TokenDraft") -> None:
        """Keep the cursor and the work of a draft with the same `subject`, since others speak while one edits."""
        self.colour, self.shares, self.other = old.colour, old.shares, old.other
        self.lifted = old.lifted

    # Keys and clicks

    def press(self, key: str) -> bool:
        if key in ("left", "right"):
            index = self.colours.index(self.colour) + (1 if key == "right" else -1)
            self.colour = self.colours[index % len(self.colours)]
        elif key == "up":
            if not self.move_token(self.other, self.own, self.colour):
                self.move_token(self.richest(self.colour), self.own, self.colour)
        elif key == "down":
            self.move_token(self.own, self.other, self.colour)
        elif key == " ":
            self.deal_with(self.others[(self.others.index(self.other) + 1) % len(self.others)])
        else:
            return False
        return True

    def click(self, part: str) -> None:
        """Besides the board's parts, a browser has the buttons "lift OWNER/COLOUR", "drop OWNER" and "reset"."""
        kind, owner, word = _split(part)
        if kind == "reset":
            self.shares = {owner: share.copy() for owner, share in self.before.items()}
            self.lifted = ""
        elif kind == "drop":
            self.drag(f"lift {self.lifted}", part)
            self.lifted = ""
        elif kind == "lift" and owner in self.shares and word in _COLOURS:
            self._lift(owner, word)
        elif kind == self.part and owner in self.shares:
            self._click_pile(owner, word)

    def drag(self, source: str, target: str) -> None:
        """Move a token to the share that `target` is, or is a piece of."""
        _, giver, word = _split(source)
        if word in _COLOURS:
            self.move_token(giver, _split(target)[1], _COLOURS[word])

    def has_two_sides(self) -> bool:
        """Whether a token has only one place to go to."""
        return len(self.others) == 1

    def _lift(self, owner: str, word: str) -> None:
        if self.has_two_sides():
            self.move_token(owner, self.other if owner == self.own else self.own, _COLOURS[word])
        else:
            pile = f"{owner}/{word}"
            self.lifted = "" if self.lifted == pile else pile

    def _click_pile(self, owner: str, word: str) -> None:
        """A click on a pile moves one of its tokens across, and on an empty place brings one there."""
        if owner != self.own:
            self.deal_with(owner)
        if _COLOURS.get(word) in self.colours:
            self.colour = _COLOURS[word]
            has_some = self.shares[owner][self.colour] > 0
            self.press("down" if has_some == (owner == self.own) else "up")

    def help(self) -> str:
        arrows, space = self._key_hints(COLOUR_WORDS[self.colour])
        hints = ["Left/Right colour", arrows]
        if len(self.others) > 1:
            hints.append(space)
        return " | ".join(hints)

    def _key_hints(self, colour: str) -> tuple[str, str]:
        return f"Up takes {colour}, Down gives", "Space partner"

    # Playing it

    def move(self) -> str:
        return self.spelled() if self.is_worth_playing() else ""

    def is_worth_playing(self) -> bool:
        return self.changed

    def spelled(self) -> str:
        raise NotImplementedError
