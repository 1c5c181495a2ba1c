"""Reading the hand history, whether we wrote it or a person did."""

import json
import re
import unicodedata
from collections.abc import Iterator
from dataclasses import dataclass
from decimal import Decimal
from typing import IO, Any, Literal

from tui_blackjack.engine.boxes import BETS_PER_BOX, Bet
from tui_blackjack.engine.cards import parse_cards
from tui_blackjack.engine.errors import Unreadable, naming, quoted, unknown
from tui_blackjack.engine.money import Cents, parse_money
from tui_blackjack.engine.rules import RULES, STANDARD
from tui_blackjack.engine.side_bets import SIDE_BETS
from tui_blackjack.storage.record import BetRecord, RoundRecord

LONGEST_LINE = 65_536  # characters

_ROUND_FIELDS = ("rules", "cards", "boxes")
_BET_FIELDS = ("bet", "insurance", "plays", "behind", "side")
_UNDECODED = re.compile("[\udc80-\udcff]")  # what `surrogateescape` makes of a stray byte
_KINDS = {dict: "an object", list: "a list", str: "text", int: "a whole number"}


class NotUtf8File(Unreadable):
    """No later line of the file can be read either."""


@dataclass(frozen=True)
class WrittenRound:
    """A line's record, and whatever else it says about the round."""

    record: RoundRecord
    computers: tuple[str, ...] = ()
    time: str = ""
    table: str = ""
    seed: str = ""
    cut: int = 0


def numbered_lines(file: IO[str]) -> Iterator[tuple[int, str]]:
    """The lines that are not blank. Of an over-long one, only enough is kept to refuse it."""
    number = 0
    while line := file.readline(LONGEST_LINE + 1):
        number += 1
        rest = line
        while rest and not rest.endswith("\n"):
            rest = file.readline(LONGEST_LINE)
        line = line.removesuffix("\n")
        if line.strip() or len(line) > LONGEST_LINE:
            yield number, line


def read_line(line: str) -> WrittenRound:
    fields = _fields(_decode(line), "a round", _ROUND_FIELDS)
    changes = _get(fields, "rules", dict, {})
    _check_placing(fields, changes)
    rules = STANDARD.changed(changes)
    cards = parse_cards(_get(fields, "cards", str), rules.decks)
    boxes = _get(fields, "boxes", list)
    if not 1 <= len(boxes) <= rules.boxes:
        raise Unreadable(f"boxes must list 1 to {rules.boxes} boxes, not {len(boxes)}")
    bets: list[BetRecord] = []
    computers = []
    number = 0
    for written in boxes:
        number += 1
        try:
            front = _fields(written, "a box", _BET_FIELDS)
            number = _box_number(front, least=number)
            for place, each in enumerate(_bets_on(front)):
                bets.append(_bet(each, number - 1, f"behind {place}" if place else ""))
                if each.get("computer") is True:
                    computers.append(bets[-1].bet.bettor)
        except Unreadable as error:
            raise Unreadable(f"box {number}: {error}") from None
    cut = fields.get("cut")
    return WrittenRound(
        RoundRecord(rules, tuple(cards), tuple(bets)),
        tuple(computers),
        time=_remark(fields.get("time")),
        table=_remark(fields.get("table")),
        seed=_remark(fields.get("seed")),
        cut=cut if type(cut) is int else 0,
    )


def _decode(line: str) -> object:
    if line.startswith(("\udcff\udcfe", "\udcfe\udcff")):
        raise NotUtf8File("the file is UTF-16, as PowerShell 5.1's > writes; save it as UTF-8")
    if len(line) > LONGEST_LINE:
        raise Unreadable(f"the line is longer than {LONGEST_LINE:,} characters")
    if _UNDECODED.search(line):
        raise Unreadable("the line is not UTF-8 text; save the file as UTF-8")
    try:
        return json.loads(line, parse_float=_number, object_pairs_hook=_object)
    except json.JSONDecodeError as error:
        if (stopped_at := line[error.pos : error.pos + 1]).isspace() and not stopped_at.isascii():
            raise Unreadable(
                f"column {error.colno} holds a {unicodedata.name(stopped_at, 'space').lower()}, "
                "which JSON does not allow there; type a plain space"
            ) from None
        raise Unreadable(
            f"not JSON ({error.msg.lower().removesuffix(' at')} at column {error.colno}); "
            "write each round as one object on one line"
        ) from None
    except RecursionError:
        raise Unreadable("the line is nested too deeply") from None
    except (ValueError, ArithmeticError):
        raise Unreadable("a number is too long") from None


