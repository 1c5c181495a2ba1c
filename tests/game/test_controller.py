"""The table's policy, with no screen. With cards: you, the upcard, you, the hole card."""

from random import Random

import pytest

from tests.controlling import play_round, practice_table, run, shown
from tui_blackjack.engine import events as ev
from tui_blackjack.engine.errors import BlackjackError
from tui_blackjack.engine.presets import PRESETS
from tui_blackjack.game import outputs as out
from tui_blackjack.game.controller import Controller


def kinds(outputs):
    return [type(output) for output in outputs]


def labels(controller):
    return [each.label for each in controller.commands().values() if each.label and each.commits]


def test_a_mistake_is_held_back_once_and_then_graded():
    table = practice_table("T 6 9 T 2 T", coach="before")
    assert kinds(run(table, "deal", "hit")) == [out.Cards, out.MistakeWarning]
    assert kinds(run(table, "hit")) == [out.Cards, out.Graded]
    assert table.purse().score == "0 of 1 plays right"


@pytest.mark.parametrize(
    ("before", "command", "why"),
    [
        ("", "hit", "No hand is being played. You can choose: Deal (Enter)."),
        ("clear", "undo", "There are no chips on this box."),
        ("clear", "deal", "Place a bet first."),
        ("", "side", "This table has no side bets; Settings can add them."),
        ("", "new_shoe", "The next round starts a new shoe already."),
        ("", "halve_bet", "The minimum bet is $10."),
        ("deal", "chip_5", "Finish this round first."),
        ("deal", "split", "Only two cards of equal value can split."),
        ("deal hit", "insure", "Not now. You can choose: Hit (H), Stand (S)."),
    ],
)
def test_a_command_that_does_nothing_says_why(before, command, why):
    table = practice_table("T 8 2 T 2")
    run(table, *before.split())
    assert table.run(command) == [out.Refusal(why)]


def test_an_amount_is_checked_as_it_is_read_and_bet_only_when_answered():
    table = practice_table()
    (request,) = table.run("amount")
    with pytest.raises(BlackjackError, match=r"only \$1,000"):
        request.read("1500")
    assert (request.read("All"), table.game.usual_bet) == (100_000, 1000)
    table.answer(request, request.read("25"))
    assert table.game.usual_bet == 2500


def test_a_rebuy_is_offered_in_place_of_the_deal():
    table = practice_table("T T 7 9")
    table.game.seating.people["You"].bankroll = 1000
    run(table, "deal", "stand")
    assert labels(table) == ["Rebuy", "Watch"]
    run(table, "deal")
    assert (labels(table), table.purse().bankroll) == (["Deal", "Watch"], 100_000)


def test_the_cut_and_the_quiz_come_before_a_deal():
    table = practice_table(count="quiz", cut_the_shoe=True)
    (cut,) = table.run("deal")
    shown(table, table.answer(cut, 100))
    assert table.game.shoes.cut == 100
    while table.game.rounds < 3:
        play_round(table)
    (quiz,) = table.run("deal")
    assert quiz.questions[0][1] == table.game.seen.running(table.coach.counting.system)
    assert kinds(table.run("deal")) == [out.Cards]


@pytest.mark.parametrize(
    ("cards", "seats", "before", "command", "from_event"),
    [
        ("2 8 3 T 2", 1, "", "deal", 4),  # the stake, and three cards
        ("2 8 3 T 2", 1, "deal", "hit", 0),
        ("T T 8 9 7 T", 2, "deal", "stand", 0),
        ("T T 8 9 7 T T", 2, "deal", "hit", 2),  # only once the bust is seen
    ],
)
def test_a_hand_can_be_played_as_soon_as_it_is_shown(cards, seats, before, command, from_event):
    table = practice_table(cards, seats=seats)
    run(table, *before.split())
    for count, event in enumerate(table.run(command)[0].events):
        assert table.shown.enough_to_act == (count >= from_event)
        table.shown.apply(event)


def test_the_next_deal_waits_for_the_dealers_last_card_and_no_longer():
    table = practice_table("T 6 9 T 2")
    run(table, "deal")
    last_card_shown = False
    for event in table.run("stand")[0].events:
        assert table.shown.enough_to_act == last_card_shown
        table.shown.apply(event)
        last_card_shown |= isinstance(event, ev.DealerDealt)


def test_a_look_at_the_values_leaves_the_result_up_and_a_chip_clears_it():
    table = practice_table("T 8 9 T")
    run(table, "deal", "stand", "values")
    assert table.shown.view.banner.startswith("19 beats 18")
    run(table, "chip_5")
    assert table.shown.view.banner.startswith("Place your bet")


def test_a_subclass_can_speak_at_each_decision():
    class Lesson(Controller):
        def decision_shown(self):
            yield out.Remark(f"Try to {self.deciding.assessment().best}.")

    assert run(practice_table("6 6 5 T", kind=Lesson), "deal")[-1].words == "Try to double."


@pytest.mark.parametrize("preset", ["standard", "reno", "london"])
def test_any_command_at_any_time_is_carried_out_or_explained(preset):
    rng, table = Random(preset), practice_table(table=PRESETS[preset], bots=2, seats=2)
    for _ in range(600):
        name = rng.choice([*table.commands(), *["deal", "stand", "decline", "repeat"] * 3])
        why_not = table.commands()[name].why_not
        outputs = run(table, name)
        assert not why_not or kinds(outputs) == [out.Refusal]
        assert table.shown.seen.cards == table.game.seen.cards
        assert table.game.round or table.purse().bankroll == table.game.bankroll("You")
    assert table.game.rounds > 10
