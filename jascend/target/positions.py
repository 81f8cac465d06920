"""Which memory a position names, and between which pipes a queue hands its buffers over."""

from typing import Any

from jascend.support.errors import ContractError
from jascend.target.chips import BT, CUBE_PRODUCTS, FB, INFERENCE, L0A, L0B, L0C, L1, UB, Chip, require_product
from jascend.target.enums import HardEvent, Hardware, TPosition

_MEMORIES = {
    **dict.fromkeys((TPosition.VECCALC, TPosition.VECIN, TPosition.VECOUT, TPosition.CO2), UB),
    **dict.fromkeys((TPosition.A1, TPosition.B1, TPosition.C1, TPosition.TSCM), L1),
    **{TPosition.A2: L0A, TPosition.B2: L0B, TPosition.CO1: L0C, TPosition.C2: BT, TPosition.C2PIPE2GM: FB},
}
_OTHER_NAMES = {"UBUF": UB, "CBUF": L1, "CA": L0A, "CB": L0B, "CC": L0C, "BIASBUF": BT, "FBUF": FB, "BIAS": BT}
_NAMES = {memory: memory for memory in _MEMORIES.values()} | _OTHER_NAMES | {"FIXBUF": FB, "BIASTABLE": BT}
_GM = "GM"
_FORWARD = {
    (_GM, UB): HardEvent.MTE2_V,
    (UB, _GM): HardEvent.V_MTE3,
    (UB, UB): HardEvent.MTE2_MTE3,
    (_GM, L1): HardEvent.MTE2_MTE1,
    **{(L1, memory): HardEvent.MTE1_M for memory in (L0A, L0B, BT)},
    **{(_GM, memory): HardEvent.MTE2_M for memory in (L0A, L0B)},
    (L0C, _GM): HardEvent.M_FIX,
    (L1, FB): HardEvent.MTE1_FIX,
    (UB, L1): HardEvent.MTE3_MTE1,
}


def local_memory(position: Any, chip: Chip | None = None) -> str:
    """Without a chip, a position passes if it is local on any."""
    if not isinstance(position, TPosition):
        raise ContractError(f"{position!r} is not a position. Pass a member of asc.TPosition.")
    if position not in _MEMORIES:
        raise ContractError(f"{position.name} is not a position in local memory. Use VECIN, A1 or one of their kin.")
    if position is TPosition.CO2 and chip is not None:
        require_product(chip, "path from CO2 to GM", [INFERENCE])
    if _MEMORIES[position] != UB and chip is not None:
        require_cube_path(chip, f"Local memory at {position.name}")
    return _MEMORIES[position]


def require_cube_path(chip: Chip, what: str) -> None:
    if chip.product not in CUBE_PRODUCTS:
        names = ", ".join(product.name for product in CUBE_PRODUCTS)
        raise ContractError(f"{what} is not emulated on {chip.name}. The cube path is emulated on {names}.")


def position_in(space: Any) -> TPosition:
    """Takes a position, a member of `Hardware`, or the name of a memory or its C qualifier."""
    if isinstance(space, TPosition):
        return space
    name = space.name if isinstance(space, Hardware) else space.strip("_").upper() if isinstance(space, str) else None
    if name not in _NAMES:
        choices = ", ".join(map(repr, dict.fromkeys(_NAMES.values())))
        raise ContractError(f"{space!r} is not a local memory. Pass one of {choices}, or a position.")
    return next(position for position, memory in _MEMORIES.items() if memory == _NAMES[name])


def ends_of_queue(position: TPosition) -> tuple[TPosition, TPosition]:
    """The positions that a TQue binds."""
    memory = local_memory(position)
    if position in (TPosition.VECOUT, TPosition.CO2, TPosition.CO1):
        return position, TPosition.GM
    if position is TPosition.VECCALC:
        return position, position
    return TPosition.GM if memory in (UB, L1) else TPosition.A1, position


def handover(src: TPosition, dst: TPosition) -> tuple[TPosition, HardEvent]:
    """Where the buffers of a queue between two positions lie, and the event that `enque` and `deque` stand for."""
    leaves = dst is TPosition.GM or (src, dst) == (TPosition.CO1, TPosition.CO2)
    path = _GM if src is TPosition.GM else local_memory(src), _GM if leaves else local_memory(dst)
    if path not in _FORWARD:
        raise ContractError(f"No queue leads from {src.name} to {dst.name}, as no copy does.")
    return src if leaves or path == (UB, UB) else dst, _FORWARD[path]
