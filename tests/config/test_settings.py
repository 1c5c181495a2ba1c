import sys
from dataclasses import replace

import pytest

from tui_blackjack.config.choices import Choices, one_run
from tui_blackjack.config.files import NotSaved
from tui_blackjack.config.preferences import PREFERENCES, Settings
from tui_blackjack.config.settings import load_settings, read_settings
from tui_blackjack.engine.errors import Unreadable
from tui_blackjack.engine.presets import FIRST_TABLE, PRESETS

USUAL = Settings()
RENO = PRESETS["reno"]


def save_settings(old, new):
    Choices(old).choose(**new.differences(old))


@pytest.fixture
def file(home):
    home.mkdir()
    return home / "settings.toml"


def test_a_new_player_sits_on_the_strip_and_no_file_is_made(home):
    notices = []
    assert load_settings(notices).rules == PRESETS["vegas-strip"].rules
    save_settings(USUAL, USUAL)
    assert not notices
    assert not home.exists()


def test_every_setting_is_there_next_time():
    others = {key: list(each.choices)[-1] for key, each in PREFERENCES.items() if each.choices}
    others |= {key: not getattr(USUAL, key) for key in others if others[key] is False}
    others |= {"theme": "blue", "count_system": "zen", "indices": 4}
    others |= {"ramp": "1:1,2:4", "ramp_unit": 25}
    assert all(others[key] != getattr(USUAL, key) for key in PREFERENCES)
    rules = replace(PRESETS["reno"].rules, decks=2, penetration=0.65)
    changed = Settings("reno", rules, keys={"deal": "f2,comma"}, **others)
    save_settings(USUAL, changed)
    assert load_settings([]) == changed
    save_settings(changed, USUAL)
    assert load_settings([]) == USUAL


def test_flags_last_one_run():
    choices = one_run(USUAL, RENO, named=True, theme="blue", pace=None)
    choices.choose(pace="fast")
    assert read_settings() == replace(USUAL, pace="fast")
    assert (choices.in_force.theme, choices.in_force.rules) == ("blue", RENO.rules)


def test_picking_what_a_flag_chose_keeps_it():
    choices = one_run(USUAL, RENO, named=True, theme="blue")
    choices.choose(theme="blue")
    choices.choose(table="reno", rules=RENO.rules)
    assert read_settings() == replace(USUAL, theme="blue", table="reno", rules=RENO.rules)
    assert not choices.visiting


def test_a_rule_changed_on_a_visit_leaves_the_usual_table():
    choices = one_run(USUAL, RENO, named=True)
    choices.choose(rules=replace(RENO.rules, decks=4), pace="fast")
    assert (choices.in_force.rules.decks, choices.visiting) == (4, True)
    assert read_settings() == replace(USUAL, pace="fast")


def test_a_rule_changed_beside_a_set_flag_is_saved_without_the_flag():
    table = replace(FIRST_TABLE, rules=replace(USUAL.rules, decks=3))
    choices = one_run(USUAL, table, named=False)
    choices.choose(rules=replace(table.rules, min_bet=15))
    assert read_settings().rules == replace(USUAL.rules, min_bet=15)
    assert (choices.in_force.rules.decks, choices.visiting) == (3, True)


def test_choosing_a_table_mends_one_that_is_gone(file):
    file.write_text('table = "gone"')
    assert read_settings() == USUAL
    with pytest.raises(Unreadable, match="unknown table"):
        read_settings(with_table=True)
    Choices(load_settings([])).choose(table=USUAL.table, rules=USUAL.rules)
    assert read_settings(with_table=True) == USUAL


def test_rules_from_an_outside_file_are_kept_without_it():
    rules = replace(USUAL.rules, decks=3)
    save_settings(USUAL, replace(USUAL, table="Somewhere else", rules=rules))
    assert read_settings().rules == rules


def test_saving_keeps_comments_and_spelling(file):
    file.write_bytes(b'\xef\xbb\xbf# mine\r\nPace = "slow" # calm\r\n[Keys]\r\nHit = "j"\r\n')
    old = read_settings()
    new = replace(old, pace="fast", seats=2, keys={"hit": "f"})
    save_settings(old, new)
    assert read_settings() == new
    assert file.read_text().startswith('# mine\nPace = "fast" # calm\n')


