"""The table on the screen: keys and clicks go to a controller, and its outputs are drawn."""

from collections.abc import Callable, Iterable, Sequence
from dataclasses import replace
from functools import partial
from textwrap import fill
from typing import Any

from rich.text import Text
from textual import events, work
from textual.app import ComposeResult
from textual.timer import Timer

from tui_blackjack.coach.coach import Coach
from tui_blackjack.engine.presets import Preset
from tui_blackjack.game import outputs as out
from tui_blackjack.game.commands import Command
from tui_blackjack.game.controller import Controller
from tui_blackjack.ui.table.animation import PACES, Animation
from tui_blackjack.ui.table.chip_tray import ChipTray
from tui_blackjack.ui.table.coach_line import CoachLine, CoveredFelt
from tui_blackjack.ui.table.felt import Felt
from tui_blackjack.ui.table.invitation import Invitation, is_new_player
from tui_blackjack.ui.table.shown_keys import ten_keys
from tui_blackjack.ui.widgets.background import in_background
from tui_blackjack.ui.widgets.key_bar import KeyBar, KeyButton, button_for, pressed_key
from tui_blackjack.ui.widgets.page import KeyedScreen, TitleBar
from tui_blackjack.ui.widgets.top_line import say_on_top

_PAGES_IN_A_ROUND = ("chart", "settings")
_PAGES = ("tour", "chart", "settings", "practice", "history", "progress")


