"""Compiles the searches with Numba. A browser gets them as WebAssembly, and failing both they stay
plain Python.

Compiled code uses only 64-bit integers, tuples of them, and buffers made by `words`. Python's
integers do not wrap round, so a product or left shift that could overflow is always masked.
Numba cannot type some assignment expressions (:=), so there are none.
"""

import mmap
import weakref
import zlib
from array import array
from collections.abc import Callable, Iterable, MutableSequence
from contextlib import suppress
from importlib import import_module
from pathlib import Path
from typing import Any, TypeVar, cast

from ...scheduler import IN_BROWSER
from . import wasm

try:
    numba: Any = import_module("numba")
    numpy: Any = import_module("numpy")
except ImportError:
    _BY_NUMBA = False
else:
    _BY_NUMBA = not numba.config.DISABLE_JIT
COMPILED = _BY_NUMBA or IN_BROWSER

Function = TypeVar("Function", bound=Callable[..., Any])
Words = MutableSequence[int]
ENTRIES: list[Any] = []
"""Numba's dispatcher for each `entry` that has been imported."""
WORD_BYTES = 8
_spare: dict[int, Words] = {}
_HUGE_PAGE_BYTES = 2 << 20

# The searches allocate nothing, so they need none of Numba's reference counting ("NRT").
_OPTIONS = {"nogil": True, "_nrt": False, "error_model": "numpy"}


def helper(function: Function) -> Function:
    """Compile a function into its callers. Python itself must never call it."""
    if not _BY_NUMBA:
        return function
    inner = {"forceinline": True, "no_cpython_wrapper": True, "no_cfunc_wrapper": True}
    return cast(Function, numba.njit(**inner, **_OPTIONS)(function))


def entry(function: Function) -> Function:
    """Compile a function that Python calls, and keep the result on disk."""
    if not _BY_NUMBA:
        return cast(Function, wasm.stand_in(function)) if IN_BROWSER else function
    # Numba notices a change only in the function's own file, but its cache goes by this name.
    function.__qualname__ += f"_{_fingerprint(Path(function.__code__.co_filename).parent):08x}"
    ENTRIES.append(dispatcher := numba.njit(**_OPTIONS)(function))
    with suppress(RuntimeError):  # neither the install folder nor the user's cache can be written
        dispatcher._cache = _ForgivingCache(function)  # all that `cache=True` does
    return cast(Function, dispatcher)


def _fingerprint(folder: Path) -> int:
    sources = sorted({*folder.glob("*.py"), *Path(__file__).parents[1].glob("**/search/*.py")})
    return zlib.crc32(b"".join(source.read_bytes() for source in sources))


def words(size: int, *, scattered: bool = False) -> Words:
    """Zeroed 64-bit integers, which take up memory only as they are touched.

    A `scattered` buffer will be touched all over, so it gets its pages in bulk.
    """
    if IN_BROWSER:
        return array("q", [0]) * max(size, 1)
    length = max(size, 1) * WORD_BYTES
    huge = scattered and length >= _HUGE_PAGE_BYTES
    at_once = getattr(mmap, "MAP_POPULATE", 0) if scattered and not huge else 0
    private = {"flags": mmap.MAP_PRIVATE | at_once} if hasattr(mmap, "MAP_PRIVATE") else {}
    memory = mmap.mmap(-1, length, **private)
    if huge and hasattr(mmap, "MADV_HUGEPAGE"):
        with suppress(OSError):
            memory.madvise(mmap.MADV_HUGEPAGE)
    view = numpy.frombuffer(memory, numpy.int64) if _BY_NUMBA else memoryview(memory).cast("q")
    return cast(Words, view)


def scratch(size: int, owner: object) -> Words:
    """Words that may hold anything, and last as long as their owner.

    A browser cannot put off zeroing them, which takes longer than most searches.
    """
    if not IN_BROWSER:
        return words(size)
    buffer = _spare.pop(size, None) or words(size)
    _spare.clear()
    weakref.finalize(owner, _spare.__setitem__, size, buffer)
    return buffer


def words_of(values: Iterable[int]) -> Words:
    if IN_BROWSER:
        return array("q", values)
    return cast(Words, numpy.array(list(values), numpy.int64)) if _BY_NUMBA else list(values)


def lowest(bits: int) -> int:
    """The index of the lowest bit that is set."""
    return (bits & -bits).bit_length() - 1


def highest(bits: int) -> int:
    return bits.bit_length() - 1


def count(bits: int) -> int:
    return bits.bit_count()


def prefetch(buffer: Words, index: int) -> None:
    """Have the processor start to fetch a word that will be needed soon."""


def _typed_prefetch(_context: Any, buffer: Any, index: Any) -> Any:
    def emit(context: Any, code: Any, _signature: Any, values: Any) -> None:
        first = context.make_array(buffer)(context, code, values[0]).data
        address, option = code.gep(first, [values[1]]), ir.IntType(32)
        shape = ir.FunctionType(ir.VoidType(), [address.type, option, option, option])
        fetch = numba.core.cgutils.get_or_insert_function(code.module, shape, "llvm.prefetch.p0")
        code.call(fetch, [address, option(0), option(3), option(1)])  # read, keep close, data

    return numba.void(buffer, numba.int64), emit


def _compile_as(function: Callable[[int], int], emit: Callable[[Any, Any], Any]) -> None:
    """Have compiled code use a processor instruction in place of `function`."""

    def typed(_context: Any, bits: Any) -> Any:
        signature = numba.int64(numba.int64)
        return signature, lambda _context, builder, _signature, values: emit(builder, values[0])

    instruction = numba.extending.intrinsic(typed)

    def compiled(bits: int) -> Any:
        return instruction(bits)

    numba.extending.overload(function, strict=False)(lambda bits: compiled)


if _BY_NUMBA:

    class _ForgivingCache(import_module("numba.core.caching").FunctionCache):  # type: ignore[misc]
        """Numba's own raises on a damaged file or a full disk, where it could just compile."""

        def load_overload(self, *arguments: Any) -> Any:
            try:
                return super().load_overload(*arguments)
            except Exception:  # unpickling can raise anything
                with suppress(OSError):
                    self.flush()
                return None

        def save_overload(self, *arguments: Any) -> None:
            with suppress(Exception):  # it reads the index first
                super().save_overload(*arguments)

    ir: Any = import_module("llvmlite.ir")
    _DEFINED_AT_ZERO = ir.IntType(1)(0)
    _prefetch = numba.extending.intrinsic(_typed_prefetch)

    def _compiled_prefetch(buffer: Words, index: int) -> None:
        _prefetch(buffer, index)

    numba.extending.overload(prefetch, strict=False)(lambda buffer, index: _compiled_prefetch)
    _compile_as(lowest, lambda code, bits: code.cttz(bits, _DEFINED_AT_ZERO))
    _compile_as(
        highest, lambda code, bits: code.sub(bits.type(63), code.ctlz(bits, _DEFINED_AT_ZERO))
    )
    _compile_as(count, lambda code, bits: code.ctpop(bits))
