"""What an operator declares: its inputs, outputs and attributes, and the types that go together."""

import dataclasses
import itertools
import re
from collections.abc import Iterator, Mapping, Sequence
from typing import Any

from jascend.programs.operators.dtypes import ND, PLAIN_FORMATS, element_type
from jascend.support.errors import ContractError
from jascend.support.locations import Site

_OPTIONAL, _DYNAMIC = 1, 3
_FOLLOWS_TYPE, _FOLLOWS_SHAPE = (0, 1), (0, 3)


@dataclasses.dataclass(frozen=True, eq=False)
class Port:
    """An input or an output."""

    name: str
    is_optional: bool
    is_list: bool
    dtypes: Sequence[Sequence[int]]
    """Those that it may have in each column of the definition. A single entry serves all columns."""
    formats: Sequence[int]
    type_of: str | None
    shape_of: str | None
    """The ports that it follows."""
    is_read: bool
    """Whether the host code gets its values."""
    is_open: bool
    """Whether the kernel decides its shape."""
    initial: Sequence[float]
    """What the framework fills it with, by column."""

    def __str__(self) -> str:
        return f"{self.name}{': list' * self.is_list}{'=None' * self.is_optional}"


@dataclasses.dataclass(frozen=True, eq=False)
class Attribute:
    name: str
    kind: str
    """The method of OpAttrDef that declares it, such as ListInt."""
    default: Any
    """None if it must be given."""

    def __str__(self) -> str:
        default = float(f"{self.default:.7g}") if self.kind == "Float" and self.default else self.default
        return self.name if default is None else f"{self.name}={default!r}"


@dataclasses.dataclass(frozen=True)
class Combination:
    """The types and the formats for which one kernel is built. They are in the order of the ports."""

    column: int
    dtypes: tuple[int, ...]
    formats: tuple[int, ...]


def in_column(values: Sequence[Any], column: int) -> Any:
    return values[min(column, len(values) - 1)]


def _port(own: Mapping[str, Any], is_read: bool, is_open: bool) -> Port:
    follows, way = own.get("follows"), own.get("follows in")
    formats = sorted(own.get("any format", [ND]), key=lambda number: number not in PLAIN_FORMATS)
    return Port(
        own["name"],
        own.get("option") == _OPTIONAL,
        own.get("option") == _DYNAMIC,
        [[number] for number in own["dtypes"]] if own.get("dtypes") else [own.get("any dtype", [])],
        own.get("formats") or formats[:1],
        follows if way in _FOLLOWS_TYPE and not own.get("dtypes") else None,
        follows if way in _FOLLOWS_SHAPE else None,
        is_read or own.get("is read", False),
        is_open or own.get("is open", False),
        own.get("initial", ()),
    )


def _attribute(own: Mapping[str, Any]) -> Attribute:
    kind = own.get("kind", "Int")
    nothing = [] if "List" in kind else {"String": "", "Bool": False}.get(kind, 0)
    return Attribute(own["name"], kind, own.get("default", nothing if own.get("option") == _OPTIONAL else None))


def _merged(ports: Sequence[Mapping[str, Any]], of_the_chip: Sequence[Mapping[str, Any]]) -> list[Mapping[str, Any]]:
    by_name = {own["name"]: own for own in of_the_chip}
    return [{**own, **by_name.get(own["name"], {})} for own in ports]


class Definition:
    """For one kind of chip."""

    def __init__(self, described: Mapping[str, Any], config: Mapping[str, Any], site: Site) -> None:
        self.name, self.site = described["name"], site
        inputs, outputs = (_merged(described[side], config[side]) for side in ("inputs", "outputs"))
        self.inputs = [_port(own, place in described["read"], False) for place, own in enumerate(inputs)]
        self.outputs = [_port(own, False, place in described["open"]) for place, own in enumerate(outputs)]
        self.ports = [*self.inputs, *self.outputs]
        self.attributes = list(map(_attribute, described["attributes"]))
        self.infers_shapes, self.infers_types = described["infers shapes"], described["infers types"]
        self.file_names = [*filter(None, [config.get("opFile.value")]), *_in_snake_case(self.name)]
        self.function_names = [*filter(None, [config.get("opInterface.value")]), *_in_snake_case(self.name)]
        counts = {port.name: len(port.dtypes) for port in self.ports if len(port.dtypes) > 1}
        if len(set(counts.values())) > 1:
            listed = ", ".join(f"{count} for {name}" for name, count in counts.items())
            raise ContractError(f"{self.name} must list as many types for each port, but has {listed}.", site)
        for port in (own for own in self.ports if not own.dtypes[0] and self.input_named(own.type_of) is None):
            raise ContractError(f"{self.name} lists no type for {port.name}.", site)
        self._columns = max(counts.values(), default=1)

    def __str__(self) -> str:
        parameters = [*self.inputs, *"*" * bool(self.attributes), *self.attributes]
        return f"{self.name}({', '.join(map(str, parameters))}) -> {', '.join(own.name for own in self.outputs)}"

    def input_named(self, name: str | None) -> Port | None:
        return next((own for own in self.inputs if own.name == name), None)

    def combinations(self, given: Mapping[Port, int | None]) -> Iterator[Combination]:
        """Those in which these ports have these types. Plain formats come first."""

        def formats(column: int) -> tuple[int, ...]:
            return tuple(in_column(port.formats, column) for port in self.ports)

        for column in sorted(range(self._columns), key=lambda own: not {*formats(own)} <= {*PLAIN_FORMATS}):
            leaders = {port: self.input_named(port.type_of) or port for port in self.ports}
            choices = {
                port: [own for own in in_column(port.dtypes, column) if given.get(port, own) == own]
                for port in dict.fromkeys(leaders.values())
            }
            for chosen in (dict(zip(choices, own, strict=True)) for own in itertools.product(*choices.values())):
                if all(chosen[leaders[port]] == number for port, number in given.items()):
                    yield Combination(column, tuple(chosen[leaders[port]] for port in self.ports), formats(column))

    def spelled(self, combination: Combination, ports: Sequence[Port]) -> str:
        pairs = zip(self.ports, combination.dtypes, strict=True)
        return ", ".join(element_type(number).name for port, number in pairs if port in ports)


def _in_snake_case(name: str) -> list[str]:
    """The vendor's tools have two rules, which differ for a run of capitals."""
    patterns = r"(?<=[^A-Z_])(?=[A-Z])|(?<=[A-Z])(?=[A-Z][a-z])", r"(?<=.)(?=[A-Z])"
    return [re.sub(pattern, "_", name).lower() for pattern in patterns]
