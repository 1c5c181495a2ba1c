"""Money is whole cents. Nothing is a float and nothing is rounded."""

import re
from typing import TypeAlias

from tui_blackjack.engine.errors import Unreadable, quoted

Cents: TypeAlias = int

DOLLAR: Cents = 100
INSURANCE_STEP: Cents = 50

_AMOUNT = re.compile(r"\$?([0-9]{1,12}|[0-9]{1,3}(?:,[0-9]{3}){1,3}|(?=\.))(?:\.([0-9]{1,2})0*)?")


def dollars(amount: int) -> Cents:
    return amount * DOLLAR


def parse_money(text: str) -> Cents:
    """Read `25`, `$12.50` or `1,000`."""
    match = _AMOUNT.fullmatch(text.strip())
    if not match:
        raise Unreadable(f"{quoted(text)} is not an amount of dollars, such as 25 or 12.50")
    whole, cents = match.groups("")
    return dollars(int(whole.replace(",", "") or 0)) + int(cents.ljust(2, "0"))


def format_money(amount: Cents, *, signed: bool = False) -> str:
    """`$1,012.50`, or `$25` when there are no cents."""
    whole, cents = divmod(abs(amount), DOLLAR)
    sign = "-" if amount < 0 else "+" if signed and amount else ""
    return f"{sign}${whole:,}" + (f".{cents:02}" if cents else "")
