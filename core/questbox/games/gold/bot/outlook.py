"""The bots' answers to what a card asks before it is played on a turn."""

from typing import Final

from questbox.engine.seats import SeatId
from questbox.games.gold.actions.base import Move
from questbox.games.gold.actions.cards.base import MagicObject
from questbox.games.gold.actions.cards.outlook import TurnOutlook
from questbox.games.gold.actions.magic import Play, playable
from questbox.games.gold.bot.custom import STAKE
from questbox.games.gold.bot.tactics import CROWDING, KEEP, TOKEN, Fight, Tactics, is_late
from questbox.games.gold.bot.valuation import appraise, best_first
from questbox.games.gold.heaps import Counts, Heap
from questbox.games.gold.pieces import MEMBERS, Adventurer, Card, Party, Place

SUNK: Final = 2.0  # a stake that is given up counts more than `stake` says: the turn that won it is gone too


def best_move(tactics: Tactics) -> Move:
    """The best attack, or a card that gains enough on it."""
    state = tactics.state
    plays = playable(state, tactics.seat) if state.players[tactics.seat].hand else []
    if not plays:
        return tactics.best_attack(state.players[tactics.seat].ready, state.bonus)[0]
    outlook = Outlook(tactics)
    best: Move = outlook.attack
    best_gain = 0.1 if is_late(state) else KEEP
    for play in plays:
        gain = outlook.gain_of(play)
        if gain > best_gain:
            best, best_gain = play, gain
    return best


def best_plays(tactics: Tactics) -> list[Move]:
    """The best use of each card in hand."""
    outlook, plays = Outlook(tactics), playable(tactics.state, tactics.seat)
    by_card: dict[Card, Move] = {}
    for play in best_first(plays, [outlook.gain_of(play) for play in plays]):
        by_card.setdefault(play.card, play)
    return list(by_card.values())


class Outlook(TurnOutlook):
    def __init__(self, tactics: Tactics) -> None:
        super().__init__(KEEP + 0.1, tactics.places, tactics.valuation.screens)
        self.tactics = tactics
        self.state = state = tactics.state
        self.seat = tactics.seat
        attack, merit = tactics.best_attack(state.players[self.seat].ready, state.bonus)
        self.attack = attack
        self.merit = merit

    def gain_of(self, play: Play) -> float:
        magic: MagicObject = self.state.config.magic[play.card]
        return magic.gain(self.state, self.seat, play.target, self)

    def worth(self, tokens: Heap) -> float:
        return appraise(tokens, self.tactics.values)

    def worth_of_one(self, tokens: Heap | Counts) -> float:
        return (appraise(tokens, self.tactics.values) + TOKEN) / (sum(tokens) + 1)

    def attacking_with(self, party: Party, bonus: int) -> float:
        return self.tactics.best_attack(party, bonus)[1] - self.merit

    def attacking_twice(self, place: Place) -> float:
        ready, bonus = MEMBERS[self.state.players[self.seat].ready], self.state.bonus
        return max([self.tactics.merit(place, one, bonus, True) for one in ready]) - self.merit

    def recalling(self, adventurer: Adventurer) -> float:
        """Any better attack that the adventurer allows, less the stake that it gives up."""
        blow = self.state.config.edition.attacks[adventurer]
        loss, best = 0.0, self.merit
        for dragon in self.state.face_up():
            fight = self.tactics.fight_at(dragon.place)
            if fight.party >> adventurer & 1:
                party = fight.party ^ 1 << adventurer
                without = fight.stake(party, fight.blows - blow if party else 0, fight.gap + blow)
                loss = SUNK * (fight.now - without)
            elif dragon.place in self.places:
                best = max(best, self.tactics.merit(dragon.place, adventurer, self.state.bonus, False))
        return best - self.merit - loss

    def dismissing(self, rival: SeatId, adventurer: Adventurer) -> float:
        state, tactics = self.state, self.tactics
        for place in self.places:
            dragon, before = state.dragon_at(place), tactics.fight_at(place)
            if dragon.has(rival, adventurer):
                without = dragon.clone()
                without.dismiss(rival, adventurer)
                after = tactics.fights[place] = Fight(state, without, self.seat, before.prize, before.red)
                best = tactics.best_attack(state.players[self.seat].ready, state.bonus)[1]
                tactics.fights[place] = before
                return after.now - before.now + best - self.merit + 0.5  # and the rival has lost a move
        return 0.0

    def enriching(self, place: Place, count: int) -> float:
        state, fight, attack = self.state, self.tactics.fight_at(place), self.attack
        blow = state.config.edition.attacks[attack.adventurer] + state.bonus if attack.place == place else 0
        if not fight.blows + blow:
            return 0.0
        claim = fight.blows + blow + STAKE
        others = fight.rival_blows + STAKE * fight.rival_count + CROWDING * max(0, fight.gap - blow)
        return TOKEN * count * claim / (claim + others)
