"""Staging a kernel for each kind of core, once, and again unless all that it reads is sure to be unchanged."""

import collections
import contextlib
import dataclasses
import functools
import threading
from collections.abc import Hashable, Iterable
from typing import Any

import numpy as np

from jascend.asc.language.core.struct import Struct
from jascend.backend.programs import Programs
from jascend.diagnostics.suppressions import silenced_at
from jascend.frontend.cpp.builder import Builder
from jascend.frontend.cpp.kernels import CppKernel
from jascend.frontend.python import threads
from jascend.frontend.python.functions import JitFunction, run_body
from jascend.frontend.python.staging import source
from jascend.frontend.python.staging.dependencies import Dependencies
from jascend.frontend.python.staging.driver import NeedsOtherSetup, current, in_kernel
from jascend.frontend.python.staging.fingerprint import fingerprint
from jascend.frontend.python.staging.places import Places, Plan
from jascend.frontend.python.staging.snapshot import Snapshot
from jascend.frontend.python.staging.stager import Stager
from jascend.frontend.python.tensors import Whole
from jascend.ir import printer
from jascend.ir.program import Program
from jascend.ir.usage import Look
from jascend.machine.state import Setup
from jascend.numerics import alu
from jascend.runtime.arguments import Arguments, Padded, narrowed
from jascend.support.errors import ContractError
from jascend.target import dtypes
from jascend.target.chips import CUBE_MEMORIES, CUBE_PRODUCTS, UB
from jascend.target.core_kinds import CoreKind, members
from jascend.target.enums import KernelType

_CACHE_SIZE, _VERSIONS = 128, 8


@dataclasses.dataclass(frozen=True)
class Staged:
    """A kernel as one kind of core runs it."""

    program: Program
    plans: list[Plan]
    owned: dict[tuple[int, str], Any]
    """See `Driver.owned`."""
    asks_kind: bool
    shapes_read: dict[str, tuple[int, ...]]
    captured: list[Any]
    """The traced values that the kernel closes over, which are the program's last inputs."""


@dataclasses.dataclass(frozen=True)
class Staging:
    programs: Programs
    sides: list[Staged]
    shapes_read: dict[str, tuple[int, ...]]
    """By these sides, and by those that were staged only to find the kernel's type."""

    def numbers(self, arguments: Arguments) -> list[list[Any]]:
        """The values of each program's inputs."""
        count = len(arguments.numbers)
        captured = (zip(side.captured, side.program.inputs[count:], strict=True) for side in self.sides)
        return [[*arguments.numbers, *(narrowed(value, var.dtype) for value, var in own)] for own in captured]


class _Version:
    """Programs that a kernel has given. JAX keeps their compilations."""

    def __init__(self, programs: Programs) -> None:
        self.programs = programs
        sites = {call.site for call in programs.calls}
        self._silenced = frozenset().union(*map(silenced_at, sites))

    @functools.cached_property
    def key(self) -> Hashable:
        """Most kernels are staged once, and never need it. The registers and the uses follow from the nodes."""
        each = ((printer.key(own), own.counting_lines, own.usage.talks, own.usage.looks) for own in self.programs.each)
        options = self.programs.kernel_type, self.programs.insert_sync, self.programs.serves_matmul
        return *options, self._silenced, *each


@dataclasses.dataclass(frozen=True)
class _Entry:
    staging: Staging
    dependencies: Dependencies
    constants: list[Any]
    versions: list[_Version]
    """The latest few, with the oldest first."""

    def serves(self, arguments: Arguments) -> bool:
        # Objects that are equal need not be alike, as 1 and 1.0 are not.
        constants = zip(self.constants, arguments.constants, strict=True)
        return (
            self.dependencies.are_unchanged()
            and all(old is new or fingerprint(old) == fingerprint(new) for old, new in constants)
            and all(_shape(arguments, name) == shape for name, shape in self.staging.shapes_read.items())
        )


_cache: collections.OrderedDict[Hashable, _Entry] = collections.OrderedDict()
_cache_lock, _host_lock = threading.Lock(), threading.RLock()


def borrowing_host_objects() -> contextlib.AbstractContextManager[Any]:
    """A kernel's source assigns to the user's objects and puts them back afterwards, so one thread runs it at a time.

    A core that can pause has a thread of its own, which runs only while the one that resumed it holds the lock.
    """
    return contextlib.nullcontext() if in_kernel() else _host_lock


def host_objects(kernel: JitFunction, arguments: Arguments) -> Snapshot:
    with borrowing_host_objects():
        return Snapshot((kernel.__wrapped__, kernel._receiver, *arguments.constants))


def _shape(arguments: Arguments, name: str) -> tuple[int, ...]:
    """As the caller has it."""
    given, held = arguments.given[name], arguments.views[name]
    if isinstance(given, Padded):
        return given.shape
    return held.shape[:-1] if held.given == np.complex64 else held.shape


def run_source(kernel: JitFunction, arguments: Arguments, numbers: Iterable[Any]) -> Any:
    """Runs a kernel on the current driver, with these values for its run-time scalars."""
    values = arguments.for_kernel(iter(numbers))
    for name, argument in arguments.views.items():
        values[name]._whole = Whole(name, _shape(arguments, name), argument.given, values[name]._view)
    current().workspace = values["workspace"] if "workspace" in arguments.views else None
    current().matmul_cube_only = bool(kernel._options.get("matmul_cube_only"))
    current().grid = kernel._options.get("grid")
    if (extents := kernel._options.get("threads")) is None:
        return run_body(kernel, values)
    pointers = {name: threads.as_pointer(own) for name, own in values.items()}
    return current().function(lambda: run_body(kernel, pointers), extents, threads.launch_bound_of(kernel))


