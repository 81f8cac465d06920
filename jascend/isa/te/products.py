"""The Tensor API's matrix product."""

from typing import Any

from jascend.isa.checks import Checks
from jascend.isa.cube.box_products import Encoding
from jascend.isa.cube.multiply import LONGEST_AXIS, multiply, unit_flag_field
from jascend.isa.operands import flag_operand, typed_operand
from jascend.isa.te.operands import Overloaded, laid_out, matrix_of
from jascend.isa.te.params import Atom, MmadParams, MmadTraits, MmadType
from jascend.machine.state import State
from jascend.machine.tensor import Tensor
from jascend.support.errors import ContractError
from jascend.support.folding import negate
from jascend.target.chips import BT, L0C


def _start_of(state: State, role: str, value: Any, pattern: str) -> Tensor:
    return matrix_of(state, role, laid_out(state, role, value), pattern).view


def _mmad(state: State, atom: Any, c: Any, a: Any, b: Any, bias: Any = None, params: Any = None) -> State:
    """Ascend C `Te::Mmad`: `c = a @ b`, plus the bias or what `c` holds. The strides follow from m, n and k alone."""
    if not isinstance(typed_operand(state, "atom", atom, Atom, "an atom").traits, MmadTraits):
        raise ContractError("mmad: this is not the atom of a product. Make one with te.make_mmad.")
    typed_operand(state, "params", params, MmadParams, "te.MmadParams, in the call or in the atom")
    trait, checks = atom.traits.trait, Checks(state)
    c, a, b = _start_of(state, "c", c, "NZ"), _start_of(state, "a", a, "NZ"), _start_of(state, "b", b, "ZN")
    continues = negate(flag_operand(state, "cmatrix_init_val", params.cmatrix_init_val))
    if bias is not None:
        if laid_out(state, "bias", bias).memory == L0C:
            raise ContractError("mmad: a bias in L0C is not emulated. Copy it from L1 to the BiasTable.")
        bias, continues = _start_of(state, "bias", bias, "ND"), True
    elif trait.cmatrix_source:
        bias = Tensor(BT, c.dtype, 0, 0, state.setup.sizes[BT])
    counts = {"m": params.m, "n": params.n, "k": params.k}
    m, n, k = (checks.field(name, count.quoted, LONGEST_AXIS) for name, count in counts.items())
    unit_flag, most = unit_flag_field(checks, params.unit_flag), tuple(count.most for count in counts.values())
    options: Any = {"gemv": not trait.disable_gemv, "unit_flag": unit_flag, "most": most}
    options["encoding"] = Encoding.MX if trait.mmad_type is MmadType.MX else Encoding.PLAIN
    multiply(checks, c, a, b, bias, m, n, k, accumulate=continues, use_bias=continues, **options)
    return checks.state


mmad = Overloaded(_mmad, fixed=4, other="bias")
