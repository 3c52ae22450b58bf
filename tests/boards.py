"""Asking a game's board about a Sandbox, as the terminal would."""

from questbox.engine.look import Look

ASCII = Look(ascii=True)
LARGE = Look(120, 40, fullscreen=True)


def board_of(box, viewer=0, speaker=None):
    view = box.game.view(box.state, viewer)
    return box.spec.board_for(box.game.config, view, viewer if speaker is None else speaker)


def drawn(box, viewer=0, look=ASCII):
    """The lines, with single blanks between their words."""
    return squeezed(board_of(box, viewer).draw(look))


def squeezed(lines):
    return [" ".join(line.plain.split()) for line in lines]


def parts_of(lines):
    styles = [span.style for line in lines for span in line.spans if not isinstance(span.style, str)]
    return {style.meta["part"] for style in styles if "part" in style.meta}


def check_fit(lines, look):
    assert len(lines) <= look.rows
    assert max(line.cell_len for line in lines) <= look.width
    assert not look.ascii or all(line.plain.isascii() for line in lines)


def check_pointing(box, seat, look):
    """Every part that a move is picked by is drawn, and can say what it is."""
    board = board_of(box, seat)
    parts = parts_of(board.draw(look))
    for choice in board.choices(box.legal(box.names[seat])):
        assert set(choice.parts) <= parts, choice
        assert all(board.describe(part) for part in choice.parts), choice
