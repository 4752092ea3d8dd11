"""Works unasked in the background: it analyses each game that has ended, and mines fresh puzzles.

It does one game or one deal at a time, and rests in between unless somebody is waiting.
"""

import hashlib
import random
from collections import Counter
from collections.abc import Hashable, Iterator, Sequence
from contextlib import suppress
from datetime import datetime
from functools import cache
from time import monotonic
from typing import NamedTuple
from weakref import WeakKeyDictionary

from ..analysis.chances import follow
from ..analysis.estimator import worth_at_the_end
from ..analysis.registry import is_studied
from ..engine.errors import RecordError
from ..engine.game import Game
from ..engine.moves import write_moves
from ..engine.variants import VARIANTS
from ..puzzles import mining
from ..puzzles.sets import keyed
from ..records import dumps
from ..scheduler import Steps, Timer, later
from ..store.circumstances import moves_set
from ..store.saved_games import SavedGames, saved_games
from ..store.training import Analysed, Drill, Played, Tables, own_games, tables_in
from .base import Controller

JUDGE = 3
"""Raise it whenever analysis/chances.py gives other figures. All is then worked out afresh."""
MOST_GAMES = 100
"""Of each kind. Earlier ones are not analysed."""
_GAMES_FOR_PUZZLES, _PUZZLES_A_GAME, _GAMES_FIRST = 20, 2, 3
_DEALS_IN_VAIN, _DEALS = 8, range(100_000, 1_000_000)
_FIRST_REST, _LONGEST_REST, _REST_SHARE = 1, 60, 3
_WORK, _TRAP = "analyst", "In the game you chose"


class Want(NamedTuple):
    """A fresh puzzle to find. With no idea, any will do."""

    variant: str
    idea: str


class Request(NamedTuple):
    wants: Sequence[Want]
    is_urgent: bool


class Coverage(NamedTuple):
    """The games that have ended, latest first."""

    analysed: list[tuple[Played, Analysed]]
    waiting: list[Played]
    failed: int
    ended: list[Played]


class Analyst(Controller):
    """It has no page. Two kernels may now and then do the same game, and store the same figures."""

    def __init__(self, games: SavedGames) -> None:
        super().__init__()
        self._games, self._tables = games, tables_in(games.database)
        self._askers: WeakKeyDictionary[Controller, Request] = WeakKeyDictionary()
        self._in_vain: Counter[Hashable] = Counter()
        self._timer: Timer | None = None
        self._began = 0.0

    def coverage(self) -> Coverage:
        """Raises RecordError."""
        studied = [name for name, rules in VARIANTS.items() if is_studied(rules)]
        ended = [g for g in own_games(self._games) if g.variant in studied and not g.in_play]
        ended.sort(key=lambda game: game.when, reverse=True)
        rows = {(r.game, r.revision): r for r in self._tables.analyses.rows() if r.judge == JUDGE}
        analysed, waiting, failed, places = [], [], 0, Counter[str]()
        for game in ended:
            places[game.variant] += 1
            if row := rows.get((game.row, game.revision)):
                analysed.append((game, row))
            elif self._in_vain[game]:
                failed += 1
            elif places[game.variant] <= MOST_GAMES:
                waiting.append(game)
        return Coverage(analysed, waiting, failed, ended)

    def can_help(self, wants: Sequence[Want]) -> bool:
        """Whether waiting for it may bring more puzzles soon."""
        return any(is_pressing for _, is_pressing in self._tasks(wants))

    def ask(self, asker: Controller, request: Request) -> None:
        """It holds until the asker makes another, or loses its page."""
        with self.locked():
            self._askers[asker] = request
            if request.is_urgent and self._timer:
                self._timer.cancel()
                self._timer = None
            self.wake()

    def wake(self) -> None:
        """Have it look for work, a little later."""
        with self.locked():
            if not (self._timer or self.jobs.get(_WORK)):
                self._rest(_FIRST_REST)

    def _requests(self) -> list[Request]:
        return [request for asker, request in self._askers.items() if asker.has_page]

    def _rest(self, seconds: float) -> None:
        is_urgent = any(request.is_urgent for request in self._requests())
        self._timer = later(0 if is_urgent else min(seconds, _LONGEST_REST), self._start)

    def _tasks(self, wants: Sequence[Want]) -> Iterator[tuple[Played | Want, bool]]:
        """In order, each with whether today's training depends on it."""
        waiting, latest = [], []
        with suppress(RecordError):
            found = self.coverage()
            waiting, latest = found.waiting, found.ended[:_GAMES_FIRST]
        yield from ((game, True) for game in waiting if game in latest)
        yield from ((want, True) for want in wants if self._in_vain[want] < _DEALS_IN_VAIN)
        yield from ((game, False) for game in waiting)

    def _start(self) -> None:
        with self.locked():
            self._timer = None
            if self.jobs.get(_WORK) or self._games is not saved_games():
                return
            wants = [want for request in self._requests() for want in request.wants]
            if task := next((task for task, _ in self._tasks(wants)), None):
                self._began = monotonic()
                self.jobs.start(_WORK, self._work_on(task), about=task)

    def _work_on(self, task: Played | Want) -> Steps[bool]:
        if isinstance(task, Want):
            return _mine(self._tables, task, self._in_vain.total())
        return _analyse(self._games, self._tables, task)

    def follow_jobs(self) -> None:
        with self.locked():
            job = self.jobs.get(_WORK)
            if not (job and job.done):
                return
            self._in_vain[job.about] = 0 if job.result else self._in_vain[job.about] + 1
        try:
            self.announce_progress()  # a course then says what it wants now
        finally:
            with self.locked():
                self.jobs.drop(_WORK)
                self._rest(_REST_SHARE * (monotonic() - self._began))


