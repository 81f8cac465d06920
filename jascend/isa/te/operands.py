"""The Tensor API's operands, and the few figures of a layout that reach the hardware."""

import dataclasses
from collections.abc import Mapping
from typing import Any, NamedTuple

from jascend.isa.checks import Checks
from jascend.isa.instruction import Count, Form, Instruction, Params
from jascend.isa.operands import name_of, tensor_operand, typed_operand
from jascend.isa.support import Support
from jascend.isa.te.params import Atom
from jascend.machine.layouts import ALONG_LINES, Layout, LayoutPattern, Nest, bounded, mapped
from jascend.machine.patterns.matrices import SIDE
from jascend.machine.state import State
from jascend.machine.tensor import FAR, Tensor
from jascend.support.errors import ContractError
from jascend.support.folding import Int
from jascend.target import dtypes
from jascend.target.chips import ASCEND_950, L0C, Chip

_TENSOR_API = Support.of("the Tensor API", (ASCEND_950, ""))
_PLAIN = {LayoutPattern.NDExt: LayoutPattern.ND, LayoutPattern.DNExt: LayoutPattern.DN}


class LaidOut(Tensor):
    """A view with a layout."""

    layout: Any = None
    matrices: Count | None = None
    down: Count | None = None
    across: Count | None = None
    """In a source in L0C, the batch and the tiles along each axis, with the bounds that derivatives need."""

    @property
    def most(self) -> tuple[int | None, ...]:
        """Bounds on the batch, the rows and the columns."""
        counts = zip((self.matrices, self.down, self.across), (1, SIDE, SIDE), strict=True)
        return tuple(None if count is None or count.most is None else count.most * side for count, side in counts)

    @property
    def view(self) -> Tensor:
        return Tensor(**{field.name: getattr(self, field.name) for field in dataclasses.fields(Tensor)})

    def sliced(self, coord: Nest, shape: Nest = None) -> "LaidOut":
        """The part from a coordinate on, which is at most of this shape."""
        coord = mapped(bounded, coord)
        layout, offset = self.layout._sliced(coord, shape or self.layout.shape()), self.layout(coord)
        moved = self.view[offset >> 1 if self.dtype in dtypes.PACKED else offset]
        return self.replace(**vars(moved), layout=layout)


class Matrix(NamedTuple):
    """A batch of matrices as `lines` lines of `length` numbers: its rows, or its columns if it is stored by those."""

    view: Tensor
    pattern: LayoutPattern
    lines: Int
    length: Int
    groups: Int
    """How many fractals a line crosses."""
    pitch: Int
    """From one line to the next, or from one group to the next, in numbers. ZZ and NN skip 16 lines."""
    batch: Int
    batch_pitch: Int

    @property
    def rows(self) -> Int:
        return self.length if self.pattern.is_by_columns else self.lines

    @property
    def columns(self) -> Int:
        return self.lines if self.pattern.is_by_columns else self.length


def laid_out(state: State, role: str, value: Any) -> LaidOut:
    tensor: LaidOut = typed_operand(state, role, value, LaidOut, "a tensor that te.make_tensor made")
    tensor_operand(state, role, tensor)
    return tensor


