"""What Python sends to the page. `js/src/messages.ts` is generated from these types."""

from typing import NotRequired, TypedDict


class Answer(TypedDict):
    """To a gesture."""

    id: str | None
    version: int
    refusal: NotRequired[str]
    stale: NotRequired[bool]
    result: NotRequired[object]
    """What the gesture asked for, if it asked for something."""
