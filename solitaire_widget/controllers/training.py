"""Chooses ten minutes of puzzles: the player's own mistakes, the ideas that are due, and more.

It sets only what the player has met, in a lesson or in a game of their own.
"""

from collections import Counter, defaultdict
from collections.abc import Iterable, Iterator
from contextlib import suppress
from itertools import chain, zip_longest
from typing import NamedTuple

from ..analysis.registry import is_studied
from ..engine.errors import RecordError, listed
from ..engine.variants import VARIANTS
from ..puzzles.mining import ideas_in
from ..puzzles.puzzle import Question
from ..puzzles.sets import Keyed, keyed
from ..records import loads
from ..records.comments import showable
from ..store import progress as results
from ..store.preferences import preferences
from ..store.progress import RESULTS, SOLVED, Result, progress
from ..store.training import Drill, Round, tables
from ..views.words import counted
from .analyst import JUDGE, Want, analyst
from .schedule import Memory, idea_in, memories
from .sitting import theme_title
from .syllabus import Syllabus

MINUTES, MOST_PUZZLES = 10, 10
_FOR_AN_IDEA, _OWN_FIRST, _IDEAS_MINED, _IDEAS_NAMED = 2, 3, 3, 3
_PLAN_MINUTES, _RECENT_SLIPS, MOVES_TO_KNOW_A_GAME = 1.5, 30, 20


class Candidate(NamedTuple):
    key: str
    idea: str
    variant: str
    level: str
    source: Keyed | Drill

    @property
    def played(self) -> str:
        """When the player's own game was played, if it comes from one."""
        return self.source.played if isinstance(self.source, Drill) else ""

    @property
    def minutes(self) -> float:
        if isinstance(self.source, Drill):
            return _PLAN_MINUTES
        return 0.5 if isinstance(self.source.puzzle, Question) else 1


