"""Slow work in a thread, which stands still while a key is being answered.

Python runs one thread at a time, so a solve would otherwise take half of every key's frame.
"""

import asyncio
import sys
from collections.abc import Callable
from threading import Event
from typing import TypeVar

Result = TypeVar("Result")
_LONGEST_PAUSE = 0.1  # seconds; the key may itself be waiting for this work

_may_run = Event()
_may_run.set()


def pause_background() -> None:
    _may_run.clear()


def resume_background() -> None:
    _may_run.set()


async def in_background(work: Callable[[], Result]) -> Result:
    return await asyncio.to_thread(_giving_way, work)


def _giving_way(work: Callable[[], Result]) -> Result:
    before = sys.getprofile()
    sys.setprofile(_give_way)  # it is run at every call in this thread, so any work can pause
    try:
        return work()
    finally:
        sys.setprofile(before)


def _give_way(frame: object, event: str, argument: object) -> None:
    if not (_may_run.is_set() or _may_run.wait(_LONGEST_PAUSE)):
        resume_background()
