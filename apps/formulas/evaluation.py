"""Working out an expression for a record."""

import ast
from collections.abc import Sequence
from typing import NamedTuple

from simpleeval import EvalWithCompoundTypes, IterableTooLong

from apps.documents.checks.targets import bound_to
from apps.documents.content import Content
from apps.documents.phrases import quoted
from apps.documents.records import Record
from apps.documents.values import ABSENT, BAD, Json, Path, Ref, private
from apps.formulas.expressions import Expression
from apps.formulas.functions import FUNCTIONS, OPERATORS, Missing, NoResult, items, number


class Outcome(NamedTuple):
    value: float | bool | None
    why: str  # if it has no value
    path: Path  # of a condition that is false: the key to mend
    reads: tuple[str, ...]  # the uids of the other records that it depends on
    steps: int


class Evaluator(EvalWithCompoundTypes):
    """Is given only calls of our own functions, so it never looks up a Python attribute."""

    def __init__(self, expression: Expression, content: Content, steps: int) -> None:
        reading = {"own": self._own, "key": self._key, "item": self._item, "items": items}
        super().__init__(OPERATORS, FUNCTIONS | reading, names={})  # type: ignore[no-untyped-call]
        self._expression, self._content, self._steps_left = expression, content, steps

    def outcome(self, record: Record, *, is_condition: bool) -> Outcome:
        """Raises IterableTooLong once the steps are used up, or the loops have gone on too long."""
        self._record, self._reads = record, set[str]()
        tree, steps, value, why = self._expression.tree, self._steps_left, None, ""
        try:
            value = bool(self._value(tree)) if is_condition else number(self._value(tree))
        except NoResult as reason:
            why = str(reason)
        except ZeroDivisionError:
            why = "it divides by zero"
        except (OverflowError, ValueError):
            why = "a list is empty, or a number is out of range"
        steps -= self._steps_left
        path = self._culprit(tree) if value is False else ()
        return Outcome(value, why, path, tuple(self._reads), steps)

    def _value(self, node: ast.expr) -> Json:
        return self.eval(self._expression.text, node)  # type: ignore[no-untyped-call]

    def _check_disallowed_items(self, item: Json) -> None:
        """simpleeval calls this for every value and all that it holds, so it measures the work."""
        self._steps_left -= 1
        if self._steps_left < 0:
            raise IterableTooLong
        super()._check_disallowed_items(item)  # type: ignore[no-untyped-call]

    def _own(self, names: Sequence[str], default: Json) -> Json:
        return self._key(self._record.doc, names, default)

    def _key(self, holder: Json, names: Sequence[str], default: Json) -> Json:
        """Under whichever of the names the holder has."""
        if isinstance(holder, list):
            return self._key_of_each(holder, names, default)
        if isinstance(holder, Ref):
            holder = self._target(holder)
        if not isinstance(holder, dict):
            return holder if isinstance(holder, Missing) else Missing(f"what holds {names[0]}")
        name = next(filter(holder.__contains__, names), names[0])
        value = holder.get(name, holder.get(private(name), default))
        if value is BAD:
            raise NoResult(f"{name} cannot be read")
        return Missing(name) if value is ABSENT else value

    def _key_of_each(self, holders: list[Json], names: Sequence[str], default: Json) -> list[Json]:
        """Lists of references multiply, so this cannot wait for its result to be measured."""
        found: list[Json] = []
        for holder in holders:
            if not isinstance(value := self._key(holder, names, default), Missing):
                found += value if type(value) is list else [value]
            if len(found) > self._steps_left:
                raise IterableTooLong
        return found

    def _item(self, holder: Json, index: int) -> Json:
        is_there = isinstance(holder, list) and index < len(holder)
        return holder[index] if is_there else Missing(f"item {index}")

    def _target(self, ref: Ref) -> Json:
        self._reads.add(ref.uid)
        if target := bound_to(ref, self._content):
            return target.value
        raise NoResult(f"{quoted(ref)} is no record of this game")

    def _culprit(self, node: ast.expr) -> Path:
        """The first key in the part that made the condition false."""
        part = None
        match node:
            case ast.BoolOp(op=ast.Or()):
                part = node.values[-1]
            case ast.BoolOp():
                part = next(each for each in node.values if not self._value(each))
            case ast.IfExp():
                part = node.body if self._value(node.test) else node.orelse
        return (part and self._culprit(part)) or self._expression.first_key_in(node)
