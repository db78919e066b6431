"""How one JSON Schema differs from another, in the words that review has for a type's change."""

from apps.documents.diff.changes import Change, FieldChange
from apps.documents.diff.words import phrase
from apps.documents.kinds import Kind
from apps.documents.records import Record
from apps.documents.schemas.convert import NUMBER_AS_TEXT
from apps.documents.shapes.base import NOTHING_DECLARED
from apps.documents.shapes.places import SEPARATOR
from apps.documents.stored_schema import SCHEMA, stored
from apps.documents.values import Doc, Json

_ALLOW_THE_SAME = ("title", "description", "default", "examples", NUMBER_AS_TEXT)
_CONDITIONS = {"if", "then", "else"}


class _Schemas(Kind):
    shape = SCHEMA


def schema_changes(old: Json, new: Json) -> list[str]:
    """A line for each change in what is allowed. Keys are matched by name."""
    if not new:
        return ["anything is allowed"]
    before, after = (Record(_Schemas(), Doc(stored(schema))) for schema in (old, new))
    lines = (
        _line(field)
        for field in Change(after.kind, before, after, NOTHING_DECLARED).fields
        if field.verb not in ("moved", "reordered") and field.path[-1] not in _ALLOW_THE_SAME
    )
    return list(dict.fromkeys(lines))


def _line(field: FieldChange) -> str:
    if _CONDITIONS.intersection(field.path):
        what = "takes other values"
    else:
        what = field.verb if isinstance(field.old or field.new, Doc) else phrase(field)
    return f"{SEPARATOR.join(field.place.rows)}: {what}".removeprefix(": ")
