"""Finds a program's functions and variables, and which variable each name means."""

import ast
from collections.abc import Iterator
from dataclasses import dataclass, field

from .format import CALLBACK, CLASS_ATTRIBUTE, GENERATOR, RECEIVER

type FunctionNode = ast.FunctionDef | ast.AsyncFunctionDef | ast.Lambda
type Comprehension = ast.ListComp | ast.SetComp | ast.DictComp | ast.GeneratorExp
COMPREHENSIONS = (ast.ListComp, ast.SetComp, ast.DictComp, ast.GeneratorExp)


@dataclass
class Function:
    number: int
    name: str
    line: int
    flags: int = 0
    parameters: list[int] = field(default_factory=list)


@dataclass
class Variable:
    number: int
    name: str
    line: int
    flags: int
    scope: Scope


@dataclass(eq=False)
class Scope:
    node: ast.AST
    parent: Scope | None
    function: Function
    variables: dict[str, Variable] = field(default_factory=dict)
    definitions: set[str] = field(default_factory=set)
    """Names bound by `def`, `class` or `import`. They hide outer variables, but are none themselves."""
    declared: dict[str, ast.Global | ast.Nonlocal] = field(default_factory=dict)

    def outwards(self) -> Iterator[Scope]:
        scope: Scope | None = self
        while scope:
            yield scope
            scope = scope.parent

    def find(self, name: str) -> Variable | None:
        for scope in self.outwards():
            if scope is not self and isinstance(scope.node, ast.ClassDef):
                continue
            if isinstance(scope.declared.get(name), ast.Global):
                return [*self.outwards()][-1].variables.get(name)
            if name in scope.variables or name in scope.definitions:
                return scope.variables.get(name)
        return None


def parameters_of(node: FunctionNode) -> list[ast.arg]:
    given = node.args
    return [
        arg for arg in (*given.posonlyargs, *given.args, given.vararg, *given.kwonlyargs, given.kwarg) if arg
    ]


def last_name(node: ast.AST) -> str:
    """`c` for `c` and for `a.b.c`."""
    if isinstance(node, ast.Attribute):
        return node.attr
    return node.id if isinstance(node, ast.Name) else ""


def takes_receiver(method: FunctionNode) -> bool:
    return not isinstance(method, ast.Lambda) and "staticmethod" not in map(last_name, method.decorator_list)


