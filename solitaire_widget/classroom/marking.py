"""What one learner did: on each deal and puzzle that was set, and in the course as a whole."""

from collections import Counter, defaultdict
from collections.abc import Iterable, Iterator, Sequence
from typing import NamedTuple

from ..analysis.coach import mistake_in
from ..analysis.registry import has_slips, is_studied
from ..analysis.review.account import MOST_MOVES, accounting, without_circles
from ..analysis.simulation.running import in_workers, progress
from ..controllers.assignments import Assignment, end_of, is_over
from ..controllers.coach import is_excused
from ..controllers.syllabus import Syllabus
from ..engine.game import Game
from ..engine.moves import write_moves
from ..engine.position import cards_up
from ..engine.tree import step_of
from ..puzzles.mining import idea_of
from ..scheduler import complete
from ..store.circumstances import RECORD, aids_of, aids_used
from ..store.preferences import choice_from
from ..store.progress import RESULTS, SOLVED, best_of
from .collecting import Learner

Line = tuple[str, int, str]
"""A game, a deal number and moves."""
_given_up: dict[Line, float] = {}
"""Kept, so that ranking again after a late hand-in is quick."""


class Result(NamedTuple):
    """One learner on one deal. The figures are of the game that counts, or else 0."""

    assignment: str
    name: str
    variant: str
    deal: int
    result: str
    tries: int
    cards_up: int
    given_up: float
    moves: int
    seconds: int
    aids: str


class Standing(NamedTuple):
    assignment: str
    place: int
    name: str
    won: int
    cards_up: int
    played: int
    unfinished: int
    given_up: float
    solved: int
    first_try: int


class Progress(NamedTuple):
    name: str
    lessons: int
    solved: int
    first_try: int
    games: int
    won: int
    minutes: int
    handed_in: str


class Idea(NamedTuple):
    """Counts of learners."""

    idea: str
    learners: int
    missed_puzzle: int
    tried_puzzle: int
    slipped_in_game: int


def games_on(learner: Learner, deal: tuple[str, int]) -> list[Game]:
    """The best first."""
    games = [g for g in learner.games.values() if (g.variant, g.deal.number) == deal]
    return sorted(games, key=lambda game: -cards_up(end_of(game.tree).position))


def counting(learner: Learner, assignment: Assignment, deal: tuple[str, int]) -> Game | None:
    """The best game on the deal that keeps to the assignment's terms."""
    return next((g for g in games_on(learner, deal) if not assignment.broken_by(g.tree)), None)


def results(learners: Sequence[Learner], assignments: Iterable[Assignment]) -> list[Result]:
    cases = [(a, learner, deal) for a in assignments for learner in learners for deal in a.deals]
    games = [counting(learner, assignment, deal) for assignment, learner, deal in cases]
    lines = [
        (*deal, write_moves(end_of(game.tree).moves())) if game else None
        for (*_, deal), game in zip(cases, games, strict=True)
    ]
    new = [line for line in dict.fromkeys(lines) if line and line not in _given_up]
    with progress(len(new)) as advance:
        for line, points in zip(new, in_workers(points_given_up, new, -1), strict=True):
            _given_up[line] = points
            advance(1)
    return [
        _result(*case, game, _given_up[line]) if game and line else _no_result(*case)
        for case, game, line in zip(cases, games, lines, strict=True)
    ]


def points_given_up(variant: str, deal: int, moves: str) -> float:
    """What the moves cost, as in a review. A game too long to weigh gives up all."""
    line = Game(variant, deal, moves=moves).tree.cursor.path()
    if not is_studied(line[0].position.rules):
        return 0.0
    direct = without_circles(line)
    return 1.0 if len(direct) > MOST_MOVES else complete(accounting(line, direct)).given_up


def _no_result(assignment: Assignment, learner: Learner, deal: tuple[str, int]) -> Result:
    tries = games_on(learner, deal)
    broken = (f"does not count: {assignment.broken_by(each.tree)}" for each in tries)
    about = assignment.title, learner.name, *deal, next(broken, "not played"), len(tries)
    return Result(*about, 0, 0.0, 0, 0, "")


def _result(
    assignment: Assignment,
    learner: Learner,
    deal: tuple[str, int],
    game: Game,
    points: float,
) -> Result:
    end = end_of(game.tree)
    outcome = "won" if end.position.outcome == "won" else "lost" if is_over(end) else "unfinished"
    about, tries = (assignment.title, learner.name, *deal), len(games_on(learner, deal))
    seconds, aids = round(game.tree.clock.seconds), ", ".join(aids_used(game.tree))
    return Result(*about, outcome, tries, cards_up(end.position), points, end.depth, seconds, aids)


