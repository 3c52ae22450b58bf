"""A menu's moves, laid out as a numbered list."""

from itertools import groupby, product

from rich.text import Text

from questbox.kit.terminal import flow, part
from questbox_cli.render.screen import Screen
from questbox_cli.repl.menu import Menu

_NUMBER = "bold cyan"
_BUTTON = "move: "


def button(move: str) -> str:
    """The name of a listed move as a part that can be pointed at."""
    return _BUTTON + move


def move_of(name: str) -> str:
    """The move that a button stands for; empty for a part of the board."""
    return name.removeprefix(_BUTTON) if name.startswith(_BUTTON) else ""


def layout(menu: Menu, width: int, room: int, with_forms: bool = True) -> list[Text]:
    """The list with the most detail that fits in `room` lines, or else the shortest."""
    forms = [form for form in menu.forms if with_forms and form not in menu.board.unlisted_forms]
    also = [Text(form if n else f"or type: {form}", "italic") for n, form in enumerate(forms)]
    explained = [_item(menu, n, explained=True) for n in range(len(menu.numbered))]
    bare = [_item(menu, n) for n in range(len(menu.numbered))]
    layouts = (
        explained + flow(also, width),
        flow(explained + also, width),
        flow(bare + also, width),
        flow(_grouped(menu) + also, width),
    )
    for lines, layout in product((room - 1, room), layouts):  # a spare line goes to the story
        if len(layout) <= lines and all(line.cell_len <= width for line in layout):
            return layout
    return layouts[-1]


def printed_lines(menu: Menu, screen: Screen, room: int) -> list[Text]:
    """The list under a board that is printed, cut off after `room` lines if somebody can ask for the rest."""
    width = screen.look.width
    if screen.words:  # a line for each move
        room = len(menu.moves) + len(menu.forms) + 2
    labelled = [choice for choice in menu.choices if choice.move not in menu.numbered]
    how = [Text(f"Type the name of one, such as {labelled[0].parts[0]}.")] if labelled else []
    lines = how + layout(menu, width, room - len(how))
    if len(lines) > room and screen.device.attended:
        lines[room - 1 :] = [Text("(`moves` lists all)", "italic")]
    return [piece for line in lines for piece in line.wrap(screen.console, width)]


def show_all(menu: Menu, screen: Screen) -> None:
    for number, move in enumerate(menu.numbered, 1):
        screen.say(_explained(menu, move), lead=Text(f"{f'[{number}]':>4} ", _NUMBER))
    for move in menu.moves:
        if move not in menu.numbered:
            screen.say(_explained(menu, move), lead="     ")
    for form in menu.forms:
        screen.say(form, "italic", lead="or type: ")


def _explained(menu: Menu, move: str) -> Text:
    return Text.assemble((move, "bold"), f" - {menu.meanings[move]}" if menu.meanings[move] else "")


def _item(menu: Menu, number: int, explained: bool = False, words: str = "") -> Text:
    move = menu.numbered[number]
    text = _explained(menu, move) if explained else Text(words or move, "bold")
    return part(button(move), Text.assemble((f"[{number + 1}]", _NUMBER), " ", text))


def _grouped(menu: Menu) -> list[Text]:
    """The items of the list, where a long run of moves with one verb shows that verb only once."""
    items = []
    for verb, run in groupby(range(len(menu.numbered)), lambda number: menu.numbered[number].split()[0]):
        numbers = list(run)
        rests = [menu.numbered[number].partition(" ")[2] for number in numbers]
        if len(numbers) < 8 or not all(rests):
            items += [_item(menu, number) for number in numbers]
            continue
        shortened = [_item(menu, number, words=rest) for number, rest in zip(numbers, rests, strict=True)]
        items += [Text.assemble((f"{verb}: ", "bold"), shortened[0]), *shortened[1:]]
    return items
