"""Between rounds: chips, boxes, and the deal."""

from collections.abc import Callable
from dataclasses import replace
from functools import partial
from typing import TYPE_CHECKING

from tui_blackjack.engine.money import DOLLAR, dollars, format_money, parse_money
from tui_blackjack.game.seating import Seating
from tui_blackjack.game.wagers import CHIPS, Spot, Wagers
from tui_blackjack.storage.state import PLAYER
from tui_blackjack.ui.keys import Button

if TYPE_CHECKING:
    from tui_blackjack.ui.table.screen import TableScreen

QUIZ_EVERY = 3  # rounds


class Betting:
    def __init__(self, table: "TableScreen") -> None:
        self._table, self._game = table, table.game
        self._picked: Spot | None = None
        self._quizzed_at = 0

    @property
    def _wagers(self) -> Wagers:
        return self._game.wagers

    @property
    def spot(self) -> Spot:
        """Where chips go: the picked box, or else the first of the people's own."""
        seats, humans = self._game.seating.seats, self._game.seating.humans
        if self._picked and self._picked.box in seats and self._picked.bettor in humans:
            return self._picked
        box = min(seats, key=lambda box: (seats[box] != PLAYER, seats[box] not in humans, box))
        return Spot(box, seats[box] if seats[box] in humans else PLAYER)

    @property
    def _needs_chips(self) -> bool:
        return self._game.is_broke(self.spot.bettor)

    def prompt(self) -> str:
        game, (box, bettor) = self._game, self.spot
        who = "" if bettor == PLAYER else f"{bettor}: "
        if self._needs_chips:
            return f"{who}Out of chips. Buy {format_money(game.buy_in)} more?"
        if (front := game.seating.seats[box]) != bettor:
            return f"{who}Add chips to bet behind {front}\nBet behind {front}"
        deal = self._table.key_name("deal")
        return f"{who}Place your bet, then {deal} to deal\n{who}Place your bet"

    def chip_buttons(self) -> list[Button]:
        free = not self._game.round
        return [
            self._table.button(
                f"chip_{chip // DOLLAR}", "", partial(self._change, Wagers.add, chip), free
            )
            for chip in CHIPS
        ]

    def buttons(self) -> list[Button]:
        button, seating = self._table.button, self._game.seating
        has_bet = bool(self._wagers.amount(self.spot))
        several = len(seating.seats) > 1
        first = button("deal", "Deal", self.deal, guarded=True)
        if self._needs_chips and (self._picked or not any(b.amount for b in self._wagers.standing)):
            first = button("deal", "Rebuy", self._rebuy, guarded=True)
        return [
            first,
            button("amount", "Bet", self._type_amount),
            button("undo", "Undo", partial(self._change, Wagers.undo), has_bet, spare=2),
            button("clear", "Clear", partial(self._change, Wagers.put, 0), has_bet),
            button(
                "repeat", "Last", self._repeat, self._wagers.standing != self._wagers.last, spare=3
            ),
            button("previous", "Box" * several, partial(self._step, 1), several, spare=4),
            button("next", "", partial(self._step, -1), several),
            button("bettor", "Bettor" * (len(seating.humans) > 1), self._next_bettor, spare=3),
            button("seating", "Seats", self._arrange, spare=1),
            button(
                "watch",
                "Watch",
                partial(self.deal, True),
                bool(seating.computer_boxes),
                spare=6,
                guarded=True,
            ),
            *self.chip_buttons(),
        ]

    def _change(self, change: Callable[..., None], *amount: int) -> None:
        change(self._wagers, self.spot, *amount)
        self._changed()

    def _changed(self) -> None:
        self._game.save()
        self._table.ask()

    def _repeat(self) -> None:
        self._wagers.repeat()
        self._changed()

    def _rebuy(self) -> None:
        self._game.rebuy(self.spot.bettor)
        self._table.ask()

    def _type_amount(self) -> None:
        from tui_blackjack.ui.dialogs import Prompt

        spot, rules = self.spot, self._game.rules
        limits = " to ".join(format_money(dollars(each)) for each in (rules.min_bet, rules.max_bet))

        def read(words: str) -> bool:
            self._wagers.put(spot, parse_money(words))
            return True

        dialog = Prompt(f"Bet on box {spot.box + 1}", f"Whole dollars, from {limits}.", read)
        dialog.ask(self._table.app, lambda _: self._changed())

    def pick(self, box: int) -> None:
        """An empty box becomes one more of the bettor's own."""
        seating = self._game.seating
        if box not in seating.seats:
            seating = seating.copy()
            seating.seats[box] = self.spot.bettor
            self._reseat(seating)
        front = seating.seats[box]
        self._picked = Spot(box, front if front in seating.humans else self.spot.bettor)
        self._table.ask()

    def _step(self, step: int) -> None:
        boxes = sorted(self._game.seating.seats)
        self.pick(boxes[(boxes.index(self.spot.box) + step) % len(boxes)])

    def _next_bettor(self) -> None:
        humans, (box, bettor) = self._game.seating.humans, self.spot
        self._picked = Spot(box, humans[(humans.index(bettor) + 1) % len(humans)])
        self._table.ask()

    def _arrange(self) -> None:
        from tui_blackjack.ui.table.seating_dialog import SeatingDialog

        dialog = SeatingDialog(self._game.seating.copy(), self.spot.box)
        dialog.ask(self._table.app, self._reseat)

    def _reseat(self, seating: Seating) -> None:
        app, game = self._table.blackjack, self._game
        game.reseat(seating)
        if not game.practice and (own := len(seating.boxes_of(PLAYER))):
            app.change_settings(replace(app.settings, seats=own))
        self._table.ask()

    def deal(self, watching: bool = False) -> None:
        """The quiz and the cut come first, for those who asked for them."""
        table, game = self._table, self._game
        settings = table.blackjack.settings
        self._wagers.check(watching=watching)
        if (
            settings.count == "quiz"
            and game.seen.cards
            and game.rounds - self._quizzed_at >= QUIZ_EVERY
        ):
            from tui_blackjack.ui.coach.quiz import CountQuiz

            self._quizzed_at = game.rounds
            table.app.push_screen(CountQuiz(table.coach, game.seen), lambda _: table.ask())
        elif settings.cut_the_shoe and not game.shoes.shoe and game.rules.shuffle == "cut-card":
            from tui_blackjack.ui.table.cut_dialog import CutDialog

            CutDialog(game.rules).ask(table.app, partial(self._deal, watching))
        else:
            self._deal(watching, None)

    def _deal(self, watching: bool, cut: int | None) -> None:
        table, game, spot = self._table, self._game, self.spot
        own = game.seating.seats[spot.box] == spot.bettor
        bet = 0 if watching else self._wagers.amount(spot) if own else game.usual_bet
        remark = table.coach.bet_verdict(bet, game.seen, game.bankroll(spot.bettor))
        table.deal(watching, cut)
        if remark and table.blackjack.settings.coach != "off":
            table.remark(remark, "bad")
