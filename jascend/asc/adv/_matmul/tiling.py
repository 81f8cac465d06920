"""The tiling of a Matmul object: how a product is split among cores, into panels for L1, and into blocks for L0."""

from typing import Any

from jascend.asc.adv._matmul.settings import MatmulConfig, MatmulType
from jascend.asc.language.core.struct import Field, Struct
from jascend.target.chips import KB
from jascend.target.dtypes import PACKED, DataType, int32

_NAMES = """
    used_core_num:usedCoreNum m:M n:N k_a:Ka k_b:Kb single_core_m:singleCoreM single_core_n:singleCoreN
    single_core_k:singleCoreK base_m:baseM base_n:baseN base_k:baseK depth_a1:depthA1 depth_b1:depthB1 step_m:stepM
    step_n:stepN is_bias:isBias trans_length:transLength iterate_order:iterateOrder share_mode:shareMode
    share_l1_size:shareL1Size share_l0c_size:shareL0CSize share_ub_size:shareUbSize batch_m:batchM batch_n:batchN
    single_batch_m:singleBatchM single_batch_n:singleBatchN step_k_a:stepKa step_k_b:stepKb
    depth_a_l1_cache_ub:depthAL1CacheUB depth_b_l1_cache_ub:depthBL1CacheUB db_l0a:dbL0A db_l0b:dbL0B db_l0c:dbL0C"""
AXES = {"a": ("b", "s", "n", "g", "d"), "b": ("b", "s", "n", "g", "d"), "c": ("b", "s1", "n", "g", "s2")}
"""Of the layout of each operand of a batch."""
_IN_CPP = {
    **dict(pair.split(":") for pair in _NAMES.split()),
    **{f"{x}_layout_info_{axis}": f"{x.upper()}LayoutInfo{axis.upper()}" for x in AXES for axis in AXES[x]},
    **{"batch_num": "BatchNum", "mx_type_para": "mxTypePara"},
}
OF_A_PRODUCT = """
    m n k_a k_b single_core_m single_core_n single_core_k base_m base_n base_k depth_a1 depth_b1 step_m step_n step_k_a
    step_k_b is_bias iterate_order db_l0a db_l0b db_l0c""".split()  # noqa: SIM905
OF_A_BATCH = [name for name in _IN_CPP if "layout" in name or name == "batch_num"]
"""The object reads no other fields."""
AT_RUN_TIME = -1
_L0_SIZE = 64 * KB


def _struct(name: str, doc: str, default: int) -> Any:
    fields = {field: Field(int32, default, spelled) for field, spelled in _IN_CPP.items()}
    return type(name, (Struct,), {"__doc__": doc, "__module__": __name__, **fields})


TCubeTiling = _struct("TCubeTiling", "What `asc.lib.host` works out for a Matmul object. Any field may be traced.", 0)
MatmulApiStaticTiling = _struct(
    "MatmulApiStaticTiling", "The fields of a tiling that are fixed for a kernel. The others are -1.", AT_RUN_TIME
)


def bits_of(dtype: DataType) -> int:
    """Of one number."""
    return 4 if dtype in PACKED else 8 * dtype.sizeof()


def get_matmul_api_tiling(
    mm_cfg: MatmulConfig,
    a_type: MatmulType,
    b_type: MatmulType,
    c_type: MatmulType,
    bias_type: MatmulType,
    l1_size: int | None = None,
) -> Any:
    """A static tiling for the shapes in a configuration. Each operand gets two panels, in up to half of L1."""
    bases = dict(zip(("base_m", "base_n", "base_k"), (mm_cfg.basic_m, mm_cfg.basic_n, mm_cfg.basic_k), strict=True))
    if not all(bases.values()):
        return MatmulApiStaticTiling()
    m, n, k = mm_cfg.single_core_m, mm_cfg.single_core_n, mm_cfg.single_core_k
    fields = {**bases, "is_bias": int(mm_cfg.enable_set_bias)}
    room = (int(l1_size or 512 * KB) - 16 * mm_cfg.basic_n) // 2
    for name, outer, operand in (("a", mm_cfg.basic_m, a_type), ("b", mm_cfg.basic_n, b_type)):
        block = outer * mm_cfg.basic_k * bits_of(operand.dtype) // 8
        step = max(min(-(-k // mm_cfg.basic_k), room // (2 * (block + block // 8))), 1)
        fields[f"db_l0{name}"] = 1 + (2 * block <= _L0_SIZE)
        fields |= {f"step_k_{name}": step, f"depth_{name}1": 2 * step} if m and n and k else {}
    if m and n and k:
        fields |= {"m": m, "n": n, "k_a": k, "k_b": k, "single_core_m": m, "single_core_n": n, "single_core_k": k}
        fields |= {"step_m": 1, "step_n": 1, "iterate_order": 0, "db_l0c": 1}
    return MatmulApiStaticTiling(**fields)
