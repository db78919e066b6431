from collections.abc import Iterable, Mapping
from dataclasses import dataclass
from typing import Self

from django.core.signing import BadSignature, Signer
from django.http import QueryDict
from django.utils.text import capfirst

from apps.content.forms.builder import Arrangement
from apps.content.forms.inputs import Collected, InputProblem, TextInput
from apps.content.forms.objects import Fields
from apps.content.forms.offers import offer_for, offer_to_add_name
from apps.content.forms.schema_builder import SchemaBuilder
from apps.content.forms.starting_values import Examples
from apps.content.mapping.kinds import stored_kind
from apps.documents.checks.declarations import follow_renames
from apps.documents.content import Content
from apps.documents.frozen import freeze, thaw
from apps.documents.kinds import Kind
from apps.documents.problems import Problem
from apps.documents.records import Record
from apps.documents.refusals import Forbidden
from apps.documents.sentences import Part, Term, parts_of
from apps.documents.shapes.base import Declarations, Key
from apps.documents.shapes.containers import Sized
from apps.documents.shapes.objects import Object
from apps.documents.shapes.scalars import Choice
from apps.documents.values import ABSENT, Doc, Json


@dataclass(frozen=True)
class Basis:
    """What a form was built from. The page sends it back signed, so that the inputs are read as
    they were shown, and a clash can be explained, whatever has happened to the draft since."""

    kind: Kind
    seen: Record | None  # the stored version that saving replaces
    initial: Json
    declaring: list[Record]

    @property
    def declared(self) -> Declarations:
        return Content().with_records(self.declaring).declared

    def following_renames(self, raw: Json, content: Content) -> tuple[Record | None, Json]:
        """`seen` and what was typed, under the keys that the declarations have by now."""

        def follow(record: Record) -> Record:
            then = Content().with_records([*self.declaring, record])
            return follow_renames(then, content).of(self.kind.slug)[record.uid]

        return self.seen and follow(self.seen), follow(Record(self.kind, raw)).doc

    @property
    def sealed(self) -> str:
        declaring = [[record.kind.slug, record.doc] for record in self.declaring]
        text = freeze([self.seen and self.seen.doc, self.initial or None, declaring])
        return Signer(salt=self.kind.slug).sign_object(text, compress=True)

    @classmethod
    def unseal(cls, kind: Kind, text: str) -> Self:
        try:
            seen, initial, declaring = thaw(Signer(salt=kind.slug).unsign_object(text))
        except BadSignature:
            raise Forbidden("The form is damaged. Go back, and load it again.") from None
        records = [Record(stored_kind(slug), doc) for slug, doc in declaring]
        return cls(kind, seen and Record(kind, seen), initial or ABSENT, records)


class RecordForm:
    """A whole record on one page. `raw` is what it holds, for the write path to check."""

    def __init__(
        self,
        basis: Basis,
        arrangements: Mapping[str, Arrangement],
        data: QueryDict | None = None,
        examples: Iterable[Record] = (),
    ) -> None:
        self.basis, declared = basis, basis.declared
        key = Key("", basis.kind.shape_of(basis.initial or Doc()), basis.kind.noun)
        docs = [
            record.doc for record in (basis.seen, *examples) if record and record.kind.as_written
        ]
        others = Examples(key.shape, docs, declared)
        self.builder = SchemaBuilder(declared, arrangements, others)
        self.root = self.builder.fields(Fields, key, "record", basis.initial)
        if data is not None:
            self.root.bind(data)
        self._collected = Collected()
        self.raw = self.root.read((), self._collected)
        self.is_readable = self._collected.is_readable

    def show(self, problems: Iterable[Problem], content: Content) -> None:
        """Put each of this record's problems beside the nearest input."""
        inputs = self._collected.inputs
        for problem in problems:
            paths = (problem.path[:length] for length in range(len(problem.path) + 1))
            around = [inputs[path] for path in paths if path in inputs]  # the outermost first
            shapes = [shape for each in around if isinstance(shape := each.key.shape, Object)]
            keys = (key for shape in shapes for key in shape.all_keys(content.declared).values())
            text = f"{problem.subject} {labelled(problem.text, keys)}".strip()
            if isinstance(around[-1], TextInput):  # where typed quotes would be part of the text
                text = text.replace("must be text in quotes.", "must be text. Save to make it so.")
            offer = offer_to_add_name(problem, content) or offer_for(problem, content)
            around[-1].notes.append(InputProblem(problem.code, text, offer, problem.pointer))


def labelled(text: str, keys: Iterable[Key]) -> str:
    """The text with labels for its keys and choices. Of two keys with one name, the last counts."""
    by_name = {key.name: key for key in keys}

    def label(part: Part) -> str:
        if not isinstance(part, Term) or not (key := by_name.get(part.key)):
            return str(part)
        shape = key.shape.item if isinstance(key.shape, Sized) else key.shape
        choices = shape.labels if isinstance(shape, Choice) else {}
        words = choices.get(part.choice) if part.choice else capfirst(key.label)
        return f"“{words}”" if words else str(part)

    return "".join(map(label, parts_of(text)))
