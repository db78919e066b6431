"""What guesses add to an adopted kind."""

from collections import defaultdict
from collections.abc import Iterable, Sequence
from copy import deepcopy

from apps.adopted.documents import root_of
from apps.adopted.guesses.evidence import evidence_in
from apps.adopted.guesses.widening import widen
from apps.adopted.types.shapes import record_shape
from apps.content.name_lists import list_with
from apps.documents.catalogue import DefinesKinds
from apps.documents.content import Content
from apps.documents.lessons import Learns, Lesson
from apps.documents.phrases import printable
from apps.documents.problems import MISSING_ASSET, Finding, Problem
from apps.documents.records import Record
from apps.documents.relations import ChecksTogether
from apps.documents.schemas.check_keywords import CHECKS
from apps.documents.schemas.references import REFERENCE
from apps.documents.schemas.walk import Keywords
from apps.documents.shapes.base import Declarations
from apps.documents.stored_schema import plain, stored
from apps.documents.values import Doc, fingerprint, value_at

_BEFORE_TYPES = ("reference", "copy", *CHECKS)  # since a wider type may move their keywords


class GuessedRecords(ChecksTogether, Learns):
    def check_together(self, content: Content) -> Iterable[tuple[Record, Finding]]:
        shape = record_shape(self.slug, content.declared)
        for fault in shape.guesses.checks.faults(content, self.slug) if shape else ():
            record, finding = content.of(self.slug)[fault.uid], fault.finding
            yield record, finding._replace(path=(*root_of(record.doc), *finding.path))

    def is_guess(self, record: Record, finding: Finding, declared: Declarations) -> bool:
        shape, mend = record_shape(self.slug, declared), finding.mend
        if finding.code == MISSING_ASSET and mend and mend.old.lower() == str(mend.new).lower():
            return False
        return bool(shape and shape.guesses.behind(record, finding.code, finding.path))

    def lessons(self, content: Content, problems: Sequence[Problem]) -> list[Lesson]:
        if not (shape := record_shape(self.slug, content.declared)):
            return []
        pairs = ((content.get(self.slug, problem.uid or ""), problem) for problem in problems)
        wanted = {shape.guesses.behind(r, p.code, p.path) for r, p in pairs if r} - {None}
        if not wanted:
            return []
        evidence, label = evidence_in(content, self.slug), printable(shape.label)
        return [
            Lesson(
                self,
                fingerprint(ascii([self.slug, breach]))[:12],
                f"{label[:1].upper()}{label[1:]} › {evidence.words(breach)}.",
                (breach, [] if evidence.has_lost_its_targets(breach) else values),
            )
            for breach, values in evidence.values.items()
            if breach in wanted
        ]

    def taught(self, content: Content, lessons: Sequence[Lesson]) -> list[Record]:
        types = (each for each in content.declaring if isinstance(each.kind, DefinesKinds))
        record = next(each for each in types if each.name == self.slug)
        schema = deepcopy(plain(record.doc["schema"], guesses=True))
        outside: dict[str, list[str]] = defaultdict(list)
        for lesson in sorted(lessons, key=lambda each: each.evidence[0].sort not in _BEFORE_TYPES):
            breach, values = lesson.evidence
            widen(schema, breach, values)
            if (breach.sort, breach.what) == ("reference", "name") and values:
                outside[value_at(schema, (*breach.at, REFERENCE, "outside"))] += values
        lists = (list_with(title, names, content) for title, names in outside.items())
        return [with_marked_schema(record, schema), *lists]


def with_marked_schema(record_type: Record, schema: Keywords) -> Record:
    """For a schema in which no key is renamed."""
    doc = record_type.doc
    return Record(record_type.kind, Doc(doc | {"schema": stored(schema, doc["schema"])}, doc.uid))
