"""How the bots pick their fights, and the cards that they play first."""

from math import exp
from typing import Final

from questbox.engine.move import Move
from questbox.games.gold.edition import (
    BOOTS,
    CARPET,
    GLOVE,
    HORN,
    MASK,
    ORB,
    ROD,
    SWORD,
    THIEF,
    WARD,
    WIZARD,
)
from questbox.games.gold.fight import open_places
from questbox.games.gold.haggling import STAKE
from questbox.games.gold.magic import card_moves
from questbox.games.gold.outlook import Outlook, appraise, best_first
from questbox.games.gold.state import MEMBERS, Dragon, GoldState
from questbox.games.gold.tokens import RED, Heap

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

    def __init__(self, state: GoldState, dragon: Dragon, seat: int, prize: float, red: float) -> None:
        self.prize = prize
        self.red = red  # what its red tokens add for a wizard
        self.gap = dragon.strength - dragon.damage
        self.party = 0  # the seat's adventurers, as bits
        self.blows = 0
        self.rivals = 0
        self.rival_blows = 0
        self.rival_thieves = 0
        for fighter in dragon.fighters:
            if fighter.seat == seat:
                self.party |= 1 << fighter.adventurer
                self.blows += fighter.attack
            else:
                self.rivals |= 1 << fighter.seat
                self.rival_blows += fighter.attack
                self.rival_thieves += int(fighter.adventurer == THIEF)
        self.rival_count = len(MEMBERS[self.rivals])
        # A table that lets hoards go to waste makes company dearer.
        self.trust = 1.0 - sum(state.lost) / (10.0 + 7 * len(state.slain))

    def stake(self, party: int, blows: int, gap: int) -> float:
        """The points to expect with these adventurers and blows in the fight, and so much attack lacking."""
        if not blows:
            return 0.0
        gap = max(0, gap)
        company = 1.0 if self.rivals else gap / (gap + 1.5)  # the chance of having to share
        claim = blows + STAKE
        share = claim / (claim + self.rival_blows + STAKE * self.rival_count + CROWDING * gap)
        prize = self.prize + (self.red if party >> WIZARD & 1 else 0.0)
        points = prize * share * (1.0 - company * (1.0 - max(0.3, self.trust)))
        if party >> THIEF & 1:
            points += company * (PICKED_THEFT if party >> WIZARD & 1 else THEFT)
        if self.rival_thieves:
            points -= THEFT * self.rival_thieves / self.rival_count
        return points * exp(-DELAY * gap)

    def now(self) -> float:
        return self.stake(self.party, self.blows, self.gap)


def hidden_guess(state: GoldState, dragon: Dragon, seat: int) -> float:
    known = dragon.scried >> seat & 1
    count = float(dragon.hidden) if known else state.table.edition.usual_hidden[dragon.card]
    return min(count, float(len(state.bag)))


def fight_for(state: GoldState, dragon: Dragon, seat: int, values: list[float], card: float) -> Fight:
    hidden = hidden_guess(state, dragon, seat)
    prize = appraise(dragon.treasure, values) + TOKEN * hidden
    red = (dragon.treasure[RED] + hidden / 8) * (card if state.table.advanced else 1.5)
    return Fight(state, dragon, seat, prize, red)


