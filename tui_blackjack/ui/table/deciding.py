"""In a round: the answers that are open, and what the coach has to say about them."""

from collections import Counter
from collections.abc import Callable
from functools import partial
from time import monotonic
from typing import TYPE_CHECKING

from rich.text import Text

from tui_blackjack.coach.coach import entry_of
from tui_blackjack.coach.grading import Assessment, Verdict
from tui_blackjack.config.keymap import action_for
from tui_blackjack.engine.errors import IllegalPlay
from tui_blackjack.engine.money import Cents, format_money, parse_money
from tui_blackjack.engine.plays import HAND_PLAYS, Play
from tui_blackjack.engine.questions import Ask, Question
from tui_blackjack.game.wording import card_text, signal_for
from tui_blackjack.ui.coach import lines
from tui_blackjack.ui.widgets.key_bar import KeyButton

if TYPE_CHECKING:
    from tui_blackjack.ui.table.screen import TableScreen


class Deciding:
    def __init__(self, table: "TableScreen") -> None:
        self._table, self._game = table, table.game
        self._right: Counter[str] = Counter()
        self._graded: Counter[str] = Counter()
        self._assessed: tuple[Question, Assessment] | None = None
        self._asked_at = monotonic()
        self._warned: tuple[Play, Cents | None] | None = None
        self._last: Verdict | None = None

    @property
    def _mode(self) -> str:
        return self._table.context.settings.coach

    def begin(self) -> None:
        self._asked_at, self._warned = monotonic(), None

    def forget(self) -> None:
        """No advice outlasts the settings that it was given under."""
        self._last = self._warned = self._assessed = None

    def assessment(self, question: Question) -> Assessment:
        if not self._assessed or self._assessed[0] is not question:
            self._assessed = (question, self._table.coach.assess(question, self._game.seen))
        return self._assessed[1]

    def buttons(self, question: Question) -> list[KeyButton]:
        button, optional = self._table.button, self._table.optional

        def answer(play: Play, label: str) -> KeyButton:
            amounts = question.amounts(play)
            if play is Play.DOUBLE and amounts and amounts[-1] < question.stake:
                label += f" {format_money(amounts[-1])}"
            key_id, why = action_for(play), question.refusal(play)
            action = partial(self.play, play)
            return button(key_id, label, action, enabled=not why, why_not=why, guarded=True)

        match question.kind:
            case Ask.PLAY:
                answers = [answer(play, play.capitalize()) for play in HAND_PLAYS]
            case Ask.INSURANCE:
                full = format_money(max(question.amounts(Play.INSURE), default=0))
                even = "Even money" if Play.EVEN_MONEY in question.plays else ""
                answers = [answer(Play.EVEN_MONEY, even), answer(Play.INSURE, f"Insure {full}")]
            case Ask.EARLY_SURRENDER:
                answers = [answer(Play.SURRENDER, "Surrender")]
            case Ask.DOUBLE_BEHIND:
                answers = [answer(Play.DOUBLE, f"Match {format_money(question.stake)}")]
            case Ask.SPLIT_BEHIND:
                first, second = map(card_text, question.cards)
                answers = [
                    answer(Play.SPLIT, f"Match {format_money(question.stake)}"),
                    answer(Play.RIDE_SECOND, f"Ride {second}"),
                    answer(Play.RIDE_FIRST, f"Ride {first}"),
                ]
        if Play.DECLINE in question.plays:
            answers.append(answer(Play.DECLINE, "No"))
        play = Play.INSURE if question.kind is Ask.INSURANCE else Play.DOUBLE
        for_less = play in question.plays and len(question.amounts(play)) > 1
        coached, type_amount = self._mode != "off", partial(self._type_amount, question, play)
        hint = partial(self._show, lines.hint_line, question)
        return [
            *answers,
            optional("amount", f"{play.capitalize()} for less", type_amount, for_less),
            optional("hint", "Hint", hint, coached),
        ]

    def values_button(self) -> KeyButton:
        """Each play's value for the decision that waits, or between rounds for the last one."""
        coached = self._mode != "off"
        if self._game.question:
            show = partial(self._show, lines.values_line, self._game.question)
            return self._table.optional("values", "Values", show, coached)
        review = partial(self._tell, lines.values_line, self._last)
        return self._table.button("values", "", review, enabled=coached and bool(self._last))

    def score(self, name: str) -> str:
        speaks = self._mode in ("after", "before") and self._graded[name]
        return f"{self._right[name]} of {self._graded[name]} plays right" if speaks else ""

    def _show(self, line: Callable[..., Text], question: Question) -> None:
        self._tell(line, self.assessment(question))

    def _tell(self, line: Callable[..., Text], subject: object) -> None:
        self._table.line.tell(lambda width: line(subject, self._table.look, width))

    def _type_amount(self, question: Question, play: Play) -> None:
        from tui_blackjack.ui.widgets.dialogs import Prompt

        def read(words: str) -> Cents:
            amount = parse_money(words)
            if why := question.refusal(play, amount):
                raise IllegalPlay(why)
            return amount

        amounts = question.amounts(play)
        limits = f"From {format_money(amounts[0])} to {format_money(amounts[-1])}."
        dialog = Prompt(f"{play.capitalize()} for less", limits, read)
        dialog.ask(self._table.app, partial(self.play, play))

    def play(self, play: Play, amount: Cents | None = None) -> None:
        table, question = self._table, self._game.question
        assert question
        verdict = self.assessment(question).verdict(play, amount)
        if verdict.mistake and self._mode == "before" and self._warned != (play, amount):
            self._warned = (play, amount)
            self._tell(lines.warning_line, verdict)
            return
        self._last = verdict
        self._graded[question.bettor] += 1
        self._right[question.bettor] += not verdict.mistake
        entry = entry_of(verdict, question, self._game.step, monotonic() - self._asked_at)
        table.perform(self._game.play(play, amount, entry))
        in_front = question.kind in (Ask.PLAY, Ask.EARLY_SURRENDER)
        signal = in_front and signal_for(play, question.rules)
        if (verdict.mistake or verdict.departs) and self._mode in ("after", "before"):
            who = question.bettor if self._game.seating.company else ""
            self._tell(partial(lines.named_verdict_line, who), verdict)
        elif signal and table.context.settings.hand_signals:
            table.remark(f"To {play}: {signal}")
