"""A JSON Schema that stands alone, with each `$ref` replaced by what it names.

Only recursion keeps a `$ref`: to "#", or to one of the root's `$defs`.
"""

import re
from collections.abc import Iterator
from itertools import count

from apps.documents.limits import MAX_DEPTH
from apps.documents.refusals import Refusal
from apps.documents.schemas.refs import (
    IN_PLACE,
    REFS,
    Part,
    ReadFile,
    Resolver,
    draft_of,
    id_keyword,
)
from apps.documents.schemas.walk import DEFINITIONS
from apps.documents.values import ABSENT, Json, Path

MAX_PARTS = 50_000

_DROPPED = {*REFS, *DEFINITIONS, "$id", "$anchor", "$dynamicAnchor", "$recursiveAnchor"}
_NOTES = {"$schema", "$comment", "title", "description", "default", "examples", "deprecated"}
# Keywords that change each other's meaning when they stand in one object.
_READ_TOGETHER = (
    {"properties", "patternProperties", "additionalProperties"},
    {"items", "prefixItems", "additionalItems"},
    {"contains", "minContains", "maxContains"},
    {"if", "then", "else"},
)


class BadSchema(Refusal):
    """Its text continues a sentence about the schema."""


def inlined(schema: Json, read_file: ReadFile = lambda _: ABSENT) -> Json:
    """Raises BadSchema. Its result comes through a second time unchanged."""
    resolver = Resolver(schema, read_file)
    return _Inliner(resolver, resolver.root).result()


def standing_alone(part: Json, within: Json) -> Json:
    """A schema that was taken from another, or put together from pieces of it."""
    resolver = Resolver(within, lambda _: ABSENT)
    dialect = {"$schema": within["$schema"]} if "$schema" in within else {}
    return dialect | _Inliner(resolver, resolver.root.at(part)).result()


def is_note(keyword: str) -> bool:
    """Whether the keyword refuses no value."""
    return keyword in _NOTES or keyword.startswith("x-")


