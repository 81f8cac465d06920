"""Bad input on the cube path. A call that is dropped leaves every memory as it was."""

import pytest
from cube_rig import A2, A950, Rig

import jascend
from jascend import asc

pytestmark = pytest.mark.usefixtures("quick_compiles")
Modes, NZ = asc.QuantModes, asc.FixpipeConfig.cfg_nz()
Load, V2, Squares = asc.LoadData2DParams, asc.LoadData2DParamsV2, asc.LoadData2dTransposeParams
Mmad, Fixpipe, ByRegisters = asc.MmadParams, asc.FixpipeParamsV220, asc.DataCopyCO12DstParams
TO_NZ, TO_A, TO_B = "data_copy L1:float16 GM:float16", "load_data L0A:float16 L1:float16", "L0B:int8 L1:int8"
MMAD, OUT = "mmad L0C:float32 L0A:float16 L0B:float16", "GM:float32 L0C:float32"
MX, SPARSE = "mmad_mx L0C:float32 L0A:float8_e5m2 L0B:float8_e5m2", "mmad_with_sparse L0C:int32 L0A:int8 L0B:int8"
Scales = asc.LoadData2DMxParams


def call(rig, text, *params):
    """`text` has the instruction, and each tensor as memory:dtype or memory:dtype:first element."""
    name, *tensors = text.split()
    views = [(*word.split(":"), 0)[:3] for word in tensors]
    rig.call(name, *(rig.tensor(place, getattr(asc, dtype))[int(at) :] for place, dtype, at in views), *params)


