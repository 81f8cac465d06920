"""Staging a kernel once, and again only when something that it reads has changed."""

import collections
import dataclasses
import threading
from collections.abc import Hashable
from typing import Any

from jascend.asc.functions import JitFunction, run_body
from jascend.asc.staging import source
from jascend.asc.staging.places import Places, Plan
from jascend.asc.staging.program import Program
from jascend.asc.staging.snapshot import Seen, Snapshot
from jascend.asc.staging.stager import Stager
from jascend.machine import alu, dtypes
from jascend.machine.contracts import ContractError
from jascend.machine.state import Setup
from jascend.runtime.arguments import Arguments

_CACHE_SIZE = 128


@dataclasses.dataclass(frozen=True)
class Staged:
    program: Program
    plans: list[Plan]
    read: list[Seen]
    """The globals, closure variables and objects that the program was made from."""
    owned: dict[tuple[int, str], Any]
    """See `Driver.owned`."""


_cache: collections.OrderedDict[Hashable, Staged] = collections.OrderedDict()
_lock = threading.RLock()


def host_objects(kernel: JitFunction, arguments: Arguments) -> Snapshot:
    return Snapshot((kernel.__wrapped__, kernel._receiver, *arguments.constants))


def stage(kernel: JitFunction, arguments: Arguments, setup: Setup, *, quiet: bool) -> Staged:
    receiver, x64 = tuple(map(id, kernel._receiver)), alu.is_paired(dtypes.float64)
    key = kernel.__wrapped__, receiver, arguments.types, setup.chip, setup.kernel_type, x64
    with _lock:
        staged = _cache.pop(key, None)
        if staged is None or any(seen.changed() for seen in staged.read):
            staged = _stage(kernel, arguments, setup, quiet)
        if not staged.program.captured:
            _cache[key] = staged
        if len(_cache) > _CACHE_SIZE:
            _cache.popitem(last=False)
    return staged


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
    return Staged(*stager.finish(site), [seen for seen in host if not seen.changed()], owned)
