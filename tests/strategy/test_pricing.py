import pytest
from pytest import approx

from tui_blackjack.engine.presets import PRESETS
from tui_blackjack.engine.rules import STANDARD
from tui_blackjack.strategy.chart import ROWS, UPCARDS, Chart, row_total
from tui_blackjack.strategy.exact.solver import solve


def standing_from(hard, soft):
    """Never doubles or splits."""

    def cell(row):
        total = row_total(row)
        return "S" if total.points >= (soft if total.soft else hard) else "H"

    return Chart({row: dict.fromkeys(UPCARDS, cell(row)) for row in ROWS})


@pytest.mark.parametrize(("hard", "soft", "percent"), [(17, 17, 5.6756), (12, 18, 6.0131)])
def test_simple_strategies(hard, soft, percent):
    assert 100 * solve(STANDARD).price(standing_from(hard, soft)) == approx(percent, abs=0.0001)


@pytest.mark.parametrize("name", ["standard", "free-bet", "spanish-21"])
def test_a_cell_costs_what_changing_it_alone_does(name):
    solution = solve(PRESETS[name].rules)
    changes = {"H16": {10: "S", 6: "H"}, "P8": {10: "S"}, "S18": {9: "S4"}, "H11": {6: "H"}}
    costs = solution.cell_costs(solution.chart.changed(changes))
    alone = [solution.chart.changed({row: {up: changes[row][up]}}) for row, up in costs]
    assert len(costs) == 5
    assert [solution.basic_edge + cost for cost in costs.values()] == approx(
        [solution.price(chart) for chart in alone], abs=1e-12
    )
    assert solution.cell_costs(solution.chart) == {}


def test_even_money_is_part_of_the_chart_and_of_its_edge():
    charity = solve(PRESETS["charity"].rules)
    assert charity.chart.even_money
    assert not solve(STANDARD).chart.even_money
    assert charity.price(Chart(charity.chart.cells)) > charity.basic_edge
