"""The types and the configuration of a Matmul object, which are fixed when a kernel is compiled."""

import dataclasses
import enum
from collections.abc import Callable
from typing import Any

from jascend.isa.instruction import Params
from jascend.support.errors import ContractError
from jascend.target.dtypes import DataType
from jascend.target.enums import ListingMembers, TPosition


class CubeFormat(enum.IntEnum, metaclass=ListingMembers):
    """ND is row-major, and ND_ALIGN that with rows of whole blocks. VECTOR is an A of one row."""

    ND, NZ, ZN, ZZ, NN, ND_ALIGN, SCALAR, VECTOR, COLUMN_MAJOR = range(9)
    ROW_MAJOR = 0


class LayoutMode(enum.IntEnum, metaclass=ListingMembers):
    """The order of the axes of a batch. In NORMAL and BNGS1S2 the matrices follow one another."""

    NONE, NORMAL, BSNGD, SBNGD, BNGS1S2 = range(5)


class BatchMode(enum.IntEnum, metaclass=ListingMembers):
    NONE, BATCH_LESS_THAN_L1, BATCH_LARGE_THAN_L1, SINGLE_LARGE_THAN_L1 = range(4)


class BatchOutMode(enum.IntEnum, metaclass=ListingMembers):
    SINGLE_BATCH, MULTI_BATCH, DYNAMIC = range(3)


class IterateMode(enum.IntEnum, metaclass=ListingMembers):
    ITERATE_MODE_NORMAL, ITERATE_MODE_ALL, ITERATE_MODE_BATCH, ITERATE_MODE_N_BATCH = 1, 2, 4, 8
    ITERATE_MODE_DEFAULT = 255


class IterateOrder(enum.IntEnum, metaclass=ListingMembers):
    """Along which axis the tiles of C follow one another first. UNDEF leaves that to the tiling."""

    ORDER_M, ORDER_N, UNDEF = range(3)


class ScheduleType(enum.IntEnum, metaclass=ListingMembers):
    INNER_PRODUCT, OUTER_PRODUCT = range(2)


class MatmulConfigMode(enum.IntEnum, metaclass=ListingMembers):
    CONFIG_NORM, CONFIG_MDL, CONFIG_SPECIALMDL, CONFIG_IBSHARE = range(1, 5)


class MatmulPolicy(enum.IntEnum, metaclass=ListingMembers):
    """The triangles skip the tiles below or above the diagonal. SplitM gives each vector core half a tile's rows."""

    MatmulPolicy, TrianUpperMatmulPolicy, TrianLowerMatmulPolicy, NBuffer33MatmulPolicy = range(4)
    MatmulWithScalePolicy, SplitMMatmulPolicy = range(4, 6)


ENUMERATIONS = {
    kind.__name__: kind
    for kind in (
        *(CubeFormat, LayoutMode, BatchMode, BatchOutMode, IterateMode, IterateOrder),
        *(ScheduleType, MatmulConfigMode, MatmulPolicy),
    )
}


@dataclasses.dataclass(frozen=True)
class MatmulType:
    """Where an operand lies, and how. Only one that `is_trans` should be given transposed.

    With a `scale_position` it is an MX operand, and with an `index_position` a 4:2 sparse B.
    """

    position: TPosition
    format: CubeFormat
    dtype: DataType
    is_trans: bool = False
    layout: LayoutMode = LayoutMode.NONE
    ib_share: bool = False
    scale_position: TPosition | None = None
    scale_format: CubeFormat = CubeFormat.ND
    is_scale_trans: bool = False
    index_position: TPosition | None = None


