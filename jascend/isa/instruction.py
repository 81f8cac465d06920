"""What every instruction shares: its call forms, and being issued from a line of the source."""

import abc
import dataclasses
import enum
import functools
import inspect
import typing
from collections.abc import Callable, Mapping, Sequence
from typing import Any, NamedTuple

from jascend.isa.support import Support
from jascend.machine.reporting import flush
from jascend.machine.state import Doubt, Setup, State
from jascend.machine.tensor import Tensor, whole
from jascend.support.errors import ContractError, suggestion
from jascend.support.folding import Int, known, select
from jascend.support.locations import Site, user_site
from jascend.support.records import Record
from jascend.target.chips import CUBE_MEMORIES, PRODUCTS, Chip, Product, require_product
from jascend.target.dtypes import int32

Form = Callable[..., Any]
"""Takes the state and the operands. Returns the state, or the state and a value."""
DATA_PARAMETERS = ("value", "scalar", "scalar_value", "src", "src0", "src1", "src1_scalar", "first_value", "value2")
"""The parameters of instructions whose integers are data."""
DOUBT = "(doubt)"
"""The name of an extra operand, which says whether the data among the scalar operands is undefined."""


class Handle(abc.ABC):
    """An object of the dialect that can stand for an operand."""

    @abc.abstractmethod
    def _operand(self) -> Any: ...


class Pipe:
    """A TPipe. The state has just one, so an instruction may be given it first, or not at all."""


class Count(NamedTuple):
    """A parameter or a field of `Params` with this annotation arrives as int32, with a bound if one is known."""

    value: Int
    most: int | None
    given: Any = None

    @property
    def quoted(self) -> Any:
        """The integer before it was narrowed, for findings to give."""
        return self.value if self.given is None else self.given


class Params(Record):
    """A struct of an instruction's parameters. As in C, its fields can be assigned, and a call reads them at once."""

    def __init_subclass__(cls) -> None:
        super().__init_subclass__()
        cls.__setattr__ = _assign_field  # type: ignore[method-assign]


def _assign_field(params: Any, name: str, value: Any) -> None:
    names = [field.name for field in dataclasses.fields(params)]
    if name not in names:
        raise ContractError(f"{type(params).__name__} has no field {name!r}.{suggestion(name, names)}")
    vars(params)[name] = value


def only_on(*products: Product) -> Callable[[Form], Form]:
    """Marks a form that other products do not have."""

    def mark(form: Form) -> Form:
        vars(form)["products"] = products
        return form

    return mark


def products_of(form: Form) -> tuple[Product, ...]:
    return vars(form).get("products", PRODUCTS)


