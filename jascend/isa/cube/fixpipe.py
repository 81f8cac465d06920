"""The classic API's copies out of L0C: Fixpipe, and the DataCopy that takes part of its fields from registers."""

from typing import Any, NamedTuple

from jascend.diagnostics.rules import Rule
from jascend.isa.checks import HALFWORD, Checks, words_of
from jascend.isa.cube import products
from jascend.isa.cube.copy_out import copy_out
from jascend.isa.cube.l1_copies import refuse_path
from jascend.isa.cube.moves import operand_in
from jascend.isa.cube.multiply import LONGEST_AXIS, unit_flag_field
from jascend.isa.cube.params import (
    CO2Layout,
    DataCopyCO12DstParams,
    FixpipeConfig,
    FixpipeParamsArch3510,
    FixpipeParamsV220,
    Nz2DnParams,
    Nz2NdParams,
)
from jascend.isa.cube.quantization import MODES, QuantModes
from jascend.isa.cube.tables import stage_words, words_in_fb
from jascend.isa.instruction import Instruction, instruction
from jascend.isa.operands import constant_operand, flag_operand, name_of, tensor_operand, typed_operand
from jascend.isa.registers import configure, is_carried, setting
from jascend.machine.patterns.matrices import SIDE
from jascend.machine.settings import NdBatch, QuantWord, QuantWords
from jascend.machine.state import State
from jascend.machine.tensor import Tensor, times, whole
from jascend.support.errors import ContractError
from jascend.support.folding import Bool, Int, both, negate, select
from jascend.target import dtypes
from jascend.target.chips import ALIGNMENTS, ASCEND_950, BLOCK, FB, L0C, L1, require_product

_WORD, _MOST_ND_ROWS = 2**32 - 1, 8192
_NEVER_SET = Rule(
    "uninitialized", "{op} needs {what}, which was never configured. The call was dropped. Call {setter} first."
)


class _Batch(NamedTuple):
    """Strides are in elements."""

    count: Int = 1
    src_stride: Int = 0
    dst_stride: Int = 0
    most: int | None = None


def _batch(checks: Checks, fields: dict[str, Any], least: int = 0) -> _Batch:
    """`fields` names the number of matrices, and their strides in the source and in the destination."""
    counted, source, target = fields.items()
    count, is_950 = checks.field(*counted, HALFWORD, least), checks.state.setup.chip.is_950
    src_stride = checks.field(*source, HALFWORD if is_950 else 512, when=count > 1)
    dst_stride = checks.field(*target, _WORD if is_950 else HALFWORD, when=count > 1)
    return _Batch(count, src_stride * (SIDE if is_950 else SIDE * SIDE), dst_stride)


def _mode(state: State, dst: Any, src: Any, params: Any) -> QuantModes:
    operand_in(state, "src", src, L0C)
    if tensor_operand(state, "dst", dst).place not in ("GM", L1):
        raise refuse_path(state, dst, src)
    mode: QuantModes = typed_operand(state, "quant_pre", params.quant_pre, QuantModes)
    return mode


def _word(state: State, name: str, value: Any) -> tuple[Int, Int]:
    whole(value, f"{name_of(state)}: {name}")
    return words_of(value)


