"""The examples in the README and the manual, run as they are written."""

import doctest
import re
import shlex
from importlib.util import find_spec
from pathlib import Path

import pytest

from tui_blackjack.config.keymap import ACTIONS, key_label
from tui_blackjack.engine.presets import PRESETS
from tui_blackjack.strategy.long_run import dealt_edge

ROOT = Path(__file__).parents[1]
PAGES = {path.name: path for path in (ROOT / "README.md", *sorted(ROOT.glob("docs/*.md")))}


def read(name):
    return PAGES[name].read_text(encoding="utf-8")


def blocks(language):
    found = ((name, re.findall(rf"```{language}\n(.*?)```", read(name), re.S)) for name in PAGES)
    return [pytest.param(block, id=name) for name, each in found for block in each]


@pytest.mark.parametrize("block", blocks("console"))
def test_commands_print_what_is_shown(block, cli, monkeypatch):
    if "tui-blackjack simulate" in block and not find_spec("numba"):
        pytest.skip("needs the extra sim")
    monkeypatch.chdir(ROOT)
    for example in re.split(r"^\$ ", block, flags=re.M)[1:]:
        line, *shown = example.splitlines()
        output = None
        for command in line.split(" | "):
            program, *args = shlex.split(command, comments=True)
            assert program == "tui-blackjack"
            result = cli(*args, input=output)
            output = result.output
        assert result.exit_code == 0 or "rror" in example, output
        for words in filter(str.strip, shown):
            pattern = ".*".join(re.escape(" ".join(part.split())) for part in words.split("..."))
            assert any(
                re.search(pattern, " ".join(each.split())) for each in output.splitlines()
            ), (words, output)


@pytest.mark.parametrize("block", blocks("pycon"))
def test_python_examples(block):
    example = doctest.DocTestParser().get_doctest(block, {}, "example", None, None)
    assert doctest.DocTestRunner().run(example).failed == 0


@pytest.mark.parametrize("name", PAGES)
def test_links_lead_somewhere(name):
    links = re.findall(r"\]\((?!http)([^)#]+)", read(name))
    assert [link for link in links if not (PAGES[name].parent / link).exists()] == []


def test_the_readme_has_each_preset_with_its_edge():
    for name, preset in PRESETS.items():
        row = next(
            line for line in read("README.md").splitlines() if line.startswith(f"| `{name}`")
        )
        assert f"{dealt_edge(preset.rules):.2%}" in row


def test_the_manual_has_every_key():
    keys = {key_label(key) for action in ACTIONS.values() for key in action.keys} - set("234")
    assert {key for key in keys if f"`{key}`" not in read("playing.md")} == set()
