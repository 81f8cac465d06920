"""`make_ir`: a kernel's program, without running it."""

from collections.abc import Callable
from typing import Any

from jascend.ir.kernel import KernelIR
from jascend.runtime.arguments import Arguments
from jascend.runtime.emulate import emulate
from jascend.runtime.staged import stage
from jascend.runtime.tracebacks import entry_point
from jascend.target.core_kinds import members


@entry_point
def make_ir(kernel: Callable[..., Any], **options: Any) -> Callable[..., KernelIR]:
    """Returns a function with the kernel's parameters that gives its program, as `jax.make_jaxpr` gives a jaxpr.

    Nothing runs and nothing is compiled. `str` of the result is the printed form, and `text(locations=False)` is that
    without files and lines. Two results are equal if they differ in nothing but those.

    Args:
        kernel: A function marked with `asc.jit`.
        options: Those of `emulate`.
    """
    emulated = emulate(kernel, **options)
    launcher = vars(emulated)["_launcher"]

    @entry_point
    def staged(*args: Any, **kwargs: Any) -> KernelIR:
        arguments = Arguments(launcher.kernel, args, kwargs, launcher.aliases)
        programs = stage(launcher.kernel, arguments, launcher.setup(arguments), quiet=False).programs
        by_kind = dict(zip(members(programs.kernel_type), programs.each, strict=True))
        arrays = tuple(arguments.views.values())
        return KernelIR(launcher.chip, programs.kernel_type, arrays, by_kind, bool(programs.insert_sync))

    staged.__name__, staged.__doc__ = emulated.__name__, emulated.__doc__
    vars(staged)["__signature__"] = launcher.kernel.__signature__.replace(return_annotation=KernelIR)
    return staged
