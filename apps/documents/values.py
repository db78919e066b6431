"""A document is the game's own JSON, whose rows and references also know their uids."""

import json
import re
from collections.abc import Callable, Iterable, Iterator
from enum import Enum
from hashlib import sha256
from typing import Any, Self

Json = Any
Step = str | int
Path = tuple[Step, ...]

_NUMBER = re.compile(r"-?[0-9]+(\.[0-9]+)?(e[-+][0-9]+)?")


class Doc(dict[str, Json]):
    """A record, or a row inside one. The uid survives copying, renaming and reordering."""

    __slots__ = ("uid",)

    def __init__(self, items: Any = (), uid: str = "") -> None:
        super().__init__(items)
        self.uid = uid


class Ref(str):
    """The name of another record, as it is written. The uid is empty until it has been resolved.

    `item` is the uid of a row, if it names one within the record. `spelling` tells apart the
    several ways in which one key may write a name.
    """

    __slots__ = ("item", "kind", "spelling", "uid")
    kind: str
    uid: str
    item: str
    spelling: str

    def __new__(
        cls, name: str, kind: str = "", uid: str = "", item: str = "", spelling: str = ""
    ) -> Self:
        ref = super().__new__(cls, name)
        ref.kind, ref.uid, ref.item, ref.spelling = kind, uid, item, spelling
        return ref

    @property
    def identity(self) -> str:
        """What a rename leaves as it is."""
        return f"{self.uid}{self.item}{self.spelling}" if self.uid else str(self)


class NumberRef(Ref):
    """A reference that the file has as a number. Here it is text, as every record's name is."""

    __slots__ = ()


def digits(ref: Ref) -> str:
    """A game reads 3.0 as 3."""
    return ref.removesuffix(".0") if type(ref) is NumberRef else ref


class Phrase(str):
    """Text with names inside it, such as "Starts with [Writing]"."""

    __slots__ = ("parts",)
    parts: tuple[str, ...]

    def __new__(cls, parts: Iterable[str]) -> Self:
        phrase = super().__new__(cls, "".join(parts := tuple(parts)))
        phrase.parts = parts
        return phrase

    @property
    def refs(self) -> list[Ref]:
        return [part for part in self.parts if isinstance(part, Ref)]


class Gap(Enum):
    BAD = "bad"  # a value that could not be read, and has been reported
    ABSENT = "absent"  # the side of a comparison that lacks the key

    def __bool__(self) -> bool:
        return False


BAD, ABSENT = Gap.BAD, Gap.ABSENT


def private(key: str) -> str:
    """A key of ours that is never exported. `Source` refuses an input that has one."""
    return "\0" + key


def is_private(step: Step) -> bool:
    return isinstance(step, str) and step.startswith("\0")


def public(doc: dict[str, Json]) -> dict[str, Json]:
    return {key: value for key, value in doc.items() if not is_private(key)}


MAY_HOLD_UIDS = (dict, list, Ref, Phrase)
_sorted = json.JSONEncoder(sort_keys=True, default=repr, check_circular=False).encode


def without_uids(value: Json) -> Json:
    """A copy without uids, as a file has it."""
    if isinstance(value, dict):
        return {
            str(key): without_uids(item) if isinstance(item, MAY_HOLD_UIDS) else item
            for key, item in value.items()
        }
    if isinstance(value, list):
        return [without_uids(item) for item in value]
    if type(value) is NumberRef and _NUMBER.fullmatch(value):
        return int(value) if value.lstrip("-").isdecimal() else float(value)
    return str(value) if isinstance(value, str) else value


def fingerprint(text: str) -> str:
    return sha256(text.encode()).hexdigest()[:32]


def by_value(value: Json) -> str:
    """Text that is equal for equal JSON, whatever its uids and the order of its keys."""
    return _sorted(value)


def same(one: Json, other: Json) -> bool:
    """Whether nothing differs. Unlike `==`, 1 is not 1.0, and a rename leaves references alike."""
    if one is other:
        return True
    if isinstance(one, dict):
        return (
            isinstance(other, dict)
            and (list(one) == list(other) or same(list(one), list(other)))
            and not is_other_row(one, other)
            and all(map(same, one.values(), other.values()))
        )
    if isinstance(one, list):
        return isinstance(other, list) and len(one) == len(other) and all(map(same, one, other))
    if isinstance(one, Phrase) and isinstance(other, Phrase):
        return same(list(one.parts), list(other.parts))
    if isinstance(one, Ref) and isinstance(other, Ref):
        if one.kind and other.kind and one.kind != other.kind:
            return False
        if one.uid and other.uid:
            has_moved = one.item and one == other  # the row has, to another record
            is_alike = one.item == other.item and one.spelling == other.spelling
            return bool(one.uid == other.uid or has_moved) and is_alike and type(one) is type(other)
    return bool(one == other) and type(one) is type(other)  # so a Ref differs from plain text


