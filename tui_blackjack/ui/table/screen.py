"""The table: it turns keys into decisions, and has the events that follow acted out."""

from collections.abc import Callable, Iterator, Sequence
from functools import partial
from itertools import chain

from rich.text import Text
from textual import events
from textual.app import ComposeResult
from textual.timer import Timer

from tui_blackjack.engine import events as ev
from tui_blackjack.engine.errors import BlackjackError
from tui_blackjack.game.coaching import Coach
from tui_blackjack.game.game import Game
from tui_blackjack.game.placard import at_a_glance, limits
from tui_blackjack.game.view import ShoeView, TableView
from tui_blackjack.game.wording import sentence
from tui_blackjack.practice.seen import SeenCards
from tui_blackjack.storage.keymap import key_label
from tui_blackjack.ui.keys import Button, KeyBar, button_for, pressed_key
from tui_blackjack.ui.page import KeyedScreen, TitleBar
from tui_blackjack.ui.table import commentary
from tui_blackjack.ui.table.betting import Betting
from tui_blackjack.ui.table.deciding import Deciding
from tui_blackjack.ui.table.felt import Felt
from tui_blackjack.ui.table.key_guard import KeyGuard
from tui_blackjack.ui.table.performance import PACES, Performance
from tui_blackjack.ui.table.strips import Line, Purse, Tray

_DOORS = (
    ("chart", 5),
    ("practice", 7),
    ("history", 8),
    ("progress", 9),
    ("settings", 2),
    ("help", 0),
)


