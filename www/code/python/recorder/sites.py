"""Declares a program's functions, variables and sites, with the terms that each site reads."""

import ast
from collections.abc import Iterable, Iterator
from typing import NamedTuple

from .format import FUNCTION, OPS, SITE, VARIABLE, text
from .scopes import Scopes, Variable
from .things import Things

type Located = ast.stmt | ast.expr | ast.pattern | ast.ExceptHandler

NO_LOOP = -1
CONSTANT_KEY = -1


class Term(NamedTuple):
    source: str
    variable: Variable
    keys: tuple[int, ...] = ()


class Sites:
    """Everything here reads the tree as it was written, so ask before rewriting a node's children."""

    def __init__(self, source: str, scopes: Scopes, things: Things) -> None:
        # The parser counts columns in bytes.
        self.lines = source.encode().splitlines()
        self.scopes = scopes
        self.encode = things.encode
        self.write = things.log.events.extend
        self.count = 0
        for function in scopes.functions.values():
            head = (FUNCTION + OPS * function.flags, *text(function.name), function.line)
            self.write((*head, len(function.parameters), *function.parameters))
        for variable in scopes.variables:
            owner = variable.scope.function.number
            self.write((VARIABLE + OPS * variable.flags, *text(variable.name), variable.line, owner))

    def declare(
        self, line: int, source: str, terms: Iterable[Term], loop: int = NO_LOOP, flags: int = 0
    ) -> int:
        """The new site's number, times OPS."""
        terms = list(terms)
        event = [SITE + OPS * flags, line, loop, *text(source), len(terms)]
        for term in terms:
            event += (*text(term.source), term.variable.number, len(term.keys) // 2, *term.keys)
        self.write(event)
        self.count += 1
        return OPS * (self.count - 1)

    def source_of(self, node: Located) -> str:
        """On one line."""
        if node.lineno == node.end_lineno:
            return self.lines[node.lineno - 1][node.col_offset : node.end_col_offset].decode()
        # Joining its lines would join their comments too.
        return ast.unparse(node)

    def terms_of(self, *nodes: ast.AST | None, then: Iterable[Term] = ()) -> list[Term]:
        found = [term for node in nodes if node for term in self._terms(node, ())]
        return list({term.source: term for term in (*found, *then)}.values())

    def _terms(self, node: ast.AST, inside: tuple[ast.AST, ...]) -> Iterator[Term]:
        """`inside` holds the nodes passed on the way down. Their own variables have no value at the site."""
        if term := self._path(node, inside):
            yield term
            return
        for child in in_source_order(node):
            is_method = isinstance(node, ast.Call) and child is node.func
            if is_method and isinstance(child, ast.Attribute):
                yield from self._terms(child.value, inside)
            elif not (is_method and isinstance(child, ast.Name)):
                yield from self._terms(child, (*inside, node))

    def _variable(self, node: ast.AST, inside: tuple[ast.AST, ...]) -> Variable | None:
        variable = self.scopes.named_by(node)
        return variable if variable and variable.scope.node not in inside else None

    def _path(self, node: ast.AST, inside: tuple[ast.AST, ...]) -> Term | None:
        if not isinstance(node, (ast.Name, ast.Attribute, ast.Subscript)):
            return None
        if variable := self._variable(node, inside):
            return Term(self.source_of(node), variable)
        if isinstance(node, ast.Name) or not (base := self._path(node.value, inside)):
            return None
        if isinstance(node, ast.Attribute):
            key: tuple[int, int] | None = (CONSTANT_KEY, self.encode(node.attr))
        else:
            key = self._key(node.slice, inside)
        return Term(self.source_of(node), base.variable, base.keys + key) if key else None

    def _key(self, node: ast.expr, inside: tuple[ast.AST, ...]) -> tuple[int, int] | None:
        offset = 0
        match node:
            case ast.Constant(int() | str() as value):
                return CONSTANT_KEY, self.encode(value)
            case ast.UnaryOp(ast.USub(), ast.Constant(int(value))):
                return CONSTANT_KEY, self.encode(-value)
            case ast.BinOp(left, ast.Add() | ast.Sub() as op, ast.Constant(int(step))) if step < 2**30:
                node, offset = left, step if isinstance(op, ast.Add) else -step
        variable = self._variable(node, inside)
        return (variable.number, offset) if variable else None


def in_source_order(node: ast.AST) -> list[ast.AST]:
    match node:
        case ast.IfExp():
            return [node.body, node.test, node.orelse]
        case ast.Dict():
            return [part for entry in zip(node.keys, node.values, strict=True) for part in entry if part]
    return list(ast.iter_child_nodes(node))
