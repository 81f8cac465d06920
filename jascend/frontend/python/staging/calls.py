"""Calls made from a kernel: which functions are staged too, and what the builtins mean there."""

import builtins
import dataclasses
import functools
import re
import types
from collections.abc import Callable
from typing import Any, cast

from jascend.frontend.python import ranges, scalars
from jascend.frontend.python.assertions import CHEX_ASSERTIONS
from jascend.frontend.python.left_out import missing
from jascend.frontend.python.scalars import ROOTS, Scalar, Typing
from jascend.frontend.python.staging import control, source
from jascend.frontend.python.staging.bytecode import names_in
from jascend.frontend.python.staging.driver import Holder, current
from jascend.frontend.python.staging.snapshot import Snapshot, is_user_file
from jascend.isa.instruction import Handle, Pipe
from jascend.support.arrays import Function
from jascend.support.errors import ContractError
from jascend.support.locations import Site, is_users, stands_in_for_python
from jascend.target.dtypes import float32, int32

_DEEPEST_CALL = 24
_RUN_TIME_OBJECTS = (Scalar, Holder, Handle, Pipe, ranges.range)
_RUN_TIME_SOURCES = frozenset({"get_block_idx", "get_block_num", "get_sub_block_idx", "get_tpipe_ptr", "number"})
_BAD_ARGUMENT_LIST = re.compile(r"\(\) (missing \d|takes |got an unexpected|got multiple)")
_DIALECT_TYPE = re.compile(r"\b(Scalar|GlobalAddress|GlobalTensor|LocalTensor)\b")


def call_staged(function: types.FunctionType, is_jit: bool, /, *args: Any, **kwargs: Any) -> Any:
    """Calls the rewritten twin of a function, which `is_jit` if it has the decorator."""
    driver, twin = current(), source.rewritten(function, control, callee)
    if driver.call_depth >= _DEEPEST_CALL and not driver.in_library:
        raise ContractError(
            f"Calls nest over {_DEEPEST_CALL} deep. Recursion must end on a compile-time condition; write a loop."
        )
    driver.call_depth += 1
    in_jit, driver.in_jit = driver.in_jit, is_jit
    try:
        return twin(*args, **kwargs)
    except (NameError, AttributeError, TypeError, IndexError) as error:
        if (explanation := _explain(error)) is None:
            raise
        raise ContractError(explanation, _last_user_line(error)).with_traceback(error.__traceback__) from None
    finally:
        driver.call_depth -= 1
        driver.in_jit = in_jit


def library(function: Function) -> Function:
    """Marks a function of the dialect that is itself written in it, with run-time branches and loops."""

    @functools.wraps(function)
    def staged(*args: Any, **kwargs: Any) -> Any:
        driver = current()
        outside, driver.in_library = driver.in_library, True
        try:
            return call_staged(cast(types.FunctionType, function), False, *args, **kwargs)
        finally:
            driver.in_library = outside

    return cast(Function, staged)


def _explain(error: Exception) -> str | None:
    if isinstance(error, TypeError | IndexError):
        if _BAD_ARGUMENT_LIST.search(str(error)):
            return f"{error}. Check the call against its definition."
        if "'Scalar' does not support ufuncs" in str(error):
            return f"NumPy's functions cannot take a run-time scalar. {ROOTS}"
        if culprit := _DIALECT_TYPE.search(str(error)):
            return f"Python cannot do this with a run-time {culprit[0]}. Use the operators and instructions of asc."
        return None
    if isinstance(error, dataclasses.FrozenInstanceError):
        return f"This object is immutable ({error}). Make a new one with the values that you need."
    if isinstance(error, ContractError):
        return None
    name = (re.findall(r"'(\w+)'", str(error)) or [""])[-1]
    if name in current().lost:
        return current().lost[name]
    if isinstance(error, AttributeError) and (owner := _dialect_type(error.obj)):
        return missing(owner.__name__, name, dir(error.obj)).reason
    return None


def _dialect_type(value: Any) -> type | None:
    kind = value if isinstance(value, type) else type(value)
    return kind if kind.__module__.startswith("jascend.") else None


def _last_user_line(error: Exception) -> Site | None:
    site, entry = None, error.__traceback__
    while entry is not None:
        if is_users(entry.tb_frame):
            site = Site(entry.tb_frame.f_code.co_filename, entry.tb_lineno)
        entry = entry.tb_next
    return site


