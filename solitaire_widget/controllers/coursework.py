"""The course page's part in a class: how each assignment stands, Hand in, and Restore."""

import re
import zlib
from collections.abc import Iterator
from contextlib import suppress

from ..engine.errors import RecordError, listed
from ..engine.game import Game
from ..engine.position import cards_up
from ..engine.tree import GameTree
from ..engine.variants import rules_named
from ..records.comments import showable
from ..store import hand_in
from ..store.progress import SOLVED, progress
from ..store.saved_games import saved_games
from ..views.messages import AssignedDeal, AssignmentView, HandedIn
from ..views.words import counted
from .assignments import Assignment, end_of, is_over
from .gestures import Gesture, GestureError, bytes_in, text_in
from .syllabus import Syllabus


def assignment_view(course: Syllabus, assignment: Assignment, play: str) -> AssignmentView:
    """`play` is the address of the page with a table."""
    puzzles, standings = course.puzzles_of(assignment).found, progress().standings()
    solved = sum(standings.get(key) in SOLVED for key, _ in puzzles)
    games = [rules_named(variant).title for variant, _ in assignment.deals[:1]]
    return {
        "title": showable(assignment.title),
        "summary": showable(assignment.summary),
        "terms": "".join(f"The deals are {game}. {assignment.allowed}" for game in games),
        "deals": [_deal(assignment, *deal, play) for deal in assignment.deals],
        "puzzles": f"{solved} of {len(puzzles)} solved" if puzzles else "",
        "solved": solved == len(puzzles),
    }


def _deal(assignment: Assignment, variant: str, number: int, play: str) -> AssignedDeal:
    trees = [tree for tree in _games_on(variant, number) if not assignment.broken_by(tree)]
    end = max(map(end_of, trees), key=lambda node: cards_up(node.position), default=None)
    state = "Not begun"
    if end and end.position.outcome == "won":
        state = "Won"
    elif end:
        state = (
            f"{'Ended' if is_over(end) else 'Begun'}, {counted(cards_up(end.position), 'card')} up"
        )
    return {
        "title": f"Deal {number}",
        "link": f"{play}#game={variant}&deal={number}",
        "state": state,
        "tone": "" if not (end and is_over(end)) else "done" if state == "Won" else "ended",
    }


def _games_on(variant: str, number: int) -> Iterator[GameTree]:
    games = saved_games()
    for found in games.played_on(Game(variant, number).tree):
        with suppress(RecordError):
            yield games.load(found.row).tree


def hand_in_file(gesture: Gesture) -> HandedIn:
    name = _name_in(gesture)
    if not name:
        raise GestureError("Type your name first.")
    hand_in.keep_name(name)
    work = hand_in.own_work(name)
    games, damaged, text = len(work.games), len(work.faults), hand_in.written(work)
    games -= len(work.faults) - damaged
    stem = " ".join(re.sub(r'[\\/:*?"<>|.]', " ", name).split()) or "learner"
    file, puzzles = f"{stem}.solitaire.json", len({each.key for each in work.tries})
    said = f"Downloaded {file}, with {listed(_contents(games, puzzles) or ['no games yet'])}."
    said += " Nothing has been sent: give the file to your teacher, or keep it as a backup."
    if work.faults:
        said += f" {counted(len(work.faults), 'game')} had to be left out. {work.faults[0]}"
    return {"file": {"name": file, "text": text}, "said": said}


def restore_file(gesture: Gesture) -> tuple[int, str]:
    """How many games have changed, and what to tell the learner."""
    unpacking = zlib.decompressobj()  # the page packs it, since a message must be small
    try:
        work = hand_in.read_work(unpacking.decompress(bytes_in(gesture), hand_in.MOST_BYTES + 1))
    except (RecordError, zlib.error) as error:
        raise GestureError(f"That file cannot be restored. {error}") from None
    name = _name_in(gesture)
    if name and name.casefold() != work.name.casefold():
        raise GestureError(
            f"That file is the work of {work.name}, not {name}. "
            "To add it to the work that is here, empty the name box and restore it again."
        )
    games, parted, puzzles, others = hand_in.restore(work)
    hand_in.keep_name(work.name)
    gained = _contents(games, puzzles) + ["your notes, ticks and options"] * bool(others)
    said = f"Restored {listed(gained)}." if gained else "All of that was here already."
    if parted:
        said += (
            f" {counted(parted, 'game')} had gone on in two ways. The later moves stand, and the "
            "others are kept as an alternative: see Games, then Replay."
        )
    return games, " ".join([said, *work.faults[:3]])


def _contents(games: int, puzzles: int) -> list[str]:
    results = f"the results of {counted(puzzles, 'puzzle')}"
    return [counted(games, "game")] * bool(games) + [results] * bool(puzzles)


def _name_in(gesture: Gesture) -> str:
    name = hand_in.tidy_name(text_in(gesture, "name"))
    if len(name) > hand_in.LONGEST_NAME:
        raise GestureError(f"A name has at most {hand_in.LONGEST_NAME} characters.")
    return name
