"""The features from which data/policy-1.json works out how good each attack is. They read only what a seat knows."""

from math import fsum
from typing import Final

from questbox.games.gold.actions.attack import Attack
from questbox.games.gold.bot.custom import STAKE
from questbox.games.gold.bot.tactics import Tactics, hidden_guess
from questbox.games.gold.parts import Dragon
from questbox.games.gold.pieces import MEMBERS, THIEF, WIZARD, Party

# "Left" is the attack that the dragon would still lack. A threat is a rival who could then slay it in one turn.
FEATURES: Final = [
    "merit",
    "stake",
    "prize",
    "share",
    "share gained",
    "rivals' leads, by their losses",
    "slays",
    "slays, by share",
    "slays alone, by prize",
    "left",
    "blow",
    "excess",
    "thief",
    "wizard",
    "theft",
    "picked theft",
    "red",
    "red, spoilt",
    "joins",
    "rivals",
    "rival thieves",
    "rival picks",
    "threats",
    "outside threats",
    "outside threats, by share",
    "first threat is inside",
    "can finish",
    "can finish unthreatened, by share",
    "ready",
    "next blow",
    "resting",
    "stranded",
    "own freed",
    "rivals freed",
    "to come",
    "last dragons",
    "players",
    "lead",
    "divides",
]
ATTACKS_RANKED: Final = 8  # the best by the rule of thumb


def described_attacks(tactics: Tactics) -> tuple[list[Attack], list[list[float]]]:
    """The attacks that the policy ranks, and a row of features for each."""
    turn, attacks = _Turn(tactics), tactics.attacks()[:ATTACKS_RANKED]
    return attacks, [turn.features(attack) for attack in attacks]


class _Turn:
    """What all of a turn's attacks have in common."""

    def __init__(self, tactics: Tactics) -> None:
        self.tactics = tactics
        self.state = state = tactics.state
        self.seat = seat = tactics.seat
        seats = state.config.seats
        self.rivals = seats[seat + 1 :] + seats[:seat]  # in the order of their turns
        self.next_blows = [self.hardest(player.ready or player.resting) for player in state.players]
        points = [
            tactics.valuation.points(each) + state.config.head_start(each, state.first) for each in seats
        ]
        average = fsum(points) / len(points)
        self.leads = [(own - average) / 10 for own in points]

    def hardest(self, party: Party) -> int:
        blow = 0
        for adventurer in MEMBERS[party]:
            blow = max(blow, self.state.config.edition.attacks[adventurer])
        return blow

    def parties(self, dragon: Dragon) -> list[Party]:
        """Each seat's adventurers at a dragon."""
        parties = self.state.config.zeros.copy()
        for fighter in dragon.fighters:
            parties[fighter.seat] = parties[fighter.seat] | fighter.party
        return parties

    def features(self, attack: Attack) -> list[float]:
        tactics, state, seat = self.tactics, self.state, self.seat
        config, player, dragon = state.config, state.players[seat], state.dragon_at(attack.place)
        fight, parties = tactics.fight_at(attack.place), self.parties(dragon)
        blow = config.edition.attacks[attack.adventurer] + state.bonus
        left, party = max(0, fight.gap - blow), fight.party | 1 << attack.adventurer
        rival_claims = fight.rival_blows + STAKE * fight.rival_count
        claim, old_claim = fight.blows + blow + STAKE, fight.blows + STAKE if fight.party else 0
        share = fight.prize * claim / (claim + rival_claims)
        gained = share - fight.prize * old_claim / max(1, old_claim + rival_claims)

        twice = tactics.strikes_twice(attack.place)
        threats = outside = wizards = picks = 0
        first_is_inside, leads = False, 0.0
        for rival in self.rivals:
            theirs = parties[rival]
            if theirs:
                leads += self.leads[rival] / fight.rival_count
                wizards += theirs >> WIZARD & 1
                picks += theirs >> WIZARD & theirs >> THIEF & 1
            if left and not twice and self.next_blows[rival] >= left:
                first_is_inside = first_is_inside or (not threats and theirs != 0)
                threats += 1
                outside += int(not theirs)

        ready = player.ready ^ 1 << attack.adventurer
        resting = player.resting if left else player.resting | party
        next_blow = self.hardest(ready or resting)
        can_finish = 0 < left <= next_blow
        is_wizard, can_rob = attack.adventurer == WIZARD, fight.rival_count > 0 and config.edition.steals > 0
        completes_pair = party >> WIZARD & party >> THIEF & 1 and attack.adventurer in (THIEF, WIZARD)
        red = fight.red if is_wizard else 0.0
        rivals_out = len(dragon.fighters) - len(MEMBERS[fight.party])
        return [
            tactics.merit(attack.place, attack.adventurer, state.bonus, twice),
            fight.now,
            fight.prize,
            share,
            gained,
            leads * gained,
            float(not left),
            0.0 if left else share,
            0.0 if left or fight.rival_count else fight.prize,
            float(left),
            float(blow),
            float(max(0, blow - fight.gap)),
            float(attack.adventurer == THIEF),
            float(is_wizard),
            float(can_rob and attack.adventurer == THIEF),
            float(can_rob and bool(completes_pair)),
            red,
            red if wizards and not config.advanced else 0.0,
            float(not fight.party),
            float(fight.rival_count),
            float(fight.rival_thieves),
            float(picks),
            float(threats),
            float(outside),
            share if outside else 0.0,
            float(first_is_inside),
            float(can_finish),
            share if can_finish and not threats else 0.0,
            float(len(MEMBERS[ready])),
            float(next_blow),
            float(len(MEMBERS[resting])),
            float(not next_blow),
            0.0 if left else float(len(MEMBERS[party])),
            0.0 if left else float(rivals_out),
            len(state.bag) / max(1, len(config.bag)),
            float(not state.pile or len(state.bag) <= hidden_guess(state, dragon, seat)),
            float(config.size),
            self.leads[seat],
            float(config.dividing),
        ]
