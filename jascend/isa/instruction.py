"""What every instruction shares: its call forms, its place in the source, and its effect on the state."""

import abc
import inspect
from collections.abc import Callable, Mapping
from typing import Any, NamedTuple

import jax

from jascend.analysis.bounds import check_accesses
from jascend.analysis.reporting import flush, report
from jascend.analysis.rules import Rule
from jascend.lowering.folding import Bool, Int, arrays_of, both, known, maximum, never, outside, select
from jascend.lowering.trees import choose
from jascend.machine import alu
from jascend.machine.access import Description
from jascend.machine.contracts import ContractError
from jascend.machine.dtypes import DataType
from jascend.machine.sites import Site, user_site
from jascend.machine.state import State
from jascend.machine.tensor import Tensor, whole
from jascend.machine.transfer import Job, transfer

Form = Callable[..., Any]
"""Takes the state and the operands. Returns the state, or the state and a value."""

_OUT_OF_RANGE = Rule("out-of-range", "{op}: {name} is {0}, but must be from {low} to {high}. The call was dropped.")


class Handle(abc.ABC):
    """An object of the dialect that can stand for an operand."""

    @abc.abstractmethod
    def _operand(self) -> Any: ...


class Pipe:
    """A TPipe. The state has just one, so an instruction may be given it first, or not at all."""


class Count(NamedTuple):
    """A parameter annotated with this type arrives as int32, with a bound on it if one is known."""

    value: Int
    most: int | None


class Instruction:
    """A pure function of the state: returns the new state, or `(state, value)` if it yields a value."""

    def __init__(self, *forms: Form, name: str = "", doc: str | None = None, is_barrier: bool = False) -> None:
        self.__name__ = name or forms[0].__name__
        self.__doc__ = doc or forms[0].__doc__
        self.is_barrier = is_barrier
        self._signatures = {form: _without_state(form) for form in forms}

    def __repr__(self) -> str:
        return f"<instruction {self.usage()}>"

    def __call__(self, state: State, /, *args: Any, **kwargs: Any) -> Any:
        if not isinstance(state, State):
            raise ContractError(f"isa.{self.__name__} takes a State first. In a kernel, use the functions of asc.")
        state, value = self.issue(state, user_site(), *self.bind(args, kwargs))
        return flush(state) if value is None else (flush(state), value)

    def bind(self, args: tuple[Any, ...], kwargs: Mapping[str, Any]) -> tuple[Form, dict[str, Any]]:
        """Chooses the form that takes these arguments, and names them."""
        if args and isinstance(args[0], Pipe):
            args = args[1:]
        problems = []
        for form, signature in self._signatures.items():
            try:
                bound = signature.bind(*args, **kwargs).arguments
            except TypeError as error:
                problems.append(str(error))
            else:
                return form, {name: v._operand() if isinstance(v, Handle) else v for name, v in bound.items()}
        problem = problems[0] if len(set(problems)) == 1 else "no form takes these arguments"
        raise ContractError(f"{self.__name__}: {problem}. Call it as {self.usage()}.")

    def counts(self, form: Form) -> list[str]:
        return [name for name, p in self._signatures[form].parameters.items() if p.annotation is Count]

    def issue(
        self, state: State, site: Site, form: Form, operands: dict[str, Any], bounds: Mapping[str, int] | None = None
    ) -> tuple[State, Any]:
        """Runs one form. Its findings stay in the state until they are flushed."""
        operands = dict(operands)
        for name in self.counts(form):
            count = whole(operands[name], f"{self.__name__}: {name}")
            operands[name] = Count(count, max(count, 0) if known(count) else (bounds or {}).get(name))
        state = state.replace(issuing=(self.__name__, site), steps=state.steps + select(state.active, 1, 0))
        result = form(state, **operands)
        state, value = (result, None) if isinstance(result, State) else result
        return state.replace(issuing=None), value

    def usage(self) -> str:
        return " or ".join(f"{self.__name__}({', '.join(s.parameters)})" for s in self._signatures.values())


def _without_state(form: Form) -> inspect.Signature:
    signature = inspect.signature(form)
    return signature.replace(parameters=list(signature.parameters.values())[1:])


def name_of(state: State) -> str:
    assert state.issuing is not None
    return state.issuing[0]


def site_of(state: State) -> Site:
    assert state.issuing is not None
    return state.issuing[1]


def typed_operand(state: State, name: str, value: Any, kind: type, wanted: str = "") -> Any:
    if not isinstance(value, kind):
        found = type(value).__name__
        raise ContractError(f"{name_of(state)}: {name} must be {wanted or 'an asc.' + kind.__name__}, not {found}.")
    return value


def tensor_operand(state: State, name: str, value: Any) -> Tensor:
    wanted = "a tensor (bind an array argument with GlobalTensor.set_global_buffer)"
    tensor: Tensor = typed_operand(state, name, value, Tensor, wanted)
    if tensor.memory not in state.setup.sizes:
        raise ContractError(f"{name_of(state)}: {name} views {tensor.memory}, which this state does not have.")
    return tensor


def scalar_operand(state: State, name: str, value: Any, dtype: DataType) -> Any:
    if not alu.is_number(value):
        raise ContractError(f"{name_of(state)}: {name} must be one number, not a {type(value).__name__}.")
    return alu.materialize(alu.convert(value, dtype), dtype)


def check_range(state: State, name: str, value: Int, low: int, high: int, when: Bool = True) -> tuple[State, Bool]:
    """Also returns whether the value is out of range."""
    broken = both(when, outside(value, low, high))
    return report(state, _OUT_OF_RANGE, broken, value, name=name, low=low, high=high), broken


def assign(state: State, condition: Bool = True, **registers: Any) -> State:
    """Writes registers of the core, unless the instruction is predicated off."""
    condition = both(state.active, condition)
    changes = {name: choose(condition, value, getattr(state.core, name)) for name, value in registers.items()}
    return state.replace(core=state.core.replace(**changes))


def execute(state: State, description: Description, legal: Bool = True) -> tuple[State, Any]:
    """Checks a description and carries it out. Bytes that break a rule are dropped, never moved elsewhere."""
    if state.setup.observer is not None:
        state.setup.observer(description)
    lanes, write = description.lanes, description.write
    busy = both(legal, lanes.count > 0, lanes.mask is None or arrays_of(lanes.mask).any(lanes.mask))
    state, aligned, first, last = check_accesses(state, description, busy)
    proceeds = both(state.active, busy, aligned, first < last)
    if (write or description.reads[0]).tensor.memory not in state.memories or (write and never(proceeds)):
        return state, None if write else alu.convert(0, description.reads[0].tensor.dtype)
    if write and write.tensor.is_local:
        dirty = maximum(state.core.dirty, write.tensor.start + write.tensor.length)
        state = state.replace(core=state.core.replace(dirty=dirty))
    sizes = tuple(state.setup.sizes[access.tensor.memory] for access in description.accesses)
    job = Job(description, first, select(proceeds, last, 0), state.origin, sizes)
    touched = {access.tensor.memory: state.memories[access.tensor.memory] for access in description.accesses}
    progress = transfer(job, touched, state.token)
    state = state.replace(memories=state.memories | progress.memories, token=progress.token)
    return state, jax.tree.map(lambda lanes: lanes[0], progress.value)
