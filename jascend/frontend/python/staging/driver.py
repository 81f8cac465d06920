"""The running of a kernel's source, which either records a program or executes as it goes."""

import abc
import collections
import contextlib
import contextvars
from collections.abc import Callable, Collection, Iterator
from typing import Any, Literal, NoReturn

from jascend.ir.operations import Operation
from jascend.ir.usage import Look
from jascend.isa.instruction import Form, Instruction, Params
from jascend.isa.lanes import USUAL_LAUNCH_BOUND, Model
from jascend.machine.state import Setup, State
from jascend.support.errors import ContractError
from jascend.support.locations import Site, user_site
from jascend.target.chips import ASCEND_950, Chip, require_product
from jascend.target.dtypes import DataType, int1

Body = Callable[[], Any]
Roots = tuple[Any, ...]
"""The objects from which all that a piece of the kernel can assign to is reached."""
Target = Literal["break", "continue", "return"]


class Holder(abc.ABC):  # noqa: B024
    """An object of the dialect whose attributes are carried through run-time control flow, as names are."""


Holder.register(Params)


class Stateful(Holder):
    """A holder that C++ has by a handle, so that its attributes are carried as the kernel's variables are.

    It has them all from the start, and each number keeps its type. Those that are holders count with theirs.
    """

    def views_read_by(self, method: str) -> Collection[str]:
        """The names of the attributes that are views, and that this method may read."""
        return ()


class NeedsOtherSetup(BaseException):
    """The kernel must be staged again, with these fields of its setup changed."""

    def __init__(self, **changes: Any) -> None:
        self.changes = changes


class Counter(Holder):
    """The last of the roots of a `for` loop."""

    def __init__(self, index: Any, *, may_repeat: bool) -> None:
        """It `may_repeat` unless the loop is known to have just one trip."""
        self.index, self.may_repeat = index, may_repeat


