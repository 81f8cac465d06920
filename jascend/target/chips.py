"""The chips, as tables. Sizes are the vendor's; None stands for a figure that it does not publish."""

import dataclasses
import functools
from collections.abc import Iterable
from typing import Any

from jascend.support.errors import ContractError, suggestion

KB = 1024
BLOCK = 32
"""Bytes in a data block, the unit of UB addresses, strides and DataCopy lengths."""
REPEAT = 8 * BLOCK
"""Bytes that the vector unit takes of its widest operand at a time."""
ADDRESSED_MEMORIES = UB, L1, L0A, L0B, L0C, BT, FB = ("UB", "L1", "L0A", "L0B", "L0C", "BT", "FB")
"""Those in which a kernel can have a tensor."""
L0A_MX, L0B_MX, L0B_INDEX = "L0A_MX", "L0B_MX", "L0B_INDEX"
SIDE_MEMORIES = {L0A_MX: (L0A, 16), L0B_MX: (L0B, 16), L0B_INDEX: (L0B, 4)}
"""They hold the scales and the sparse indexes of operands. Each has a byte for so many of another memory."""
RELAY, RELAY_PARTS = "the Matmul object's workspace", 8
"""A vector core's share of the system workspace, where it and the cube pass tensors. A part is as large as UB."""
LOCAL_MEMORIES = (*ADDRESSED_MEMORIES, *SIDE_MEMORIES, RELAY)
CUBE_MEMORIES = LOCAL_MEMORIES[1:]
ALIGNMENTS = {
    UB: BLOCK,
    L1: BLOCK,
    L0A: 512,
    L0B: 512,
    L0C: 64,
    BT: 64,
    FB: 128,
    L0A_MX: BLOCK,
    L0B_MX: BLOCK,
    L0B_INDEX: 128,
}
"""An operand starts on a multiple of this many bytes."""
MUTEXES = 28
"""Those of a core of the 950 that a kernel and its queues may use."""
_MOST_CORES = 64


@dataclasses.dataclass(frozen=True, eq=False)
class Product:
    """What the chips of one product share."""

    name: str
    architecture: int
    kilobytes: tuple[int | None, ...]
    """Per core, in the order of `ADDRESSED_MEMORIES`."""
    event_ids: int = 8
    reserved_ub: int = 0
    """Bytes at the top of UB that a kernel gets only through a compiler option."""
    system_workspace: int = 16 * KB * KB
    """The bytes at the start of a workspace that the library keeps for itself."""
    note: str = ""

    def __post_init__(self) -> None:
        if len(self.kilobytes) != len(ADDRESSED_MEMORIES):
            raise ValueError(f"{self.name} must give a size for each of {ADDRESSED_MEMORIES}")


ASCEND_950 = Product("Ascend 950PR/950DT", 3510, (256, 512, 64, 64, 256, 4, 4), reserved_ub=8 * KB)
A3 = Product("Atlas A3", 2201, (192, 512, 64, 64, 128, 1, 2))
A2 = Product("Atlas A2", 2201, (192, 512, 64, 64, 128, 1, 2))
A2_EDGE = Product("Atlas 200I/500 A2", 3002, (248, 1024, 64, 64, 128, 1, 2))
INFERENCE = Product("Atlas inference AI Core", 2002, (256, 1024, 64, 64, 256, 0, 0), system_workspace=2 * KB * KB)
INFERENCE_VECTOR = Product(
    "Atlas inference Vector Core",
    2002,
    (256, None, 0, 0, 0, 0, 0),
    system_workspace=2 * KB * KB,
    note="its UB size is not published, so that of the AI Core is assumed",
)
TRAINING = Product("Atlas training", 1001, (256, 1024, 64, 64, 256, 0, 0), event_ids=4, system_workspace=2 * KB * KB)
_OF_128 = "its UB has 128 KB, of which the library leaves a kernel 118"
KIRIN_X90 = Product("Kirin X90", 3003, (118, 1024, 64, 64, 128, 1, None), event_ids=4, system_workspace=0, note=_OF_128)
KIRIN_9030 = Product("Kirin 9030", 3113, (118, 512, 32, 32, 64, 1, None), event_ids=4, system_workspace=0, note=_OF_128)
PRODUCTS = (ASCEND_950, A3, A2, A2_EDGE, INFERENCE, INFERENCE_VECTOR, TRAINING, KIRIN_X90, KIRIN_9030)
CUBE_PRODUCTS = (ASCEND_950, A3, A2)
"""Those whose cube cores are apart from their vector cores, one for every two."""


