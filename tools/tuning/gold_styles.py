"""Ways to bargain and divide at Gold, fair and unfair. Each plays as `heuristic` in everything else."""

from typing import NamedTuple

from questbox.games.gold.actions.answers import Accept, Refuse
from questbox.games.gold.actions.division import Divide
from questbox.games.gold.actions.market import Done, Trade, may_trade
from questbox.games.gold.actions.negotiation import Offer, Walk
from questbox.games.gold.actions.splits import earned_split, even_split
from questbox.games.gold.bot.bargaining import Bargainer, neighbours
from questbox.games.gold.bot.custom import Custom
from questbox.games.gold.bot.dividing import Divider
from questbox.games.gold.bot.sharing import Slayer
from questbox.games.gold.bot.tactics import is_late
from questbox.games.gold.bot.valuation import appraise, valuation_for
from questbox.games.gold.heaps import NOTHING, in_a_row, only
from questbox.games.gold.pieces import ALL_BUT_BLACK
from questbox.games.gold.state import DIVIDE, MARKET, NEGOTIATE

TACTICS = ("repeat", "ultimatum", "creep", "haggle", "stall", "plain", "nibble")


class Exploiter(NamedTuple):
    """A player who knows how the bots value a hoard, and tries to get more than the customary split.

    repeat     makes one demand again and again, then gives in
    ultimatum  makes one demand, and never gives in
    creep      asks for a little more after each deal that has gone well
    haggle     starts high and comes down with each offer
    stall      refuses until the bots are at their last offer, or have conceded
    plain      repeats whichever of `offer even` and `offer earned` suits it better
    nibble     is fair about hoards, and tries one lopsided trade after another at the market
    """

    tactic: str
    greed: float = 0.4  # the part of a fair share that it wants on top; at the market, in units of 5 points
    tries: int = 5  # offers before it gives in
    start: int = 0  # it behaves until so many dragons are slain
    sly: bool = False  # it takes what the others will miss least, rather than what it likes best

    def choose(self, advisor, state, seat, rng):
        advice = advisor.choose(state, seat, rng)
        if self.tactic == "nibble":
            return self._nibble(state, seat, advice) if state.phase is MARKET else advice
        if state.phase is not NEGOTIATE or advice.verb == "play" or len(state.slain) < self.start:
            return advice
        side = Bargainer(Slayer(state, seat, valuation_for(state, seat)), Custom(state))
        standing, left = state.sharing.offer, state.players[seat].offers_left
        made = state.config.offers - left
        offered = None if standing is None else side.gain(standing.shares, side.own)
        if self.tactic == "stall":
            if standing and offered < self.greed * side.due / 2:
                left_to_them = state.players[standing.seat].offers_left
                if left_to_them and state.config.offers - left_to_them <= self.tries:
                    return Refuse(standing.number)
            if not standing and made < min(self.tries, left):
                return Offer(self._demand(state, side, self.greed))
        else:
            demand = self._demand(state, side, self._greed(state.players[seat], made))
            if standing and offered >= side.gain(demand, side.own) - 1e-9:
                return Accept(standing.number)
            if self.tactic == "ultimatum":
                return Offer(demand) if made < self.tries and left else Walk()
            if made < self.tries and left > (1 if self.tries < state.config.offers else 0):
                return Offer(demand)
        if standing and (offered > -0.1 * side.due or not left):
            return Accept(standing.number)
        return Offer(side.custom.shares)

    def _greed(self, conduct, made):
        if self.tactic == "creep":
            return self.greed * max(1, 1 + conduct.talks - conduct.refused) / 4
        return self.greed * (1 - made / self.tries) if self.tactic == "haggle" else self.greed

    def _demand(self, state, side, greed):
        """The customary split, bent a token at a time until it has cost the others `greed` of a share."""
        own, shares = side.own, side.custom.shares
        if self.tactic == "plain":
            return max([shares, even_split(state), earned_split(state)], key=lambda one: side.gain(one, own))
        others = [index for index in range(len(shares)) if index != own]

        def cost(split):
            return -sum(side.gain(split, other) for other in others)

        def merit(split):
            return side.gain(split, own) - (0.7 * cost(split) if self.sly else 0)

        while True:
            steps = [
                split
                for other in others
                for split in neighbours(shares, other, own)
                if side.gain(split, own) > side.gain(shares, own) + 0.05 and cost(split) <= greed * side.due
            ]
            if not steps:
                return shares
            shares = max(steps, key=merit)

    def _nibble(self, state, seat, advice):
        if advice.verb in ("accept", "refuse") or not may_trade(state, seat):
            return advice
        made = state.config.offers - state.players[seat].offers_left
        own = [trade for trade in state.trades if trade.seat == seat]
        if own:
            return advice  # `play` lets the partner answer first
        valuation = valuation_for(state, seat)
        values = [valuation.values(other) for other in state.config.seats]
        trades = []
        for other in state.config.seats:
            for want in ALL_BUT_BLACK:
                for give in ALL_BUT_BLACK:
                    if (
                        other != seat
                        and want != give
                        and valuation.screens[other][want]
                        and state.players[seat].screen[give]
                    ):
                        mine = values[seat][want] - valuation.loss(seat, give)
                        theirs = values[other][give] - valuation.loss(other, want)
                        least = 0.0 if self.sly else max(0.0, mine - 5 * self.greed)
                        if mine > 0.1 and theirs > least:
                            trades.append((-mine, other, give, want))
        if made >= min(self.tries, len(trades)):
            return Done()
        _, other, give, want = sorted(trades)[made]
        return Trade(other, only(give).counts(), only(want).counts())


