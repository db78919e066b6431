"""A JSON Schema, ready for use. It corrects nothing, since we do not know the game."""

from functools import cached_property
from itertools import islice

from jsonschema_rs import FancyRegexOptions, ReferencingError, ValidationError, validator_for

from apps.documents.phrases import did_you_mean, printable, quoted, shortened
from apps.documents.problems import UNKNOWN_KEY, Finding
from apps.documents.schemas.convert import key_of
from apps.documents.schemas.faults import findings_of
from apps.documents.schemas.inline import BadSchema, inlined
from apps.documents.schemas.shapes import Either, OptionalReference, TupleOf, fits
from apps.documents.shapes.base import Shape
from apps.documents.shapes.containers import Sized
from apps.documents.shapes.objects import Object
from apps.documents.values import (
    ABSENT,
    Json,
    NumberRef,
    Path,
    Ref,
    Step,
    pointer,
    value_at,
    without_uids,
)

_PATTERNS = FancyRegexOptions(backtrack_limit=100_000)  # so that none can hang a request
_MOST_FAULTS = 100  # for one value


class Schema:
    def __init__(self, schema: Json) -> None:
        """Raises BadSchema."""
        self.json = inlined(schema)
        if not isinstance(self.json, dict):
            raise BadSchema("must be an object in braces.")
        try:
            self._validator = validator_for(self.json, offline=True, pattern_options=_PATTERNS)
        except (ValueError, ReferencingError) as error:
            raise BadSchema(f"is not a valid JSON Schema{_explain(error)}") from None
        self.key = key_of("value", self.json)  # gives forms and review their inputs and labels

    @cached_property
    def _places(self) -> "_Places":
        return _Places(self.key.shape)

    def check(self, value: Json) -> list[Finding]:
        """`value` is plain JSON."""
        faults = islice(self._validator.iter_errors(value), _MOST_FAULTS)
        return [finding for fault in faults for finding in findings_of(fault, value)]

    def read(self, raw: Json) -> tuple[Json, list[Finding]]:
        """A copy in which the names of other records are references, and what is wrong with it."""
        value = without_uids(raw)
        findings, holder = self.check(value), [value]
        refused = {finding.path for finding in findings}
        for path, shape, part in self._places.within(value):
            if isinstance(shape, OptionalReference) and part != shape.none:
                known = value_at(raw, path)
                uid = known.uid if isinstance(known, Ref) and known.kind == shape.kind else ""
                make, at = NumberRef if shape.by_number else Ref, (0, *path)
                value_at(holder, at[:-1])[at[-1]] = make(str(part), shape.kind, uid)
            elif type(shape) is Object and not part.keys() <= shape.by_name.keys():
                unknown = ((*path, name) for name in part if name not in shape.by_name)
                findings += [_unknown_key(at, shape) for at in unknown if at not in refused]
        return holder[0], findings


_Place = tuple[Path, Shape, Json]


class _Places:
    """Where a shape has objects and references, so that the rest of a value is never visited."""

    def __init__(self, shape: Shape) -> None:
        self.shape = shape
        self.parts: dict[Step, _Places] = {}  # by key, or by the index of an item or alternative
        self.item = _Places(shape.item) if isinstance(shape, Sized) else None
        if isinstance(shape, Either):
            self.parts = dict(enumerate(map(_Places, shape.alternatives)))
        elif isinstance(shape, Object):
            step_of = int if isinstance(shape, TupleOf) else str
            parts = {step_of(key.name): _Places(key.shape) for key in shape.keys}
            self.parts = {step: part for step, part in parts.items() if part.has_any}
        inner = [self.item] if self.item else self.parts.values()
        self.has_any: bool = isinstance(shape, (Object, OptionalReference)) or any(
            part.has_any for part in inner
        )

    def within(self, value: Json, at: Path = ()) -> list[_Place]:
        """Only where the value is of the type that its shape says."""
        if isinstance(self.shape, Either):
            fitting = (part for part in self.parts.values() if fits(part.shape, value))
            return next((part.within(value, at) for part in fitting), [])
        if not (self.has_any and fits(self.shape, value)):
            return []
        found = [(at, self.shape, value)]
        if self.item:
            for step, item in value.items() if isinstance(value, dict) else enumerate(value):
                found += self.item.within(item, (*at, step))
        for step, part in self.parts.items():
            if (item := value_at(value, (step,))) is not ABSENT:
                found += part.within(item, (*at, step))
        return found


def _unknown_key(at: Path, shape: Object) -> Finding:
    hint = did_you_mean(str(at[-1]), shape.by_name) or " If the game reads it, declare it."
    text = f"has the unknown key {quoted(at[-1])}, which is kept but not checked.{hint}"
    return Finding(UNKNOWN_KEY, at, text)


def _explain(error: Exception) -> str:
    where = pointer(tuple(error.instance_path)) if isinstance(error, ValidationError) else ""
    why = shortened(str(error).partition("\n")[0], 200)
    return printable(f"{f' at {where}' if where else ''}: {why}.")
