"""One round, from the deal to the settlement: decisions in, events out."""

from collections.abc import Collection, Generator, Mapping, Sequence
from functools import partial
from typing import TypeAlias

from tui_blackjack.engine import events as ev
from tui_blackjack.engine import payouts, plays
from tui_blackjack.engine.boxes import Bet, Box, Hand, Stake, boxes_in_play, check_bets
from tui_blackjack.engine.cards import ACE, TEN, Card
from tui_blackjack.engine.cashier import Cashier
from tui_blackjack.engine.errors import IllegalPlay
from tui_blackjack.engine.hands import Ending, is_blackjack
from tui_blackjack.engine.money import Cents
from tui_blackjack.engine.plays import Play
from tui_blackjack.engine.questions import Ask, Question
from tui_blackjack.engine.rules import Rules
from tui_blackjack.engine.shoe import Shoe
from tui_blackjack.engine.side_bets import SIDE_BETS, GoesBy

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
        check_bets(rules, bets, bankrolls or {})
        self.rules = rules
        self.bets = tuple(bets)
        self.events: list[ev.Event] = []
        self._cashier = Cashier(rules, bets, bankrolls or {}, self.events)
        self.net = self._cashier.net  # by box and bettor
        # These three hold unseen cards, so they are filled in only when the round is over.
        self.cards: tuple[Card, ...] = ()
        self.hands: list[list[list[Card]]] = []
        self.dealer: list[Card] = []
        self._shoe = shoe
        self._boxes = boxes_in_play(bets, others if rules.face_down else ())
        self._dealt: list[Card] = []
        self._dealer = Hand([])
        self._blackjack_possible = False
        self._steps = self._run()
        self.question: Question | None = next(self._steps, None)

    @property
    def void(self) -> bool:
        """Whether the cards ran out, so that every bet returned."""
        return self.events[-1] == ev.RoundEnded(void=True)

    def net_of(self, bettor: str) -> Cents:
        """Over all of their boxes."""
        return sum(net for (_, name), net in self.net.items() if name == bettor)

    @property
    def side_results(self) -> list[ev.SideSettled]:
        """The side bets settled so far; `net` includes them. A void round has none."""
        return [] if self.void else [e for e in self.events if isinstance(e, ev.SideSettled)]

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
        self.cards, self.dealer = tuple(self._dealt), self._dealer.cards
        self.hands = [[hand.cards for hand in box.hands] for box in self._boxes]
        self._shoe.discards += self._dealt
        self.events.append(ev.RoundEnded(void))

    def _deal(self) -> None:
        for box in self._boxes:
            self._deal_to(box, 0, face_down=box.hidden)
        self._deal_to_dealer()
        self._upcard = self._dealer.cards[0]
        for box in self._boxes:
            self._deal_to(box, 0, face_down=box.hidden)
        if self.rules.hole_card != "none":
            self._deal_to_dealer(face_down=True)
        self._blackjack_possible = self._upcard.value in (ACE, TEN)
        for box in self._boxes:
            box.first_two = tuple(box.hands[0].cards)
            self._settle_known_side_bets(box)
            if is_blackjack(box.hands[0].total, 2):
                self._show(box)
                self._settle_if_over(box, 0)

    def _offers(self) -> _Steps:
        upcard = self._upcard.value
        if plays.offers_insurance(self.rules, upcard):
            for box in self._boxes:
                for stake in list(box.hands[0].stakes):
                    answer = yield from self._ask(Ask.INSURANCE, box, 0, stake)
                    if answer.play is Play.INSURE:
                        box.insurance[stake.bettor] = answer.amount
                    elif answer.play is Play.EVEN_MONEY:
                        self._cashier.pay(box, 0, stake, payouts.Outcome.EVEN_MONEY, stake.amount)
        if plays.surrenders_before_peek(self.rules, upcard):
            for box in self._boxes:
                hand = box.hands[0]
                if self._is_live(box, hand):
                    answer = yield from self._ask(Ask.EARLY_SURRENDER, box, 0, hand.stakes[0])
                    hand.surrendered = answer.play is Play.SURRENDER
                    self._settle_if_over(box, 0)

    def _peek(self) -> bool:
        """Whether the dealer looks, and finds a blackjack."""
        if not plays.dealer_peeks(self.rules, self._upcard.value):
            return False
        self._blackjack_possible = is_blackjack(self._dealer.total, 2)
        self.events.append(ev.Peeked(self._blackjack_possible))
        if not self._blackjack_possible:
            for box in self._boxes:
                self._cashier.settle_insurance(box, dealer_blackjack=False)
                self._settle_known_side_bets(box)
        return self._blackjack_possible

    def _play_box(self, box: Box) -> _Steps:
        for index, hand in enumerate(box.hands):  # a split adds hands while this runs
            if not hand.surrendered and hand.total.points < 21:  # else it is a blackjack
                self.events.append(ev.TurnStarted(box.number, index))
                yield from self._play_hand(box, index)
                self._settle_if_over(box, index)

    def _play_hand(self, box: Box, index: int) -> _Steps:
        hand = box.hands[index]
        while not hand.total.bust:
            if len(hand.cards) == 1:
                self._deal_to(box, index)
            answer = yield from self._ask(Ask.PLAY, box, index, hand.stakes[0])
            if answer.play is Play.HIT:
                self._deal_to(box, index)
            elif answer.play is Play.SPLIT:
                yield from self._split(box, index, answer.free)
            else:
                if answer.play is Play.DOUBLE:
                    yield from self._double(box, index, answer)
                hand.surrendered = answer.play is Play.SURRENDER
                return

    def _double(self, box: Box, index: int, answer: ev.Decided) -> _Steps:
        self._show(box)
        hand, free = box.hands[index], answer.free
        for stake in hand.stakes:
            if free:
                stake.tokens += stake.bet
            else:
                if stake.bettor != box.front:
                    answer = yield from self._ask(Ask.DOUBLE_BEHIND, box, index, stake)
                stake.double = answer.amount
                stake.amount += answer.amount
            self._cashier.show_stake(box, index, stake)
        hand.doubled = True
        self._deal_to(box, index)
        if not free and plays.offers_rescue(self.rules, box.ending(hand)):
            answer = yield from self._ask(Ask.RESCUE, box, index, hand.stakes[0])
            hand.rescued = answer.play is Play.SURRENDER

    def _split(self, box: Box, index: int, free: bool) -> _Steps:
        self._show(box)
        first = box.hands[index]
        stakes, moved = [], []
        for stake in list(first.stakes):
            play = Play.SPLIT
            if stake.bettor != box.front and not free:
                play = (yield from self._ask(Ask.SPLIT_BEHIND, box, index, stake)).play
            if play is Play.SPLIT:
                money = 0 if free else stake.bet
                stakes.append(Stake(stake.bettor, stake.bet, money, tokens=stake.bet - money))
            elif play is Play.RIDE_SECOND:
                first.stakes.remove(stake)
                stakes.append(stake)
                moved.append(ev.Staked(box.number, index, stake.bettor, 0))
        box.hands.insert(index + 1, first.split(stakes))
        self.events += [ev.HandSplit(box.number, index), *moved]
        for stake in stakes:
            self._cashier.show_stake(box, index + 1, stake)

    def _ask(
        self, kind: Ask, box: Box, index: int, stake: Stake
    ) -> Generator[Question, _Answer, ev.Decided]:
        unseen = box.hidden and stake.bettor != box.front
        cards = () if unseen else tuple(box.hands[index].cards)
        question = Question(
            self.rules, kind, cards, self._upcard, stake.bet, len(box.hands),
            self._cashier.funds.get(stake.bettor), box.number, index, stake.bettor,
            stake.tokens > 0, stake.double,
        )  # fmt: skip
        play, amount = (yield question) if len(question.plays) > 1 else (min(question.plays), 0)
        self._cashier.take(stake.bettor, amount)
        free = question.is_free(play)
        answer = ev.Decided(box.number, index, stake.bettor, kind, play, amount, free)
        # A play that only the lack of chips forced goes on record too: a replay knows no bankroll.
        if len(question.allowed) > 1:
            self.events.append(answer)
        return answer

    def _play_dealer(self) -> None:
        self.events.append(ev.TurnStarted(None))
        hands = [(box, hand) for box in self._boxes for hand in box.hands]
        side_bets = [(box, key) for box in self._boxes for key in box.side]
        if self.rules.hole_card != "none":
            self.events.append(ev.HoleCardTurned(self._dealer.cards[1]))
        elif any(self._side_bet_waits(*each) for each in side_bets) or any(
            box.insurance or self._waits_for_dealer(box, hand) for box, hand in hands
        ):
            self._deal_to_dealer()
        live = any(self._is_live(box, hand) for box, hand in hands)
        if live or any(SIDE_BETS[key].goes_by is GoesBy.DEALER for _, key in side_bets):
            while plays.dealer_draws(self.rules, self._dealer.total):
                self._deal_to_dealer()

    def _is_live(self, box: Box, hand: Hand) -> bool:
        return plays.is_live(self.rules, box.ending(hand))

    def _waits_for_dealer(self, box: Box, hand: Hand) -> bool:
        ending = box.ending(hand)
        return plays.is_live(self.rules, ending) or (
            self._blackjack_possible
            and any(payouts.hangs_on_blackjack(self.rules, ending, *s.chips) for s in hand.stakes)
        )

    def _side_bet_waits(self, box: Box, key: str) -> bool:
        """Whether a side bet's result hangs on a card that the dealer has not yet shown."""
        table = self.rules.side_bets[key]
        hits = partial(table.hits, box.first_two, self._dealer.cards)
        hangs_on_blackjack = self._blackjack_possible and hits(True) != hits(False)
        return hangs_on_blackjack or table.bet.goes_by is GoesBy.DEALER

    def _settle_known_side_bets(self, box: Box) -> None:
        for key in list(box.side):
            if not box.hidden and not self._side_bet_waits(box, key):
                self._cashier.settle_side_bet(box, key, self._dealer.cards)

    def _settle_if_over(self, box: Box, index: int) -> None:
        """Pay a hand that has won at once, or take one that is lost whatever the dealer has."""
        hand = box.hands[index]
        if hand.total.bust or hand.surrendered or hand.rescued:
            over = not self._waits_for_dealer(box, hand)
        else:
            over = plays.wins_at_once(self.rules, box.ending(hand))
        if over or hand.total.bust:
            self._show(box)
        if over:
            self._cashier.settle_hand(box, index, Ending(self._upcard.value))

    def _settle_all(self) -> None:
        total = self._dealer.total
        dealer = Ending(total.points, is_blackjack(total, len(self._dealer.cards)))
        for box in self._boxes:
            self._cashier.settle_insurance(box, dealer.blackjack)
        for box in self._boxes:
            self._show(box)
            for key in list(box.side):
                self._cashier.settle_side_bet(box, key, self._dealer.cards, dealer.blackjack)
            for index in range(len(box.hands)):
                self._cashier.settle_hand(box, index, dealer)

    def _show(self, box: Box) -> None:
        if box.hidden:
            box.hidden = False
            self.events.append(ev.CardsShown(box.number, box.first_two))
            self._settle_known_side_bets(box)

    def _deal_to(self, box: Box, index: int, face_down: bool = False) -> None:
        hand = box.hands[index]
        hand.add(card := self._draw())
        shown = None if face_down else card
        self.events.append(ev.CardDealt(box.number, index, shown, hand.doubled))

    def _deal_to_dealer(self, face_down: bool = False) -> None:
        self._dealer.add(card := self._draw())
        self.events.append(ev.DealerDealt(None if face_down else card))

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
