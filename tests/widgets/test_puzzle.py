"""A puzzle as the page meets it."""

import json

import pytest
import traitlets
from hypothesis import given
from hypothesis import strategies as st

import solitaire_widget as sw
from solitaire_widget.store.progress import progress
from tests.puzzles.records import shipped
from tests.support import ALL_VARIANTS, Page, wander, with_unseen_shuffled
from tests.widgets.puzzle_samples import NINES, PUZZLES, SEVENS, write_puzzles
from tests.widgets.waiting import until


def sit(*names):
    return Page([sw.loads(PUZZLES.get(name, name)) for name in names], widget=sw.Puzzle)


def move(page, card, to):
    assert "refusal" not in page.gesture("move", card=card, to=to)
    return page.view


def read(prose):
    return "".join(text for text, _ in prose["parts"])


def play_out(page):
    while page.view["toPlay"]:
        page.gesture("step")
    return page.view


SOLUTIONS = {
    "marked": [{"card": "7s", "to": "2"}],
    "reveal": [{"card": "9s", "to": "2"}, {"card": "Ac"}],  # not the recorded line
    "play": [{"card": "Ac"}],
    "win": [{"card": "Ks", "to": "2"}, {"card": "Qs"}, {"card": "Ks"}],
    "tap": [{"name": "stock"}],
    "card": [{"name": "2", "card": "Td"}],
    "choose": [{"name": "2"}],
    "beehive": [{"card": "Qh", "to": "1"}],
}


@pytest.mark.parametrize("name", PUZZLES)
def test_each_kind_is_solved_and_stays_so(name):
    page = sit(name)
    for fields in SOLUTIONS[name]:
        assert (page.view["phase"], page.table.solved) == ("trying", 0)
        assert "refusal" not in page.gesture("answer" if "name" in fields else "move", **fields)
    assert (page.view["phase"], page.view["results"]) == ("solved", ["first-try"])
    assert read(page.view["words"])
    assert page.table.solved == sit(name).table.solved == 1
    assert len(sw.history()) == 0


def test_a_wrong_move_is_explained_played_out_and_tried_again():
    page = sit("marked")
    start = page.view["piles"]
    view = move(page, "7c", "2")
    assert (view["phase"], view["toPlay"], view["results"]) == ("wrong", 2, ["missed"])
    assert "try is over" in page.gesture("move")["refusal"]
    assert read(view["words"]) == "A column is empty and no King is ready."
    assert read(view["prompt"]).startswith("At the start: Both 7♣ and 7♠ fit")
    page.gesture("step")
    assert read(page.view["words"]) == "Only the stock is left."
    view = play_out(page)
    assert (view["moves"], view["heading"], read(view["words"])) == (
        3,
        "That is where it leads",
        "",
    )
    page.gesture("again")
    assert (page.view["piles"], page.view["heading"]) == (start, "")
    assert read(page.view["prompt"]).startswith("Both")
    assert move(page, "7s", "2")["results"] == ["helped"]


def test_a_try_that_is_no_miss_stays_on_the_table_and_keeps_the_star():
    page = sit("marked")
    page.gesture("move")
    view = page.view
    assert (view["phase"], view["moves"], view["results"]) == ("wrong", 1, [""])
    page.gesture("again")
    assert move(page, "7s", "2")["results"] == ["first-try"]


def test_a_solved_puzzle_gives_its_tip_once():
    view = move(sit("marked"), "7s", "2")
    assert (read(view["words"]), view["tip"][0]) == (
        "It turns a card in the deepest column.",
        "Tip: Turn a card",
    )


def test_a_puzzle_on_the_next_pass_shows_it_and_lights_no_card_of_a_pair_alone():
    ace, kings = (Page(shipped(n), widget=sw.Puzzle) for n in ("aces-twos/06", "choose-king/01"))
    assert "Next pass" in [row["title"] for row in ace.view["stock"]["rows"]]
    assert (len(ace.view["lit"]), kings.view["lit"]) == (1, [])


def test_a_counted_goal_is_tried_again_from_its_start():
    page = sit("reveal")
    move(page, "Ac", "f")
    page.gesture("move")
    assert page.view["phase"] == "wrong"
    page.gesture("again")
    assert page.view["moves"] == 0


