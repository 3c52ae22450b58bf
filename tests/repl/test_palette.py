import pytest
from rich.style import Style

from questbox_cli.render.palette import MIDDLE_TONES, readable


@pytest.mark.parametrize("name", MIDDLE_TONES)
def test_a_colour_stands_out_from_white_and_from_black(name):
    """By WCAG's formula, which asks for 3 to 1 in bold text and symbols."""
    channels = readable(Style(color=name)).color.get_truecolor().normalized
    red, green, blue = (c / 12.92 if c <= 0.04045 else ((c + 0.055) / 1.055) ** 2.4 for c in channels)
    brightness = 0.2126 * red + 0.7152 * green + 0.0722 * blue + 0.05
    assert min(1.05 / brightness, brightness / 0.05) >= 3
