"""Writing the hand history: JSON Lines, a round a line."""

import time
from collections.abc import Mapping
from typing import Any

import msgspec

from tui_blackjack.engine.cards import format_cards
from tui_blackjack.engine.money import DOLLAR, Cents
from tui_blackjack.storage.entries import RoundEntry
from tui_blackjack.storage.record import BetRecord


def plain_dollars(amount: Cents) -> str:
    """`-7.5` or `10`."""
    whole, cents = divmod(abs(amount), DOLLAR)
    return f"{'-' * (amount < 0)}{whole}" + (f".{cents:02}".rstrip("0") if cents else "")


def json_dollars(amount: Cents) -> msgspec.Raw:
    """A JSON number that never passes through a float."""
    return msgspec.Raw(plain_dollars(amount))


def json_line(value: object) -> bytes:
    return msgspec.json.format(msgspec.json.encode(value), indent=0)


def rules_line(changes: Mapping[str, object]) -> str:
    """`decks=2 hit_soft_17=true`, each as `--set` takes it."""
    return " ".join(f"{key}={str(value).lower()}" for key, value in changes.items())


def line_of(entry: RoundEntry) -> bytes:
    """A round's line, without the shoe's seed."""
    boxes: dict[int, dict[str, Any]] = {}
    front_net = {}
    for each, net in zip(entry.record.bets, entry.net, strict=True):
        box, fields = each.bet.box, _bet_fields(each, each.bet.bettor in entry.computers)
        if box in boxes:
            boxes[box].setdefault("behind", []).append(fields | {"net": json_dollars(net)})
        else:
            boxes[box], front_net[box] = {"box": box + 1} | fields, json_dollars(net)
    return json_line(
        {
            "time": time.strftime("%Y-%m-%dT%H:%M:%SZ", time.gmtime(entry.time)),
            "table": entry.table,
            "rules": entry.record.rules.differences(),
            "cards": format_cards(entry.record.cards),
            "boxes": [boxes[box] for box in sorted(boxes)],
            "net": [front_net[box] for box in sorted(boxes)],
        }
    )


def with_seed(line: bytes, seed: str, cut: int) -> bytes:
    fields = {"seed": seed, "cut": cut} if cut else {"seed": seed}
    return line[:-1] + b", " + json_line(fields)[1:]


def _bet_fields(record: BetRecord, computer: bool) -> dict[str, Any]:
    fields: dict[str, Any] = {"name": record.bet.bettor} if record.bet.bettor else {}
    if computer:
        fields["computer"] = True
    fields["bet"] = json_dollars(record.bet.amount)
    if record.bet.side:
        fields["side"] = {key: json_dollars(amount) for key, amount in record.bet.side}
    if insurance := record.insurance:
        fields["insurance"] = insurance if insurance == "even-money" else json_dollars(insurance)
    if record.plays:
        fields["plays"] = record.plays
    return fields
