"""The one way in which the records of a built-in file are written."""

import json
from collections.abc import Iterable, Iterator

import msgspec

from apps.documents.records import Record
from apps.documents.shapes.base import NOTHING_DECLARED, KeySpelling
from apps.documents.shapes.places import objects_in
from apps.documents.values import (
    Doc,
    Json,
    NumberRef,
    Path,
    like,
    public,
    value_at,
    with_value,
    without_uids,
)

_compact = json.JSONEncoder(check_circular=False, separators=(",", ":")).encode


def render_value(value: Json, indent: str) -> str:
    """The text of `json.dumps(value, indent=2)`, since msgspec adds only the white space."""
    return msgspec.json.format(_compact(value), indent=2).replace("\n", "\n" + indent)


def render_list(records: Iterable[Record], spelling: KeySpelling, indent: str) -> str:
    inner = indent + "  "
    texts = [record_text(record, spelling, inner) for record in records]
    return f"[\n{inner}" + f",\n{inner}".join(texts) + f"\n{indent}]" if texts else "[]"


def render_object(items: Iterable[tuple[str, str]]) -> str:
    texts = [f"  {json.dumps(name)}: {text}" for name, text in items]
    return "{\n" + ",\n".join(texts) + "\n}" if texts else "{}"


def record_text(record: Record, spelling: KeySpelling, indent: str) -> str:
    # Kept with the record, so that publishing one change renders one record.
    if (spelling, indent) not in record.texts:
        record.texts[spelling, indent] = render_value(public(spelt(record, spelling)), indent)
    return record.texts[spelling, indent]


def spelt(record: Record, spelling: KeySpelling) -> Doc:
    doc = record.doc
    for path, ref in () if record.kind.as_written else record.refs:
        doc = with_value(doc, path, without_uids(ref)) if type(ref) is NumberRef else doc
    for path, game, document in respelt_places(record) if spelling == "document" else ():
        old = value_at(doc, path)
        items = ((document if key == game else key, value) for key, value in old.items())
        doc = with_value(doc, path, like(old, items))
    return doc


def respelt_places(record: Record) -> Iterator[tuple[Path, str, str]]:
    """The objects that use a key with two spellings, with the game's and the document's."""
    if may_be_respelt(record):
        for path, shape, value in objects_in(record.kind.shape, record.doc, NOTHING_DECLARED):
            for key in shape.keys:
                if key.document_spelling and key.name in value:
                    yield path, key.name, key.document_spelling


def may_be_respelt(record: Record) -> bool:
    """Looking through its text is far quicker than walking its shape. A refused one has no text."""
    if not record.kind.respelt_keys:
        return False
    if record.was_refused:
        return True
    text = msgspec.json.encode(record.doc, enc_hook=str)
    return any(key.name.encode() in text for key in record.kind.respelt_keys)