@pytest.mark.parametrize(
    ("line", "complaint"),
    [
        ('pase = "fast"', "unknown setting 'pase'; did you mean 'pace'?"),
        ('pace = "quick"', "pace cannot be 'quick'; allowed: slow, normal, fast, instant"),
        ('table = "macao"', "unknown table 'macao'; did you mean 'macau'?"),
        ('theme = "bleu"', "unknown theme 'bleu'; did you mean 'blue'?"),
        ('count_system = "hilow"', "did you mean 'hi-lo'?"),
        ('ramp = "lots"', "'lots' is not a step of a ramp"),
        ("decks = 2", "decks is a house rule; put it below a line that says [rules]"),
        ("rules = 2", "rules must be a section"),
        ("[rules]\ndecks = 9", "decks cannot be '9'"),
        ('[rules]\npace = "fast"', "pace belongs above the line that says [rules]"),
        ('[keys]\nhit = "s"', "S cannot be the key of both hit and stand"),
    ],
)
def test_one_slip_is_named_and_costs_nothing_else(file, line, complaint):
    file.write_text(f"seats = 3\n{line}\n")
    notices = []
    assert load_settings(notices) == replace(USUAL, seats=3)
    assert len(notices) == 1
    assert str(file) in notices[0]
    assert complaint in notices[0]
    assert line in file.read_text()


def test_a_slip_in_a_section_spares_its_other_lines(file):
    file.write_text('[rules]\ndecks = 2\nsurender = "late"\n[keys]\nhit = "s"\nsplit = "j"\n')
    settings = load_settings([])
    assert (settings.rules.decks, settings.keys) == (2, {"split": "j"})


def test_a_typo_costs_its_line_and_stays_for_the_player_to_mend(file):
    file.write_text('seats = 3\npace = fast\ntheme = "blue"\n')
    notices = []
    assert load_settings(notices) == replace(USUAL, seats=3, theme="blue")
    assert ["line 2" in each and "pace = fast" in each for each in notices] == [True]
    Choices(USUAL).choose(seats=2)
    assert file.read_text().startswith('seats = 2\npace = fast\ntheme = "blue"\n')
    assert list(file.parent.iterdir()) == [file]


def test_a_version_in_quotes_is_that_version(file):
    file.write_text('version = "1"\nseats = 3')
    notices = []
    assert (load_settings(notices).seats, notices) == (3, [])


@pytest.mark.skipif(sys.platform == "win32", reason="needs links and modes")
@pytest.mark.parametrize("link", ["symlink_to", "hardlink_to"])
def test_the_file_keeps_its_links_and_its_mode(file, tmp_path, link):
    dotfile = tmp_path / "dotfile.toml"
    dotfile.write_text("pace = \n")
    dotfile.chmod(0o640)
    getattr(file, link)(dotfile)
    Choices(load_settings([])).choose(seats=2)
    assert file.samefile(dotfile)
    assert "seats = 2" in dotfile.read_text()
    assert dotfile.stat().st_mode & 0o777 == 0o640


@pytest.mark.parametrize("text", ["a shopping list\n" * 20, 'version = 2\npace = "warp"'])
def test_a_file_that_is_not_understood_is_never_written_to(file, text):
    file.write_text(text)
    with pytest.raises(Unreadable):
        read_settings()
    with pytest.raises(NotSaved):
        save_settings(USUAL, replace(USUAL, seats=2))
    assert file.read_text() == text


def test_a_newer_version_is_left_in_place_whatever_its_shape(file):
    file.write_text("version = 2\n[look.cards]\nsize = 3")
    notices = []
    assert load_settings(notices) == USUAL
    assert "newer tui-blackjack" in notices[0]
    assert list(file.parent.iterdir()) == [file]


def test_a_folder_that_cannot_be_written_says_so(home):
    home.write_text("a file where the folder should be")
    assert load_settings([]) == USUAL
    with pytest.raises(NotSaved, match=r"Not saved: .*settings\.toml"):
        save_settings(USUAL, replace(USUAL, seats=2))


def test_a_full_disk_leaves_the_old_file_whole(file, monkeypatch):
    def full(descriptor):
        raise OSError(28, "No space left on device")

    file.write_text("seats = 3\n")
    monkeypatch.setattr("os.fsync", full)
    with pytest.raises(NotSaved, match="No space left"):
        save_settings(USUAL, replace(USUAL, seats=2))
    assert [path.read_text() for path in file.parent.iterdir()] == ["seats = 3\n"]
