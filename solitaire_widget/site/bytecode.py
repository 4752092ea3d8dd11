"""Starts Python in the browser with what it compiled last time, which saves a third of the wait.

The site cannot ship bytecode, since the Python that builds it is not the browser's.
"""

import builtins
import marshal
import zlib
from importlib import import_module
from pathlib import Path
from typing import Any


def import_all(file: str, *modules: str) -> bool:
    """Use the bytecode in `file`, if any. Says whether the file has been written afresh."""
    try:
        known = marshal.loads(Path(file).read_bytes())
    except (OSError, EOFError, ValueError):
        known = {}
    plain, used = builtins.compile, dict[tuple[str, int], object]()

    def remembered(source: Any, name: str, *rest: Any, **options: Any) -> Any:
        if not isinstance(source, bytes):  # it is not a module
            return plain(source, name, *rest, **options)
        key = name, zlib.crc32(source)
        used[key] = used.get(key) or known.get(key) or plain(source, name, *rest, **options)
        return used[key]

    builtins.compile = remembered  # type: ignore[assignment]
    try:
        for module in modules:
            import_module(module)
    finally:
        builtins.compile = plain
    if is_new := {*used} != {*known}:
        Path(file).write_bytes(marshal.dumps(used))
    return is_new
