"""The workspace that a framework gives a kernel: first the system's part, and then the kernel's own."""

from typing import Any

from jascend.frontend.python.staging.driver import current
from jascend.frontend.python.tensors import GlobalAddress, viewing
from jascend.frontend.python.view_arithmetic import advanced
from jascend.support.errors import ContractError


def _address(workspace: Any) -> GlobalAddress:
    if not isinstance(workspace, GlobalAddress):
        raise ContractError("This takes an array argument. The system's workspace is the one named workspace.")
    return workspace


def set_sys_workspace(workspace: GlobalAddress) -> None:
    """Names the workspace, for a kernel that has no parameter called so."""
    current().workspace = current().workspace or _address(workspace)


def get_sys_workspace() -> GlobalAddress:
    """The start of the workspace."""
    return _address(current().workspace)


def get_user_workspace(workspace: GlobalAddress) -> GlobalAddress:
    """What follows the system's part, which on most chips has 16 MiB."""
    whole = _address(current().workspace or workspace)._view
    return viewing(GlobalAddress, advanced(whole, 1, current().setup.chip.system_workspace))
