"""More of the host's queries: those of the functions that take a matrix or a shape."""

from typing import Any

from jascend.asc.adv._figures import extents_of, use_of, worked_out
from jascend.asc.adv._queries import QUERIES, Query, register
from jascend.asc.adv._structs import DeepNormTiling, PadTiling, SoftmaxTiling, UnPadTiling
from jascend.isa.adv.params import ReducePattern, SortConfig, SortType
from jascend.isa.adv.scratch import Sizes
from jascend.support.errors import ContractError
from jascend.target.dtypes import DataType, element_type

__all__ = ["QUERIES"]
_ANY_SIZE = (1, 2, 4, 8)


def _size_of(type_size: int, sizes: tuple[int, ...] = (2, 4)) -> int:
    return use_of(None, type_size, sizes=sizes).type_size


def _flash_query(place: int, end: str) -> Query:
    def query(
        shape: Any,
        data_type_size1: int,
        data_type_size2: int,
        is_update: bool,
        is_basic_block: bool = False,
        is_flash_output_brc: bool = False,
        *,
        chip: Any = None,
    ) -> Any:
        """Bytes of temporary buffer for `softmax_flash_v2`. The sizes are those of src and of the sums."""
        options = _size_of(data_type_size2), *map(bool, (is_update, is_basic_block, is_flash_output_brc))
        return worked_out("flash_sizes", (use_of(chip, data_type_size1), options), extents_of(shape))[place]

    return register(query, f"get_soft_max_flash_v2_{end}_tmp_size")


def _gradient_query(place: int, end: str) -> Query:
    def query(shape: Any, type_size: int, is_front: bool, is_reuse_source: bool = False, *, chip: Any = None) -> Any:
        """Bytes of temporary buffer for `softmax_grad`."""
        return worked_out("softmax_grad_sizes", (use_of(chip, type_size), bool(is_front)), extents_of(shape))[place]

    return register(query, f"get_soft_max_grad_{end}_tmp_size")


def _reduction_query(operation: str) -> Query:
    def query(
        shape: Any, dtype: DataType, pattern: ReducePattern, is_src_inner_pad: bool, is_reuse_source: bool
    ) -> Sizes:
        """The most and the fewest bytes of temporary buffer for this reduction of a matrix."""
        if not isinstance(pattern, ReducePattern):
            raise ContractError(f"pattern must be an asc.adv.ReducePattern, not {pattern!r}.")
        options = element_type(dtype).sizeof(), pattern is ReducePattern.AR, bool(is_reuse_source)
        return worked_out("reduction_sizes", (operation, options), extents_of(shape, [2]))

    return register(query, f"get_reduce_{operation}_max_min_tmp_size")


for _end in enumerate(("max", "min")):
    _flash_query(*_end)
    _gradient_query(*_end)
for _operation in ("sum", "mean", "prod", "max", "min", "any", "all"):
    _reduction_query(_operation)


@register
def soft_max_flash_v2_tiling_func(
    shape: Any,
    data_type_size1: int,
    data_type_size2: int,
    local_work_space_size: Any,
    is_update: bool,
    is_basic_block: bool = False,
    is_flash_output_brc: bool = False,
) -> SoftmaxTiling:
    """The tiling of `softmax_flash_v2` for a temporary buffer of this many bytes."""
    settings = (
        use_of(None, data_type_size1),
        (_size_of(data_type_size2), bool(is_basic_block), bool(is_flash_output_brc)),
    )
    return SoftmaxTiling(**worked_out("flash_tiling", settings, extents_of(shape), local_work_space_size))


@register
def soft_max_grad_tiling_func(
    shape: Any, type_size: int, local_work_space_size: Any, is_front: bool = False
) -> SoftmaxTiling:
    """The tiling of `softmax_grad` for a temporary buffer of this many bytes."""
    settings = use_of(None, type_size), bool(is_front)
    return SoftmaxTiling(**worked_out("softmax_grad_tiling", settings, extents_of(shape), local_work_space_size))


@register
def get_deep_norm_max_min_tmp_size(shape: Any, type_size: int, is_reuse_source: bool, is_basic_block: bool) -> Sizes:
    """The most and the fewest bytes of temporary buffer for `deep_norm` on [B, S, H]."""
    return worked_out("layernorm_sizes", (use_of(None, type_size, is_reuse_source),), extents_of(shape, [3]))


@register
def get_deep_norm_tiling_info(
    shape: Any, origin_shape: Any, stack_buffer_size: Any, type_size: int, is_reuse_source: bool, is_basic_block: bool
) -> DeepNormTiling:
    """The tiling of `deep_norm` on [B, S, H]. `origin_shape` has the H without padding."""
    use, lengths = use_of(None, type_size, is_reuse_source), (*extents_of(shape, [3]), extents_of(origin_shape, [3])[2])
    return DeepNormTiling(**worked_out("deep_norm_tiling", (use, bool(is_basic_block)), lengths, stack_buffer_size))


