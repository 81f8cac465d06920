"""`kernel[cores](...)`: pyasc's launch, which writes its arguments in place."""

import inspect
import sys
from typing import Any

import jax
import jax.numpy as jnp
import numpy as np

from jascend.asc.functions import OPTIONS, JitFunction, jit
from jascend.asc.runtime import config
from jascend.machine.arrays import unmarked
from jascend.machine.contracts import ContractError, bind
from jascend.runtime.emulate import emulate


def _is_torch(value: Any) -> bool:
    return "torch" in sys.modules and isinstance(value, sys.modules["torch"].Tensor)


def _to_numpy(tensor: Any) -> np.ndarray[Any, Any]:
    torch, tensor = sys.modules["torch"], tensor.detach().cpu()
    return tensor.view(torch.int16).numpy().view(jnp.bfloat16) if tensor.dtype == torch.bfloat16 else tensor.numpy()


def _write(target: Any, result: np.ndarray[Any, Any]) -> None:
    if _is_torch(target):
        bits = result.view(np.int16) if result.dtype == jnp.bfloat16 else result
        target.detach().copy_(sys.modules["torch"].from_numpy(bits.copy()).view(target.dtype))
    else:
        target[...] = result


def launch_in_place(kernel: JitFunction, cores: Any, /, *args: Any, **kwargs: Any) -> None:
    signature = kernel.__signature__
    options = {name: kwargs.pop(name) for name in OPTIONS if name in kwargs and name not in signature.parameters}
    given = bind(kernel.__wrapped__.__name__, signature, args, kwargs)
    host = {name: _to_numpy(value) if _is_torch(value) else value for name, value in given.items()}
    if any(isinstance(leaf, jax.core.Tracer) for leaf in jax.tree.leaves((cores, host))):
        raise ContractError("kernel[cores](...) writes in place, so it cannot be traced. Use jascend.emulate(kernel).")
    call = inspect.BoundArguments(signature, host)
    run = emulate(jit(kernel, **options), cores=cores, chip=config._chip.name)(*call.args, **call.kwargs)
    given, host = ({name: unmarked(value) for name, value in values.items()} for values in (given, host))
    results = {name: np.asarray(output) for name, output in run.outputs.items()}
    changed = [
        name for name, result in results.items() if result.tobytes() != np.asarray(host[name], result.dtype).tobytes()
    ]
    for name in changed:
        if not _is_torch(given[name]) and not (isinstance(given[name], np.ndarray) and given[name].flags.writeable):
            raise ContractError(
                f"The kernel writes {name}, which cannot be changed in place. "
                "Pass a writable NumPy array, or use jascend.emulate(kernel), which returns new arrays."
            )
    for name in changed:
        _write(given[name], results[name])