def test_an_illegal_move_teaches_as_at_the_table_and_costs_nothing():
    page, table = sit("marked"), Page(sw.loads(SEVENS))
    refusals = [each.gesture("move", card="7s", to="3")["refusal"] for each in (page, table)]
    assert refusals[0] == refusals[1]
    view = move(page, "7s", "2")
    assert (view["results"], view["moves"]) == (["first-try"], 1)  # and the 2♥ stays down


def test_hints_come_in_steps_and_then_the_solution():
    page = sit("marked")
    for heading in ("Hint 1 of 2", "Hint 2 of 2"):
        assert page.view["hasHint"]
        assert "covers nothing" not in json.dumps(page.received)
        page.gesture("hint")
        assert page.view["heading"] == heading
    assert not page.view["hasHint"]
    page.gesture("hint")
    assert (page.view["phase"], page.view["results"]) == ("solution", ["missed"])
    assert read(page.view["words"]).startswith("It turns a card")
    page.gesture("again")
    assert move(page, "7s", "2")["results"] == ["helped"]


def test_a_hint_or_an_earlier_miss_is_no_first_try():
    page = sit("play")
    page.gesture("hint")
    assert move(page, "Ac", "f")["results"] == ["helped"]
    assert move(sit("play"), "Ac", "f")["results"] == ["first-try"]
    move(sit("marked"), "7c", "2")
    assert move(sit("marked"), "7s", "2")["results"] == ["helped"]


def test_a_question_marks_wrong_choices_and_keeps_the_stock_viewer_for_the_end():
    page = sit("choose")
    page.gesture("answer", name="1")
    assert [choice["mark"] for choice in page.view["choices"]] == ["wrong", "", ""]
    assert (read(page.view["words"]), page.view["stock"]) == ("That is the other game.", {})
    page.gesture("answer", name="2")
    assert [choice["mark"] for choice in page.view["choices"]] == ["wrong", "right", ""]
    assert page.view["stock"]["rows"]


@pytest.mark.parametrize(
    ("game", "theme", "shown"),
    [
        ("klondike-3", "shift-threes", True),
        ("klondike-3", "reveal", False),
        ("klondike-1", "stock", False),
    ],
)
def test_the_stock_viewer_shows_where_the_threes_matter(game, theme, shown):
    page = sit(f"Game: {game}\nDeal: 42\nGoal: play Ac\nTheme: {theme}\n\nAc-f")
    assert bool(page.view["stock"]) == shown


def test_a_game_to_be_won_can_be_finished():
    page = sit("win")
    assert move(page, "Ks", "2")["canFinish"]
    page.gesture("finish")
    assert (page.view["phase"], page.view["won"]) == ("solved", True)


def test_the_solver_tells_when_a_game_to_be_won_is_lost():
    opening = "Ac-f As-f d*5 2c-f d*2 Td-Js d r d*3 Jd-Qs Ad-f"
    page = sit(f"Game: klondike-3\nDeal: 25\nGoal: win\n\n{opening} @start")
    page.gesture("move")
    until(lambda: page.view["phase"] == "wrong")
    assert "can no longer be won" in read(page.view["words"])
    page.gesture("again")
    assert (page.view["phase"], page.view["moves"]) == ("trying", 0)


def everything_shown(game):
    page = Page(game, widget=sw.Puzzle)
    bundle = page.table._repr_mimebundle_()[0]
    return page.view, page.table._games, bundle["text/html"], bundle["text/plain"]


@given(
    st.sampled_from(ALL_VARIANTS),
    st.integers(1, 999),
    st.integers(0, 30),
    st.sampled_from(["win", "tap stock", "choose 1"]),
)
def test_nothing_shown_depends_on_an_unseen_card(variant, deal, steps, goal):
    game = wander(sw.Game(variant, deal), steps, deal)
    twin = sw.Game(variant, with_unseen_shuffled(game, deal), moves=game.history)
    for each in (game, twin):
        each.annotate(name="start")
        each.headers.update({"Goal": goal, "Prompt": "[As], [7h-8s] or [Kd]?"})
        each.headers.update({"Choice 1": "Yes", "Choice 2": "No"})
    assert everything_shown(game) == everything_shown(twin)


@pytest.mark.parametrize(
    ("head", "one", "other"),
    [
        (f"{SEVENS}Goal: marked\n", "Theme: reveal\nHint: A\n\n7s-8h! {B}", "Theme: run\n\n7c-8h!"),
        (f"{NINES}Prompt: Where?\n", "Goal: tap Td\nIf Td: Yes", "Goal: tap waste"),
        (f"{NINES}Prompt: ?\nChoice 1: A\nChoice 2: B\n", "Goal: choose 1", "Goal: choose 2"),
    ],
)
def test_nothing_shown_depends_on_the_answer(head, one, other):
    assert everything_shown(sw.loads(head + one)) == everything_shown(sw.loads(head + other))


