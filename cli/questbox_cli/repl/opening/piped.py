"""The questions that a script answers. Scripts rely on their order and defaults, so these never change."""

from collections.abc import Collection
from functools import partial

from rich.text import Text

from questbox.engine.spec import GameSpec
from questbox.engine.words import choose, listing
from questbox.match.players import filled_with_bots
from questbox.registry import all_games
from questbox_cli.repl.keyboard import Keyboard
from questbox_cli.repl.opening import answers
from questbox_cli.repl.opening.asking import ask, pick, show_numbered

# In piped lines these words name other bots than elsewhere, since scripts rely on that.
PIPED_LEVELS = {"easy": "random", "normal": "heuristic", "hard": "search"}


def game_to_resume(keyboard: Keyboard) -> str | None:
    """The file of an unfinished game, if one is picked."""
    if not (unfinished := answers.resumable()):
        return None
    keyboard.screen.say("Go on with a game, or start a new one?")
    show_numbered(keyboard, [*unfinished.values(), Text("A new game", "bold")])
    words = [""] * len(unfinished) + ["new"]
    return [*unfinished, None][ask(keyboard, "Which?", "1", lambda answer: pick(answer, words))]


def game(keyboard: Keyboard) -> GameSpec:
    specs = all_games()
    names = [spec.name for spec in specs]
    show_numbered(keyboard, map(answers.game_line, specs))
    return specs[
        ask(keyboard, "Which game?", "1", lambda answer: pick(answers.game_word(answer, specs), names))
    ]


def settings(keyboard: Keyboard, spec: GameSpec, given: Collection[str]) -> list[str]:
    """Values of --set, for the options that are asked and not `given`."""
    pairs = []
    for option in spec.options:
        if option.asked and not option.added and option.name not in given:
            keyboard.screen.say(option.help)
            question = f"{answers.option_title(option)}: {listing(option.suggestions(), 'or')}?"
            value = ask(keyboard, question, str(option.default), partial(answers.read_value, option))
            pairs.append(f"{option.name}={value}")
    return pairs


def players(keyboard: Keyboard, spec: GameSpec) -> str:
    """The value of --players."""
    question, name = "Who is playing? Type one name or several.", answers.own_name(attended=False)
    people = ask(keyboard, question, name, partial(answers.read_people, spec))
    if len(people) > 1:  # "Mary Jane" may have meant one
        keyboard.screen.say(f"That is {len(people)} people: {listing(people.names)}.")
    counts = answers.bot_counts(spec, len(people))
    count, level = counts[0], "normal"
    if len(counts) > 1:
        choices = [str(n) for n in counts]
        question = f"How many bots join: {listing(choices, 'or')}?"
        count = counts[ask(keyboard, question, choices[0], lambda answer: choose(answer, choices, "number"))]
    if count:
        levels = list(PIPED_LEVELS)
        question = f"Should bots be {listing(levels, 'or')}?"
        level = levels[ask(keyboard, question, level, lambda answer: pick(answer, levels))]
    return ",".join(map(str, filled_with_bots(people, len(people) + count, PIPED_LEVELS[level])))