def _analyse(games: SavedGames, tables: Tables, played: Played) -> Steps[bool]:
    """The line that stands, with any moves that were taken back and not replaced."""
    game = games.load(played.row)
    end = game.tree.cursor.main_line()[-1]
    first = moves_set(game.tree, played.seat, end.moves())
    nodes, moves = end.path()[first:], end.moves()[first:]
    line = hashlib.sha256(write_moves(moves).encode()).hexdigest()[:32]
    for row in tables.analyses.rows():
        if (row.game, row.judge, row.line) == (played.row, JUDGE, line):
            tables.analyses.keep(row._replace(revision=played.revision))
            return True
    chance, changes = yield from follow([node.position for node in nodes], moves)
    clear = [at for at, change in enumerate(changes) if change.clear and change.cost >= mining.WIDE]
    clear.sort(key=lambda at: -changes[at].cost)
    recent = own_games(games)[:_GAMES_FOR_PUZZLES]
    room = _PUZZLES_A_GAME if played in recent and mining.ideas_in(game.tree.rules) else 0
    for at in clear[: 2 * room]:
        before = Game(game.variant, game.deal, moves=nodes[at].moves())
        if room and (puzzle := (yield from mining.from_mistake(before, moves[at], _TRAP))):
            _name_source(puzzle, played, before)
            _keep(tables, puzzle, played.when)
            room -= 1
    last = changes[-1].after if changes else chance
    remaining = max(last - worth_at_the_end(end.position), 0)
    figures = map(float, (chance, sum(change.cost for change in changes), remaining))
    tables.analyses.keep(Analysed(played.row, played.revision, JUDGE, line, *figures))
    return True


def _name_source(puzzle: Game, played: Played, before: Game) -> None:
    when = ""
    with suppress(ValueError, OverflowError, OSError):
        day = datetime.fromisoformat(played.when).astimezone()
        when = f" of {day.day} {day:%B}"
    where = f"{before.tree.rules.title}, deal {played.deal}"
    puzzle.headers["Title"] = f"Move {len(before.history) + 1} of your game{when} ({where})"
    if puzzle.position != before.position:
        puzzle.headers["Prompt"] = f"Say you had seen the whole stock. {puzzle.headers['Prompt']}"


def _mine(tables: Tables, want: Want, tries: int) -> Steps[bool]:
    """One deal. A puzzle on another idea is kept too, for another day."""
    known = tables.drills.rows()
    deal = random.Random(f"{want} {len(known)} {tries}").choice(_DEALS)
    puzzle = yield from mining.from_deal(want.variant, deal, want.idea)
    return puzzle is not None and want.idea in ("", _keep(tables, puzzle, "").theme)


def _keep(tables: Tables, game: Game, played: str) -> Drill:
    key, puzzle = keyed(game)
    drill = Drill(key, JUDGE, game.variant, puzzle.theme, puzzle.level, played, dumps(game))
    tables.drills.keep(drill)
    return drill


_analyst_of = cache(Analyst)


def analyst() -> Analyst:
    """That of the data folder as it is named now."""
    return _analyst_of(saved_games())
