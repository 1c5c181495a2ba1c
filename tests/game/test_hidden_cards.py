"""Two deals that differ only in the cards that lie face down look the same until those turn."""

from dataclasses import replace

import pytest

from tests.controlling import practice_table, run
from tests.playing import press, screen_text, sit
from tui_blackjack.engine.presets import FIRST_TABLE
from tui_blackjack.engine.side_bets import SIDE_BETS

# Your queens of hearts meet an ace, between two computer players who stand on whatever they hold.
# The first deal has the dealer's blackjack, and neighbours' hands that most side bets would pay.
DEALS = ("KS QH KD AS KS QH KD KC", "TS QH 9D AS 9C QH TC 5C 6C TD")
KEYS = list(SIDE_BETS)
PAIRS = list(zip(KEYS[::2], [*KEYS[1::2], KEYS[0]], strict=False))
# A dealer who peeks shows a blackjack once the insurance is declined.
UNTIL_THEY_TURN = {"peek": ["enter", "k"], "no-peek": ["enter", "n", "k", "a"]}
BOTH_SIDE_BETS = ["f", "2", "f", "2"]

tables = pytest.mark.parametrize(
    ("bets", "hole_card"),
    [*((pair, "no-peek") for pair in PAIRS), (("lucky_ladies", "buster"), "peek")],
    ids=str,
)


@pytest.fixture(autouse=True)
def counting(home):
    home.mkdir()
    (home / "settings.toml").write_text('table = "standard"\ncount = "show"')


def changes(bets, hole_card):
    offered = (f"side_{key}={next(iter(SIDE_BETS[key].common))}" for key in bets)
    return ["face_down=yes", f"hole_card={hole_card}", *offered]


@tables
async def test_on_the_felt(bets, hole_card):
    async def frames(cards):
        async with sit(cards, (120, 36), changes=changes(bets, hole_card), bots=2) as (app, _):
            await press(app, *BOTH_SIDE_BETS)
            seen = []
            for key in UNTIL_THEY_TURN[hole_card]:
                await press(app, key)
                seen.append(screen_text(app))
            assert sum(len(bet.side) for bet in app.game.round.bets) == 2
            await press(app, "n", "s")
            return seen, screen_text(app)

    one, other = [await frames(cards) for cards in DEALS]
    assert one[0] == other[0] and one[1] != other[1]


@tables
def test_line_by_line(bets, hole_card, cli):
    def said(cards, *more):
        flags = (f"--set={each}" for each in changes(bets, hole_card))
        typed = "\n".join([*BOTH_SIDE_BETS, *UNTIL_THEY_TURN[hole_card], "table", *more])
        return cli("--plain", "--bots=2", "--cards", cards, *flags, input=typed).stdout

    one, other = map(said, DEALS)
    assert one == other and all(f"$5 on {SIDE_BETS[key].title}" in one for key in bets)
    assert said(DEALS[0], "n", "s") != said(DEALS[1], "n", "s")


def test_no_side_bet_rides_on_a_hand_that_lies_face_down():
    rules = FIRST_TABLE.rules.changed({"face_down": True, "side_perfect_pairs": "usual"})
    table = practice_table(table=replace(FIRST_TABLE, rules=rules), bots=2)
    box = table.game.seating.computer_boxes[0]
    table.pick_box(box)
    run(table, "chip_25")
    table.pick_side(box, "perfect_pairs")
    run(table, "chip_5", "side", "chip_5")
    sides = {bet.box: bet.side for bet in table.game.wagers.standing}
    assert not sides.pop(box) and any(sides.values())  # they went to the player's own box
