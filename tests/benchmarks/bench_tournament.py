"""The daily shoe in a pseudo-terminal: key to frame, idle CPU and memory (Linux).

python -m tests.benchmarks.bench_tournament
"""

from tests.benchmarks import timing
from tests.terminal import COMMAND, Terminal
from tui_blackjack.config.paths import settings_file


def main():
    settings_file().write_text('pace = "instant"\n', encoding="utf-8")
    with Terminal(COMMAND, "daily", "--date", "2025-03-14", size=timing.SIZE) as terminal:
        terminal.wait_for("Against you")
        terminal.send("\r")
        terminal.wait_for("ROUNDS LEFT")
        terminal.settle(0.5)
        player = timing.Player(terminal)
        while "Results" not in player.bar:
            if "Deal" in player.bar:
                player.press("0")
                player.press("\r")
            else:
                player.answer()
        print(f"key to frame, {timing.spread(player.times)}")
        print(timing.at_rest(terminal, 3))


if __name__ == "__main__":
    with timing.profile():
        main()
