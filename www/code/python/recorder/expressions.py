"""Rewrites expressions so that they call the hooks.

A rewritten expression evaluates the same parts in the same order, tests each for truth no more often,
and binds no name of its own. Hooks are built-ins with names like `<bind>`, which no program can spell.
"""

import ast
from collections.abc import Iterable, Sequence
from typing import cast

from .format import (
    AT,
    BIND,
    CALL,
    DEFAULT,
    DISCARDED,
    FALSE,
    LATER_PART,
    LITERAL,
    OPS,
    RETURN,
    TRUE,
    TURN,
    YIELD,
)
from .scopes import Comprehension, FunctionNode, Scopes, last_name, parameters_of
from .sites import NO_LOOP, Located, Sites, Term

MUTATORS = frozenset(
    """
    append appendleft extend extendleft insert pop popleft popitem remove clear sort reverse rotate
    add discard update setdefault subtract difference_update intersection_update symmetric_difference_update
    heappush heappop heapify heapreplace heappushpop heappush_max heappop_max heapify_max heapreplace_max
    heappushpop_max insort insort_left insort_right shuffle setattr delattr setitem delitem
    __setitem__ __delitem__ __setattr__ __iadd__
    """.split()  # noqa: SIM905
)
"""The standard library's functions and methods that change a container."""
DIRECT = {"append": 1, "add": 1, "remove": 1, "pop": 0}
"""The commonest of them, with how many arguments they take. Each has a quicker hook of its own name."""
PRINTERS = frozenset(("print", "pprint", "write"))
FRAME_READERS = frozenset(("eval", "exec", "locals", "vars", "dir", "super"))


def load(name: str) -> ast.Name:
    return ast.Name(name, ast.Load())


def hook(name: str, *arguments: ast.expr | int) -> ast.Call:
    return ast.Call(load(f"<{name}>"), [ast.Constant(a) if isinstance(a, int) else a for a in arguments])


def negated(node: ast.expr) -> ast.expr:
    return ast.UnaryOp(ast.Not(), node)


def names_in(target: ast.expr) -> list[ast.Name]:
    """The names that assigning to the target binds."""
    match target:
        case ast.Name():
            return [target]
        case ast.Starred(value):
            return names_in(value)
        case ast.Tuple(parts) | ast.List(parts):
            return [name for part in parts for name in names_in(part)]
    return []


def is_literal(node: ast.expr) -> bool:
    match node:
        case ast.List(items) | ast.Tuple(items) | ast.Set(items):
            return all(map(is_literal, items))
        case ast.UnaryOp(ast.USub(), operand):
            return is_literal(operand)
        case ast.Dict(keys):
            return not keys
    return isinstance(node, ast.Constant)


def is_direct_call(node: ast.Call) -> bool:
    """A direct hook looks the method up after its argument is evaluated, so that must do nothing."""
    acts = (ast.Call, ast.Starred, ast.NamedExpr, ast.Yield, ast.YieldFrom)
    is_quiet = not any(isinstance(part, acts) for argument in node.args for part in ast.walk(argument))
    return DIRECT.get(last_name(node.func)) == len(node.args) and not node.keywords and is_quiet