class _Inliner:
    def __init__(self, resolver: Resolver, root: Part) -> None:
        self.resolver, self.root = resolver, root
        self.parts = 0
        self.roots: set[int] = set()  # the root, and what it is only another name for
        self.names: dict[int, str] = {}  # within `$defs`, by the id of a recursive part
        self.waiting: list[Part] = []
        self.reached: dict[tuple[int, bool], list[Part]] = {}
        self.recursive: dict[tuple[int, bool], bool] = {}

    def result(self) -> Json:
        part = self.root
        while isinstance(part.schema, dict) and id(part.schema) not in self.roots:
            self.roots.add(id(part.schema))
            if "$ref" in part.schema and all(map(is_note, _own_keywords(part))):
                part = next(self._targets(part))[1]
        result, definitions = self._copy(self.root, 0, is_top=True), {}
        for part in self.waiting:  # which grows meanwhile
            definitions[self.names[id(part.schema)]] = self._in_dialect(part, self.root, 1)
        return result | {"$defs": definitions} if definitions else result

    def _copy(self, part: Part, depth: int, *, is_top: bool) -> Json:
        """While it `is_top`, the part describes the whole value, whose form needs its keys."""
        self.parts += 1
        if self.parts > MAX_PARTS or depth > MAX_DEPTH:
            raise BadSchema("is too large, or too deeply nested, once its $refs are written out.")
        if not isinstance(part.schema, dict):
            return part.schema
        copy = _own_keywords(part)
        for (keyword, *step), inner in _applied(part):
            held = self._copy(inner, depth + 1, is_top=is_top and keyword in IN_PLACE)
            if not step:
                copy[str(keyword)] = held
                continue
            if copy[str(keyword)] is part.schema[keyword]:
                copy[str(keyword)] = part.schema[keyword].copy()
            copy[str(keyword)][step[0]] = held
        for ref, target in self._targets(part):
            if self._leads_back(target, in_place=True):
                raise BadSchema("is recursive without end: a $ref leads back to itself.")
            if is_top or not (id(target.schema) in self.roots or self._leads_back(target)):
                copy = _beside(self._in_dialect(target, part, depth + 1, is_top=is_top), copy)
            else:
                copy = _beside({"$ref": self._address(target, ref)}, copy)
        return copy

    def _in_dialect(self, part: Part, around: Part, depth: int, *, is_top: bool = False) -> Json:
        """A copy that names its dialect only if the schema `around` it has another."""
        copy = self._copy(part, depth, is_top=is_top)
        if not isinstance(copy, dict):
            return copy
        copy.pop("$schema", None)
        is_foreign = draft_of(part.dialect) != draft_of(around.dialect)
        return {"$schema": part.dialect, **copy} if is_foreign and part.dialect else copy

    def _targets(self, part: Part) -> Iterator[tuple[str, Part]]:
        for keyword in filter(part.schema.__contains__, REFS):
            try:
                yield part.schema[keyword], self.resolver.target(part, keyword)
            except LookupError as fault:
                raise BadSchema(str(fault)) from None

    def _address(self, target: Part, ref: str) -> str:
        if id(target.schema) in self.roots:
            return "#"
        if id(target.schema) not in self.names:
            word = re.sub(r"[^\w.-]", "", re.split("[/#]", ref)[-1], flags=re.ASCII) or "part"
            names = (f"{word}{number or ''}" for number in count())
            self.names[id(target.schema)] = next(n for n in names if n not in self.names.values())
            self.waiting.append(target)
        return f"#/$defs/{self.names[id(target.schema)]}"

    def _leads_back(self, start: Part, *, in_place: bool = False) -> bool:
        """Without passing the root; or, if `in_place`, without going into the value."""
        key = id(start.schema), in_place
        if key not in self.recursive:
            seen, waiting = set() if in_place else set(self.roots), [start]
            while waiting and key[0] not in seen:
                new = {id(t.schema): t for t in self._reaches(waiting.pop(), in_place)}
                waiting += (target for known, target in new.items() if known not in seen)
                seen.update(new)
            self.recursive[key] = key[0] in seen
        return self.recursive[key]

    def _reaches(self, start: Part, in_place: bool) -> list[Part]:
        """What the `$ref`s within a part name."""
        key = id(start.schema), in_place
        if key not in self.reached:
            parts = [start] if isinstance(start.schema, dict) else []
            for part in parts:  # which grows meanwhile
                parts += [p for steps, p in _applied(part) if steps[0] in IN_PLACE or not in_place]
            self.reached[key] = [target for part in parts for _, target in self._targets(part)]
        return self.reached[key]


def _own_keywords(part: Part) -> dict[str, Json]:
    """Up to draft 7, whatever stands beside a `$ref` is ignored."""
    only_notes = "$ref" in part.schema and draft_of(part.dialect) <= 7
    dropped = _DROPPED | {id_keyword(part.dialect)}
    return {
        keyword: value
        for keyword, value in part.schema.items()
        if keyword not in dropped and (is_note(keyword) or not only_notes)
    }


def _applied(part: Part) -> list[tuple[Path, Part]]:
    own = _own_keywords(part)
    return [(steps, inner) for steps, inner in part.inner() if steps[0] in own]


def _beside(target: Json, siblings: dict[str, Json]) -> dict[str, Json]:
    """Both apply. They share one object only where that changes the meaning of neither."""
    if isinstance(target, dict) and "$schema" not in target:
        theirs, ours = ({k for k in each if not is_note(k)} for each in (target, siblings))
        sees_all = ours and theirs & {"unevaluatedProperties", "unevaluatedItems"}
        if not (sees_all or theirs & ours or any(g & theirs and g & ours for g in _READ_TOGETHER)):
            return target | siblings
    others = siblings.get("allOf", [])
    return {**siblings, "allOf": [target, *others] if isinstance(others, list) else others}
