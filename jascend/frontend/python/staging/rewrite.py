"""Rewriting a function so that its control flow can be staged.

The body of each `if`, `for` and `while` becomes a nested function that shares all the variables of the original, and
the statement becomes a call into `control`. Every node keeps its place in the user's file, for tracebacks and findings.
"""

import ast
import sys
from collections.abc import Iterable, Iterator
from typing import Any

from jascend.support.errors import ContractError
from jascend.support.locations import Site

CONTROL, CALLEE, BODY = "_asc_control", "_asc_callee", "_asc_body"
_RETURN, _ITEM = "_asc_return", "_asc_item"
_SCOPES = (ast.FunctionDef, ast.AsyncFunctionDef, ast.Lambda, ast.ClassDef)
_CHILDLESS = (ast.Name, ast.Constant)
_LOOPS = (ast.For, ast.While)
_SIMPLE = (ast.Expr, ast.Assign, ast.AugAssign, ast.Delete)


def _children(node: ast.AST) -> list[ast.AST]:
    """Without the contexts of names, which are a third of all nodes."""
    children: list[ast.AST] = []
    for field in node._fields if type(node) not in _CHILDLESS else ():
        value = getattr(node, field, None)
        if type(value) is list:
            children += [item for item in value if isinstance(item, ast.AST)]
        elif field != "ctx" and isinstance(value, ast.AST):
            children.append(value)
    return children


def _within(nodes: Iterable[ast.AST], *, skip: tuple[type, ...] = ()) -> Iterator[ast.AST]:
    """These nodes and all below them in the same scope."""
    pending, skip = list(nodes)[::-1], _SCOPES + skip
    while pending:
        yield (node := pending.pop())
        if type(node) is ast.comprehension:
            pending += reversed([node.iter, *node.ifs])
        elif not isinstance(node, skip):
            pending += reversed(_children(node))


def _statements(nodes: Iterable[ast.AST], *, skip: tuple[type, ...] = ()) -> Iterator[ast.AST]:
    """Like `_within`, but need not find expressions."""
    return _within(nodes, skip=(*skip, *_SIMPLE, ast.expr))


def _fill_in_places(root: Any) -> None:
    """Like `ast.fix_missing_locations`, in a third of the time."""
    pending = [(root, root)]
    while pending:
        node, place = pending.pop()
        if hasattr(node, "lineno"):
            place = node
        elif node._attributes:
            ast.copy_location(node, place)
        pending += [(child, place) for child in _children(node)]


def _bound_name(node: ast.AST) -> str | None:
    if isinstance(node, ast.Name):
        return None if isinstance(node.ctx, ast.Load) else node.id
    if isinstance(node, ast.alias):
        return node.asname or node.name.partition(".")[0]
    if isinstance(node, ast.FunctionDef | ast.AsyncFunctionDef | ast.ClassDef | ast.MatchAs | ast.MatchStar):
        return node.name
    return node.rest if isinstance(node, ast.MatchMapping) else None


def _names(nodes: Iterable[ast.AST], context: type) -> set[str]:
    return {node.id for node in _within(nodes) if isinstance(node, ast.Name) and isinstance(node.ctx, context)}


def _copied_names(nodes: Iterable[ast.AST]) -> set[str]:
    """Those on either side of an assignment such as `b = a`, `a = b = x` or `b, c = a, 0`."""
    found: set[str] = set()
    for node in nodes:
        if isinstance(node, ast.Assign):
            values = node.value.elts if isinstance(node.value, ast.Tuple) else [node.value]
            sources = {value.id for value in values if isinstance(value, ast.Name)}
            if sources or len(node.targets) > 1:
                found |= sources | _names(node.targets, ast.Store)
    return found


def _read_on_entry(body: list[ast.stmt]) -> set[str]:
    """The names whose values from before a block may be read in it."""
    read: set[str] = set()
    assigned: set[str] = set()
    for statement in body:
        updated = (node.target for node in _statements([statement]) if isinstance(node, ast.AugAssign))
        read |= (_names([statement], ast.Load) | _names(updated, ast.Store)) - assigned
        assigned |= _names(statement.targets, ast.Store) if isinstance(statement, ast.Assign) else set()
    return read


def _is_operation(node: ast.AST, operator: type) -> bool:
    return isinstance(node, ast.BinOp) and isinstance(node.op, operator)


def obstacle(definition: ast.FunctionDef) -> tuple[int, str] | None:
    """The line of the first thing that cannot be staged, and what to say about it."""
    for node in _within(definition.body):
        if isinstance(node, ast.Try | ast.TryStar):
            return node.lineno, "A kernel has no exceptions, so try cannot be staged. Test the condition with if."
        if isinstance(node, ast.Yield | ast.YieldFrom | ast.Await):
            return node.lineno, "A generator cannot be staged. Write the loop where its values are used."
        if isinstance(node, _LOOPS) and node.orelse:
            return node.lineno, "A loop with else cannot be staged. Set a flag before break, and test it afterwards."
    return None


