"""A drill of hands, dealt on the felt and answered with the table's keys."""

from collections.abc import Callable, Sequence
from dataclasses import replace
from functools import partial

from rich.text import Text
from textual.app import ComposeResult

from tui_blackjack.coach.coach import counting_of, entry_of
from tui_blackjack.coach.grading import Verdict
from tui_blackjack.coach.names import WORDS
from tui_blackjack.config.keymap import action_for
from tui_blackjack.engine.money import dollars
from tui_blackjack.engine.plays import Play
from tui_blackjack.engine.presets import Preset
from tui_blackjack.engine.questions import ANSWERS, Ask
from tui_blackjack.game.answers import answer_label
from tui_blackjack.game.coach_words import play_name
from tui_blackjack.practice.catalogue import STUDY, Drill
from tui_blackjack.practice.drills import DrillSeat, HandDrill, Learner, Problem, StudyDrill
from tui_blackjack.practice.exam import Exam
from tui_blackjack.practice.review import Schedule
from tui_blackjack.strategy.counting.systems import format_count
from tui_blackjack.ui.coach.lines import verdict_line
from tui_blackjack.ui.coach.why_dialog import WhyDialog
from tui_blackjack.ui.drawing.gauges import waiting
from tui_blackjack.ui.drawing.sprite import BLANK, Placed, centred, column, paragraph
from tui_blackjack.ui.practice import feedback
from tui_blackjack.ui.practice.drill_felt import DrillFelt, view_of
from tui_blackjack.ui.practice.drill_page import DrillPage
from tui_blackjack.ui.widgets.canvas import Drawing
from tui_blackjack.ui.widgets.key_bar import KeyButton
from tui_blackjack.ui.widgets.pane import Pane
from tui_blackjack.words import capital

_OFFERS = {
    Ask.INSURANCE: "Insurance?",
    Ask.EARLY_SURRENDER: "Surrender before the peek?",
    Ask.RESCUE: "Stand, or rescue the double?",
}
_GIVE_ANSWERS = ("chart", "indices")
_NO_HANDS = "None of these hands comes up at this table."
_NOTHING_TO_ASK = {
    "surrender": "This table has no surrender. Choose one that does in the settings.",
    "casinos": "Good news: every hand is played the same way at these two tables.",
    "indices": "You use no index plays. Choose how many in the settings, under Counting.",
}

# Makes a drill in a thread, and may report its progress.
Maker = Callable[[DrillSeat, Callable[[float], None]], HandDrill]