class MatmulConfig(Params):
    """The Matmul object's page says which fields change its results or its time, and which are ignored."""

    do_norm: bool = True
    do_basic_block: bool = False
    do_multi_data_load: bool = False
    basic_m: int = 0
    basic_n: int = 0
    basic_k: int = 0
    intrinsics_check: bool = False
    is_n_batch: bool = False
    en_vec_nd2nz: bool = False
    do_special_basic_block: bool = False
    do_mte2_preload: int = 0
    single_core_m: int = 0
    single_core_n: int = 0
    single_core_k: int = 0
    step_m: int = 0
    step_n: int = 0
    base_mn: int = 0
    single_core_mn: int = 0
    en_unit_flag: bool = True
    is_per_tensor: bool = False
    has_anti_quant_offset: bool = False
    do_ib_share_norm: bool = False
    do_special_mdl: bool = False
    enable_init: bool = True
    batch_mode: BatchMode = BatchMode.BATCH_LESS_THAN_L1
    enable_end: bool = True
    enable_get_tensor_c: bool = True
    enable_set_org_shape: bool = True
    enable_set_bias: bool = True
    enable_set_tail: bool = True
    enable_quant_vector: bool = True
    enable_set_define_data: bool = True
    iterate_mode: IterateMode = IterateMode.ITERATE_MODE_DEFAULT
    enable_reuse: bool = True
    enable_ub_reuse: bool = False
    enable_l1_cache_ub: bool = False
    intra_block_part_sum: bool = False
    iterate_order: IterateOrder = IterateOrder.UNDEF
    schedule_type: ScheduleType = ScheduleType.INNER_PRODUCT
    enable_double_cache: bool = False
    is_bias_batch: bool = True
    enable_static_pad_zeros: bool = False
    is_partial_output: bool = False
    enable_mix_dual_master: bool = False
    is_a2b2_shared: bool = False
    is_enable_channel_split: bool = False
    enable_kdim_reorder_load: bool = False
    is_co1_shared: bool = False
    shared_co1_buffer_size: int = 64 * 1024
    batch_out_mode: BatchOutMode = BatchOutMode.SINGLE_BATCH
    enable_relu: bool = False


class MatmulShapeParams(Params):
    single_core_m: int = 0
    single_core_n: int = 0
    single_core_k: int = 0
    basic_m: int = 0
    basic_n: int = 0
    basic_k: int = 0


class MatmulQuantParams(Params):
    is_per_tensor: bool = False
    has_anti_quant_offset: bool = False


class MatmulBatchParams(Params):
    is_b_batch: bool = False
    batch_mode: BatchMode = BatchMode.BATCH_LESS_THAN_L1
    is_bias_batch: bool = False


class MatmulFuncParams(Params):
    intrinsics_limit: bool = False
    en_vec_nd2_nz: bool = False
    enable_double_cache: bool = False
    enable_l1_cache: bool = False
    do_mte2_pre_load: int = 0
    iterate_order: IterateOrder = IterateOrder.ORDER_M
    schedule_type: ScheduleType = ScheduleType.INNER_PRODUCT
    enable_reuse: bool = True
    enable_ub_reuse: bool = False
    is_partial_output: bool = False
    is_a2_b2_shared: bool = False
    is_enable_channel_split: bool = False
    enable_kdim_reorder_load: bool = False


_FIELDS = {
    **dict.fromkeys(("batch_loop", "is_b_batch"), "is_n_batch"),
    **dict.fromkeys(("is_vec_nd2_nz", "en_vec_nd2_nz"), "en_vec_nd2nz"),
    **{"intrinsics_limit": "intrinsics_check", "bmm_mode": "batch_mode", "is_msg_reuse": "enable_reuse"},
    **{"do_mte2_pre_load": "do_mte2_preload", "is_double_cache": "enable_double_cache"},
    **{"enable_l1_cache": "enable_l1_cache_ub", "is_a2_b2_shared": "is_a2b2_shared"},
}
"""By the other names that parameters have for them."""


def _config(given: dict[str, Any], **fixed: Any) -> MatmulConfig:
    fields = {_FIELDS.get(name, name): value for name, value in given.items() if value is not None}
    fixed.setdefault("do_norm", False)
    return MatmulConfig(**fixed | fields)


