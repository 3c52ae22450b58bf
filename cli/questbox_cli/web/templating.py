"""Templates and the files that pages need."""

import re
from functools import cache, lru_cache
from pathlib import Path

from jinja2 import Environment, FileSystemLoader, StrictUndefined
from markupsafe import Markup, escape

from questbox.engine.board import AnyBoard
from questbox.engine.words import counted, listing

FOLDER = Path(__file__).parent
STATIC = FOLDER / "static"
SVG_NAMESPACE = Markup(' xmlns="http://www.w3.org/2000/svg"')  # a file needs it, and a page does not


@cache
def environment(folder: str | Path = FOLDER / "templates") -> Environment:
    made = Environment(
        loader=FileSystemLoader(folder),
        autoescape=True,
        undefined=StrictUndefined,
        trim_blocks=True,
        lstrip_blocks=True,
        auto_reload=False,
    )
    made.globals.update(counted=counted, listing=listing, cached=lru_cache(maxsize=2048, typed=True))
    made.filters["prose"] = prose
    made.policies["json.dumps_kwargs"] = {"separators": (",", ":"), "ensure_ascii": False}
    for name in made.list_templates(["html"]):
        made.get_template(name)  # compiled now, so that no move waits for it
    return made


def render(template: str, **values: object) -> Markup:
    return Markup(environment().get_template(template).render(values))


@lru_cache(maxsize=1024)
def prose(text: str) -> Markup:
    """A sentence of ours or of a game's, with its `words to type` in bold."""
    return Markup(re.sub("`([^`]+)`", r"<b>\1</b>", str(escape(text))))


def attributes(values: dict[str, object]) -> Markup:
    """An element's attributes, without those that are empty."""
    return _attributes(tuple(values.items()))


@lru_cache(maxsize=4096)
def _attributes(pairs: tuple[tuple[str, object], ...]) -> Markup:
    return Markup(" ".join(f'{name}="{escape(value)}"' for name, value in pairs if value != ""))


@cache
def read_asset(folder: str | Path | None, name: str) -> Markup:
    """A file of ours or of a game's, which is trusted. Empty if there is none."""
    if folder is None or not (path := Path(folder, name)).is_file():
        return Markup()
    return Markup(path.read_text(encoding="utf-8"))


def board_assets(board: AnyBoard) -> dict[str, Markup]:
    """The style and the art of a game's board, for a page's head."""
    return {
        "board_css": read_asset(board.web_folder, "board.css"),
        "art": read_asset(board.web_folder, "art.svg").replace(SVG_NAMESPACE, ""),
    }
