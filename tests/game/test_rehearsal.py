"""The dress rehearsal, played through its controller."""

import json
from dataclasses import replace

import pytest
from click.testing import CliRunner

from tests.controlling import practice_table, shown
from tui_blackjack.cli import stats
from tui_blackjack.coach.seen import SeenCards
from tui_blackjack.config.choices import Choices
from tui_blackjack.config.keymap import action_for
from tui_blackjack.config.preferences import Settings
from tui_blackjack.engine.cards import parse_cards
from tui_blackjack.engine.events import Settled
from tui_blackjack.engine.plays import Play
from tui_blackjack.engine.presets import PRESETS
from tui_blackjack.game.outputs import Cards, Refusal
from tui_blackjack.game.rehearsal import Reckoning, ReckoningRequest, RehearsalController
from tui_blackjack.game.shoes import KnownCards
from tui_blackjack.practice.rehearsal_marks import Skill
from tui_blackjack.practice.rehearsal_terms import RehearsalTerms, RoundBet, usual_ramp
from tui_blackjack.progress.readiness import rehearsal_note
from tui_blackjack.storage.saved_game import SavedGame
from tui_blackjack.storage.state import PLAYER
from tui_blackjack.strategy.counting.ramp import Ramp
from tui_blackjack.strategy.counting.systems import SYSTEMS

TABLE = PRESETS["standard"]
LISTED = "illustrious-18"


def rehearsal(seed=1, table=TABLE, cards="", **preferences):
    settings = replace(Settings(table.name, table.rules, indices=LISTED), **preferences)
    known = KnownCards(seed, cards=parse_cards(cards, table.rules.decks))
    return RehearsalController(RehearsalTerms(table, settings), Choices(settings), known)


class Counter:
    """Counts the cards on the felt, and keeps to a ramp and a table of indices, but for `slip`."""

    def __init__(self, table, slip=None):
        self.table, self.slip, self.counting = table, slip, table.terms.counting
        self.said, self.paid, self.asked_mid_round = [], 0, set()

    @property
    def running(self):
        return self.table.shown.seen.running(self.counting.system)

    @property
    def count(self):
        return self.counting.count(self.running, self.table.shown.seen.cards_unseen)

    def take(self, outputs):
        table = self.table
        for output in shown(table, outputs):
            assert not isinstance(output, Refusal), output
            if isinstance(output, Cards):
                own = [e for e in output.events if isinstance(e, Settled) and e.bettor == PLAYER]
                self.paid += sum(each.net for each in own)
            if isinstance(output, ReckoningRequest):
                self.asked_mid_round.add(bool(table.game.round))
                decks = self.counting.decks_left(table.shown.seen.cards_unseen)
                running = self.running + 7 * (self.slip is Skill.COUNT)
                decks += 1.5 * (self.slip is Skill.DECKS)
                self.take(table.answer(output, Reckoning(running, decks)))
        self.said.append(table.shown.view.banner)

    def bet(self):
        table, rules = self.table, self.table.game.rules
        step = Ramp.parse(table.settings.ramp).step(self.count)
        units = 1 if self.slip is Skill.BETS else step.units
        if not units:
            return self.take(table.run("watch"))
        (request,) = table.run("amount")
        self.take(table.answer(request, request.read(str(units * rules.min_bet))))
        while table.hands != step.hands:
            self.take(table.run("second_box"))
        return self.take(table.run("deal"))

    def choice(self, question):
        strategy = self.table.coach.strategy()
        at = {strategy.play(question.situation, question.plays, n) for n in strategy.counts}
        right = strategy.play(question.situation, question.plays, self.count)
        if self.slip is Skill.INDICES and len(at) > 1:
            return min(at - {right})
        if self.slip is Skill.CHART and at == {Play.STAND}:
            return Play.HIT
        return right

    def play_the_shoe(self):
        table = self.table
        while not table.shoe_over:
            self.bet()
            while question := table.game.question:
                self.take(table.run(action_for(self.choice(question))))
            felt = [hand for box in table.shown.view.boxes for hand in box.hands]
            shown_results = [hand.results[PLAYER] for hand in felt if PLAYER in hand.results]
            wrong = table.purse().bankroll != table.game.bankroll(PLAYER)
            if shown_results and wrong and self.slip is not Skill.DEALER:
                self.take(table.run("call"))
        table.run("deal")
        assert table.finished
        table.close()
        return table.marks


@pytest.mark.parametrize(
    "preferences",
    [
        {"ramp": "-1:0,0:1,1:2x2,3:2x6"},
        {"count_system": "ko", "indices": 18},
        {"deck_estimate": "whole", "rounding": "truncate", "ramp": "0:1,1:3x2"},
    ],
)
def test_a_player_who_keeps_to_their_own_table_and_ramp_scores_100_percent(preferences):
    asked, moments = set(), set()
    for seed in range(5):
        player = Counter(rehearsal(seed, **preferences))
        marks = player.play_the_shoe()
        assert (marks.misses, marks.share) == ([], 1)
        assert marks.asked[Skill.COUNT]
        asked |= set(marks.asked)
        moments |= player.asked_mid_round
        dealers = [words for words in player.said if "$" not in words]
        assert not any(char.isdigit() for words in dealers for char in words.split(", hand")[0])
    unused = {Skill.DECKS} if "count_system" in preferences else set()
    assert asked == set(Skill) - unused
    assert moments == {True, False}


