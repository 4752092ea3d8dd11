"""What Python sends to the page. `python -m tests.page_types` writes js/src/types.ts from this.

Lengths are in units of which a card is 100 wide and 140 tall.
"""

from typing import Literal, NotRequired, TypedDict

CARD_WIDTH = 100
CARD_HEIGHT = 140

Spot = tuple[int, int]
"""A pile and an index in it; -1 in an empty pile."""
Arrow = tuple[int, int, int, int]
"""From one spot to another."""


class DeckArt(TypedDict):
    signs: dict[str, str]  # what each sign in the markup stands for
    definitions: str
    back: str
    faces: dict[str, str]
    names: dict[str, str]
    marks: dict[str, str]
    stretch: float  # how much further apart the cards of a column lie
    mirrored: bool


class Place(TypedDict):
    name: str
    mark: str
    key: str
    alias: str  # piles that share an alias are one target: the card decides among them
    turns: bool  # a click turns this pile rather than picking from it
    fansAcross: int  # how far to the right its cards can spread
    # A column whose every card must be read, with no pile below it. The page fits it in.
    fansDown: bool


class Arrangement(TypedDict):
    """One way to lay out the piles. The page chooses how far apart its columns stand."""

    columns: float
    height: int
    spots: list[tuple[float, int]]  # the column and y of each place
    captions: list[tuple[str, float, int]]


class Layout(TypedDict):
    """The part of a game's table that never changes."""

    title: str
    places: list[Place]
    arrangements: list[Arrangement]  # the traditional one comes first


class GameInfo(TypedDict):
    layout: Layout
    help: list[str]


class CardView(TypedDict):
    id: int  # where the card lay in the deal; it lets the page follow a card, face up or down
    x: int
    y: int
    face: NotRequired[str]
    covered: NotRequired[bool]
    xrayed: NotRequired[bool]  # really face down
    # If the card can be picked up: the index of the lowest card that travels with it.
    lift: NotRequired[int]
    to: NotRequired[list[str]]  # the piles that would take it


class PileView(TypedDict):
    label: str
    count: NotRequired[int]
    cards: list[CardView]
    spent: NotRequired[bool]  # a stock that cannot be made again
    hidden: NotRequired[str]  # under x-ray: the cards that do not show, from the top down


class PlayView(TypedDict):
    """Cards that can be played."""

    variant: str
    number: str  # the deal's, as text: it may be too large for JavaScript
    piles: list[PileView]
    order: list[int]  # the cards that were played, in order, when one change holds several moves
    outcome: Literal["playing", "won", "stuck"]
    notice: str
    spoken: str
    moves: int
    passes: str  # such as "2", or "2 of 3"
    score: str  # empty if the game has none
    seconds: int
    clockStops: int
    canRedo: bool
    canFinish: bool


class TableView(PlayView):
    version: int
    game: int  # changes with each new deal
    remark: str  # how the game came to the table
    warning: str  # any trouble with saving it
    level: str  # empty unless the deal was chosen for its level
    levelMeaning: str
    barred: list[str]  # the actions that an assignment does not allow
    isSetUp: bool  # the cards are being set up, and `moves` counts the changes


class DraftPile(TypedDict):
    title: str
    contents: str
    faceDown: int | None  # None if it takes no face-down card


class PackView(TypedDict):
    """The panel with the pack of small cards. Empty while it is closed."""

    mode: NotRequired[Literal["set-up", "puzzle", "naming", "following"]]
    placed: NotRequired[dict[str, str]]  # the name of the pile of each card that has one
    piles: NotRequired[list[DraftPile]]
    passes: NotRequired[tuple[int, int]]  # which it is, and of how many
    isReal: NotRequired[bool]
    isPossible: NotRequired[bool]
    hasEarlier: NotRequired[bool]
    texts: NotRequired[dict[str, str]]
    goals: NotRequired[dict[str, str]]
    goal: NotRequired[str]
    check: NotRequired[Literal["fair", "faulty"]]
    remarks: NotRequired[list[str]]


class Offer(TypedDict):
    """A button, and the action that it sends."""

    label: str
    action: str


AdviceTone = Literal["plain", "hint", "working", "good", "bad", "unsure", "refusal"]


class Advice(TypedDict):
    """What the table says in answer to the player, if `text` is not empty."""

    text: str
    spoken: str
    keys: str  # how to do it by keyboard
    tone: AdviceTone
    offer: Offer | None
    piles: list[str]  # the piles to light, by name
    arrows: list[Arrow]
    followsMove: bool  # it is spoken after the move that prompted it, not instead
    wait: int  # while the coach is watched: the milliseconds until it plays
    dealing: str  # the game of which a deal is being looked for