def test_a_question_does_not_say_where_cards_may_go():
    assert '"to"' not in json.dumps(sit("card").view)
    assert '"to"' in json.dumps(sit("play").view)


def test_the_picture_is_text_safe_and_the_same_whatever_is_solved():
    record = f"{NINES}Goal: tap stock\nTitle: <b>$1$\nPrompt: <script> or [7s]?"
    page = sit(record, "play")
    picture = page.table._controller.picture()
    assert "&lt;script&gt; or 7♠?" in picture
    assert "<b>" not in picture
    page.gesture("answer", name="stock")
    later = sit(record, "play")
    assert (later.view["number"], later.table._controller.picture()) == (1, picture)


@pytest.mark.parametrize("name", ["marked", "tap", "choose"])
@pytest.mark.parametrize(
    "gesture",
    [
        {"action": "open", "number": -1},
        {"action": "open", "number": True},
        {"action": "open", "number": "0"},
        {"action": "move", "card": 7},
        {"action": "move", "card": "7s", "to": "nowhere"},
        {"action": "answer"},
        {"action": "answer", "name": "99"},
        {"action": "answer", "name": "waste", "card": "Td"},
        {"action": "hint", "version": 99},
        {"action": "step"},
        {"action": "undo"},
        {"action": "finish"},
        {"action": "redo"},
        {"action": None},
    ],
    ids=str,
)
def test_a_malformed_gesture_is_refused_and_changes_nothing(name, gesture):
    page = sit(name)
    refusal = page.send({"id": "1", "version": page.view["version"], **gesture})["refusal"]
    assert "Python raised" not in refusal
    assert len(page.views) == 1
    assert not progress().standings()


def test_two_views_that_ask_for_the_same_step_get_one():
    page = sit("marked")
    version = move(page, "7c", "2")["version"]
    for identity in "ab":
        assert "refusal" not in page.send({"id": identity, "action": "step", "version": version})
    assert page.view["moves"] == 2


def test_solved_is_read_only():
    with pytest.raises(traitlets.TraitError):
        sit("play").table.solved = 1


def test_a_set_is_in_order_and_keeps_its_results_when_moved(tmp_path):
    folder = write_puzzles(tmp_path / "set", "play", "marked")
    (folder / "10.sol").write_text(PUZZLES["reveal"], encoding="utf-8")
    (folder / "game.sol").write_text(NINES, encoding="utf-8")
    write_puzzles(folder / ".ipynb_checkpoints", "tap")
    page = Page(str(folder), folder / "1.sol", widget=sw.Puzzle)
    move(page, "Ac", "f")
    page.gesture("open", number=2)
    assert page.view["title"] == "Dig twice"
    page.gesture("open", number=0)
    assert page.view["phase"] == "solved"
    view = Page(folder.rename(tmp_path / "moved"), widget=sw.Puzzle).view
    assert (view["number"], view["results"]) == (1, ["first-try", "", ""])


@pytest.mark.parametrize(
    ("source", "message"),
    [
        ("puzzles/revael", r"no file or folder .*revael'\. Did you mean 'puzzles/reveal'"),
        ("empty", "'empty' holds no puzzle"),
        ("game.sol", r"In 'game.sol': .* no Goal"),
        ("bad", r"1\.sol': At 'Goal: fly'"),
        (PUZZLES["tap"], "sw.loads"),
        ([], "Name a puzzle"),
        ("x" * 5000, "no file or folder"),
    ],
    ids=range(7),
)
def test_what_is_no_puzzle_is_named(source, message, tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    write_puzzles(tmp_path / "puzzles" / "reveal", "reveal")
    (tmp_path / "empty").mkdir()
    (tmp_path / "game.sol").write_text(NINES, encoding="utf-8")
    (write_puzzles(tmp_path / "bad") / "1.sol").write_text(f"{NINES}Goal: fly", encoding="utf-8")
    with pytest.raises(sw.RecordError, match=message):
        sw.Puzzle(source)


def test_script_style_and_art_are_under_100_kb():
    puzzle = sit("play").table
    assert len((puzzle._esm + puzzle._css + json.dumps(puzzle._deck)).encode()) < 100_000
