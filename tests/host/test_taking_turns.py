"""The host's threads give way to each other, but never for long, and it collects garbage between moves."""

import asyncio
import gc
import threading
import weakref

from questbox_cli.host import garbage
from questbox_cli.host.ssh import event_loop
from questbox_cli.host.ssh.event_loop import GuestLoop
from tests.host.harness import PATIENCE, until


def as_a_guest(main):
    def run():
        with asyncio.Runner(loop_factory=GuestLoop) as runner:
            runner.run(main())

    thread = threading.Thread(target=run, daemon=True)
    thread.start()
    return thread


def after_a_move(react):
    """Who has gone on, once the mover has. The other guest runs `react` on the news."""
    order, others = [], []

    async def other():
        news = asyncio.Event()
        others.append((asyncio.get_running_loop(), news))
        await news.wait()
        react()
        order.append("other")
        await asyncio.sleep(0.001)

    async def mover():
        loop, news = others[0]
        until(loop._turns.idle.is_set)
        loop.call_soon_threadsafe(news.set)
        await asyncio.sleep(0)
        order.append("mover")

    as_a_guest(other)
    until(lambda: others)
    as_a_guest(mover).join(PATIENCE)
    return order.copy()


def test_those_for_whom_a_move_is_news_go_first(monkeypatch):
    monkeypatch.setattr(event_loop, "GIVING_WAY_SECONDS", PATIENCE)
    assert after_a_move(lambda: threading.Event().wait(0.05)) == ["other", "mover"]


def test_neither_a_stuck_guest_nor_an_unsent_frame_stops_the_mover(monkeypatch):
    monkeypatch.setattr(event_loop, "FRAMES_SENT", threading.Event())
    freed = threading.Event()
    assert after_a_move(freed.wait) == ["mover"]
    freed.set()


class Knot:
    def __init__(self):
        self.itself = self


def test_an_idle_host_collects_what_python_would_leave(monkeypatch):
    monkeypatch.setattr(gc, "freeze", lambda: None)
    monkeypatch.setattr(gc, "set_threshold", lambda *counts: None)
    monkeypatch.setattr(garbage, "IDLE_SHARE", 1000)

    async def main():
        collecting = asyncio.create_task(garbage.collect_when_idle())
        knots = [weakref.ref(Knot()) for _ in range(2 * garbage.YOUNG_OBJECTS)]
        assert knots[0]() is not None
        async with asyncio.timeout(PATIENCE):
            while knots[0]() is not None:
                await asyncio.sleep(0.01)
        collecting.cancel()

    gc.disable()
    try:
        asyncio.run(main())
    finally:
        gc.enable()
