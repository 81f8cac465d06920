"""Reading and writing the registers of the running core."""

from typing import Any, TypeVar, cast

from jascend.diagnostics.rules import site_number
from jascend.isa.operands import site_of
from jascend.machine.settings import Mode
from jascend.machine.state import State
from jascend.support.folding import Bool, both
from jascend.support.records import Record, choose

Setting = TypeVar("Setting", bound=Record)
Switch = TypeVar("Switch", bound=Mode)


def assign(state: State, condition: Bool = True, **registers: Any) -> State:
    """Writes registers of the core, unless the instruction is predicated off."""
    condition = both(state.active, condition)
    if "mask" in registers:
        registers["inherits_mask"] = False
    changes = {name: choose(condition, value, getattr(state.core, name)) for name, value in registers.items()}
    return state.replace(core=state.core.replace(**changes))


def use_arena(state: State, memory: str, **changes: Any) -> State:
    arena = state.core.arena(memory)
    arenas = {**state.core.arenas, memory: choose(state.active, arena.replace(**changes), arena)}
    return state.replace(core=state.core.replace(arenas=arenas))


def is_carried(state: State, kind: type[Record]) -> bool:
    """A compiled kernel carries only the settings that it writes."""
    return kind.__name__ in state.core.settings


def setting(state: State, kind: type[Setting]) -> Setting:
    return cast(Setting, state.core.settings.get(kind.__name__) or kind())


def turned_on_here(state: State, mode: Switch) -> Switch:
    return mode.replace(site=site_number(site_of(state)))


def configure(state: State, value: Record, condition: Bool = True) -> State:
    """Writes one of the core's settings, unless the instruction is predicated off."""
    value = choose(both(state.active, condition), value, setting(state, type(value)))
    return state.replace(core=state.core.replace(settings={**state.core.settings, type(value).__name__: value}))
