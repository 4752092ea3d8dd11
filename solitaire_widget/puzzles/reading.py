"""Reads a puzzle from a game's headers."""

import re
from copy import deepcopy
from difflib import get_close_matches
from typing import Any

from ..analysis.registry import is_studied
from ..engine.cards import plain_suits, read_card
from ..engine.errors import MoveError, RecordError, listed, quoted
from ..engine.game import Game
from ..engine.moves import read_moves
from ..engine.position import Position
from ..engine.tree import GameTree, Node
from ..records.comments import TIPS, showable
from .goals import Goal, Marked, Play, Reveal, Win, answers
from .lines import covered
from .plan_goal import Plan, ends_a_plan
from .puzzle import Exercise, Question, cards_to_tap, pile_names

LEVELS = ("easy", "medium", "hard")
RULES = tuple(f"rule-{number}" for number in range(1, 8))
THEMES = (*TIPS, *RULES, "tableau", "stock", "waste", "foundations", "run")
MOST_MOVES = 50
_LONGEST_THEME = 60

_GOALS = "win, marked, plan, reveal 2 in 4, play 7s-8h in 3, tap waste or choose 2"
_REVEAL = re.compile(r"([0-9]{1,6})(?: cards?)? in ([0-9]{1,6})(?: moves?)?")
_PLAY = re.compile(r"(.*?)(?: in ([0-9]{1,6})(?: moves?)?)?")
_Headers = dict[str, str]


def is_puzzle(game: Game) -> bool:
    return "goal" in _headers(game)


def read_puzzle(game: Game) -> Exercise | Question:
    """The puzzle that a game's `Goal:` sets. It starts at `@start`, or else at the deal."""
    headers = _headers(game)
    if "goal" not in headers:
        raise RecordError(f"This game is not a puzzle: it has no Goal: header. Try {_GOALS}.")
    if game.tree.unnamed:
        raise RecordError("A puzzle cannot have a ?, since nobody could name it. Write x instead.")
    with game.tree.lock:
        tree = deepcopy(game.tree)
    named = (node for node in tree.root.descendants() if node.note.name.casefold() == "start")
    start = next(named, tree.root)
    verb, _, rest = plain_suits(headers["goal"]).lower().rstrip(".").partition(" ")
    prompt = headers.get("prompt") or start.note.comment
    common: dict[str, Any] = {
        "title": headers.get("title", ""),
        "theme": _theme(headers),
        "level": _one_of(headers, "level", LEVELS),
        "start": start.position,
        "opening": tuple(start.moves()),
        "written_hints": _numbered(headers, "hint"),
        "_deal": tree.deal,
    }
    if verb in ("tap", "choose"):
        if not prompt:
            raise _fault(headers, "goal", "A question needs a Prompt: header that asks it.")
        return Question(**common, prompt=prompt, **_question(headers, start.position, verb, rest))
    goal = _goal(headers, tree, start, verb, rest)
    if start.position.outcome == "won":
        raise _fault(headers, "goal", "The game is already won where the puzzle starts.")
    prompt = prompt or (goal.prompt if isinstance(goal, Play) else "Your move.")
    return Exercise(**common, prompt=prompt, task=goal.task, goal=goal)


def _headers(game: Game) -> _Headers:
    """By key in lower case, with 'Hint2' as 'hint 2'."""
    return {
        re.sub(r"^(hint|choice)[ -]?(?=[0-9])", r"\1 ", key.casefold()): str(value).strip()
        for key, value in game.tree.headers.items()
    }


def _fault(headers: _Headers, key: str, reason: str) -> RecordError:
    return RecordError(f"At {quoted(f'{key.capitalize()}: {headers[key]}'.strip())}: {reason}")


def slug(text: str) -> str:
    return "-".join(re.findall(r"[^\W_]+", text.lower()))


def _theme(headers: _Headers) -> str:
    """One of ours, however it is spelt out, or else the author's own words."""
    own = " ".join(showable(headers.get("theme", "")).split())
    if len(own) > _LONGEST_THEME:
        raise _fault(headers, "theme", f"A theme has at most {_LONGEST_THEME} characters.")
    return slug(own) if slug(own) in THEMES else own


def _one_of(headers: _Headers, key: str, known: tuple[str, ...]) -> str:
    value = slug(headers.get(key, ""))
    if value and value not in known:
        close = get_close_matches(value, known, n=1)
        advice = f"Did you mean {close[0]}?" if close else f"Use {listed([*known], 'or')}."
        raise _fault(headers, key, f"There is no such {key}. {advice}")
    return value


