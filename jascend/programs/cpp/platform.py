"""What host code can ask about the chip."""

import dataclasses

from jascend.support.errors import ContractError
from jascend.target import chips
from jascend.target.chips import CUBE_PRODUCTS, UB, Chip
from jascend.target.cost_constants import TIMINGS

_FAMILIES = {
    **{chips.ASCEND_950: "Ascend950", chips.A3: "Ascend910_93", chips.A2: "Ascend910B", chips.A2_EDGE: "Ascend310B"},
    **{chips.INFERENCE: "Ascend310P", chips.INFERENCE_VECTOR: "Ascend310P", chips.TRAINING: "Ascend910"},
    **{chips.KIRIN_X90: "KirinX90", chips.KIRIN_9030: "Kirin9030"},
}


def compute_unit(chip: Chip) -> str:
    """The name by which an operator's definition and its build know a chip."""
    return _FAMILIES[chip.product].lower()


@dataclasses.dataclass(frozen=True)
class Platform:
    chip: Chip

    def architecture(self) -> int:
        return self.chip.product.architecture

    def vector_cores(self) -> int:
        if self.chip.vector_cores is None:
            raise ContractError(f"The number of cores of {self.chip.name} is not published. Choose another chip.")
        return self.chip.vector_cores

    def cube_cores(self) -> int:
        return self.vector_cores() // (2 if self.chip.product in CUBE_PRODUCTS else 1)

    def extra_vector_cores(self) -> int:
        """Those that the inference chips have beside their AI Cores."""
        is_inference = self.chip.product is chips.INFERENCE
        return Platform(chips.find_chip("Ascend310P3-VectorCore")).vector_cores() if is_inference else 0

    def memory_size(self, name: str) -> int:
        if name == "L2" and self.chip in TIMINGS:
            return TIMINGS[self.chip].l2_size
        if not (size := dict(zip(chips.ADDRESSED_MEMORIES, self.chip.product.kilobytes, strict=True)).get(name)):
            raise ContractError(f"The size of {name} is not emulated on {self.chip.name}.")
        return size * chips.KB - self.chip.product.reserved_ub * (name == UB)

    def entry(self, section: str, key: str) -> tuple[int, ...]:
        """Of the platform's configuration file: its length, and its bytes."""
        entries = {
            "SoC_version": lambda: self.chip.name,
            "Short_SoC_version": lambda: _FAMILIES[self.chip.product],
            "NpuArch": self.architecture,
            "ai_core_cnt": self.cube_cores,
            "cube_core_cnt": self.cube_cores,
            "vector_core_cnt": self.vector_cores,
            "cube_vector_combine": lambda: "split" if self.chip.product in CUBE_PRODUCTS else "fuse",
            "ub_size": lambda: self.memory_size(UB),
            "ubblock_size": lambda: chips.BLOCK,
        }
        if key not in entries:
            raise ContractError(f"The platform's entry {key} of {section} is not emulated.")
        return len(text := str(entries[key]()).encode()), *text