def _arguments(*names: str) -> ast.arguments:
    return ast.arguments([], [ast.arg(name) for name in names], None, [], [], None, [])


def _load(name: str) -> ast.Name:
    return ast.Name(name, ast.Load())


def _at(place: Any, node: Any) -> Any:
    """Puts a new node on the first line of `place`, where Python would report its header."""
    ast.copy_location(node, place)
    if place.end_lineno != place.lineno:
        node.end_lineno, node.end_col_offset = place.lineno, place.col_offset + 2
    return node


def _control(place: ast.AST, name: str, *arguments: ast.expr) -> ast.Call:
    return _at(place, ast.Call(ast.Attribute(_load(CONTROL), name, ast.Load()), list(arguments), []))


def _statement(call: ast.Call) -> ast.stmt:
    return _at(call, ast.Expr(call))


def rewrite(definition: ast.FunctionDef, file: str, *, is_method: bool, owner: str | None) -> ast.FunctionDef:
    """`owner` is the class that the definition stands in, at any depth."""
    if found := obstacle(definition):
        raise ContractError(found[1], Site(file, found[0]))
    if any(map(_is_iteration, _statements(definition.body))):
        _LoopsOfWith().generic_visit(definition)
    return _Rewriter(definition, file, is_method, owner).function()


def _is_iteration(node: Any) -> bool:
    """pyasc spells the loop of a Matmul object as `with matmul.iterate() as count`."""
    managers = [item.context_expr for item in node.items] if isinstance(node, ast.With) else []
    return len(managers) == 1 and getattr(getattr(managers[0], "func", None), "attr", None) == "iterate"


class _LoopsOfWith(ast.NodeTransformer):
    def visit_With(self, node: ast.With) -> ast.stmt:
        self.generic_visit(node)
        if not _is_iteration(node):
            return node
        target = node.items[0].optional_vars or ast.Name(_ITEM + "_unused", ast.Store())
        loop = ast.For(target, _control(node, "entered", node.items[0].context_expr), node.body, [])
        return ast.fix_missing_locations(ast.copy_location(loop, node))


