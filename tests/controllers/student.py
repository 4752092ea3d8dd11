"""Someone at a replay's controller, or at a table's, with no widget between."""

import solitaire_widget as sw
from solitaire_widget.controllers.replay import ReplayController
from solitaire_widget.controllers.reviewer import review_replay
from solitaire_widget.controllers.table import TableController
from solitaire_widget.store.notes import Notes
from tests.widgets.waiting import until


class Student:
    def __init__(self, source, *passage):
        is_made = isinstance(source, ReplayController)
        self.replay = source if is_made else ReplayController(Notes(source), *passage)

    def shown(self, name):
        return self.replay.shown[name]

    @property
    def view(self):
        return self.shown("_view")

    @property
    def frames(self):
        return self.shown("_film")["frames"]

    @property
    def here(self):
        return self.view["remarkAt"]

    def tries(self, action, **fields):
        """Returns the refusal, if any."""
        gesture = {"action": action, "version": self.view["version"], **fields}
        return self.send(gesture).get("refusal")

    def send(self, gesture):
        return self.replay.answer(gesture)

    def does(self, action, **fields):
        assert self.tries(action, **fields) is None
        return self

    def at(self, move):
        return next(number for number, frame in enumerate(self.frames) if frame["move"] == move)

    def plays(self, moves):
        for move in moves.split():
            self.does("move", text=move)
        return self

    def keeps(self, moves, at):
        return self.does("try", at=at).plays(moves).does("keep")

    def writes(self, comment, at, mark="", tried=""):
        return self.does("annotate", at=at, comment=comment, mark=mark, tried=tried)

    def listed(self, at=0):
        """The moves that the page can reach, with each other line in brackets."""
        frame, words = self.frames[at], []
        for child in sorted(frame["next"], key=lambda n: "begins" not in self.frames[n]):
            line = f"{self.frames[child]['move']} {self.listed(child)}".strip()
            words.append(f"({line})" if "begins" in self.frames[child] else line)
        return " ".join(words)

    def comments(self):
        parts = (frame["comment"]["parts"] for frame in self.frames if "comment" in frame)
        return ["".join(part["text"] for part in each) for each in parts]


def reviewing(source):
    report = sw.review(source)
    return Student(review_replay(report, report._replay_notes))


class StudentAtTable(Student):
    """In the replay that the table has open."""

    def __init__(self, *args, **options):
        self.table = TableController(*args, **options)

    def shown(self, name):
        return self.table.shown[f"_replay_{name.lstrip('_')}"]

    def send(self, gesture):
        return self.table.answer({**gesture, "replay": self.table.shown["_replay"]})

    def asks(self, action, **fields):
        """Of the table itself."""
        answer = self.table.answer({"action": action, "version": self.table.version, **fields})
        assert "refusal" not in answer
        return answer.get("result")

    def replays(self, nth=0):
        self.asks("replay", row=self.asks("history", first=0)["entries"][nth]["row"])
        return self

    def reviews(self):
        self.asks("review")
        until(lambda: self.table.jobs.get("review").done)
        self.asks("show-review")
        return self
