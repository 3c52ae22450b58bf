"""How the bots pick their fights, and the cards that they play first."""

from math import exp
from typing import Final

from questbox.engine.seats import SeatId
from questbox.games.gold.actions.attack import ATTACKS, Attack
from questbox.games.gold.actions.base import Move
from questbox.games.gold.actions.cards import power
from questbox.games.gold.actions.magic import Play, playable
from questbox.games.gold.bot.custom import STAKE
from questbox.games.gold.bot.reputation import risk
from questbox.games.gold.bot.valuation import Valuation, appraise, best_first
from questbox.games.gold.heaps import Heap, size
from questbox.games.gold.pieces import MEMBERS, RED, THIEF, WIZARD, Adventurer, Card, Party, Place
from questbox.games.gold.state import Dragon, GoldState

TOKEN: Final = 1.6  # points for a token of unknown colour
THEFT: Final = 2.2  # for a stolen token, with the victim's loss
PICKED_THEFT: Final = 5.0
CROWDING: Final = 3.0  # the claims that others will bring for each point of attack that is still lacking
DELAY: Final = 0.05  # the part of a prize that each such point costs in waiting
EFFORT: Final = 0.9  # points that a point of attack would earn elsewhere
SUNK: Final = 2.0  # a stake that is given up counts more than `stake` says: the turn that won it is gone too
KEEP: Final = 2.8  # what a card must gain to be played while there is time for better


def is_late(state: GoldState) -> bool:
    return len(state.bag) < 8 or not state.pile


class Fight:
    """One seat's part in the fight with one dragon."""

    def __init__(self, state: GoldState, dragon: Dragon, seat: SeatId, prize: float, red: float) -> None:
        self.prize = prize
        self.red = red  # what its red tokens add for a wizard
        self.gap = dragon.strength - dragon.damage
        self.party: Party = 0
        self.blows = 0
        self.rival_count = 0
        self.rival_blows = 0
        self.rival_thieves = 0
        rivals = 0  # a bit for each
        worst = 0.0
        for fighter in dragon.fighters:
            if fighter.seat == seat:
                self.party |= 1 << fighter.adventurer
                self.blows += fighter.attack
            else:
                if not rivals >> fighter.seat & 1:
                    self.rival_count += 1
                    worst = max(worst, risk(state.conduct[fighter.seat]))
                rivals |= 1 << fighter.seat
                self.rival_blows += fighter.attack
                self.rival_thieves += int(fighter.adventurer == THIEF)
        # The chance of losing a shared hoard: by the rivals' records, or by the table's while it has none.
        self.risk = worst if rivals else min(0.6, size(state.lost) / (10.0 + 7 * len(state.slain)))

    def stake(self, party: Party, blows: int, gap: int) -> float:
        """The points to expect with these adventurers and blows in the fight, and so much attack lacking."""
        if not blows:
            return 0.0
        gap = max(0, gap)
        company = 1.0 if self.rival_count else gap / (gap + 1.5)  # the chance of having to share
        claim = blows + STAKE
        share = claim / (claim + self.rival_blows + STAKE * self.rival_count + CROWDING * gap)
        prize = self.prize + (self.red if party >> WIZARD & 1 else 0.0)
        points = prize * share * (1.0 - company * self.risk)
        if party >> THIEF & 1:
            points += company * (PICKED_THEFT if party >> WIZARD & 1 else THEFT)
        if self.rival_thieves:
            points -= THEFT * self.rival_thieves / self.rival_count
        return points * exp(-DELAY * gap)

    def now(self) -> float:
        return self.stake(self.party, self.blows, self.gap)


def hidden_guess(state: GoldState, dragon: Dragon, seat: SeatId) -> float:
    count = float(dragon.hidden) if seat in dragon.scried else state.config.edition.usual_hidden[dragon.name]
    return min(count, float(len(state.bag)))


def fight_for(state: GoldState, dragon: Dragon, seat: SeatId, values: list[float], card: float) -> Fight:
    hidden = hidden_guess(state, dragon, seat)
    prize = appraise(dragon.treasure, values) + TOKEN * hidden
    red = (dragon.treasure[RED] + hidden / 8) * (card if state.config.advanced else 1.5)
    return Fight(state, dragon, seat, prize, red)


