"""What the headers need, and Python spells as syntax or through an object that C++ does not hold."""

from typing import Any, NoReturn

from jascend import isa
from jascend.frontend.python import assertions, registers, scalars, wrappers
from jascend.frontend.python.expressions import Expression
from jascend.frontend.python.issuing import issue
from jascend.frontend.python.registers import MaskReg, RegTensor
from jascend.frontend.python.shapes import ShapeInfo
from jascend.frontend.python.staging.driver import current
from jascend.frontend.python.tensors import GlobalAddress, GlobalTensor, LocalTensor, viewing
from jascend.ir.usage import Look
from jascend.isa import phases, reg
from jascend.isa.cube.params import CO2Layout, FixpipeConfig
from jascend.isa.printing import print_tensor
from jascend.isa.reg.params import RegTrait
from jascend.support.errors import ContractError
from jascend.target.dtypes import DataType, int64, unsigned, vreg, vreg_pair
from jascend.target.enums import DataFormat, Hardware, TPosition
from jascend.target.positions import local_memory, position_in

_MOST_AXES = 8
fail = assertions.fail


def refuse(reason: str) -> NoReturn:
    raise ContractError(reason)


def block_index() -> Any:
    """Unlike `GetBlockIdx`, it is the same on all the cores of a block."""
    return wrappers.get_block_idx() >> (current().setup.per_block - 1)


def pipe(name: str, *operands: Any) -> Any:
    """A method of the TPipe."""
    return issue(getattr(phases if name in ("construct", "init") else isa, name), *operands)


def init_buffer(*operands: Any) -> None:
    issue(isa.init_buffer, *operands)


def with_size(address: GlobalAddress | None, size: Any) -> Any:
    """Kernels set up a tensor for an optional input even when its pointer is null."""
    if address is None:
        return scalars.number(0, int64)
    tensor = GlobalTensor()
    tensor.set_global_buffer(address, size)
    return tensor


def address_in(first: GlobalAddress | None, offset: Any) -> Any:
    """Likewise they pass on the address of such a tensor."""
    return scalars.number(0, int64) if first is None else viewing(GlobalTensor, first._view).get_phy_addr(offset)


def require_memory(memory: Hardware, position: TPosition) -> None:
    if (own := local_memory(position_in(memory))) != local_memory(position):
        raise ContractError(f"This allocator hands out {own}, and {position.name} is in {local_memory(position)}.")


def assign(dst: LocalTensor, name: str, left: LocalTensor, right: LocalTensor) -> None:
    Expression(name, left, right).assign_to(dst)


def fixpipe_config(layout: CO2Layout, is_to_ub: bool) -> FixpipeConfig:
    return refuse("A copy from L0C to UB is not emulated.") if is_to_ub else FixpipeConfig(layout)


def shape_info(axes: Any, shape: list[Any], original_axes: Any, original: list[Any], layout: DataFormat) -> ShapeInfo:
    if not scalars.is_constant(axes) or not scalars.is_constant(original_axes):
        raise ContractError("A ShapeInfo whose number of axes is known only at run time is not emulated.")
    return ShapeInfo(shape[:axes], original[:original_axes], layout)


def shaped(tensor: LocalTensor | GlobalTensor, info: ShapeInfo) -> Any:
    tensor.set_shape_info(info)
    return tensor


def shape_of(tensor: LocalTensor | GlobalTensor) -> tuple[Any, ...]:
    info = tensor.get_shape_info()
    extents = (own for axes in (info._shape, info._original) for own in (*axes, *[0] * (_MOST_AXES - len(axes))))
    return len(info._shape), len(info._original), int(info.data_format), *extents


def dump_tensor(tensor: Any, desc: Any, count: Any, info: ShapeInfo | None = None) -> None:
    current().looked_at(Look.PRINTS)
    issue(print_tensor, tensor._view, desc, count, () if info is None else tuple(info._shape))


def applied(function: Any, *operands: Any) -> Any:
    return function(*operands)


def sum(a: Any, b: Any) -> Any:
    return a + b


def first_lanes(dtype: DataType, count: Any, trait: RegTrait) -> MaskReg:
    return registers.mask_from(reg.masks.update_mask, dtype, count, trait)


def load_un_align(dst: RegTensor, primed_for: Any, src: LocalTensor) -> None:
    registers.transfer(reg.transfers.load_un_align, dst, primed_for, src)


def store_un_align(serial: Any, dst: LocalTensor, src: Any, count: Any = None, **options: Any) -> None:
    if type(serial) is not int:
        refuse("A choice between unaligned registers that is made at run time is not emulated.")
    registers.transfer(reg.transfers.store_un_align, dst, src, serial, count, **options)


def trips(levels: int, level: int) -> Any:
    return issue(reg.INTERNAL["trips"], levels, level)


def paired(low: RegTensor, high: RegTensor, dtype: DataType) -> RegTensor:
    pair = registers.holding(dtype, registers.unwritten(vreg_pair), low._serial)
    registers.on_registers(reg.INTERNAL["join"], pair, low, high)
    return pair


def contents(register: RegTensor) -> list[Any]:
    """Those of a pair are two."""
    if register._bits.dtype != vreg_pair:
        return [register._bits]
    halves = [registers.holding(unsigned(register.dtype.sizeof() // 2), registers.unwritten(vreg), 0) for _ in "lh"]
    registers.on_registers(reg.INTERNAL["split"], *halves, register)
    return [own._bits for own in halves]
