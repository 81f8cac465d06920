"""What every instruction shares: its call forms, and being issued from a line of the source."""

import abc
import inspect
from collections.abc import Callable, Mapping
from typing import Any, NamedTuple

from jascend.analysis.reporting import flush
from jascend.lowering.folding import Int, known, select
from jascend.machine.contracts import ContractError
from jascend.machine.sites import Site, user_site
from jascend.machine.state import State
from jascend.machine.tensor import whole

Form = Callable[..., Any]
"""Takes the state and the operands. Returns the state, or the state and a value."""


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

    def __init__(
        self, *forms: Form, name: str = "", doc: str | None = None, is_barrier: bool = False, steps: int = 1
    ) -> None:
        self.__name__ = name or forms[0].__name__
        self.__doc__ = doc or forms[0].__doc__
        self.is_barrier, self._steps = is_barrier, steps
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
        state = state.replace(issuing=(self.__name__, site), steps=state.steps + select(state.active, self._steps, 0))
        result = form(state, **operands)
        state, value = (result, None) if isinstance(result, State) else result
        return state.replace(issuing=None), value

    def usage(self) -> str:
        return " or ".join(f"{self.__name__}({', '.join(s.parameters)})" for s in self._signatures.values())


def _without_state(form: Form) -> inspect.Signature:
    signature = inspect.signature(form)
    return signature.replace(parameters=list(signature.parameters.values())[1:])
