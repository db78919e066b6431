"""Whether the records of two files are of one sort."""

import re
from collections import Counter
from collections.abc import Iterable, Set
from dataclasses import dataclass
from functools import lru_cache
from pathlib import PurePosixPath
from typing import Self

from apps.documents.phrases import singular
from apps.documents.schemas.convert import label_of
from apps.documents.values import Json

_OF_ANY_SORT = {"id", "key", "index", "name", "title", "label", "description", "comment"}
_HOLD_ANYTHING = {"data", "assets", "resources", "configs", "defs", "files", "tables", "jsons"}
_NEARLY_ALL = 0.85


@dataclass(frozen=True)
class Keys:
    """Those that tell something about a sort of record."""

    usual: Set[str]
    seen: Set[str]

    @classmethod
    def of(cls, values: Iterable[Json]) -> Self:
        objects = [value for value in values if isinstance(value, dict)]
        counts = Counter(key for each in objects for key in each)
        usual = (key for key, count in counts.items() if 2 * count > len(objects))
        return cls(telling(usual), telling(counts))

    @classmethod
    def of_schema(cls, schema: dict[str, Json]) -> Self:
        return cls(telling(schema.get("required", ())), telling(schema.get("properties", ())))

    def likeness(self, other: Self) -> float:
        """How many of the keys that are usual on one side the other knows, at worst."""
        pairs = (self.usual, other.seen), (other.usual, self.seen)
        return min(len(usual & seen) / len(usual) if usual else 1 for usual, seen in pairs)


def telling(keys: Iterable[str]) -> set[str]:
    return {key for key in keys if key.lower() not in _OF_ANY_SORT and key[:1] not in "$/"}


def are_one_kind(keys: Keys, path: str, other_keys: Keys, other_path: str) -> bool:
    """The less their paths say so, the more their keys must."""
    shared = len(keys.seen & other_keys.seen)
    if not shared or keys.likeness(other_keys) < _NEARLY_ALL:
        return False
    one, other = PurePosixPath(path), PurePosixPath(other_path)
    folder = one.parent.name if one.parent.name == other.parent.name else ""
    if is_plural(folder) or set(words_of(one.stem)) & set(words_of(other.stem)):
        return True
    if is_plural(one.stem) and is_plural(other.stem):  # each names a sort
        return False
    return shared >= (2 if folder else max(5, len(keys.seen | other_keys.seen) / 3))


def words_of(name: str) -> list[str]:
    return re.findall(r"[^\W\d_]{3,}", label_of(name).lower())


@lru_cache(1024)
def is_plural(name: str) -> bool:
    return singular(name) != name and name.lower() not in _HOLD_ANYTHING
