"""The table: it turns keys into decisions, and has the events that follow acted out."""

from collections.abc import Callable, Iterator, Sequence
from dataclasses import replace
from functools import partial
from itertools import chain
from typing import Any

from rich.text import Text
from textual import events
from textual.app import ComposeResult
from textual.timer import Timer

from tui_blackjack.coach.coach import Coach
from tui_blackjack.config.keymap import key_label
from tui_blackjack.engine.errors import BlackjackError
from tui_blackjack.engine.events import Event
from tui_blackjack.engine.presets import Preset
from tui_blackjack.game.game import Game
from tui_blackjack.game.placard import at_a_glance, limits
from tui_blackjack.game.wording import sentence
from tui_blackjack.ui.drawing.sprite import fitted
from tui_blackjack.ui.table.animation import PACES, Animation
from tui_blackjack.ui.table.betting import Betting
from tui_blackjack.ui.table.deciding import Deciding
from tui_blackjack.ui.table.felt import Felt
from tui_blackjack.ui.table.shown_state import ShownState
from tui_blackjack.ui.table.strips import ChipTray, CoachLine, Purse
from tui_blackjack.ui.widgets.key_bar import KeyBar, KeyButton, button_for, pressed_key
from tui_blackjack.ui.widgets.page import KeyedScreen, TitleBar

# Other screens, and how soon each gives up its place in a narrow window.
_IN_A_ROUND = {"chart": 2}
_BETWEEN_ROUNDS = {"chart": 1, "practice": 1, "history": 2, "progress": 3, "simulate": 6}


