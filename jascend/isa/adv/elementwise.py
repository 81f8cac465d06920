"""Turns the arithmetic of one lane into a function of the library, with pyasc's parameters.

The arithmetic's parameters say what it is given: `unit`; sources, whose names start with `src`; `dst`, to read it;
`target`, the type of dst; `condition`, a tensor of bytes; `scalar`; and template arguments, which are keyword-only.
One of those with no default follows `count` in a call.
"""

import dataclasses
import functools
import inspect
from collections.abc import Callable, Mapping
from typing import Any

import jax.numpy as jnp
import numpy as np

from jascend.isa.adv.calls import LibraryCall, LibraryFunction, as_type, count_or_bytes
from jascend.isa.adv.scratch import Scratch, Use
from jascend.isa.instruction import Count
from jascend.isa.operands import constant_operand, name_of, scalar_operand
from jascend.isa.rearrange.maskless import require_dtype
from jascend.isa.support import Conversion, Support
from jascend.isa.vector.checks import Span, common_dtype, local_operands
from jascend.isa.vector.elementwise import Masking
from jascend.isa.vector.forms import switch
from jascend.isa.vector.unit import Unit
from jascend.machine.access import Access, Description
from jascend.machine.patterns.lanes import Lanes
from jascend.machine.state import State
from jascend.machine.tensor import Tensor
from jascend.numerics import alu
from jascend.support.errors import ContractError
from jascend.support.folding import minimum
from jascend.target import dtypes
from jascend.target.chips import BLOCK, Product
from jascend.target.dtypes import DataType
from jascend.target.enums import PipeID

Arithmetic = Callable[..., Any]
_REQUIRED = inspect.Parameter.empty


@dataclasses.dataclass(frozen=True)
class _LibraryLanes:
    """The arithmetic, with the library's widening and rounding around it. Equal ones share their compiled code."""

    function: Arithmetic
    names: tuple[str, ...]
    """Of the reads and the scalars."""
    options: tuple[tuple[str, int], ...]
    target: DataType
    widens: bool
    limit: float | None

    def __call__(self, *operands: Any) -> Any:
        *values, unit = operands
        is_float = self.target.is_float()
        if is_float and self.widens:
            values = [as_type(unit, value, dtypes.float32) for value in values]
        arguments = dict(zip(self.names, values, strict=True))
        wanted = inspect.signature(self.function).parameters
        extras = {name: own for name, own in (("unit", unit), ("target", self.target)) if name in wanted}
        result = self.function(**arguments, **extras, **dict(self.options))
        if is_float and self.limit is not None:
            result = jnp.where(jnp.abs(arguments[max(self.names)]) > self.limit, np.float32(np.nan), result)
        return unit.clamped(as_type(unit, result, self.target)) if is_float else result


