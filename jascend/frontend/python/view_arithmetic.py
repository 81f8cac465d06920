"""Moving and sizing a view, whose numbers may be a kernel's run-time scalars."""

from typing import Any

from jascend.diagnostics.rules import Rule
from jascend.frontend.python import scalars
from jascend.frontend.python.staging.driver import current, in_kernel
from jascend.ir.operations import AddressArithmetic, Saturate, ViewArithmetic, ViewFunction
from jascend.machine.tensor import FAR, Tensor

_NEGATIVE_SIZE = Rule("out-of-range", "A tensor is given the size {0}, which is negative.")


def calculate(view: Tensor, name: ViewFunction, size: int, *operands: Any) -> Any:
    """Address arithmetic for a view, in a kernel or on the values of the functional core."""
    operation = ViewArithmetic(name, size) if view.is_local or not in_kernel() else AddressArithmetic(name, size)
    if not in_kernel() or all(type(operand) is int for operand in operands):
        return operation(*operands)
    result = scalars.apply(operation, *operands)
    return scalars.value_of(result) if scalars.is_constant(result) else result


def advanced(view: Tensor, size: int, elements: Any) -> Tensor:
    return view.replace(offset=calculate(view, "advance", size, view.offset, elements))


def address_of(view: Tensor) -> Any:
    return view.address if view.is_local else calculate(view, "advance", 1, view.offset, view.start)


def is_vast(view: Tensor) -> bool:
    return in_kernel() and any(view.memory == argument.memory for argument in current().setup.vast)


def elements_left(view: Tensor, length: Any) -> Any:
    count = calculate(view, "elements_left", view.dtype.sizeof(), view.offset, length)
    if not isinstance(count, scalars.Scalar) or view.is_local or is_vast(view):
        return count
    return scalars.apply(Saturate("A size"), count)


def sized(view: Tensor, elements: Any) -> Tensor:
    length = calculate(view, "shorten", view.dtype.sizeof(), view.offset, view.length, elements)
    if in_kernel():
        scalars.complain(_NEGATIVE_SIZE, elements < 0, elements)
    return view.replace(length=length)


def resized(view: Tensor, unit: int, count: Any) -> Tensor:
    """It ends `count` units of so many bytes on, even if that is past its buffer."""
    length = calculate(view, "shorten", unit, view.offset, FAR, count)
    scalars.complain(_NEGATIVE_SIZE, count < 0, count)
    return view.replace(length=length * (view.ticket != 0))


def rebased(view: Tensor, alignment: int) -> Tensor:
    """The same view, in a buffer that begins where it does."""
    skipped = calculate(view, "aligned_start", alignment, view.offset, view.length)
    if view.is_local:
        return view.replace(start=view.start + skipped, offset=view.offset - skipped, length=view.length - skipped)
    offset, length = (calculate(view, "retreat", 1, own, skipped) for own in (view.offset, view.length))
    return view.replace(start=calculate(view, "advance", 1, view.start, skipped), offset=offset, length=length)
