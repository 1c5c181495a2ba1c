"""A page whose content is worked out in a thread, and again whenever the rules change."""

from collections.abc import Callable
from dataclasses import dataclass
from typing import Generic, TypeVar

from textual import work as worker
from textual.message import Message

from tui_blackjack.ui.widgets.background import in_background
from tui_blackjack.ui.widgets.page import Page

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
        self._wanted = self.work()
        self._wait_for(self._wanted)
        self.redraw()

    @worker(exclusive=True)
    async def _wait_for(self, work: Callable[[], Content]) -> None:
        # Through the page's queue, which shuts before a closing page loses its widgets.
        self.call_later(self._arrived, work, await in_background(work))

    def _arrived(self, work: Callable[[], Content], content: Content) -> None:
        if work is self._wanted:
            self.content = content
            self.solved()
            self.redraw()

    def report(self, share: float) -> None:
        """For the thread to call. Posting a message is safe there, and after the page has gone."""
        self.post_message(self.Progressed(share))

    def on_solving_page_progressed(self, event: Progressed) -> None:
        self.progress = event.share
        self.redraw()
