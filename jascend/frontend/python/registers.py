"""The registers of a vector function, and issuing instructions on them."""

import copy
from collections.abc import Callable
from typing import Any

from jascend.frontend.python import scalars
from jascend.frontend.python.issuing import issue
from jascend.frontend.python.scalars import Scalar
from jascend.frontend.python.staging.calls import callee
from jascend.frontend.python.staging.driver import Holder, current
from jascend.frontend.python.tensors import LocalTensor
from jascend.isa.instruction import Handle
from jascend.isa.lanes import LaneInstruction, Model, Register
from jascend.isa.reg import masks, special, transfers
from jascend.isa.reg.params import MaskMergeMode, RegTrait
from jascend.machine.tensor import FAR
from jascend.support.errors import ContractError
from jascend.target import dtypes
from jascend.target.chips import REPEAT
from jascend.target.dtypes import DataType, element_type, int32

_OUTPUTS = ("carry", "dst", "dst0", "dst1")


def vf_call(function: Callable[..., Any], /, *args: Any, **kwargs: Any) -> None:
    """`asc_vf_call`: runs a function as a vector function. It has its own copy of each tensor's address."""
    given = [copy.copy(own) if isinstance(own, LocalTensor) else own for own in args]
    current().function(lambda: callee(function)(*given, **kwargs))


class _Register(Holder, Handle):
    dtype: DataType
    _bits: Scalar
    _serial: Any

    def _declare(self, dtype: DataType, kind: DataType) -> None:
        current().require_function(Model.REGISTERS, f"A {type(self).__name__}")
        self.dtype, self._bits, self._serial = dtype, unwritten(kind), current().serial("register")

    def _operand(self) -> Register:
        serial = self._serial if type(self._serial) is int else 0
        return Register(self.dtype, self._bits.dtype, self._bits, serial)


def unwritten(kind: DataType) -> Scalar:
    return Scalar(0, kind, constant=True)


def holding(dtype: DataType, bits: Scalar, serial: Any) -> Any:
    """A register with these contents. `int1` makes a mask."""
    register = object.__new__(MaskReg if dtype == dtypes.int1 else RegTensor)
    register.dtype, register._bits, register._serial = dtype, scalars.with_doubt(bits, None), serial
    return register


class RegTensor(_Register):
    """`Reg::RegTensor`: 256 bytes as lanes of one type, or with `RegTrait.NUM_TWO` 512. It starts undefined."""

    def __init__(self, dtype: DataType, trait: RegTrait = RegTrait.NUM_ONE) -> None:
        if trait == RegTrait.NUM_TWO and element_type(dtype).sizeof() != 8 and dtype != dtypes.complex32:
            raise ContractError(f"A pair of registers holds lanes of 64 bits or complex numbers, not {dtype}.")
        self._declare(element_type(dtype), dtypes.vreg_pair if trait == RegTrait.NUM_TWO else dtypes.vreg)

    def reinterpret_cast(self, dtype: DataType) -> "RegTensor":
        """A copy of its bits, as lanes of another type."""
        return holding(element_type(dtype), self._bits, self._serial)


class MaskReg(_Register):
    """`Reg::MaskReg`: a bit for each byte of a register. It starts undefined."""

    def __init__(self) -> None:
        self._declare(dtypes.int1, dtypes.mask_register)


class UnalignRegForLoad(Holder):
    """`Reg::UnalignRegForLoad`: holds the block in which the next unaligned load begins."""

    def __init__(self) -> None:
        self._address = scalars.number(-FAR, int32)


class UnalignRegForStore(Handle):
    """`Reg::UnalignRegForStore`: holds the last part of a block back until the rest is known."""

    def __init__(self) -> None:
        self._serial = current().serial("register")

    def _operand(self) -> int:
        return self._serial


def on_registers(instruction: LaneInstruction, *args: Any, **kwargs: Any) -> None:
    """Its destinations get their new contents. They are read only if the instruction can keep some of theirs."""
    current().require_function(Model.REGISTERS, instruction.__name__)
    form, operands = instruction.bind(args, kwargs, current().setup.chip)
    given = instruction.arguments(form, args, kwargs)
    outputs = {name: own for name, own in given.items() if name in _OUTPUTS and isinstance(own, _Register)}
    mode = given["trait"].mrg_mode if hasattr(given.get("trait"), "mrg_mode") else given.get("mode")
    if not instruction.accumulates and (mode is not MaskMergeMode.MERGING or given["mask"] is None):
        operands |= {name: operands[name].replace(value=None) for name in outputs}
    kinds = tuple(own._bits.dtype for own in outputs.values())
    for register, bits in zip(outputs.values(), issue(instruction, yields=kinds, **operands) or (), strict=True):
        register._bits = bits