def _send(checks: Checks, dst: Tensor, src: Tensor, params: Any, layout: CO2Layout, batch: _Batch, **rest: Any) -> None:
    is_950, is_nz = checks.state.setup.chip.is_950, layout is CO2Layout.NZ
    n = checks.field("n_size", params.n_size.quoted, LONGEST_AXIS)
    m = checks.field("m_size", params.m_size.quoted, HALFWORD if is_950 or is_nz else _MOST_ND_ROWS)
    busy = both(m > 0, n > 0, batch.count > 0)
    dst_stride = checks.field("dst_stride", params.dst_stride, _WORD, 1, busy)
    if isinstance(words := rest["quant"], Tensor) and words.memory == L1:
        if dst.is_local:
            # The result may land on the words, of which FB has its own copy.
            rest["quant"] = words_in_fb(checks.state)
            checks.field("n_size, with words and a result in L1,", n, rest["quant"].get_size())
        stage_words(checks, words, select(busy, n, 0), _words_at_once(checks.state, n))
    copy_out(
        *(checks, dst, src, m, n),
        src_stride=checks.field("src_stride", params.src_stride, HALFWORD) * SIDE,
        dst_stride=times(dst_stride, BLOCK // dst.dtype.sizeof()) if is_nz and not is_950 else dst_stride,
        layout=layout,
        count=batch.count,
        src_matrix_stride=batch.src_stride,
        dst_matrix_stride=batch.dst_stride,
        mode=params.quant_pre,
        unit_flag=unit_flag_field(checks, params.unit_flag),
        most=(batch.most, params.m_size.most, params.n_size.most),
        **rest,
    )


def _words_at_once(state: State, columns: Int) -> Int:
    """On an A2 the library fills only half of FB at a time if the words do not all fit."""
    room = words_in_fb(state).get_size()
    return room if state.setup.chip.is_950 else select(columns > room, room // 2, room)


def _batch_in(checks: Checks, params: FixpipeParamsV220 | FixpipeParamsArch3510, layout: CO2Layout) -> _Batch:
    state = checks.state
    if layout is CO2Layout.NZ:
        return _Batch()
    if isinstance(params, FixpipeParamsV220):
        count: Any = params.nd_num
        strides = {"src_nd_stride": params.src_nd_stride, "dst_nd_stride": params.dst_nd_stride}
        return _batch(checks, {"nd_num": count.quoted} | strides)._replace(most=count.most)
    kinds: Any = Nz2NdParams | Nz2DnParams
    fields = dict(
        vars(typed_operand(state, "params.params", params.params, kinds, "an asc.Nz2NdParams or Nz2DnParams"))
    )
    checks.field("src_nz_c0_stride", fields.pop("src_nz_c0_stride", 1), 1, 1)
    return _batch(checks, fields)


def _configured(checks: Checks, params: Any, kind: Any, what: str, setter: str) -> Any:
    register, busy = setting(checks.state, kind), both(params.n_size.value > 0, params.m_size.value > 0)
    checks.refuse(_NEVER_SET, both(busy, negate(register.is_set)), what=what, setter=setter)
    return register


def _configured_words(checks: Checks, params: Any) -> Tensor:
    register = _configured(checks, params, QuantWords, "the words' address", "set_fix_pipe_config")
    return words_in_fb(checks.state).advanced(register.address)


def _fixpipe(state: State, dst: Tensor, src: Tensor, words: Any, params: Any, config: Any) -> State:
    if isinstance(params, FixpipeParamsArch3510):
        require_product(state.setup.chip, "FixpipeParamsArch3510", [ASCEND_950])
    else:
        typed_operand(state, "params", params, FixpipeParamsV220)
    config = config() if callable(config) else config or FixpipeConfig.cfg_row_major()
    layout = typed_operand(state, "layout", typed_operand(state, "config", config, FixpipeConfig).layout, CO2Layout)
    checks, mode = Checks(state), _mode(state, dst, src, params)
    if words is not None:
        operand_in(state, "cbuf_workspace", words, L1)
    elif MODES[mode].per_column:
        if not is_carried(state, QuantWords):
            advice = "Pass a cbuf_workspace, or call set_fix_pipe_config first."
            raise ContractError(f"{name_of(state)}: {mode.name} needs a word for each column. {advice}")
        words = _configured_words(checks, params)
    _send(
        *(checks, dst, src, params, layout, _batch_in(checks, params, layout)),
        quant=words if MODES[mode].per_column else _word(state, "deq_scalar", params.deq_scalar),
        relu=flag_operand(state, "relu_en", params.relu_en),
        channel_split=bool(constant_operand(state, "is_channel_split", params.is_channel_split)),
    )
    return checks.state


_Either = FixpipeParamsV220 | FixpipeParamsArch3510


def _plain(state: State, dst: Tensor, src: Tensor, params: _Either, config: Any = None) -> State:
    return _fixpipe(state, dst, src, None, params, config)


def _with_words(
    state: State, dst: Tensor, src: Tensor, cbuf_workspace: Tensor, params: _Either, config: Any = None
) -> State:
    return _fixpipe(state, dst, src, cbuf_workspace, params, config)


fixpipe = Instruction(
    _plain,
    _with_words,
    name="fixpipe",
    doc="Ascend C `Fixpipe`: copy from L0C to GM or L1, row-major unless `config` says otherwise, with ReLU, a cast or "
    "quantisation on the way. `cbuf_workspace` is in L1, and has a word for each column.",
    support=[products.COPY_OUT, products.BACK_TO_L1],
    on_owner=True,
)


def by_registers(state: State, dst: Tensor, src: Tensor, params: DataCopyCO12DstParams) -> State:
    products.COPY_OUT.require(state.setup.chip)
    checks, mode = Checks(state), MODES[_mode(state, dst, src, params)]
    layout, batch = CO2Layout.NZ, _Batch()
    quant: Any = None
    if constant_operand(state, "nz2nd_en", params.nz2nd_en):
        register = _configured(checks, params, NdBatch, "the number of matrices", "set_fixpipe_nz2nd_flag")
        layout, batch = CO2Layout.ROW_MAJOR, _Batch(register.count, register.src_stride, register.dst_stride)
    if mode.per_column:
        quant = _configured_words(checks, params)
    elif mode.takes_word:
        register = _configured(checks, params, QuantWord, "a quantisation word", "set_fix_pipe_pre_quant_flag")
        quant = register.low, register.high
    relu: Bool = checks.field("relu_pre", params.relu_pre, 1) == 1
    channel_split = bool(constant_operand(state, "channel_split", params.channel_split))
    _send(checks, dst, src, params, layout, batch, quant=quant, relu=relu, channel_split=channel_split)
    return checks.state


@instruction(support=[products.SETTINGS])
def set_fix_pipe_pre_quant_flag(state: State, config: Any) -> State:
    """Ascend C `SetFixpipePreQuantFlag`: the quantisation word of `data_copy` out of L0C."""
    return configure(state, QuantWord(True, *_word(state, "config", config)))


@instruction(support=[products.SETTINGS])
def set_fixpipe_nz2nd_flag(state: State, nd_num: Any, src_nd_stride: Any, dst_nd_stride: Any) -> State:
    """Ascend C `SetFixpipeNz2ndFlag`: the matrices that `data_copy` with `nz2nd_en` writes, as in `fixpipe`."""
    checks = Checks(state)
    batch = _batch(checks, {"nd_num": nd_num, "src_nd_stride": src_nd_stride, "dst_nd_stride": dst_nd_stride}, 1)
    return configure(checks.state, NdBatch(True, batch.count, batch.src_stride, batch.dst_stride), checks.legal)


def _words_alone(state: State, pre_data: Tensor, is_unit_flag: Any = False) -> State:
    # A unit flag only orders its own call here, so none is left to clear. For that the tensor may be any.
    if constant_operand(state, "is_unit_flag", is_unit_flag) and tensor_operand(state, "src", pre_data).memory != FB:
        return configure(state, QuantWords())
    if operand_in(state, "the words", pre_data, FB).dtype != dtypes.uint64:
        raise ContractError(f"{name_of(state)}: the words must be uint64, not {pre_data.dtype}.")
    checks = Checks(state)
    checks.multiple("the words' address in FB", pre_data.address, ALIGNMENTS[FB])
    return configure(checks.state, QuantWords(True, pre_data.address), checks.legal)


def _words_second(state: State, relu_pre: Any, quant_pre: Tensor, is_unit_flag: Any = False) -> State:
    return _words_alone(state, quant_pre, is_unit_flag)


set_fix_pipe_config = Instruction(
    _words_alone,
    _words_second,
    name="set_fix_pipe_config",
    doc="Ascend C `SetFixPipeConfig`: where in FB `data_copy` out of L0C finds a word for each column. "
    "The hardware ignores `relu_pre`.",
    support=[products.SETTINGS],
    on_owner=True,
)
