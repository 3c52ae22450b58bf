"""What a hoard is worth to its slayers; dividing it, choosing a share, and the cards for a sharing."""

from questbox.engine.seats import SeatId
from questbox.games.gold.actions.base import Move
from questbox.games.gold.actions.cards.base import SharingObject, Target
from questbox.games.gold.actions.cards.outlook import HoardOutlook
from questbox.games.gold.actions.division import Choose, Divide, on_the_table
from questbox.games.gold.actions.magic import Play
from questbox.games.gold.bot.custom import STAKE, share_values
from questbox.games.gold.bot.valuation import Valuation, appraise, best_first
from questbox.games.gold.heaps import empty, heap_of
from questbox.games.gold.parts import Shares
from questbox.games.gold.pieces import COLOURS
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

    def _division(self, own_part: float) -> Shares:
        """Shares of equal worth. With `own_part` below 1 the divider looks through the choosers' eyes too."""
        count = len(self.values)
        worths = [0.0] * len(COLOURS)
        for index, values in enumerate(self.values):
            part = own_part if index == self.own else (1.0 - own_part) / (count - 1)
            for colour in COLOURS:
                worths[colour] += part * (values[colour] + 0.01)
        shares = [empty() for _ in range(count)]
        totals = [0.0] * count
        for _, colour in sorted([(-worths[colour], colour) for colour in COLOURS]):
            for _ in range(self.hoard[colour]):
                poorest = totals.index(min(totals))
                shares[poorest][colour] += 1
                totals[poorest] += worths[colour]
        return [heap_of(share) for share in shares]

    def divisions(self) -> list[Move]:
        """Ways to divide, the one that leaves the divider most first."""
        ways = [self._division(1.0), self._division(0.5), self._division(0.0)]
        return best_first([Divide(shares) for shares in ways], [self._leftover(way.copy()) for way in ways])

    def _leftover(self, shares: Shares) -> float:
        for chooser in self.sharing.ranked[:-1]:
            values = self.values[self.sharing.slayers.index(chooser)]
            worths = [appraise(share, values) for share in shares]
            shares.pop(worths.index(max(worths)))
        return appraise(shares[0], self.values[self.own])

    def choices(self) -> list[Move]:
        shares = on_the_table(self.state)
        merits = [appraise(share, self.values[self.own]) for share in shares.values()]
        return best_first([Choose(number) for number in shares], merits)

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