@dataclasses.dataclass(frozen=True)
class Definition:
    function: Arithmetic
    support: Support
    scratch: Scratch
    widens: bool = True
    """Whether floats arrive as float32. Either way the result is rounded to the type of dst."""
    limits: Mapping[Product, float] = dataclasses.field(default_factory=dict)
    """The vendor defines no result where the last source is larger than this, so there it is NaN."""
    in_place: bool = False
    survives_in_place: bool = False
    """Whether the library has read a lane for the last time when it writes it, although its page forbids overlap."""
    scalar_sources: bool = False
    """Whether a number may stand for a source, while another operand is a tensor."""
    scalar_type: DataType | None = None
    """If it is not that of the sources."""
    spares_buffer_on_950: bool = False
    check_options: Callable[..., None] = lambda state, **options: None

    @functools.cached_property
    def _parameters(self) -> list[inspect.Parameter]:
        return [p for p in inspect.signature(self.function).parameters.values() if p.name not in ("unit", "target")]

    def signature(self) -> inspect.Signature:
        operands = [(p.name, _REQUIRED) for p in self._parameters if p.kind != p.KEYWORD_ONLY and p.name != "dst"]
        later = [(p.name, p.default) for p in self._parameters if p.kind == p.KEYWORD_ONLY]
        required = [pair for pair in later if pair[1] is _REQUIRED]
        switches = [pair for pair in later if pair[1] is not _REQUIRED] or [("is_reuse_source", False)]
        head = ("state", _REQUIRED), ("dst", _REQUIRED), *operands, ("count", _REQUIRED if required else None)
        pairs = *head, *required, ("temp_buffer", None), *switches
        named = [inspect.Parameter(name, inspect.Parameter.POSITIONAL_OR_KEYWORD, default=d) for name, d in pairs]
        return inspect.Signature(
            [*named, inspect.Parameter("extent", inspect.Parameter.KEYWORD_ONLY, annotation=Count)]
        )

    def _sources(self, state: State, given: dict[str, Any]) -> dict[str, Tensor]:
        sources = {p.name: given[p.name] for p in self._parameters if p.name.startswith("src")}
        tensors = {name: value for name, value in sources.items() if not (self.scalar_sources and alu.is_number(value))}
        if "condition" in given:
            require_dtype(state, dtypes.uint8, condition=given["condition"])
            tensors["condition"] = given["condition"]
        if not tensors:
            raise ContractError(f"{name_of(state)}: one of {' and '.join(sources)} must be a tensor.")
        return tensors

    def _source_type(self, state: State, dst: Any, sources: dict[str, Tensor]) -> DataType:
        local_operands(state, dst=dst)
        sources = {role: tensor for role, tensor in sources.items() if role != "condition"}
        dtype = common_dtype(state, **({} if self.support.converts else {"dst": dst}), **sources)
        self.support.require(state.setup.chip, Conversion(dtype, dst.dtype).as_listed)
        return dtype

    def run(
        self,
        state: State,
        dst: Any,
        extent: Count,
        count: Any = None,
        temp_buffer: Any = None,
        is_reuse_source: Any = False,
        **given: Any,
    ) -> State:
        chip, sources = state.setup.chip, self._sources(state, given)
        dtype, reuses = self._source_type(state, dst, sources), switch(state, "is_reuse_source", is_reuse_source)
        numbers = [name for name in sorted(given) if name not in sources and name.startswith(("src", "scalar"))]
        scalars = [scalar_operand(state, name, given[name], self.scalar_type or dtype) for name in numbers]
        options = {name: constant_operand(state, name, given[name]) for name in given.keys() - {*sources, *numbers}}
        self.check_options(state, **options)

        call = LibraryCall(state)
        count, most = call.elements(count, extent, next(iter(sources.values())))
        within = minimum(count, chip.ub_size)
        target, *spans = (Span(role, t, within * t.dtype.sizeof()) for role, t in {"dst": dst, **sources}.items())
        for span in spans:
            if self.in_place:
                call.coincide_or_apart(target, span)
            else:
                call.apart_or_surviving(target, span, self.survives_in_place)
        use = Use(chip.product, dtype.sizeof(), reuses, dtype.is_int(), self.scalar_sources and bool(numbers))
        used = call.take_scratch(temp_buffer, self.scratch.sizes(within, use), (target, *spans))

        write, reads = Access("dst", dst, BLOCK), [Access(role, tensor, BLOCK) for role, tensor in sources.items()]
        reads += [write for p in self._parameters if p.name == "dst"]
        names, limit = (*(read.role for read in reads), *numbers), self.limits.get(chip.product)
        compute = _LibraryLanes(self.function, names, tuple(sorted(options.items())), dst.dtype, self.widens, limit)
        operands = (*scalars, Unit.of(state))
        # A choice hides the undefined data that it does not take.
        work: Any = {"routine": Masking(compute, len(reads)) if "condition" in sources else None, "most": most}
        call.execute(Description(PipeID.PIPE_V, Lanes(count), tuple(reads), (write,), compute, operands, **work))
        spares = self.spares_buffer_on_950 and chip.is_950
        reused = spans[0] if reuses and use.is_single and self.scratch.may_reuse_source else None
        return call.end(None if spares else used, reused, when=count > 0)


class Elementwise(LibraryFunction):
    def __init__(self, definition: Definition) -> None:
        def form(state: State, **operands: Any) -> State:
            return definition.run(state, **operands)

        form.__doc__, vars(form)["__signature__"] = definition.function.__doc__, definition.signature()
        super().__init__(form, [definition.support], count_or_bytes, name=definition.support.feature)
        self.scratch, self.arithmetic = definition.scratch, definition.function


def elementwise(support: Support, scratch: Scratch, **options: Any) -> Callable[[Arithmetic], Elementwise]:
    """`options` are fields of `Definition`."""
    return lambda function: Elementwise(Definition(function, support.named(function.__name__), scratch, **options))
