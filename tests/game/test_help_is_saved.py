"""Help with a decision is still counted after the game is closed and opened again."""

from contextlib import closing

import pytest

from tests.controlling import run
from tests.tournaments import a_mistake, best_play, entered, step
from tui_blackjack.cli.play import PlayOptions, make_controller
from tui_blackjack.game import shoes
from tui_blackjack.storage import past_rounds
from tui_blackjack.tournament.contests import STOPS


@pytest.fixture(autouse=True)
def _same_cards(monkeypatch):
    monkeypatch.setattr(shoes.os, "urandom", lambda size: bytes([3]) * size)


@pytest.mark.parametrize("ask", [lambda table: "hint", a_mistake])
def test_a_quit_after_a_hint_or_a_warning_gives_no_unaided_play(ask):
    home = make_controller(PlayOptions())
    home.change_settings(coach="before")
    with closing(home.game.saved):
        table = entered(STOPS[0], home)
        while not table.game.question:
            step(table)
        run(table, ask(table))
    home = make_controller(PlayOptions())
    with closing(home.game.saved):
        table = entered(STOPS[0], home)
        card = table.game.note.cards["You"]
        while card.plays < 2:
            step(table)
        assert (card.right, card.helped) == (2, 1)


def test_at_the_own_table_too():
    table = make_controller(PlayOptions())
    with closing(table.game.saved):
        run(table, "deal", "hint")
    table = make_controller(PlayOptions())
    with closing(table.game.saved):
        while table.game.question:
            run(table, best_play(table))
        first, *rest = past_rounds.read_round(table.game.saved.db, 1).decisions
        assert first.hinted and not any(each.hinted for each in rest)
