"""The drills, by the names that the `drill` command takes."""

from typing import NamedTuple

from tui_blackjack.engine.errors import unknown


class Drill(NamedTuple):
    name: str
    group: str
    title: str
    cards: str  # a hand that is typical of it
    about: str


# fmt: off
DRILLS = {drill.name: drill for drill in (
    Drill("leaks", "Strategy", "Your costliest hands", "TS 6H",
          "Deals what loses you most: hands that come often, cost much when wrong, and that you "
          "get wrong, at the table too. A missed hand comes back until it sticks."),
    Drill("all", "Strategy", "The whole chart", "9C 3D",
          "Any hand against any upcard, with the close calls dealt more than the plain ones."),
    Drill("hard", "Strategy", "Hard totals", "KH 2S",
          "No ace counted as 11. When to stand on a stiff hand, and when to double."),
    Drill("soft", "Strategy", "Soft totals", "AS 7H",
          "An ace counted as 11. No card can bust these hands, and most players are too shy "
          "with them."),
    Drill("pairs", "Strategy", "Pairs", "8S 8D",
          "One hand or two? Every pair against every upcard."),
    Drill("surrender", "Strategy", "Surrender", "QC 5H",
          "The hands that are worth less than half a bet, and their neighbours that are not."),
    Drill("long", "Strategy", "Three or more cards", "4D 5C 7H",
          "What to do once it is too late to double, split or surrender."),
    Drill("casinos", "Strategy", "Changing casinos", "6C 5D",
          "Pick the table that you are going to and the one that you know, and drill only the "
          "plays that differ."),
    Drill("exam", "Strategy", "Exam", "AH KS",
          "Fifty hands with no help. Then your accuracy, your speed, the edge that your play "
          "gives the house, and the hands to study."),
    Drill("countdown", "Counting", "Count down a deck", "5H",
          "Turn a deck over card by card against the clock. Three cards stay hidden, so the "
          "answer is not always the same. 30 seconds is good, and 25 keeps up with any dealer."),
    Drill("countdown-2", "Counting", "… two at a time", "KC 4D",
          "The same, in pairs, as hands are dealt. A high and a low card cancel: see them as "
          "nothing."),
    Drill("countdown-3", "Counting", "… three at a time", "3S JH 6C",
          "The same, in threes, as a hand-held game shows them."),
    Drill("tray", "Counting", "Read the discard tray", "2C 9H",
          "Judge from the height of the discards how many decks are still to come."),
    Drill("true-count", "Counting", "True count", "4H 6S",
          "Divide the running count by the decks that are left, and round as you have chosen to."),
    Drill("indices", "Counting", "Index plays", "JD QS",
          "The plays that change with the count, asked at counts close to their number."),
    Drill("rehearsal", "Counting", "Dress rehearsal", "AD JS",
          "One shoe as a casino deals it: a full table, no totals and no help. Keep the count, "
          "bet your ramp and watch the dealer's payments. Then a scorecard prices each miss."),
)}
# fmt: on

# Reached from a chart, a list of leaks or the end of a set, and not from the menu.
STUDY = Drill("study", "Strategy", "Hands to study", "", "")


def find_drill(name: str) -> Drill:
    plain = name.strip().lower().replace("_", "-")
    if plain not in DRILLS:
        raise unknown("drill", name, DRILLS)
    return DRILLS[plain]
