"""Money is whole cents. Nothing is a float and nothing is rounded."""

import re
from typing import TypeAlias

from tui_blackjack.engine.errors import Unreadable, quoted

Cents: TypeAlias = int

DOLLAR: Cents = 100
INSURANCE_STEP: Cents = 50

_AMOUNT = re.compile(
    r"(?:\$\s*)?([0-9]{1,12}|[0-9]{1,3}(?:,[0-9]{3}){1,3}|(?=\.))(?:\.([0-9]{1,2})0*)?\s*(k?)", re.I
)


def dollars(amount: int) -> Cents:
    return amount * DOLLAR


def parse_money(text: str, everything: Cents | None = None) -> Cents:
    """Read `25`, `$12.50`, `1,000` or `1k`; and `all`, if `everything` says how much that is."""
    amount = _amount(text, everything)
    if amount is None:
        raise Unreadable(f"{quoted(text)} is not an amount of dollars, such as 25 or 12.50")
    return amount


def parse_whole_dollars(text: str, everything: Cents | None = None) -> Cents:
    """The same, where cents are not taken. `all` is rounded down."""
    amount = _amount(text, everything and everything - everything % DOLLAR)
    if amount is None or amount % DOLLAR:
        raise Unreadable(f"{quoted(text)} is not an amount in whole dollars, such as 25 or 1,000")
    return amount


def _amount(text: str, everything: Cents | None) -> Cents | None:
    if text.strip().lower() in ("all", "all in", "max"):
        return everything
    if not (match := _AMOUNT.fullmatch(text.strip())):
        return None
    whole, cents, thousands = match.groups("")
    amount = dollars(int(whole.replace(",", "") or 0)) + int(cents.ljust(2, "0"))
    return 1000 * amount if thousands else amount


def format_money(amount: Cents, *, signed: bool = False) -> str:
    """`$1,012.50`, or `$25` when there are no cents."""
    whole, cents = divmod(abs(amount), DOLLAR)
    sign = "-" if amount < 0 else "+" if signed and amount else ""
    return f"{sign}${whole:,}" + (f".{cents:02}" if cents else "")


def signed(amount: Cents) -> str:
    return format_money(amount, signed=True)
