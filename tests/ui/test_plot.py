import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from tui_blackjack.config.preferences import Settings
from tui_blackjack.config.themes import load_theme
from tui_blackjack.ui.drawing.sprite import overlay
from tui_blackjack.ui.look import Look
from tui_blackjack.ui.widgets.plot import Band, Figure, Series, draw_figure


def look(depth="full"):
    return Look(load_theme("classic"), Settings(), depth)


def drawn(figure, width, height, depth="full"):
    rows = overlay(draw_figure(figure, width, height, look(depth))).rows
    return ["".join(cell[0] if cell else " " for cell in row).rstrip() for row in rows]


def test_a_level_line_lies_on_the_row_of_its_label():
    figure = Figure("Level", [Series([(0, 20), (10, 20)])], y_covers=(0, 40))
    rows = drawn(figure, 14, 11)
    assert [row[:4] for row in rows[1:10:2]] == ["40 ┤", "30 ┤", "20 ┤", "10 ┤", " 0 ┤"]
    assert [len(row) for row in rows[1:10]] == [4, 4, 4, 4, 14, 4, 4, 4, 4]


def test_bars_go_up_and_down_from_zero_without_colour():
    rows = drawn(Figure(bars=[(-1, -2), (0, 0), (1, 4)]), 13, 8, "none")
    assert [row[4:] for row in rows[1:7]] == ["      ██"] * 4 + ["██"] * 2


@pytest.mark.parametrize("depth", ["16", "none"])
def test_a_band_is_outlined_where_it_cannot_be_shaded(depth):
    band = Band([(0, 0), (9, 0)], [(0, 4), (9, 4)])
    rows = drawn(Figure(band=band), 8, 7, depth)
    assert [row[3:] for row in rows[1:6]] == ["·····", "", "", "", "·····"]


HEIGHTS = st.lists(st.integers(-(10**9), 10**9).map(lambda n: n / 1000), max_size=6)


@settings(max_examples=150)
@given(HEIGHTS, st.booleans(), st.integers(1, 60), st.integers(1, 20))
def test_any_figure_stays_inside_its_room(heights, as_bars, width, height):
    points = list(enumerate(heights))
    lines = Figure(lines=[Series(points), Series(points, dashed=True)], band=Band(points, points))
    for placed in draw_figure(Figure(bars=points) if as_bars else lines, width, height, look()):
        assert placed.region.right <= width and placed.region.bottom <= height


def test_bars_are_equally_wide_in_any_room():
    for width in range(10, 30):
        bottom = drawn(Figure(bars=[(0, 4), (1, 4), (2, 4)]), width, 6, "none")[4]
        assert len({len(bar) for bar in bottom[3:].split()}) == 1
