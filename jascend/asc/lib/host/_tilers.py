"""The tilers, which gather what is known of a product and work out its `TCubeTiling`."""

import copy
import dataclasses
import math
import operator
import sys
import warnings
from collections.abc import Sequence
from typing import Any

from jascend.asc.adv._matmul.settings import CubeFormat
from jascend.asc.adv._matmul.tiling import AXES, TCubeTiling
from jascend.asc.lib.host import _cores
from jascend.asc.lib.host._blocks import choose_block
from jascend.asc.lib.host._names import (
    BITS,
    DataType,
    DequantType,
    MatmulConfigParams,
    MatrixMadType,
    MatrixTraverse,
    PlatformAscendC,
    ScheduleType,
    TPosition,
    get_ascendc_platform,
)
from jascend.asc.lib.host._panels import Planner
from jascend.asc.lib.host._problem import UNLIMITED, NoTiling, Operand, Problem, Triple, parts, rounded
from jascend.machine.patterns.matrices import SIDE
from jascend.support.errors import ContractError
from jascend.target.chips import BT, L0A, L0C, L1, UB
from jascend.target.positions import require_cube_path

OK, FAILED, UNSET = 0, -1, -1
_NOTHING = Triple(UNSET, UNSET, UNSET)
_IN_L1 = "A1", "B1", "C1", "TSCM"
_MOST_CORES, _FOR_MESSAGES, _NO_SCALE_CACHE = 1024, 256, 0x01010101
_BLOCKS_OF_A = 3
"""The most that N_BUFFER_33 has along m, and along k."""


class TilingWarning(UserWarning):
    """Says why a call of a tiler has returned -1."""


@dataclasses.dataclass(frozen=True)
class _Type:
    position: str = "GM"
    format: CubeFormat = CubeFormat.ND
    dtype: DataType = DataType.DT_FLOAT
    is_trans: bool = False

    @property
    def operand(self) -> Operand:
        is_transposed = self.is_trans != (self.format is CubeFormat.COLUMN_MAJOR)
        return Operand(is_transposed, self.format is CubeFormat.NZ, self.position in _IN_L1)


def _integers(*values: Any) -> list[int]:
    try:
        return list(map(operator.index, values))
    except TypeError:
        raise ContractError(f"The tiler runs on the host and takes plain integers, not {values!r}.") from None


def _member(kind: Any, value: Any) -> Any:
    if not isinstance(value, kind):
        raise ContractError(f"The tiler takes a member of asc.lib.host.{kind.__name__} here, not {value!r}.")
    return value


def _where_set(given: Triple, otherwise: Any) -> Triple:
    return Triple(*(other if own == UNSET else own for own, other in zip(given, otherwise, strict=True)))


