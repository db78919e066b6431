"""A new file is written as the others of its kind are."""

import json
import re

from apps.adopted.documents import FRAME, TEXT, value_of
from apps.adopted.files.dialects import ENCODING
from apps.adopted.files.parts import FilePart
from apps.documents.jsontext.encodings import MARK
from apps.documents.records import Record
from apps.documents.values import ABSENT, Json, with_value

_INDENT = re.compile(r"\n([ \t]+)\S")


def in_encoding_of(model: Record | None, file: Record) -> Record:
    encoding = model.doc.get(ENCODING, ABSENT) if model else ABSENT
    return Record(file.kind, with_value(file.doc, (ENCODING,), encoding))


def with_empty_list(model: Record | None, file: Record, part: FilePart) -> Record:
    empty: object = {} if part.layout == "keyed" else []
    frame = json.dumps({part.path[0]: empty} if part.path else empty, indent=2) + "\n"
    frame = _saved_like(model.doc[FRAME] if model else "", frame)
    return in_encoding_of(model, Record(file.kind, with_value(file.doc, (FRAME,), frame)))


def in_style_of(model: Record | None, record: Record) -> Record:
    """For a record that is a whole file. One that has a text keeps it."""
    if record.doc.get(TEXT):
        return record
    text = _laid_out_like((model and model.doc[TEXT]) or "\n  x\n", value_of(record.doc))
    return Record(record.kind, with_value(record.doc, (TEXT,), text))


def _laid_out_like(model: str, value: Json) -> str:
    indent = found[1] if (found := _INDENT.search(model)) else None
    text = json.dumps(value, indent=indent, ensure_ascii="\\u" in model, default=repr)
    return _saved_like(model, text + "\n" * model.endswith("\n"))


def _saved_like(model: str, text: str) -> str:
    """With its line ends, and its byte-order mark."""
    text = text.replace("\n", "\r\n") if "\r\n" in model else text
    return MARK + text if model.startswith(MARK) else text
