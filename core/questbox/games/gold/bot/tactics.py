"""How the bots pick their fights."""

from math import exp
from typing import Final

from questbox.engine.seats import SeatId
from questbox.games.gold.actions.attack import ATTACKS, Attack
from questbox.games.gold.bot.custom import STAKE
from questbox.games.gold.bot.reputation import risk
from questbox.games.gold.bot.valuation import Valuation, appraise, best_first
from questbox.games.gold.parts import Dragon
from questbox.games.gold.pieces import MEMBERS, RED, THIEF, WIZARD, Adventurer, Party, Place
from questbox.games.gold.state import GoldState

TOKEN: Final = 1.6  # points for a token of unknown colour
THEFT: Final = 2.2  # for a stolen token, with the victim's loss
PICKED_THEFT: Final = 5.0
CROWDING: Final = 3.0  # the claims that others will bring for each point of attack that is still lacking
DELAY: Final = 0.05  # the part of a prize that each such point costs in waiting
EFFORT: Final = 0.9  # points that a point of attack would earn elsewhere
KEEP: Final = 2.8  # what a card must gain to be played while there is time for better


def is_late(state: GoldState) -> bool:
    return len(state.bag) < 8 or not state.pile


class Fight:
    """One seat's part in the fight with one dragon."""

    def __init__(self, state: GoldState, dragon: Dragon, seat: SeatId, prize: float, red: float) -> None:
        self.prize = prize
        self.red = red  # what its red tokens add for a wizard
        self.edition = state.config.edition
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
                    worst = max(worst, risk(state.players[fighter.seat]))
                rivals |= 1 << fighter.seat
                self.rival_blows += fighter.attack
                self.rival_thieves += int(fighter.adventurer == THIEF)
        # The chance of losing a shared hoard: by the rivals' records, or by the table's while it has none.
        self.risk = worst if rivals else min(0.6, int(state.lost.size) / (10.0 + 7 * len(state.slain)))
        self.now = self.stake(self.party, self.blows, self.gap)

    def stake(self, party: Party, blows: int, gap: int) -> float:
        """The points to expect with these adventurers and blows in the fight, and so much attack lacking."""
        if not blows:
            return 0.0
        if gap < 0:
            gap = 0
        company = 1.0 if self.rival_count else gap / (gap + 1.5)  # the chance of having to share
        claim = blows + STAKE
        share = claim / (claim + self.rival_blows + STAKE * self.rival_count + CROWDING * gap)
        prize = self.prize + (self.red if party >> WIZARD & 1 else 0.0)
        points = prize * share * (1.0 - company * self.risk)
        if party >> THIEF & 1:
            picks = party >> WIZARD & 1 and self.edition.wizards
            points += company * (PICKED_THEFT if picks else THEFT) * self.edition.steals
        if self.rival_thieves:
            points -= THEFT * self.edition.steals * self.rival_thieves / self.rival_count
        return points * exp(-DELAY * gap)

    def merit(self, adventurer: Adventurer, bonus: int) -> float:
        """The points that sending an adventurer adds."""
        attack = self.edition.attacks[adventurer]
        stake = self.stake(
            self.party | 1 << adventurer, self.blows + attack + bonus, self.gap - attack - bonus
        )
        return stake - EFFORT * attack - self.now


def hidden_guess(state: GoldState, dragon: Dragon, seat: SeatId) -> float:
    known = state.config.shows_hidden or seat in dragon.scried
    count = float(dragon.hidden) if known else state.config.edition.usual_hidden[dragon.name]
    return min(count, float(len(state.bag)))


def fight_for(state: GoldState, dragon: Dragon, seat: SeatId, values: list[float], cards: float) -> Fight:
    """`cards` is the worth of what one red token draws for a wizard."""
    hidden = hidden_guess(state, dragon, seat)
    prize = appraise(dragon.treasure, values) + TOKEN * hidden
    red = (dragon.treasure[RED] + hidden / 8) * (cards if state.config.advanced else 1.5)
    return Fight(state, dragon, seat, prize, red if state.config.edition.wizards else 0.0)


class Tactics:
    """One seat's reading of the table on its turn."""

    def __init__(self, state: GoldState, seat: SeatId, valuation: Valuation) -> None:
        self.state = state
        self.seat = seat
        self.valuation = valuation
        self.values = valuation.values(seat)
        self.places = [dragon.place for dragon in state.face_up() if dragon.is_open_to(seat)]
        self.fights = [
            None if dragon is None else fight_for(state, dragon, seat, self.values, valuation.red)
            for dragon in state.dragons
        ]

    def fight_at(self, place: Place) -> Fight:
        fight = self.fights[place]
        assert fight is not None
        return fight

    def merit(self, place: Place, adventurer: Adventurer, bonus: int, twice: bool) -> float:
        """The points that an attack adds. With `twice`, the seat attacks there again before anybody else."""
        state, fight = self.state, self.fight_at(place)
        merit, attacks = fight.merit(adventurer, bonus), fight.edition.attacks
        party, blow = fight.party | 1 << adventurer, attacks[adventurer] + bonus
        if twice and blow < fight.gap:
            others = state.players[self.seat].ready & ~party or state.players[self.seat].resting & ~party
            for second in MEMBERS[others]:
                both = blow + attacks[second]
                stake = fight.stake(party | 1 << second, fight.blows + both, fight.gap - both)
                merit = max(merit, stake - EFFORT * (both - bonus) - KEEP - fight.now)
        return merit

    def strikes_twice(self, place: Place) -> bool:
        return self.state.extra_turns > 0 or self.state.dragon_at(place).ward == self.seat

    def best_attack(self, party: Party, bonus: int) -> tuple[Attack, float]:
        best, best_merit = ATTACKS[0][0], -1e9
        for place in self.places:
            twice = self.strikes_twice(place)
            for adventurer in MEMBERS[party]:
                merit = self.merit(place, adventurer, bonus, twice)
                if merit > best_merit:
                    best, best_merit = ATTACKS[place][adventurer], merit
        return best, best_merit

    def all_attacks(self) -> list[Attack]:
        ready = MEMBERS[self.state.players[self.seat].ready]
        return [ATTACKS[place][adventurer] for place in self.places for adventurer in ready]

    def merit_of(self, attack: Attack) -> float:
        return self.merit(attack.place, attack.adventurer, self.state.bonus, self.strikes_twice(attack.place))

    def attacks(self) -> list[Attack]:
        """All of them, the best first."""
        attacks = self.all_attacks()
        return best_first(attacks, [self.merit_of(attack) for attack in attacks])
