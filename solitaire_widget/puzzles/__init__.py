"""Puzzles: a record with a `Goal:` header, read once and then asked about attempts.

`read_puzzle(game)` gives an `Exercise`, which is answered with moves, or a `Question`, which is
answered with a tap or a choice. Both are a `Puzzle`, hold no state, and never change the game.
Every text may hold `[7s]`, `[7s-8h]` and `#reveal`, as comments do. The format is in
docs/puzzles.md, and `checking.check_game` verifies a record.
"""
