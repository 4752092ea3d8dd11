"""Makes puzzles with the goal `plan`: from a mistake in a game, or from a fresh deal.

Only positions reach the judge, so a puzzle is fair on the cards that have been seen.
"""

from collections.abc import Hashable, Iterator

from ..analysis.chances import Estimate, best_plans, chance_of, weigh_moves
from ..analysis.claims import Line
from ..analysis.coach import decide, mistake_in
from ..analysis.costs import drawback
from ..analysis.plan_reasons import why_better
from ..analysis.registry import has_slips, study_of
from ..analysis.review.corrections import TIP_AGAINST
from ..engine.cards import the
from ..engine.errors import listed
from ..engine.game import Game
from ..engine.moves import Move, card_in
from ..engine.position import (
    Position,
    Stock,
    alike,
    blind,
    distinct_moves,
    from_waste,
    place_of,
    sense,
    shows_a_card,
    turnings,
    unseen_cards,
)
from ..engine.rules import WASTE, Rules
from ..engine.tree import Note
from ..scheduler import Steps
from ..views.words import capitalised, counted, doing, in_words
from .plan_goal import EFFORT, card_moves, estimate, good_plan, is_findable, lead, wins, worse_plan
from .reading import LEVELS
from .verdicts import is_harmless

WIDE = 0.07
"""How far the answer must beat the tempting plan, beyond any doubt."""
_MOST_MOVES, _LONGEST_GAME = 120, 250
_FEWEST_UNSEEN = 3  # an ending is long, and has few puzzles


def idea_of(theme: str) -> str:
    """A mistake and the tip against it are one idea."""
    return TIP_AGAINST.get(theme, theme)


def ideas_in(rules: Rules) -> set[str]:
    """Those that `from_deal` can look for."""
    if rules.aims_at_cards:  # a mined puzzle is judged by its chance to win
        return set()
    return {*study_of(rules).tips.values(), *(TIP_AGAINST.values() if has_slips(rules) else ())}


def from_mistake(game: Game, move: Move, trap: str = "The trap was") -> Steps[Game | None]:
    """The puzzle of what to play in place of `move`, if that is clearly worse. It has no title.

    `trap` begins the sentence that names that move, once the puzzle is solved.
    """
    if (turns := _look_through(game)) is None:
        return None
    puzzle = Game(game.variant, game.deal, moves=(*game.history, *turns))
    position = puzzle.position
    if move not in position.moves:
        return None
    tempting = (yield from weigh_moves(position, [move], EFFORT))[move]
    plans = [] if tempting.tied else (yield from best_plans(position, EFFORT))
    if chance_of(position, plans) - tempting.chance < WIDE:
        return None
    best = yield from _answer(position, [plan.moves for plan in plans if plan.tied])
    if not best:
        return None
    wrong = yield from estimate(position, (yield from _whole(position, tempting.moves)))
    if lead(best, wrong) < WIDE:
        return None
    _write(puzzle, best, wrong, trap)
    return puzzle


def from_deal(variant: str, deal: int, idea: str = "") -> Steps[Game | None]:
    """The first puzzle that the coach meets in a deal, where a move seems to go against `idea`.

    Its theme is what the judge then finds, which may be another.
    """
    game = Game(variant, deal)
    weighed, met = set[Hashable](), set[Hashable]()
    game.play(_look_through(game) or ())
    while len(game.history) < _LONGEST_GAME and (plan := decide(position := game.position)):
        if len(unseen_cards(position)) < _FEWEST_UNSEEN:
            break
        line = (*plan.turns, *plan.line[:1])
        cases = {_case(position, move): move for move in distinct_moves(position)}
        new = [move for case, move in cases.items() if case not in met]
        met.update(cases)
        tips = {move: tip for move in new if (tip := _tip_against(position, move, line))}
        if moves := [move for move, tip in tips.items() if idea in ("", tip)]:
            weighed |= {_case(position, move) for move in moves}
            chance = chance_of(position, (yield from best_plans(position)))
            if chance < 2 * WIDE:
                break  # there is too little left to lose
            for move, glance in (yield from weigh_moves(position, moves)).items():
                is_promising = chance - glance.chance >= WIDE + glance.margin
                if is_promising and (puzzle := (yield from from_mistake(game, move))):
                    puzzle.headers["Title"] = f"{position.rules.title}, deal {deal}"
                    return puzzle
        game.play(plan.first)
        if plan.first.card:  # the other moves may now do harm
            met = {*weighed}
        yield None
    return None


