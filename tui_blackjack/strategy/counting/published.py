"""Don Schlesinger's Illustrious 18 and Fab 4, from his book Blackjack Attack.

They are for Hi-Lo, a floored true count, and several decks with the dealer standing on soft 17.
The numbers are as the Wizard of Odds lists them; editions differ by one here and there.
"""

from tui_blackjack.engine.cards import ACE, TEN
from tui_blackjack.engine.plays import Play
from tui_blackjack.strategy.counting.index_plays import INSURANCE, IndexPlay

ILLUSTRIOUS_NAME, ILLUSTRIOUS_SYSTEM = "illustrious-18", "hi-lo"
ILLUSTRIOUS_CREDIT = "Don Schlesinger's Illustrious 18 and Fab 4, from Blackjack Attack"

_STAND, _SPLIT = (Play.STAND, Play.HIT), (Play.SPLIT, Play.STAND)
_DOUBLE, _SURRENDER = (Play.DOUBLE, Play.HIT), (Play.SURRENDER, Play.HIT)

ILLUSTRIOUS_18 = (
    IndexPlay(INSURANCE, ACE, 3, Play.INSURE, Play.DECLINE),
    IndexPlay("H16", TEN, 0, *_STAND),
    IndexPlay("H15", TEN, 4, *_STAND),
    IndexPlay("PT", 5, 5, *_SPLIT),
    IndexPlay("PT", 6, 4, *_SPLIT),
    IndexPlay("H10", TEN, 4, *_DOUBLE),
    IndexPlay("H12", 3, 2, *_STAND),
    IndexPlay("H12", 2, 3, *_STAND),
    IndexPlay("H11", ACE, 1, *_DOUBLE),
    IndexPlay("H9", 2, 1, *_DOUBLE),
    IndexPlay("H10", ACE, 4, *_DOUBLE),
    IndexPlay("H9", 7, 3, *_DOUBLE),
    IndexPlay("H16", 9, 5, *_STAND),
    IndexPlay("H13", 2, -1, *_STAND),
    IndexPlay("H12", 4, 0, *_STAND),
    IndexPlay("H12", 5, -2, *_STAND),
    IndexPlay("H12", 6, -1, *_STAND),
    IndexPlay("H13", 3, -2, *_STAND),
    IndexPlay("H14", TEN, 3, *_SURRENDER),
    IndexPlay("H15", TEN, 0, *_SURRENDER),
    IndexPlay("H15", 9, 2, *_SURRENDER),
    IndexPlay("H15", ACE, 1, *_SURRENDER),
)
