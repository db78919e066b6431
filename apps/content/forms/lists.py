"""The inputs of lists. The browser sends a token for each item, in the order that they stand in."""

from collections.abc import Callable
from dataclasses import dataclass

from django.http import QueryDict

from apps.content.forms.inputs import Collected, Input, TextInput
from apps.documents.phrases import quoted
from apps.documents.problems import DUPLICATE_KEY, MISSING_KEY
from apps.documents.schemas.shapes import NamedMap
from apps.documents.shapes.base import Absent, Key
from apps.documents.shapes.scalars import Text
from apps.documents.values import ABSENT, Json, Path

Make = Callable[[str, Json], Input]  # from a name and a value


@dataclass(frozen=True)
class Blank:
    """What a list's Add button adds: the page has one template of it, under this id."""

    id: str
    style: str  # "row", "value", "chip" or "pair"
    noun: str
    make: Make

    @property
    def input(self) -> Input:
        return self.make("__list__.__token__", ABSENT)


class Items(Input):
    template = "editor/items.html"
    most = 0  # how many the page lets a person add; 0 for any number

    def __init__(self, key: Key, name: str, values: list[Json], blank: Blank) -> None:
        super().__init__(key, name, values)
        self.blank = blank
        self.is_wide = blank.style in ("row", "pair")
        self.items = {str(index): self._make(str(index), v) for index, v in enumerate(values)}

    def bind(self, data: QueryDict) -> None:
        earlier = self.items
        self.items = {t: earlier.get(t) or self._make(t, ABSENT) for t in data.getlist(self.name)}
        for item in self.items.values():
            item.bind(data)

    def value(self, at: Path, collected: Collected) -> Json:
        values: list[Json] = []
        for item in self.items.values():
            if (value := item.read((*at, len(values)), collected)) is not ABSENT:
                values.append(value)
        return values if values or self.key.absent is not Absent.LEFT_OUT else ABSENT

    @property
    def entries(self) -> list[tuple[str, Input]]:
        return list(self.items.items())

    def _make(self, token: str, value: Json) -> Input:
        return self.blank.make(f"{self.name}.{token}", value)


class AtMostOne(Items):
    """An optional row."""

    most = 1

    def value(self, at: Path, collected: Collected) -> Json:
        return next((item.read(at, collected) for item in self.items.values()), ABSENT)


class Pair(Input):
    """A name of the team's choosing and its value. `at` is the path of the object around it."""

    template = "editor/pair.html"

    def __init__(self, key: Key, name: str, pair: Json, make: Make) -> None:
        super().__init__(key, name, pair)
        label, value = pair or (ABSENT, ABSENT)
        names = key.shape.keys if isinstance(key.shape, NamedMap) else Text()
        self.left = TextInput(
            Key("name", names, "name", absent=Absent.LEFT_OUT), f"{name}.name", label
        )
        self.right = make(f"{name}.value", value)

    def bind(self, data: QueryDict) -> None:
        self.left.bind(data)
        self.right.bind(data)

    def read(self, at: Path, collected: Collected) -> Json:
        return self.value(at, collected)

    def value(self, at: Path, collected: Collected) -> Json:
        label = self.left.value(at, collected)
        if label is not self.left.initial and label:
            label = label.strip()
        value = self.right.value(at, collected)
        if (label is ABSENT) != (value is ABSENT):
            lacking = "name" if label is ABSENT else "value"
            collected.refuse(self, MISSING_KEY, f"Give this a {lacking}, or remove it.")
        if label is ABSENT or value is ABSENT:
            return ABSENT
        collected.inputs[(*at, label)] = self
        return label, value


class PairsInput(Items):
    when_picked: Json = {}

    def value(self, at: Path, collected: Collected) -> Json:
        return self.added_to({}, at, collected) or ABSENT

    def added_to(self, values: dict[str, Json], at: Path, collected: Collected) -> dict[str, Json]:
        for item in self.items.values():
            if pair := item.read(at, collected):
                if pair[0] in values:
                    text = f"{quoted(pair[0])} is here twice. Keep one."
                    collected.refuse(item, DUPLICATE_KEY, text)
                values[pair[0]] = pair[1]
        return values
