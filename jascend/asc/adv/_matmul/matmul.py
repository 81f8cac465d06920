"""The calls of the Matmul object."""

import functools
from collections.abc import Collection
from typing import Any, cast

from jascend.asc.adv._matmul import link
from jascend.asc.adv._matmul.batches import Batches
from jascend.asc.adv._matmul.engine import Engine
from jascend.asc.adv._matmul.numbers import NO, YES, ZERO, choose, flag, may_hold, moved, sizes, wide
from jascend.asc.adv._matmul.operands import Operand
from jascend.asc.adv._matmul.settings import LayoutMode, MatmulConfig, MatmulPolicy, MatmulType, ScheduleType
from jascend.asc.adv._matmul.spec import GM, ONE_WORD, WORD_PER_COLUMN, Spec, place_of
from jascend.asc.adv._matmul.tiling import AT_RUN_TIME, OF_A_BATCH, OF_A_PRODUCT, MatmulApiStaticTiling, TCubeTiling
from jascend.diagnostics.rules import Rule
from jascend.frontend.python import scalars
from jascend.frontend.python.issuing import issue
from jascend.frontend.python.left_out import missing
from jascend.frontend.python.ranges import Iterations
from jascend.frontend.python.staging.calls import library
from jascend.frontend.python.staging.driver import Stateful, current
from jascend.frontend.python.staging.merging import UNBOUND
from jascend.frontend.python.tensors import GlobalAddress, GlobalTensor, LocalTensor, viewing
from jascend.isa.cube import mmad
from jascend.isa.cube.tables import require_table_types
from jascend.isa.matmul import requests
from jascend.machine.shadows import M
from jascend.machine.tensor import Tensor
from jascend.support.arrays import Function
from jascend.support.errors import ContractError
from jascend.target.chips import BT, KB, L0C, L1, UB
from jascend.target.dtypes import DataType, float8_e8m0fnu, uint8, uint16, uint64

_NOT_TRANSPOSABLE = (
    "{name} is given transposed, but its MatmulType does not say that it may be. The chip transposes it, in buffers "
    "that may be too small, and the vendor's debugger stops here. Set is_trans."
)
_NO_TILE = Rule("matmul", "There is no tile to take, so nothing is written. Call get_tensor_c once after each iterate.")
_ALL_TAKEN = Rule(
    "matmul", "All {0} results of the asynchronous call have been taken, so the kernel would wait forever."
)
_NOT_AHEAD = Rule("matmul", "This takes a result from the workspace, but no asynchronous call has put any there.")
_NOTHING_NEW = Rule(
    "matmul", "The Matmul object has computed all its tiles, so this does nothing. Set a tensor again to start anew."
)
_NO_WORKSPACE = Rule(
    "matmul", "This call leaves its results in a workspace, and has none, so it does nothing. Call set_workspace first."
)
_NO_SYSTEM_WORKSPACE = Rule(
    "matmul",
    "The vector cores reach the cube through the system's workspace, and none is given. Pass one to the kernel.",
)
_SMALL_SYSTEM_WORKSPACE = Rule(
    "matmul",
    "The system's workspace has {0} bytes, but the library takes {1} MiB for its messages to the cube. Make it larger.",
    "warning",
)


def _work(method: Function) -> Function:
    """A call that does nothing on the kind of core that does not run the object."""
    staged = library(method)

    @functools.wraps(method)
    def where_it_works(self: "Matmul", *args: Any, **kwargs: Any) -> Any:
        return staged(self, *args, **kwargs) if link.works_here(self._spec) else None

    return cast(Function, where_it_works)


def _view(call: str, tensor: Any, dtype: DataType, *places: str) -> Tensor:
    if not isinstance(tensor, GlobalTensor | LocalTensor):
        raise ContractError(f"{call} takes a GlobalTensor or a LocalTensor, not a {type(tensor).__name__}.")
    view = tensor._operand()
    if view.dtype != dtype:
        raise ContractError(f"{call} takes a tensor of {dtype}, as the Matmul object's types say, not of {view.dtype}.")
    if view.place not in places:
        raise ContractError(f"{call} takes a tensor in {' or '.join(places)} here, and this one is in {view.place}.")
    return view.replace(shape=())


