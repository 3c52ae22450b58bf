"""A link as a QR code in a terminal."""

import sys
from itertools import zip_longest

BLACK_ON_WHITE = "\x1b[38;5;16;48;5;231m"
HALVES = {(0, 0): " ", (1, 0): "▀", (0, 1): "▄", (1, 1): "█"}


def qr_lines(url: str) -> list[str]:
    """Two rows of the code to a line, to be shown black on white."""
    import segno

    rows = list(segno.make(url, error="l", micro=False).matrix_iter(border=2))
    pairs = zip_longest(rows[::2], rows[1::2], fillvalue=[0] * len(rows))
    return ["".join(HALVES[cell] for cell in zip(upper, lower, strict=True)) for upper, lower in pairs]


def print_qr_code(url: str) -> None:
    """Print a link's QR code, unless the output's encoding has no block characters."""
    try:
        "".join(HALVES.values()).encode(sys.stdout.encoding or "ascii")
    except UnicodeError:
        return
    for line in qr_lines(url):
        print(f"{BLACK_ON_WHITE}{line}\x1b[0m" if sys.stdout.isatty() else line)
