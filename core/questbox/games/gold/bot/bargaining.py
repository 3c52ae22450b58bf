"""How the bots haggle over a hoard.

A bot lets another slayer have only so much the better of the customary split. That allowance shrinks as the other
haggles, and does not grow as the offers run out: a bot that feared losing the hoard could be made to take anything.
"""

from typing import Final

from questbox.engine.chance import Rng
from questbox.engine.seats import NOBODY, SeatId
from questbox.games.gold.actions.answers import Accept, Refuse
from questbox.games.gold.actions.base import Move
from questbox.games.gold.actions.negotiation import Offer, Walk
from questbox.games.gold.actions.splits import plain_splits
from questbox.games.gold.bot.custom import Custom
from questbox.games.gold.bot.reputation import goodwill, is_bully
from questbox.games.gold.bot.sharing import Slayer
from questbox.games.gold.bot.valuation import appraise, best_first
from questbox.games.gold.heaps import NOTHING, ONE, total
from questbox.games.gold.parts import Shares, StandingOffer
from questbox.games.gold.state import GoldState

# An edge is what one slayer gains on the customary split, plus what the other loses. These are parts of a fair share.
GENEROSITY: Final = 0.5  # the edge that a newcomer gets, in the best of moods
ROUNDING: Final = 0.05  # the edge that anybody but a bully gets
PLAIN: Final = 0.25  # what is added for `offer even` and `offer earned`, which nobody can tailor
FIRMNESS: Final = 0.1  # what a bot asks back of a slayer who opens with a grab
WASTE: Final = 0.4  # the most that a bot gives up, even if the other loses as much

WORTH_ASKING: Final = 0.3  # points
WHIM: Final = 0.6  # points by which chance reorders counter-offers
VARY: Final = 4  # one opening in so many is not the customary split


def neighbours(shares: Shares, giver: int, taker: int) -> list[Shares]:
    """The splits in which the giver hands over one token, for nothing or for another."""
    splits: list[Shares] = []
    returns = [NOTHING, *[ONE[colour] for colour in shares[taker].colours()]]
    for colour in shares[giver].colours():
        less, more = shares[giver] - ONE[colour], shares[taker] + ONE[colour]
        for back in returns:
            if back is not ONE[colour]:
                split = shares.copy()
                split[giver], split[taker] = less + back, more - back
                splits.append(split)
    return splits


def by_custom(state: GoldState, seat: SeatId, custom: Custom) -> Move | None:
    """The customary split or a yes to it, which need no further thought; None in any other talk."""
    sharing = state.spoils()
    standing, own = sharing.offer, sharing.index_of(seat)
    if standing is not None and standing.shares[own] == custom.shares[own]:
        return Accept(standing.number)
    return None if sharing.proposed else Offer(custom.shares)


def has_own_ideas(state: GoldState, rng: Rng) -> bool:
    """Whether a slayer looks beyond the customary split: now and then as it opens, or after the first of several."""
    sharing = state.spoils()
    if not sharing.proposed:
        return not rng.below(VARY)
    return len(sharing.proposed) == 1 and len(sharing.slayers) > 2 and not rng.below(2)


