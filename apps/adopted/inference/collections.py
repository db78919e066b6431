"""Where a file's records are, and what names them."""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import Literal

from apps.adopted.documents import NAMING
from apps.adopted.files.remarks import is_remark
from apps.adopted.inference.naming import (
    IDS,
    SERIAL,
    best_naming,
    could_name,
    naming_by,
    naming_keys,
    word_of,
)
from apps.adopted.names import given_name
from apps.documents.jsontext.repeated import repeated_keys
from apps.documents.schemas.infer import are_alike
from apps.documents.values import Json, Path, value_at

MAX_SECTIONS = 30  # an object with more is one collection, or one record
_MANY = 20

Layout = Literal["named", "positions", "keyed", "unnamed", "single"]


@dataclass(frozen=True)
class Collection:
    """Records at the root of a file, or under the top-level key `section`.

    - named: a list of objects, each with a text or a whole number at `key`, but for slips.
    - positions: a list in which `key` equals the index, and other items are null.
    - keyed: an object of records by name, perhaps with remarks among them.
    - unnamed: a list of objects or lists.
    - single: the root as one record, less the sections that are collections.

    The other fields are those of `Naming`.
    """

    section: str | None
    layout: Layout
    key: str = ""
    title: str = ""
    other_keys: tuple[str, ...] = ()
    suffix: str = ""

    @property
    def path(self) -> Path:
        return () if self.section is None else (self.section,)


def find_collections(value: Json) -> list[Collection]:
    """The collections that a person would see in a file."""
    single = Collection(None, "single")
    if not isinstance(value, dict):
        return [guess_list(None, value) or single]
    if holds_records(value):
        return [Collection(None, "keyed")]
    sections = [found for key in value if (found := _guess_section(key, value))]
    if 0 < len(sections) <= MAX_SECTIONS and not all(map(SERIAL.fullmatch, value)):
        return sections if len(sections) == len(value) else [*sections, single]
    nested = all(isinstance(item, dict) for item in value.values())
    keyed = (sections and _all_nested(value)) or (nested and len(value) == 1)
    return [Collection(None, "keyed") if keyed and _can_be_keyed(value) else single]


def possible_collections(value: Json) -> list[Collection]:
    """Every collection that would be valid. Of the root's, only "single" goes with sections."""
    sections = value.items() if isinstance(value, dict) else ()
    inner = [found for key, part in sections for found in _possible(key, part)]
    return [*_possible(None, value), Collection(None, "single"), *inner]


def records_of(
    collection: Collection, value: Json, beside: Sequence[Collection] = ()
) -> list[tuple[str, Json]]:
    """Those that a file's value has in a collection, each with its name if it has one."""
    held = value_at(value, collection.path)
    if collection.layout == "single":
        sections = {each.section for each in beside} - {None}
        return [("", {k: v for k, v in held.items() if k not in sections} if sections else held)]
    if collection.layout == "keyed":
        return list(keyed_records(held).items())
    if collection.layout == "unnamed":
        return [("", item) for item in held]
    return [(_name(item, collection), item) for item in held if item is not None]


def _name(record: dict[str, Json], collection: Collection) -> str:
    keys = (key for key in (collection.key, *collection.other_keys) if could_name(record.get(key)))
    return given_name({**record, NAMING: [next(keys, collection.key), "", collection.suffix]})


def keyed_records(value: dict[str, Json]) -> dict[str, Json]:
    return {key: record for key, record in value.items() if not is_remark(key, record)}


def _possible(section: str | None, value: Json) -> list[Collection]:
    if isinstance(value, dict):
        is_keyed = _all_nested(keyed_records(value)) and _can_be_keyed(value)
        return [Collection(section, "keyed")] if is_keyed else []
    if not isinstance(value, list):
        return []
    found = [_by_key(section, "named", key, value) for key in naming_keys(value)]
    found += [_by_key(section, "positions", key, value) for key in _position_keys(value)]
    return [*found, Collection(section, "unnamed")] if _all_nested(value) else found


def _guess_section(key: str, root: dict[str, Json]) -> Collection | None:
    value = root[key]
    if not value or not isinstance(value, (dict, list)):
        return None
    is_a_record = any(could_name(root.get(name)) for name in ("id", "Id", "ID", "name", "Name"))
    if is_a_record and len(value) < _MANY:
        return None  # such as the attacks of the one creature that the file describes
    if isinstance(value, dict):
        return Collection(key, "keyed") if holds_records(value) else None
    return guess_list(key, value) if any(isinstance(item, dict) for item in value) else None


def guess_list(section: str | None, value: Json) -> Collection | None:
    if not isinstance(value, list):
        return None
    # Ids that count from 0 with no gap may be chance, and such a game may not expect a null.
    if None in value and (keys := _position_keys(value)):
        return _by_key(section, "positions", min(keys, key=lambda k: word_of(k) not in IDS), value)
    if naming := best_naming(value):
        return Collection(section, "named", *naming)
    return Collection(section, "unnamed") if _all_nested(value) else None


def _by_key(section: str | None, layout: Layout, key: str, items: list[Json]) -> Collection:
    return Collection(section, layout, *naming_by(key, [i for i in items if i is not None]))


def _position_keys(items: list[Json]) -> list[str]:
    records = [(index, item) for index, item in enumerate(items) if item is not None]
    if not records or not all(isinstance(item, dict) for _, item in records):
        return []
    return [
        key
        for key in records[0][1]
        if key and all(type(item.get(key)) is int and item[key] == index for index, item in records)
    ]


def _can_be_keyed(value: dict[str, Json]) -> bool:
    return not repeated_keys(value) and all(map(could_name, value))


def holds_records(value: dict[str, Json]) -> bool:
    records = list(keyed_records(value).values())
    objects = len(records) > 1 and all(isinstance(record, dict) for record in records)
    return objects and _can_be_keyed(value) and are_alike(records)


def _all_nested(value: dict[str, Json] | list[Json]) -> bool:
    items = value.values() if isinstance(value, dict) else value
    return all(isinstance(item, (dict, list)) for item in items)
