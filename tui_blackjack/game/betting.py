"""Between rounds: whose chips go on which box, rebuys and sitting out."""

from collections.abc import Callable, Iterator
from functools import partial

from tui_blackjack.coach.coach import Coach
from tui_blackjack.engine.money import DOLLAR, Cents, dollars, format_money, parse_whole_dollars
from tui_blackjack.game.commands import Command, lesser, unless
from tui_blackjack.game.game import Game
from tui_blackjack.game.outputs import AmountRequest, Outputs, Remark
from tui_blackjack.game.wagers import CHIPS, BetPlace, Wagers
from tui_blackjack.storage.state import PLAYER

NO_SIDE_BETS = "this table has no side bets; Settings can add them"


class Betting:
    def __init__(self, game: Game) -> None:
        self.game = game
        self._picked: BetPlace | None = None
        self._side: tuple[BetPlace, str] | None = None
        self._sitting_out: set[str] = set()  # broke, and said no to a rebuy

    @property
    def place(self) -> BetPlace:
        """Where chips go: to someone who needs a rebuy, the picked box, or the first own box."""
        seats, humans = self.game.seating.seats, self.game.seating.humans
        broke = {name for name in humans if self.game.is_broke(name)} - self._sitting_out
        picked = self._picked
        if picked and picked.box in seats and picked.bettor in (broke or humans):
            return picked
        playing = set(humans) - self._sitting_out
        first_choices = (broke, playing & {PLAYER}, playing, humans)
        box = min(seats, key=lambda box: ([seats[box] not in each for each in first_choices], box))
        return BetPlace(box, seats[box] if seats[box] in humans else PLAYER)

    @property
    def own_box(self) -> int:
        """The picked box or, from behind someone, the bettor's first box if they have one."""
        box, bettor = self.place
        own = self.game.seating.boxes_of(bettor)
        return own[0] if own and box not in own else box

    @property
    def side(self) -> str | None:
        """The side bet there that chips go to, or None for the main bet."""
        place, key = self._side or (None, None)
        return key if key in self.game.rules.side_bets and place == self.place else None

    @property
    def needs_chips(self) -> bool:
        bettor = self.place.bettor
        return self.game.is_broke(bettor) and bettor not in self._sitting_out

    def prompt(self, deal_key: str) -> tuple[str, str]:
        """The dealer's words, and their tone."""
        game, (box, bettor) = self.game, self.place
        who = "" if bettor == PLAYER else f"{bettor}: "
        if self.needs_chips:
            return f"{who}Out of chips. Buy {format_money(game.buy_in)} more?", "offer"
        if (front := game.seating.seats[box]) != bettor:
            return f"{who}Add chips to bet behind {front}\nBet behind {front}", ""
        if side := self.side:
            title, most = game.rules.side_bets[side].bet.title, game.wagers.most(self.place, side)
            limit = f"up to {format_money(most)}" if most else "after a main bet"
            return f"{who}Add chips to {title}, {limit}\n{title}, {limit}\n{title}", ""
        return f"{who}Place your bet, then {deal_key} to deal\n{who}Place your bet", ""

    def commands(self, deal: Callable[[], Outputs]) -> list[Command]:
        game, change = self.game, self._change
        seating, wagers = game.seating, game.wagers
        no_bet = unless(
            wagers.amount(self.place, self.side),
            f"there are no chips on this {'side bet' if self.side else 'box'}",
        )
        one_box = unless(len(seating.seats) > 1, "only one box is in play")
        alone = unless(seating.company, "you are the only person at the table")
        several = len(wagers.standing) > 1
        unchanged = unless(wagers.standing != wagers.last, "the last bet is already up")
        no_side = unless(game.rules.side_bets, NO_SIDE_BETS)
        in_front = seating.boxes_of(self.place.bettor)
        cannot_side = no_side or unless(in_front, "only the bettor in front can make a side bet")
        main = [
            Command("deal", "Deal", deal, commits=True),
            Command("amount", "Bet", self._ask_amount),
            Command("clear", "Clear", partial(change, Wagers.put, 0), no_bet),
            Command("side", self._side_label(), self._next_side, cannot_side),
        ]
        if self.needs_chips:
            main = [
                Command("deal", "Rebuy", partial(game.rebuy, self.place.bettor), commits=True),
                Command("decline", "" if alone else "Sit out", self._sit_out, alone),
            ]
        return [
            *main,
            lesser("undo", "Undo", partial(change, Wagers.undo), no_bet),
            lesser("double_bet", "Double the bet", partial(change, Wagers.double), None),
            lesser("halve_bet", "Halve", partial(change, Wagers.halve), no_bet),
            lesser("previous", "Box", partial(self._step, 1), one_box, wanted=several),
            lesser("next", "", partial(self._step, -1), one_box),
            lesser("bettor", "Bettor", self._next_bettor, alone, wanted=True),
            lesser("repeat", "Last bet", self._repeat, unchanged),
            *(
                Command(f"chip_{chip // DOLLAR}", "", partial(change, Wagers.add, chip))
                for chip in CHIPS
            ),
        ]

    def pick(self, box: int, side: str | None = None) -> None:
        """Send chips to a box that someone sits at: their own bet, or one behind a computer's."""
        seating = self.game.seating
        front = seating.seats[box]
        self._picked = BetPlace(box, front if front in seating.humans else self.place.bettor)
        self._sitting_out.discard(self._picked.bettor)
        self._side = (self._picked, side) if side and front in seating.humans else None

    def pick_main_bet(self) -> None:
        self._side = None

    def _following_side(self) -> str | None:
        circles = [None, *self.game.rules.side_bets, None]
        return circles[circles.index(self.side) + 1]

    def _side_label(self) -> str:
        offered, following = self.game.rules.side_bets, self._following_side()
        if not self.side:
            return "Side bet" if offered else ""
        return "Next bet" if following else "Main bet"

    def _next_side(self) -> None:
        self.pick(self.own_box, self._following_side())

    def faults(self, coach: Coach, watching: bool) -> Iterator[str]:
        """The coach's words for each bet that is off its ramp. An empty second box is no fault."""
        game, seating = self.game, self.game.seating
        for name in seating.humans:
            boxes = [game.wagers.amount(BetPlace(box, name)) for box in seating.boxes_of(name)]
            bets = [bet for bet in boxes if bet and not watching]
            if boxes and not bets and not game.is_broke(name):
                bets = [0]  # sitting out by choice
            for bet in bets:
                funds = game.bankroll(name) - sum(bets) + bet
                if words := coach.bet_verdict(bet, game.seen, funds, len(bets)):
                    yield f"{name}: {words}" if seating.company else words

    def _change(self, change: Callable[..., None], *amount: Cents) -> Outputs:
        game, place, side = self.game, self.place, self.side
        before = {key: game.wagers.amount(place, key) for key in game.rules.side_bets}
        change(game.wagers, place, *amount, side)
        game.save()
        left = game.wagers.amount(place)
        if not side and left and any(each > left for each in before.values()):
            return [
                Remark(f"A side bet is at most the main bet, so it is now {format_money(left)}.")
            ]
        return []

    def _repeat(self) -> None:
        self.game.wagers.repeat()
        self.game.save()

    def _ask_amount(self) -> Outputs:
        place, side, rules, wagers = self.place, self.side, self.game.rules, self.game.wagers

        def read(words: str) -> Cents:
            amount = parse_whole_dollars(words, everything=wagers.most(place, side))
            wagers.check_bet(place, amount, side)
            return amount

        heading, most = f"Bet on box {place.box + 1}", dollars(rules.max_bet)
        if side:
            wagers.check_bet(place, DOLLAR, side)
            heading, most = rules.side_bets[side].bet.title, wagers.amount(place)
        limits = f"Whole dollars, from {format_money(wagers.least(side))} to {format_money(most)}."
        yield AmountRequest(heading, partial(self._change, Wagers.put), limits, read)

    def _sit_out(self) -> None:
        self._sitting_out.add(self.place.bettor)
        self._picked = None

    def _step(self, step: int) -> None:
        boxes = sorted(self.game.seating.seats)
        self.pick(boxes[(boxes.index(self.place.box) + step) % len(boxes)])

    def _next_bettor(self) -> None:
        humans, (box, bettor) = self.game.seating.humans, self.place
        self._picked = BetPlace(box, humans[(humans.index(bettor) + 1) % len(humans)])
