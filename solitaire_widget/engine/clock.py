"""Playing time."""

from time import monotonic

LONGEST_PAUSE = 300
"""Seconds without a move after which the player is taken to be away."""


class Clock:
    """Runs from the first move, and stands still during a long pause."""

    def __init__(self) -> None:
        self.seconds = 0.0
        """Playing time up to the last move."""
        self._last_move: float | None = None

    def note_move(self) -> None:
        self.seconds += self._pause()
        self._last_move = monotonic()

    def reading(self) -> tuple[int, int]:
        """The seconds played so far, and the reading at which the clock will stop by itself."""
        stop = self.seconds + (0 if self._last_move is None else LONGEST_PAUSE)
        return int(self.seconds + self._pause()), int(stop)

    def _pause(self) -> float:
        return 0 if self._last_move is None else min(monotonic() - self._last_move, LONGEST_PAUSE)
