"""An adopted file's text, from its frame and its records' texts."""

import json
from collections import defaultdict
from collections.abc import Mapping, Sequence

from apps.adopted.documents import ID, NAMING, TEXT, value_of
from apps.adopted.files.headings import with_headings
from apps.adopted.files.parts import FilePart
from apps.adopted.files.remarks import with_remarks
from apps.documents.jsontext.entries import value_in
from apps.documents.jsontext.items import Item, assemble
from apps.documents.jsontext.writer import rewrite
from apps.documents.values import Json

Documents = Mapping[str, Sequence[dict[str, Json]]]  # by the slug of their kind


def write_file(frame: str, parts: Sequence[FilePart], documents: Documents) -> str:
    """The record that is the rest of a file holds the frame itself, since it can edit it."""
    lists = [part for part in parts if part.layout != "single"]
    frame = frame or json.dumps({p.path[0]: {} if p.layout == "keyed" else [] for p in lists})
    for doc in (doc for part in parts if part not in lists for doc in documents[part.slug]):
        frame = doc[TEXT] or frame
        frame = rewrite(frame, _with_sections(value_of(doc), frame, lists))
    return assemble(frame, {part.path: _items(part, documents[part.slug]) for part in lists})


def _with_sections(rest: Json, frame: str, lists: Sequence[FilePart]) -> Json:
    """The other keys of a file with its emptied sections, each behind the key that it followed."""
    if not lists or not isinstance(rest, dict):
        return rest
    sections = {part.path[0] for part in lists}
    behind: dict[str | None, dict[str, Json]] = defaultdict(dict)
    last = None
    for key, value in value_in(frame).items():
        if key in sections:
            behind[last][key] = value
        elif key in rest:
            last = key
    whole = behind[None]
    for key in (key for key in rest if key not in sections):
        whole |= {key: rest[key], **behind[key]}
    return whole


def _items(part: FilePart, docs: Sequence[dict[str, Json]]) -> list[Item]:
    items = [Item(d[ID] if part.layout == "keyed" else None, value_of(d), d[TEXT]) for d in docs]
    items, ending = with_headings(items, docs, part.headings)
    if part.layout != "positions":
        return with_remarks(items, part.remarks) + ending
    placed = {int(position): Item(None, None, text) for position, text in part.gaps.items()}
    placed |= {int(doc[doc[NAMING][0]]): item for doc, item in zip(docs, items, strict=True)}
    return [placed.get(i, Item(None, None)) for i in range(max(placed, default=-1) + 1)] + ending