FINDINGS = [
    (
        A950,
        "load_data L0A:float8_e5m2 L1:float8_e5m2 L1:float8_e8m0fnu",
        [V2(0, 0, 1, 2, 1, 1), Scales(0, 0, 1, 256, 1, 1)],
        "out-of-range",
        "y_step is 256",
    ),
    (A950, MX, [Mmad(16, 16, 96)], "misaligned", "k is 96"),
    (A950, f"{MX}:512", [Mmad(16, 16, 64)], "misaligned", "the address of filter is 512"),
    (A2, SPARSE, [Mmad(16, 256, 576)], "out-of-bounds", "filter needs 73728 bytes of L0B"),
    (
        A2,
        TO_NZ,
        [asc.Nd2NzParams(1, 16385, 8, 0, 8, 16, 1, 0)],
        "out-of-range",
        "is 16385, but must be from 0 to 16384",
    ),
    (A2, TO_NZ, [asc.Nd2NzParams(1, 16, 8, 0, 0, 16, 1, 0)], "out-of-range", "src_d_value is 0"),
    (A2, TO_NZ, [asc.Nd2NzParams(2, 1, 8, 8, 8, 16, 1, 24)], "misaligned", "24, but must be a multiple of 16"),
    (A2, TO_NZ, [asc.Nd2NzParams(1, 32, 32, 0, 32, 16, 1, 0)], "overlap", "2048 bytes go into a span of 1536"),
    (A2, TO_NZ, [asc.Nd2NzParams(1, 16384, 16, 0, 65535, 1, 1, 0)], "out-of-bounds", "strides of src span over"),
    (A2, TO_NZ, [asc.Nd2NzParams(1, 0, 8, 0, 0, 0, 0, 0)], None, ""),
    (A2, "data_copy BT:float32 L1:float32", [272], "out-of-bounds", "needs 1088 bytes of BT, which has 1024"),
    (A2, "data_copy BT:float32:8 L1:float32", [16], "misaligned", "byte 32 of BT, which is not a multiple of 64"),
    (A2, "data_copy FB:uint64:8 L1:uint64", [16], "misaligned", "byte 64 of FB, which is not a multiple of 128"),
    (
        A2,
        "data_copy FB:uint64 L1:uint64",
        [asc.DataCopyParams(2, 1, 0, 0)],
        "overlap",
        "256 bytes go into a span of 128",
    ),
    (A950, "data_copy BT:int32 L1:int32", [asc.DataCopyParams(1, 3)], "misaligned", "block_len is 3"),
    (A2, "fill L1:float16", [asc.InitConstValueParams(32768, 1)], "out-of-range", "from 0 to 32767"),
    (A2, TO_A, [Load(repeat_times=256)], "out-of-range", "repeat_times is 256, but must be from 0 to 255"),
    (A2, TO_A, [asc.LoadData3DParamsV2(channel_size=20)], "out-of-range", "channel_size is 20"),
    (A2, TO_A, [asc.LoadData3DParamsV2(channel_size=16, k_start_pt=8)], "misaligned", "k_start_pt is 8"),
    (A2, TO_A, [asc.LoadData3DParamsV2Pro(16)], "uninitialized", "Call set_fmatrix"),
    (A2, "fixpipe GM:int8 L0C:int32", [Fixpipe(16, 16, 16, 16, Modes.VREQ8)], "uninitialized", "set_fix_pipe_config"),
    (A2, TO_A, [Load(addr_mode=1)], "out-of-range", "addr_mode is 1"),
    (
        A2,
        "load_data L0A:float16:16 L1:float16",
        [Load()],
        "misaligned",
        "byte 32 of L0A, which is not a multiple of 512",
    ),
    (A950, f"load_data {TO_B}", [V2(0, 0, 3, 1, 3, 2, True)], "misaligned", "m_step is 3, but must be a multiple of 2"),
    (A950, TO_A, [V2(0, 0, 2, 2, 2, 1)], "overlap", "2048 bytes go into a span of 1536"),
    (A2, f"load_data_with_transpose {TO_B}", [Squares(0, 3, 1, 0, 1)], "overlap", "dst_gap 0 and dst_frac_gap 1"),
    (A2, MMAD, [Mmad(16, 4096, 16)], "out-of-range", "n is 4096, but must be from 0 to 4095"),
    (A2, MMAD, [Mmad(16, 16, 16, unit_flag=1)], "out-of-range", "must be 0, 2 or 3"),
    (A2, MMAD, [Mmad(129, 16, 256)], "out-of-bounds", "fm needs 73728 bytes of L0A, which has 65536"),
    (A2, MMAD, [Mmad(256, 256, 16)], "out-of-bounds", "dst needs 262144 bytes of L0C, which has 131072"),
    (A2, MMAD, [Mmad(4095, 4095, 0)], None, ""),
    (A2, "mmad L0C:float32:16 L0A:float16 L0B:float16", [Mmad(16, 16, 16)], "misaligned", "multiple of 1024"),
    (A2, "mmad L0C:int32 L0A:int4x2 L0B:int4x2", [Mmad(16, 16, 63)], "misaligned", "k is 63"),
    (A2, f"fixpipe {OUT}", [Fixpipe(16, 8193, 16, 16)], "out-of-range", "m_size is 8193, but must be from 0 to 8192"),
    (A2, f"fixpipe {OUT}", [Fixpipe(16, 16, 16, 0)], "out-of-range", "dst_stride is 0"),
    (A2, f"fixpipe {OUT}", [Fixpipe(20, 4, 16, 16)], "overlap", "320 bytes go into a span of 272"),
    (A2, f"fixpipe {OUT}", [Fixpipe(24, 16, 16, 32), NZ], "misaligned", "n_size is 24, but must be a multiple of 16"),
    (A2, "fixpipe GM:float32:1 L0C:float32", [Fixpipe(16, 16, 16, 32), NZ], "misaligned", "not a multiple of 32"),
    (A2, f"fixpipe {OUT}", [Fixpipe(16, 1, 16, 16, nd_num=300, dst_nd_stride=16, relu_en=True)], "budget", "Split"),
    (A2, f"data_copy {OUT}", [ByRegisters(16, 16, 16, 16, nz2nd_en=True)], "uninitialized", "set_fixpipe_nz2nd_flag"),
    (A2, "data_copy GM:int8 L0C:int32", [ByRegisters(32, 1, 1, 16, Modes.REQ8)], "uninitialized", "pre_quant_flag"),
    (A2, "data_copy GM:int8 L0C:int32", [ByRegisters(32, 1, 1, 16, Modes.VREQ8)], "uninitialized", "pipe_config"),
]


@pytest.mark.parametrize(("chip", "text", "params", "kind", "words"), FINDINGS, ids=[case[-1] for case in FINDINGS])
def test_a_bad_value_is_a_finding_that_gives_it(chip, text, params, kind, words):
    rig = Rig(chip, fill=0)
    rig.twin("GM")[:], rig.twin("L1")[:], rig.twin("L0C")[:] = 1, 2, 3
    call(rig, text, *params)
    rig.check(kind, words)


