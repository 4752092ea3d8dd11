"""What the engine raises for bad input."""

import re

_LONGEST_QUOTE = 40
_CONTROLS = re.compile(r"[\x00-\x1f\x7f-\x9f\u2028-\u202e\u2066-\u2069]")


class DealError(ValueError):
    """A variant, deal number or deal line that cannot be dealt."""


class SetUpError(DealError):
    """A fault in one pile of a set-up. Its arguments are the pile's key and the reason."""

    def __str__(self) -> str:
        key, reason = self.args
        return f"At {quoted(f'{key}:')}: {reason}"


class RecordError(ValueError):
    """A record that cannot be read, or a game that cannot be written as one.

    `line` (from 1) and `word` say where, when the fault has a place.
    """

    def __init__(self, reason: str, line: int | None = None, word: str | None = None) -> None:
        place = f"Line {line}" + (f", at {quoted(word)}" if word else "")
        super().__init__(one_line(f"{place}: {reason}" if line else reason))
        self.line, self.word = line, word

    def _render_traceback_(self) -> list[str]:
        """For IPython. The fault is in the user's text, so our own calls would only hide it."""
        return [f"{type(self).__name__}: {self}"]


class UnsupportedError(ValueError):
    """A request for a coach, solver or review that this game does not have."""


class MoveError(ValueError):
    """A move that was not played. The game is as it was."""


class MalformedMoveError(MoveError):
    """Text that is not a move."""


class IllegalMoveError(MoveError):
    """A move that the rules forbid in this position."""


class AmbiguousMoveError(MoveError):
    """A card that could go to several places."""


def quoted(word: object) -> str:
    """The user's own word, short enough for a message."""
    text = str(word)
    return repr(text if len(text) <= _LONGEST_QUOTE else text[:_LONGEST_QUOTE] + "…")


def one_line(text: str) -> str:
    """For printing: the user's text must not forge a line, drive the terminal or run backwards."""
    return _CONTROLS.sub(" ", text)


def listed(items: list[str], conjunction: str = "and") -> str:
    """'a', 'a and b', 'a, b and c'."""
    *others, last = items
    return f"{', '.join(others)} {conjunction} {last}" if others else last
