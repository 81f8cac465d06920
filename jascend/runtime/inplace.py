"""`kernel[cores](...)`: pyasc's launch, which writes its arguments in place."""

import inspect
import sys
import warnings
from collections.abc import Callable
from typing import Any

import jax
import jax.numpy as jnp
import numpy as np

from jascend.asc.runtime import config
from jascend.diagnostics.findings import KernelWarning
from jascend.frontend.python.constexpr import is_constexpr
from jascend.frontend.python.functions import OPTIONS, JitFunction, jit
from jascend.machine.arrays import Empty, unmarked
from jascend.runtime.emulate import emulate
from jascend.runtime.overlaps import footprint, share
from jascend.runtime.run import Run
from jascend.runtime.tracebacks import entry_point
from jascend.support.errors import ContractError, bind
from jascend.support.locations import user_site

_NOT_CONTIGUOUS = (
    "portability: {name} is not contiguous. Here the kernel has its elements in order, but pyasc uses the bytes that "
    "follow its first element. Pass a contiguous copy, and copy the result back."
)


def _warning_launch(kernel: JitFunction, cores: Any, chip: str, call: inspect.BoundArguments) -> Run:
    return emulate(kernel, cores=cores, chip=chip, timed=False)(*call.args, **call.kwargs)


launcher: Callable[[JitFunction, Any, str, inspect.BoundArguments], Run] = _warning_launch
"""`jascend run` puts its own here."""


def _is_torch(value: Any) -> bool:
    return "torch" in sys.modules and isinstance(value, sys.modules["torch"].Tensor)


def _from_torch(tensor: Any) -> np.ndarray[Any, Any]:
    """Goes by way of the bytes, since torch gives NumPy no bfloat16 and no float8."""
    name = str(tensor.dtype).removeprefix("torch.")
    if not hasattr(jnp, name) or tensor.layout != sys.modules["torch"].strided:
        raise ContractError(
            f"A tensor of {tensor.dtype} and {tensor.layout} is not emulated. Pass a dense one of another type."
        )
    if tensor.numel() == 0:
        return np.zeros(tensor.shape, jnp.dtype(name))
    flat = tensor.detach().cpu().resolve_conj().flatten().clone(memory_format=sys.modules["torch"].contiguous_format)
    return flat.view(sys.modules["torch"].uint8).numpy().view(jnp.dtype(name)).reshape(tensor.shape)


def _as_argument(value: Any, parameter: inspect.Parameter) -> Any:
    """To pyasc an array of rank 0 is an address like any other."""
    value = _from_torch(value) if _is_torch(value) else value
    return np.atleast_1d(value) if isinstance(value, np.ndarray) and not is_constexpr(parameter) else value


def _place(value: Any) -> np.ndarray[Any, Any]:
    if _is_torch(value):
        return footprint(value.data_ptr(), value.shape, value.stride(), value.element_size())
    return np.atleast_1d(value)


def _write(target: Any, result: np.ndarray[Any, Any]) -> None:
    if _is_torch(target):
        bits = sys.modules["torch"].from_numpy(result.flatten().view(np.uint8))
        target.detach().copy_(bits.view(target.dtype).reshape(target.shape))
    else:
        target[...] = result.reshape(target.shape)


@entry_point
def launch_in_place(kernel: JitFunction, cores: Any, /, *args: Any, **kwargs: Any) -> None:
    signature = kernel.__signature__
    options = {name: kwargs.pop(name) for name in OPTIONS if name in kwargs and name not in signature.parameters}
    given = bind(kernel.__wrapped__.__name__, signature, args, kwargs)
    host = {name: _as_argument(value, signature.parameters[name]) for name, value in given.items()}
    if any(isinstance(leaf, jax.core.Tracer) for leaf in jax.tree.leaves((cores, host))):
        raise ContractError("kernel[cores](...) writes in place, so it cannot be traced. Use jascend.emulate(kernel).")
    given = {name: unmarked(value) for name, value in given.items() if not is_constexpr(signature.parameters[name])}
    in_place = (name for name, value in given.items() if isinstance(value, np.ndarray) or _is_torch(value))
    places = {name: _place(given[name]) for name in in_place if unmarked(host[name]).size}
    parts, tangled = share(host, places)
    call = inspect.BoundArguments(signature, host | parts)
    run = launcher(jit(kernel, **options), cores, config._platform().value, call)
    results = {name: np.asarray(output) for name, output in run.outputs.items() if not isinstance(given[name], Empty)}
    changed = [
        name
        for name, result in results.items()
        if result.tobytes() != np.asarray(unmarked(host[name]), result.dtype).tobytes()
    ]
    for group in tangled:
        if not set(group).isdisjoint(changed):
            raise ContractError(
                f"{' and '.join(group)} overlap and the kernel writes one, but they are not all contiguous and "
                "aligned, so they cannot be one memory. Pass a copy, or views that are."
            )
    for name in changed:
        if not _is_torch(given[name]) and not (isinstance(given[name], np.ndarray) and given[name].flags.writeable):
            raise ContractError(
                f"The kernel writes {name}, which cannot be changed in place. "
                "Pass a writable NumPy array, or use jascend.emulate(kernel), which returns new arrays."
            )
    for name in changed:
        _write(given[name], results[name])
    # pyasc reads a NumPy array in order, but writes it back from its first address on, and takes a tensor's address.
    for name in (name for name in places if name in changed or _is_torch(given[name])):
        if not places[name].flags.c_contiguous:
            message = _NOT_CONTIGUOUS.format(name=name)
            warnings.warn_explicit(message, KernelWarning, *user_site().place)


JitFunction._launch_in_place = launch_in_place