def _given(name: str, value: Any, kind: type) -> Any:
    if not isinstance(value, kind):
        raise ContractError(f"Matmul: {name} must be an asc.adv.{kind.__name__}, not {value!r}.")
    return value


def _constant(name: str, value: Any) -> bool:
    if not scalars.is_constant(value):
        raise ContractError(f"{name} is a template argument on the chip, so it must be known at compile time.")
    return bool(value)


class Matmul(Stateful):
    """`c = a @ b + bias` on the cube, tile by tile. Give it to `register_matmul`, set its tensors, and iterate."""

    def __init__(
        self,
        a: MatmulType,
        b: MatmulType,
        c: MatmulType,
        bias: MatmulType | None = None,
        matmul_config: MatmulConfig | None = None,
        matmul_policy: MatmulPolicy = MatmulPolicy.MatmulPolicy,
        *,
        static_tiling: Any = None,
        is_cube_only: bool | None = None,
    ) -> None:
        """The fields that `static_tiling` fixes go before those of the tiling. `is_cube_only` is as `asc.jit` says."""
        driver, bias = current(), bias or c
        for name, own in {"a": a, "b": b, "c": c, "bias": bias}.items():
            _given(name, own, MatmulType)
        config = _given("matmul_config", matmul_config or MatmulConfig(), MatmulConfig).replace()
        fields = vars(_given("static_tiling", static_tiling or MatmulApiStaticTiling(), MatmulApiStaticTiling))
        fixed = {name: int(own) for name, own in fields.items() if int(own) != AT_RUN_TIME}
        is_cube_only = driver.matmul_cube_only if is_cube_only is None else is_cube_only
        policy, serial = MatmulPolicy(matmul_policy), driver.serial("matmul")
        self._spec = spec = Spec(driver.setup.chip, a, b, c, bias, config, policy, fixed, is_cube_only, serial)
        self._engine, self._batches, self._link = Engine(spec), Batches(spec), link.Link(spec)
        self._relay_parts = tuple((name, link.new_part_of_relay()) for name in spec.inputs_in(UB))
        self._workspace: Any = UNBOUND
        self._has_workspace = self._is_ahead = self._is_deferred = NO
        """Whether the results wait in the workspace, or are computed as they are taken."""
        self._made = self._promised = self._taken = ZERO

    def __getattr__(self, name: str) -> Any:
        raise missing("Matmul", name, (own for own in vars(Matmul) if not own.startswith("_")))

    def views_read_by(self, method: str) -> Collection[str]:
        is_setter = method.startswith(("set_", "disable_", "clear_", "wait_")) or method in ("init", "end")
        return () if is_setter else ("matrix", "companion", "row", "_workspace")

    @_work
    def init(self, tiling: Any = None) -> None:
        """Takes a tiling, in place of any earlier one."""
        self._spec.check()
        if not isinstance(tiling, TCubeTiling | None):
            raise ContractError(f"A Matmul object takes an asc.adv.TCubeTiling, not a {type(tiling).__name__}.")
        given = vars(tiling or TCubeTiling()) | self._spec.static_tiling
        # Kernels copy tilings whose other fields nothing has written.
        names = OF_A_PRODUCT + OF_A_BATCH * self._spec.has_batches
        fields = dict(zip(names, sizes("init", *map(given.get, names)), strict=True))
        self._engine.adopt(fields)
        if self._spec.has_batches:
            self._batches.adopt(fields)

    def _input(self, name: str, tensor: Any, dtype: DataType, position: Any) -> Tensor:
        call = {"bias": "set_bias", "index": "set_sparse_index"}.get(name, f"set_tensor_{name}")
        if position is None:
            raise ContractError(f"{call} needs a MatmulType that has a position for it.")
        view = _view(call, tensor, dtype, place_of(position))
        self._engine.is_started = NO
        return link.within_reach(view, dict(self._relay_parts).get(name, 0))

    @library
    def _transposed(self, name: str, transpose: Any, is_allowed: bool) -> Any:
        asked = flag("transpose", transpose)
        scalars.complain(Rule("matmul", _NOT_TRANSPOSABLE.format(name=name), "warning"), asked & (not is_allowed))
        return asked

    @_work
    def _set_matrix(self, operand: Operand, tensor: Any, transpose: Any) -> None:
        operand.matrix = self._input(operand.name, tensor, operand.kind.dtype, operand.kind.position)
        operand.has_matrix, operand.is_transposed = (
            YES,
            self._transposed(operand.name, transpose, operand.kind.is_trans),
        )

    def set_tensor_a(self, tensor: Any, transpose: Any = False) -> None:
        """The left matrix, from this core's first element on: m x k, or k x m if it is transposed."""
        self._set_matrix(self._engine.a, tensor, transpose)

    def set_tensor_b(self, tensor: Any, transpose: Any = False) -> None:
        """The right matrix: k x n, or n x k if it is transposed."""
        self._set_matrix(self._engine.b, tensor, transpose)

    @_work
    def _set_scales(self, operand: Operand, tensor: Any, transpose: Any) -> None:
        name, kind = f"scale_{operand.name}", operand.kind
        operand.companion = self._input(name, tensor, float8_e8m0fnu, kind.scale_position).replace(dtype=uint16)
        operand.has_companion, operand.is_companion_transposed = (
            YES,
            self._transposed(name, transpose, kind.is_scale_trans),
        )

    def set_tensor_scale_a(self, tensor: Any, transpose: Any = False) -> None:
        """The MX scales of a: m x k/32, or k/64 x m x 2 if they are transposed."""
        self._set_scales(self._engine.a, tensor, transpose)

    def set_tensor_scale_b(self, tensor: Any, transpose: Any = False) -> None:
        """The MX scales of b: k/64 x n x 2, or n x k/32 if they are transposed."""
        self._set_scales(self._engine.b, tensor, transpose)

    @_work
    def set_sparse_index(self, index_global: Any) -> None:
        """The index of a 4:2 sparse b, in strips of 8 bytes."""
        b = self._engine.b
        b.companion, b.has_companion = self._input("index", index_global, uint8, b.kind.index_position), YES

    @_work
    def set_bias(self, tensor: Any) -> None:
        """A number for each column, which is added to every row."""
        spec = self._spec
        if not spec.config.enable_set_bias:
            raise ContractError("set_bias needs a configuration with enable_set_bias.")
        view = self._input("bias", tensor, spec.bias.dtype, spec.bias.position)
        require_table_types(spec.chip, Tensor(BT, spec.accumulator, 0, 0, 0), view)
        self._engine.bias.row, self._engine.has_bias = view, YES

    def disable_bias(self) -> None:
        """Later products have none."""
        self._engine.has_bias = NO

    clear_bias = disable_bias

    @_work
    def set_quant_scalar(self, quant_scalar: Any) -> None:
        """One quantisation word for all of c, as `fixpipe` takes it."""
        self._engine.c.word, self._engine.c.quantization = scalars.number(quant_scalar, uint64), ZERO + ONE_WORD

    @_work
    def set_quant_vector(self, quant_vector: Any) -> None:
        """A uint64 word for each column."""
        result = self._engine.c
        result.words.row = _view("set_quant_vector", quant_vector, uint64, GM, L1)
        result.quantization = ZERO + WORD_PER_COLUMN

    @_work
    def set_org_shape(self, org_m: Any, org_n: Any, org_ka: Any, org_kb: Any = None, org_kc: Any = None) -> None:
        """The shapes of the whole matrices in GM, which say how far apart their rows are. `org_kc` is the n of c."""
        a, b, c = self._engine.a, self._engine.b, self._engine.c
        given = org_m, org_n, org_ka, org_ka if org_kb is None else org_kb, 0 if org_kc is None else org_kc
        a.whole_size, b.whole_size, a.whole_k, b.whole_k, c.whole_width = sizes("set_org_shape", *given)

    @_work
    def set_tail(self, tail_m: Any = -1, tail_n: Any = -1, tail_k: Any = -1) -> None:
        """The shape that this core computes, in place of the tiling's. -1 keeps a size."""
        engine = self._engine
        pairs = zip(sizes("set_tail", tail_m, tail_n, tail_k), (engine.a.size, engine.b.size, engine.k), strict=True)
        engine.a.size, engine.b.size, engine.k = (choose(new == -1, old, new) for new, old in pairs)
        engine.is_started = NO

    def set_single_shape(self, single_m: Any, single_n: Any, single_k: Any) -> None:
        """As `set_tail`."""
        self.set_tail(single_m, single_n, single_k)

    @_work
    def set_hf32(self, enable_hf32: Any = False, trans_mode: Any = 0) -> None:
        """As `set_hf32_mode` and `set_hf32_trans_mode`, for the cube."""
        issue(mmad.set_hf32_mode, enable_hf32)
        issue(mmad.set_hf32_trans_mode, trans_mode)

    @_work
    def set_batch_num(self, batch_a: Any, batch_b: Any) -> None:
        """How many matrices `iterate_batch` takes, on a cube core."""
        self._batches.of_a, self._batches.of_b = sizes("set_batch_num", batch_a, batch_b)

    def set_workspace(self, addr: Any, size: Any = None) -> None:
        """Where asynchronous calls leave their results."""
        if not isinstance(addr, GlobalTensor | GlobalAddress):
            raise ContractError(f"set_workspace takes a GlobalTensor or an address, not a {type(addr).__name__}.")
        self._workspace, self._has_workspace = addr._bound_view.replace(dtype=self._spec.c.dtype, shape=()), YES

    def set_self_define_data(self, data_ptr: Any) -> None:
        """Only callbacks would read this, so it does nothing."""

    def set_user_def_info(self, tiling_ptr: Any) -> None:
        """Only callbacks would read this, so it does nothing."""

    def iterate(self, en_partial_sum: Any = False, sync: bool = True, local_c_matrix: Any = None) -> Iterations:
        """The loop over the tiles of c. Write `with matmul.iterate() as count:`, and take each with `get_tensor_c`."""
        return _Tiles(self, en_partial_sum, sync, local_c_matrix)

    def iterate_once(self, en_partial_sum: Any = False, sync: bool = True, local_c_matrix: Any = None) -> Any:
        """Ascend C's `Iterate`: computes the next tile, and returns whether there was one."""
        if self._spec.config.schedule_type == ScheduleType.OUTER_PRODUCT:
            raise ContractError("With OUTER_PRODUCT, only iterate_all is emulated.")
        if not link.works_here(self._spec):
            return NO
        is_partial = flag("en_partial_sum", en_partial_sum)
        if _constant("sync", sync) or not current().setup.is_client:
            return self._compute_next(is_partial, local_c_matrix)
        return self._compute_ahead(is_partial)

    @library
    def _compute_next(self, is_partial: Any, local_c_matrix: Any) -> Any:
        engine, spec = self._engine, self._spec
        if (local_c_matrix is None) == (place_of(spec.c.position) == L0C):
            raise ContractError("iterate takes a local_c_matrix if, and only if, the position of c is CO1.")
        target = None if local_c_matrix is None else _view("iterate", local_c_matrix, spec.accumulator, L0C)
        self._is_ahead = self._is_deferred = NO
        engine.start()
        has_next = engine.has_next()
        if has_next:
            engine.compute(is_partial, target)
            if current().setup.is_client:
                issue(requests.matmul_wait, M)
        return has_next

    @library
    def _compute_ahead(self, is_partial: Any) -> Any:
        """The first call has the cube compute all tiles. The 950 can do without a workspace."""
        engine = self._engine
        self._is_deferred = (self._has_workspace ^ True) & self._spec.chip.is_950
        self._is_ahead = self._is_deferred ^ True
        if not engine.is_started:
            engine.start()
            self._made, self._promised, self._taken = choose(self._is_deferred, engine.tiles, ZERO), ZERO, ZERO
            scalars.complain(_NO_WORKSPACE, self._is_ahead & (self._has_workspace ^ True))
            if self._workspace is not UNBOUND:
                while self._has_workspace & engine.has_next():
                    engine.compute(is_partial)
                    engine.deliver(moved(self._workspace, wide(self._made, self._tile_size)), ZERO, YES, False)
                    self._link.notify_part(self._made, engine.tiles)
                    self._made += 1
                self._release(is_ended=True)
        self._promised += 1
        return self._promised <= self._made

    @property
    def _tile_size(self) -> Any:
        return self._engine.a.base * self._engine.b.base

    def _release(self, *, is_ended: bool) -> None:
        is_ended = is_ended or not self._spec.config.enable_end
        issue(requests.matmul_release, self._spec.serial, is_ended, self._spec.reads_l1)

    def _output(self, call: str, tensor: Any) -> Tensor:
        return _view(call, tensor, self._spec.c.dtype, GM, UB, L1)

    @library
    def _await_result(self, count: Any) -> Any:
        """Waits for the next result in the workspace. Returns whether there is one."""
        scalars.complain(_NOT_AHEAD, self._is_ahead ^ True)
        is_there = self._is_ahead & (self._taken < self._made)
        scalars.complain(_ALL_TAKEN, self._is_ahead & (is_there ^ True) & (self._made > 0), self._made)
        if is_there:
            self._link.await_part(self._taken, count)
        self._taken += 1
        return is_there

    def get_tensor_c(self, *args: Any, **kwargs: Any) -> Any:
        """`get_tensor_c(tensor, en_atomic=0, en_sequential_write=False, sync=True, optional_tensor=None)` writes the
        tile to its place in c, or sequentially to the start of `tensor`. `optional_tensor` in UB gets a copy of that.

        With no tensor and `sync=False`, it returns the next tile in the workspace.
        """
        if "tensor" in kwargs or (args and not scalars.is_number(args[0])):
            return self._write_tile(*args, **kwargs)
        return self._tile_in_workspace(*args, **kwargs)

    def _in_workspace(self, offset: Any) -> GlobalTensor:
        if self._workspace is UNBOUND:
            raise ContractError("This returns a part of the workspace, and there is none. Call set_workspace first.")
        tensor = viewing(GlobalTensor, moved(self._workspace, offset))
        tensor._has_size = False
        return tensor

    @library
    def _tile_in_workspace(self, en_atomic: Any = 0, en_sequential_write: Any = False, sync: bool = True) -> Any:
        if _constant("sync", sync):
            raise ContractError("get_tensor_c returns a tensor only with sync=False. Otherwise pass it one.")
        tile = self._in_workspace(wide(self._taken, self._tile_size))
        if link.works_here(self._spec):
            self._await_result(self._engine.tiles)
        return tile

    @_work
    def _write_tile(
        self,
        tensor: Any,
        en_atomic: Any = 0,
        en_sequential_write: Any = False,
        sync: bool = True,
        optional_tensor: Any = None,
    ) -> None:
        engine, target, (atomic,) = self._engine, self._output("get_tensor_c", tensor), sizes("en_atomic", en_atomic)
        if self._is_ahead:
            self._collect_tile(target, holds_vector_unit=True)
        else:
            if may_hold(self._is_deferred) and self._is_deferred & engine.has_next():
                engine.compute(NO)
            is_at_work = engine.is_legal & engine.has_room
            scalars.complain(_NO_TILE, (engine.holds_tile ^ True) & (is_at_work | (engine.has_tiling ^ True)))
            is_sequential = flag("en_sequential_write", en_sequential_write) | self._is_deferred
            written = self._link.open(target, atomic)
            if engine.holds_tile & self._link.leads(target):
                engine.deliver(written, engine.pitch_in(target), is_sequential, may_hold(atomic != 0))
            engine.holds_tile = NO
            self._link.close(target, atomic, _constant("sync", sync) or optional_tensor is not None)
        if optional_tensor is not None:
            copy = _view("optional_tensor", optional_tensor, target.dtype, UB)
            self._link.collect(copy, target, 0, link.size_of(copy), holds_vector_unit=True)

    @library
    def _collect_tile(self, target: Tensor, *, holds_vector_unit: bool) -> None:
        offset = wide(self._taken, self._tile_size)
        if not target.in_ub:
            scalars.complain(Rule("matmul", "After an asynchronous iterate, get_tensor_c takes a tensor in UB."), True)
        else:
            is_there = self._await_result(self._engine.tiles)
            if self._workspace is not UNBOUND and is_there:
                self._link.collect(
                    target, self._workspace, offset, self._tile_size, holds_vector_unit=holds_vector_unit
                )

    @_work
    def async_get_tensor_c(self, c: Any) -> None:
        """Starts to copy the next tile from the workspace into UB. `wait_get_tensor_c` has the vector unit wait."""
        self._collect_tile(_view("async_get_tensor_c", c, self._spec.c.dtype, UB), holds_vector_unit=False)

    @_work
    def wait_get_tensor_c(self) -> None:
        """See `async_get_tensor_c`."""
        issue(requests.matmul_await_copy)

    @library
    def _finish(self, target: Tensor, atomic: Any, sync: bool, notifies: Any) -> None:
        self._link.close(target, atomic, sync)
        if current().setup.is_client and not sync and notifies:
            self._link.notify()

    @_work
    def iterate_all(
        self,
        tensor: Any,
        en_atomic: Any = 0,
        sync: bool = True,
        en_sequential_write: Any = None,
        wait_iterate_all: Any = None,
        fake_msg: Any = None,
    ) -> None:
        """Computes all tiles, and writes each to its place in c. `en_atomic` is 1 to add, 2 for max and 3 for min.

        With `sync=False` a vector core goes on meanwhile. Then pass `wait_iterate_all=True`, and call that later.
        """
        engine, target, (atomic,) = self._engine, self._output("iterate_all", tensor), sizes("en_atomic", en_atomic)
        sync, written = _constant("sync", sync), self._link.open(target, atomic)
        if (flag("fake_msg", fake_msg) ^ True) & self._link.leads(target):
            scalars.complain(_NOTHING_NEW, engine.is_started & (engine.tiles > 0) & (engine.next_tile >= engine.tiles))
            engine.compute_all(written, engine.pitch_in(target), may_hold(atomic != 0))
        if current().setup.is_client or not self._spec.config.enable_end:
            self._release(is_ended=not sync)
        self._finish(target, atomic, sync, flag("wait_iterate_all", wait_iterate_all))

    @_work
    def wait_iterate_all(self) -> None:
        """Waits for the oldest asynchronous call that has not been waited for."""
        if current().setup.is_client:
            self._link.await_next()

    wait_iterate_batch = wait_iterate_all

    def iterate_batch(self, tensor: Any, *args: Any, **kwargs: Any) -> None:
        """`iterate_batch(tensor, batch_a, batch_b, en_sequential_write, matrix_stride_a=0, ...)`: many products.

        On a cube core `en_partial_sum` and `en_atomic` stand in place of the two counts, which `set_batch_num` gives.
        """
        if "batch_b" in kwargs or not link.is_on_cube(self._spec):
            self._iterate_batch(tensor, *args, **kwargs)
        else:
            self._iterate_batch_on_cube(tensor, *args, **kwargs)

    def _iterate_batch_on_cube(
        self, tensor: Any, en_partial_sum: Any, en_atomic: Any, *rest: Any, **named: Any
    ) -> None:
        named |= {"en_partial_sum": en_partial_sum, "en_atomic": en_atomic}
        self._iterate_batch(tensor, self._batches.of_a, self._batches.of_b, *rest, **named)

    @_work
    def _iterate_batch(
        self,
        tensor: Any,
        batch_a: Any,
        batch_b: Any,
        en_sequential_write: Any,
        matrix_stride_a: Any = 0,
        matrix_stride_b: Any = 0,
        matrix_stride_c: Any = 0,
        en_partial_sum: Any = None,
        en_atomic: Any = None,
        sync: bool = True,
        wait_iterate_batch: Any = None,
        *,
        calls: Any = None,
    ) -> None:
        """With `calls`, it takes that many batches, one after another in their layouts."""
        if not self._spec.has_batches:
            raise ContractError("A batch needs a layout in the MatmulType of a and of b, such as LayoutMode.NORMAL.")
        target, sync, batches = self._output("iterate_batch", tensor), _constant("sync", sync), self._batches
        self.set_batch_num(batch_a, batch_b)
        atomic, *strides = sizes(
            "iterate_batch", 0 if en_atomic is None else en_atomic, matrix_stride_a, matrix_stride_b
        )
        may_sum = not target.is_local and self._spec.a.layout is not LayoutMode.NORMAL
        atomic = choose(may_sum & (batches.summed() > 1), ZERO + 1, atomic) if may_sum else atomic
        written, is_partial = self._link.open(target, atomic), flag("en_partial_sum", en_partial_sum)
        for call in (ZERO,) if calls is None else range(calls):
            batches.compute(self._engine, written, call, strides, is_partial, may_hold(atomic != 0))
            if calls is not None and current().setup.is_client:
                self._link.notify_part(call, calls)
        self._release(is_ended=True)
        self._finish(target, atomic, sync, flag("wait_iterate_batch", wait_iterate_batch))

    @_work
    def iterate_n_batch(
        self,
        batch_loop: Any,
        batch_a: Any,
        batch_b: Any,
        en_sequential_write: Any,
        matrix_stride_a: Any = 0,
        matrix_stride_b: Any = 0,
        matrix_stride_c: Any = 0,
        sync: bool = True,
        wait_iterate_batch: Any = False,
        **options: Any,
    ) -> None:
        """`batch_loop` calls of `iterate_batch`, into the workspace."""
        if not self._spec.config.is_n_batch:
            raise ContractError("iterate_n_batch needs a configuration with is_n_batch.")
        (calls,) = sizes("iterate_n_batch", batch_loop)
        scalars.complain(_NO_WORKSPACE, self._has_workspace ^ True)
        self._is_ahead, self._made, self._taken = YES, choose(self._has_workspace, calls, ZERO), ZERO
        if self._workspace is not UNBOUND:
            shape = batch_a, batch_b, en_sequential_write, matrix_stride_a, matrix_stride_b
            options |= {"sync": sync, "wait_iterate_batch": wait_iterate_batch, "calls": self._made}
            self._iterate_batch(self._in_workspace(0), *shape, **options)

    def get_batch_tensor_c(self, *args: Any, **kwargs: Any) -> Any:
        """`get_batch_tensor_c(tensor, batch_a, batch_b, sync=False)` copies the next results of `iterate_n_batch` into
        UB. With no tensor, it returns them in the workspace."""
        tensor = kwargs.pop("tensor", None) if not args or scalars.is_number(args[0]) else args[0]
        return self._next_batch(tensor)

    @library
    def _next_batch(self, tensor: Any) -> Any:
        engine, batches = self._engine, self._batches
        size = batches.results() * engine.a.size * engine.c.aligned(engine.b.size)
        results = self._in_workspace(wide(self._taken, size))
        if link.works_here(self._spec):
            offset = batches.c.start_of(self._taken * batches.results(), engine.c.aligned(batches.c.d))
            is_there = self._await_result(self._made)
            if tensor is not None and is_there:
                self._collect_batch(tensor, offset, size)
        return results if tensor is None else None

    def _collect_batch(self, tensor: Any, offset: Any, size: Any) -> None:
        if self._spec.c.layout in (LayoutMode.BSNGD, LayoutMode.SBNGD):
            raise ContractError(f"get_batch_tensor_c into UB is not emulated for {self._spec.c.layout.name}.")
        target = _view("get_batch_tensor_c", tensor, self._spec.c.dtype, UB)
        self._link.collect(target, self._workspace, offset, size, holds_vector_unit=True)

    @_work
    def end(self) -> None:
        """Lets go of L1 and L0. Call it before another object starts, and before the kernel ends."""
        self._engine.holds_tile = NO
        self._release(is_ended=True)


