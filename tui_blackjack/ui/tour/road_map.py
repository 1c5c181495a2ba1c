"""The tour's map: two stretches of road under an evening sky, with a landmark at each stop."""

from collections.abc import Sequence
from functools import lru_cache
from math import sin
from random import Random
from typing import NamedTuple

from textual.geometry import Region

from tui_blackjack.tournament.contests import STOPS, stops_open
from tui_blackjack.tournament.scorecard import ContestRecord, star_row
from tui_blackjack.ui.drawing.sprite import Cell, Placed, Sprite, fitted, text
from tui_blackjack.ui.look import ACCENT, DISABLED, FAINT, MUTED, PICKED, STRONG, Ink, Look
from tui_blackjack.ui.tour import landmarks
from tui_blackjack.ui.tour.landmarks import GOLD, NIGHT

ACROSS = 5  # stops on a stretch of road
_UNDER = 3  # rows beneath the horizon: the road, the name and the stars
_GROUND = "background/felt/25"


class MapPlan(NamedTuple):
    width: int
    band: int  # the rows of one stretch
    scale: int  # of the landmarks

    def region(self, stop: int) -> Region:
        """The road goes out along the top and comes back along the bottom."""
        row, place = divmod(stop, ACROSS)
        across = (self.width - 4) // ACROSS
        x = (self.width - ACROSS * across) // 2 + across * (ACROSS - 1 - place if row else place)
        return Region(x, row * self.band, across, self.band)

    def middle(self, stop: int) -> int:
        region = self.region(stop)
        return region.x + region.width // 2

    def road(self, stop: int) -> int:
        return self.region(stop).bottom - _UNDER


def plan_map(width: int, height: int) -> MapPlan:
    band = max(height // 2, _UNDER + 1)
    fits = min((width - 4) // ACROSS // landmarks.WIDTH, 2 * (band - _UNDER) // landmarks.HEIGHT)
    return MapPlan(width, band, max(fits, 1))


@lru_cache(maxsize=4)
def scenery(plan: MapPlan, reached: int, look: Look) -> list[list[Cell]]:
    """The sky, the hills and the landmarks. Those not yet reached are unlit."""
    rows: list[list[Cell]] = []
    for first in (0, ACROSS):
        sky = _sky(plan, first)
        pixels = [list(row) for row in sky]
        for stop in range(first, first + ACROSS):
            left = plan.middle(stop) - landmarks.WIDTH * plan.scale // 2
            _paint(pixels, stop, left, plan.scale, stop < reached, look)
        twinkle = Random(first)
        for y in range(0, len(sky), 2):
            rows.append([])
            for x in range(plan.width):
                upper, lower = pixels[y][x], pixels[y + 1][x]
                painted = (upper != sky[y][x], lower != sky[y + 1][x])
                if twinkle.random() < 0.035 and not any(painted) and y < 0.6 * len(sky):
                    rows[-1].append(("·", Ink(f"card/{NIGHT}/45", upper)))
                else:
                    rows[-1].append(_cell(upper, lower, painted, look))
        rows += [[(" ", Ink(bg=_GROUND))] * plan.width] * _UNDER
    return rows


def _sky(plan: MapPlan, seed: int) -> list[list[str]]:
    """It lightens toward a line of low hills."""
    height = 2 * (plan.band - _UNDER)
    turns = [x / plan.scale / 7 + seed for x in range(plan.width)]
    hills = [plan.scale * (1.7 + sin(turn) + 0.6 * sin(2.3 * turn)) for turn in turns]
    shades = [f"{NIGHT}/chip_500/{6 + 40 * y * y // height**2}" for y in range(height)]
    return [
        [f"{NIGHT}/felt/40" if height - y <= hill else shade for hill in hills]
        for y, shade in enumerate(shades)
    ]


def _paint(
    pixels: list[list[str]], stop: int, left: int, scale: int, lit: bool, look: Look
) -> None:
    picture, top = landmarks.LANDMARKS[stop], len(pixels) - landmarks.HEIGHT * scale
    for y in range(max(top, 0), len(pixels)):
        for x in range(max(left, 0), min(left + landmarks.WIDTH * scale, len(pixels[y]))):
            if role := landmarks.PAINTS.get(picture[(y - top) // scale][(x - left) // scale]):
                unlit = "muted/background/45" if look.ansi else f"{role}/{NIGHT}/62"
                role = role.replace(GOLD, "accent") if look.ansi else role
                pixels[y][x] = role if lit else unlit


def _cell(upper: str, lower: str, painted: tuple[bool, bool], look: Look) -> Cell:
    if look.blocks:
        return (" ", Ink(bg=upper)) if upper == lower else ("▄", Ink(lower, upper))
    mark = {(True, True): "#", (True, False): '"', (False, True): "."}.get(painted, " ")
    return mark, Ink(upper if painted[0] else lower, NIGHT)


def landmark(stop: int, scale: int, look: Look) -> Sprite:
    """One stop's picture by itself."""
    sky = "background" if look.theme.dark else NIGHT
    pixels = [[sky] * landmarks.WIDTH * scale for _ in range(landmarks.HEIGHT * scale)]
    _paint(pixels, stop, 0, scale, True, look)
    rows = [
        [_cell(*pair, (pair[0] != sky, pair[1] != sky), look) for pair in pairs]
        for pairs in map(zip, pixels[::2], pixels[1::2])
    ]
    return Sprite(landmarks.WIDTH * scale, rows)


def route(plan: MapPlan, records: Sequence[ContestRecord], picked: int) -> list[Placed]:
    """The road, lit as far as the player has come, and each stop's number, name and stars."""
    reached, scene = stops_open(records), []
    for stop in range(1, len(STOPS)):
        scene += _road_to(plan, stop, stop < reached)
    for stop, (contest, record) in enumerate(zip(STOPS, records, strict=True)):
        room, is_open = plan.region(stop).width, stop < reached
        if stop == picked:
            name = text(fitted([f"▶ {contest.title} ◀", contest.title], room), PICKED)
        else:
            name = text(fitted([contest.title], room), STRONG if is_open else DISABLED)
        number = Ink("auto", "good" if record.passed else "accent", bold=True)
        parts = [
            text(f" {stop + 1} ", number) if is_open else text(f"({stop + 1})", DISABLED),
            name,
            _stars(record) if is_open else text("", MUTED),
        ]
        for below, part in enumerate(parts):
            scene.append(Placed(plan.middle(stop) - part.width // 2, plan.road(stop) + below, part))
    return scene


def _stars(record: ContestRecord) -> Sprite:
    if not record.place:
        return text("next stop", Ink("accent"))
    return text(" ".join(star_row(record.stars)), ACCENT if record.stars else MUTED)


def _road_to(plan: MapPlan, stop: int, travelled: bool) -> list[Placed]:
    along, down, turn_down, turn_back = "━┃┓┛" if travelled else "╌┆╮╯"
    ink = Ink("accent") if travelled else FAINT
    (left, right), y = sorted((plan.middle(stop - 1), plan.middle(stop))), plan.road(stop)
    if stop != ACROSS:
        return [Placed(left, y, text(along * (right - left), ink))]
    edge, top = plan.width - 2, plan.road(stop - 1)
    return [
        Placed(left, top, text(along * (edge - left) + turn_down, ink)),
        *(Placed(edge, row, text(down, ink)) for row in range(top + 1, y)),
        Placed(left, y, text(along * (edge - left) + turn_back, ink)),
    ]
