"""What guesses add to an adopted kind."""

from collections import defaultdict
from collections.abc import Iterable, Sequence
from copy import deepcopy

from apps.adopted.documents import root_of
from apps.adopted.guesses.breaches import Breach
from apps.adopted.guesses.evidence import evidence_in
from apps.adopted.guesses.widening import widen
from apps.adopted.types.shapes import record_shape
from apps.content.name_lists import list_with
from apps.documents.catalogue import DefinesKinds
from apps.documents.checks.unknown_names import is_about_case
from apps.documents.content import Content
from apps.documents.lessons import Learns, Lesson
from apps.documents.phrases import printable
from apps.documents.problems import UNKNOWN_NAME, Finding, Problem
from apps.documents.records import Record
from apps.documents.relations import ChecksTogether
from apps.documents.schemas.check_keywords import CHECKS
from apps.documents.schemas.references import REFERENCE
from apps.documents.schemas.walk import Keywords
from apps.documents.shapes.base import Declarations
from apps.documents.stored_schema import plain, stored
from apps.documents.values import Doc, fingerprint, value_at

_BEFORE_TYPES = ("reference", "copy", "kind", *CHECKS)  # since a wider type may move their keywords


class GuessedRecords(ChecksTogether, Learns):
    def check_together(self, content: Content) -> Iterable[tuple[Record, Finding]]:
        shape = record_shape(self.slug, content.declared)
        for fault in shape.guesses.checks.faults(content, self.slug) if shape else ():
            record, finding = content.of(self.slug)[fault.uid], fault.finding
            yield record, finding._replace(path=(*root_of(record.doc), *finding.path))

    def is_guess(self, record: Record, finding: Finding, declared: Declarations) -> bool:
        shape = None if is_about_case(finding) else record_shape(self.slug, declared)
        return bool(shape and shape.guesses.behind(record, finding.code, finding.path))

    def lessons(self, content: Content, problems: Sequence[Problem]) -> list[Lesson]:
        shape = record_shape(self.slug, content.declared)
        if not (shape and any(each.is_guess or each.code == UNKNOWN_NAME for each in problems)):
            return []
        evidence, label = evidence_in(content, self.slug), printable(shape.label)
        wanted: set[Breach | None] = set()
        for problem in problems:
            if record := content.get(self.slug, problem.uid or ""):
                wanted.update(evidence.kinds_at.get((record.uid, problem.path), ()))
                if not is_about_case(problem):
                    wanted.add(shape.guesses.behind(record, problem.code, problem.path))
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
