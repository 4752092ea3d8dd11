"""Reads a folder of hand-ins and records into learners. No file stops the rest."""

import re
from collections import Counter
from dataclasses import dataclass, field
from datetime import datetime
from pathlib import Path
from typing import NamedTuple

from .. import files
from ..engine.errors import DealError, RecordError, one_line
from ..engine.game import Game
from ..records import loads, why_no_record
from ..store import hand_in
from ..store.circumstances import aids_of
from ..store.hand_in import Work
from ..store.progress import Try

RESULTS = "results"
"""The folder, among the hand-ins, in which the ranking is written."""
MOST_FILES = 2000


@dataclass
class Learner:
    name: str
    file: str
    made: datetime | None = None
    """When the file was made, if it is a hand-in."""
    games: dict[object, Game] = field(default_factory=dict)
    tries: set[Try] = field(default_factory=set)
    choices: dict[str, str] = field(default_factory=dict)

    def is_author_of(self, work: Work) -> bool:
        """Two learners may have one name, but they have no work in common."""
        mine, theirs = {*self.games, *self.tries}, {*(e.row for e in work.games), *work.tries}
        is_namesake = self.name.casefold() == work.name.casefold()
        return is_namesake and (not mine or not theirs or not mine.isdisjoint(theirs))


class Remark(NamedTuple):
    file: str
    cause: str


class Collected(NamedTuple):
    learners: list[Learner]
    remarks: list[Remark]


def collect(folder: Path) -> Collected:
    """Raises RecordError only for the folder itself."""
    if not folder.is_dir():
        raise RecordError(f"There is no folder '{folder.absolute()}'.")
    paths = [
        path
        for path in files.entries_in(folder)
        if not (files.is_litter(path) or _is_our_result(path, folder))
    ]
    if len(paths) > MOST_FILES:
        raise RecordError(f"'{folder}' holds over {MOST_FILES:,} files. Name the hand-ins' own.")
    collected, works, records = Collected([], []), [], []
    for path in paths:
        name = one_line(path.relative_to(folder).as_posix())
        try:
            if reason := why_no_record(path):
                raise RecordError(reason)
            data = files.read_bytes(path, hand_in.MOST_BYTES)
            if hand_in.is_hand_in(data) or ".solitaire" in path.name.lower():
                works.append((name, hand_in.read_work(data)))
            else:
                records.append((name, loads(data)))
        except (RecordError, DealError) as error:
            collected.remarks.append(Remark(name, f"Not read. {error}"))
    # The latest first, and of two copies the one that mail has not renamed.
    for name, work in sorted(works, key=lambda each: (-each[1].made.timestamp(), len(each[0]))):
        _add_work(collected, name, work)
    for name, game in sorted(records, key=lambda each: len(each[0])):
        _add_record(collected, name, game)
    _part_namesakes(collected)
    collected.remarks.sort(key=lambda remark: remark.file.casefold())
    return collected


def _is_our_result(path: Path, folder: Path) -> bool:
    return path.parent == folder / RESULTS and path.suffix in (".csv", ".html")


def _add_work(collected: Collected, file: str, work: Work) -> None:
    learners, remarks = collected
    learner = next((each for each in learners if each.is_author_of(work)), None)
    if learner is None:
        rows = {entry.row for entry in work.games}
        for other in learners:
            if shared := len(rows & other.games.keys()):
                cause = f"{shared} of its games also came in {other.file}, from {other.name}."
                remarks.append(Remark(file, f"{cause} Both are ranked."))
        learners.append(learner := Learner(work.name, file, work.made))
    elif learner.made == work.made:
        remarks.append(Remark(file, f"A copy of {learner.file}. It counts once."))
        return
    else:
        remarks.append(
            Remark(file, f"An earlier hand-in than {learner.file}. Each game counts once.")
        )
    learner.games = {entry.row: entry.game for entry in work.games} | learner.games
    learner.choices = work.choices | learner.choices
    learner.tries.update(work.tries)
    remarks.extend(Remark(file, fault) for fault in work.faults)


def _add_record(collected: Collected, file: str, game: Game) -> None:
    """One with no player is named after its file."""
    learners, remarks = collected
    if not game.tree.root.children:
        remarks.append(Remark(file, "Not counted. It is a deal with no moves."))
        return
    if not (name := hand_in.take_signature(game)):
        name = hand_in.tidy_name(_owner(Path(file).name))
        if name.startswith(game.variant):
            remarks.append(Remark(file, "It names no player. Rename the file after its player."))
    name = name[: hand_in.LONGEST_NAME] or file
    namesakes = [each for each in learners if each.name.casefold() == name.casefold()]
    if len(namesakes) > 1:
        remarks.append(Remark(file, f"Not counted. More than one learner is named {name}."))
        return
    learner = namesakes[0] if namesakes else Learner(name, file)
    learners.extend([] if namesakes else [learner])
    for key, other in [*learner.games.items()]:
        if _holds(other, game):
            remarks.append(
                Remark(file, f"This game of {name}’s is in another file. It counts once.")
            )
            return
        if _holds(game, other):  # downloaded later, and so further on
            aids_of(game.tree).update(aids_of(learner.games.pop(key).tree))
            remarks.append(
                Remark(file, f"This game of {name}’s began in another file. It counts once.")
            )
    learner.games[file] = game


def _holds(game: Game, other: Game) -> bool:
    is_same_deal = (game.variant, game.deal) == (other.variant, other.deal)
    return is_same_deal and game.tree.root.twin_of(other.tree.root.main_line()[-1]) is not None


def _owner(file_name: str) -> str:
    """'ann' from 'ann (1).sol.txt'."""
    return re.sub(r"(?i)(?: ?\([0-9]+\))?(?:\.(?:sol|txt)\b.*)?$", "", file_name)


def _part_namesakes(collected: Collected) -> None:
    names = Counter(learner.name.casefold() for learner in collected.learners)
    for learner in collected.learners:
        if names[learner.name.casefold()] > 1:
            cause = (
                f"Another file is named {learner.name} too, with no work in common, so they are "
                "ranked apart. If they are one learner’s, ask for both to be restored on one "
                "computer and handed in again."
            )
            collected.remarks.append(Remark(learner.file, cause))
            learner.name = f"{learner.name} ({learner.file})"
