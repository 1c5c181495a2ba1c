"""The daily shoe: the same for everyone, and one try however the program ends."""

import multiprocessing
import sys
import time
from datetime import date, timedelta
from hashlib import sha256
from random import Random

import pytest

from tests.controlling import practice_table, run
from tests.tournaments import a_mistake, entered, play_until, step
from tui_blackjack.cli.play import PlayOptions, make_controller
from tui_blackjack.engine import events as ev
from tui_blackjack.engine.cards import format_cards
from tui_blackjack.engine.errors import BlackjackError
from tui_blackjack.engine.presets import PRESETS
from tui_blackjack.game import outputs as out
from tui_blackjack.strategy.chart import UPCARDS
from tui_blackjack.strategy.exact.solver import solve
from tui_blackjack.tournament.contests import DAILY_TABLES, daily_contest, line_to_share

DAY = date(2025, 3, 14)
DAILY = daily_contest(DAY)


@pytest.fixture
def own_table():
    table = make_controller(PlayOptions())
    yield table
    table.close()


def digest(thing):
    return sha256(repr(thing).encode()).hexdigest()[:12]


def cards_dealt(outputs):
    events = [e for each in outputs if isinstance(each, out.Cards) for e in each.events]
    return format_cards([e.card for e in events if isinstance(e, ev.CardDealt) and e.card])


def test_one_date_gives_one_tournament(own_table):
    table = entered(DAILY, own_table)
    assert (table.game.table.title, table.game.players) == (
        "Free Bet",
        ["Joy", "Ida", "Gus", "You", "Rex"],
    )
    cards = cards_dealt(play_until(table))
    assert (cards[:29], digest(cards)) == ("5D 9H 7S 3S 5S 6C 5H 7H JC 9C", "a8d93c93a290")
    assert [(each.name, each.chips) for each in table.game.standings()] == [
        ("Joy", 172500),
        ("You", 91250),
        ("Gus", 88000),
        ("Rex", 0),
        ("Ida", 0),
    ]
    assert (
        line_to_share(DAY, DAILY.record(table.game.saved).first)
        == "Blackjack daily 2025-03-14 · 2nd of 5 · ★★★ · 22 of 22 plays right"
    )


def test_the_tables_and_the_rivals_charts_are_fixed_and_hang_on_no_tie():
    tables = [daily_contest(DAY - timedelta(n)).table for n in range(len(DAILY_TABLES))]
    assert {table.name for table in tables} == set(DAILY_TABLES)
    charts = []
    for table in tables:
        solution = solve(table.rules)
        cells = [(row, upcard) for row in solution.chart.rows for upcard in UPCARDS]
        charts.append([solution.chart.cell(*cell) for cell in cells])
        for cell in cells:
            best, *others = sorted(solution.cell_values(*cell).values(), reverse=True)
            assert not others or best - others[0] > 1e-7, (table.name, cell)
    rules = [sorted(table.rules.differences().items()) for table in tables]
    assert (digest(rules), digest(charts)) == ("f29074e472dd", "f41af1ceeb17")


def test_more_presets_change_nothing(monkeypatch):
    monkeypatch.setitem(PRESETS, "a-new-one", PRESETS["video"])
    assert daily_contest(DAY) == DAILY


def test_other_plays_leave_the_next_deal_as_it_is_and_the_first_try_stands(own_table):
    deals = []
    for choose in ({}, {"choose": a_mistake}):
        table = entered(DAILY, own_table)
        play_until(table, 2, **choose)
        deals.append(cards_dealt(step(table))[:29])
        play_until(table, **choose)
        assert DAILY.record(table.game.saved).first.stars == 3
        own_table.game.saved.commit("You", {DAILY.key: None})
    assert deals[0] == deals[1] and table.game.note.cards["You"].mistakes


def test_a_second_copy_or_a_practice_game_gets_no_look(own_table):
    for other in (make_controller(PlayOptions()), practice_table()):
        with pytest.raises(BlackjackError, match="not saving"):
            entered(DAILY, other)
        other.close()


def test_no_card_is_dealt_while_the_game_cannot_be_saved(own_table):
    table = entered(DAILY, own_table)
    db = own_table.game.saved.db
    db.execute("PRAGMA query_only = ON")
    run(table, "chip_5")
    assert "not saving" in run(table, "deal")[0].words and not table.game.seen.cards
    db.execute("PRAGMA query_only = OFF")
    assert cards_dealt(run(table, "deal"))


def test_the_command_refuses_a_later_date_and_nonsense(cli):
    later = cli("daily", "--date", date.today() + timedelta(2), "--plain")
    assert later.exit_code == 2 and "not open yet" in later.stderr
    assert cli("daily", "--date", "2025-02-30").exit_code == 2
    assert "--single" in cli("tour", "--preset", "reno").stderr


def test_line_by_line_it_resumes_and_ends_in_the_line_to_share(cli):
    flags = ("daily", "--plain", "--date", DAY)
    before = cli(*flags, input="\ns\nn\ns\n" * 3).stdout
    assert "Round 1 of 15" in before and "Plays that change:" in before
    after = cli(*flags, input="\ns\nn\ns\n" * 40).stdout
    assert "Final standings. " in after and "for the results" not in after
    share = after.splitlines()[-1]
    assert "Round 1 of" not in after and share.startswith("Blackjack daily 2025-03-14 · ")
    assert share in cli(*flags, input="quit\n").stdout
    assert "stop 1 of 10" in cli("tour", "--plain", input="quit\n").stdout


def progress(game):
    return game.note.played, bool(game.round), game.step


def play_and_report(pipe):
    table = entered(DAILY, make_controller(PlayOptions()))
    pipe.send(progress(table.game))
    while not table.game.over:
        step(table)
        pipe.send(progress(table.game))
    time.sleep(60)


@pytest.mark.skipif(sys.platform != "linux", reason="it forks")
@pytest.mark.filterwarnings("ignore:.*fork:DeprecationWarning")
def test_a_kill_at_any_moment_loses_nothing_and_gives_no_second_try(home, monkeypatch):
    def outcome():
        own = make_controller(PlayOptions())
        table = entered(DAILY, own)
        play_until(table)
        saved = own.game.saved
        found = table.game.standings(), DAILY.record(saved), saved.accuracy("You")
        own.close()
        return found

    undisturbed, rng, shown, kills = outcome(), Random(1), (0, False, 0), 0
    monkeypatch.setenv("TUI_BLACKJACK_HOME", str(home / "killed"))
    forking = multiprocessing.get_context("fork")
    while shown[0] < 15:
        ours, theirs = forking.Pipe(duplex=False)
        child = forking.Process(target=play_and_report, args=(theirs,))
        child.start()
        theirs.close()
        resumed = ours.recv()
        assert resumed >= shown
        shown = ours.recv() if resumed[0] < 15 else resumed
        time.sleep(rng.uniform(0, 0.002))
        child.kill()
        child.join()
        kills += 1
        with pytest.raises(EOFError):
            while True:
                shown = ours.recv()
    assert kills > 1 and outcome() == undisturbed
