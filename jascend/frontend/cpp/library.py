"""The functions that a kernel calls and does not define: the dialect, LLVM's intrinsics, and a little of libc."""

import linecache
import re
from collections.abc import Mapping, Sequence
from typing import Any

from jascend.frontend.cpp import functions, helpers
from jascend.frontend.cpp.arithmetic import Arithmetic, dtype_of
from jascend.frontend.cpp.builder import Builder
from jascend.frontend.cpp.calls import Calls, Operand
from jascend.frontend.cpp.llvm.syntax import Instruction
from jascend.frontend.cpp.memory import Memory, is_register, usable
from jascend.frontend.cpp.objects import Objects
from jascend.frontend.cpp.values import UNDEFINED, Choice, Held, Slot, constant
from jascend.frontend.python import assertions, registers, scalars, threads
from jascend.frontend.python.issuing import check_defined, issue
from jascend.frontend.python.pipes import TBuf, TBufPool, TQueBind
from jascend.frontend.python.scalars import Scalar
from jascend.frontend.python.staging.driver import Stateful
from jascend.frontend.python.tensors import GlobalAddress, GlobalTensor, LocalTensor, viewing
from jascend.ir.usage import Look
from jascend.isa.lanes import Model
from jascend.isa.printing import conversions, print_text
from jascend.isa.system import get_system_cycle
from jascend.machine.tensor import Tensor
from jascend.support.errors import ContractError
from jascend.target.dtypes import DataType, int1, mask_register, vreg

DIALECT = "@_ZN7jascend2op"
_WITHOUT_EFFECT = ("assume", "lifetime", "experimental.noalias", "invariant", "var.annotation", "donothing")
_INTRINSIC = re.compile(r"@llvm\.(.*?)(?:\.(?:[ipfv]\d\w*|bf16))*")
_BUFFER = re.compile(r"InitBuffer\s*\(\s*(?:this\s*->\s*)?([^,]+?)\s*,")
_VIEWS = ("local", "global", "pointer", "perhaps")


