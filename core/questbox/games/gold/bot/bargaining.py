"""How the bots share a hoard.

Every bot opens with the same split, worked out from public facts. Bots act in seat order, so an opening offer that
favoured its maker would favour the first seat.
"""

from typing import Final

from questbox.engine.seats import NOBODY, SeatId
from questbox.games.gold.actions.answers import Accept, Refuse
from questbox.games.gold.actions.base import Move
from questbox.games.gold.actions.division import Choose, Divide, on_the_table
from questbox.games.gold.actions.magic import Play, plays_of
from questbox.games.gold.actions.negotiation import Offer
from questbox.games.gold.bot.valuation import Valuation, appraise, best_first
from questbox.games.gold.heaps import Heap, colours_in, empty, size
from questbox.games.gold.pieces import BLACK, COLOURS, RED, Colour
from questbox.games.gold.state import CHOOSE, GoldState, Shares

STAKE: Final = 6  # a slayer's claim is this, for being able to spoil the deal, plus the attack brought
CONTENT: Final = 0.88  # the part of a fair share that a bot accepts at once
YIELD: Final = 0.03  # how much it lowers its sights with each offer that it has made in vain
GRUDGING: Final = 0.7  # the least part that it will concede down to
INSULT: Final = 0.45  # below this part of a fair share it would rather see the hoard lost
HARD_BARGAINS: Final = [0.9, 1.0, 1.1]  # the parts of their due that a search tries leaving to the others
NONE: Final = Colour(-1)  # in a swap, no token at all


def _swaps(giver: Heap, taker: Heap) -> list[tuple[Colour, Colour]]:
    """Each colour that the giver could hand over, with each that could come back."""
    returns = [NONE, *colours_in(taker)]
    return [(colour, back) for colour in colours_in(giver) for back in returns]


def _swap(giver: Heap, taker: Heap, colour: Colour, back: Colour) -> None:
    giver[colour] -= 1
    taker[colour] += 1
    if back != NONE:
        taker[back] -= 1
        giver[back] += 1


def _gain(values: list[float], colour: Colour, back: Colour) -> float:
    return values[colour] - (0.0 if back == NONE else values[back])


