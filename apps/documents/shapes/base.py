"""What a shape is, and the state that is kept while one record is read."""

from __future__ import annotations

from abc import abstractmethod
from collections.abc import Mapping
from dataclasses import dataclass, field
from enum import Enum, auto
from typing import Literal, NamedTuple

from apps.documents.problems import CONVERTED, Code, Finding
from apps.documents.values import ABSENT, BAD, Gap, Json, Path

KeySpelling = Literal["game", "document"]


class Shape:
    """What a value must look like. Reading, forms and JSON Schema all derive from it.

    It is no ABC, which would make each `isinstance` with a shape several times as slow.
    """

    @abstractmethod
    def read(self, raw: Json, at: Path, reading: Reading) -> Json:
        """The value in its one written form, or BAD. Reading that result again changes nothing."""

    @abstractmethod
    def schema(self, declared: Declarations) -> dict[str, Json]: ...

    def parts(self) -> list[Shape]:
        return []


class Absent(Enum):
    """What becomes of a key that the input lacks."""

    REFUSED = auto()
    LEFT_OUT = auto()  # and so is a value that equals the default
    FILLED = auto()
    FILLED_WITH_WARNING = auto()


@dataclass(frozen=True)
class Applies:
    """When the game reads a key: each sibling has one of its values, or with None, any value."""

    siblings: Mapping[str, tuple[Json, ...] | None]
    words: str

    def to(self, doc: Mapping[str, Json]) -> bool:
        """A sibling that could not be read gets the benefit of the doubt."""
        for name, allowed in self.siblings.items():
            value = doc.get(name, ABSENT)
            if value is not BAD and (value is ABSENT if allowed is None else value not in allowed):
                return False
        return True


@dataclass(frozen=True)
class Key:
    name: str
    shape: Shape
    label: str
    help: str = ""
    absent: Absent = Absent.REFUSED
    default: Json = ABSENT
    initial: Json = ABSENT  # what the form of a new row starts with
    applies: Applies | None = None
    document_spelling: str | None = None
    as_written: bool = False  # from a JSON Schema: nothing is corrected, filled in or left out
    nullable: bool = False


class OutsideNames(NamedTuple):
    """What a game uses and does not define."""

    known: frozenset[str] = frozenset()
    is_complete: bool = False  # or else the list is a guess


@dataclass(frozen=True)
class Declarations:
    """What the team has declared: keys, by the noun of the object that takes them, and the whole
    shapes of some kinds, by slug. Each version names what it stands beside, for good."""

    keys: Mapping[str, Mapping[str, Key]] = field(default_factory=dict)
    version: str = ""
    shapes: Mapping[str, Shape] = field(default_factory=dict)
    versions: Mapping[str, str] = field(default_factory=dict)  # by slug; under "", of the keys
    names: Mapping[str, OutsideNames] = field(default_factory=dict)  # by the name of their list
    lists_used: frozenset[str] = frozenset()  # by the references among its keys and shapes
    copied_keys: frozenset[str] = frozenset()  # whose values those references copy

    @classmethod
    def joined(cls, parts: Mapping[str, Declarations]) -> Declarations:
        """Those of several records, each given under its record's version."""
        keys: dict[str, dict[str, Key]] = {}
        names: dict[str, OutsideNames] = {}
        shapes, versions, copied = {}, {"": ""}, frozenset[str]()
        for version, part in parts.items():
            names |= part.names
            copied |= part.copied_keys
            for noun, declared in part.keys.items():
                keys.setdefault(noun, {}).update(declared)
                versions[""] += version
            for slug, shape in part.shapes.items():
                shapes[slug], versions[slug] = shape, version
        return cls(keys, "".join(parts), shapes, versions, names, copied_keys=copied)

    def version_for(self, slug: str) -> str:
        """Of all that a record of this kind is checked against."""
        return self.versions.get(slug) or self.versions.get("", self.version)

    def outside(self, title: str) -> OutsideNames:
        return self.names.get(title, OutsideNames())

    def of(self, noun: str) -> Mapping[str, Key]:
        return self.keys.get(noun, {})


NOTHING_DECLARED = Declarations()


@dataclass(slots=True)
class Reading:
    declared: Declarations = NOTHING_DECLARED
    homes: Mapping[str, str] = field(default_factory=dict)  # the noun that each known key is on
    findings: list[Finding] = field(default_factory=list)
    spellings: list[tuple[Path, Key, KeySpelling]] = field(default_factory=list)
    origins: dict[Path, tuple[Path, Path]] = field(default_factory=dict)

    def report(self, code: Code, at: Path, text: str) -> Gap:
        self.findings.append(Finding(code, at, text))
        return BAD

    def convert(self, at: Path, text: str, value: Json = None) -> Json:
        self.findings.append(Finding(CONVERTED, at, text))
        return value

    def move(self, parent: Path, source: Path, target: Path) -> None:
        """Remember that what the input has at `source` is read as `target`."""
        self.origins[(*parent, *target)] = (parent, source)

    def source(self, path: Path) -> Path:
        """The path in the input of a path in the document."""
        for length in range(len(path), 0, -1):
            if origin := self.origins.get(path[:length]):
                return (*self.source(origin[0]), *origin[1], *path[length:])
        return path
