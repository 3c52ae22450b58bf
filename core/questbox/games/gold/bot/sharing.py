"""What a hoard is worth to its slayers, and the cards for a sharing."""

from questbox.engine.seats import SeatId
from questbox.games.gold.actions.base import Move
from questbox.games.gold.actions.cards.base import SharingObject, Target
from questbox.games.gold.actions.cards.outlook import HoardOutlook
from questbox.games.gold.actions.magic import Play
from questbox.games.gold.bot.custom import STAKE, share_values
from questbox.games.gold.bot.valuation import Valuation, appraise
from questbox.games.gold.state import GoldState


class Slayer:
    """One slayer's reading of a sharing, secrets included. Its lists follow the slayers' seat order."""

    def __init__(self, state: GoldState, seat: SeatId, valuation: Valuation) -> None:
        self.state = state
        self.seat = seat
        self.sharing = sharing = state.spoils()
        self.hoard = sharing.hoard
        self.own = sharing.slayers.index(seat)
        self.values = [share_values(sharing, slayer, valuation) for slayer in sharing.slayers]
        claims = sharing.dragon.damage + STAKE * len(sharing.slayers)
        self.due = appraise(self.hoard, self.values[self.own]) * (sharing.blows[seat] + STAKE) / claims

    def card(self, late: bool) -> Move | None:
        """A card that pays now. One that ends the talk comes after the others."""
        outlook = HoardOutlook(self.values[self.own], self.due, late)
        last: Move | None = None
        for magic, uses in self._usable_cards():
            target = magic.pick(self.state, self.seat, uses, outlook)
            if target is not None:
                if not magic.ends_talk:
                    return Play(magic.word, target)
                last = Play(magic.word, target)
        return last

    def way_out(self) -> Move | None:
        """A card that ends a talk which is about to fail."""
        for magic, uses in self._usable_cards():
            if magic.ends_talk:
                return Play(magic.word, uses[0])
        return None

    def _usable_cards(self) -> list[tuple[SharingObject, list[Target]]]:
        state = self.state
        cards: list[tuple[SharingObject, list[Target]]] = []
        for word in state.players[self.seat].hand:
            magic = state.config.magic[word]
            if isinstance(magic, SharingObject) and magic.suits(state.phase):
                uses = magic.uses(state, self.seat)
                if uses:
                    cards.append((magic, uses))
        return cards
