"""Screenshots of a save in Chromium, as any of its people or an onlooker sees it. The save is left as it is.

python -m tools.web_screenshots g.toml --as ann --out shots --tap "dragon 2" --axe
"""

import argparse
import os
import shutil
import tempfile
from pathlib import Path

from tools.web_browser import SIZES, Screen, chromium, serving


def main():
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawTextHelpFormatter)
    parser.add_argument("saves", nargs="+", type=Path)
    parser.add_argument("--as", dest="viewer", help="a person; by default an onlooker")
    parser.add_argument("--out", type=Path, default=Path("."))
    parser.add_argument("--size", action="append", choices=SIZES, help="by default all")
    parser.add_argument("--theme", action="append", choices=["light", "dark"], help="by default both")
    parser.add_argument("--tap", action="append", default=[], help="a part, or a selector that begins with [")
    parser.add_argument("--timer", action="store_true", help="let the sand timer run")
    parser.add_argument("--axe", action="store_true", help="also print what axe-core finds serious")
    given = parser.parse_args()
    with tempfile.TemporaryDirectory() as folder, chromium() as browser:
        os.environ["QUESTBOX_DATA"] = folder
        for save in given.saves:
            with serving(shutil.copy(save, folder), timer=given.timer) as served:
                screen = Screen(browser, served.url(given.viewer))
                for name in given.tap:
                    screen.tap(name if name.startswith("[") else f'[data-part="{name}"]')
                _shoot(screen, f"{save.stem}-{given.viewer or 'onlooker'}", given)
                screen.close()


def _shoot(screen, name, given):
    for size in given.size or SIZES:
        screen.resize(size)
        for theme in given.theme or ("light", "dark"):
            screen.page.emulate_media(color_scheme=theme)
            path = given.out / f"{name}-{size}-{theme}.png"
            screen.page.screenshot(path=path)
            print(path, "SCROLLS SIDEWAYS" if screen.scrolls_sideways() else "")
            for problem in screen.axe() if given.axe else ():
                print("  ", problem)
    for error in screen.errors:
        print("console:", error)


if __name__ == "__main__":
    main()
