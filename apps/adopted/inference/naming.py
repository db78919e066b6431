"""Which of their keys name the records of a list."""

import re
from typing import NamedTuple

from apps.documents.limits import MAX_NAME
from apps.documents.values import Json

IDS = ("id", "key", "slug", "code", "ident", "identifier", "uid", "uuid", "guid")
SERIAL = re.compile(r"[0-9]+|[0-9a-fA-F-]{16,}")

_TITLES = ("displayname", "name", "title", "label")
_NUMBERS = ("index", "idx", "number", "no", "level", "rank", "tier")
_STAND_INS = ("abstract", "result", "output")  # what a template or a recipe is known by
_ENDS_AS_AN_ID = re.compile(r"(?:[a-z](?:Id|ID|Key|Name)|[_ -](?i:id|key|name))$")
_WRITTEN_FOR_PROGRAMS = re.compile(r"[a-z0-9][\w.:/-]*|[A-Z0-9_]+", re.ASCII)

Objects = list[dict[str, Json]]


class Naming(NamedTuple):
    key: str
    title: str = ""  # shown beside a name that says nothing, such as a number
    other_keys: tuple[str, ...] = ()  # which name the records that lack `key`
    suffix: str = ""  # whose value, where there is one, ends the name


def best_naming(items: list[Json]) -> Naming | None:
    """As a person would name them: by a stable id rather than by what players read."""
    ranks = {key: rank for key in naming_keys(items) if (rank := _rank(key, items))}
    return naming_by(min(ranks, key=ranks.__getitem__), items) if ranks else None


def naming_keys(items: list[Json]) -> list[str]:
    """Those that name every record, and those that are meant to although the game has slips."""
    if not items or not all(isinstance(item, dict) for item in items):
        return []
    keys = dict.fromkeys([*items[0], *(key for item in items for key in item if _is_meant(key))])
    return [key for key in keys if key and (_names_all(key, items) or _names_most(key, items))]


def naming_by(key: str, records: Objects) -> Naming:
    names = _names(key, records)
    is_serial = all(isinstance(name, int) or SERIAL.fullmatch(name) for name in names)
    return Naming(
        key,
        title_among(records[0], key) if is_serial else "",
        _other_keys(key, records),
        _suffix(key, records) if len(set(names)) < len(names) else "",
    )


def title_among(record: dict[str, Json], key: str = "") -> str:
    texts = [k for k, value in record.items() if isinstance(value, str) and k != key]
    titles = [text for word in _TITLES for text in texts if word_of(text) == word]
    titles += [text for text in texts if word_of(text).endswith(_TITLES)]
    return titles[0] if titles else ""


def could_name(value: Json) -> bool:
    """Stricter than `is_name`, which says what counts once the naming key is chosen."""
    if isinstance(value, str):
        return bool(value.strip()) and len(value) <= MAX_NAME and value.isprintable()
    return type(value) is int and len(str(value)) <= MAX_NAME


def word_of(key: str) -> str:
    return re.sub(r"[\W_]", "", key).lower()


def _rank(key: str, records: Objects) -> float | None:
    """How readily a person would name the records by this key, from 1; None for not at all."""
    word, names = word_of(key), _names(key, records)
    is_text, is_first = isinstance(names[0], str), key == next(iter(records[0]), None)
    for_programs = is_text and all(map(_WRITTEN_FOR_PROGRAMS.fullmatch, names))
    is_worded = is_text and not all(map(SERIAL.fullmatch, names))
    reasons = (
        is_worded and (word in IDS or (word == "index" and for_programs)),
        word == "name" and for_programs,
        word in IDS,
        word == "index" or (is_first and for_programs and _ENDS_AS_AN_ID.search(key)),
        word == "name",
        is_first and _ENDS_AS_AN_ID.search(key),
        word in _TITLES,
        word in _STAND_INS and for_programs,
        is_text and len(names) > 2 and _ENDS_AS_AN_ID.search(key),
        is_first and len(names) > 2 and (word in _NUMBERS or (is_text and _are_short(names))),
    )
    rank = next((rank for rank, holds in enumerate(reasons, 1) if holds), None)
    is_flawed = len(set(names)) < (len(names) if rank == 1 else len(records))
    return rank + 1.5 if rank and rank > 1 and is_flawed else rank


def _is_meant(key: str) -> bool:
    return len(key) < 15 and word_of(key) in (*IDS, "index", "name", *_STAND_INS)


def _names(key: str, records: Objects) -> list[Json]:
    return [record[key] for record in records if could_name(record.get(key))]


def _names_all(key: str, records: Objects) -> bool:
    names = _names(key, records)
    return len(set(names)) == len(records) and len(set(map(type, names))) == 1


def _names_most(key: str, records: Objects) -> bool:
    if not _is_meant(key):
        return False
    names, values = _names(key, records), (record.get(key) for record in records)
    if any(
        isinstance(value, (str, int)) and value != "" and not could_name(value) for value in values
    ):
        return False
    named = len(names) + sum(len(_names(other, records)) for other in _other_keys(key, records))
    is_distinct = len(set(names)) > 0.6 * len(names) and len(set(map(type, names))) == 1
    return is_distinct and 2 * named > len(records)


def _other_keys(key: str, records: Objects) -> tuple[str, ...]:
    """Such as `abstract`, which only the records without an `id` have."""
    lacking = [record for record in records if not could_name(record.get(key))]
    beside = {k for record in records if could_name(record.get(key)) for k in record if lacking}
    keys = dict.fromkeys(k for record in lacking for k in record if k not in beside)
    meant = [k for k in keys if _is_meant(k) or _ENDS_AS_AN_ID.search(k)]
    return tuple(k for k in meant if all(could_name(r[k]) for r in lacking if k in r))


def _suffix(key: str, records: Objects) -> str:
    keys = (k for record in records for k in record if could_name(record[k]) and k != key)
    return next((k for k in keys if k.lower().endswith("suffix")), "")


def _are_short(texts: list[str]) -> bool:
    return all(len(text) <= 40 and text.count(" ") < 4 for text in texts)
