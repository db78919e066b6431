"""A JSON Schema, ready for use. It corrects nothing, since we do not know the game."""

from collections.abc import Iterator
from functools import cached_property
from itertools import islice

from jsonschema_rs import FancyRegexOptions, ReferencingError, ValidationError, validator_for

from apps.documents.phrases import did_you_mean, printable, quoted, shortened
from apps.documents.problems import UNKNOWN_KEY, Finding
from apps.documents.schemas.convert import key_of
from apps.documents.schemas.faults import findings_of
from apps.documents.schemas.inline import BadSchema, inlined
from apps.documents.schemas.shapes import Either, OptionalReference, TupleOf, fits
from apps.documents.shapes.base import Key, Shape
from apps.documents.shapes.containers import Sized
from apps.documents.shapes.objects import Object
from apps.documents.values import Json, NumberRef, Path, Ref, pointer, value_at, without_uids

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

    @cached_property
    def key(self) -> Key:
        """For a whole value. Its shape gives forms and review their inputs and labels."""
        return key_of("value", self.json)

    def check(self, value: Json) -> list[Finding]:
        """`value` is plain JSON."""
        faults = islice(self._validator.iter_errors(value), _MOST_FAULTS)
        return [finding for fault in faults for finding in findings_of(fault, value)]

    def read(self, raw: Json) -> tuple[Json, list[Finding]]:
        """A copy in which the names of other records are references, and what is wrong with it."""
        value = without_uids(raw)
        findings, holder = self.check(value), [value]
        refused = {finding.path for finding in findings}
        for path, shape, part in list(places_in(self.key.shape, value)):
            if isinstance(shape, OptionalReference) and part != shape.none:
                known = value_at(raw, path)
                uid = known.uid if isinstance(known, Ref) and known.kind == shape.kind else ""
                make, at = NumberRef if shape.by_number else Ref, (0, *path)
                value_at(holder, at[:-1])[at[-1]] = make(str(part), shape.kind, uid)
            elif type(shape) is Object and not part.keys() <= shape.by_name.keys():
                unknown = ((*path, name) for name in part if name not in shape.by_name)
                findings += [_unknown_key(at, shape) for at in unknown if at not in refused]
        return holder[0], findings


def places_in(shape: Shape, value: Json, at: Path = ()) -> Iterator[tuple[Path, Shape, Json]]:
    """The objects and references within a value, where it is of the type that its shape says."""
    if isinstance(shape, Either):
        shape = shape.fitting(value) or shape
    if not (_has_places(shape) and fits(shape, value)):
        return
    yield at, shape, value
    if isinstance(shape, TupleOf):
        for index, key in enumerate(shape.keys):
            yield from places_in(key.shape, value[index], (*at, index))
    elif isinstance(shape, Object) and isinstance(value, dict):
        for name, item in value.items():
            if (known := shape.by_name.get(name)) and _has_places(known.shape):
                yield from places_in(known.shape, item, (*at, name))
    elif isinstance(shape, Sized):
        for step, item in value.items() if isinstance(value, dict) else enumerate(value):
            yield from places_in(shape.item, item, (*at, step))


def _has_places(shape: Shape) -> bool:
    return isinstance(shape, (Object, OptionalReference)) or any(map(_has_places, shape.parts()))


def _unknown_key(at: Path, shape: Object) -> Finding:
    hint = did_you_mean(str(at[-1]), shape.by_name) or " If the game reads it, declare it."
    text = f"has the unknown key {quoted(at[-1])}, which is kept but not checked.{hint}"
    return Finding(UNKNOWN_KEY, at, text)


def _explain(error: Exception) -> str:
    where = pointer(tuple(error.instance_path)) if isinstance(error, ValidationError) else ""
    why = shortened(str(error).partition("\n")[0], 200)
    return printable(f"{f' at {where}' if where else ''}: {why}.")
