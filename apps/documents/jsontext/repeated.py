"""Keys that stand twice in one object, of which a dict keeps only the last."""

from collections import Counter
from collections.abc import Iterator
from typing import Self

from apps.documents.values import Json, Path, places_in


class Repeating(dict[str, Json]):
    """An object that had some keys twice. Whoever reads it reports them."""

    repeated: list[str]

    @classmethod
    def of(cls, pairs: list[tuple[str, Json]]) -> Self:
        marked, counts = cls(pairs), Counter(key for key, _ in pairs)
        marked.repeated = [key for key, count in counts.items() if count > 1]
        return marked


def repeated_keys(raw: dict[str, Json]) -> list[str]:
    return raw.repeated if isinstance(raw, Repeating) else []


def repetitions(value: Json) -> Iterator[Path]:
    """Each key that stands twice in its object."""
    return ((*path, key) for path, each in places_in(value) for key in repeated_keys(each))
