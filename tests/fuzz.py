"""Coverage-guided fuzzing of the readers: `python -m tests.fuzz [SECONDS]`. It needs atheris.

A reader may only succeed or raise its own error, and what it reads must survive being written.
A find is saved as `crash-…` in the current folder; make a test of it.
"""

import sys
import tempfile
from contextlib import suppress
from pathlib import Path

import atheris

READERS = [
    "solitaire_widget.engine",
    "solitaire_widget.records",
    "solitaire_widget.puzzles",
]
with atheris.instrument_imports(include=READERS):
    import solitaire_widget as sw
    from solitaire_widget.puzzles.reading import is_puzzle, read_puzzle
    from solitaire_widget.records.comments import comment_parts

ROOT = Path(__file__).resolve().parents[1]
VARIANTS = ("klondike-1", "klondike-3", "beehive", "vegas-3")
LONGEST_INPUT = 1500


def read_record(variant, data):
    try:
        game = sw.loads(data, variant=variant if len(data) % 2 else None)
    except sw.RecordError:
        return
    text = sw.dumps(game)
    assert sw.dumps(sw.loads(text)) == text
    comment_parts(game.comment)
    if is_puzzle(game):
        with suppress(sw.RecordError):
            read_puzzle(game)


def read_deal(variant, data):
    try:
        game = sw.Game(variant, data.decode(errors="replace"))
    except sw.DealError:
        return
    assert sw.Game(variant, str(game.deal)).position == game.position
    assert game.outcome in ("playing", "won", "stuck")


def read_moves(variant, data):
    game = sw.Game(variant, 42)
    start = game.position
    try:
        game.play(data.decode(errors="replace"))
    except sw.MoveError:
        assert game.position == start
    assert sw.Game(variant, 42, moves=" ".join(map(str, game.history))).position == game.position


def read(data):
    """The first byte picks the reader and the game."""
    if data:
        (read_record, read_deal, read_moves)[data[0] % 3](
            VARIANTS[data[0] // 3 % len(VARIANTS)], data[1:]
        )


def seeds():
    from tests.records import samples
    from tests.records.test_imports import NEW_DEALS

    files = [*ROOT.glob("tests/data/*.sol"), *ROOT.glob("lessons/puzzles/*/01.sol")]
    texts = [value for value in vars(samples).values() if isinstance(value, str)]
    texts += [*NEW_DEALS.values(), "Game: vegas-3\nPass: 2\n1: ? ? | 7c\n2: 8h\nStock: ...\n7c-8h"]
    records = [path.read_bytes() for path in files] + [text.encode() for text in texts]
    for number, variant in enumerate(VARIANTS):
        game = sw.Game(variant, 42)
        for _ in range(12):
            game.play(game.position.moves[0])
        deals = [
            "#1,234",
            "?",
            "greenfelt 7",
            str(game.deal),
            "1: x | 7♣; 2: Kh; Waste: 10d; Stock: ...",
        ]
        moves = [" ".join(map(str, game.history)), "d*3, r; 7S – 8♥"]
        for reader, inputs in enumerate(([sw.dumps(game)], deals, moves)):
            yield from (bytes([number * 3 + reader]) + text.encode() for text in inputs)
    yield from (b"\0" + record for record in records)


if __name__ == "__main__":
    seconds = int(sys.argv[1]) if sys.argv[1:] else 600
    corpus = Path(tempfile.mkdtemp(prefix="solitaire-fuzz-"))
    for number, seed in enumerate(seeds()):
        (corpus / str(number)).write_bytes(seed)
    limits = [f"-max_total_time={seconds}", f"-max_len={LONGEST_INPUT}", "-timeout=20"]
    atheris.Setup([sys.argv[0], *limits, str(corpus)], read)
    atheris.Fuzz()
