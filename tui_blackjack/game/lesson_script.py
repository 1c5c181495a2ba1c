"""The guided hands: their cards, and the teacher's words. Words between stars are stressed."""

from collections.abc import Iterator
from typing import NamedTuple

from tui_blackjack.engine.money import Cents, dollars, format_money
from tui_blackjack.engine.plays import Play, dealer_peeks, offers_even_money
from tui_blackjack.engine.rules import RULES, Rules


class Speech(NamedTuple):
    words: str
    play: Play | None = None  # that the learner is to make; with none, they read on
    deals: bool = False  # the hand's cards come after it


class GuidedHand(NamedTuple):
    title: str
    own: str  # the first two cards
    dealer: str  # all of the dealer's, the upcard first
    draws: str
    speeches: list[Speech]

    def cards(self, rules: Rules) -> str:
        """In the order in which this table deals them."""
        (first, second), (upcard, *rest) = self.own.split(), self.dealer.split()
        early = rules.hole_card != "none"
        return " ".join([first, upcard, second, *rest[:early], self.draws, *rest[early:]])


def lesson_bet(rules: Rules) -> Cents:
    return dollars(min(max(rules.min_bet, 10), rules.max_bet))


def guided_hands(rules: Rules) -> list[GuidedHand]:
    """Only the decisions that this table has."""
    return [*_basics(rules), *_decisions(rules), *_specials(rules), _last(rules)]


def _hand(title: str, own: str, dealer: str, draws: str, *said: str | Speech) -> GuidedHand:
    speeches = [Speech(each) if isinstance(each, str) else each for each in said if each]
    return GuidedHand(title, own, dealer, draws, speeches)


# fmt: off
def _basics(rules: Rules) -> Iterator[GuidedHand]:
    bet = format_money(lesson_bet(rules))
    second = ("The dealer takes a second card only after you have played."
              if rules.hole_card == "none" else
              "The other lies face down until you have played: the *hole card*.")
    yield _hand(
        "The aim", "K 9", "7 Q", "",
        "Welcome. You play against the *dealer*, who works for the casino (the *house*). Each of "
        "you gets a few cards, a *hand*. *The aim: a higher total than the dealer's, without going "
        "over 21.*",
        Speech(f"The disc is a *chip*: your bet of {bet}, in pretend money. Win, and you get {bet} "
               "more; lose, and it is gone. The words on the table are its rules, and each will be "
               "explained. Cards come from the *shoe* (right), a box of shuffled packs, or "
               "*decks*, and end as *discards* (left).", deals=True),
        "Your cards are at the bottom. *2 to 10 count as their number. J, Q and K (jack, queen, "
        "king) count 10.* The *suit* (♠ ♥ ♦ ♣) adds nothing. So your K and 9 make 19.",
        f"The dealer's face-up card, at the top, is the *upcard*: a 7. So you have “19 against "
        f"7”. {second}",
        Speech("19 is close to 21, so take no more cards. That is called *standing*.", Play.STAND),
        f"The dealer's second card was a queen: 7 and 10 make 17. Your 19 is higher, so you win "
        f"{bet}. That was one *round*.")
    yield _hand(
        "The dealer's hand", "5 3", "6 K 9", "Q",
        Speech("5 and 3 make only 8. Asking for another card is called *hitting*. You may hit as "
               "often as you like.", Play.HIT),
        Speech("A queen makes 18. That is enough.", Play.STAND),
        "*The dealer has no choices:* with 16 or less the dealer must take a card (“draws to 16”), "
        "and from 17 must stand. Here 16 drew a 9 and made 25. Going over 21 is a *bust*, and a "
        "dealer who busts loses.")
    yield _hand(
        "Busting", "Q 6", "9 K", "8",
        Speech("16 against a 9 is a bad spot. The dealer will most likely make 17 or more, so 16 "
               "seldom wins. Risk a card.", Play.HIT),
        "24: you *bust*, and lose at once, even if the dealer would have bust too. That is how the "
        "house makes its money. Hitting was still the best play: a good play can lose.")
    tie = ("At most tables a tie is a *push*, and you keep your bet. Here *the dealer wins ties*, "
           "which costs you dearly." if rules.dealer_wins_ties else
           "A tie is called a *push*: nobody wins, and you keep your bet.")
    seventeen = ("“Dealer hits soft 17” means that this dealer takes another card on a soft 17, "
                 "such as an ace and a 6. On any other 17 the dealer stands."
                 if rules.hit_soft_17 else
                 "“Stands on all 17s”, or “stands on soft 17”, means that this dealer stops at 17 "
                 "even when it is soft, such as an ace and a 6.")
    yield _hand(
        "Aces and soft hands", "A 4", "8 J", "8 5",
        "A is an *ace*. *It counts 11, or 1 if 11 would bust you.* While it counts 11 the hand is "
        "called *soft*: this is soft 15.",
        Speech("One card can never bust a soft hand, so there is nothing to fear.", Play.HIT),
        Speech("11, 4 and 8 would be 23, so the ace drops to 1 and you have 13. A hand with no ace "
               "that counts 11 is *hard*. Hard 13 is too low against an 8.", Play.HIT),
        Speech("Hard 18. Stop here.", Play.STAND),
        f"18 each. {tie}", seventeen)
    odds = RULES["blackjack_pays"].choices[rules.blackjack_pays]
    won, staked = odds.split(" to ")
    poor = " The best tables pay 3 to 2." * (int(won) / int(staked) < 1.5)
    yield _hand(
        "Blackjack", "A K", "9 8", "",
        "An ace and a card worth 10, as your first two cards, is a *blackjack*: the best hand. It "
        f"beats any other 21. “Blackjack pays {odds}” means that you win ${won} for each "
        f"${staked} that you bet.{poor}")


