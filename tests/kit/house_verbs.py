"""A new and a changed verb for each built-in game, written with the kits alone."""

from pathlib import Path

from questbox import kit
from questbox.games.gold.kit import GoldAction
from questbox.games.ruby.kit import Roll, RubyAction, end_turn
from questbox.games.rue.kit import BREAD, COPPER, PLACES, Rest, RueAction


class Beg(RubyAction):
    usage, help, rule = "beg", "Take a small ruby, and end your turn.", "ruby.pair"

    def apply(self, state, seat):
        state.knights[seat].small += 1
        state.narrate(seat, "beg", self.rule, "begs a ruby.")
        end_turn(state)

    def advised(self, state, seat):
        return state.knights[seat].small < 2


class Rob(RubyAction):
    usage, help, rule = "rob NAME", "Take a small ruby from a rich knight, and end your turn.", "ruby.pair"

    def __init__(self, victim=0):
        self.victim = victim

    def read(self, state, seat, words):
        return Rob(words.player(state.config))

    def spell(self, state, seat):
        return f"rob {state.name(self.victim)}"

    def listed(self, state, seat):
        return kit.passing(state, seat, [Rob(victim) for victim in state.config.seats])

    def check(self, state, seat):
        if self.victim == seat or state.knights[self.victim].small < state.config.added_figures["rob.needs"]:
            raise self.refusal("Only a rich rival can be robbed.")

    def apply(self, state, seat):
        state.knights[self.victim].small -= 1
        state.knights[seat].small += 1
        state.count("robberies")
        state.narrate(seat, "rob", self.rule, "robs a rival.")
        end_turn(state)


class PaidRoll(Roll):
    def apply(self, state, seat):
        state.knights[seat].small += 1
        super().apply(state, seat)


class Bake(RueAction):
    usage, help, rule = "bake", "Bake a loaf at the market, for 2 copper.", "rue.market"
    phases = (PLACES["market"].phase,)

    def check(self, state, seat):
        self.check_at(state.mover, [PLACES["market"]])
        self.check_price(state.mover, "flour", 2)

    def apply(self, state, seat):
        state.mover.pay(2)
        state.mover.receive(BREAD, 1)
        self.report(state, "bakes a loaf.")

    def advised(self, state, seat):
        return state.mover.bread.owned() < 4


class PaidRest(Rest):
    def apply(self, state, seat):
        state.mover.receive(COPPER, 5)
        super().apply(state, seat)


class Cheer(GoldAction):
    usage, help, rule = "cheer", "Add 1 to this turn's attack.", "gold.attack"

    def check(self, state, seat):
        if state.bonus:
            raise self.refusal("Your attack has a bonus already.")

    def apply(self, state, seat):
        state.bonus += 1
        state.narrate(seat, "cheer", self.rule, "cheers.")

    def advised(self, state, seat):
        return True


class Plain(kit.Action):
    usage = "wait"


HERE = Path(__file__).parent
ruby = kit.Edition(HERE, actions=[Beg, PaidRoll])
robbers = kit.Edition(HERE / "robbers", actions=[Rob], figures=["rob.needs"], metrics=["robberies"])
rue = kit.Edition(HERE, base="2", actions=[Bake, PaidRest])
gold = kit.Edition(HERE, actions=[Cheer])
plain = kit.Edition(HERE, actions=[Plain])
