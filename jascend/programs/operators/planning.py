"""What the host code works out for a call: the outputs' types and shapes, and the tiling."""

import dataclasses
from collections.abc import Mapping
from typing import Any

import jax
import numpy as np

from jascend.programs.operators.calls import Call
from jascend.programs.operators.definition import Combination, Definition, Port
from jascend.programs.operators.dtypes import ELEMENT_TYPES, ND, element_type, number_of, numpy_type
from jascend.programs.operators.host import Host
from jascend.support.errors import ContractError

_UNDEFINED = 28
_ITEMS = {"Bool": np.bool_, "Int": np.int64, "Float": np.float32}
_ADVICE = "Pass out={{{0!r}: jax.ShapeDtypeStruct(shape, dtype)}}, or give `jascend check` --shape {0}=AXES."
Shapes = dict[Port, list[tuple[int, ...]]]


@dataclasses.dataclass(frozen=True)
class Plan:
    combination: Combination
    outputs: dict[Port, list[jax.ShapeDtypeStruct]]
    key: int
    blocks: int
    workspace: int
    """In bytes, with the system's part."""
    tiling: bytes


def _attribute(kind: str, value: Any) -> tuple[Any, ...]:
    if kind.startswith("ListList"):
        return 2, [_attribute(kind.removeprefix("List"), own)[1:] for own in value]
    if kind == "String":
        return 0, value.encode(errors="replace")
    with np.errstate(over="ignore"):
        data = np.array(value, _ITEMS[kind.removeprefix("List")]).tobytes()
    return (1, len(value), data) if kind.startswith("List") else (0, data)


class Planner:
    def __init__(self, definition: Definition, host: Host) -> None:
        self._definition, self._host = definition, host

    def _ask(self, task: str, call: Call, combination: Combination, outputs: Shapes, is_typed: bool = True) -> Any:
        definition = self._definition
        dtypes, formats = (
            dict(zip(definition.ports, own, strict=True)) for own in dataclasses.astuple(combination)[1:]
        )

        def tensor(port: Port, array: Any) -> tuple[Any, ...]:
            data = (1, np.asarray(array).tobytes()) if port.is_read else 0
            return number_of(array.dtype), formats[port], list(array.shape), data

        inputs = [[tensor(port, array) for array in call.tensors[port]] for port in definition.inputs]
        results = [
            [(dtypes[port] if is_typed else _UNDEFINED, formats.get(port, ND), list(own), 0) for own in shapes]
            for port, shapes in outputs.items()
        ]
        request = inputs, results, [_attribute(own.kind, value) for own, value in call.attributes.items()]
        return self._host.ask(task, definition.name, request, f" for {call}")

    def _blank_shapes(self, call: Call) -> Shapes:
        """A list has as many arrays as the first that is given."""
        count = next((len(own) for port, own in call.tensors.items() if port.is_list), None)
        for port in self._definition.outputs:
            if port.is_list and port not in call.tensors and count is None:
                raise ContractError(
                    f"How many arrays {port.name} has is not known. Pass a list of shapes for it in out."
                )
        return {
            port: [()] * (len(call.tensors[port]) if port in call.tensors else (port.is_list and count) or 1)
            for port in self._definition.outputs
        }

    def _combination(self, call: Call) -> Combination:
        definition, each = self._definition, call.combinations
        first_output = len(definition.inputs)
        if len({own.dtypes[first_output:] for own in each}) > 1 and definition.infers_types:
            blank = self._blank_shapes(call)
            inferred = iter(self._ask("type inference", call, each[0], blank, is_typed=False)["dtypes"])
            wanted = [next(iter([next(inferred) for _ in own]), _UNDEFINED) for own in blank.values()]
            each = [
                own
                for own in each
                if all(b in (a, _UNDEFINED) for a, b in zip(own.dtypes[first_output:], wanted, strict=True))
            ] or each
        for place, port in enumerate(definition.outputs, first_output):
            if len(names := {element_type(own.dtypes[place]).name for own in each}) > 1 and not port.is_optional:
                raise ContractError(
                    f"{port.name} may be {' or '.join(sorted(names))}. Pass out={{{port.name!r}: dtype}}."
                )
            if each[0].dtypes[place] not in ELEMENT_TYPES:
                raise ContractError(
                    f"{port.name} is {element_type(each[0].dtypes[place]).name}, which is not emulated."
                )
        return each[0]

    def _shapes(self, call: Call, combination: Combination) -> Shapes:
        definition, shapes = self._definition, self._blank_shapes(call)
        known: dict[Port, Any] = {}
        for port in definition.outputs:
            like = port if port in call.tensors else definition.input_named(port.shape_of or port.name)
            if like is not None:
                known[port] = [tuple(array.shape) for array in call.tensors[like]]
        if lacking := [port.name for port in shapes if port not in known]:
            if not definition.infers_shapes:
                raise ContractError(f"{definition.name} has no shape inference. {_ADVICE.format(lacking[0])}")
            inferred = iter(self._ask("shape inference", call, combination, shapes)["shapes"])
            shapes = {port: [tuple(next(inferred)) for _ in own] for port, own in shapes.items()}
        for port, shape in ((port, own) for port, each in (shapes | known).items() for own in each):
            if min(shape, default=0) < 0:
                raise ContractError(
                    f"Shape inference leaves {port.name} open, as {list(shape)}. {_ADVICE.format(port.name)}"
                )
        return shapes | known

    def outputs(self, call: Call) -> tuple[Combination, dict[Port, list[jax.ShapeDtypeStruct]]]:
        combination = self._combination(call)
        dtypes = dict(zip(self._definition.ports, combination.dtypes, strict=True))
        each = self._shapes(call, combination).items()
        return combination, {
            port: [jax.ShapeDtypeStruct(own, numpy_type(dtypes[port])) for own in shapes] for port, shapes in each
        }

    def plan(self, call: Call) -> Plan:
        combination, outputs = self.outputs(call)
        shapes = {port: [own.shape for own in each] for port, each in outputs.items()}
        answer: Mapping[str, Any] = self._ask("tiling", call, combination, shapes)
        return Plan(combination, outputs, answer["key"], answer["blocks"], answer["workspace"], bytes(answer["tiling"]))