class ExpressionRewriter(ast.NodeTransformer):
    def __init__(self, scopes: Scopes, sites: Sites, has_defaultdict: bool) -> None:
        self.scopes = scopes
        self.sites = sites
        self.has_defaultdict = has_defaultdict
        self.loop = NO_LOOP
        self.class_name = ""
        self.statement: tuple[int, str] | None = None
        """The line and source of the statement being rewritten, unless it is one with a body."""
        self.changes_in_statement = 0
        self.discarded: ast.expr | None = None

    def rewritten(self, node: ast.expr) -> ast.expr:
        # Tracebacks keep the reader's lines, since a new node takes its place from the nearest one above.
        return ast.copy_location(cast(ast.expr, self.visit(node)), node)

    def site(self, node: Located, flags: int = 0, terms: Iterable[Term] | None = None) -> int:
        terms = self.sites.terms_of(node) if terms is None else terms
        return self.sites.declare(node.lineno, self.sites.source_of(node), terms, self.loop, flags)

    def whole(self, node: Located) -> tuple[int, str]:
        return self.statement or (node.lineno, self.sites.source_of(node))

    def change_site(self, whole: tuple[int, str], terms: Iterable[Term]) -> int:
        """Ask for a statement's sites in the order in which its changes happen."""
        flags = LATER_PART if self.statement and self.changes_in_statement else 0
        self.changes_in_statement += 1
        return self.sites.declare(*whole, terms, self.loop, flags)

    def condition(self, node: ast.expr, flags: int = 0, keeps_operand: bool = False) -> ast.expr:
        """An expression that is as true as `node`."""
        if isinstance(node, ast.BoolOp):
            operands = [
                self.condition(operand, LATER_PART if place else flags, keeps_operand)
                for place, operand in enumerate(node.values)
            ]
            return ast.BoolOp(node.op, operands)
        site = self.site(node, flags)
        operand = self.rewritten(node)
        if keeps_operand:
            return hook("test", site, operand)
        return ast.IfExp(operand, negated(hook("emit", site + TRUE)), hook("emit", site + FALSE))

    def turn(self, line: int, source: str, target: ast.expr | None) -> ast.expr:
        """Declares a loop, whose body is rewritten next."""
        names = names_in(target) if target else []
        terms = self.sites.terms_of(*names)
        site = self.sites.declare(line, source, terms, self.loop)
        self.loop = site // OPS
        values = [load(name) for name in dict.fromkeys(name.id for name in names)]
        return hook("turn_with" if len(values) == 1 else "turn", site + TURN, *values)

    def for_turn(self, node: ast.For | ast.comprehension) -> ast.expr:
        source = f"for {self.sites.source_of(node.target)} in {self.sites.source_of(node.iter)}"
        node.iter = self.rewritten(node.iter)
        turn = self.turn(node.target.lineno, source, node.target)
        node.target = self.target(node.target)
        return turn

    def target(self, node: ast.expr, read: Sequence[Term] = (), is_augmented: bool = False) -> ast.expr:
        """What to assign to in place of `node`, given the right side's terms. Names are reported afterwards."""
        if isinstance(node, (ast.Tuple, ast.List)):
            node.elts = [self.target(part, read) for part in node.elts]
        elif isinstance(node, ast.Starred):
            node.value = self.target(node.value, read)
        elif isinstance(node, (ast.Subscript, ast.Attribute)) and not self.scopes.named_by(node):
            whole = self.whole(node)
            terms = self.sites.terms_of(node.value, getattr(node, "slice", None), then=read)
            in_place = (
                self.sites.declare(*whole, self.sites.terms_of(node, then=read), self.loop)
                if is_augmented
                else 0
            )
            owner = self.rewritten(node.value)
            if isinstance(node, ast.Subscript):
                kind, key = "entries", self.rewritten(node.slice)
            else:
                kind, key = "fields", ast.Constant(self._mangled(node.attr))
            stand_in = hook(kind, self.change_site(whole, terms), in_place, owner)
            return ast.copy_location(ast.Subscript(stand_in, key, node.ctx), node)
        return node

    def rewrite_defaults(self, node: FunctionNode) -> None:
        given = node.args
        positional = [*given.posonlyargs, *given.args]
        with_defaults = positional[len(positional) - len(given.defaults) :]
        given.defaults = list(map(self._default, with_defaults, given.defaults))
        given.kw_defaults = [
            default and self._default(parameter, default)
            for parameter, default in zip(given.kwonlyargs, given.kw_defaults, strict=True)
        ]

    def call_of(self, node: FunctionNode) -> tuple[int, list[ast.expr]]:
        event = CALL + OPS * self.scopes.functions[node].number
        return event, [load(parameter.arg) for parameter in parameters_of(node)]

    def return_event(self, value: ast.expr) -> int:
        return RETURN + self.site(value, LITERAL if is_literal(value) else 0)

    def _default(self, parameter: ast.arg, default: ast.expr) -> ast.expr:
        variable = self.scopes.variable(parameter, parameter.arg)
        if isinstance(default, ast.Constant) or not variable:
            return default
        source = f"{parameter.arg}={self.sites.source_of(default)}"
        site = self.sites.declare(default.lineno, source, [Term(parameter.arg, variable)], self.loop)
        return hook("default", site + DEFAULT, self.rewritten(default))

    def _mangled(self, name: str) -> str:
        """The name under which Python stores a class's `__private` field."""
        owner = self.class_name.lstrip("_")
        return f"_{owner}{name}" if owner and name.startswith("__") and not name.endswith("__") else name

    def visit_BoolOp(self, node: ast.BoolOp) -> ast.expr:
        *guards, last = node.values
        guard = guards[0] if len(guards) == 1 else ast.BoolOp(node.op, guards)
        test = self.condition(guard, keeps_operand=True)
        if node is self.discarded:
            self.discarded = last
        if isinstance(node.op, ast.And):
            return ast.IfExp(test, self.rewritten(last), hook("tested"))
        return ast.IfExp(test, hook("tested"), self.rewritten(last))

    def visit_UnaryOp(self, node: ast.UnaryOp) -> ast.AST:
        if isinstance(node.op, ast.Not):
            node.operand = self._unreported(node.operand)
            return node
        return self.generic_visit(node)

    def _unreported(self, node: ast.expr) -> ast.expr:
        """`not (a or b)` is one test, so `a` and `b` are none."""
        if isinstance(node, ast.BoolOp):
            node.values = list(map(self._unreported, node.values))
            return node
        return self.rewritten(node)

    def visit_IfExp(self, node: ast.IfExp) -> ast.expr:
        return ast.IfExp(self.condition(node.test), self.rewritten(node.body), self.rewritten(node.orelse))

    def visit_NamedExpr(self, node: ast.NamedExpr) -> ast.expr:
        site = self.site(node, terms=self.sites.terms_of(node.target, node.value))
        node.value = hook("bind", site + BIND, self.rewritten(node.value))
        return node

    def visit_Subscript(self, node: ast.Subscript) -> ast.AST:
        if not (self.has_defaultdict and isinstance(node.ctx, ast.Load)):
            return self.generic_visit(node)
        site = self.site(node, terms=self.sites.terms_of(node.value, node.slice))
        return hook("look_up", site, self.rewritten(node.value), self.rewritten(node.slice))

    def visit_Call(self, node: ast.Call) -> ast.expr:
        name = last_name(node.func)
        is_own = name in self.scopes.function_names
        is_alias = isinstance(node.func, ast.Name) and not is_own and self.scopes.named_by(node.func)
        is_mutator = is_alias or self.scopes.imported.get(name, name) in MUTATORS
        if not (is_own or is_mutator or name in PRINTERS):
            self.generic_visit(node)
            return node

        whole = self.whole(node)
        arguments = self.sites.terms_of(*node.args, *node.keywords)
        everything = self.sites.terms_of(node)
        at = self.site(node, DISCARDED if node is self.discarded else 0, arguments) if is_own else None
        is_direct = not is_own and is_direct_call(node)
        self.generic_visit(node)
        if is_direct and isinstance(node.func, ast.Attribute):
            site = self.change_site(whole, everything)
            return ast.copy_location(hook(name, site, node.func.value, *node.args), node)
        if at is not None:
            node.func = ast.BoolOp(ast.Or(), [hook("emit", at + AT), node.func])
        if is_mutator:
            wrapper = hook("invoke", self.change_site(whole, everything), node.func)
        elif name in PRINTERS and not is_own:
            wrapper = hook("printing", self.sites.declare(*whole, arguments, self.loop), node.func)
        else:
            return node
        return ast.copy_location(ast.Call(wrapper.func, wrapper.args + node.args, node.keywords), node)

    def visit_Lambda(self, node: ast.Lambda) -> ast.expr:
        self.rewrite_defaults(node)
        # The body moves into a lambda of its own, where these would mean something else.
        for part in ast.walk(node.body):
            if isinstance(part, (ast.Yield, ast.YieldFrom)) or last_name(part) in FRAME_READERS:
                return node
            if isinstance(part, ast.NamedExpr) and part.target.id in (p.arg for p in parameters_of(node)):
                return node
        outer = self.loop, self.statement
        self.loop, self.statement = NO_LOOP, None
        call, parameters = self.call_of(node)
        end = self.return_event(node.body)
        node.body = hook(
            "call_lambda", call, end, ast.Lambda(ast.arguments(), self.rewritten(node.body)), *parameters
        )
        self.loop, self.statement = outer
        return node

    def visit_Yield(self, node: ast.Yield | ast.YieldFrom) -> ast.expr:
        event = YIELD + self.site(node.value or node)
        value = self.rewritten(node.value) if node.value else ast.Constant(None)
        return ast.YieldFrom(hook("yielding" if isinstance(node, ast.Yield) else "delegating", event, value))

    visit_YieldFrom = visit_Yield

    def _visit_comprehension(self, node: Comprehension) -> ast.expr:
        outer = self.loop
        for clause in node.generators:
            clause.ifs = [negated(self.for_turn(clause)), *map(self.condition, clause.ifs)]
        if isinstance(node, ast.DictComp):
            node.key, node.value = self.rewritten(node.key), self.rewritten(node.value)
        else:
            node.elt = self.rewritten(node.elt)
        self.loop = outer
        return node

    visit_ListComp = visit_SetComp = visit_DictComp = visit_GeneratorExp = _visit_comprehension
