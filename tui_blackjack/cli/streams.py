"""Standard input and output, as commands may count on them."""

import errno
import io
import locale
import os
import sys
from collections.abc import Iterator
from contextlib import contextmanager, suppress

import click


@contextmanager
def standard_streams() -> Iterator[None]:
    """Files and pipes get UTF-8. An error of the system ends in one line and status 1."""
    sys.stdin = sys.stdin or io.TextIOWrapper(io.BytesIO())
    for stream in (sys.stdout, sys.stderr):
        if isinstance(stream, io.TextIOWrapper):
            encoding = _terminal_encoding() if stream.isatty() else "utf-8"
            stream.reconfigure(encoding=encoding, errors="backslashreplace")
    try:
        if sys.stdout is None:
            raise OSError("standard output is closed")
        try:
            yield
        finally:
            _flush()
    except OSError as error:
        if not _reader_has_gone(error):
            where = f"{error.filename}: " if error.filename else ""
            with suppress(OSError):
                click.echo(f"Error: {where}{error.strerror or error}", err=True)
        sys.exit(1)


def _terminal_encoding() -> str | None:
    """The locale's, for which Python would put UTF-8 under LC_ALL=C. None keeps Python's."""
    chosen = "PYTHONIOENCODING" in os.environ or "PYTHONUTF8" in os.environ
    return None if chosen or sys.platform == "win32" else locale.getencoding()


def _flush() -> None:
    try:
        sys.stdout.flush()
    except OSError:
        with suppress(OSError):  # or Python would try again as it ends, and complain
            sys.stdout.close()
        raise


def _reader_has_gone(error: OSError) -> bool:
    as_windows_says = sys.platform == "win32" and error.errno == errno.EINVAL and not error.filename
    return as_windows_says or isinstance(error, BrokenPipeError)
