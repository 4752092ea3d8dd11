"""What a reader sees in each frame of a replay or a review, judged from what the page is sent."""

import random
import re
from itertools import count, islice, pairwise

import pytest

import solitaire_widget as sw
from solitaire_widget.analysis.review.earlier import players_own
from solitaire_widget.controllers.reviewer import review_replay
from solitaire_widget.engine.cards import read_card, symbol
from solitaire_widget.engine.tree import NO_NOTE
from solitaire_widget.records.comments import move_symbols
from solitaire_widget.views.frames import film, number_nodes
from solitaire_widget.views.passage import Passage
from tests.analysis.review.games import played
from tests.refresh_lessons import LESSONS
from tests.soak import sized
from tests.support import ALL_VARIANTS, CODES, VEGAS, eager_game

CARD = r"(?:10|[2-9AJQK])[♣♦♥♠]"


class Seen:
    """One frame, as it is drawn."""

    def __init__(self, shown, frame):
        self.places = shown["layout"]["places"]
        self.piles = [
            [self._face(shown["cards"][card]) for card in shown["piles"][pile]["cards"]]
            for pile in frame["piles"]
        ]
        self.draw = "deal" if shown["layout"]["title"] == "Beehive" else "draw"
        self.comment = frame.get("comment", {"parts": [], "lit": [], "arrows": [], "dashed": []})
        self.named = [part["text"] for part in self.comment["parts"] if "cards" in part]

    @staticmethod
    def _face(card):
        return symbol(read_card(card["face"])) if "face" in card and "covered" not in card else None

    def reads(self, arrow):
        """Each way to say in a comment what this arrow shows."""
        source, start, target, end = arrow
        place, onto = self.places[target], self.piles[target]
        piles = self.places[source]["name"], place["name"]
        if "stock" in piles:
            return {{("stock", "waste"): self.draw, ("waste", "stock"): "turn over"}[piles]}
        card, ends = self.piles[source][start], [onto[end]] if onto else []
        assert card
        if end == len(onto) - 1:
            is_home = place["alias"] and read_card(card).suit == place["name"][-1]
            ends.append("up" if is_home else place["name"])
        return {f"{card}→{to}" for to in ends}

    def check(self):
        """Returns how many lights and arrows there are."""
        lit = {self.piles[pile][index] for pile, index in self.comment["lit"]}
        assert lit <= {text.partition("→")[0] for text in self.named}
        showing = {card for pile in self.piles for card in pile}
        assert {text for text in self.named if text in showing} <= lit
        arrows = self.comment["arrows"] + self.comment["dashed"]
        for arrow in arrows:
            assert self.reads(arrow) & set(self.named), self.named
        return len(lit) + len(arrows)


def pointers_checked(shown):
    return sum(Seen(shown, frame).check() for frame in shown["frames"] if "comment" in frame)


def filmed(game):
    passage = Passage(game.tree)
    return film(passage, number_nodes(passage, {}), xray=False)


def test_every_comment_of_the_course():
    records = [path for path in LESSONS.rglob("*.sol") if "{" in path.read_text("utf-8")]
    assert sum(pointers_checked(filmed(sw.load(path))) for path in records) > 300


@pytest.mark.parametrize("variant", ALL_VARIANTS)
@sized("games", 2, 500)
def test_a_replay_whose_comments_name_any_card_and_the_moves_around_them(variant, games):
    chance = random.Random(1)
    for number in range(1, games + 1):
        game = eager_game(variant, number)
        for node, following in pairwise(game.tree.cursor.path()):
            named = [following.move, node.move or "d", *chance.sample(CODES, 4)]
            node.note = NO_NOTE.changed(" ".join(f"[{each}]" for each in named), None)
        shown = filmed(game)
        pointers_checked(shown)
        for frame, following in pairwise(shown["frames"]):
            seen = Seen(shown, frame)
            assert following["move"] in seen.reads(seen.comment["arrows"][0])


def whole_games(variant):
    """Won and lost, by the guide and by players with a bad habit."""
    strategies = sw.strategies
    habits = [strategies.take_every_match] if variant == "beehive" else strategies.mistakes.values()
    players = [strategies.guide, *([strategies.random] if variant in VEGAS else habits)]
    return (played(variant, number, players[number % len(players)]) for number in count(25))


@pytest.mark.parametrize("variant", ALL_VARIANTS)
@sized("games", 1, 500)
def test_a_review_draws_both_moves_of_each_decision_before_it_is_made(variant, games):
    decisions = pointers = 0
    for game in islice(whole_games(variant), games):
        report = sw.review(game)
        shown = review_replay(report, report._replay_notes).shown["_film"]
        pointers += pointers_checked(shown)
        line, frames = game.tree.cursor.path(), [0]
        while later := shown["frames"][frames[-1]]["next"]:
            frames.append(later[0])
        for note in report.notes:
            seen = Seen(shown, shown["frames"][frames[note.number - 1]])
            (solid,), (dashed,) = seen.comment["arrows"], seen.comment["dashed"]
            made, other = (solid, dashed) if note.kind == "good" else (dashed, solid)
            assert move_symbols(note.move, seen.draw) in seen.reads(made)
            legal = {move_symbols(move, seen.draw) for move in line[note.number - 1].position.moves}
            (rival,) = seen.reads(other) & legal
            assert set(re.findall(CARD, rival)) <= set(re.findall(CARD, note.text)), note.text
            decisions += 1
        assert {players_own(node.note) for node in report.game.tree.root.descendants()} == {NO_NOTE}
    print(f"{variant}: {games} games, {decisions} decisions, {pointers} lights and arrows")
    assert decisions
