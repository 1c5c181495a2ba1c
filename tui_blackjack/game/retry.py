"""A past round dealt again, to try other plays. Nothing here is saved."""

from collections.abc import Sequence
from functools import partial

from tui_blackjack.config.choices import Choices
from tui_blackjack.game.commands import Command
from tui_blackjack.game.controller import Controller
from tui_blackjack.game.outputs import Outputs
from tui_blackjack.game.startup import practice_round
from tui_blackjack.storage.history_reader import WrittenRound


class RetryController(Controller):
    takes_bets = False

    def __init__(self, written: WrittenRound, choices: Choices) -> None:
        self._new_game = partial(practice_round, written.record, written.computers, written.table)
        super().__init__(self._new_game(), choices)

    def opening(self) -> Outputs:
        return self.deal()

    def between_rounds(self) -> list[Command]:
        return [Command("deal", "Once more", self._once_more, commits=True)]

    def title(self) -> tuple[str, Sequence[str], str]:
        name, wordings, note = super().title()
        return f"{name}, the round again", wordings, note

    def _once_more(self) -> Outputs:
        self.close()
        self.sit_at(self._new_game())
        return self.deal()
