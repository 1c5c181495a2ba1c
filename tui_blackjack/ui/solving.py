"""A page whose content is worked out in a thread, and again whenever the rules change."""

import asyncio
from collections.abc import Callable
from dataclasses import dataclass
from typing import Generic, TypeVar

from textual import work as worker
from textual.message import Message

from tui_blackjack.ui.page import Page

Content = TypeVar("Content")


class SolvingPage(Page, Generic[Content]):
    """Subclasses give `work`, and draw from `content`, which is None until the work is done."""

    @dataclass
    class Progressed(Message, bubble=False):
        share: float

    content: Content | None = None
    progress: float | None = None  # of work that reports it
    _solved_for: object = None

    def work(self) -> Callable[[], Content]:
        """Read what is needed from the app here, and return the slow part for the thread."""
        raise NotImplementedError

    def depends_on(self) -> object:
        return self.table

    def solved(self) -> None:
        """Called when `content` has arrived."""

    def on_screen_resume(self) -> None:
        if self._solved_for != self.depends_on():
            self.solve_again()

    def solve_again(self) -> None:
        self._solved_for, self.content, self.progress = self.depends_on(), None, None
        self._wait_for(self.work())
        self.redraw()

    @worker(exclusive=True)
    async def _wait_for(self, work: Callable[[], Content]) -> None:
        self.content = await asyncio.to_thread(work)
        self.solved()
        self.redraw()

    def report(self, share: float) -> None:
        """For the thread to call. Posting a message is safe there, and after the page has gone."""
        self.post_message(self.Progressed(share))

    def on_solving_page_progressed(self, event: Progressed) -> None:
        self.progress = event.share
        self.redraw()
