"""From a user's function to its rewritten twin, which has the same globals, closure and line numbers."""

import __future__

import ast
import functools
import inspect
import itertools
import types
from typing import Any

from jascend.frontend.python.staging.bytecode import is_made_of
from jascend.frontend.python.staging.rewrite import BODY, CALLEE, CONTROL, rewrite
from jascend.support.errors import ContractError
from jascend.support.locations import Site

_FACTORY = "_asc_factory"


def site_of(function: types.FunctionType) -> Site:
    return Site(function.__code__.co_filename, function.__code__.co_firstlineno)


def is_rewritten(function: types.FunctionType) -> bool:
    return not {CONTROL, CALLEE}.isdisjoint(function.__code__.co_freevars)


def read_source(function: types.FunctionType) -> tuple[str, int] | None:
    """The text of a definition and its first line. Once read, it is kept even if the file changes."""
    return _read(function.__code__, id(function.__code__), function.__globals__.get("__name__"))


@functools.lru_cache(maxsize=4096)
def _read(code: types.CodeType, identity: int, module: str | None) -> tuple[str, int] | None:
    """Equal code may come from another file, or from one that was loaded again with other comments."""
    # Given bare code, inspect would search all modules for its own.
    cells = tuple(types.CellType() for _ in code.co_freevars)
    try:
        lines, first = inspect.getsourcelines(types.FunctionType(code, {"__name__": module}, closure=cells))
    except (OSError, SyntaxError):
        return None
    return "".join(lines), first


def _parse(code: types.CodeType, source: tuple[str, int] | None) -> ast.FunctionDef:
    site = Site(code.co_filename, code.co_firstlineno)
    if code.co_name == "<lambda>" or code.co_flags & (inspect.CO_COROUTINE | inspect.CO_ASYNC_GENERATOR):
        raise ContractError("Only a function written with a plain def can be staged.", site)
    if source is not None:
        text, first = source
        indented = text[:1].isspace()
        tree: Any = ast.parse("\n" * (first - 1 - indented) + "if 1:\n" * indented + text)
        definition = tree.body[0].body[0] if indented else tree.body[0]
        if isinstance(definition, ast.FunctionDef) and definition.name == code.co_name:
            return definition
    raise ContractError(f"The source of {code.co_name} cannot be read. Define it in a file or a notebook cell.", site)


def _class_of(code: types.CodeType) -> str | None:
    """The class in whose body the function is written, even within a method. It mangles private names."""
    parts = code.co_qualname.split(".")
    classes = [name for name, after in itertools.pairwise(parts) if "<" not in name + after]
    return classes[-1] if classes else None


def _inner(code: types.CodeType) -> types.CodeType:
    return [constant for constant in code.co_consts if isinstance(constant, types.CodeType)][-1]


def _named(code: types.CodeType, name: str) -> types.CodeType:
    """Tracebacks should show the user's function, not the bodies that were cut out of it."""
    name = name if code.co_name.startswith(BODY) else code.co_name
    constants = tuple(_named(c, name) if isinstance(c, types.CodeType) else c for c in code.co_consts)
    return code.replace(co_name=name, co_consts=constants)


def _in_place_of(code: types.CodeType, definition: ast.FunctionDef, *extras: str) -> types.CodeType:
    """Compiles a definition with the free variables of `code`, and these extra ones."""
    definition.name, definition.decorator_list = BODY, []
    # The factory is never run. Its parameters make the original's free variables free in the twin too.
    factory = f"def {_FACTORY}({', '.join((*extras, *code.co_freevars))}): pass"
    module: Any = ast.parse(f"class {_class_of(code) or '_'}:\n {factory}")
    module.body[0].body[0].body = [definition]
    flags = code.co_flags & __future__.annotations.compiler_flag
    return _inner(_inner(_inner(compile(module, code.co_filename, "exec", flags, dont_inherit=True))))


class _WithoutAsserts(ast.NodeTransformer):
    """pytest compiles them in a way of its own."""

    def visit_Assert(self, node: ast.Assert) -> ast.stmt:
        return ast.copy_location(ast.Pass(), node)


@functools.lru_cache(maxsize=4096)
def _compile(code: types.CodeType, identity: int, source: tuple[str, int] | None) -> types.CodeType:
    owner, definition, file = _class_of(code), _parse(code, source), code.co_filename
    comparable = _WithoutAsserts().visit(_parse(code, source)) if source and "assert" in source[0] else definition
    if not is_made_of(_in_place_of(code, comparable), code):
        raise ContractError(
            f"The source of {code.co_name} is not what its code was compiled from. Load its module again.",
            Site(file, code.co_firstlineno),
        )
    is_method = code.co_qualname.endswith(f"{owner}.{code.co_name}")
    definition = rewrite(definition, file, is_method=is_method, owner=owner)
    return _named(_in_place_of(code, definition, CONTROL, CALLEE), code.co_name)


def rewritten(function: types.FunctionType, control: Any, callee: Any) -> types.FunctionType:
    """Raises `ContractError` if the function cannot be staged."""
    if is_rewritten(function):
        return function
    original = function.__code__
    code = _compile(original, id(original), read_source(function))
    cells = dict(zip(original.co_freevars, function.__closure__ or (), strict=True))
    cells |= {CONTROL: types.CellType(control), CALLEE: types.CellType(callee)}
    closure = tuple(cells[name] for name in code.co_freevars)
    twin = types.FunctionType(code, function.__globals__, function.__name__, function.__defaults__, closure)
    twin.__kwdefaults__ = function.__kwdefaults__
    return twin