class Scopes(ast.NodeVisitor):
    def __init__(self, tree: ast.Module) -> None:
        self.top = self.scope = Scope(tree, None, Function(0, "", 0))
        self.functions: dict[ast.AST, Function] = {tree: self.top.function}
        self.variables: list[Variable] = []
        self.scope_of: dict[ast.AST, Scope] = {}
        """The scope in which each name, parameter or capturing node is looked up."""
        self.classes: dict[str, Scope] = {}
        self.imported: dict[str, str] = {}
        """The original of each name that `from … import … as` gave."""
        self._lambda_names: dict[ast.AST, str] = {}
        self._arguments: set[ast.AST] = set()
        self.visit(tree)
        self.function_names = {function.name for function in self.functions.values()} - {""}

    def variable(self, node: ast.AST, name: str) -> Variable | None:
        return self.scope_of[node].find(name)

    def named_by(self, node: ast.AST) -> Variable | None:
        """The variable that is `name`, or `Class.name`."""
        match node:
            case ast.Name(name):
                return self.variable(node, name)
            case ast.Attribute(ast.Name(owner) as base, name) if owner in self.classes:
                return None if self.named_by(base) else self.classes[owner].variables.get(name)
        return None

    def _bind(
        self, node: ast.expr | ast.arg | ast.pattern | ast.ExceptHandler, name: str, scope: Scope
    ) -> None:
        self.scope_of[node] = scope
        if declaration := scope.declared.get(name):
            if isinstance(declaration, ast.Nonlocal):
                return
            scope = self.top
        if name not in scope.variables:
            flags = CLASS_ATTRIBUTE if isinstance(scope.node, ast.ClassDef) else 0
            scope.variables[name] = Variable(len(self.variables), name, node.lineno, flags, scope)
            self.variables.append(scope.variables[name])

    def _visit_all(self, *nodes: ast.AST | None) -> None:
        for node in filter(None, nodes):
            self.visit(node)

    def visit_Yield(self, node: ast.Yield | ast.YieldFrom) -> None:
        self.scope.function.flags |= GENERATOR
        self.generic_visit(node)

    visit_YieldFrom = visit_Yield

    def _visit_inside(self, scope: Scope, *nodes: ast.AST) -> None:
        outer, self.scope = self.scope, scope
        self._visit_all(*nodes)
        self.scope = outer

    def _visit_function(self, node: FunctionNode, name: str, *body: ast.AST) -> None:
        self._visit_all(*node.args.defaults, *node.args.kw_defaults)
        flags = CALLBACK if node in self._arguments else 0
        function = self.functions[node] = Function(len(self.functions), name, node.lineno, flags)
        scope = Scope(node, self.scope, function)
        for parameter in parameters_of(node):
            self._bind(parameter, parameter.arg, scope)
            function.parameters.append(scope.variables[parameter.arg].number)
        if function.parameters and isinstance(self.scope.node, ast.ClassDef) and takes_receiver(node):
            self.variables[function.parameters[0]].flags = RECEIVER
        self._visit_inside(scope, *body)

    def visit_FunctionDef(self, node: ast.FunctionDef | ast.AsyncFunctionDef) -> None:
        self.scope.definitions.add(node.name)
        self._visit_all(*node.decorator_list)
        self._visit_function(node, node.name, *node.body)

    visit_AsyncFunctionDef = visit_FunctionDef

    def visit_Lambda(self, node: ast.Lambda) -> None:
        self._visit_function(node, self._lambda_names.get(node, ""), node.body)

    def visit_ClassDef(self, node: ast.ClassDef) -> None:
        self.scope.definitions.add(node.name)
        self._visit_all(*node.decorator_list, *node.bases, *node.keywords)
        scope = self.classes[node.name] = Scope(node, self.scope, self.top.function)
        self._visit_inside(scope, *node.body)

    def _visit_comprehension(self, node: Comprehension) -> None:
        first, *rest = node.generators
        self.visit(first.iter)
        results = (node.key, node.value) if isinstance(node, ast.DictComp) else (node.elt,)
        scope = Scope(node, self.scope, self.scope.function)
        self._visit_inside(scope, first.target, *first.ifs, *rest, *results)

    visit_ListComp = visit_SetComp = visit_DictComp = visit_GeneratorExp = _visit_comprehension

    def visit_Assign(self, node: ast.Assign) -> None:
        value = node.value
        # `f = cache(lambda …)` names the lambda too.
        if isinstance(value, ast.Call) and len(value.args) == 1:
            decorator = value.func.func if isinstance(value.func, ast.Call) else value.func
            value = value.args[0] if last_name(decorator) in ("cache", "lru_cache") else value
        self._lambda_names[value] = last_name(node.targets[0])
        self.generic_visit(node)

    def visit_Call(self, node: ast.Call) -> None:
        arguments = {*node.args, *(keyword.value for keyword in node.keywords)}
        self._arguments |= {argument for argument in arguments if not self._lambda_names.get(argument)}
        self.generic_visit(node)

    def visit_NamedExpr(self, node: ast.NamedExpr) -> None:
        owner = next(scope for scope in self.scope.outwards() if not isinstance(scope.node, COMPREHENSIONS))
        self._bind(node.target, node.target.id, owner)
        self._lambda_names[node.value] = node.target.id
        self.visit(node.value)

    def visit_Name(self, node: ast.Name) -> None:
        self.scope_of[node] = self.scope
        if not isinstance(node.ctx, ast.Load):
            self._bind(node, node.id, self.scope)

    def visit_Global(self, node: ast.Global | ast.Nonlocal) -> None:
        if self.scope is not self.top:
            self.scope.declared.update(dict.fromkeys(node.names, node))

    visit_Nonlocal = visit_Global

    def visit_alias(self, node: ast.alias) -> None:
        self.scope.definitions.add(node.asname or node.name.partition(".")[0])
        if node.asname:
            self.imported[node.asname] = node.name

    def _visit_capture(
        self, node: ast.ExceptHandler | ast.MatchAs | ast.MatchStar | ast.MatchMapping
    ) -> None:
        if name := captured_by(node):
            self._bind(node, name, self.scope)
        self.generic_visit(node)

    visit_ExceptHandler = visit_MatchAs = visit_MatchStar = visit_MatchMapping = _visit_capture


def captured_by(node: ast.AST) -> str | None:
    """The name that an `except` or one part of a pattern binds."""
    if isinstance(node, ast.MatchMapping):
        return node.rest
    return node.name if isinstance(node, (ast.ExceptHandler, ast.MatchAs, ast.MatchStar)) else None
