"""The end of a tournament: the podium rises, and then the stars come out one by one."""

from collections.abc import Sequence
from functools import partial

from textual.app import ComposeResult
from textual.timer import Timer

from tui_blackjack.engine.money import format_money
from tui_blackjack.engine.presets import Preset
from tui_blackjack.storage.state import PLAYER
from tui_blackjack.strategy.chart import ALL_ROWS
from tui_blackjack.tournament import wording
from tui_blackjack.tournament.contests import line_to_share
from tui_blackjack.tournament.game import Standing, Tournament
from tui_blackjack.tournament.position import PLACES_THROUGH, ROUNDS, SEATS
from tui_blackjack.tournament.scorecard import MOST_STARS, ordinal, star_row
from tui_blackjack.ui.drawing.sprite import (
    BLANK,
    Placed,
    Sprite,
    beside,
    centred,
    column,
    fitted,
    line,
    picture,
    text,
)
from tui_blackjack.ui.look import ACCENT, DISABLED, GOOD, MUTED, PICKED, STRONG, TEXT, Ink, Look
from tui_blackjack.ui.tour.landmarks import GOLD
from tui_blackjack.ui.widgets.canvas import Drawing
from tui_blackjack.ui.widgets.key_bar import KeyButton
from tui_blackjack.ui.widgets.page import Page
from tui_blackjack.ui.widgets.top_line import say_on_top

_BEAT = 0.3  # seconds
_LAST_BEAT = SEATS + MOST_STARS
_LEFT_TO_RIGHT = (3, 1, 0, 2, 4)  # the standings, as a podium has them
_SILVER, _BRONZE = "card/muted/55", "rail/#e0a060/45"
_CUP = ("▄▀█████▀▄", " ▀▄███▄▀ ", "   ▄█▄   ")
_BIG_STAR = ("    ▄█▄    ", "▀█████████▀", "  ▄█████▄  ", " ▄█▀   ▀█▄ ")
_MOST_MISTAKES = 3  # that are listed


def _gold(look: Look) -> str:
    return "accent" if look.ansi else GOLD


def cup_sprite(look: Look) -> Sprite:
    return picture(_CUP, Ink(_gold(look)))


def copy_button(page: Page, words: str) -> KeyButton:
    def copy() -> None:
        page.app.copy_to_clipboard(words)
        say_on_top(
            page, "Sent to the clipboard. If nothing pastes, select the line with Shift held."
        )

    return KeyButton(["c"], "Copy", copy)


class ResultsPage(Page):
    DEFAULT_CSS = "ResultsPage > Drawing { height: 1fr; }"

    def __init__(self, game: Tournament) -> None:
        super().__init__()
        self._game, self._card = game, game.note.cards[PLAYER]
        self.heading, self.subheading = game.contest.title, f"{game.table.title} rules"
        self._follows = wording.what_follows(game)
        day, first = game.contest.day, game.contest.record(game.saved).first
        self._share = line_to_share(day, first) if day and first else ""
        self._beat = 0
        self._timer: Timer | None = None

    def own_table(self) -> Preset:
        return self._game.table

    def body(self) -> ComposeResult:
        yield Drawing(self._scene)

    def on_mount(self) -> None:
        if self.context.settings.pace == "instant":
            self._beat = _LAST_BEAT
        else:
            self._timer = self.set_interval(_BEAT, self._next_beat)

    def _next_beat(self, beats: int = 1) -> None:
        self._beat = min(self._beat + beats, _LAST_BEAT)
        if self._timer and self._beat == _LAST_BEAT:
            self._timer.stop()
        self.redraw()

    def buttons(self) -> Sequence[KeyButton]:
        on = self.back if self._beat == _LAST_BEAT else partial(self._next_beat, _LAST_BEAT)
        buttons = [KeyButton(["enter", "space"], "Go on", on, guarded=True)]
        if self._share:
            buttons.append(copy_button(self, self._share))
        if cells := [(m.row, m.upcard) for m in self._card.mistakes if m.row in ALL_ROWS]:
            drill = partial(self.context.open, "practice", cells=cells)
            buttons.append(KeyButton(self.context.keys["practice"], "Drill your mistakes", drill))
        return buttons

    def _scene(self, width: int, height: int) -> list[Placed]:
        """Everything has its place from the start, so that nothing jumps as it appears."""
        words = self._words(width - 2, big_stars=height >= 32 and self.look.blocks)
        spare = height - words.height - 4
        step = max((spare - 8) // SEATS, 1)
        played_out = self._game.note.played == ROUNDS or len(self._game.players) == 1
        cup = played_out and spare >= SEATS * step + 5 and self.look.blocks
        standings, across = self._game.standings(), min((width - 2) // SEATS - 1, 12 + 3 * step)
        steps = [self._step(standings[n], n, across, step, cup) for n in _LEFT_TO_RIGHT]
        headline = f"  {wording.headline(self._game)}  "
        top = text(headline, PICKED if self._card.in_top_two else STRONG)
        page = column([top, BLANK, beside(steps, gap=1), BLANK, words])
        return [centred(page, width, height)]

    def _step(self, player: Standing, rank: int, width: int, step: int, cup: bool) -> Sprite:
        own, place = not self._game.seating.is_computer(player.name), player.place
        went_out = [f"out in round {player.out_in}", "out"]
        chips = went_out if player.out_in else [format_money(player.chips)]
        name = fitted([f"▶ {player.name} ◀" if own else player.name, player.name], width)
        medals = {1: _gold(self.look), 2: _SILVER, 3: _BRONZE}
        ink = Ink("auto", medals.get(place, "surface/muted/20"), bold=True)
        rows = [ordinal(place), *[""] * (step * (SEATS - place + 1) - 1)]
        fill = "░" if self.look.ansi else " "
        block = picture([each.center(width, fill) for each in rows], ink)
        whole = column(
            [
                *([cup_sprite(self.look)] if cup and place == 1 else []),
                text(name, ACCENT if own else STRONG),
                text(fitted(chips, width), TEXT if place <= PLACES_THROUGH else MUTED),
                block,
            ]
        )
        return whole if self._beat >= SEATS - rank else Sprite(width, [[]] * whole.height)

    def _words(self, width: int, big_stars: bool) -> Sprite:
        card, lit = self._card, min(max(self._beat - SEATS, 0), self._card.stars)
        if big_stars:
            inks = [
                Ink(_gold(self.look)) if n < lit else Ink("muted/background/80")
                for n in range(MOST_STARS)
            ]
            stars = column([beside([picture(_BIG_STAR, ink) for ink in inks], gap=2), BLANK])
        else:
            stars = text("  ".join(star_row(lit)), ACCENT if lit else DISABLED)
        friends = {name: each for name, each in self._game.note.cards.items() if name != PLAYER}
        mistakes = list(dict.fromkeys(map(wording.mistake_said, card.mistakes)))
        score, why = f"{card.right} of {card.plays} plays right.", wording.about_stars(card)
        rows = [
            line((score, STRONG), (" " + fitted([why, ""], width - len(score) - 1), MUTED)),
            *(
                text(fitted([each], width), TEXT)
                for each in mistakes[: _MOST_MISTAKES - len(friends) // 2]
            ),
            *(text(fitted([f"{n}: {c.summary}"], width), TEXT) for n, c in friends.items()),
            BLANK,
            text(
                fitted([self._follows], width), GOOD if card.goes_on and not self._share else TEXT
            ),
            *([text(fitted([self._share], width), GOOD)] if self._share else []),
        ]
        if self._beat < _LAST_BEAT:
            rows = [Sprite(row.width, [[]]) for row in rows]
        return column([stars, *rows])