def _is_users(function: Any) -> bool:
    return isinstance(function, types.FunctionType) and is_user_file(function.__code__.co_filename)


def _call_helper(function: Any, /, *args: Any, **kwargs: Any) -> Any:
    """A plain function runs at compile time, as in pyasc, unless it has to do with run-time values."""
    if _meets_run_time(function, args, kwargs):
        try:
            source.rewritten(function, control, callee)
        except ContractError:
            # It may still work unstaged. If it branches on a run-time value, that value will say so.
            return function(*args, **kwargs)
        return call_staged(function, False, *args, **kwargs)
    return function(*args, **kwargs)


def _meets_run_time(function: types.FunctionType, args: Any, kwargs: Any) -> bool:
    code = function.__code__
    assigns_attributes = code.co_name != "__init__" and names_in(code, "STORE_ATTR")
    if source.is_rewritten(function) or assigns_attributes or _RUN_TIME_SOURCES.intersection(names_in(code)):
        return True
    reached = (value for seen in Snapshot((function, args, kwargs)) for value in seen.slots.values())
    return any(isinstance(value, _RUN_TIME_OBJECTS) for value in reached)


def _construct(kind: Any, /, *args: Any, **kwargs: Any) -> Any:
    instance = object.__new__(kind)
    _call_helper(kind.__init__, instance, *args, **kwargs)
    return instance


def callee(function: Any) -> Any:
    """What a call in a rewritten function really calls."""
    if function is print or function is breakpoint:
        return current().builtin(function)
    if isinstance(function, types.BuiltinFunctionType | type) and function in _BUILTINS:
        return functools.partial(_call_builtin, function)
    if isinstance(function, types.FunctionType) and function in CHEX_ASSERTIONS:
        return CHEX_ASSERTIONS[function]
    if _is_users(function):
        return functools.partial(_call_helper, function)
    if isinstance(function, types.MethodType) and _is_users(function.__func__):
        return functools.partial(_call_helper, function.__func__, function.__self__)
    if isinstance(function, functools.partial):
        return functools.partial(callee(function.func), *function.args, **function.keywords)
    kind: Any = function if type(function) is type else None
    if kind and kind.__new__ is object.__new__ and _is_users(kind.__init__):
        return functools.partial(_construct, kind)
    if _is_users(type(function).__call__):
        return functools.partial(_call_helper, type(function).__call__, function)
    return function


@stands_in_for_python
def _call_builtin(function: Any, /, *args: Any, **kwargs: Any) -> Any:
    if function is next and args:
        current().check_run_time("next()", "Compute the item from the loop's index.", of=args[0])
    operands = list(args[0]) if function in (min, max) and len(args) == 1 else list(args)
    meaning = _BUILTINS[function]
    if meaning and not kwargs and any(isinstance(scalars.as_operand(operand), Scalar) for operand in operands):
        return meaning(*map(scalars.as_operand, operands))
    return function(operands, **kwargs) if function in (min, max) and len(args) == 1 else function(*args, **kwargs)


def _extreme(name: str, *operands: Any) -> Any:
    def pick(a: Any, b: Any) -> Any:
        is_staged = isinstance(a, Scalar) or isinstance(b, Scalar)
        return scalars.operate(name, a, b) if is_staged else getattr(builtins, name)(a, b)

    return functools.reduce(pick, operands)


def _conversion(dtype: Any, value: Scalar) -> Scalar:
    if value.dtype.is_float() == dtype.is_float() and value.dtype.bitwidth >= 32:
        return value
    is_constexpr = scalars.typing_of(value) is Typing.CONSTEXPR
    return scalars.converted(value, dtype, Typing.CONSTEXPR if is_constexpr else Typing.FIXED)


def _range(*bounds: Any) -> Any:
    return range(*bounds) if all(map(scalars.is_constant, bounds)) else ranges.range(*bounds)


_BUILTINS: dict[Any, Callable[..., Any] | None] = {
    min: functools.partial(_extreme, "min"),
    max: functools.partial(_extreme, "max"),
    int: functools.partial(_conversion, int32),
    float: functools.partial(_conversion, float32),
    bool: scalars.truth,
    divmod: lambda a, b: (a // b, a % b),
    range: _range,
    next: None,
}
