"""Thread functions: starting them, their indices, their pointers, and their functions of numbers."""

from collections.abc import Callable, Sequence
from typing import Any, NamedTuple

from jascend.frontend.python import scalars, wrappers
from jascend.frontend.python.issuing import issue
from jascend.frontend.python.pipes import static_array
from jascend.frontend.python.scalars import Scalar
from jascend.frontend.python.staging.calls import callee
from jascend.frontend.python.staging.driver import current
from jascend.frontend.python.tensors import Pointer, Viewer, viewing
from jascend.ir.operations import Binary, Bitcast, Cast, Maths
from jascend.isa.lanes import USUAL_LAUNCH_BOUND, WARP, LaneInstruction, Model
from jascend.isa.simt import maths, warps
from jascend.support.errors import ContractError
from jascend.target.dtypes import DataType, element_type, float32, float64, int32, uint32
from jascend.target.enums import RoundMode


class Dim3(NamedTuple):
    """Extents or indices along three axes. Threads and blocks are counted along x first."""

    x: Any
    y: Any = 1
    z: Any = 1


def as_pointer(argument: Any) -> Any:
    """What a thread function gets for an array or a tensor."""
    if not isinstance(argument, Viewer):
        return argument
    pointer = viewing(Pointer, argument._bound_view)
    if whole := getattr(argument, "_whole", None):
        pointer._whole = whole
    return pointer


def extents_of(given: Any, name: str) -> Dim3:
    each = tuple(given) if isinstance(given, tuple | list) else (given,)
    if not 1 <= len(each) <= 3 or not all(scalars.is_number(own) and scalars.dtype_of(own).is_int() for own in each):
        raise ContractError(f"{name} is {given!r}, but must be an integer, or up to three in a tuple.")
    return Dim3(*each)


def launch_bound_of(function: Any) -> int:
    return getattr(function, "_options", {}).get("launch_bound", USUAL_LAUNCH_BOUND)


def vf_call(function: Callable[..., Any], threads: Any, /, *args: Any, **kwargs: Any) -> None:
    """`asc_vf_call`: runs a function on so many threads, or on a block of them. Arrays and tensors become pointers."""
    given, named = list(map(as_pointer, args)), {name: as_pointer(own) for name, own in kwargs.items()}
    extents = extents_of(threads, "threads")
    current().function(lambda: callee(function)(*given, **named), extents, launch_bound_of(function))


def shared(dtype: DataType, n: int) -> Pointer:
    """`__ubuf__ T name[n]`: an array in UB that all threads of the block share."""
    return as_pointer(static_array("UB", dtype, n))


def _unravelled(index: Scalar, extents: Sequence[Any], axis: int) -> Scalar:
    if all(scalars.truth(own == 1) is True for own in extents[axis:]):
        return scalars.number(0, int32)
    for extent in (own for own in extents[:axis] if scalars.truth(own == 1) is not True):
        index = scalars.apply(Binary("div", int32), index, scalars.number(extent, int32))
    if all(scalars.truth(own == 1) is True for own in extents[axis + 1 :]):
        return index
    return scalars.apply(Binary("mod", int32), index, scalars.number(extents[axis], int32))


def thread_rank() -> Scalar:
    """The place of this thread in its block, with the axes laid end to end."""
    return Scalar(current().require_function(Model.THREADS, "A thread's index").node.thread, int32)


def block_dim() -> Dim3:
    """`blockDim`."""
    extents = current().require_function(Model.THREADS, "The size of a block of threads").extents
    return Dim3(*(scalars.number(own, int32) for own in extents))


def thread_idx() -> Dim3:
    """`threadIdx`."""
    return Dim3(*(_unravelled(thread_rank(), block_dim(), axis) for axis in range(3)))


def grid_dim() -> Dim3:
    """`gridDim`."""
    cores = wrappers.get_block_num()
    return Dim3(*(scalars.number(own, int32) for own in current().grid or Dim3(cores)))


def block_idx() -> Dim3:
    """`blockIdx`."""
    index, grid = wrappers.get_block_idx(), current().grid
    return Dim3(*(_unravelled(index, grid, axis) for axis in range(3))) if grid else Dim3(index, 0, 0)


def lane_id() -> Scalar:
    """`laneid`: the place of this thread in its warp of 32."""
    return thread_rank() & WARP - 1


def atomically(instruction: LaneInstruction, pointer: Pointer, *values: Any) -> Scalar:
    if not isinstance(pointer, Viewer):
        raise ContractError(f"{instruction.__name__} takes a pointer first, such as x + i, and not an element.")
    return issue(instruction, pointer._bound_view, *values, yields=pointer.dtype)


def in_warp(instruction: LaneInstruction, value: Any, *operands: Any) -> Scalar:
    dtype = scalars.dtype_of(value)
    return issue(instruction, value, *operands, dtype, yields=dtype)


def ballot(predicate: Any) -> Scalar:
    """`asc_ballot`: a bit for each thread of the warp that takes part, and whose predicate holds."""
    return issue(warps.ballot, scalars.truth(predicate), yields=uint32)


def active_mask() -> Scalar:
    """`asc_activemask`: a bit for each thread of the warp that takes part."""
    return ballot(True)


def any_sync(predicate: Any) -> Scalar:
    """`asc_any`."""
    return ballot(predicate) != 0


def all_sync(predicate: Any) -> Scalar:
    """`asc_all`."""
    return ballot(scalars.truth(predicate) ^ True) == 0


def calculate(name: str, *operands: Any) -> Scalar:
    """One of the threads' maths functions, in the type of its first float."""
    current().require_function(Model.THREADS, f"{name} of a scalar")
    if len(operands) != maths.OPERANDS[name] or not all(map(scalars.is_number, operands)):
        raise ContractError(f"{name} takes {maths.OPERANDS[name]} number{'s' * (maths.OPERANDS[name] > 1)}.")
    dtype = next((own.dtype for own in operands if isinstance(own, Scalar) and own.dtype.is_float()), float32)
    if dtype == float64:
        raise ContractError(f"{name} of a float64 is not emulated. Threads compute with 32 bits at most.")
    return scalars.apply(Maths(name, dtype), *(scalars.number(own, dtype) for own in operands))


def cast(value: Any, dtype: DataType, round_mode: RoundMode = RoundMode.CAST_RINT, saturates: bool = False) -> Scalar:
    """`__float2half_rz` and its kin. Integers always saturate. To its own type, a float becomes a whole number."""
    source = scalars.dtype_of(value := scalars.as_operand(value))
    return scalars.apply(Cast(source, element_type(dtype), round_mode, bool(saturates)), scalars.number(value, source))


def bit_cast(value: Any, dtype: DataType) -> Scalar:
    """`__float_as_uint` and its kin: the same bits as another type."""
    if (source := scalars.dtype_of(value := scalars.as_operand(value))).bitwidth != element_type(dtype).bitwidth:
        raise ContractError(f"bit_cast keeps the bits, and a {source} has not as many as a {dtype}.")
    return scalars.apply(Bitcast(source, dtype), scalars.number(value, source))
