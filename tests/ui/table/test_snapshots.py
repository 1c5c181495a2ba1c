import pytest

from tests.playing import drawn, press
from tui_blackjack.cli.play import PlayOptions, make_app

CROWD = "K 9 T 8 A 7 T  6  7 9 3 8 7 T 5  T  T 9 3 T K"


@pytest.mark.parametrize(
    ("size", "keys", "flags"),
    [
        ((80, 24), "", {"seed": 1}),
        ((80, 24), "left 3 enter p", {"bots": 6, "cards": CROWD}),
        ((120, 36), "3 enter d", {"cards": "6 6 5 T 9 T", "theme": "light"}),
    ],
    ids=["betting", "full", "settled"],
)
def test_the_table_looks_the_same(snap_compare, size, keys, flags):
    async def play(pilot):
        await drawn(pilot.app)
        await press(pilot.app, *keys.split())

    app = make_app(PlayOptions(pace="instant", **flags))
    assert snap_compare(app, terminal_size=size, run_before=play)
    app.game.saved.close()
