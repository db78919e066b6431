"""Where a file's records are, and what names them."""

import re
from dataclasses import dataclass
from typing import Literal

from apps.adopted.files.remarks import is_remark
from apps.documents.jsontext.source import repeated_keys
from apps.documents.limits import MAX_NAME
from apps.documents.schemas.infer import are_alike
from apps.documents.values import Json

MAX_SECTIONS = 30  # an object with more is one collection, or one record
_MANY = 20

Layout = Literal["named", "positions", "keyed", "unnamed", "single"]

_IDS = ("id", "key", "slug", "code", "identifier", "uid", "uuid", "guid")
_TITLES = ("displayname", "name", "title", "label")
_NUMBERS = ("index", "idx", "number", "no", "level", "rank", "tier")
_ENDS_AS_AN_ID = re.compile(r"(?:[a-z](?:Id|ID|Key|Name)|[_ -](?i:id|key|name))$")
_WRITTEN_FOR_PROGRAMS = re.compile(r"[a-z0-9][\w.:/-]*|[A-Z0-9_]+", re.ASCII)
_SERIAL = re.compile(r"[0-9]+|[0-9a-fA-F-]{16,}")


@dataclass(frozen=True)
class Collection:
    """Records at the root of a file, or under the top-level key `section`.

    - named: a list of objects, each with a text or a whole number of its own at `key`.
    - positions: a list in which `key` equals the index, and other items are null.
    - keyed: an object of records by name, perhaps with remarks among them.
    - unnamed: a list of objects or lists.
    - single: the root as one record, less the sections that are collections.

    `title` is the key to show beside a name that says nothing, such as a number.
    """

    section: str | None
    layout: Layout
    key: str = ""
    title: str = ""


def find_collections(value: Json) -> list[Collection]:
    """The collections that a person would see in a file."""
    single = Collection(None, "single")
    if not isinstance(value, dict):
        return [_guess_list(None, value) or single]
    if _holds_records(value):
        return [Collection(None, "keyed")]
    sections = [found for key in value if (found := _guess_section(key, value))]
    if 0 < len(sections) <= MAX_SECTIONS and not all(map(_SERIAL.fullmatch, value)):
        return sections if len(sections) == len(value) else [*sections, single]
    nested = all(isinstance(item, dict) for item in value.values())
    keyed = (sections and _all_nested(value)) or (nested and len(value) == 1)
    return [Collection(None, "keyed") if keyed and _can_be_keyed(value) else single]


def possible_collections(value: Json) -> list[Collection]:
    """Every collection that would be valid. Of the root's, only "single" goes with sections."""
    sections = value.items() if isinstance(value, dict) else ()
    inner = [found for key, part in sections for found in _possible(key, part)]
    return [*_possible(None, value), Collection(None, "single"), *inner]


def keyed_records(value: dict[str, Json]) -> dict[str, Json]:
    return {key: record for key, record in value.items() if not is_remark(key, record)}


def _possible(section: str | None, value: Json) -> list[Collection]:
    if isinstance(value, dict):
        is_keyed = _all_nested(keyed_records(value)) and _can_be_keyed(value)
        return [Collection(section, "keyed")] if is_keyed else []
    if not isinstance(value, list):
        return []
    found = [_by_key(section, "named", key, value) for key in _naming_keys(value)]
    found += [_by_key(section, "positions", key, value) for key in _position_keys(value)]
    return [*found, Collection(section, "unnamed")] if _all_nested(value) else found


def _guess_section(key: str, root: dict[str, Json]) -> Collection | None:
    value = root[key]
    if not value or not isinstance(value, (dict, list)):
        return None
    is_a_record = any(_is_name(root.get(name)) for name in ("id", "Id", "ID", "name", "Name"))
    if is_a_record and len(value) < _MANY:
        return None  # such as the attacks of the one creature that the file describes
    if isinstance(value, dict):
        return Collection(key, "keyed") if _holds_records(value) else None
    return _guess_list(key, value) if any(isinstance(item, dict) for item in value) else None


