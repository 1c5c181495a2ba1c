"""The examples in the README and the manual, run as they are written."""

import doctest
import re
import shlex
from importlib.util import find_spec
from pathlib import Path

import pytest

from tui_blackjack.cli.main import main
from tui_blackjack.config.keymap import ACTIONS, key_label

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
    for file, heading in re.findall(r"\]\((?!http)([^)#]*)#?([^)]*)\)", read(name)):
        target = PAGES[name].parent / (file or name)
        assert target.exists(), file
        if heading:
            headings = re.findall(r"^#+ (.*)", target.read_text(encoding="utf-8"), re.M)
            assert heading in [re.sub(r"\W+", "-", each.lower()).strip("-") for each in headings]


def test_every_picture_is_on_a_page():
    shown = set(re.findall(r"screenshots/([\w.-]+)\)", "".join(map(read, PAGES))))
    assert shown == {path.name for path in (ROOT / "screenshots").iterdir()}


def test_the_readme_lists_every_page():
    assert [name for name in list(PAGES)[1:] if f"](docs/{name}) |" not in read("README.md")] == []


def test_the_manual_has_every_command_and_flag():
    manual = "".join(map(read, PAGES))
    commands = {name: main.get_command(None, name) for name in main.list_commands(None)}
    flags = {flag for each in (main, *commands.values()) for it in each.params for flag in it.opts}
    assert [name for name in commands if f"`{name}" not in read("commands.md")] == []
    assert [flag for flag in flags if flag.startswith("--") and flag not in manual] == []


def test_the_manual_has_every_key():
    keys = {key_label(key) for action in ACTIONS.values() for key in action.keys} - set("234")
    assert {key for key in keys if f"`{key}`" not in read("playing.md")} == set()