def _decisions(rules: Rules) -> Iterator[GuidedHand]:
    bet, half = (format_money(lesson_bet(rules) // each) for each in (1, 2))
    if rules.double_on != "none":
        totals = "" if rules.double_on == "any" else (
            f", and only on {RULES['double_on'].choices[rules.double_on]}")
        when = {2: "on your first two cards", 3: "on two or three cards"}.get(
            rules.double_cards if isinstance(rules.double_cards, int) else 0, "after hitting, too")
        free = ("This table has *free bets*: when you double hard 9, 10 or 11, the house puts up "
                "the extra bet as a gold *token*. It wins like money, and costs nothing if it "
                "loses.")
        yield _hand(
            "Doubling", "6 5", "6 Q 2", "K",
            "11 is a fine start, since any card worth 10 makes 21. You may *double*: bet another "
            f"{bet}, take *exactly one* more card, and stop. Here you may double {when}{totals}.",
            free * rules.free_bets,
            Speech("The dealer's 6 is *weak*: a dealer who starts with 2 to 6 often busts. So this "
                   "is the time for it.", Play.DOUBLE),
            "21, and both bets win. A double's card lies sideways, to show that no more may come.")
    if rules.max_hands != 1:
        cost = ("Here the house pays for the second with a token, for any pair but tens."
                if rules.free_bets else f"The second hand needs another {bet}.")
        yield _hand(
            "Splitting", "8 8", "7 K", "Q J",
            Speech(f"Two cards of the same {'value' if rules.split_by == 'value' else 'kind'} are "
                   f"a *pair*. You may *split* it into two hands, and each gets a new card. {cost} "
                   "16 is poor, but 8 is a fair start.", Play.SPLIT),
            Speech("You play the hands one at a time. The first has 18.", Play.STAND),
            Speech("The second has 18 too.", Play.STAND),
            "Both beat the dealer's 17. One bad hand became two good ones.")
    if rules.surrender != "none":
        yield _hand(
            "Surrender", "K 6", "Q J", "",
            *["With a 10 or an ace up, the dealer first *peeks* at the hole card: a blackjack "
              "would end the round at once. There is none here."] * dealer_peeks(rules, 10),
            Speech("16 against a 10 loses about three times in four. Before taking any card you "
                   "may *surrender*: give up the hand, and get half of your bet back.",
                   Play.SURRENDER),
            f"You lost {half} and not {bet}. Surrender is only for the very worst hands.")
    if rules.insurance:
        even = ("If you hold a blackjack yourself, the same offer is called *even money*: a sure "
                "win of one bet.")
        peek = ("The dealer then *peeked* at the hole card, and had no blackjack. "
                if dealer_peeks(rules, 1) else "")
        yield _hand(
            "Insurance", "K Q", "A 7", "",
            "The dealer shows an ace, and asks “*Insurance?*” It is a separate bet, of "
            f"{half}, that the dealer has blackjack. “Pays 2 to 1” means that it wins $2 for "
            "each $1.",
            even * offers_even_money(rules),
            Speech("The dealer has blackjack less than one time in three, so the bet loses money. "
                   "*Never take insurance.*", Play.DECLINE),
            Speech(f"{peek}Play goes on, and you have 20.", Play.STAND),
            "20 beats 18, and you wasted nothing on insurance.")


def _specials(rules: Rules) -> Iterator[GuidedHand]:
    if rules.double_rescue and rules.double_on != "none" and not rules.free_bets:
        yield _hand(
            "Rescue", "7 4", "9 K", "2",
            Speech("11 again. Double it.", Play.DOUBLE),
            Speech("Only a 2, which makes 13. This table lets you *rescue* a double: take the "
                   "second bet back, and give up the first.", Play.SURRENDER),
            "You lost one bet, where you would most likely have lost two.")
    if rules.twenty_one_wins:
        bonus = ("Some 21s pay a *bonus* too, unless you doubled: five cards or more, 6-7-8 and "
                 "7-7-7. Those two pay more when *suited* (all one suit), and most in spades (♠).")
        yield _hand(
            "21 always wins", "9 3", "8 K", "9",
            Speech("12 against an 8 needs a card.", Play.HIT),
            "Here *your 21 always wins*, at once. At other tables the dealer could still tie it.",
            bonus * rules.bonus_21)
    if rules.charlie != "none":
        draws = ["2", "3", "2", "3", "2"][: rules.charlie - 2]
        first = (f"Here *{rules.charlie} cards without a bust win* at once, whatever they add up "
                 "to. That is called a *Charlie*. Small cards are the way there.")
        yield _hand(
            "The Charlie", "2 4", "9 K", " ".join(draws),
            Speech(first, Play.HIT),
            *(Speech(f"{n} cards so far.", Play.HIT) for n in range(3, rules.charlie)),
            f"{rules.charlie} cards: you win, and the dealer's total does not matter.")
    if rules.dealer_22_pushes:
        yield _hand(
            "The dealer's 22", "K J", "6 Q 6", "",
            Speech("20 against a 6 could hardly be better.", Play.STAND),
            "The dealer has 22, which would be a bust elsewhere. Here *the dealer's 22 pushes*: "
            "it counts as a tie. That is how this table pays for its gifts.")


def _last(rules: Rules) -> GuidedHand:
    spanish = ("A full set of cards is a *deck*. This table's are *Spanish*: the 10s are taken "
               "out, though J, Q and K stay. That helps the house.")
    sides = ("The small circles by your chip are for *side bets*: separate bets on lucky cards. "
             "They lose money much faster than the game does, so leave them empty.")
    late = ("This dealer may turn out to have blackjack after you have doubled or split, and then "
            "takes those extra bets too. So be wary against a 10 or an ace.")
    takes_all = rules.hole_card != "peek" and rules.dealer_blackjack_takes == "all"
    return _hand(
        "Reading the upcard", "J 4", "5 Q 8", "",
        Speech("14 is poor. But the dealer's 5 is poor too: the dealer must keep drawing, and will "
               "often bust. Let the dealer take the risk.", Play.STAND),
        "The dealer bust, and your 14 won. The best play hangs on your hand *and* the upcard.",
        spanish * (rules.deck_type == "spanish"), late * takes_all, sides * bool(rules.side_bets),
        "*You can now play blackjack.* At your own table, the number keys add chips and Enter "
        "deals. The lessons that follow show which play to choose, one short rule at a time.")
# fmt: on