class MatmulApiTilingBase:
    """Each call returns 0, or -1 with a `TilingWarning` whose text stays in `reason`. A size of -1 is left open."""

    def __init__(self, platform: PlatformAscendC | None = None) -> None:
        self._chip = chip = _member(PlatformAscendC, platform or get_ascendc_platform()).chip
        require_cube_path(chip, "The Matmul tiler")
        self.reason: str | None = None
        self._types = dict.fromkeys(("a", "b", "c", "bias"), _Type())
        self._rooms = {name: chip.sizes[name] for name in (L1, L0C, UB, BT)}
        self._rooms[L1] -= 0 if chip.is_950 else _FOR_MESSAGES
        self._shape = self._fixed = self._least = self._most = self._single = _NOTHING
        self._least_single = self._most_single = _NOTHING
        self._single_unit, self._cores, self._splits_k = Triple(1, 1, 1), 1, False
        self._whole: list[int] = []
        self._batch: dict[str, int] = {}
        self._has_bias = self._has_scales = self._is_sparse = self._is_normal_batch = self._has_words = False
        self._params = MatmulConfigParams()
        self._last: dict[str, int] | None = None

    def _fail(self, reason: str) -> int:
        self.reason = reason
        self._report(f"The Matmul tiler returns -1: {reason}.")
        return FAILED

    def _report(self, text: str) -> None:
        warnings.warn(text, TilingWarning, stacklevel=4)

    def _set_type(
        self, name: str, pos: TPosition, type: CubeFormat, data_type: DataType, is_trans: bool = False
    ) -> int:
        given = _member(TPosition, pos).name, _member(CubeFormat, type), _member(DataType, data_type), bool(is_trans)
        self._types[name] = _Type(*given)
        return OK

    def set_a_type(self, pos: TPosition, type: CubeFormat, data_type: DataType, is_trans: bool = False) -> int:
        return self._set_type("a", pos, type, data_type, is_trans)

    def set_b_type(self, pos: TPosition, type: CubeFormat, data_type: DataType, is_trans: bool = False) -> int:
        return self._set_type("b", pos, type, data_type, is_trans)

    def set_c_type(self, pos: TPosition, type: CubeFormat, data_type: DataType) -> int:
        return self._set_type("c", pos, type, data_type)

    def set_bias_type(self, pos: TPosition, type: CubeFormat, data_type: DataType) -> int:
        return self._set_type("bias", pos, type, data_type)

    def set_scale_a_type(self, pos: TPosition, type: CubeFormat, is_trans: bool = False) -> int:
        """Scales get room in L1 wherever they lie."""
        return self._set_type("scale", pos, type, DataType.DT_FLOAT8_E8M0, is_trans)

    set_scale_b_type = set_scale_a_type

    def set_shape(self, m: int, n: int, k: int) -> int:
        """What is computed."""
        self._shape = Triple(*_integers(m, n, k))
        return OK

    def set_org_shape(
        self, org_m_in: int, org_n_in: int, org_ka_in: Any = None, org_kb_in: Any = None, **named: int
    ) -> int:
        """The whole matrices. Without it, they are what is computed."""
        k = named.pop("org_k_in", org_ka_in)
        self._whole = _integers(org_m_in, org_n_in, k, k if org_kb_in is None else org_kb_in, *named)
        return OK

    def enable_bias(self, is_bias_in: bool = False) -> int:
        self._has_bias = bool(is_bias_in)
        return OK

    def set_dequant_type(self, dequant_type: DequantType) -> int:
        self._has_words = _member(DequantType, dequant_type) is DequantType.TENSOR
        return OK

    def set_mad_type(self, mad_type: MatrixMadType) -> int:
        self._has_scales = _member(MatrixMadType, mad_type) is MatrixMadType.MXMODE
        return OK

    def set_sparse(self, is_sparse_in: bool = False) -> int:
        self._is_sparse = bool(is_sparse_in)
        return OK

    def set_traverse(self, traverse: MatrixTraverse) -> int:
        self._params.traverse = _member(MatrixTraverse, traverse)
        return OK

    def set_double_buffer(
        self, a: bool, b: bool, c: bool, bias: bool, trans_nd2nz: bool = True, trans_nz2nd: bool = True
    ) -> int:
        """The vendor reserves this call, and ignores it too."""
        return OK

    def set_matmul_config_params(self, *args: Any, **kwargs: Any) -> None:
        """Takes a `MatmulConfigParams`, or its fields."""
        given = kwargs.get("config_params", args[0] if args else None)
        fields = {name.removesuffix("_in"): value for name, value in kwargs.items()}
        own = given if isinstance(given, MatmulConfigParams) else MatmulConfigParams(*args, **fields)
        self._params = copy.copy(own)

    def set_fix_split(self, base_m_in: int = UNSET, base_n_in: int = UNSET, base_k_in: int = UNSET) -> int:
        """Fixes base sizes."""
        given, c0 = Triple(*_integers(base_m_in, base_n_in, base_k_in)), 256 // BITS.get(self._types["a"].dtype, 32)
        for axis, size, unit in zip("mnk", given, (SIDE, SIDE, c0), strict=True):
            if size != UNSET and (size < 1 or size % unit):
                return self._fail(f"base_{axis} is {size}, but must be a positive multiple of {unit}")
        self._fixed = _where_set(given, self._fixed)
        return OK

    def set_split_range(
        self,
        max_base_m: int = UNSET,
        max_base_n: int = UNSET,
        max_base_k: int = UNSET,
        min_base_m: int = UNSET,
        min_base_n: int = UNSET,
        min_base_k: int = UNSET,
    ) -> int:
        """Bounds the base sizes that are not fixed."""
        self._most = _where_set(Triple(*_integers(max_base_m, max_base_n, max_base_k)), self._most)
        self._least = _where_set(Triple(*_integers(min_base_m, min_base_n, min_base_k)), self._least)
        return OK

    def set_buffer_space(
        self, l1_size: int = UNSET, l0_c_size: int = UNSET, ub_size: int = UNSET, bt_size: int = UNSET
    ) -> int:
        """The bytes that the object may use."""
        given = dict(zip(self._rooms, _integers(l1_size, l0_c_size, ub_size, bt_size), strict=True))
        for memory, size in given.items():
            if not UNSET <= size <= self._rooms[memory]:
                return self._fail(f"{size} bytes of {memory} are asked for, and there are {self._rooms[memory]}")
        self._rooms |= {memory: size for memory, size in given.items() if size != UNSET}
        return OK

    def _set_layout(self, name: str, *extents: int) -> int:
        if min(_integers(*extents)) < 1:
            return self._fail(f"the layout of {name} is {extents}, but each extent must be at least 1")
        self._batch |= {f"{name}_layout_info_{axis}": int(own) for axis, own in zip(AXES[name], extents, strict=True)}
        return OK

    def set_a_layout(self, b: int, s: int, n: int, g: int, d: int) -> int:
        return self._set_layout("a", b, s, n, g, d)

    def set_b_layout(self, b: int, s: int, n: int, g: int, d: int) -> int:
        return self._set_layout("b", b, s, n, g, d)

    def set_c_layout(self, b: int, s: int, n: int, g: int, d: int) -> int:
        return self._set_layout("c", b, s, n, g, d)

    def set_batch_info_for_normal(self, batch_a: int, batch_b: int, m: int, n: int, k: int) -> int:
        self._is_normal_batch = True
        layouts = ("a", batch_a, m, k), ("b", batch_b, n, k), ("c", max(batch_a, batch_b), m, n)
        return FAILED if any(self._set_layout(name, b, s, 1, 1, d) for name, b, s, d in layouts) else OK

    def set_batch_num(self, batch: int) -> int:
        if _integers(batch)[0] < 1:
            return self._fail(f"the batch has {batch} matrices, but must have at least 1")
        self._batch["batch_num"] = int(batch)
        return OK

    def get_base_m(self) -> int:
        """As it was fixed, or else as the last tiling has it."""
        return self._base(0)

    def get_base_n(self) -> int:
        return self._base(1)

    def get_base_k(self) -> int:
        return self._base(2)

    def _base(self, axis: int) -> int:
        return self._last[f"base_{'mnk'[axis]}"] if self._last and self._fixed[axis] == UNSET else self._fixed[axis]

    def get_tiling(self, tiling: Any) -> int:
        """Fills in an `asc.adv.TCubeTiling`. If there is none to be had, that stays as it is."""
        if not isinstance(tiling, TCubeTiling):
            raise ContractError(f"get_tiling fills in an asc.adv.TCubeTiling, not a {type(tiling).__name__}.")
        try:
            self._last = self._fields()
        except NoTiling as failure:
            return self._fail(str(failure))
        vars(tiling).update(dict.fromkeys(TCubeTiling.struct_fields, 0) | self._last)
        return OK

    def _problem(self) -> Problem:
        a, b, c, bias = (self._types[name] for name in ("a", "b", "c", "bias"))
        shape = _where_set(self._shape, self._whole[:3] or _NOTHING)
        if not all(0 < size <= UNLIMITED for size in (*shape, *self._whole)):
            given = f"{tuple(shape)} within {tuple(self._whole or shape)}"
            raise NoTiling(f"the shape is {given}, but each size must be from 1 to 2^31 - 1")
        if not 1 <= self._cores <= _MOST_CORES:
            raise NoTiling(f"there are {self._cores} cores, but there must be from 1 to {_MOST_CORES}")
        for name, own in (("a", a), ("b", b), *[("bias", bias)] * self._has_bias):
            if own.dtype not in BITS:
                raise NoTiling(f"the cube has no product with {name} of the type {own.dtype.name}")
        return Problem(
            *(shape, max(BITS[a.dtype], BITS[b.dtype]), a.operand, b.operand, c.format is CubeFormat.NZ),
            *(self._cores, self._splits_k, self._has_scales, self._is_sparse),
            bias_size=BITS[bias.dtype] // 8 if self._has_bias else 0,
            word_size=8 * self._has_words,
            l0=self._chip.sizes[L0A],
            l0c=self._rooms[L0C],
            l1=self._rooms[L1],
            bias_table=self._rooms[BT],
            least_base=_where_set(self._fixed, _where_set(self._least, (1, 1, 1))),
            most_base=_where_set(self._fixed, _where_set(self._most, (UNLIMITED,) * 3)),
            least_single=_where_set(self._least_single, (1, 1, 1)),
            most_single=_where_set(self._most_single, (UNLIMITED,) * 3),
            single_unit=self._single_unit,
        )

    def _fields(self) -> dict[str, int]:
        problem, is_given = self._problem(), self._single != _NOTHING
        if is_given:
            single, cores = _where_set(self._single, problem.shape), problem.cores
        else:
            single = _cores.split(self._for_split(problem), is_left_open=self._shape[:2] == (UNSET, UNSET))
            cores = math.prod(map(parts, problem.shape, single))
        for axis, least, size, unit in zip("mn", problem.least_base, single, problem.base_unit, strict=False):
            if least > rounded(size, unit):
                raise NoTiling(f"base_{axis} is to be at least {least}, but a core has only {size}")
        base, buffers = choose_block(self._scheduled(problem.no_deeper_than(single.k), single), single)
        self._check_batch(problem, single)
        planner = Planner(problem, single, base)
        a, b = panels = planner.best()
        traverse = self._params.traverse
        whole = self._whole or [*problem.shape, problem.shape.k]
        return {
            **dict(zip(("m", "n", "k_a", "k_b"), whole, strict=True)),
            **{f"single_core_{axis}": size for axis, size in single._asdict().items()},
            **{f"base_{axis}": size for axis, size in base._asdict().items()},
            **{"depth_a1": a.depth, "depth_b1": b.depth, "step_m": a.outer, "step_n": b.outer},
            **{"step_k_a": a.k, "step_k_b": b.k, "db_l0a": buffers, "db_l0b": buffers, "db_l0c": 1},
            "share_l1_size": planner.for_operands(panels) + base.n * problem.bias_size,
            "share_l0c_size": 4 * base.m * base.n,
            **dict.fromkeys(("batch_m", "batch_n", "single_batch_m", "single_batch_n"), 1),
            **{"used_core_num": cores, "is_bias": int(self._has_bias), **self._batch},
            "iterate_order": int(planner.goes_along_n(panels)) if traverse is MatrixTraverse.NOSET else traverse - 1,
            "mx_type_para": _NO_SCALE_CACHE * self._has_scales,
        }

    def _for_split(self, problem: Problem) -> Problem:
        if self._params.schedule_type is not ScheduleType.N_BUFFER_33:
            return problem
        m, n, k = problem.most_single
        rows, depth = problem.fixed_base(0) or 256, problem.fixed_base(2) or 8 * problem.c0
        most = Triple(min(m, _BLOCKS_OF_A * rows), n, min(k, _BLOCKS_OF_A * depth))
        return dataclasses.replace(problem, most_single=most)

    def _scheduled(self, problem: Problem, single: Triple) -> Problem:
        """An outer product has two tiles in L0C, and under MDL or in a batch all of k in one block."""
        if self._params.schedule_type is ScheduleType.N_BUFFER_33:
            m, n, k = problem.least_base
            least = Triple(max(m, parts(single.m, _BLOCKS_OF_A)), n, max(k, parts(single.k, _BLOCKS_OF_A)))
            return dataclasses.replace(problem, least_base=least)
        if self._params.schedule_type is not ScheduleType.OUTER_PRODUCT:
            return problem
        problem = dataclasses.replace(problem, l0c=problem.l0c // 2)
        if self._params.mm_config_type != 1 and not self._batch:
            return problem
        return dataclasses.replace(
            problem, least_base=problem.least_base._replace(k=max(single.k, problem.least_base.k))
        )

    def _check_batch(self, problem: Problem, single: Triple) -> None:
        count = 0 if self._is_normal_batch else self._batch.get("batch_num", 0)
        size = count * ((single.m + single.n) * single.k * problem.bits // 8 + single.n * problem.bias_size)
        if size > problem.l1:
            raise NoTiling(f"a batch of {count} takes {size} bytes of L1, which has {problem.l1}")

    def _core_counts(self) -> tuple[int, int, int] | None:
        if (last := self._last) is None:
            return None
        m, n, _ = _where_set(self._shape, (last["m"], last["n"], 0))
        return last["used_core_num"], parts(m, last["single_core_m"]), parts(n, last["single_core_n"])


class MatmulApiTiling(MatmulApiTilingBase):
    """For a product on one core."""


class BatchMatmulTiling(MatmulApiTilingBase):
    """For a batch of products on one core."""

    def get_core_num(self) -> tuple[int, ...] | None:
        """Of the last tiling: the cores in all, along m, along n, and along the two axes of the batch."""
        counts = self._core_counts()
        return counts and (*counts, 1, 1)


class MultiCoreMatmulTiling(MatmulApiTilingBase):
    """For a product that cores share. In a mixed kernel, those are the vector cores."""

    def set_dim(self, dim: int) -> int:
        """The most cores that may be used."""
        (self._cores,) = _integers(dim)
        return OK

    def set_single_shape(self, single_m_in: int = UNSET, single_n_in: int = UNSET, single_k_in: int = UNSET) -> int:
        """Fixes the shape for one core. Then all cores count as used."""
        given = _integers(single_m_in, single_n_in, single_k_in)
        self._single = _where_set(Triple(*(size if size > 0 else UNSET for size in given)), self._single)
        return OK

    def set_single_range(
        self,
        max_m: int = UNSET,
        max_n: int = UNSET,
        max_k: int = UNSET,
        min_m: int = UNSET,
        min_n: int = UNSET,
        min_k: int = UNSET,
    ) -> int:
        """Bounds the shape for one core."""
        self._most_single = Triple(*_integers(max_m, max_n, max_k))
        self._least_single = Triple(*_integers(min_m, min_n, min_k))
        return OK

    def set_align_split(self, align_m: int, align_n: int, align_k: int) -> int:
        """An axis is split only into multiples of these."""
        self._single_unit = Triple(*(max(unit, 1) for unit in _integers(align_m, align_n, align_k)))
        return OK

    def enable_multi_core_split_k(self, flag: bool) -> None:
        """Lets cores share k. The kernel then adds their results atomically."""
        self._splits_k = bool(flag)

    def get_single_shape(self) -> tuple[int, ...] | None:
        """Of the last tiling."""
        return self._last and tuple(self._last[f"single_core_{axis}"] for axis in "mnk")  # type: ignore[return-value]

    def get_core_num(self) -> tuple[int, ...] | None:
        """Of the last tiling: the cores in all, along m and along n."""
        return self._core_counts()


def for_cpp_program(tiler: MatmulApiTilingBase, rooms: Sequence[int]) -> MatmulApiTilingBase:
    """`rooms` are the sizes of L1, L0C and UB that the program has been told, or zeros."""
    tiler.set_buffer_space(*(min(own, most) or UNSET for own, most in zip(rooms, tiler._rooms.values(), strict=False)))
    # A warning would point at a line of ours.
    vars(tiler)["_report"] = lambda text: print(f"jascend: {text}", file=sys.stderr)
    return tiler
