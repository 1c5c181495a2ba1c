"""ASCII only: one filter on everything that is drawn, so no screen has to think of it."""

import unicodedata

from rich.cells import cell_len
from rich.segment import Segment
from textual.color import Color
from textual.filter import LineFilter

_LOOKALIKES = {
    "♠": "s", "♥": "h", "♦": "d", "♣": "c", "·…": ".", "–—−─━╌┄═▔": "-", "│┃▏▕║┆┇╏┊": "|",
    "▶►▸›→": ">", "◀◄◂‹←": "<", "▲↑": "^", "▼↓": "v", "●•○◆◇": "o", "✓✔": "+", "✗✘×": "x",
    "█▓▆▇■": "#", "▒▚▞╳": "%", "░": ":", "≡": "=", "▁▂▃▄▅": "_", "▀▌▐▎▍▊▉▋⠀": " ",
    "’‘": "'", "“”": '"', "±≈": "~", "≥": ">", "≤": "<", "÷": "/",
    "★": "*", "☆": ".",
}  # fmt: skip


class _AsciiTable(dict[int, str]):
    def __missing__(self, code: int) -> str:
        char = chr(code)
        plain = unicodedata.normalize("NFD", char)[0]
        if not plain.isascii():
            kind = unicodedata.name(char, "")
            plain = "+" if kind.startswith("BOX") else "*" if kind.startswith("BRAILLE") else "?"
        self[code] = plain * cell_len(char)
        return self[code]


class AsciiFilter(LineFilter):
    _table = _AsciiTable(
        {ord(char): plain for chars, plain in _LOOKALIKES.items() for char in chars}
    )

    def apply(self, segments: list[Segment], background: Color) -> list[Segment]:
        return [Segment(text.translate(self._table), style) for text, style, _ in segments]