@dataclasses.dataclass(frozen=True, eq=False)
class Chip:
    name: str
    product: Product
    vector_cores: int | None

    @functools.cached_property
    def sizes(self) -> dict[str, int]:
        """Bytes in each local memory that is emulated."""
        sizes = {name: KB * (size or 0) for name, size in zip(ADDRESSED_MEMORIES, self.product.kilobytes, strict=True)}
        if self.product not in CUBE_PRODUCTS:
            return {UB: sizes[UB]}
        beside = (L0A_MX, L0B_MX) if self.is_950 else (L0B_INDEX,)
        sizes |= {name: sizes[SIDE_MEMORIES[name][0]] // SIDE_MEMORIES[name][1] for name in beside}
        return sizes | {RELAY: RELAY_PARTS * sizes[UB]}

    @property
    def is_950(self) -> bool:
        return self.product is ASCEND_950

    @property
    def ub_size(self) -> int:
        return self.sizes[UB]

    @property
    def usable_l1(self) -> int:
        """An A2 and an A3 keep the last bytes for messages from the vector cores."""
        return self.sizes[L1] - (0 if self.is_950 else 128)

    @property
    def scratch_start(self) -> int:
        """Where the 8 KB of UB begin that some of the library's calls overwrite."""
        is_beyond = self.product in (A2_EDGE, KIRIN_X90, KIRIN_9030)
        return self.ub_size if is_beyond else self.ub_size - 8 * KB

    @property
    def system_workspace(self) -> int:
        return self.product.system_workspace

    @property
    def resident_cores(self) -> int:
        """How many vector cores run at once. Where that is not published, the most on any chip."""
        return self.vector_cores or _MOST_CORES


def _family(product: Product, stem: str, suffixes: str, cores: int | None) -> list[Chip]:
    return [Chip(stem + suffix, product, cores) for suffix in suffixes.split() or [""]]


CHIPS = (
    *_family(ASCEND_950, "Ascend950PR", "", 64),
    *_family(ASCEND_950, "Ascend950PR_", "9579", 56),
    *_family(ASCEND_950, "Ascend950PR_", "9599 9589 958a 958b 957b 957c 957d 950z", None),
    *_family(ASCEND_950, "Ascend950DT", "", None),
    *_family(ASCEND_950, "Ascend950DT_957", "1 2 3 4 5 6 7 8", None),
    *_family(ASCEND_950, "Ascend950DT_958", "1 2 3 4 5 6 7 8", None),
    *_family(ASCEND_950, "Ascend950DT_", "9591 9592 9595 9596 95a1 95a2 950x 950y", None),
    *_family(A3, "Ascend910_", "9391 9392 9381 9382", 48),
    *_family(A3, "Ascend910_", "9372 9362", 40),
    *_family(A2, "Ascend910", "B1 B2 B2C", 48),
    *_family(A2, "Ascend910", "B3 B4 B4-1", 40),
    *_family(A2_EDGE, "Ascend310", "B1 B2 B3 B4", 1),
    *_family(INFERENCE, "Ascend310", "P3", 8),
    *_family(INFERENCE, "Ascend310", "P1 P5 P7 P3Vir01 P3Vir02 P3Vir04 P3Vir08", None),
    *_family(INFERENCE_VECTOR, "Ascend310P3-VectorCore", "", 7),
    *_family(TRAINING, "Ascend910", "A ProA B ProB PremiumA", 32),
    *_family(KIRIN_X90, "KirinX90", "", None),
    *_family(KIRIN_9030, "Kirin9030", "", None),
)
DEFAULT_CHIP = "Ascend910B1"
_BY_NAME = {chip.name.lower(): chip for chip in CHIPS}


def find_chip(name: Any) -> Chip:
    """Takes a SoC name in any letter case, or a member of pyasc's `Platform`."""
    name = str(getattr(name, "value", name))
    if name.lower() not in _BY_NAME:
        hint = suggestion(name, (chip.name for chip in CHIPS))
        raise ContractError(f"There is no chip named {name!r}.{hint} The command `jascend chips` lists them all.")
    return _BY_NAME[name.lower()]


def require_product(chip: Chip, feature: str, products: Iterable[Product]) -> None:
    products = tuple(products)
    if chip.product not in products:
        names = ", ".join(product.name for product in PRODUCTS if product in products)
        raise ContractError(f"{chip.name} ({chip.product.name}) has no {feature}. These products do: {names}.")
