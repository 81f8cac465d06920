// Written by ./dev api. Do not edit it.
#pragma once
#include "special_structs.h"
namespace AscendC {
// Ascend C `DataCopy`: copy `count` elements rounded down to whole 32-byte blocks, or bursts of blocks, or slices (the first list describes `dst`), or gather by NDDMA, or turn matrices into NZ on their way to L1, or copy them out of L0C.
JASCEND_FORM(void, DataCopy, (const auto& dst, const auto& src, const DataCopyParams& repeatParams), (jascend::call<void>("data_copy", dst, src, repeatParams)))
JASCEND_FORM_WITH_OPTIONS(void, DataCopy, (const auto& dst, const auto& src, const auto& params), (jascend::call<void>("data_copy", dst, src, params, Options{"config"})))
JASCEND_FORM(void, DataCopy, (const auto& dst, const auto& src, const Nd2NzParams& intriParams), (jascend::call<void>("data_copy", dst, src, intriParams)))
// Ascend C `DataCopyPad`: copy bursts of any length. Into UB it takes `pad_params`, and into GM it does not.
JASCEND_FORM_WITH_OPTIONS(void, DataCopyPad, (const auto& dst, const auto& src, const auto& dataCopyParams, const auto& padParams), (jascend::call<void>("data_copy_pad", dst, src, dataCopyParams, padParams, Options{"mode"})))
JASCEND_FORM_WITH_OPTIONS(void, DataCopyPad, (const auto& dst, const auto& src, const auto& dataCopyParams, const DataCopyPadParams& padParams), (jascend::call<void>("data_copy_pad", dst, src, dataCopyParams, padParams, Options{"mode"})))
JASCEND_FORM_WITH_OPTIONS(void, DataCopyPad, (const auto& dst, const auto& src, const DataCopyExtParams& dataCopyParams, const auto& padParams), (jascend::call<void>("data_copy_pad", dst, src, dataCopyParams, padParams, Options{"mode"})))
JASCEND_FORM_WITH_OPTIONS(void, DataCopyPad, (const auto& dst, const auto& src, const DataCopyParams& dataCopyParams, const auto& padParams), (jascend::call<void>("data_copy_pad", dst, src, dataCopyParams, padParams, Options{"mode"})))
JASCEND_FORM_WITH_OPTIONS(void, DataCopyPad, (const auto& dst, const auto& src, const DataCopyParams& dataCopyParams, const DataCopyPadParams& padParams), (jascend::call<void>("data_copy_pad", dst, src, dataCopyParams, padParams, Options{"mode"})))
JASCEND_FORM_WITH_OPTIONS(void, DataCopyPad, (const auto& dst, const auto& src, const auto& dataCopyParams), (jascend::call<void>("data_copy_pad", dst, src, dataCopyParams, Options{"mode"})))
JASCEND_FORM_WITH_OPTIONS(void, DataCopyPad, (const auto& dst, const auto& src, const DataCopyExtParams& dataCopyParams), (jascend::call<void>("data_copy_pad", dst, src, dataCopyParams, Options{"mode"})))
JASCEND_FORM_WITH_OPTIONS(void, DataCopyPad, (const auto& dst, const auto& src, const DataCopyParams& dataCopyParams), (jascend::call<void>("data_copy_pad", dst, src, dataCopyParams, Options{"mode"})))
// Ascend C `SetPadValue`: what `data_copy_pad` pads with while `is_pad` is False.
JASCEND_FORM_WITH_OPTIONS(void, SetPadValue, (const auto& paddingValue), (jascend::call<void>("set_pad_value", paddingValue, Options{"pos"})))
// Ascend C `SetLoopModePara`: from now on, two loops run around each copy in this direction.
JASCEND_FORM(void, SetLoopModePara, (const auto& loopParams, const auto& type), (jascend::call<void>("set_loop_mode_para", loopParams, type)))
JASCEND_FORM(void, SetLoopModePara, (const LoopModeParams& loopParams, const auto& type), (jascend::call<void>("set_loop_mode_para", loopParams, type)))
// Ascend C `ResetLoopModePara`: each copy in this direction runs once again.
JASCEND_FORM(void, ResetLoopModePara, (const auto& type), (jascend::call<void>("reset_loop_mode_para", type)))
// Ascend C `NdDmaDci`: refresh NDDMA's cache, so that it sees what other cores have written.
JASCEND_FORM(void, NdDmaDci, (), (jascend::call<void>("nd_dma_dci")))
// Ascend C `SetAtomicAdd`: from now on, each element that is copied into GM is added to the one there.
JASCEND_FORM(void, SetAtomicAdd, (), (jascend::call<void>("set_atomic_add", jascend::named("dtype", jascend::dtype<Types...[0]>))))
// Ascend C `SetAtomicMax`: from now on, each element that is copied into GM replaces the one there only if it is larger.
JASCEND_FORM(void, SetAtomicMax, (), (jascend::call<void>("set_atomic_max", jascend::named("dtype", jascend::dtype<Types...[0]>))))
// Ascend C `SetAtomicMin`: from now on, each element that is copied into GM replaces the one there only if it is smaller.
JASCEND_FORM(void, SetAtomicMin, (), (jascend::call<void>("set_atomic_min", jascend::named("dtype", jascend::dtype<Types...[0]>))))
// Ascend C `SetAtomicType`: turn the atomic mode on for a type, with the last operation chosen, or else add.
JASCEND_FORM(void, SetAtomicType, (), (jascend::call<void>("set_atomic_type", jascend::named("dtype", jascend::dtype<Types...[0]>))))
// Ascend C `SetAtomicNone`, now called `DisableDmaAtomic`: copies into GM overwrite again.
JASCEND_FORM(void, SetAtomicNone, (), (jascend::call<void>("set_atomic_none")))
// Ascend C `SetMaskCount`: from now on a mask is the total number of elements, and repeat counts are ignored.
JASCEND_FORM(void, SetMaskCount, (), (jascend::call<void>("set_mask_count")))
// Ascend C `SetMaskNorm`: from now on a mask selects lanes of each repeat.
JASCEND_FORM(void, SetMaskNorm, (), (jascend::call<void>("set_mask_norm")))
// Ascend C `ResetMask`: turn every lane on. The mode stays.
JASCEND_FORM(void, ResetMask, (), (jascend::call<void>("reset_mask")))
// Ascend C `SetSaturationFlag`. `FLOAT` starts off, and `CAST` on.
JASCEND_FORM_WITH_OPTIONS(void, SetSaturationFlag, (const auto& enableSat), (jascend::call<void>("set_saturation_flag", jascend::named("enable_sat", enableSat), Options{"mode"})))
// Ascend C `GetSaturationFlag`.
JASCEND_FORM_WITH_OPTIONS(bool, GetSaturationFlag, (), (jascend::call<bool>("get_saturation_flag", Options{"mode"})))
// Ascend C `SetCtrlSpr`: floats saturate while bit 48 is 0, integers while 53 is 1, and casts while 59 is 0.
JASCEND_FORM_WITH_OPTIONS(void, SetCtrlSpr, (const auto& value), (jascend::call<void>("set_ctrl_spr", jascend::named("value", value), Options{"start_bit end_bit"})))
// Ascend C `GetCtrlSpr`.
JASCEND_FORM_WITH_OPTIONS(int64_t, GetCtrlSpr, (), (jascend::call<int64_t>("get_ctrl_spr", Options{"start_bit end_bit"})))
// Ascend C `ResetCtrlSpr`: bit 60 becomes 1 and any other 0, so floats saturate after it.
JASCEND_FORM_WITH_OPTIONS(void, ResetCtrlSpr, (), (jascend::call<void>("reset_ctrl_spr", Options{"start_bit end_bit"})))
// Ascend C `Duplicate`: fill with a scalar, or on the 950 with the first element of a tensor.
JASCEND_FORM(void, Duplicate, (const auto& dst, const auto& scalar, const auto& count), (jascend::call<void>("duplicate", dst, scalar, count)))
JASCEND_FORM_WITH_OPTIONS(void, Duplicate, (const auto& dst, const auto& scalar, auto mask, auto repeatTimes, const auto& dstBlockStride, const auto& dstRepeatStride), (jascend::call<void>("duplicate", dst, scalar, jascend::mask_of(mask), repeatTimes, dstBlockStride, dstRepeatStride, Options{"is_set_mask?"})))
// Ascend C `Copy`: move masked lanes within UB. In counter mode the mask counts the elements of each repeat.
JASCEND_FORM_WITH_OPTIONS(void, Copy, (const auto& dst, const auto& src, auto mask, const auto& repeatTime, const auto& repeatParams), (jascend::call<void>("copy", dst, src, jascend::mask_of(mask), repeatTime, repeatParams, Options{"is_set_mask?"})))
JASCEND_FORM_WITH_OPTIONS(void, Copy, (const auto& dst, const auto& src, auto mask, const auto& repeatTime, const CopyRepeatParams& repeatParams), (jascend::call<void>("copy", dst, src, jascend::mask_of(mask), repeatTime, repeatParams, Options{"is_set_mask?"})))
JASCEND_FORM(void, Copy, (const auto& dst, const auto& src, const auto& count), (jascend::call<void>("copy", dst, src, count)))
// Ascend C `Exp`.
JASCEND_FORM_WITH_OPTIONS(void, Exp, (const auto& dst, const auto& src, const auto& count), (jascend::call<void>("exp", dst, src, count, Options{"is_set_mask? config"})))
JASCEND_FORM_WITH_OPTIONS(void, Exp, (const auto& dst, const auto& src, auto mask, auto repeatTimes, const auto& repeatParams), (jascend::call<void>("exp", dst, src, jascend::mask_of(mask), repeatTimes, repeatParams, Options{"is_set_mask? config"})))
JASCEND_FORM_WITH_OPTIONS(void, Exp, (const auto& dst, const auto& src, auto mask, auto repeatTimes, const UnaryRepeatParams& repeatParams), (jascend::call<void>("exp", dst, src, jascend::mask_of(mask), repeatTimes, repeatParams, Options{"is_set_mask? config"})))
// Ascend C `Ln`.
JASCEND_FORM_WITH_OPTIONS(void, Ln, (const auto& dst, const auto& src, const auto& count), (jascend::call<void>("ln", dst, src, count, Options{"is_set_mask? config"})))
JASCEND_FORM_WITH_OPTIONS(void, Ln, (const auto& dst, const auto& src, auto mask, auto repeatTimes, const auto& repeatParams), (jascend::call<void>("ln", dst, src, jascend::mask_of(mask), repeatTimes, repeatParams, Options{"is_set_mask? config"})))
JASCEND_FORM_WITH_OPTIONS(void, Ln, (const auto& dst, const auto& src, auto mask, auto repeatTimes, const UnaryRepeatParams& repeatParams), (jascend::call<void>("ln", dst, src, jascend::mask_of(mask), repeatTimes, repeatParams, Options{"is_set_mask? config"})))
// Ascend C `Sqrt`.
JASCEND_FORM_WITH_OPTIONS(void, Sqrt, (const auto& dst, const auto& src, const auto& count), (jascend::call<void>("sqrt", dst, src, count, Options{"is_set_mask? config"})))
JASCEND_FORM_WITH_OPTIONS(void, Sqrt, (const auto& dst, const auto& src, auto mask, auto repeatTimes, const auto& repeatParams), (jascend::call<void>("sqrt", dst, src, jascend::mask_of(mask), repeatTimes, repeatParams, Options{"is_set_mask? config"})))
JASCEND_FORM_WITH_OPTIONS(void, Sqrt, (const auto& dst, const auto& src, auto mask, auto repeatTimes, const UnaryRepeatParams& repeatParams), (jascend::call<void>("sqrt", dst, src, jascend::mask_of(mask), repeatTimes, repeatParams, Options{"is_set_mask? config"})))
// Ascend C `Rsqrt`. The chip's may be far coarser.
JASCEND_FORM_WITH_OPTIONS(void, Rsqrt, (const auto& dst, const auto& src, const auto& count), (jascend::call<void>("rsqrt", dst, src, count, Options{"is_set_mask? config"})))
JASCEND_FORM_WITH_OPTIONS(void, Rsqrt, (const auto& dst, const auto& src, auto mask, auto repeatTimes, const auto& repeatParams), (jascend::call<void>("rsqrt", dst, src, jascend::mask_of(mask), repeatTimes, repeatParams, Options{"is_set_mask? config"})))
JASCEND_FORM_WITH_OPTIONS(void, Rsqrt, (const auto& dst, const auto& src, auto mask, auto repeatTimes, const UnaryRepeatParams& repeatParams), (jascend::call<void>("rsqrt", dst, src, jascend::mask_of(mask), repeatTimes, repeatParams, Options{"is_set_mask? config"})))
// Ascend C `Reciprocal`. The chip's may be far coarser.
JASCEND_FORM_WITH_OPTIONS(void, Reciprocal, (const auto& dst, const auto& src, const auto& count), (jascend::call<void>("reciprocal", dst, src, count, Options{"is_set_mask? config"})))
JASCEND_FORM_WITH_OPTIONS(void, Reciprocal, (const auto& dst, const auto& src, auto mask, auto repeatTimes, const auto& repeatParams), (jascend::call<void>("reciprocal", dst, src, jascend::mask_of(mask), repeatTimes, repeatParams, Options{"is_set_mask? config"})))
JASCEND_FORM_WITH_OPTIONS(void, Reciprocal, (const auto& dst, const auto& src, auto mask, auto repeatTimes, const UnaryRepeatParams& repeatParams), (jascend::call<void>("reciprocal", dst, src, jascend::mask_of(mask), repeatTimes, repeatParams, Options{"is_set_mask? config"})))
// Ascend C `Abs`.
JASCEND_FORM_WITH_OPTIONS(void, Abs, (const auto& dst, const auto& src, const auto& count), (jascend::call<void>("abs", dst, src, count, Options{"is_set_mask?"})))
JASCEND_FORM_WITH_OPTIONS(void, Abs, (const auto& dst, const auto& src, auto mask, auto repeatTimes, const auto& repeatParams), (jascend::call<void>("abs", dst, src, jascend::mask_of(mask), repeatTimes, repeatParams, Options{"is_set_mask?"})))
JASCEND_FORM_WITH_OPTIONS(void, Abs, (const auto& dst, const auto& src, auto mask, auto repeatTimes, const UnaryRepeatParams& repeatParams), (jascend::call<void>("abs", dst, src, jascend::mask_of(mask), repeatTimes, repeatParams, Options{"is_set_mask?"})))
// Ascend C `Relu`. NaN stays.
JASCEND_FORM_WITH_OPTIONS(void, Relu, (const auto& dst, const auto& src, const auto& count), (jascend::call<void>("relu", dst, src, count, Options{"is_set_mask?"})))
JASCEND_FORM_WITH_OPTIONS(void, Relu, (const auto& dst, const auto& src, auto mask, auto repeatTimes, const auto& repeatParams), (jascend::call<void>("relu", dst, src, jascend::mask_of(mask), repeatTimes, repeatParams, Options{"is_set_mask?"})))
JASCEND_FORM_WITH_OPTIONS(void, Relu, (const auto& dst, const auto& src, auto mask, auto repeatTimes, const UnaryRepeatParams& repeatParams), (jascend::call<void>("relu", dst, src, jascend::mask_of(mask), repeatTimes, repeatParams, Options{"is_set_mask?"})))
// Ascend C `Not`.
JASCEND_FORM_WITH_OPTIONS(void, Not, (const auto& dst, const auto& src, const auto& count), (jascend::call<void>("bitwise_not", dst, src, count, Options{"is_set_mask?"})))
JASCEND_FORM_WITH_OPTIONS(void, Not, (const auto& dst, const auto& src, auto mask, auto repeatTimes, const auto& repeatParams), (jascend::call<void>("bitwise_not", dst, src, jascend::mask_of(mask), repeatTimes, repeatParams, Options{"is_set_mask?"})))
JASCEND_FORM_WITH_OPTIONS(void, Not, (const auto& dst, const auto& src, auto mask, auto repeatTimes, const UnaryRepeatParams& repeatParams), (jascend::call<void>("bitwise_not", dst, src, jascend::mask_of(mask), repeatTimes, repeatParams, Options{"is_set_mask?"})))
// Ascend C `Neg`.
JASCEND_FORM_WITH_OPTIONS(void, Neg, (const auto& dst, const auto& src, const auto& count), (jascend::call<void>("neg", dst, src, count, Options{"is_set_mask?"})))
// Ascend C `Add`.
JASCEND_FORM_WITH_OPTIONS(void, Add, (const auto& dst, const auto& src0, const auto& src1, const auto& count), (jascend::call<void>("add", dst, src0, src1, count, Options{"is_set_mask?"})))
JASCEND_FORM_WITH_OPTIONS(void, Add, (const auto& dst, const auto& src0, const auto& src1, auto mask, auto repeatTimes, const auto& repeatParams), (jascend::call<void>("add", dst, src0, src1, jascend::mask_of(mask), repeatTimes, repeatParams, Options{"is_set_mask?"})))
JASCEND_FORM_WITH_OPTIONS(void, Add, (const auto& dst, const auto& src0, const auto& src1, auto mask, auto repeatTimes, const BinaryRepeatParams& repeatParams), (jascend::call<void>("add", dst, src0, src1, jascend::mask_of(mask), repeatTimes, repeatParams, Options{"is_set_mask?"})))
// Ascend C `Sub`.
JASCEND_FORM_WITH_OPTIONS(void, Sub, (const auto& dst, const auto& src0, const auto& src1, const auto& count), (jascend::call<void>("sub", dst, src0, src1, count, Options{"is_set_mask?"})))
JASCEND_FORM_WITH_OPTIONS(void, Sub, (const auto& dst, const auto& src0, const auto& src1, auto mask, auto repeatTimes, const auto& repeatParams), (jascend::call<void>("sub", dst, src0, src1, jascend::mask_of(mask), repeatTimes, repeatParams, Options{"is_set_mask?"})))
JASCEND_FORM_WITH_OPTIONS(void, Sub, (const auto& dst, const auto& src0, const auto& src1, auto mask, auto repeatTimes, const BinaryRepeatParams& repeatParams), (jascend::call<void>("sub", dst, src0, src1, jascend::mask_of(mask), repeatTimes, repeatParams, Options{"is_set_mask?"})))
// Ascend C `Mul`.
JASCEND_FORM_WITH_OPTIONS(void, Mul, (const auto& dst, const auto& src0, const auto& src1, const auto& count), (jascend::call<void>("mul", dst, src0, src1, count, Options{"is_set_mask?"})))
JASCEND_FORM_WITH_OPTIONS(void, Mul, (const auto& dst, const auto& src0, const auto& src1, auto mask, auto repeatTimes, const auto& repeatParams), (jascend::call<void>("mul", dst, src0, src1, jascend::mask_of(mask), repeatTimes, repeatParams, Options{"is_set_mask?"})))
JASCEND_FORM_WITH_OPTIONS(void, Mul, (const auto& dst, const auto& src0, const auto& src1, auto mask, auto repeatTimes, const BinaryRepeatParams& repeatParams), (jascend::call<void>("mul", dst, src0, src1, jascend::mask_of(mask), repeatTimes, repeatParams, Options{"is_set_mask?"})))
// Ascend C `Div`.
JASCEND_FORM_WITH_OPTIONS(void, Div, (const auto& dst, const auto& src0, const auto& src1, const auto& count), (jascend::call<void>("div", dst, src0, src1, count, Options{"is_set_mask? config"})))
JASCEND_FORM_WITH_OPTIONS(void, Div, (const auto& dst, const auto& src0, const auto& src1, auto mask, auto repeatTimes, const auto& repeatParams), (jascend::call<void>("div", dst, src0, src1, jascend::mask_of(mask), repeatTimes, repeatParams, Options{"is_set_mask? config"})))
JASCEND_FORM_WITH_OPTIONS(void, Div, (const auto& dst, const auto& src0, const auto& src1, auto mask, auto repeatTimes, const BinaryRepeatParams& repeatParams), (jascend::call<void>("div", dst, src0, src1, jascend::mask_of(mask), repeatTimes, repeatParams, Options{"is_set_mask? config"})))
// Ascend C `Max`. NaN if either is.
JASCEND_FORM_WITH_OPTIONS(void, Max, (const auto& dst, const auto& src0, const auto& src1, const auto& count), (jascend::call<void>("max", dst, src0, src1, count, Options{"is_set_mask?"})))
JASCEND_FORM_WITH_OPTIONS(void, Max, (const auto& dst, const auto& src0, const auto& src1, auto mask, auto repeatTimes, const auto& repeatParams), (jascend::call<void>("max", dst, src0, src1, jascend::mask_of(mask), repeatTimes, repeatParams, Options{"is_set_mask?"})))
JASCEND_FORM_WITH_OPTIONS(void, Max, (const auto& dst, const auto& src0, const auto& src1, auto mask, auto repeatTimes, const BinaryRepeatParams& repeatParams), (jascend::call<void>("max", dst, src0, src1, jascend::mask_of(mask), repeatTimes, repeatParams, Options{"is_set_mask?"})))
// Ascend C `Min`. NaN if either is.
JASCEND_FORM_WITH_OPTIONS(void, Min, (const auto& dst, const auto& src0, const auto& src1, const auto& count), (jascend::call<void>("min", dst, src0, src1, count, Options{"is_set_mask?"})))
JASCEND_FORM_WITH_OPTIONS(void, Min, (const auto& dst, const auto& src0, const auto& src1, auto mask, auto repeatTimes, const auto& repeatParams), (jascend::call<void>("min", dst, src0, src1, jascend::mask_of(mask), repeatTimes, repeatParams, Options{"is_set_mask?"})))
JASCEND_FORM_WITH_OPTIONS(void, Min, (const auto& dst, const auto& src0, const auto& src1, auto mask, auto repeatTimes, const BinaryRepeatParams& repeatParams), (jascend::call<void>("min", dst, src0, src1, jascend::mask_of(mask), repeatTimes, repeatParams, Options{"is_set_mask?"})))
// Ascend C `And`.
JASCEND_FORM_WITH_OPTIONS(void, And, (const auto& dst, const auto& src0, const auto& src1, const auto& count), (jascend::call<void>("bitwise_and", dst, src0, src1, count, Options{"is_set_mask?"})))
JASCEND_FORM_WITH_OPTIONS(void, And, (const auto& dst, const auto& src0, const auto& src1, auto mask, auto repeatTimes, const auto& repeatParams), (jascend::call<void>("bitwise_and", dst, src0, src1, jascend::mask_of(mask), repeatTimes, repeatParams, Options{"is_set_mask?"})))
JASCEND_FORM_WITH_OPTIONS(void, And, (const auto& dst, const auto& src0, const auto& src1, auto mask, auto repeatTimes, const BinaryRepeatParams& repeatParams), (jascend::call<void>("bitwise_and", dst, src0, src1, jascend::mask_of(mask), repeatTimes, repeatParams, Options{"is_set_mask?"})))
// Ascend C `Or`.
JASCEND_FORM_WITH_OPTIONS(void, Or, (const auto& dst, const auto& src0, const auto& src1, const auto& count), (jascend::call<void>("bitwise_or", dst, src0, src1, count, Options{"is_set_mask?"})))
JASCEND_FORM_WITH_OPTIONS(void, Or, (const auto& dst, const auto& src0, const auto& src1, auto mask, auto repeatTimes, const auto& repeatParams), (jascend::call<void>("bitwise_or", dst, src0, src1, jascend::mask_of(mask), repeatTimes, repeatParams, Options{"is_set_mask?"})))
JASCEND_FORM_WITH_OPTIONS(void, Or, (const auto& dst, const auto& src0, const auto& src1, auto mask, auto repeatTimes, const BinaryRepeatParams& repeatParams), (jascend::call<void>("bitwise_or", dst, src0, src1, jascend::mask_of(mask), repeatTimes, repeatParams, Options{"is_set_mask?"})))
// Ascend C `Prelu`: `src0` where it is not negative, else `src0 * src1`.
JASCEND_FORM_WITH_OPTIONS(void, Prelu, (const auto& dst, const auto& src0, const auto& src1, const auto& count), (jascend::call<void>("prelu", dst, src0, src1, count, Options{"is_set_mask?"})))
// Ascend C `AbsSub`: `abs(src0 - src1)`.
JASCEND_FORM_WITH_OPTIONS(void, AbsSub, (const auto& dst, const auto& src0, const auto& src1, const auto& count), (jascend::call<void>("abs_sub", dst, src0, src1, count, Options{"is_set_mask?"})))
// Ascend C `ExpSub`: `exp(src0 - src1)`, computed in float32.
JASCEND_FORM_WITH_OPTIONS(void, ExpSub, (const auto& dst, const auto& src0, const auto& src1, const auto& count), (jascend::call<void>("exp_sub", dst, src0, src1, count, Options{"is_set_mask?"})))
// Ascend C `Adds`: add a scalar to each element.
JASCEND_FORM_WITH_OPTIONS(void, Adds, (const auto& dst, const auto& src, const auto& scalar, const auto& count), (jascend::call<void>("adds", dst, src, scalar, count, Options{"is_set_mask? config"})))
JASCEND_FORM_WITH_OPTIONS(void, Adds, (const auto& dst, const auto& src, const auto& scalar, auto mask, auto repeatTimes, const auto& repeatParams), (jascend::call<void>("adds", dst, src, scalar, jascend::mask_of(mask), repeatTimes, repeatParams, Options{"is_set_mask? config"})))
JASCEND_FORM_WITH_OPTIONS(void, Adds, (const auto& dst, const auto& src, const auto& scalar, auto mask, auto repeatTimes, const UnaryRepeatParams& repeatParams), (jascend::call<void>("adds", dst, src, scalar, jascend::mask_of(mask), repeatTimes, repeatParams, Options{"is_set_mask? config"})))
// Ascend C `Muls`: multiply each element by a scalar.
JASCEND_FORM_WITH_OPTIONS(void, Muls, (const auto& dst, const auto& src, const auto& scalar, const auto& count), (jascend::call<void>("muls", dst, src, scalar, count, Options{"is_set_mask? config"})))
JASCEND_FORM_WITH_OPTIONS(void, Muls, (const auto& dst, const auto& src, const auto& scalar, auto mask, auto repeatTimes, const auto& repeatParams), (jascend::call<void>("muls", dst, src, scalar, jascend::mask_of(mask), repeatTimes, repeatParams, Options{"is_set_mask? config"})))
JASCEND_FORM_WITH_OPTIONS(void, Muls, (const auto& dst, const auto& src, const auto& scalar, auto mask, auto repeatTimes, const UnaryRepeatParams& repeatParams), (jascend::call<void>("muls", dst, src, scalar, jascend::mask_of(mask), repeatTimes, repeatParams, Options{"is_set_mask? config"})))
// Ascend C `Subs`: the first source less the second. Either may be the scalar.
JASCEND_FORM_WITH_OPTIONS(void, Subs, (const auto& dst, const auto& src, const auto& scalar, const auto& count), (jascend::call<void>("subs", dst, src, scalar, count, Options{"is_set_mask? config"})))
JASCEND_FORM_WITH_OPTIONS(void, Subs, (const auto& dst, const auto& src, const auto& scalar, auto mask, auto repeatTimes, const auto& repeatParams), (jascend::call<void>("subs", dst, src, scalar, jascend::mask_of(mask), repeatTimes, repeatParams, Options{"is_set_mask? config"})))
JASCEND_FORM_WITH_OPTIONS(void, Subs, (const auto& dst, const auto& src, const auto& scalar, auto mask, auto repeatTimes, const UnaryRepeatParams& repeatParams), (jascend::call<void>("subs", dst, src, scalar, jascend::mask_of(mask), repeatTimes, repeatParams, Options{"is_set_mask? config"})))
// Ascend C `Divs`: the first source over the second. Either may be the scalar.
JASCEND_FORM_WITH_OPTIONS(void, Divs, (const auto& dst, const auto& src, const auto& scalar, const auto& count), (jascend::call<void>("divs", dst, src, scalar, count, Options{"is_set_mask? config"})))
JASCEND_FORM_WITH_OPTIONS(void, Divs, (const auto& dst, const auto& src, const auto& scalar, auto mask, auto repeatTimes, const auto& repeatParams), (jascend::call<void>("divs", dst, src, scalar, jascend::mask_of(mask), repeatTimes, repeatParams, Options{"is_set_mask? config"})))
JASCEND_FORM_WITH_OPTIONS(void, Divs, (const auto& dst, const auto& src, const auto& scalar, auto mask, auto repeatTimes, const UnaryRepeatParams& repeatParams), (jascend::call<void>("divs", dst, src, scalar, jascend::mask_of(mask), repeatTimes, repeatParams, Options{"is_set_mask? config"})))
// Ascend C `Maxs`. NaN if either is.
JASCEND_FORM_WITH_OPTIONS(void, Maxs, (const auto& dst, const auto& src, const auto& scalar, const auto& count), (jascend::call<void>("maxs", dst, src, scalar, count, Options{"is_set_mask? config"})))
JASCEND_FORM_WITH_OPTIONS(void, Maxs, (const auto& dst, const auto& src, const auto& scalar, auto mask, auto repeatTimes, const auto& repeatParams), (jascend::call<void>("maxs", dst, src, scalar, jascend::mask_of(mask), repeatTimes, repeatParams, Options{"is_set_mask? config"})))
JASCEND_FORM_WITH_OPTIONS(void, Maxs, (const auto& dst, const auto& src, const auto& scalar, auto mask, auto repeatTimes, const UnaryRepeatParams& repeatParams), (jascend::call<void>("maxs", dst, src, scalar, jascend::mask_of(mask), repeatTimes, repeatParams, Options{"is_set_mask? config"})))
// Ascend C `Mins`. NaN if either is.
JASCEND_FORM_WITH_OPTIONS(void, Mins, (const auto& dst, const auto& src, const auto& scalar, const auto& count), (jascend::call<void>("mins", dst, src, scalar, count, Options{"is_set_mask? config"})))
JASCEND_FORM_WITH_OPTIONS(void, Mins, (const auto& dst, const auto& src, const auto& scalar, auto mask, auto repeatTimes, const auto& repeatParams), (jascend::call<void>("mins", dst, src, scalar, jascend::mask_of(mask), repeatTimes, repeatParams, Options{"is_set_mask? config"})))
JASCEND_FORM_WITH_OPTIONS(void, Mins, (const auto& dst, const auto& src, const auto& scalar, auto mask, auto repeatTimes, const UnaryRepeatParams& repeatParams), (jascend::call<void>("mins", dst, src, scalar, jascend::mask_of(mask), repeatTimes, repeatParams, Options{"is_set_mask? config"})))
// Ascend C `Ands`.
JASCEND_FORM_WITH_OPTIONS(void, Ands, (const auto& dst, const auto& src, const auto& scalar, const auto& count), (jascend::call<void>("ands", dst, src, scalar, count, Options{"is_set_mask? config"})))
JASCEND_FORM_WITH_OPTIONS(void, Ands, (const auto& dst, const auto& src, const auto& scalar, auto mask, auto repeatTimes, const auto& repeatParams), (jascend::call<void>("ands", dst, src, scalar, jascend::mask_of(mask), repeatTimes, repeatParams, Options{"is_set_mask? config"})))
JASCEND_FORM_WITH_OPTIONS(void, Ands, (const auto& dst, const auto& src, const auto& scalar, auto mask, auto repeatTimes, const UnaryRepeatParams& repeatParams), (jascend::call<void>("ands", dst, src, scalar, jascend::mask_of(mask), repeatTimes, repeatParams, Options{"is_set_mask? config"})))
// Ascend C `Ors`.
JASCEND_FORM_WITH_OPTIONS(void, Ors, (const auto& dst, const auto& src, const auto& scalar, const auto& count), (jascend::call<void>("ors", dst, src, scalar, count, Options{"is_set_mask? config"})))
JASCEND_FORM_WITH_OPTIONS(void, Ors, (const auto& dst, const auto& src, const auto& scalar, auto mask, auto repeatTimes, const auto& repeatParams), (jascend::call<void>("ors", dst, src, scalar, jascend::mask_of(mask), repeatTimes, repeatParams, Options{"is_set_mask? config"})))
JASCEND_FORM_WITH_OPTIONS(void, Ors, (const auto& dst, const auto& src, const auto& scalar, auto mask, auto repeatTimes, const UnaryRepeatParams& repeatParams), (jascend::call<void>("ors", dst, src, scalar, jascend::mask_of(mask), repeatTimes, repeatParams, Options{"is_set_mask? config"})))
// Ascend C `LeakyRelu`: multiply each element whose sign bit is set by a scalar.
JASCEND_FORM_WITH_OPTIONS(void, LeakyRelu, (const auto& dst, const auto& src, const auto& scalar, const auto& count), (jascend::call<void>("leaky_relu", dst, src, scalar, count, Options{"is_set_mask?"})))
JASCEND_FORM_WITH_OPTIONS(void, LeakyRelu, (const auto& dst, const auto& src, const auto& scalar, auto mask, auto repeatTimes, const auto& repeatParams), (jascend::call<void>("leaky_relu", dst, src, scalar, jascend::mask_of(mask), repeatTimes, repeatParams, Options{"is_set_mask?"})))
JASCEND_FORM_WITH_OPTIONS(void, LeakyRelu, (const auto& dst, const auto& src, const auto& scalar, auto mask, auto repeatTimes, const UnaryRepeatParams& repeatParams), (jascend::call<void>("leaky_relu", dst, src, scalar, jascend::mask_of(mask), repeatTimes, repeatParams, Options{"is_set_mask?"})))
// Ascend C `ShiftLeft`. A signed type keeps its sign bit.
JASCEND_FORM_WITH_OPTIONS(void, ShiftLeft, (const auto& dst, const auto& src, const auto& scalar, const auto& count), (jascend::call<void>("shift_left", dst, src, scalar, count, Options{"is_set_mask?"})))
JASCEND_FORM_WITH_OPTIONS(void, ShiftLeft, (const auto& dst, const auto& src, const auto& scalar, auto mask, auto repeatTimes, const auto& repeatParams), (jascend::call<void>("shift_left", dst, src, scalar, jascend::mask_of(mask), repeatTimes, repeatParams, Options{"is_set_mask?"})))
JASCEND_FORM_WITH_OPTIONS(void, ShiftLeft, (const auto& dst, const auto& src, const auto& scalar, auto mask, auto repeatTimes, const UnaryRepeatParams& repeatParams), (jascend::call<void>("shift_left", dst, src, scalar, jascend::mask_of(mask), repeatTimes, repeatParams, Options{"is_set_mask?"})))
// Ascend C `ShiftRight`. With `round_en`, the last bit that is shifted out is added.
JASCEND_FORM_WITH_OPTIONS(void, ShiftRight, (const auto& dst, const auto& src, const auto& scalar, const auto& count), (jascend::call<void>("shift_right", dst, src, scalar, count, Options{"is_set_mask?"})))
JASCEND_FORM_WITH_OPTIONS(void, ShiftRight, (const auto& dst, const auto& src, const auto& scalar, const auto& count, const auto& roundEn), (jascend::call<void>("shift_right", dst, src, scalar, count, jascend::named("round_en", roundEn), Options{"is_set_mask?"})))
JASCEND_FORM_WITH_OPTIONS(void, ShiftRight, (const auto& dst, const auto& src, const auto& scalar, auto mask, auto repeatTimes, const auto& repeatParams), (jascend::call<void>("shift_right", dst, src, scalar, jascend::mask_of(mask), repeatTimes, repeatParams, Options{"is_set_mask?"})))
JASCEND_FORM_WITH_OPTIONS(void, ShiftRight, (const auto& dst, const auto& src, const auto& scalar, auto mask, auto repeatTimes, const UnaryRepeatParams& repeatParams), (jascend::call<void>("shift_right", dst, src, scalar, jascend::mask_of(mask), repeatTimes, repeatParams, Options{"is_set_mask?"})))
JASCEND_FORM_WITH_OPTIONS(void, ShiftRight, (const auto& dst, const auto& src, const auto& scalar, auto mask, auto repeatTimes, const auto& repeatParams, const auto& roundEn), (jascend::call<void>("shift_right", dst, src, scalar, jascend::mask_of(mask), repeatTimes, repeatParams, jascend::named("round_en", roundEn), Options{"is_set_mask?"})))
JASCEND_FORM_WITH_OPTIONS(void, ShiftRight, (const auto& dst, const auto& src, const auto& scalar, auto mask, auto repeatTimes, const UnaryRepeatParams& repeatParams, const auto& roundEn), (jascend::call<void>("shift_right", dst, src, scalar, jascend::mask_of(mask), repeatTimes, repeatParams, jascend::named("round_en", roundEn), Options{"is_set_mask?"})))
// Ascend C `Axpy`: `src * scalar + dst`.
JASCEND_FORM_WITH_OPTIONS(void, Axpy, (const auto& dst, const auto& src, const auto& scalar, const auto& count), (jascend::call<void>("axpy", dst, src, scalar, count, Options{"is_set_mask?"})))
JASCEND_FORM_WITH_OPTIONS(void, Axpy, (const auto& dst, const auto& src, const auto& scalar, auto mask, auto repeatTimes, const auto& repeatParams), (jascend::call<void>("axpy", dst, src, scalar, jascend::mask_of(mask), repeatTimes, repeatParams, Options{"is_set_mask?"})))
JASCEND_FORM_WITH_OPTIONS(void, Axpy, (const auto& dst, const auto& src, const auto& scalar, auto mask, auto repeatTimes, const UnaryRepeatParams& repeatParams), (jascend::call<void>("axpy", dst, src, scalar, jascend::mask_of(mask), repeatTimes, repeatParams, Options{"is_set_mask?"})))
// Ascend C `MulAddDst`: `src0 * src1 + dst`.
JASCEND_FORM_WITH_OPTIONS(void, MulAddDst, (const auto& dst, const auto& src0, const auto& src1, const auto& count), (jascend::call<void>("mul_add_dst", dst, src0, src1, count, Options{"is_set_mask?"})))
JASCEND_FORM_WITH_OPTIONS(void, MulAddDst, (const auto& dst, const auto& src0, const auto& src1, auto mask, auto repeatTimes, const auto& repeatParams), (jascend::call<void>("mul_add_dst", dst, src0, src1, jascend::mask_of(mask), repeatTimes, repeatParams, Options{"is_set_mask?"})))
JASCEND_FORM_WITH_OPTIONS(void, MulAddDst, (const auto& dst, const auto& src0, const auto& src1, auto mask, auto repeatTimes, const BinaryRepeatParams& repeatParams), (jascend::call<void>("mul_add_dst", dst, src0, src1, jascend::mask_of(mask), repeatTimes, repeatParams, Options{"is_set_mask?"})))
// Ascend C `FusedMulAdd`: `src0 * dst + src1`.
JASCEND_FORM_WITH_OPTIONS(void, FusedMulAdd, (const auto& dst, const auto& src0, const auto& src1, const auto& count), (jascend::call<void>("fused_mul_add", dst, src0, src1, count, Options{"is_set_mask?"})))
JASCEND_FORM_WITH_OPTIONS(void, FusedMulAdd, (const auto& dst, const auto& src0, const auto& src1, auto mask, auto repeatTimes, const auto& repeatParams), (jascend::call<void>("fused_mul_add", dst, src0, src1, jascend::mask_of(mask), repeatTimes, repeatParams, Options{"is_set_mask?"})))
JASCEND_FORM_WITH_OPTIONS(void, FusedMulAdd, (const auto& dst, const auto& src0, const auto& src1, auto mask, auto repeatTimes, const BinaryRepeatParams& repeatParams), (jascend::call<void>("fused_mul_add", dst, src0, src1, jascend::mask_of(mask), repeatTimes, repeatParams, Options{"is_set_mask?"})))
// Ascend C `FusedMulAddRelu`, now called `MulAddRelu`: `relu(src0 * dst + src1)`.
JASCEND_FORM_WITH_OPTIONS(void, FusedMulAddRelu, (const auto& dst, const auto& src0, const auto& src1, const auto& count), (jascend::call<void>("fused_mul_add_relu", dst, src0, src1, count, Options{"is_set_mask?"})))
JASCEND_FORM_WITH_OPTIONS(void, FusedMulAddRelu, (const auto& dst, const auto& src0, const auto& src1, auto mask, auto repeatTimes, const auto& repeatParams), (jascend::call<void>("fused_mul_add_relu", dst, src0, src1, jascend::mask_of(mask), repeatTimes, repeatParams, Options{"is_set_mask?"})))
JASCEND_FORM_WITH_OPTIONS(void, FusedMulAddRelu, (const auto& dst, const auto& src0, const auto& src1, auto mask, auto repeatTimes, const BinaryRepeatParams& repeatParams), (jascend::call<void>("fused_mul_add_relu", dst, src0, src1, jascend::mask_of(mask), repeatTimes, repeatParams, Options{"is_set_mask?"})))
// Ascend C `AddRelu`: `relu(src0 + src1)`.
JASCEND_FORM_WITH_OPTIONS(void, AddRelu, (const auto& dst, const auto& src0, const auto& src1, const auto& count), (jascend::call<void>("add_relu", dst, src0, src1, count, Options{"is_set_mask?"})))
JASCEND_FORM_WITH_OPTIONS(void, AddRelu, (const auto& dst, const auto& src0, const auto& src1, auto mask, auto repeatTimes, const auto& repeatParams), (jascend::call<void>("add_relu", dst, src0, src1, jascend::mask_of(mask), repeatTimes, repeatParams, Options{"is_set_mask?"})))
JASCEND_FORM_WITH_OPTIONS(void, AddRelu, (const auto& dst, const auto& src0, const auto& src1, auto mask, auto repeatTimes, const BinaryRepeatParams& repeatParams), (jascend::call<void>("add_relu", dst, src0, src1, jascend::mask_of(mask), repeatTimes, repeatParams, Options{"is_set_mask?"})))
// Ascend C `SubRelu`: `relu(src0 - src1)`.
JASCEND_FORM_WITH_OPTIONS(void, SubRelu, (const auto& dst, const auto& src0, const auto& src1, const auto& count), (jascend::call<void>("sub_relu", dst, src0, src1, count, Options{"is_set_mask?"})))
JASCEND_FORM_WITH_OPTIONS(void, SubRelu, (const auto& dst, const auto& src0, const auto& src1, auto mask, auto repeatTimes, const auto& repeatParams), (jascend::call<void>("sub_relu", dst, src0, src1, jascend::mask_of(mask), repeatTimes, repeatParams, Options{"is_set_mask?"})))
JASCEND_FORM_WITH_OPTIONS(void, SubRelu, (const auto& dst, const auto& src0, const auto& src1, auto mask, auto repeatTimes, const BinaryRepeatParams& repeatParams), (jascend::call<void>("sub_relu", dst, src0, src1, jascend::mask_of(mask), repeatTimes, repeatParams, Options{"is_set_mask?"})))
// Ascend C `AddReluCast`: `relu(src0 + src1)` in the type of dst. NaN gives 0.
JASCEND_FORM_WITH_OPTIONS(void, AddReluCast, (const auto& dst, const auto& src0, const auto& src1, const auto& count), (jascend::call<void>("add_relu_cast", dst, src0, src1, count, Options{"is_set_mask?"})))
JASCEND_FORM_WITH_OPTIONS(void, AddReluCast, (const auto& dst, const auto& src0, const auto& src1, auto mask, auto repeatTimes, const auto& repeatParams), (jascend::call<void>("add_relu_cast", dst, src0, src1, jascend::mask_of(mask), repeatTimes, repeatParams, Options{"is_set_mask?"})))
JASCEND_FORM_WITH_OPTIONS(void, AddReluCast, (const auto& dst, const auto& src0, const auto& src1, auto mask, auto repeatTimes, const BinaryRepeatParams& repeatParams), (jascend::call<void>("add_relu_cast", dst, src0, src1, jascend::mask_of(mask), repeatTimes, repeatParams, Options{"is_set_mask?"})))
// Ascend C `SubReluCast`: `relu(src0 - src1)` in the type of dst. NaN gives 0.
JASCEND_FORM_WITH_OPTIONS(void, SubReluCast, (const auto& dst, const auto& src0, const auto& src1, const auto& count), (jascend::call<void>("sub_relu_cast", dst, src0, src1, count, Options{"is_set_mask?"})))
JASCEND_FORM_WITH_OPTIONS(void, SubReluCast, (const auto& dst, const auto& src0, const auto& src1, auto mask, auto repeatTimes, const auto& repeatParams), (jascend::call<void>("sub_relu_cast", dst, src0, src1, jascend::mask_of(mask), repeatTimes, repeatParams, Options{"is_set_mask?"})))
JASCEND_FORM_WITH_OPTIONS(void, SubReluCast, (const auto& dst, const auto& src0, const auto& src1, auto mask, auto repeatTimes, const BinaryRepeatParams& repeatParams), (jascend::call<void>("sub_relu_cast", dst, src0, src1, jascend::mask_of(mask), repeatTimes, repeatParams, Options{"is_set_mask?"})))
// Ascend C `MulCast`: `src0 * src1` in the type of dst.
JASCEND_FORM_WITH_OPTIONS(void, MulCast, (const auto& dst, const auto& src0, const auto& src1, const auto& count), (jascend::call<void>("mul_cast", dst, src0, src1, count, Options{"is_set_mask?"})))
JASCEND_FORM_WITH_OPTIONS(void, MulCast, (const auto& dst, const auto& src0, const auto& src1, auto mask, auto repeatTimes, const auto& repeatParams), (jascend::call<void>("mul_cast", dst, src0, src1, jascend::mask_of(mask), repeatTimes, repeatParams, Options{"is_set_mask?"})))
JASCEND_FORM_WITH_OPTIONS(void, MulCast, (const auto& dst, const auto& src0, const auto& src1, auto mask, auto repeatTimes, const BinaryRepeatParams& repeatParams), (jascend::call<void>("mul_cast", dst, src0, src1, jascend::mask_of(mask), repeatTimes, repeatParams, Options{"is_set_mask?"})))
// Ascend C `MulsCast`: `src * scalar` as float16, with ties away from zero.
JASCEND_FORM_WITH_OPTIONS(void, MulsCast, (const auto& dst, const auto& src, const auto& scalar, const auto& count), (jascend::call<void>("muls_cast", dst, src, scalar, count, Options{"is_set_mask? config"})))
// Ascend C `AddDeqRelu`: `relu((src0 + src1) * scale)` as float16, with the scale of `set_deq_scale`.
JASCEND_FORM_WITH_OPTIONS(void, AddDeqRelu, (const auto& dst, const auto& src0, const auto& src1, const auto& count), (jascend::call<void>("add_deq_relu", dst, src0, src1, count, Options{"is_set_mask?"})))
JASCEND_FORM_WITH_OPTIONS(void, AddDeqRelu, (const auto& dst, const auto& src0, const auto& src1, auto mask, auto repeatTimes, const auto& repeatParams), (jascend::call<void>("add_deq_relu", dst, src0, src1, jascend::mask_of(mask), repeatTimes, repeatParams, Options{"is_set_mask?"})))
JASCEND_FORM_WITH_OPTIONS(void, AddDeqRelu, (const auto& dst, const auto& src0, const auto& src1, auto mask, auto repeatTimes, const BinaryRepeatParams& repeatParams), (jascend::call<void>("add_deq_relu", dst, src0, src1, jascend::mask_of(mask), repeatTimes, repeatParams, Options{"is_set_mask?"})))
// Ascend C `Mull`: the low half of each product goes to `dst0`, and the high half to `dst1`.
JASCEND_FORM(void, Mull, (const auto& dst0, const auto& dst1, const auto& src0, const auto& src1, const auto& count), (jascend::call<void>("mull", dst0, dst1, src0, src1, count)))
// Ascend C `Compare`: a bit for each lane, into `dst` or into the compare register.
JASCEND_FORM_WITH_OPTIONS(void, Compare, (const auto& dst, const auto& src0, const auto& src1, const auto& cmpMode, const auto& count), (jascend::call<void>("compare", dst, src0, src1, cmpMode, count, Options{"is_set_mask?"})))
JASCEND_FORM_WITH_OPTIONS(void, Compare, (const auto& dst, const auto& src0, const auto& src1, const auto& cmpMode, auto mask, auto repeatTimes, const auto& repeatParams), (jascend::call<void>("compare", dst, src0, src1, cmpMode, jascend::mask_of(mask), repeatTimes, repeatParams, Options{"is_set_mask?"})))
JASCEND_FORM_WITH_OPTIONS(void, Compare, (const auto& dst, const auto& src0, const auto& src1, const auto& cmpMode, auto mask, auto repeatTimes, const BinaryRepeatParams& repeatParams), (jascend::call<void>("compare", dst, src0, src1, cmpMode, jascend::mask_of(mask), repeatTimes, repeatParams, Options{"is_set_mask?"})))
JASCEND_FORM_WITH_OPTIONS(void, Compare, (const auto& src0, const auto& src1, const auto& cmpMode, auto mask, const BinaryRepeatParams& repeatParams), (jascend::call<void>("compare", src0, src1, cmpMode, jascend::mask_of(mask), repeatParams, Options{"is_set_mask?"})))
// Ascend C `CompareScalar`, now called `Compares`: a bit for each lane.
JASCEND_FORM_WITH_OPTIONS(void, CompareScalar, (const auto& dst, const auto& src0, const auto& src1Scalar, const auto& cmpMode, const auto& count), (jascend::call<void>("compare_scalar", dst, src0, src1Scalar, cmpMode, count, Options{"is_set_mask? config"})))
JASCEND_FORM_WITH_OPTIONS(void, CompareScalar, (const auto& dst, const auto& src0, const auto& src1Scalar, const auto& cmpMode, auto mask, auto repeatTimes, const auto& repeatParams), (jascend::call<void>("compare_scalar", dst, src0, src1Scalar, cmpMode, jascend::mask_of(mask), repeatTimes, repeatParams, Options{"is_set_mask? config"})))
JASCEND_FORM_WITH_OPTIONS(void, CompareScalar, (const auto& dst, const auto& src0, const auto& src1Scalar, const auto& cmpMode, auto mask, auto repeatTimes, const UnaryRepeatParams& repeatParams), (jascend::call<void>("compare_scalar", dst, src0, src1Scalar, cmpMode, jascend::mask_of(mask), repeatTimes, repeatParams, Options{"is_set_mask? config"})))
// Ascend C `GetCmpMask`: store the 128 bits of the compare register.
JASCEND_FORM(void, GetCmpMask, (const auto& dst), (jascend::call<void>("get_cmp_mask", dst)))
// Ascend C `SetCmpMask`: load the compare register with 128 bits.
JASCEND_FORM(void, SetCmpMask, (const auto& src), (jascend::call<void>("set_cmp_mask", src)))
// Ascend C `Select`: a bit of 1 takes `src0`. The forms with no mask use the mask register, and take the scalar, the bits or their address from the compare register.
JASCEND_FORM_WITH_OPTIONS(void, Select, (const auto& dst, const auto& selMask, const auto& src0, const auto& src1, const auto& selMode, const auto& count), (jascend::call<void>("select", dst, selMask, src0, src1, selMode, count, Options{"is_set_mask? config"})))
JASCEND_FORM_WITH_OPTIONS(void, Select, (const auto& dst, const auto& selMask, const auto& src0, const auto& src1, const auto& selMode, auto mask, auto repeatTimes, const auto& repeatParams), (jascend::call<void>("select", dst, selMask, src0, src1, selMode, jascend::mask_of(mask), repeatTimes, repeatParams, Options{"is_set_mask? config"})))
JASCEND_FORM_WITH_OPTIONS(void, Select, (const auto& dst, const auto& selMask, const auto& src0, const auto& src1, const auto& selMode, auto mask, auto repeatTimes, const BinaryRepeatParams& repeatParams), (jascend::call<void>("select", dst, selMask, src0, src1, selMode, jascend::mask_of(mask), repeatTimes, repeatParams, Options{"is_set_mask? config"})))
JASCEND_FORM(void, Select, (const auto& dst, const auto& selMask, const auto& src0, auto repeatTimes, const auto& repeatParams), (jascend::call<void>("select", dst, selMask, src0, repeatTimes, repeatParams)))
JASCEND_FORM(void, Select, (const auto& dst, const auto& selMask, const auto& src0, auto repeatTimes, const BinaryRepeatParams& repeatParams), (jascend::call<void>("select", dst, selMask, src0, repeatTimes, repeatParams)))
// Ascend C `Cast`. To the same float type it rounds to a whole number. int32 to float16 takes `set_deq_scale`.
JASCEND_FORM_WITH_OPTIONS(void, Cast, (const auto& dst, const auto& src, const auto& roundMode, const auto& count), (jascend::call<void>("cast", dst, src, roundMode, count, Options{"is_set_mask?"})))
JASCEND_FORM_WITH_OPTIONS(void, Cast, (const auto& dst, const auto& src, const auto& roundMode, auto mask, auto repeatTimes, const auto& repeatParams), (jascend::call<void>("cast", dst, src, roundMode, jascend::mask_of(mask), repeatTimes, repeatParams, Options{"is_set_mask?"})))
JASCEND_FORM_WITH_OPTIONS(void, Cast, (const auto& dst, const auto& src, const auto& roundMode, auto mask, auto repeatTimes, const UnaryRepeatParams& repeatParams), (jascend::call<void>("cast", dst, src, roundMode, jascend::mask_of(mask), repeatTimes, repeatParams, Options{"is_set_mask?"})))
// Ascend C `Truncate`: round each element to a whole number of its own type.
JASCEND_FORM_WITH_OPTIONS(void, Truncate, (const auto& dst, const auto& src, const auto& count), (jascend::call<void>("truncate", dst, src, count, Options{"round_mode"})))
// Ascend C `SetDeqScale`: a float16 scale for int32 sources, or one or sixteen triples for int16 ones.
JASCEND_FORM(void, SetDeqScale, (const auto& scale), (jascend::call<void>("set_deq_scale", scale)))
JASCEND_FORM(void, SetDeqScale, (const auto& scale, const auto& offset, const auto& signMode), (jascend::call<void>("set_deq_scale", scale, offset, signMode)))
JASCEND_FORM(void, SetDeqScale, (const auto& vdeq, const auto& vdeqInfo), (jascend::call<void>("set_deq_scale", vdeq, vdeqInfo)))
// Ascend C `CastDeq`, now called `CastDequant`: `round(src * scale + offset)` into half of each block of dst, or int32 scaled to float16.
JASCEND_FORM_WITH_OPTIONS(void, CastDeq, (const auto& dst, const auto& src, const auto& count), (jascend::call<void>("cast_deq", dst, src, count, Options{"is_vec_deq? half_block?"})))
JASCEND_FORM_WITH_OPTIONS(void, CastDeq, (const auto& dst, const auto& src, auto mask, auto repeatTimes, const auto& repeatParams), (jascend::call<void>("cast_deq", dst, src, jascend::mask_of(mask), repeatTimes, repeatParams, Options{"is_set_mask? is_vec_deq? half_block?"})))
JASCEND_FORM_WITH_OPTIONS(void, CastDeq, (const auto& dst, const auto& src, auto mask, auto repeatTimes, const UnaryRepeatParams& repeatParams), (jascend::call<void>("cast_deq", dst, src, jascend::mask_of(mask), repeatTimes, repeatParams, Options{"is_set_mask? is_vec_deq? half_block?"})))
// Ascend C `BlockReduceSum`: a result for each block. `dst_rep_stride` counts 8 elements.
JASCEND_FORM_WITH_OPTIONS(void, BlockReduceSum, (const auto& dst, const auto& src, const auto& repeat, auto mask, const auto& dstRepStride, const auto& srcBlkStride, const auto& srcRepStride), (jascend::call<void>("block_reduce_sum", dst, src, repeat, jascend::mask_of(mask), dstRepStride, srcBlkStride, srcRepStride, Options{"is_set_mask?"})))
// Ascend C `BlockReduceMax`: a result for each block. `dst_rep_stride` counts 8 elements.
JASCEND_FORM_WITH_OPTIONS(void, BlockReduceMax, (const auto& dst, const auto& src, const auto& repeat, auto mask, const auto& dstRepStride, const auto& srcBlkStride, const auto& srcRepStride), (jascend::call<void>("block_reduce_max", dst, src, repeat, jascend::mask_of(mask), dstRepStride, srcBlkStride, srcRepStride, Options{"is_set_mask?"})))
// Ascend C `BlockReduceMin`: a result for each block. `dst_rep_stride` counts 8 elements.
JASCEND_FORM_WITH_OPTIONS(void, BlockReduceMin, (const auto& dst, const auto& src, const auto& repeat, auto mask, const auto& dstRepStride, const auto& srcBlkStride, const auto& srcRepStride), (jascend::call<void>("block_reduce_min", dst, src, repeat, jascend::mask_of(mask), dstRepStride, srcBlkStride, srcRepStride, Options{"is_set_mask?"})))
// Ascend C `PairReduceSum`: the sum of each two neighbours. `dst_rep_stride` counts 128 bytes.
JASCEND_FORM_WITH_OPTIONS(void, PairReduceSum, (const auto& dst, const auto& src, const auto& repeatTime, auto mask, const auto& dstRepStride, const auto& srcBlkStride, const auto& srcRepStride), (jascend::call<void>("pair_reduce_sum", dst, src, repeatTime, jascend::mask_of(mask), dstRepStride, srcBlkStride, srcRepStride, Options{"is_set_mask?"})))
// Ascend C `WholeReduceSum`: the sum of each repeat. `dst_rep_stride` counts elements.
JASCEND_FORM_WITH_OPTIONS(void, WholeReduceSum, (const auto& dst, const auto& src, auto mask, const auto& repeatTime, const auto& dstRepStride, const auto& srcBlkStride, const auto& srcRepStride), (jascend::call<void>("whole_reduce_sum", dst, src, jascend::mask_of(mask), repeatTime, dstRepStride, srcBlkStride, srcRepStride, Options{"is_set_mask?"})))
// Ascend C `RepeatReduceSum`: `whole_reduce_sum` with other argument order. `dst_blk_stride` is unused.
JASCEND_FORM_WITH_OPTIONS(void, RepeatReduceSum, (const auto& dst, const auto& src, const auto& repeatTime, auto mask, const auto& dstBlkStride, const auto& srcBlkStride, const auto& dstRepStride, const auto& srcRepStride), (jascend::call<void>("repeat_reduce_sum", dst, src, repeatTime, jascend::mask_of(mask), dstBlkStride, srcBlkStride, dstRepStride, srcRepStride, Options{"is_set_mask?"})))
// Ascend C `WholeReduceMax`: a record for each repeat, by default its value and then the bits of its index. `dst_rep_stride` counts records.
JASCEND_FORM_WITH_OPTIONS(void, WholeReduceMax, (const auto& dst, const auto& src, auto mask, const auto& repeatTime, const auto& dstRepStride, const auto& srcBlkStride, const auto& srcRepStride), (jascend::call<void>("whole_reduce_max", dst, src, jascend::mask_of(mask), repeatTime, dstRepStride, srcBlkStride, srcRepStride, Options{"is_set_mask?"})))
JASCEND_FORM_WITH_OPTIONS(void, WholeReduceMax, (const auto& dst, const auto& src, auto mask, const auto& repeatTime, const auto& dstRepStride, const auto& srcBlkStride, const auto& srcRepStride, const auto& order), (jascend::call<void>("whole_reduce_max", dst, src, jascend::mask_of(mask), repeatTime, dstRepStride, srcBlkStride, srcRepStride, order, Options{"is_set_mask?"})))
// Ascend C `WholeReduceMin`: a record for each repeat, by default its value and then the bits of its index. `dst_rep_stride` counts records.
JASCEND_FORM_WITH_OPTIONS(void, WholeReduceMin, (const auto& dst, const auto& src, auto mask, const auto& repeatTime, const auto& dstRepStride, const auto& srcBlkStride, const auto& srcRepStride), (jascend::call<void>("whole_reduce_min", dst, src, jascend::mask_of(mask), repeatTime, dstRepStride, srcBlkStride, srcRepStride, Options{"is_set_mask?"})))
JASCEND_FORM_WITH_OPTIONS(void, WholeReduceMin, (const auto& dst, const auto& src, auto mask, const auto& repeatTime, const auto& dstRepStride, const auto& srcBlkStride, const auto& srcRepStride, const auto& order), (jascend::call<void>("whole_reduce_min", dst, src, jascend::mask_of(mask), repeatTime, dstRepStride, srcBlkStride, srcRepStride, order, Options{"is_set_mask?"})))
// Ascend C `ReduceSum`: the total goes to `dst[0]`.
JASCEND_FORM_WITH_OPTIONS(void, ReduceSum, (const auto& dst, const auto& src, const auto& sharedTmpBuffer, const auto& count), (jascend::call<void>("reduce_sum", dst, src, sharedTmpBuffer, count, Options{"is_set_mask?"})))
JASCEND_FORM(void, ReduceSum, (const auto& dst, const auto& src, const auto& sharedTmpBuffer, auto mask, const auto& repeatTime, const auto& srcRepStride), (jascend::call<void>("reduce_sum", dst, src, sharedTmpBuffer, jascend::mask_of(mask), repeatTime, srcRepStride)))
// Ascend C `ReduceMax`: the value in `dst[0]`, and if asked its index in `dst[1]`.
JASCEND_FORM(void, ReduceMax, (const auto& dst, const auto& src, const auto& sharedTmpBuffer, const auto& count), (jascend::call<void>("reduce_max", dst, src, sharedTmpBuffer, count)))
JASCEND_FORM(void, ReduceMax, (const auto& dst, const auto& src, const auto& sharedTmpBuffer, const auto& count, const auto& calIndex), (jascend::call<void>("reduce_max", dst, src, sharedTmpBuffer, count, calIndex)))
JASCEND_FORM(void, ReduceMax, (const auto& dst, const auto& src, const auto& sharedTmpBuffer, auto mask, const auto& repeatTime, const auto& srcRepStride), (jascend::call<void>("reduce_max", dst, src, sharedTmpBuffer, jascend::mask_of(mask), repeatTime, srcRepStride)))
JASCEND_FORM(void, ReduceMax, (const auto& dst, const auto& src, const auto& sharedTmpBuffer, auto mask, const auto& repeatTime, const auto& srcRepStride, const auto& calIndex), (jascend::call<void>("reduce_max", dst, src, sharedTmpBuffer, jascend::mask_of(mask), repeatTime, srcRepStride, calIndex)))
// Ascend C `ReduceMin`: the value in `dst[0]`, and if asked its index in `dst[1]`.
JASCEND_FORM(void, ReduceMin, (const auto& dst, const auto& src, const auto& sharedTmpBuffer, const auto& count), (jascend::call<void>("reduce_min", dst, src, sharedTmpBuffer, count)))
JASCEND_FORM(void, ReduceMin, (const auto& dst, const auto& src, const auto& sharedTmpBuffer, const auto& count, const auto& calIndex), (jascend::call<void>("reduce_min", dst, src, sharedTmpBuffer, count, calIndex)))
JASCEND_FORM(void, ReduceMin, (const auto& dst, const auto& src, const auto& sharedTmpBuffer, auto mask, const auto& repeatTime, const auto& srcRepStride), (jascend::call<void>("reduce_min", dst, src, sharedTmpBuffer, jascend::mask_of(mask), repeatTime, srcRepStride)))
JASCEND_FORM(void, ReduceMin, (const auto& dst, const auto& src, const auto& sharedTmpBuffer, auto mask, const auto& repeatTime, const auto& srcRepStride, const auto& calIndex), (jascend::call<void>("reduce_min", dst, src, sharedTmpBuffer, jascend::mask_of(mask), repeatTime, srcRepStride, calIndex)))
// Ascend C `Brcb`: each repeat takes eight elements, and fills a block with each.
JASCEND_FORM(void, Brcb, (const auto& dst, const auto& src0, auto repeatTimes, const auto& repeatParams), (jascend::call<void>("brcb", dst, src0, repeatTimes, repeatParams)))
JASCEND_FORM(void, Brcb, (const auto& dst, const auto& src0, auto repeatTimes, const BrcbRepeatParams& repeatParams), (jascend::call<void>("brcb", dst, src0, repeatTimes, repeatParams)))
// Ascend C `CreateVecIndex`: count up from `first_value`. A lane that is masked off still has its number.
JASCEND_FORM(void, CreateVecIndex, (const auto& dst, const auto& firstValue, const auto& count), (jascend::call<void>("create_vec_index", dst, firstValue, count)))
JASCEND_FORM(void, CreateVecIndex, (const auto& dst, const auto& firstValue, auto mask, const auto& repeatTime, const auto& dstBlkStride, const auto& dstRepStride), (jascend::call<void>("create_vec_index", dst, firstValue, jascend::mask_of(mask), repeatTime, dstBlkStride, dstRepStride)))
// Ascend C `Gather`: lane `k` takes the element at byte `src_base + src_offset[k]` of `src`.
JASCEND_FORM(void, Gather, (const auto& dst, const auto& src, const auto& srcOffset, const auto& srcBase, const auto& count), (jascend::call<void>("gather", dst, src, srcOffset, srcBase, count)))
JASCEND_FORM(void, Gather, (const auto& dst, const auto& src, const auto& srcOffset, const auto& srcBase, auto mask, auto repeatTimes, const auto& dstRepStride), (jascend::call<void>("gather", dst, src, srcOffset, srcBase, jascend::mask_of(mask), repeatTimes, dstRepStride)))
// Ascend C `Scatter`: lane `k` goes to byte `dst_base + dst_offset[k]` of `dst`. No two may go to one place.
JASCEND_FORM(void, Scatter, (const auto& dst, const auto& src, const auto& dstOffset, const auto& dstBase, const auto& count), (jascend::call<void>("scatter", dst, src, dstOffset, dstBase, count)))
JASCEND_FORM(void, Scatter, (const auto& dst, const auto& src, const auto& dstOffset, const auto& dstBase, auto mask, auto repeatTimes, const auto& srcRepStride), (jascend::call<void>("scatter", dst, src, dstOffset, dstBase, jascend::mask_of(mask), repeatTimes, srcRepStride)))
// Ascend C `Gatherb`: each repeat takes eight offsets, and copies the block at that byte of `src0` for each.
JASCEND_FORM(void, Gatherb, (const auto& dst, const auto& src0, const auto& offset, auto repeatTimes, const auto& repeatParams), (jascend::call<void>("gatherb", dst, src0, offset, repeatTimes, repeatParams)))
JASCEND_FORM(void, Gatherb, (const auto& dst, const auto& src0, const auto& offset, auto repeatTimes, const GatherRepeatParams& repeatParams), (jascend::call<void>("gatherb", dst, src0, offset, repeatTimes, repeatParams)))
// Ascend C `GetGatherMaskRemainCount`: what the last `gather_mask` returned.
JASCEND_FORM(int64_t, GetGatherMaskRemainCount, (), (jascend::call<int64_t>("get_gather_mask_remain_count")))
// Ascend C `BilinearInterpolation`: `v_repeat` sums, each of `h_repeat` gathered repeats times their weights.
JASCEND_FORM(void, BilinearInterpolation, (const auto& dst, const auto& src0, const auto& src0Offset, const auto& src1, auto mask, const auto& hRepeat, const auto& repeatMode, const auto& dstBlkStride, const auto& vROffset, const auto& vRepeat, const auto& sharedTmpBuffer), (jascend::call<void>("bilinear_interpolation", dst, src0, src0Offset, src1, jascend::mask_of(mask), hRepeat, repeatMode, dstBlkStride, vROffset, vRepeat, sharedTmpBuffer)))
// Ascend C `Transpose`: one 16 by 16 matrix, in place if need be, or between NCHW and NHWC.
JASCEND_FORM(void, Transpose, (const auto& dst, const auto& src), (jascend::call<void>("transpose", dst, src)))
JASCEND_FORM(void, Transpose, (const auto& dst, const auto& src, const auto& sharedTmpBuffer, const auto& params), (jascend::call<void>("transpose", dst, src, sharedTmpBuffer, params)))
JASCEND_FORM(void, Transpose, (const auto& dst, const auto& src, const auto& sharedTmpBuffer, const TransposeParamsExt& params), (jascend::call<void>("transpose", dst, src, sharedTmpBuffer, params)))
// Ascend C `Interleave`: take elements from the sources in turn. `dst0` gets the first `count` of the result.
JASCEND_FORM(void, Interleave, (const auto& dst0, const auto& dst1, const auto& src0, const auto& src1, const auto& count), (jascend::call<void>("interleave", dst0, dst1, src0, src1, count)))
// Ascend C `DeInterleave`: the even elements of the sources, one after the other, go to `dst0`, and the odd ones to `dst1`.
JASCEND_FORM(void, DeInterleave, (const auto& dst0, const auto& dst1, const auto& src0, const auto& src1, const auto& count), (jascend::call<void>("de_interleave", dst0, dst1, src0, src1, count)))
JASCEND_FORM(void, DeInterleave, (const auto& dst0, const auto& dst1, const auto& src, const auto& srcCount), (jascend::call<void>("de_interleave", dst0, dst1, src, srcCount)))
// Ascend C `Sort32`: each repeat makes records of 32 scores and their tags, in descending order.
JASCEND_FORM(void, Sort32, (const auto& dst, const auto& src0, const auto& src1, const auto& repeatTime), (jascend::call<void>("sort32", dst, src0, src1, repeatTime)))
// Ascend C `Sort`: make records of scores and indices in descending order, within each repeat or over all.
JASCEND_FORM_WITH_OPTIONS(void, Sort, (const auto& dst, const auto& concat, const auto& index, const auto& tmp, const auto& repeatTime), (jascend::call<void>("sort", dst, concat, index, tmp, repeatTime, Options{"is_full_sort?"})))
// Ascend C `GetSortLen`: how many elements of `dtype` this many records take.
JASCEND_FORM(uint32_t, GetSortLen, (const auto& elemCount), (jascend::call<uint32_t>("get_sort_len", elemCount, jascend::named("dtype", jascend::dtype<Types...[0]>))))
// Ascend C `GetSortOffset`: the element of `dtype` at which this record begins.
JASCEND_FORM(uint32_t, GetSortOffset, (const auto& elemOffset), (jascend::call<uint32_t>("get_sort_offset", elemOffset, jascend::named("dtype", jascend::dtype<Types...[0]>))))
// Ascend C `MrgSort`: merge two to four lists of records. As in pyasc, `sorted_num` is left as it is: `get_mrg_sort_result` has the counts.
JASCEND_FORM(void, MrgSort, (const auto& dst, const auto& sortList, const auto& params), (jascend::call<void>("mrg_sort", dst, sortList, params)))
JASCEND_FORM_WITH_OPTIONS(void, MrgSort, (const auto& dst, const auto& sortList, const auto& elementCountList, const auto& sortedNum, const auto& validBit, const auto& repeatTime), (jascend::call<void>("mrg_sort", dst, sortList, jascend::items<4>(elementCountList), jascend::items<4>(sortedNum), validBit, repeatTime, Options{"is_exhausted_suspension?"})))
// Ascend C `MrgSort4`: merge two to four lists of region proposals.
JASCEND_FORM(void, MrgSort4, (const auto& dst, const auto& src, const auto& params), (jascend::call<void>("mrg_sort4", dst, src, params)))
// Ascend C `ProposalConcat`: each repeat puts 16 elements into one field of 16 proposals.
JASCEND_FORM(void, ProposalConcat, (const auto& dst, const auto& src, const auto& repeatTime, const auto& modeNumber), (jascend::call<void>("proposal_concat", dst, src, repeatTime, modeNumber)))
// Ascend C `ProposalExtract`: each repeat takes one field out of 16 proposals.
JASCEND_FORM(void, ProposalExtract, (const auto& dst, const auto& src, const auto& repeatTime, const auto& modeNumber), (jascend::call<void>("proposal_extract", dst, src, repeatTime, modeNumber)))
// Ascend C `RpSort16`: each repeat puts 16 proposals in descending order of their scores.
JASCEND_FORM(void, RpSort16, (const auto& dst, const auto& src, const auto& repeatTime), (jascend::call<void>("rp_sort16", dst, src, repeatTime)))
// Ascend C `LoadData`: move fractals from L1 to L0A or L0B, transposed if need be, or from GM to any of them. The 3D structs lay out the patches of a feature map.
JASCEND_FORM(void, LoadData, (const auto& dst, const auto& src, const LoadData2DParams& params), (jascend::call<void>("load_data", dst, src, params)))
JASCEND_FORM(void, LoadData, (const auto& dst, const auto& src, const LoadData2DParamsV2& params), (jascend::call<void>("load_data", dst, src, params)))
JASCEND_FORM_WITH_OPTIONS(void, LoadData, (const auto& dst, const auto& src, const auto& params), (jascend::call<void>("load_data", dst, src, params, Options{"config"})))
JASCEND_FORM_WITH_OPTIONS(void, LoadData, (const auto& dst, const auto& src, const LoadData3DParamsV2Pro& params), (jascend::call<void>("load_data", dst, src, params, Options{"config"})))
// Ascend C `LoadDataWithTranspose`: transpose squares of one, two or four fractals from L1 into L0A or L0B.
JASCEND_FORM(void, LoadDataWithTranspose, (const auto& dst, const auto& src, const auto& params), (jascend::call<void>("load_data_with_transpose", dst, src, params)))
JASCEND_FORM(void, LoadDataWithTranspose, (const auto& dst, const auto& src, const LoadData2dTransposeParams& params), (jascend::call<void>("load_data_with_transpose", dst, src, params)))
JASCEND_FORM(void, LoadDataWithTranspose, (const auto& dst, const auto& src, const LoadData2dTransposeParamsV2& params), (jascend::call<void>("load_data_with_transpose", dst, src, params)))
// Ascend C `SetFmatrix`: the feature map of the loads that do not bring their own.
JASCEND_FORM(void, SetFmatrix, (const auto& l1H, const auto& l1W, const auto& padList, const auto& fmatrixMode), (jascend::call<void>("set_fmatrix", l1H, l1W, jascend::items<4>(padList), fmatrixMode)))
// Ascend C `SetLoadDataPaddingValue`: what surrounds the feature map in those loads.
JASCEND_FORM(void, SetLoadDataPaddingValue, (const auto& padValue), (jascend::call<void>("set_load_data_padding_value", padValue)))
// Ascend C `SetLoadDataBoundary`: from this address on, a feature map goes on at the start of L1. 0 is none.
JASCEND_FORM(void, SetLoadDataBoundary, (const auto& boundary), (jascend::call<void>("set_load_data_boundary", boundary)))
// Ascend C `SetLoadDataRepeat`: have each load of patches take several parts of their matrix, side by side.
JASCEND_FORM(void, SetLoadDataRepeat, (const auto& param), (jascend::call<void>("set_load_data_repeat", param)))
JASCEND_FORM(void, SetLoadDataRepeat, (const LoadDataRepeatParam& param), (jascend::call<void>("set_load_data_repeat", param)))
// Ascend C `SetLoadDataRepeatWithStride`: likewise, for `load_data_with_stride`, which needs it.
JASCEND_FORM(void, SetLoadDataRepeatWithStride, (const auto& param), (jascend::call<void>("set_load_data_repeat_with_stride", param)))
JASCEND_FORM(void, SetLoadDataRepeatWithStride, (const LoadDataRepeatParamWithStride& param), (jascend::call<void>("set_load_data_repeat_with_stride", param)))
// Ascend C `LoadDataWithStride`: `load_data` of patches, with the `dst_stride` that was set for it.
JASCEND_FORM_WITH_OPTIONS(void, LoadDataWithStride, (const auto& dst, const auto& src, const auto& params), (jascend::call<void>("load_data_with_stride", dst, src, params, Options{"config"})))
// Ascend C `Mmad`: `dst = fm @ filter`, plus the bias or the old `dst` if `cmatrix_init_val` is False.
JASCEND_FORM(void, Mmad, (const auto& dst, const auto& fm, const auto& filter, const auto& params), (jascend::call<void>("mmad", dst, fm, filter, params)))
JASCEND_FORM(void, Mmad, (const auto& dst, const auto& fm, const auto& filter, const MmadParams& params), (jascend::call<void>("mmad", dst, fm, filter, params)))
JASCEND_FORM(void, Mmad, (const auto& dst, const auto& fm, const auto& filter, const auto& bias, const auto& params), (jascend::call<void>("mmad", dst, fm, filter, bias, params)))
JASCEND_FORM(void, Mmad, (const auto& dst, const auto& fm, const auto& filter, const auto& bias, const MmadParams& params), (jascend::call<void>("mmad", dst, fm, filter, bias, params)))
// Ascend C `SetHF32Mode`: while it is on, Mmad rounds float32 operands to a short fraction first.
JASCEND_FORM(void, SetHF32Mode, (const auto& hf32Mode), (jascend::call<void>("set_hf32_mode", hf32Mode)))
// Ascend C `SetHF32TransMode`: True rounds a tie toward zero, and False to even.
JASCEND_FORM(void, SetHF32TransMode, (const auto& transMode), (jascend::call<void>("set_hf32_trans_mode", transMode)))
// Ascend C `SetMMLayoutTransform`: whether Mmad works along m or n first, which changes no result.
JASCEND_FORM(void, SetMMLayoutTransform, (const auto& mmLayoutMode), (jascend::call<void>("set_mm_layout_transform", mmLayoutMode)))
// Ascend C `Fixpipe`: copy from L0C to GM or L1, row-major unless `config` says otherwise, with ReLU, a cast or quantisation on the way. `cbuf_workspace` is in L1, and has a word for each column.
JASCEND_FORM_WITH_OPTIONS(void, Fixpipe, (const auto& dst, const auto& src, const auto& params), (jascend::call<void>("fixpipe", dst, src, params, Options{"config"})))
JASCEND_FORM_WITH_OPTIONS(void, Fixpipe, (const auto& dst, const auto& src, const FixpipeParamsV220& params), (jascend::call<void>("fixpipe", dst, src, params, Options{"config"})))
JASCEND_FORM_WITH_OPTIONS(void, Fixpipe, (const auto& dst, const auto& src, const auto& cbufWorkspace, const auto& params), (jascend::call<void>("fixpipe", dst, src, cbufWorkspace, params, Options{"config"})))
JASCEND_FORM_WITH_OPTIONS(void, Fixpipe, (const auto& dst, const auto& src, const auto& cbufWorkspace, const FixpipeParamsV220& params), (jascend::call<void>("fixpipe", dst, src, cbufWorkspace, params, Options{"config"})))
// Ascend C `SetFixpipePreQuantFlag`: the quantisation word of `data_copy` out of L0C.
JASCEND_FORM(void, SetFixpipePreQuantFlag, (const auto& config), (jascend::call<void>("set_fix_pipe_pre_quant_flag", config)))
// Ascend C `SetFixpipeNz2ndFlag`: the matrices that `data_copy` with `nz2nd_en` writes, as in `fixpipe`.
JASCEND_FORM(void, SetFixpipeNz2ndFlag, (const auto& ndNum, const auto& srcNdStride, const auto& dstNdStride), (jascend::call<void>("set_fixpipe_nz2nd_flag", ndNum, srcNdStride, dstNdStride)))
// Ascend C `SetFixPipeConfig`: where in FB `data_copy` out of L0C finds a word for each column. The hardware ignores `relu_pre`.
JASCEND_FORM(void, SetFixPipeConfig, (const auto& preData), (jascend::call<void>("set_fix_pipe_config", preData)))
JASCEND_FORM(void, SetFixPipeConfig, (const auto& preData, const auto& isUnitFlag), (jascend::call<void>("set_fix_pipe_config", preData, isUnitFlag)))
JASCEND_FORM(void, SetFixPipeConfig, (const auto& reluPre, const auto& quantPre, const auto& isUnitFlag), (jascend::call<void>("set_fix_pipe_config", reluPre, quantPre, isUnitFlag)))
// Ascend C `SetFlag`: once the event's first pipe has done its earlier work, let its second go on.
JASCEND_FORM_WITH_OPTIONS(void, SetFlag, (), (jascend::call<void>("set_flag", Options{"event"})))
JASCEND_FORM_WITH_OPTIONS(void, SetFlag, (const auto& eventId), (jascend::call<void>("set_flag", jascend::named("event_id", eventId), Options{"event"})))
// Ascend C `WaitFlag`. Only the scalar unit stalls the program, so for other pipes the set may still follow.
JASCEND_FORM_WITH_OPTIONS(void, WaitFlag, (), (jascend::call<void>("wait_flag", Options{"event"})))
JASCEND_FORM_WITH_OPTIONS(void, WaitFlag, (const auto& eventId), (jascend::call<void>("wait_flag", jascend::named("event_id", eventId), Options{"event"})))
// Ascend C `PipeBarrier`: a pipe finishes its earlier work before it starts more. PIPE_ALL waits for all pipes.
JASCEND_FORM_WITH_OPTIONS(void, PipeBarrier, (), (jascend::call<void>("pipe_barrier", Options{"pipe"})))
// Ascend C `AllocMutexID`: an id that neither the kernel nor a queue holds.
JASCEND_FORM(uint8_t, AllocMutexID, (), (jascend::call<uint8_t>("alloc_mutex_id")))
// Ascend C `ReleaseMutexID`.
JASCEND_FORM(void, ReleaseMutexID, (const auto& id), (jascend::call<void>("release_mutex_id", id)))
// Ascend C `SyncAll`: wait until every core of this kind has arrived, or of both kinds with `is_aiv_only=False`. The form with workspaces joins vector cores, and counts in `gm_workspace`.
JASCEND_FORM_WITH_OPTIONS(void, SyncAll, (), (jascend::call<void>("sync_all", Options{"is_aiv_only?"})))
JASCEND_FORM_WITH_OPTIONS(void, SyncAll, (const auto& gmWorkspace, const auto& ubWorkspace), (jascend::call<void>("sync_all", gmWorkspace, ubWorkspace, Options{"is_aiv_only?"})))
JASCEND_FORM_WITH_OPTIONS(void, SyncAll, (const auto& gmWorkspace, const auto& ubWorkspace, const auto& usedCores), (jascend::call<void>("sync_all", gmWorkspace, ubWorkspace, usedCores, Options{"is_aiv_only?"})))
// Ascend C `CrossCoreSetFlag`: once `pipe` has done its earlier work, tell the cores that the mode names.
JASCEND_FORM_WITH_OPTIONS(void, CrossCoreSetFlag, (const auto& flagId), (jascend::call<void>("cross_core_set_flag", flagId, Options{"mode_id pipe"})))
// Ascend C `CrossCoreWaitFlag`: wait until the flag's counter is above 0, and take one from it.
JASCEND_FORM_WITH_OPTIONS(void, CrossCoreWaitFlag, (const auto& flagId), (jascend::call<void>("cross_core_wait_flag", flagId, Options{"mode_id pipe"})))
// Ascend C `DataCacheCleanAndInvalid`: write the scalar unit's cached lines of GM back, and forget them.
JASCEND_FORM_WITH_OPTIONS(void, DataCacheCleanAndInvalid, (const auto& dst), (jascend::call<void>("data_cache_clean_and_invalid", jascend::named("dst", dst), Options{"entire_type dcci_dst"})))
// Ascend C `DataCachePreload`: a hint, which the chip may drop. So it counts as no access, and takes no time.
JASCEND_FORM(void, DataCachePreload, (const auto& src, const auto& cacheOffset), (jascend::call<void>("data_cache_preload", src, cacheOffset)))
// Ascend C `ICachePreLoad`. Fetching instructions takes no time here.
JASCEND_FORM(void, ICachePreLoad, (const auto& preFetchLen), (jascend::call<void>("icache_preload", preFetchLen)))
// Ascend C `GetICachePreloadStatus`: 0, as a preload has always ended.
JASCEND_FORM(int64_t, GetICachePreloadStatus, (), (jascend::call<int64_t>("get_icache_preload_status")))
// Ascend C `DataSyncBarrier`: wait for the scalar unit's own accesses to memory.
JASCEND_FORM_WITH_OPTIONS(void, DataSyncBarrier, (), (jascend::call<void>("data_sync_barrier", Options{"arg0"})))
// Ascend C `IBSet`: drain all pipes, and raise a word of the zeroed `gm_workspace`.
JASCEND_FORM_WITH_OPTIONS(void, IBSet, (const auto& gmWorkspace, const auto& ubWorkspace, const auto& blockIdx, const auto& eventId), (jascend::call<void>("ib_set", gmWorkspace, ubWorkspace, blockIdx, eventId, Options{"is_aiv_only?"})))
// Ascend C `IBWait`: wait for the `ib_set` with the same block and event.
JASCEND_FORM_WITH_OPTIONS(void, IBWait, (const auto& gmWorkspace, const auto& ubWorkspace, const auto& blockIdx, const auto& eventId), (jascend::call<void>("ib_wait", gmWorkspace, ubWorkspace, blockIdx, eventId, Options{"is_aiv_only?"})))
// Ascend C `InitDetermineComputeWorkspace`: prepare both workspaces for `wait_pre_block`.
JASCEND_FORM(void, InitDetermineComputeWorkspace, (const auto& gmWorkspace, const auto& ubWorkspace), (jascend::call<void>("init_determine_compute_workspace", gmWorkspace, ubWorkspace)))
// Ascend C `WaitPreBlock`: wait for `notify_next_block` of the core before, or in later rounds of the last core.
JASCEND_FORM(void, WaitPreBlock, (const auto& gmWorkspace, const auto& ubWorkspace), (jascend::call<void>("wait_pre_block", gmWorkspace, ubWorkspace)))
// Ascend C `NotifyNextBlock`: drain all pipes, and let the next core go on from its `wait_pre_block`.
JASCEND_FORM(void, NotifyNextBlock, (const auto& gmWorkspace, const auto& ubWorkspace), (jascend::call<void>("notify_next_block", gmWorkspace, ubWorkspace)))
// Ascend C `GetSystemCycle`: this core's time by the cycle model, as if it had GM to itself, in ticks.
JASCEND_FORM(int64_t, GetSystemCycle, (), (jascend::call<int64_t>("get_system_cycle")))
// Ascend C `SetNextTaskStart`, which does nothing outside a SuperKernel.
JASCEND_FORM(void, SetNextTaskStart, (), (jascend::call<void>("set_next_task_start")))
// Ascend C `WaitPreTaskEnd`, which does nothing outside a SuperKernel.
JASCEND_FORM(void, WaitPreTaskEnd, (), (jascend::call<void>("wait_pre_task_end")))
// Ascend C `FusedMulAddRelu`, now called `MulAddRelu`: `relu(src0 * dst + src1)`.
JASCEND_FORM_WITH_OPTIONS(void, MulAddRelu, (const auto& dst, const auto& src0, const auto& src1, const auto& count), (jascend::call<void>("mul_add_relu", dst, src0, src1, count, Options{"is_set_mask?"})))
JASCEND_FORM_WITH_OPTIONS(void, MulAddRelu, (const auto& dst, const auto& src0, const auto& src1, auto mask, auto repeatTimes, const auto& repeatParams), (jascend::call<void>("mul_add_relu", dst, src0, src1, jascend::mask_of(mask), repeatTimes, repeatParams, Options{"is_set_mask?"})))
JASCEND_FORM_WITH_OPTIONS(void, MulAddRelu, (const auto& dst, const auto& src0, const auto& src1, auto mask, auto repeatTimes, const BinaryRepeatParams& repeatParams), (jascend::call<void>("mul_add_relu", dst, src0, src1, jascend::mask_of(mask), repeatTimes, repeatParams, Options{"is_set_mask?"})))
// Ascend C `CompareScalar`, now called `Compares`: a bit for each lane.
JASCEND_FORM_WITH_OPTIONS(void, Compares, (const auto& dst, const auto& src0, const auto& src1Scalar, const auto& cmpMode, const auto& count), (jascend::call<void>("compares", dst, src0, src1Scalar, cmpMode, count, Options{"is_set_mask? config"})))
JASCEND_FORM_WITH_OPTIONS(void, Compares, (const auto& dst, const auto& src0, const auto& src1Scalar, const auto& cmpMode, auto mask, auto repeatTimes, const auto& repeatParams), (jascend::call<void>("compares", dst, src0, src1Scalar, cmpMode, jascend::mask_of(mask), repeatTimes, repeatParams, Options{"is_set_mask? config"})))
JASCEND_FORM_WITH_OPTIONS(void, Compares, (const auto& dst, const auto& src0, const auto& src1Scalar, const auto& cmpMode, auto mask, auto repeatTimes, const UnaryRepeatParams& repeatParams), (jascend::call<void>("compares", dst, src0, src1Scalar, cmpMode, jascend::mask_of(mask), repeatTimes, repeatParams, Options{"is_set_mask? config"})))
// Ascend C `CastDeq`, now called `CastDequant`: `round(src * scale + offset)` into half of each block of dst, or int32 scaled to float16.
JASCEND_FORM_WITH_OPTIONS(void, CastDequant, (const auto& dst, const auto& src, const auto& count), (jascend::call<void>("cast_dequant", dst, src, count, Options{"is_vec_deq? half_block?"})))
JASCEND_FORM_WITH_OPTIONS(void, CastDequant, (const auto& dst, const auto& src, auto mask, auto repeatTimes, const auto& repeatParams), (jascend::call<void>("cast_dequant", dst, src, jascend::mask_of(mask), repeatTimes, repeatParams, Options{"is_set_mask? is_vec_deq? half_block?"})))
JASCEND_FORM_WITH_OPTIONS(void, CastDequant, (const auto& dst, const auto& src, auto mask, auto repeatTimes, const UnaryRepeatParams& repeatParams), (jascend::call<void>("cast_dequant", dst, src, jascend::mask_of(mask), repeatTimes, repeatParams, Options{"is_set_mask? is_vec_deq? half_block?"})))
// Ascend C `SetAtomicNone`, now called `DisableDmaAtomic`: copies into GM overwrite again.
JASCEND_FORM(void, DisableDmaAtomic, (), (jascend::call<void>("disable_dma_atomic")))
// Ascend C `Sinh`, by the chip's own formula, which cancels near 0.
JASCEND_FORM_WITH_OPTIONS(void, Sinh, (const auto& dst, const auto& src), (jascend::call<void>("adv.sinh", dst, src, Options{"is_reuse_source?"})))
JASCEND_FORM_WITH_OPTIONS(void, Sinh, (const auto& dst, const auto& src, const LocalTensor<uint8_t>& tempBuffer), (jascend::call<void>("adv.sinh", dst, src, jascend::named("temp_buffer", tempBuffer), Options{"is_reuse_source?"})))
JASCEND_FORM_WITH_OPTIONS(void, Sinh, (const auto& dst, const auto& src, auto count), (jascend::call<void>("adv.sinh", dst, src, count, Options{"is_reuse_source?"})))
JASCEND_FORM_WITH_OPTIONS(void, Sinh, (const auto& dst, const auto& src, const LocalTensor<uint8_t>& tempBuffer, auto count), (jascend::call<void>("adv.sinh", dst, src, jascend::named("temp_buffer", tempBuffer), jascend::named("count", count), Options{"is_reuse_source?"})))
// Ascend C `Cosh`.
JASCEND_FORM_WITH_OPTIONS(void, Cosh, (const auto& dst, const auto& src), (jascend::call<void>("adv.cosh", dst, src, Options{"is_reuse_source?"})))
JASCEND_FORM_WITH_OPTIONS(void, Cosh, (const auto& dst, const auto& src, const LocalTensor<uint8_t>& tempBuffer), (jascend::call<void>("adv.cosh", dst, src, jascend::named("temp_buffer", tempBuffer), Options{"is_reuse_source?"})))
JASCEND_FORM_WITH_OPTIONS(void, Cosh, (const auto& dst, const auto& src, auto count), (jascend::call<void>("adv.cosh", dst, src, count, Options{"is_reuse_source?"})))
JASCEND_FORM_WITH_OPTIONS(void, Cosh, (const auto& dst, const auto& src, const LocalTensor<uint8_t>& tempBuffer, auto count), (jascend::call<void>("adv.cosh", dst, src, jascend::named("temp_buffer", tempBuffer), jascend::named("count", count), Options{"is_reuse_source?"})))
// Ascend C `Tanh`.
JASCEND_FORM_WITH_OPTIONS(void, Tanh, (const auto& dst, const auto& src), (jascend::call<void>("adv.tanh", dst, src, Options{"is_reuse_source?"})))
JASCEND_FORM_WITH_OPTIONS(void, Tanh, (const auto& dst, const auto& src, const LocalTensor<uint8_t>& tempBuffer), (jascend::call<void>("adv.tanh", dst, src, jascend::named("temp_buffer", tempBuffer), Options{"is_reuse_source?"})))
JASCEND_FORM_WITH_OPTIONS(void, Tanh, (const auto& dst, const auto& src, auto count), (jascend::call<void>("adv.tanh", dst, src, count, Options{"is_reuse_source?"})))
JASCEND_FORM_WITH_OPTIONS(void, Tanh, (const auto& dst, const auto& src, const LocalTensor<uint8_t>& tempBuffer, auto count), (jascend::call<void>("adv.tanh", dst, src, jascend::named("temp_buffer", tempBuffer), jascend::named("count", count), Options{"is_reuse_source?"})))
// Ascend C `Asinh`, for magnitudes up to 65504.
JASCEND_FORM_WITH_OPTIONS(void, Asinh, (const auto& dst, const auto& src), (jascend::call<void>("adv.asinh", dst, src, Options{"is_reuse_source?"})))
JASCEND_FORM_WITH_OPTIONS(void, Asinh, (const auto& dst, const auto& src, const LocalTensor<uint8_t>& tempBuffer), (jascend::call<void>("adv.asinh", dst, src, jascend::named("temp_buffer", tempBuffer), Options{"is_reuse_source?"})))
JASCEND_FORM_WITH_OPTIONS(void, Asinh, (const auto& dst, const auto& src, auto count), (jascend::call<void>("adv.asinh", dst, src, count, Options{"is_reuse_source?"})))
JASCEND_FORM_WITH_OPTIONS(void, Asinh, (const auto& dst, const auto& src, const LocalTensor<uint8_t>& tempBuffer, auto count), (jascend::call<void>("adv.asinh", dst, src, jascend::named("temp_buffer", tempBuffer), jascend::named("count", count), Options{"is_reuse_source?"})))
// Ascend C `Acosh`, from 1 to 65504.
JASCEND_FORM_WITH_OPTIONS(void, Acosh, (const auto& dst, const auto& src), (jascend::call<void>("adv.acosh", dst, src, Options{"is_reuse_source?"})))
JASCEND_FORM_WITH_OPTIONS(void, Acosh, (const auto& dst, const auto& src, const LocalTensor<uint8_t>& tempBuffer), (jascend::call<void>("adv.acosh", dst, src, jascend::named("temp_buffer", tempBuffer), Options{"is_reuse_source?"})))
JASCEND_FORM_WITH_OPTIONS(void, Acosh, (const auto& dst, const auto& src, auto count), (jascend::call<void>("adv.acosh", dst, src, count, Options{"is_reuse_source?"})))
JASCEND_FORM_WITH_OPTIONS(void, Acosh, (const auto& dst, const auto& src, const LocalTensor<uint8_t>& tempBuffer, auto count), (jascend::call<void>("adv.acosh", dst, src, jascend::named("temp_buffer", tempBuffer), jascend::named("count", count), Options{"is_reuse_source?"})))
// Ascend C `Atanh`.
JASCEND_FORM_WITH_OPTIONS(void, Atanh, (const auto& dst, const auto& src), (jascend::call<void>("adv.atanh", dst, src, Options{"is_reuse_source?"})))
JASCEND_FORM_WITH_OPTIONS(void, Atanh, (const auto& dst, const auto& src, const LocalTensor<uint8_t>& tempBuffer), (jascend::call<void>("adv.atanh", dst, src, jascend::named("temp_buffer", tempBuffer), Options{"is_reuse_source?"})))
JASCEND_FORM_WITH_OPTIONS(void, Atanh, (const auto& dst, const auto& src, auto count), (jascend::call<void>("adv.atanh", dst, src, count, Options{"is_reuse_source?"})))
JASCEND_FORM_WITH_OPTIONS(void, Atanh, (const auto& dst, const auto& src, const LocalTensor<uint8_t>& tempBuffer, auto count), (jascend::call<void>("adv.atanh", dst, src, jascend::named("temp_buffer", tempBuffer), jascend::named("count", count), Options{"is_reuse_source?"})))
// Ascend C `Sin`, for magnitudes up to 65504.
JASCEND_FORM_WITH_OPTIONS(void, Sin, (const auto& dst, const auto& src), (jascend::call<void>("adv.sin", dst, src, Options{"is_reuse_source?"})))
JASCEND_FORM_WITH_OPTIONS(void, Sin, (const auto& dst, const auto& src, const LocalTensor<uint8_t>& tempBuffer), (jascend::call<void>("adv.sin", dst, src, jascend::named("temp_buffer", tempBuffer), Options{"is_reuse_source?"})))
JASCEND_FORM_WITH_OPTIONS(void, Sin, (const auto& dst, const auto& src, auto count), (jascend::call<void>("adv.sin", dst, src, count, Options{"is_reuse_source?"})))
JASCEND_FORM_WITH_OPTIONS(void, Sin, (const auto& dst, const auto& src, const LocalTensor<uint8_t>& tempBuffer, auto count), (jascend::call<void>("adv.sin", dst, src, jascend::named("temp_buffer", tempBuffer), jascend::named("count", count), Options{"is_reuse_source?"})))
// Ascend C `Cos`, for magnitudes up to 65504.
JASCEND_FORM_WITH_OPTIONS(void, Cos, (const auto& dst, const auto& src), (jascend::call<void>("adv.cos", dst, src, Options{"is_reuse_source?"})))
JASCEND_FORM_WITH_OPTIONS(void, Cos, (const auto& dst, const auto& src, const LocalTensor<uint8_t>& tempBuffer), (jascend::call<void>("adv.cos", dst, src, jascend::named("temp_buffer", tempBuffer), Options{"is_reuse_source?"})))
JASCEND_FORM_WITH_OPTIONS(void, Cos, (const auto& dst, const auto& src, auto count), (jascend::call<void>("adv.cos", dst, src, count, Options{"is_reuse_source?"})))
JASCEND_FORM_WITH_OPTIONS(void, Cos, (const auto& dst, const auto& src, const LocalTensor<uint8_t>& tempBuffer, auto count), (jascend::call<void>("adv.cos", dst, src, jascend::named("temp_buffer", tempBuffer), jascend::named("count", count), Options{"is_reuse_source?"})))
// Ascend C `Tan`, for magnitudes up to 65504.
JASCEND_FORM_WITH_OPTIONS(void, Tan, (const auto& dst, const auto& src), (jascend::call<void>("adv.tan", dst, src, Options{"is_reuse_source?"})))
JASCEND_FORM_WITH_OPTIONS(void, Tan, (const auto& dst, const auto& src, const LocalTensor<uint8_t>& tempBuffer), (jascend::call<void>("adv.tan", dst, src, jascend::named("temp_buffer", tempBuffer), Options{"is_reuse_source?"})))
JASCEND_FORM_WITH_OPTIONS(void, Tan, (const auto& dst, const auto& src, auto count), (jascend::call<void>("adv.tan", dst, src, count, Options{"is_reuse_source?"})))
JASCEND_FORM_WITH_OPTIONS(void, Tan, (const auto& dst, const auto& src, const LocalTensor<uint8_t>& tempBuffer, auto count), (jascend::call<void>("adv.tan", dst, src, jascend::named("temp_buffer", tempBuffer), jascend::named("count", count), Options{"is_reuse_source?"})))
// Ascend C `Asin`.
JASCEND_FORM_WITH_OPTIONS(void, Asin, (const auto& dst, const auto& src), (jascend::call<void>("adv.asin", dst, src, Options{"is_reuse_source?"})))
JASCEND_FORM_WITH_OPTIONS(void, Asin, (const auto& dst, const auto& src, const LocalTensor<uint8_t>& tempBuffer), (jascend::call<void>("adv.asin", dst, src, jascend::named("temp_buffer", tempBuffer), Options{"is_reuse_source?"})))
JASCEND_FORM_WITH_OPTIONS(void, Asin, (const auto& dst, const auto& src, auto count), (jascend::call<void>("adv.asin", dst, src, count, Options{"is_reuse_source?"})))
JASCEND_FORM_WITH_OPTIONS(void, Asin, (const auto& dst, const auto& src, const LocalTensor<uint8_t>& tempBuffer, auto count), (jascend::call<void>("adv.asin", dst, src, jascend::named("temp_buffer", tempBuffer), jascend::named("count", count), Options{"is_reuse_source?"})))
// Ascend C `Acos`.
JASCEND_FORM_WITH_OPTIONS(void, Acos, (const auto& dst, const auto& src), (jascend::call<void>("adv.acos", dst, src, Options{"is_reuse_source?"})))
JASCEND_FORM_WITH_OPTIONS(void, Acos, (const auto& dst, const auto& src, const LocalTensor<uint8_t>& tempBuffer), (jascend::call<void>("adv.acos", dst, src, jascend::named("temp_buffer", tempBuffer), Options{"is_reuse_source?"})))
JASCEND_FORM_WITH_OPTIONS(void, Acos, (const auto& dst, const auto& src, auto count), (jascend::call<void>("adv.acos", dst, src, count, Options{"is_reuse_source?"})))
JASCEND_FORM_WITH_OPTIONS(void, Acos, (const auto& dst, const auto& src, const LocalTensor<uint8_t>& tempBuffer, auto count), (jascend::call<void>("adv.acos", dst, src, jascend::named("temp_buffer", tempBuffer), jascend::named("count", count), Options{"is_reuse_source?"})))
// Ascend C `Atan`.
JASCEND_FORM_WITH_OPTIONS(void, Atan, (const auto& dst, const auto& src), (jascend::call<void>("adv.atan", dst, src, Options{"is_reuse_source?"})))
JASCEND_FORM_WITH_OPTIONS(void, Atan, (const auto& dst, const auto& src, const LocalTensor<uint8_t>& tempBuffer), (jascend::call<void>("adv.atan", dst, src, jascend::named("temp_buffer", tempBuffer), Options{"is_reuse_source?"})))
JASCEND_FORM_WITH_OPTIONS(void, Atan, (const auto& dst, const auto& src, auto count), (jascend::call<void>("adv.atan", dst, src, count, Options{"is_reuse_source?"})))
JASCEND_FORM_WITH_OPTIONS(void, Atan, (const auto& dst, const auto& src, const LocalTensor<uint8_t>& tempBuffer, auto count), (jascend::call<void>("adv.atan", dst, src, jascend::named("temp_buffer", tempBuffer), jascend::named("count", count), Options{"is_reuse_source?"})))
// Ascend C `Erf`.
JASCEND_FORM_WITH_OPTIONS(void, Erf, (const auto& dst, const auto& src), (jascend::call<void>("adv.erf", dst, src, Options{"is_reuse_source?"})))
JASCEND_FORM_WITH_OPTIONS(void, Erf, (const auto& dst, const auto& src, const LocalTensor<uint8_t>& tempBuffer), (jascend::call<void>("adv.erf", dst, src, jascend::named("temp_buffer", tempBuffer), Options{"is_reuse_source?"})))
JASCEND_FORM_WITH_OPTIONS(void, Erf, (const auto& dst, const auto& src, auto count), (jascend::call<void>("adv.erf", dst, src, count, Options{"is_reuse_source?"})))
JASCEND_FORM_WITH_OPTIONS(void, Erf, (const auto& dst, const auto& src, const LocalTensor<uint8_t>& tempBuffer, auto count), (jascend::call<void>("adv.erf", dst, src, jascend::named("temp_buffer", tempBuffer), jascend::named("count", count), Options{"is_reuse_source?"})))
// Ascend C `Erfc`.
JASCEND_FORM_WITH_OPTIONS(void, Erfc, (const auto& dst, const auto& src), (jascend::call<void>("adv.erfc", dst, src, Options{"is_reuse_source?"})))
JASCEND_FORM_WITH_OPTIONS(void, Erfc, (const auto& dst, const auto& src, const LocalTensor<uint8_t>& tempBuffer), (jascend::call<void>("adv.erfc", dst, src, jascend::named("temp_buffer", tempBuffer), Options{"is_reuse_source?"})))
JASCEND_FORM_WITH_OPTIONS(void, Erfc, (const auto& dst, const auto& src, auto count), (jascend::call<void>("adv.erfc", dst, src, count, Options{"is_reuse_source?"})))
JASCEND_FORM_WITH_OPTIONS(void, Erfc, (const auto& dst, const auto& src, const LocalTensor<uint8_t>& tempBuffer, auto count), (jascend::call<void>("adv.erfc", dst, src, jascend::named("temp_buffer", tempBuffer), jascend::named("count", count), Options{"is_reuse_source?"})))
// Ascend C `Lgamma`: the logarithm of the magnitude of the gamma function.
JASCEND_FORM_WITH_OPTIONS(void, Lgamma, (const auto& dst, const auto& src), (jascend::call<void>("adv.lgamma", dst, src, Options{"is_reuse_source?"})))
JASCEND_FORM_WITH_OPTIONS(void, Lgamma, (const auto& dst, const auto& src, const LocalTensor<uint8_t>& tempBuffer), (jascend::call<void>("adv.lgamma", dst, src, jascend::named("temp_buffer", tempBuffer), Options{"is_reuse_source?"})))
JASCEND_FORM_WITH_OPTIONS(void, Lgamma, (const auto& dst, const auto& src, auto count), (jascend::call<void>("adv.lgamma", dst, src, count, Options{"is_reuse_source?"})))
JASCEND_FORM_WITH_OPTIONS(void, Lgamma, (const auto& dst, const auto& src, const LocalTensor<uint8_t>& tempBuffer, auto count), (jascend::call<void>("adv.lgamma", dst, src, jascend::named("temp_buffer", tempBuffer), jascend::named("count", count), Options{"is_reuse_source?"})))
// Ascend C `Digamma`: the derivative of `lgamma`.
JASCEND_FORM_WITH_OPTIONS(void, Digamma, (const auto& dst, const auto& src), (jascend::call<void>("adv.digamma", dst, src, Options{"is_reuse_source?"})))
JASCEND_FORM_WITH_OPTIONS(void, Digamma, (const auto& dst, const auto& src, const LocalTensor<uint8_t>& tempBuffer), (jascend::call<void>("adv.digamma", dst, src, jascend::named("temp_buffer", tempBuffer), Options{"is_reuse_source?"})))
JASCEND_FORM_WITH_OPTIONS(void, Digamma, (const auto& dst, const auto& src, auto count), (jascend::call<void>("adv.digamma", dst, src, count, Options{"is_reuse_source?"})))
JASCEND_FORM_WITH_OPTIONS(void, Digamma, (const auto& dst, const auto& src, const LocalTensor<uint8_t>& tempBuffer, auto count), (jascend::call<void>("adv.digamma", dst, src, jascend::named("temp_buffer", tempBuffer), jascend::named("count", count), Options{"is_reuse_source?"})))
// Ascend C `Log`: the natural logarithm.
JASCEND_FORM_WITH_OPTIONS(void, Log, (const auto& dst, const auto& src), (jascend::call<void>("adv.log", dst, src, Options{"is_reuse_source?"})))
JASCEND_FORM_WITH_OPTIONS(void, Log, (const auto& dst, const auto& src, const LocalTensor<uint8_t>& tempBuffer), (jascend::call<void>("adv.log", dst, src, jascend::named("temp_buffer", tempBuffer), Options{"is_reuse_source?"})))
JASCEND_FORM_WITH_OPTIONS(void, Log, (const auto& dst, const auto& src, auto count), (jascend::call<void>("adv.log", dst, src, count, Options{"is_reuse_source?"})))
JASCEND_FORM_WITH_OPTIONS(void, Log, (const auto& dst, const auto& src, const LocalTensor<uint8_t>& tempBuffer, auto count), (jascend::call<void>("adv.log", dst, src, jascend::named("temp_buffer", tempBuffer), jascend::named("count", count), Options{"is_reuse_source?"})))
// Ascend C `Log2`.
JASCEND_FORM_WITH_OPTIONS(void, Log2, (const auto& dst, const auto& src), (jascend::call<void>("adv.log2", dst, src, Options{"is_reuse_source?"})))
JASCEND_FORM_WITH_OPTIONS(void, Log2, (const auto& dst, const auto& src, const LocalTensor<uint8_t>& tempBuffer), (jascend::call<void>("adv.log2", dst, src, jascend::named("temp_buffer", tempBuffer), Options{"is_reuse_source?"})))
JASCEND_FORM_WITH_OPTIONS(void, Log2, (const auto& dst, const auto& src, auto count), (jascend::call<void>("adv.log2", dst, src, count, Options{"is_reuse_source?"})))
JASCEND_FORM_WITH_OPTIONS(void, Log2, (const auto& dst, const auto& src, const LocalTensor<uint8_t>& tempBuffer, auto count), (jascend::call<void>("adv.log2", dst, src, jascend::named("temp_buffer", tempBuffer), jascend::named("count", count), Options{"is_reuse_source?"})))
// Ascend C `Log10`.
JASCEND_FORM_WITH_OPTIONS(void, Log10, (const auto& dst, const auto& src), (jascend::call<void>("adv.log10", dst, src, Options{"is_reuse_source?"})))
JASCEND_FORM_WITH_OPTIONS(void, Log10, (const auto& dst, const auto& src, const LocalTensor<uint8_t>& tempBuffer), (jascend::call<void>("adv.log10", dst, src, jascend::named("temp_buffer", tempBuffer), Options{"is_reuse_source?"})))
JASCEND_FORM_WITH_OPTIONS(void, Log10, (const auto& dst, const auto& src, auto count), (jascend::call<void>("adv.log10", dst, src, count, Options{"is_reuse_source?"})))
JASCEND_FORM_WITH_OPTIONS(void, Log10, (const auto& dst, const auto& src, const LocalTensor<uint8_t>& tempBuffer, auto count), (jascend::call<void>("adv.log10", dst, src, jascend::named("temp_buffer", tempBuffer), jascend::named("count", count), Options{"is_reuse_source?"})))
// Ascend C `Ceil`.
JASCEND_FORM_WITH_OPTIONS(void, Ceil, (const auto& dst, const auto& src), (jascend::call<void>("adv.ceil", dst, src, Options{"is_reuse_source?"})))
JASCEND_FORM_WITH_OPTIONS(void, Ceil, (const auto& dst, const auto& src, const LocalTensor<uint8_t>& tempBuffer), (jascend::call<void>("adv.ceil", dst, src, jascend::named("temp_buffer", tempBuffer), Options{"is_reuse_source?"})))
JASCEND_FORM_WITH_OPTIONS(void, Ceil, (const auto& dst, const auto& src, auto count), (jascend::call<void>("adv.ceil", dst, src, count, Options{"is_reuse_source?"})))
JASCEND_FORM_WITH_OPTIONS(void, Ceil, (const auto& dst, const auto& src, const LocalTensor<uint8_t>& tempBuffer, auto count), (jascend::call<void>("adv.ceil", dst, src, jascend::named("temp_buffer", tempBuffer), jascend::named("count", count), Options{"is_reuse_source?"})))
// Ascend C `Floor`.
JASCEND_FORM_WITH_OPTIONS(void, Floor, (const auto& dst, const auto& src), (jascend::call<void>("adv.floor", dst, src, Options{"is_reuse_source?"})))
JASCEND_FORM_WITH_OPTIONS(void, Floor, (const auto& dst, const auto& src, const LocalTensor<uint8_t>& tempBuffer), (jascend::call<void>("adv.floor", dst, src, jascend::named("temp_buffer", tempBuffer), Options{"is_reuse_source?"})))
JASCEND_FORM_WITH_OPTIONS(void, Floor, (const auto& dst, const auto& src, auto count), (jascend::call<void>("adv.floor", dst, src, count, Options{"is_reuse_source?"})))
JASCEND_FORM_WITH_OPTIONS(void, Floor, (const auto& dst, const auto& src, const LocalTensor<uint8_t>& tempBuffer, auto count), (jascend::call<void>("adv.floor", dst, src, jascend::named("temp_buffer", tempBuffer), jascend::named("count", count), Options{"is_reuse_source?"})))
// Ascend C `Round`: to the nearest whole number, with ties to even.
JASCEND_FORM_WITH_OPTIONS(void, Round, (const auto& dst, const auto& src), (jascend::call<void>("adv.round", dst, src, Options{"is_reuse_source?"})))
JASCEND_FORM_WITH_OPTIONS(void, Round, (const auto& dst, const auto& src, const LocalTensor<uint8_t>& tempBuffer), (jascend::call<void>("adv.round", dst, src, jascend::named("temp_buffer", tempBuffer), Options{"is_reuse_source?"})))
JASCEND_FORM_WITH_OPTIONS(void, Round, (const auto& dst, const auto& src, auto count), (jascend::call<void>("adv.round", dst, src, count, Options{"is_reuse_source?"})))
JASCEND_FORM_WITH_OPTIONS(void, Round, (const auto& dst, const auto& src, const LocalTensor<uint8_t>& tempBuffer, auto count), (jascend::call<void>("adv.round", dst, src, jascend::named("temp_buffer", tempBuffer), jascend::named("count", count), Options{"is_reuse_source?"})))
// Ascend C `Trunc`.
JASCEND_FORM_WITH_OPTIONS(void, Trunc, (const auto& dst, const auto& src), (jascend::call<void>("adv.trunc", dst, src, Options{"is_reuse_source?"})))
JASCEND_FORM_WITH_OPTIONS(void, Trunc, (const auto& dst, const auto& src, const LocalTensor<uint8_t>& tempBuffer), (jascend::call<void>("adv.trunc", dst, src, jascend::named("temp_buffer", tempBuffer), Options{"is_reuse_source?"})))
JASCEND_FORM_WITH_OPTIONS(void, Trunc, (const auto& dst, const auto& src, auto count), (jascend::call<void>("adv.trunc", dst, src, count, Options{"is_reuse_source?"})))
JASCEND_FORM_WITH_OPTIONS(void, Trunc, (const auto& dst, const auto& src, const LocalTensor<uint8_t>& tempBuffer, auto count), (jascend::call<void>("adv.trunc", dst, src, jascend::named("temp_buffer", tempBuffer), jascend::named("count", count), Options{"is_reuse_source?"})))
// Ascend C `Frac`: `src - trunc(src)`.
JASCEND_FORM_WITH_OPTIONS(void, Frac, (const auto& dst, const auto& src), (jascend::call<void>("adv.frac", dst, src, Options{"is_reuse_source?"})))
JASCEND_FORM_WITH_OPTIONS(void, Frac, (const auto& dst, const auto& src, const LocalTensor<uint8_t>& tempBuffer), (jascend::call<void>("adv.frac", dst, src, jascend::named("temp_buffer", tempBuffer), Options{"is_reuse_source?"})))
JASCEND_FORM_WITH_OPTIONS(void, Frac, (const auto& dst, const auto& src, auto count), (jascend::call<void>("adv.frac", dst, src, count, Options{"is_reuse_source?"})))
JASCEND_FORM_WITH_OPTIONS(void, Frac, (const auto& dst, const auto& src, const LocalTensor<uint8_t>& tempBuffer, auto count), (jascend::call<void>("adv.frac", dst, src, jascend::named("temp_buffer", tempBuffer), jascend::named("count", count), Options{"is_reuse_source?"})))
// Ascend C `Sign`: -1, 0 or 1. NaN gives 0.
JASCEND_FORM_WITH_OPTIONS(void, Sign, (const auto& dst, const auto& src), (jascend::call<void>("adv.sign", dst, src, Options{"is_reuse_source?"})))
JASCEND_FORM_WITH_OPTIONS(void, Sign, (const auto& dst, const auto& src, const LocalTensor<uint8_t>& tempBuffer), (jascend::call<void>("adv.sign", dst, src, jascend::named("temp_buffer", tempBuffer), Options{"is_reuse_source?"})))
JASCEND_FORM_WITH_OPTIONS(void, Sign, (const auto& dst, const auto& src, auto count), (jascend::call<void>("adv.sign", dst, src, count, Options{"is_reuse_source?"})))
JASCEND_FORM_WITH_OPTIONS(void, Sign, (const auto& dst, const auto& src, const LocalTensor<uint8_t>& tempBuffer, auto count), (jascend::call<void>("adv.sign", dst, src, jascend::named("temp_buffer", tempBuffer), jascend::named("count", count), Options{"is_reuse_source?"})))
// Ascend C `Power`. Either source may be a number. Integers wrap, and a negative power of one truncates.
JASCEND_FORM_WITH_OPTIONS(void, Power, (const auto& dst, const auto& src0, const auto& src1), (jascend::call<void>("adv.power", dst, src0, src1, Options{"is_reuse_source?"})))
JASCEND_FORM_WITH_OPTIONS(void, Power, (const auto& dst, const auto& src0, const auto& src1, const LocalTensor<uint8_t>& tempBuffer), (jascend::call<void>("adv.power", dst, src0, src1, jascend::named("temp_buffer", tempBuffer), Options{"is_reuse_source?"})))
JASCEND_FORM_WITH_OPTIONS(void, Power, (const auto& dst, const auto& src0, const auto& src1, auto count), (jascend::call<void>("adv.power", dst, src0, src1, count, Options{"is_reuse_source?"})))
JASCEND_FORM_WITH_OPTIONS(void, Power, (const auto& dst, const auto& src0, const auto& src1, const LocalTensor<uint8_t>& tempBuffer, auto count), (jascend::call<void>("adv.power", dst, src0, src1, jascend::named("temp_buffer", tempBuffer), jascend::named("count", count), Options{"is_reuse_source?"})))
// Ascend C `Xor`.
JASCEND_FORM_WITH_OPTIONS(void, Xor, (const auto& dst, const auto& src0, const auto& src1), (jascend::call<void>("adv.xor", dst, src0, src1, Options{"is_reuse_source?"})))
JASCEND_FORM_WITH_OPTIONS(void, Xor, (const auto& dst, const auto& src0, const auto& src1, const LocalTensor<uint8_t>& tempBuffer), (jascend::call<void>("adv.xor", dst, src0, src1, jascend::named("temp_buffer", tempBuffer), Options{"is_reuse_source?"})))
JASCEND_FORM_WITH_OPTIONS(void, Xor, (const auto& dst, const auto& src0, const auto& src1, auto count), (jascend::call<void>("adv.xor", dst, src0, src1, count, Options{"is_reuse_source?"})))
JASCEND_FORM_WITH_OPTIONS(void, Xor, (const auto& dst, const auto& src0, const auto& src1, const LocalTensor<uint8_t>& tempBuffer, auto count), (jascend::call<void>("adv.xor", dst, src0, src1, jascend::named("temp_buffer", tempBuffer), jascend::named("count", count), Options{"is_reuse_source?"})))
// Ascend C `Rint`: to the nearest whole number, with ties to even.
JASCEND_FORM_WITH_OPTIONS(void, Rint, (const auto& dst, const auto& src), (jascend::call<void>("adv.rint", dst, src, Options{"is_reuse_source?"})))
JASCEND_FORM_WITH_OPTIONS(void, Rint, (const auto& dst, const auto& src, const LocalTensor<uint8_t>& tempBuffer), (jascend::call<void>("adv.rint", dst, src, jascend::named("temp_buffer", tempBuffer), Options{"is_reuse_source?"})))
JASCEND_FORM_WITH_OPTIONS(void, Rint, (const auto& dst, const auto& src, auto count), (jascend::call<void>("adv.rint", dst, src, count, Options{"is_reuse_source?"})))
JASCEND_FORM_WITH_OPTIONS(void, Rint, (const auto& dst, const auto& src, const LocalTensor<uint8_t>& tempBuffer, auto count), (jascend::call<void>("adv.rint", dst, src, jascend::named("temp_buffer", tempBuffer), jascend::named("count", count), Options{"is_reuse_source?"})))
// Ascend C `Fma`: `src0 * src1 + src2`, rounded once.
JASCEND_FORM_WITH_OPTIONS(void, Fma, (const auto& dst, const auto& src0, const auto& src1, const auto& src2), (jascend::call<void>("adv.fma", dst, src0, src1, src2, Options{"is_reuse_source?"})))
JASCEND_FORM_WITH_OPTIONS(void, Fma, (const auto& dst, const auto& src0, const auto& src1, const auto& src2, const LocalTensor<uint8_t>& tempBuffer), (jascend::call<void>("adv.fma", dst, src0, src1, src2, jascend::named("temp_buffer", tempBuffer), Options{"is_reuse_source?"})))
JASCEND_FORM_WITH_OPTIONS(void, Fma, (const auto& dst, const auto& src0, const auto& src1, const auto& src2, auto count), (jascend::call<void>("adv.fma", dst, src0, src1, src2, count, Options{"is_reuse_source?"})))
JASCEND_FORM_WITH_OPTIONS(void, Fma, (const auto& dst, const auto& src0, const auto& src1, const auto& src2, const LocalTensor<uint8_t>& tempBuffer, auto count), (jascend::call<void>("adv.fma", dst, src0, src1, src2, jascend::named("temp_buffer", tempBuffer), jascend::named("count", count), Options{"is_reuse_source?"})))
// Ascend C `Hypot`. An infinity wins over a NaN.
JASCEND_FORM_WITH_OPTIONS(void, Hypot, (const auto& dst, const auto& src0, const auto& src1), (jascend::call<void>("adv.hypot", dst, src0, src1, Options{"is_reuse_source?"})))
JASCEND_FORM_WITH_OPTIONS(void, Hypot, (const auto& dst, const auto& src0, const auto& src1, const LocalTensor<uint8_t>& tempBuffer), (jascend::call<void>("adv.hypot", dst, src0, src1, jascend::named("temp_buffer", tempBuffer), Options{"is_reuse_source?"})))
JASCEND_FORM_WITH_OPTIONS(void, Hypot, (const auto& dst, const auto& src0, const auto& src1, auto count), (jascend::call<void>("adv.hypot", dst, src0, src1, count, Options{"is_reuse_source?"})))
JASCEND_FORM_WITH_OPTIONS(void, Hypot, (const auto& dst, const auto& src0, const auto& src1, const LocalTensor<uint8_t>& tempBuffer, auto count), (jascend::call<void>("adv.hypot", dst, src0, src1, jascend::named("temp_buffer", tempBuffer), jascend::named("count", count), Options{"is_reuse_source?"})))
// Ascend C `Fmod`: `src0 - trunc(src0 / src1) * src1`, each step rounded to float32. With `algo=1` it is exact.
JASCEND_FORM_WITH_OPTIONS(void, Fmod, (const auto& dst, const auto& src0, const auto& src1), (jascend::call<void>("adv.fmod", dst, src0, src1, Options{"is_reuse_source? algo"})))
JASCEND_FORM_WITH_OPTIONS(void, Fmod, (const auto& dst, const auto& src0, const auto& src1, const LocalTensor<uint8_t>& tempBuffer), (jascend::call<void>("adv.fmod", dst, src0, src1, jascend::named("temp_buffer", tempBuffer), Options{"is_reuse_source? algo"})))
JASCEND_FORM_WITH_OPTIONS(void, Fmod, (const auto& dst, const auto& src0, const auto& src1, auto count), (jascend::call<void>("adv.fmod", dst, src0, src1, count, Options{"is_reuse_source? algo"})))
JASCEND_FORM_WITH_OPTIONS(void, Fmod, (const auto& dst, const auto& src0, const auto& src1, const LocalTensor<uint8_t>& tempBuffer, auto count), (jascend::call<void>("adv.fmod", dst, src0, src1, jascend::named("temp_buffer", tempBuffer), jascend::named("count", count), Options{"is_reuse_source? algo"})))
// Ascend C `BitwiseAnd`.
JASCEND_FORM_WITH_OPTIONS(void, BitwiseAnd, (const auto& dst, const auto& src0, const auto& src1), (jascend::call<void>("adv.bitwise_and", dst, src0, src1, Options{"is_reuse_source?"})))
JASCEND_FORM_WITH_OPTIONS(void, BitwiseAnd, (const auto& dst, const auto& src0, const auto& src1, const LocalTensor<uint8_t>& tempBuffer), (jascend::call<void>("adv.bitwise_and", dst, src0, src1, jascend::named("temp_buffer", tempBuffer), Options{"is_reuse_source?"})))
JASCEND_FORM_WITH_OPTIONS(void, BitwiseAnd, (const auto& dst, const auto& src0, const auto& src1, auto count), (jascend::call<void>("adv.bitwise_and", dst, src0, src1, count, Options{"is_reuse_source?"})))
JASCEND_FORM_WITH_OPTIONS(void, BitwiseAnd, (const auto& dst, const auto& src0, const auto& src1, const LocalTensor<uint8_t>& tempBuffer, auto count), (jascend::call<void>("adv.bitwise_and", dst, src0, src1, jascend::named("temp_buffer", tempBuffer), jascend::named("count", count), Options{"is_reuse_source?"})))
// Ascend C `BitwiseOr`.
JASCEND_FORM_WITH_OPTIONS(void, BitwiseOr, (const auto& dst, const auto& src0, const auto& src1), (jascend::call<void>("adv.bitwise_or", dst, src0, src1, Options{"is_reuse_source?"})))
JASCEND_FORM_WITH_OPTIONS(void, BitwiseOr, (const auto& dst, const auto& src0, const auto& src1, const LocalTensor<uint8_t>& tempBuffer), (jascend::call<void>("adv.bitwise_or", dst, src0, src1, jascend::named("temp_buffer", tempBuffer), Options{"is_reuse_source?"})))
JASCEND_FORM_WITH_OPTIONS(void, BitwiseOr, (const auto& dst, const auto& src0, const auto& src1, auto count), (jascend::call<void>("adv.bitwise_or", dst, src0, src1, count, Options{"is_reuse_source?"})))
JASCEND_FORM_WITH_OPTIONS(void, BitwiseOr, (const auto& dst, const auto& src0, const auto& src1, const LocalTensor<uint8_t>& tempBuffer, auto count), (jascend::call<void>("adv.bitwise_or", dst, src0, src1, jascend::named("temp_buffer", tempBuffer), jascend::named("count", count), Options{"is_reuse_source?"})))
// Ascend C `BitwiseXor`.
JASCEND_FORM_WITH_OPTIONS(void, BitwiseXor, (const auto& dst, const auto& src0, const auto& src1), (jascend::call<void>("adv.bitwise_xor", dst, src0, src1, Options{"is_reuse_source?"})))
JASCEND_FORM_WITH_OPTIONS(void, BitwiseXor, (const auto& dst, const auto& src0, const auto& src1, const LocalTensor<uint8_t>& tempBuffer), (jascend::call<void>("adv.bitwise_xor", dst, src0, src1, jascend::named("temp_buffer", tempBuffer), Options{"is_reuse_source?"})))
JASCEND_FORM_WITH_OPTIONS(void, BitwiseXor, (const auto& dst, const auto& src0, const auto& src1, auto count), (jascend::call<void>("adv.bitwise_xor", dst, src0, src1, count, Options{"is_reuse_source?"})))
JASCEND_FORM_WITH_OPTIONS(void, BitwiseXor, (const auto& dst, const auto& src0, const auto& src1, const LocalTensor<uint8_t>& tempBuffer, auto count), (jascend::call<void>("adv.bitwise_xor", dst, src0, src1, jascend::named("temp_buffer", tempBuffer), jascend::named("count", count), Options{"is_reuse_source?"})))
// Ascend C `BitwiseNot`.
JASCEND_FORM_WITH_OPTIONS(void, BitwiseNot, (const auto& dst, const auto& src), (jascend::call<void>("adv.bitwise_not", dst, src, Options{"is_reuse_source?"})))
JASCEND_FORM_WITH_OPTIONS(void, BitwiseNot, (const auto& dst, const auto& src, const LocalTensor<uint8_t>& tempBuffer), (jascend::call<void>("adv.bitwise_not", dst, src, jascend::named("temp_buffer", tempBuffer), Options{"is_reuse_source?"})))
JASCEND_FORM_WITH_OPTIONS(void, BitwiseNot, (const auto& dst, const auto& src, auto count), (jascend::call<void>("adv.bitwise_not", dst, src, count, Options{"is_reuse_source?"})))
JASCEND_FORM_WITH_OPTIONS(void, BitwiseNot, (const auto& dst, const auto& src, const LocalTensor<uint8_t>& tempBuffer, auto count), (jascend::call<void>("adv.bitwise_not", dst, src, jascend::named("temp_buffer", tempBuffer), jascend::named("count", count), Options{"is_reuse_source?"})))
// Ascend C `LogicalAnd`: 1 where neither source is zero.
JASCEND_FORM_WITH_OPTIONS(void, LogicalAnd, (const auto& dst, const auto& src0, const auto& src1), (jascend::call<void>("adv.logical_and", dst, src0, src1, Options{"is_reuse_source?"})))
JASCEND_FORM_WITH_OPTIONS(void, LogicalAnd, (const auto& dst, const auto& src0, const auto& src1, const LocalTensor<uint8_t>& tempBuffer), (jascend::call<void>("adv.logical_and", dst, src0, src1, jascend::named("temp_buffer", tempBuffer), Options{"is_reuse_source?"})))
JASCEND_FORM_WITH_OPTIONS(void, LogicalAnd, (const auto& dst, const auto& src0, const auto& src1, auto count), (jascend::call<void>("adv.logical_and", dst, src0, src1, count, Options{"is_reuse_source?"})))
JASCEND_FORM_WITH_OPTIONS(void, LogicalAnd, (const auto& dst, const auto& src0, const auto& src1, const LocalTensor<uint8_t>& tempBuffer, auto count), (jascend::call<void>("adv.logical_and", dst, src0, src1, jascend::named("temp_buffer", tempBuffer), jascend::named("count", count), Options{"is_reuse_source?"})))
// Ascend C `LogicalOr`.
JASCEND_FORM_WITH_OPTIONS(void, LogicalOr, (const auto& dst, const auto& src0, const auto& src1), (jascend::call<void>("adv.logical_or", dst, src0, src1, Options{"is_reuse_source?"})))
JASCEND_FORM_WITH_OPTIONS(void, LogicalOr, (const auto& dst, const auto& src0, const auto& src1, const LocalTensor<uint8_t>& tempBuffer), (jascend::call<void>("adv.logical_or", dst, src0, src1, jascend::named("temp_buffer", tempBuffer), Options{"is_reuse_source?"})))
JASCEND_FORM_WITH_OPTIONS(void, LogicalOr, (const auto& dst, const auto& src0, const auto& src1, auto count), (jascend::call<void>("adv.logical_or", dst, src0, src1, count, Options{"is_reuse_source?"})))
JASCEND_FORM_WITH_OPTIONS(void, LogicalOr, (const auto& dst, const auto& src0, const auto& src1, const LocalTensor<uint8_t>& tempBuffer, auto count), (jascend::call<void>("adv.logical_or", dst, src0, src1, jascend::named("temp_buffer", tempBuffer), jascend::named("count", count), Options{"is_reuse_source?"})))
// Ascend C `LogicalXor`.
JASCEND_FORM_WITH_OPTIONS(void, LogicalXor, (const auto& dst, const auto& src0, const auto& src1), (jascend::call<void>("adv.logical_xor", dst, src0, src1, Options{"is_reuse_source?"})))
JASCEND_FORM_WITH_OPTIONS(void, LogicalXor, (const auto& dst, const auto& src0, const auto& src1, const LocalTensor<uint8_t>& tempBuffer), (jascend::call<void>("adv.logical_xor", dst, src0, src1, jascend::named("temp_buffer", tempBuffer), Options{"is_reuse_source?"})))
JASCEND_FORM_WITH_OPTIONS(void, LogicalXor, (const auto& dst, const auto& src0, const auto& src1, auto count), (jascend::call<void>("adv.logical_xor", dst, src0, src1, count, Options{"is_reuse_source?"})))
JASCEND_FORM_WITH_OPTIONS(void, LogicalXor, (const auto& dst, const auto& src0, const auto& src1, const LocalTensor<uint8_t>& tempBuffer, auto count), (jascend::call<void>("adv.logical_xor", dst, src0, src1, jascend::named("temp_buffer", tempBuffer), jascend::named("count", count), Options{"is_reuse_source?"})))
// Ascend C `LogicalNot`.
JASCEND_FORM_WITH_OPTIONS(void, LogicalNot, (const auto& dst, const auto& src), (jascend::call<void>("adv.logical_not", dst, src, Options{"is_reuse_source?"})))
JASCEND_FORM_WITH_OPTIONS(void, LogicalNot, (const auto& dst, const auto& src, const LocalTensor<uint8_t>& tempBuffer), (jascend::call<void>("adv.logical_not", dst, src, jascend::named("temp_buffer", tempBuffer), Options{"is_reuse_source?"})))
JASCEND_FORM_WITH_OPTIONS(void, LogicalNot, (const auto& dst, const auto& src, auto count), (jascend::call<void>("adv.logical_not", dst, src, count, Options{"is_reuse_source?"})))
JASCEND_FORM_WITH_OPTIONS(void, LogicalNot, (const auto& dst, const auto& src, const LocalTensor<uint8_t>& tempBuffer, auto count), (jascend::call<void>("adv.logical_not", dst, src, jascend::named("temp_buffer", tempBuffer), jascend::named("count", count), Options{"is_reuse_source?"})))
// Ascend C `IsNan`: 1 or 0, in the type of dst.
JASCEND_FORM_WITH_OPTIONS(void, IsNan, (const auto& dst, const auto& src), (jascend::call<void>("adv.is_nan", dst, src, Options{"is_reuse_source?"})))
JASCEND_FORM_WITH_OPTIONS(void, IsNan, (const auto& dst, const auto& src, const LocalTensor<uint8_t>& tempBuffer), (jascend::call<void>("adv.is_nan", dst, src, jascend::named("temp_buffer", tempBuffer), Options{"is_reuse_source?"})))
JASCEND_FORM_WITH_OPTIONS(void, IsNan, (const auto& dst, const auto& src, auto count), (jascend::call<void>("adv.is_nan", dst, src, count, Options{"is_reuse_source?"})))
JASCEND_FORM_WITH_OPTIONS(void, IsNan, (const auto& dst, const auto& src, const LocalTensor<uint8_t>& tempBuffer, auto count), (jascend::call<void>("adv.is_nan", dst, src, jascend::named("temp_buffer", tempBuffer), jascend::named("count", count), Options{"is_reuse_source?"})))
// Ascend C `IsInf`: 1 or 0, in the type of dst.
JASCEND_FORM_WITH_OPTIONS(void, IsInf, (const auto& dst, const auto& src), (jascend::call<void>("adv.is_inf", dst, src, Options{"is_reuse_source?"})))
JASCEND_FORM_WITH_OPTIONS(void, IsInf, (const auto& dst, const auto& src, const LocalTensor<uint8_t>& tempBuffer), (jascend::call<void>("adv.is_inf", dst, src, jascend::named("temp_buffer", tempBuffer), Options{"is_reuse_source?"})))
JASCEND_FORM_WITH_OPTIONS(void, IsInf, (const auto& dst, const auto& src, auto count), (jascend::call<void>("adv.is_inf", dst, src, count, Options{"is_reuse_source?"})))
JASCEND_FORM_WITH_OPTIONS(void, IsInf, (const auto& dst, const auto& src, const LocalTensor<uint8_t>& tempBuffer, auto count), (jascend::call<void>("adv.is_inf", dst, src, jascend::named("temp_buffer", tempBuffer), jascend::named("count", count), Options{"is_reuse_source?"})))
// Ascend C `IsFinite`: 1 or 0, in the type of dst.
JASCEND_FORM_WITH_OPTIONS(void, IsFinite, (const auto& dst, const auto& src), (jascend::call<void>("adv.is_finite", dst, src, Options{"is_reuse_source?"})))
JASCEND_FORM_WITH_OPTIONS(void, IsFinite, (const auto& dst, const auto& src, const LocalTensor<uint8_t>& tempBuffer), (jascend::call<void>("adv.is_finite", dst, src, jascend::named("temp_buffer", tempBuffer), Options{"is_reuse_source?"})))
JASCEND_FORM_WITH_OPTIONS(void, IsFinite, (const auto& dst, const auto& src, auto count), (jascend::call<void>("adv.is_finite", dst, src, count, Options{"is_reuse_source?"})))
JASCEND_FORM_WITH_OPTIONS(void, IsFinite, (const auto& dst, const auto& src, const LocalTensor<uint8_t>& tempBuffer, auto count), (jascend::call<void>("adv.is_finite", dst, src, jascend::named("temp_buffer", tempBuffer), jascend::named("count", count), Options{"is_reuse_source?"})))
// Ascend C `Where`: `src0` where the byte of `condition` is not zero, and else `src1`. Either may be a number.
JASCEND_FORM_WITH_OPTIONS(void, Where, (const auto& dst, const auto& src0, const auto& src1, const auto& condition), (jascend::call<void>("adv.where", dst, src0, src1, condition, Options{"is_reuse_source?"})))
JASCEND_FORM_WITH_OPTIONS(void, Where, (const auto& dst, const auto& src0, const auto& src1, const auto& condition, const LocalTensor<uint8_t>& tempBuffer), (jascend::call<void>("adv.where", dst, src0, src1, condition, jascend::named("temp_buffer", tempBuffer), Options{"is_reuse_source?"})))
JASCEND_FORM_WITH_OPTIONS(void, Where, (const auto& dst, const auto& src0, const auto& src1, const auto& condition, auto count), (jascend::call<void>("adv.where", dst, src0, src1, condition, count, Options{"is_reuse_source?"})))
JASCEND_FORM_WITH_OPTIONS(void, Where, (const auto& dst, const auto& src0, const auto& src1, const auto& condition, const LocalTensor<uint8_t>& tempBuffer, auto count), (jascend::call<void>("adv.where", dst, src0, src1, condition, jascend::named("temp_buffer", tempBuffer), jascend::named("count", count), Options{"is_reuse_source?"})))
// Ascend C `Clamp`, between two tensors or numbers. NaN stays, and where the bounds cross, `src_max` wins.
JASCEND_FORM_WITH_OPTIONS(void, Clamp, (const auto& dst, const auto& src, const auto& srcMin, const auto& srcMax), (jascend::call<void>("adv.clamp", dst, src, srcMin, srcMax, Options{"is_reuse_source?"})))
JASCEND_FORM_WITH_OPTIONS(void, Clamp, (const auto& dst, const auto& src, const auto& srcMin, const auto& srcMax, const LocalTensor<uint8_t>& tempBuffer), (jascend::call<void>("adv.clamp", dst, src, srcMin, srcMax, jascend::named("temp_buffer", tempBuffer), Options{"is_reuse_source?"})))
JASCEND_FORM_WITH_OPTIONS(void, Clamp, (const auto& dst, const auto& src, const auto& srcMin, const auto& srcMax, auto count), (jascend::call<void>("adv.clamp", dst, src, srcMin, srcMax, count, Options{"is_reuse_source?"})))
JASCEND_FORM_WITH_OPTIONS(void, Clamp, (const auto& dst, const auto& src, const auto& srcMin, const auto& srcMax, const LocalTensor<uint8_t>& tempBuffer, auto count), (jascend::call<void>("adv.clamp", dst, src, srcMin, srcMax, jascend::named("temp_buffer", tempBuffer), jascend::named("count", count), Options{"is_reuse_source?"})))
// Ascend C `ClampMin`.
JASCEND_FORM_WITH_OPTIONS(void, ClampMin, (const auto& dst, const auto& src, const auto& scalar), (jascend::call<void>("adv.clamp_min", dst, src, scalar, Options{"is_reuse_source?"})))
JASCEND_FORM_WITH_OPTIONS(void, ClampMin, (const auto& dst, const auto& src, const LocalTensor<uint8_t>& tempBuffer, const auto& scalar), (jascend::call<void>("adv.clamp_min", dst, src, jascend::named("temp_buffer", tempBuffer), jascend::named("scalar", scalar), Options{"is_reuse_source?"})))
JASCEND_FORM_WITH_OPTIONS(void, ClampMin, (const auto& dst, const auto& src, const auto& scalar, auto count), (jascend::call<void>("adv.clamp_min", dst, src, scalar, count, Options{"is_reuse_source?"})))
JASCEND_FORM_WITH_OPTIONS(void, ClampMin, (const auto& dst, const auto& src, const LocalTensor<uint8_t>& tempBuffer, const auto& scalar, auto count), (jascend::call<void>("adv.clamp_min", dst, src, jascend::named("temp_buffer", tempBuffer), jascend::named("scalar", scalar), jascend::named("count", count), Options{"is_reuse_source?"})))
// Ascend C `ClampMax`.
JASCEND_FORM_WITH_OPTIONS(void, ClampMax, (const auto& dst, const auto& src, const auto& scalar), (jascend::call<void>("adv.clamp_max", dst, src, scalar, Options{"is_reuse_source?"})))
JASCEND_FORM_WITH_OPTIONS(void, ClampMax, (const auto& dst, const auto& src, const LocalTensor<uint8_t>& tempBuffer, const auto& scalar), (jascend::call<void>("adv.clamp_max", dst, src, jascend::named("temp_buffer", tempBuffer), jascend::named("scalar", scalar), Options{"is_reuse_source?"})))
JASCEND_FORM_WITH_OPTIONS(void, ClampMax, (const auto& dst, const auto& src, const auto& scalar, auto count), (jascend::call<void>("adv.clamp_max", dst, src, scalar, count, Options{"is_reuse_source?"})))
JASCEND_FORM_WITH_OPTIONS(void, ClampMax, (const auto& dst, const auto& src, const LocalTensor<uint8_t>& tempBuffer, const auto& scalar, auto count), (jascend::call<void>("adv.clamp_max", dst, src, jascend::named("temp_buffer", tempBuffer), jascend::named("scalar", scalar), jascend::named("count", count), Options{"is_reuse_source?"})))
// Ascend C `Sigmoid`.
JASCEND_FORM_WITH_OPTIONS(void, Sigmoid, (const auto& dst, const auto& src), (jascend::call<void>("adv.sigmoid", dst, src, Options{"is_reuse_source?"})))
JASCEND_FORM_WITH_OPTIONS(void, Sigmoid, (const auto& dst, const auto& src, const LocalTensor<uint8_t>& tempBuffer), (jascend::call<void>("adv.sigmoid", dst, src, jascend::named("temp_buffer", tempBuffer), Options{"is_reuse_source?"})))
JASCEND_FORM_WITH_OPTIONS(void, Sigmoid, (const auto& dst, const auto& src, auto count), (jascend::call<void>("adv.sigmoid", dst, src, count, Options{"is_reuse_source?"})))
JASCEND_FORM_WITH_OPTIONS(void, Sigmoid, (const auto& dst, const auto& src, const LocalTensor<uint8_t>& tempBuffer, auto count), (jascend::call<void>("adv.sigmoid", dst, src, jascend::named("temp_buffer", tempBuffer), jascend::named("count", count), Options{"is_reuse_source?"})))
// Ascend C `Silu`: `src * sigmoid(src)`.
JASCEND_FORM_WITH_OPTIONS(void, Silu, (const auto& dst, const auto& src), (jascend::call<void>("adv.silu", dst, src, Options{"is_reuse_source?"})))
JASCEND_FORM_WITH_OPTIONS(void, Silu, (const auto& dst, const auto& src, const LocalTensor<uint8_t>& tempBuffer), (jascend::call<void>("adv.silu", dst, src, jascend::named("temp_buffer", tempBuffer), Options{"is_reuse_source?"})))
JASCEND_FORM_WITH_OPTIONS(void, Silu, (const auto& dst, const auto& src, auto count), (jascend::call<void>("adv.silu", dst, src, count, Options{"is_reuse_source?"})))
JASCEND_FORM_WITH_OPTIONS(void, Silu, (const auto& dst, const auto& src, const LocalTensor<uint8_t>& tempBuffer, auto count), (jascend::call<void>("adv.silu", dst, src, jascend::named("temp_buffer", tempBuffer), jascend::named("count", count), Options{"is_reuse_source?"})))
// Ascend C `Swish`: `src * sigmoid(scalar * src)`.
JASCEND_FORM_WITH_OPTIONS(void, Swish, (const auto& dst, const auto& src, auto count, const auto& scalar), (jascend::call<void>("adv.swish", dst, src, count, scalar, Options{"is_reuse_source?"})))
JASCEND_FORM_WITH_OPTIONS(void, Swish, (const auto& dst, const auto& src, const LocalTensor<uint8_t>& tempBuffer, auto count, const auto& scalar), (jascend::call<void>("adv.swish", dst, src, jascend::named("temp_buffer", tempBuffer), jascend::named("count", count), jascend::named("scalar", scalar), Options{"is_reuse_source?"})))
// Ascend C `SwiGLU`: `src0 * swish(src1)`.
JASCEND_FORM_WITH_OPTIONS(void, SwiGLU, (const auto& dst, const auto& src0, const auto& src1, const auto& scalar), (jascend::call<void>("adv.swiglu", dst, src0, src1, scalar, Options{"is_reuse_source?"})))
JASCEND_FORM_WITH_OPTIONS(void, SwiGLU, (const auto& dst, const auto& src0, const auto& src1, const auto& scalar, const LocalTensor<uint8_t>& tempBuffer), (jascend::call<void>("adv.swiglu", dst, src0, src1, scalar, jascend::named("temp_buffer", tempBuffer), Options{"is_reuse_source?"})))
JASCEND_FORM_WITH_OPTIONS(void, SwiGLU, (const auto& dst, const auto& src0, const auto& src1, const auto& scalar, auto count), (jascend::call<void>("adv.swiglu", dst, src0, src1, scalar, count, Options{"is_reuse_source?"})))
JASCEND_FORM_WITH_OPTIONS(void, SwiGLU, (const auto& dst, const auto& src0, const auto& src1, const auto& scalar, const LocalTensor<uint8_t>& tempBuffer, auto count), (jascend::call<void>("adv.swiglu", dst, src0, src1, scalar, jascend::named("temp_buffer", tempBuffer), jascend::named("count", count), Options{"is_reuse_source?"})))
// Ascend C `GeGLU`: `src0 * gelu(src1)`.
JASCEND_FORM_WITH_OPTIONS(void, GeGLU, (const auto& dst, const auto& src0, const auto& src1), (jascend::call<void>("adv.geglu", dst, src0, src1, Options{"is_reuse_source?"})))
JASCEND_FORM_WITH_OPTIONS(void, GeGLU, (const auto& dst, const auto& src0, const auto& src1, const LocalTensor<uint8_t>& tempBuffer), (jascend::call<void>("adv.geglu", dst, src0, src1, jascend::named("temp_buffer", tempBuffer), Options{"is_reuse_source?"})))
JASCEND_FORM_WITH_OPTIONS(void, GeGLU, (const auto& dst, const auto& src0, const auto& src1, auto count), (jascend::call<void>("adv.geglu", dst, src0, src1, count, Options{"is_reuse_source?"})))
JASCEND_FORM_WITH_OPTIONS(void, GeGLU, (const auto& dst, const auto& src0, const auto& src1, const LocalTensor<uint8_t>& tempBuffer, auto count), (jascend::call<void>("adv.geglu", dst, src0, src1, jascend::named("temp_buffer", tempBuffer), jascend::named("count", count), Options{"is_reuse_source?"})))
// Ascend C `ReGlu`: `src0 * relu(src1)`.
JASCEND_FORM_WITH_OPTIONS(void, ReGlu, (const auto& dst, const auto& src0, const auto& src1), (jascend::call<void>("adv.reglu", dst, src0, src1, Options{"is_reuse_source?"})))
JASCEND_FORM_WITH_OPTIONS(void, ReGlu, (const auto& dst, const auto& src0, const auto& src1, const LocalTensor<uint8_t>& tempBuffer), (jascend::call<void>("adv.reglu", dst, src0, src1, jascend::named("temp_buffer", tempBuffer), Options{"is_reuse_source?"})))
JASCEND_FORM_WITH_OPTIONS(void, ReGlu, (const auto& dst, const auto& src0, const auto& src1, auto count), (jascend::call<void>("adv.reglu", dst, src0, src1, count, Options{"is_reuse_source?"})))
JASCEND_FORM_WITH_OPTIONS(void, ReGlu, (const auto& dst, const auto& src0, const auto& src1, const LocalTensor<uint8_t>& tempBuffer, auto count), (jascend::call<void>("adv.reglu", dst, src0, src1, jascend::named("temp_buffer", tempBuffer), jascend::named("count", count), Options{"is_reuse_source?"})))
// Ascend C `Gelu`, in its tanh form.
JASCEND_FORM_WITH_OPTIONS(void, Gelu, (const auto& dst, const auto& src), (jascend::call<void>("adv.gelu", dst, src, Options{"high_precision? high_performance?"})))
JASCEND_FORM_WITH_OPTIONS(void, Gelu, (const auto& dst, const auto& src, const LocalTensor<uint8_t>& tempBuffer), (jascend::call<void>("adv.gelu", dst, src, jascend::named("temp_buffer", tempBuffer), Options{"high_precision? high_performance?"})))
JASCEND_FORM_WITH_OPTIONS(void, Gelu, (const auto& dst, const auto& src, auto count), (jascend::call<void>("adv.gelu", dst, src, count, Options{"high_precision? high_performance?"})))
JASCEND_FORM_WITH_OPTIONS(void, Gelu, (const auto& dst, const auto& src, const LocalTensor<uint8_t>& tempBuffer, auto count), (jascend::call<void>("adv.gelu", dst, src, jascend::named("temp_buffer", tempBuffer), jascend::named("count", count), Options{"high_precision? high_performance?"})))
// Ascend C `FasterGelu`: `src * sigmoid(1.702 * src)`.
JASCEND_FORM_WITH_OPTIONS(void, FasterGelu, (const auto& dst, const auto& src), (jascend::call<void>("adv.faster_gelu", dst, src, Options{"high_precision? high_performance?"})))
JASCEND_FORM_WITH_OPTIONS(void, FasterGelu, (const auto& dst, const auto& src, const LocalTensor<uint8_t>& tempBuffer), (jascend::call<void>("adv.faster_gelu", dst, src, jascend::named("temp_buffer", tempBuffer), Options{"high_precision? high_performance?"})))
JASCEND_FORM_WITH_OPTIONS(void, FasterGelu, (const auto& dst, const auto& src, auto count), (jascend::call<void>("adv.faster_gelu", dst, src, count, Options{"high_precision? high_performance?"})))
JASCEND_FORM_WITH_OPTIONS(void, FasterGelu, (const auto& dst, const auto& src, const LocalTensor<uint8_t>& tempBuffer, auto count), (jascend::call<void>("adv.faster_gelu", dst, src, jascend::named("temp_buffer", tempBuffer), jascend::named("count", count), Options{"high_precision? high_performance?"})))
// Ascend C `FasterGeluV2`: GELU with a clipped parabola for erf. In float16 steps, 0 gives NaN.
JASCEND_FORM_WITH_OPTIONS(void, FasterGeluV2, (const auto& dst, const auto& src), (jascend::call<void>("adv.faster_gelu_v2", dst, src, Options{"high_precision? high_performance?"})))
JASCEND_FORM_WITH_OPTIONS(void, FasterGeluV2, (const auto& dst, const auto& src, const LocalTensor<uint8_t>& tempBuffer), (jascend::call<void>("adv.faster_gelu_v2", dst, src, jascend::named("temp_buffer", tempBuffer), Options{"high_precision? high_performance?"})))
JASCEND_FORM_WITH_OPTIONS(void, FasterGeluV2, (const auto& dst, const auto& src, auto count), (jascend::call<void>("adv.faster_gelu_v2", dst, src, count, Options{"high_precision? high_performance?"})))
JASCEND_FORM_WITH_OPTIONS(void, FasterGeluV2, (const auto& dst, const auto& src, const LocalTensor<uint8_t>& tempBuffer, auto count), (jascend::call<void>("adv.faster_gelu_v2", dst, src, jascend::named("temp_buffer", tempBuffer), jascend::named("count", count), Options{"high_precision? high_performance?"})))
// Ascend C `SoftMax` of each row. `sum` and `max` get a block for each row, unless both are None.
JASCEND_FORM_WITH_OPTIONS(void, SoftMax, (const auto& dst, const auto& sum, const auto& max, const auto& src, const auto& tiling), (jascend::call<void>("adv.softmax", dst, sum, max, src, tiling, Options{"reuse_source? basic_block? data_format_nz? config"})))
JASCEND_FORM_WITH_OPTIONS(void, SoftMax, (const auto& dst, const auto& sum, const auto& max, const auto& src, const LocalTensor<uint8_t>& tempBuffer, const auto& tiling), (jascend::call<void>("adv.softmax", dst, sum, max, src, jascend::named("temp_buffer", tempBuffer), jascend::named("tiling", tiling), Options{"reuse_source? basic_block? data_format_nz? config"})))
JASCEND_FORM_WITH_OPTIONS(void, SoftMax, (const auto& dst, const auto& sum, const auto& max, const auto& src, const auto& tiling, const auto& shapeInfo), (jascend::call<void>("adv.softmax", dst, sum, max, src, tiling, jascend::named("shape_info", shapeInfo), Options{"reuse_source? basic_block? data_format_nz? config"})))
JASCEND_FORM_WITH_OPTIONS(void, SoftMax, (const auto& dst, const auto& sum, const auto& max, const auto& src, const auto& tiling, const SoftMaxShapeInfo& shapeInfo), (jascend::call<void>("adv.softmax", dst, sum, max, src, tiling, jascend::named("shape_info", shapeInfo), Options{"reuse_source? basic_block? data_format_nz? config"})))
JASCEND_FORM_WITH_OPTIONS(void, SoftMax, (const auto& dst, const auto& sum, const auto& max, const auto& src, const LocalTensor<uint8_t>& tempBuffer, const auto& tiling, const auto& shapeInfo), (jascend::call<void>("adv.softmax", dst, sum, max, src, jascend::named("temp_buffer", tempBuffer), jascend::named("tiling", tiling), jascend::named("shape_info", shapeInfo), Options{"reuse_source? basic_block? data_format_nz? config"})))
JASCEND_FORM_WITH_OPTIONS(void, SoftMax, (const auto& dst, const auto& sum, const auto& max, const auto& src, const LocalTensor<uint8_t>& tempBuffer, const auto& tiling, const SoftMaxShapeInfo& shapeInfo), (jascend::call<void>("adv.softmax", dst, sum, max, src, jascend::named("temp_buffer", tempBuffer), jascend::named("tiling", tiling), jascend::named("shape_info", shapeInfo), Options{"reuse_source? basic_block? data_format_nz? config"})))
// Ascend C `LogSoftMax`: the logarithm of `softmax` to base 10, as the vendor defines it.
JASCEND_FORM_WITH_OPTIONS(void, LogSoftMax, (const auto& dst, const auto& sum, const auto& max, const auto& src, const auto& tiling), (jascend::call<void>("adv.log_softmax", dst, sum, max, src, tiling, Options{"reuse_source? data_format_nz?"})))
JASCEND_FORM_WITH_OPTIONS(void, LogSoftMax, (const auto& dst, const auto& sum, const auto& max, const auto& src, const LocalTensor<uint8_t>& tempBuffer, const auto& tiling), (jascend::call<void>("adv.log_softmax", dst, sum, max, src, jascend::named("temp_buffer", tempBuffer), jascend::named("tiling", tiling), Options{"reuse_source? data_format_nz?"})))
JASCEND_FORM_WITH_OPTIONS(void, LogSoftMax, (const auto& dst, const auto& sum, const auto& max, const auto& src, const auto& tiling, const auto& shapeInfo), (jascend::call<void>("adv.log_softmax", dst, sum, max, src, tiling, jascend::named("shape_info", shapeInfo), Options{"reuse_source? data_format_nz?"})))
JASCEND_FORM_WITH_OPTIONS(void, LogSoftMax, (const auto& dst, const auto& sum, const auto& max, const auto& src, const auto& tiling, const SoftMaxShapeInfo& shapeInfo), (jascend::call<void>("adv.log_softmax", dst, sum, max, src, tiling, jascend::named("shape_info", shapeInfo), Options{"reuse_source? data_format_nz?"})))
JASCEND_FORM_WITH_OPTIONS(void, LogSoftMax, (const auto& dst, const auto& sum, const auto& max, const auto& src, const LocalTensor<uint8_t>& tempBuffer, const auto& tiling, const auto& shapeInfo), (jascend::call<void>("adv.log_softmax", dst, sum, max, src, jascend::named("temp_buffer", tempBuffer), jascend::named("tiling", tiling), jascend::named("shape_info", shapeInfo), Options{"reuse_source? data_format_nz?"})))
JASCEND_FORM_WITH_OPTIONS(void, LogSoftMax, (const auto& dst, const auto& sum, const auto& max, const auto& src, const LocalTensor<uint8_t>& tempBuffer, const auto& tiling, const SoftMaxShapeInfo& shapeInfo), (jascend::call<void>("adv.log_softmax", dst, sum, max, src, jascend::named("temp_buffer", tempBuffer), jascend::named("tiling", tiling), jascend::named("shape_info", shapeInfo), Options{"reuse_source? data_format_nz?"})))
// Ascend C `SoftmaxFlashV2`: `exp(src - max)` and its sum. `is_update` takes in those of earlier columns too.
JASCEND_FORM_WITH_OPTIONS(void, SoftmaxFlashV2, (const auto& dst, const auto& expSum, const auto& max, const auto& src, const auto& expMax, const auto& inExpSum, const auto& inMax, const auto& tiling), (jascend::call<void>("adv.softmax_flash_v2", dst, expSum, max, src, expMax, inExpSum, inMax, tiling, Options{"is_update? reuse_source? basic_block? data_format_nz? config"})))
JASCEND_FORM_WITH_OPTIONS(void, SoftmaxFlashV2, (const auto& dst, const auto& expSum, const auto& max, const auto& src, const auto& expMax, const auto& inExpSum, const auto& inMax, const LocalTensor<uint8_t>& tempBuffer, const auto& tiling), (jascend::call<void>("adv.softmax_flash_v2", dst, expSum, max, src, expMax, inExpSum, inMax, jascend::named("temp_buffer", tempBuffer), jascend::named("tiling", tiling), Options{"is_update? reuse_source? basic_block? data_format_nz? config"})))
JASCEND_FORM_WITH_OPTIONS(void, SoftmaxFlashV2, (const auto& dst, const auto& expSum, const auto& max, const auto& src, const auto& expMax, const auto& inExpSum, const auto& inMax, const auto& tiling, const auto& shapeInfo), (jascend::call<void>("adv.softmax_flash_v2", dst, expSum, max, src, expMax, inExpSum, inMax, tiling, jascend::named("shape_info", shapeInfo), Options{"is_update? reuse_source? basic_block? data_format_nz? config"})))
JASCEND_FORM_WITH_OPTIONS(void, SoftmaxFlashV2, (const auto& dst, const auto& expSum, const auto& max, const auto& src, const auto& expMax, const auto& inExpSum, const auto& inMax, const auto& tiling, const SoftMaxShapeInfo& shapeInfo), (jascend::call<void>("adv.softmax_flash_v2", dst, expSum, max, src, expMax, inExpSum, inMax, tiling, jascend::named("shape_info", shapeInfo), Options{"is_update? reuse_source? basic_block? data_format_nz? config"})))
JASCEND_FORM_WITH_OPTIONS(void, SoftmaxFlashV2, (const auto& dst, const auto& expSum, const auto& max, const auto& src, const auto& expMax, const auto& inExpSum, const auto& inMax, const LocalTensor<uint8_t>& tempBuffer, const auto& tiling, const auto& shapeInfo), (jascend::call<void>("adv.softmax_flash_v2", dst, expSum, max, src, expMax, inExpSum, inMax, jascend::named("temp_buffer", tempBuffer), jascend::named("tiling", tiling), jascend::named("shape_info", shapeInfo), Options{"is_update? reuse_source? basic_block? data_format_nz? config"})))
JASCEND_FORM_WITH_OPTIONS(void, SoftmaxFlashV2, (const auto& dst, const auto& expSum, const auto& max, const auto& src, const auto& expMax, const auto& inExpSum, const auto& inMax, const LocalTensor<uint8_t>& tempBuffer, const auto& tiling, const SoftMaxShapeInfo& shapeInfo), (jascend::call<void>("adv.softmax_flash_v2", dst, expSum, max, src, expMax, inExpSum, inMax, jascend::named("temp_buffer", tempBuffer), jascend::named("tiling", tiling), jascend::named("shape_info", shapeInfo), Options{"is_update? reuse_source? basic_block? data_format_nz? config"})))
// Ascend C `SimpleSoftMax`: `exp(src - in_max) / in_sum`, from a block of each for every row.
JASCEND_FORM_WITH_OPTIONS(void, SimpleSoftMax, (const auto& dst, const auto& inSum, const auto& inMax, const auto& src, const auto& tiling), (jascend::call<void>("adv.simple_soft_max", dst, inSum, inMax, src, tiling, Options{"reuse_source? basic_block? data_format_nz? config"})))
JASCEND_FORM_WITH_OPTIONS(void, SimpleSoftMax, (const auto& dst, const auto& inSum, const auto& inMax, const auto& src, const LocalTensor<uint8_t>& tempBuffer, const auto& tiling), (jascend::call<void>("adv.simple_soft_max", dst, inSum, inMax, src, jascend::named("temp_buffer", tempBuffer), jascend::named("tiling", tiling), Options{"reuse_source? basic_block? data_format_nz? config"})))
JASCEND_FORM_WITH_OPTIONS(void, SimpleSoftMax, (const auto& dst, const auto& inSum, const auto& inMax, const auto& src, const auto& tiling, const auto& shapeInfo), (jascend::call<void>("adv.simple_soft_max", dst, inSum, inMax, src, tiling, jascend::named("shape_info", shapeInfo), Options{"reuse_source? basic_block? data_format_nz? config"})))
JASCEND_FORM_WITH_OPTIONS(void, SimpleSoftMax, (const auto& dst, const auto& inSum, const auto& inMax, const auto& src, const auto& tiling, const SoftMaxShapeInfo& shapeInfo), (jascend::call<void>("adv.simple_soft_max", dst, inSum, inMax, src, tiling, jascend::named("shape_info", shapeInfo), Options{"reuse_source? basic_block? data_format_nz? config"})))
JASCEND_FORM_WITH_OPTIONS(void, SimpleSoftMax, (const auto& dst, const auto& inSum, const auto& inMax, const auto& src, const LocalTensor<uint8_t>& tempBuffer, const auto& tiling, const auto& shapeInfo), (jascend::call<void>("adv.simple_soft_max", dst, inSum, inMax, src, jascend::named("temp_buffer", tempBuffer), jascend::named("tiling", tiling), jascend::named("shape_info", shapeInfo), Options{"reuse_source? basic_block? data_format_nz? config"})))
JASCEND_FORM_WITH_OPTIONS(void, SimpleSoftMax, (const auto& dst, const auto& inSum, const auto& inMax, const auto& src, const LocalTensor<uint8_t>& tempBuffer, const auto& tiling, const SoftMaxShapeInfo& shapeInfo), (jascend::call<void>("adv.simple_soft_max", dst, inSum, inMax, src, jascend::named("temp_buffer", tempBuffer), jascend::named("tiling", tiling), jascend::named("shape_info", shapeInfo), Options{"reuse_source? basic_block? data_format_nz? config"})))
// Ascend C `SoftmaxGrad`: `(grad - sum(grad * src)) * src`, or with `is_front` a block of that sum for each row.
JASCEND_FORM_WITH_OPTIONS(void, SoftmaxGrad, (const auto& dst, const auto& grad, const auto& src, const auto& tiling), (jascend::call<void>("adv.softmax_grad", dst, grad, src, tiling, Options{"reuse_source? data_format_nz?"})))
JASCEND_FORM_WITH_OPTIONS(void, SoftmaxGrad, (const auto& dst, const auto& grad, const auto& src, const LocalTensor<uint8_t>& tempBuffer, const auto& tiling), (jascend::call<void>("adv.softmax_grad", dst, grad, src, jascend::named("temp_buffer", tempBuffer), jascend::named("tiling", tiling), Options{"reuse_source? data_format_nz?"})))
JASCEND_FORM_WITH_OPTIONS(void, SoftmaxGrad, (const auto& dst, const auto& grad, const auto& src, const auto& tiling, const auto& isFront), (jascend::call<void>("adv.softmax_grad", dst, grad, src, tiling, isFront, Options{"reuse_source? data_format_nz?"})))
JASCEND_FORM_WITH_OPTIONS(void, SoftmaxGrad, (const auto& dst, const auto& grad, const auto& src, const LocalTensor<uint8_t>& tempBuffer, const auto& tiling, const auto& isFront), (jascend::call<void>("adv.softmax_grad", dst, grad, src, jascend::named("temp_buffer", tempBuffer), jascend::named("tiling", tiling), jascend::named("is_front", isFront), Options{"reuse_source? data_format_nz?"})))
JASCEND_FORM_WITH_OPTIONS(void, SoftmaxGrad, (const auto& dst, const auto& grad, const auto& src, const auto& tiling, const auto& isFront, const auto& shapeInfo), (jascend::call<void>("adv.softmax_grad", dst, grad, src, tiling, isFront, jascend::named("shape_info", shapeInfo), Options{"reuse_source? data_format_nz?"})))
JASCEND_FORM_WITH_OPTIONS(void, SoftmaxGrad, (const auto& dst, const auto& grad, const auto& src, const auto& tiling, const auto& isFront, const SoftMaxShapeInfo& shapeInfo), (jascend::call<void>("adv.softmax_grad", dst, grad, src, tiling, isFront, jascend::named("shape_info", shapeInfo), Options{"reuse_source? data_format_nz?"})))
JASCEND_FORM_WITH_OPTIONS(void, SoftmaxGrad, (const auto& dst, const auto& grad, const auto& src, const LocalTensor<uint8_t>& tempBuffer, const auto& tiling, const auto& isFront, const auto& shapeInfo), (jascend::call<void>("adv.softmax_grad", dst, grad, src, jascend::named("temp_buffer", tempBuffer), jascend::named("tiling", tiling), jascend::named("is_front", isFront), jascend::named("shape_info", shapeInfo), Options{"reuse_source? data_format_nz?"})))
JASCEND_FORM_WITH_OPTIONS(void, SoftmaxGrad, (const auto& dst, const auto& grad, const auto& src, const LocalTensor<uint8_t>& tempBuffer, const auto& tiling, const auto& isFront, const SoftMaxShapeInfo& shapeInfo), (jascend::call<void>("adv.softmax_grad", dst, grad, src, jascend::named("temp_buffer", tempBuffer), jascend::named("tiling", tiling), jascend::named("is_front", isFront), jascend::named("shape_info", shapeInfo), Options{"reuse_source? data_format_nz?"})))
// Ascend C `SoftmaxGradFront`: a block of `sum(grad * src)` for each row.
JASCEND_FORM_WITH_OPTIONS(void, SoftmaxGradFront, (const auto& dst, const auto& grad, const auto& src, const auto& tiling), (jascend::call<void>("adv.softmax_grad_front", dst, grad, src, tiling, Options{"basic_block? data_format_nz?"})))
JASCEND_FORM_WITH_OPTIONS(void, SoftmaxGradFront, (const auto& dst, const auto& grad, const auto& src, const LocalTensor<uint8_t>& tempBuffer, const auto& tiling), (jascend::call<void>("adv.softmax_grad_front", dst, grad, src, jascend::named("temp_buffer", tempBuffer), jascend::named("tiling", tiling), Options{"basic_block? data_format_nz?"})))
JASCEND_FORM_WITH_OPTIONS(void, SoftmaxGradFront, (const auto& dst, const auto& grad, const auto& src, const auto& tiling, const auto& shapeInfo), (jascend::call<void>("adv.softmax_grad_front", dst, grad, src, tiling, jascend::named("shape_info", shapeInfo), Options{"basic_block? data_format_nz?"})))
JASCEND_FORM_WITH_OPTIONS(void, SoftmaxGradFront, (const auto& dst, const auto& grad, const auto& src, const auto& tiling, const SoftMaxShapeInfo& shapeInfo), (jascend::call<void>("adv.softmax_grad_front", dst, grad, src, tiling, jascend::named("shape_info", shapeInfo), Options{"basic_block? data_format_nz?"})))
JASCEND_FORM_WITH_OPTIONS(void, SoftmaxGradFront, (const auto& dst, const auto& grad, const auto& src, const LocalTensor<uint8_t>& tempBuffer, const auto& tiling, const auto& shapeInfo), (jascend::call<void>("adv.softmax_grad_front", dst, grad, src, jascend::named("temp_buffer", tempBuffer), jascend::named("tiling", tiling), jascend::named("shape_info", shapeInfo), Options{"basic_block? data_format_nz?"})))
JASCEND_FORM_WITH_OPTIONS(void, SoftmaxGradFront, (const auto& dst, const auto& grad, const auto& src, const LocalTensor<uint8_t>& tempBuffer, const auto& tiling, const SoftMaxShapeInfo& shapeInfo), (jascend::call<void>("adv.softmax_grad_front", dst, grad, src, jascend::named("temp_buffer", tempBuffer), jascend::named("tiling", tiling), jascend::named("shape_info", shapeInfo), Options{"basic_block? data_format_nz?"})))
// Ascend C `AdjustSoftMaxRes`: fill with `to` each row whose maximum has these bits. Returns whether any has.
JASCEND_FORM_WITH_OPTIONS(bool, AdjustSoftMaxRes, (const auto& softMaxRes, const auto& max, const auto& fromBits, const auto& to, const auto& shapeInfo), (jascend::call<bool>("adv.adjust_soft_max_res", softMaxRes, max, fromBits, to, shapeInfo, Options{"data_format_nz? step_size_mode"})))
JASCEND_FORM_WITH_OPTIONS(bool, AdjustSoftMaxRes, (const auto& softMaxRes, const auto& max, const auto& fromBits, const auto& to, const SoftMaxShapeInfo& shapeInfo), (jascend::call<bool>("adv.adjust_soft_max_res", softMaxRes, max, fromBits, to, shapeInfo, Options{"data_format_nz? step_size_mode"})))
// Ascend C `RmsNorm`: `src / sqrt(mean(src**2) + epsilon) * gamma`, for each row.
JASCEND_FORM_WITH_OPTIONS(void, RmsNorm, (const auto& dst, const auto& src, const auto& gamma, const auto& epsilon, const auto& tiling), (jascend::call<void>("adv.rmsnorm", dst, src, gamma, epsilon, tiling, Options{"basic_block?"})))
JASCEND_FORM_WITH_OPTIONS(void, RmsNorm, (const auto& dst, const auto& src, const auto& gamma, const LocalTensor<uint8_t>& tempBuffer, const auto& epsilon, const auto& tiling), (jascend::call<void>("adv.rmsnorm", dst, src, gamma, jascend::named("temp_buffer", tempBuffer), jascend::named("epsilon", epsilon), jascend::named("tiling", tiling), Options{"basic_block?"})))
// Ascend C `LayerNorm`: `(src - mean) / sqrt(variance + epsilon) * gamma + beta`, for each row.
JASCEND_FORM_WITH_OPTIONS(void, LayerNorm, (const auto& dst, const auto& mean, const auto& variance, const auto& src, const auto& gamma, const auto& beta, const auto& epsilon, const auto& tiling), (jascend::call<void>("adv.layernorm", dst, mean, variance, src, gamma, beta, epsilon, tiling, Options{"is_reuse_source?"})))
JASCEND_FORM_WITH_OPTIONS(void, LayerNorm, (const auto& dst, const auto& mean, const auto& variance, const auto& src, const auto& gamma, const auto& beta, const LocalTensor<uint8_t>& tempBuffer, const auto& epsilon, const auto& tiling), (jascend::call<void>("adv.layernorm", dst, mean, variance, src, gamma, beta, jascend::named("temp_buffer", tempBuffer), jascend::named("epsilon", epsilon), jascend::named("tiling", tiling), Options{"is_reuse_source?"})))
// Ascend C `DeepNorm`: `layernorm` of `alpha * src + gx`. Note that beta comes before gamma.
JASCEND_FORM_WITH_OPTIONS(void, DeepNorm, (const auto& dst, const auto& mean, const auto& variance, const auto& src, const auto& gx, const auto& beta, const auto& gamma, const auto& alpha, const auto& epsilon, const auto& tiling), (jascend::call<void>("adv.deep_norm", dst, mean, variance, src, gx, beta, gamma, alpha, epsilon, tiling, Options{"is_reuse_source? basic_block?"})))
JASCEND_FORM_WITH_OPTIONS(void, DeepNorm, (const auto& dst, const auto& mean, const auto& variance, const auto& src, const auto& gx, const auto& beta, const auto& gamma, const LocalTensor<uint8_t>& tempBuffer, const auto& alpha, const auto& epsilon, const auto& tiling), (jascend::call<void>("adv.deep_norm", dst, mean, variance, src, gx, beta, gamma, jascend::named("temp_buffer", tempBuffer), jascend::named("alpha", alpha), jascend::named("epsilon", epsilon), jascend::named("tiling", tiling), Options{"is_reuse_source? basic_block?"})))
// Ascend C `AscendQuant`: `src * scale + offset` in 8 bits. Tensors give a scale and offset for each column.
JASCEND_FORM_WITH_OPTIONS(void, AscendQuant, (const auto& dst, const auto& src, const auto& scale, const auto& offset), (jascend::call<void>("adv.quant", dst, src, scale, offset, Options{"reuse_source? config"})))
JASCEND_FORM_WITH_OPTIONS(void, AscendQuant, (const auto& dst, const auto& src, const LocalTensor<uint8_t>& tempBuffer, const auto& scale, const auto& offset), (jascend::call<void>("adv.quant", dst, src, jascend::named("temp_buffer", tempBuffer), jascend::named("scale", scale), jascend::named("offset", offset), Options{"reuse_source? config"})))
JASCEND_FORM_WITH_OPTIONS(void, AscendQuant, (const auto& dst, const auto& src, const auto& scale, const auto& offset, auto count), (jascend::call<void>("adv.quant", dst, src, scale, offset, count, Options{"reuse_source? config"})))
JASCEND_FORM_WITH_OPTIONS(void, AscendQuant, (const auto& dst, const auto& src, const LocalTensor<uint8_t>& tempBuffer, const auto& scale, const auto& offset, auto count), (jascend::call<void>("adv.quant", dst, src, jascend::named("temp_buffer", tempBuffer), jascend::named("scale", scale), jascend::named("offset", offset), jascend::named("count", count), Options{"reuse_source? config"})))
JASCEND_FORM_WITH_OPTIONS(void, AscendQuant, (const auto& dst, const auto& src, const auto& scale, const auto& offset, auto count, const auto& scaleCount), (jascend::call<void>("adv.quant", dst, src, scale, offset, count, jascend::named("scale_count", scaleCount), Options{"reuse_source? config"})))
JASCEND_FORM_WITH_OPTIONS(void, AscendQuant, (const auto& dst, const auto& src, const LocalTensor<uint8_t>& tempBuffer, const auto& scale, const auto& offset, auto count, const auto& scaleCount), (jascend::call<void>("adv.quant", dst, src, jascend::named("temp_buffer", tempBuffer), jascend::named("scale", scale), jascend::named("offset", offset), jascend::named("count", count), jascend::named("scale_count", scaleCount), Options{"reuse_source? config"})))
// Ascend C `AscendDequant`: int32 rows times a number, or a tensor with a scale for each column.
JASCEND_FORM_WITH_OPTIONS(void, AscendDequant, (const auto& dst, const auto& src, const auto& deqScale, const auto& params), (jascend::call<void>("adv.dequant", dst, src, deqScale, params, Options{"mode"})))
JASCEND_FORM_WITH_OPTIONS(void, AscendDequant, (const auto& dst, const auto& src, const auto& deqScale, const DequantParams& params), (jascend::call<void>("adv.dequant", dst, src, deqScale, params, Options{"mode"})))
JASCEND_FORM_WITH_OPTIONS(void, AscendDequant, (const auto& dst, const auto& src, const auto& deqScale, const LocalTensor<uint8_t>& tempBuffer, const auto& params), (jascend::call<void>("adv.dequant", dst, src, deqScale, jascend::named("temp_buffer", tempBuffer), jascend::named("params", params), Options{"mode"})))
JASCEND_FORM_WITH_OPTIONS(void, AscendDequant, (const auto& dst, const auto& src, const auto& deqScale, const LocalTensor<uint8_t>& tempBuffer, const DequantParams& params), (jascend::call<void>("adv.dequant", dst, src, deqScale, jascend::named("temp_buffer", tempBuffer), jascend::named("params", params), Options{"mode"})))
// Ascend C `CumSum`, in float32. Without a `config` it goes along each row, and copies the last into `last_row`.
JASCEND_FORM_WITH_OPTIONS(void, CumSum, (const auto& dst, const auto& lastRow, const auto& src, const auto& info), (jascend::call<void>("adv.cum_sum", dst, lastRow, src, info, Options{"config"})))
JASCEND_FORM_WITH_OPTIONS(void, CumSum, (const auto& dst, const auto& lastRow, const auto& src, const CumSumInfo& info), (jascend::call<void>("adv.cum_sum", dst, lastRow, src, info, Options{"config"})))
JASCEND_FORM_WITH_OPTIONS(void, CumSum, (const auto& dst, const auto& lastRow, const auto& src, const LocalTensor<uint8_t>& tempBuffer, const auto& info), (jascend::call<void>("adv.cum_sum", dst, lastRow, src, jascend::named("temp_buffer", tempBuffer), jascend::named("info", info), Options{"config"})))
JASCEND_FORM_WITH_OPTIONS(void, CumSum, (const auto& dst, const auto& lastRow, const auto& src, const LocalTensor<uint8_t>& tempBuffer, const CumSumInfo& info), (jascend::call<void>("adv.cum_sum", dst, lastRow, src, jascend::named("temp_buffer", tempBuffer), jascend::named("info", info), Options{"config"})))
// Ascend C `Extract`: splits sorted records into scores and indices, 32 in each repeat.
JASCEND_FORM(void, Extract, (const auto& dstValue, const auto& dstIndex, const auto& src, const auto& repeatTime), (jascend::call<void>("adv.extract", dstValue, dstIndex, src, repeatTime)))
// Ascend C `DropOut`: `src * mask / keep_prob`. A mask with shorter rows than src has a bit for each element.
JASCEND_FORM_WITH_OPTIONS(void, DropOut, (const auto& dst, const auto& src, auto mask, const auto& keepProb, const auto& info), (jascend::call<void>("adv.drop_out", dst, src, jascend::mask_of(mask), keepProb, info, Options{"is_init_bit_mode? drop_out_mode"})))
JASCEND_FORM_WITH_OPTIONS(void, DropOut, (const auto& dst, const auto& src, auto mask, const auto& keepProb, const DropOutShapeInfo& info), (jascend::call<void>("adv.drop_out", dst, src, jascend::mask_of(mask), keepProb, info, Options{"is_init_bit_mode? drop_out_mode"})))
JASCEND_FORM_WITH_OPTIONS(void, DropOut, (const auto& dst, const auto& src, auto mask, const LocalTensor<uint8_t>& tempBuffer, const auto& keepProb, const auto& info), (jascend::call<void>("adv.drop_out", dst, src, jascend::mask_of(mask), jascend::named("temp_buffer", tempBuffer), jascend::named("keep_prob", keepProb), jascend::named("info", info), Options{"is_init_bit_mode? drop_out_mode"})))
JASCEND_FORM_WITH_OPTIONS(void, DropOut, (const auto& dst, const auto& src, auto mask, const LocalTensor<uint8_t>& tempBuffer, const auto& keepProb, const DropOutShapeInfo& info), (jascend::call<void>("adv.drop_out", dst, src, jascend::mask_of(mask), jascend::named("temp_buffer", tempBuffer), jascend::named("keep_prob", keepProb), jascend::named("info", info), Options{"is_init_bit_mode? drop_out_mode"})))
// Ascend C `Pad`: widen each row to whole blocks. Rows that already are lose their last `right_pad`.
JASCEND_FORM(void, Pad, (const auto& dst, const auto& src, const auto& params, const auto& tiling), (jascend::call<void>("adv.pad", dst, src, params, tiling)))
JASCEND_FORM(void, Pad, (const auto& dst, const auto& src, const PadParams& params, const auto& tiling), (jascend::call<void>("adv.pad", dst, src, params, tiling)))
JASCEND_FORM(void, Pad, (const auto& dst, const auto& src, const auto& params, const LocalTensor<uint8_t>& tempBuffer, const auto& tiling), (jascend::call<void>("adv.pad", dst, src, params, jascend::named("temp_buffer", tempBuffer), jascend::named("tiling", tiling))))
JASCEND_FORM(void, Pad, (const auto& dst, const auto& src, const PadParams& params, const LocalTensor<uint8_t>& tempBuffer, const auto& tiling), (jascend::call<void>("adv.pad", dst, src, params, jascend::named("temp_buffer", tempBuffer), jascend::named("tiling", tiling))))
// Ascend C `UnPad`: leave out the last `right_pad` elements of each row. The vendor has no `left_pad` yet.
JASCEND_FORM(void, UnPad, (const auto& dst, const auto& src, const auto& params, const auto& tiling), (jascend::call<void>("adv.unpad", dst, src, params, tiling)))
JASCEND_FORM(void, UnPad, (const auto& dst, const auto& src, const UnPadParams& params, const auto& tiling), (jascend::call<void>("adv.unpad", dst, src, params, tiling)))
JASCEND_FORM(void, UnPad, (const auto& dst, const auto& src, const auto& params, const LocalTensor<uint8_t>& tempBuffer, const auto& tiling), (jascend::call<void>("adv.unpad", dst, src, params, jascend::named("temp_buffer", tempBuffer), jascend::named("tiling", tiling))))
JASCEND_FORM(void, UnPad, (const auto& dst, const auto& src, const UnPadParams& params, const LocalTensor<uint8_t>& tempBuffer, const auto& tiling), (jascend::call<void>("adv.unpad", dst, src, params, jascend::named("temp_buffer", tempBuffer), jascend::named("tiling", tiling))))
// Ascend C `Arange`: `first_value + i * diff_value`. Past one block, all but the 950 fill their last block.
JASCEND_FORM(void, Arange, (const auto& dst, const auto& firstValue, const auto& diffValue, auto count), (jascend::call<void>("adv.arange", dst, firstValue, diffValue, count)))
}
