"""How the loop is compiled, and the few operations that it needs below Python's level."""

import pickle
from collections.abc import Callable
from typing import Any, TypeVar, cast

import numba
import numpy as np
from llvmlite import ir  # type: ignore[import-untyped]
from numba.extending import intrinsic

KIND_MASK = 15  # the bits of a link that hold its node's kind
WORD = 64  # lanes to a set of flags
_Function = TypeVar("_Function", bound=Callable[..., Any])


def compiled(function: _Function) -> _Function:
    """Kept on disk between runs, and run without holding up other threads."""
    try:
        return cast(_Function, numba.njit(cache=True, nogil=True, error_model="numpy")(function))
    except RuntimeError:  # there is no folder that Numba may write to
        return cast(_Function, numba.njit(nogil=True, error_model="numpy")(function))


def mending_cache(function: Any, first_call: Callable[[], object]) -> None:
    """Call a compiled function, and compile it afresh if a file of its cache is cut short."""
    try:
        first_call()
    except (EOFError, pickle.UnpicklingError):
        function.recompile()
        first_call()


def part(function: _Function) -> _Function:
    """Compiled into whatever calls it. Python cannot call it, which saves compiling."""
    alone: dict[str, Any] = {"no_cpython_wrapper": True, "no_cfunc_wrapper": True}
    return cast(_Function, numba.njit(error_model="numpy", **alone)(function))


@part
def either(first: bool, one: Any, other: Any) -> Any:
    """Choose without a branch."""
    return np.int32(other ^ (one ^ other) & -np.int32(first))


def _kinds_within(context: Any, links: Any, first: Any, lowest: Any, highest: Any) -> Any:
    """Flags for the word of links from `first` on, set where the kind is within two constants."""

    def write(context: Any, code: Any, signature: Any, arguments: Any) -> Any:
        row = ir.VectorType(ir.IntType(32), WORD)
        start = context.make_array(signature.args[0])(context, code, arguments[0]).data
        held = code.load(code.bitcast(code.gep(start, [arguments[1]]), row.as_pointer()), align=4)
        above = code.sub(code.and_(held, row(KIND_MASK)), row(lowest.literal_value))
        within = code.icmp_unsigned("<=", above, row(highest.literal_value - lowest.literal_value))
        return code.bitcast(within, ir.IntType(WORD))

    return numba.uint64(links, first, lowest, highest), write


def _first_flag(context: Any, flags: Any) -> Any:
    """The place of the lowest flag that is set."""

    def write(context: Any, code: Any, signature: Any, arguments: Any) -> Any:
        return code.cttz(arguments[0], ir.IntType(1)(1))

    return numba.uint64(numba.uint64), write


kinds_within: Callable[..., Any] = intrinsic(prefer_literal=True)(_kinds_within)
first_flag: Callable[..., Any] = intrinsic(_first_flag)


@part
def other_flags(flags: Any) -> Any:
    return flags & flags - np.uint64(1)
