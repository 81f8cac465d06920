"""The host's queries for the size of a temporary buffer, and its tiling functions, under their C++ names.

Each returns what C++ writes through references. `chip` is by default the running kernel's, or else the default chip.
"""

from collections.abc import Callable
from typing import Any

from jascend.asc.adv._figures import extents_of, use_of, worked_out
from jascend.asc.adv._structs import LayerNormTiling, LogSoftMaxTiling, RmsNormTiling, SoftmaxTiling
from jascend.ir.size_queries import NEEDS
from jascend.isa.adv import logic, maths, scratch
from jascend.isa.adv.elementwise import Elementwise
from jascend.isa.adv.scratch import Scratch, Sizes
from jascend.isa.support import Conversion
from jascend.target.chips import A2, A3, ASCEND_950, BLOCK, KIRIN_X90, REPEAT

Query = Callable[..., Any]
QUERIES: dict[str, Query] = {}
_CPP_SPELLINGS = {
    "soft_max": "softmax",
    "rms_norm": "rmsnorm",
    "layer_norm": "layernorm",
    "ascend_": "",
    "swi_glu": "swiglu",
    "ge_glu": "geglu",
    "re_glu": "reglu",
}
"""A query also goes by the name that has its function's spelling in it."""
_POWER_SIZES = (1, 2, 4)


def register(function: Query, name: str = "") -> Query:
    function.__name__ = function.__qualname__ = name = name or function.__name__
    for spelling, short in _CPP_SPELLINGS.items():
        QUERIES[name.replace(spelling, short)] = function
    QUERIES[name] = function
    return function


def _max_min(name: str, type_sizes: Any = (2, 4)) -> Query:
    def query(shape: Any, type_size: int, is_reuse_source: bool = False, *, chip: Any = None) -> Sizes:
        """The most bytes of temporary buffer that a call on this shape uses, and the fewest that it needs."""
        use = use_of(chip, type_size, is_reuse_source, type_sizes)
        return worked_out("elementwise_sizes", (name, use), extents_of(shape))

    return query


def _factor_size(need: Scratch, type_sizes: Any = (2, 4)) -> Query:
    def query(type_size: int, *, chip: Any = None) -> tuple[int, int]:
        """`(max_live_node_count, extra_buf)`: temporaries as long as the source, and bytes beside them."""
        return need.factors(use_of(chip, type_size, sizes=type_sizes))

    return query


def _each_end(stem: str, both: Query) -> None:
    def end(place: int, doc: str) -> Query:
        def query(shape: Any, type_size: int, is_reuse_source: bool = False, *, chip: Any = None) -> Any:
            return both(shape, type_size, is_reuse_source, chip=chip)[place]

        query.__doc__ = doc
        return query

    register(end(0, "The most bytes of temporary buffer that a call uses."), f"get_{stem}_max_tmp_size")
    register(end(1, "The fewest bytes of temporary buffer that a call needs."), f"get_{stem}_min_tmp_size")


def _define_elementwise() -> None:
    functions = {name: own for name, own in (vars(maths) | vars(logic)).items() if isinstance(own, Elementwise)}
    for name, function in functions.items():
        if function not in (maths.power, logic.clamp, logic.clamp_min, logic.clamp_max, logic.is_finite):
            types = {dtype for own in function.support[0].types.values() for dtype in own}
            sizes = {(dtype.source if isinstance(dtype, Conversion) else dtype).sizeof() for dtype in types}
            register(_max_min(name, sizes), f"get_{name}_max_min_tmp_size")
            register(_factor_size(NEEDS[name], sizes), f"get_{name}_tmp_buffer_factor_size")
    register(_max_min("clamp_min"), "get_clamp_max_min_tmp_size")
    register(_factor_size(scratch.CLAMP), "get_clamp_tmp_buffer_factor_size")
    for stem in ("sigmoid", "gelu", "swi_glu", "ge_glu", "re_glu"):
        register(_max_min(_CPP_SPELLINGS.get(stem, stem)), f"get_{stem}_max_min_tmp_size")
    for stem in ("swi_glu", "ge_glu"):
        register(_factor_size(NEEDS[_CPP_SPELLINGS[stem]]), f"get_{stem}_tmp_buffer_factor_size")
    for stem in ("silu", "swish"):
        register(_max_min(stem), f"get_{stem}_tmp_size")
    _each_end("gelu", _max_min("gelu"))
    register(_max_min("quant"), "get_ascend_quant_max_min_tmp_size")


def _softmax_sizes(shape: Any, type_size: int, is_reuse_source: bool, *, chip: Any) -> Sizes:
    use = use_of(chip, type_size, is_reuse_source)
    return worked_out("softmax_sizes", (use,), extents_of(shape))


_define_elementwise()
_each_end("soft_max", _softmax_sizes)
_each_end("log_soft_max", _softmax_sizes)


