"""Each rule is changed on the settings screen, and the next round obeys it."""

from typing import NamedTuple

import pytest

from tests.playing import key_event, press, send, sit
from tui_blackjack.engine.events import CardDealt
from tui_blackjack.engine.plays import Play
from tui_blackjack.engine.rules import RULES


class Case(NamedTuple):
    arrow: str  # pressed once on the rule's row, at the standard table
    cards: str
    keys: str
    obeyed: object  # never true at the standard table
    flags: dict | None = None


def won(cents):
    return lambda game: game.rounds == 1 and game.won["You"] == cents


def may(play):
    return lambda game: game.question is not None and play in game.question.plays


def may_not(play):
    return lambda game: play not in game.question.plays


def left_after_deal(cards):
    return lambda game: len(game.shoes.shoe.cards) == cards


def hides_a_hand(game):
    return any(isinstance(e, CardDealt) and e.card is None for e in game.round.events)


NO_PEEK = {"changes": ["hole_card=no-peek"]}
# fmt: off
CASES = {
    "blackjack_pays": Case("right", "A 9 K 9", "enter", won(700)),
    "insurance": Case("right", "T A T 8", "enter", may_not(Play.INSURE)),
    "surrender": Case("right", "T 9 6 T", "enter r", won(-250)),
    "dealer_wins_ties": Case("right", "T 9 9 T", "enter s", won(-500)),
    "hit_soft_17": Case("right", "T 6 8 A 4", "enter s", won(-500)),
    "hole_card": Case("right", "T T 9 A", "enter", may(Play.STAND)),
    "dealer_blackjack_takes": Case("right", "5 T 6 A 9", "enter d", won(-1000), NO_PEEK),
    "double_on": Case("right", "5 6 3 T", "enter", may_not(Play.DOUBLE)),
    "double_after_split": Case("right", "8 6 8 T 3", "enter p", may_not(Play.DOUBLE)),
    "double_for_less": Case(
        "right", "5 6 6 T", "enter", lambda game: len(game.question.amounts(Play.DOUBLE)) == 1),
    "max_hands": Case("left", "8 6 8 T 8 8", "enter p p", may_not(Play.SPLIT)),
    "split_by": Case("right", "K 6 T T", "enter", may_not(Play.SPLIT)),
    "resplit_aces": Case("right", "A 6 A T A", "enter p", may(Play.SPLIT)),
    "hit_split_aces": Case("right", "A 6 A T 5", "enter p", may(Play.HIT)),
    "decks": Case("right", "", "enter", left_after_deal(7 * 52 - 1 - 4), {"seed": 2, "bots": 0}),
    "shuffle": Case(
        "right", "T 9 T 9", "enter s", lambda game: game.rounds == 1 and not game.seen.cards),
    "penetration": Case(
        "left", "T 9 T 9", "enter", lambda game: game.shoes.shoe.until_cut_card == 218 - 1 - 4),
    "burn_cards": Case("right", "T 9 T 9", "enter", left_after_deal(6 * 52 - 2 - 4)),
    "face_down": Case("right", "8 8 9 9 9 9", "enter", hides_a_hand, {"bots": 1}),
    "boxes": Case("right", "T 9 T 9", "enter", lambda game: game.seating.boxes == 8),
    "min_bet": Case("right", "T 9 T 9", "enter s", won(1000)),
    "max_bet": Case("left", "T 9 T 9", "5 enter", lambda game: game.question.stake <= 50_000),
    "deck_type": Case(
        "right", "", "enter", left_after_deal(6 * 48 - 1 - 4), {"seed": 2, "bots": 0}),
    "double_cards": Case("right", "2 6 3 T 4", "enter h", may(Play.DOUBLE)),
    "double_split_aces": Case("right", "A 6 A T 5", "enter p", may(Play.DOUBLE)),
    "double_rescue": Case("right", "5 T 6 9 2", "enter d r", won(-500)),
    "charlie": Case("right", "2 T 2 T 2 2 2", "enter h h h", won(500)),
    "twenty_one_wins": Case("right", "5 5 6 6 T T", "enter h", won(500)),
    "dealer_22_pushes": Case("right", "T 6 9 6 T", "enter s", won(0)),
    "free_bets": Case("right", "5 T 6 T 2", "enter d", won(-500)),
    "bonus_21": Case("right", "6S T 7H 9 8D", "enter h", won(750)),
}
# fmt: on


HOUSE_RULES = [key for key, rule in RULES.items() if not rule.side_bet]


@pytest.mark.parametrize("key", HOUSE_RULES)
async def test_the_next_round_obeys(key, no_figures):
    arrow, cards, keys, obeyed, flags = CASES[key]
    row = HOUSE_RULES.index(key)
    to_row = min(["down"] * row, ["up"] * (len(HOUSE_RULES) - row), key=len)
    async with sit(cards, preset="standard", **flags or {}) as (app, _):
        await press(app, "o", "2")
        for step in to_row:  # with no wait for each frame: every row is drawn in its own case
            send(app, key_event(step))
        await press(app, arrow, "enter", *keys.split())
        assert obeyed(app.game)
