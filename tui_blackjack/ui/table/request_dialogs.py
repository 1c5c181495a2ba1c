"""The dialog for each kind of question that the controller asks."""

from typing import Any

from tui_blackjack.game import outputs as out
from tui_blackjack.ui.table.count_quiz import CountQuiz
from tui_blackjack.ui.table.cut_dialog import CutDialog
from tui_blackjack.ui.table.seating_dialog import SeatingDialog
from tui_blackjack.ui.widgets.dialogs import AmountPrompt, Dialog


def dialog_for(request: out.Request[Any]) -> Dialog[Any]:
    match request:
        case out.AmountRequest():
            return AmountPrompt(request.heading, request.limits, request.read)
        case out.CutRequest():
            return CutDialog(request)
        case out.CountRequest():
            return CountQuiz(request)
        case out.SeatsRequest():
            return SeatingDialog(request.seating, request.box)
    raise TypeError(f"no dialog for {request}")
