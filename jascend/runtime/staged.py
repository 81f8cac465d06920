"""Staging a kernel for each kind of core, once, and again only when something that it reads has changed."""

import collections
import contextlib
import dataclasses
import threading
from collections.abc import Hashable
from typing import Any

from jascend.asc.automatic import NeedsInsertedSync
from jascend.asc.functions import JitFunction, run_body
from jascend.asc.staging import source
from jascend.asc.staging.places import Places, Plan
from jascend.asc.staging.program import Program
from jascend.asc.staging.snapshot import Seen, Snapshot
from jascend.asc.staging.stager import Stager
from jascend.machine import alu, dtypes
from jascend.machine.chips import CUBE_MEMORIES, CUBE_PRODUCTS, UB
from jascend.machine.contracts import ContractError
from jascend.machine.enums import KernelType
from jascend.machine.kinds import CoreKind, members
from jascend.machine.state import Setup
from jascend.runtime.arguments import Arguments
from jascend.runtime.programs import Programs

_CACHE_SIZE = 128


@dataclasses.dataclass(frozen=True)
class Staged:
    """A kernel as one kind of core runs it."""

    program: Program
    plans: list[Plan]
    read: list[Seen]
    """The globals, closure variables and objects that the program was made from."""
    owned: dict[tuple[int, str], Any]
    """See `Driver.owned`."""
    asks_kind: bool


@dataclasses.dataclass(frozen=True)
class Staging:
    programs: Programs
    sides: list[Staged]
    read: list[Seen]


_cache: collections.OrderedDict[Hashable, Staging] = collections.OrderedDict()
_lock = threading.RLock()


def host_objects(kernel: JitFunction, arguments: Arguments) -> Snapshot:
    return Snapshot((kernel.__wrapped__, kernel._receiver, *arguments.constants))


def stage(kernel: JitFunction, arguments: Arguments, setup: Setup, *, quiet: bool) -> Staging:
    receiver, x64 = tuple(map(id, kernel._receiver)), alu.is_paired(dtypes.float64)
    key = (
        kernel.__wrapped__,
        receiver,
        arguments.types,
        setup.chip,
        setup.kernel_type,
        setup.insert_sync,
        setup.sanitize,
        setup.timing,
        x64,
    )
    with _lock:
        staging = _cache.pop(key, None)
        if staging is None or any(seen.changed() for seen in staging.read):
            staging = _stage_with_sync(kernel, arguments, setup, quiet)
        if not any(program.captured for program in staging.programs.each):
            _cache[key] = staging
        if len(_cache) > _CACHE_SIZE:
            _cache.popitem(last=False)
    return staging


def _stage_with_sync(kernel: JitFunction, arguments: Arguments, setup: Setup, quiet: bool) -> Staging:
    with contextlib.suppress(NeedsInsertedSync):
        return _stage_sides(kernel, arguments, setup, quiet)
    return _stage_sides(kernel, arguments, dataclasses.replace(setup, insert_sync=True), quiet)


def _stage_sides(kernel: JitFunction, arguments: Arguments, setup: Setup, quiet: bool) -> Staging:
    def side(kernel_type: KernelType | None, kind: CoreKind, *, quiet: bool = quiet) -> Staged:
        return _stage(kernel, arguments, dataclasses.replace(setup, kernel_type=kernel_type, kind=kind), quiet)

    kernel_type = setup.kernel_type
    sides = [side(kernel_type, kind) for kind in members(kernel_type)]
    read = [seen for staged in sides for seen in staged.read]
    may_use_cubes = sides[0].asks_kind or _touches(sides[0].program, *CUBE_MEMORIES)
    if kernel_type is None and may_use_cubes and setup.chip.product in CUBE_PRODUCTS:
        on_cubes = side(None, CoreKind.CUBE, quiet=True)
        read += on_cubes.read
        if kernel_type := _inferred_type(sides[0].program, on_cubes.program):
            sides = [side(kernel_type, kind) for kind in members(kernel_type)]
            read += [seen for staged in sides for seen in staged.read]
    return Staging(Programs(kernel_type, tuple(staged.program for staged in sides), setup.insert_sync), sides, read)


def _touches(program: Program, *memories: str) -> bool:
    return not program.usage.types.keys().isdisjoint(memories)


def _inferred_type(on_vectors: Program, on_cubes: Program) -> KernelType | None:
    """Each kind of core is started if it has work of its own."""
    if not _touches(on_cubes, *CUBE_MEMORIES) and on_cubes.working_lines <= on_vectors.working_lines:
        return None
    if _touches(on_vectors, UB) or not on_vectors.working_lines <= on_cubes.working_lines:
        return KernelType.MIX_AIC_1_2
    return KernelType.MIX_AIC_1_0


def _stage(kernel: JitFunction, arguments: Arguments, setup: Setup, quiet: bool) -> Staged:
    host, site = host_objects(kernel, arguments), source.site_of(kernel.__wrapped__)
    stager = Stager(setup, host, quiet=quiet)
    try:
        inputs = iter([stager.input(dtype) for dtype in arguments.number_types])
        result = stager.record(lambda: run_body(kernel, arguments.for_kernel(inputs)))
    finally:
        # What a kernel assigns to the attributes of a host object belongs to each core, not to the host.
        Places(stager, host).restore(host)
    if result is not None:
        raise ContractError("A kernel returns nothing. Write its result to an array argument.", site)
    owned = {place: owner for place, owner in stager.owned.items() if owner in host}
    # An object that the kernel itself mutates, such as a log, says nothing about whether it is up to date.
    return Staged(*stager.finish(site), [seen for seen in host if not seen.changed()], owned, stager.asked_kind)