def mask_from(instruction: LaneInstruction, *args: Any, **kwargs: Any) -> MaskReg:
    mask = MaskReg()
    mask._bits = issue(instruction, *args, yields=dtypes.mask_register, **kwargs)
    return mask


def update_mask(dtype: DataType, count: Any, trait: RegTrait = RegTrait.NUM_ONE) -> tuple[MaskReg, Any]:
    """`Reg::UpdateMask`: returns a mask of the first `count` lanes, and what is left of `count` after a register."""
    mask, lanes = mask_from(masks.update_mask, dtype, count, trait), masks.lanes_in(dtype, trait)
    return mask, scalars.operate("sub", count := _at_run_time(count), scalars.operate("min", count, lanes))


def _at_run_time(count: Any) -> Scalar:
    return count if scalars.typing_of(count) is scalars.Typing.FIXED else scalars.number(count, int32)


def create_addr_reg(*indices_and_strides: Any) -> Any:
    """`Reg::CreateAddrReg`: the sum of up to four loop indices, each times its stride. Pass it as an `offset`."""
    if len(indices_and_strides) not in (2, 4, 6, 8):
        raise ContractError("create_addr_reg takes an index and a stride for each of up to four loops.")
    return sum(a * b for a, b in zip(indices_and_strides[::2], indices_and_strides[1::2], strict=True))


def _tensor_among(instruction: LaneInstruction, operands: Any) -> LocalTensor:
    if not (tensors := [own for own in operands if isinstance(own, LocalTensor)]):
        raise ContractError(f"{instruction.__name__} takes a tensor in UB. Call it as {instruction.usage()}.")
    return tensors[0]


def transfer(instruction: LaneInstruction, *args: Any, offset: Any = 0, post_update: Any = None, **kwargs: Any) -> None:
    """Accesses its tensor `offset` elements on. Afterwards it moves that tensor on by `post_update` elements."""
    tensor = _tensor_among(instruction, (*args, *kwargs.values()))
    there = tensor[offset] if scalars.truth(offset != 0) is not False else tensor
    kwargs = {name: there if own is tensor else own for name, own in kwargs.items()}
    on_registers(instruction, *(there if own is tensor else own for own in args), **kwargs)
    if post_update is not None:
        tensor._view = tensor[post_update]._view


def issuer_of(name: str) -> Callable[..., Any]:
    """The function that issues the instruction of this name."""
    if name in ("create_mask", "move_mask"):
        return mask_from
    return transfer if name in ("load_align", "store_align", "store_un_align", "load", "store") else on_registers


def _address(tensor: Any, offset: Any = 0) -> Scalar:
    return scalars.number(_tensor_among(transfers.load_un_align, [tensor])[offset]._view.address, int32)


def _loading(ureg: Any) -> UnalignRegForLoad:
    if not isinstance(ureg, UnalignRegForLoad):
        raise ContractError(f"An unaligned load takes an UnalignRegForLoad, not a {type(ureg).__name__}.")
    return ureg


def load_un_align_pre(ureg: UnalignRegForLoad, src: LocalTensor, *, offset: Any = 0) -> None:
    """`Reg::LoadUnAlignPre`: primes `ureg` for a run of unaligned loads from this element on."""
    _loading(ureg)._address = _address(src, offset)


def load_un_align(
    dst: RegTensor, ureg: UnalignRegForLoad, src: LocalTensor, *, offset: Any = 0, post_update: Any = None
) -> None:
    """`Reg::LoadUnAlign`: from any element on. It leaves `ureg` primed for the next register, or the updated tensor."""
    transfer(transfers.load_un_align, dst, _loading(ureg)._address, src, offset=offset, post_update=post_update)
    ureg._address = _address(src, offset) + dst._bits.dtype.sizeof() * (post_update is None)


def get_spr() -> Scalar:
    """`GetSpr`, outside vector functions: the bytes that `store_un_align` has stored of squeezed registers."""
    return issue(special.get_spr)


def clear_spr() -> None:
    """`ClearSpr`: what `get_spr` gives becomes 0."""
    issue(special.clear_spr if current().function_body is None else transfers.clear_spr)


def get_vec_len() -> int:
    """`GetVecLen`: the bytes of a register."""
    return REPEAT
