"""What is fixed for a Matmul object, checked against the chip."""

import dataclasses

from jascend.asc.adv._matmul.settings import (
    BatchOutMode,
    CubeFormat,
    LayoutMode,
    MatmulConfig,
    MatmulPolicy,
    MatmulType,
)
from jascend.asc.adv._matmul.tiling import bits_of
from jascend.isa.cube.box_products import SCALED_RUN, Encoding
from jascend.isa.cube.multiply import SUPPORTS, can_multiply
from jascend.isa.cube.quantization import MODES, QuantModes
from jascend.isa.support import Conversion
from jascend.support.errors import ContractError
from jascend.target.chips import ASCEND_950, BLOCK, L0C, L1, UB, Chip, require_product
from jascend.target.dtypes import DataType, float32, int4x2, int8, int32
from jascend.target.enums import TPosition
from jascend.target.positions import local_memory, require_cube_path

GM = "GM"
NO_WORD, ONE_WORD, WORD_PER_COLUMN = range(3)
_ROWS = (CubeFormat.ND, CubeFormat.ND_ALIGN, CubeFormat.NZ, CubeFormat.COLUMN_MAJOR)
_FORMATS = {"a": (*_ROWS, CubeFormat.VECTOR), "b": _ROWS, "c": _ROWS}
_NOT_EMULATED = ("intra_block_part_sum", "is_co1_shared")


def place_of(position: TPosition) -> str:
    return GM if position is TPosition.GM else local_memory(position)


@dataclasses.dataclass(frozen=True, eq=False)
class Spec:
    chip: Chip
    a: MatmulType
    b: MatmulType
    c: MatmulType
    bias: MatmulType
    config: MatmulConfig
    policy: MatmulPolicy
    static_tiling: dict[str, int]
    is_cube_only: bool
    serial: int

    @property
    def encoding(self) -> Encoding:
        if self.a.scale_position is not None:
            return Encoding.MX
        return Encoding.PLAIN if self.b.index_position is None else Encoding.SPARSE

    @property
    def accumulator(self) -> DataType:
        return int32 if self.a.dtype in (int8, int4x2) else float32

    @property
    def k_unit(self) -> int:
        """The numbers along k that the cube takes at a time."""
        return 8 * BLOCK // bits_of(self.a.dtype) if self.encoding is Encoding.PLAIN else 2 * SCALED_RUN

    @property
    def loads_panels(self) -> bool:
        return bool(self.config.do_multi_data_load or self.config.do_special_mdl)

    @property
    def is_triangle(self) -> bool:
        return self.policy in (MatmulPolicy.TrianUpperMatmulPolicy, MatmulPolicy.TrianLowerMatmulPolicy)

    @property
    def has_batches(self) -> bool:
        return LayoutMode.NONE not in (self.a.layout, self.b.layout)

    @property
    def splits_channels(self) -> bool:
        is_possible = self.c.format is CubeFormat.NZ and self.c.dtype == float32
        return is_possible and bool(self.config.is_enable_channel_split)

    @property
    def has_unit_flag(self) -> bool:
        return bool(self.config.en_unit_flag) and not self.splits_channels and place_of(self.c.position) != L0C

    def inputs_in(self, memory: str) -> list[str]:
        a, b = self.a, self.b
        positions = {"a": a.position, "b": b.position, "bias": self.bias.position}
        scales = {"scale_a": a.scale_position, "scale_b": b.scale_position}
        return [name for name, own in (positions | scales).items() if own is not None and place_of(own) == memory]

    @property
    def reads_l1(self) -> bool:
        """Whether the kernel itself brings an operand there."""
        return bool(self.inputs_in(L1))

    @property
    def modes(self) -> dict[int, QuantModes]:
        """The conversions to the type of C that the chip has, by the quantisation words that they take."""
        fitting = (
            (spec.takes_word + spec.per_column, mode)
            for mode, spec in reversed(MODES.items())
            if spec.converts(self.accumulator, self.c.dtype) and self.chip.product in spec.products
        )
        return dict(fitting)

    def check(self) -> None:
        chip, a, b = self.chip, self.a, self.b
        require_cube_path(chip, "The Matmul object")
        for name, formats in _FORMATS.items():
            self._check_operand(name, getattr(self, name), formats)
        if not can_multiply(a.dtype, b.dtype):
            raise ContractError(f"A Matmul object whose a is {a.dtype} and whose b is {b.dtype} is not emulated.")
        if (a.scale_position is None) != (b.scale_position is None):
            raise ContractError("A Matmul object has scales for both a and b, or for neither.")
        SUPPORTS[self.encoding].require(chip, Conversion(a.dtype, self.accumulator))
        if not self.modes:
            raise ContractError(f"On {chip.name}, a product of {a.dtype} does not leave the cube as {self.c.dtype}.")
        if self.encoding is Encoding.SPARSE and not (b.is_trans and b.format is CubeFormat.ND):
            raise ContractError("The sparse b of a Matmul object must be ND and transposed.")
        if self.policy is MatmulPolicy.SplitMMatmulPolicy:
            require_product(chip, self.policy.name, [ASCEND_950])
        refused = [name for name in _NOT_EMULATED if vars(self.config)[name]]
        refused += ["batch_out_mode"] * (self.config.batch_out_mode == BatchOutMode.DYNAMIC)
        if refused:
            raise ContractError(f"The setting {refused[0]} of a Matmul object is not emulated.")

    def _check_operand(self, name: str, operand: MatmulType, formats: tuple[CubeFormat, ...]) -> None:
        place = place_of(operand.position)
        if operand.format not in formats:
            choices = ", ".join(own.name for own in formats)
            raise ContractError(
                f"A Matmul object whose {name} is {operand.format.name} is not emulated. Use {choices}."
            )
        if operand.format is CubeFormat.COLUMN_MAJOR:
            require_product(self.chip, "column-major operand of a Matmul object", [ASCEND_950])
        if place not in (GM, UB, L1, *[L0C] * (name == "c")):
            raise ContractError(f"The {name} of a Matmul object cannot be at {operand.position.name}.")
        if place == L1 and operand.format is not CubeFormat.NZ:
            raise ContractError(f"A Matmul object whose {name} is in L1 and is not NZ is not emulated.")
