"""What Python sends to a replay's page, beside what messages.py has for every page."""

from typing import Literal, NotRequired, TypedDict

from .messages import AdviceTone, Arrow, CardView, Layout, PileView, PlanStep, PlayView, Spot


class ReplayCode(TypedDict):
    """A table is sent this with its first replay, so that it opens sooner."""

    script: str
    style: str


class CommentPart(TypedDict):
    text: str
    cards: NotRequired[bool]
    tip: NotRequired[str]


class Comment(TypedDict):
    source: str  # what Annotate offers to edit
    parts: list[CommentPart]
    lit: list[Spot]
    arrows: list[Arrow]
    dashed: list[Arrow]  # more arrows, for moves that are worse


class Frame(TypedDict):
    """A position and the move that led to it. Frames refer to each other by index."""

    parent: int
    next: list[int]
    step: int
    piles: list[int]
    move: str
    said: str
    draws: NotRequired[bool]
    begins: NotRequired[Literal["alternative", "kept"]]  # missing if it continues its parent's line
    asks: NotRequired[bool]  # guess the move stops here
    spoils: NotRequired[bool]  # the comment gives away an answer to that question
    foretells: NotRequired[bool]  # the comment may give away an answer to any question
    mark: NotRequired[str]
    comment: NotRequired[Comment]


class FilmPile(TypedDict):
    pile: PileView
    cards: list[int]  # the pile's, as indices into the film's


class Stretch(TypedDict):
    state: str
    length: int


class TimelineMark(TypedDict):
    step: int  # the move's number. Its decision is shown one step earlier
    until: int  # the last move that added to its cost, or 0 if there was no other
    sign: str
    kind: str
    turning: bool
    cost: float  # in the review's unit
    better: list[PlanStep]


class Swing(TypedDict):
    """What one move did to the chance. The two numbers are heights on the graph, from 0 to 1."""

    chosen: float  # once the move is made, but before any new card shows
    after: float
    chance: str
    words: str  # empty if it did less than a point


class ReviewView(TypedDict):
    headline: str
    account: str  # the first chance, the luck and the choices
    summary: str  # the stretches in a sentence
    measure: str  # what the graph shows
    unit: str  # what a cost is counted in
    scale: list[str]  # the graph's labels, from the top down
    opening: int
    first: int
    last: int
    swings: list[Swing]  # for each position from the first to the last, if they are known
    stretches: list[Stretch]
    marks: list[TimelineMark]


class FilmView(TypedDict):
    title: str
    layout: Layout
    marks: dict[str, str]
    cards: list[CardView]
    piles: list[FilmPile]
    frames: list[Frame]
    review: ReviewView | None


class PracticeView(TypedDict):
    mode: Literal["try", "guess", "retry"]
    at: int  # the frame that it began at
    tried: str
    name: str  # of the last move tried
    cards: PlayView


class ReplayView(TypedDict):
    version: int
    practice: PracticeView | None
    xray: bool
    answered: list[int]  # the frames whose questions have been passed since guessing began
    remark: str
    remarkAt: int
    canPutBack: bool
    whereabouts: str  # where the notes are saved, if that needs saying
    file: str  # the name of the game's file, while that lacks some of them


RetryTone = AdviceTone | Literal["asking", "won"]


class RetryFeedback(TypedDict):
    text: str
    spoken: str
    tone: RetryTone