def stage(kernel: JitFunction, arguments: Arguments, setup: Setup, *, quiet: bool) -> Staging:
    receiver, x64 = tuple(map(id, kernel._receiver)), alu.is_paired(dtypes.float64)
    key = (
        kernel.__wrapped__,
        receiver,
        arguments.types,
        setup.chip,
        setup.kernel_type,
        setup.insert_sync,
        bool(kernel._options.get("matmul_cube_only")),
        *map(kernel._options.get, ("threads", "grid", "launch_bound", "dynamic_ub")),
        setup.sanitize,
        setup.timing,
        x64,
    )
    with _cache_lock:
        if entry := _cache.get(key):
            _cache.move_to_end(key)
    if entry and entry.serves(arguments):
        return entry.staging
    with borrowing_host_objects():
        # Another thread may have staged it meanwhile, or have had the objects that seemed changed.
        if (entry := _cache.get(key)) and entry.serves(arguments):
            return entry.staging
        structs = (type(value) for value in arguments.given.values() if isinstance(value, Struct))
        roots = (kernel.__wrapped__, *kernel._receiver, *arguments.constants, *structs)
        dependencies = Dependencies(() if isinstance(kernel, CppKernel) else roots)
        staging = _stage_as_needed(kernel, arguments, setup, quiet)
        if any(side.captured for side in staging.sides):
            return staging
        versions = entry.versions if entry else []
        staging = dataclasses.replace(staging, programs=_earliest_like(staging.programs, versions))
        with _cache_lock:
            _cache[key] = _Entry(staging, dependencies, arguments.constants, versions)
            if len(_cache) > _CACHE_SIZE:
                _cache.popitem(last=False)
    return staging


def _earliest_like(programs: Programs, versions: list[_Version]) -> Programs:
    """Programs that compute the same, and may have been compiled already."""
    new = _Version(programs)
    version = next((old for old in versions if old.key == new.key), new)
    versions[:] = [*(old for old in versions if old is not version), version][-_VERSIONS:]
    return version.programs


def _stage_as_needed(kernel: JitFunction, arguments: Arguments, setup: Setup, quiet: bool) -> Staging:
    while True:
        try:
            return _stage_sides(kernel, arguments, setup, quiet)
        except NeedsOtherSetup as need:
            setup = dataclasses.replace(setup, **need.changes)


def _stage_sides(kernel: JitFunction, arguments: Arguments, setup: Setup, quiet: bool) -> Staging:
    shapes_read: dict[str, tuple[int, ...]] = {}

    def side(kernel_type: KernelType | None, kind: CoreKind, *, quiet: bool = quiet) -> Staged:
        staged = _stage(kernel, arguments, dataclasses.replace(setup, kernel_type=kernel_type, kind=kind), quiet)
        shapes_read.update(staged.shapes_read)
        return staged

    kernel_type = setup.kernel_type
    sides = [side(kernel_type, kind) for kind in members(kernel_type)]
    may_use_cubes = sides[0].asks_kind or _touches(sides[0].program, *CUBE_MEMORIES)
    if kernel_type is None and may_use_cubes and setup.chip.product in CUBE_PRODUCTS:
        on_cubes = side(None, CoreKind.CUBE, quiet=True)
        if kernel_type := _inferred_type(sides[0].program, on_cubes.program):
            sides = [side(kernel_type, kind) for kind in members(kernel_type)]
    programs = Programs(kernel_type, tuple(staged.program for staged in sides), setup.insert_sync, setup.serves_matmul)
    return Staging(programs, sides, shapes_read)


def _touches(program: Program, *memories: str) -> bool:
    return not program.usage.types.keys().isdisjoint(memories)


def _inferred_type(on_vectors: Program, on_cubes: Program) -> KernelType | None:
    """Each kind of core is started if it has work of its own."""
    uses_cube = _touches(on_cubes, *CUBE_MEMORIES) or "matmul_reserve" in on_cubes.calls
    if not uses_cube and on_cubes.working_lines <= on_vectors.working_lines:
        return None
    if _touches(on_vectors, UB) or not on_vectors.working_lines <= on_cubes.working_lines:
        return KernelType.MIX_AIC_1_2
    return KernelType.MIX_AIC_1_0


def _translate(kernel: CppKernel, arguments: Arguments, setup: Setup) -> Staged:
    builder = Builder(setup, kernel.site)
    inputs = list(map(builder.input, arguments.number_types, arguments.number_names))
    builder.record(lambda: kernel.translate(builder, list(arguments.for_kernel(iter(inputs)).values())))
    return Staged(*builder.finish(kernel.site), {}, builder.asked_kind or kernel.depends_on_kind_of_core, {}, [])


def _stage(kernel: JitFunction, arguments: Arguments, setup: Setup, quiet: bool) -> Staged:
    if isinstance(kernel, CppKernel):
        return _translate(kernel, arguments, setup)
    host, site = host_objects(kernel, arguments), source.site_of(kernel.__wrapped__)
    stager = Stager(setup, host, quiet=quiet)
    try:
        inputs = list(map(stager.input, arguments.number_types, arguments.number_names))
        result = stager.record(lambda: run_source(kernel, arguments, inputs))
    finally:
        # What a kernel assigns to the attributes of a host object belongs to each core, not to the host.
        Places(stager, host).restore(host)
    if stager.usage.looks is Look.NEEDS_VALUES:
        # What it has kept of the zeros that stood for values is of no use to anyone.
        for seen in (seen for seen in host if seen.changed()):
            seen.undo()
    if result is not None:
        raise ContractError("A kernel returns nothing. Write its result to an array argument.", site)
    owned = {place: owner for place, owner in stager.owned.items() if owner in host}
    return Staged(*stager.finish(site), owned, stager.asked_kind, stager.shapes_read, stager.captured)
