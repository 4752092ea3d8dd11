"""The map of a course with the day's training, and the foot of each lesson."""

import os
import threading
from contextlib import suppress
from functools import partial
from pathlib import Path
from urllib.parse import quote

from ..engine.errors import listed, one_line
from ..puzzles.sets import Keyed
from ..records.comments import showable
from ..store.database import StoreError
from ..store.hand_in import player_name
from ..store.preferences import preferences
from ..store.progress import SOLVED, Result, progress
from ..views.markup import render
from ..views.messages import FootView, HandedIn, MapView, Offer, PracticeOffer, Stop
from ..views.words import counted
from . import coursework
from .analyst import Request, analyst
from .base import Controller, action, shown_controllers
from .gestures import Gesture, GestureError, number_in
from .puzzles import PuzzlesController
from .sitting import theme_title
from .syllabus import PLAY, Lesson, Syllabus, course_of, read_course
from .training import Candidate, Training, is_full, opened

NOTHING_MISSED = (
    "Nothing to practise just now. When you miss a puzzle in a lesson, "
    "its idea will wait for you here."
)
_NOTHING_MET = (
    "Ten minutes of puzzles will wait for you here each day, "
    "once you have tried those of a lesson or played a game to its end."
)
_HAND_IN_IS_ABOVE = "The rest of the assignment, and Hand in, are just above."
_ENOUGH = 0.7
"""With less than this share of it ready, a round waits for more."""


