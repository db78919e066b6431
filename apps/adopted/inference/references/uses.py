"""The places in a kind's records where names may stand, and what stands there."""

import re
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, field
from functools import cached_property
from typing import Literal

from apps.adopted.files.likeness import words_of
from apps.documents.phrases import singular
from apps.documents.schemas.references import KEYS_OF_A_MAP, REFERENCE, DeclaredReference
from apps.documents.schemas.spellings import Frame
from apps.documents.schemas.walk import Keywords, Visit, keys_on_the_way, types_of, walk
from apps.documents.values import Json, Path, Phrase, is_private, value_at

Sort = Literal["text", "number", "key", "within"]

MARKS = [Frame(*each.split("…")) for each in ("[…]", "{{…}}", "{…}", "<…>")]
_INSIDE = {marks: DeclaredReference(within=marks) for marks in MARKS}
_SAYS_NOTHING = re.compile("name|key|id|ident|index|type|data|list|value|entry|str|ref")


@dataclass(eq=False)
class Sample:
    """A kind, as inference sees it."""

    slug: str
    label: str
    names: list[str]  # one for each value; empty where the game has none
    values: list[Json]
    schema: Keywords = field(default_factory=dict)
    naming_keys: Sequence[str] = ()
    are_files: bool = False  # its records are the game's other files, named by their paths
    is_tagged: bool = False
    spans_files: bool = False
    is_open: bool = False  # references are looked for in it, and its schema may change
    is_inferred: bool = False  # even the keys in that

    @cached_property
    def by_name(self) -> dict[str, Json]:
        return {name: value for name, value in zip(self.names, self.values, strict=True) if name}


@dataclass(eq=False)
class Use:
    sample: Sample
    at: Path  # within its schema
    sort: Sort
    marks: Frame | None = None
    # Each text with its holders: the name of the record, and the object or list that it is in.
    texts: dict[str, list[tuple[str, Json]]] = field(default_factory=dict)

    @property
    def keys(self) -> list[str]:
        return list(filter(None, keys_on_the_way(self.at)))

    @property
    def telling_keys(self) -> tuple[str, ...]:
        """From the nearest key that says something: "effects › id", and not just "id"."""
        keys = self.keys
        start = max((i for i, key in enumerate(keys) if nouns_in(key)), default=0)
        return tuple(keys[start:])

    @property
    def is_declared(self) -> bool:
        """Then it is only evidence for others."""
        at = (*self.at, KEYS_OF_A_MAP) if self.sort == "key" else self.at
        return bool(value_at(self.sample.schema, (*at, REFERENCE)))

    @property
    def is_naming(self) -> bool:
        return len(self.at) == 2 and self.at[1] in self.sample.naming_keys and self.sort != "key"


def nouns_in(text: str) -> list[str]:
    """In the singular, and without those that could be said of anything."""
    nouns = map(singular, words_of(text))
    return [noun for noun in nouns if not _SAYS_NOTHING.fullmatch(noun)]


def uses_in(sample: Sample) -> list[Use]:
    uses: dict[object, Use] = {}
    for name, value in zip(sample.names, sample.values, strict=True):
        for visit in walk(sample.schema, value):
            for sort, marks, text in _texts(visit, sample):
                if (key := (visit.at, sort, marks)) not in uses:
                    uses[key] = Use(sample, visit.at, sort, marks)
                holder = visit.value if sort == "key" else value_at(value, visit.path[:-1])
                uses[key].texts.setdefault(text, []).append((name, holder))
    return list(uses.values())


def _texts(visit: Visit, sample: Sample) -> Iterator[tuple[Sort, Frame | None, str]]:
    part, _, value, path = visit
    if part.keys() & {"enum", "const", "maxProperties"}:
        return
    if isinstance(value, dict):
        is_map = "additionalProperties" in part and "properties" not in part
        if is_map or (path and sample.is_inferred and "properties" in part):
            yield from (("key", None, key) for key in value if not is_private(key))
    elif type(value) is int and types_of(part) - {"null"} == {"integer"}:
        yield "number", None, str(value)
    elif isinstance(value, str) and types_of(part) - {"null"} == {"string"}:
        yield "text", None, str(value)
        for marks in (each for each in MARKS if each.before in value):
            if isinstance(phrase := _INSIDE[marks].marked(value, None), Phrase):
                yield from (("within", marks, str(ref)) for ref in phrase.refs)