class Tactics:
    """One seat's reading of the table on its turn."""

    def __init__(self, state: GoldState, seat: int, outlook: Outlook) -> None:
        self.state = state
        self.seat = seat
        self.outlook = outlook
        self.values = outlook.values(seat)
        self.places = MEMBERS[open_places(state, seat)]
        self.fights = [
            None if dragon is None else fight_for(state, dragon, seat, self.values, outlook.card)
            for dragon in state.dragons
        ]

    def _fight(self, place: int) -> Fight:
        fight = self.fights[place]
        assert fight is not None
        return fight

    def merit(self, place: int, adventurer: int, bonus: int, twice: bool) -> float:
        """The points that an attack adds. With `twice`, the seat attacks there again before anybody else."""
        state, fight = self.state, self._fight(place)
        attacks = state.table.edition.attacks
        party, blow = fight.party | 1 << adventurer, attacks[adventurer] + bonus
        merit = fight.stake(party, fight.blows + blow, fight.gap - blow) - EFFORT * attacks[adventurer]
        if twice and blow < fight.gap:
            others = state.ready[self.seat] & ~party or state.resting[self.seat] & ~party
            for second in MEMBERS[others]:
                both = blow + attacks[second]
                stake = fight.stake(party | 1 << second, fight.blows + both, fight.gap - both)
                merit = max(merit, stake - EFFORT * (both - bonus) - KEEP)
        return merit - fight.now()

    def _strikes_twice(self, place: int) -> bool:
        return self.state.extra_turns > 0 or self.state.dragon_at(place).ward == self.seat

    def best_attack(self, party: int, bonus: int) -> tuple[Move, float]:
        attacks = self.state.table.attacks
        best, best_merit = attacks[0][0], -1e9
        for place in self.places:
            twice = self._strikes_twice(place)
            for adventurer in MEMBERS[party]:
                merit = self.merit(place, adventurer, bonus, twice)
                if merit > best_merit:
                    best, best_merit = attacks[place][adventurer], merit
        return best, best_merit

    def attacks(self) -> list[Move]:
        state = self.state
        moves = state.table.attacks_by(state.ready[self.seat], open_places(state, self.seat))
        merits = [
            self.merit(m.args[0], m.args[1], state.bonus, self._strikes_twice(m.args[0])) for m in moves
        ]
        return best_first(moves, merits)

    def choose(self) -> Move:
        state = self.state
        attack, merit = self.best_attack(state.ready[self.seat], state.bonus)
        best, best_gain = attack, 0.1 if is_late(state) else KEEP
        for move in card_moves(state, self.seat):
            gain = self._card_gain(move.args, attack, merit)
            if gain > best_gain:
                best, best_gain = move, gain
        return best

    def cards(self) -> list[Move]:
        """The best use of each card in hand."""
        state = self.state
        attack, merit = self.best_attack(state.ready[self.seat], state.bonus)
        moves = card_moves(state, self.seat)
        by_card: dict[int, Move] = {}
        for move in best_first(moves, [self._card_gain(move.args, attack, merit) for move in moves]):
            by_card.setdefault(move.args[0], move)
        return list(by_card.values())

    def _card_gain(self, args: tuple[int, ...], attack: Move, merit: float) -> float:
        """The points that a card adds to a turn whose best attack, without it, has this merit."""
        state, seat, card = self.state, self.seat, args[0]
        ready = state.ready[seat]
        if card == SWORD:
            return self.best_attack(ready, state.bonus + state.table.edition.cards[SWORD].power)[1] - merit
        if card == HORN:
            return self.best_attack(ready | state.resting[seat], state.bonus)[1] - merit
        if card == BOOTS:
            gain = max([self._double_blow(place) for place in self.places]) - merit + 1.0
            return 0.0 if state.extra_turns else gain
        if card == WARD:
            return 0.0 if state.extra_turns else self._double_blow(args[1]) - merit + 1.0
        if card == CARPET:
            return self._carpet_gain(args[1], merit)
        if card == MASK:
            return self._mask_gain(args[1], args[2], merit)
        if card == ROD:
            return self._rod_gain(args[1], attack)
        if card == GLOVE:
            return 1.4 * self._loot(self.outlook.screens[args[1]])
        return KEEP + 0.1 if card == ORB and len(state.slain) > 4 else 0.0  # once there is something to see

    def _loot(self, heap: Heap) -> float:
        """What a random token of a heap is worth."""
        return (appraise(heap, self.values) + TOKEN) / (sum(heap) + 1)

    def _double_blow(self, place: int) -> float:
        state = self.state
        return max([self.merit(place, one, state.bonus, True) for one in MEMBERS[state.ready[self.seat]]])

    def _carpet_gain(self, adventurer: int, merit: float) -> float:
        """The tokens, and any better attack that the adventurer allows, less the stake that it gives up."""
        blow = self.state.table.edition.attacks[adventurer]
        gain, best = 0.0, merit
        for place, fight in enumerate(self.fights):
            if fight is not None and fight.party >> adventurer & 1:
                party = fight.party ^ 1 << adventurer
                without = fight.stake(party, fight.blows - blow if party else 0, fight.gap + blow)
                treasure = self.state.dragon_at(place).treasure
                tokens = min(sum(treasure), self.state.table.edition.cards[CARPET].power)
                gain = tokens * self._loot(treasure) - SUNK * (fight.now() - without)
            elif place in self.places:
                best = max(best, self.merit(place, adventurer, self.state.bonus, False))
        return gain + best - merit

    def _mask_gain(self, rival: int, adventurer: int, merit: float) -> float:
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

    def _rod_gain(self, place: int, attack: Move) -> float:
        state, fight = self.state, self._fight(place)
        blow = state.table.edition.attacks[attack.args[1]] + state.bonus if attack.args[0] == place else 0
        if not fight.blows + blow:
            return 0.0
        claim = fight.blows + blow + STAKE
        others = fight.rival_blows + STAKE * fight.rival_count + CROWDING * max(0, fight.gap - blow)
        return TOKEN * min(len(state.bag), state.table.edition.cards[ROD].power) * claim / (claim + others)
