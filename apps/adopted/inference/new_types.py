"""The types of the kinds that were found."""

from collections.abc import Iterable, Iterator, Mapping, Sequence, Set

from apps.adopted.files.patterns import Patterns
from apps.adopted.inference.given_schemas import Given
from apps.adopted.inference.grouping import FoundKind
from apps.adopted.inference.references import add_references
from apps.adopted.inference.slips import find_slips
from apps.adopted.names import number_of
from apps.adopted.types.kind import RECORD_TYPES
from apps.adopted.types.shapes import record_shapes
from apps.adopted.types.slugs import new_label, new_slug, slug_from
from apps.adopted.upgrades import NAMING_OF_LAYOUT
from apps.documents.catalogue import catalogue_of
from apps.documents.files.recognise import parse
from apps.documents.files.uploads import Upload
from apps.documents.guess_marks import guessed
from apps.documents.phrases import one_line, quoted, shortened
from apps.documents.problems import LOOKALIKE_NAME, Problem
from apps.documents.records import Content, Record, uid_from
from apps.documents.schemas.infer import infer_schema
from apps.documents.schemas.inline import inlined
from apps.documents.shapes.base import NOTHING_DECLARED
from apps.documents.stored_schema import stored
from apps.documents.values import Doc, Json, value_at

_MOST_SLIPS = 50


def name_kinds(kinds: Sequence[FoundKind], content: Content) -> None:
    """Give each its slug, and its words if it has none."""
    taken = set(catalogue_of(content).kinds)
    for kind in kinds:
        path, section = next(iter(kind.files)), kind.collection.section
        kind.slug = slug_from([kind.words], taken) if kind.words else new_slug(path, section, taken)
        kind.words = shortened(one_line(kind.words).strip(), 100) or new_label(path, section)
        taken.add(kind.slug)


def new_types(
    kinds: Sequence[FoundKind],
    content: Content,
    given: Mapping[str, Given],
    unlinked: Set[tuple[str, str]],
) -> dict[str, Record]:
    """By slug. Those that are not `given` a schema get one that their records fit."""
    referable = (slug for slug, kind in content.kinds.items() if kind.is_referable)
    names = {slug: _names_in(content, slug) for slug in referable}
    names |= {kind.slug: texts for kind in kinds if (texts := _names_of(kind))}
    large = {shape.slug for shape in record_shapes(content.declared) if shape.spans_files}
    large |= {kind.slug for kind in kinds if kind.spans_files}
    types = {}
    for kind in kinds:
        targets = {slug: held for slug, held in names.items() if (kind.slug, slug) not in unlinked}
        # A lone table may describe the records of another kind, and is then named by a reference.
        own = (kind.collection.key, *kind.collection.other_keys) if kind.spans_files else ()
        values = kind.values
        start, is_inferred = given.get(kind.slug) or (_inferred(kind, values), True)
        schema = add_references(start, values, targets, kind.slug, own_keys=own, large=large)
        types[kind.slug] = _type(kind, guessed(schema, None if is_inferred else start))
    return types


def report_slips(kinds: Sequence[FoundKind], uploads: Sequence[Upload]) -> Iterator[Problem]:
    by_path = {upload.path: upload for upload in uploads}
    slips = ((kind, slip) for kind in kinds for slip in find_slips(kind.values))
    for _, (kind, slip) in zip(range(_MOST_SLIPS), slips, strict=False):
        index, *inner = slip.at
        path, value = [(p, v) for p, values in kind.files.items() for v in values][int(index)]
        text = (
            f"has the key {quoted(inner[-1])}, where {kind.words} have {quoted(slip.common)} "
            f"{slip.times:,} times. If it is a slip, the game does not read it."
        )
        if upload := by_path.get(path):
            source, section = parse(upload), kind.collection.section
            at = () if section is None else (section,)
            held = value_at(source.value, at)
            steps = held if isinstance(held, dict) else range(len(held))
            step = [s for s in steps if held[s] == value][: kind.collection.layout != "single"]
            problem = Problem(LOOKALIKE_NAME, f"The file {text}", text)
            yield source.locate(problem, (*at, *step, *inner))


def _inferred(kind: FoundKind, values: list[Json]) -> dict[str, Json]:
    schema = infer_schema(values)
    if kind.tag:
        tag = tag_schema(value[kind.tag] for value in values)
        schema["properties"] = schema.get("properties", {}) | {kind.tag: tag}
    return schema


def tag_schema(tags: Iterable[Json]) -> dict[str, Json]:
    choices = list(dict.fromkeys(tags))
    return {"type": "string", "enum": choices, "default": choices[0]}


def _names_in(content: Content, slug: str) -> dict[str, None]:
    records = (r for r in content.of(slug).values() if number_of(r.doc) is None)
    return {record.name: None for record in records if not record.kind.is_numbered(record.doc)}


def _names_of(kind: FoundKind) -> dict[str, None]:
    key, patterns = kind.collection.key, Patterns(kind.patterns)
    if patterns and not key:
        return dict.fromkeys(patterns.name_in(path) or path for path in kind.files)
    pairs = zip(kind.names, kind.values, strict=True)
    return {
        name: None for name, value in pairs if name and type(value_at(value, (key,))) is not int
    }


def _type(kind: FoundKind, schema: Json) -> Record:
    found = kind.collection
    naming = ("key" if found.key else "path") if kind.patterns else NAMING_OF_LAYOUT[found.layout]
    settings = {
        "key": found.key,
        "other_keys": list(found.other_keys),
        "suffix": found.suffix,
        "tag": kind.tag,
        "paths": kind.patterns,
        "spans_files": kind.spans_files,
        "title": found.title,
    }
    doc = Doc(
        {"name": kind.slug, "label": kind.words, "naming": naming}, uid_from(f"type {kind.slug}")
    )
    doc |= {name: value for name, value in settings.items() if value}
    doc["schema"] = stored(inlined(schema))
    return Record.read(RECORD_TYPES, doc, NOTHING_DECLARED)[0]
