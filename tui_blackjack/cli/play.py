"""Opening the table."""

import gc
import os
import sys
from collections.abc import Callable, Iterable, Sequence
from contextlib import suppress
from io import TextIOWrapper
from pathlib import Path
from typing import TYPE_CHECKING, Any, TypeAlias

import click
from msgspec import Struct

from tui_blackjack.cli.full_screen import run_app, tune_textual
from tui_blackjack.cli.options import chosen_table
from tui_blackjack.cli.signals import lines_until_signalled
from tui_blackjack.config.choices import one_run
from tui_blackjack.config.settings import load_settings
from tui_blackjack.config.tables import current_table
from tui_blackjack.config.themes import load_theme
from tui_blackjack.engine.cards import parse_cards
from tui_blackjack.engine.errors import BlackjackError
from tui_blackjack.engine.shoe import deck_of, shoe_size
from tui_blackjack.game.controller import Controller
from tui_blackjack.game.game import Game
from tui_blackjack.game.shoes import KnownCards
from tui_blackjack.game.startup import StartFlags, open_game

if TYPE_CHECKING:
    from tui_blackjack.ui.app import BlackjackApp

_OBJECTS_BETWEEN_COLLECTIONS = 20_000  # a frame makes thousands that die without one
_M_ARENA_MAX = -8  # from malloc.h
Start: TypeAlias = tuple[str, dict[str, Any]] | None  # a screen to open, and its arguments


class PlayOptions(Struct, frozen=True):
    """The flags, as typed."""

    preset: str | None = None
    rules_file: Path | None = None
    changes: Sequence[str] = ()
    seats: int | None = None
    bots: int | None = None
    theme: str | None = None
    pace: str | None = None
    seed: int | None = None
    cut: int | None = None
    cards: str | None = None


def make_controller(options: PlayOptions, *, needs_terminal: bool = False) -> Controller:
    notices: list[str] = []
    usual = load_settings(notices)
    table = chosen_table(options.preset, options.rules_file, options.changes, current_table(usual))
    choices = one_run(
        usual,
        table,
        named=options.preset is not None or options.rules_file is not None,
        theme=load_theme(options.theme).name if options.theme is not None else None,
        pace=options.pace,
        seats=options.seats,
    )
    known = None
    if options.cut is not None and (options.seed is None or options.cut >= shoe_size(table.rules)):
        raise BlackjackError(f"--cut goes with --seed, and is below {shoe_size(table.rules)} here")
    if options.seed is not None or options.cards is not None:
        cards = parse_cards(options.cards or "", table.rules.decks, deck_of(table.rules))
        known = KnownCards(options.seed, options.cut or 0, cards)
    instead_of = usual.rules if choices.visiting else None
    flags = StartFlags(options.seats, options.bots, known, instead_of)
    flags.check(table.rules)
    if needs_terminal and not all(s and s.isatty() for s in (sys.stdin, sys.stdout, sys.stderr)):
        raise BlackjackError("the game needs a terminal; --plain plays line by line without one")
    return Controller(open_game(table, usual.seats, flags), choices, notices)


def make_app(
    options: PlayOptions, start: Start = None, *, needs_terminal: bool = False
) -> "BlackjackApp":
    controller = make_controller(options, needs_terminal=needs_terminal)

    from tui_blackjack.ui.app import BlackjackApp

    return BlackjackApp(controller, start)


def wants_plain(flag: bool) -> bool:
    return flag or os.environ.get("TERM") == "dumb"


def _play_own_table(controller: Controller, lines: Iterable[str]) -> None:
    from tui_blackjack.cli.plain import PlainGame

    PlainGame(controller, lines).play()


def open_plain_table(
    options: PlayOptions, play: Callable[[Controller, Iterable[str]], None] = _play_own_table
) -> None:
    from tui_blackjack.game.spoken import spoken

    controller = make_controller(options)
    try:
        with lines_until_signalled(
            TextIOWrapper(sys.stdin.buffer, "utf-8-sig", "replace")
        ) as lines:
            play(controller, lines)
    finally:
        _leave(controller.game, spoken)


def open_table(options: PlayOptions, start: Start = None) -> None:
    tune_textual()
    # What is loaded now lives until the end, so the collector need never look through it.
    gc.disable()
    try:
        _share_one_heap()
        app = make_app(options, start, needs_terminal=True)
        gc.freeze()
    finally:
        gc.set_threshold(_OBJECTS_BETWEEN_COLLECTIONS)
        gc.enable()
    try:
        if crashed := run_app(app):
            click.echo(crashed, err=True)
    finally:
        _leave(app.game)
    sys.exit(1 if crashed else app.return_code)


def _share_one_heap() -> None:
    """Otherwise glibc gives each thread its own, and each keeps the megabytes of its last solve."""
    if sys.platform == "linux":
        with suppress(ImportError, OSError, AttributeError):  # no ctypes, or another C library
            from ctypes import CDLL

            CDLL(None).mallopt(_M_ARENA_MAX, 1)


def _leave(game: Game, said: Callable[[str], str] = str) -> None:
    from tui_blackjack.progress.statistics import leaving_message

    results = {person.name: game.saved.sitting_summary(person.name) for person in game.people}
    unsaved = game.saved.close()  # before any printing, which fails if the terminal has gone
    for name, result in results.items():
        if words := leaving_message(result):
            click.echo(said(words if len(results) == 1 else f"{name}: {words}"))
    if unsaved:
        click.echo(unsaved, err=True)