class Instruction:
    """A pure function of the state: returns the new state, or `(state, value)` if it yields a value."""

    def __init__(
        self,
        *forms: Form,
        name: str = "",
        doc: str | None = None,
        support: Sequence[Support] = (),
        on_vector_core: bool = False,
        on_owner: bool = False,
        yields: Any = int32,
        afterwards: Callable[[State], State] = lambda state: state,
        is_barrier: bool = False,
        steps: int = 1,
        yields_data: bool = False,
        polls: bool = False,
    ) -> None:
        """Every product has an instruction with no `support`. A cube core skips one that is `on_vector_core`, and
        a core skips one that is `on_owner` if a tensor among the operands is in a memory of the other kind of core.

        `yields` is the type of its value, a tuple of types for several, or a function from its operands to either.
        One that `yields_data` returns whether that is undefined too, if its operands have a `DOUBT`.
        One that `polls` is a barrier that returns whether it has failed, and is issued until it has not.
        """
        self.__name__ = name or forms[0].__name__
        self.__doc__ = doc or forms[0].__doc__
        self.forms, self.support, self.yields, self.is_barrier = forms, support, yields, is_barrier or polls
        self._on_vector_core, self._on_owner, self._afterwards, self.steps = (
            on_vector_core,
            on_owner,
            afterwards,
            steps,
        )
        self.yields_data, self.polls = yields_data, polls
        self._signatures = {form: _without_state(form) for form in forms}
        self._products = {product for table in support for product in table.types} if support else set(PRODUCTS)

    def __repr__(self) -> str:
        return f"<instruction {self.usage()}>"

    def __call__(self, state: State, /, *args: Any, **kwargs: Any) -> Any:
        if not isinstance(state, State):
            raise ContractError(f"isa.{self.__name__} takes a State first. In a kernel, use the functions of asc.")
        state, value = self.issue(state, user_site(State), *self.bind(args, kwargs, state.setup.chip))
        return flush(state) if value is None else (flush(state), value)

    def bind(
        self, args: tuple[Any, ...], kwargs: Mapping[str, Any], chip: Chip | None = None
    ) -> tuple[Form, dict[str, Any]]:
        """Chooses the form that takes these arguments, and names them."""
        if chip is not None:
            require_product(chip, self.__name__, self._products)
        if args and isinstance(args[0], Pipe):
            args = args[1:]
        candidates, problems = [], []
        for form, signature in self._signatures.items():
            try:
                bound = signature.bind(*args, **kwargs).arguments
            except TypeError as error:
                problems.append(str(error))
            else:
                candidates.append((form, {name: _unwrapped(value) for name, value in bound.items()}))
        here = [pair for pair in candidates if chip is None or chip.product in products_of(pair[0])]
        if here:
            return here[0] if len(here) == 1 else max(here, key=lambda pair: self._fit(*pair))
        problem = problems[0] if len(set(problems)) == 1 and not candidates else "no form takes these arguments"
        if candidates and chip is not None:
            elsewhere = ", ".join(product.name for product in products_of(candidates[0][0]))
            problem = f"this form is for {elsewhere}, and not for {chip.name}"
        raise ContractError(f"{self.__name__}: {problem}. Call it as {self.usage(chip)}.")

    def _fit(self, form: Form, operands: dict[str, Any]) -> int:
        """Tensors, structs and enumerations tell forms of one length apart."""
        parameters, score = self._signatures[form].parameters, 0
        for name, value in operands.items():
            if kinds := _telling_types(parameters[name].annotation):
                score += 1 if isinstance(value, kinds) else -1
        return score

    def _count_parameters(self, form: Form) -> list[str]:
        return [name for name, p in self._signatures[form].parameters.items() if p.annotation is Count]

    def counts(self, form: Form, operands: Mapping[str, Any]) -> dict[str, Any]:
        """The operands that derivatives need a bound on. A field of a struct is named `parameter.field`."""
        found = {name: operands[name] for name in self._count_parameters(form)}
        for name, struct in operands.items():
            if isinstance(struct, Params):
                found |= {f"{name}.{field}": vars(struct)[field] for field in _count_fields(struct)}
        return found

    def _is_skipped(self, setup: Setup, operands: Mapping[str, Any]) -> bool:
        tensors = (operand for operand in operands.values() if self._on_owner and isinstance(operand, Tensor))
        of_the_cube = CUBE_MEMORIES[1:] if setup.is_client else ()
        is_foreign = any(setup.lacks(tensor.memory) or tensor.memory in of_the_cube for tensor in tensors)
        return is_foreign or (self._on_vector_core and setup.on_cube_cores)

    def issue(
        self, state: State, site: Site, form: Form, operands: dict[str, Any], bounds: Mapping[str, int] | None = None
    ) -> tuple[State, Any]:
        """Runs one form. Its findings stay in the state until they are flushed."""
        operands = {name: own.narrowed() if isinstance(own, Tensor) else own for name, own in operands.items()}
        active = state.active
        if (doubt := operands.pop(DOUBT, None)) is not None:
            state = state.replace(doubt=Doubt(doubt))
        for name, given in self.counts(form, operands).items():
            value = whole(given, f"{self.__name__}: {name}")
            count = Count(value, max(value, 0) if known(value) else (bounds or {}).get(name), given)
            parameter, _, field = name.partition(".")
            operands[parameter] = operands[parameter].replace(**{field: count}) if field else count
        state = state.replace(issuing=(self.__name__, site), steps=state.steps + select(active, self.steps, 0))
        skipped = self._is_skipped(state.setup, operands)
        result = form(state.replace(active=False) if skipped else state, **operands)
        state, value = (result, None) if isinstance(result, State) else result
        if doubt is not None and self.yields_data:
            value = *(value if isinstance(value, tuple) else (value,)), state.doubt.of_scalars
        state = self._afterwards(state.replace(active=active) if skipped else state)
        return state.replace(issuing=None, doubt=Doubt()), value

    def call_of(self, form: Form) -> str:
        return self.__name__ + spell_parameters(self._signatures[form])

    def calls(self, chip: Chip | None = None) -> list[str]:
        """How each form is called."""
        forms = (form for form in self.forms if chip is None or chip.product in products_of(form))
        return list(dict.fromkeys(map(self.call_of, forms)))

    def usage(self, chip: Chip | None = None) -> str:
        return " or ".join(self.calls(chip))


def instruction(**options: Any) -> Callable[[Form], Instruction]:
    """Defines an instruction with one form."""
    return lambda form: Instruction(form, **options)


def spell_default(value: Any, missing: Any = inspect.Parameter.empty) -> str:
    return "" if value is missing else f"={value.name if isinstance(value, enum.Enum) else repr(value)}"


def spell_parameters(signature: inspect.Signature) -> str:
    """In brackets, with their defaults and without their types."""
    words = []
    for parameter in signature.parameters.values():
        if parameter.kind == parameter.KEYWORD_ONLY and "*" not in words:
            words.append("*")
        words.append(parameter.name + spell_default(parameter.default))
    return f"({', '.join(words)})"


def _unwrapped(value: Any) -> Any:
    if isinstance(value, Handle):
        return value._operand()
    if type(value) in (list, tuple):
        return type(value)(map(_unwrapped, value))
    if isinstance(value, Params):
        return value.replace(**{name: _unwrapped(field) for name, field in vars(value).items()})
    return value


def _count_fields(struct: Any) -> tuple[str, ...]:
    return tuple(
        field.name for field in dataclasses.fields(struct) if Count in (field.type, *typing.get_args(field.type))
    )


@functools.cache
def _telling_types(annotation: Any) -> tuple[type, ...]:
    kinds = (kind for kind in typing.get_args(annotation) or (annotation,) if isinstance(kind, type))
    return tuple(kind for kind in kinds if issubclass(kind, Params | Tensor | enum.Enum))


def _without_state(form: Form) -> inspect.Signature:
    signature = inspect.signature(form)
    return signature.replace(parameters=list(signature.parameters.values())[1:])