class Bargainer:
    """One slayer's side of a negotiation."""

    def __init__(self, slayer: Slayer, custom: Custom) -> None:
        self.slayer = slayer
        self.state = slayer.state
        self.sharing = slayer.sharing
        self.seat = slayer.seat
        self.own = slayer.own
        self.values = slayer.values
        self.due = slayer.due
        self.custom = custom
        self.usual = [appraise(share, self.values[index]) for index, share in enumerate(custom.shares)]

    def gain(self, shares: Shares, index: int) -> float:
        """The points by which a slayer does better than in the customary split."""
        return appraise(shares[index], self.values[index]) - self.usual[index]

    def opponent(self) -> int:
        """The slayer to come to terms with: who made the standing offer, or refused the last, or is strongest."""
        sharing = self.sharing
        seat = sharing.refuser if sharing.offer is None else sharing.offer.seat
        if seat in (NOBODY, self.seat):
            seat = sharing.ranked[1 if sharing.ranked[0] == self.seat else 0]
        return sharing.slayers.index(seat)

    def allowance(self, other: int, mood: float) -> float:
        """The edge to grant a slayer, in points. A mood runs from 0 to 1."""
        conduct = self.state.players[self.sharing.slayers[other]]
        return 0.0 if is_bully(conduct) else self.due * (ROUNDING + GENEROSITY * mood * goodwill(conduct))

    def bears(self, shares: Shares, other: int, allowance: float) -> bool:
        own = self.gain(shares, self.own)
        return self.gain(shares, other) - own <= allowance + 1e-9 and own >= -WASTE * self.due

    def reply(self, rng: Rng) -> Move:
        """Accept, counter with an offer that nobody has made yet, or let the hoard go."""
        state, standing = self.state, self.sharing.offer
        if not self.sharing.proposed:
            return Offer(rng.choice([self.custom.shares, *self.variations()]))
        other, mood = self.opponent(), rng.below(101) / 100
        if standing is not None and standing.shares[self.own] == self.custom.shares[self.own]:
            own_terms = self.own_terms(standing.shares) if state.players[self.seat].offers_left else None
            return Accept(standing.number) if own_terms is None else Offer(own_terms)
        if standing is not None and self._accepts(standing, other, mood):
            return Accept(standing.number)
        counter = self._counter(other, mood, rng) if state.players[self.seat].offers_left else None
        if counter is not None:
            return Offer(counter)
        last_word = standing is None or not state.players[standing.seat].offers_left
        card = self.slayer.way_out() if last_word else None
        if card is not None:
            return card
        return Walk() if standing is None else Refuse(standing.number)

    def _accepts(self, offer: StandingOffer, other: int, mood: float) -> bool:
        state, shares = self.state, offer.shares
        # Saying it again must not be another throw of the dice.
        allowance = self.allowance(other, 0.0 if self.sharing.proposed.count(shares) > 1 else mood)
        if self.bears(shares, other, allowance):
            return True
        if is_bully(state.players[offer.seat]) or not self.bears(shares, other, allowance + PLAIN * self.due):
            return False
        return self._is_plain(shares)

    def _counter(self, other: int, mood: float, rng: Rng) -> Shares | None:
        """A firm answer to a first grab; else the customary split; else a bearable step towards the other."""
        state, usual, sharing = self.state, self.custom.shares, self.sharing
        standing = sharing.offer
        if standing is not None and self._is_first_grab(standing):
            firm = self._firm(other)
            if firm not in sharing.proposed:
                return firm
        # Of several slayers, one may have asked for more than custom gives. Another may then come back to it.
        if sharing.proposed.count(usual) < (2 if len(usual) > 2 else 1):
            return usual
        allowance = self.allowance(other, mood)
        splits = neighbours(usual, self.own, other) + neighbours(usual, other, self.own)
        if len(usual) == 2:  # a third slayer has agreed to nothing but the customary share
            splits += plain_splits(state)
            if standing is not None:
                splits += neighbours(standing.shares, other, self.own)
        fair = [split for split in splits if self.gain(split, other) >= -ROUNDING * self.due]
        best = self._most_welcome(fair, other, allowance, rng)
        if best is None and standing is None:
            # Asking for more keeps the talk open, which walking away would not.
            splits += [
                split
                for old in sharing.proposed
                if self._fits(old)
                for split in neighbours(old, other, self.own)
            ]
            best = self._most_welcome(splits, other, allowance, rng)
        return best

    def _is_first_grab(self, offer: StandingOffer) -> bool:
        """Whether a slayer's first offer is tailored to take from this one."""
        is_first = self.state.has_offered_once(offer.seat)
        return is_first and self.gain(offer.shares, self.own) < 0 and not self._is_plain(offer.shares)

    def _is_plain(self, shares: Shares) -> bool:
        return shares in plain_splits(self.state)

    def _firm(self, other: int) -> Shares:
        """The customary split, bent this slayer's way a token at a time, while the other keeps most of a share."""
        best = self.custom.shares
        while True:
            start, most = best, self.gain(best, self.own) + 0.05
            for split in neighbours(start, other, self.own):
                gain = self.gain(split, self.own)
                if gain > most and self.gain(split, other) >= -FIRMNESS * self.usual[other]:
                    best, most = split, gain
            if best is start:
                return best

    def _fits(self, shares: Shares) -> bool:
        """False for an offer from before the Unseen Hand took a token."""
        return total(shares) == self.sharing.hoard

    def _most_welcome(self, splits: list[Shares], other: int, allowance: float, rng: Rng) -> Shares | None:
        prices = [float(price) for price in self.state.config.prices]
        best: Shares | None = None
        best_appeal = -1e9
        for split in splits:
            if self.bears(split, other, allowance) and split not in self.sharing.proposed:
                appeal = (
                    self.gain(split, other) + appraise(split[other], prices) + WHIM * rng.below(101) / 100
                )
                if appeal > best_appeal:
                    best, best_appeal = split, appeal
        return best

    def variations(self) -> list[Shares]:
        """Splits next to the customary one that favour neither side and cost little, the best for the bot first."""
        other, slack = self.opponent(), ROUNDING * self.due
        splits = [
            split
            for split in neighbours(self.custom.shares, other, self.own)
            if abs(self.gain(split, self.own) - self.gain(split, other)) <= slack
            and self.gain(split, self.own) >= -slack
        ]
        return best_first(splits, [self.gain(split, self.own) for split in splits])

    def own_terms(self, shares: Shares) -> Shares | None:
        """The split, with the one swap that does most for this slayer and that a partner in a fair mood allows."""
        best: Shares | None = None
        best_gain, hope = 0.0, self.allowance(self.own, 0.5)
        for other in range(len(shares)):
            if other != self.own:
                for split in neighbours(shares, other, self.own):
                    gain = self.gain(split, self.own)
                    if gain > best_gain and gain - self.gain(split, other) <= hope:
                        best, best_gain = split, gain
        return best

    def may_ask(self, tries: int) -> bool:
        """Whether it has made fewer offers than that in this talk, and would keep one to mend a refusal."""
        left = self.state.players[self.seat].offers_left
        return left > 1 and self.state.config.offers - left < tries

    def hard_bargains(self) -> list[Shares]:
        """For a search to try, once in a talk: a plain split that suits it, or the customary one against less."""
        if not self.may_ask(1):
            return []
        splits = [split for split in plain_splits(self.state) if self.gain(split, self.own) > WORTH_ASKING]
        standing = self.sharing.offer
        if standing is not None and self.gain(standing.shares, self.own) < -WORTH_ASKING:
            splits.append(self.custom.shares)
        return [split for split in splits if split not in self.sharing.proposed]
