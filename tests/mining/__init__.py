"""Finds puzzles in numbered deals. Run `python -m tests.mining --help`."""
