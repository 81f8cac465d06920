"""The constants of the cycle model, by chip. Times are in core cycles, and rates in bytes for each cycle.

They are the vendor's figures and those of its msKPP tool, or fitted to one published launch each.
"""

import dataclasses
from collections.abc import Mapping
from typing import NamedTuple

from jascend.target.chips import CHIPS, CUBE_PRODUCTS, KB, Chip


class Path(NamedTuple):
    """A copy holds its pipe for `startup` and then for its bytes. One that finds it idle takes `latency` longer."""

    rate: float
    startup: int = 0
    latency: int = 0


class VectorCost(NamedTuple):
    """Cycles for each repeat of 16-bit and of 32-bit lanes, and what is needed beyond the usual start-up."""

    narrow: float = 1
    wide: float = 1
    startup: int = 0


@dataclasses.dataclass(frozen=True, eq=False)
class Timing:
    megahertz: float
    launch_us: tuple[float, float]
    """For a launch, and for each core of it."""

    gm_rate: float
    l2_rate: float
    """These two are of the whole chip, in TB/s."""
    l2_size: int
    pieces: tuple[int, int]
    """GM is moved in whole, aligned pieces: of the first size for a burst that is no longer, and else of the second."""
    lockstep: float
    """What reads that bypass L2 cost if all cores make the same ones."""
    copy_interval: int
    """The least time between two copies to or from GM."""
    vector_in: Path
    vector_out: Path
    cube_in: Path
    cube_out: Path
    on_chip: Mapping[str, Path]
    """By destination."""

    vector_startup: int
    vector_latency: int
    vector_costs: Mapping[str, VectorCost]
    """By instruction. Others take one cycle for each repeat."""
    bank_groups: int
    float32_mmad: int
    """Cycles for each step of 16 x 16 x 8."""

    burst_interval: float = 5.4
    """The least time between two bursts of one copy."""
    issue: int = 2
    """The scalar unit's time for each instruction and each trip of a loop."""
    scalar_access: int = 9
    mmad_startup: int = 9
    mmad_latency: int = 45
    shifted_write: float = 1.77
    """Cycles for a repeat whose destination is in a source's bank, but not in step with it."""


class FunctionCosts(NamedTuple):
    """Within the 950's vector functions and thread functions, in cycles for each register or each warp."""

    startup: int
    load: float
    store: float
    scattered: float
    """A gather or a scatter."""
    usual: VectorCost
    registers: Mapping[str, VectorCost]
    long_lanes: float
    """How many times as long lanes of 64 bits take."""

    thread_startup: int
    first_threads: int
    """More for a block whose vector pipe begins with threads."""
    thread_usual: float
    threads: Mapping[str, float]
    """By operation."""
    over_warp: float
    access_to_ub: float
    turn_at_ub: float
    """For each further one that a conflict of banks takes."""
    atomic_in_ub: float
    access_to_gm: float
    sector: tuple[float, float]
    """For each piece of 128 bytes that a warp reads there, and each that it writes."""
    atomic_in_gm: float
    """For each thread."""


# The vendor gives no figures for its library. These count the vector instructions that such a function needs.
_LIBRARY = {
    **dict.fromkeys(("sinh", "cosh", "tanh", "sigmoid", "silu", "swish", "swiglu", "log2", "log10"), 8),
    **dict.fromkeys(("gelu", "faster_gelu", "faster_gelu_v2", "geglu"), 12),
    **dict.fromkeys(("asinh", "acosh", "atanh", "sin", "cos", "tan", "asin", "acos", "atan", "erf", "erfc"), 24),
    **dict.fromkeys(("lgamma", "digamma", "power"), 48),
    **dict.fromkeys(("softmax", "log_softmax", "rmsnorm", "layernorm", "quant", "dequant"), 3),
    **dict.fromkeys(("softmax_flash_v2", "simple_soft_max", "softmax_grad", "deep_norm", "anti_quant", "drop_out"), 3),
    **dict.fromkeys(("fmod", "hypot"), 8),
}
_COMMON = {
    **{name: VectorCost(2 * count, count) for name, count in _LIBRARY.items()},
    **dict.fromkeys(("gather", "scatter", "bilinear_interpolation"), VectorCost(24, 12)),
    **dict.fromkeys(("gatherb", "gather_mask"), VectorCost(2, 2)),
    **dict.fromkeys(("sort32", "rp_sort16", "sort", "mrg_sort", "mrg_sort4"), VectorCost(32, 32)),
}
_KINDS = ("sum", "max", "min")
_VECTOR_2201 = {
    **_COMMON,
    **dict.fromkeys(("exp", "ln", "log", "sqrt"), VectorCost(4, 2)),
    "div": VectorCost(4, 4),
    **dict.fromkeys(("fused_mul_add", "fused_mul_add_relu", "mul_add_dst"), VectorCost(6, 6)),
    **dict.fromkeys(("mul_add", "mul_add_relu", "fma"), VectorCost(6, 6)),
    **{f"{scope}_{kind}": VectorCost(7, 1, 15) for scope in ("block_reduce", "datablock_reduce") for kind in _KINDS},
    **{
        f"{scope}_{kind}": VectorCost(7, 3 if kind == "sum" else 7, 90)
        for scope in ("whole_reduce", "repeat_reduce", "reduce")
        for kind in _KINDS
    },
}
_VECTOR_3510 = _COMMON | dict.fromkeys(("exp", "ln", "log", "sqrt", "div", "divs", "exp_sub"), VectorCost(8, 4))

