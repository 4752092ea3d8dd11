"""Calls the searches in a browser, where Numba cannot run and its output comes as WebAssembly.

The module shares Python's memory. Each function takes the address of a row of words: its
arguments with tuples flattened, and each buffer as its address and length. It leaves its result
at the start of the row.
"""

import ctypes
from array import array
from collections.abc import Callable, Iterable
from functools import cache, wraps
from pathlib import Path
from typing import Any, get_args, get_type_hints

FILE = Path(__file__).with_name("search.wasm")


def exported_name(function: Callable[..., Any]) -> str:
    return f"{function.__module__}.{function.__name__}".split(".", 2)[2].replace(".", "_")


def stand_in(function: Callable[..., Any]) -> Callable[..., Any]:
    compiled, kind = _module()[exported_name(function)], get_type_hints(function)["return"]
    compiled.argtypes, compiled.restype = [ctypes.c_void_p], None

    @wraps(function)
    def call(*arguments: object) -> object:
        row = array("q")
        _flatten(arguments, row)
        compiled(row.buffer_info()[0])
        if hasattr(kind, "_fields"):
            return kind(*row[: len(kind._fields)])
        return row[0] if kind is int else tuple(row[: len(get_args(kind))]) or None

    return call


@cache
def _module() -> ctypes.CDLL:
    return ctypes.CDLL(str(FILE))


def _flatten(values: Iterable[Any], row: "array[int]") -> None:
    for value in values:
        if isinstance(value, array):
            row.extend(value.buffer_info())
        elif isinstance(value, tuple):
            _flatten(value, row)
        else:
            row.append(value)
