"""Jinja2 for files from strangers: it sees plain data only, and its work, its loops and its values are bounded."""

import io
import math
import re
from collections.abc import Callable, Iterable, Iterator, Mapping
from contextlib import contextmanager
from contextvars import ContextVar
from functools import cached_property, lru_cache, partial
from hashlib import sha256
from types import FrameType
from typing import Any

import jinja2
from jinja2 import nodes, runtime
from jinja2.compiler import CodeGenerator, Frame
from jinja2.runtime import Context, LoopContext
from jinja2.sandbox import SandboxedEnvironment
from jinja2.utils import missing
from jinja2.visitor import NodeTransformer

from generator.common import limits
from generator.common.names import suggestion
from generator.common.problems import ContentError, FatalContentError, Place, Problem, error_at
from generator.common.translated import id_of, joined, on_both
from generator.common.wording import as_text

BLANK = jinja2.ChainableUndefined()
"""A field that is absent: it is false, and prints as nothing."""
_FILTERS = (
    "abs capitalize default first float int last length list lower max min reject rejectattr reverse select "
    "selectattr sort string title trim unique upper"
)
_TEXT_FILTERS = ("capitalize", "lower", "title", "trim", "upper")
_NUMBER_FILTERS = ("abs", "float", "int", "length", "round", "sum")
_NUMBERS, _CONTAINERS = (int, float), (list, tuple, dict)
_PLAIN = (*_NUMBERS, str, *_CONTAINERS)
_STATEMENTS = (nodes.Output, nodes.If, nodes.For, nodes.Assign)
_WHOLE_EXPRESSION = re.compile(r"\{\{((?:(?!\{\{|\}\}).)*)\}\}", re.DOTALL)
_DOTTED_NAME = re.compile(r"(?!(?:true|false|none)$)[a-z_]\w*(?:\.[a-z_]\w*)*")


class OverLimit(Exception):
    def at(self, place: Place) -> FatalContentError:
        message = f"this goes over the limit of {limits.STEPS:,} steps of work. Shorten its loops or its values."
        return FatalContentError(Problem(place, message))


class WorkBudget:
    """A bound on the work that layouts and templates can cause."""

    def __init__(self) -> None:
        self.left = limits.STEPS

    @contextmanager
    def component(self) -> Iterator[None]:
        """Count against this budget all that drawing one component does."""
        self.left = min(limits.STEPS, self.left + limits.STEPS_A_COMPONENT)
        token = running_budget.set(self)
        try:
            yield
        finally:
            running_budget.reset(token)


running_budget: ContextVar[WorkBudget | None] = ContextVar("running_budget", default=None)


def spend(steps: int) -> None:
    if budget := running_budget.get():
        budget.left -= steps
        if budget.left < 0:
            raise OverLimit


def weigh(value: Any) -> int:
    """A value's size when written out. Raises ValueError if that is too large."""
    weight, parts = 0, [value]
    for part in parts:  # which grows
        if isinstance(part, str):
            weight += len(part)
        elif isinstance(part, _CONTAINERS):
            if (weight := weight + len(part)) > limits.EXPRESSION_CHARACTERS:
                break
            parts += part
            if isinstance(part, dict):
                parts += part.values()
    if weight > limits.EXPRESSION_CHARACTERS:
        raise ValueError(f"its value is over the limit of {limits.EXPRESSION_CHARACTERS:,} characters")
    return weight


def _bounded(value: Any) -> Any:
    if isinstance(value, _NUMBERS):
        return value
    if not isinstance(value, _PLAIN) and isinstance(value, Iterator):
        value = list(value)
    if steps := weigh(value) // 100:
        spend(steps)
    return value


