"""A list, or an object of records, that holds several kinds."""

from collections.abc import Mapping, Sequence
from math import inf

from apps.adopted.documents import value_of
from apps.adopted.files.parts import FilePart
from apps.adopted.files.read import Found
from apps.adopted.types.shapes import RecordShape, record_shapes
from apps.documents.content import Content
from apps.documents.diff.items import Trace
from apps.documents.jsontext.source import Source
from apps.documents.phrases import did_you_mean, quoted
from apps.documents.problems import BAD_CHOICE
from apps.documents.records import Record
from apps.documents.shapes.base import Reading
from apps.documents.values import Path, value_at


def interleaved(kinds: Sequence[Sequence[Record]], order: Sequence[str]) -> list[Record]:
    """In the `order` of their uids. A record that it lacks follows the one before of its kind."""
    rank = {uid: index for index, uid in enumerate(order)}
    places: dict[Record, float] = {}
    for records in kinds:
        place = next((rank[record.uid] - 0.5 for record in records if record.uid in rank), inf)
        for record in records:
            place = places[record] = rank.get(record.uid, place)
    return sorted(places, key=places.__getitem__)


def by_kind(
    found: list[Found], stored: Mapping[RecordShape, Sequence[Record]]
) -> dict[str, list[Found]]:
    """Each goes by its tag, or with the record that it continues, or where it fits best."""
    shapes = list(stored)
    if len(shapes) == 1:
        return {shapes[0].slug: found}
    left = {
        (shape, record.name): record
        for shape in shapes
        if not shape.tag
        for record in stored[shape]
    }
    slugs = {i: s.slug for i, each in enumerate(found) for s in shapes if s.has_tag(each.raw)}
    for index, each in enumerate(found):
        for shape in (shape for shape in shapes if shape.has_names):
            if index not in slugs and (key := (shape, str(each.raw.get(shape.named_by)))) in left:
                slugs[index] = left.pop(key).kind.slug
    old, new = list(left.values()), [index for index in range(len(found)) if index not in slugs]
    trace = Trace([value_of(r.doc) for r in old], [value_of(found[index].raw) for index in new])
    slugs |= {new[j]: old[i].kind.slug for j, i in trace.was.items() if i not in trace.doubtful}
    result: dict[str, list[Found]] = {shape.slug: [] for shape in shapes}
    for index, each in enumerate(found):
        result[slugs.get(index) or min(shapes, key=lambda s: _misfit(s, each)).slug].append(each)
    return result


def has_new_tags(
    parts: list[FilePart], shapes: dict[str, RecordShape], source: Source, content: Content
) -> bool:
    """Reports each, if all the kinds of this list go by a tag."""
    own, at = [shapes[part.slug] for part in parts], parts[0].path
    if not all(shape.tag and not shape.paths for shape in own):
        return False
    key = own[0].tag
    new: dict[str, Path] = {}
    for index, item in enumerate(value_at(source.value, at)):
        if isinstance(tag := value_at(item, (key,)), str) and not any(s.has_tag(item) for s in own):
            new.setdefault(tag, (*at, index, key))
    for tag, path in new.items():
        known = (str(each) for shape in record_shapes(content.declared) for each in shape.tags)
        text = (
            f"has a record whose {key} is {quoted(tag)}, which no kind has. If that is a new "
            f"kind, import the file with --learn or --adopt.{did_you_mean(tag, known)}"
        )
        source.report(BAD_CHOICE, text, path)
    return bool(new)


def _misfit(shape: RecordShape, found: Found) -> int:
    shape.read(shape.with_any_name(found.raw), (), reading := Reading())
    return len(reading.findings)