class Training:
    """What there is to train in one course, as things stand at this moment."""

    def __init__(self, course: Syllabus) -> None:
        self._course, self._today = course, results.today()
        self._log, self._standings = progress().log(), progress().standings()
        self._memories = memories(self._log, self._today)
        self._places = {each.key: place for place, each in enumerate(self._log)}
        self._tried_today = {each.key for each in self._log if each.day == self._today}
        self._games: list[str] = []
        with suppress(RecordError):
            ended = analyst().coverage().ended
            self._games = [g.variant for g in ended if g.won or g.moves >= MOVES_TO_KNOW_A_GAME]
        self._drills = [_mined(row) for row in tables().drills.rows() if row.judge == JUDGE]
        self._own = sorted(
            (c for c in self._drills if c.played and c.variant in self._games),
            key=lambda c: c.played,
        )[::-1]
        self._slips = Counter(each.idea for each in self._own[:_RECENT_SLIPS])
        taught = [*self._taught()]
        met = {(each.idea, each.variant) for each in taught}
        self._ideas: dict[str, list[Candidate]] = defaultdict(list)
        for each in (*taught, *self._drills):
            if each.variant in self._games or (each.idea, each.variant) in met:
                self._ideas[each.idea].append(each)

    def _taught(self) -> Iterator[Candidate]:
        """The puzzles of the lessons that are done, and others on an idea tried in that game."""
        choices = preferences().read()
        for lesson in self._course.lessons if self._standings or choices else ():
            is_done = lesson.is_done(self._standings, choices)
            puzzles = [*map(_written, lesson.puzzles)]
            tried = {(each.idea, each.variant) for each in puzzles if each.key in self._standings}
            yield from (each for each in puzzles if is_done or (each.idea, each.variant) in tried)

    def _memory(self, idea: str) -> Memory:
        return self._memories.get(idea, Memory(owed=False, due=self._today, strength=0))

    def _weakest(self) -> list[str]:
        """Missed ideas, then those that are due, with the player's commonest slips first."""

        def firmness(idea: str) -> tuple[bool, bool, int, float]:
            owed, due, strength = self._memory(idea)
            return not owed, due > self._today, -self._slips[idea], strength

        return sorted(self._ideas, key=firmness)

    def _is_due(self, idea: str) -> bool:
        return idea in self._memories and self._memories[idea].due <= self._today

    def _best_on(self, idea: str) -> list[Candidate]:
        """Easiest first, and never filled up with worse ones. Only a due idea gets repeats."""

        def drawbacks(each: Candidate) -> tuple[bool, bool, int]:
            result = self._standings.get(each.key, "")
            is_fresh_in_mind = each.key in self._tried_today
            is_hard = each.level == "hard" and not each.played
            return result in SOLVED and is_fresh_in_mind, is_hard, RESULTS.index(result)

        puzzles = [*{each.key: each for each in self._ideas[idea]}.values()]
        if not self._is_due(idea):
            puzzles = [each for each in puzzles if each.key not in self._standings]
        least = min(map(drawbacks, puzzles), default=None)
        best = [each for each in puzzles if drawbacks(each) == least]
        # Of equals, the one that was tried longest ago.
        return sorted(best, key=lambda each: (self._places.get(each.key, -1), each.level != "easy"))

    def _in_turns(self, ideas: Iterable[str], most: int | None = None) -> Iterator[Candidate]:
        """Ideas take turns, so that none is given away."""
        rounds = zip_longest(*(self._best_on(idea)[:most] for idea in ideas))
        return filter(None, chain.from_iterable(rounds))

    def missed(self) -> list[Candidate]:
        """On the ideas that are owed, and no others."""
        owed = [idea for idea in self._weakest() if self._memory(idea).owed]
        return [*self._in_turns(owed, _FOR_AN_IDEA)][:MOST_PUZZLES]

    def next_round(self) -> list[Candidate]:
        """Of what is ready now."""
        ideas = self._weakest()
        own = [each for each in self._own if each.key not in self._standings]
        due = self._in_turns(filter(self._is_due, ideas), _FOR_AN_IDEA)
        chosen: dict[str, Candidate] = {}
        for each in chain(own[:_OWN_FIRST], due, self._in_turns(ideas)):
            if is_full([*chosen.values()]):
                break
            chosen[each.key] = each
        return [*chosen.values()]

    def wants(self) -> list[Want]:
        """The fresh puzzles that the next round could do with, the most useful first."""
        minable = {
            idea: Want(Counter(variants).most_common(1)[0][0], idea)
            for idea in self._weakest()
            if (variants := [c.variant for c in self._ideas[idea] if _can_mine(c.variant, idea)])
        }
        if not is_full(self.next_round()):  # any idea is found sooner than a given one
            games = (name for name in dict.fromkeys(self._games) if _can_mine(name, ""))
            return [*(Want(name, "") for name in games), *minable.values()]
        weak = [idea for idea in minable if self._is_due(idea) or self._slips[idea]]
        in_store = {c.idea for c in self._drills if not (c.played or c.key in self._standings)}
        return [minable[idea] for idea in weak[:_IDEAS_MINED] if idea not in in_store]

    # Today's round

    def begin(self, puzzles: list[Keyed]) -> None:
        keys = " ".join(key for key, _ in puzzles)
        tables().rounds.keep(Round(self._course.title, str(self._today), keys, len(self._log)))

    def round(self, *, any_day: bool = False) -> list[tuple[Candidate, Result]]:
        """The puzzles of the one that was begun today, each with how it has gone."""
        known = {each.key: each for puzzles in self._ideas.values() for each in puzzles}
        for course, day, keys, since in tables().rounds.rows():
            if course == self._course.title and (any_day or day == str(self._today)):
                found: dict[str, Result] = dict.fromkeys(filter(known.get, keys.split()), "")
                for each in self._log[since:]:
                    if each.practice and each.key in found:
                        found[each.key] = max(found[each.key], each.result, key=RESULTS.index)
                return [(known[key], result) for key, result in found.items()]
        return []

    # Words

    def about(self, puzzles: list[Candidate]) -> str:
        """What a round holds."""
        own = sum(bool(each.played) for each in puzzles)
        mine = f", {own} of them from your own games" if own else ""
        if own == len(puzzles):
            mine = " from your own games"
        due = self.names(each.idea for each in puzzles if self._is_due(each.idea))
        return f"{counted(len(puzzles), 'puzzle')}{mine}." + (f" Due today: {due}." if due else "")

    def when_to_return(self) -> str:
        dates = {
            idea: self._memories[idea].due for idea in self._weakest() if idea in self._memories
        }
        if not dates:
            return ""
        first = min(dates.values())
        days = (first - self._today).days
        ideas = self.names(
            idea for idea, due in dates.items() if (due - first).days <= max(-days, 0)
        )
        if days <= 0:
            return f"Still to practise, now or tomorrow: {ideas}."
        when = "tomorrow" if days == 1 else f"in {days} days, on {first:%A} {first.day} {first:%B},"
        return f"Come back {when} for {ideas}."

    def names(self, ideas: Iterable[str]) -> str:
        """The first few in words, or "" for none."""
        names = [f"“{showable(self._name(idea))}”" for idea in dict.fromkeys(ideas)]
        if len(names) > _IDEAS_NAMED + 1:
            names[_IDEAS_NAMED:] = [f"{len(names) - _IDEAS_NAMED} other ideas"]
        return listed(names) if names else ""

    def _name(self, idea: str) -> str:
        first = self._ideas[idea][0]
        if idea == first.key and isinstance(first.source, Keyed):
            return first.source.puzzle.title or "Untitled puzzle"
        return theme_title(idea)


def is_full(puzzles: list[Candidate], share: float = 1) -> bool:
    """Whether they fill this share of a round, to within a minute."""
    minutes = sum(each.minutes for each in puzzles)
    return len(puzzles) >= MOST_PUZZLES or minutes + 1 >= share * MINUTES


def opened(puzzles: Iterable[Candidate]) -> list[Keyed]:
    """A stored puzzle that cannot be read is left out, and never offered again."""
    found = []
    for each in puzzles:
        if isinstance(each.source, Keyed):
            found.append(each.source)
            continue
        try:
            found.append(Keyed(each.key, keyed(loads(each.source.record)).puzzle))
        except RecordError:
            tables().drills.keep(each.source._replace(judge=0))
    return found


def _written(item: Keyed) -> Candidate:
    key, puzzle = item
    return Candidate(key, idea_in(key, puzzle.theme), puzzle.start.variant, puzzle.level, item)


def _mined(row: Drill) -> Candidate:
    return Candidate(row.key, idea_in(row.key, row.theme), row.variant, row.level, row)


def _can_mine(variant: str, idea: str) -> bool:
    rules = VARIANTS.get(variant)
    ideas = ideas_in(rules) if rules and is_studied(rules) else set()
    return idea in ideas if idea else bool(ideas)
