"""Changes as a page shows them."""

from collections.abc import Sequence
from dataclasses import dataclass
from itertools import islice

from apps.content.admin_base import admin_of
from apps.documents.comparing import Change, FieldChange
from apps.documents.describing import percentage, phrase, show, sides
from apps.documents.objects import Object
from apps.documents.patches import Line, patch
from apps.documents.places import SEPARATOR, objects_in, place
from apps.documents.records import Content, Record
from apps.documents.values import Doc, pointer
from apps.releases.exports import Export

_MOST_LINES = 3000


@dataclass(frozen=True)
class ShownField:
    """With `old` and `new` for a plain change of value; otherwise `text` says what happened."""

    key: str
    where: str
    text: str
    old: str = ""
    new: str = ""
    percent: str = ""


@dataclass(frozen=True)
class ShownChange:
    change: Change
    fields: list[ShownField]
    before: str
    after: str
    users: list[Record]

    @property
    def anchor(self) -> str:
        return f"{self.change.kind.slug}-{self.change.record.uid}"


@dataclass(frozen=True)
class FilePatch:
    name: str
    lines: list[Line]
    is_cut: bool


def present(changes: Sequence[Change], old: Content, new: Content) -> list[ShownChange]:
    shown = []
    for change in changes:
        picture = admin_of(change.kind.slug).picture
        before = picture(change.old, old) if change.old else ""
        after = picture(change.new, new) if change.new else ""
        users = (new if change.new else old).users(change.record)
        pictures = ("", "") if before == after else (before, after)
        shown.append(ShownChange(change, fields_of(change), *pictures, users))
    return shown


def fields_of(change: Change) -> list[ShownField]:
    """What changed; or for a record that came or went, all that it holds."""
    if change.action == "changed":
        return [_field(field) for field in change.fields]
    root, doc, declared = change.kind.shape, change.record.doc, change.declared
    return [
        ShownField("", SEPARATOR.join(place(root, doc, path, declared).rows), text)
        for path, shape, value in objects_in(root, doc, declared)
        if shape.is_row and (text := _own_values(shape, value))
    ]


def search(changes: Sequence[Change], query: str) -> list[Change]:
    wanted = query.strip().casefold()
    return [c for c in changes if wanted in f"{c.kind.noun} {c.record.name}".casefold()]


def patches(old: Export, new: Export) -> list[FilePatch]:
    found = []
    for name in sorted(old.files | new.files):
        texts = [
            side.files[name].data.decode() if name in side.files else "" for side in (old, new)
        ]
        if texts[0] != texts[1]:
            lines = list(islice(patch(*texts), _MOST_LINES + 1))
            found.append(FilePatch(name, lines[:_MOST_LINES], len(lines) > _MOST_LINES))
    return found


def _field(field: FieldChange) -> ShownField:
    key, where = pointer(field.key), SEPARATOR.join(field.place.rows)
    if field.verb in ("moved", "reordered") or Doc in (type(field.old), type(field.new)):
        return ShownField(key, where, phrase(field))
    label = "renamed" if field.verb == "renamed" else field.place.field
    return ShownField(key, where, label, *sides(field), percentage(field.old, field.new))


def _own_values(shape: Object, row: dict[str, object]) -> str:
    def is_row(value: object) -> bool:
        return isinstance(value[0] if value and isinstance(value, list) else value, Doc)

    own = {key: value for key, value in row.items() if key != shape.name_key and not is_row(value)}
    return show(own, shape) if own else ""
