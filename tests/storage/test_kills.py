import sys

import pytest

from tests.tools.kills import kill_at


@pytest.mark.skipif(sys.platform == "win32", reason="needs a pseudo-terminal")
def test_nothing_is_lost_to_a_kill_at_a_full_table(home):
    reopened_on, _ = kill_at(["playing", "starting", "behind", "playing"], home)
    assert reopened_on["double behind"] + reopened_on["split behind"] >= 1