def is_other_row(one: Json, other: Json) -> bool:
    """Whether these are two rows, as opposed to two versions of one."""
    return isinstance(one, Doc) and isinstance(other, Doc) and one.uid != other.uid


def like(original: dict[str, Json], items: Iterable[tuple[str, Json]]) -> dict[str, Json]:
    """A new object with these items, which keeps the uid of the original."""
    return Doc(items, original.uid) if isinstance(original, Doc) else dict(items)


def value_at(value: Json, path: Path) -> Json:
    for step in path:
        try:
            value = ABSENT if isinstance(value, str) else value[step]
        except (KeyError, IndexError, TypeError):
            return ABSENT
    return value


def with_value(container: Json, path: Path, value: Json) -> Json:
    """A copy with one place set, or removed by ABSENT. Documents are shared: never edit one."""
    if not path:
        return value
    is_list = isinstance(container, list)
    copy: Any = list(container) if is_list else like(container, container.items())
    step = path[0]
    if len(path) > 1:
        copy[step] = with_value(copy[step] if is_list else copy.get(step, {}), path[1:], value)
    elif value is not ABSENT:
        copy[step] = value
    elif is_list or step in copy:
        del copy[step]
    return copy


def with_key(container: Json, path: Path, name: str) -> Json:
    """A copy in which the last key of the path has this name, and keeps its place."""
    holder = value_at(container, path[:-1])
    items = ((name if key == path[-1] else key, item) for key, item in holder.items())
    return with_value(container, path[:-1], like(holder, items))


def places_in(value: Json, path: Path = ()) -> Iterator[tuple[Path, Json]]:
    """The value and all that it holds, outermost first, each with its path."""
    yield path, value
    if isinstance(value, (dict, list)):
        for step, item in value.items() if isinstance(value, dict) else enumerate(value):
            yield from places_in(item, (*path, step))


def leaves(value: Json, path: Path = ()) -> Iterator[tuple[Path, Json]]:
    """Every value that is not a list or an object, with its path."""
    if isinstance(value, (dict, list)):
        for step, item in value.items() if isinstance(value, dict) else enumerate(value):
            yield from leaves(item, (*path, step))
    else:
        yield path, value


def refs_in(container: Json, path: Path = ()) -> list[tuple[Path, Ref]]:
    """One that is a key has the path of its value."""
    found: list[tuple[Path, Ref]] = []
    for step, item in container.items() if isinstance(container, dict) else enumerate(container):
        if type(step) is Ref:
            found.append(((*path, step), step))
        if isinstance(item, Ref):
            found.append(((*path, step), item))
        elif isinstance(item, Phrase):
            found += [((*path, step), ref) for ref in item.refs]
        elif isinstance(item, (dict, list)):
            found += refs_in(item, (*path, step))
    return found


def map_refs(value: Json, replace: Callable[[Ref], Json]) -> Json:
    """In the order of `refs_in`."""
    if isinstance(value, dict):
        items = {
            replace(key) if type(key) is Ref else key: (
                map_refs(item, replace) if isinstance(item, MAY_HOLD_UIDS) else item
            )
            for key, item in value.items()
        }
        return Doc(items, value.uid) if isinstance(value, Doc) else items
    if isinstance(value, list):
        return [map_refs(item, replace) for item in value]
    if isinstance(value, Phrase):
        phrase = Phrase(map_refs(part, replace) for part in value.parts)
        return phrase if phrase.refs else str(phrase)
    return replace(value) if isinstance(value, Ref) else value


def rows(doc: dict[str, Json], key: str) -> list[tuple[int, Doc]]:
    """The readable rows of a list, with their indexes."""
    return [(index, row) for index, row in enumerate(doc.get(key) or ()) if isinstance(row, Doc)]


def pointer(path: Path) -> str:
    """The path as an RFC 6901 JSON Pointer."""
    steps = (str(step).removeprefix("\0") for step in path)
    return "".join("/" + step.replace("~", "~0").replace("/", "~1") for step in steps)
