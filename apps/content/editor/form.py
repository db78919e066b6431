from collections.abc import Iterable, Mapping

from django.core.signing import BadSignature, Signer
from django.http import QueryDict
from django.utils.text import capfirst

from apps.content.editor.building import Builder, Layout
from apps.content.editor.inputs import Collected, Note
from apps.content.editor.objects import Fields
from apps.content.offers import offer_for
from apps.documents.kinds import Kind
from apps.documents.places import SEPARATOR
from apps.documents.problems import Problem
from apps.documents.reading import Key
from apps.documents.records import Content, Record
from apps.documents.refusals import Forbidden
from apps.documents.values import Json, freeze, thaw


class RecordForm:
    """A whole record on one page. `raw` is what it holds, for the write path to check."""

    def __init__(
        self,
        kind: Kind,
        content: Content,
        layouts: Mapping[str, Layout],
        initial: Json,
        data: QueryDict | None = None,
    ) -> None:
        self._content = content
        self.builder = Builder(content.declared, layouts)
        self.root = self.builder.fields(Fields, Key("", kind.shape, kind.noun), "record", initial)
        if data is not None:
            self.root.bind(data)
        self._collected = Collected()
        self.raw = self.root.read((), self._collected)
        self.is_readable = self._collected.is_readable

    def show(self, problems: Iterable[Problem]) -> None:
        """Put each of this record's problems beside the nearest input."""
        inputs = self._collected.inputs
        for problem in problems:
            paths = (problem.path[:length] for length in range(len(problem.path), -1, -1))
            subject = problem.message.removesuffix(problem.text).rpartition(SEPARATOR)[2]
            text = subject if subject.strip() == problem.record else capfirst(subject)
            note = Note(problem.code, f"{text}{problem.text}", offer_for(problem, self._content))
            next(inputs[path] for path in paths if path in inputs).notes.append(note)


def seal(record: Record | None) -> str:
    """The version that a page shows, for it to send back. With it, a clash can be explained."""
    if record is None:
        return ""
    return Signer(salt=record.kind.slug).sign_object(freeze(record.doc), compress=True)


def unseal(kind: Kind, text: str) -> Record | None:
    try:
        return Record(kind, thaw(Signer(salt=kind.slug).unsign_object(text))) if text else None
    except BadSignature:
        raise Forbidden("The form is damaged. Go back, and load it again.") from None