def get_normal_config(
    intrinsics_limit: bool = False,
    batch_loop: bool = False,
    is_vec_nd2_nz: bool = False,
    bmm_mode: BatchMode = BatchMode.BATCH_LESS_THAN_L1,
    is_msg_reuse: bool = True,
    iterate_order: IterateOrder = IterateOrder.ORDER_M,
    schedule_type: ScheduleType = ScheduleType.INNER_PRODUCT,
    en_unit_flag: bool = True,
) -> MatmulConfig:
    """The Norm template, which brings one base block at a time to L1."""
    return _config(locals(), do_norm=True)


def get_mdl_config(
    intrinsics_limit: bool = False,
    batch_loop: bool = False,
    do_mte2_preload: int = 0,
    is_vec_nd2_nz: bool = False,
    is_per_tensor: bool = False,
    has_anti_quant_offset: bool = False,
    en_unit_flag: bool = False,
    is_msg_reuse: bool = True,
    enable_ub_reuse: bool = True,
    enable_l1_cache_ub: bool = False,
    enable_mix_dual_master: bool = False,
    enable_kdim_reorder_load: bool = False,
) -> MatmulConfig:
    """The MDL template, which brings `step_k_a` and `step_k_b` base blocks at a time."""
    return _config(locals(), do_multi_data_load=True)


def get_special_mdl_config(
    intrinsics_limit: bool = False,
    batch_loop: bool = False,
    do_mte2_pre_load: int = 0,
    is_vec_nd2_nz: bool = False,
    is_per_tensor: bool = False,
    has_anti_quant_offset: bool = False,
) -> MatmulConfig:
    """It runs as MDL."""
    return _config(locals(), do_special_mdl=True, en_unit_flag=False)


def get_ib_share_norm_config(
    intrinsics_limit: bool = False,
    batch_loop: bool = False,
    is_vec_nd2_nz: bool = False,
    bmm_mode: BatchMode = BatchMode.BATCH_LESS_THAN_L1,
    is_double_cache: bool = False,
    en_unit_flag: bool = True,
) -> MatmulConfig:
    """It runs as Norm."""
    return _config(locals(), do_ib_share_norm=True)


def get_basic_config(
    basic_m: int,
    basic_n: int,
    basic_k: int,
    intrinsics_limit: bool = False,
    batch_loop: bool = False,
    bmm_mode: BatchMode = BatchMode.BATCH_LESS_THAN_L1,
) -> MatmulConfig:
    """For shapes with no tails. It runs as Norm."""
    return _config(locals(), do_basic_block=True, en_unit_flag=False)


def get_special_basic_config(
    basic_m: int,
    basic_n: int,
    basic_k: int,
    single_core_m: int,
    single_core_n: int,
    single_core_k: int,
    step_m: int,
    step_n: int,
    intrinsics_limit: bool = False,
    batch_loop: bool = False,
    bmm_mode: BatchMode = BatchMode.BATCH_LESS_THAN_L1,
) -> MatmulConfig:
    """As `get_basic_config`."""
    return _config(locals(), do_special_basic_block=True, en_unit_flag=False)


_TEMPLATES: dict[MatmulConfigMode, Callable[[], MatmulConfig]] = {
    MatmulConfigMode.CONFIG_NORM: MatmulConfig,
    MatmulConfigMode.CONFIG_MDL: get_mdl_config,
    MatmulConfigMode.CONFIG_SPECIALMDL: get_special_mdl_config,
    MatmulConfigMode.CONFIG_IBSHARE: get_ib_share_norm_config,
}


def get_mm_config(*args: Any, **kwargs: Any) -> MatmulConfig:
    """Takes a `MatmulConfigMode` and any of the four structs of parameters, in any order."""
    mode, fields = MatmulConfigMode.CONFIG_NORM, dict[str, Any]()
    for part in (*args, *kwargs.values()):
        if isinstance(part, MatmulConfigMode):
            mode = part
        elif isinstance(part, MatmulShapeParams | MatmulQuantParams | MatmulBatchParams | MatmulFuncParams):
            fields |= vars(part)
        else:
            raise ContractError(f"get_mm_config takes a MatmulConfigMode and structs of parameters, not {part!r}.")
    return _config(fields, **vars(_TEMPLATES[mode]()))
