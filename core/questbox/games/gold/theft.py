"""Thieves, who go to work when the sharing is over."""

from questbox.engine.state import NOBODY
from questbox.games.gold.memory import hand_over, look_behind, notice_if_empty
from questbox.games.gold.state import STEAL, TAKE, GoldState, Sharing
from questbox.games.gold.tokens import COLOURS, RED, colour_at, in_words, to_json


def victims(state: GoldState, sharing: Sharing, thief: int) -> list[int]:
    return [
        seat
        for seat in sharing.slayers
        if seat != thief and not sharing.locked >> seat & 1 and any(state.screens[seat])
    ]


def call_thief(state: GoldState, sharing: Sharing) -> None:
    thief = sharing.thieves[0]
    if victims(state, sharing, thief):
        state.ask(STEAL, thief)
        return
    sharing.thieves.pop(0)
    if state.events is not None:
        name = state.name(thief)
        state.tell("no-theft", "gold.thief", f"{name}'s thief finds nobody to rob.", {"player": name})


def steal(state: GoldState, thief: int, victim: int) -> None:
    sharing = state.spoils()
    if not sharing.wizards >> thief & 1:
        rob_blindly(state, thief, victim, "gold.thief")
        _finish(state, sharing)
        return
    sharing.victim = victim
    look_behind(state, thief, victim)
    state.ask(TAKE, thief)
    if state.events is not None:
        screen = state.screens[victim]
        deed = f"{state.name(thief)}'s wizard lets the thief look behind {state.name(victim)}'s screen"
        data = {"player": state.name(thief), "victim": state.name(victim), "tokens": to_json(screen)}
        state.confide([thief], "look", "gold.thief-wizard", f"{deed}: {in_words(screen)}.", data, f"{deed}.")


def take(state: GoldState, thief: int, colour: int) -> None:
    sharing = state.spoils()
    _rob(state, thief, sharing.victim, colour, "gold.thief-wizard")
    _finish(state, sharing)


def _finish(state: GoldState, sharing: Sharing) -> None:
    sharing.thieves.pop(0)
    sharing.victim = NOBODY
    state.asked = 0


def rob_blindly(state: GoldState, thief: int, victim: int, rule: str) -> None:
    screen = state.screens[victim]
    _rob(state, thief, victim, colour_at(screen, state.rng.below(sum(screen))), rule)


def _rob(state: GoldState, thief: int, victim: int, colour: int, rule: str) -> None:
    hand_over(state, victim, thief, colour, 1)
    notice_if_empty(state, victim)
    state.count("tokens stolen")
    if state.events is not None:
        name, robbed = state.name(thief), state.name(victim)
        text = f"{name} steals 1 {COLOURS[colour]} from {robbed}."
        data = {"player": name, "victim": robbed, "token": COLOURS[colour]}
        state.confide([thief, victim], "steal", rule, text, data, f"{name} steals a token from {robbed}.")
        if colour == RED and state.table.advanced:
            state.confide(
                [thief, victim], "no-card", "gold.stolen-red", "Thieves get no magic for red tokens."
            )
