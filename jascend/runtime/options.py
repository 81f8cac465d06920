"""Checking the options of `emulate`."""

import math
from collections.abc import Iterable, Mapping
from typing import Any

import jax
import numpy as np

from jascend.backend.lifecycle import MOST_BLOCKS
from jascend.frontend.python.functions import JitFunction
from jascend.numerics import alu
from jascend.runtime.run import is_traced
from jascend.support.errors import ContractError, suggestion
from jascend.support.folding import Int, known
from jascend.support.quoting import as_given
from jascend.target.chips import CUBE_PRODUCTS, Chip, require_product
from jascend.target.core_kinds import CoreKind, members
from jascend.target.cost_constants import TIMINGS
from jascend.target.enums import KernelType

_LARGEST_BUDGET = 2**30
_USUAL_TRACE, _LONGEST_TRACE = 10_000, 2**22


def core_count(cores: Any) -> Int:
    """A count that is out of range is a finding, as it may be traced, if a finding can quote it."""
    value = alu.settle(cores) if isinstance(cores, jax.Array) and not cores.shape and not is_traced(cores) else cores
    if not alu.is_integer(value) or (known(value) and abs(int(value)) > alu.INT32_MAX):
        advice = " Divide with // to keep integers whole." if isinstance(cores, float) else ""
        raise ContractError(f"cores is {as_given(cores)}, but must be one integer from 1 to {MOST_BLOCKS}.{advice}")
    return alu.saturate(value)


def _extents(name: str, given: Any) -> tuple[int, ...]:
    each = tuple(given) if isinstance(given, tuple | list) else (given,)
    if not 1 <= len(each) <= 3 or not all(known(x) and alu.is_integer(x) and 0 <= x <= alu.INT32_MAX for x in each):
        raise ContractError(f"{name} is {as_given(given)}, but must be a Python int, or a tuple of up to three.")
    return (*map(int, each), 1, 1)[:3]


def with_threads(kernel: JitFunction, cores: Any, threads: Any, dynamic_ub: Any) -> tuple[JitFunction, Any]:
    """The kernel with the shape of its launch among its options, and the number of blocks."""
    threads = kernel._options.get("threads") if threads is None else threads
    shape: dict[str, Any] = {} if threads is None else {"threads": _extents("threads", threads)}
    if isinstance(cores, tuple) and threads is not None:
        cores = math.prod(grid := _extents("cores", cores))
        shape |= {"grid": grid} if grid[1:] != (1, 1) else {}
    shape |= {"dynamic_ub": budget("dynamic_ub", dynamic_ub)} if dynamic_ub else {}
    return kernel.with_options(shape) if shape else kernel, cores


def switch(name: str, value: Any) -> bool:
    """Text such as "off" would count as true."""
    if not isinstance(value, int | np.integer | np.bool_ | None):
        raise ContractError(f"{name} is {as_given(value)}, but must be True or False.")
    return bool(value)


def one_of(name: str, value: str, choices: tuple[str, ...]) -> str:
    if not isinstance(value, str) or value not in choices:
        raise ContractError(f"{name} is {as_given(value)}, but must be one of {', '.join(map(repr, choices))}.")
    return value


def budget(name: str, value: Any, most: int = _LARGEST_BUDGET) -> int:
    if not known(value) or not alu.is_integer(value) or not 1 <= value <= most:
        raise ContractError(f"{name} must be a Python int from 1 to {most}, not {as_given(value)}.")
    return int(value)


def trace_length(trace: Any, chip: Chip, timed: bool) -> int:
    if not timed or chip not in TIMINGS:
        reason = f"{chip.name} has no timing data" if timed else "timed is False"
        raise ContractError(f"A trace comes from the cycle model, but {reason}.")
    return _USUAL_TRACE if trace is True else budget("trace", trace, _LONGEST_TRACE)


def kernel_type(given: Any, chip: Chip) -> KernelType | None:
    if given is not None and not isinstance(given, KernelType):
        raise ContractError(f"kernel_type is {as_given(given)}. Pass a member of asc.runtime.config.KernelType.")
    if CoreKind.CUBE in members(given):
        require_product(chip, "cube cores of their own", CUBE_PRODUCTS)
    return given


def _parameter(option: str, name: Any, parameters: Iterable[str]) -> str:
    if not isinstance(name, str) or name not in parameters:
        hint = suggestion(as_given(name).strip("'"), parameters) or f" Its parameters are {', '.join(parameters)}."
        raise ContractError(f"{option} names {as_given(name)}, which the kernel does not take.{hint}")
    return name


def output_names(outputs: Any, parameters: Iterable[str]) -> tuple[str, ...] | None:
    if outputs is None:
        return None
    if not np.iterable(outputs):
        raise ContractError(f"outputs is {as_given(outputs)}, but must be the name of an array, or a list of names.")
    return tuple(
        _parameter("outputs", name, parameters) for name in ([outputs] if isinstance(outputs, str) else outputs)
    )


def owners(aliases: Any, parameters: Iterable[str]) -> dict[str, str]:
    """Follows each alias to the parameter that has the memory."""
    if not isinstance(aliases, Mapping | None):
        raise ContractError(f"aliases is {as_given(aliases)}, but must be a dict of names, such as {{'z': 'x'}}.")
    found = {
        _parameter("aliases", a, parameters): _parameter("aliases", b, parameters) for a, b in (aliases or {}).items()
    }
    for _ in range(len(found)):
        found = {alias: found.get(owner, owner) for alias, owner in found.items()}
    if not found.keys().isdisjoint(found.values()):
        raise ContractError(f"aliases is {aliases!r}, which leads in a circle. Leave out the one that has the data.")
    return found