def _number(text: str) -> Decimal | int:
    """Never a float. Spreadsheets and data frames write 2 as 2.0."""
    number = Decimal(text)
    return int(number) if number.adjusted() < 20 and number == int(number) else number


def _object(pairs: list[tuple[str, Any]]) -> dict[str, Any]:
    fields = {}
    for written, value in pairs:
        key = written.strip().lower()
        if key in fields:
            raise Unreadable(f"{quoted(key)} is given twice")
        fields[key] = value
    return fields


def _fields(value: object, what: str, known: tuple[str, ...]) -> dict[str, Any]:
    """Other fields are welcome, unless one is a misspelling that would change the result."""
    if not isinstance(value, dict):
        raise Unreadable(f"{what} must be an object with {known[0]} and {known[1]}")
    missing = [key for key in known if key not in value]
    for key in value:
        if key in SIDE_BETS:
            raise Unreadable(f'{key} is a side bet; put it inside a box\'s "side"')
        if key not in known and (near := [each for each in missing if _misspells(key, each)]):
            raise unknown("field", key, near)
    return value


def _check_placing(fields: dict[str, Any], changes: dict[str, Any]) -> None:
    """Passing over one of these would give a result that its writer did not mean."""
    if "insurance" in fields:
        raise Unreadable('insurance belongs inside a box, or as a house rule inside "rules"')
    if isinstance(fields.get("side"), dict):
        raise Unreadable("side belongs inside a box")
    if "preset" in fields and "rules" not in fields:
        raise Unreadable('a line cannot name a preset; write what differs from standard in "rules"')
    for key in fields:
        if key in RULES and key != "boxes" and key not in changes:
            raise Unreadable(f'{key} is a house rule; put it inside "rules"')


def _misspells(key: str, field: str) -> bool:
    if field == "insurance" and key in ("insure", "insured"):
        return True
    if abs(len(key) - len(field)) > 1 or key[:1] != field[0] or key in ("player", "site", "size"):
        return False
    from difflib import SequenceMatcher

    return SequenceMatcher(None, key, field).ratio() >= 0.8


def _get(fields: dict[str, Any], key: str, kind: type, default: Any = None) -> Any:
    value = default if fields.get(key) is None else fields[key]
    if value is None:
        raise Unreadable(f"{key} is missing")
    if type(value) is not kind:
        raise Unreadable(f"{key} must be {_KINDS[kind]}, not {quoted(value)}")
    return value


def _box_number(front: dict[str, Any], least: int) -> int:
    number: int = _get(front, "box", int, least)
    if number < least:
        raise Unreadable(f"its number cannot be {quoted(number)}; boxes go in order, from 1")
    return number


def _bets_on(front: dict[str, Any]) -> list[dict[str, Any]]:
    behind = _get(front, "behind", list, [])
    if len(behind) >= BETS_PER_BOX:
        raise Unreadable(f"a box holds at most {BETS_PER_BOX} bets")
    return [front, *(_fields(each, "a bet behind", _BET_FIELDS) for each in behind)]


def _bet(fields: dict[str, Any], box: int, unnamed: str) -> BetRecord:
    if fields.get("bet") is None:
        raise Unreadable("bet is missing")
    bet = Bet(_money(fields, "bet"), box, _remark(fields.get("name")) or unnamed, _side(fields))
    return BetRecord(bet, _get(fields, "plays", str, ""), _insurance(fields))


def _side(fields: dict[str, Any]) -> tuple[tuple[str, Cents], ...]:
    written, side = _get(fields, "side", dict, {}), []
    for name in written:
        key = name.replace("-", "_").replace(" ", "_").replace("+", "_plus_").removeprefix("side_")
        if key not in SIDE_BETS:
            raise unknown("side bet", name, SIDE_BETS)
        if written[name] is not None and (amount := _money(written, name)):
            side.append((key, amount))
    return tuple(side)


def _insurance(fields: dict[str, Any]) -> Cents | Literal["even-money"]:
    written = fields.get("insurance")
    if written is None:
        return 0
    if str(written).strip().lower().replace(" ", "-") == "even-money":
        return "even-money"
    return _money(fields, "insurance")


def _money(fields: dict[str, Any], key: str) -> Cents:
    with naming(key):
        return parse_money(str(fields[key]))


def _remark(value: object) -> str:
    """A name or the like, with nothing in it that a terminal would act on."""
    words = "" if value is None else str(value)
    return "".join(char if char.isprintable() else " " for char in words[:200]).strip()
