import pickle
import random
from dataclasses import asdict
from unittest import mock

import pytest

import solitaire_widget as sw
from tests.analysis.positions import (
    LOST_TO_THE_LIMIT,
    MOST_POSITIONS,
    NEEDS_TAKING_BACK,
    TAKEN_BACK,
    UNALIGNED,
    compare,
    small_position,
)
from tests.analysis.support import (
    KLONDIKES,
    after,
    bare_search,
    contradicts,
    known_deals,
    quick_games,
    tricky_games,
    wins,
)
from tests.analysis.unpruned import unpruned_verdict
from tests.support import ALL_VARIANTS, CODES, UNLIMITED, VEGAS, rows, wander, won_game

every_variant = pytest.mark.parametrize("variant", ALL_VARIANTS)


@pytest.mark.parametrize("variant", UNLIMITED)
def test_no_verdict_contradicts_a_known_one(variant):
    known = known_deals(variant)
    found = [(c, truth, bare_search(sw.Game(variant, c), 50_000)[0]) for c, truth, _ in known]
    assert [cards for cards, truth, verdict in found if contradicts(verdict, truth)] == []
    assert len(known) == 1000
    assert sum(verdict == "winnable" for _, _, verdict in found) > 700
    assert sum(verdict == "unwinnable" for _, _, verdict in found) > 40


@pytest.mark.parametrize("variant", UNLIMITED)
def test_the_bare_search_of_these_tests_is_that_of_solve(variant):
    for cards, _, _ in known_deals(variant)[:20]:
        game = sw.Game(variant, cards)
        solution = sw.solve(game, None, 500)
        assert bare_search(game, 500) == (solution.verdict, solution.states)


def test_it_wins_the_positions_that_an_unsound_short_cut_loses():
    for game, truth in tricky_games():
        solution = sw.solve(game, None)
        assert solution.verdict == truth == "winnable"
        assert wins(game, solution.moves)


def test_a_stock_card_comes_down_only_to_free_its_twin():
    """The 8s must go home, so the 7s must, so the 6h needs the 7c. Random deals rarely ask this."""
    piles = "Foundations: 6c 7d 4h 6s; 1: 9h 9d 5h | 8s; 2: 8d 7s 6h; 3: 8h; Stock: ..."
    assert sw.solve(sw.Game("klondike-1", piles), None).verdict == "winnable"


@pytest.mark.parametrize(
    "row", rows("small-positions.tsv"), ids=lambda row: f"{row['variant']} {row['verdict']}"
)
def test_verdicts_equal_those_that_an_unpruned_search_gave(row):
    """The next test's positions, without the wait for their judge."""
    games = [small_position(row["variant"], int(seed))[0] for seed in row["seeds"].split()]
    assert unpruned_verdict(games[0], MOST_POSITIONS) == row["verdict"]
    assert [game for game in games if sw.solve(game, None).verdict != row["verdict"]] == []


@pytest.mark.soak
@pytest.mark.parametrize(
    ("variant", "count", "least"),
    [
        ("klondike-1", 120, {NEEDS_TAKING_BACK: 3, TAKEN_BACK: 10}),
        ("klondike-3", 120, {NEEDS_TAKING_BACK: 2, TAKEN_BACK: 10, UNALIGNED: 20}),
        ("beehive", 300, {}),
        ("vegas-1", 300, {LOST_TO_THE_LIMIT: 10, TAKEN_BACK: 10}),
        ("vegas-3", 300, {LOST_TO_THE_LIMIT: 10, **{f"unwinnable in pass {n}": 10 for n in "123"}}),
    ],
    ids=[*UNLIMITED, *VEGAS],
)
def test_verdicts_equal_those_of_an_unpruned_search(variant, count, least):
    wrong, kinds = compare(variant, count)
    assert wrong == []
    for kind, number in {"winnable": 50, "unwinnable": 25, **least}.items():
        assert kinds[kind] >= number, kind


@every_variant
def test_each_position_along_a_winning_line_is_winnable(variant):
    for game in quick_games(variant, "winnable", 5):
        verdicts = []
        for move in sw.solve(game, None).moves:
            game.play(move)
            verdicts.append(bare_search(game, 100_000)[0])
        assert "unwinnable" not in verdicts, repr(game)
        assert verdicts.count("winnable") > 0.9 * len(verdicts)


