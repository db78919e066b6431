"""What operators and functions do. Arithmetic is on floats only, so no value can grow."""

import ast
import math
import operator
from collections.abc import Callable, Iterator
from typing import NamedTuple

from apps.documents.phrases import quoted
from apps.documents.shapes.scalars import as_number
from apps.documents.values import Json


class NoResult(Exception):
    """An expression cannot be worked out for one record. The text says why."""


class Missing(NamedTuple):
    """The value of a key that is not there. Only `has` and `== null` can do anything with it."""

    key: str

    def __bool__(self) -> bool:
        raise NoResult(f"{self.key} is missing")


def present(value: Json) -> Json:
    return bool(value) if isinstance(value, Missing) else value


def number(value: Json) -> float:
    """True counts as 1, and "1.5" as 1.5."""
    plain = str(value) if isinstance(value, str) else present(value)
    if (found := int(plain) if isinstance(plain, bool) else as_number(plain)) is None:
        raise NoResult(f"{quoted(value)} is no number")
    return float(found)


def items(value: Json) -> list[Json]:
    """Of a list, or the values of a map."""
    if not isinstance(present(value), (list, tuple, dict)):
        raise NoResult(f"{quoted(value)} is no list")
    return list(value.values() if isinstance(value, dict) else value)


def _numbers(values: tuple[Json, ...]) -> Iterator[float]:
    for value in values:
        yield from map(number, items(value) if isinstance(value, (list, dict)) else [value])


def _rounded(value: Json) -> float:
    """So that 0.1 + 0.2 is 0.3."""
    exact = number(value)
    return exact if exact.is_integer() else float(f"{exact:.13g}")


def _equal(one: Json, other: Json) -> bool:
    if one is None or other is None:
        return all(each is None or isinstance(each, Missing) for each in (one, other))
    if type(one) in (int, float) or type(other) in (int, float):
        try:
            return _rounded(one) == _rounded(other)
        except NoResult:
            pass
    return bool(present(one) == present(other))


def _among(value: Json, holder: Json) -> bool:
    """In a text, among the keys of a map, or among the items of a list."""
    if isinstance(holder, (str, dict)):
        return isinstance(present(value), str) and value in holder
    return any(_equal(value, item) for item in items(holder))


def _on(convert: Callable[[Json], float], operation: Callable[..., Json]) -> Callable[..., Json]:
    return lambda *values: operation(*map(convert, values))


def _round(value: Json, decimals: Json = 0) -> float:
    """Halves go away from zero, as in the grid."""
    scale, exact = math.pow(10, int(number(decimals))), number(value)
    return math.copysign(math.floor(_rounded(abs(exact) * scale) + 0.5) / scale, exact)


OPERATORS: dict[type[ast.AST], Callable[..., Json]] = {
    ast.Add: _on(number, operator.add),
    ast.Sub: _on(number, operator.sub),
    ast.Mult: _on(number, operator.mul),
    ast.Div: _on(number, operator.truediv),
    ast.Mod: _on(number, operator.mod),
    ast.Pow: _on(number, math.pow),
    ast.USub: _on(number, operator.neg),
    ast.Lt: _on(_rounded, operator.lt),
    ast.LtE: _on(_rounded, operator.le),
    ast.Gt: _on(_rounded, operator.gt),
    ast.GtE: _on(_rounded, operator.ge),
    ast.Eq: _equal,
    ast.NotEq: lambda one, other: not _equal(one, other),
    ast.In: _among,
    ast.NotIn: lambda value, holder: not _among(value, holder),
    ast.Not: operator.not_,
}
FUNCTIONS: dict[str, Callable[..., Json]] = {
    "has": lambda key: not isinstance(key, Missing) and key not in (None, "", [], {}),
    "count": lambda values: sum(present(item) is not False for item in items(values)),
    "sum": lambda values, *more: math.fsum(_numbers((values, *more))),
    "min": lambda values, *more: min(_numbers((values, *more))),
    "max": lambda values, *more: max(_numbers((values, *more))),
    "any": lambda values: any(items(values)),
    "all": lambda values: all(items(values)),
    "abs": lambda value: abs(number(value)),
    "round": _round,
    "floor": lambda value: math.floor(_rounded(value)),
    "ceil": lambda value: math.ceil(_rounded(value)),
}
