"""The Tensor API's copies. The memories of the two tensors choose the path, and their layouts what it does."""

from typing import Any

import chex

from jascend.isa.checks import Checks
from jascend.isa.operands import name_of, typed_operand
from jascend.isa.te import images, loads, scales, stores
from jascend.isa.te.operands import Overloaded, laid_out
from jascend.isa.te.params import DEFAULT_COPY_TRAIT, PATHS, Atom, CopyTraits, Operation
from jascend.machine.state import State
from jascend.support.errors import ContractError, expect
from jascend.target.chips import L0A, L0A_MX, L0B, L0B_MX, L0C, L1
from jascend.target.dtypes import float8_e8m0fnu


def _route(
    state: State, traits: CopyTraits, dst: Any, src: Any, coord: Any, quant: Any = None, params: Any = None
) -> State:
    name, dst, src = name_of(state), laid_out(state, "dst", dst), laid_out(state, "src", src)
    if (src.place, dst.place) not in (paths := PATHS[traits.operation]):
        choices = " or ".join(f"from {start} to {end}" for start, end in paths)
        what = f"copy with {traits.operation.name}" if name == "copy" else name
        raise ContractError(f"{what} has no path from {src.place} to {dst.place}. It goes {choices}.")
    unlike = f"{name}: dst and src must both have a batch axis, or neither. Use te.squeeze."
    expect(chex.assert_equal, dst.layout._is_batched, src.layout._is_batched, otherwise=unlike)
    checks = Checks(state)
    if src.memory == L0C:
        stores.out_of_l0c(checks, dst if coord is None else dst.sliced(coord), src, quant, traits.trait, params)
    elif images.is_image(src) and dst.memory == L0A and quant is None:
        return images.into_l0a(state, dst, src if coord is None else src.sliced(coord), params)
    elif quant is not None or params is not None:
        raise ContractError(f"{name}: only a copy out of L0C takes more than two tensors and a coordinate.")
    elif dst.memory in (L0A, L0B, L0A_MX, L0B_MX):
        load = loads.into_l0 if dst.memory in (L0A, L0B) else scales.into_l0
        load(checks, dst, src if coord is None else src.sliced(coord))
    else:
        kind = images if images.is_image(dst) else scales if dst.dtype == float8_e8m0fnu else loads
        load = kind.into_l1 if dst.memory == L1 else loads.into_table
        load(checks, dst, src if coord is None else src.sliced(coord, dst.layout.shape()))
    return checks.state


def _copy(
    state: State, atom: Any, dst: Any, src: Any, quant: Any = None, coord: Any = None, params: Any = None
) -> State:
    """Ascend C `Te::Copy`: `dst[r, c] = src[r, c]`, each side through its own layout."""
    if not isinstance(typed_operand(state, "atom", atom, Atom, "an atom").traits, CopyTraits):
        raise ContractError("copy: this is not the atom of a copy. Make one with te.make_copy.")
    return _route(state, atom.traits, dst, src, coord, quant, params)


def _data_copy(state: State, dst: Any, src: Any, coord: Any = None) -> State:
    """Ascend C `Te::DataCopy`: from GM to L1, or from L1 to BT or FB. `coord` moves the source."""
    return _route(state, CopyTraits(Operation.CopyGM2L1), dst, src, coord)


def _load_data(state: State, dst: Any, src: Any, coord: Any = None) -> State:
    """Ascend C `Te::LoadData`: from L1 to L0A or L0B. `coord` moves the source."""
    return _route(state, CopyTraits(Operation.CopyL12L0), dst, src, coord)


def _fixpipe(
    state: State,
    dst: Any,
    src: Any,
    quant: Any = None,
    coord: Any = None,
    params: Any = None,
    trait: Any = DEFAULT_COPY_TRAIT,
) -> State:
    """Ascend C `Te::Fixpipe`: from L0C to GM. `coord` moves the destination."""
    return _route(state, CopyTraits(Operation.CopyL0C2GM, trait), dst, src, coord, quant, params)


copy = Overloaded(_copy, fixed=3, other="quant")
data_copy, load_data = (Overloaded(form, fixed=2, other="coord") for form in (_data_copy, _load_data))
fixpipe = Overloaded(_fixpipe, fixed=2, other="quant")
