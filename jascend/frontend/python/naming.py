"""The name under which a kernel holds an object, for findings to give."""

from typing import Any

from jascend.support.locations import user_frame


def name_in_kernel(target: Any) -> str:
    """Among the names of the calling function, and the attributes of its `self`. Empty if it has none there."""
    frame = user_frame()
    names = frame.f_locals
    attributes = {f"self.{name}": value for name, value in getattr(names.get("self"), "__dict__", {}).items()}
    # A function's own variables come first, but a loop over queues names them worse than the kernel around it.
    outer_first = sorted(names.items(), key=lambda pair: pair[0] not in frame.f_code.co_freevars)
    return next((name for name, value in (*attributes.items(), *outer_first) if value is target), "")
