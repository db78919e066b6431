"""Rules get stricter, so released content can have errors. They show, and block nothing."""

from collections import Counter
from collections.abc import Iterable

from apps.documents.content import Content
from apps.documents.problems import Finding, likeness
from apps.documents.records import Record
from apps.documents.shapes.base import Declarations
from apps.documents.values import BAD, leaves, value_at, with_value


def excused(record: Record, released: Iterable[Content], declared: Declarations) -> Record | None:
    """The record, ready to be stored, if its version in one of these has all its errors too.

    Reading leaves a gap where it refuses a value. The released value goes back into it.
    """
    findings = record.findings(declared)
    for content in released:
        earlier = content.get(record.kind.slug, record.uid)
        if earlier is None or _errors(findings) - _errors(earlier.findings(content.declared)):
            continue
        doc = record.doc
        for path, value in leaves(record.doc):
            if value is BAD:
                doc = with_value(doc, path, value_at(earlier.doc, path))
        if (whole := Record(record.kind, doc)).findings(declared) == findings:
            return whole
    return None


def _errors(findings: Iterable[Finding]) -> Counter[object]:
    return Counter(likeness(finding) for finding in findings if finding.is_error)
