"""Lists the public API, a line for each name or call form. `./dev api` writes the list to public_api.txt."""

import contextlib
import dataclasses
import enum
import functools
import importlib
import inspect
import io
import os
import re
import sys
import types
from unittest import mock

import jascend
from jascend import cli
from jascend.frontend.python.functions import JitFunction
from jascend.frontend.python.scalars import Scalar
from jascend.isa.instruction import Instruction
from jascend.timing.events import Event
from jascend.timing.traces import Trace

ROOTS = ("jascend", "jascend_ops")
PYASC_PATHS = sorted(name for name in sys.modules if re.match(r"jascend\.asc\.(language|lib|runtime)\.[a-z]", name))
RETURNED = {"<a trace>": Trace, "<an event>": Event, "<a kernel>": JitFunction, "<a scalar>": Scalar}
"""Types that users get without naming them."""
NOT_CONSTRUCTED = (jascend.Run, jascend.State, jascend.SweepTable, jascend.Finding)
ONLY = {
    jascend.State: {"create", "tensor"},
    jascend.ContractError: {"file", "line"},
    jascend.KernelError: {"findings"},
}
"""The public members of classes where the names do not tell."""
PLUMBING = {"replace", "struct_fields", "tree_flatten", "tree_unflatten"}
OPERATORS = [
    f"__{name}__"
    for name in (
        *("call", "getitem", "setitem", "len", "iter", "neg", "invert", "abs", "lt", "le", "gt", "ge"),
        *("add", "sub", "mul", "truediv", "floordiv", "mod", "and", "or", "xor", "lshift", "rshift"),
    )
]


def is_ours(kind):
    return kind.__module__.partition(".")[0] in ROOTS


def value_of(value):
    if isinstance(value, enum.Enum):
        return value.name
    if isinstance(value, jascend.asc.DataType):
        return str(value)
    return re.sub(r" at 0x\w+", "", getattr(value, "__name__", None) or repr(value))


class Verbatim(str):
    __repr__ = str.__str__


def parameters_of(function, skipped=0):
    """Without annotations, which bind no caller."""
    parameters = [
        own.replace(
            annotation=own.empty, default=own.empty if own.default is own.empty else Verbatim(value_of(own.default))
        )
        for own in list(inspect.signature(function).parameters.values())[skipped:]
    ]
    return str(inspect.Signature(parameters))


def of_callable(path, function, skipped=0):
    """The dialect's instructions have their call forms at the top of their docstrings, and their defaults in `isa`."""
    if isinstance(function, Instruction):
        forms = list(dict.fromkeys(map(parameters_of, function.forms)))
    else:
        forms = re.findall(r"^\w+(\(.*)$", (function.__doc__ or "").partition("\n\n")[0], re.M)
    return [path + form for form in forms or [parameters_of(function, skipped)]]


def members_of(kind):
    names = (name for base in kind.__mro__ if is_ours(base) for name in (*vars(base), *inspect.get_annotations(base)))
    names = {name for name in names if not name.startswith("_") or name in OPERATORS} - PLUMBING
    return sorted(ONLY.get(kind, names) | set(getattr(kind, "struct_fields", ())))


def of_members(path, kind, names):
    for name in (name for name in names if name not in OPERATORS):
        member = inspect.getattr_static(kind, name, None)
        if isinstance(member, staticmethod | classmethod):
            yield from of_callable(f"{path}.{name}", getattr(kind, name))
        elif isinstance(member, types.FunctionType | functools.partialmethod):
            yield from of_callable(f"{path}.{name}", getattr(kind, name), 1)
        else:
            yield f"{path}.{name}"
    if operators := [name.strip("_") for name in names if name in OPERATORS]:
        yield f"{path} has the operators {', '.join(operators)}"


def of_class(path, kind):
    if issubclass(kind, enum.Enum):
        yield from (f"{path}.{name} = {member.value!r}" for name, member in kind.__members__.items())
        return
    heading, names = f"class {path}", members_of(kind)
    if isinstance(kind.__init__, types.FunctionType) and kind not in NOT_CONSTRUCTED:
        heading += parameters_of(kind.__init__, 1)
        if dataclasses.is_dataclass(kind):
            names = [name for name in names if name not in inspect.signature(kind).parameters]
    if issubclass(kind, Exception):
        heading += f": {next(base for base in kind.__mro__ if not is_ours(base)).__name__}"
    yield heading
    yield from of_members(path, kind, names)


def original_of(module):
    """Most of pyasc's module paths offer all of `asc`, or of `asc.adv`."""
    originals = (own for own in (jascend.asc, jascend.asc.adv) if own is not module)
    return next((own.__name__ for own in originals if own.__all__ == getattr(module, "__all__", None)), None)


def of_module(path, module):
    if path != module.__name__:
        return f"{path} = {module.__name__}"
    return f"module {path}, with the names of {original_of(module)}" if original_of(module) else f"module {path}"


def exports():
    """Each public path with its object. A module that is exported again is entered only under its own name."""
    found = {}
    for root in (*ROOTS, *PYASC_PATHS):
        waiting = [(root, importlib.import_module(root))]
        for path, value in waiting:
            found.setdefault(path, value)
            if isinstance(value, types.ModuleType) and path == value.__name__ and not original_of(value):
                waiting += [(f"{path}.{name}", getattr(value, name)) for name in getattr(value, "__all__", ())]
    return found


def of_command(*words):
    plain = mock.patch.dict(os.environ, COLUMNS="1000", NO_COLOR="1")
    with plain, contextlib.redirect_stdout(io.StringIO()) as page, contextlib.suppress(SystemExit):
        cli.main([*words, "--help"])
    usage, _, rest = page.getvalue().partition("\n\n")
    yield "$ " + " ".join(usage.split()[1:])
    options = sorted(set(re.findall(r"^  (?:-\w(?: \S+)?, )?(--?[\w-]+)", rest, re.M)) - {"--help"})
    yield from (" ".join(["$ jascend", *words, option]) for option in options)
    for name in [] if words else sorted(re.findall(r"^    (\w+)", rest, re.M)):
        yield from of_command(name)


def listing():
    entries, classes = {}, {}
    for path, value in exports().items():
        if isinstance(value, types.ModuleType):
            entries[path] = [of_module(path, value)]
        elif isinstance(value, type):
            first = classes.setdefault(value, path)
            entries[path] = list(of_class(path, value)) if first == path else [f"{path} = {first}"]
        elif isinstance(value, types.FunctionType | Instruction):
            entries[path] = of_callable(path, value)
        elif path.startswith("jascend_ops."):
            own = {*members_of(type(value)), *(name for name in vars(value) if not name.startswith("_"))} - {"__call__"}
            entries[path] = [*of_callable(path, value), *(f"{path}.{name}" for name in sorted(own))]
        else:
            entries[path] = [f"{path} = {value_of(value)}"]
    lines = [line for path in sorted(entries) for line in entries[path]]
    lines += (line for path, kind in RETURNED.items() for line in of_members(path, kind, members_of(kind)))
    return "\n".join([*lines, *of_command()]) + "\n"


if __name__ == "__main__":
    sys.stdout.write(listing())
