"""Compiles the searches with Numba or, where there is none, leaves them as plain Python.

Compiled code uses only 64-bit integers, tuples of them, and buffers made by `words`. Python's
integers do not wrap round, so a product or left shift that could overflow is always masked.
Numba cannot type some assignment expressions (:=), so there are none.
"""

from __future__ import annotations

import mmap
from collections.abc import Callable, Iterable, MutableSequence
from contextlib import suppress
from importlib import import_module
from typing import Any, TypeVar, cast

try:
    numba: Any = import_module("numba")
    numpy: Any = import_module("numpy")
except ImportError:
    COMPILED = False
else:
    COMPILED = not numba.config.DISABLE_JIT

Function = TypeVar("Function", bound=Callable[..., Any])
Words = MutableSequence[int]
WORD_BYTES = 8
_HUGE_PAGE_BYTES = 2 << 20

# The searches allocate nothing, so they need none of Numba's reference counting ("NRT").
_OPTIONS = {"nogil": True, "_nrt": False, "error_model": "numpy"}


def helper(function: Function) -> Function:
    """Compile a function into its callers. Python itself must never call it."""
    if not COMPILED:
        return function
    inner = {"forceinline": True, "no_cpython_wrapper": True, "no_cfunc_wrapper": True}
    return cast(Function, numba.njit(**inner, **_OPTIONS)(function))


def entry(function: Function) -> Function:
    """Compile a function that Python calls, and keep the result on disk."""
    if not COMPILED:
        return function
    try:
        return cast(Function, numba.njit(cache=True, **_OPTIONS)(function))
    except RuntimeError:  # neither the install folder nor the user's cache can be written
        return cast(Function, numba.njit(**_OPTIONS)(function))


def words(size: int, *, scattered: bool = False) -> Words:
    """Zeroed 64-bit integers, which take up memory only as they are touched."""
    private = {"flags": mmap.MAP_PRIVATE} if hasattr(mmap, "MAP_PRIVATE") else {}
    memory = mmap.mmap(-1, max(size, 1) * WORD_BYTES, **private)
    if scattered and len(memory) >= _HUGE_PAGE_BYTES and hasattr(mmap, "MADV_HUGEPAGE"):
        with suppress(OSError):
            memory.madvise(mmap.MADV_HUGEPAGE)
    view = numpy.frombuffer(memory, numpy.int64) if COMPILED else memoryview(memory).cast("q")
    return cast(Words, view)


def words_of(values: Iterable[int]) -> Words:
    return cast(Words, numpy.array(list(values), numpy.int64)) if COMPILED else list(values)


def lowest(bits: int) -> int:
    """The index of the lowest bit that is set."""
    return (bits & -bits).bit_length() - 1


def highest(bits: int) -> int:
    return bits.bit_length() - 1


def count(bits: int) -> int:
    return bits.bit_count()


def _compile_as(function: Callable[[int], int], emit: Callable[[Any, Any], Any]) -> None:
    """Have compiled code use a processor instruction in place of `function`."""

    def typed(_context: Any, bits: Any) -> Any:
        signature = numba.int64(numba.int64)
        return signature, lambda _context, builder, _signature, values: emit(builder, values[0])

    instruction = numba.extending.intrinsic(typed)

    def compiled(bits: int) -> Any:
        return instruction(bits)

    numba.extending.overload(function, strict=False)(lambda bits: compiled)


if COMPILED:
    _DEFINED_AT_ZERO = import_module("llvmlite.ir").IntType(1)(0)
    _compile_as(lowest, lambda code, bits: code.cttz(bits, _DEFINED_AT_ZERO))
    _compile_as(
        highest, lambda code, bits: code.sub(bits.type(63), code.ctlz(bits, _DEFINED_AT_ZERO))
    )
    _compile_as(count, lambda code, bits: code.ctpop(bits))
