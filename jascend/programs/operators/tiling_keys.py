"""From a tiling key to the arguments of a kernel that is a template."""

import os
from collections.abc import Mapping, Sequence
from typing import Any, NamedTuple

from jascend.programs.operators.definition import Definition
from jascend.programs.operators.dtypes import element_type
from jascend.programs.operators.host import Fault
from jascend.support.errors import ContractError
from jascend.support.locations import Site
from jascend.target.enums import KernelType

_KERNEL_TYPES = {0: "AIV_ONLY", 1: "AIC_ONLY", 4: "MIX_AIV_1_0", 5: "MIX_AIC_1_0", 6: "MIX_AIC_1_1", 7: "MIX_AIC_1_2"}
_OF_INPUT, _OF_OUTPUT = 100_000_000, 900_000_000
"""A choice from these on stands for the type or the format of a port."""


class Instance(NamedTuple):
    arguments: Sequence[str] = ()
    struct: str | None = None
    kernel_type: KernelType | None = None


def _values(parameters: Sequence[Mapping[str, Any]], key: int) -> dict[str, int] | None:
    values = {}
    for own in parameters:
        key, value = divmod(key, 1 << own["bits"])
        if own["kind"] == "UINT" and value >= len(own["choices"]):
            return None
        values[own["name"]] = own["choices"][value] if own["kind"] == "UINT" else value
    return None if key else values


def instance_for(
    definition: Definition,
    templates: Sequence[Mapping[str, Any]],
    headers: Sequence[str],
    key: int,
    dtypes: Sequence[int],
    formats: Sequence[int],
    site: Site,
) -> Instance:
    """`templates` are those that the host code declares, and `headers` those that the kernel includes."""
    if not templates:
        raise ContractError("The kernel is a template, but no host file includes its ASCENDC_TPL_ARGS_DECL.", site)
    template = max(
        templates, key=lambda own: (os.path.normpath(own["file"]) in headers, own["name"] == definition.name)
    )
    if (values := _values(template["parameters"], key)) is None:
        raise Fault(f"The tiling chose the key {key}, which ASCENDC_TPL_ARGS_DECL does not declare.", site)

    def allows(own: Mapping[str, Any]) -> bool:
        ports = (c - _OF_OUTPUT + len(definition.inputs) if c >= _OF_OUTPUT else c - _OF_INPUT for c in own["choices"])
        of_ports = [(formats if own["kind"] == "FORMAT" else dtypes)[port] for port in ports if 0 <= port < len(dtypes)]
        return own["name"] not in values or values[own["name"]] in (*own["choices"], *of_ports)

    if (group := next((own for own in template.get("built", [[]]) if all(map(allows, own))), None)) is None:
        chosen = ", ".join(f"{name}={value}" for name, value in values.items())
        raise Fault(f"The tiling chose {chosen}, for which ASCENDC_TPL_SEL builds no kernel.", site)
    kinds = {own["name"]: own["kind"] for own in template["parameters"]}
    arguments = [element_type(value).in_cpp if kinds[name] == "TYPE" else str(value) for name, value in values.items()]
    cores = [values.get(own["name"], own["choices"][0]) for own in group if own["kind"] == "CORES"]
    kernel_type = next((KernelType[_KERNEL_TYPES[own]] for own in cores if own in _KERNEL_TYPES), None)
    return Instance(arguments, next((own["name"] for own in group if own["kind"] == "STRUCT"), None), kernel_type)
