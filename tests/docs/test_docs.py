"""The manual is current, its links lead somewhere, and its examples run."""

import os
import re
import shutil
import subprocess
import sys
import sysconfig

import pytest

from questbox_cli.repl.commands import COMMANDS
from tools.docs.pages import DOCS, pages

ROOT = DOCS.parent
PAGES = [ROOT / "README.md", *sorted(DOCS.rglob("*.md"))]
# Blocks fenced as `console` are interactive, long or install something, and are not run.
EXAMPLE = re.compile(r"^```(sh|python|toml)\n(.*?)^```", re.MULTILINE | re.DOTALL)


def text_of(page):
    return page.read_text(encoding="utf-8")


def name_of(page):
    return page.relative_to(ROOT).as_posix()


def test_written_pages_are_current():
    stale = [name_of(path) for path, text in pages().items() if text_of(path).split() != text.split()]
    assert stale == [], "run: python -m tools.docs.pages"


def test_links_lead_somewhere_and_every_page_is_linked():
    links = [(page, link) for page in PAGES for link in re.findall(r"\]\((?!http|#)([^)#]+)", text_of(page))]
    assert [(name_of(page), link) for page, link in links if not (page.parent / link).exists()] == []
    assert set(PAGES[1:]) - {(page.parent / link).resolve() for page, link in links} == set()


def test_links_to_sections_find_their_heading():
    def anchors(page):
        headings = re.findall(r"^#+ (.+)", text_of(page), re.MULTILINE)
        return [re.sub(r"[^\w -]", "", heading.lower()).replace(" ", "-") for heading in headings]

    lost = [
        (name_of(page), f"{file}#{anchor}")
        for page in PAGES
        for file, anchor in re.findall(r"\]\((?!http)([^)#]*)#([^)]+)", text_of(page))
        if anchor not in anchors(page.parent / file if file else page)
    ]
    assert lost == []


def test_every_order_of_the_repl_is_in_the_manual():
    assert [name for name in COMMANDS if f"`{name}" not in text_of(DOCS / "playing.md")] == []


@pytest.mark.skipif(not shutil.which("bash") or os.name != "posix", reason="the examples are for bash")
@pytest.mark.parametrize("page", [page for page in PAGES if EXAMPLE.search(text_of(page))], ids=name_of)
def test_examples(page, tmp_path):
    for folder in ("docs", "scenarios"):
        (tmp_path / folder).symlink_to(ROOT / folder)
    environment = os.environ | {"PATH": sysconfig.get_path("scripts") + os.pathsep + os.environ["PATH"]}
    for language, code in EXAMPLE.findall(text_of(page)):
        if language != "toml":
            command = ["bash", "-ec", code] if language == "sh" else [sys.executable, "-c", code]
            ran = subprocess.run(
                command,
                cwd=tmp_path,
                env=environment,
                stdin=subprocess.DEVNULL,
                capture_output=True,
                text=True,
            )
            assert ran.returncode == 0, f"{code}\n{ran.stdout[-2000:]}\n{ran.stderr}"
        elif named := re.match(r"# file: (\S+)", code):
            (tmp_path / named[1]).write_text(code.partition("\n")[2], encoding="utf-8")
