"""One round, from the deal to the settlement: decisions in, events out."""

from collections.abc import Collection, Generator, Mapping, Sequence
from typing import TypeAlias

from tui_blackjack.engine import events as ev
from tui_blackjack.engine import payouts, plays
from tui_blackjack.engine.boxes import Bet, Box, Hand, Stake, boxes_in_play, check_bets
from tui_blackjack.engine.cards import ACE, TEN, Card
from tui_blackjack.engine.errors import IllegalPlay
from tui_blackjack.engine.hands import Ending, is_blackjack, total_of
from tui_blackjack.engine.money import Cents
from tui_blackjack.engine.plays import Play
from tui_blackjack.engine.questions import Ask, Question
from tui_blackjack.engine.rules import Rules
from tui_blackjack.engine.shoe import Shoe

_Answer: TypeAlias = tuple[Play, Cents]
_Steps: TypeAlias = Generator[Question, _Answer, None]


class _OutOfCards(Exception):
    pass


class Round:
    """Deals at once, then runs from one `question` to the next until there is none.

    `bankrolls` count the bets as still the bettors' own. `others` are the boxes whose first cards
    the viewer does not see in a hand-held game.
    """

    def __init__(
        self,
        rules: Rules,
        shoe: Shoe,
        bets: Sequence[Bet],
        bankrolls: Mapping[str, Cents] | None = None,
        others: Collection[int] = (),
    ) -> None:
        self._funds = dict(bankrolls or {})
        check_bets(rules, bets, self._funds)
        self.rules = rules
        self.bets = tuple(bets)
        self.events: list[ev.Event] = []
        self.question: Question | None = None
        self.net = {(bet.box, bet.bettor): 0 for bet in bets}
        # These three hold unseen cards, so they are filled in only when the round is over.
        self.cards: tuple[Card, ...] = ()
        self.hands: list[list[list[Card]]] = []
        self.dealer: list[Card] = []
        self._shoe = shoe
        self._boxes = boxes_in_play(bets, others if rules.face_down else ())
        self._dealt: list[Card] = []
        self._dealer: list[Card] = []
        self._blackjack_possible = False
        self._steps = self._run()
        self.question = next(self._steps, None)

    @property
    def legal_plays(self) -> frozenset[Play]:
        return self.question.plays if self.question else frozenset()

    def play(self, play: Play, amount: Cents | None = None) -> list[ev.Event]:
        """Answer the question. A double or insurance without an amount is for the most allowed."""
        if self.question is None:
            raise IllegalPlay("the round is over")
        if why := self.question.refusal(play, amount):
            raise IllegalPlay(why)
        before = len(self.events)
        try:
            self.question = self._steps.send((play, amount or self.question.amounts(play)[-1]))
        except StopIteration:
            self.question = None
        return self.events[before:]

    def _run(self) -> _Steps:
        void = False
        try:
            self._deal()
            yield from self._offers()
            if not self._peek():
                for box in self._boxes:
                    yield from self._play_box(box)
            self._play_dealer()
            self._settle_all()
        except _OutOfCards:
            void = True
            self.net = dict.fromkeys(self.net, 0)
        self.cards, self.dealer = tuple(self._dealt), self._dealer
        self.hands = [[hand.cards for hand in box.hands] for box in self._boxes]
        self._shoe.discards += self._dealt
        self.events.append(ev.RoundEnded(void))

    def _deal(self) -> None:
        for bet in self.bets:
            self._move_chips(bet.bettor, -bet.amount)
            self.events.append(ev.Staked(bet.box, 0, bet.bettor, bet.amount))
        for box in self._boxes:
            self._deal_to(box, 0, face_down=box.hidden)
        self._deal_to_dealer()
        for box in self._boxes:
            self._deal_to(box, 0, face_down=box.hidden)
        if self.rules.hole_card != "none":
            self._deal_to_dealer(face_down=True)
        self._blackjack_possible = self._dealer[0].value in (ACE, TEN)
        for box in self._boxes:
            if box.hidden and box.ending(box.hands[0]).blackjack:
                self._show(box)

    def _offers(self) -> _Steps:
        upcard = self._dealer[0].value
        if plays.offers_insurance(self.rules, upcard):
            for box in self._boxes:
                for stake in list(box.hands[0].stakes):
                    play, amount = yield from self._ask(Ask.INSURANCE, box, 0, stake)
                    if play is Play.INSURE:
                        box.insurance[stake.bettor] = amount
                    elif play is Play.EVEN_MONEY:
                        self._pay(box, 0, stake, payouts.Outcome.EVEN_MONEY, stake.amount)
        if plays.surrenders_before_peek(self.rules, upcard):
            for box in self._boxes:
                hand = box.hands[0]
                if box.ending(hand).live:
                    play, _ = yield from self._ask(Ask.EARLY_SURRENDER, box, 0, hand.stakes[0])
                    hand.surrendered = play is Play.SURRENDER
                    self._sweep_if_lost(box, 0)

    def _peek(self) -> bool:
        """Whether the dealer looks, and finds a blackjack."""
        if not plays.dealer_peeks(self.rules, self._dealer[0].value):
            return False
        self._blackjack_possible = self._dealer_ending().blackjack
        self.events.append(ev.Peeked(self._blackjack_possible))
        if not self._blackjack_possible:
            self._settle_insurance(dealer_blackjack=False)
        return self._blackjack_possible

    def _play_box(self, box: Box) -> _Steps:
        for index, hand in enumerate(box.hands):  # a split adds hands while this runs
            if box.ending(hand).live:
                self.events.append(ev.TurnStarted(box.number, index))
                yield from self._play_hand(box, index)
                self._sweep_if_lost(box, index)

    def _play_hand(self, box: Box, index: int) -> _Steps:
        hand = box.hands[index]
        while True:
            if len(hand.cards) == 1:
                self._deal_to(box, index)
            play, amount = yield from self._ask(Ask.PLAY, box, index, hand.stakes[0])
            if play is Play.HIT:
                self._deal_to(box, index)
            elif play is Play.SPLIT:
                yield from self._split(box, index)
            else:
                if play is Play.DOUBLE:
                    yield from self._double(box, index, amount)
                hand.surrendered = play is Play.SURRENDER
                return

    def _double(self, box: Box, index: int, amount: Cents) -> _Steps:
        self._show(box)
        for stake in box.hands[index].stakes:
            if stake.bettor != box.front:
                _, amount = yield from self._ask(Ask.DOUBLE_BEHIND, box, index, stake)
            stake.amount += amount
            self.events.append(ev.Staked(box.number, index, stake.bettor, stake.amount))
        self._deal_to(box, index, doubled=True)

    def _split(self, box: Box, index: int) -> _Steps:
        self._show(box)
        first, second = box.hands[index], Hand([])
        moved = []
        for stake in list(first.stakes):
            play = Play.SPLIT
            if stake.bettor != box.front:
                play, _ = yield from self._ask(Ask.SPLIT_BEHIND, box, index, stake)
            if play is Play.SPLIT:
                second.stakes.append(Stake(stake.bettor, stake.amount, first_bet=0))
            elif play is Play.RIDE_SECOND:
                first.stakes.remove(stake)
                second.stakes.append(stake)
                moved.append(ev.Staked(box.number, index, stake.bettor, 0))
        second.cards.append(first.cards.pop())
        box.hands.insert(index + 1, second)
        self.events += [ev.HandSplit(box.number, index), *moved]
        self.events += [ev.Staked(box.number, index + 1, s.bettor, s.amount) for s in second.stakes]

    def _ask(
        self, kind: Ask, box: Box, index: int, stake: Stake
    ) -> Generator[Question, _Answer, _Answer]:
        unseen = box.hidden and stake.bettor != box.front
        cards = () if unseen else tuple(box.hands[index].cards)
        question = Question(
            self.rules, kind, cards, self._dealer[0], stake.amount, len(box.hands),
            self._funds.get(stake.bettor), box.number, index, stake.bettor,
        )  # fmt: skip
        if len(question.plays) > 1:
            play, amount = yield question
        else:
            (play,), amount = question.plays, 0
            if kind is Ask.PLAY and len(plays.legal_plays(self.rules, question.situation)) == 1:
                return play, amount
            # Only the lack of chips forced this, so it goes on record: a replay knows no bankroll.
        self._move_chips(stake.bettor, -amount)
        self.events.append(ev.Decided(box.number, index, stake.bettor, kind, play, amount))
        return play, amount

    def _play_dealer(self) -> None:
        self.events.append(ev.TurnStarted(None))
        hands = [(box, hand) for box in self._boxes for hand in box.hands]
        if self.rules.hole_card != "none":
            self.events.append(ev.HoleCardTurned(self._dealer[1]))
        elif any(box.insurance or self._waits_for_dealer(box, hand) for box, hand in hands):
            self._deal_to_dealer()
        if any(box.ending(hand).live for box, hand in hands):
            while plays.dealer_draws(self.rules, total_of(self._dealer)):
                self._deal_to_dealer()

    def _waits_for_dealer(self, box: Box, hand: Hand) -> bool:
        ending = box.ending(hand)
        return ending.live or (
            self._blackjack_possible
            and any(
                payouts.hangs_on_blackjack(self.rules, ending, stake.amount, stake.first_bet)
                for stake in hand.stakes
            )
        )

    def _sweep_if_lost(self, box: Box, index: int) -> None:
        hand = box.hands[index]
        bust = total_of(hand.cards).bust
        if bust:
            self._show(box)
        if (bust or hand.surrendered) and not self._waits_for_dealer(box, hand):
            self._settle(box, index, Ending(self._dealer[0].value))

    def _settle_all(self) -> None:
        dealer = self._dealer_ending()
        self._settle_insurance(dealer.blackjack)
        for box in self._boxes:
            for index in range(len(box.hands)):
                self._settle(box, index, dealer)

    def _settle(self, box: Box, index: int, dealer: Ending) -> None:
        self._show(box)
        ending = box.ending(box.hands[index])
        for stake in list(box.hands[index].stakes):
            net = payouts.winnings(self.rules, ending, dealer, stake.amount, stake.first_bet)
            self._pay(box, index, stake, payouts.outcome(self.rules, ending, dealer), net)

    def _pay(
        self, box: Box, index: int, stake: Stake, outcome: payouts.Outcome, net: Cents
    ) -> None:
        box.hands[index].stakes.remove(stake)
        self._book(box, stake.bettor, stake.amount, net)
        self.events.append(ev.Settled(box.number, index, stake.bettor, outcome, stake.amount, net))

    def _settle_insurance(self, dealer_blackjack: bool) -> None:
        for box in self._boxes:
            for bettor, amount in box.insurance.items():
                net = payouts.insurance_winnings(amount, dealer_blackjack)
                self._book(box, bettor, amount, net)
                self.events.append(ev.InsuranceSettled(box.number, bettor, amount, net))
            box.insurance.clear()

    def _book(self, box: Box, bettor: str, stake: Cents, net: Cents) -> None:
        self.net[box.number, bettor] += net
        self._move_chips(bettor, stake + net)

    def _move_chips(self, bettor: str, amount: Cents) -> None:
        if bettor in self._funds:
            self._funds[bettor] += amount

    def _dealer_ending(self) -> Ending:
        total = total_of(self._dealer)
        return Ending(total.points, is_blackjack(total, len(self._dealer)))

    def _show(self, box: Box) -> None:
        if box.hidden:
            box.hidden = False
            self.events.append(ev.CardsShown(box.number, tuple(box.hands[0].cards[:2])))

    def _deal_to(
        self, box: Box, index: int, face_down: bool = False, doubled: bool = False
    ) -> None:
        card = self._draw()
        box.hands[index].cards.append(card)
        self.events.append(ev.CardDealt(box.number, index, None if face_down else card, doubled))

    def _deal_to_dealer(self, face_down: bool = False) -> None:
        self._dealer.append(self._draw())
        self.events.append(ev.DealerDealt(None if face_down else self._dealer[-1]))

    def _draw(self) -> Card:
        if self._shoe.until_cut_card == 0:
            self.events.append(ev.CutCardOut())
        if not self._shoe.cards:
            if not self._shoe.discards:
                raise _OutOfCards
            self._shoe.shuffle_discards()
            self.events.append(ev.DiscardsShuffled())
        self._dealt.append(self._shoe.draw())
        return self._dealt[-1]
