"""The arguments of one call of an operator, checked against its definition."""

import dataclasses
import itertools
import operator
from collections.abc import Mapping, Sequence
from typing import Any

import jax
import jax.numpy as jnp
import numpy as np

from jascend.machine.arrays import is_array
from jascend.programs.operators.definition import Attribute, Combination, Definition, Port
from jascend.programs.operators.dtypes import ELEMENT_TYPES, element_type, number_of, numpy_type
from jascend.runtime.run import is_traced
from jascend.support.errors import ContractError, suggestion
from jascend.support.quoting import as_given

_MOST_LISTED, _MOST_AXES = 16, 8
_WANTED = {"Bool": "True or False", "Int": "an integer of 64 bits", "Float": "a number", "String": "a string"}


@dataclasses.dataclass(frozen=True)
class Call:
    tensors: dict[Port, list[Any]]
    """For each input. An output is here if the caller has given its shape and type."""
    attributes: dict[Attribute, Any]
    combinations: list[Combination]
    """Those that fit. They differ in what the arguments leave open."""

    def __str__(self) -> str:
        def spelled(array: Any) -> str:
            return f"{array.dtype.name}{list(array.shape)}"

        words = [f"{port.name}: {' '.join(map(spelled, own))}" for port, own in self.tensors.items() if own]
        return ", ".join(words + [f"{key.name}={own!r}" for key, own in self.attributes.items() if own != key.default])


def _is_tensor(value: Any) -> bool:
    is_number = isinstance(value, jax.Array) and value.weak_type and not value.shape
    return (is_array(value) or isinstance(value, jax.ShapeDtypeStruct | np.generic)) and not is_number


def _tensors(port: Port, value: Any) -> list[Any]:
    """Python's numbers have no type yet."""
    if value is None:
        if not port.is_optional:
            raise ContractError(f"{port.name} is missing.")
        return []
    if port.is_list and not (isinstance(value, list | tuple) and value and all(map(_is_tensor, value))):
        raise ContractError(f"{port.name} takes a list of one or more arrays.")
    if not _is_tensor(value) and not port.is_list:
        leaves = jax.tree.leaves(value) if isinstance(value, list | tuple) else [value]
        if not all(isinstance(own, int | float) or (is_array(own) and not own.shape) for own in leaves):
            raise ContractError(f"{port.name} is a {type(value).__name__}, but must be a NumPy or JAX array.")
    if port.is_read and (is_traced(value) or any(isinstance(x, jax.ShapeDtypeStruct) for x in jax.tree.leaves(value))):
        raise ContractError(f"the host code reads the values of {port.name}, so it can be neither traced nor a shape.")
    if any(len(getattr(own, "shape", ())) > _MOST_AXES for own in (value if port.is_list else [value])):
        raise ContractError(f"{port.name} has more than {_MOST_AXES} axes.")
    return list(value) if port.is_list else [value]


def _typed(port: Port, value: Any, number: int) -> Any:
    if _is_tensor(value):
        return np.asarray(value) if isinstance(value, np.generic) else value
    dtype, xp = numpy_type(number), jnp if is_traced(value) else np
    if dtype.kind in "iub" and jnp.issubdtype((array := xp.asarray(value)).dtype, jnp.floating) and array.size:
        raise ContractError(f"{port.name} is {dtype.name}, but is given a float.")
    try:
        return xp.asarray(value, dtype)
    except (OverflowError, ValueError) as error:
        raise ContractError(f"{port.name} cannot be {as_given(value)}: {error}") from None


def _plain(kind: str, value: Any) -> Any:
    """Raises TypeError if it is not of this kind."""
    value = value.tolist() if isinstance(value, np.ndarray | np.generic | jax.Array) else value
    if kind.startswith("List") and isinstance(value, list | tuple | range):
        return [_plain(kind.removeprefix("List"), own) for own in value]
    if kind == "Int" and -(2**63) <= operator.index(value) < 2**63:
        return int(value)
    if isinstance(value, {"Float": int | float, "String": str}.get(kind, ())) or (kind == "Bool" and value in (0, 1)):
        return value
    raise TypeError


