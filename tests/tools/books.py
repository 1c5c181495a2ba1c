"""Checks that no chip comes from nowhere, for the monkey and the kills."""

import json
from collections import Counter
from decimal import Decimal

from click.testing import CliRunner

from tui_blackjack.cli.main import main
from tui_blackjack.storage.past_rounds import history_lines
from tui_blackjack.storage.record import replay
from tui_blackjack.tournament.game import Tournament


def won_in_history(saved):
    """Each person's cents, by replaying every saved round. Each must pay what its line says."""
    lines, won = [line for _, line in history_lines(saved.db, [])], Counter()
    replayed = CliRunner().invoke(main, ["replay", "-", "--json"], b"\n".join(lines))
    assert replayed.exit_code == 0, replayed.output
    for texts in zip(lines, replayed.stdout.splitlines(), strict=True):
        line, result = (json.loads(text, parse_float=Decimal) for text in texts)
        boxes = line["boxes"]
        behind = result.get("behind", [[]] * len(boxes))
        assert result["net"] == line["net"]
        for box, net, nets in zip(boxes, result["net"], behind, strict=True):
            assert nets == [bet["net"] for bet in box.get("behind", [])]
            for bet, amount in zip([box, *box.get("behind", [])], [net, *nets], strict=True):
                won[None if bet.get("computer") else bet["name"]] += int(amount * 100)
    return won


def watch_the_cashier(game):
    """What rebuys and resets add to each bankroll."""
    added = Counter()

    def counted(change):
        def run(*arguments):
            before = {person.name: person.bankroll for person in game.people}
            change(*arguments)
            added.update({each: game.bankroll(each) - was for each, was in before.items()})

        return run

    game.rebuy, game.reset_bankroll = counted(game.rebuy), counted(game.reset_bankroll)
    return added


def audit_tournament(game: Tournament):
    """From now on, each player's chips must move by just what a replay of the round pays."""
    chips, save = Counter({name: game.bankroll(name) for name in game.seating.people}), game.save

    def audited(finished=None):
        for (_, name), net in replay(finished.record).net.items() if finished else ():
            chips[name] += net
        assert {name: game.bankroll(name) for name in chips} == chips
        save(finished)

    game.save = audited