def _case(position: Position, move: Move) -> Hashable:
    """Equal for a move that stays open for many turns."""
    return sense(position, move), move.card or position.piles[WASTE][-1:]


def _tip_against(position: Position, move: Move, line: Line) -> str:
    """If the move may do lasting harm beside the coach's line. Only those are worth weighing."""
    if alike(position, move, line[0]):  # the coach plans the threes only a little way ahead
        shifts = position.rules.draw > 1 and from_waste(position, move)
        return study_of(position.rules).tips["regroups"] if shifts else ""
    comes_down = move.card and place_of(position, move.card).name in position.rules.goal_piles
    if comes_down or is_harmless(position, move):
        return ""
    found = drawback(position, move, line)
    if not (found and found.spoiled) and (slip := mistake_in(position, move)):
        return idea_of(slip.mistake)
    return found.tip if found else ""


def _look_through(game: Game) -> Line | None:
    """The turns that show a stock that is free to look at, and leave it as it lies now."""
    here = game.position
    if not study_of(here.rules).looking_is_free:
        return ()
    ways = (
        turns
        for turns, turned in turnings(here, game.deal.cards)
        if len(turned.piles[WASTE]) == len(here.piles[WASTE])
        and all(card.seen for card in Stock.of(turned).cards)
    )
    return next(ways, None)


def _whole(position: Position, line: Line) -> Steps[Line]:
    """A line as the judge would go on with it, up to the next new card or as far as it gets."""
    whole: Line = ()
    while line and len(whole) < _MOST_MOVES:
        move, line, whole = line[0], line[1:], (*whole, line[0])
        if shows_a_card(position, move):
            break
        position = blind(position, move)
        if position.outcome != "playing":
            break
        if not line and (plans := (yield from best_plans(position, EFFORT))):
            line = plans[0].moves
    return whole


def _answer(position: Position, lines: list[Line]) -> Steps[Estimate | None]:
    """The best of these equal plans or a simpler one, if it is short enough to find by eye.

    It is weighed afresh, as an attempt would be, since the best of several scores flatters.
    """
    first = yield from _whole(position, lines[0])
    if not _ends_at_a_new_card(position, first):
        return None
    best = yield from estimate(position, first)
    bare = ((*turns, first[-1]) for turns, at in turnings(position) if first[-1] in at.moves)
    others = [line for line in (next(bare, ()), *lines) if _ends_at_a_new_card(position, line)]
    simplest = min([first, *others], key=lambda line: len(card_moves(line)))
    if simplest != first and lead(best, other := (yield from estimate(position, simplest))) <= 0:
        best = other
    return best if is_findable(best.moves) else None


def _ends_at_a_new_card(position: Position, line: Line) -> bool:
    for length, move in enumerate(line, 1):
        if shows_a_card(position, move):
            return length == len(line)
        position = blind(position, move)
    return False


def _write(puzzle: Game, best: Estimate, wrong: Estimate, trap: str) -> None:
    tree, position = puzzle.tree, puzzle.position
    puzzle.annotate(name="start")
    tree.annotate(tree.add_line(tree.cursor, best.moves)[-1], Note(good_plan(position, best), "!"))
    tip, why = why_better(position, wrong.moves, best.moves)
    why = worse_plan(why, wrong, best)
    tree.annotate(tree.add_line(tree.cursor, wrong.moves)[-1], Note(why, "?"))
    moves = card_moves(best.moves)
    puzzle.headers.update(
        Goal="plan",
        Theme=idea_of(tip),
        Level=LEVELS[max(len(moves) - 1, 0) // 2],
        Prompt="Which plan wins most often?",
    )
    move = in_words(position, wrong.moves[0])
    puzzle.headers["If solved"] = f"{trap} to {move}, which wins {wins(wrong)}."
    for number, hint in enumerate(_hints(position, best.moves), 1):
        puzzle.headers[f"Hint {number}"] = hint


def _hints(position: Position, line: Line) -> Iterator[str]:
    """What the plan is for, what it needs from the stock, and how it starts."""
    if not (moves := card_moves(line)):
        yield "No card need move."
        return
    length = f"It can be done in {counted(len(moves), 'move')}, not counting draws"
    if last := line[-1].card:
        yield f"{length}. Look at {place_of(blind(position, *line[:-1]), last).label}."
    else:
        yield f"{length}."
    stock = Stock.of(position).cards
    if moves[1:] and (needed := [the(card_in(move)) for move in moves if move.card in stock]):
        yield f"It needs {listed(needed)}."
    yield f"{capitalised(doing(moves[0]))}{' first' if moves[1:] else ''}."