def _attribute(attribute: Attribute, value: Any) -> Any:
    if value is None:
        if attribute.default is None:
            raise ContractError(f"the attribute {attribute.name} is missing.")
        return attribute.default
    if is_traced(value):
        raise ContractError(
            f"the attribute {attribute.name} is traced, but the host code needs its value. Make it static. "
            "To vary or to differentiate what the kernel gets, pass that field in tiling={...}."
        )
    try:
        return _plain(attribute.kind, value)
    except TypeError:
        nesting = ("", "a list, each item ", "a list of lists, each item ")[attribute.kind.count("List")]
        wanted = nesting + _WANTED[attribute.kind.replace("List", "")]
        raise ContractError(f"{attribute.name} is {as_given(value)}, but must be {wanted}.") from None


def _outputs(definition: Definition, out: Any) -> tuple[dict[Port, list[Any]], dict[Port, Any]]:
    """Those whose shape is given, and those of which only the type is."""
    ports = {port.name: port for port in definition.outputs}
    given = out if isinstance(out, Mapping) else {} if out is None else dict(zip(ports, [out], strict=False))
    for name in given.keys() - ports.keys():
        raise ContractError(f"out names {as_given(name)}, but the outputs are {', '.join(ports)}.")
    dtypes = {name: own for name, own in given.items() if isinstance(own, type | np.dtype)}
    shaped = {name: own for name, own in given.items() if name not in dtypes}
    if not all(hasattr(own, "dtype") for own in jax.tree.leaves(shaped)):
        raise ContractError("out takes a dtype or a jax.ShapeDtypeStruct for each output, or a list of those structs.")
    return (
        {ports[name]: _tensors(ports[name], own) for name, own in shaped.items()},
        {ports[name]: np.dtype(own) for name, own in dtypes.items()},
    )


def _fitting(
    definition: Definition, tensors: Mapping[Port, Sequence[Any]], dtypes: Mapping[Port, Any]
) -> list[Combination]:
    typed = {port: own[0].dtype for port, own in tensors.items() if own and _is_tensor(own[0])} | dict(dtypes)
    if found := list(definition.combinations({port: number_of(dtype) for port, dtype in typed.items()})):
        return found
    each = dict.fromkeys(
        definition.spelled(own, list(typed)) for own in itertools.islice(definition.combinations({}), 4096)
    )
    listed = "; ".join([*list(each)[:_MOST_LISTED], *["and more"] * (len(each) > _MOST_LISTED)])
    given = " and ".join(f"{port.name} in {dtype.name}" for port, dtype in typed.items())
    raise ContractError(f"it does not list {given}. For {', '.join(port.name for port in typed)} it has: {listed}.")


def bind(definition: Definition, args: Sequence[Any], kwargs: Mapping[str, Any], out: Any) -> Call:
    names = [own.name for own in (*definition.inputs, *definition.attributes)]  # type: ignore[attr-defined]
    try:
        if len(args) > len(definition.inputs):
            raise ContractError(f"it is given {len(args)} inputs. Attributes go by name.")
        given = dict(zip(names, args, strict=False))
        for name in (own for own in kwargs if own in given or own not in names):
            problem = "is given twice." if name in given else f"is not a parameter.{suggestion(name, names)}"
            raise ContractError(f"{name} {problem}")
        given |= kwargs
        outputs, dtypes = _outputs(definition, out)
        tensors = {port: _tensors(port, given.get(port.name)) for port in definition.inputs} | outputs
        attributes = {own: _attribute(own, given.get(own.name)) for own in definition.attributes}
        combinations = _fitting(definition, tensors, dtypes)
        numbers = dict(zip(definition.ports, combinations[0].dtypes, strict=True))
        for port in (own for own in tensors if tensors[own] and numbers[own] not in ELEMENT_TYPES):
            raise ContractError(f"{port.name} would be {element_type(numbers[port]).name}, which is not emulated.")
        tensors = {port: [_typed(port, own, numbers[port]) for own in each] for port, each in tensors.items()}
        return Call(tensors, attributes, _fitting(definition, tensors, dtypes))
    except ContractError as error:
        raise ContractError(f"{definition.name}: {error.reason}\nIt is called as {definition}.") from None
