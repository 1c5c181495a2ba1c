"""The second course: Hi-Lo, and what it is worth at a table. Words between stars are stressed."""

from typing import NamedTuple

from tui_blackjack.coach.savings import ROUNDS_AN_HOUR
from tui_blackjack.engine.money import DOLLAR, format_money
from tui_blackjack.engine.rules import Rules
from tui_blackjack.strategy.long_run import counting_gain, dealt_edge, swing

PASS_MARK = 0.8


class CountingStep(NamedTuple):
    name: str
    title: str
    about: str
    words: tuple[str, ...]  # paragraphs


# fmt: off
_STEPS = (
    CountingStep("tags", "The tags", "Give every card a +1, a 0 or a -1.", (
        "Played cards stay out until the next shuffle. When many tens and aces are still to come, "
        "you get more blackjacks and your doubles win more. *Counting* tells you when that is.",
        "*Hi-Lo* gives each card a *tag*. A low card gone is good for you, so 2 to 6 are +1. "
        "7, 8 and 9 are 0. Tens, J, Q, K and aces are -1.",
        "Type each card's tag, then press Enter. Where there are several cards, type the sum.")),
    CountingStep("running", "The running count", "Keep the sum through a whole deck.", (
        "The *running count* is the sum of the tags of every card that you have seen since the "
        "shuffle: yours, the dealer's and other players'. It starts at 0.",
        "A 5 makes it +1. A king takes it back to 0, and then a 3 makes it +1 again. Keep only "
        "the latest number in your head.",
        "Now turn over a deck, one card at a time, and give the count at the end. Three cards "
        "are held back, so it is not always 0. Take your time: only the answer matters here.")),
    CountingStep("tray", "Decks still to come", "Judge how many cards are left.", (
        "A count of +6 means much with one deck left, and little with five. So you need to know "
        "how many decks are still to come.",
        "Played cards pile up in the *discard tray*, which all the decks would just fill. "
        "The empty part is what is to come: with 6 decks and a tray one third full, 4 decks.",
        "Type a half as .5, and a quarter as .25. After a miss, the tray shows its scale.")),
    CountingStep("true", "The true count", "Divide the count by the decks left.", (
        "The *true count* is the running count divided by the decks still to come. "
        "+6 with 2 decks left is +3.",
        "*Round down*, to the whole number below: +7 with 2 decks is 3.5, which makes +3. "
        "Below zero, down is away from zero: -3 with 2 decks is -1.5, which makes -2.",
        "Each point of true count moves the edge about half a percent your way.")),
    CountingStep("ramp", "A betting ramp", "Bet more when the count is high.", (
        "Counting gains only if you bet more when the cards favour you. A *ramp* says how much, "
        "in *units*. A unit is your smallest bet.",
        "At a true count of +1 or less, bet 1 unit. From +2, take one off the count and double "
        "it, up to 8 units. Go on playing every hand by the rules that you have learnt.")),
)
# fmt: on


def counting_steps(rules: Rules) -> list[CountingStep]:
    """It is slow: call it from a thread."""
    about = "What all this earns at your table. It is less than films suggest."
    return [*_STEPS, CountingStep("worth", "What it is worth", about, _worth(rules))]


def _worth(rules: Rules) -> tuple[str, ...]:
    if rules.shuffle == "continuous":
        return (
            "*Nothing, at this table.* A machine shuffles the cards back after every round, so "
            f"the count is always 0, and the house keeps its edge of {dealt_edge(rules):.2%}.",
            "Counting needs a table where many rounds are dealt between shuffles.",
        )
    edge, gain = dealt_edge(rules), counting_gain(rules)
    lead = gain - edge
    money = format_money(round(abs(lead) * 1000) * DOLLAR)
    figure = (
        f"Dealt down to the shuffle, this table has a house edge of {edge:.2%} against the chart. "
        f"Counting without a slip, on this ramp, takes about *{gain:.2%}* off that."
    )
    if lead <= 0:
        outcome = f"So *you still lose*: about {money} of each $1,000 that you bet."
    else:
        hours = float(f"{swing(rules).variance / lead**2 / ROUNDS_AN_HOUR:.2g}")
        outcome = (
            f"So you win *about {money} for each $1,000 that you bet*. Luck swings far more: after "
            f"{hours:,.0f} hours of play, you would still be behind one time in six, or more often."
        )
    return (
        figure,
        outcome,
        "A few slips an hour can undo the gain, and a casino may ask a counter to leave. "
        "The first course saves far more, for far less work.",
    )
