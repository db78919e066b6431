"""Texts such as "$schema" or "_comment" in an object of records, which are none of them."""

from collections import Counter, defaultdict
from collections.abc import Sequence
from typing import NamedTuple

from apps.documents.jsontext.items import Item
from apps.documents.values import Json


class Remark(NamedTuple):
    key: str
    value: str
    text: str
    after: str | None = None  # the keys of the records on either side, if there were any
    before: str | None = None


def is_remark(key: str | None, value: Json) -> bool:
    return key is not None and key.startswith(("$", "_", "//", "#")) and isinstance(value, str)


def is_gap(key: str | None, value: Json) -> bool:
    return value is None if key is None else is_remark(key, value)


def remarks_in(items: Sequence[Item]) -> dict[str, list[Json]]:
    """As they are stored: by key, so that drafts merge, and by count, as a key may repeat."""
    keys = [None, *(key for key, value, *_ in items if not is_remark(key, value)), None]
    counts: Counter[str | None] = Counter()
    remarks, place = {}, 0
    for key, value, text, _ in items:
        if is_remark(key, value):
            counts[key] += 1
            remarks[f"{key} {counts[key]}"] = [key, value, text, keys[place], keys[place + 1]]
        else:
            place += 1
    return remarks


def with_remarks(records: Sequence[Item], remarks: Sequence[Remark]) -> list[Item]:
    """A remark stays first, or last, or beside whichever of its two records is still there."""
    places = {record.key: place for place, record in enumerate(records)}

    def place_of(remark: Remark) -> int:
        if remark.after is None:
            return 0
        if remark.before is not None and remark.before not in places and remark.after in places:
            return places[remark.after] + 1
        return places.get(remark.before, len(records))

    above = defaultdict(list)
    for remark in remarks:
        above[place_of(remark)].append(Item(remark.key, remark.value, remark.text))
    items = [item for place, record in enumerate(records) for item in (*above[place], record)]
    return items + above[len(records)]