class _Rewriter(ast.NodeTransformer):
    """Rewrites one function. Those defined inside it get their own."""

    def __init__(self, definition: ast.FunctionDef, file: str, is_method: bool, owner: str | None) -> None:
        self._definition, self._file, self._owner, self._bodies = definition, file, owner, 0
        nodes = list(_within(definition.body))
        parameters = [node.arg for node in _within([definition.args], skip=(ast.expr,)) if isinstance(node, ast.arg)]
        self._self = parameters[0] if parameters and (is_method or parameters[0] == "self") else None
        self._globals = sorted({name for node in nodes if isinstance(node, ast.Global) for name in node.names})
        self._outer = sorted({name for node in nodes if isinstance(node, ast.Nonlocal) for name in node.names})
        bound = {name for name in map(_bound_name, nodes) if name}
        self._locals = sorted((bound | set(parameters)) - {*self._globals, *self._outer})
        self._copied = _copied_names(nodes) & set(self._locals)
        constructs = [node for node in nodes if isinstance(node, (ast.If, *_LOOPS))]
        self._returns_early = any(isinstance(node, ast.Return) for node in _statements(constructs))

    def function(self) -> ast.FunctionDef:
        definition = self._definition
        body = self._block(definition.body)
        if self._returns_early:
            whole = self._define(definition, body, _RETURN)
            body = [whole, _at(definition, ast.Return(_control(definition, "function", _load(whole.name))))]
        # A bare annotation makes a name local without giving it a value.
        locals_ = [ast.AnnAssign(ast.Name(name, ast.Store()), ast.Constant(None), None, 1) for name in self._locals]
        definition.body = [*self._declarations(self._outer), *locals_, *body]
        _fill_in_places(definition)
        return definition

    def _declarations(self, shared: list[str]) -> list[ast.stmt]:
        declarations: list[Any] = [ast.Global(self._globals), ast.Nonlocal(shared)]
        return [declaration for declaration in declarations if declaration.names]

    def _block(self, statements: list[ast.stmt]) -> list[ast.stmt]:
        block: list[ast.stmt] = []
        for statement in statements:
            result = self.visit(statement)
            block += result if isinstance(result, list) else [result]
            if isinstance(statement, (*_SIMPLE, ast.AnnAssign)):
                block.append(_statement(_control(statement, "after_statement")))
        return block

    def _define(self, place: ast.AST, body: list[ast.stmt], *parameters: str) -> ast.FunctionDef:
        self._bodies += 1
        definition: Any = ast.parse(f"def {BODY}{self._bodies}({', '.join(parameters)}): pass").body[0]
        for node in ast.walk(definition):
            _at(place, node)
        definition.body = [*self._declarations(self._locals + self._outer), *body]
        return definition

    def _construct(self, place: ast.AST, name: str, *arguments: Any) -> list[ast.stmt]:
        """Defines the functions among the arguments, then makes the call."""
        definitions = [argument for argument in arguments if isinstance(argument, ast.FunctionDef)]
        passed = [_load(a.name) if isinstance(a, ast.FunctionDef) else a for a in arguments]
        return [*definitions, _statement(_control(place, name, *passed))]

    def _test(self, node: Any) -> ast.expr:
        """Visits an expression of which only the truth is used."""
        if isinstance(node, ast.BoolOp):
            others = (self._later(value, is_test=True) for value in node.values[1:])
            return _control(
                node, "and_" if isinstance(node.op, ast.And) else "or_", self._test(node.values[0]), *others
            )
        if _is_operation(node, ast.Mod):
            return _control(node, "remainder_to_test", self.visit(node.left), self.visit(node.right))
        return self.visit(node)

    def _later(self, expression: ast.expr, *, is_test: bool = False) -> ast.Lambda:
        if any(isinstance(node, ast.NamedExpr) for node in _within([expression])):
            message = ":= cannot be staged in an operand that may be skipped. Assign in a statement before it."
            raise ContractError(message, Site(self._file, expression.lineno))
        return _at(expression, ast.Lambda(_arguments(), self._test(expression) if is_test else self.visit(expression)))

    @staticmethod
    def _jumps(loop: ast.For | ast.While) -> ast.Constant:
        own = [node for node in _statements(loop.body, skip=_LOOPS) if isinstance(node, ast.Break | ast.Continue)]
        jumps: Any = tuple(type(node).__name__.lower() for node in own)
        return ast.Constant(jumps)

    @staticmethod
    def _carried_by_pyasc(loop: ast.For | ast.While) -> set[str]:
        """None if pyasc refuses the loop."""
        jumps = any(isinstance(node, ast.Break | ast.Continue | ast.Return) for node in _statements(loop.body))
        return set() if jumps else _names(loop.body, ast.Store)

    def _copies(self, loop: ast.For | ast.While) -> ast.Constant:
        """See `portability.Copies`."""
        names = self._copied - (_names([loop.target], ast.Store) if isinstance(loop, ast.For) else set())
        carried = names and self._carried_by_pyasc(loop) & names
        read = carried and _read_on_entry(loop.body) & names
        pairs: Any = tuple(sorted({tuple(sorted((a, b))) for a in carried for b in read if a != b}))
        return ast.Constant(pairs)

    def visit(self, node: ast.AST) -> Any:
        return node if type(node) in _CHILDLESS else super().visit(node)

    def visit_Assert(self, node: ast.Assert) -> Any:
        if sys.flags.optimize:
            return node
        text, message = ast.Constant(ast.unparse(node.test)), []
        if node.msg:
            message_text = ast.Constant(ast.unparse(node.msg))
            message = [self._later(node.msg), message_text]
        return _statement(_control(node, "assert_", self._test(node.test), text, *message))

    def visit_If(self, node: ast.If) -> Any:
        arms = [self._define(node, self._block(arm)) for arm in (node.body, node.orelse) if arm]
        return self._construct(node, "if_", self._test(node.test), *arms)

    def visit_While(self, node: ast.While) -> Any:
        tested: Any = tuple(sorted(self._carried_by_pyasc(node) & _names([node.test], ast.Load)))
        facts = self._jumps(node), self._copies(node), ast.Constant(tested)
        test = self._define(node, [_at(node.test, ast.Return(self._test(node.test)))])
        return self._construct(node, "while_", test, self._define(node, self._block(node.body)), *facts)

    def visit_For(self, node: ast.For) -> Any:
        is_range = isinstance(node.iter, ast.Call) and getattr(node.iter.func, "id", None) == "range"
        jumps, copies, items = self._jumps(node), self._copies(node), self.visit(node.iter)
        if is_range:
            items.func = _control(items, "loop_range", _load("range"))
        bind = _at(node, ast.Assign([self.visit(node.target)], _load(_ITEM)))
        body = self._define(node, [bind, *self._block(node.body)], _ITEM)
        return self._construct(node, "for_", items, body, jumps, copies)

    def visit_Break(self, node: ast.Break | ast.Continue) -> Any:
        return _statement(_control(node, "leave", ast.Constant(type(node).__name__.lower())))

    def visit_Continue(self, node: ast.Continue) -> Any:
        return self.visit_Break(node)

    def visit_Return(self, node: ast.Return) -> Any:
        self.generic_visit(node)
        value = [node.value] if node.value else []
        return _statement(_at(node, ast.Call(_load(_RETURN), value, []))) if self._returns_early else node

    def visit_Raise(self, node: ast.Raise) -> Any:
        return [_statement(_control(node, "before_raise")), self.generic_visit(node)]

    def visit_Global(self, node: ast.Global | ast.Nonlocal) -> Any:
        return _at(node, ast.Pass())

    def visit_Nonlocal(self, node: ast.Nonlocal) -> Any:
        return self.visit_Global(node)

    def visit_AnnAssign(self, node: ast.AnnAssign) -> Any:
        plain = ast.Assign([self.visit(node.target)], self.visit(node.value)) if node.value else ast.Pass()
        return _at(node, plain)

    def visit_FunctionDef(self, node: ast.FunctionDef) -> Any:
        return node if obstacle(node) else rewrite(node, self._file, is_method=False, owner=self._owner)

    def visit_AsyncFunctionDef(self, node: ast.AsyncFunctionDef) -> Any:
        return node

    def visit_ClassDef(self, node: ast.ClassDef) -> Any:
        node.body = [self.visit(item) if isinstance(item, ast.FunctionDef) else item for item in node.body]
        return node

    def visit_IfExp(self, node: ast.IfExp) -> Any:
        return _control(node, "if_else", self._test(node.test), self._later(node.body), self._later(node.orelse))

    def visit_BoolOp(self, node: ast.BoolOp) -> Any:
        first, *middle, last = node.values
        if isinstance(node.op, ast.Or):
            return _control(node, "or_value", self.visit(first), *map(self._later, [*middle, last]))
        others = (self._later(value, is_test=True) for value in middle)
        return _control(node, "and_value", self._test(first), *others, self._later(last))

    def visit_UnaryOp(self, node: ast.UnaryOp) -> Any:
        if isinstance(node.op, ast.Not):
            return _control(node, "not_", self._test(node.operand))
        return self.generic_visit(node)

    def visit_Compare(self, node: ast.Compare) -> Any:
        with_zero = isinstance(node.ops[0], ast.Eq | ast.NotEq) and getattr(node.comparators[0], "value", None) == 0
        if len(node.ops) == 1 and with_zero and _is_operation(node.left, ast.Mod):
            node.left = self._test(node.left)
            return node
        if len(node.ops) == 1:
            self.generic_visit(node)
            if not isinstance(node.ops[0], ast.In | ast.NotIn):
                return node
            found = _control(node, "contains", node.left, *node.comparators)
            return found if isinstance(node.ops[0], ast.In) else _control(node, "not_", found)
        tests = [ast.Lambda(_arguments("a", "b"), ast.Compare(_load("a"), [op], [_load("b")])) for op in node.ops]
        pairs = zip(tests, map(self._later, node.comparators), strict=True)
        return _control(node, "chain", self.visit(node.left), *(ast.Tuple(list(pair), ast.Load()) for pair in pairs))

    def visit_Call(self, node: ast.Call) -> Any:
        name, only = getattr(node.func, "id", None), node.args[0] if len(node.args) == 1 else None
        if name == "bool" and only:
            node.args = [self._test(only)]
        else:
            self.generic_visit(node)
        if name == "int" and isinstance(only, ast.BinOp) and isinstance(only.op, ast.Div):
            node.args = [_control(only, "quotient_to_cut", only.left, only.right)]
        if name == "super" and not node.args and self._self:
            # The bodies are functions of their own, where super() would not find these.
            node.args = [_load("__class__"), _load(self._self)]
        node.func = _at(node.func, ast.Call(_load(CALLEE), [node.func], []))
        return node

    def visit_Subscript(self, node: ast.Subscript) -> Any:
        self.generic_visit(node)
        if not isinstance(node.ctx, ast.Load):
            node.value = _control(node, "assigned_into", node.value)
        return node

    def visit_Attribute(self, node: ast.Attribute) -> Any:
        root: ast.expr = node
        while isinstance(root, ast.Attribute):
            root = root.value
        self.generic_visit(node)
        if not isinstance(node.ctx, ast.Load) and isinstance(root, ast.Name) and root.id == self._self:
            private = self._owner and node.attr.startswith("__") and not node.attr.endswith("__")
            name = f"_{str(self._owner).lstrip('_')}{node.attr}" if private else node.attr
            node.value = _control(node, "own", node.value, ast.Constant(name))
        elif not isinstance(node.ctx, ast.Load):
            node.value = _control(node, "assigned_into", node.value)
        return node
