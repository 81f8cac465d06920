"""The parts of the vendor's cube path that are not emulated, by the names that a kernel would reach them through."""

from collections.abc import Iterable

from jascend.machine.contracts import NotEmulated, not_emulated

_BY_HAND = "Write the product with data_copy, load_data, mmad and fixpipe, as examples/matmul.py does."
_PARTS = {
    ("the convolution form of LoadData", "Lay the patches out in GM, and use LoadData2DParams."): """
        LoadData3DParamsV1 LoadData3DParamsV2 LoadData3DParamsV2Pro LoadDataRepeatParam LoadImageToLocalParams
        load_image_to_local set_fmatrix set_load_data_boundary set_load_data_padding_value set_load_data_repeat""",
    ("the product with MX scales", "Scale the operands first."): "LoadData2DMxParams mmad_mx",
    ("the 4:2 sparse product", "Use a dense operand."): "load_data_with_sparse mmad_with_sparse",
    ("the high-level Matmul object", _BY_HAND): """
        Matmul MatmulApiStaticTiling MatmulBatchParams MatmulConfig MatmulFuncParams MatmulQuantParams
        MatmulShapeParams MatmulType TCubeTiling get_basic_config get_ib_share_norm_config get_matmul_api_tiling
        get_mdl_config get_mm_config get_normal_config get_special_basic_config get_special_mdl_config
        register_matmul""",
}
_BY_NAME = {name: part for part, names in _PARTS.items() for name in names.split()}


def missing(owner: str, name: str, choices: Iterable[str]) -> NotEmulated:
    """The error for a name that a namespace lacks."""
    if name not in _BY_NAME:
        return not_emulated(owner, name, choices)
    part, advice = _BY_NAME[name]
    return NotEmulated(f"{owner}.{name} is not emulated, nor is any of {part}. {advice}")


def missing_tiler(name: str) -> NotEmulated:
    return NotEmulated(f"asc.lib.host.{name} is not emulated, nor is any of the host's tiler for Matmul. {_BY_HAND}")
