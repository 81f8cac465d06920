"""The state of the machine."""

import dataclasses
import functools
import itertools
from collections.abc import Callable, Iterable, Mapping
from typing import Any, NamedTuple

import jax.numpy as jnp
import numpy as np

from jascend.diagnostics.ledger import Ledger
from jascend.diagnostics.site_tables import SiteTables
from jascend.engine.loops import first_token
from jascend.machine import arrays as global_arrays
from jascend.machine import looking
from jascend.machine.access import Description, Job
from jascend.machine.arrays import Argument
from jascend.machine.clock_state import SHARES, PipeClocks, Reads, Tally, never_yet
from jascend.machine.memory import MARGIN, Memory
from jascend.machine.registers import Arena, Core, Flags, Request
from jascend.machine.settings import SETTINGS
from jascend.machine.shadows import (
    MOST_LINES,
    PIPES,
    SLOTS,
    Clocks,
    Column,
    StampFormat,
    Use,
    empty_mailbox,
    event_box,
    mutex_box,
    shadows_for_any_use,
)
from jascend.machine.tangent_memory import TangentLayout
from jascend.machine.tensor import LARGEST_ARGUMENT, Tensor
from jascend.support.errors import ContractError, suggestion
from jascend.support.folding import Bool, Int
from jascend.support.locations import Site
from jascend.support.quoting import require_utf8_paths
from jascend.support.records import Record, static
from jascend.target.chips import DEFAULT_CHIP, LOCAL_MEMORIES, MUTEXES, RELAY, Chip, find_chip
from jascend.target.core_kinds import CUBE_FETCH, CoreKind, ends, members
from jascend.target.cost_constants import TIMINGS
from jascend.target.dtypes import DataType, element_type, float32, uint8
from jascend.target.enums import HardEvent, KernelType, PipeID


