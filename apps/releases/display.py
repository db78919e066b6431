"""Changes as a page shows them."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace
from itertools import islice

from apps.adopted.documents import TEXT
from apps.adopted.guesses.reasons import reasons_for
from apps.adopted.models import FileType, RecordType
from apps.adopted.types.shapes import record_shape
from apps.assets.models import Asset
from apps.content.models import Edit
from apps.content.storage.edits import RecordLog
from apps.content.views.kind_admin import admin_of
from apps.documents.content import Content
from apps.documents.diff.changes import Change, FieldChange
from apps.documents.diff.excerpts import excerpts
from apps.documents.diff.followers import Followers
from apps.documents.diff.words import labelled, percentage, percentage_of, phrase, show, sides
from apps.documents.jsontext.comments import words_in
from apps.documents.phrases import listed, shortened
from apps.documents.records import Record
from apps.documents.shapes.containers import Kept, ListOf
from apps.documents.shapes.objects import Object, Variant
from apps.documents.shapes.places import SEPARATOR, objects_in, place
from apps.documents.stored_schema import SCHEMA
from apps.documents.values import Doc, Json, Path, is_private, pointer, same, value_at
from apps.releases.small_edits import few_numbers, few_texts

_LONGEST_JSON = 160  # of one value; the record's own page has the rest
_LONGEST_ITEM = 2000
_MOST_ROWS = 200  # of one record that is free JSON


@dataclass(frozen=True)
class ShownField:
    """With `old` and `new` for a plain change of value; otherwise `text` says what happened."""

    key: str
    where: str
    text: str
    old: str = ""
    new: str = ""
    percent: str = ""
    verb: str = ""  # for a row that came or went
    values: Sequence[tuple[str, str]] = ()  # all that such a row holds
    edits: Sequence[Edit] = ()  # who made the change, and when


@dataclass(frozen=True)
class ShownChange:
    change: Change
    fields: list[ShownField]
    before: str
    after: str
    users: list[Record]  # other than the followers
    followers: list[Record]  # whose text changes with its name
    reasons: list[str]
    thumbnails: list[str]  # its address, or if it has changed those from before and after

    @property
    def anchor(self) -> str:
        return f"{self.change.kind.slug}-{self.change.record.uid}"


def present(
    changes: Sequence[Change], old: Content, new: Content, followers: Followers | None = None
) -> list[ShownChange]:
    """The followers are by default those between the same two contents."""
    shown, followers = [], followers or Followers(old, new)
    for change in changes:
        picture = admin_of(change.kind.slug).picture
        before = picture(change.old, old) if change.old else ""
        after = picture(change.new, new) if change.new else ""
        following = followers.of(change) or []
        named = {record.uid for record in following}
        users = [r for r in (new if change.new else old).users(change.record) if r.uid not in named]
        if change.kind.slug in (FileType.kind, RecordType.kind):
            users = []  # all the records of a file, or all the files of a type, which says nothing
        pictures = ("", "") if before == after else (before, after)
        reasons = reasons_for(change.old, change.new, new) if change.old and change.new else []
        fields, thumbnails = fields_of(change), _thumbnails(change, old, new)
        shown.append(ShownChange(change, fields, *pictures, users, following, reasons, thumbnails))
    return shown


def _thumbnails(change: Change, old: Content, new: Content) -> list[str]:
    thumbnail, sides = admin_of(change.kind.slug).thumbnail, ((change.old, old), (change.new, new))
    addresses = (thumbnail(record, content) for record, content in sides if record)
    return list(filter(None, dict.fromkeys(addresses)))


def fields_of(change: Change, log: RecordLog | None = None) -> list[ShownField]:
    """What changed; or for a record that came or went, all that it holds."""
    if change.kind.slug == Asset.kind:  # a hash tells nobody anything
        return (
            [ShownField("/picture", "", "The image changed.")]
            if change.fields and change.old and change.new
            else []
        )
    if change.action != "changed" and change.kind.slug == RecordType.kind:
        return _type_in_brief(change)
    if change.action != "changed":
        return [*_rows(change.record.shape, change.record.doc, (), change), *_comments(change)]
    shown, renames = [], _renamed_keys(change)
    new_names = {id(field) for field in renames.values()}
    for field in (field for field in change.fields if id(field) not in new_names):
        first, *rows = _field(field, change)
        if now := renames.get(field.key):
            where = place(change.record.shape, change.record.doc, now.path[:-1], change.declared)
            names = str(field.path[-1]), str(now.path[-1])
            first = ShownField(first.key, where.label, "key renamed", *names)
        shown += [replace(first, edits=log.of_field(field)) if log else first, *rows]
    return shown


def _type_in_brief(change: Change) -> list[ShownField]:
    """Its schema in words would fill many screens, and its Keys page shows that better."""
    record = change.record
    said = {"name", "label", "schema", *(["naming"] if record.doc["naming"] == "key" else [])}
    own = {key: value for key, value in record.doc.items() if key not in said}
    pairs = labelled(own, record.shape, change.declared)
    values = [(label, shortened(text, _LONGEST_JSON)) for label, text in pairs]
    shape = record_shape(record.name, change.declared)
    if shape and (names := [key.name for key in shape.keys if not is_private(key.name)]):
        values.append(("keys", listed(names, most=20)))
    return [ShownField("", "", "", values=values)]


def _comments(change: Change) -> Iterator[ShownField]:
    where = "Comment that comes with it" if change.new else "Comment that goes with it"
    for words in islice(words_in(change.record.doc.get(TEXT, "")), _MOST_ROWS):
        yield ShownField("", where, shortened(words, 500))


def _renamed_keys(change: Change) -> dict[Path, FieldChange]:
    """In an adopted record: for a key that went, the one that came in its place with its value."""
    if not (change.kind.as_written and change.old and change.new):
        return {}
    added = {field.key: field for field in change.fields if field.verb == "added"}
    renames = {}
    for field in (field for field in change.fields if field.verb == "removed" and added):
        old, new = (value_at(side.doc, field.path[:-1]) for side in (change.old, change.new))
        if isinstance(old, dict) and isinstance(new, dict):
            name = dict(zip(old, new, strict=False)).get(field.path[-1], "")
            if (now := added.get((*field.key[:-1], name))) and same(field.old, now.new):
                renames[field.key] = now
    return renames


def _field(field: FieldChange, change: Change) -> Iterator[ShownField]:
    key, where, shape = pointer(field.key), SEPARATOR.join(field.place.rows), field.place.shape
    row = field.old if field.verb == "removed" else field.new
    if isinstance(row, Doc) and isinstance(shape, Object):
        yield ShownField(key, where, field.verb, verb=field.verb)
        yield from _rows(shape, row, field.place.rows, change)
    elif field.verb in ("moved", "reordered"):
        yield ShownField(key, where, phrase(field))
    elif field.verb in ("added", "removed") and isinstance(field.path[-1], int):
        values = [("", shortened(show(row, shape), _LONGEST_ITEM))]
        yield ShownField(key, field.place.label, "", verb=field.verb, values=values)
    elif texts := few_texts(field.old, field.new):
        item = shape.item if isinstance(shape, ListOf) else None
        for index, (verb, text) in enumerate(texts):
            values = [("", shortened(show(text, item), _LONGEST_ITEM))]
            yield ShownField("" if index else key, field.place.label, "", verb=verb, values=values)
    elif numbers := few_numbers(field.old, field.new):
        for index, (positions, was, now) in enumerate(numbers):
            label = f"{field.place.field} {SEPARATOR.join(map(str, positions))}"
            old, new = show(was, None), show(now, None)
            yield ShownField("" if index else key, where, label, old, new, percentage(was, now))
    else:
        label = "renamed" if field.verb == "renamed" else field.place.field
        old, new = excerpts(*sides(field))
        yield ShownField(key, where, label, old, new, percentage_of(field))


def _rows(root: Object, doc: Doc, titles: Sequence[str], change: Change) -> Iterator[ShownField]:
    if change.kind.as_written or change.kind.free_form:
        objects = _objects(doc, (), change)
        yield from islice(objects, _MOST_ROWS)
        if next(objects, None):
            yield ShownField("", "", "There is more than is shown here. See the file diff.")
        return
    for path, shape, row in objects_in(root, doc, change.declared):
        hidden = {n for n, key in shape.by_name.items() if isinstance(key.shape, Kept)}
        hidden |= {n for n, key in shape.by_name.items() if key.shape is SCHEMA and not path}
        hidden.add(shape.name_key or "")
        own = {k: v for k, v in row.items() if k not in hidden and not _holds_rows(v)}
        if shape.is_row and own:
            if isinstance(shape, Variant):  # its one key is in the row's title already
                ((name, own),) = own.items()
                inner = shape.all_keys(change.declared).get(name)
                shape = inner.shape if inner and isinstance(inner.shape, Object) else shape
            where = SEPARATOR.join([*titles, *place(root, doc, path, change.declared).rows])
            pairs = labelled(own, shape, change.declared)
            values = [
                (k, shortened(v, _LONGEST_JSON) if v.startswith("{") else v) for k, v in pairs
            ]
            yield ShownField("", where, "", values=values)


def _objects(value: Json, path: Path, change: Change) -> Iterator[ShownField]:
    """A line for each object of a record that is free JSON, with its plain values."""
    shape, doc, declared = change.record.shape, change.record.doc, change.declared
    where = place(shape, doc, path, declared).field
    values, inner = [], []
    for step, item in value.items() if isinstance(value, dict) else enumerate(value):
        at = place(shape, doc, (*path, step), declared)
        if isinstance(at.shape, Kept) or (*path, step) == (change.kind.name_key_of(doc),):
            continue
        if _holds_objects(item):
            inner.append((item, (*path, step)))
        else:
            values.append(
                (at.field.removeprefix(where).strip(), shortened(show(item, at.shape), 200))
            )
    if values:
        yield ShownField("", where, "", values=values)
    for item, at_item in inner:
        yield from _objects(item, at_item, change)


def _holds_objects(value: Json) -> bool:
    if isinstance(value, list):
        return len(value) <= _MOST_ROWS and any(map(_holds_objects, value))
    return isinstance(value, dict) and bool(value)


def _holds_rows(value: object) -> bool:
    return isinstance(value[0] if value and isinstance(value, list) else value, Doc)