def _guess_list(section: str | None, value: Json) -> Collection | None:
    if not isinstance(value, list):
        return None
    # Ids that count from 0 with no gap may be chance, and such a game may not expect a null.
    if None in value and (keys := _position_keys(value)):
        return _by_key(section, "positions", min(keys, key=lambda k: _word(k) not in _IDS), value)
    ranks = {key: rank for key in _naming_keys(value) if (rank := _rank(key, value))}
    if ranks:
        return _by_key(section, "named", min(ranks, key=ranks.__getitem__), value)
    return Collection(section, "unnamed") if _all_nested(value) else None


def _rank(key: str, records: list[dict[str, Json]]) -> int | None:
    """How readily a person would name the records by this key, from 1; None for not at all."""
    word, names = _word(key), [record[key] for record in records]
    is_text, is_first = isinstance(names[0], str), key == next(iter(records[0]))
    for_programs = is_text and all(map(_WRITTEN_FOR_PROGRAMS.fullmatch, names))
    reasons = (
        word in _IDS and is_text and not all(map(_SERIAL.fullmatch, names)),
        word == "name" and for_programs,
        word in _IDS,
        word == "name",
        is_first and _ENDS_AS_AN_ID.search(key),
        word in _TITLES,
        is_text and len(names) > 2 and _ENDS_AS_AN_ID.search(key),
        is_first and len(names) > 2 and (word in _NUMBERS or (is_text and _are_short(names))),
    )
    return next((rank for rank, holds in enumerate(reasons, 1) if holds), None)


def _by_key(section: str | None, layout: Layout, key: str, items: list[Json]) -> Collection:
    records = [item for item in items if item is not None]
    if not all(isinstance(r[key], int) or _SERIAL.fullmatch(r[key]) for r in records):
        return Collection(section, layout, key)
    texts = [k for k, value in records[0].items() if isinstance(value, str) and k != key]
    titles = [text for word in _TITLES for text in texts if _word(text) == word]
    titles += [text for text in texts if _word(text).endswith(_TITLES)]
    return Collection(section, layout, key, titles[0] if titles else "")


def _naming_keys(items: list[Json]) -> list[str]:
    if not items or not all(isinstance(item, dict) for item in items):
        return []
    return [key for key in items[0] if key and _are_names([item.get(key) for item in items])]


def _position_keys(items: list[Json]) -> list[str]:
    records = [(index, item) for index, item in enumerate(items) if item is not None]
    if not records or not all(isinstance(item, dict) for _, item in records):
        return []
    return [
        key
        for key in records[0][1]
        if key and all(type(item.get(key)) is int and item[key] == index for index, item in records)
    ]


def _are_names(values: list[Json]) -> bool:
    return (
        set(map(type, values)) in ({str}, {int})
        and len(set(values)) == len(values)
        and all(map(_is_name, values))
    )


def _is_name(value: Json) -> bool:
    if isinstance(value, str):
        return bool(value.strip()) and len(value) <= MAX_NAME and value.isprintable()
    return type(value) is int and len(str(value)) <= MAX_NAME


def _are_short(texts: list[str]) -> bool:
    return all(len(text) <= 40 and text.count(" ") < 4 for text in texts)


def _can_be_keyed(value: dict[str, Json]) -> bool:
    return not repeated_keys(value) and all(map(_is_name, value))


def _holds_records(value: dict[str, Json]) -> bool:
    records = list(keyed_records(value).values())
    objects = len(records) > 1 and all(isinstance(record, dict) for record in records)
    return objects and _can_be_keyed(value) and are_alike(records)


def _all_nested(value: dict[str, Json] | list[Json]) -> bool:
    items = value.values() if isinstance(value, dict) else value
    return all(isinstance(item, (dict, list)) for item in items)


def _word(key: str) -> str:
    return re.sub(r"[\W_]", "", key).lower()
