"""The cases that `jascend check` makes for an operator, from nothing but its definition."""

import dataclasses
import math
from collections.abc import Callable, Mapping, Sequence
from typing import Any

import jax
import numpy as np

from jascend.programs.operators.definition import Combination, Definition, Port
from jascend.programs.operators.dtypes import numpy_type
from jascend.support.errors import ContractError
from jascend.testing import Case

Extent = int | str
"""A number, or the name of an axis that varies."""
USUAL_SHAPES: tuple[tuple[Extent, ...], ...] = (
    ("rows", "columns"),
    ("columns",),
    (1, "rows", "columns"),
    (1, 1, "rows", "columns"),
    (1, 1, 1, "rows", "columns"),
)
"""For the inputs whose shape is not given. The first that the operator takes is used."""
LONGEST, MOST_ELEMENTS = 2**22, 2**23
_MOST_ROWS, _DRAWN_ELEMENTS = 4099, 2**18
_LIST_LENGTH = 2


def awkward_sizes(item_size: int, cores: int, ub_size: int) -> list[tuple[int, int]]:
    """Rows and columns. They are one element, around a block, primes, around the cores, and more than UB holds."""
    block, ub = 32 // item_size, ub_size // item_size
    narrow = [(1, 1), (1, block - 1), (1, block), (1, block + 1), (7, 13), (3, 1021), (max(cores - 1, 1), 8 * block)]
    return [*narrow, (cores + 1, 8 * block - 1), (cores, 32 * block), (1, ub + 3), (cores + 5, ub // 4 + 1)]


@dataclasses.dataclass(frozen=True)
class Recipe:
    """What the user has said about the arguments."""

    shapes: Mapping[str, Sequence[Extent]]
    ranges: Mapping[str, tuple[float, float]]
    values: Mapping[str, Any]
    """Of attributes, and of inputs that stay the same."""
    reference: Callable[..., Any] | None


@dataclasses.dataclass(frozen=True)
class Cases:
    """For one combination of types."""

    definition: Definition
    combination: Combination
    recipe: Recipe
    usual_shape: Sequence[Extent]

    @property
    def _dtypes(self) -> dict[Port, np.dtype[Any]]:
        return dict(zip(self.definition.ports, map(numpy_type, self.combination.dtypes), strict=True))

    @property
    def _shapes(self) -> dict[Port, Sequence[Extent]]:
        """Of the inputs that are made here. An optional one is left out, unless it has a shape."""
        given, ports = self.recipe.shapes, (own for own in self.definition.inputs if own.name not in self.recipe.values)
        return {own: given.get(own.name, self.usual_shape) for own in ports if own.name in given or not own.is_optional}

    @property
    def axes(self) -> list[str]:
        """The last is the innermost of the longest shape."""
        shapes = sorted(self._shapes.values(), key=len, reverse=True)
        names = list(dict.fromkeys(own for shape in shapes for own in shape if isinstance(own, str)))
        innermost = [own for shape in shapes[:1] for own in shape if isinstance(own, str)][-1:]
        return [own for own in names if own not in innermost] + innermost

    @property
    def item_size(self) -> int:
        return next((self._dtypes[port].itemsize for port in self._shapes), 4)

    @property
    def grid(self) -> dict[str, range]:
        return {name: range(1, 1 + (LONGEST if name == self.axes[-1] else _MOST_ROWS)) for name in self.axes}

    def sized(self, rows: int, columns: int) -> dict[str, int]:
        """The rows go to the first axis and the columns to the last. A single axis gets their product."""
        if len(axes := self.axes) < 2:
            return dict.fromkeys(axes, rows * columns)
        return dict.fromkeys(axes, min(rows, 3)) | {axes[0]: rows, axes[-1]: columns}

    def _shape(self, extents: Sequence[Extent], sizes: Mapping[str, int]) -> tuple[int, ...]:
        return tuple(sizes[own] if isinstance(own, str) else own for own in extents)

    def elements(self, sizes: Mapping[str, int]) -> int:
        return max((math.prod(self._shape(own, sizes)) for own in self._shapes.values()), default=1)

    def is_quick(self, sizes: Mapping[str, int]) -> bool:
        return self.elements(sizes) <= _DRAWN_ELEMENTS

    def _data(self, rng: np.random.Generator, port: Port, sizes: Mapping[str, int]) -> np.ndarray:
        """An integer beside floats is likely to be an index or a count, so it stays within every axis."""
        dtype, shape = self._dtypes[port], self._shape(self._shapes[port], sizes)
        if dtype.kind not in "iub":
            return rng.uniform(*self.recipe.ranges.get(port.name, (-2, 2)), shape).astype(dtype)
        is_index = any(self._dtypes[own].kind not in "iub" for own in self._shapes)
        usual = (0, 1) if dtype.kind == "b" else (0, min([*sizes.values(), 100]) - 1) if is_index else (1, 10)
        low, high = map(int, self.recipe.ranges.get(port.name, usual))
        return rng.integers(low, high, shape, endpoint=True).astype(dtype)

    def _output(self, port: Port, sizes: Mapping[str, int]) -> Any:
        if (extents := self.recipe.shapes.get(port.name)) is None:
            return self._dtypes[port]
        like = jax.ShapeDtypeStruct(self._shape(extents, sizes), self._dtypes[port])
        return [like] * _LIST_LENGTH if port.is_list else like

    def _case(self, make: Callable[[Port], Any], sizes: Mapping[str, int]) -> Case:
        inputs = {
            port.name: [make(port) for _ in range(_LIST_LENGTH)] if port.is_list else make(port)
            for port in self._shapes
        }
        outputs = (port for port in self.definition.outputs if not self.definition.input_named(port.name))
        out = {port.name: self._output(port, sizes) for port in outputs}
        return Case((), {}, keywords={**inputs, **self.recipe.values, "out": out})

    def on_shapes_alone(self, sizes: Mapping[str, int]) -> Case:
        def outline(port: Port) -> Any:
            if port.is_read:
                return self._data(np.random.default_rng(0), port, sizes)
            return jax.ShapeDtypeStruct(self._shape(self._shapes[port], sizes), self._dtypes[port])

        return self._case(outline, sizes)

    def __call__(self, rng: np.random.Generator, /, **sizes: int) -> Case | None:
        if self.elements(sizes) > MOST_ELEMENTS:
            return None
        return self._case(lambda port: self._data(rng, port, sizes), sizes)

    def expected(self, case: Case) -> dict[str, Any]:
        """The reference gets the inputs in order, with None for those left out, and each attribute by name."""
        if self.recipe.reference is None:
            return {}
        inputs = [jax.tree.map(np.copy, case.keywords.get(port.name)) for port in self.definition.inputs]
        while inputs and inputs[-1] is None:
            inputs.pop()
        attributes = {own.name: case.keywords.get(own.name, own.default) for own in self.definition.attributes}
        with np.errstate(all="ignore"):
            results = self.recipe.reference(*inputs, **attributes)
        names = [port.name for port in self.definition.outputs or self._shapes]
        results = results if isinstance(results, tuple) else (results,)
        if len(results) > len(names):
            raise ContractError(f"The reference gives {len(results)} arrays, but the outputs are {', '.join(names)}.")
        return {name: own for name, own in zip(names, results, strict=False) if own is not None}
