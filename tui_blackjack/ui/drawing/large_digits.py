"""Numbers three rows high."""

from tui_blackjack.ui.look import Look

# fmt: off
_FIGURES = {
    "0": ("┏━┓", "┃ ┃", "┗━┛"), "1": ("╺┓ ", " ┃ ", "╺┻╸"), "2": ("╺━┓", "┏━┛", "┗━╸"),
    "3": ("╺━┓", " ━┫", "╺━┛"), "4": ("╻ ╻", "┗━┫", "  ╹"), "5": ("┏━╸", "┗━┓", "╺━┛"),
    "6": ("┏━╸", "┣━┓", "┗━┛"), "7": ("╺━┓", "  ┃", "  ╹"), "8": ("┏━┓", "┣━┫", "┗━┛"),
    "9": ("┏━┓", "┗━┫", "╺━┛"), "+": ("   ", "╺╋╸", "   "), "-": ("   ", "╺━╸", "   "),
    ".": (" ", " ", "●"), ",": (" ", " ", ","), "$": ("┏╋╸", "┗╋┓", "╺╋┛"),
}
# fmt: on


def large(number: str, look: Look) -> list[str]:
    if look.ascii_only:
        return ["", "", number]
    return ["".join(_FIGURES[char][row] for char in number) for row in range(3)]
