"""The goal `plan`, and the miner that writes it."""

import threading

import pytest

import solitaire_widget as sw
from solitaire_widget.analysis.chances import Estimate
from solitaire_widget.engine.moves import read_moves
from solitaire_widget.engine.position import Stock
from solitaire_widget.puzzles import mining, plan_goal
from solitaire_widget.puzzles.reading import read_puzzle
from solitaire_widget.scheduler import complete
from tests import mine
from tests.puzzles import judge
from tests.support import ALL_VARIANTS, Page, with_unseen_shuffled
from tests.widgets.waiting import in_steps, until

NINES = "Game: klondike-1\nGoal: plan\nDeal: 42\n\nAc-f d*24 r @start "
PLAN = f"{NINES}9c-Td! {{Deep.}}"


@pytest.fixture
def _made_up(monkeypatch):
    judge.install(monkeypatch)


def judged_at(monkeypatch, chance):
    """The answer wins 50%, and any other plan this."""

    def weigh(_position, moves, _effort):
        return {m: Estimate((m,), 0.5 if str(m) == "9c-Td" else chance, 0.02, True) for m in moves}

    monkeypatch.setattr(plan_goal, "weigh_moves", in_steps(weigh))
    best = Estimate(tuple(read_moves("9c-Td")), 0.5, 0.02, True)
    monkeypatch.setattr(plan_goal, "best_plans", in_steps(lambda _: [best]))


@pytest.mark.parametrize(
    ("chance", "status"), [(0.6, "solved"), (0.48, "solved"), (0.45, "again"), (0.3, "wrong")]
)
def test_any_plan_within_the_margin_passes(monkeypatch, chance, status):
    judged_at(monkeypatch, chance)
    puzzle = read_puzzle(sw.loads(PLAN))
    assert puzzle.judge("d d", search=True).status == "go on"
    verdict = puzzle.judge("d d 9s-Td", search=True)
    assert (verdict.status, f"{chance:.0%}" in verdict.why) == (status, True)
    assert "9♠" in verdict.why
    assert "draw" not in verdict.why.lower()  # those cost nothing


def test_a_wrong_plan_is_blamed_on_its_costliest_move_and_not_its_first():
    puzzle = read_puzzle(
        sw.loads(
            "Game: beehive\nGoal: plan\nDeal: 793961\n\n6d-6h 9s-9d d*12 9c-9s r d*10 As-Ac d*2 r "
            "d*12 r d*3 Ks-Kd d*9 r d*11 r d*7 5h-5c d*4 r d*8 7d-7c d*3 r d*7 6c-6d d*4 r d*3 "
            "Kc-Ks d*7 r d*6 @start d*4 r d*4 7s-7d d*2 7h-7s!"
        )
    )
    verdict = puzzle.judge("7h-7d d*4 r d*3 Ah-As d*2", search=True)
    assert verdict.why.startswith("Dealing past the 7♠ gives it up")


def test_the_answer_is_found_however_the_stock_was_turned():
    puzzle = read_puzzle(sw.loads(f"{NINES}d 9c-Td!"))
    assert [*map(str, puzzle.solution("d d d"))] == ["9c-Td"]
    assert puzzle.solution("9s-Td") == ()


@pytest.mark.parametrize("moves", ["9c-Td", "d!", "9c-Td d!", "9c-Td! d!"])
def test_an_answer_must_end_at_its_first_new_card(moves):
    with pytest.raises(sw.RecordError, match="shows its first new card"):
        read_puzzle(sw.loads(NINES + moves))


def test_a_plan_cannot_be_taken_back_while_it_is_weighed(monkeypatch):
    judged_at(monkeypatch, 0.1)
    weigh, go = plan_goal.weigh_moves, threading.Event()
    monkeypatch.setattr(plan_goal, "weigh_moves", lambda *a: go.wait() and weigh(*a))
    page = Page(sw.loads(PLAN), widget=sw.Puzzle)
    stock = [card for row in page.view["stock"]["rows"] for (card,) in row["groups"]]
    assert len({*stock}) == 24
    for move in ("d", "9s-Td"):
        page.gesture("move", text=move)
    refusals = {page.gesture(action).get("refusal") for action in ("undo", "restart", "move")}
    go.set()
    assert refusals == {"Your plan is still being weighed."}
    until(lambda: page.view["results"] == ["missed"])
    page.gesture("again")
    assert page.view["moves"] == 0


def test_a_judge_that_fails_costs_no_star(monkeypatch):
    monkeypatch.setattr(plan_goal, "weigh_moves", None)
    page = Page(sw.loads(PLAN), widget=sw.Puzzle)
    page.gesture("move", text="9s-Td")
    until(lambda: page.view["phase"] == "wrong")
    assert (page.view["results"], "TypeError" in page.view["words"]["spoken"]) == ([""], True)


@pytest.mark.usefixtures("_made_up")
@pytest.mark.parametrize(
    ("record", "faults"),
    [
        (f"{NINES}9c-Td! (9s-Td?)", []),
        (f"{NINES}9s-Td! (9c-Td?)", ["9c-Td is clearly better", "not clearly worse"]),
        (PLAN.replace("d*24 r ", ""), ["Go through the stock", "Mark a tempting plan"]),
    ],
)
def test_an_unfair_plan_is_found_out(record, faults):
    found = complete(read_puzzle(sw.loads(record)).goal.faults())
    assert all(fault in text for fault, (_, text) in zip(faults, found, strict=True))


def from_mistake(game, move):
    return complete(mining.from_mistake(game, *read_moves(move)))


@pytest.mark.usefixtures("_made_up")
def test_a_mistake_becomes_a_puzzle_with_the_stock_seen_and_nothing_else():
    game = sw.Game(deal=42, moves="Ac-f d")
    assert from_mistake(game, "9c-Td") is None
    puzzle = read_puzzle(sw.loads(sw.dumps(made := from_mistake(game, "9s-Td"))))
    assert all(card.seen for card in Stock.of(puzzle.start).cards)
    assert puzzle.start.piles[1:] == game.position.piles[1:]
    assert (puzzle.judge("9c-Td").status, puzzle.judge("9s-Td").status) == ("solved", "wrong")
    other = sw.Game(deal=with_unseen_shuffled(made, 1), moves=game.history)
    assert from_mistake(other, "9s-Td").headers == made.headers


@pytest.mark.usefixtures("_made_up")
def test_a_gap_that_the_margins_could_cover_makes_no_puzzle(monkeypatch):
    monkeypatch.setattr(judge, "MARGIN", 0.3)
    assert from_mistake(sw.Game(deal=42, moves="Ac-f"), "9s-Td") is None


@pytest.mark.usefixtures("_made_up")
def test_authors_get_drafts(tmp_path):
    mine.main([str(tmp_path), "--deals", "42", "42"])
    (draft,) = tmp_path.rglob("*.sol")
    assert read_puzzle(sw.load(draft)).theme == draft.parent.name


@pytest.mark.soak
@pytest.mark.parametrize("variant", ALL_VARIANTS)
def test_what_the_real_judge_mines_can_be_solved_and_missed(variant):
    found = filter(None, (complete(mining.from_deal(variant, deal)) for deal in range(1, 200)))
    for _ in range(10):
        game = sw.loads(sw.dumps(next(found)))
        puzzle = read_puzzle(game)
        (end,) = (node for node in game.tree.root.descendants() if node.note.mark == "?")
        assert puzzle.judge(end.moves()[len(puzzle.opening) :]).status == "wrong"
        assert puzzle.judge(puzzle.solution()).status == "solved"
        assert complete(puzzle.goal.faults()) == []
