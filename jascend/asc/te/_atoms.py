"""Atoms that a kernel can call, and the flags between two pipes."""

from typing import Any

from jascend import isa
from jascend.frontend.python.issuing import issue
from jascend.isa.te import params
from jascend.isa.te.params import DEFAULT_COPY_TRAIT, DEFAULT_MMAD_TRAIT, CopyTraits, MmadTraits
from jascend.support.errors import ContractError
from jascend.target.core_kinds import event_between
from jascend.target.enums import HardEvent, PipeID


class CopyAtom(params.Atom):
    """`CopyAtom(CopyTraits(operation, trait))`."""

    def call(self, dst: Any, src: Any, *others: Any, **named: Any) -> None:
        """`te.copy(atom, dst, src, ...)`."""
        issue(isa.te.copy, self, dst, src, *others, **named)


class MmadAtom(params.Atom):
    """`MmadAtom(MmadTraits(MmadOperation, trait))`."""

    def call(self, c: Any, a: Any, b: Any, *others: Any, **named: Any) -> None:
        """`te.mmad(atom, c, a, b, ...)`."""
        issue(isa.te.mmad, self, c, a, b, *others, **named)


def make_copy(operation: params.Operation, trait: params.CopyL0C2GMTrait = DEFAULT_COPY_TRAIT) -> CopyAtom:
    """The atom of a copy."""
    return CopyAtom(CopyTraits(operation, trait))


def make_mmad(operation: params.Operation, trait: params.MmadTrait = DEFAULT_MMAD_TRAIT) -> MmadAtom:
    """The atom of a matrix product."""
    return MmadAtom(MmadTraits(operation, trait))


def _event(src_pipe: Any, dst_pipe: Any) -> HardEvent:
    if not isinstance(src_pipe, PipeID) or not isinstance(dst_pipe, PipeID):
        raise ContractError("te.set_flag and te.wait_flag take two pipes, such as te.PIPE_MTE2, and an id.")
    if (event := event_between(src_pipe, dst_pipe)) is None:
        raise ContractError(f"No flag leads from {src_pipe.name} to {dst_pipe.name}.")
    return event


def set_flag(src_pipe: PipeID, dst_pipe: PipeID, event_id: Any) -> None:
    """`asc.set_flag`, for the event that makes `dst_pipe` wait for `src_pipe`."""
    issue(isa.set_flag, _event(src_pipe, dst_pipe), event_id)


def wait_flag(src_pipe: PipeID, dst_pipe: PipeID, event_id: Any) -> None:
    """`asc.wait_flag`, for the event that makes `dst_pipe` wait for `src_pipe`."""
    issue(isa.wait_flag, _event(src_pipe, dst_pipe), event_id)
