"""The exact value of each answer to a question, from the cards that have not been seen."""

from collections.abc import Sequence
from dataclasses import dataclass, replace

from tui_blackjack.engine.cards import TEN, VALUES
from tui_blackjack.engine.errors import BlackjackError
from tui_blackjack.engine.hands import BLACKJACK, Ending, Total, is_blackjack
from tui_blackjack.engine.money import DOLLAR
from tui_blackjack.engine.payouts import insurance_winnings
from tui_blackjack.engine.plays import HAND_PLAYS, Play
from tui_blackjack.engine.questions import ANSWERS, Ask, Question
from tui_blackjack.strategy.exact.draws import MOST_PIPS, ONE_CARD, WITH_CARD, Floats, room_in
from tui_blackjack.strategy.exact.hands import Origin
from tui_blackjack.strategy.exact.openings import Suits, even_suits, held_opening
from tui_blackjack.strategy.exact.played import DOUBLE, TIE, Played, against
from tui_blackjack.strategy.exact.resplits import splitting
from tui_blackjack.strategy.exact.splits import best_split
from tui_blackjack.strategy.exact.tree import Tree
from tui_blackjack.strategy.model import FIRST_BET, SPLIT_BET, TOKEN, model_of

# Of plays that are worth the same, the one that risks least is best.
_CAUTIOUS_FIRST = (
    Play.DECLINE, Play.STAND, Play.EVEN_MONEY, Play.RIDE_FIRST, Play.RIDE_SECOND, Play.HIT,
    Play.SURRENDER, Play.INSURE, Play.DOUBLE, Play.SPLIT,
)  # fmt: skip
_DEALER_PIPS = 17


class TooFewCards(BlackjackError):
    """The shoe could run out during the hand, and what is dealt then cannot be known."""


@dataclass(frozen=True)
class Advice:
    """Values are in stakes, for the most that may be put up. Chances allow for a peek."""

    values: dict[Play, float]
    best: Play
    bust_chance: float  # on the next card
    dealer_bust_chance: float  # if the hand stands; a 22 that pushes is not counted
    ten_chance: float  # among the unseen cards
    # If the hand stands: a blackjack first, and last the least of the busts that lose.
    dealer_endings: dict[Ending, float]


def advise(question: Question, unseen: Sequence[float], suits: Suits | None = None) -> Advice:
    """`unseen` lacks the hand and the upcard, and holds the hole card and the burns.

    `suits` counts the unseen cards by rank and suit, for a table that pays for suits. Without it,
    the suits were even before the hand and the upcard were dealt.

    Insurance is valued as a bet of its own, so declining is 0. For a blackjack the values include
    the hand, so that they compare with even money.
    """
    if not any(unseen):
        raise TooFewCards("there are no cards left in the shoe")
    ten_chance = unseen[TEN - 1] / sum(unseen)
    if question.kind is Ask.INSURANCE:
        values, bust_chance, endings = _insurance(question, ten_chance), 0.0, {}
    else:
        hand = _Decision(question, unseen, suits)
        values, bust_chance, endings = hand.answers(), hand.bust_chance(), hand.dealer_endings()
    values = {play: values[play] for play in ANSWERS[question.kind] if play in question.plays}
    most = max(values.values()) - TIE
    best = next(play for play in _CAUTIOUS_FIRST if play in values and values[play] >= most)
    dealer_busts = next(reversed(endings.values()), 0.0)
    return Advice(values, best, bust_chance, dealer_busts, ten_chance, endings)


def _share(question: Question, play: Play) -> float:
    """How much of another stake the chips reach to."""
    return (question.amounts(play) or [0])[-1] / question.stake


def _insurance(question: Question, ten_chance: float) -> dict[Play, float]:
    def average(with_blackjack: float, without: float) -> float:
        return ten_chance * with_blackjack + (1 - ten_chance) * without

    hand = 0.0
    if is_blackjack(question.situation.total, len(question.cards)):
        pays = model_of(question.rules).pays(BLACKJACK, FIRST_BET)
        hand = average(pays[0], pays[-1])
    bet = average(*(insurance_winnings(DOLLAR, won) / DOLLAR for won in (True, False)))
    insured = hand + bet * _share(question, Play.INSURE)
    return {Play.INSURE: insured, Play.EVEN_MONEY: 1.0, Play.DECLINE: hand}


