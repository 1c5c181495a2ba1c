"""An axis of a plot: its range, and where values and ticks fall on it."""

import math
from typing import NamedTuple


class Scale(NamedTuple):
    low: float
    high: float
    cells: int
    cells_per_tick: int = 0  # if they were made to fit

    @classmethod
    def for_lines(cls, low: float, high: float, rows: int) -> "Scale":
        """The tightest scale whose ticks fall in the middle of evenly spaced rows."""
        if high == low:
            low, high = low - 1, high + 1
        power = 10.0 ** math.floor(math.log10((high - low) / rows))
        spacings = range(1 + (rows > 5), max(rows // 3, 2) + 1)
        steps = [power * each for each in (1, 2, 5, 10, 20, 50, 100)]
        for per_row, spacing in sorted((step / n, n) for step in steps for n in spacings):
            bottom = math.floor(low / per_row + 0.5)
            spare = rows - 1 - (math.floor(high / per_row + 0.5) - bottom)
            if spare >= 0:
                # A scale that ends on a round figure, such as 0 or 100%, does not go past it.
                round_top = math.isclose(high / per_row, round(high / per_row))
                bottom -= 0 if not low else spare if round_top else spare // 2
                return cls((bottom - 0.5) * per_row, (bottom + rows - 0.5) * per_row, rows, spacing)
        return cls(low, high, rows)

    @classmethod
    def for_bars(cls, low: float, high: float, rows: int) -> "Scale":
        """Zero is at the edge of a row."""
        low, high = min(low, 0), max(high, 0) if low or high else 1
        below = min(max(round(rows * -low / (high - low)), low < 0), rows - (high > 0))
        per_row = max(-low / max(below, 1), high / max(rows - below, 1))
        return cls(-below * per_row, (rows - below) * per_row, rows)

    def place(self, value: float) -> float:
        return (value - self.low) / (self.high - self.low) * self.cells

    def cell(self, value: float, parts: int = 1) -> int:
        return min(max(int(self.place(value) * parts + 1e-9), 0), self.cells * parts - 1)

    def value(self, place: float) -> float:
        return self.low + place / self.cells * (self.high - self.low)

    def ticks(self, cells_apart: float, least_step: float = 0) -> list[float]:
        """Multiples of 1, 2 or 5 times a power of ten."""
        least = max((self.high - self.low) / self.cells * cells_apart * (1 - 1e-9), least_step)
        power = 10.0 ** math.floor(math.log10(least))
        step = next(power * each for each in (1, 2, 5, 10) if power * each >= least)
        ends = math.ceil(self.low / step - 1e-9), math.floor(self.high / step + 1e-9)
        return [round(number * step, 9) for number in range(ends[0], ends[1] + 1)]
