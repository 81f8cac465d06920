"""Putting the stand-in for the NPU in place when a program imports torch, and not before."""

import contextlib
import importlib.abc
import importlib.machinery
import importlib.util
import sys
from collections.abc import Iterator
from types import ModuleType
from typing import Any

from jascend.frontend.python.left_out import NotImportable


class _Hook(importlib.abc.MetaPathFinder, importlib.abc.Loader):
    def __init__(self, cleanup: contextlib.ExitStack) -> None:
        self._cleanup, self._is_searching = cleanup, False

    def install(self) -> None:
        from jascend.programs import npu

        self._cleanup.enter_context(npu.installed())

    def find_spec(self, name: str, path: Any = None, target: Any = None) -> importlib.machinery.ModuleSpec | None:
        if name.startswith("torch_npu."):
            raise NotImportable(f"{name} is not emulated. The stand-in for torch_npu has only the device.")
        if name not in ("torch", "torch_npu") or self._is_searching:
            return None
        self._is_searching = True
        try:
            spec = importlib.util.find_spec("torch")
        finally:
            self._is_searching = False
        if spec is None or name == "torch_npu":
            return spec and importlib.machinery.ModuleSpec(name, self, is_package=True)
        # A loader that is found on the path serves one file.
        loader: Any = spec.loader
        execute = loader.exec_module

        def execute_and_install(module: ModuleType) -> None:
            execute(module)
            self.install()

        loader.exec_module = execute_and_install
        return spec

    def create_module(self, spec: importlib.machinery.ModuleSpec) -> ModuleType:
        """For a `torch_npu` that is imported first."""
        importlib.import_module("torch")
        return sys.modules["torch_npu"]

    def exec_module(self, module: ModuleType) -> None:
        pass


@contextlib.contextmanager
def standing_in() -> Iterator[None]:
    with contextlib.ExitStack() as cleanup:
        hook = _Hook(cleanup)
        if "torch" in sys.modules:
            hook.install()
        sys.meta_path.insert(0, hook)
        cleanup.callback(sys.meta_path.remove, hook)
        yield
