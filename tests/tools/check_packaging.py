"""Install a wheel built from the sdist, then from a git URL, and use each outside the checkout.

It checks what is committed: python -m tests.tools.check_packaging
"""

import json
import os
import subprocess
import sys
import tempfile
from pathlib import Path

from tests.terminal import Terminal

ROOT = Path(__file__).parents[2]
IMPORT_EVERYTHING = """
import importlib, pkgutil, sys, tui_blackjack
for module in pkgutil.walk_packages(tui_blackjack.__path__, "tui_blackjack."):
    try:
        importlib.import_module(module.name)
    except ModuleNotFoundError as error:
        assert error.name == "numba", error
    print(module.name)
"""


def run(*command, cwd):
    return subprocess.run(command, cwd=cwd, check=True, stdout=subprocess.PIPE, text=True).stdout


def use(scripts, folder):
    command = str(scripts / "tui-blackjack")
    installed = run(scripts / "python", "-c", IMPORT_EVERYTHING, cwd=folder).split()
    clone = folder / "clone"
    for path in (clone / "tui_blackjack").rglob("*.py"):
        name = ".".join(path.relative_to(clone).with_suffix("").parts).removesuffix(".__init__")
        assert name in ("tui_blackjack", *installed), f"{name} is not in the wheel"
    presets = [each["name"] for each in json.loads(run(command, "presets", "--json", cwd=folder))]
    themes = sorted(path.stem for path in (clone / "themes").glob("*.toml"))
    for place, preset in enumerate(presets):
        flags = ("--preset", preset, "--theme", themes[place % len(themes)], "--pace", "instant")
        with Terminal(command, *flags, "--cards", "T 8 9 T", cwd=folder) as terminal:
            terminal.wait_for("BLACKJACK PAYS")
            terminal.send("\r")
            terminal.wait_for("Your turn")
            terminal.send("s")
            terminal.wait_for("19 beats 18")
    without_numba = subprocess.run(
        [command, "simulate"], cwd=folder, capture_output=True, text=True
    )
    assert without_numba.returncode == 2 and "[sim]" in without_numba.stderr
    return f"{len(presets)} presets and {len(themes)} themes play"


def main(folder):
    os.environ["TUI_BLACKJACK_HOME"] = str(folder / "home")
    run("git", "clone", "--quiet", ROOT, "clone", cwd=folder)
    run(sys.executable, "-m", "build", "--outdir", "dist", "clone", cwd=folder)
    run(sys.executable, "-m", "venv", "venv", cwd=folder)
    scripts = folder / "venv" / "bin"
    sources = {
        "wheel": next(folder.glob("dist/*.whl")),
        "git": f"git+{(folder / 'clone').as_uri()}",
    }
    for name, source in sources.items():
        run(scripts / "pip", "install", "--quiet", source, cwd=folder)
        print(f"{name}: {use(scripts, folder)}")
        run(scripts / "pip", "uninstall", "--quiet", "--yes", "tui-blackjack", cwd=folder)


if __name__ == "__main__":
    with tempfile.TemporaryDirectory() as temporary:
        main(Path(temporary))
