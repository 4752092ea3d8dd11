"""Brings a database up to the last version in schema.sql."""

import re
import sqlite3
from pathlib import Path

_SQL = Path(__file__).with_suffix(".sql").read_text(encoding="utf-8")
MIGRATIONS = [version.split(";\n") for version in re.split(r"(?m)^-- Version \d+$", _SQL)[1:]]


class NewerSchemaError(Exception):
    """The database belongs to a later release."""


def version_of(connection: sqlite3.Connection) -> int:
    version: int = connection.execute("PRAGMA user_version").fetchone()[0]
    if version > len(MIGRATIONS):
        raise NewerSchemaError(
            f"their file is from a newer solitaire-widget (version {version}), so upgrade"
        )
    return version


def migrate(connection: sqlite3.Connection) -> None:
    """Bring the tables up to date, all or nothing."""
    if version_of(connection) == len(MIGRATIONS):
        return
    with connection:
        connection.execute("BEGIN IMMEDIATE")
        for statements in MIGRATIONS[version_of(connection) :]:  # another kernel may have won
            for statement in statements:
                connection.execute(statement)
        connection.execute(f"PRAGMA user_version = {len(MIGRATIONS)}")
