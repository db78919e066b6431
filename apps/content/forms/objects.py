"""The inputs of an object: its keys, its alternatives, and the keys that nobody declared."""

from collections.abc import Iterable, Sequence

from django.http import QueryDict

from apps.content.forms.inputs import Collected, Input
from apps.content.forms.lists import PairsInput
from apps.documents.records import new_uid
from apps.documents.schemas.shapes import TupleOf
from apps.documents.shapes.base import Absent, Key
from apps.documents.values import ABSENT, Doc, Json, Path


class OneOf:
    """Keys of which an object has exactly one. A select picks it, and the others are not read."""

    def __init__(self, name: str, label: str, members: list[Input], initial: Json) -> None:
        self.name = name
        self.label = label
        self.members = members
        present = (member.key.name for member in members if member.key.name in (initial or ()))
        self.picked = next(present, members[0].key.name)


class Fields(Input):
    template = "editor/fields.html"
    is_wide = True
    when_picked: Json = {}

    def __init__(
        self,
        key: Key,
        name: str,
        initial: Json,
        *,
        inputs: list[Input],
        extras: PairsInput,
        one_of: OneOf | None,
        unseen: Sequence[str] = (),
        schema_order: Sequence[str] = (),
        rare: Iterable[str] = (),
    ) -> None:
        super().__init__(key, name, initial)
        self.inputs = inputs
        self.extras = extras
        self.one_of = one_of
        self.schema_order = schema_order
        self.unseen = unseen  # private keys without an input, which keep their values
        self.rare = set(rare)  # keys that it lacks, as nearly all of its sort do

    @property
    def folded(self) -> list[Input]:
        return [each for each in self.inputs if each.key.name in self.rare and not each.notes]

    @property
    def takes_extras(self) -> bool:
        return bool(self.inputs or not self.one_of) and not isinstance(self.key.shape, TupleOf)

    def bind(self, data: QueryDict) -> None:
        for each in [*self.inputs, self.extras, *(self.one_of.members if self.one_of else ())]:
            each.bind(data)
        if self.one_of:
            self.one_of.picked = data.get(self.one_of.name, "")

    def value(self, at: Path, collected: Collected) -> Json:
        values = {each.key.name: each.read((*at, each.key.name), collected) for each in self.inputs}
        if self.one_of:
            for member in self.one_of.members:
                if (name := member.key.name) == self.one_of.picked:
                    value = member.read((*at, name), collected)
                    values[name] = member.when_picked if value is ABSENT else value
        values = {name: value for name, value in values.items() if value is not ABSENT}
        self.rare -= values.keys()
        self.extras.added_to(values, at, collected)
        # Extra keys are written in their own order, which must outlive a save.
        initial = self.initial or {}
        values |= {name: initial[name] for name in self.unseen}
        order = [name for name in initial if name in values]
        place = 0
        for name in self.schema_order:  # a new key stands where the other records have it
            if name in values and name not in initial:
                order.insert(place, name)
            place = order.index(name) + 1 if name in values else place
        order = list(dict.fromkeys([*order, *values]))
        uid = new_uid() if self.initial is ABSENT else getattr(self.initial, "uid", "")
        return Doc(((name, values[name]) for name in order), uid)


class RowInput(Fields):
    """An object that has a box of its own."""

    template = "editor/row.html"


class GroupInput(Fields):
    """Keys that belong together under a heading."""

    template = "editor/group.html"


class Range(Fields):
    """A small optional object, on one line. Since `{}` is a value, a checkbox says that it is."""

    template = "editor/range.html"
    is_wide = False
    is_any: bool | None = None

    def bind(self, data: QueryDict) -> None:
        super().bind(data)
        self.is_any = self.name in data

    @property
    def checked(self) -> bool:
        return self.initial == {} if self.is_any is None else self.is_any

    def value(self, at: Path, collected: Collected) -> Json:
        value = super().value(at, collected)
        return value if value or self.checked or self.key.absent is not Absent.LEFT_OUT else ABSENT
