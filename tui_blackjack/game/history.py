"""Looking back: the saved rounds that pass a filter, read only as they are wanted."""

from collections import Counter
from collections.abc import Iterator
from contextlib import closing, nullcontext
from dataclasses import replace
from functools import cached_property, lru_cache

from tui_blackjack.config.tables import EDITED, is_preset
from tui_blackjack.engine import events as ev
from tui_blackjack.engine.errors import BlackjackError
from tui_blackjack.engine.money import Cents
from tui_blackjack.engine.presets import PRESETS
from tui_blackjack.engine.shoe import burned
from tui_blackjack.game.game import Game
from tui_blackjack.game.view import TableView
from tui_blackjack.game.wording import shoe_flags
from tui_blackjack.storage import past_rounds
from tui_blackjack.storage.entries import DecisionEntry
from tui_blackjack.storage.history_reader import read_line
from tui_blackjack.storage.history_writer import rules_line
from tui_blackjack.storage.record import replay
from tui_blackjack.storage.saved_game import SavedGame

_PAGE = 200


def rename_played_table(game: Game, old: str, new: str) -> None:
    """An own table's rounds and statistics follow it to its new title."""
    with closing(SavedGame.open()) if game.practice else nullcontext(None) as real:
        for saved in filter(None, [game.saved, real]):
            saved.rename_table(old, new)
    if game.table.title in (old, old + EDITED):
        game.table = replace(game.table, title=new + game.table.title.removeprefix(old))
        game.save()


class PastRoundView:
    """A saved round, played through the engine again."""

    def __init__(self, stored: past_rounds.PastRound, saved: SavedGame) -> None:
        self._saved = saved
        self.number, self.decisions = stored.number, stored.decisions
        self.line = stored.line.decode()
        self.written = read_line(self.line)
        self.round = replay(self.written.record)
        self.own_bets = [b for b in self.round.bets if b.bettor not in self.written.computers]

    @cached_property
    def nets(self) -> Counter[str]:
        """Of each person at the keyboard."""
        return Counter({bet.bettor: self.round.net_of(bet.bettor) for bet in self.own_bets})

    @property
    def net(self) -> Cents:
        return self.nets.total()

    @property
    def mistakes(self) -> list[DecisionEntry]:
        return [decision for decision in self.decisions if decision.mistake]

    @property
    def shoe_flags(self) -> str:
        """Empty while the shoe is still being dealt."""
        seed, cut = self.written.seed, self.written.cut
        return shoe_flags(seed, cut) if seed else ""

    @property
    def shoe_command(self) -> str:
        """The command that deals this round's shoe again, under the same rules."""
        rules = self.round.rules
        presets = [each for name, each in PRESETS.items() if is_preset(name)]
        preset = min(presets, key=lambda each: len(rules.differences(each.rules)))
        changes = [f"--set {each}" for each in rules_line(rules.differences(preset.rules)).split()]
        return " ".join(["tui-blackjack --preset", preset.name, *changes, self.shoe_flags])

    @cached_property
    def stops(self) -> list[int]:
        """How many events have happened at each step of a replay."""
        return sorted({*self._stops(), len(self.round.events)})

    def _stops(self) -> Iterator[int]:
        events = self.round.events
        dealing = ev.Staked | ev.SideStaked | ev.CardDealt | ev.DealerDealt
        dealt = next(n for n, event in enumerate(events) if not isinstance(event, dealing))
        yield dealt
        for count, event in enumerate(events[dealt:-1], dealt + 1):
            # A card that leads to a decision is first seen with that decision.
            last_card = isinstance(event, ev.CardDealt) and not isinstance(
                events[count], ev.Decided
            )
            if last_card or isinstance(event, ev.Decided | ev.HoleCardTurned | ev.DealerDealt):
                yield count

    def verdict_at(self, stop: int) -> DecisionEntry | None:
        events = self.round.events[:stop]
        if not isinstance(events[-1], ev.Decided):
            return None
        step = sum(isinstance(event, ev.Decided) for event in events) - 1
        return next((decision for decision in self.decisions if decision.step == step), None)

    @cached_property
    def _discards(self) -> int:
        dealt = self._saved.read(lambda db: past_rounds.cards_dealt_before(db, self.number))
        return dealt + burned(self.round.rules)

    def view_at(self, stop: int) -> TableView:
        view = TableView(self.round.rules)
        for _ in range(self._discards):
            view.shoe.draw()
        view.shoe.discards = self._discards
        for bet in reversed(self.round.bets):
            view.sit(bet.box, bet.bettor, own=bet in self.own_bets)
        view.set_bets(self.round.bets)
        for event in self.round.events[:stop]:
            view.apply(event)
        return view


class PastRounds:
    """The rounds of one filter, by their place in its order."""

    def __init__(self, saved: SavedGame, which: str = "all", table: str | None = None) -> None:
        self._saved, self._which, self._table = saved, which, table
        self._count: int | None = None
        self._page = lru_cache(maxsize=4)(self._read_page)
        self._round = lru_cache(maxsize=_PAGE)(self._read_round)

    def number_at(self, place: int) -> int | None:
        page, index = divmod(place, _PAGE)
        numbers = self._page(page) if place >= 0 else []
        return numbers[index] if index < len(numbers) else None

    def at(self, place: int) -> PastRoundView | None:
        """None beyond the ends, and for a round that is damaged."""
        number = self.number_at(place)
        return self._round(number) if number else None

    def count(self) -> int:
        if self._count is None:
            self._count = self._saved.read(
                lambda db: past_rounds.count_rounds(db, self._which, self._table)
            )
        return self._count

    def _read_page(self, page: int) -> list[int]:
        return self._saved.read(
            lambda db: past_rounds.find_rounds(db, self._which, self._table, page * _PAGE, _PAGE)
        )

    def _read_round(self, number: int) -> PastRoundView | None:
        stored = self._saved.read(lambda db: past_rounds.read_round(db, number))
        try:
            return PastRoundView(stored, self._saved) if stored else None
        except (BlackjackError, UnicodeDecodeError):
            return None
