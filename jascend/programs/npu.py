"""A stand-in for torch's `npu` device and for `torch_npu`. Only a program that has imported torch gets here.

The tensors are CPU tensors. Their storage remembers the device, since a move between devices must be a copy.
"""

import contextlib
import functools
import importlib.machinery
import re
import sys
from collections.abc import Iterator
from types import ModuleType
from typing import Any

import torch  # type: ignore[import-not-found]

from jascend.asc.lib import runtime
from jascend.frontend.python.left_out import missing
from jascend.programs import patching

_MARK = "_jascend_on_npu"
_NPU = re.compile(r"npu(:\d+)?")
_makes_on_npu = [False]
"""Whether the NPU is the default device, and then one entry for each `with` that is open."""


class _Device(str):
    """Passes for a `torch.device`, which cannot be made for a backend that torch does not have."""

    type, index = "npu", 0  # type: ignore[assignment]

    def __enter__(self) -> None:
        _makes_on_npu.append(True)

    def __exit__(self, *_: Any) -> None:
        _makes_on_npu.pop()


def _names_npu(value: Any) -> bool:
    return isinstance(value, str) and _NPU.fullmatch(value) is not None


def _storages(*values: Any) -> Iterator[Any]:
    for value in values:
        if isinstance(value, list | tuple):
            yield from _storages(*value)
        elif isinstance(value, torch.Tensor):
            # Sparse tensors have no storage, nor have those of torch's own transformations.
            with contextlib.suppress(RuntimeError):
                yield value.untyped_storage()


def _on_npu(*values: Any) -> bool:
    return any(hasattr(storage, _MARK) for storage in _storages(*values))


def _destination(function: Any, args: Any, kwargs: Any) -> bool | None:
    """Whether a call asks for the NPU, or None if it names no device."""
    device = "cpu" if function is torch.Tensor.cpu else kwargs.get("device")
    if function is torch.Tensor.to and len(args) > 1 and not isinstance(args[1], torch.dtype):
        device = args[1]
    return None if device is None else _on_npu(device) or _names_npu(device)


def _as_cpu(value: Any) -> Any:
    return "cpu" if _names_npu(value) else value


class _Mode(torch.overrides.TorchFunctionMode):
    def __torch_function__(self, function: Any, types: Any, args: Any = (), kwargs: Any = None) -> Any:
        kwargs = kwargs or {}
        # torch's own code must go on seeing the CPU, whose kernels it runs.
        if sys._getframe(1).f_globals.get("__name__", "").partition(".")[0] != "torch":
            if function is torch.device and _names_npu(name := args[0] if args else kwargs.get("type")):
                return _Device(name if len(args) + len(kwargs) == 1 else "npu:0")
            if function == torch.Tensor.device.__get__ and _on_npu(args[0]):
                return _Device("npu:0")
        asked, before = _destination(function, args, kwargs), list(_storages(args, list(kwargs.values())))
        result = function(*map(_as_cpu, args), **{name: _as_cpu(value) for name, value in kwargs.items()})
        if asked is not None and args and result is args[0] and asked != _on_npu(result):
            result = result.clone()
        if asked is None:
            asked = any(hasattr(storage, _MARK) for storage in before) if before else _makes_on_npu[-1]
        if asked:
            for storage in _storages(result):
                if not any(storage is old for old in before):
                    setattr(storage, _MARK, True)
        return result


def _refuse(owner: str, module: ModuleType, name: str) -> Any:
    raise missing(owner, name, vars(module))


def _module(name: str, **members: Any) -> ModuleType:
    module = ModuleType(name, __doc__)
    module.__spec__ = importlib.machinery.ModuleSpec(name, None)
    vars(module).update(members, __getattr__=functools.partial(_refuse, name, module))
    return module


def _nothing_to_do(*_: Any, **__: Any) -> None:
    """There is one device, and a launch has ended when it returns."""


def _device_module() -> ModuleType:
    return _module(
        "torch.npu",
        is_available=runtime.is_available,
        device_count=runtime.device_count,
        current_device=lambda: _Device.index,
        get_device_name=lambda device=None: runtime.current_platform(),
        current_stream=lambda device=None: _module("torch.npu.Stream", npu_stream=None, synchronize=_nothing_to_do),
        **dict.fromkeys(("manual_seed", "manual_seed_all"), torch.manual_seed),
        **dict.fromkeys(("set_device", "synchronize", "empty_cache"), _nothing_to_do),
    )


_plain_module_to, _plain_set_default = torch.nn.Module.to, torch.set_default_device


def _module_to(self: Any, *args: Any, **kwargs: Any) -> Any:
    """`Module.to` turns its device into a `torch.device` first, which would lose the NPU."""
    moved = _plain_module_to(self, *args, **kwargs)
    return moved.npu() if _names_npu(args[0] if args else kwargs.get("device")) else moved


def _set_default_device(device: Any) -> None:
    _makes_on_npu[0] = _names_npu(device)
    _plain_set_default(None if _makes_on_npu[0] else device)


@contextlib.contextmanager
def installed() -> Iterator[None]:
    device = _device_module()
    modules = {"torch_npu": _module("torch_npu", npu=device, __path__=[]), "torch_npu.npu": device, "torch.npu": device}
    members = {
        (torch, "npu"): device,
        (torch, "set_default_device"): _set_default_device,
        (torch.nn.Module, "to"): _module_to,
        (torch.Tensor, "is_npu"): property(_on_npu),
        (torch.Tensor, "npu"): lambda self, *_, **__: self.to("npu"),
        (torch.nn.Module, "npu"): lambda self, *_: self._apply(lambda tensor: tensor.to("npu")),
    }
    with contextlib.ExitStack() as stack:
        for (owner, name), member in members.items():
            stack.enter_context(patching.attribute(owner, name, member))
        for name, module in modules.items():
            sys.modules[name] = module
            stack.callback(sys.modules.pop, name, None)
        stack.callback(_makes_on_npu.__setitem__, 0, False)
        stack.enter_context(_Mode())
        yield
