"""The prompt's commands that only show something: rules, moves, hints, the board and the story."""

from questbox.engine.errors import UsageError
from questbox.engine.words import fold, read_number
from questbox_cli import output
from questbox_cli.frontend.hint_wording import advice
from questbox_cli.render import manual
from questbox_cli.render.boards import drawn
from questbox_cli.repl import game_commands, move_list
from questbox_cli.repl.keyboard import Offers
from questbox_cli.repl.session import Session
from questbox_cli.repl.shorthand import starting_with


async def rules(session: Session, wanted: str) -> None:
    screen, rules = session.screen, list(session.game.rulebook.rules.values())
    if fold(wanted) == "all":
        manual.show_rules(screen, rules)
    elif wanted:
        manual.show_rules_about(screen, rules, wanted)
    else:
        screen.say(session.game.rulebook.spec.blurb)
        screen.say(", ".join(rule.short_id for rule in rules), lead="Rules: ")
        screen.say("Type `rules` and one of these names, or any word; or `rules all`.")


async def why(session: Session, _: str) -> None:
    if refusing := session.game.rulebook.rules.get(session.refusing_rule):
        manual.show_rules(session.screen, [refusing])
    else:
        session.narrator.why()


async def moves(session: Session, name: str) -> None:
    menu = session.menus.of(game_commands.person(session, name))
    move_list.show_all(menu, session.screen)
    if not menu.moves:
        session.screen.say(f"No move is listed. {output.standing_of(session.game.update)}")


async def hint(session: Session, name: str) -> None:
    client, player = session.client, game_commands.person(session, name)
    with client.holding():
        hint = await session.keyboard.compute(lambda: client.hint(player=player))
        if session.game.shared and client.seat(player).view() != client.seat().view():
            await _peek(session, player)  # advice rests on what only that player knows
    with session.screen.answering():  # afresh, since handing the screen over has wiped it
        for line in advice(hint):
            session.screen.say(line)
    if session.keyboard.attended and session.game.speaker == player and (menu := session.menus.renew()):
        menu.obvious, menu.advised = hint["move"], True


async def board(session: Session, wanted: str) -> None:
    screen, board = session.screen, session.game.board
    topics = starting_with(wanted, board.topics) if wanted else []
    if len(topics) == 1:
        for line in board.detail(topics[0], screen.look):
            if isinstance(line, str):
                screen.say(line)
            else:
                screen.draw([line])
    elif not screen.fullscreen:
        await session.display.show()
    elif fold(wanted) == "all":
        screen.draw(drawn(board, screen.look))
    else:
        screen.columns([(f"board {topic}", meaning) for topic, meaning in board_topics(session)])


def board_topics(session: Session, typed: str = "") -> Offers:
    topics = list(session.game.board.topics.items())
    if session.screen.fullscreen:
        topics.append(("all", "The whole board, where the window cuts it off."))
    return topics


async def score(session: Session, _: str) -> None:
    session.display.score()


async def _peek(session: Session, name: str) -> None:
    player = game_commands.person(session, name)
    if session.game.shared and await session.hotseat.hand_over(player):
        raise UsageError("Nothing was shown.")
    await session.display.show()


async def peek_or_hide(session: Session, name: str) -> None:
    if session.hotseat.private is not None and not name:
        session.hotseat.hand_back()
    else:
        await _peek(session, name)


async def story(session: Session, count: str) -> None:
    first = session.game.update["at"] + 1 - (read_number(count, "The number of moves") if count else 10)
    session.narrator.repeat(session.game.story(first if first > 1 else 0))
