"""Keys on the settings screen while edges are being solved, and once they are all known.

python -m tests.benchmarks.bench_settings
"""

import asyncio
import os
import statistics
import tempfile
import time

from tests.playing import press, sit

# Each arrow makes a table that has not been seen, so the solver is busy for the next key.
KEYS = ["right", "down"] * 15


async def time_keys(app):
    times = []
    for key in KEYS:
        start = time.perf_counter()
        await press(app, key)
        times.append(1000 * (time.perf_counter() - start))
        await asyncio.sleep(0.02)
    return f"median {statistics.median(times):.1f} ms, worst {max(times):.1f} ms"


async def time_figures(app, key):
    start = time.perf_counter()
    await press(app, key)
    await app.workers.wait_for_complete()
    return f"{1000 * (time.perf_counter() - start):.0f} ms"


async def main():
    async with sit(size=(120, 36)) as (app, _):
        await asyncio.sleep(1)
        print("every table's edge:", await time_figures(app, "o"))
        print("every rule's effect:", await time_figures(app, "2"))
        print("key to frame, solving:", await time_keys(app))
        await app.workers.wait_for_complete()
        await press(app, "4")
        print("key to frame, nothing to solve:", await time_keys(app))


if __name__ == "__main__":
    with tempfile.TemporaryDirectory() as home:
        os.environ.update(TUI_BLACKJACK_HOME=home, COLORTERM="truecolor")
        asyncio.run(main())
