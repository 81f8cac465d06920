"""The kernels of a C++ file."""

import copy
import dataclasses
import functools
import inspect
import keyword
import re
from collections.abc import Iterator, Mapping, Sequence
from typing import Any

from jascend import isa
from jascend.diagnostics import spellings
from jascend.frontend.cpp import cache, helpers, parameters, toolchain
from jascend.frontend.cpp.builder import Builder
from jascend.frontend.cpp.evaluation import Evaluator
from jascend.frontend.cpp.library import DIALECT
from jascend.frontend.cpp.llvm.debug_info import CType
from jascend.frontend.cpp.llvm.module import Function, Module
from jascend.frontend.cpp.llvm.syntax import unescaped
from jascend.frontend.cpp.sources import Sources
from jascend.frontend.cpp.translation import Translator
from jascend.frontend.cpp.values import constant
from jascend.frontend.cpp.words import in_cpp
from jascend.frontend.python import scalars, wrappers
from jascend.frontend.python.functions import JitFunction
from jascend.frontend.python.issuing import issue
from jascend.machine.state import Setup
from jascend.support.errors import ContractError, suggestion
from jascend.support.locations import Site
from jascend.target.chips import A2, ASCEND_950
from jascend.target.dtypes import int64, uint8
from jascend.target.enums import KernelType

KERNEL = "jascend kernel"
WORKSPACE = "WORKSPACE_PARAM_OFFSET"
"""The macro with which the build of an operator tells the place of that parameter."""
_KERNEL_TYPES = {
    **{"vector": KernelType.AIV_ONLY, "cube": KernelType.AIC_ONLY, "mix 0 1": KernelType.MIX_AIV_1_0},
    **{f"mix 1 {count}": KernelType[f"MIX_AIC_1_{count}"] for count in range(3)},
}
_JOINING = {"vector": "mix 0 1", "cube": "mix 1 0"}
"""What a kernel of one kind of core becomes if it waits for other cores, as in the vendor's examples."""
_JOINS = ("sync_all", "cross_core_set_flag", "cross_core_wait_flag")
_BY_KIND_OF_CORE = r"ASC(END)?_IS_\w*AI[CV]|g_coreType|__DAV_"
_MARKED_WORKSPACE = r"__kfc_workspace__[\w\s*]*\b"
_INSTANCE = re.compile(r"[\w:]+<[\w\s:,<>+\-*/().&]*>")
_DECLARED_ONLY = re.compile(rf"^declare [^@\n]*(?!{DIALECT})@(?!llvm\.|printf\(|__assert_fail\()", re.M)
_TYPE_NAMES = {"_Float16": "half", "__bf16": "bfloat16_t"}


@functools.lru_cache(maxsize=64)
def _module(sources: Sources, architecture: int, on_cube_cores: bool) -> Module:
    def compiled() -> bytes:
        kind = "CUBE" if on_cube_cores else "VEC"
        older = {A2.architecture: "C220", ASCEND_950.architecture: "C310"}.get(architecture)
        defines = [f"__NPU_ARCH__={architecture}", f"__DAV_{kind}__", *[f"__DAV_{older}_{kind}__"] * bool(older)]
        defines += [f"__CCE_AICORE__={(older or '')[1:]}"] * bool(older)
        text = toolchain.for_device(sources, defines)
        names = [unescaped(name[1:].strip('"')).decode() for name, own in Module(text).annotations() if own == KERNEL]
        result = toolchain.optimized([text], names, sources)
        if sources.companions and _DECLARED_ONLY.search(result):
            others = (toolchain.for_device(own, defines) for own in sources.companions)
            result = toolchain.optimized([text, *others], names, sources)
        return result.encode()

    return Module(cache.cached(compiled, [sources, *sources.companions], architecture, on_cube_cores).decode())