@pytest.mark.parametrize("slip", Skill)
def test_each_kind_of_error_shows_in_its_own_line_with_a_price(slip):
    misses = [m for seed in range(6) for m in Counter(rehearsal(seed), slip).play_the_shoe().misses]
    assert {miss.skill for miss in misses} == {slip}
    assert sum(miss.price for miss in misses) > 0


def test_a_dealers_error_reaches_neither_the_engine_nor_the_bankroll_nor_the_history():
    def play(chance):
        table = rehearsal(3)
        table.mispay_chance, rounds = chance, []
        table.game.saved.save = lambda state, entry: entry and rounds.append(entry)
        player = Counter(table, Skill.DEALER)
        short = sum(miss.price for miss in player.play_the_shoe().misses)
        kept = [(each.record, each.net, each.results) for each in rounds]
        return player.paid, short, table.game.bankroll(PLAYER), kept

    (paid, none, *honest), (mispaid, short, *careless) = play(0), play(1)
    assert none == 0 < short == paid - mispaid
    assert careless == honest


def test_a_false_call_is_a_miss_and_a_payment_is_questioned_once():
    table = rehearsal(
        table=replace(TABLE, rules=replace(TABLE.rules, boxes=1)), cards="AS 9H KS 9D"
    )
    table.mispay_chance = table.ask_chance = 0
    assert isinstance(table.run("call")[0], Refusal)
    shown(table, table.run("deal"))
    assert "paid correctly" in table.run("call")[0].words
    assert isinstance(table.run("call")[0], Refusal)
    assert [miss.skill for miss in table.marks.misses] == [Skill.DEALER]


def test_the_table_is_full_and_gives_no_help():
    table = rehearsal(count="show", coach="before", ramp="0:1,3:2x6")
    assert len(table.game.seating.seats) == TABLE.rules.boxes
    assert table.game.bankroll(PLAYER) == 100 * 12 * TABLE.rules.min_bet * 100
    assert "Hi-Lo" not in str(table.title())
    shown(table, table.run("deal"))
    for name in ("hint", "values", "why", "count"):
        assert "no help" in table.run(name)[0].words


def test_a_variant_is_rehearsed_without_its_side_bets():
    table = rehearsal(table=PRESETS["spanish-21"])
    assert not table.game.rules.side_bets
    assert Counter(table).play_the_shoe().share == 1


def test_stats_tell_the_latest_rehearsal_and_a_renamed_table_keeps_it():
    table, saved = rehearsal(), SavedGame.open()
    Counter(table).play_the_shoe()
    note = rehearsal_note("Old", 0.875)
    saved.commit(PLAYER, note, drill="rehearsal", table="Old", decisions=table.decisions)
    saved.rename_table("Old", "New")
    saved.close()
    assert "dress rehearsal: 87% right" in CliRunner().invoke(stats.command).output
    (listed,) = json.loads(CliRunner().invoke(stats.command, ["--json"]).output)["tables"]
    assert (listed["table"], listed["rehearsal"]) == ("New", 0.875)


def test_the_usual_ramp_follows_the_system():
    ramps = {name: str(usual_ramp(SYSTEMS[name], 6)) for name in ("hi-lo", "zen", "ko")}
    assert ramps == {
        "hi-lo": "1:1,2:2,3:4,4:6,5:8",
        "zen": "2:1,3:2,5:4,7:6,8:8",
        "ko": "-5:1,-2:2,1:4,4:6,7:8",
    }


def test_a_table_that_cannot_be_rehearsed_says_why():
    machine = replace(TABLE, rules=replace(TABLE.rules, shuffle="continuous"))
    small = replace(TABLE, rules=replace(TABLE.rules, boxes=2))
    assert "no shoe to count" in RehearsalTerms(machine, Settings()).why_not
    assert "needs 3 boxes" in RehearsalTerms(small, Settings(ramp="0:0,1:2x4")).why_not


@pytest.mark.parametrize("shows", [True, False])
def test_the_ordinary_quiz_gives_the_divisor_only_with_the_cards_left_on_show(shows):
    quiz = practice_table(show_cards_left=shows).count_quiz()
    assert ("decks left" in quiz.questions[1][0]) == shows


def test_a_bet_far_above_the_ramp_is_priced_for_its_risk_even_at_a_good_count():
    table = rehearsal(ramp="0:1,3:8")
    seen = SeenCards(TABLE.rules, parse_cards("2 3 4 5 6 " * 4))
    assert seen.count(table.terms.counting) == 3
    for dollars in (20, 50, 200, 1000):
        table.marks.bet(RoundBet(100 * dollars, 1), seen)
    too_small, a_little_over, over, far_over = table.marks.misses
    assert a_little_over.price <= too_small.price < over.price < far_over.price / 10
    assert "risk" in far_over.words and "risk" not in too_small.words
