"""One quiet line at a new player's table, which leads to the course."""

from functools import partial

from tui_blackjack.game.game import Game
from tui_blackjack.practice.course_place import NOTE
from tui_blackjack.storage.state import PLAYER
from tui_blackjack.ui.context import context_of
from tui_blackjack.ui.drawing.sprite import Placed, centred, line
from tui_blackjack.ui.look import ACCENT, MUTED
from tui_blackjack.ui.widgets.canvas import Canvas
from tui_blackjack.ui.widgets.guarded_app import SMALLEST_WINDOW

_ROUNDS = 3  # after which it goes


def is_new_player(game: Game) -> bool:
    saved = game.saved
    return not (game.practice or saved.note(PLAYER, NOTE) or saved.accuracy(PLAYER))


class Invitation(Canvas):
    """Takes a row from the felt. In the lowest window it replaces the title instead."""

    def __init__(self, title: Canvas) -> None:
        super().__init__()
        self._title = title
        self.wanted = False

    def scene(self, width: int, height: int) -> list[Placed]:
        context = context_of(self)
        words = line(
            ("New to blackjack? ", MUTED),
            (context.controller.key_name("learn"), ACCENT),
            (" or a click here teaches you, from the first card.", MUTED),
        )
        self.targets.append((self.size.region, partial(context.open, "learn")))
        return [centred(words, width, 0)]

    def follow(self, game: Game, course_opened: bool = False) -> None:
        self.wanted &= not course_opened and game.rounds < _ROUNDS
        if self.display != self.wanted:
            self.display = self.wanted
        low = self.wanted and self.app.size.height <= SMALLEST_WINDOW.height
        if self._title.display == low:
            self._title.display = not low
