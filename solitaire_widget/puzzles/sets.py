"""Finds the puzzles in games, records and folders, and gives each the key of its results."""

import hashlib
import json
import os
from collections.abc import Iterable, Iterator
from difflib import get_close_matches
from pathlib import Path
from typing import NamedTuple

from ..engine.errors import RecordError
from ..engine.game import Game
from ..files import path_of
from ..records import load, records_in
from .puzzle import Exercise, Question
from .reading import is_puzzle, read_puzzle

Source = Game | str | os.PathLike[str]
MOST_PUZZLES = 200


class Keyed(NamedTuple):
    key: str
    puzzle: Exercise | Question


def keyed(game: Game) -> Keyed:
    """The key is the cards and what is asked, so moving a file or rewording a hint keeps it.

    Results are stored under it: it must never change.
    """
    puzzle = read_puzzle(game)
    goal = next(str(text) for name, text in game.headers.items() if name.casefold() == "goal")
    asked = puzzle.prompt if isinstance(puzzle, Question) else ""
    sizes = [count for stack in game.deal._stacks for count in stack]
    content = map(str, [game.variant, *game.deal.cards, *sizes, *puzzle.opening, goal, asked])
    words = [" ".join(text.casefold().split()) for text in content]
    return Keyed(hashlib.sha256(json.dumps(words).encode()).hexdigest()[:32], puzzle)


def gather(sources: Iterable[Source | Iterable[Source]]) -> list[Keyed]:
    """The puzzles in order, each once. Raises RecordError, naming the path at fault."""
    found: dict[str, Keyed] = {}
    for source in sources:
        several = isinstance(source, Iterable) and not isinstance(source, str | bytes | Game)
        for each in source if several else [source]:  # type: ignore[union-attr]
            for item in _puzzles_in(each):
                found.setdefault(item.key, item)
                if len(found) > MOST_PUZZLES:
                    raise RecordError(f"A set holds {MOST_PUZZLES} puzzles at most.")
    return [*found.values()]


def _puzzles_in(source: object) -> Iterator[Keyed]:
    if isinstance(source, Game):
        yield keyed(source)
        return
    if not isinstance(source, str | os.PathLike):
        raise TypeError(f"A puzzle is a game, or a record's or folder's path, not {source!r:.40}.")
    if "\n" in os.fspath(source):
        raise RecordError("That is text, not a file's name. Read a record's text with sw.loads.")
    path = path_of(source)
    if not os.path.exists(path):  # noqa: PTH110 (Path's own raises on a name too long)
        raise RecordError(_missing(path))
    in_folder, any_found = path.is_dir(), False
    for file in records_in(path) if in_folder else [path]:
        try:
            game = load(file)
            if is_puzzle(game) or not in_folder:
                any_found = True
                yield keyed(game)
        except RecordError as error:
            error.args = (f"In '{file}': {error}",)
            raise
    if not any_found:
        raise RecordError(f"The folder '{path}' holds no puzzle: no .sol record with a Goal:.")


def _missing(path: Path) -> str:
    try:
        close = get_close_matches(path.name, [each.name for each in path.parent.iterdir()], n=1)
    except (OSError, ValueError):
        close = []
    advice = f" Did you mean '{(path.parent / close[0]).as_posix()}'?" if close else ""
    return f"There is no file or folder '{path.absolute()}'.{advice}"