_A2 = Timing(
    megahertz=1850,
    launch_us=(0.4, 0.1),
    gm_rate=1.49,
    l2_rate=5.2,
    l2_size=192 * KB * KB,
    pieces=(256, 512),
    lockstep=1.2,
    copy_interval=21,
    vector_in=Path(45, latency=335),
    vector_out=Path(64, latency=165),
    cube_in=Path(152, latency=335),
    cube_out=Path(115, latency=80),
    on_chip={"L0A": Path(256, 22), "L0B": Path(128, 22), "L1": Path(128, 22), "BT": Path(32, 22), "FB": Path(32, 22)},
    vector_startup=22,
    vector_latency=0,
    vector_costs=_VECTOR_2201,
    bank_groups=16,
    float32_mmad=2,
)
_950 = Timing(
    megahertz=1650,
    launch_us=(0.7, 0.005),
    gm_rate=1.63,
    l2_rate=5.2,
    l2_size=128 * KB * KB,
    pieces=(128, 128),
    lockstep=2.2,
    copy_interval=39,
    vector_in=Path(61, latency=300),
    vector_out=Path(47, latency=260),
    cube_in=Path(121, latency=140),
    cube_out=Path(93, latency=80),
    on_chip={"L0A": Path(256, 37), "L0B": Path(256, 37), "L1": Path(128, 37), "BT": Path(32, 37), "FB": Path(32, 37)},
    vector_startup=14,
    vector_latency=22,
    vector_costs=_VECTOR_3510,
    bank_groups=8,
    float32_mmad=8,
)
FUNCTIONS = FunctionCosts(
    startup=40,
    load=0.5,
    store=1,
    scattered=8,
    usual=VectorCost(0.5, 0.5),
    registers={
        **dict.fromkeys(("exp", "ln", "log", "log2", "log10", "sqrt", "div", "exp_sub"), VectorCost(3.6, 1.8)),
        **dict.fromkeys(("create_mask", "update_mask", "local_mem_bar", "trips", "join", "split"), VectorCost(0, 0)),
        "integer_div": VectorCost(45, 45),
    },
    long_lanes=5,
    thread_startup=300,
    first_threads=900,
    thread_usual=0.25,
    threads=dict.fromkeys(("div", "mod", "sqrt"), 7) | {"maths": 16, "sync_threads": 12},
    over_warp=2,
    access_to_ub=1,
    turn_at_ub=2,
    atomic_in_ub=20,
    access_to_gm=2.8,
    sector=(1.3, 3.1),
    atomic_in_gm=100,
)
_B2 = dataclasses.replace(_A2, megahertz=1800)
_B4 = dataclasses.replace(_A2, megahertz=1500, l2_size=96 * KB * KB)
_VARIANTS = {
    **dict.fromkeys(("B2", "B2C", "B3", "_9381", "_9382", "_9372"), _B2),
    **dict.fromkeys(("B4", "_9362"), _B4),
    "B4-1": dataclasses.replace(_B4, gm_rate=_A2.gm_rate * 1.6 / 1.8),
}
TIMINGS: dict[Chip, Timing] = {
    chip: _950 if chip.is_950 else _VARIANTS.get(chip.name.removeprefix("Ascend910"), _A2)
    for chip in CHIPS
    if chip.product in CUBE_PRODUCTS
}
"""The vendor publishes no figures for the other products."""
