"""Running the app in this terminal, and reporting a crash."""

import io
import os
import sys
from typing import TYPE_CHECKING, Any

from tui_blackjack.config.paths import data_dir

if TYPE_CHECKING:
    from textual.app import App


def tune_textual() -> None:
    """Call this before Textual is imported."""
    # Textual draws on a timer, which at its usual 60 a second would hold a key for up to 17 ms.
    os.environ.setdefault("TEXTUAL_FPS", "1000")
    # A key passes through three threads, and each would wait 5 ms for one that is solving.
    sys.setswitchinterval(0.0003)
    if sys.platform == "win32":
        # A console tells of its colours only once Textual has switched them on.
        os.environ.setdefault("TEXTUAL_COLOR_SYSTEM", "truecolor")
    elif os.environ.get("XTERM_VERSION") and os.environ.get("TERM") == "xterm":
        os.environ["TERM"] = "xterm-256color"  # xterm itself has them, whatever its name says


def run_app(app: "App[Any]") -> str | None:
    """Returns what to tell the player, if it crashed."""
    from rich.console import Console

    if sys.platform != "win32":
        from tui_blackjack.ui.posix_driver import PosixDriver

        app.driver_class = PosixDriver
    details = io.StringIO()
    app.error_console = Console(file=details, width=100)
    app.run()
    if not details.getvalue():
        return None
    sorry = "Sorry, that was a fault in the program. The game is saved as it stood."
    report = data_dir() / "crash.txt"
    try:
        report.parent.mkdir(parents=True, exist_ok=True)
        report.write_text(details.getvalue(), encoding="utf-8", errors="backslashreplace")
    except OSError:
        return f"{details.getvalue()}{sorry}"
    return f"{sorry}\nThe details, for a bug report, are in {report}"
