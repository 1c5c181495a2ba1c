"""Typical tables of each place, not any one casino's."""

from dataclasses import dataclass, replace

from tui_blackjack.engine.rules import STANDARD, Rules


@dataclass(frozen=True)
class Preset:
    """A named set of rules: one of ours, or a player's own table."""

    name: str
    title: str
    description: str
    rules: Rules


_SINGLE_DECK = Rules(
    decks=1, hit_soft_17=True, double_after_split=False, face_down=True, penetration=0.5
)
_NO_HOLE_CARD = Rules(hole_card="none", dealer_blackjack_takes="all")

# fmt: off
PRESETS = {preset.name: preset for preset in (
    Preset("vegas-strip", "Vegas Strip",
           "The good game, mostly at high minimums. Most tables are like Vegas 6 to 5.",
           Rules(surrender="late", resplit_aces=True, min_bet=10, max_bet=2000)),
    Preset("standard", "Standard", "The plain six-deck game that the others are measured from.",
           STANDARD),
    Preset("vegas-6-to-5", "Vegas 6 to 5",
           "About two Strip tables in three: blackjack pays short.",
           Rules(hit_soft_17=True, blackjack_pays="6:5", min_bet=10,
                 side_21_plus_3="100/40/30/10/5", side_lucky_lucky="200/100/50/30/10/3/2/2")),
    Preset("downtown-vegas", "Downtown Vegas", "Two decks, pitched face down from the hand.",
           Rules(decks=2, hit_soft_17=True, face_down=True, penetration=0.6, min_bet=10,
                 side_royal_match="25/2.5/2.5", side_match_the_dealer="19/4")),
    Preset("reno", "Reno", "One deck, with doubling only on 10 and 11.",
           replace(_SINGLE_DECK, double_on="10-11", max_bet=500)),
    Preset("single-deck", "Single Deck", "The old hand-held game at full pay, now rare.",
           replace(_SINGLE_DECK, min_bet=10, max_bet=500)),
    Preset("single-deck-6-to-5", "Single Deck 6 to 5", "One deck as the bait, 6 to 5 as the hook.",
           replace(_SINGLE_DECK, blackjack_pays="6:5", max_bet=500)),
    Preset("atlantic-city", "Atlantic City",
           "Eight decks with late surrender, on the Boardwalk and in Pennsylvania.",
           Rules(decks=8, surrender="late", min_bet=15, max_bet=2000,
                 side_21_plus_3="9/9/9/9/9", side_lucky_ladies="1000/125/19/9/4")),
    Preset("european", "European", "No hole card, one split, and doubling on 9 to 11.",
           replace(_NO_HOLE_CARD, double_on="9-11", max_hands=2, min_bet=10)),
    Preset("london", "London", "Free doubling, but a late blackjack takes every bet.",
           replace(_NO_HOLE_CARD, max_bet=2000,
                   side_21_plus_3="9/9/9/9/9", side_perfect_pairs="30/10/5")),
    Preset("macau", "Macau", "Early surrender, no hole card and a shuffling machine.",
           Rules(surrender="early-not-ace", hole_card="none", shuffle="continuous",
                 min_bet=25, max_bet=5000)),
    Preset("online-live", "Online Live", "A studio dealer, eight decks and an early shuffle.",
           replace(_NO_HOLE_CARD, decks=8, max_hands=2, penetration=0.5, max_bet=2500,
                   side_21_plus_3="100/40/30/10/5", side_perfect_pairs="25/12/6")),
    Preset("video", "Video", "The bar-top machine, where blackjack pays only even money.",
           Rules(decks=1, hit_soft_17=True, double_on="10-11", blackjack_pays="1:1",
                 shuffle="continuous", min_bet=1, max_bet=100)),
    Preset("charity", "Charity", "A fund-raiser's table: the dealer wins every tie.",
           Rules(hit_soft_17=True, dealer_wins_ties=True, min_bet=2, max_bet=50)),
    Preset("free-bet", "Free Bet",
           "The house stakes most doubles and splits, but a dealer's 22 pushes.",
           Rules(hit_soft_17=True, free_bets=True, dealer_22_pushes=True, resplit_aces=True,
                 min_bet=10, side_buster="250/50/12/4/2/2")),
    Preset("spanish-21", "Spanish 21", "No 10s in the shoe, but 21 always wins and has bonuses.",
           Rules(hit_soft_17=True, deck_type="spanish", twenty_one_wins=True, bonus_21=True,
                 double_cards="any", double_rescue=True, surrender="late", resplit_aces=True,
                 hit_split_aces=True, double_split_aces=True, min_bet=10,
                 side_match_the_dealer="9/4")),
    Preset("blackjack-plus", "Blackjack Plus",
           "Melbourne's game: 21 or five cards win at once, but a dealer's 22 pushes.",
           Rules(hole_card="none", dealer_blackjack_takes="original-and-busted",
                 dealer_22_pushes=True, twenty_one_wins=True, charlie=5, double_cards=3,
                 max_hands=3, shuffle="continuous", min_bet=10, max_bet=500)),
    Preset("online-infinite", "Online Infinite",
           "One hand shared by any number of players. Six cards win at once.",
           Rules(decks=8, hole_card="peek-ace", dealer_blackjack_takes="all", max_hands=2,
                 double_after_split=False, charlie=6, penetration=0.5, min_bet=1, max_bet=2500,
                 side_21_plus_3="100/40/30/10/5", side_perfect_pairs="25/12/6")),
)}
# fmt: on

FIRST_TABLE = PRESETS["vegas-strip"]
