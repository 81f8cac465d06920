"""The launch of an operator's kernel: its arguments from a call and its plan, and the outputs from its run."""

import copy
import math
import re
from collections.abc import Iterator, Mapping
from typing import Any

import jax
import numpy as np

from jascend.frontend.cpp.kernels import CppKernel
from jascend.frontend.cpp.parameters import from_bytes
from jascend.machine.arrays import Debt, Empty, Owed, Scratch, is_array
from jascend.machine.tensor import LARGEST_ARGUMENT
from jascend.programs.operators.calls import Call
from jascend.programs.operators.definition import Definition, Port, in_column
from jascend.programs.operators.host import Fault
from jascend.programs.operators.planning import Plan
from jascend.runtime.arguments import Padded
from jascend.runtime.emulate import emulate
from jascend.runtime.run import Run, is_traced
from jascend.runtime.sweep.grid import hint
from jascend.support.errors import ContractError
from jascend.support.quoting import as_given
from jascend.target.chips import Chip

_SHAPE_WORDS = 9
"""In which a kernel gives the rank and the shape of an output."""


def _places(fields: Any, path: str = "") -> Iterator[tuple[str, Any, Any]]:
    """The path of each number in nested dicts and lists, with its container and its key there."""
    for key, value in fields.items() if isinstance(fields, dict) else enumerate(fields):
        own = f"{path}[{key}]" if isinstance(fields, list) else f"{path}.{key}".lstrip(".")
        yield from _places(value, own) if isinstance(value, dict | list) else [(own, fields, key)]


def _with_an_axis(array: Any) -> Any:
    """A kernel would take a value of rank 0 as a scalar."""
    if array.shape:
        return array
    if isinstance(array, jax.ShapeDtypeStruct):
        return jax.ShapeDtypeStruct((1,), array.dtype)
    return array.replace(shape=(1,)) if isinstance(array, Empty) else _reshaped(array, (1,))


def _of_any_size(argument: Any) -> Any:
    """Translating a large kernel takes seconds, so calls with other shapes should not have to."""
    if not is_array(argument) and not isinstance(argument, jax.ShapeDtypeStruct):
        return argument
    size = math.prod(argument.shape) * argument.dtype.itemsize
    return Padded(argument, size, argument.shape) if 0 < size <= LARGEST_ARGUMENT else argument


def _reshaped(array: Any, shape: tuple[int, ...]) -> Any:
    return (
        array
        if array.shape == shape
        else jax.tree.map(lambda own: own.ravel()[: math.prod(shape)].reshape(shape), array)
    )