def matrix_of(state: State, role: str, tensor: LaidOut, patterns: str) -> Matrix:
    """`patterns` are those that the operand may have, such as "ND NZ"."""
    layout: Layout = tensor.layout
    pattern = _PLAIN.get(layout._pattern, layout._pattern)  # type: ignore[arg-type]
    if pattern is None or pattern.name not in patterns.split():
        found = pattern.name if pattern else "no pattern that its compile-time extents and strides show"
        wanted = " or ".join(patterns.split())
        raise ContractError(f"{name_of(state)}: {role}, in {tensor.place}, must be {wanted} here, but has {found}.")
    shape, stride, batch = mapped(bounded, layout.shape()), mapped(bounded, layout.stride()), (1, 0)
    if pattern.image_axes:
        return _pixels(tensor.view, pattern, shape, stride)
    if layout._is_batched:
        batch, shape, stride = (shape[0], stride[0]), shape[1], stride[1]
    if pattern.is_by_columns:
        shape, stride = shape[::-1], stride[::-1]
    lines, length = (Layout(shape, stride).size(axis) for axis in (0, 1))
    if pattern in ALONG_LINES:
        return Matrix(tensor.view, pattern, lines, length, shape[1][1], stride[0][1], *batch)
    if pattern.is_fractal or pattern.is_in_pairs:
        return Matrix(tensor.view, pattern, lines, length, shape[1][1], stride[1][1], *batch)
    pitch = stride[0][1] if isinstance(stride[0], tuple) else stride[0]
    return Matrix(tensor.view, pattern, lines, length, 1, pitch, *batch)


def _pixels(view: Tensor, pattern: LayoutPattern, shape: Nest, stride: Nest) -> Matrix:
    """The first image, with a row for each pixel and a column for each channel."""
    if pattern is LayoutPattern.NHWC:
        return Matrix(view, LayoutPattern.ND, Layout._product(*shape[1:3]), shape[3], 1, stride[2], 1, 0)
    if pattern is LayoutPattern.NCHW:
        return Matrix(view, LayoutPattern.DN, shape[1], Layout._product(*shape[2:]), 1, stride[1], 1, 0)
    pixels, channels = Layout._product(*shape[2:4]), Layout._product(shape[1], shape[4])
    return Matrix(view, LayoutPattern.NZ, pixels, channels, shape[1], stride[1], 1, 0)


def checked(checks: Checks, role: str, matrix: Matrix) -> Matrix:
    """Refuses negative figures, such as a slice has that starts past the end of its tensor."""
    is_by_columns = matrix.pattern.is_by_columns
    names = {
        "lines": "number of columns" if is_by_columns else "number of rows",
        "length": "number of rows" if is_by_columns else "number of columns",
        "groups": "number of fractals",
        "pitch": "stride",
        "batch": "batch",
        "batch_pitch": "batch stride",
    }
    figures: Any = {
        key: checks.field(f"the {name} of {role}", getattr(matrix, key), FAR) for key, name in names.items()
    }
    return matrix._replace(**figures)


class Overloaded(Instruction):
    """As in C++, the types of the arguments after the first `fixed` say which is which. An atom brings its `params`."""

    def __init__(self, form: Form, *, fixed: int, other: str) -> None:
        """`other` names the one that is neither a coordinate nor a struct."""
        super().__init__(form, name=form.__name__.lstrip("_"), support=[_TENSOR_API], on_owner=True)
        self._fixed, self._other = fixed, other

    def bind(
        self, args: tuple[Any, ...], kwargs: Mapping[str, Any], chip: Chip | None = None
    ) -> tuple[Form, dict[str, Any]]:
        named = dict(kwargs)
        for value in args[self._fixed :]:
            name = "params" if isinstance(value, Params) else "coord" if isinstance(value, tuple) else self._other
            if name in named:
                raise ContractError(f"{self.__name__} is given {name} twice. Call it as {self.usage()}.")
            named[name] = value
        atom = args[0] if args else named.get("atom")
        if isinstance(atom, Atom) and atom.params is not None:
            named.setdefault("params", atom.params)
        return super().bind(args[: self._fixed], named, chip)

    def counts(self, form: Form, operands: Mapping[str, Any]) -> dict[str, Any]:
        found, src = super().counts(form, operands), operands.get("src")
        if isinstance(src, LaidOut) and src.memory == L0C and src.layout._pattern is LayoutPattern.NZ:
            shape = src.layout.shape()
            batch, ((_, down), (width, across)) = shape if src.layout._is_batched else (1, shape)
            found |= {"src.matrices": batch, "src.down": down}
            found |= {"src.across": across} if isinstance(width, int) and width <= SIDE else {}
        return found
