"""Random games for the properties, and what must be equal in two copies of one."""

import random

from hypothesis import strategies as st

import solitaire_widget as sw
from solitaire_widget.engine.tree import MARKS, NAME
from tests.support import ALL_VARIANTS, eager_game, piles

AWKWARD = [*"{}\\ \n\r\t\0\xa0\x1a\x85\u2028\ufeff\ud83d\ude00():;", "\\n", "\\u0041", "Game: x"]
texts = st.lists(st.sampled_from(AWKWARD) | st.text(st.characters(), max_size=30)).map("".join)
names = st.from_regex(NAME, fullmatch=True)


def contents(game):
    """Everything that a record keeps."""
    tree = game.tree
    nodes = [(n.depth, n.move, n.note, n is tree.cursor) for n in tree.root.descendants()]
    start = tree.root.position
    return game.variant, game.deal, game.deal.number, [*game.headers.items()], start, nodes


def set_up_from(variant, number, share):
    """A set-up with the table of a game that has been played for a share of its moves."""
    history = eager_game(variant, number).history
    table = piles(sw.Game(variant, number, moves=history[: int(len(history) * share)]).position)
    homes = [table.pop(name) for name in [*table] if name.startswith("f-") or name == "sets"]
    if variant == "beehive":
        keys = {"Sets": " ".join(map(str, homes[0]))}
    else:
        keys = {"Foundations": " ".join(str(pile[-1]) for pile in homes if pile)}
    for name, pile in table.items():
        words = [str(card) for card in pile]
        if name.isdigit() or (name == "stock" and variant != "beehive"):
            words.insert(words.count("x"), "|")
        keys[name] = " ".join(words)
    return "; ".join(f"{key}: {cards}" for key, cards in keys.items())


@st.composite
def games(draw):
    variant = draw(st.sampled_from(ALL_VARIANTS))
    numbers = st.integers(1, 10**20 - 1)
    lines = numbers.map(lambda number: str(sw.Game(variant, number).deal))
    set_ups = st.builds(set_up_from, st.just(variant), st.integers(1, 5), st.floats(0, 1))
    game = sw.Game(variant, draw(numbers | lines | set_ups))
    tree, chance = game.tree, random.Random(draw(st.integers()))
    for _ in range(draw(st.integers(0, 120))):
        if chance.random() < 0.2:
            tree.go_to(chance.choice([*tree.root.descendants()]))
        if game.position.moves:
            game.play(chance.choice(game.position.moves))
    nodes = [*tree.root.descendants()]
    for name in draw(st.lists(names, max_size=8, unique_by=str.casefold)):
        tree.go_to(chance.choice(nodes))
        mark = chance.choice(["", *MARKS]) if game.history else ""
        game.annotate(draw(texts), mark=mark, name=chance.choice(["", name]))
    tree.go_to(chance.choice(nodes))
    keys = st.sampled_from(["Title", "Goal", "my own-key", "Événement", "Round 2"])
    game.headers.update(draw(st.dictionaries(keys, texts)))
    return game
