import pytest

from tui_blackjack.config.preferences import Settings
from tui_blackjack.config.tables import (
    all_tables,
    current_table,
    delete_table,
    find_table,
    own_tables,
    read_rules_file,
    rename_table,
    save_table,
)
from tui_blackjack.engine.errors import Unreadable
from tui_blackjack.engine.presets import PRESETS
from tui_blackjack.engine.rules import Rules

MINE = Rules(decks=2, max_hands="unlimited", penetration=0.65, surrender="early")
NAMES = ["Café Noël", "[bold]Al[/]", 'Joe\'s "best"', "6/5 \\ bad", "../up", "澳門", "???", "CON"]


@pytest.mark.parametrize("title", NAMES)
def test_any_name_works_and_stays_in_the_folder(home, title):
    table = save_table(title, MINE)
    (file,) = home.rglob("*.toml")
    assert file.parent == home / "tables"
    assert file.stem != "con"
    assert (table.title, table.rules) == (title, MINE)
    assert find_table(title.upper()) == find_table(table.name) == table
    assert read_rules_file(file).rules == MINE


def test_names_that_differ_only_in_signs_are_different_tables():
    save_table("A/B", MINE)
    save_table("A B", Rules())
    save_table("Reno!", Rules(decks=3))
    assert [find_table(name).rules.decks for name in ("A/B", "A B", "Reno!", "reno")] == [
        2,
        6,
        3,
        1,
    ]


def test_saving_again_replaces_the_rules_and_keeps_the_rest(home):
    (home / "tables").mkdir(parents=True)
    file = home / "tables" / "Local.TOML"
    file.write_text('# from the placard\nname = "Corner"\ndescription = "Fridays"\nDecks = 8\n')
    table = save_table("corner", MINE)
    assert (table.name, table.description, table.rules) == ("local", "Fridays", MINE)
    assert file.read_text().startswith("# from the placard")


def test_rename_and_delete():
    first, second = save_table("First", MINE), save_table("Second", Rules())
    with pytest.raises(Unreadable, match="already have a table called 'Second'"):
        rename_table(first.name, "SECOND")
    renamed = rename_table(first.name, "Third")
    delete_table(second.name)
    assert own_tables([]) == {"third": renamed}
    assert renamed.rules == MINE
    with pytest.raises(Unreadable, match="not one of your own"):
        delete_table("reno")


@pytest.mark.parametrize(
    ("title", "complaint"),
    [
        (" ", "needs a name"),
        ("vegas strip", "A preset"),
        ("x" * 41, "longer"),
        ("\x1b[2J", "plain"),
    ],
)
def test_a_name_that_cannot_work_is_refused(title, complaint):
    with pytest.raises(Unreadable, match=complaint):
        save_table(title, MINE)


def test_a_broken_table_is_skipped_with_a_notice(home):
    save_table("Good", MINE)
    (home / "tables" / "bad.toml").write_text("deks = 2")
    (home / "tables" / "reno.toml").write_text("decks = 2")
    notices = []
    assert list(all_tables(notices)) == [*PRESETS, "good"]
    assert "bad.toml: unknown rule 'deks'; did you mean 'decks'?" in notices[0]
    assert "reno.toml: a preset has that name" in notices[1]


def test_the_title_says_when_the_rules_were_edited():
    assert current_table(Settings()).title == "Vegas Strip"
    assert current_table(Settings(rules=MINE)).title == "Vegas Strip (edited)"


def test_an_own_table_wins_over_a_newer_preset_of_its_name(home):
    (home / "tables").mkdir(parents=True, exist_ok=True)
    (home / "tables/free-bet.toml").write_text('name = "Free Bet"\ndecks = 2\n')
    notices = []
    assert all_tables(notices)["free-bet"].rules.decks == 2
    assert notices == []
    assert find_table("free-bet").rules.decks == find_table("Free Bet").rules.decks == 2
    assert save_table("Free Bet", PRESETS["reno"].rules).name == "free-bet"
    assert find_table("spanish-21") is PRESETS["spanish-21"]
