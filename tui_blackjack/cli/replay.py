"""`replay`: play a hand history through the engine."""

import io
from typing import IO, Any

import click

from tui_blackjack.engine.cards import format_cards
from tui_blackjack.engine.errors import BlackjackError
from tui_blackjack.engine.round import Round
from tui_blackjack.game.narration import account_of, local_time
from tui_blackjack.game.wording import shoe_flags
from tui_blackjack.storage.history_reader import (
    NotUtf8File,
    WrittenRound,
    numbered_lines,
    read_line,
)
from tui_blackjack.storage.history_writer import json_dollars, json_line, rules_line
from tui_blackjack.storage.record import replay


@click.command()
@click.argument("file", type=click.File("rb"))
@click.option("--json", "as_json", is_flag=True, help="Print a line of JSON for each round.")
def command(file: IO[bytes], as_json: bool) -> None:
    """Play a hand history again, and tell what happened.

    FILE is JSON Lines, as `export` writes it; - is standard input. A line that cannot be played
    is named, the others still run, and the exit status is 1.
    """
    failed = False
    for number, line in numbered_lines(io.TextIOWrapper(file, "utf-8-sig", "surrogateescape")):
        try:
            written = read_line(line)
            round_ = replay(written.record)
        except BlackjackError as error:
            failed, problem = True, f"line {number}: {error}"
            if as_json:
                click.echo(json_line({"error": problem}))
            else:
                click.echo(f"Error: {problem}\n", err=True)
            if isinstance(error, NotUtf8File):
                break
        else:
            report = json_line(_result(round_)) if as_json else _story(number, written, round_)
            click.echo(report)
    if failed:
        raise SystemExit(1)


def _result(round_: Round) -> dict[str, Any]:
    nets: dict[int, list[Any]] = {}
    for (box, _), net in round_.net.items():
        nets.setdefault(box, []).append(json_dollars(net))
    result: dict[str, Any] = {
        "net": [each[0] for each in nets.values()],
        "hands": [[format_cards(hand) for hand in hands] for hands in round_.hands],
        "dealer": format_cards(round_.dealer),
    }
    if any(bet.side for bet in round_.bets):
        side: dict[int, dict[str, Any]] = {box: {} for box in nets}
        for each in round_.side_results:
            side[each.box][each.key] = json_dollars(each.net)
        result["side"] = list(side.values())
    behind = [each[1:] for each in nets.values()]
    return result | {"behind": behind} if any(behind) else result


def _story(number: int, written: WrittenRound, round_: Round) -> bytes:
    rules = rules_line(round_.rules.differences())
    heading = [
        f"Line {number}",
        local_time(written.time),
        written.table or rules or "standard rules",
    ]
    lines = [", ".join(filter(None, heading)), *(f"  {line}" for line in account_of(round_))]
    if written.seed:
        lines.append(f"  Shoe: {shoe_flags(written.seed, written.cut)}")
    return "\n".join([*lines, ""]).encode()  # as UTF-8, for a console whose code page has no suits
