"""The types of the kinds that were found."""

from collections.abc import Iterable, Iterator, Mapping, Sequence, Set
from copy import deepcopy

from apps.adopted.files.patterns import Patterns
from apps.adopted.inference.doubts import loosen
from apps.adopted.inference.given_schemas import Given
from apps.adopted.inference.grouping import FoundKind
from apps.adopted.inference.likely_checks import with_checks
from apps.adopted.inference.misspelt_keys import find_slips
from apps.adopted.inference.references.search import find_references
from apps.adopted.inference.references.suggestions import declare_all, samples_of
from apps.adopted.inference.references.uses import Sample
from apps.adopted.types.kind import RECORD_TYPES
from apps.adopted.types.slugs import in_a_sentence, new_label, new_slug, slug_from
from apps.adopted.upgrades import NAMING_OF_LAYOUT
from apps.documents.catalogue import catalogue_of
from apps.documents.content import Content
from apps.documents.files.recognise import parse
from apps.documents.files.uploads import Upload
from apps.documents.guess_marks import guessed
from apps.documents.phrases import one_line, quoted, shortened
from apps.documents.problems import LOOKALIKE_NAME, Problem
from apps.documents.records import Record, uid_from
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
        kind.words = in_a_sentence(kind.words)
        taken.add(kind.slug)


def new_types(
    kinds: Sequence[FoundKind],
    content: Content,
    given: Mapping[str, Given],
    unlinked: Set[tuple[str, str]],
) -> tuple[dict[str, Record], list[Record]]:
    """By slug, and the lists of names from outside that they use.

    Those that are not `given` a schema get one that their records fit.
    """
    samples = [_sample(kind, given.get(kind.slug)) for kind in kinds]
    schemas = {sample.slug: deepcopy(sample.schema) for sample in samples}
    found = find_references([*samples_of(content), *samples], unlinked) if kinds else []
    lists = declare_all([each for each in found if each.is_sure], schemas, content)
    loosen(samples, schemas)
    schemas = {sample.slug: with_checks(schemas[sample.slug], sample) for sample in samples}
    types = {
        kind.slug: _type(kind, guessed(schemas[kind.slug], None if t.is_inferred else t.schema))
        for kind, t in zip(kinds, samples, strict=True)
    }
    return types, lists


def _sample(kind: FoundKind, given: Given | None) -> Sample:
    values, found, patterns = kind.values, kind.collection, Patterns(kind.patterns)
    schema, is_inferred = given or (_inferred(kind, values), True)
    is_by_path = patterns and not found.key
    return Sample(
        kind.slug,
        kind.words,
        [patterns.name_in(path) or path for path in kind.files] if is_by_path else kind.names,
        values,
        schema,
        [found.key, *found.other_keys] if found.key else [],
        is_tagged=bool(kind.tag),
        spans_files=kind.spans_files,
        is_open=True,
        is_inferred=is_inferred,
    )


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