class CppKernel(JitFunction):
    """A kernel that `jascend.load` has read. It goes wherever one with `asc.jit` goes."""

    def __init__(self, sources: Sources, module: Module, symbol: str, names: Mapping[str, Any]) -> None:
        """`names` are those that the headers may call."""
        self.sources, self.symbol, self._names, info = sources, symbol, names, module.debug_info
        subprogram = module.subprogram(symbol)
        self.__name__ = re.sub("|".join(_TYPE_NAMES), lambda own: _TYPE_NAMES[own[0]], info.qualified_name(subprogram))
        self.__doc__, self.__wrapped__, self._receiver = None, self, ()
        self.site = Site(info.file_of(subprogram), int(info.node(subprogram)["line"]))
        self.types = dict(zip(_parameter_names(module, symbol), info.parameter_types(subprogram), strict=True))
        """Of its parameters."""
        self._structs = {name: info.type(own.target) for name, own in self.types.items() if own.kind == "pointer"}
        self.tilings: dict[str, CType] = {}
        """For each pointer that tiling macros read, the largest struct that they read it as."""
        notes = [text for name, text in module.annotations() if name == symbol]
        for instruction in (own for block in module.function(symbol).blocks.values() for own in block):
            if instruction.opcode == "call" and instruction.detail.startswith(DIALECT):
                verb, *rest = (own.value for own in instruction.operands)
                if (verb := _literal(module, verb)) == "tiling" and instruction.location:
                    name, struct = str(rest[0])[1:], info.template_argument(instruction.location)
                    self.tilings[name] = max(self.tilings.get(name, struct), struct, key=lambda own: own.size)
                if verb == "task type":
                    notes.append(_literal(module, rest[0]))
                elif rest and _literal(module, rest[0]) in _JOINS:
                    notes = [_JOINING.get(own, own) for own in notes]
        types = [
            _KERNEL_TYPES.get(own) or KernelType.__members__.get(own.removeprefix("KERNEL_TYPE_").split(" ")[0])
            for own in sorted(notes, key=lambda own: own.endswith("for a key"))
        ]
        stated = [own for own in types if own]
        self._options = {"kernel_type": stated[-1]} if stated else {}

    def __repr__(self) -> str:
        return f"<C++ kernel {self.__name__}({', '.join(self.types)})>"

    def __call__(self, *args: Any, **kwargs: Any) -> Any:
        raise ContractError(
            f"{self.__name__} is a kernel. Run it with jascend.emulate(kernel)(...) or kernel[cores](...)."
        )

    def with_options(self, options: Mapping[str, Any]) -> "CppKernel":
        other = copy.copy(self)
        other._options = {**self._options, **options}
        return other

    @property
    def __signature__(self) -> inspect.Signature:
        last = max((place for place, name in enumerate(self.types) if keyword.iskeyword(name)), default=-1)
        kinds = inspect.Parameter.POSITIONAL_ONLY, inspect.Parameter.POSITIONAL_OR_KEYWORD
        return inspect.Signature(
            [inspect.Parameter(name, kinds[place > last]) for place, name in enumerate(self.types)]
        )

    @property
    def depends_on_kind_of_core(self) -> bool:
        return any(own.mentions(_BY_KIND_OF_CORE) for own in (self.sources, *self.sources.companions))

    def typed(self, name: str, value: Any) -> Any:
        return parameters.typed(name, value, self.types[name], self.tilings.get(name) or self._structs.get(name))

    def translate(self, builder: Builder, arguments: Sequence[Any]) -> None:
        setup: Setup = builder.setup
        module = _module(self.sources, setup.chip.product.architecture, setup.on_cube_cores)
        if not module.defines(self.symbol):
            raise ContractError(
                f"{self.__name__} is not defined when the file is compiled for {setup.chip.name}.", self.site
            )
        for path, _ in (text for own in (self.sources, *self.sources.companions) for text in own.texts):
            spellings.register(path, in_cpp)
        function = module.function(self.symbol)
        try:
            translator = Translator(builder, module, function, self._names)
            for operand, given in zip(function.parameters, arguments, strict=True):
                translator.evaluator.values[operand.value] = parameters.value_of(given, operand, translator.evaluator)
            self._supply_built_ins(translator.evaluator, function)
            builder.grid = self._options.get("grid")
            if names := module.arrays_without_size(self.symbol):
                dynamic = issue(isa.static_array, "UB", uint8, self._options.get("dynamic_ub", 0))
                translator.evaluator.values |= dict.fromkeys(names, dynamic)
            if (threads := self._options.get("threads")) is None:
                translator.run()
            else:
                builder.function(translator.run, threads)
        except ContractError as error:
            raise ContractError(in_cpp(error.reason), builder.site()) from None

    def _supply_built_ins(self, evaluator: Evaluator, function: Function) -> None:
        evaluator.supply("@block_idx", lambda: scalars.number(helpers.block_index(), int64))
        evaluator.supply("@block_num", lambda: scalars.number(wrappers.get_block_num(), int64))
        places = [int(own.partition("=")[2]) for own in self.sources.defines if own.startswith(f"{WORKSPACE}=")]
        for place, name in enumerate(self.types):
            places += [place] * (name.lower() == "workspace" or self.sources.mentions(_MARKED_WORKSPACE + name + r"\b"))
        workspace = evaluator.values[function.parameters[places[0]].value] if places else constant(0, int64)
        evaluator.supply("@jascend_workspace", lambda: workspace)