class TableScreen(KeyedScreen[None]):
    """Shows any `Controller`: the player's own table, or another one opened over it."""

    DEFAULT_CSS = "TableScreen { background: $background; overflow: hidden; }"

    def __init__(self, controller: Controller) -> None:
        super().__init__()
        self.controller = controller
        self.felt = CoveredFelt(controller.shown.view)
        self.line = CoachLine(self.felt, self._shown_buttons, self._click)
        self._bars = (
            TitleBar(controller.title),
            self.line,
            ChipTray(controller.purse, self._chip_buttons, self._click),
            KeyBar(self._shown_buttons, self._click),
        )
        self._invitation = Invitation(title=self._bars[0])
        self._animation: Animation | None = None
        self._timer: Timer | None = None
        self._resting_buttons: Sequence[KeyButton] = ()
        self._warming: Coach | None = None
        self._warm: Coach | None = None
        self._outputs: list[out.Output] = []  # the latest
        self._staying: Callable[[int], Text] | None = None  # words that last until the deal

    def compose(self) -> ComposeResult:
        self._resting_buttons = self.buttons()
        title, *bars = self._bars
        self._invitation.wanted = self._is_own_table and is_new_player(self.controller.game)
        self._invitation.follow(self.controller.game)
        yield from (title, self._invitation, self.felt, *bars)

    def on_mount(self) -> None:
        controller = self.controller
        self.call_after_refresh(lambda: self.show(controller.carry_out(controller.opening)))

    def on_resize(self) -> None:
        self._invitation.follow(self.controller.game)

    def on_screen_resume(self) -> None:
        self.felt.call_after_refresh(self._think_ahead)
        self._give_notices()

    def on_unmount(self) -> None:
        if not self._is_own_table:
            self.controller.close()

    @property
    def _is_own_table(self) -> bool:
        return self.controller is self.context.controller

    def own_table(self) -> Preset:
        return self.controller.game.table

    def catch_up(self) -> None:
        """The settings, or the game, were changed on another screen."""
        self.hurry()
        self.line.tell(None)
        self.show(self.controller.follow_settings())

    def page_opens(self, name: str) -> None:
        self._invitation.follow(self.controller.game, course_opened=name == "learn")
        self.hurry()
        self.controller.game.note_help(hinted=name in ("chart", "indices"))

    # Keys and clicks in

    def buttons(self) -> Sequence[KeyButton]:
        controller, keys = self.controller, self.context.keys
        commands = controller.commands()
        pages = _PAGES_IN_A_ROUND if controller.game.round or not self._is_own_table else _PAGES
        leave = KeyButton(keys["quit"], "Quit", self.app.exit, spare=2, right=True)
        if not self._is_own_table:
            leave = KeyButton(["escape"], "Back", self.dismiss, spare=2, right=True)
        buttons = {
            **{name: self.command_button(each) for name, each in commands.items()},
            **{
                name: self._page_button(name, spare=3, quiet=True) for name in pages if name in keys
            },
            "menu": KeyButton(["ctrl+p"], "Menu", self.app.action_command_palette, right=True),
            "help": self._page_button("help", spare=1),
            "leave": leave,
        }
        wanted = [name for name, each in commands.items() if each.wanted]
        return ten_keys(buttons, wanted, chips=controller.can_bet)

    def all_buttons(self) -> Sequence[KeyButton]:
        return self.buttons() if self._animation else self._resting_buttons

    def command_button(self, command: Command) -> KeyButton:
        return KeyButton(
            self.context.keys[command.name],
            command.label,
            partial(self.run_command, command.name),
            enabled=not command.why_not,
            spare=2 * command.lesser,
            guarded=command.commits,
            quiet=command.lesser,
        )

    def _page_button(self, name: str, **how: Any) -> KeyButton:
        opening = partial(self.context.open, name)
        return KeyButton(self.context.keys[name], name.capitalize(), opening, right=True, **how)

    def _chip_buttons(self) -> list[KeyButton]:
        commands = self.controller.commands().values()
        chips = [self.command_button(each) for each in commands if each.name.startswith("chip_")]
        return [replace(each, enabled=False) for each in chips] if self._animation else chips

    def _shown_buttons(self) -> Sequence[KeyButton]:
        """While cards move, the last keys stay up, dimmed: the next ones would tell what comes."""
        if self._animation:
            return [replace(each, enabled=each.right) for each in self._resting_buttons]
        return self._resting_buttons

    def on_key(self, event: events.Key) -> None:
        event.prevent_default()
        if self.is_active and self.use_key(pressed_key(event)):
            event.stop()

    def _click(self, button: KeyButton) -> None:
        self.use_key(button.keys[0])

    def use_key(self, key: str) -> bool:
        """Finish what is moving. The key then acts, unless its hand had not been drawn yet."""
        seen = self.controller.shown.enough_to_act
        self.hurry()
        button = button_for(key, self._resting_buttons)
        if button and (seen or (button.enabled and not button.guarded)):
            button.action()
        return bool(button)

    def on_felt_box_clicked(self, message: Felt.BoxClicked) -> None:
        self._pick(partial(self.controller.pick_box, message.box))

    def on_felt_side_clicked(self, message: Felt.SideClicked) -> None:
        self._pick(partial(self.controller.pick_side, message.box, message.key))

    def _pick(self, pick: Callable[[], list[out.Output]]) -> None:
        if self._animation:
            self.hurry()
        else:
            self.show(pick())

    def run_command(self, name: str) -> None:
        self.hurry()
        outputs = self.controller.run(name)
        if not any(isinstance(each, out.Refusal) for each in outputs):
            stays = self.line.words is self._staying and not self.controller.shown.pending
            self.line.tell(self._staying if stays else None)
        self.show(outputs)

    # Outputs out

    def show(self, outputs: Iterable[out.Output]) -> None:
        self._outputs = list(outputs)
        for output in self._outputs:
            self._show(output)
        if self._animation:
            self._next_beat()
        else:
            self._draw_at_rest()

    def _show(self, output: out.Output) -> None:
        match output:
            case out.Cards():
                signals = self.controller.settings.hand_signals
                self._animation = Animation(self.controller.shown, output, signals)
            case out.Remark(words, tone):
                self.line.tell(partial(self._remark, words.split("\n"), tone))
                self._staying = self.line.words if output.stays else None
            case out.SideValues(work_out):
                self.run_worker(self._add_side_values(work_out), group="side", exclusive=True)
            case out.PayTables(rules):
                from tui_blackjack.ui.table.pay_dialog import PayDialog

                self.app.push_screen(PayDialog(rules))
            case out.Refusal(words):
                say_on_top(self, words)
            case out.Hint() | out.PlayValues() | out.MistakeWarning() | out.Graded():
                from tui_blackjack.ui.coach.lines import coach_says

                why = self.context.controller.key_name("why")
                self.line.tell(lambda width: coach_says(output, why, self.look, width))
            case out.Why(decision):
                from tui_blackjack.ui.coach.why_dialog import WhyDialog

                self.app.push_screen(WhyDialog(decision))
            case out.Request():
                # Imported here so that no dialog delays the first frame.
                from tui_blackjack.ui.table.request_dialogs import dialog_for

                answer = partial(self.controller.answer, output)
                dialog_for(output).ask(self.app, lambda reply: self.show(answer(reply)))

    def _remark(self, wordings: Sequence[str], tone: str, width: int) -> Text:
        """The first wording that fits one row, or else the last, over two."""
        words = next((each for each in wordings if len(each) <= width), wordings[-1])
        return Text(fill(words, width, break_on_hyphens=False), self.look.style(tone))

    async def _add_side_values(self, work_out: Callable[[], str]) -> None:
        """Below what the coach is saying, unless the game has moved on while they were found."""
        above, outputs = self.line.words, self._outputs
        wordings = (await in_background(work_out)).split("\n")

        def words(width: int) -> Text:
            first_row = above(width).split()[:1] if above else []
            return Text("\n").join([*first_row, self._remark(wordings, "text", width)])

        if outputs is self._outputs:
            self.line.tell(words)

    def _next_beat(self) -> None:
        animation, pace = self._animation, PACES[self.controller.settings.pace]
        if animation and pace and (seconds := next(animation.beats, None)) is not None:
            self._timer = self.set_timer(seconds * pace, self._next_beat)
            self.felt.show(self.controller.shown.view, animation.flights)
            self.redraw_bars()
        else:
            self.hurry()

    def hurry(self) -> None:
        """Finish whatever is moving."""
        if not self._animation:
            return
        if self._timer:
            self._timer.stop()
        for _ in self._animation.beats:
            pass
        self._animation = self._timer = None
        outputs = self.controller.cards_shown()
        # The verdict on the last play matters more than an aside.
        asides = self.line.words and [o for o in outputs if isinstance(o, out.Remark) and o.aside]
        self.show(each for each in outputs if each not in (asides or ()))

    def _draw_at_rest(self) -> None:
        self._invitation.follow(self.controller.game)
        self._resting_buttons = self.buttons()
        self.felt.show(self.controller.shown.view)
        self.redraw_bars()
        self._give_notices()
        # The screen's own call would come before its widgets had asked for the frame.
        self.felt.call_after_refresh(self._think_ahead)

    def _think_ahead(self) -> None:
        """The coach thinks while the player does, so no key waits for it."""
        controller = self.controller
        if not self.is_active:
            return
        if controller.coach is not self._warming:
            self._warming = controller.coach
            self._warm_up(controller.coach)
        elif controller.coach is self._warm and controller.game.question and not self._animation:
            controller.deciding.assessment()

    @work(group="coach", exclusive=True)
    async def _warm_up(self, coach: Coach) -> None:
        await in_background(coach.warm_up)
        self._warm = coach
        self.call_later(self._think_ahead)

    def _give_notices(self) -> None:
        for notice in self.controller.take_notices():
            self.notify(notice, severity="warning", timeout=20, markup=False)

    def redraw_bars(self) -> None:
        for bar in self._bars:
            bar.redraw()