class _Decision:
    def __init__(self, question: Question, unseen: Sequence[float], suits: Suits | None) -> None:
        self._question, self._unseen = question, unseen
        self._model = model = model_of(question.rules)
        hand, upcard = question.situation, question.upcard.value
        early = question.kind is Ask.EARLY_SURRENDER
        self._plays = replace(question, kind=Ask.PLAY).plays if early else question.plays
        self._splits = Play.SPLIT in self._plays or question.kind is Ask.SPLIT_BEHIND
        self._holding = TOKEN if hand.token else SPLIT_BET if question.hand else FIRST_BET
        self._peeked = upcard in model.peeks and not early
        if hand.total.bust:
            raise BlackjackError(f"the hand is bust at {hand.total.points}")
        self._check_cards(hands=1)

        # A split is valued from one card of the pair, and then the pair is one draw among others.
        shoe = list(unseen)
        shoe[upcard - 1] += 1
        start, cards, draw = hand.total, hand.cards, 0
        if self._splits:
            value = question.cards[0].value
            shoe[value - 1] += 1
            start, cards, draw = Total().plus(value), 1, int(ONE_CARD[value - 1])
        if model.trios and suits is None:
            suits = even_suits(unseen, (*question.cards, question.upcard))
        self._tree = Tree(model, shoe, (upcard,), start, cards, suits)
        self._opening = held_opening(hand, question.cards, draw, suits or {})
        self._every = self._tree.deal.unsplit.chances()
        self._chances = self._every[self._opening.draws]
        none, self._blackjack = self._chances.ravel().tolist()
        self._live = none if self._peeked else none + self._blackjack
        if self._live <= TIE * (none + self._blackjack):
            raise BlackjackError("every unseen card gives the dealer a blackjack")

    def _check_cards(self, hands: int) -> None:
        question = self._question
        pips = sum(value * count for value, count in zip(VALUES, self._unseen, strict=True))
        room = 0 if question.kind is Ask.RESCUE else room_in(question.situation.total)
        if pips + question.upcard.value < room + MOST_PIPS * (hands - 1) + _DEALER_PIPS:
            left = round(sum(self._unseen))
            raise TooFewCards(f"the shoe could run out in this hand: it has only {left} left")

    def answers(self) -> dict[Play, float]:
        question, terms = self._question, self._tree.terms(self._holding)
        if is_blackjack(question.situation.total, len(question.cards), question.hands):
            won, tied = terms.natural.ravel().tolist()
            risk = 0 if self._peeked else self._blackjack / self._live
            return {Play.STAND: won + risk * (tied - won)}
        if question.kind is Ask.RESCUE:
            played = self._played(question.double / question.stake)
            kept, given_up = played.doubled_values(self._opening.draws)
            return {Play.STAND: self._worth(kept), Play.SURRENDER: self._worth(given_up)}
        played = self._played(1 if question.kind is Ask.DOUBLE_BEHIND else self._double_share())
        worths = map(self._worth, played.opening_values(self._opening))
        values = dict(zip(HAND_PLAYS, worths, strict=False))
        values[Play.SURRENDER] = self._worth(against(self._chances, terms.surrender))
        if self._splits:
            values[Play.SPLIT] = self._worth(self._split())
        if question.kind is Ask.EARLY_SURRENDER:
            values[Play.DECLINE] = max(values[play] for play in self._plays - {Play.SURRENDER})
        elif question.kind is Ask.DOUBLE_BEHIND:
            values[Play.DECLINE] = self._declined(played)
        elif question.kind is Ask.SPLIT_BEHIND:
            # The first bet's own loss to a late blackjack is the same on one hand as on two.
            own = terms.floor - self._tree.terms(SPLIT_BET).floor
            ridden = (values[Play.SPLIT] + self._worth(against(self._chances, own))) / 2
            values[Play.RIDE_FIRST] = values[Play.RIDE_SECOND] = ridden
        return values

    def _worth(self, result: Floats) -> float:
        """In stakes, given the cards and what the peek has shown."""
        ruled_out = self._blackjack * self._peeked * self._tree.terms(self._holding).floor[1].item()
        return float((result.item() - ruled_out) / self._live)

    def _double_share(self) -> float:
        """How much of a paid double the chips reach to, now or later in the hand."""
        funds, stake = self._question.funds, self._question.stake
        if funds is None or funds >= stake:
            return 1
        return funds // DOLLAR * DOLLAR / stake if self._question.rules.double_for_less else 0

    def _played(self, share: float) -> Played:
        hand = self._question.situation
        return self._tree.best(self._holding, Origin(hand.hands > 1, hand.split_aces), share)

    def _declined(self, front: Played) -> float:
        """A bet behind that adds nothing still takes one card, and follows the front's rescue."""
        terms = self._tree.terms(self._holding, share=0)
        behind = Played(self._tree.deal.unsplit, front.hands, terms, front.policy)
        return self._worth(behind.values(self._opening.draws)[DOUBLE])

    def _split(self) -> Floats:
        question, value = self._question, self._question.cards[0].value
        most, rich = None, True
        if question.funds is not None and question.kind is not Ask.SPLIT_BEHIND:
            stakes, free = question.funds // question.stake, value in self._model.free_splits
            most, rich = None if free else 1 + stakes, stakes > (0 if free else 1)
        held = self._tree.deal.shoe[value - 1] + 1
        split = splitting(self._model, value, held, question.hands - 1, most)
        self._check_cards(hands=2)
        return best_split(self._tree, split, self._holding, question.cards, rich)

    def bust_chance(self) -> float:
        after = WITH_CARD[:, self._opening.draws[0]]
        safe = self._every[after[after < len(self._every)], : 2 - self._peeked].sum()
        return _as_chance(1 - safe / self._live)

    def dealer_endings(self) -> dict[Ending, float]:
        finishes = self._tree.deal.finishes(self._opening.draws[0])
        chances = {ending: chance.item() / self._live for ending, chance in finishes.items()}
        chances[BLACKJACK] *= not self._peeked
        chances[self._model.dealer_groups[-1][0]] = 1 - sum(chances.values())
        return {ending: _as_chance(chance) for ending, chance in chances.items()}


def _as_chance(rounded: float) -> float:
    """Takes off the dust that subtraction leaves around 0 and 1."""
    return min(max(round(float(rounded), 12), 0.0), 1.0) + 0.0
