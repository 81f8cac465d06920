"""The two kinds of core, what each has, and how many of each a kernel type starts."""

import enum

from jascend.target.chips import CUBE_MEMORIES, UB
from jascend.target.enums import HardEvent, KernelType, PipeID


class CoreKind(enum.Enum):
    CUBE = "cube"
    VECTOR = "vector"

    @property
    def memories(self) -> tuple[str, ...]:
        return CUBE_MEMORIES if self is CoreKind.CUBE else (UB,)

    def has(self, pipe: PipeID) -> bool:
        return pipe not in _OF_THE_OTHER[self]


CUBE_PIPES = PipeID.PIPE_M, PipeID.PIPE_MTE1, PipeID.PIPE_FIX
CUBE_FETCH = PipeID.PIPE_MTE4
"""The clock of the cube's MTE2 on a vector core that runs the Matmul object. For races that work counts as MTE1's."""
_OF_THE_OTHER = {
    CoreKind.CUBE: (PipeID.PIPE_V,),
    CoreKind.VECTOR: CUBE_PIPES,
}
_MEMBERS: dict[KernelType | None, dict[CoreKind, int]] = {
    **{kind: {CoreKind.CUBE: 1} for kind in KernelType if "AIC" in kind.name},
    KernelType.MIX_AIC_1_1: {CoreKind.CUBE: 1, CoreKind.VECTOR: 1},
    KernelType.MIX_AIC_1_2: {CoreKind.CUBE: 1, CoreKind.VECTOR: 2},
}


def members(kernel_type: KernelType | None) -> dict[CoreKind, int]:
    """How many cores of each kind one block has."""
    return _MEMBERS.get(kernel_type, {CoreKind.VECTOR: 1})


def ends(event: HardEvent) -> tuple[PipeID, PipeID]:
    """The pipe that sets an event's flags, and the one that waits."""
    source, target = event.name.split("_")
    return PipeID[f"PIPE_{source}"], PipeID[f"PIPE_{target}"]


def event_between(source: PipeID, target: PipeID) -> HardEvent | None:
    return HardEvent.__members__.get(f"{short_name(source)}_{short_name(target)}")


def opposite(event: HardEvent) -> HardEvent:
    return HardEvent["_".join(reversed(event.name.split("_")))]


def short_name(pipe: PipeID) -> str:
    return pipe.name.removeprefix("PIPE_")