class Library:
    def __init__(self, builder: Builder, arithmetic: Arithmetic, memory: Memory, names: Mapping[str, Any]) -> None:
        self._builder, self._arithmetic, self._memory, self._calls = builder, arithmetic, memory, Calls(names)
        self._results: list[Any] = []
        self._objects: dict[int, Held] = {}
        self._states = Objects(builder, memory.variables)
        self._shapes: dict[int, tuple[Any, Any]] = {}
        """A view has only its extents. This has them, and their `ShapeInfo`, by their id."""

    def call(self, instruction: Instruction, values: Sequence[Any]) -> Any:
        callee, memory = instruction.detail, self._memory
        if callee.startswith(DIALECT):
            return self._verb(memory.text(values[0]), instruction, values[1:])
        if callee.startswith("@jascend.veiled."):
            return values[0]
        if callee.startswith("@llvm.is.constant."):
            return constant(False, int1)
        if callee == "@printf":
            return self._print(memory.text(values[0]), instruction, values[1:])
        if callee == "@__assert_fail":
            assertions.fail(f"assert({memory.text(values[0])}) fails")
        if callee in ("@llvm.trap", "@abort"):
            assertions.fail("abort was called")
        if callee.startswith((functions.ENTER, functions.LEAVE)):
            return UNDEFINED
        if callee == functions.BOUND:
            return self._bound(int(values[0]))
        match = _INTRINSIC.fullmatch(callee)
        if self._in_threads and (name := functions.maths_name(match[1] if match else callee)):
            return threads.calculate(name, *self._numbers(instruction, values))
        if callee == "@clock":
            return issue(get_system_cycle)
        if not match:
            what = "A call through a pointer" if callee[0] == "%" else f"A kernel's call of {plain_name(callee)}"
            raise ContractError(f"{what} is not emulated.")
        if match[1].startswith(_WITHOUT_EFFECT):
            return UNDEFINED
        if match[1] in ("memcpy", "memmove", "memset"):
            if not scalars.is_constant(size := memory.number(values[2])):
                raise ContractError(f"{match[1]} of a run-time size is not emulated. Write a loop.")
            if match[1] == "memset":
                return memory.fill(values[0], memory.number(values[1]), int(size))
            return memory.copy(values[0], values[1], int(size))
        if instruction.type.is_aggregate or not (function := self._arithmetic.intrinsic(match[1], instruction.type)):
            raise ContractError(f"The scalar function {match[1]} is not emulated.")
        return function(*self._numbers(instruction, values))

    def _numbers(self, instruction: Instruction, values: Sequence[Any]) -> list[Scalar]:
        return [self._memory.number(v, dtype_of(o.type)) for o, v in zip(instruction.operands, values, strict=True)]

    @property
    def _in_threads(self) -> bool:
        return self._builder.function_body is not None and self._builder.function_body.model is Model.THREADS

    def _bound(self, threads: int) -> None:
        if self._in_threads:
            self._builder.function_body.launch_bound = threads

    def _verb(self, verb: str, instruction: Instruction, values: Sequence[Any]) -> Any:
        if verb == "run":
            self._results = self._run(self._calls.pop(), {})
        elif verb == "take":
            result = self._results[int(values[1])]
            is_number = isinstance(result, Scalar) and (name := self._memory.text(values[0]))
            return self._arithmetic.converted(result, DataType(name)) if is_number else result
        elif verb == "fresh":
            return registers.unwritten(DataType(self._memory.text(values[0])))
        elif verb == "serial":
            return constant(self._builder.serial("register"), dtype_of(instruction.type))
        elif verb == "register":
            self._calls.push(verb, self._memory.text(values[0]), tuple(values[1:]))
        elif verb == "tensor list":
            if isinstance(values[0], Tensor):
                raise ContractError("A list of tensors that lies in GM is not emulated. Pass a list of arrays for it.")
        elif verb not in ("tiling", "task type"):
            self._calls.push(verb, self._memory.text(values[0]), values[1] if values[1:] else None)
        return UNDEFINED

    def _run(self, call: Operand, chosen: dict[int, Any]) -> list[Any]:
        """`chosen` has the option that this branch takes, by the id of the value that had several."""
        for operand in call.walk():
            if id(operand.value) not in chosen and (choice := self._choice_in(operand)):
                return self._run_each(call, chosen, id(operand.value), choice)
        given = (chosen.get(id(own.value), own.value) for own in call.parts)
        objects = [own.object for own in given if isinstance(own, Held) and isinstance(own.object, Stateful)]
        for choice in self._states.choices(objects, call.text.rpartition(".")[2]):
            if id(choice) not in chosen:
                return self._run_each(call, chosen, id(choice), choice)
        self._calls.written = []
        with self._states.in_use(objects, chosen):
            result = self._calls.evaluate(
                call, lambda own: self._in_python(own, chosen.get(id(own.value), own.value), call)
            )
        is_several = isinstance(result, tuple) and not call.text.startswith(("te.", "."))
        contents = (own for register in self._calls.written for own in helpers.contents(register))
        return [*map(self._in_llvm, result if is_several else [result]), *contents]

    def _run_each(self, call: Operand, chosen: dict[int, Any], key: int, choice: Choice) -> list[Any]:
        return self._memory.for_each(choice, lambda own: self._run(call, chosen | {key: own}))

    def _choice_in(self, operand: Operand) -> Choice | None:
        if operand.verb == "enum" and not scalars.is_constant(number := self._memory.number(operand.value)):
            if (candidates := self._builder.candidates.get(scalars.value_of(number))) is None:
                raise ContractError(f"A {operand.text} that is known only at run time is not emulated. Branch on it.")
            return Choice(number, {own: constant(own, number.dtype) for own in sorted(candidates)})
        return operand.value if operand.verb not in ("number", "typed") and isinstance(operand.value, Choice) else None

    def _in_python(self, operand: Operand, value: Any, call: Operand) -> Any:
        if operand.verb == "enum":
            return int(self._memory.number(value))
        if operand.verb == "number":
            return self._number(value, DataType(operand.text))
        if operand.verb == "typed":
            return self._arithmetic.converted(self._memory.number(value, dtype := DataType(operand.text)), dtype)
        if operand.verb == "register":
            return self._register(DataType(operand.text), *value)
        if operand.verb in _VIEWS:
            return self._viewer(operand, usable(value))
        if not isinstance(usable(value), Held):
            assertions.fail("This uses a queue or an object that was never made")
        if call.text.endswith(".init_buffer") and isinstance(value.object, TQueBind | TBuf):
            name = _BUFFER.search(linecache.getline(*self._builder.site().place))
            value.object._queue = value.object._queue.replace(name=name[1] if name else "")
        return value.object

    def _number(self, value: Any, dtype: DataType) -> Any:
        number = self._arithmetic.narrowest(self._arithmetic.converted(self._memory.number(value, dtype), dtype))
        if not scalars.is_constant(number):
            return number
        return bool(number) if dtype == int1 else float(number) if dtype.is_float() else int(number)

    @staticmethod
    def _register(dtype: DataType, bits: Any, serial: Any) -> Any:
        kind = mask_register if dtype == int1 else vreg
        if bits is not UNDEFINED and not (is_register(usable(bits)) and bits.dtype == kind):
            raise ContractError("Using a mask as a register, or anything else as either, is not emulated.")
        is_known = isinstance(serial, Scalar) and scalars.is_constant(serial)
        return registers.holding(
            dtype, registers.unwritten(kind) if bits is UNDEFINED else bits, is_known and int(serial)
        )

    def _viewer(self, operand: Operand, pointer: Any) -> Any:
        if isinstance(pointer, Slot | Held):
            raise ContractError(
                "An instruction is given a variable of the scalar unit. Declare it with __ubuf__. "
                "A table of constants in __gm__ is not emulated."
            )
        if not isinstance(pointer, Tensor):
            if operand.verb == "perhaps":
                return None
            if operand.verb != "pointer":
                assertions.fail("This uses a tensor that has no memory")
            pointer = self._memory.local_view(self._memory.number(pointer))
        if operand.verb in ("local", "global") and pointer.is_local != (operand.verb == "local"):
            raise ContractError(f"This {operand.verb.capitalize()}Tensor points into {pointer.place}.")
        kind = LocalTensor if pointer.is_local else GlobalTensor if operand.verb == "global" else GlobalAddress
        viewer = viewing(kind, pointer.replace(dtype=DataType(operand.text)))
        if pointer.shape:
            viewer._shape_info = self._shapes[id(pointer.shape)][1]
        return viewer

    def _in_llvm(self, result: Any) -> Any:
        if isinstance(result, LocalTensor | GlobalTensor | GlobalAddress):
            if info := vars(result).get("_shape_info"):
                self._shapes[id(result._view.shape)] = result._view.shape, info
            return result._view
        if isinstance(result, registers.MaskReg):
            return result._bits
        if result is None or scalars.is_number(result):
            return result if result is None else scalars.number(result, scalars.exact_type(result))
        if isinstance(result, Stateful):
            self._states.adopt(result)
        held = Held(result, self._builder.scope, isinstance(result, TQueBind | TBuf | TBufPool | Stateful))
        return self._objects.setdefault(id(result), held)

    def _print(self, text: str, instruction: Instruction, values: Sequence[Any]) -> Scalar:
        kinds = conversions(text)
        shown: list[Any] = []
        if len(kinds) > len(values):
            raise ContractError(f"printf: the format takes {len(kinds)} values, and is given {len(values)}.")
        for kind, operand, value in zip(kinds, instruction.operands[1:], values, strict=False):
            if kind == "s":
                shown.append(self._memory.text(value))
                continue
            number = self._memory.number(value, dtype := dtype_of(operand.type, is_signed=kind in "dic"))
            shown.append(self._arithmetic.narrowest(self._arithmetic.converted(number, dtype)))
            check_defined(shown[-1], "this printf")
        self._builder.looked_at(Look.PRINTS)
        issue(print_text, text, tuple(shown))
        return constant(0, dtype_of(instruction.type))


def plain_name(symbol: str) -> str:
    """The first words of a mangled name."""
    words, rest = [], re.sub(r"^@_Z[NKL]*(St)?", "", symbol)
    while symbol.startswith("@_Z") and (length := re.match(r"\d+", rest)):
        words.append(rest[length.end() :][: int(length[0])])
        rest = rest[length.end() + int(length[0]) :]
    return "::".join(words) or {"@_Znwm": "new", "@_Znam": "new"}.get(symbol, symbol[1:])