@dataclasses.dataclass(frozen=True)
class Setup:
    """What stays the same throughout a run."""

    chip: Chip
    arguments: tuple[Argument, ...]
    kernel_type: KernelType | None = None
    max_steps: int = 2**30
    kind: CoreKind | None = None
    """Of the running core. That of the functional core has the memories and the pipes of both."""
    sanitize: bool = False
    timing: Any = None
    """The chip's `Timing`, if the run is timed."""
    events: int = 0
    """How many the trace has room for."""
    auto_sync: bool = True
    """Whether the vendor's compiler adds the flags and barriers that it can."""
    insert_sync: bool | None = None
    """Whether pyasc replaces the kernel's synchronisation with its own. None until an automatic tensor says so."""
    serves_matmul: bool = False
    """Whether the cube cores do nothing but serve the Matmul objects of their vector cores."""
    ignored: frozenset[str] = frozenset()
    """Kinds of finding."""
    silenced: frozenset[tuple[int, str]] | None = None
    """Kinds that comments silence, with the numbers of their sites, where the kernel is known as a whole."""
    lines: tuple[tuple[str, PipeID, tuple[int, ...]], ...] | None = None
    """Likewise for each memory and pipe the numbers of the sites that touch it."""
    read_memories: frozenset[str] = frozenset()
    """And the memories that they read."""
    site_tables: SiteTables | None = None
    """In a kernel that is compiled by kind, these have the numbers that `silenced` and `lines` leave out."""
    calls: frozenset[str] | None = None
    """The instructions that the kernel contains, where it is known as a whole."""
    alone: bool = False
    """Whether the run is known not to be under `vmap`, so that a loop takes no trip for the sake of other rows."""
    observer: Callable[[Description, Site], None] | None = None
    """Is shown each description as it is issued."""
    spectator: Callable[["State", Job], None] | None = None
    """Is shown each job of an eager run, with the state before it."""
    prints: bool = False
    """Whether the instructions that print do so. Only the host tier can."""
    host: Any = None
    """On the host tier, what has the `watch` and the `transfer` that stand in for the compiled ones."""
    recorder: Any = None
    """While the host records an instruction, takes its jobs and its flags, which then have no effect."""

    @property
    def on_cube_cores(self) -> bool:
        return self.kind is CoreKind.CUBE

    @property
    def is_client(self) -> bool:
        """Such a vector core issues the cube's instructions for its own objects, so it has the cube's parts too."""
        return self.serves_matmul and self.kind is CoreKind.VECTOR

    @property
    def per_block(self) -> int:
        """How many cores of the running kind a block has."""
        return members(self.kernel_type).get(self.kind or CoreKind.VECTOR, 1)

    @property
    def resident_blocks(self) -> int:
        """How many blocks run at once."""
        return self.chip.resident_cores // (2 if CoreKind.CUBE in members(self.kernel_type) else 1)

    def fresh_core(self) -> Core:
        pipes = [pipe for pipe in PIPES if self.kind is None or self.is_client or self.kind.has(pipe)]
        progress = np.zeros(len(PIPES) * self.sanitize + SHARES * bool(self.timing), np.int32)
        clocks = Clocks.of(pipes) if self.sanitize else None
        timer = self.timing and PipeClocks.of([*pipes, *[CUBE_FETCH] * self.is_client])
        return Core(request=Request(progress=progress), clocks=clocks, timer=timer)

    def fresh_tally(self) -> Tally | None:
        if not self.timing:
            return None
        cores = self.resident_blocks * sum(members(self.kernel_type).values())
        return Tally.empty(self.cycles_per_byte, cores, (a.memory for a in self.arguments), self.events)

    @functools.cached_property
    def cycles_per_byte(self) -> tuple[float, ...]:
        """From where only a core's own limits count, to its share if all cores miss L2 at once."""
        timing, counts = self.timing, members(self.kernel_type)
        paths = [timing.vector_in, timing.vector_out]
        paths += [timing.cube_in, timing.cube_out] * (CoreKind.CUBE in counts or self.kind is None)
        fastest = 1 / max(path.rate for path in paths)
        slowest = self.resident_blocks * max(counts.values()) * timing.megahertz / (timing.gm_rate * 1e6)
        return tuple(np.geomspace(fastest, max(slowest, 2 * fastest), SHARES).tolist())

    @functools.cached_property
    def sites(self) -> dict[tuple[str, PipeID], tuple[int, ...]]:
        """By the numbers that their stamps have for them."""
        return {(memory, pipe): (0, *sites) for memory, pipe, sites in self.lines or ()}

    @functools.cached_property
    def all_sites(self) -> tuple[dict[tuple[str, PipeID], int], Any]:
        """Where those of each memory and pipe begin, and then all of them, end to end."""
        starts = itertools.accumulate(map(len, self.sites.values()), initial=0)
        return dict(zip(self.sites, starts, strict=False)), np.fromiter(itertools.chain(*self.sites.values()), np.int32)

    @property
    def arrays(self) -> Any:
        """The module whose arrays hold memories and shadows."""
        return jnp if self.host is None else np

    def stamp_format(self, column: Column) -> StampFormat:
        lines = MOST_LINES if self.lines is None else len(self.sites[column.memory, column.pipe])
        return StampFormat.holding(lines, self.most_steps)

    @property
    def most_steps(self) -> int:
        """The budget is checked only now and then, so a run can pass it by a little."""
        return self.max_steps + 2**20

    def lacks(self, memory: str) -> bool:
        """Whether a memory belongs to the other kind of core."""
        if self.kind is None or self.is_client:
            return False
        return memory in LOCAL_MEMORIES and memory not in self.kind.memories

    def has_flags(self, event: HardEvent) -> bool:
        """The vendor's library drops the events of the other kind of core. One within a pipe is a plain barrier."""
        source, target = ends(event)
        return source != target and (self.kind is None or (self.kind.has(source) and self.kind.has(target)))

    @functools.cached_property
    def links(self) -> dict[str, str]:
        """For each memory on another card, how that is reached."""
        return {argument.memory: argument.link for argument in self.arguments if argument.link is not None}

    @functools.cached_property
    def absent(self) -> frozenset[str]:
        """The memories of the arguments that are only shapes."""
        return frozenset(argument.memory for argument in self.arguments if not argument.has_data)

    @functools.cached_property
    def scratch(self) -> frozenset[str]:
        return frozenset(argument.memory for argument in self.arguments if argument.is_scratch)

    @functools.cached_property
    def vast(self) -> list[Argument]:
        """Those whose addresses only the host tier can hold."""
        return [argument for argument in self.arguments if argument.size > LARGEST_ARGUMENT]

    @functools.cached_property
    def sizes(self) -> dict[str, int]:
        return self.chip.sizes | {argument.memory: argument.size for argument in self.arguments}


