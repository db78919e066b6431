"""Walking a document beside its shape, and naming its places in the designer's words."""

import re
from collections.abc import Iterator
from typing import NamedTuple

from apps.documents.phrases import printable, shortened
from apps.documents.shapes.base import Declarations, Key, Shape
from apps.documents.shapes.containers import Formatting, Sized
from apps.documents.shapes.objects import Object, Variant
from apps.documents.values import Json, NumberRef, Path, Step, value_at

SEPARATOR = " › "
ID_KEY = re.compile(r"((^|_)(id|index)|[a-z](Id|ID|Index))$")


class Place(NamedTuple):
    rows: tuple[str, ...]  # the titles of the rows on the way: ("basic effect", "action 1")
    field: str  # the rest of the way within the last row: "distance min"
    shape: Shape | None
    owner: Object | None  # the object that the last step is a key of

    @property
    def label(self) -> str:
        return ": ".join(part for part in (SEPARATOR.join(self.rows), self.field) if part)


def place(root: Object, doc: Json, path: Path, declared: Declarations) -> Place:
    rows: list[str] = []
    words: list[str] = []
    shape: Shape | None = root
    owner = None
    for step in path:
        if isinstance(shape, Formatting):
            break
        owner = shape if isinstance(shape, Object) else None
        key = owner.all_keys(declared).get(str(step)) if owner else None
        shape = _inner(shape, key)
        doc = value_at(doc, (step,))
        if isinstance(shape, Object) and shape.is_row and isinstance(doc, dict):
            rows.append(shortened(shape.title(doc, step if isinstance(step, int) else None)))
            words = []
        elif not isinstance(owner, Variant):
            words.append(key.label if key else _word(step, doc))
    field = " ".join(word for word in words if word)
    return Place(tuple(map(printable, rows)), printable(field), shape, owner)


def _inner(shape: Shape | None, key: Key | None) -> Shape | None:
    if key:
        return key.shape
    return shape.item if isinstance(shape, Sized) else None


def _word(step: Step, value: Json) -> str:
    """An item of a list is called by its name, or else like "2 (rope)"."""
    if isinstance(step, str):
        return shortened(step)
    values = value if isinstance(value, dict) else {}
    if isinstance(name := values.get("name"), str):
        return shortened(name)
    hint = _id_or_first_text(values)
    return f"{step + 1} ({shortened(hint, 30)})" if hint else str(step + 1)


def _id_or_first_text(item: dict[str, Json]) -> str:
    for key in (*filter(ID_KEY.search, item), *item):
        if type(item[key]) in (int, NumberRef) and ID_KEY.search(key):
            return f"{key} {item[key]}"
        if item[key] and isinstance(item[key], str):
            return str(item[key])
    return ""


def objects_in(
    shape: Shape, value: Json, declared: Declarations, path: Path = ()
) -> Iterator[tuple[Path, Object, dict[str, Json]]]:
    """Every object of a document that has a known shape, outermost first."""
    if isinstance(shape, Object) and isinstance(value, dict):
        yield path, shape, value
        keys = shape.all_keys(declared)
        for name, item in value.items():
            if name in keys and isinstance(item, (dict, list)):
                yield from objects_in(keys[name].shape, item, declared, (*path, name))
    elif isinstance(shape, Sized) and isinstance(value, list):
        for index, item in enumerate(value):
            yield from objects_in(shape.item, item, declared, (*path, index))


def shapes_in(shape: Shape) -> Iterator[Shape]:
    yield shape
    for part in shape.parts():
        yield from shapes_in(part)
