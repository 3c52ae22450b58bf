"""Collecting garbage between moves. Left to itself, Python does it in the midst of one, and holds up every table."""

import asyncio
import gc
import time

LOOK_SECONDS = 0.1
IDLE_SHARE = 0.1  # of the time since the last look, the processor's part
YOUNG_OBJECTS = 2000  # new ones, for which a collection takes about a millisecond
FULL_EVERY = 300  # collections of the young


async def collect_when_idle() -> None:
    """Run until cancelled. If the host is never idle, Python steps in at ten times as many new objects."""
    gc.set_threshold(10 * YOUNG_OBJECTS, 2, FULL_EVERY)
    gc.freeze()  # what is loaded by now stays
    while True:
        before = time.process_time()
        await asyncio.sleep(LOOK_SECONDS)
        young, _, since_full = gc.get_count()
        if young > YOUNG_OBJECTS and time.process_time() - before < IDLE_SHARE * LOOK_SECONDS:
            gc.collect(2 if since_full >= FULL_EVERY else 1)
