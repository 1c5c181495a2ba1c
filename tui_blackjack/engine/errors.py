"""What can go wrong. Every message is written for the player."""

from collections.abc import Iterable, Iterator
from contextlib import contextmanager


class BlackjackError(Exception):
    """Bad input of any kind: shown as its message, never as a traceback."""


class Unreadable(BlackjackError):
    """Text or a file that does not say what it should."""


class IllegalPlay(BlackjackError):
    """A bet or a play that the table does not allow just now."""


def quoted(value: object) -> str:
    """A user's value for a message, cut short so that a huge one cannot flood the screen."""
    text = str(value)
    return repr(text if len(text) <= 40 else text[:39] + "…")


def unknown(kind: str, name: str, known: Iterable[str]) -> Unreadable:
    """The error for a name that is not known, with the nearest match or else all the names."""
    from difflib import get_close_matches

    names = list(known)
    near = get_close_matches(name[:80].lower(), names, n=1)
    advice = f"did you mean {near[0]!r}?" if near else f"choose from {', '.join(names)}"
    return Unreadable(f"unknown {kind} {quoted(name)}; {advice}")


@contextmanager
def naming(place: object) -> Iterator[None]:
    """Put a file's name, or a row's or a field's, in front of any complaint about what it holds."""
    try:
        yield
    except Unreadable as error:
        raise type(error)(f"{place}: {error}") from None
