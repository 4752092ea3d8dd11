"""The format's version, and the most that a record may hold."""

FORMAT = 1
MOST_BYTES = 5_000_000
MOST_MOVES = 100_000
MOST_LEVELS = 200

TOO_LARGE = f"A record holds at most {MOST_BYTES // 10**6} MB, and this is larger."
TOO_MANY_MOVES = f"A record holds at most {MOST_MOVES:,} moves, and this has more."
TOO_DEEP = f"A record nests at most {MOST_LEVELS} levels deep, and this goes deeper."


def is_too_large(record: str | bytes) -> bool:
    if len(record) > MOST_BYTES:
        return True
    return isinstance(record, str) and len(record.encode("utf-8", "replace")) > MOST_BYTES
