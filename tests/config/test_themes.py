from itertools import combinations, product

import pytest
from msgspec.structs import asdict
from rich.color import Color, ColorSystem

from tui_blackjack.config.preferences import Settings
from tui_blackjack.config.themes import all_themes, contrast, ink_on, load_theme
from tui_blackjack.engine.errors import Unreadable
from tui_blackjack.ui.look import Look

SHIPPED = ("classic", "blue", "burgundy", "dark", "desert", "high-contrast", "light", "violet")
TEXT_ON_GROUND = (
    *product(("text", "muted", "accent", "good", "bad"), ("background", "surface")),
    *product(("felt_text", "felt_accent"), ("felt", "felt_edge")),
    *product(("spades", "hearts", "diamonds", "clubs"), ("card", "card_shade")),
    ("badge_text", "badge"),
)
CHIPS = ("chip_1", "chip_5", "chip_25", "chip_100", "chip_500")
CELLS = ("hit", "stand", "double", "split", "surrender")


def in_256_colours(colour):
    return Color.parse(colour).downgrade(ColorSystem.EIGHT_BIT).get_truecolor().hex


def faint_text(theme, least, shown=str):
    colours = asdict(theme)
    pairs = {(ink, ground): (colours[ink], colours[ground]) for ink, ground in TEXT_ON_GROUND}
    for ground in ("accent", "good", "bad", *CHIPS, *CELLS):
        pairs["ink", ground] = ink_on(colours[ground]), colours[ground]
    ratios = {names: contrast(*map(shown, pair)) for names, pair in pairs.items()}
    return {names: round(ratio, 2) for names, ratio in ratios.items() if ratio < least}


def write_theme(home, name, text):
    (home / "themes").mkdir(parents=True, exist_ok=True)
    (home / "themes" / f"{name}.toml").write_text(text, encoding="utf-8")


def test_contrast_is_the_wcag_ratio():
    assert contrast("#000000", "#ffffff") == pytest.approx(21)
    assert contrast("#ffffff", "#767676") == pytest.approx(4.54, abs=0.005)


def test_the_shipped_themes_are_listed_with_the_default_first():
    assert tuple(all_themes([])) == SHIPPED


@pytest.mark.parametrize("name", SHIPPED)
def test_all_text_has_enough_contrast(name):
    assert faint_text(load_theme(name), 7 if name == "high-contrast" else 4.5) == {}


@pytest.mark.parametrize("name", SHIPPED)
def test_the_contrast_holds_in_256_colours(name):
    assert faint_text(load_theme(name), 4.5, in_256_colours) == {}


@pytest.mark.parametrize("name", SHIPPED)
def test_plain_text_takes_no_tint_in_256_colours(name):
    assert len(set(bytes.fromhex(in_256_colours(load_theme(name).text)[1:]))) == 1


@pytest.mark.parametrize("name", SHIPPED)
@pytest.mark.parametrize("shown", [str, in_256_colours])
def test_results_stand_out_on_badges_and_chips_in_the_tray(name, shown):
    look = Look(load_theme(name), Settings())

    def between(*roles):
        return contrast(*(shown(look.colour(role)) for role in roles))

    assert min(between(role, "badge") for role in ("badge_good", "badge_bad")) >= 4.5
    assert min(between(chip, "background") for chip in CHIPS) >= 1.2


@pytest.mark.parametrize("name", SHIPPED)
def test_chips_and_chart_cells_differ_in_256_colours(name):
    colours = asdict(load_theme(name))
    for one, other in (*combinations(CHIPS, 2), *combinations(CELLS, 2)):
        assert in_256_colours(colours[one]) != in_256_colours(colours[other]), (one, other)


def test_a_theme_may_set_only_a_few_colours(home):
    write_theme(home, "Ruby", 'felt = "#802030"\naccent = "#FA0"')
    theme, classic = load_theme("ruby"), load_theme("classic")
    assert (theme.title, theme.felt, theme.accent) == ("Ruby", "#802030", "#ffaa00")
    assert theme.card == classic.card
    assert theme.felt_edge == "#53151f"  # a darker ruby, not the classic green


def test_a_theme_may_start_from_another(home):
    write_theme(home, "paper", 'base = "Light"\nrail = "#333333"')
    assert load_theme("paper").felt == load_theme("light").felt
    assert not load_theme("paper").dark


def test_a_file_named_after_a_shipped_theme_adjusts_it(home):
    felt = load_theme("blue").felt
    write_theme(home, "blue", 'rail = "#333333"')
    assert (load_theme("blue").felt, load_theme("blue").rail) == (felt, "#333333")


@pytest.mark.parametrize(
    ("text", "complaint"),
    [
        ('flet = "#123456"', "unknown key 'flet'; did you mean 'felt'?"),
        ('felt = "greenish"', "felt cannot be 'greenish'; allowed: a colour such as"),
        ("felt = 123456", "felt cannot be '123456'"),
        ('base = "blu"', "did you mean 'blue'?"),
        ("felt = #123456", "line 1"),
        ('title = "\\u001b[2J"', "title must be plain text"),
    ],
)
def test_a_broken_theme_is_skipped_with_a_notice(home, text, complaint):
    write_theme(home, "mine", text + "\n")
    notices = []
    assert tuple(all_themes(notices)) == SHIPPED
    assert len(notices) == 1
    assert "mine.toml" in notices[0]
    assert complaint in notices[0]


def test_an_unknown_theme_gets_the_nearest_name():
    with pytest.raises(Unreadable, match="did you mean 'burgundy'"):
        load_theme("burgandy")