class Bargainer:
    """One slayer's reading of a sharing. Its lists follow the slayers' seat order, as offers do."""

    def __init__(self, state: GoldState, seat: SeatId, valuation: Valuation) -> None:
        self.state = state
        self.seat = seat
        self.sharing = sharing = state.spoils()
        self.hoard = sharing.hoard
        self.own = sharing.slayers.index(seat)
        self.values: list[list[float]] = []
        self.dues: list[float] = []  # each one's fair share, in points as they count them
        claims = sharing.dragon.damage + STAKE * len(sharing.slayers)
        for slayer in sharing.slayers:
            values = valuation.values(slayer)
            if slayer in sharing.wizards:
                values[RED] += valuation.card
            values[BLACK] = max(0.05, values[BLACK])  # an unwanted curse is left to the others
            self.values.append(values)
            self.dues.append(0.01 + appraise(self.hoard, values) * (sharing.blows[slayer] + STAKE) / claims)

    def split(self, appetite: float) -> Shares:
        """Whoever is furthest from their due picks next, and picks what they prize more than the others do."""
        slayers = self.sharing.slayers
        order = [slayers.index(slayer) for slayer in self.sharing.ranked]
        shares = [empty() for _ in slayers]
        filled = [0.0] * len(slayers)
        left = self.hoard.copy()
        for _ in range(size(left)):
            picker = order[0]
            for index in order:
                if filled[index] < filled[picker]:
                    picker = index
            colour = self._pick(picker, left)
            left[colour] = left[colour] - 1
            shares[picker][colour] = shares[picker][colour] + 1
            due = self.dues[picker] * (appetite if picker == self.own else 1.0)
            filled[picker] += self.values[picker][colour] / due
        return shares

    def _pick(self, picker: int, left: Heap) -> Colour:
        best, best_merit = 0, -1.0
        for colour in range(len(left)):
            if left[colour]:
                to_all = 0.01
                for values in self.values:
                    to_all += values[colour]
                value = self.values[picker][colour]
                merit = value * value / to_all
                if merit > best_merit:
                    best, best_merit = colour, merit
        return COLOURS[best]

    def squeezed(self, floor: float) -> Shares:
        """The fair split, bent this slayer's way while each other one keeps `floor` of their due."""
        shares = self.split(1.0)
        for other in range(len(shares)):
            if other != self.own:
                while self._squeeze(shares[self.own], shares[other], other, floor):
                    pass
        return shares

    def _squeeze(self, mine: Heap, theirs: Heap, other: int, floor: float) -> bool:
        """Take one token, or swap one, whichever gains most."""
        slack = appraise(theirs, self.values[other]) - floor * self.dues[other]
        best, taken, given = 0.05, NONE, NONE
        for wanted, paid in _swaps(theirs, mine):
            gain = _gain(self.values[self.own], wanted, paid)
            if gain > best and _gain(self.values[other], wanted, paid) <= slack:
                best, taken, given = gain, wanted, paid
        if taken != NONE:
            _swap(theirs, mine, taken, given)
        return taken != NONE

    def bargain(self) -> Move:
        """Accept a decent offer; otherwise make a fair one, a little humbler each time."""
        state, standing = self.state, self.sharing.offer
        left = state.offers_left[self.seat]
        patience = max(0.85, 1.0 - YIELD * (state.config.offers - left))
        if standing is None:
            return self._proposal(patience) or Offer(self.split(patience))
        offered, due = self._mine(standing.shares), self.dues[self.own]
        # A lumpy hoard may allow less than its due; tastes that differ allow more, and it wants half of that.
        fair = self._mine(self.split(patience))
        content = offered >= CONTENT * patience * min(fair, (fair + due) / 2)
        if content or (len(self.sharing.proposed) == 1 and standing.shares == self._customary(fair)):
            return Accept(standing.number)
        counter = self._proposal(patience) if left else None
        if counter is not None:
            return counter
        if offered >= (INSULT if left or not any(state.offers_left) else GRUDGING) * min(fair, due):
            return Accept(standing.number)
        return Play("scales") if "scales" in state.hands[self.seat] else Refuse(standing.number)

    def _mine(self, shares: Shares) -> float:
        return appraise(shares[self.own], self.values[self.own])

    def _customary(self, fair: float) -> Shares | None:
        """The split that is fair by what everybody has seen, unless this slayer's secrets make it a poor one."""
        shares = Bargainer(self.state, self.seat, Valuation(self.state, self.state.seen)).split(1.0)
        return shares if self._mine(shares) >= GRUDGING * fair else None

    def _proposal(self, patience: float) -> Move | None:
        """An offer that nobody has made yet, if it can bear one."""
        shares = self.split(patience)
        fair = self._mine(shares)
        if not self.sharing.proposed:
            return Offer(self._customary(fair) or shares)
        if shares not in self.sharing.proposed:
            return Offer(shares)
        return self._concession(shares, GRUDGING * fair)

    def _concession(self, shares: Shares, least: float) -> Move | None:
        """The cheapest new gift or swap of one token that is better for the slayer who objects."""
        sharing = self.sharing
        objector = sharing.refuser if sharing.offer is None else sharing.offer.seat
        if objector in (NOBODY, self.seat):
            objector = sharing.ranked[1 if sharing.ranked[0] == self.seat else 0]
        other = sharing.slayers.index(objector)
        best: Move | None = None
        for paid, wanted in _swaps(shares[self.own], shares[other]):
            trial = [share.copy() for share in shares]
            _swap(trial[self.own], trial[other], paid, wanted)
            welcome = _gain(self.values[other], paid, wanted) > 0
            if welcome and self._mine(trial) > least and trial not in sharing.proposed:
                best, least = Offer(trial), self._mine(trial)
        return best

    def bargains(self) -> list[Move]:
        """Other things to say, for a search to try."""
        state, standing = self.state, self.sharing.offer
        moves: list[Move] = [] if standing is None else [Accept(standing.number)]
        left = state.offers_left[self.seat]
        # One hard bargain a talk, and never as the last word: a person may refuse what a bot would take.
        if left == state.config.offers > 1:
            splits = [self.squeezed(floor) for floor in HARD_BARGAINS]
            moves += [Offer(split) for split in splits if split not in self.sharing.proposed]
        return moves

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
        return shares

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

    def card(self, eager: bool) -> Move | None:
        """A card that pays now. An eager bot takes any use, as it must when the game is nearly over."""
        state, seat, sharing = self.state, self.seat, self.sharing
        hand, values = state.hands[seat], self.values[self.own]
        if "hand" in hand:
            grabs = plays_of(state, seat, "hand")
            grabs = best_first(grabs, [values[move.target.colour] for move in grabs])
            if grabs and (eager or values[grabs[0].target.colour] >= 3.0):
                return grabs[0]
        if "lock" in hand and plays_of(state, seat, "lock"):
            thieves = [thief for thief in sharing.thieves if thief != seat]
            if eager or len(sharing.slayers) == 2 or any(thief in sharing.wizards for thief in thieves):
                return Play("lock")
        if "scales" in hand and state.phase is not CHOOSE:
            edge = self._first_picks() - self.dues[self.own]
            if edge > (0.0 if eager else 1.5):
                return Play("scales")
        return None

    def _first_picks(self) -> float:
        values = self.values[self.own]
        tokens = sorted([-values[colour] for colour in COLOURS for _ in range(self.hoard[colour])])
        return -sum(tokens[:: len(self.values)])