@functools.lru_cache(maxsize=1024)
def _literal(module: Module, name: Any) -> str:
    operand = module.initial_value(name) if isinstance(name, str) else None
    return operand.value[:-1].decode() if operand and isinstance(operand.value, bytes) else ""


def _parameter_names(module: Module, symbol: str) -> list[str]:
    """One that has no name in C++ gets one from its place."""
    names = (unescaped(own.value[1:].strip('"')).decode() for own in module.parameters(symbol))
    return [name if name.isidentifier() else f"argument{place}" for place, name in enumerate(names)]


@dataclasses.dataclass(frozen=True, eq=False, repr=False)
class Kernels(Mapping[str, CppKernel]):
    """By their names. A template is named with its arguments, and need not be used in the file."""

    sources: Sources
    names: Mapping[str, Any]
    architectures: tuple[int, ...] = (A2.architecture, ASCEND_950.architecture)
    """The first for which the file compiles and has kernels gives their parameters."""
    _instances: dict[str, CppKernel] = dataclasses.field(default_factory=dict)

    def _first_module(self, sources: Sources) -> Module:
        errors, modules = [], []
        for architecture in self.architectures:
            try:
                modules.append(_module(sources, architecture, False))
            except ContractError as error:
                errors.append(error)
            if (modules and modules[-1].annotations()) or not sources.mentions("__NPU_ARCH__|__DAV_|__CCE_"):
                break
        if not modules:
            raise errors[0]
        return modules[-1]

    @functools.cached_property
    def by_symbol(self) -> dict[str, CppKernel]:
        module = self._first_module(self.sources)
        symbols = (name for name, text in module.annotations() if text == KERNEL and module.defines(name))
        return {symbol: CppKernel(self.sources, module, symbol, self.names) for symbol in symbols}

    def __iter__(self) -> Iterator[str]:
        return iter(dict.fromkeys(kernel.__name__ for kernel in self.by_symbol.values()))

    def __len__(self) -> int:
        return len(list(iter(self)))

    def __repr__(self) -> str:
        return f"<the kernels of {self.sources.main}: {', '.join(self) or 'none that is not a template'}>"

    def __getitem__(self, name: str) -> CppKernel:
        found = [own for own in self.by_symbol.values() if name in (own.__name__, own.__name__.rpartition("::")[2])]
        if len(found) > 1:
            raise NoSuchKernel(f"{len(found)} kernels are named {name}.")
        if found or name in self._instances:
            return found[0] if found else self._instances[name]
        if not isinstance(name, str) or not _INSTANCE.fullmatch(name):
            advice = suggestion(str(name), self) or f" It has {', '.join(self) or 'none'}."
            raise NoSuchKernel(
                f"{self.sources.main} has no kernel named {name!r}.{advice} Name a template in full, as in 'add<half>'."
            )
        sources = self.sources.followed_by(f"auto* jascend_instance = &{name};")
        module = self._first_module(sources)
        if (symbol := module.initial_value("@jascend_instance").value, KERNEL) not in module.annotations():  # type: ignore[union-attr]
            raise NoSuchKernel(f"{name} is not a kernel, as it lacks __global__.")
        return self._instances.setdefault(name, CppKernel(sources, module, symbol, self.names))


class NoSuchKernel(ContractError, KeyError):
    __str__ = ContractError.__str__