class Doubt(NamedTuple):
    """What is undefined among the scalars of the instruction under way."""

    of_scalars: Bool = False
    carry: Any = None
    """What its last description gave."""
    of_carry: Bool = False
    in_carry: Any = None
    """Which lanes of that are undefined, leaf by leaf."""


class State(Record):
    """The memories and registers of one core and of global memory, as an immutable pytree with private leaves.

    Make one with `State.create`, pass it through the functions of `jascend.isa`, and end with `jascend.finish`.
    """

    setup: Setup = static()
    memories: dict[str, Any]
    """Each is a `Memory`, or the host's own. An instruction whose destination is not here moves nothing."""
    core: Core
    ledger: Ledger
    token: Int = 0
    cores: Int = 1
    slot: Int = 0
    """Where several cores' local memories lie side by side in their arrays, which are the running core's."""
    steps: Int = 0
    halted: Bool = False
    active: Bool = True
    """Branches are predicated: while this is false, instructions have no effect."""
    shadows: dict[Column, Any] = dataclasses.field(default_factory=dict)
    tally: Any = None
    """A `Tally`, if the run is timed."""
    notes: Any = None
    """What a `follower` keeps of the whole launch."""
    follower: Callable[["State", Description, Bool], "State"] | None = static(default=None)
    """For the instruction under way, stands in for the sanitizer. It is told whether each description takes effect."""
    doubt: Doubt = static(default=Doubt())
    issuing: tuple[str, Site] | None = static(default=None)
    """The name and the line of the instruction under way."""
    suspicions: tuple[Any, ...] = static(default=())
    """Checks that are not in the ledger yet. There must be none when the state passes through JAX."""

    @staticmethod
    def create(
        arrays: Mapping[str, Any],
        chip: str = DEFAULT_CHIP,
        *,
        dtypes: Iterable[DataType] = (),
        sanitize: bool = True,
        timed: bool = True,
    ) -> "State":
        """A fresh core, with `arrays` in global memory under their names.

        Derivatives flow through float32 and the arrays' own types. List in `dtypes` any other type that they must.
        `sanitize` and `timed` are as for `emulate`.
        """
        if not isinstance(arrays, Mapping):
            raise ContractError(f"State.create takes a dict of arrays by name, not a {type(arrays).__name__}.")
        require_utf8_paths()
        admitted = global_arrays.admit(arrays)
        setup = Setup(
            find_chip(chip),
            tuple(admitted),
            sanitize=bool(sanitize),
            timing=TIMINGS.get(find_chip(chip)) if timed else None,
        )
        layout = TangentLayout.of([float32, *map(element_type, dtypes), *(argument.dtype for argument in admitted)])
        memories = {argument.memory: Memory.holding(array, layout) for argument, array in admitted.items()}
        sizes = {name: size for name, size in setup.chip.sizes.items() if name != RELAY}
        memories |= {name: Memory.local(size, 4, layout) for name, size in sizes.items()}
        events = list(filter(setup.has_flags, HardEvent))
        core = setup.fresh_core().replace(
            arenas=dict.fromkeys(sizes, Arena()),
            flags=dict.fromkeys(events, Flags()),
            stalls=dict.fromkeys(PIPES, 0),
            settings={kind.__name__: kind() for kind in SETTINGS},
        )
        shadows, boxes = {}, list(map(event_box, events))
        boxes += map(mutex_box, range(-(-MUTEXES // SLOTS) * setup.chip.is_950))
        if sanitize:
            messages, lines = dict.fromkeys(boxes, empty_mailbox()), np.zeros(MOST_LINES, np.int32)
            core = core.replace(clocks=core.clocks.replace(messages=messages, lines=lines))
            shadows = shadows_for_any_use(sizes, setup.arguments, setup.stamp_format)
        if setup.timing:
            reads = {argument.memory: Reads() for argument in admitted}
            core = core.replace(
                timer=core.timer.replace(messages=dict.fromkeys(boxes, never_yet(SLOTS + 1)), reads=reads)
            )
        return State(setup, memories, core, Ledger.empty(), first_token(), shadows=shadows, tally=setup.fresh_tally())

    def origins(self, memories: Iterable[str]) -> dict[str, Int]:
        """For those that are local, see `Job.origins`."""
        sizes = self.setup.chip.sizes
        return {memory: MARGIN + self.slot * sizes[memory] for memory in memories if memory in sizes}

    def moves(self, description: Description) -> bool:
        """Whether the data of an instruction is there, and wanted."""
        names = [access.tensor.memory for access in description.accesses]
        return names[-1] in self.memories and self.setup.absent.isdisjoint(names)

    def tensor(self, name: str) -> Tensor:
        """The global tensor that covers one of the arrays."""
        by_name = {argument.name: argument for argument in self.setup.arguments}
        if name not in by_name:
            raise ContractError(f"There is no array {name!r} among {list(by_name)}.{suggestion(str(name), by_name)}")
        return by_name[name].tensor

    def read(self, tensor: Any, count: int | None = None) -> Any:
        """The values of a tensor, or its first `count`. Looking is no access, so it has no findings and takes no time.

        With x64 off, 64-bit values are wrapped as by `wide`.
        """
        view = self._view_of(tensor)
        if (memory := self.memories.get(view.memory)) is None:
            size = looking.element_count(view, self.setup.sizes[view.memory], count) * view.dtype.sizeof()
            return np.full(size, 0xFF, np.uint8).view(view.dtype.numpy)
        return self._elements(memory, view, count)

    def undefined_in(self, tensor: Any, count: int | None = None) -> Any:
        """For each element that `read` gives, whether the sanitizer holds any bit of it to be undefined."""
        view = self._view_of(tensor)
        count, size = looking.element_count(view, self.setup.sizes[view.memory], count), view.dtype.sizeof()
        if (shadow := self.shadows.get(Column(view.memory, Use.UNDEFINED))) is None:
            return np.full(count, view.memory not in self.memories)
        return self._elements(shadow, view.replace(dtype=uint8), count * size).reshape(count, size).any(1)

    def _view_of(self, tensor: Any) -> Tensor:
        view = getattr(tensor, "_view", tensor)
        if not isinstance(view, Tensor) or view.memory not in self.setup.sizes:
            raise ContractError(f"This takes a tensor in one of the state's memories, not {tensor!r}.")
        if view.memory in self.setup.absent:
            raise ContractError(f"There are no values to look at: {view.memory} is given only as a shape.")
        return view

    def _elements(self, memory: Any, view: Tensor, count: int | None) -> Any:
        origin, size = self.origins([view.memory]).get(view.memory, 0), self.setup.sizes[view.memory]
        count = looking.element_count(view, size, count)
        return looking.elements(memory, view.dtype, origin + view.address, count, origin + size)

    def __repr__(self) -> str:
        return f"State({self.setup.chip.name}, {', '.join(argument.name for argument in self.setup.arguments)})"
