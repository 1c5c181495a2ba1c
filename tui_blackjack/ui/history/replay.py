"""A past round on the felt, a step at a time."""

from collections.abc import Sequence
from functools import partial

from rich.text import Text
from textual.app import ComposeResult

from tui_blackjack.engine import events as ev
from tui_blackjack.engine.hands import total_of
from tui_blackjack.game import commentary
from tui_blackjack.game.history import PastRoundView
from tui_blackjack.game.narration import local_time
from tui_blackjack.game.view import TableView
from tui_blackjack.game.wording import did, face_up
from tui_blackjack.storage.entries import DecisionEntry
from tui_blackjack.ui.coach.lines import saved_verdict_line
from tui_blackjack.ui.history.round_keys import round_buttons
from tui_blackjack.ui.history.round_list import RoundList
from tui_blackjack.ui.table.felt import Felt
from tui_blackjack.ui.widgets.key_bar import KeyButton
from tui_blackjack.ui.widgets.page import Page
from tui_blackjack.ui.widgets.pane import Pane


class ReplayScreen(Page):
    """It shows the list's chosen round, and moves through the list as the list would."""

    def __init__(self, rounds: RoundList) -> None:
        super().__init__()
        self._rounds = rounds
        self._felt, self._line, self._track = Felt(), Pane(), Pane()
        self._step = 0
        assert rounds.chosen
        self._past = rounds.chosen

    def body(self) -> ComposeResult:
        self._show(0)
        yield from (self._felt, self._line, self._track)

    def buttons(self) -> Sequence[KeyButton]:
        step, last = self._step, len(self._past.stops) - 1
        graded = [n for n, stop in enumerate(self._past.stops) if self._past.verdict_at(stop)]
        next_graded = next((n for n in graded if n > step), graded[0] if graded else 0)
        return [
            KeyButton(
                ["right", "space", "enter"], "Next", partial(self._show, step + 1), step < last
            ),
            KeyButton(["left"], "Previous", partial(self._show, step - 1), step > 0),
            KeyButton(
                ["tab"], "Your play", partial(self._show, next_graded), bool(graded), spare=2
            ),
            *round_buttons(self, self._past, self._tell),
            KeyButton(["home"], "", partial(self._show, 0)),
            KeyButton(["end"], "", partial(self._show, last)),
            KeyButton(["up"], "", partial(self._other_round, -1)),
            KeyButton(["down"], "", partial(self._other_round, 1)),
        ]

    def _other_round(self, by: int) -> None:
        self._rounds.move(by)
        self._past = self._rounds.chosen or self._past
        self._show(0)

    def _show(self, step: int) -> None:
        past, self._step = self._past, step
        stop = past.stops[step]
        self.heading = f"Round {past.number:,}"
        self.subheading = f"{past.written.table}, {local_time(past.written.time)}"
        self.note = f"step {step + 1} of {len(past.stops)}"
        view = past.view_at(stop)
        _narrate(past, view, past.round.events[stop - 1], step)
        self._felt.show(view)
        verdict = past.verdict_at(stop)
        self._line.tell(partial(saved_verdict_line, verdict, self.look) if verdict else None)
        self._track.tell(self._track_text)

    def _tell(self, words: str) -> None:
        self._line.tell(lambda width: Text(words, self.look.style("muted")))

    def _track_text(self, width: int) -> Text:
        """A mark for each step, so that the graded plays can be seen coming."""
        marks = []
        for step, stop in enumerate(self._past.stops):
            verdict = self._past.verdict_at(stop)
            sign, role = _mark(verdict)
            if step == self._step:
                marks.append(
                    Text(f"[{sign.replace('·', '●')}]", self.look.style("accent", bold=True))
                )
            else:
                marks.append(Text(f" {sign} ", self.look.style(role)))
        room = max(width // 3, 1)
        first = self._step // room * room
        track = Text("").join(marks[first : first + room])
        track.align("center", width)
        return track


def _mark(verdict: DecisionEntry | None) -> tuple[str, str]:
    if not verdict:
        return "·", "muted"
    return ("✗", "bad") if verdict.mistake else ("✓", "good")


def _narrate(past: PastRoundView, view: TableView, event: ev.Event, step: int) -> None:
    match event:
        case ev.RoundEnded(void=True):
            view.say("No cards left: the round was void")
        case ev.RoundEnded() if past.own_bets:
            view.say(*commentary.summary(view, [bet.bettor for bet in past.own_bets]))
        case ev.RoundEnded():
            view.say("You watched this round")
        case _ if step == 0:
            view.say("The deal")
        case ev.Decided():
            view.active = (event.box, event.hand)
            view.say(f"{event.bettor} {did(event)}")
        case ev.CardDealt():
            total = total_of(face_up(view.boxes[event.box].hands[event.hand].cards))
            view.say(
                f"{view.boxes[event.box].name} {'bust with' if total.bust else 'made'} {total}"
            )
        case _:
            total = total_of(face_up(view.dealer))
            view.say(f"Dealer {'bust with' if total.bust else 'had'} {total}")
