"""What can be written beside a move."""

from __future__ import annotations

import re
from dataclasses import dataclass

from .errors import listed, quoted

MARKS = {
    "!!": "brilliant move",
    "!": "good move",
    "!?": "interesting move",
    "?!": "doubtful move",
    "?": "mistake",
    "??": "blunder",
}
NAME = re.compile(r"[^\W\d_][\w-]{0,39}")
KEPT = re.compile(r"kept-[0-9]+")
"""The name of the first move of a line that was kept in a replay."""


@dataclass(frozen=True, slots=True)
class Note:
    """A comment, a mark that judges the move, and a name for the moment after it."""

    comment: str = ""
    mark: str = ""
    name: str = ""

    def __post_init__(self) -> None:
        for field in ("comment", "mark", "name"):
            if not isinstance(value := getattr(self, field), str):
                raise TypeError(f"A {field} is text, not {type(value).__name__}.")
        if self.mark and self.mark not in MARKS:
            raise ValueError(f"{quoted(self.mark)} is not a mark. Use {listed([*MARKS], 'or')}.")
        if self.name and not NAME.fullmatch(self.name):
            raise ValueError(
                f"{quoted(self.name)} cannot name a moment. Use one word of up to 40 letters, "
                "digits and hyphens that starts with a letter, such as first-king."
            )

    def changed(self, comment: str | None, mark: str | None, name: str | None = None) -> Note:
        """A copy with each part that is not None replaced."""
        return Note(
            self.comment if comment is None else comment,
            self.mark if mark is None else mark,
            self.name if name is None else name,
        )


NO_NOTE = Note()
