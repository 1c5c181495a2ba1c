"""Rounds for the saved game, played by the engine alone, and a profile full of them."""

import random
import time
from itertools import cycle, islice

from msgspec.structs import replace

from tui_blackjack.engine.boxes import Bet
from tui_blackjack.engine.cards import format_cards
from tui_blackjack.engine.events import Decided
from tui_blackjack.engine.money import dollars
from tui_blackjack.engine.plays import Play
from tui_blackjack.engine.presets import FIRST_TABLE, PRESETS
from tui_blackjack.engine.questions import Ask
from tui_blackjack.engine.round import Round
from tui_blackjack.engine.shoe import Shoe
from tui_blackjack.storage.entries import DecisionEntry, PersonResult, RoundEntry
from tui_blackjack.storage.record import record_of
from tui_blackjack.storage.saved_game import SavedGame
from tui_blackjack.storage.state import BUY_IN, PLAYER, GameState, Person
from tui_blackjack.strategy.chart import row_of

COMPANY = ("Mabel", "Otis")
TABLES = ("vegas-strip", "downtown-vegas", "european")


def state_with(bankroll=BUY_IN, shoe=None):
    """One player between rounds, at a new player's table."""
    rules = FIRST_TABLE.rules
    bets = [Bet(dollars(rules.min_bet), 3, PLAYER)]
    people = [Person(PLAYER, bankroll)]
    return GameState(
        table=FIRST_TABLE.title, rules=rules.differences(), people=people, seats={3: PLAYER},
        boxes=rules.boxes, bets=bets, shoe=shoe,
    )  # fmt: skip


def entry_of(round_, table="Standard", decisions=(), bankroll=BUY_IN, seed="1", edge=0.005):
    people = {bet.bettor for bet in round_.bets} - set(COMPANY)
    results = []
    for person in sorted(people):
        net = sum(net for (_, bettor), net in round_.net.items() if bettor == person)
        first_bets = tuple(bet.amount for bet in round_.bets if bet.bettor == person)
        results.append(PersonResult(person, first_bets, net, bankroll + net))
    return RoundEntry(
        time=time.time(), table=table, record=record_of(round_),
        net=tuple(round_.net[bet.box, bet.bettor] for bet in round_.bets), computers=COMPANY,
        results=tuple(results), decisions=tuple(decisions), edge=edge, seed=seed, cut=0,
    )  # fmt: skip


def casual_round(rng, table):
    """A round with company, by a rule of thumb. The grades are made up: they only fill screens."""
    rules = PRESETS[table].rules
    bet = dollars(rules.min_bet)
    bets = [Bet(bet, 1, COMPANY[0]), Bet(bet, 3, PLAYER), Bet(bet, 5, COMPANY[1])]
    seed = rng.getrandbits(128)
    round_ = Round(rules, Shoe.shuffled(rules, seed), bets)
    decisions = []
    while question := round_.question:
        play = _rule_of_thumb(question)
        if question.bettor == PLAYER and question.kind is Ask.PLAY:
            row = row_of(question.situation)
            mistake = rng.random() < (0.4 if row in ("H12", "H16", "S17", "S18") else 0.01)
            best = min(question.plays - {play}) if mistake else play
            cost = mistake * rng.uniform(0.01, 0.2)
            step = sum(isinstance(event, Decided) for event in round_.events)
            decisions.append(
                DecisionEntry(
                    PLAYER, row, question.upcard.value, format_cards(question.cards), play, best,
                    mistake, cost, cost, bet, "the dealer busts 23%; you bust 62%",
                    rng.uniform(0.5, 3), step,
                )
            )  # fmt: skip
        round_.play(play)
    return entry_of(round_, PRESETS[table].title, decisions, seed=str(seed))


def _rule_of_thumb(question):
    if question.kind is not Ask.PLAY:
        return Play.DECLINE
    total, weak = question.situation.total, 2 <= question.upcard.value <= 6
    if Play.SPLIT in question.plays and question.cards[0].value in (1, 2, 3, 7, 8):
        return Play.SPLIT
    if Play.DOUBLE in question.plays and total.points in (10, 11):
        return Play.DOUBLE
    hits = total.points < (18 if total.soft else 12 if weak else 17)
    return Play.HIT if hits and Play.HIT in question.plays else Play.STAND


def fill_profile(rounds, sitting=1000, seed=1):
    """Save this many rounds in TUI_BLACKJACK_HOME. Up to 3,000 differ; then they come again."""
    rng = random.Random(seed)
    different = [casual_round(rng, TABLES[n % 7 % 3]) for n in range(min(rounds, 3000))]
    source, bankroll, now = cycle(different), BUY_IN, time.time()
    for first in range(0, rounds, sitting):
        entries = []
        for number, entry in enumerate(islice(source, min(sitting, rounds - first)), first):
            bankroll += entry.results[0].net
            bankroll += BUY_IN * (bankroll < dollars(100))
            result = replace(entry.results[0], bankroll=bankroll)
            entries.append(replace(entry, time=now - 20 * (rounds - number), results=(result,)))
        saved = SavedGame.open()
        saved.save(state_with(bankroll), *entries)
        assert saved.saving, saved.notices
        saved.close()
