from tests.terminal import on_a_terminal
from tests.tools.kills import kill_at
from tui_blackjack.engine.presets import PRESETS


@on_a_terminal
def test_nothing_is_lost_to_a_kill_at_a_full_table_or_in_a_tournament(home):
    killed_at = kill_at(["playing", "starting", "behind", "daily"], home, PRESETS["vegas-6-to-5"])
    assert killed_at["double behind"] + killed_at["split behind"] >= 1