class Launch:
    def __init__(self, definition: Definition, call: Call, plan: Plan, kernel: CppKernel, chip: Chip) -> None:
        self._definition, self._call, self.plan, self.kernel, self._chip = definition, call, plan, kernel, chip
        self._open = [port for port in definition.outputs if port.is_open]
        expected = (
            [port.name for port in definition.ports] + ["the shapes"] * bool(self._open) + ["workspace", "tiling"]
        )
        if len(names := list(kernel.types)) != len(expected) or any(
            own.kind != "pointer" for own in kernel.types.values()
        ):
            reason = f"The kernel takes {', '.join(names)}, but is given a GM_ADDR for each of {', '.join(expected)}."
            raise ContractError(reason, kernel.site)
        self._names, struct = dict(zip(definition.ports, names, strict=False)), kernel.tilings.get(names[-1])
        self._fields = struct and from_bytes(struct, plan.tiling)
        self._has_data = not any(
            isinstance(own, jax.ShapeDtypeStruct) for port in definition.inputs for own in call.tensors[port]
        )

    def fields(self) -> dict[str, Any]:
        """Those of the tiling that the host has written, by their paths."""
        each = _places(self._fields or {})
        return {path: owner[key].item() for path, owner, key in each if owner[key] is not ...}

    def _tiling(self, changes: Any) -> Any:
        if not isinstance(changes, Mapping | None):
            raise ContractError(f"tiling is {as_given(changes)}, but must be a dict of the fields to change.")
        if not changes:
            data = self.plan.tiling + bytes(-len(self.plan.tiling) % 4)
            return np.frombuffer(data, np.uint32) if self._fields is None else self._fields
        fields = copy.deepcopy(self._fields or {})
        places = {path: place for path, *place in _places(fields)}
        for path, value in ((path, owner[key]) for path, owner, key in _places(dict(changes))):
            if path not in places:
                names = dict.fromkeys(re.sub(r"\[\d+\]", "[0]", own) for own in places)
                raise ContractError(f"The kernel reads no field {path!r} through a tiling macro.{hint(path, names)}")
            places[path][0][places[path][1]] = value
        return fields

    def _output(self, port: Port, like: jax.ShapeDtypeStruct) -> Any:
        if port.initial:
            value = in_column(port.initial, self.plan.combination.column)
            return np.full(like.shape, value, like.dtype) if self._has_data else like
        if port.is_optional or port.is_open:
            return Empty(like.shape, like.dtype) if self._has_data else like
        return Owed(
            like.shape,
            like.dtype,
            Debt(port.name, self.kernel.site, port is self._definition.outputs[0]),
            self._has_data,
        )

    def _workspace(self) -> Any:
        """The kernel is given what follows the system's part."""
        size = max(self.plan.workspace - self._chip.system_workspace, 0)
        shape, dtype = ((size,), np.dtype(np.uint8)) if size % 4 else ((size // 4,), np.dtype(np.uint32))
        return Scratch(shape, dtype) if self._has_data else jax.ShapeDtypeStruct(shape, dtype)

    def run(self, tiling: Any, cores: Any, options: Mapping[str, Any]) -> Run:
        cores, ports = self._blocks() if cores is None else cores, self._definition.ports
        tensors, aliases = self._tensors()
        returned = self._returned(tensors, options.get("outputs"))
        shapes = list(self.kernel.types)[len(ports) : -2] if returned else []
        names = [self._names[port] for port in returned] + shapes
        emulated = emulate(
            self.kernel, cores=cores, **{**options, "outputs": names, "aliases": aliases, "chip": self._chip.name}
        )
        arguments = self._arguments(tensors, tiling)
        run = emulated(*(arguments if is_traced((arguments, cores)) else map(_of_any_size, arguments)))

        def output(port: Port) -> Any:
            array = run.outputs[self._names[port]]
            return array if port.is_list else _reshaped(array, self._shape(port, tensors[port][0], run, names[-1]))

        return run.replace(outputs={port.name: output(port) for port in returned})

    def _blocks(self) -> int:
        if not 0 < self.plan.blocks < 2**31:
            reason = f"The tiling of {self._definition.name} sets {self.plan.blocks} blocks for {self._call}."
            raise Fault(f"{reason} SetBlockDim must give at least one, and at most 65535.", self._definition.site)
        return self.plan.blocks

    def _tensors(self) -> tuple[dict[Port, Any], dict[str, str]]:
        """Those of each port, and `emulate`'s aliases: an output with the name of an input is that input."""
        tensors, aliases = dict(self._call.tensors), {}
        for port, each in self.plan.outputs.items():
            if (shared := self._definition.input_named(port.name)) and tensors[shared]:
                tensors[port], aliases[self._names[port]] = tensors[shared], self._names[shared]
            else:
                tensors[port] = [self._output(port, like) for like in each]
        return tensors, aliases

    def _arguments(self, tensors: Mapping[Port, Any], tiling: Any) -> list[Any]:
        ports = self._definition.ports
        arrays = [tensors[port] if port.is_list else next(map(_with_an_axis, tensors[port]), None) for port in ports]
        shapes = [np.zeros(_SHAPE_WORDS * len(self._open), np.uint64)] if self._open else []
        return [*arrays, *shapes, self._workspace(), self._tiling(tiling)]

    def _returned(self, tensors: Mapping[Port, Any], wanted: Any) -> list[Port]:
        """An operator that has no output changes its inputs."""
        ports = [own for own in self._definition.outputs or self._definition.inputs if tensors[own] and self._has_data]
        if wanted is None:
            return ports
        names, choices = [wanted] if isinstance(wanted, str) else list(wanted), [port.name for port in ports]
        for name in (own for own in names if own not in choices):
            raise ContractError(f"outputs names {as_given(name)}.{hint(name, choices)}")
        return [port for port in ports if port.name in names]

    def _shape(self, port: Port, room: Any, run: Run, shapes: str) -> tuple[int, ...]:
        if port not in self._open or (not is_traced(run.ok) and not run.ok):
            return tuple(room.shape)
        if is_traced(run):
            raise ContractError(f"The shape of {port.name} depends on the data, so this call cannot be traced.")
        rank, *extents = np.asarray(run.outputs[shapes]).reshape(-1, _SHAPE_WORDS)[self._open.index(port)].tolist()
        if math.prod(shape := tuple(extents[: rank & 0xFF])) > math.prod(room.shape):
            raise ContractError(
                f"The kernel gives {port.name} the shape {shape}, but it has only {room.shape}.", self.kernel.site
            )
        return shape