class PlanStep(TypedDict):
    """One card's move, or the turns of the stock that end a plan."""

    turns: str  # those that bring the card up
    move: str
    card: str
    labelled: bool  # the card is not to be seen where its arrow begins, so the arrow names it
    arrow: Arrow
    played: int  # how many of the plan's moves have been made after this step


class PlanView(TypedDict):
    key: str  # its moves in the notation
    title: str
    share: float  # the chance, from 0 to 1
    chance: str
    margin: float  # in points or cards; 0 if the chance is exact
    marginShare: float
    rank: Literal["best", "equal", "worse"]
    reason: str
    steps: list[PlanStep]


class AnalysisView(TypedDict):
    """Empty while the panel is closed."""

    place: NotRequired[str]  # the page shows it only while it is at this place itself
    working: NotRequired[bool]
    chance: NotRequired[str]
    caption: NotRequired[str]  # what that figure is
    plans: NotRequired[list[PlanView]]
    words: NotRequired[str]  # why there is no plan


class Option(TypedDict):
    name: str
    title: str
    about: str
    choices: list[str]
    chosen: int
    applies: bool


class StockRow(TypedDict):
    title: str
    # The cards of each draw, such as "10♥", or "" if unseen. Only the last can be played.
    groups: list[list[str]]
    marks: dict[str, str]  # a card may be "top", "gained" or "lost"
    spoken: str


class StockView(TypedDict):
    """Empty when the viewer is hidden."""

    rows: NotRequired[list[StockRow]]
    summary: NotRequired[str]
    spoken: NotRequired[str]


class HistoryEntry(TypedDict):
    """In words, but `when` is ISO 8601."""

    row: int
    game: str
    deal: str
    when: str
    moves: str
    result: str
    title: str


class HistoryPage(TypedDict):
    entries: list[HistoryEntry]
    first: int
    length: int
    total: int
    current: int | None  # the row of the game on the table
    news: str


class TextFile(TypedDict):
    name: str
    text: str


class Prose(TypedDict):
    parts: list[tuple[str, Literal["", "cards", "tip"]]]
    spoken: str


class Choice(Prose):
    mark: Literal["", "right", "wrong"]


Result = Literal["", "missed", "helped", "first-try"]
PuzzleKind = Literal["move", "tap", "choose"]
PuzzlePhase = Literal["trying", "wrong", "solved", "solution"]
PuzzleTone = Literal["", "good", "bad", "hint", "plain"]


class SittingView(TypedDict):
    """One puzzle, as the learner has it now."""

    variant: str
    kind: PuzzleKind
    phase: PuzzlePhase
    piles: list[PileView]
    order: list[int]
    moved: str  # what has just happened to the cards, in words
    moves: int
    won: bool
    canFinish: bool
    title: str
    level: str
    prompt: Prose
    room: Prose  # the prompt at its longest, so that the cards below it never jump
    task: str
    choices: list[Choice]
    remark: int  # changes whenever the learner is told something
    tone: PuzzleTone
    heading: str
    words: Prose
    tip: list[str]
    hasHint: bool
    toPlay: int  # how many moves are still to be played out
    stock: StockView
    lit: list[Spot]
    arrows: list[Arrow]
    litPiles: list[str]


class PuzzleView(SittingView):
    version: int
    opening: int  # changes whenever a puzzle is opened
    number: int
    results: list[Result]
    warning: str


class Stop(TypedDict):
    """A lesson or an annotated game."""

    title: str
    link: str  # a relative address, which also names the lesson to Python
    summary: str
    length: str
    score: str
    state: Literal["done", "next", ""]


class PracticeOffer(TypedDict):
    title: str
    text: str
    offer: Offer | None


class AssignedDeal(TypedDict):
    title: str
    link: str
    state: str
    tone: Literal["", "done", "ended"]


class AssignmentView(TypedDict):
    title: str
    summary: str
    terms: str  # its game, and what is allowed
    deals: list[AssignedDeal]
    puzzles: str  # how they stand, or "" if it has none
    solved: bool


class HandedIn(TypedDict):
    file: TextFile
    said: str


class MapView(TypedDict):
    title: str
    headline: str
    share: float
    lessons: list[Stop]
    games: list[Stop]
    practice: PracticeOffer
    assignments: list[AssignmentView]
    player: str  # the name last used to hand in
    warning: str


class FootView(TypedDict):
    here: Stop
    about: str
    following: Stop | None
    home: str | None
    warning: str


class Answer(TypedDict):
    """To a gesture."""

    id: str | None
    version: int
    refusal: NotRequired[str]
    stale: NotRequired[bool]
    result: NotRequired[object]  # what the gesture asked for, if it asked for something
