"""Which core does the work of a Matmul object, and what a vector core has to do to get at the cube."""

from typing import Any

from jascend.asc.adv._matmul.numbers import ZERO, may_hold, moved
from jascend.asc.adv._matmul.spec import GM, Spec
from jascend.diagnostics.rules import Rule
from jascend.frontend.python import scalars
from jascend.frontend.python.issuing import issue
from jascend.frontend.python.staging.calls import library
from jascend.frontend.python.staging.driver import Holder, NeedsOtherSetup, current
from jascend.frontend.python.tensors import LocalTensor, viewing
from jascend.frontend.python.wrappers import get_sub_block_idx
from jascend.isa import cross_core_sync
from jascend.isa.dma import atomics, products
from jascend.isa.matmul import flags, requests
from jascend.machine.shadows import FIX, MTE3, SLOTS
from jascend.machine.tensor import Tensor
from jascend.support.errors import ContractError
from jascend.target.chips import RELAY, RELAY_PARTS, UB
from jascend.target.core_kinds import CoreKind, members
from jascend.target.enums import KernelType

_PAIR_MODE, _PAIR_FLAG = 1, 15
_ATOMIC_MODES = (
    (atomics.set_atomic_add, products.ATOMIC_ADD),
    (atomics.set_atomic_max, products.ATOMIC_EXTREMES),
    (atomics.set_atomic_min, products.ATOMIC_EXTREMES),
)
_BAD_ATOMIC = Rule(
    "out-of-range",
    "en_atomic is {0}, but must be 0, or for a result in GM whose type the chip can combine 1 (add), 2 (max) or 3 "
    "(min).",
)
_NEVER_NOTIFIED = Rule(
    "deadlock",
    "This waits for work that the Matmul object was not asked to report. Pass sync=False, and wait_iterate_all=True or "
    "wait_iterate_batch=True, to each call that is waited for.",
)


def is_on_cube(spec: Spec) -> bool:
    """Whether the cube cores run the object's calls themselves."""
    return spec.is_cube_only or CoreKind.VECTOR not in members(current().setup.kernel_type)


def works_here(spec: Spec) -> bool:
    """On the other kind of core, the object's calls do nothing."""
    driver = current()
    setup, driver.asked_kind = driver.setup, True
    if setup.kernel_type is not None and CoreKind.CUBE not in members(setup.kernel_type):
        raise ContractError(
            f"A Matmul object needs a cube core, and a kernel of the type {setup.kernel_type.name} has none."
        )
    if is_on_cube(spec):
        return setup.on_cube_cores
    if spec.config.enable_mix_dual_master:
        raise ContractError("The setting enable_mix_dual_master is not emulated in a kernel with vector cores.")
    if not setup.serves_matmul:
        raise NeedsOtherSetup(serves_matmul=True, kernel_type=setup.kernel_type or KernelType.MIX_AIC_1_2)
    return setup.is_client


def size_of(view: Tensor) -> Any:
    """The elements of a tensor in UB."""
    room = (current().setup.sizes[UB] - view.start - view.offset) // view.dtype.sizeof()
    return scalars.operate("min", scalars.number(viewing(LocalTensor, view).get_size(), ZERO.dtype), room)


def new_part_of_relay() -> int:
    """For one operand in UB. The first is for results."""
    return 1 + current().serial("relay") % (RELAY_PARTS - 1)


def _relay(part: int, view: Tensor) -> Tensor:
    if not current().setup.is_client:
        raise ContractError(
            "A cube core cannot reach UB. Let the vector cores run a Matmul object with a tensor there."
        )
    return Tensor(RELAY, view.dtype, part * current().setup.sizes[UB], 0, size_of(view) * view.dtype.sizeof())


@library
def within_reach(view: Tensor, part: int) -> Tensor:
    """An operand in UB is copied at once, so the kernel may use its buffer again."""
    if not view.in_ub:
        return view
    copy = _relay(part, view)
    issue(requests.matmul_send, copy, view, size_of(view))
    return copy


class Link(Holder):
    """A result's way to its tensor."""

    def __init__(self, spec: Spec) -> None:
        self.spec = spec
        self.notified = self.awaited = ZERO
        """How many asynchronous calls report their end, and how many of those have been waited for."""

    def _is_shared(self, target: Tensor | None = None) -> bool:
        """Whether both vector cores ask for one product, which the cube computes once."""
        setup, is_in_gm = current().setup, target is None or target.place == GM
        return self.spec.a.ib_share and self.spec.b.ib_share and setup.is_client and setup.per_block > 1 and is_in_gm

    def _meet(self, target: Tensor | None = None) -> None:
        if self._is_shared(target):
            issue(cross_core_sync.cross_core_set_flag, _PAIR_FLAG, _PAIR_MODE, MTE3)
            issue(cross_core_sync.cross_core_wait_flag, _PAIR_FLAG, _PAIR_MODE)

    def leads(self, target: Tensor) -> Any:
        return get_sub_block_idx() == 0 if self._is_shared(target) else True

    @library
    def open(self, target: Tensor, atomic: Any) -> Tensor:
        """Returns what the cube writes. Only the 950 can write UB."""
        self._meet(target)
        if may_hold(atomic != 0):
            if current().setup.is_client:
                issue(requests.matmul_put_mode_aside)
            is_known = atomic == 0
            for number, (instruction, support) in enumerate(_ATOMIC_MODES, 1):
                if not target.is_local and target.dtype in support.types[self.spec.chip.product]:
                    is_known |= atomic == number
                    if atomic == number:
                        issue(instruction, target.dtype)
            scalars.complain(_BAD_ATOMIC, is_known ^ True, atomic)
        is_direct = not target.in_ub or (self.spec.chip.is_950 and current().setup.is_client)
        return target if is_direct else _relay(0, target)

    @library
    def close(self, target: Tensor, atomic: Any, waits: bool) -> None:
        is_client = current().setup.is_client
        if may_hold(atomic != 0) and is_client:
            issue(requests.matmul_take_mode_back)
        elif atomic != 0:
            issue(atomics.set_atomic_none)
        if is_client and (waits or target.in_ub):
            issue(requests.matmul_wait, FIX)
            self._meet(target)
        if target.in_ub and not self.spec.chip.is_950:
            issue(requests.matmul_collect, target, _relay(0, target), size_of(target), True)

    def notify(self) -> None:
        issue(requests.matmul_notify, self.spec.serial, self.notified & flags.LAST_SLOT)
        self.notified += 1

    @library
    def await_next(self) -> None:
        scalars.complain(_NEVER_NOTIFIED, self.awaited >= self.notified)
        if self.awaited < self.notified:
            issue(requests.matmul_await, self.spec.serial, self.awaited & flags.LAST_SLOT)
            self.awaited += 1
        self._meet()

    def notify_part(self, index: Any, count: Any) -> None:
        """Of more results than there are flags, neighbours share one."""
        issue(requests.matmul_notify, self.spec.serial, _slot(index, count))

    def await_part(self, index: Any, count: Any) -> None:
        issue(requests.matmul_await, self.spec.serial, _slot(index, count))

    @library
    def collect(self, target: Tensor, workspace: Tensor, offset: Any, most: Any, *, holds_vector_unit: bool) -> None:
        issue(requests.matmul_collect, target, moved(workspace, offset), min(size_of(target), most), holds_vector_unit)


def _slot(index: Any, count: Any) -> Any:
    return index // ((count + SLOTS - 1) // SLOTS)
