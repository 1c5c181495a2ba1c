"""A line of text from a function of its width, so that it can be worded to fit."""

from collections.abc import Callable

from rich.text import Text
from textual.widget import Widget


class Pane(Widget):
    DEFAULT_CSS = "Pane { height: 1; padding: 0 1; text-wrap: nowrap; text-overflow: ellipsis; }"

    def __init__(self, words: Callable[[int], Text] | None = None, id: str | None = None) -> None:
        super().__init__(id=id)
        self.words = words

    def tell(self, words: Callable[[int], Text] | None) -> None:
        self.words = words
        self.refresh()

    def render(self) -> Text:
        return self.words(self.size.width) if self.words else Text()
