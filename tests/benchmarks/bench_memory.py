"""Resident memory over many rounds of the real app at a full table (Linux).

python -m tests.benchmarks.bench_memory [ROUNDS]
"""

import asyncio
import os
import sys
import tempfile
from pathlib import Path

from tests.playing import press, sit
from tui_blackjack.engine.plays import Play
from tui_blackjack.storage.state import PLAYER


def resident_mebibytes():
    return int(Path("/proc/self/status").read_text().partition("VmRSS:")[2].split()[0]) / 1024


def key_for(question):
    if not question:
        return "enter"
    if Play.DECLINE in question.plays:
        return "n"
    if Play.SPLIT in question.plays:
        return "p"
    return "h" if question.situation.total.points < 15 else "s"


async def main(rounds=1000):
    async with sit(bots=6, size=(120, 36)) as (app, _):
        app.game.seating.people[PLAYER].bankroll *= 1000
        for tenth in range(1, 11):
            while app.game.rounds < int(rounds) * tenth // 10:
                await press(app, key_for(app.game.question))
            print(f"{app.game.rounds:,} rounds: {resident_mebibytes():.1f} MiB", flush=True)


if __name__ == "__main__":
    with tempfile.TemporaryDirectory() as folder:
        os.environ |= {"TUI_BLACKJACK_HOME": folder, "COLORTERM": "truecolor"}
        asyncio.run(main(*sys.argv[1:]))
