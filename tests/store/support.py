import sqlite3
from contextlib import closing

import solitaire_widget as sw
from solitaire_widget.store.database import database_path
from solitaire_widget.store.saved_games import saved_games


def contents(game):
    """All that saving must keep."""
    tree = game.tree
    nodes = [
        (node.depth, node.move, node.note, node.automatic, node is tree.cursor)
        for node in tree.root.descendants()
    ]
    start = game.variant, game.deal, game.deal.number, tree.root.position
    return start, nodes, game.headers, tree.clock.seconds


def played(variant="klondike-1", deal=1, moves="d"):
    """A game that has been played at a table."""
    game = sw.Table(sw.Game(variant, deal)).game
    game.play(moves)
    return game


def lines():
    """The moves of each game in the history."""
    return [" ".join(map(str, game.history)) for game in sw.history()]


def sql(statement, *values):
    """Run a statement as another program would."""
    with closing(sqlite3.connect(database_path())) as connection, connection:
        return connection.execute(statement, values).fetchall()


def quit_kernel():
    saved_games().database.close()


def own_connection():
    return saved_games().database._connected()
