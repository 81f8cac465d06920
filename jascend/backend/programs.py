"""The programs of a launch, and what is known of them as a whole."""

import dataclasses
import functools
from typing import Any

from jascend.backend.waves import Residents
from jascend.diagnostics.rules import site_number
from jascend.diagnostics.suppressions import silenced_at
from jascend.ir.program import Call, Program, walk
from jascend.ir.usage import Usage
from jascend.isa import caches, cross_core_sync, gm_signals, system
from jascend.isa.dma import atomics
from jascend.machine.registers import Channel
from jascend.machine.shadows import S, Use
from jascend.machine.state import Setup
from jascend.support.locations import Site
from jascend.target.core_kinds import members
from jascend.target.enums import KernelType, PipeID

_ATOMIC_OPERATIONS = {"add": atomics.ADD, "type": atomics.ADD, "max": atomics.MAX, "min": atomics.MIN}


@dataclasses.dataclass(frozen=True)
class Programs:
    """A program for each kind of core that a launch starts."""

    kernel_type: KernelType | None
    each: tuple[Program, ...]
    insert_sync: bool | None
    serves_matmul: bool

    @functools.cached_property
    def usage(self) -> Usage:
        usage = Usage.of_all(program.usage for program in self.each)
        calls = " ".join(name for program in self.each for name in program.calls)
        operations = [number for word, number in _ATOMIC_OPERATIONS.items() if f"set_atomic_{word}" in calls]
        if operations:
            # Staging sees no mode, so it takes each copy into GM for a plain one.
            usage.add_columns(lambda use: use.use == Use.WRITE and use.pipe != S, use=Use.ATOMIC)
        if self.channels or self._signals:
            # A flag can order a core after some of the others and not all, which a barrier cannot.
            usage.add_columns(lambda use: use.use in (Use.READ, Use.ATOMIC), is_latest=True)
        for operation in operations if len(set(operations)) > 1 else ():
            usage.add_columns(lambda use: use.use == Use.ATOMIC and use.pipe != S, operation=operation)
        return usage

    @functools.cached_property
    def calls(self) -> list[Call]:
        return [node for program in self.each for node in walk(program.body) if isinstance(node, Call)]

    @functools.cached_property
    def _requests(self) -> list[Call]:
        return [call for call in self.calls if call.instruction.is_barrier]

    @property
    def _signals(self) -> bool:
        return any(call.instruction in vars(gm_signals).values() for call in self._requests)

    @functools.cached_property
    def may_refuse(self) -> bool:
        return any("rule" in call.operands and call.operands["rule"].is_refusal for call in self.calls)

    @functools.cached_property
    def read_clock(self) -> bool:
        """If so, values depend on the cycle model, which must then run whether or not its estimate is wanted."""
        return any(system.get_system_cycle.__name__ in program.calls for program in self.each)

    @functools.cached_property
    def cleaners(self) -> list[Site]:
        """The lines that clean the scalar unit's cache."""
        return [call.site for call in self.calls if call.instruction is caches.data_cache_clean_and_invalid]

    @property
    def channels(self) -> tuple[Channel, ...]:
        sets = (call for call in self._requests if call.instruction is cross_core_sync.cross_core_set_flag)
        return tuple(
            sorted({channel for call in sets for channel in cross_core_sync.channels_of(call.operands["mode_id"])})
        )

    @functools.cached_property
    def _as_a_whole(self) -> dict[str, Any]:
        sites = {call.site for call in self.calls}
        lines: dict[tuple[str, PipeID], dict[Site, None]] = {}
        for use, own in self.usage.touches.items():
            writes_back = not use.is_local and use.pipe == S
            lines.setdefault((use.memory, use.pipe), {}).update(own | dict.fromkeys(self.cleaners * writes_back))
        return {
            "silenced": frozenset().union(*map(silenced_at, sites)),
            "lines": tuple((*key, tuple(map(site_number, own))) for key, own in sorted(lines.items())),
            "read_memories": frozenset(touch.memory for touch in self.usage.touches if touch.use == Use.READ),
        }

    def setups(self, setup: Setup) -> list[Setup]:
        common: Any = {"kernel_type": self.kernel_type, "insert_sync": self.insert_sync, **self._as_a_whole}
        common["serves_matmul"] = self.serves_matmul
        pairs = zip(members(self.kernel_type), self.each, strict=True)
        return [dataclasses.replace(setup, kind=kind, calls=program.calls, **common) for kind, program in pairs]

    def residents(self, setup: Setup, most_blocks: int | None = None) -> Residents | None:
        """None if the cores can run one after another. Blocks that never wait for each other come one at a time."""
        if len(self.each) == 1 and not self._requests:
            return None
        meets = self._signals or any(call.instruction is cross_core_sync.sync_all for call in self._requests)
        blocks = self.setups(setup)[0].resident_blocks if meets or Channel.ALL_OF_A_KIND in self.channels else 1
        blocks = blocks if most_blocks is None else max(min(blocks, most_blocks), 1)
        return Residents(tuple(members(self.kernel_type).items()), blocks, self.channels, self._signals)
