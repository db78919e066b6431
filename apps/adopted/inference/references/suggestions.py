"""The references that a game has and that its types do not declare, on offer."""

from collections import defaultdict
from collections.abc import Iterable, Iterator
from copy import deepcopy

from apps.adopted.documents import root_of
from apps.adopted.guesses.kinds import with_marked_schema
from apps.adopted.inference.references.found import FoundReference
from apps.adopted.inference.references.search import find_references
from apps.adopted.inference.references.uses import Sample
from apps.adopted.names import number_of
from apps.adopted.types.kind import type_of
from apps.adopted.types.shapes import record_shape
from apps.content.name_lists import list_with
from apps.documents.content import Content
from apps.documents.guess_marks import guesses_of, with_guesses
from apps.documents.problems import MISSING_ASSET
from apps.documents.records import Record
from apps.documents.schemas.references import DROPPED
from apps.documents.schemas.walk import Keywords
from apps.documents.values import value_at


def samples_of(content: Content, *, is_open: bool = False) -> Iterator[Sample]:
    for slug, kind in content.kinds.items():
        records, shape = content.of(slug).values(), record_shape(slug, content.declared)
        if not (records and kind.is_referable):
            continue
        has_names = not shape or shape.has_names
        sample = Sample(
            slug,
            kind.plural_label(content.declared),
            [r.name if has_names and number_of(r.doc) is None else "" for r in records],
            [value_at(record.doc, root_of(record.doc)) for record in records],
            are_files=kind.missing == MISSING_ASSET,
        )
        if shape:
            sample.schema, sample.is_open = shape.guesses.schema, is_open
            sample.naming_keys = shape.naming_keys if shape.naming in ("key", "position") else ()
            sample.is_tagged, sample.spans_files = bool(shape.tag), shape.spans_files
            sample.is_inferred = "keys" in guesses_of(sample.schema)
        yield sample


def declare_all(
    found: Iterable[FoundReference], schemas: dict[str, Keywords], content: Content
) -> list[Record]:
    """Edits the schemas, which are by slug, and returns the lists of names that change."""
    outside: dict[str, list[str]] = defaultdict(list)
    for each in found:
        each.declare(schemas)
        if title := each.settings.get("outside"):
            outside[title] += each.outside
    return [list_with(title, names, content) for title, names in outside.items()]


def suggested_references(content: Content) -> list[FoundReference]:
    """This reads the whole game."""
    found = find_references(list(samples_of(content, is_open=True)))
    for each in found:
        if value_at(each.use.sample.schema, (*each.at, DROPPED)):
            each.is_sure, each.evidence = False, f"Somebody has dropped this. {each.evidence}"
    return found


def with_suggestion(content: Content, found: FoundReference) -> Content:
    """With the types and lists changed, as a guess. Storing it makes the records follow."""
    marked = [each.targets[0].kind for each in found.nameables if each.marks]
    shapes = (record_shape(slug, content.declared) for slug in {found.slug, *marked})
    schemas = {shape.slug: deepcopy(shape.guesses.schema) for shape in shapes if shape}
    lists = declare_all([found], schemas, content)
    part = value_at(schemas[found.slug], found.at)
    part.pop(DROPPED, None)
    part |= with_guesses(part, [*guesses_of(part), "reference"])
    types = (with_marked_schema(type_of(slug, content), schemas[slug]) for slug in schemas)
    return content.with_records([*types, *lists])
