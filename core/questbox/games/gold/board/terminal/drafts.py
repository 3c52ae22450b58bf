"""An offer, a division or a trade in the making. The editor and typed amendments both change one."""

from questbox.games.gold import heaps
from questbox.games.gold.actions.splits import even_split
from questbox.games.gold.board.terminal.scene import Scene
from questbox.games.gold.heaps import Heap, excess, from_json, spelled
from questbox.games.gold.pieces import COLOURS, GOLD, Colour
from questbox.games.gold.view import SharingView


class Draft:
    """Shares by owner, and what they were to begin with.

    Tokens move between the first share, `own`, and one `other`. That and `colour` are the editor's cursor.
    """

    is_secret = False  # whether it is made with one's own tokens in sight

    def __init__(self, before: dict[str, Heap], colours: list[Colour], other: str = "") -> None:
        self.before = before
        self.shares = {owner: share.copy() for owner, share in before.items()}
        self.own, *self.others = before
        self.other = other if other in self.others else self.others[0]
        self.colours = colours
        self.colour = GOLD if GOLD in colours else colours[0]

    @property
    def changed(self) -> bool:
        return self.shares != self.before

    def deal_with(self, other: str) -> None:
        self.other = other

    def richest(self, colour: Colour) -> str:
        """Whom to take a colour from, if nobody is named."""
        return max(self.others, key=lambda other: (self.shares[other][colour], other == self.other))

    def can_spare(self, owner: str, colour: Colour) -> bool:
        return self.shares[owner][colour] > 0

    def take(self, colour: Colour) -> bool:
        """Move one token from `other` to `own`, if there is one."""
        return self._hand_over(self.other, self.own, colour)

    def give(self, colour: Colour) -> bool:
        return self._hand_over(self.own, self.other, colour)

    def _hand_over(self, giver: str, taker: str, colour: Colour) -> bool:
        if not self.can_spare(giver, colour):
            return False
        self.shares[giver][colour] -= 1
        self.shares[taker][colour] += 1
        return True

    def is_news(self) -> bool:
        """Whether it is worth playing as it is."""
        return self.changed

    def spelled(self) -> str:
        raise NotImplementedError


class OfferDraft(Draft):
    """It begins as the standing offer, or else as the last one made, or else as an even split."""

    def __init__(self, scene: Scene, sharing: SharingView) -> None:
        hoard = from_json(sharing["hoard"])
        shares = last_offer(sharing)
        self._fresh = shares is None
        shares = shares or dict(
            zip(scene.config.named(scene.guess().spoils().slayers), _even(scene), strict=True)
        )
        offer = sharing["offer"]
        silent = [name for name in shares if offer is not None and name not in offer["accepted"]]
        rivals = [sharing["refuser"]] if offer is None else [offer["player"], *silent]
        other = next((name for name in rivals if name and name != scene.own), "")
        before = {name: shares[name] for name in scene.own_first(sharing["slayers"])}
        super().__init__(before, heaps.colours_in(hoard), other)

    def is_news(self) -> bool:
        return self.changed or self._fresh

    def spelled(self) -> str:
        return " ".join(["offer", *[f"{name}={spelled(share)}" for name, share in self.shares.items()]])


class DivisionDraft(Draft):
    """It begins as an even split. The shares are named by their numbers."""

    def __init__(self, scene: Scene, sharing: SharingView) -> None:
        before = {str(number): share for number, share in enumerate(_even(scene), 1)}
        super().__init__(before, heaps.colours_in(from_json(sharing["hoard"])))

    def is_news(self) -> bool:
        return True

    def spelled(self) -> str:
        return f"divide {' / '.join(spelled(share) for share in self.shares.values())}"


class TradeDraft(Draft):
    """The screens as they are remembered. One may ask for anything, and has one partner at a time."""

    def __init__(self, scene: Scene) -> None:
        names = scene.own_first(list(scene.players))
        before = {name: from_json(scene.players[name]["remembered"]) for name in names}
        self.is_secret = scene.players[names[0]]["tokens"] is not None  # not on a shared screen
        super().__init__(before, COLOURS)

    def deal_with(self, other: str) -> None:
        """The terms so far go to the new partner."""
        self.shares[self.other] = self.before[self.other].copy()
        self.other = other
        heaps.add(self.shares[other], self.given())
        heaps.remove(self.shares[other], self.wanted())

    def can_spare(self, owner: str, colour: Colour) -> bool:
        return owner != self.own or not self.is_secret or super().can_spare(owner, colour)

    def given(self) -> Heap:
        return excess(self.before[self.own], self.shares[self.own])

    def wanted(self) -> Heap:
        return excess(self.shares[self.own], self.before[self.own])

    def spelled(self) -> str:
        return f"trade {self.other} {spelled(self.given())} for {spelled(self.wanted())}"


def _even(scene: Scene) -> list[Heap]:
    return even_split(scene.guess())


def last_offer(sharing: SharingView) -> dict[str, Heap] | None:
    """The shares that were proposed last, unless a card has since taken a token of the hoard."""
    proposed = sharing["proposed"][-1:] if sharing["offer"] is None else [sharing["offer"]["shares"]]
    shares = {name: from_json(share) for last in proposed for name, share in last.items()}
    whole = [sum(counts) for counts in zip(*shares.values(), strict=True)]
    return shares if whole == from_json(sharing["hoard"]) else None


def new_draft(scene: Scene) -> Draft | None:
    """What the viewer could propose now, if anything."""
    own, view, sharing = scene.own, scene.view, scene.sharing
    if own is None:
        return None
    if sharing is not None and view["phase"] == "divide":
        return DivisionDraft(scene, sharing) if own in view["asked"] else None
    if not scene.players[own]["offers_left"]:
        return None
    if sharing is not None and view["phase"] == "negotiate":
        return OfferDraft(scene, sharing) if own in sharing["slayers"] else None
    return TradeDraft(scene) if view["market"] is not None and own not in view["market"]["done"] else None
