from tests.monkey import run_monkey


async def test_random_events_break_nothing():
    screens = await run_monkey(seed=1, count=400)
    assert len(screens) >= 5
