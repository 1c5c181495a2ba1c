"""What a drill remembers between sittings, kept as a note in the saved game."""

from typing import Self

import msgspec


class Note(msgspec.Struct):
    """Every field has a default, so that a missing or spoilt note is a fresh start."""

    @classmethod
    def load(cls, saved: bytes | None) -> Self:
        try:
            return msgspec.json.decode(saved or b"{}", type=cls)
        except (msgspec.DecodeError, UnicodeDecodeError):
            return cls()

    def dump(self) -> bytes:
        return msgspec.json.encode(self)
