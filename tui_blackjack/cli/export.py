"""`export`: write the saved history."""

import codecs
import csv
import sys
from collections.abc import Iterable, Iterator
from typing import IO, Any

import click
import msgspec

from tui_blackjack.engine.errors import Unreadable
from tui_blackjack.storage.database import reading
from tui_blackjack.storage.history_writer import rules_line
from tui_blackjack.storage.past_rounds import history_lines

_COLUMNS = (
    "round,time,table,box,name,computer,behind,bet,insurance,plays,net,rules,cards,seed,cut,side"
)
_decode = msgspec.json.Decoder(float_hook=str).decode  # amounts stay as they were written


@click.command()
@click.option(
    "--format",
    "format_",
    type=click.Choice(["jsonl", "csv"], case_sensitive=False),
    default="jsonl",
    help="JSON Lines has a line for each round; CSV has a row for each bet.",
)
@click.option("--json", is_flag=True, hidden=True, expose_value=False)
def command(format_: str) -> None:
    """Write every saved round to standard output, oldest first."""
    out = sys.stdout.buffer
    damaged: list[int] = []
    with reading() as db:
        if format_ == "csv":
            _write_csv(history_lines(db, damaged), out, damaged)
        else:
            out.writelines(line + b"\n" for _, line in history_lines(db, damaged))
    out.flush()
    if damaged:
        more = f", and so are {len(damaged) - 1:,} more" if damaged[1:] else ""
        raise Unreadable(f"round {damaged[0]:,} is damaged{more}; the others were written")


def _write_csv(lines: Iterable[tuple[int, bytes]], out: IO[bytes], damaged: list[int]) -> None:
    writer = csv.writer(codecs.getwriter("utf-8")(out))
    writer.writerow(_COLUMNS.split(","))
    for number, line in lines:
        try:
            writer.writerows(list(_rows(number, _decode(line))))
        except (LookupError, TypeError, ValueError, AttributeError):
            damaged.append(number)


def _rows(number: int, round_: dict[str, Any]) -> Iterator[list[object]]:
    rules = rules_line(round_["rules"])
    before = (number, round_["time"], _as_text(round_["table"]))
    after = (rules, round_["cards"], round_.get("seed", ""), round_.get("cut", ""))
    for front, front_net in zip(round_["boxes"], round_["net"], strict=True):
        for bet in front, *front.get("behind", ()):
            who = (_as_text(bet.get("name", "")), int("computer" in bet), int(bet is not front))
            what = (bet["bet"], bet.get("insurance", ""), bet.get("plays", ""))
            side = rules_line(bet.get("side", {}))
            yield [*before, front["box"], *who, *what, bet.get("net", front_net), *after, side]


def _as_text(name: str) -> str:
    """An apostrophe keeps a spreadsheet from running a name as a formula."""
    return f"'{name}" if name.startswith(("=", "+", "-", "@", "\t", "\r")) else name