CONTRACTS = [
    (A950, "data_copy GM:float16 L1:float16", [16], "has no data_copy from L1 to GM"),
    (A2, "data_copy L1:float16 UB:float16", [16], "from UB to L1 is not emulated"),
    (A2, "data_copy L0A:float16 L1:float16", [256], "no path from L1 to L0A"),
    (A2, "data_copy L1:float16 GM:float32", [16], "dst is float16 but src is float32"),
    (A2, "data_copy BT:float32 L1:bfloat16", [32], "does not take bfloat16 to float32"),
    (A2, "data_copy FB:float32 L1:float32", [32], "does not take float32 to float32"),
    (A2, TO_NZ, [asc.Dn2NzParams(*[1] * 8)], "has no data_copy with Dn2NzParams"),
    (A2, "data_copy UB:float16 GM:float16", [asc.Nd2NzParams(*[1] * 8)], "not emulated into or out of UB"),
    (A950, "fill L0A:float16", [asc.InitConstValueParams()], "has no init_const_value in L0A"),
    (A950, "load_data L0A:float16 GM:float16", [Load()], "has no load_data from GM"),
    (A2, TO_A, [V2()], "has no load_data with LoadData2DParamsV2"),
    (A2, f"load_data {TO_B}", [Load(if_transpose=True)], "a fractal of int8 is not square"),
    (A2, "load_data L0B:float16 GM:float16", [Load(if_transpose=True)], "only a load from L1"),
    (A950, "load_data_with_transpose L0A:int8 L1:int8", [Squares()], "has no load_data_with_transpose to L0A"),
    (A2, "mmad L0C:float32 L0B:float16 L0A:float16", [Mmad()], "fm must be in L0A, but is in L0B"),
    (A2, "mmad L0C:float16 L0A:float16 L0B:float16", [Mmad()], "does not take float16 to float16"),
    (A2, "mmad L0C:float32 L0A:float16 L0B:float32", [Mmad()], "fm is float16 but filter is float32"),
    (A950, "mmad L0C:int32 L0A:int4x2 L0B:int4x2", [Mmad()], "does not take int4x2 to int32"),
    (A2, f"{MMAD} BT:int32", [Mmad()], "bias is int32, but must be float32"),
    (A2, MMAD, [Mmad(en_ssparse=True)], "en_ssparse is not emulated"),
    (A2, "mmad L0C:int32 L0A:int4x2 L0B:int4x2 BT:int32", [Mmad()], "takes no bias"),
    (A2, "asc_mmad L0C:int32 L0A:int4x2 L0B:int4x2", [16, 64, 16, 0, False, True, False], "takes no bias"),
    (A2, MX, [Mmad()], "These products do: Ascend 950"),
    (A950, SPARSE, [Mmad()], "These products do: Atlas A3"),
    (A950, "mmad L0C:float32 L0A:fp4x2_e2m1 L0B:fp4x2_e2m1", [Mmad()], "does not take"),
    (A950, "mmad_mx L0C:float32 L0A:fp4x2_e2m1 L0B:float8_e5m2", [Mmad()], "Give both one dtype"),
    (A950, "load_data L0A:float8_e5m2 L1:float8_e5m2 L1:uint8", [V2(), Scales()], "src_mx must be float8_e8m0fnu"),
    (A2, f"load_data_with_sparse {TO_B} L1:int8", [Load()], "idx must be uint8"),
    (A2, "asc_copy_l0c2gm UB:float32 L0C:float32", [16, 16, 16, 16, 0, 0, 0, False, True], "must be in GM"),
    (A2, "fixpipe GM:float16 L0C:float32", [Fixpipe()], "NoQuant leaves"),
    (A2, "fixpipe L1:float32 L0C:float32", [Fixpipe()], "from L0C to L1 does not take float32"),
    (A2, "fixpipe L1:float16 L0C:float32", [Fixpipe(quant_pre=Modes.F322F16)], "another layout than NZ"),
    (A950, "fixpipe UB:float32 L0C:float32", [Fixpipe()], "from L0C to UB is not emulated"),
    (A2, f"fixpipe {OUT}", [Fixpipe(is_channel_split=True)], "channel split needs"),
    (A2, f"fixpipe {OUT}", [Fixpipe(), asc.FixpipeConfig.cfg_column_major], "has no column-major"),
    (A2, f"fixpipe {OUT}", [asc.FixpipeParamsArch3510()], "has no FixpipeParamsArch3510"),
]


@pytest.mark.parametrize(("chip", "text", "params", "words"), CONTRACTS, ids=[case[-1] for case in CONTRACTS])
def test_what_is_wrong_whatever_the_values_is_refused(chip, text, params, words):
    with pytest.raises(jascend.ContractError, match=words):
        call(Rig(chip), text, *params)


def test_the_older_chips_patches_are_refused_by_name():
    with pytest.raises(jascend.ContractError, match=r"LoadData3DParamsV1 is not emulated, nor is .*older chips"):
        asc.LoadData3DParamsV1()