class TableScreen(KeyedScreen[None]):
    DEFAULT_CSS = "TableScreen { background: $background; overflow: hidden; }"

    coach: Coach
    takes_bets = True

    def __init__(self, game: Game) -> None:
        super().__init__()
        self.game = game
        self.shown_state = ShownState(game)
        self.betting, self.deciding = Betting(self), Deciding(self)
        self.felt, self.line = (
            Felt(self.shown_state.view),
            CoachLine(self._shown_buttons, self._click),
        )
        self._bars = (
            TitleBar(self._title),
            self.line,
            ChipTray(self._purse, self.betting.chip_buttons, self._click),
            KeyBar(self._shown_buttons, self._click),
        )
        self._timer: Timer | None = None
        self._show: tuple[Animation, Iterator[float]] | None = None
        self._buttons: Sequence[KeyButton] = ()

    def compose(self) -> ComposeResult:
        self._new_coach()
        self._rest()
        title, *bars = self._bars
        yield from (title, self.felt, *bars)

    def on_screen_resume(self) -> None:
        self._give_notices()

    def _new_coach(self) -> None:
        coach = self.coach = Coach(self.context.settings, self.game.rules)
        self.call_after_refresh(self.run_worker, coach.warm_up, thread=True)

    def catch_up(self) -> None:
        """The settings have changed."""
        self.hurry()
        self._new_coach()
        self.line.tell(None)
        self.deciding.forget()
        if self.game.round and self.context.settings.rules != self.game.rules:
            self.remark("The new rules start with the next round")
        self.refresh_table()

    @property
    def moving(self) -> bool:
        return self._show is not None

    @property
    def can_bet(self) -> bool:
        return self.takes_bets and not self.game.round and not self.moving

    def own_table(self) -> Preset:
        return self.game.table

    def key_name(self, key_id: str) -> str:
        return key_label(self.context.keys[key_id][0])

    def button(
        self, key_id: str, label: str, action: Callable[[], object], **how: Any
    ) -> KeyButton:
        return KeyButton(self.context.keys[key_id], label, action, **how)

    def optional(
        self, key_id: str, label: str, action: Callable[[], object], applies: bool, **how: Any
    ) -> KeyButton:
        """A lesser key, which is shown only while it applies."""
        return self.button(
            key_id, label if applies else "", action, enabled=applies, quiet=True, **how
        )

    def buttons(self) -> Sequence[KeyButton]:
        button, question = self.button, self.game.question
        doors = _IN_A_ROUND if question else _BETWEEN_ROUNDS
        return [
            *(self.deciding.buttons(question) if question else self.buttons_between_rounds()),
            self.deciding.values_button(),
            button("count", "", self._peek_at_count),
            *(self._page_button(name, spare=spare, quiet=True) for name, spare in doors.items()),
            self._page_button("settings", spare=3),
            self._page_button("help"),
            self.leave_button(),
        ]

    def buttons_between_rounds(self) -> list[KeyButton]:
        return self.betting.buttons()

    def leave_button(self) -> KeyButton:
        return self.button("quit", "Quit", self.app.exit, spare=2, right=True)

    def _page_button(self, name: str, **how: Any) -> KeyButton:
        opening = partial(self.context.open, name)
        return self.button(name, name.capitalize(), opening, right=True, **how)

    def _shown_buttons(self) -> Sequence[KeyButton]:
        """While cards move, the last keys stay up, dimmed: the next ones would tell what comes."""
        if self._show:
            return [replace(each, enabled=each.right) for each in self._buttons]
        return self._buttons

    def on_key(self, event: events.Key) -> None:
        event.prevent_default()
        if not self.is_active:
            return
        key = pressed_key(event)
        seen = not self._show
        self.hurry()
        if button := button_for(key, self._buttons):
            event.stop()
            if not button.guarded or seen:
                self.press(button)

    def _click(self, button: KeyButton) -> None:
        moving = self.moving
        self.hurry()
        if not moving or button.right:
            self.press(button)

    def on_felt_box_clicked(self, message: Felt.BoxClicked) -> None:
        if self.can_bet:
            self.betting.pick(message.box)
        self.hurry()

    def press(self, button: KeyButton) -> None:
        try:
            if button.enabled:
                if not self.game.round:
                    self.line.tell(None)
                button.action()
            elif button.why_not:
                self.remark(button.why_not)
        except BlackjackError as error:
            self.remark(str(error), "bad")

    def remark(self, words: str, role: str = "muted") -> None:
        self.line.tell(lambda width: Text(sentence(words), self.look.style(role)))

    def _peek_at_count(self) -> None:
        if self.context.settings.count == "off":
            self.remark(f"Counting is off. {self.key_name('settings')} turns it on, under Coach")
        else:
            self.remark(self.coach.count_line(self.shown_state.seen), "text")

    def deal(self, watching: bool, cut: int | None) -> None:
        shuffles = not self.game.shoes.shoe
        self.shown_state.start_round()
        self.perform(self.game.deal(watching=watching, cut=cut), shuffles)

    def perform(self, happened: Sequence[Event], shuffle: bool = False) -> None:
        settings = self.context.settings
        self.line.tell(None)
        show = Animation(self.shown_state.view, self.shown_state.watch, settings.hand_signals)
        self._show = (show, chain(show.shuffle() if shuffle else (), show.act(happened)))
        self._next_beat()

    def _next_beat(self) -> None:
        pace = PACES[self.context.settings.pace]
        if self._show and pace and (seconds := next(self._show[1], None)) is not None:
            self._timer = self.set_timer(seconds * pace, self._next_beat)
            self.felt.show(self.shown_state.view, self._show[0].flights)
            self.redraw_bars()
        else:
            self.hurry()

    def hurry(self) -> None:
        """Finish whatever is moving."""
        if not self._show:
            return
        if self._timer:
            self._timer.stop()
        for _ in self._show[1]:
            pass
        self._show = self._timer = None
        if self.game.round:
            self.deciding.begin()
        else:
            self._end_round()
        self._rest(keep_result=not self.betting.needs_chips)
        self._draw()
        self.call_after_refresh(self._frame_drawn)

    def _frame_drawn(self) -> None:
        if self.game.question and not self._show:
            # While the player thinks, so that their key need not wait for it.
            self.deciding.assessment(self.game.question)

    def _end_round(self) -> None:
        self.shown_state.end_round()
        shoe_over = self.shown_state.view.notice and not self.game.shoes.shoe
        if shoe_over and self.takes_bets and not self.line.words:
            flags = self.game.shoes.last_dealt  # no full stop after it: it gets copied
            wordings = [f"To deal that shoe again, start with {flags}", f"That shoe again: {flags}"]
            self.line.tell(lambda width: Text(fitted(wordings, width), self.look.style("muted")))
        if self.coach.rules != self.game.rules:
            self._new_coach()

    def refresh_table(self) -> None:
        """Draw the table as the game now stands, with the dealer's question."""
        self.shown_state.follow_rules()
        self._rest()
        self._draw()

    def _rest(self, keep_result: bool = False) -> None:
        self.shown_state.rest(self.betting.spot, self.context.settings.show_totals, keep_result)
        if self.takes_bets and not self.game.round and not keep_result:
            self.shown_state.view.say(*self.betting.prompt())
        self._buttons = self.buttons()

    def _draw(self) -> None:
        self.felt.show(self.shown_state.view)
        self.redraw_bars()
        self._give_notices()

    def _give_notices(self) -> None:
        for notices in (self.context.notices, self.game.saved.notices):
            while notices:
                self.notify(notices.pop(0), severity="warning", timeout=20, markup=False)

    def redraw_bars(self) -> None:
        for bar in self._bars:
            bar.redraw()

    def heading(self) -> str:
        return self.game.table.title

    def _title(self) -> tuple[str, Sequence[str], str]:
        game, rules = self.game, self.game.rules
        note = limits(rules)
        if game.practice or not game.saved.saving:
            note = f"{'practice' if game.practice else 'not saving'} · {note}"
        if self.context.settings.count == "show":
            return self.heading(), [self.coach.count_line(self.shown_state.seen)], note
        phrases = at_a_glance(rules)
        return self.heading(), [" · ".join(phrases[:n]) for n in range(len(phrases), 0, -1)], note

    def _purse(self) -> Purse:
        question = None if self._show else self.game.question
        name = question.bettor if question else self.betting.spot.bettor
        company = self.game.seating.company
        return Purse(
            name if company else "", *self.shown_state.money(name), self.deciding.score(name)
        )
