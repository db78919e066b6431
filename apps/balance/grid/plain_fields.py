"""A record as one line: its numbers, texts, switches and choices, also within nested objects."""

from collections.abc import Collection, Iterator
from typing import NamedTuple

from apps.adopted.models import FileType
from apps.balance.grid.cells import Cell, Rank, folded
from apps.documents.records import Record
from apps.documents.schemas.references import DeclaredReference
from apps.documents.schemas.shapes import Either, NumberAsText, OneKey, TupleOf, fits
from apps.documents.shapes.base import Absent, Declarations, Key, Shape
from apps.documents.shapes.containers import Free, Kept, ListOf, MapOf
from apps.documents.shapes.objects import Object
from apps.documents.shapes.scalars import (
    Boolean,
    Bounded,
    Choice,
    Integer,
    Number,
    Reference,
    Text,
    as_number,
)
from apps.documents.values import ABSENT, BAD, Json, Path, Step, is_private, pointer

_MOST_ENTRIES = 60  # a larger map is data, whose keys would make no useful columns
_MOST_ITEMS = 12  # and so is a longer list
_PLAIN = (Boolean, Bounded, Choice, Text)


class _Place(NamedTuple):
    path: Path = ()
    words: tuple[str, ...] = ()
    rank: Rank = ()
    is_sparse: bool = False  # in a map or a list, where records differ: only numbers are columns

    def into(self, step: Step, label: str, index: int) -> "_Place":
        return _Place((*self.path, step), (*self.words, label), (*self.rank, index), self.is_sparse)


def plain_fields(
    record: Record, declared: Declarations, reserved: Collection[str]
) -> dict[str, Cell]:
    """By column. The key that names the record is none: a grid changes only values."""
    doc, naming = record.doc, record.kind.name_key_of(record.doc)
    keys = record.shape.all_keys(declared)
    cells, taken = {}, set(map(folded, reserved))
    for words, cell in _of_object(keys, doc, _Place()):
        if cell.path != (naming,):
            column = " ".join(words)
            if not folded(column) or folded(column) in taken:
                column += f" ({pointer(cell.path)})"
            while folded(column) in taken:
                column += "*"
            taken.add(folded(column))
            cells[column] = cell
    return cells


Found = Iterator[tuple[tuple[str, ...], Cell]]


def _of_object(keys: dict[str, Key], value: dict[str, Json], at: _Place) -> Found:
    for index, (name, key) in enumerate(keys.items()):
        if name in value or not key.applies or key.applies.to(value):
            yield from _of_value(key, value.get(name, ABSENT), at.into(name, key.label, index))
    for name, item in value.items():
        if name not in keys and not is_private(name):
            yield from _of_value(Key(name, Free(), name), item, at.into(name, name, len(keys)))


def _of_value(key: Key, value: Json, at: _Place) -> Found:
    shape = _shape_of(key.shape, value)
    if isinstance(shape, TupleOf) and isinstance(value, list):
        for index, item in enumerate(shape.keys):
            yield from _of_value(item, value[index], at.into(index, item.label, index))
    elif isinstance(shape, Object) and isinstance(value, dict):
        names = value if type(shape) is OneKey else shape.by_name
        yield from _of_object({name: shape.by_name[name] for name in names}, value, at)
    elif isinstance(shape, MapOf) and isinstance(value, dict) and len(value) <= _MOST_ENTRIES:
        at = at._replace(is_sparse=True) if isinstance(key.shape, MapOf) else at
        for name, item in value.items():
            yield from _of_value(Key(name, shape.item, name), item, at.into(name, name, 0))
    elif isinstance(shape, ListOf) and isinstance(value, list) and len(value) <= _MOST_ITEMS:
        is_quoted = all(type(item) is str and as_number(item) is not None for item in value)
        each = NumberAsText() if is_quoted and isinstance(shape.item, Text) else shape.item
        for index, item in enumerate(value if isinstance(each, (Bounded, NumberAsText)) else ()):
            inside = at._replace(is_sparse=True).into(index, str(index + 1), index)
            yield from _of_value(Key(key.name, each, key.label), item, inside)
    elif isinstance(shape, _PLAIN):
        rank = (int(at.is_sparse), *at.rank)  # the columns that few records have go last
        cell = Cell(at.path, value, shape, _when_empty(key, shape), rank, as_written=True)
        if not at.is_sparse or (value is not ABSENT and cell.is_number):
            yield at.words, cell


def _shape_of(shape: Shape, value: Json) -> Shape | None:
    """Where the declared shape leaves the type open or does not fit, a value keeps its own."""
    is_unset = value is ABSENT or value is None
    if isinstance(shape, Kept) or shape == Reference(kind=FileType.kind):  # which has its column
        return None
    if isinstance(shape, Either):
        plain = (each for each in shape.alternatives if isinstance(each, _PLAIN))
        shape = (next(plain, None) if is_unset else shape.fitting(value)) or Free()
    if isinstance(shape, NumberAsText) and not is_unset and as_number(value) is None:
        shape = Free()
    is_word = isinstance(shape, OneKey) and isinstance(value, str)
    if not (isinstance(shape, Free) or is_word) and (is_unset or fits(shape, value)):
        return shape
    own = {bool: Boolean(), int: Integer(), float: Number(), str: Text(), dict: MapOf(Free())}
    return next((each for base, each in own.items() if isinstance(value, base)), None)


def _when_empty(key: Key, shape: Shape) -> Json:
    """What clearing the cell leaves; BAD if it needs a value."""
    if key.absent is Absent.LEFT_OUT:
        return ABSENT
    if key.nullable:
        return None
    if isinstance(shape, DeclaredReference) and shape.none:
        return shape.none[0]
    is_free_text = isinstance(shape, Text) and not isinstance(shape, (Reference, NumberAsText))
    return "" if is_free_text else BAD
