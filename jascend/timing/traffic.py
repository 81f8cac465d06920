"""Counting one core's traffic with GM, from which the launch's hits in L2 are estimated."""

from jascend.engine.windows import with_row
from jascend.machine.access import Description
from jascend.machine.clock_state import LOGGED_READS, PipeClocks, Reads
from jascend.support.folding import (
    Bool,
    Int,
    both,
    ceil_div,
    known,
    minimum,
    negate,
    never,
    pinned,
    select,
    typed,
    vector_of,
)
from jascend.target.chips import BLOCK
from jascend.target.enums import CacheRwMode
from jascend.timing.costs import Cost

_FACTOR, _OFFSET = 506_952_113, 1_013_904_223


def _hashed(value: Int) -> Int:
    return mixed(int(value) if known(value) else value)


def mixed(value: Int) -> Int:
    """Python's integers do not wrap, but their lowest bits are the same."""
    product = value * _FACTOR + _OFFSET & 2**30 - 1
    return product ^ product >> 15


def unmixed(mark: Int) -> Int:
    """The value below 2^30 that has this mark."""
    return ((mark ^ mark >> 15) - _OFFSET) * pow(_FACTOR, -1, 2**30) & 2**30 - 1


def count_read_in_place(reads: Reads, address: int, amount: int, charged: int) -> None:
    """What `count_traffic` does for a read through L2, to the record of a core on the host."""
    own, mark = vars(reads), mixed(address >> 5)
    if mark < own["sample"]:
        own.update(sample=mark, visits=0, first_visit=own["amount"])
    if mark == own["sample"]:
        own.update(visits=own["visits"] + 1, last_visit=own["amount"])
    own["amount"] += amount
    own["charged"] += charged


def count_traffic(timer: PipeClocks, description: Description, cost: Cost, when: Bool) -> PipeClocks:
    if cost.in_gm is None:
        return timer
    tensor = cost.in_gm.tensor
    is_written = any(cost.in_gm is own for own in description.writes)
    bypasses = tensor.uncached & (CacheRwMode.WRITE if is_written else CacheRwMode.READ).value != 0
    cached, charged = both(when, negate(bypasses)), ceil_div(cost.charged, BLOCK)
    if not never(bypasses):
        signature = select(
            both(when, bypasses, not is_written), _hashed(timer.signature + tensor.address), timer.signature
        )
        timer = timer.replace(bypassed=timer.bypassed + select(both(when, bypasses), charged, 0), signature=signature)
    if is_written:
        return timer.replace(written=timer.written + select(cached, charged, 0))
    old, mark = timer.reads[tensor.memory], pinned(_hashed(tensor.address >> 5))
    is_new, is_sample = both(cached, mark < old.sample), both(cached, mark <= old.sample)
    reads = Reads(
        old.amount + select(cached, ceil_div(cost.amount, BLOCK), 0),
        old.charged + select(cached, charged, 0),
        select(is_new, mark, old.sample),
        select(is_new, 1, old.visits + select(is_sample, 1, 0)),
        select(is_new, old.amount, old.first_visit),
        select(is_sample, old.amount, old.last_visit),
    )
    if old.log is not None:
        # One that is not counted is overwritten by the next, unless the log is full.
        place = minimum(old.logged, LOGGED_READS - 1)
        log = with_row(old.log, place, vector_of(*typed((tensor.address >> 5, old.amount))))
        reads = reads.replace(log=log, logged=old.logged + select(cached, 1, 0))
    return timer.replace(reads={**timer.reads, tensor.memory: reads})