@every_variant
def test_each_successor_of_an_unwinnable_position_is_unwinnable(variant):
    for seed, game in enumerate(quick_games(variant, "unwinnable", 15)):
        for step in range(6):
            for move in game.position.moves:
                successor = after(game, [move])
                assert sw.solve(successor, None).verdict == "unwinnable", repr(successor)
            wander(game, 7, f"{seed} {step}")


@every_variant
def test_a_won_game_is_winnable_in_no_moves(variant):
    solution = sw.solve(won_game(variant))
    assert (solution.verdict, solution.moves) == ("winnable", ())


@every_variant
def test_solving_leaves_the_game_as_it_was(variant):
    game = wander(sw.Game(variant, 3), 10, 1)
    before = sw.dumps(game), game.position
    sw.solve(game, None, 10_000)
    assert (sw.dumps(game), game.position) == before


@pytest.mark.parametrize(("variant", "number"), [("klondike-3", 200_809), ("vegas-3", 200_809)])
def test_a_long_search_is_cut_short_by_the_loss_of_an_easier_game(variant, number):
    """Alone, the draw-3 search of this deal takes 7.6 million states."""
    game = sw.Game(variant, number)
    assert sw.solve(sw.Game("klondike-1", number), None).verdict == "unwinnable"
    assert sw.solve(game, None, 500_000).verdict == "unwinnable"
    short = sw.solve(game, None, 201_000)
    assert (short.verdict, short.states) == ("unknown", 201_000)


def test_a_win_is_replayed_at_once_and_shortened_only_when_its_line_is_read(monkeypatch):
    from solitaire_widget.analysis.klondike.search import solver

    shortened = mock.Mock(wraps=solver._shortest)
    monkeypatch.setattr(solver, "_shortest", shortened)
    game = sw.Game("klondike-3", 5)
    found = sw.solve(game)
    assert (found.verdict, shortened.call_count) == ("winnable", 0)
    game.play("d")  # the line is still from where it was asked
    copy = pickle.loads(pickle.dumps(found))
    assert (copy, len(asdict(found)["moves"]), shortened.call_count) == (found, len(copy.moves), 1)
    assert wins(sw.Game("klondike-3", 5), found.moves)
    monkeypatch.setattr(solver, "plan_to", lambda *_, whole=solver.plan_to: whole(*_)[:-1])
    with pytest.raises(RuntimeError, match="does not win"):
        sw.solve(game)


def big_stock(variant, seed):
    """Seven columns of two cards, so the 38 in the stock leave no room in a one-word key."""
    cards = random.Random(seed).sample(CODES, 14)
    columns = (f"{n}: {cards[2 * n - 2]} | {cards[2 * n - 1]}" for n in range(1, 8))
    return sw.Game(variant, "; ".join([*columns, "Stock: ..."]))


@pytest.mark.parametrize("variant", KLONDIKES)
def test_set_ups_with_a_big_stock(variant):
    verdicts = []
    for seed in range(15):
        game = big_stock(variant, seed)
        solution = sw.solve(game, None, 200_000)
        verdicts.append(solution.verdict)
        if solution.verdict == "winnable":
            assert wins(game, solution.moves)
        else:
            assert unpruned_verdict(game, 1000) != "winnable"
    assert verdicts.count("winnable") >= 10


def test_a_stock_of_every_card_and_a_big_one_that_is_no_help():
    game = sw.Game("klondike-1", "Stock: ...")
    assert wins(game, sw.solve(game, None).moves)
    # No column can empty and no Ace come out: each top card's hosts are buried, or it is a King.
    kings = "1: Ac | Kc; 2: Ad | Kd; 3: Ah | Kh; 4: As | Ks"
    blocked = f"{kings}; 5: 6c | 5d; 6: 6s | 5h; 7: 3d 3h | 2c"
    for variant in KLONDIKES:
        assert sw.solve(sw.Game(variant, f"{blocked}; Stock: ..."), None).verdict == "unwinnable"


@pytest.mark.parametrize("variant", KLONDIKES)
def test_two_word_keys_tell_apart_the_same_states_as_one_word_keys(variant, monkeypatch):
    from solitaire_widget.analysis.klondike.search import solver

    games = [sw.Game(variant, cards) for cards, _, _ in known_deals(variant)[:100]]
    narrow = [bare_search(game, 50_000) for game in games]
    monkeypatch.setattr(solver, "TURNED_BITS", 63)  # so that no key seems to fit in a word
    assert solver.KlondikeSearch(games[0].position, games[0].deal.cards, 10**6).visited.wide
    assert [bare_search(game, 50_000) for game in games] == narrow
