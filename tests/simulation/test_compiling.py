import pytest

pytest.importorskip("numba")

import numba

from tui_blackjack.simulation.compiling import compiled, mending_cache


def twice(number):
    return 2 * number


@pytest.mark.parametrize(("damaged", "kept"), [("*.nbi", 0), ("*.nbc", 0), ("*.nbi", 40)])
def test_an_empty_or_short_cache_file_is_made_again(monkeypatch, tmp_path, damaged, kept):
    monkeypatch.setattr(numba.config, "CACHE_DIR", str(tmp_path))
    compiled(twice)(1)
    (path,) = tmp_path.rglob(damaged)
    path.write_bytes(path.read_bytes()[:kept])
    again = compiled(twice)
    mending_cache(again, lambda: again(1))
    assert compiled(twice)(4) == 8