class Driver(abc.ABC):
    """What the dialect asks of whoever runs it. A value is a variable while staging, and a number while executing."""

    core_index: Any
    core_count: Any

    def __init__(self, setup: Setup) -> None:
        self.setup = setup
        self.pipe: Any = None
        self.workspace: Any = None
        self.call_depth = 0
        self.asked_kind = False
        """Whether the kernel has asked which kind of core runs it."""
        self.lost: dict[str, str] = {}
        """Why each name that run-time control flow has unbound is gone."""
        self.owned: dict[tuple[int, str], Any] = {}
        """The attributes that methods have assigned on `self`, with their objects."""
        self.ends: dict[str, Any] = {}
        """The size of each argument that is shorter than its memory."""
        self.shapes_read: dict[str, tuple[int, ...]] = {}
        """Those of the arguments whose shapes the kernel has asked for."""
        self.quoted: list[Any] | None = None
        """While the message of an assertion is made, the run-time scalars in it."""
        self.in_jit = False
        """Whether the running function has `asc.jit`, so that pyasc would compile its statements."""
        self.in_library = False
        """Whether the running function is one of the dialect's own, whose arithmetic needs no checks."""
        self.matmul_cube_only = False
        self.serials: collections.Counter[str] = collections.Counter()
        """How many of each kind of thing have been given a number."""
        self.first_calls: dict[str, tuple[Any, dict[str, Any]]] = {}
        """For each name of a helper, the code and the `ConstExpr` arguments that were staged first."""
        self.function_body: Any = None
        """The `FunctionBody` of the vector function or the thread function under way."""
        self.grid: tuple[int, ...] | None = None
        """The extents of the blocks, if they have more than one axis."""
        self.effects = 0
        """How many instructions that change the state have been staged."""

    @abc.abstractmethod
    def compute(self, operation: Operation, *operands: Any) -> Any:
        """Applies an operation to scalar values."""

    @abc.abstractmethod
    def issue(self, instruction: Instruction, form: Form, operands: dict[str, Any], dtype: Any, site: Site) -> Any:
        """Returns None, a tensor of values, a value of `dtype`, or one for each type if that is a tuple."""

    @abc.abstractmethod
    def branch(self, condition: Any, roots: Roots, then: Body, otherwise: Body, *, on_constexpr: bool) -> None: ...

    @abc.abstractmethod
    def region(self, target: Target, roots: Roots, body: Body) -> None:
        """Runs a body that `leave` can end early."""

    @abc.abstractmethod
    def repeat(self, roots: Roots, body: Body, *, counted: bool) -> None:
        """Runs a body again and again, until it leaves an enclosing region."""

    @abc.abstractmethod
    def leave(self, target: Target, unless: Any = None) -> None:
        """Jumps to the end of the innermost region for `target`."""

    @abc.abstractmethod
    def function(self, body: Body, extents: Any = None, launch_bound: int = USUAL_LAUNCH_BOUND) -> None:
        """Runs a body as a vector function, or with the extents of a block of threads as a thread function."""

    def require_function(self, model: Model, what: str) -> Any:
        require_product(self.setup.chip, f"{model.value}s", [ASCEND_950])
        if self.function_body is None or self.function_body.model is not model:
            raise model.missing_around(what)
        return self.function_body

    @abc.abstractmethod
    def here(self, make: Callable[[], Any]) -> Any:
        """One object for this place in the unrolled program, however often a run passes it."""

    @abc.abstractmethod
    def stop(self) -> NoReturn:
        """Ends this core's run of the kernel."""

    @abc.abstractmethod
    def if_it_counts(self, value: Any, check: Body) -> None:
        """Checks a value only if it becomes data or a condition. An address or a count has checks of its own."""

    @abc.abstractmethod
    def looked_at(self, look: Look) -> State | None:
        """The machine as it is now, if the kernel is really running."""

    def poll(self, instruction: Instruction, form: Form, operands: dict[str, Any], site: Site) -> None:
        while self.issue(instruction, form, operands, int1, site):
            pass

    def site(self) -> Site:
        """The user's line that is running."""
        return user_site()

    def refuse(self, error: Exception) -> None:
        """Raises the error of an assertion whose answer is known."""
        raise error

    def serial(self, kind: str) -> int:
        """A number from 1, for this place in the unrolled program."""

        def count() -> int:
            self.serials[kind] += 1
            return self.serials[kind]

        return self.here(count)

    def is_conditional(self) -> bool:
        """Whether run-time values decide if this place is reached. Ask it through `here`."""
        raise NotImplementedError

    def capture(self, tracer: Any, dtype: DataType) -> Any:
        raise ContractError("A traced value that the kernel closes over cannot be run eagerly. Pass it as an argument.")

    def check_mutations(self) -> None:  # noqa: B027
        """Called after each statement."""

    def count_unrolled_trip(self) -> None:  # noqa: B027
        """Refuses a program that grows too large."""

    def check_run_time(self, what: str, remedy: str, of: Any = None) -> None:  # noqa: B027
        """Refuses what would happen once, where the kernel means it to depend on run-time control flow."""

    def check_outside_loops(self, what: str, remedy: str) -> None:  # noqa: B027
        """Refuses what must happen at most once."""

    def builtin(self, function: Any) -> Any:
        """What stands for `print` or `breakpoint`."""
        return function

    @contextlib.contextmanager
    def quoting(self) -> Iterator[list[Any]]:
        outside, self.quoted = self.quoted, []
        try:
            yield self.quoted
        finally:
            self.quoted = outside

    @contextlib.contextmanager
    def running(self) -> Iterator[None]:
        token = _current.set(self)
        try:
            yield
        finally:
            _current.reset(token)


_current: contextvars.ContextVar[Driver | None] = contextvars.ContextVar("jascend_driver", default=None)


def in_kernel() -> bool:
    return _current.get() is not None


def running_chip() -> Chip | None:
    return current().setup.chip if in_kernel() else None


def current() -> Driver:
    driver = _current.get()
    if driver is None:
        raise ContractError(
            "This works only inside a kernel. Run the kernel with jascend.emulate(kernel)(...) or kernel[cores](...), "
            "or use the pure functions of jascend.isa."
        )
    return driver
