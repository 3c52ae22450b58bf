"""Saves served on loopback, and Chromium to look at them with. For screenshots, tests and benchmarks."""

import asyncio
import os
import shutil
import subprocess
import threading
from contextlib import ExitStack, contextmanager
from functools import cache
from ipaddress import ip_address
from pathlib import Path

from questbox.table.rights import ONLOOKER
from questbox_cli.host.guest import Guest
from questbox_cli.host.host import Host
from questbox_cli.host.hosted_table import HostedTable
from questbox_cli.web.server import listen_for_browsers

SIZES = {"phone": (360, 640), "tablet": (820, 1180), "tv": (1920, 1080)}
FLAGS = ["--disable-gpu", "--disable-quic", "--disable-background-networking", "--disable-component-update"]
# They would go online, or draw the parts of a window that nobody sees: that is half of all the work.
UNWANTED_FEATURES = (
    "AimEnabled,HttpsUpgrades,MediaRouter,NetworkTimeServiceQuerying,OptimizationHints,PreconnectToSearch,"
    "InitialWebUI,PaintHolding,PreloadTopChromeWebUI,SpareRendererForSitePerProcess,"
    "WebUIOmniboxAimPopup,WebUIOmniboxPopup"
)


def find_chromium():
    return next(filter(None, map(shutil.which, ["chromium", "chromium-browser", "google-chrome"])), None)


@cache
def find_axe():
    """axe-core's script: where AXE_CORE says, or among npm's global packages."""
    if path := os.environ.get("AXE_CORE"):
        return Path(path)
    if npm := shutil.which("npm"):
        root = subprocess.run([npm, "root", "-g"], capture_output=True, text=True).stdout.strip()
        if (path := Path(root, "axe-core", "axe.min.js")).is_file():
            return path
    return None


@contextmanager
def chromium():
    from playwright.sync_api import sync_playwright

    with sync_playwright() as playwright:
        flags = [*FLAGS, f"--disable-features={UNWANTED_FEATURES}"]
        browser = playwright.chromium.launch(executable_path=find_chromium(), args=flags)
        yield browser
        browser.close()


@contextmanager
def in_background(context):
    """Enter an asynchronous context on an event loop of its own, and give its value."""
    loop = asyncio.new_event_loop()
    thread = threading.Thread(target=loop.run_forever, daemon=True)
    thread.start()
    try:
        value = asyncio.run_coroutine_threadsafe(context.__aenter__(), loop).result()
        try:
            yield value
        finally:
            asyncio.run_coroutine_threadsafe(context.__aexit__(None, None, None), loop).result()
    finally:
        loop.call_soon_threadsafe(loop.stop)
        thread.join()
        loop.close()


class Served:
    """A save that is being served."""

    def __init__(self, hosted, port):
        self.hosted, self.table, self.port = hosted, hosted.table, port

    def url(self, viewer=None):
        """A person's link, or by default the onlookers'."""
        token = self.hosted.invitations.read()["users"][viewer or ONLOOKER]
        return f"http://127.0.0.1:{self.port}/seat/{token}"


@contextmanager
def serving(path, bots=False, timer=False):
    """Serve a save, which moves then change. Unless asked for, the bots and the timer stand still."""
    hosted = HostedTable(str(path))
    hosted.invite()
    guests = {token: Guest(hosted, name, token) for name, token in hosted.invitations.read()["users"].items()}
    with ExitStack() as stack:
        stack.enter_context(hosted.table.running(timer=timer, bots=bots))
        host = Host()
        host.guest_for = guests.get
        listening = listen_for_browsers(ip_address("127.0.0.1"), 0, host, [])
        yield Served(hosted, stack.enter_context(in_background(listening)))


class Screen:
    """One device. `page` is Playwright's, and `errors` has what the page's console complained of."""

    def __init__(self, browser, url, size="phone", dark=False, motion=False, hasty=True, scale=1):
        """The page ignores taps on a control that has only just changed; `hasty` switches that off."""
        width, height = SIZES[size]
        self.context = browser.new_context(
            viewport={"width": width, "height": height},
            color_scheme="dark" if dark else "light",
            reduced_motion="no-preference" if motion else "reduce",
            has_touch=True,
            device_scale_factor=scale,
        )
        self.context.set_default_timeout(20_000)
        if hasty:
            self.context.add_init_script(
                "document.addEventListener('readystatechange', () => document.body.dataset.moment = 0)"
            )
        self.errors = []
        self.page = self.context.new_page()
        self.page.on("pageerror", lambda error: self.errors.append(str(error)))
        self.page.on("console", lambda said: said.type == "error" and self.errors.append(said.text))
        self._frames = []
        self.page.on(
            "websocket", lambda socket: socket.once("framereceived", lambda text: self._frames.append(text))
        )
        self.page.goto(url)
        if not url.startswith("file:"):
            self.settle()

    def settle(self):
        """Wait until the host has answered all that was sent."""
        self.page.wait_for_selector("body[data-position]:not([data-busy])", state="attached")

    def resize(self, size):
        width, height = SIZES[size]
        self.page.set_viewport_size({"width": width, "height": height})

    def tap(self, selector):
        self.page.locator(f"{selector} >> visible=true").first.tap()
        self.settle()

    def tap_part(self, name):
        self.tap(f'[data-part="{name}"]')

    def play(self, move):
        """Tap a move's control, in the list if it has none in sight."""
        selector = f'[data-move="{move}"]'
        if not self.page.locator(f"{selector} >> visible=true").count():
            self.tap(".qb-moves summary")
        self.tap(selector)

    def drag(self, source, target):
        self.page.locator(f'[data-drag="{source}"]').last.drag_to(
            self.page.locator(f'[data-part="{target}"]').first, force=True
        )
        self.settle()

    def text(self, selector="body"):
        return self.page.locator(selector).inner_text()

    def moves(self):
        """Those that have a control, in sight or not."""
        return self.page.eval_on_selector_all("[data-move]", "all => all.map(each => each.dataset.move)")

    def bytes_loaded(self):
        """The page, its files and its socket's first frame."""
        sizes = self.page.evaluate("performance.getEntries().map(each => each.transferSize ?? 0)")
        return sum(sizes) + len(self._frames[0].encode())

    def scrolls_sideways(self):
        return self.page.evaluate(
            "[document.documentElement, ...document.querySelectorAll('#board, main')]"
            ".some((each) => each.scrollWidth > each.clientWidth + 1)"
        )

    def axe(self):
        """What axe-core finds serious or critical, as lines."""
        self.page.evaluate(find_axe().read_text(encoding="utf-8"))
        found = self.page.evaluate("axe.run({resultTypes: ['violations']})")["violations"]
        return [
            f"{each['id']}: {node['html'][:160]}: {node['failureSummary']}"
            for each in found
            for node in each["nodes"]
            if each["impact"] in ("serious", "critical")
        ]

    def close(self):
        self.context.close()
