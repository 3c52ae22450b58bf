"""What can be typed in `play` besides moves. One list serves dispatch, help and completion."""

from collections.abc import Awaitable, Callable
from typing import NamedTuple

from questbox.bots.roster import PERSON, bots_of
from questbox.engine.common_actions import CHAT
from questbox.engine.words import fold
from questbox.table.updates import Permission
from questbox_cli.render import manual
from questbox_cli.repl import again_command, game_commands, looking, settings
from questbox_cli.repl.keyboard import Offers
from questbox_cli.repl.review_command import review_game
from questbox_cli.repl.scenario_command import write_scenario
from questbox_cli.repl.session import Session

POINTING = (
    "Or point with the arrows and Enter, or click; Esc goes back. What has just changed is underlined. "
    "PgUp and PgDn scroll the story, and Ctrl-P brings back an earlier line."
)


class Command(NamedTuple):
    """A command of the prompt. `arguments` gives the completions of what follows its name."""

    usage: str
    help: str
    run: Callable[[Session, str], Awaitable[None]]
    arguments: Callable[[Session, str], Offers] = lambda session, typed: ()
    # Whether it is in help and completion, and can be given by its first letters.
    offered: Callable[[Session], bool] = lambda session: True


def _if_permitted(permission: Permission) -> Callable[[Session], bool]:
    return lambda session: permission in session.game.update["may"]


async def _help(session: Session, topic: str) -> None:
    screen, game = session.screen, session.game.rulebook.game
    if fold(topic) == "moves":
        manual.show_moves(screen, game)
    elif verbs := [(each.usage, each.help) for each in game.actions.blanks if each.verb == fold(topic)]:
        screen.columns(verbs)
        if session.game.shared:
            other = session.game.here[-1]
            screen.say(
                f"To move for somebody else at this keyboard, begin with their name: `{other}: {topic}`."
            )
    elif fold(topic) == CHAT.verb:
        screen.columns([(CHAT.usage, CHAT.help)])
    elif fold(topic) == "resign":
        screen.columns([("resign", manual.RESIGN_HELP)])
    elif fold(topic) in COMMANDS:
        screen.columns([COMMANDS[fold(topic)][:2]])
    elif topic:
        await looking.rules(session, topic)
    else:
        screen.say(session.game.rulebook.spec.blurb)
        screen.say(
            "To move, type a move's number or its words. First letters will do, and Tab completes them."
        )
        if screen.fullscreen:
            screen.say(POINTING)
        always_open = [
            (CHAT.usage, "Say something to the table."),
            ("resign", "Give up, which ends the game."),
        ]
        screen.columns(always_open + [each[:2] for each in _commands_in_help(session)])


def _people_here(session: Session, typed: str) -> Offers:
    return [(name, "") for name in session.game.here]


def _rule_names(session: Session, typed: str) -> Offers:
    return [(rule.short_id, rule.title) for rule in session.game.rulebook.rules.values()]


def _seatings(session: Session, typed: str) -> Offers:
    bots = {**bots_of(session.game.rulebook.spec), PERSON: "somebody at a keyboard"}
    return [
        (f"{name} {bot}", meaning) for name in session.game.update["players"] for bot, meaning in bots.items()
    ]


COMMANDS = {
    command.usage.split()[0]: command
    for command in (
        Command("moves", "List all that you can do now. `help moves` explains each kind.", looking.moves),
        Command("hint", "Ask a bot what it would do.", looking.hint),
        Command("why", "Cite the rules behind what just happened.", looking.why),
        Command("rules [WORD]", "Look up a rule.", looking.rules, _rule_names),
        Command("board [TOPIC]", "Show the table again, or more of it.", looking.board, looking.board_topics),
        Command("score", "Show the points.", looking.score),
        Command("story [N]", "Tell the last N moves again.", looking.story),
        Command(
            "peek [NAME]",
            "On a shared screen, look at your secrets, or hide them.",
            looking.peek_or_hide,
            _people_here,
        ),
        Command("undo [N]", "Take back the last move, or N; `redo` plays it again.", game_commands.undo),
        Command("redo", "Play again what was taken back.", game_commands.redo),
        Command(
            "seat NAME BOT", "Hand a seat to a bot, or back to a `person`.", game_commands.reseat, _seatings
        ),
        Command(
            "save [FILE]",
            "Say where every move is saved, or go on in another file.",
            game_commands.save,
            offered=_if_permitted("save"),
        ),
        Command(
            "scenario FILE",
            "Write the last 10 moves as a test; `scenario FILE 3` for 3.",
            write_scenario,
            offered=_if_permitted("save"),
        ),
        Command("pace [SECONDS]", "Set how fast bots' moves are told; 0 is at once.", settings.set_pace),
        Command(
            "tips on|off", "Explain each rule when it first comes up.", settings.set_tips, settings.on_or_off
        ),
        Command(
            "easy on|off",
            "Let Enter play what you could find yourself, such as a pair.",
            settings.set_easy,
            settings.on_or_off,
            offered=lambda s: s.keyboard.attended,
        ),
        Command(
            "review [NAME]",
            "After the end, see what the game turned on.",
            review_game,
            _people_here,
            offered=_if_permitted("review"),
        ),
        Command(
            "again [GAME]",
            "After the end, play on. KEY=VALUE and players may follow.",
            again_command.again,
            again_command.arguments,
            _if_permitted("again"),
        ),
        Command(
            "pause", "Stop the sand timer for a while.", game_commands.pause, offered=_if_permitted("pause")
        ),
        Command(
            "resume", "Let the sand timer run on.", game_commands.resume, offered=_if_permitted("resume")
        ),
        Command(
            "allow",
            "Agree to what another player asks.",
            game_commands.allow,
            offered=_if_permitted("answer"),
        ),
        Command(
            "deny", "Turn down what another player asks.", game_commands.deny, offered=_if_permitted("answer")
        ),
        Command(
            "leave",
            "Hand your seat to a bot, and go. The others play on.",
            game_commands.leave,
            offered=_if_permitted("leave"),
        ),
        Command("help", "Show this list.", _help),
        Command("quit", "Leave. The game is saved.", game_commands.quit_game),
    )
}


def offered_commands(session: Session) -> dict[str, Command]:
    return {name: command for name, command in COMMANDS.items() if command.offered(session)}


def _commands_in_help(session: Session) -> list[Command]:
    """The offered commands, and `again` even before the end. To fit a small screen, not `help` and `redo`."""
    names = {"again", *offered_commands(session)} - {"help", "redo"}
    return [command for name, command in COMMANDS.items() if name in names]


# What people try first, though the list has another word for it.
SYNONYMS = {
    "?": "help",
    "back": "undo",
    "exit": "quit",
    "h": "help",
    "legal": "moves",
    "log": "story",
    "sc": "score",  # rather than `scenario`
    "show": "board",
}
