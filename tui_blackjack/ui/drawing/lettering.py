"""What is printed on the felt: the name of the game and its rules, as fully as they fit."""

from collections.abc import Iterator, Sequence
from functools import lru_cache
from itertools import product

from tui_blackjack.engine.payouts import BONUSES
from tui_blackjack.engine.rules import RULES, Rules
from tui_blackjack.ui.drawing.cards import SMALL
from tui_blackjack.ui.drawing.inks import BRIGHT, PRINT
from tui_blackjack.ui.drawing.plan import FeltPlan
from tui_blackjack.ui.drawing.sprite import Placed, Sprite, centred_in, fitted, text
from tui_blackjack.ui.look import Ink


@lru_cache(maxsize=16)
def lettering(rules: Rules, plan: FeltPlan) -> Sequence[Placed]:
    """The headline comes first. A classic table leaves the rows above and below it bare."""
    region = plan.lettering
    lines, insured = _small_print(rules, region.width, region.height - 1)
    rows = [_headline(rules, plan), *(text(words, PRINT) for words in lines)]
    usual = plan.middle.bottom - plan.pays.y
    if insured:
        rows += [text("", PRINT)] * (usual - len(rows) - 1) + [_insurance(region.width)]
    top = max(min(plan.pays.y, region.bottom - len(rows) - 1), region.y)
    top = plan.pays.y if len(rows) <= usual else top
    return [centred_in(row, region, top - region.y + y) for y, row in enumerate(rows)]


def _headline(rules: Rules, plan: FeltPlan) -> Sprite:
    odds = RULES["blackjack_pays"].choices[rules.blackjack_pays].upper()
    pays, width = f"BLACKJACK PAYS {odds}", plan.lettering.width
    names = list(_game_names(rules))
    named = [" · ".join([*names[:count], pays]) for count in range(len(names), -1, -1)]
    words = fitted(named, width)
    wings = "─" * 4 + ("  " if names else "  ♠  ")
    if plan.cards is not SMALL:
        words = fitted([f"{wings}{words}{wings[::-1]}", words], width)
    return text(words, BRIGHT)


def _game_names(rules: Rules) -> Iterator[str]:
    if rules.deck_type == "spanish" and rules.twenty_one_wins:
        yield "SPANISH 21"
    if rules.free_bets:
        yield "FREE BET"
    if rules.charlie != "none":
        yield f"{rules.charlie}-CARD CHARLIE"


def _insurance(width: int) -> Sprite:
    words = " INSURANCE PAYS 2 TO 1 "
    arm = "─" * ((width - len(words)) // 2 - 1)
    return text(f"╰{arm}{words}{arm}╯", Ink("felt_accent"))


def _small_print(rules: Rules, width: int, rows: int) -> tuple[list[str], bool]:
    """The lines under the headline, and whether they leave a row for insurance."""
    phrases = list(_phrases(rules))

    def set_out(brevities: Sequence[int]) -> list[str]:
        chosen = "\n".join(each[brevity] for each, brevity in zip(phrases, brevities, strict=True))
        return _packed([phrase for phrase in chosen.split("\n") if phrase], width)

    def fits(brevities: Sequence[int], rows: int) -> bool:
        lines = set_out(brevities)
        return len(lines) <= rows and max(map(len, lines)) <= width

    insured = rules.insurance and fits([1] * len(phrases), rows - 1)
    brevities = [2] * len(phrases)
    for brevity, place in product((1, 0), range(len(phrases))):
        fuller = [*brevities[:place], brevity, *brevities[place + 1 :]]
        if fits(fuller, rows - insured):
            brevities = fuller
    return set_out(brevities)[: rows - insured], insured


def _phrases(rules: Rules) -> Iterator[tuple[str, str, str]]:
    """Each rule that is printed, the most telling first, at length and then ever more briefly."""
    if rules.free_bets:
        long = "Free double on hard 9, 10, 11\nFree split of any pair but tens"
        yield long, "Free double on 9-11\nFree splits", "Free bets"
    if rules.dealer_22_pushes:
        yield "Dealer's 22 pushes", "Dealer's 22 pushes", "22 pushes"
    if rules.charlie != "none":
        cards = rules.charlie
        yield f"{cards} cards without a bust win", f"{cards} cards win", f"{cards} cards win"
    if rules.twenty_one_wins:
        yield "Your 21 always wins", "21 always wins", "21 wins"
    dealer = "hits soft 17" if rules.hit_soft_17 else "stands on all 17s"
    if rules.dealer_wins_ties:
        yield f"Dealer {dealer} and wins ties", f"Dealer {dealer}\nTies lose", "Ties lose"
    elif any(RULES[key].unusual and not RULES[key].side_bet for key in rules.differences()):
        yield f"Dealer {dealer}", f"Dealer {dealer}", f"Dealer {dealer}"
    else:
        yield f"Dealer draws to 16 and {dealer}", f"Dealer {dealer}", f"Dealer {dealer}"
    if rules.bonus_21:
        five, six, seven, mixed, suited, spades = (bonus.odds for bonus in BONUSES)
        yield (
            f"21 in five cards pays {five}, in six {six}, in more {seven}\n"
            f"6-7-8 or 7-7-7 pays {mixed}, suited {suited}, in spades {spades}",
            f"5-card 21 pays {five}, 6-card {six}, 7+ {seven}\n"
            f"6-7-8, 7-7-7 {mixed}, suited {suited}, spades {spades}",
            f"Bonus 21s pay {five} to {seven}",
        )
    if rules.deck_type == "spanish":
        yield "No 10s in the deck", "", ""


def _packed(phrases: Sequence[str], width: int) -> list[str]:
    lines: list[str] = []
    for phrase in phrases:
        for place, words in enumerate(lines):
            if len(words) + 3 + len(phrase) <= width:
                lines[place] += f" · {phrase}"
                break
        else:
            lines.append(phrase)
    return lines
