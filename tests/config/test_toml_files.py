"""Every kind of file, as people and their editors really save it."""

import pytest
from hypothesis import HealthCheck, given, settings
from hypothesis import strategies as st

from tui_blackjack.config.preferences import PREFERENCES
from tui_blackjack.config.settings import read_settings
from tui_blackjack.config.systems import all_systems, find_system
from tui_blackjack.config.tables import find_table
from tui_blackjack.config.themes import COLOURS, load_theme
from tui_blackjack.engine.errors import Unreadable
from tui_blackjack.engine.rules import RULES


def _settings():
    read = read_settings()
    return read.pace, read.four_colour, read.table, read.rules.decks, read.keys


def _rules():
    return find_table("mine").rules.differences()


KINDS = {
    "settings.toml": (
        'pace = "fast"\nfour_colour = true\ntable = "macau"\n'
        '[rules]\ndecks = 4\n[keys]\nhit = "j"\n',
        _settings,
        ("fast", True, "macau", 4, {"hit": "j"}),
    ),
    "tables/mine.toml": (
        'hit_soft_17 = true\nsurrender = "late"\nmax_hands = "unlimited"\n',
        _rules,
        {"hit_soft_17": True, "surrender": "late", "max_hands": "unlimited"},
    ),
    "themes/mine.toml": (
        'base = "light"\nfelt = "#aabbcc"\n',
        lambda: (load_theme("mine").felt, load_theme("mine").dark),
        ("#aabbcc", False),
    ),
    "systems/mine.toml": (
        "start_per_deck = -4\n[tags]\n5 = 2\na = -1\n",
        lambda: (find_system("mine").tags, find_system("mine").initial_count(2)),
        ((-1, 0, 0, 0, 2, 0, 0, 0, 0, 0), -8),
    ),
}
HABITS = {
    "clean": str,
    "byte-order mark": lambda text: "\ufeff" + text,
    "CRLF": lambda text: text.replace("\n", "\r\n"),
    "upper case": str.upper,
    "title case": str.title,
    "blank lines": lambda text: "\n \n" + text.replace("\n", "\n\n\t\n"),
    "no last newline": str.rstrip,
    "all at once": lambda text: "\ufeff\r\n" + text.upper().replace("\n", " \r\n\r\n"),
}


def put(home, name, content):
    path = home / name
    path.parent.mkdir(parents=True, exist_ok=True)
    path.write_bytes(content if isinstance(content, bytes) else content.encode())


@pytest.mark.parametrize("habit", HABITS)
@pytest.mark.parametrize("name", KINDS)
def test_an_untidy_file_reads_as_a_clean_one(home, name, habit):
    text, read, expected = KINDS[name]
    put(home, name, HABITS[habit](text))
    assert read() == expected


REFUSED = {
    "not UTF-8": "decks = 2".encode("utf-16"),
    "longer than 64,000 characters": "# more\n" * 10_000,
    "line 2 is longer than 1,000": "\n" + "a." * 5000 + "a = 1",
    "brackets are nested too deeply": "a = " + "[\n" * 5000 + "]\n" * 5000,
    "'a' is nested too deeply": "a = [[1]]",
    "'b' is nested too deeply": "[a.b]\nc = 1",
    "'decks' is given twice": "decks = 1\nDecks = 2",
    "line 2.*'surrender = late'": "\nsurrender = late\n",
}


@pytest.mark.parametrize("complaint", REFUSED)
@pytest.mark.parametrize("name", KINDS)
def test_an_unreadable_file_is_named_with_the_cause(home, name, complaint):
    put(home, name, REFUSED[complaint])
    with pytest.raises(Unreadable, match=rf"{name.split('/')[-1]}: .*{complaint}"):
        KINDS[name][1]()


def test_a_broken_count_system_is_skipped_with_a_notice(home):
    put(home, "systems/fives.toml", 'title = "Five [count]"\n[tags]\n5 = 1\nA = -1')
    put(home, "systems/short.toml", "tags = [1, 2]")
    put(home, "systems/zen.toml", "[tags]\n5 = 1")
    notices = []
    systems = all_systems(notices)
    assert systems["fives"] == find_system("FIVE [count]")
    assert "short" not in systems
    assert systems["zen"].title == "Zen"
    assert "short.toml: tags must be ten numbers" in notices[0]
    assert "zen.toml: a built-in system has that name" in notices[1]


KEYS = (*RULES, *PREFERENCES, *COLOURS[:3], "name", "title", "description", "base", "version",
        "table", "rules", "keys", "tags", "red_tags", "start", "hit", "quit")  # fmt: skip
VALUES = ("1", "-3", "0.5", "nan", "inf", "1e999", "9" * 400, "true", '""', '"late"', '"#123"',
          '"\\u0000"', '"[/]"', "[]", '[1, "a"]', "{}", "{a = 1}", "1979-05-27", '"')  # fmt: skip
LINES = st.one_of(
    st.builds("{} = {}".format, st.sampled_from(KEYS), st.sampled_from(VALUES)),
    st.sampled_from(["[rules]", "[keys]", "[tags]", "[[rules]]"]),
)


@settings(max_examples=150, suppress_health_check=[HealthCheck.function_scoped_fixture])
@given(st.lists(LINES, min_size=1, max_size=3).map("\n".join))
def test_any_file_is_read_or_refused_by_name(home, text):
    for name, (_, read, _) in KINDS.items():
        put(home, name, text)
        try:
            read()
        except Unreadable as error:
            assert name.split("/")[-1] in str(error)