@register
def get_ascend_anti_quant_max_min_tmp_size(
    shape: Any, scale_shape: Any, is_transpose: bool, input_dtype: DataType, output_dtype: DataType
) -> Sizes:
    """The most and the fewest bytes of temporary buffer for `anti_quant`."""
    options = bool(is_transpose), element_type(output_dtype)
    return worked_out("anti_quant_sizes", (options,), extents_of(shape), extents_of(scale_shape))


@register
def get_sum_max_min_tmp_size(n: Any, type_size: int, is_reuse_source: bool = False) -> Sizes:
    """The most and the fewest bytes of temporary buffer for `sum` of rows of `n` elements."""
    return worked_out("sum_sizes", (_size_of(type_size),), n)


@register
def get_mean_max_min_tmp_size(n: Any, src_type_size: int, acc_type_size: int, is_reuse_source: bool = False) -> Sizes:
    """The most and the fewest bytes of temporary buffer for `mean` of rows of `n` elements."""
    return worked_out("mean_sizes", (_size_of(src_type_size), _size_of(acc_type_size)), n)


@register
def get_cum_sum_max_min_tmp_size(
    shape: Any, type_size: int, is_last_axis: bool, is_reuse_source: bool = False
) -> Sizes:
    """The most and the fewest bytes of temporary buffer for `cum_sum`."""
    return worked_out("cum_sum_sizes", ((_size_of(type_size), bool(is_last_axis)),), extents_of(shape, [2]))


@register
def get_sort_max_min_tmp_size(
    shape: Any, value_type: DataType, index_type: DataType, is_reuse_source: bool, config: SortConfig
) -> Sizes:
    """The most and the fewest bytes of temporary buffer for the 950's sort with a config."""
    is_merge, indices = config.type is SortType.MERGE_SORT, (bool(config.has_src_index), bool(config.has_dst_index))
    options = (
        element_type(value_type).sizeof(),
        is_merge,
        bool(is_reuse_source),
        indices,
        element_type(index_type).sizeof(),
    )
    return worked_out("sort_sizes", (options,), extents_of(shape))


@register
def get_drop_out_max_min_tmp_size(shape: Any, type_size: int, is_reuse_source: bool = False) -> Sizes:
    """The most and the fewest bytes of temporary buffer for `drop_out`."""
    return worked_out("drop_out_sizes", (), extents_of(shape))


@register
def get_select_max_min_tmp_size(
    src0_shape: Any, src1_shape: Any, src_type_size: int, mask_shape: Any, mask_type_size: int, is_reuse_mask: bool
) -> Sizes:
    """The most and the fewest bytes of temporary buffer for `select`. The shape `[1]` stands for the number."""
    settings = _size_of(mask_type_size, (1, 2, 4)), bool(is_reuse_mask)
    return worked_out("select_sizes", settings, *map(extents_of, (src0_shape, src1_shape, mask_shape)))


@register
def get_broad_cast_max_min_tmp_size(
    src_shape: Any, dst_shape: Any, type_size: int, is_reuse_source: bool = False, *, chip: Any = None
) -> Sizes:
    """The most and the fewest bytes of temporary buffer for `broadcast`."""
    use = use_of(chip, type_size, sizes=_ANY_SIZE)
    return worked_out("broadcast_sizes", (use,), extents_of(src_shape), extents_of(dst_shape))


@register
def get_pad_max_min_tmp_size(shape: Any, type_size: int) -> Sizes:
    """The most and the fewest bytes of temporary buffer for `pad`."""
    return worked_out("pad_sizes", (), extents_of(shape, [2]))


@register
def pad_tiling_func(shape: Any, ori_shape: Any, stack_buffer_size: Any, type_size: int) -> PadTiling:
    """The tiling of `pad`."""
    height, width = extents_of(shape, [2])
    return PadTiling(src_height=height, src_width=width, src_ori_width=extents_of(ori_shape, [2])[1])


@register
def get_un_pad_max_min_tmp_size(shape: Any, type_size: int, *, chip: Any = None) -> Sizes:
    """The most and the fewest bytes of temporary buffer for `unpad`."""
    return worked_out("unpad_sizes", (use_of(chip, type_size),), extents_of(shape, [2]))


@register
def un_pad_tiling_func(shape: Any, stack_buffer_size: Any, type_size: int) -> UnPadTiling:
    """The tiling of `unpad`."""
    height, width = extents_of(shape, [2])
    return UnPadTiling(src_height=height, src_width=width)
