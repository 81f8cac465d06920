"""The tiling structs, which the host fills in and a kernel hands to a function."""

from jascend.asc.language.core.struct import Field, Struct
from jascend.isa.adv.params import Tiling
from jascend.isa.instruction import Handle
from jascend.target.dtypes import float32, int32


class _Tiling(Struct, Handle):
    def _operand(self) -> Tiling:
        return Tiling(type(self).__name__, {name: getattr(self, name) for name in self.struct_fields})


class _RowSplit(_Tiling):
    src_m = Field(int32, 0)
    src_k = Field(int32, 0)
    src_size = Field(int32, 0)
    out_max_m = Field(int32, 0)
    out_max_k = Field(int32, 0)
    out_max_size = Field(int32, 0)
    split_m = Field(int32, 0)
    split_k = Field(int32, 0)
    split_size = Field(int32, 0)
    reduce_m = Field(int32, 0)
    reduce_k = Field(int32, 0)
    reduce_size = Field(int32, 0)
    range_m = Field(int32, 0)
    tail_m = Field(int32, 0)
    tail_split_size = Field(int32, 0)
    tail_reduce_size = Field(int32, 0)


class SoftmaxTiling(_RowSplit):
    """From `soft_max_tiling_func`. An empty one leaves the tiling to the call."""


class LogSoftMaxTiling(_RowSplit):
    """From `log_soft_max_tiling_func`. An empty one leaves the tiling to the call."""


class RmsNormTiling(_Tiling):
    """From `get_rms_norm_tiling_info`."""

    b_length = Field(int32, 0)
    s_length = Field(int32, 0)
    h_length = Field(int32, 0)
    original_h_length = Field(int32, 0)
    reciprocal_of_h_length = Field(float32, 0.0)
    main_bsh_length = Field(int32, 0)
    main_bs_length = Field(int32, 0)
    main_bs_length_align = Field(int32, 0)
    loop_round = Field(int32, 0)
    input_tail_pos = Field(int32, 0)
    tail_bsh_length = Field(int32, 0)
    tail_bs_length = Field(int32, 0)


class _Moments(_Tiling):
    b_length = Field(int32, 0)
    s_length = Field(int32, 0)
    h_length = Field(int32, 0)
    original_h_length = Field(int32, 0)
    input_x_size = Field(int32, 0)
    mean_var_size = Field(int32, 0)
    number_of_tmp_buf = Field(int32, 0)
    mean_tmp_tensor_pos = Field(int32, 0)
    mean_tmp_tensor_size = Field(int32, 0)
    variance_tmp_tensor_pos = Field(int32, 0)
    variance_tmp_tensor_size = Field(int32, 0)
    tmp_buf_size = Field(int32, 0)
    one_tmp_size = Field(int32, 0)
    first_tmp_start_pos = Field(int32, 0)
    second_tmp_start_pos = Field(int32, 0)
    third_tmp_start_pos = Field(int32, 0)
    loop_round = Field(int32, 0)
    input_round_size = Field(int32, 0)
    input_tail_size = Field(int32, 0)
    input_tail_pos = Field(int32, 0)
    mean_var_round_size = Field(int32, 0)
    mean_var_tail_size = Field(int32, 0)
    mean_var_tail_pos = Field(int32, 0)
    bsh_cur_length = Field(int32, 0)
    bs_cur_length = Field(int32, 0)
    last_dim_value_back = Field(float32, 0.0)


class LayerNormTiling(_Moments):
    """From `get_layer_norm_nd_tiling_info`."""


class DeepNormTiling(_Moments):
    """From `get_deep_norm_tiling_info`."""


class PadTiling(_Tiling):
    """From `pad_tiling_func`. The fields after the first three only steer the chip's loops, and stay 0."""

    src_height = Field(int32, 0)
    src_width = Field(int32, 0)
    src_ori_width = Field(int32, 0)
    width_without_last_block = Field(int32, 0)
    blocks_per_row = Field(int32, 0)
    height_tiling = Field(int32, 0)
    height_fractal = Field(int32, 0)
    height_fractal_tail = Field(int32, 0)
    main_loop_offset = Field(int32, 0)
    tail_block_offset = Field(int32, 0)
    tmp_buffer1_block_num = Field(int32, 0)
    tmp_buffer1_row_num = Field(int32, 0)
    tmp_buffer2_offset = Field(int32, 0)
    width_tiling = Field(int32, 0)
    width_fractal = Field(int32, 0)
    width_fractal_tail = Field(int32, 0)
    width_fractal_tail_alingned = Field(int32, 0)
    brcb_tiling = Field(int32, 0)
    brcb_fractal = Field(int32, 0)
    brcb_fractal_tail = Field(int32, 0)
    max_repeat_times = Field(int32, 0)
    brcb_tiling_repeat_times = Field(int32, 0)
    brcb_tiling_repeat_times_tail = Field(int32, 0)
    brcb_fractal_tail_repeat_times = Field(int32, 0)
    brcb_fractal_tail_repeat_times_tail = Field(int32, 0)
    reserved = Field(int32, 0)


class UnPadTiling(_Tiling):
    """From `un_pad_tiling_func`. Likewise, the fields after the first two stay 0."""

    src_height = Field(int32, 0)
    src_width = Field(int32, 0)
    tmp_buffer1_block_num = Field(int32, 0)
    tmp_buffer1_row_num = Field(int32, 0)
    tmp_buffer2_offset = Field(int32, 0)
    width_tiling = Field(int32, 0)
    width_fractal = Field(int32, 0)
    width_fractal_tail = Field(int32, 0)
