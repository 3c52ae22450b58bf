"""The list of a new game's settings: how each is shown, and how an answer changes it."""

from collections.abc import Callable, Collection, Sequence
from functools import partial
from typing import NamedTuple

from rich.text import Text

from questbox.bots.roster import RUNGS, bots_of
from questbox.engine.errors import UsageError
from questbox.engine.options import Option, as_typed
from questbox.engine.words import choose, fold, listing
from questbox.match import head_starts
from questbox.match.players import Player, Players
from questbox_cli.frontend.durations import spell_seconds
from questbox_cli.render.screen import Screen
from questbox_cli.repl.opening import answers
from questbox_cli.repl.opening.plan import GamePlan
from questbox_cli.repl.shorthand import starting_with

DEFAULT = "default"  # stands for an option's default, and is shown for an empty list


class Setting(NamedTuple):
    """One line of the list. `change` gives the plan with a new value."""

    title: str
    value: str  # as it could be typed
    note: str  # beside the value
    help: str  # above the question for a new value
    change: Callable[[str], GamePlan]
    choices: Sequence[str] = ()
    other: str = ""  # if there are just two values, the one that it does not have

    @property
    def word(self) -> str:
        return fold(self.title).replace(" ", "_")


def settings_of(plan: GamePlan, outsiders: Collection[str]) -> list[Setting]:
    settings = [_players(plan, outsiders), _bots(plan)]
    if plan.spec.head_starts:
        settings.append(_head_start(plan))
    explained_first = sorted(plan.spec.options, key=lambda option: not option.is_explained)
    return settings + [_option(plan, option) for option in explained_first]


def show(screen: Screen, settings: list[Setting]) -> None:
    width = max(len(setting.title) for setting in settings) + 2
    dot = screen.look.glyph("·", "-")
    for number, setting in enumerate(settings, 1):
        lead = Text.assemble((f"[{number}] ".rjust(6), "bold cyan"), setting.title.ljust(width))
        note = screen.plain(setting.note and f" {dot} {setting.note}")
        screen.say(Text.assemble(screen.plain(setting.value, "bold"), note), lead=lead)


def _players(plan: GamePlan, outsiders: Collection[str]) -> Setting:
    def change(answer: str) -> GamePlan:
        named = answers.read_people(plan.spec, answer, outsiders)
        # New names keep the table's size, as long as they are as many as the old ones.
        bots = len(plan.players) - len(named) if len(named) == len(plan.people) else 0
        return plan.seating(named, bots)

    note = "At this keyboard."
    if plan.hosting is not None and (friends := listing(plan.people[1:])):
        note = f"{plan.people[0]} plays here, and {friends} by {'phone' if plan.hosting.web else 'ssh'}."
    return Setting("Players", ", ".join(plan.people) or "none", note, "One word for each person.", change)


def _bots(plan: GamePlan) -> Setting:
    seated = [player.bot for player in plan.players if player.bot]
    kinds = list(dict.fromkeys(seated))
    counts = [str(count) for count in answers.bot_counts(plan.spec, len(plan.people))]
    known = bots_of(plan.spec)

    def change(answer: str) -> GamePlan:
        count, rung = len(seated), plan.rung
        for word in answers.words_of(fold(answer).replace("none", "0")):
            if word.isdecimal():
                count = int(counts[choose(word, counts, "number of bots")])
            else:
                fitting = starting_with(word, RUNGS) or starting_with(word, known)
                rung = fitting[0] if len(fitting) == 1 else [*known][choose(word, [*known], "bot")]
                count = count or min(1, int(counts[-1]))
        return plan._replace(rung=rung).seating(Players(map(Player, plan.people)), count)

    value = f"{len(seated)} {', '.join(kinds)}" if seated else "none"
    note = f"{known[kinds[0]].capitalize()}." if len(kinds) == 1 and kinds[0] in known else ""
    help = f"How many ({listing(counts, 'or')}), how strong ({listing(RUNGS, 'or')}), or both."
    return Setting("Bots", value, note, help, change, list(RUNGS))


def _head_start(plan: GamePlan) -> Setting:
    spec, sizes = plan.spec, [each.name for each in plan.spec.head_starts]

    def change(answer: str) -> GamePlan:
        words: list[str] = []
        for word in answers.words_of(answer):
            if fold(word) not in sizes or fold(word) in map(fold, plan.people):
                words.append(word)
            elif words:  # "mia large"
                words[-1] += f":{word}"
            elif len(plan.people) == 1:
                words.append(f"{plan.people[0]}:{word}")
            else:
                raise UsageError(f"Say who gets it, as in `{example}`.")
        return plan._replace(head_starts=head_starts.read_sizes(spec, words, plan.players.names))

    example = f"{(plan.people or plan.players.names)[-1]} {sizes[-1]}"
    value = ", ".join(f"{name} {size}" for name, size in plan.head_starts.items()) or head_starts.NONE
    given = [head_starts.head_start_named(spec, size).help for size in plan.head_starts.values()]
    note = f"That is {'; '.join(given)}." if given else "For a child."
    meanings = " ".join(f"{each.name.capitalize()}: {each.help}." for each in spec.head_starts)
    help = f"{meanings} Say who gets one, as in `{example}`, or `{head_starts.NONE}`."
    choices = [f"{name} {size}" for name in plan.people for size in sizes]
    return Setting("Head start", value, note, help, change, [*choices, head_starts.NONE])


def _option(plan: GamePlan, option: Option) -> Setting:
    value = plan.options.get(option.name, as_typed(option.default))
    others = [choice for choice in option.choices if choice != fold(value)]
    other = others[0] if isinstance(option.default, str) and len(others) == 1 else ""
    choices = option.suggestions()
    help = f"{option.help} Choose from: {', '.join(choices)}." if option.choices else option.help
    note = option.help if option.is_explained or value != as_typed(option.default) else ""
    change = partial(_with_option, plan, option)
    if option.in_seconds and value.isdecimal():
        value = spell_seconds(int(value))
    return Setting(answers.option_title(option), value or DEFAULT, note, help, change, choices, other)


def _with_option(plan: GamePlan, option: Option, answer: str) -> GamePlan:
    options = {name: value for name, value in plan.options.items() if name != option.name}
    if fold(answer) in ("off", "none") and isinstance(option.default, int) and option.low == 0:
        answer = "0"
    if fold(answer) != DEFAULT:
        options[option.name] = answers.read_value(option, answer)
    return plan._replace(options=options)