class CourseController(Controller):
    """Other kernels cannot reach it, so the page asks for a refresh when the learner comes back."""

    def __init__(self, path: Path) -> None:
        super().__init__()
        self._here: Lesson | None = None
        if path.suffix == ".ipynb":
            self._syllabus, self._here = course_of(path)
        else:
            self._syllabus = read_course(path)
        self._all = [*self._syllabus.lessons, *self._syllabus.games]
        self._practice: PuzzlesController | None = None
        self._assigned: int | None = None
        """The assignment whose puzzles are open, in place of any training."""
        self._is_waiting = False
        self._showing = threading.RLock()
        """Never held while closing a puzzle, which may itself be waiting to report here."""
        self._tick_fault = ""
        self.refresh()

    def new_practice(self) -> PuzzlesController | None:
        puzzles = opened(Training(self._syllabus).missed())
        return PuzzlesController(puzzles, practice={}) if puzzles else None

    def follow_progress(self) -> None:
        self.refresh()

    @action("refresh")
    def _refresh(self, _gesture: Gesture) -> None:
        self.announce_progress()

    @action("mark")
    def _mark(self, gesture: Gesture) -> None:
        self._tick_fault, done = "", gesture.get("done")
        for lesson in self._all:
            if _link(lesson) == gesture.get("link") and isinstance(done, bool):
                try:
                    lesson.mark(progress().standings(), done=done)
                except StoreError as error:
                    self._tick_fault = str(error)
        self.announce_progress()

    @action("practise")
    def _train(self, _gesture: Gesture) -> None:
        """Asked again while it waits, it starts with what is ready."""
        with self._showing:
            if self._is_waiting:
                self._open(Training(self._syllabus))
            else:
                self._is_waiting = self._practice is None
        self.refresh()

    @action("close", "cancel")
    def _close(self, _gesture: Gesture) -> None:
        with self._showing:
            self._practice, self._assigned, self._is_waiting = None, None, False
        self.publish(practice=None)
        self.refresh()

    @action("puzzles")
    def _open_assigned(self, gesture: Gesture) -> None:
        number, course = number_in(gesture, "assignment"), self._syllabus
        chosen = course.assignments[number : number + 1]
        if not (chosen and (puzzles := course.puzzles_of(chosen[0]).found)):
            raise GestureError("That assignment has no puzzles.")
        with self._showing:
            self._practice, self._assigned, self._is_waiting = None, number, False
        self.publish(practice=PuzzlesController(puzzles, closing=lambda: _HAND_IN_IS_ABOVE))
        self.refresh()

    @action("hand-in")
    def _hand_in(self, gesture: Gesture) -> HandedIn:
        return coursework.hand_in_file(gesture)

    @action("restore")
    def _restore(self, gesture: Gesture) -> tuple[str, str]:
        games, said = coursework.restore_file(gesture)
        for controller in shown_controllers() if games else ():
            controller.follow_restore()
        self.announce_progress()
        return player_name(), said

    def _open(self, training: Training) -> None:
        """Today's round where it was left, or else a new one."""
        begun = training.round()
        if _is_over(begun):
            begun, puzzles = [], opened(training.next_round())
            if puzzles:
                training.begin(puzzles)
        else:
            puzzles = opened(each for each, _ in begun)
        self._is_waiting = False
        if puzzles:
            so_far = {each.key: result for each, result in begun}
            closing = partial(_last_word, self._syllabus)
            self._practice = PuzzlesController(puzzles, practice=so_far, closing=closing)
            self._assigned = None
            self.publish(practice=self._practice)

    def refresh(self) -> None:
        with self._showing:
            if self._here:
                self.publish(_view=self._foot(self._here))
                return
            training = Training(self._syllabus)
            wants = training.wants()
            if self._is_waiting and (
                not _is_over(training.round())
                or is_full(training.next_round(), _ENOUGH)
                or not analyst().can_help(wants)
            ):
                self._open(training)
            analyst().ask(self, Request(wants, self._is_waiting))
            self.publish(_view=self._map(training))

    def as_html(self) -> str:
        """For code hosts, where no widget runs."""
        if self._here:
            return render("course.foot", self._foot(self._here))
        return render("course.map", self._map(Training(self._syllabus)), self._notes())

    def as_text(self) -> str:
        if self._here:
            following = self._foot(self._here)["following"]
            return one_line(f"Next: {following['title']}") if following else "The end."
        course = self._map(Training(self._syllabus))
        lines = [course["title"], course["headline"]]
        lines += [f"Assignment: {each['title']}" for each in course["assignments"]]
        for number, stop in enumerate(course["lessons"], 1):
            facts = ", ".join(filter(None, (stop["length"], stop["score"], stop["state"])))
            lines.append(f"{number:>2}. {stop['title']}" + (f" ({facts})" if facts else ""))
        lines += [f"Annotated game: {stop['title']}" for stop in course["games"]]
        return "\n".join(map(one_line, [*lines, *self._notes()]))

    def _notes(self) -> list[str]:
        training = Training(self._syllabus)
        owed = training.names(each.idea for each in training.missed())
        return [*self._faults(), *([f"To practise: {owed}."] if owed else [])]

    def _faults(self) -> list[str]:
        return [*map(showable, self._here.faults if self._here else self._syllabus.faults())]

    def _warning(self) -> str:
        fault = progress().fault or self._tick_fault
        unkept = [f"Your progress is not being kept: {fault}."] if fault else []
        return " ".join([*unkept, *self._faults()])

    def _about_practice(self, training: Training) -> PracticeOffer:
        if self._assigned is not None:
            title = f"Puzzles: {showable(self._syllabus.assignments[self._assigned].title)}"
            return _offer("Close them to see the lessons.", "Close", "close") | {"title": title}
        begun, ready = training.round(any_day=bool(self._practice)), training.next_round()
        tried = sum(bool(result) for _, result in begun)
        done = f"You have tried {tried} of {counted(len(begun), 'puzzle')}."
        if self._practice:
            return _offer(_verdict(training, begun) if _is_over(begun) else done, "Close", "close")
        if self._is_waiting and ready:
            return _offer(f"Finding puzzles: {len(ready)} so far…", "Start now")
        if self._is_waiting:
            return _offer("Finding puzzles…", "Cancel", "cancel")
        if not _is_over(begun):
            return _offer(done, "Go on training")
        can_start = ready or analyst().can_help(training.wants())
        if begun:
            return _offer(_verdict(training, begun), "Train some more" if can_start else "")
        if can_start:
            about = training.about(ready) if ready else "Puzzles on the games that you have met."
            return _offer(about, "Start today’s ten minutes")
        later = training.when_to_return()
        return _offer(f"Nothing is due today. {later}" if later else _NOTHING_MET)

    def _map(self, training: Training) -> MapView:
        course, standings, choices = self._syllabus, progress().standings(), preferences().read()
        done = {lesson for lesson in self._all if lesson.is_done(standings, choices)}
        coming = course.next_lesson(done)

        def stop(lesson: Lesson) -> Stop:
            solved, total = len(lesson.solved(standings)), len(lesson.puzzles)
            puzzles = counted(total, "puzzle")  # a saved picture of the map must not say "0 solved"
            return {
                **_stop(lesson, done=lesson in done, is_next=lesson is coming),
                "score": f"{solved} of {total} solved" if solved else puzzles if total else "",
            }

        total = len({item.key for lesson in course.lessons for item in lesson.puzzles})
        solved = len({item.key for lesson in course.lessons for item in lesson.solved(standings)})
        finished = len(done.intersection(course.lessons))
        lessons, puzzles = counted(len(course.lessons), "lesson"), counted(total, "puzzle")
        headline = f"{lessons} and {puzzles}."
        if solved or finished:
            headline = f"{finished} of {lessons} done, and {solved} of {puzzles} solved."
        return {
            "title": showable(course.title),
            "headline": headline,
            "share": finished / len(course.lessons),
            "lessons": [*map(stop, course.lessons)],
            "games": [*map(stop, course.games)],
            "practice": self._about_practice(training),
            "assignments": [
                coursework.assignment_view(course, each, _address(course.folder / PLAY))
                for each in course.assignments
            ],
            "player": player_name(),
            "warning": self._warning(),
        }

    def _foot(self, lesson: Lesson) -> FootView:
        standings = progress().standings()
        done, left = lesson.is_done(standings, preferences().read()), lesson.ideas_left(standings)
        about = "Tick it when you have finished."
        if lesson.is_earned(standings):
            about = "You have solved a puzzle on each of its ideas."
        elif done:
            about = "You ticked it yourself."
        elif left:
            about = f"Tick it yourself, or solve a puzzle on each idea left: {_ideas(left)}."
        place = self._all.index(lesson)
        return {
            "here": _stop(lesson, done=done),
            "about": about,
            "following": next(map(_stop, self._all[place + 1 :]), None),
            "home": _link(self._all[0]) if place else None,
            "warning": self._warning(),
        }


