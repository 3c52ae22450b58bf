"""Photographs each game on a phone, side by side, for the README: `python -m tools.docs.phones`. It needs Chromium."""

import argparse
import io
import os
import tempfile

from PIL import Image, ImageDraw

from questbox.storage.save import Save
from tools.docs.pages import DOCS
from tools.docs.pictures import SCENES, staged
from tools.web_browser import SIZES, Screen, chromium, serving

SCALE = 2  # pixels of the picture for one of the page
WIDTH, HEIGHT = (SCALE * side for side in SIZES["phone"])
RIM, GAP, CORNER = 16, 40, 28


def photograph(browser, game, folder):
    Save(path := f"{folder}/{game}.toml").create(staged(game))
    with serving(path) as served:
        screen = Screen(browser, served.url("ann"), scale=SCALE)
        picture = Image.open(io.BytesIO(screen.page.screenshot()))
        screen.close()
    return picture


def side_by_side(pictures):
    step = WIDTH + 2 * RIM + GAP
    whole = Image.new("RGBA", (len(pictures) * step - GAP, HEIGHT + 2 * RIM))
    glass = Image.new("L", (WIDTH, HEIGHT))
    ImageDraw.Draw(glass).rounded_rectangle((0, 0, WIDTH, HEIGHT), CORNER, fill=255)
    for index, picture in enumerate(pictures):
        left = index * step
        case = (left, 0, left + WIDTH + 2 * RIM - 1, HEIGHT + 2 * RIM - 1)
        ImageDraw.Draw(whole).rounded_rectangle(case, CORNER + RIM, fill="#2c2233")
        whole.paste(picture, (left + RIM, RIM), glass)
    return whole


if __name__ == "__main__":
    argparse.ArgumentParser(description=__doc__).parse_args()
    with tempfile.TemporaryDirectory() as folder, chromium() as browser:
        os.environ["QUESTBOX_DATA"] = folder
        phones = side_by_side([photograph(browser, game, folder) for game in SCENES])
    phones.quantize(256).save(DOCS / "pictures" / "phones.png", optimize=True)
