"""Rewrites statements so that they call the hooks."""

import ast
from collections.abc import Iterator

from .expressions import ExpressionRewriter, hook, load
from .format import BIND, FALSE, NO_EXPRESSION, RETURN, TRUE
from .scopes import captured_by
from .sites import NO_LOOP, Term

SIMPLE = (ast.Expr, ast.Assign, ast.AugAssign, ast.AnnAssign, ast.Delete, ast.Return)

type Binding = tuple[ast.expr, list[Term]]
"""An expression that reads a variable just after it was assigned, and the terms of that assignment."""


def appending(event: int) -> ast.stmt:
    return ast.Expr(ast.Call(ast.Attribute(load("<events>"), "append"), [ast.Constant(event)]))


class Rewriter(ExpressionRewriter):
    def block(self, statements: list[ast.stmt]) -> list[ast.stmt]:
        block = []
        for statement in statements:
            is_simple = isinstance(statement, SIMPLE)
            self.statement = (statement.lineno, self.sites.source_of(statement)) if is_simple else None
            self.changes_in_statement = 0
            result = self.visit(statement)
            block += [
                ast.copy_location(new, statement) for new in (result if type(result) is list else [result])
            ]
        self.statement = None
        return block

    def visit_Module(self, node: ast.Module) -> ast.Module:
        node.body = self.block(node.body)
        return node

    def visit_ClassDef(self, node: ast.ClassDef) -> ast.stmt:
        node.decorator_list = list(map(self.rewritten, node.decorator_list))
        outer = self.class_name, self.loop
        self.class_name, self.loop = node.name, NO_LOOP
        node.body = self.block(node.body)
        self.class_name, self.loop = outer
        return node

    def visit_FunctionDef(self, node: ast.FunctionDef) -> ast.stmt:
        node.decorator_list = list(map(self.rewritten, node.decorator_list))
        self.rewrite_defaults(node)
        outer, self.loop = self.loop, NO_LOOP
        docstring = node.body[: ast.get_docstring(node, clean=False) is not None]
        body = self.block(node.body[len(docstring) :])
        end = RETURN + self.sites.declare(node.end_lineno or node.lineno, "", [], flags=NO_EXPRESSION)
        call, parameters = self.call_of(node)
        watched = ast.Try(
            body=[*body, ast.Expr(hook("returning", end, ast.Constant(None)))],
            handlers=[ast.ExceptHandler(body=[ast.Expr(hook("throwing")), ast.Raise()])],
            finalbody=[ast.Expr(hook("leave"))],
        )
        node.body = [*docstring, ast.Expr(hook("call", call, *parameters)), watched]
        self.loop = outer
        return node

    def _leave_alone(self, node: ast.AST) -> ast.AST:
        return node

    visit_AsyncFunctionDef = visit_TypeAlias = _leave_alone

    def visit_Return(self, node: ast.Return) -> ast.stmt:
        if node.value is None:
            return ast.Return(hook("returning", RETURN + self.site(node, NO_EXPRESSION), ast.Constant(None)))
        return ast.Return(hook("returning", self.return_event(node.value), self.rewritten(node.value)))

    def visit_Expr(self, node: ast.Expr) -> ast.stmt:
        self.discarded = node.value
        return ast.Expr(self.rewritten(node.value))

    def visit_If(self, node: ast.If) -> ast.stmt:
        if isinstance(node.test, ast.BoolOp):
            return ast.If(self.condition(node.test), self.block(node.body), self.block(node.orelse))
        # A single test is reported by the branch that it takes, which is quicker.
        site = self.site(node.test)
        return ast.If(
            self.rewritten(node.test),
            [appending(site + TRUE), *self.block(node.body)],
            [appending(site + FALSE), *self.block(node.orelse)],
        )

    def visit_While(self, node: ast.While) -> ast.stmt:
        source = f"while {self.sites.source_of(node.test)}"
        node.test = self.condition(node.test)
        outer = self.loop
        return self._loop(node, self.turn(node.lineno, source, None), outer)

    def visit_For(self, node: ast.For) -> ast.stmt:
        outer = self.loop
        return self._loop(node, self.for_turn(node), outer)

    def _loop(self, node: ast.For | ast.While, turn: ast.expr, outer: int) -> ast.stmt:
        node.body = [ast.Expr(turn), *self.block(node.body)]
        self.loop = outer
        node.orelse = self.block(node.orelse)
        return node

    def visit_Try(self, node: ast.Try | ast.TryStar) -> ast.stmt:
        node.body = self.block(node.body)
        for handler in node.handlers:
            opening = [hook("caught"), *self._captures(handler, f"except … as {handler.name}", [handler])]
            handler.body = [*map(ast.Expr, opening), *self.block(handler.body)]
        node.orelse, node.finalbody = self.block(node.orelse), self.block(node.finalbody)
        return node

    visit_TryStar = visit_Try

    def visit_With(self, node: ast.With) -> ast.stmt:
        reports = []
        for item in node.items:
            item.context_expr = self.rewritten(item.context_expr)
            if target := item.optional_vars:
                reports += self._report(self.whole(target), list(self._bindings(target, None)))
                item.optional_vars = self.target(target)
        node.body = reports + self.block(node.body)
        return node

    def visit_Match(self, node: ast.Match) -> ast.stmt:
        node.subject = self.rewritten(node.subject)
        for case in node.cases:
            source = f"case {self.sites.source_of(case.pattern)}"
            captures = self._captures(case.pattern, source, list(ast.walk(case.pattern)))
            if case.guard:
                # The guard may read what was captured. A tuple that holds anything is true.
                guard = self.condition(case.guard)
                case.guard = ast.BoolOp(ast.And(), [ast.Tuple(captures), guard]) if captures else guard
                captures = []
            case.body = [*map(ast.Expr, captures), *self.block(case.body)]
        return node

    def _captures(
        self, where: ast.pattern | ast.ExceptHandler, source: str, nodes: list[ast.AST]
    ) -> list[ast.expr]:
        variables = {name: self.scopes.variable(node, name) for node in nodes if (name := captured_by(node))}
        return [
            hook("bind", BIND + self.change_site((where.lineno, source), [Term(name, variable)]), load(name))
            for name, variable in variables.items()
            if variable
        ]

    def visit_Assign(self, node: ast.Assign) -> list[ast.stmt]:
        whole, value = self.whole(node), node.value
        bindings = [binding for target in node.targets for binding in self._bindings(target, value)]
        read = self.sites.terms_of(value)
        node.value = self.rewritten(value)
        node.targets = [self.target(target, read) for target in node.targets]
        match node.targets:
            # The commonest change of all needs no stand-in.
            case [ast.Subscript(ast.Call(ast.Name("<entries>"), [site, _, owner]), key)]:
                return [ast.Expr(hook("store", site, node.value, owner, key))]
        return [node, *self._report(whole, bindings)]

    def visit_AnnAssign(self, node: ast.AnnAssign) -> list[ast.stmt]:
        if node.value is None:
            return [node]
        if not isinstance(node.target, ast.Name):
            return self.visit_Assign(ast.copy_location(ast.Assign([node.target], node.value), node))
        bindings = list(self._bindings(node.target, node.value))
        node.value = self.rewritten(node.value)
        return [node, *self._report(self.whole(node), bindings)]

    def visit_AugAssign(self, node: ast.AugAssign) -> list[ast.stmt]:
        value = node.value
        bindings = list(self._bindings(node.target, value))
        read = self.sites.terms_of(value)
        node.value = self.rewritten(value)
        node.target = self.target(node.target, read, is_augmented=True)  # type: ignore[assignment]
        whole = self.whole(node)
        return [
            node,
            *(ast.Expr(hook("update", self.change_site(whole, terms), new)) for new, terms in bindings),
        ]

    def visit_Delete(self, node: ast.Delete) -> ast.stmt:
        return ast.Delete([self.target(target) for target in node.targets])

    def _bindings(self, target: ast.expr, value: ast.expr | None) -> Iterator[Binding]:
        match target, value:
            case ast.Tuple(parts), ast.Tuple(values) if len(parts) == len(values):
                for part, its_value in zip(parts, values, strict=True):
                    yield from self._bindings(part, its_value)
            case ast.Tuple(parts) | ast.List(parts), _:
                for part in parts:
                    yield from self._bindings(part, value)
            case ast.Starred(part), _:
                yield from self._bindings(part, value)
            case ast.Name(name), _ if self.scopes.named_by(target):
                yield load(name), self.sites.terms_of(target, value)
            case ast.Attribute(owner, name), _ if self.scopes.named_by(target):
                yield ast.Attribute(owner, name), self.sites.terms_of(target, value)

    def _report(self, whole: tuple[int, str], bindings: list[Binding]) -> list[ast.stmt]:
        return [ast.Expr(hook("bind", BIND + self.change_site(whole, terms), new)) for new, terms in bindings]