class HandsPage(DrillPage[HandDrill]):
    """A right answer brings the next hand at once. A wrong one waits for the right key."""

    DEFAULT_CSS = """
    HandsPage Pane { height: 2; text-align: center; }
    HandsPage #lesson { height: 1; }
    """

    def __init__(
        self, drill: Drill, make: Maker, table: Preset | None = None, coming_from: str = ""
    ) -> None:
        super().__init__(drill)
        self._make, self._table, self._coming_from = make, table, coming_from
        self.problem: Problem | None = None
        self.answers: list[tuple[Problem, Verdict]] = []
        self.looked_up = False  # the chart was opened while this hand waited

    def own_table(self) -> Preset | None:
        return self._table

    @property
    def exam(self) -> bool:
        return isinstance(self.content, Exam)

    @property
    def playing(self) -> bool:
        return self.problem is not None and not self.finished

    def refuses(self, page: str) -> str | None:
        sitting = self.drill.name == "exam" and not self.finished
        return "No chart until the exam is over." if sitting and page in _GIVE_ANSWERS else None

    def page_opens(self, name: str) -> None:
        self.looked_up |= name in _GIVE_ANSWERS

    def body(self) -> ComposeResult:
        yield Drawing(lambda width, _: self.score_line(width, self.exam) if self.playing else [])
        yield DrillFelt(self.instead_of_felt)
        yield Pane(self.coach_text)
        yield Drawing(self.footnote, id="lesson")

    def work(self) -> Callable[[], HandDrill]:
        game, rules = self.context.game, self.table.rules
        self.problem, self.finished = None, False
        tables = " → ".join(filter(None, [self._coming_from, self.table.title]))
        self.subheading = self.selected_person.titled(tables)
        self._schedule_key = f"review {self.table.title}"
        if self.drill.group == "Counting":
            self._schedule_key += f" {counting_of(self.context.settings).system.name}"
        schedule = Schedule.load(game.saved.note(self.selected_person.name, self._schedule_key))
        learner = Learner(game.saved.accuracy(self.selected_person.name), schedule)
        stake = max(game.usual_bet, dollars(rules.min_bet))
        return partial(self._make, DrillSeat(rules, stake, learner, self.rng), self.report)

    def solved(self) -> None:
        assert self.content
        if self.content.spots:
            self.start_set(self.content.length)
            self.answers = []
            self.deal_next()

    def redraw(self) -> None:
        if not self.playing:
            self.note, self.query_one(DrillFelt).view = "", None
        self.query_one(Pane).refresh()
        super().redraw()

    def buttons(self) -> Sequence[KeyButton]:
        if self.finished:
            again = KeyButton(["enter", "space"], "Go again", self.go_again)
            fixable = self._missed() and self.drill.group == "Strategy"
            return [again, KeyButton(["f"], "Fix the misses", self._fix)] if fixable else [again]
        if not self.problem:
            return []
        question = self.problem.question
        allowed = {self.answers[-1][1].best} if self.correcting else question.plays
        buttons = []
        for play in ANSWERS[question.kind]:
            keys, label = self.context.keys[action_for(play)], answer_label(question, play)
            answer = partial(self._answer, play)
            why_not = f"{label or capital(WORDS[play])} is not allowed with this hand."
            if self.correcting:
                why_not = f"Press {self._key_for(self.answers[-1][1].best)}, the right play."
            buttons.append(
                KeyButton(keys, label, answer, play in allowed, guarded=True, why_not=why_not)
            )
        return [
            *buttons,
            *([KeyButton(self.context.keys["why"], "Why", self._why)] if self._explains else []),
            KeyButton(["enter", "space"], "", self.go_on, self.correcting, guarded=True),
        ]

    @property
    def _explains(self) -> bool:
        """Whether Why is offered. It is not for an index play, whose cards are unknown."""
        return bool(self.answers) and not self.exam and self.answers[-1][0].count is None

    def _why(self) -> None:
        self.app.push_screen(WhyDialog(self.answers[-1][1]))

    def _answer(self, play: Play) -> None:
        if not self.correcting:
            self._grade(play)
        if self.correcting and play is not self.answers[-1][1].best:
            self.redraw()
        else:
            self.go_on()

    def _grade(self, play: Play) -> None:
        drill, problem, saved = self.content, self.problem, self.context.game.saved
        assert drill and problem
        verdict = drill.answer(problem, play)
        seconds = self.answered(not verdict.mistake)
        self.answers.append((problem, verdict))
        self.correcting = verdict.mistake and not self.exam
        if problem.count is None:  # an index play would count against the chart's cell
            question = replace(problem.question, bettor=self.selected_person.name)
            entry = entry_of(verdict, question, seconds=seconds, hinted=self.looked_up)
            saved.save_drill(self.drill.name, self.table.title, entry)
        saved.put_note(self.selected_person.name, self._schedule_key, drill.learner.schedule.dump())
        if self.correcting:
            self._show(problem, f"Press {self._key_for(verdict.best)}", "bad")

    def _key_for(self, play: Play) -> str:
        key = self.context.controller.key_name(action_for(play))
        name = play_name(play, self.answers[-1][1].row)
        return f"{key} for {WORDS[play]}" if play is Play.EVEN_MONEY else f"{key} to {name}"

    def go_on(self) -> None:
        self.correcting = False
        self.finished = len(self.marks) == self.length
        if not self.finished:
            self.deal_next()
        self.redraw()

    def deal_next(self) -> None:
        assert self.content
        self.problem = problem = self.content.next()
        self.correcting = self.looked_up = False
        words = [_OFFERS.get(problem.question.kind, "")]
        if problem.count is not None:
            name = counting_of(self.context.settings).system.count_name
            words.insert(0, f"{capital(name)} {format_count(problem.count)}")
        self._show(problem, "   ".join(filter(None, words)), "offer")
        self.note = "one that you missed" if problem.review else ""
        self.asked()

    def _show(self, problem: Problem, banner: str, tone: str) -> None:
        view = view_of(problem.question)
        view.say(banner, tone)
        self.query_one(DrillFelt).view = view

    def go_again(self) -> None:
        self.solved()
        self.redraw()

    def _missed(self) -> list[tuple[Problem, Verdict]]:
        return [(problem, verdict) for problem, verdict in self.answers if verdict.mistake]

    def _fix(self) -> None:
        cells = {(problem.spot.row, problem.spot.upcard) for problem, _ in self._missed()}
        self.drill, self.heading = STUDY, STUDY.title
        self._make = lambda seat, report: StudyDrill(seat, cells)
        self.solve_again()

    def coach_text(self, width: int) -> Text:
        if not self.playing:
            return Text()
        if self.answers and not self.exam:
            return verdict_line(self.answers[-1][1], self.look, width, rows=2)
        advice = "No help until the end." if self.exam else "Press the key for your play."
        return Text(advice, self.look.style("muted"))

    def footnote(self, width: int, height: int) -> list[Placed]:
        """The row under the coach's words."""
        if not (self.content and self.playing and self.correcting):
            return []
        lesson = feedback.lesson(*self.answers[-1], width - 2)
        return [centred(lesson, width, 0)]

    def instead_of_felt(self, width: int, height: int) -> list[Placed]:
        """What shows while there is no hand: the wait, or the summary of the set."""
        if not self.content:
            card = waiting("Working out this table…", self.progress)
        elif not self.finished:
            card = paragraph(_NOTHING_TO_ASK.get(self.drill.name, _NO_HANDS), min(width, 56))
        else:
            parts = [self.summary()]
            if isinstance(self.content, Exam):
                parts += [
                    BLANK,
                    feedback.exam_edges(self.content.edges(self.answers), self.content.stake),
                ]
            room = height - sum(part.height for part in parts) - 1
            study = feedback.hands_to_study(self._costliest_first(), min(width - 2, 100), room)
            card = column([*parts, BLANK, study])
        return [centred(card, width, height)]

    def _costliest_first(self) -> list[Verdict]:
        drill = self.content
        missed = {problem.spot: (problem, verdict) for problem, verdict in self._missed()}.values()
        cost = drill.cost_a_round if isinstance(drill, Exam) else lambda _, verdict: verdict.cost
        return [verdict for _, verdict in sorted(missed, key=lambda miss: -cost(*miss))]