class Tactics:
    """One seat's reading of the table on its turn."""

    def __init__(self, state: GoldState, seat: SeatId, valuation: Valuation) -> None:
        self.state = state
        self.seat = seat
        self.valuation = valuation
        self.values = valuation.values(seat)
        self.places = [dragon.place for dragon in state.face_up() if dragon.is_open_to(seat)]
        self.fights = [
            None if dragon is None else fight_for(state, dragon, seat, self.values, valuation.card)
            for dragon in state.dragons
        ]

    def _fight(self, place: Place) -> Fight:
        fight = self.fights[place]
        assert fight is not None
        return fight

    def merit(self, place: Place, adventurer: Adventurer, bonus: int, twice: bool) -> float:
        """The points that an attack adds. With `twice`, the seat attacks there again before anybody else."""
        state, fight = self.state, self._fight(place)
        attacks = state.config.edition.attacks
        party, blow = fight.party | 1 << adventurer, attacks[adventurer] + bonus
        merit = fight.stake(party, fight.blows + blow, fight.gap - blow) - EFFORT * attacks[adventurer]
        if twice and blow < fight.gap:
            others = state.ready[self.seat] & ~party or state.resting[self.seat] & ~party
            for second in MEMBERS[others]:
                both = blow + attacks[second]
                stake = fight.stake(party | 1 << second, fight.blows + both, fight.gap - both)
                merit = max(merit, stake - EFFORT * (both - bonus) - KEEP)
        return merit - fight.now()

    def _strikes_twice(self, place: Place) -> bool:
        return self.state.extra_turns > 0 or self.state.dragon_at(place).ward == self.seat

    def best_attack(self, party: Party, bonus: int) -> tuple[Attack, float]:
        best, best_merit = ATTACKS[0][0], -1e9
        for place in self.places:
            twice = self._strikes_twice(place)
            for adventurer in MEMBERS[party]:
                merit = self.merit(place, adventurer, bonus, twice)
                if merit > best_merit:
                    best, best_merit = ATTACKS[place][adventurer], merit
        return best, best_merit

    def attacks(self) -> list[Move]:
        state = self.state
        moves = [ATTACKS[place][one] for place in self.places for one in MEMBERS[state.ready[self.seat]]]
        merits = [self.merit(m.place, m.adventurer, state.bonus, self._strikes_twice(m.place)) for m in moves]
        return best_first([*moves], merits)

    def choose(self) -> Move:
        state = self.state
        attack, merit = self.best_attack(state.ready[self.seat], state.bonus)
        best: Move = attack
        best_gain = 0.1 if is_late(state) else KEEP
        for move in playable(state, self.seat):
            gain = self._card_gain(move, attack, merit)
            if gain > best_gain:
                best, best_gain = move, gain
        return best

    def cards(self) -> list[Move]:
        """The best use of each card in hand."""
        state = self.state
        attack, merit = self.best_attack(state.ready[self.seat], state.bonus)
        moves = playable(state, self.seat)
        by_card: dict[Card, Move] = {}
        for move in best_first(moves, [self._card_gain(move, attack, merit) for move in moves]):
            by_card.setdefault(move.card, move)
        return list(by_card.values())

    def _card_gain(self, play: Play, attack: Attack, merit: float) -> float:
        """The points that a card adds to a turn whose best attack, without it, has this merit."""
        state, seat, card, target = self.state, self.seat, play.card, play.target
        ready = state.ready[seat]
        if card == "sword":
            return self.best_attack(ready, state.bonus + power(state, "sword"))[1] - merit
        if card == "horn":
            return self.best_attack(ready | state.resting[seat], state.bonus)[1] - merit
        if card == "boots":
            gain = max([self._double_blow(place) for place in self.places]) - merit + 1.0
            return 0.0 if state.extra_turns else gain
        if card == "ward":
            return 0.0 if state.extra_turns else self._double_blow(target.place) - merit + 1.0
        if card == "carpet":
            return self._carpet_gain(target.adventurer, merit)
        if card == "mask":
            return self._mask_gain(target.player, target.adventurer, merit)
        if card == "rod":
            return self._rod_gain(target.place, attack)
        if card == "glove":
            return 1.4 * self._loot(self.valuation.screens[target.player])
        return KEEP + 0.1 if card == "orb" and len(state.slain) > 4 else 0.0  # once there is something to see

    def _loot(self, heap: Heap) -> float:
        """What a random token of a heap is worth."""
        return (appraise(heap, self.values) + TOKEN) / (size(heap) + 1)

    def _double_blow(self, place: Place) -> float:
        state = self.state
        return max([self.merit(place, one, state.bonus, True) for one in MEMBERS[state.ready[self.seat]]])

    def _carpet_gain(self, adventurer: Adventurer, merit: float) -> float:
        """The tokens, and any better attack that the adventurer allows, less the stake that it gives up."""
        blow = self.state.config.edition.attacks[adventurer]
        gain, best = 0.0, merit
        for dragon in self.state.face_up():
            place, fight = dragon.place, self._fight(dragon.place)
            if fight.party >> adventurer & 1:
                party = fight.party ^ 1 << adventurer
                without = fight.stake(party, fight.blows - blow if party else 0, fight.gap + blow)
                tokens = min(size(dragon.treasure), power(self.state, "carpet"))
                gain = tokens * self._loot(dragon.treasure) - SUNK * (fight.now() - without)
            elif place in self.places:
                best = max(best, self.merit(place, adventurer, self.state.bonus, False))
        return gain + best - merit

    def _mask_gain(self, rival: SeatId, adventurer: Adventurer, merit: float) -> float:
        state = self.state
        for place in self.places:
            dragon, before = state.dragon_at(place), self._fight(place)
            if dragon.has(rival, adventurer):
                without = dragon.clone()
                without.dismiss(rival, adventurer)
                after = self.fights[place] = Fight(state, without, self.seat, before.prize, before.red)
                best = self.best_attack(state.ready[self.seat], state.bonus)[1]
                self.fights[place] = before
                return after.now() - before.now() + best - merit + 0.5  # and the rival has lost a move
        return 0.0

    def _rod_gain(self, place: Place, attack: Attack) -> float:
        state, fight = self.state, self._fight(place)
        blow = state.config.edition.attacks[attack.adventurer] + state.bonus if attack.place == place else 0
        if not fight.blows + blow:
            return 0.0
        claim = fight.blows + blow + STAKE
        others = fight.rival_blows + STAKE * fight.rival_count + CROWDING * max(0, fight.gap - blow)
        return TOKEN * min(len(state.bag), power(state, "rod")) * claim / (claim + others)
