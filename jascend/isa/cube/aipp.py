"""The settings of image preprocessing. Only `load_image_to_local` would read them, and that is refused."""

import enum
from typing import Any

from jascend.isa.instruction import Instruction, Params
from jascend.isa.operands import tensor_operand, typed_operand
from jascend.machine.state import State
from jascend.machine.tensor import Tensor
from jascend.support.errors import ContractError


class AippInputFormat(enum.IntEnum):
    YUV420SP_U8, XRGB8888_U8, RGB888_U8, YUV400_U8 = 0, 1, 4, 9


class AippPaddingParams(Params):
    padding_mode: Any = 0
    padding_value_ch0: Any = 0
    padding_value_ch1: Any = 0
    padding_value_ch2: Any = 0
    padding_value_ch3: Any = 0


class AippSwapParams(Params):
    is_swap_rb: Any = False
    is_swap_uv: Any = False
    is_swap_ax: Any = False


class AippSingleLineParams(Params):
    is_single_line_copy: Any = False


class AippDataTypeConvParams(Params):
    dtc_mean_ch0: Any = 0
    dtc_mean_ch1: Any = 0
    dtc_mean_ch2: Any = 0
    dtc_min_ch0: Any = 0.0
    dtc_min_ch1: Any = 0.0
    dtc_min_ch2: Any = 0.0
    dtc_var_ch0: Any = 1.0
    dtc_var_ch1: Any = 1.0
    dtc_var_ch2: Any = 1.0
    dtc_round_mode: Any = 0


class AippChannelPaddingParams(Params):
    c_padding_mode: Any = 0
    c_padding_value: Any = 0


class AippColorSpaceConvParams(Params):
    is_enable_csc: Any = False
    csc_matrix_r0_c0: Any = 0
    csc_matrix_r0_c1: Any = 0
    csc_matrix_r0_c2: Any = 0
    csc_matrix_r1_c0: Any = 0
    csc_matrix_r1_c1: Any = 0
    csc_matrix_r1_c2: Any = 0
    csc_matrix_r2_c0: Any = 0
    csc_matrix_r2_c1: Any = 0
    csc_matrix_r2_c2: Any = 0
    csc_bias_in_0: Any = 0
    csc_bias_in_1: Any = 0
    csc_bias_in_2: Any = 0
    csc_bias_out_0: Any = 0
    csc_bias_out_1: Any = 0
    csc_bias_out_2: Any = 0


class AippParams(Params):
    dtype: Any
    padding_params: Any = None
    swap_params: Any = None
    single_line_params: Any = None
    dtc_params: Any = None
    c_padding_params: Any = None
    csc_params: Any = None


def _one_plane(state: State, src0: Tensor, input_format: AippInputFormat, config: AippParams) -> State:
    return _two_planes(state, src0, src0, input_format, config)


def _two_planes(state: State, src0: Tensor, src1: Tensor, input_format: AippInputFormat, config: AippParams) -> State:
    typed_operand(state, "input_format", input_format, AippInputFormat)
    typed_operand(state, "config", config, AippParams)
    for name, plane in (("src0", src0), ("src1", src1)):
        if tensor_operand(state, name, plane).is_local:
            raise ContractError(f"set_aipp_functions takes an image in GM, and {name} is in {plane.memory}.")
    return state


set_aipp_functions = Instruction(
    _one_plane,
    _two_planes,
    name="set_aipp_functions",
    doc="Ascend C `SetAippFunctions`. It concerns only `load_image_to_local`, which is not emulated, and no copy.",
)
