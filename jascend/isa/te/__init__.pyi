# Generated from the instructions' descriptions by ./dev api. Do not edit.
# fmt: off
# Call forms that differ only in the types of operands which may be anything look alike to a type checker.
# mypy: disable-error-code="overload-cannot-match"
"""The Tensor API, as pure functions of a `State`. They take the tensors, atoms and structs of `asc.te`."""

from jascend.isa.instruction import Instruction

__all__ = ["copy", "data_copy", "fixpipe", "load_data", "mmad"]

copy: Instruction
"""Ascend C `Te::Copy`: `dst[r, c] = src[r, c]`, each side through its own layout.

- `copy(state, atom, dst, src, quant=None, coord=None, params=None)`"""

data_copy: Instruction
"""Ascend C `Te::DataCopy`: from GM to L1, or from L1 to BT or FB. `coord` moves the source.

- `data_copy(state, dst, src, coord=None)`"""

fixpipe: Instruction
"""Ascend C `Te::Fixpipe`: from L0C to GM. `coord` moves the destination.

- `fixpipe(state, dst, src, quant=None, coord=None, params=None, trait=CopyL0C2GMTrait(round_mode=<RoundMode.DEFAULT:
  0>, enable_relu=False, enable_channel_split=False))`"""

load_data: Instruction
"""Ascend C `Te::LoadData`: from L1 to L0A or L0B. `coord` moves the source.

- `load_data(state, dst, src, coord=None)`"""

mmad: Instruction
"""Ascend C `Te::Mmad`: `c = a @ b`, plus the bias or what `c` holds. The strides follow from m, n and k alone.

- `mmad(state, atom, c, a, b, bias=None, params=None)`"""

_INSTRUCTIONS: dict[str, Instruction]
