"""The strings in a language file's JSON. Whatever else it holds stays in its text."""

import json
import re
from collections.abc import Iterator, Sequence

from apps.adopted.documents import TEXT
from apps.documents.diff.order import merge_order
from apps.documents.limits import MAX_NAME
from apps.documents.records import Record
from apps.documents.values import Json

Steps = tuple[str, ...]  # the keys that lead to a string. Joined by dots, they are its name

_REMARK = re.compile(r"\$schema|_+comment|//|@", re.IGNORECASE)


def strings_in(value: dict[str, Json]) -> dict[str, tuple[Steps, str]]:
    found = ((".".join(steps), steps, text) for steps, text in _texts(value, ()))
    return {name: (steps, text) for name, steps, text in found if 0 < len(name) <= MAX_NAME}


def is_string(key: str, value: Json) -> bool:
    return isinstance(value, str) and not _REMARK.match(key)


def first_steps(record: Record) -> Steps:
    """Where it stood when it was first imported; nowhere for one that was made here."""
    return tuple(json.loads(record.doc[TEXT] or "[]"))


def usual_steps(records: Sequence[Record]) -> dict[str, Steps]:
    """By name, where each goes in a file that lacks it. A new name is nested as the others are."""
    known = {".".join(steps): steps for steps in map(first_steps, records)}
    groups = {".".join(s[:n]): s[:n] for s in known.values() for n in range(1, len(s))}
    is_nested = groups and not any("." in step for steps in known.values() for step in steps)

    def steps_of(name: str) -> Steps:
        group = max((each for each in groups if name.startswith(f"{each}.")), key=len, default="")
        rest = name.removeprefix(f"{group}.") if group else name
        return *groups.get(group, ()), *(rest.split(".") if is_nested else [rest])

    return {record.name: known.get(record.name) or steps_of(record.name) for record in records}


def with_strings(value: dict[str, Json], records: Sequence[Record], language: str) -> Json:
    """The file's JSON with these strings. One that is new follows its predecessor among them."""
    own = {name: steps for name, (steps, _) in strings_in(value).items()}
    usual, held = usual_steps(records), [record for record in records if language in record.doc]
    places = {own.get(record.name) or usual[record.name]: record for record in held}
    tree: dict[str, Json] = {}
    renamed: dict[Steps, str] = {}
    for steps, record in places.items():
        # Where a string stands in the way of a group, the rest of the name is one key.
        depth = next((n for n in range(len(steps)) if steps[: n + 1] in places), 0)
        group = tree
        for step in steps[:depth]:
            group = group.setdefault(step, {})
        group[".".join(steps[depth:])] = record.doc[language]
        former = own.get(".".join(first_steps(record)))
        if former and former not in places and record.name not in own and former[:-1] == steps[:-1]:
            renamed[former] = steps[-1]
    return _laid_over(value, tree, (), set(own.values()), renamed)


def _laid_over(
    old: dict[str, Json],
    new: dict[str, Json],
    at: Steps,
    strings: set[Steps],
    renamed: dict[Steps, str],
) -> dict[str, Json]:
    values = dict(new)
    for key, value in old.items():
        if isinstance(value, dict) and isinstance(inner := new.get(key, {}), dict):
            if (group := _laid_over(value, inner, (*at, key), strings, renamed)) or not value:
                values[key] = group
        elif (*at, key) not in strings:
            values.setdefault(key, value)
    keys = [renamed.get((*at, key), key) for key in old]
    return {key: values[key] for key in with_inserted(keys, list(new)) if key in values}


def with_inserted(keys: list[str], others: list[str]) -> list[str]:
    """With those of the `others` that they lack, each behind the one that it follows there."""
    return merge_order([], keys[::-1], others[::-1], {*keys, *others})[::-1]


def _texts(group: dict[str, Json], at: Steps) -> Iterator[tuple[Steps, str]]:
    for key, value in group.items():
        if is_string(key, value):
            yield (*at, key), value
        elif isinstance(value, dict) and not _REMARK.match(key):
            yield from _texts(value, (*at, key))