class _Tiles(Iterations):
    def __init__(self, matmul: Matmul, *options: Any) -> None:
        self._matmul, self._options = matmul, options

    def advance(self) -> Any:
        return self._matmul.iterate_once(*self._options)


def register_matmul(pipe: Any, workspace: Any, matmul: Matmul, tiling: Any = None) -> None:
    """Ascend C's `REGIST_MATMUL_OBJ`. The cores that do not run the object end here."""
    if not enrol(workspace, matmul, tiling):
        current().stop()


def enrol(workspace: Any, matmul: Matmul, tiling: Any) -> bool:
    """Returns whether this core runs the object."""
    if not isinstance(matmul, Matmul):
        raise ContractError(f"register_matmul takes an asc.adv.Matmul, not a {type(matmul).__name__}.")
    if not link.works_here(matmul._spec):
        return False
    setup = current().setup
    if setup.is_client:
        scalars.complain(_NO_SYSTEM_WORKSPACE, workspace is None)
        if workspace is not None:
            size, needed = setup.sizes[_memory_of(workspace)], setup.chip.system_workspace
            scalars.complain(_SMALL_SYSTEM_WORKSPACE, size < needed, size, needed // KB**2)
    if tiling is not None or matmul._spec.static_tiling:
        matmul.init(tiling)
    return True


def _memory_of(workspace: Any) -> str:
    if not isinstance(workspace, GlobalAddress | GlobalTensor):
        raise ContractError(f"The workspace must be an array argument, not a {type(workspace).__name__}.")
    return workspace._bound_view.memory
