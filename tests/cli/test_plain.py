"""The game line by line. With cards: you, the upcard, you, the hole card."""

import re
import signal
import subprocess
import sys
from contextlib import closing
from random import Random
from threading import Timer

import pytest
from click.testing import CliRunner

from tests.playing import press, sit
from tui_blackjack.cli.main import main
from tui_blackjack.config.paths import settings_file
from tui_blackjack.game import shoes
from tui_blackjack.storage import past_rounds
from tui_blackjack.storage.history_reader import read_line
from tui_blackjack.storage.saved_game import SavedGame


def plain(typed, *flags, **env):
    result = CliRunner().invoke(main, flags if env else ["--plain", *flags], typed, env)
    assert result.exit_code == 0, result.output
    return result.output


def test_a_round_is_told_in_sentences():
    said = plain("bet 25\n\nhit\nS\n", "--cards", "2H 6C 9D TS 8S 7D").split("\n")
    assert said[4:13] == [
        "Your bankroll is $1,000.",
        "Your bet is $10. Press Enter to deal.",
        "Your bet is $25. Press Enter to deal.",
        "The dealer shuffles.",
        "Your hand is 2 of hearts and 9 of diamonds, making 11.",
        "The dealer shows 6 of clubs.",
        "Your turn: 11 against 6. Hit (h), stand (s), double (d) or surrender (r)?",
        "You hit.",
        "Your hand gets 8 of spades, making 19.",
    ]
    assert "double" in said[13].lower() and "$8." in said[13]
    assert said[15:21] == [
        "That is the right play.",
        "You stand.",
        "The dealer turns up 10 of spades, making 16.",
        "The dealer draws 7 of diamonds, making 23.",
        "Your hand: 19 wins, dealer busts. You win $25.",
        "Your bankroll is $1,025.",
    ]


@pytest.mark.parametrize(
    ("cards", "typed", "words"),
    [
        ("6 6 5 T 9 T", "\ufeff\r\n  DOUBLE  4 \r\n", "You win $14."),
        ("6 6 5 T 9 T", "\nb\n4\n", "You win $14."),
        ("6 6 5 T 9 T", "\nbet 4\n", "Finish this round first."),
        ("6 6 5 T 9 T", "\n\n", "Finish this round first."),
        ("6 6 5 T 9 T", "\ninsure 4\n", "Not now."),
        ("6 6 5 T 9 T", "\nhint\n", "Double"),
        ("T A 9 K", "\ninsure 2.50\n", "You win $5 on insurance."),
        ("T A 9 K", "\nno\n", "19 loses to blackjack. You lose $10."),
        ("A A K 9", "\neven money\n", "You win $10."),
        ("9 8 9 T T 8", "\np\ns\ns\n", "Your hand 2: 17 loses to 18."),
        ("T T 7 9", "bet all\n\ns\nrebuy\n", "Buy $1,000 more? Rebuy (enter)?"),
        ("2", "bet 7\n", "$10"),
        ("2", "3\nundo\n2\n", "Your bet is $15."),
        ("2", "help\n", "Take a chip back: type undo, or backspace."),
        ("T T 6 9", "\nv\n", "minus $5"),
        ("2", "chart\n", "full game"),
        ("2", "progress\n", "tui-blackjack stats"),
        ("2", "daily\n", "tui-blackjack daily --plain"),
        ("2", "25\n", "To bet that much, type bet 25."),
        ("2", "5\n", "You add a $500 chip."),
        ("2", "rules\n", "Blackjack pays 3 to 2, and the dealer stands on soft 17."),
        ("T A 9 5", "\nno\n", "You decline insurance."),
        ("T T 6 9", "\nr\n", "You surrender.\nYou lose $5."),
        ("T T 6 9", "\nr\n", "minus $5 in 1 round"),
        ("T A 9 5", "\nhelp\n", "Type no, or n."),
        ("A 6 A T", "\ns\n", "on a pair of aces against 6"),
        ("2", "t\n", "--bots"),
        ("2", "\x1b[2Jdance\n", "There is no command"),
    ],
)
def test_what_is_typed(cards, typed, words):
    said = plain(typed, "--cards", cards)
    assert words in said and "\x1b" not in said


def test_insurance_from_a_shoe_rich_in_tens_is_a_mistake_by_the_chart():
    said = plain("\ns\n\ninsure\n", "--set=decks=1", "--bots=0", "--cards=2 3 4 5 6 3 5 A 4 7")
    assert re.search(r"Insur.* cost \$", said) and "suits" not in said


def test_a_dumb_terminal_gets_it_unasked_and_a_round_resumes_with_its_cards(monkeypatch):
    monkeypatch.setattr(shoes.os, "urandom", lambda size: bytes([3]) * size)
    first = plain("\nquit\nhit\n", TERM="dumb")
    hand, question = (re.findall(each, first)[0] for each in ("Your hand is.*", ".*\\?"))
    again = plain("", TERM="dumb")
    assert hand in again and question in again


