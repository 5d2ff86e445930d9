"""Turning a script's text into code that always stops, and that does the same each time it is run."""

import ast
import builtins
from collections.abc import Callable, Iterator
from functools import lru_cache
from types import CodeType
from typing import Any

from referee.script import Card, Mistake

STEP = "__step__"
"""The function that each turn of a loop calls. It raises StopIteration when the script has looped too much."""
_NO_REPLAY = "so the game could not be replayed, saved or undone"
_UNREPEATABLE = {
    **dict.fromkeys(("random", "secrets", "uuid"), "Use table.roll() or pile.shuffle() for chance."),
    **dict.fromkeys(("time", "datetime"), "Count table.turns instead."),
}


class OrderedSet(set[Any]):
    """Stands in for `set`, whose own order changes from one run of Python to the next."""

    def __iter__(self) -> Iterator[Any]:
        return iter(sorted(super().__iter__(), key=_place_in_order))

    def __repr__(self) -> str:
        return f"{{{', '.join(map(repr, self))}}}"

    def pop(self) -> Any:
        if not self:
            raise KeyError("pop from an empty set")
        self.remove(first := next(iter(self)))
        return first


def _place_in_order(value: Any) -> tuple[float, str]:
    if isinstance(value, Card):
        return value._number, ""
    return (value, "") if isinstance(value, int | float) else (0, repr(value))


def _ordered(operation: Callable[..., Any]) -> Callable[..., Any]:
    return lambda *sets: made if (made := operation(*sets)) is NotImplemented else OrderedSet(made)


for _name in (
    *("copy", "union", "intersection", "difference", "symmetric_difference"),
    *(f"__{side}{operator}__" for side in ("", "r") for operator in ("or", "and", "sub", "xor")),
):
    setattr(OrderedSet, _name, _ordered(getattr(set, _name)))


def _no_input(*_: object) -> None:
    raise Mistake("a script cannot use input(), since the player may be on a phone or be a bot. Use player.choose.")


def _no_exit(*_: object) -> None:
    raise Mistake("a script cannot exit. Use table.finish() to end the game.")


BUILTINS = dict(vars(builtins), set=OrderedSet, __set__=OrderedSet, input=_no_input, exit=_no_exit, quit=_no_exit)


class _Rewriter(ast.NodeTransformer):
    def _refuse(self, node: ast.stmt, reason: str) -> SyntaxError:
        return SyntaxError(reason, ("", node.lineno, 0, ""))

    def _call(self, function: str, near: ast.AST, *arguments: ast.expr) -> ast.expr:
        return ast.copy_location(ast.Call(ast.Name(function, ast.Load()), list(arguments), []), near)

    def _counted(self, node: ast.For | ast.While) -> ast.AST:
        self.generic_visit(node)
        node.body.insert(0, ast.copy_location(ast.Expr(self._call(STEP, node)), node))
        return node

    visit_For = visit_While = _counted

    def visit_comprehension(self, node: ast.comprehension) -> ast.AST:
        self.generic_visit(node)
        node.ifs.insert(0, self._call(STEP, node.iter))
        return node

    def _with_order(self, node: ast.expr) -> ast.AST:
        self.generic_visit(node)
        return self._call("__set__", node, node)

    visit_Set = visit_SetComp = _with_order

    def visit_ExceptHandler(self, node: ast.ExceptHandler) -> ast.AST:
        """A bare `except` would also catch the signals that pause and finish a game."""
        node.type = node.type or ast.copy_location(ast.Name("Exception", ast.Load()), node)
        return self.generic_visit(node)

    def visit_Global(self, node: ast.Global) -> ast.AST:
        name = node.names[0]
        raise self._refuse(node, f"'{name}' is a global, {_NO_REPLAY}. Keep it on the table, as table.{name.lower()}")

    def _repeatable(self, node: ast.Import | ast.ImportFrom) -> ast.AST:
        modules = [node.module or ""] if isinstance(node, ast.ImportFrom) else [each.name for each in node.names]
        for module in modules:
            if advice := _UNREPEATABLE.get(module):
                raise self._refuse(node, f"'{module}' gives another result each time, {_NO_REPLAY}. {advice}")
        return node

    visit_Import = visit_ImportFrom = _repeatable


@lru_cache(maxsize=8)
def compiled(text: str, file: str) -> CodeType:
    """Raises SyntaxError, also for what would stop a game from replaying. It runs none of the script."""
    tree = _Rewriter().visit(ast.parse(text, file))
    code: CodeType = compile(ast.fix_missing_locations(tree), file, "exec", dont_inherit=True)
    return code
