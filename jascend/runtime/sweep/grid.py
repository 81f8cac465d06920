"""The rows of a sweep, as a column of values for each parameter."""

import dataclasses
import enum
import inspect
import itertools
import math
import sys
from collections.abc import Callable, Hashable, Iterable, Mapping, Sized
from typing import Any

import jax
import numpy as np
from numpy.typing import NDArray

from jascend.runtime.arguments import constant_key
from jascend.support.errors import ContractError, suggestion
from jascend.support.quoting import as_given

_RESERVED = ("ok", "matches", "max_error", "cycles", "finding")
"""The columns that a table cannot do without."""
LARGEST_GRID = 2**22


@dataclasses.dataclass(frozen=True)
class Grid:
    columns: dict[str, NDArray[Any]]
    """Those of static parameters hold Python objects."""
    static: tuple[str, ...]
    combination: NDArray[np.intp]
    """For each row, a number that it shares with those that have the same static values."""

    def __len__(self) -> int:
        return self.combination.size

    @property
    def traced(self) -> dict[str, NDArray[Any]]:
        return {name: column for name, column in self.columns.items() if name not in self.static}

    def row(self, number: int) -> dict[str, Any]:
        return {name: column.item(number) for name, column in self.columns.items()}

    def groups(self) -> list[NDArray[np.intp]]:
        """The numbers of the rows that each compilation serves."""
        order = np.argsort(self.combination, kind="stable")
        return np.split(order, np.flatnonzero(np.diff(self.combination[order])) + 1)


def read_grid(grid: Any, static: str | Iterable[str], fn: Callable[..., Any]) -> Grid:
    if isinstance(grid, Mapping):
        values: dict[str, list[Any]] = {}
        for name, given in grid.items():
            values[name] = value_list(name, given, LARGEST_GRID // math.prod(map(len, values.values())))
        sizes = [len(own) for own in values.values()]
        picks = list(np.indices(sizes).reshape(len(sizes), math.prod(sizes)))
    else:
        values = _transposed(grid)
        picks = [np.arange(len(own)) for own in values.values()]
    if not values:
        raise ContractError("The grid is empty. Give it at least one parameter, with at least one value.")
    static = (static,) if isinstance(static, str) else tuple(static)
    _check_names(list(values), static, fn)
    columns, combination = {}, np.zeros(picks[0].size, np.intp)
    for (name, own), pick in zip(values.items(), picks, strict=True):
        if name in static:
            columns[name] = np.fromiter(own, object, len(own))[pick]
            combination = np.unique(combination * len(own) + distinct(own)[pick], return_inverse=True)[1]
        else:
            columns[name] = _numbers(name, own)[pick]
    return Grid(columns, static, combination)


def distinct(values: Iterable[Any]) -> NDArray[np.intp]:
    """Numbers any objects in the order in which they first occur. Those that a kernel cannot tell apart share one."""
    numbers: dict[Hashable, int] = {}
    return np.array([numbers.setdefault(constant_key(value), len(numbers)) for value in values], np.intp)


def value_list(name: str, given: Any, most: int = LARGEST_GRID) -> list[Any]:
    if isinstance(given, str | bytes | Mapping) or not np.iterable(given):
        raise ContractError(f"The grid gives {name} as {given!r}, but needs a list of values. Write [{given!r}].")
    if isinstance(given, jax.core.Tracer):
        raise ContractError(f"The values of {name} are traced. Call sweep outside jit, vmap and grad.")
    if isinstance(given, jax.Array | np.ndarray) and given.ndim == 1 and given.size <= most:
        given = np.asarray(given).tolist()
    values = _listed(given, most)
    if not values:
        raise ContractError(f"The grid is empty, because {name} has no values.")
    return values


def _listed(given: Iterable[Any], most: int) -> list[Any]:
    """Reads no further than it must, as `given` may be huge or endless."""
    is_long = given[most : most + 1] if isinstance(given, range) else isinstance(given, Sized) and len(given) > most
    if is_long or len(items := list(itertools.islice(given, most + 1))) > most:
        raise ContractError(f"The grid has more than {LARGEST_GRID:,} rows, which is the limit. Split it or thin it.")
    return items


def _transposed(grid: Any) -> dict[str, list[Any]]:
    rows = _listed(grid, LARGEST_GRID) if np.iterable(grid) else [grid]
    for number, row in enumerate(rows):
        if not isinstance(row, Mapping):
            raise ContractError(f"A grid is a dict of value lists or a list of dicts, but this one has {row!r}.")
        if row.keys() != rows[0].keys():
            raise ContractError(f"Row {number} of the grid names {list(row)}, but row 0 names {list(rows[0])}.")
    return {name: [row[name] for row in rows] for name in (rows[0] if rows else ())}


def _check_names(names: list[str], static: tuple[str, ...], fn: Callable[..., Any]) -> None:
    for name in names:
        if not isinstance(name, str):
            raise ContractError(f"The grid's keys must be names of parameters, not {name!r}.")
        if name in _RESERVED:
            raise ContractError(f"A parameter cannot be called {name!r}, as a column of the result is. Rename it.")
    for name in static:
        if name not in names:
            raise ContractError(f"static names {name!r}, which is not in the grid.{hint(name, names)}")
    signature = inspect.signature(fn)
    parameters = signature.parameters
    if not any(parameter.kind is parameter.VAR_KEYWORD for parameter in parameters.values()):
        for name in names:
            if name not in parameters:
                raise ContractError(f"The grid names {name!r}, which fn does not take.{hint(name, parameters)}")
    try:
        signature.bind(**dict.fromkeys(names))
    except TypeError as error:
        raise ContractError(f"fn cannot be called with the grid's parameters {names}: {error}.") from None


def hint(name: Any, choices: Iterable[str]) -> str:
    choices = list(choices)
    return suggestion(str(name), choices) or (f" Choose among {choices}." if choices else " There are none.")


def _numbers(name: str, values: list[Any]) -> NDArray[Any]:
    numbers = [_number(name, value) for value in values]
    has_floats = any(isinstance(number, float) for number in numbers)
    most, kind = (sys.float_info.max, "a float") if has_floats else (2**31 - 1, "int32")
    integers = [number for number in numbers if isinstance(number, int)] or [0]
    for number in (min(integers), max(integers)):
        if not -most - 1 <= number <= most:
            raise ContractError(
                f"{name} is {as_given(number)}, but a traced integer must fit {kind}. Name it in static."
            )
    return np.array(numbers, np.float64 if has_floats else None)


def _number(name: str, value: Any) -> float:
    if isinstance(value, np.generic | np.ndarray | jax.Array) and not value.shape:
        value = value.item()
    if isinstance(value, enum.Enum) or not isinstance(value, int | float):
        raise ContractError(
            f"{name} is {value!r}, but only ints, floats and bools can be traced. "
            f"Pass static=[{name!r}], which compiles once for each of its values."
        )
    return value
