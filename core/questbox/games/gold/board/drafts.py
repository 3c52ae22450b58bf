"""An offer, a division or a trade in the making."""

from questbox.games.gold import heaps
from questbox.games.gold.actions.splits import even_split
from questbox.games.gold.board.scene import Scene
from questbox.games.gold.board.token_draft import TokenDraft
from questbox.games.gold.heaps import Counts, excess, from_json, spelled
from questbox.games.gold.pieces import COLOURS, Colour
from questbox.games.gold.view import SharingView


class OfferDraft(TokenDraft):
    """An offer for a hoard. It begins as the standing offer, or else the last one made, or else an even split."""

    def __init__(self, scene: Scene, sharing: SharingView) -> None:
        hoard = from_json(sharing["hoard"])
        shares = last_offer(sharing)
        self._fresh = shares is None
        if shares is None:
            slayers = scene.config.named(scene.guess.spoils().slayers)
            shares = dict(zip(slayers, _even(scene), strict=True))
        offer = sharing["offer"]
        silent = [name for name in shares if offer is not None and name not in offer["accepted"]]
        rivals = [sharing["refuser"]] if offer is None else [offer["player"], *silent]
        other = next((name for name in rivals if name and name != scene.own), "")
        before = {name: shares[name] for name in scene.own_first(sharing["slayers"])}
        super().__init__(scene, before, heaps.colours_in(hoard), other)

    def is_worth_playing(self) -> bool:
        return self.changed or self._fresh

    def carry_on(self, old: TokenDraft) -> None:
        """An untouched draft follows the standing offer."""
        self.colour = old.colour
        if old.changed:
            super().carry_on(old)
        elif old.before == self.before:
            self.other, self.lifted = old.other, old.lifted

    def spelled(self) -> str:
        return " ".join(["offer", *[f"{name}={spelled(share)}" for name, share in self.shares.items()]])


class DivisionDraft(TokenDraft):
    """A division of a hoard. It begins as an even split, and its shares are named by their numbers."""

    def __init__(self, scene: Scene, sharing: SharingView) -> None:
        before = {str(number): share for number, share in enumerate(_even(scene), 1)}
        super().__init__(scene, before, heaps.colours_in(from_json(sharing["hoard"])))

    def is_worth_playing(self) -> bool:
        return True

    def _key_hints(self, colour: str) -> tuple[str, str]:
        return f"Up/Down move {colour}", "Space other share"

    def spelled(self) -> str:
        return f"divide {' / '.join(spelled(share) for share in self.shares.values())}"


class TradeDraft(TokenDraft):
    """A trade, drafted on the screens as they are remembered. It has one partner, and may ask for anything."""

    part = "player"

    def __init__(self, scene: Scene) -> None:
        names = scene.own_first(list(scene.players))
        before = {name: from_json(scene.players[name]["remembered"]) for name in names}
        self.is_secret = scene.players[names[0]]["tokens"] is not None  # not on a shared screen
        super().__init__(scene, before, COLOURS)

    def deal_with(self, other: str) -> None:
        """The terms so far go to the new partner."""
        self.shares[self.other] = self.before[self.other].copy()
        self.other = other
        heaps.add(self.shares[other], self.given())
        heaps.remove(self.shares[other], self.wanted())

    def has_two_sides(self) -> bool:
        return True

    def can_move(self, giver: str, taker: str, colour: Colour) -> bool:
        if self.own not in (giver, taker) or not self._are_two_shares(giver, taker):
            return False
        return giver != self.own or not self.is_secret or self.shares[giver][colour] > 0

    def carry_on(self, old: TokenDraft) -> None:
        """The terms are made anew, since a trade may have changed the screens."""
        if not isinstance(old, TradeDraft) or (old.is_secret and not self.is_secret):
            return  # the screen is shared again
        self.deal_with(old.other)
        for colour in self.colours:
            for _ in range(old.wanted()[colour]):
                self.move_token(self.other, self.own, colour)
            for _ in range(old.given()[colour]):
                self.move_token(self.own, self.other, colour)
        self.colour = old.colour

    def given(self) -> Counts:
        return excess(self.before[self.own], self.shares[self.own])

    def wanted(self) -> Counts:
        return excess(self.shares[self.own], self.before[self.own])

    def spelled(self) -> str:
        return f"trade {self.other} {spelled(self.given())} for {spelled(self.wanted())}"


def _even(scene: Scene) -> list[Counts]:
    return [list(share) for share in even_split(scene.guess)]


def last_offer(sharing: SharingView) -> dict[str, Counts] | None:
    """The shares that were proposed last, unless a card has since taken a token of the hoard."""
    proposed = sharing["proposed"][-1:] if sharing["offer"] is None else [sharing["offer"]["shares"]]
    shares = {name: from_json(share) for last in proposed for name, share in last.items()}
    whole = [sum(counts) for counts in zip(*shares.values(), strict=True)]
    return shares if whole == from_json(sharing["hoard"]) else None


def new_draft(scene: Scene) -> TokenDraft | None:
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