def test_the_cut_and_the_quiz_are_asked_in_words():
    settings_file().parent.mkdir(parents=True, exist_ok=True)
    settings_file().write_text('cut_the_shoe = true\ncount = "quiz"\n')
    said = plain("\n5\n\n100\ns\n\ns\n\ns\n\n-12\n9\n", "--cards", "T " * 12)
    assert "A cut is from 31 to 281 cards, not '5'." in said
    assert "Running count?\nRight.\nTrue count, 6 decks left?\nIt is -2." in said


def what_was_saved():
    with closing(SavedGame.open()) as saved:
        rounds = [
            past_rounds.read_round(saved.db, number + 1)
            for number in range(past_rounds.count_rounds(saved.db))
        ]
        state = saved.state

    def timeless(decisions):
        return [(each.play, each.best, each.mistake, each.cost, each.hinted) for each in decisions]

    state.graded = timeless(state.graded)
    return state, [(read_line(r.line.decode()).record, timeless(r.decisions)) for r in rounds]


@pytest.mark.parametrize("preset", ["vegas-strip", "spanish-21", "free-bet"])
async def test_both_front_ends_play_the_same_game(preset, monkeypatch, tmp_path):
    monkeypatch.setattr(shoes.os, "urandom", lambda size: bytes(range(size)))
    keys = Random(preset).choices([*["enter"] * 4, *"hhssddpprnia2w", "left"], k=70)
    monkeypatch.setenv("TUI_BLACKJACK_HOME", str(tmp_path / "plain"))
    said = plain("".join(f"{key}\n" for key in keys), "--preset", preset)
    assert said.isascii() and all(line.isprintable() for line in said.split("\n"))
    by_line = what_was_saved()
    monkeypatch.setenv("TUI_BLACKJACK_HOME", str(tmp_path / "full"))
    async with sit(preset=preset) as (app, _):
        await press(app, *keys)
    assert what_was_saved() == by_line and len(by_line[1]) >= 5


def test_side_bets_are_placed_priced_and_paid_in_words():
    typed = "side 5\nside lucky lucky 2\nside buster 1\nside 11\npays\n\ns\n"
    said = plain(typed, "--preset", "vegas-6-to-5", "--cards", "8H 9H 7H 9S")
    assert said.count("21+3 loses $4.62") == 1
    for words in (
        "Your bet is $10, with $5 on 21+3 and $2 on Lucky Lucky.",
        "Side bets: 21+3 and Lucky Lucky.",
        "Type $ for the pay table.",
        "There is no side bet 'buster' here.",
        "at most the main bet",
        "Straight flush pays 40 to 1, and comes once in 484 rounds.",
        "21+3: straight flush pays 40 to 1. You win $200.",
        "Lucky Lucky loses. You lose $2.",
        "Your bankroll is $1,188.",
    ):
        assert words in said


def test_every_bet_of_a_tournament_is_told_before_the_cards():
    typed, flags = "\n", ["daily", "--plain", "--date", "2025-03-14"]
    said = CliRunner().invoke(main, flags, typed).output
    bets = re.findall(r"(\w+)(?:'s bet is| bets) \$", said.partition(" hand is ")[0])
    assert len(bets) == len(set(bets)) == 4
    assert "Round 1 of 15. All start level." in said and "The tournament is saved." in said


@pytest.mark.skipif(sys.platform == "win32", reason="Windows sends no such signals")
@pytest.mark.parametrize("name", ["SIGTERM", "SIGHUP"])
def test_a_signal_ends_the_game_cleanly(name, request):
    command = [sys.executable, "-m", "tui_blackjack", "--plain", "--cards", "A 9 K 9"]
    pipes = dict.fromkeys(("stdin", "stdout", "stderr"), subprocess.PIPE)
    with subprocess.Popen(command, text=True, **pipes) as game:
        watchdog = Timer(60, game.kill)  # or a line that never came would be waited for for ever
        watchdog.start()
        request.addfinalizer(watchdog.cancel)
        print(file=game.stdin, flush=True)
        assert any("$1,015" in line for line in game.stdout)
        game.send_signal(number := getattr(signal, name))
        assert (game.wait(30), game.stderr.read()) == (128 + number, "")
        assert "1 round" in game.stdout.read()


def test_a_second_box_is_told():
    said = plain("bet 20\n*\n*\n", "--seed", "1", "--bots", "0").split("\n")
    assert "Your bet on box 4 is $20. Also $20 on box 5. Press Enter to deal." in said
    assert sum("Also" in line for line in said) == 1