class TableScreen(KeyedScreen[None]):
    DEFAULT_CSS = """
    TableScreen { background: $background; overflow: hidden; }
    TableScreen.-tall Tray { height: 3; }
    """
    VERTICAL_BREAKPOINTS = [(0, "-short"), (34, "-tall")]  # noqa: RUF012

    coach: Coach

    def __init__(self, game: Game, replaying: bool = False) -> None:
        super().__init__()
        self.game, self._replaying = game, replaying
        self.view = TableView(game.rules)
        self.betting, self.deciding = Betting(self), Deciding(self)
        self.felt, self.line = Felt(self.view), Line()
        self._bars = (
            TitleBar(self._title),
            Tray(self._purse, self.betting.chip_buttons, self._click),
            KeyBar(self.buttons, self._click),
        )
        self._guard = KeyGuard()
        self._timer: Timer | None = None
        self._show: tuple[Performance, Iterator[float]] | None = None
        # As of the cards on the felt, which lag behind the game while they are being dealt.
        self._seen = SeenCards(game.rules.decks)
        self._before_deal: dict[str, tuple[int, int]] = {}

    def compose(self) -> ComposeResult:
        self.coach = Coach(self.blackjack.settings, self.game.rules)
        self._sit_down()
        title, tray, keys = self._bars
        yield from (title, self.felt, self.line, tray, keys)

    def on_mount(self) -> None:
        self.call_after_refresh(self._warm_up)

    def on_screen_resume(self) -> None:
        if not self._show:
            self._settle(keep_banner=True)

    def _warm_up(self) -> None:
        self.run_worker(self.coach.warm_up, thread=True)

    def _sit_down(self) -> None:
        game = self.game
        self._note_bankrolls()
        self._seen = SeenCards(game.rules.decks, game.seen.cards)
        self._show_seating()
        for event in game.round.events if game.round else ():
            self.view.apply(event)
        self.view.shoe = ShoeView.of(game.rules, game.shoes.shoe)
        self._pose()

    def _note_bankrolls(self) -> None:
        game = self.game
        self._before_deal = {p.name: (p.bankroll, game.won[p.name]) for p in game.people}

    def catch_up(self) -> None:
        """The settings have changed."""
        self.hurry()
        self._new_coach()
        self.line.tell(None)
        if self.game.round and self.blackjack.settings.rules != self.game.rules:
            self.remark("The new rules start with the next round")
        self.ask()

    def _new_coach(self) -> None:
        self.coach = Coach(self.blackjack.settings, self.game.rules)
        self.call_after_refresh(self._warm_up)

    def key_name(self, key_id: str) -> str:
        return key_label(self.blackjack.keys[key_id][0])

    def button(
        self,
        key_id: str,
        label: str,
        action: Callable[[], object],
        enabled: bool = True,
        *,
        spare: int = 0,
        guarded: bool = False,
    ) -> Button:
        return Button(self.blackjack.keys[key_id], label, action, enabled, spare, guarded=guarded)

    def buttons(self) -> Sequence[Button]:
        app, question = self.blackjack, self.game.question
        if self._show:
            own = [Button(["space"], "Hurry", self.hurry)]
        elif question:
            own = self.deciding.buttons(question)
        else:
            own = [*self.betting.buttons(), self.deciding.review_button()]
        doors = [
            Button(
                app.keys[name], name.capitalize(), partial(app.open, name), spare=spare, right=True
            )
            for name, spare in _DOORS
        ]
        leave = Button(app.keys["quit"], "Quit", app.exit, spare=1, right=True)
        if self._replaying:
            leave = Button(["escape"], "Back", app.leave_table, right=True)
        return [*own, self.button("count", "", self._peek_at_count), *doors, leave]

    def on_key(self, event: events.Key) -> None:
        event.prevent_default()
        if not self.is_active:
            return
        key = pressed_key(event)
        deliberate = self._guard.deliberate(key, event.time) and not self._show
        self.hurry()
        if button := button_for(key, self.buttons()):
            event.stop()
            if not button.guarded or (deliberate and self.felt.fits):
                self.press(button)

    def _click(self, button: Button) -> None:
        self.hurry() if self._show and not button.right else self.press(button)

    def on_felt_box_clicked(self, message: Felt.BoxClicked) -> None:
        if self._show:
            self.hurry()
        elif not self.game.round:
            self.betting.pick(message.box)

    def press(self, button: Button) -> None:
        try:
            if button.enabled:
                button.action()
            elif button.why_not:
                self.remark(button.why_not)
        except BlackjackError as error:
            self.remark(str(error), "bad")

    def remark(self, words: str, role: str = "muted") -> None:
        self.line.tell(lambda width: Text(sentence(words), self.look.style(role)))

    def _peek_at_count(self) -> None:
        if self.blackjack.settings.count == "off":
            self.remark(f"Counting is off. {self.key_name('settings')} turns it on, in Preferences")
        else:
            self.remark(self.coach.count_line(self._seen), "text")

    def deal(self, watching: bool, cut: int | None) -> None:
        game, shuffles = self.game, not self.game.shoes.shoe
        self._note_bankrolls()
        if self.view.rules != game.rules:
            self._new_felt()
        self.view.notice, self.view.picked = "", None
        self.perform(game.deal(watching=watching, cut=cut), shuffles)

    def perform(self, happened: Sequence[ev.Event], shuffle: bool = False) -> None:
        self.line.tell(None)
        show = Performance(self.view, self._seen.watch, self.blackjack.settings.hand_signals)
        self._show = (show, chain(show.shuffle() if shuffle else (), show.act(happened)))
        self._next_beat() if PACES[self.blackjack.settings.pace] else self.hurry()

    def _next_beat(self) -> None:
        if not self._show:
            return
        show, beats = self._show
        if (seconds := next(beats, None)) is None:
            self.hurry()
            return
        self._timer = self.set_timer(seconds * PACES[self.blackjack.settings.pace], self._next_beat)
        self.felt.show(self.view, show.flights)
        self.redraw_bars()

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
            self._settle()
        else:
            self._end_round()
        self._guard.expect_frame()
        self.call_after_refresh(self._frame_drawn)

    def _frame_drawn(self) -> None:
        self._guard.frame_drawn()
        if not self._show:
            self.deciding.assessment()  # while the player thinks, so that their key need not wait

    def _end_round(self) -> None:
        game, view = self.game, self.view
        view.say(*commentary.summary(view, self._before_deal))
        if not view.dealer:
            view.say("No cards left: the round is void, and bets return")
        if not game.shoes.shoe and view.rules.shuffle == "cut-card":
            view.notice = "The dealer shuffles next"
            if game.shoes.last_dealt and not self.line.words:
                self.line.tell(
                    lambda _: Text(
                        f"That shoe was {game.shoes.last_dealt}", self.look.style("muted")
                    )
                )
        if self.coach.rules != game.rules:
            self._new_coach()
        self._settle(keep_banner=not game.is_broke(self.betting.spot.bettor))

    def ask(self) -> None:
        """Draw the table as the game now stands, with the dealer's question."""
        if not self.game.round and self.view.rules != self.game.rules:
            self._new_felt()
        self._settle()

    def _new_felt(self) -> None:
        self.view = TableView(self.game.rules)
        self.view.shoe = ShoeView.of(self.game.rules, self.game.shoes.shoe)
        self._show_seating()

    def _settle(self, keep_banner: bool = False) -> None:
        self._pose(keep_banner)
        self.felt.show(self.view)
        self.redraw_bars()
        for notices in (self.blackjack.notices, self.game.saved.notices):
            while notices:
                self.notify(notices.pop(0), severity="warning", timeout=20, markup=False)

    def _pose(self, keep_banner: bool = False) -> None:
        game, view = self.game, self.view
        if question := game.question:
            view.active = (question.box, question.hand)
            company, totals = len(game.seating.humans) > 1, self.blackjack.settings.show_totals
            tone = "" if question.kind == "play" else "offer"
            view.say(commentary.prompt(question, view, company, totals), tone)
            return
        self._note_bankrolls()
        self._seen = SeenCards(game.rules.decks, game.seen.cards)
        view.moved.clear()
        if view.rules.boxes == game.rules.boxes:
            self._show_seating()
        if not keep_banner:
            view.say(self.betting.prompt())

    def _show_seating(self) -> None:
        game, view, seating = self.game, self.view, self.game.seating
        names = [seating.seats.get(number, "") for number in range(len(view.boxes))]
        if not view.in_round and names != [box.name for box in view.boxes]:
            view.clear()
        for number, name in enumerate(names):
            view.sit(number, name, own=name in seating.humans)
        view.set_bets(bet for bet in game.wagers.bets() if bet.box < len(view.boxes))
        choice = len(seating.humans) > 1 or len(game.wagers.standing) > 1
        spot = self.betting.spot
        view.picked = (
            spot if not game.round and (choice or seating.seats[spot.box] != spot.bettor) else None
        )

    def redraw_bars(self) -> None:
        for bar in self._bars:
            bar.redraw()

    def _title(self) -> tuple[str, Sequence[str], str]:
        game, rules = self.game, self.view.rules
        note = limits(rules)
        if game.practice or not game.saved.saving:
            note = f"{'practice' if game.practice else 'not saving'} · {note}"
        if self.blackjack.settings.count == "show":
            return game.table.title, [self.coach.count_line(self._seen)], note
        phrases = at_a_glance(rules)
        return game.table.title, [" · ".join(phrases[:n]) for n in range(len(phrases), 0, -1)], note

    def _purse(self) -> Purse:
        game, deciding = self.game, self.deciding
        name = (
            game.question.bettor if game.question and not self._show else self.betting.spot.bettor
        )
        bankroll, won = self._before_deal.get(name, (game.bankroll(name), 0))
        speaks = self.blackjack.settings.coach in ("after", "before") and deciding.graded
        score = f"{deciding.right} of {deciding.graded} plays right" if speaks else ""
        return Purse(
            name if len(game.seating.humans) > 1 else "",
            bankroll + self.view.moved[name],
            won,
            score,
        )
