"""Why a type has changed, for review.

The reasons are worked out and not stored, so they stay true and never conflict in a merge.
"""

from apps.adopted.guesses.breaches import Breach
from apps.adopted.guesses.evidence import Evidence
from apps.adopted.types.shapes import record_shape
from apps.documents.checks.before_save import conform
from apps.documents.content import Content
from apps.documents.guess_marks import guesses_of
from apps.documents.records import Record
from apps.documents.schemas.check_keywords import CHECKS
from apps.documents.schemas.references import REFERENCE, Target, reference_of
from apps.documents.schemas.walk import Keywords
from apps.documents.values import value_at


def reasons_for(old: Record, new: Record, content: Content) -> list[str]:
    """The guesses that gave way between two versions of a type. The content has the new one."""
    before, after = (record_shape(new.name, each.declared) for each in (old, new))
    if not (before and after):
        return []
    evidence = Evidence(before, conform(content.with_records([old]), content))
    schemas = before.guesses.schema, after.guesses.schema
    return [evidence.words(each) for each in evidence.values if _gave_way(each, *schemas)]


def _gave_way(breach: Breach, before: Keywords, after: Keywords) -> bool:
    """As opposed to a person's renaming or converting the key, which the records have followed."""
    old, new = value_at(before, breach.at), value_at(after, breach.at)
    if not isinstance(new, dict):
        return False
    if breach.sort in CHECKS:
        return bool(old[CHECKS[breach.sort]] != new.get(CHECKS[breach.sort]))
    key = value_at(new, ("properties", breach.what))
    match breach.sort:
        case "required":
            return isinstance(key, dict) and breach.what not in new.get("required", ())
        case "keys":
            return isinstance(key, dict) and old["properties"].keys() <= new["properties"].keys()
        case "kind":
            reference = reference_of(new)
            return bool(reference and Target(breach.what) in reference.targets)
        case "reference" | "copy":
            was, now = old[REFERENCE], new.get(REFERENCE)
            return now is None or any(
                was.get(k) != now.get(k) for k in ("outside", "none", "copies")
            )
    is_wider = any(old.get(each) != new.get(each) for each in ("type", "anyOf"))
    return is_wider and "type" in guesses_of(new)
