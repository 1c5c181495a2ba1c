import json
import signal
import subprocess
import sys
from importlib.util import find_spec

import pytest

from tui_blackjack.config.chart_files import read_chart
from tui_blackjack.engine.presets import PRESETS
from tui_blackjack.simulation.run import Run
from tui_blackjack.strategy.exact.solver import solve

needs_numba = pytest.mark.skipif(not find_spec("numba"), reason="needs the extra sim")
COUNTING = ("--preset", "standard", "--system", "hi-lo")


def figures(cli, *args):
    return json.loads(cli("simulate", "--json", *args).stdout)


@needs_numba
def test_json_is_the_same_for_a_seed_whatever_the_jobs(cli):
    one, two = (figures(cli, "--rounds", "3M", "--seed", 4, "--jobs", jobs) for jobs in (1, 2))
    assert one.pop("rounds_per_s") > 0 < two.pop("rounds_per_s")
    assert one == two
    assert (one["rounds"], one["stopped"]) == (3_000_000, False)
    assert one["stderr_pct"] == pytest.approx(100 * one["sd"] / 3e6**0.5, rel=0.15)
    assert figures(cli, "--rounds", "3M", "--seed", 5)["edge_pct"] != one["edge_pct"]


@needs_numba
def test_a_counter_gets_the_edge_by_count_and_a_ramp(cli):
    text = cli("simulate", *COUNTING, "--ramp", "1:1,2:4,3:8", "--rounds", "5M", "--seed", 1).stdout
    for words in ("$5 up to +1, $20 from +2, $40 from +3", "Your edge", "True count", '--ramp "'):
        assert words in text


@needs_numba
def test_the_players_own_ramp_and_arithmetic_are_the_defaults(cli, home):
    home.mkdir()
    (home / "settings.toml").write_text('ramp = "1:1,2:3"\nramp_unit = 25\nrounding = "round"\n')
    own = figures(cli, *COUNTING, "--rounds", 1000)
    assert (own["ramp"], own["unit"], own["rounding"]) == ("1:1,2:3", 25, "round")
    assert figures(cli, "--system", "ko", "--rounds", 1000)["ramp"] == "0:1"


@needs_numba
@pytest.mark.parametrize("args", [("--rounds", 1), ("--rounds", 100, "--ramp", "0:0,90:1")])
def test_too_little_play_gives_no_figure_and_no_nan(cli, args):
    assert figures(cli, *COUNTING, *args)["stderr_pct"] is None
    assert "nan" not in cli("simulate", *COUNTING, *args).stdout


@needs_numba
def test_ctrl_c_stops_and_reports_what_there_is(cli, monkeypatch):
    wait = Run.wait

    def interrupted(run, seconds):
        if run.rounds:
            signal.raise_signal(signal.SIGINT)
        return wait(run, seconds)

    monkeypatch.setattr(Run, "wait", interrupted)
    found = figures(cli, "--rounds", "1e12")
    assert found["stopped"] and 0 < found["rounds"] < 10**12 and found["stderr_pct"] > 0


@pytest.mark.parametrize(
    ("args", "cause"),
    [
        (("--rounds", 0), "from 1 to"),
        (("--rounds", "2.5"), "whole number"),
        (("--rounds", "nan"), "whole number"),
        (("--rounds", "1e400"), "whole number"),
        (("--jobs", 0), "--jobs"),
        (("--ramp", "1:1,2:4"), "--system hi-lo"),
        ((*COUNTING, "--ramp", "1-8"), "count:units"),
        ((*COUNTING, "--ramp", "0:1,3:500"), "not $2,500"),
        (("--unit", 1), "not $1"),
        (("--system", "hilow"), "did you mean 'hi-lo'"),
        (("--preset", "macau", "--system", "hi-lo"), "continuous shuffler cannot be counted"),
    ],
)
def test_a_wrong_call_names_the_cause(cli, args, cause):
    result = cli("simulate", *args)
    assert (result.exit_code, result.stdout) == (2, "")
    assert cause in result.stderr


def test_without_numba_it_says_how_to_add_it():
    code = "import sys; sys.modules['numba'] = None; import tui_blackjack.cli.main as m; m.main()"
    done = subprocess.run([sys.executable, "-c", code, "simulate"], capture_output=True, text=True)
    assert done.returncode == 2
    assert 'pip install ".[sim]"' in done.stderr


@needs_numba
def test_company_sets_the_pace_and_each_hand_is_a_unit(cli):
    full = figures(cli, "--preset", "standard", "--others", 4, "--hands", 2, "--rounds", 200_000)
    assert (full["rounds_an_hour"], full["average_bet"]) == (60, 2)
    assert full["sd"] == pytest.approx(1.91, abs=0.03)
    assert figures(cli, "--others", 0, "--rounds", 10)["rounds_an_hour"] == 210
    assert (
        figures(cli, "--others", 1, "--rounds-an-hour", 90, "--rounds", 9)["rounds_an_hour"] == 90
    )


@needs_numba
def test_a_counter_spreads_to_two_hands_and_leaves_cold_shoes(cli):
    args = "--ramp", "1:1,2:2x6", "--leave-at", -2, "--indices", "illustrious-18", "--sit-out"
    found = figures(cli, *COUNTING, *args, "--rounds", "3M", "--seed", 1)
    high = sum(row["frequency_pct"] for row in found["by_count"] if row["count"] >= 2) / 100
    assert found["average_bet"] == pytest.approx(1 + 11 * high)
    assert found["by_count"][0]["count"] == -1
    assert ":0," in found["suggested"]["ramp"] and "2x" in found["suggested"]["ramp"]


def test_more_players_than_boxes_are_refused(cli):
    said = cli("simulate", *COUNTING, "--others", 6, "--ramp", "0:1,2:2x4").stderr
    assert "7 boxes" in said and "need 8" in said


@needs_numba
@pytest.mark.parametrize("name", ["standard", "spanish-21"])
def test_an_own_chart_costs_what_the_solver_says(cli, tmp_path, name):
    table = "--preset", name, "--set", "shuffle=continuous"
    rows = cli("chart", *table, "--format", "csv").stdout.splitlines()
    timid = [row[:3] + ",S4" * 10 if row[:3] in ("H12", "H13", "H14") else row for row in rows]
    (tmp_path / "own.csv").write_text("\n".join(timid))
    found = figures(cli, *table, "--chart", tmp_path / "own.csv", "--rounds", "5M", "--seed", 1)
    solution = solve(PRESETS[name].rules)
    exact = 100 * solution.price(read_chart(tmp_path / "own.csv", solution.chart))
    assert exact > 100 * solution.basic_edge + 1
    assert found["edge_pct"] == pytest.approx(exact, abs=3 * found["stderr_pct"])
