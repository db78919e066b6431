"""A rule or a figure goes to each new kind that has its records, and the keys that it reads."""

from collections import Counter

from apps.adopted.regrouping.losses import Losses, label_of
from apps.adopted.regrouping.places import Heirs
from apps.documents.checks.declarations import MentionsKeys
from apps.documents.content import Content
from apps.documents.merge.numbers import free_name
from apps.documents.records import Record, uid_from
from apps.documents.relations import ChecksTogether, checking_kinds
from apps.documents.values import Doc, with_value


def with_formulas_following(
    before: Content, after: Content, heirs: Heirs, losses: Losses
) -> Content:
    for kind in (each for each in checking_kinds(before) if isinstance(each, MentionsKeys)):
        for record in (r for r in before.of(kind.slug).values() if r.doc["kind"] in heirs):
            after = _with_copies(kind, record, heirs[record.doc["kind"]], after, losses)
        known = Counter(finding.text for _, finding in kind.check_together(before))
        found = Counter(f.text for r, f in kind.check_together(after) if r.kind is not kind)
        for text, count in (found - known).items():
            losses.add(
                f"Each of {count:,} more records {text}" if count > 1 else f"One more record {text}"
            )
    return after


def _with_copies(
    kind: ChecksTogether, record: Record, heirs: list[str], content: Content, losses: Losses
) -> Content:
    """The first has the record's place, and the others are called after their kinds."""
    about, is_first = f"The {kind.noun} “{record.name}”", True
    for heir in heirs:
        copy, label = Record(kind, with_value(record.doc, ("kind",), heir)), label_of(heir, content)
        if not is_first:
            doc = kind.with_name(copy.doc, f"{record.name} ({label})")
            copy = Record(kind, Doc(doc, uid_from(f"{record.uid} {heir}")))
            if content.named(kind.slug, copy.name):
                copy = free_name(copy, {each.name for each in content.of(kind.slug).values()})
        if fault := next(iter(kind.check_edits([copy], content, content)), None):
            losses.add(f"{about} does not follow into the {label}, where it {fault[1].text}")
        else:
            content, is_first = content.with_records([copy]), False
    if is_first:
        losses.add(f"{about} has no kind left, and blocks publishing until you mend it.")
    return content
