"""Between rounds: chips, boxes, and the deal."""

from collections.abc import Callable, Iterator
from functools import partial
from typing import TYPE_CHECKING

from tui_blackjack.engine.money import DOLLAR, dollars, format_money, parse_money
from tui_blackjack.game.seating import Seating
from tui_blackjack.game.wagers import CHIPS, BetPlace, Wagers
from tui_blackjack.storage.state import PLAYER
from tui_blackjack.ui.widgets.key_bar import KeyButton

if TYPE_CHECKING:
    from tui_blackjack.ui.table.screen import TableScreen

QUIZ_EVERY = 3  # rounds


class Betting:
    def __init__(self, table: "TableScreen") -> None:
        self._table, self._game = table, table.game
        self._picked: BetPlace | None = None
        self._sitting_out: set[str] = set()  # broke, and said no to a rebuy
        self._quizzed_at = 0

    @property
    def _wagers(self) -> Wagers:
        return self._game.wagers

    @property
    def spot(self) -> BetPlace:
        """Where chips go: to someone who needs a rebuy, the picked box, or the first own box."""
        seats, humans = self._game.seating.seats, self._game.seating.humans
        broke = {name for name in humans if self._game.is_broke(name)} - self._sitting_out
        picked = self._picked
        if picked and picked.box in seats and picked.bettor in (broke or humans):
            return picked
        playing = set(humans) - self._sitting_out
        first_choices = (broke, playing & {PLAYER}, playing, humans)
        box = min(seats, key=lambda box: ([seats[box] not in each for each in first_choices], box))
        return BetPlace(box, seats[box] if seats[box] in humans else PLAYER)

    @property
    def needs_chips(self) -> bool:
        bettor = self.spot.bettor
        return self._game.is_broke(bettor) and bettor not in self._sitting_out

    def prompt(self) -> tuple[str, str]:
        game, (box, bettor) = self._game, self.spot
        who = "" if bettor == PLAYER else f"{bettor}: "
        if self.needs_chips:
            return f"{who}Out of chips. Buy {format_money(game.buy_in)} more?", "offer"
        if (front := game.seating.seats[box]) != bettor:
            return f"{who}Add chips to bet behind {front}\nBet behind {front}", ""
        deal = self._table.key_name("deal")
        return f"{who}Place your bet, then {deal} to deal\n{who}Place your bet", ""

    def chip_buttons(self) -> list[KeyButton]:
        free = self._table.can_bet
        button, add = self._table.button, partial(self._change, Wagers.add)
        return [
            button(f"chip_{chip // DOLLAR}", "", partial(add, chip), enabled=free) for chip in CHIPS
        ]

    def buttons(self) -> list[KeyButton]:
        button, seating, wagers = self._table.button, self._game.seating, self._wagers
        optional = self._table.optional
        has_bet, company = bool(wagers.amount(self.spot)), seating.company
        bots, several = bool(seating.computer_boxes), len(seating.seats) > 1
        changed = wagers.standing != wagers.last
        keys = [
            button("deal", "Deal", self.deal, guarded=True),
            button("amount", "Bet", self._type_amount),
            button("undo", "Undo", partial(self._change, Wagers.undo), enabled=has_bet),
            button("clear", "Clear", partial(self._change, Wagers.put, 0), enabled=has_bet),
        ]
        if self.needs_chips:
            keys = [button("deal", "Rebuy", self._rebuy, guarded=True)]
            if company:
                keys.append(button("decline", "Sit out", self._sit_out))
        return [
            *keys,
            button("seating", "Seats", self.arrange_seats, quiet=True),
            optional("previous", "Box", partial(self._step, 1), several, spare=4),
            optional("next", "", partial(self._step, -1), several),
            optional("bettor", "Bettor", self._next_bettor, company, spare=2),
            optional("repeat", "Last bet", self._repeat, changed),
            optional("watch", "Watch", self._watch, bots, spare=5, guarded=True),
            *self.chip_buttons(),
        ]

    def _watch(self) -> None:
        self.deal(watching=True)

    def _sit_out(self) -> None:
        self._sitting_out.add(self.spot.bettor)
        self._picked = None
        self._table.refresh_table()

    def _change(self, change: Callable[..., None], *amount: int) -> None:
        change(self._wagers, self.spot, *amount)
        self._changed()

    def _changed(self) -> None:
        self._game.save()
        self._table.refresh_table()

    def _repeat(self) -> None:
        self._wagers.repeat()
        self._changed()

    def _rebuy(self) -> None:
        self._game.rebuy(self.spot.bettor)
        self._table.refresh_table()

    def _type_amount(self) -> None:
        from tui_blackjack.ui.widgets.dialogs import Prompt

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
        self._picked = BetPlace(box, front if front in seating.humans else self.spot.bettor)
        self._sitting_out.discard(self._picked.bettor)
        self._table.refresh_table()

    def _step(self, step: int) -> None:
        boxes = sorted(self._game.seating.seats)
        self.pick(boxes[(boxes.index(self.spot.box) + step) % len(boxes)])

    def _next_bettor(self) -> None:
        humans, (box, bettor) = self._game.seating.humans, self.spot
        self._picked = BetPlace(box, humans[(humans.index(bettor) + 1) % len(humans)])
        self._table.refresh_table()

    def arrange_seats(self) -> None:
        from tui_blackjack.ui.table.seating_dialog import SeatingDialog

        dialog = SeatingDialog(self._game.seating.copy(), self.spot.box)
        dialog.ask(self._table.app, self._reseat)

    def _reseat(self, seating: Seating) -> None:
        app, game = self._table.context, self._game
        game.reseat(seating)
        if game.saved.saving and (own := len(seating.boxes_of(PLAYER))):
            app.change_settings(seats=own)
        self._table.refresh_table()

    def deal(self, watching: bool = False) -> None:
        """The quiz and the cut come first, for those who asked for them."""
        table, game = self._table, self._game
        settings = table.context.settings
        self._wagers.check(watching=watching)
        if (
            settings.count == "quiz"
            and game.seen.cards
            and game.rounds - self._quizzed_at >= QUIZ_EVERY
        ):
            from tui_blackjack.ui.coach.quiz import CountQuiz

            self._quizzed_at = game.rounds
            table.app.push_screen(
                CountQuiz(table.coach, game.seen), lambda _: table.refresh_table()
            )
        elif settings.cut_the_shoe and not game.shoes.shoe and game.rules.shuffle == "cut-card":
            from tui_blackjack.ui.table.cut_dialog import CutDialog

            CutDialog(game.rules).ask(table.app, partial(self._deal, watching))
        else:
            self._deal(watching, None)

    def _deal(self, watching: bool, cut: int | None) -> None:
        table, remark = self._table, next(self._bet_verdicts(watching), None)
        table.deal(watching, cut)
        if remark and table.context.settings.coach != "off":
            table.remark(remark, "bad")

    def _bet_verdicts(self, watching: bool) -> Iterator[str]:
        """Each of a person's own boxes is held to the ramp. A box left empty beside one is not."""
        game, seating = self._game, self._game.seating
        for name in seating.humans:
            boxes = [self._wagers.amount(BetPlace(box, name)) for box in seating.boxes_of(name)]
            bets = [bet for bet in boxes if bet and not watching]
            if boxes and not bets and not game.is_broke(name):
                bets = [0]  # sitting out by choice
            for bet in bets:
                funds = game.bankroll(name) - sum(bets) + bet
                if words := self._table.coach.bet_verdict(bet, game.seen, funds):
                    yield f"{name}: {words}" if seating.company else words
