"""Lists of plain values that people edit as text, with an item on each line."""

from apps.documents.shapes.base import Reading
from apps.documents.shapes.containers import ListOf
from apps.documents.values import BAD, Json, Path


class Lines(ListOf):
    pass


class NameSet(Lines):
    """Sorted and without repeats, so it is compared and merged name by name."""

    def read(self, raw: Json, at: Path, reading: Reading) -> Json:
        names = super().read(raw, at, reading)
        return names if names is BAD or BAD in names else sorted(set(names))
