"""`asc.jit`, which marks kernels and their helpers."""

import functools
import inspect
import types
from collections.abc import Callable, Mapping
from typing import Any, ClassVar

from jascend.frontend.python import portability, scalars
from jascend.frontend.python.constexpr import ConstExpr, is_constexpr
from jascend.frontend.python.scalars import Scalar, Typing
from jascend.frontend.python.staging import source
from jascend.frontend.python.staging.calls import call_staged
from jascend.frontend.python.staging.driver import current
from jascend.frontend.python.staging.snapshot import admit_folder
from jascend.support.errors import ContractError, bind, suggestion
from jascend.target.dtypes import int32

OPTIONS = (
    *("kernel_type", "auto_sync", "insert_sync", "matmul_cube_only", "threads", "launch_bound"),
    # These concern only the vendor's build.
    *("always_compile", "debug", "opt_level", "verify_sync", "run_passes", "strip_loc", "print_ir_before_all"),
    *("auto_sync_log", "bisheng_options", "capture_exceptions", "ir_multithreading"),
)


def check_options(options: Mapping[str, Any]) -> None:
    for name in options:
        if name not in OPTIONS:
            raise ContractError(f"asc.jit has no option {name!r}.{suggestion(name, OPTIONS)}")


class JitFunction:
    """A kernel or a helper. Launch a kernel with `kernel[cores](...)`, or pass it to `jascend.emulate`."""

    __wrapped__: Any
    _launch_in_place: ClassVar[Callable[..., None]]
    """The runtime puts its own here. A front end cannot import what runs a kernel."""

    def __init__(self, function: Any, options: Mapping[str, Any], receiver: tuple[Any, ...] = ()) -> None:
        functools.update_wrapper(self, function)
        self._options, self._receiver = options, receiver

    def __repr__(self) -> str:
        return f"<asc.jit {self.__wrapped__.__qualname__}>"

    def with_options(self, options: Mapping[str, Any]) -> "JitFunction":
        return JitFunction(self.__wrapped__, {**self._options, **options}, self._receiver)

    def __get__(self, instance: Any, owner: type | None = None) -> "JitFunction":
        return self if instance is None else JitFunction(self.__wrapped__, self._options, (instance,))

    @property
    def __signature__(self) -> inspect.Signature:
        signature = _signature(self.__wrapped__)
        if not self._receiver:
            return signature
        return signature.replace(parameters=list(signature.parameters.values())[len(self._receiver) :])

    def __call__(self, *args: Any, **kwargs: Any) -> Any:
        """Calls a helper. As in pyasc, the numbers that go in and come out are run-time values."""
        current()
        signature = self.__signature__
        arguments = bind(self.__wrapped__.__name__, signature, args, kwargs)
        for name, value in arguments.items():
            arguments[name] = _as_constexpr(value) if is_constexpr(signature.parameters[name]) else _at_run_time(value)
        if not self._receiver:
            constants = {name: value for name, value in arguments.items() if is_constexpr(signature.parameters[name])}
            portability.check_specialization(self.__wrapped__, constants)
        result = run_body(self, arguments)
        return tuple(map(_at_run_time, result)) if type(result) is tuple else _at_run_time(result)

    def __getitem__(self, launch: Any) -> Callable[..., None]:
        """`kernel[cores]` or `kernel[cores, stream]`: a launch that writes its NumPy and torch arguments in place."""
        return functools.partial(JitFunction._launch_in_place, self, launch[0] if isinstance(launch, tuple) else launch)


def _signature(function: types.FunctionType) -> inspect.Signature:
    defaults = *(function.__defaults__ or ()), *(function.__kwdefaults__ or {}).values()
    return _signature_with(function, function.__code__, *map(id, defaults))


@functools.lru_cache(maxsize=1024)
def _signature_with(function: types.FunctionType, code: types.CodeType, *defaults: int) -> inspect.Signature:
    """Code and defaults can be replaced. The result keeps the defaults alive, so their ids stay theirs."""
    return inspect.signature(function, follow_wrapped=False)


def run_body(function: JitFunction, arguments: dict[str, Any]) -> Any:
    call = inspect.BoundArguments(function.__signature__, arguments)
    return call_staged(function.__wrapped__, True, *function._receiver, *call.args, **call.kwargs)


def _as_constexpr(value: Any) -> Any:
    value = ConstExpr.unwrap(value)
    if not isinstance(value, Scalar):
        return value
    if scalars.is_constant(value):
        return scalars.as_operand(scalars.value_of(value))
    return scalars.converted(value, scalars.literal_type(value.dtype.numpy.type(0)), Typing.CONSTEXPR)


def _at_run_time(value: Any) -> Any:
    is_literal = type(value) is float or (type(value) is int and scalars.fits(value, int32))
    if is_literal or (isinstance(value, Scalar) and scalars.typing_of(value) is Typing.CONSTEXPR):
        return scalars.converted(value, scalars.dtype_of(value))
    return value


def jit(function: Any = None, /, **options: Any) -> Any:
    """Marks a kernel, a helper or a method, or all the methods of a class. Takes pyasc's options."""
    check_options(options)
    if function is None:
        return functools.partial(jit, **options)
    if isinstance(function, JitFunction):
        return function.with_options(options)
    if isinstance(function, type):
        for name, member in list(vars(function).items()):
            # The constructor is staged anyway where it must be, and stays callable on the host.
            if isinstance(member, types.FunctionType) and name != "__init__" and source.read_source(member):
                setattr(function, name, jit(member, **options))
        return function
    if isinstance(function, types.MethodType):
        return jit(function.__func__, **options).__get__(function.__self__)
    if not isinstance(function, types.FunctionType):
        raise ContractError(f"A kernel is a function written with def, not a {type(function).__name__}.")
    admit_folder(function.__code__.co_filename)
    source.read_source(function)
    return JitFunction(function, options)