def standings(
    learners: Iterable[Learner], assignment: Assignment, found: Sequence[Result], keys: set[str]
) -> list[Standing]:
    """Learners who are level on every figure, as it is shown, share a place."""
    rows = []
    for learner in learners:
        own = [r for r in found if (r.assignment, r.name) == (assignment.title, learner.name)]
        won, up = sum(r.result == "won" for r in own), sum(r.cards_up for r in own)
        begun = sum(r.moves > 0 for r in own), sum(r.result == "unfinished" for r in own)
        play = won, up, *begun, round(sum((r.given_up for r in own), 0.0), 2)
        rows.append(Standing(assignment.title, 0, learner.name, *play, *_solved(learner, keys)))

    def merit(row: Standing) -> tuple[float, ...]:
        return (
            row.won,
            row.cards_up,
            row.played,
            -row.unfinished,
            -row.given_up,
            row.solved,
            row.first_try,
        )

    placed = (
        row._replace(place=1 + sum(merit(each) > merit(row) for each in rows)) for row in rows
    )
    return sorted(placed, key=lambda row: (row.place, row.name.casefold()))


def _solved(learner: Learner, keys: set[str] | None) -> tuple[int, int]:
    """How many of these puzzles, or of any, were solved, and how many at the very first try.

    A learner's own star can also be earned later, or on another computer.
    """
    tries = [each for each in learner.tries if keys is None or each.key in keys]
    tries.sort(key=lambda each: (each.at, RESULTS.index(each.result)), reverse=True)
    firsts = {each.key: each.result for each in tries}
    solved = {each.key for each in tries if each.result in SOLVED}
    return len(solved), [*firsts.values()].count("first-try")


def progress_of(learner: Learner, course: Syllabus | None) -> Progress:
    best = best_of({}, learner.tries)
    ticks = {name: choice_from(value) for name, value in learner.choices.items()}
    lessons = sum(lesson.is_done(best, ticks) for lesson in course.lessons) if course else 0
    trees = [game.tree for game in learner.games.values() if RECORD not in aids_of(game.tree)]
    won = sum(end_of(tree).position.outcome == "won" for tree in trees)
    minutes = round(sum(tree.clock.seconds for tree in trees) / 60)
    when = f"{learner.made:%Y-%m-%d %H:%M}" if learner.made else ""
    return Progress(learner.name, lessons, *_solved(learner, None), len(trees), won, minutes, when)


def ideas(learners: Iterable[Learner], assignments: Sequence[Assignment]) -> list[Idea]:
    """Those missed in a puzzle or gone against in a game that was set, the commonest first."""
    found: dict[str, Counter[str]] = defaultdict(Counter)
    for learner in learners:
        tried = {idea_of(each.theme) for each in learner.tries if each.theme}
        missed = {idea_of(each.theme) for each in learner.tries if each.result == "missed"} & tried
        games = (counting(learner, each, deal) for each in assignments for deal in each.deals)
        slipped = {idea_of(mistake) for game in games if game for mistake in _mistakes(game)}
        groups = missed | slipped, missed, tried, slipped
        for count, group in zip(Idea._fields[1:], groups, strict=True):
            for idea in group:
                found[idea][count] += 1
    rows = [
        Idea(idea, *(counts[name] for name in Idea._fields[1:])) for idea, counts in found.items()
    ]
    return sorted((row for row in rows if row.learners), key=lambda row: (-row.learners, row.idea))


def _mistakes(game: Game) -> Iterator[str]:
    for node in end_of(game.tree).path()[1:] if has_slips(game.tree.rules) else ():
        slip = None if node.automatic else mistake_in(*step_of(node))
        if slip and not is_excused(game.tree, slip):
            yield slip.mistake


def common_deals(learners: Sequence[Learner]) -> list[Assignment]:
    """For a class that was set nothing: the deals that over half of it played."""
    played = Counter(
        deal
        for learner in learners
        for deal in {(game.variant, game.deal.number) for game in learner.games.values()}
    )
    deals = sorted((v, n) for (v, n), count in played.items() if n and 2 * count > len(learners))
    return [Assignment("The deals that most played", deals=tuple(deals))] if deals else []