def _offer(text: str, label: str = "", name: str = "practise") -> PracticeOffer:
    offer: Offer | None = {"action": name, "label": label} if label else None
    return {"title": "Training", "text": text, "offer": offer}


def _is_over(begun: list[tuple[Candidate, Result]]) -> bool:
    """Or there is none."""
    return all(result for _, result in begun)


def _verdict(training: Training, begun: list[tuple[Candidate, Result]]) -> str:
    clean = sum(result == "first-try" for _, result in begun)
    return f"You solved {clean} of {len(begun)} at first try. {training.when_to_return()}"


def _last_word(course: Syllabus) -> str:
    training = Training(course)
    begun = training.round(any_day=True)
    if not (begun and _is_over(begun)):
        return ""
    is_summed_up = begun[1:] and all(result in SOLVED for _, result in begun)  # by the puzzles
    return training.when_to_return() if is_summed_up else _verdict(training, begun)


def _stop(lesson: Lesson, *, done: bool = False, is_next: bool = False) -> Stop:
    return {
        "title": showable(lesson.title),
        "link": _link(lesson),
        "summary": showable(lesson.summary),
        "length": f"{lesson.minutes} min" if lesson.minutes else "",
        "score": "",
        "state": "done" if done else "next" if is_next else "",
    }


def _ideas(puzzles: list[Keyed]) -> str:
    """Their themes in words, or "" for none."""
    names = (theme_title(p.theme) or p.title or "Untitled puzzle" for _, p in puzzles)
    return listed([f"“{showable(name)}”" for name in dict.fromkeys(names)]) if puzzles else ""


def _link(lesson: Lesson) -> str:
    return _address(lesson.file)


def _address(file: Path) -> str:
    """A notebook's links start from its own folder, which is where its kernel runs."""
    with suppress(ValueError):  # on another drive
        file = Path(os.path.relpath(file))
    return quote(file.as_posix(), errors="replace")