def _id(value: Any) -> Any:
    if not isinstance(value, list | tuple):
        return id_of(value)
    spend(len(value) // 100)
    return (list if isinstance(value, list) else tuple)(map(_id, value))


def _on_ids(test: Any, *values: Any) -> Any:
    return test(*map(_id, values))


def _counted(items: Iterable[Any]) -> list[Any]:
    items = list(items)
    spend(len(items))
    return items


def _range(*bounds: int) -> list[int]:
    if not all(isinstance(bound, int) for bound in bounds):
        raise TypeError("'range' needs whole numbers. For a field that may be absent, write 'card.cost or 0'")
    spend(len(range(*bounds)))
    return list(range(*bounds))


def _join(items: Iterable[Any], separator: str = "") -> str:
    parts = [str(item) for item in _bounded(items)]
    spend(len(parts) * len(separator) // 100)
    return joined(parts, separator)


def _replace(text: Any, old: str, new: str) -> str:
    return on_both(lambda each: _join(each.split(old), new), str(text))


def split(text: Any, separator: str = ",") -> list[Any]:
    """The items in a cell, such as 'fish, gem' or '[fish, gem]'. What is a list already stays one."""
    if isinstance(text, list | tuple):
        return list(text)
    typed = as_text(text).strip()
    if re.fullmatch(r"\[(?:[^\[\]]|\[[^\[\]]*\])*+\]", typed):  # the first bracket is closed by the last
        typed = typed[1:-1]
    return [item for part in typed.split(separator or None) if (item := part.strip())]


def _round(number: float, places: int = 0) -> float:
    return round(number, min(places, 12)) if places > 0 else round(number)


def _settled(value: Any) -> Any:
    """An expression's value, unless it is only an unknown name or the name of a function."""
    if isinstance(value, _PLAIN):
        return value
    if isinstance(value, jinja2.StrictUndefined):
        value._fail_with_undefined_error()
    if callable(value) and value is not BLANK:
        raise ValueError("it names a function. For a card's field, put 'card.' before it")
    return _bounded(value) if isinstance(value, Iterator) else value


class _Sandbox(SandboxedEnvironment):
    intercepted_binops = frozenset({"+", "*", "/", "**", "%"})

    def getitem(self, obj: Any, argument: Any) -> Any:
        if isinstance(obj, LoopContext) and argument in ("index", "index0", "first", "last", "length"):
            return getattr(obj, argument)
        if isinstance(obj, jinja2.StrictUndefined):
            return obj[argument]
        try:
            value = obj[argument if type(argument) is str else id_of(argument)]
        except (LookupError, TypeError):
            return BLANK
        return BLANK if value is None else value

    getattr = getitem  # type: ignore[assignment]

    def call(self, context: Context, function: Any, /, *args: Any, **kwargs: Any) -> Any:
        if function is BLANK:
            raise ValueError("methods are not available. Use a filter, as in 'name | upper'")
        return context.call(function, *args, **kwargs)

    def call_binop(self, context: Context, operator: str, left: Any, right: Any) -> Any:
        if isinstance(left, _NUMBERS) and isinstance(right, _NUMBERS):
            result = math.pow(left, right) if operator == "**" else self.binop_table[operator](left, right)
            if abs(result) > limits.EXPRESSION_NUMBER:
                raise ValueError("a number in it is over the limit")
            return int(result) if operator in ("/", "**") and result.is_integer() else result
        if operator == "+" and not any(isinstance(side, int | float | jinja2.Undefined) for side in (left, right)):
            are_texts = isinstance(left, str) and isinstance(right, str)
            return _bounded(joined([left, right]) if are_texts else left + right)
        for side in (left, right):
            if isinstance(side, jinja2.Undefined):
                side._fail_with_undefined_error()
        raise TypeError(f"'{operator}' needs a number on both sides" + (". '~' joins text" if operator == "+" else ""))


class _Bound(NodeTransformer):
    """Refuses statements that could recurse or read files, and charges whatever can grow to the budget."""

    def generic_visit(self, node: nodes.Node, *args: Any, **kwargs: Any) -> nodes.Node:
        if (isinstance(node, nodes.Stmt) and not isinstance(node, _STATEMENTS)) or getattr(node, "recursive", False):
            raise jinja2.TemplateSyntaxError("only 'if', 'for' and 'set' are available", node.lineno)
        if (
            isinstance(node, nodes.Filter | nodes.Test)
            and node.name not in _CALLED[kind := type(node).__name__.lower()]
        ):
            raise jinja2.TemplateSyntaxError(f"No {kind} named {node.name!r}.", node.lineno)
        node = super().generic_visit(node)
        if isinstance(node, nodes.For):
            node.iter = nodes.Filter(node.iter, "_counted", [], [], None, None, lineno=node.lineno)
        if isinstance(node, nodes.Compare) and all(each.op in ("eq", "ne", "in", "notin") for each in node.ops):
            node.expr = _as_id(node.expr)
            node.ops = [nodes.Operand(each.op, _as_id(each.expr)) for each in node.ops]
        if isinstance(node, nodes.Pair):
            node.key = _as_id(node.key)
        if isinstance(node, nodes.Concat):  # Jinja2's own would lose the id of a translated name
            node = nodes.Filter(nodes.List(node.nodes), "join", [], [], None, None, lineno=node.lineno)
        is_stored_to = isinstance(node, nodes.Tuple) and node.ctx == "store"
        is_number = isinstance(node, nodes.Filter) and node.name in _NUMBER_FILTERS
        if isinstance(node, nodes.Filter | nodes.List | nodes.Dict | nodes.Tuple) and not (is_stored_to or is_number):
            return nodes.Filter(node, "_bounded", [], [], None, None, lineno=node.lineno)
        return node


def _as_id(node: nodes.Expr) -> nodes.Expr:
    """So that `card.type == 'Hero'` holds in every language."""
    return node if isinstance(node, nodes.Const) else nodes.Filter(node, "_id", [], [], None, None, lineno=node.lineno)


_ENVIRONMENT = _Sandbox(undefined=jinja2.StrictUndefined, trim_blocks=True, lstrip_blocks=True)
_ENVIRONMENT.finalize = lambda value: as_text(_settled(value))
_ENVIRONMENT.filters = {name: _ENVIRONMENT.filters[name] for name in _FILTERS.split()} | {
    **{name: partial(on_both, _ENVIRONMENT.filters[name]) for name in _TEXT_FILTERS},
    "_bounded": _bounded,
    "_counted": _counted,
    "_id": _id,
    "join": _join,
    "map": lambda items, attribute: [_ENVIRONMENT.getitem(item, attribute) for item in items],
    "replace": _replace,
    "round": _round,
    "split": split,
    "sum": lambda numbers: sum(numbers),
}
for _name in ("==", "eq", "equalto", "!=", "ne", "in"):
    _ENVIRONMENT.tests[_name] = partial(_on_ids, _ENVIRONMENT.tests[_name])  # type: ignore[assignment]
FUNCTIONS: dict[str, Callable[..., Any]] = {
    "range": _range,
    "sin": lambda degrees: math.sin(math.radians(degrees)),
    "cos": lambda degrees: math.cos(math.radians(degrees)),
    "angle": lambda across, down: math.degrees(math.atan2(down, across)),
    "pick": lambda items, seed: items[int.from_bytes(sha256(str(id_of(seed)).encode()).digest()[:4]) % len(items)],
}


_CALLED = {
    "filter": {name: f"environment.filters[{name!r}]" for name in _ENVIRONMENT.filters},
    "test": {name: f"environment.tests[{name!r}]" for name in _ENVIRONMENT.tests},
}
"""How compiled code reaches each filter and test."""
_SCOPE: dict[str, Any] = {name: getattr(runtime, name) for name in runtime.exported} | {
    "environment": _ENVIRONMENT,
    "context": Context(_ENVIRONMENT, {}, None, {}),  # nothing is stored in it, so every formula can share it
    "undefined": _ENVIRONMENT.undefined,
    "cond_expr_undefined": jinja2.Undefined,
}
"""The names that compiled code expects."""


def _compiled(tree: nodes.Template, is_expression: bool) -> Any:
    """A function that is given a way to look up names, and returns an expression's value or yields a template's text.

    Jinja2's code generator writes its body. A whole Jinja2 template takes twice as long to compile, and to call.
    """
    code, frame = io.StringIO(), Frame(_SCOPE["context"].eval_ctx)
    writer = CodeGenerator(_ENVIRONMENT, None, None, code, optimized=False)
    writer.filters, writer.tests = _CALLED["filter"], _CALLED["test"]
    frame.symbols.analyze_node(tree)
    writer.writeline("def run(resolve):")
    writer.indent()
    writer.enter_frame(frame)
    writer.blockvisit(tree.body, frame)
    writer.writeline(f"return {frame.symbols.ref('result')}" if is_expression else "yield from ()")
    scope = {**_SCOPE, "__template_lines__": writer.debug_info}
    exec(code.getvalue(), scope)
    return scope["run"]


def running_line(frames: Iterable[tuple[FrameType, int]]) -> int:
    """The line that the first template among these frames had reached, or else 1."""
    for frame, reached in frames:
        if lines := frame.f_globals.get("__template_lines__"):
            return next((line for line, compiled_line in reversed(lines) if compiled_line <= reached), 1)
    return 1


def _meant(unknown: str, names: Mapping[str, Any]) -> str:
    for holder in ("card", "referee"):
        if isinstance(fields := names.get(holder), dict) and unknown in fields:
            return f"Did you mean '{holder}.{unknown}'?"
    return suggestion(unknown, names)


def _looked_up(names: Mapping[str, Any], name: str) -> Any:
    return names[name] if name in names else missing  # noqa: SIM401 (`get` would skip a subclass's __getitem__)


def _text_of(output: Iterable[str]) -> str:
    parts, length = [], 0
    for part in output:
        parts.append(part)
        length += len(part)
        if length > limits.TEMPLATE_CHARACTERS:
            raise ValueError(f"its text is over the limit of {limits.TEMPLATE_CHARACTERS:,} characters")
    spend(length // 100)
    return joined(parts)


class WrongTypeError(ContentError):
    """A formula was given text where it needs a number, or the like."""


class Formula:
    """Jinja2 source, compiled when first needed."""

    def __init__(self, source: str, is_expression: bool) -> None:
        self.source, self.is_expression = source.strip() if is_expression else source, is_expression
        self._path = self.source.split(".") if is_expression and _DOTTED_NAME.fullmatch(self.source) else None

    @cached_property
    def _function(self) -> Any:
        source = f"{{% set result = {self.source} %}}" if self.is_expression else self.source
        tree = _Bound().visit(_ENVIRONMENT.parse(source))
        if self.is_expression and len(tree.body) > 1:
            raise jinja2.TemplateSyntaxError("unexpected '%}'", 1)
        return _compiled(tree.set_environment(_ENVIRONMENT), self.is_expression)

    def __call__(self, names: Mapping[str, Any], place: Place) -> Any:
        """An expression's value or a template's text. `names` holds plain data and functions, such as FUNCTIONS."""
        if self._path and self._path[0] in names:  # most of a layout, and not worth compiling
            value = names[self._path[0]]
            try:
                for step in self._path[1:]:
                    value = _ENVIRONMENT.getitem(value, step)
                return _settled(value) if callable(value) else value
            except ValueError as error:
                raise self._error(place, str(error)) from None
        token = None if running_budget.get() else running_budget.set(WorkBudget())
        try:
            result = self._function(partial(_looked_up, names))
            return _settled(result) if self.is_expression else _text_of(result)
        except ContentError:
            raise
        except OverLimit as error:
            raise error.at(place) from None
        except jinja2.TemplateSyntaxError as error:
            line = place.line + (0 if self.is_expression else error.lineno - 1)
            raise self._error(Place(place.file, line), self._syntax_advice(error)) from None
        except jinja2.UndefinedError as error:
            unknown = re.match(r"'(\w+)' is undefined", str(error))
            advice = f"{error}. {_meant(unknown[1], names)}" if unknown else "a field that it needs is absent."
            raise self._error(place, advice) from None
        except TypeError as error:
            raise WrongTypeError(*self._error(place, str(error)).problems) from None
        except Exception as error:  # whatever a stranger's expression raises is that file's problem
            raise self._error(place, str(error)).caused_by(error) from None
        finally:
            if token:
                running_budget.reset(token)

    def _syntax_advice(self, error: jinja2.TemplateSyntaxError) -> str:
        if re.search(r"\d ?(mm|cm|pt|px|in|%)$", self.source):
            return "leave out the unit. Lengths are in mm, and type sizes in points"
        return "write == to compare" if "got '='" in str(error.message) else str(error.message)

    def _error(self, place: Place, reason: str) -> ContentError:
        shown = f"'{self.source}'" if len(self.source) <= 80 and "\n" not in self.source else "this template"
        return error_at(place, f"cannot work out {shown}: {reason}{'' if reason.endswith(('.', '?')) else '.'}")


def is_template(text: str) -> bool:
    return "{{" in text or "{%" in text


@lru_cache(maxsize=4096)
def expression(source: str) -> Formula:
    """A bare expression, such as `width - 6`."""
    return Formula(source, is_expression=True)


@lru_cache(maxsize=4096)
def template(source: str) -> Formula:
    """Text with `{{ }}` in it. When that is all it holds, its value keeps its type."""
    whole = _WHOLE_EXPRESSION.fullmatch(source.strip())
    return expression(whole[1]) if whole else Formula(source, is_expression=False)