class Cutter(NamedTuple):
    """A divider who knows how the bots value each share, and cuts the hoard for their choice."""

    safety: float = 0.0  # the points by which each chooser must prefer another share to the one meant for it
    envy: float = 0.0  # the weight of what the choosers get, beside its own share
    restarts: int = 4  # random cuts that it improves, beside the equal ones

    def choose(self, advisor, state, seat, rng):
        if state.phase is not DIVIDE:
            return advisor.choose(state, seat, rng)
        slayer = Slayer(state, seat, valuation_for(state, seat))
        divider = Divider(slayer, self.safety, self.envy)
        starts = [divider.equal_cut(own_part) for own_part in (0.0, 0.5, 1.0)]
        starts += [_random_cut(slayer, rng) for _ in range(self.restarts)]
        cuts = [divider.improved(start, slayer.hoard.size) for start in starts]
        return slayer.card(is_late(state)) or Divide(
            max(cuts, key=lambda cut: divider.gain(divider.worths(cut)))
        )


def _random_cut(slayer, rng):
    tokens, shares = in_a_row(slayer.hoard.counts()), [NOTHING] * len(slayer.values)
    rng.shuffle(tokens)
    for index, colour in enumerate(tokens):
        shares[index if index < len(shares) else rng.below(len(shares))] += only(colour)
    return shares


class FairPerson(NamedTuple):
    """A player who counts tokens at their usual prices, and asks only for `offer even` or `offer earned`."""

    split: str
    content: float = 0.85  # the part of that share which it accepts
    tries: int = 2  # after so many offers it takes two thirds of it

    def choose(self, advisor, state, seat, rng):
        advice = advisor.choose(state, seat, rng)
        if state.phase is not NEGOTIATE or advice.verb == "play":
            return advice
        sharing, left = state.sharing, state.players[seat].offers_left
        fair = (even_split if self.split == "even" else earned_split)(state)
        if sharing.offer is not None:
            own, prices = sharing.slayers.index(seat), [float(price) for price in state.config.prices]
            part = self.content if state.config.offers - left < self.tries else 2 / 3
            if appraise(sharing.offer.shares[own], prices) >= part * appraise(fair[own], prices):
                return Accept(sharing.offer.number)
        return Offer(fair) if left else Refuse(sharing.offer.number)


class Heuristic(NamedTuple):
    """No style at all, to compare with."""

    def choose(self, advisor, state, seat, rng):
        return advisor.choose(state, seat, rng)