def _numbered(headers: _Headers, word: str) -> tuple[str, ...]:
    """The values of 'Hint' or 'Hint 1', 'Hint 2' and so on."""
    keys = [key for key in headers if re.fullmatch(rf"{word}(?: [0-9]+)?", key)]
    keys.sort(key=lambda key: int(key.removeprefix(word) or 1))
    for number, key in enumerate(keys, 1):
        if int(key.removeprefix(word) or 1) != number:
            raise _fault(headers, key, f"Number them 1, 2, 3: this should be {number}.")
        if not headers[key]:
            raise _fault(headers, key, f"This {word} is empty.")
    return tuple(headers[key] for key in keys)


def _goal(headers: _Headers, tree: GameTree, start: Node, verb: str, rest: str) -> Goal:
    if not is_studied(tree.rules):
        reason = f"There is no coach for {tree.rules.title} to judge moves. Use tap or choose."
        raise _fault(headers, "goal", reason)
    if (verb, rest) == ("win", ""):
        return Win(tree, start)
    if (verb, rest) == ("marked", ""):
        if not answers(start):
            raise _fault(headers, "goal", "No move after the start is marked !.")
        return Marked(tree, start, _theme(headers))
    if (verb, rest) == ("plan", ""):
        return _plan(headers, Plan(tree, start, headers.get("if solved", "")))
    if verb == "reveal" and (match := _REVEAL.fullmatch(rest)):
        cards, hidden = int(match[1]), covered(start.position)
        if not hidden:
            raise _fault(headers, "goal", "There are no columns with cards to turn.")
        if not 1 <= cards <= hidden:
            reason = f"Ask for at least 1 card, and no more than the {hidden} face down."
            raise _fault(headers, "goal", reason)
        return Reveal(tree, start, cards, _limit(headers, cards, int(match[2])))
    if verb == "play" and (match := _PLAY.fullmatch(rest)):
        try:
            moves = read_moves(match[1].replace(" and ", " "))
        except MoveError as error:
            raise _fault(headers, "goal", str(error)) from None
        if not moves or not all(move.card for move in moves):
            raise _fault(headers, "goal", "Name cards or their moves, as in play 7s 2h-f in 4.")
        return Play(tree, start, moves, _limit(headers, len(moves), int(match[2] or len(moves))))
    raise _fault(headers, "goal", f"A goal is like {_GOALS}.")


def _plan(headers: _Headers, goal: Plan) -> Plan:
    if goal.tree.rules.aims_at_cards:
        raise _fault(headers, "goal", "A plan is judged by its chance to win. In Vegas use marked.")
    ends = [[*map(ends_a_plan, answer)] for answer in goal.answers]
    if not ends or not all(each[-1] and not any(each[:-1]) for each in ends):
        reason = "Put ! on the move of each right plan that shows its first new card, and no other."
        raise _fault(headers, "goal", reason)
    return goal


def _limit(headers: _Headers, least: int, limit: int) -> int:
    if not least <= limit <= MOST_MOVES:
        raise _fault(headers, "goal", f"Allow from {least} to {MOST_MOVES} moves for this.")
    return limit


def _question(headers: _Headers, start: Position, verb: str, rest: str) -> dict[str, Any]:
    texts = _numbered(headers, "choice") if verb == "choose" else ()
    if verb == "choose" and len(texts) < 2:
        raise _fault(headers, "goal", "Offer at least two answers, as Choice 1: and Choice 2:.")
    meanings: dict[str, tuple[str, ...]]
    if texts:
        meanings = {str(n): (str(n),) for n in range(1, len(texts) + 1)}
        cards = {n: read_card(text.strip("[]")) for n, text in enumerate(texts, 1)}
        meanings |= {str(card): (str(n),) for n, card in cards.items() if card}
        texts = tuple(f"[{cards[n]}]" if cards[n] else text for n, text in enumerate(texts, 1))
        expected = f"a choice from 1 to {len(texts)}"
    else:
        meanings = pile_names(start)
        expected = f"a card that shows, or {listed([*meanings], 'or')}"
        meanings |= {str(card): (str(card),) for _, card in cards_to_tap(start)}

    def meant(key: str, words: str) -> list[str]:
        names = [word for word in re.split(r"[\s,;]+", words) if word not in ("", "the", "or")]
        names = [str(read_card(name) or name) for name in names]
        if not names or not all(name in meanings for name in names):
            raise _fault(headers, key, f"Name {expected}.")
        return [each for name in names for each in meanings[name]]

    replies = {key: meant(key, key.removeprefix("if ")) for key in headers if key.startswith("if ")}
    widest_first = sorted(replies, key=lambda key: -len(replies[key]))
    return {
        "task": "Choose one." if texts else "Tap it on the table.",
        "choices": texts,
        "answers": tuple(dict.fromkeys(meant("goal", rest))),
        "replies": {name: headers[key] for key in widest_first for name in replies[key]},
    }