@register
def get_power_max_min_tmp_size(
    shape0: Any, shape1: Any, type_is_int: bool, type_size: int, is_reuse_source: bool = False, *, chip: Any = None
) -> Sizes:
    """The most and the fewest bytes of temporary buffer for `power`. The shape `[1]` stands for a number."""
    use = use_of(chip, type_size, is_reuse_source, _POWER_SIZES)._replace(is_integer=bool(type_is_int))
    return worked_out("power_sizes", (use,), extents_of(shape0), extents_of(shape1))


@register
def get_power_tmp_buffer_factor_size(
    base_is_tensor: bool, exp_is_tensor: bool, type_is_int: bool, type_size: int, *, chip: Any = None
) -> tuple[int, int]:
    """`(max_live_node_count, extra_buf)` for `power`."""
    use, has_scalar = use_of(chip, type_size, sizes=_POWER_SIZES), not (base_is_tensor and exp_is_tensor)
    return scratch.POWER.factors(use._replace(is_integer=bool(type_is_int), has_scalar=has_scalar))


def _softmax_fields(shape: Any, type_size: int, buffer: Any) -> dict[str, Any]:
    use = use_of(None, type_size)
    return worked_out("softmax_tiling", (use,), extents_of(shape), buffer)


@register
def soft_max_tiling_func(shape: Any, type_size: int, local_work_space_size: Any) -> SoftmaxTiling:
    """The tiling of `softmax` for a temporary buffer of this many bytes."""
    return SoftmaxTiling(**_softmax_fields(shape, type_size, local_work_space_size))


@register
def log_soft_max_tiling_func(shape: Any, type_size: int, local_work_space_size: Any) -> LogSoftMaxTiling:
    """The tiling of `log_softmax` for a temporary buffer of this many bytes."""
    return LogSoftMaxTiling(**_softmax_fields(shape, type_size, local_work_space_size))


@register
def get_rms_norm_max_min_tmp_size(shape: Any, type_size: int, is_basic_block: bool = False) -> Sizes:
    """The most and the fewest bytes of temporary buffer for `rmsnorm` on [B, S, H], with basic blocks or without."""
    use = use_of(None, type_size)
    return worked_out("rmsnorm_sizes", (use,), extents_of(shape, [3]))


@register
def get_rms_norm_tiling_info(
    shape: Any, origin_shape: Any, stack_buffer_byte_size: Any, type_size: int, is_basic_block: bool = False
) -> RmsNormTiling:
    """The tiling of `rmsnorm` on [B, S, H]. `origin_shape` has the H without padding."""
    use, lengths = use_of(None, type_size), (*extents_of(shape, [3]), extents_of(origin_shape, [3])[2])
    fields = worked_out("rmsnorm_tiling", (use, bool(is_basic_block)), lengths, stack_buffer_byte_size)
    return RmsNormTiling(**fields)


@register
def get_layer_norm_max_min_tmp_size(shape: Any, type_size: int, is_reuse_source: bool = False) -> Sizes:
    """The most and the fewest bytes of temporary buffer for `layernorm` on [B, S, H]. A fourth extent is ignored."""
    use = use_of(None, type_size, is_reuse_source)
    return worked_out("layernorm_sizes", (use,), extents_of(shape, [3, 4]))


@register
def get_layer_norm_nd_tiling_info(
    shape: Any, stack_buffer_size: Any, type_size: int, is_reuse_source: bool = False
) -> LayerNormTiling:
    """The tiling of `layernorm` on [B, S, H]. A fourth extent is the H without padding."""
    use, extents = use_of(None, type_size, is_reuse_source), extents_of(shape, [3, 4])
    lengths = *extents[:3], extents[-1]
    return LayerNormTiling(**worked_out("layernorm_tiling", (use,), lengths, stack_buffer_size))


@register
def get_ascend_quant_tmp_buffer_factor_size() -> tuple[int, int]:
    """`(max_live_node_count, extra_buf)` for `quant`."""
    return scratch.QUANT.factors(use_of(None, 2))


@register
def get_ascend_dequant_max_min_tmp_size(shape: Any, type_size: int = 4) -> Sizes:
    """The most and the fewest bytes of temporary buffer for `dequant` on [m, n] or [n]."""
    use_of(None, type_size, sizes=[4])
    return worked_out("dequant_sizes", (), extents_of(shape, [1, 2]))


@register
def get_ascend_dequant_tmp_buffer_factor_size(shape: Any) -> tuple[Any, Any]:
    """`(max_live_node_count, extra_buf)` for `dequant`. As the vendor gives it, `extra_buf` counts float32 elements."""
    fixed = (BLOCK + REPEAT) // 4
    return worked_out("dequant_factors", (fixed,), extents_of(shape, [1, 2]))


@register
def get_concat_tmp_size(elem_count: Any, type_size: int, *, chip: Any = None) -> Any:
    """The bytes of `tmp` for `concat`: none, but on products that sort region proposals of 8 elements."""
    use = use_of(chip, type_size)
    each = 0 if use.product in (A2, A3, ASCEND_950, KIRIN_X90) else 8 * use.type_size
    return worked_out("concat_size", (each,), elem_count)
