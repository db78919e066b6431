"""The types of the kinds that were found."""

from collections import Counter
from collections.abc import Iterable, Mapping, Sequence, Set
from copy import deepcopy

from apps.adopted.files.patterns import ID, SCOPE, Patterns
from apps.adopted.inference.doubts import loosen
from apps.adopted.inference.given_schemas import Given
from apps.adopted.inference.grouping import FoundKind
from apps.adopted.inference.likely_checks import with_checks
from apps.adopted.inference.references.search import find_references
from apps.adopted.inference.references.suggestions import declare_all, samples_of
from apps.adopted.inference.references.uses import Sample
from apps.adopted.types.kind import read_type
from apps.adopted.types.slugs import in_a_sentence, new_label, new_slug, slug_from
from apps.adopted.upgrades import NAMING_OF_LAYOUT
from apps.documents.catalogue import catalogue_of
from apps.documents.content import Content
from apps.documents.guess_marks import guessed
from apps.documents.phrases import one_line, shortened
from apps.documents.records import Record, uid_from
from apps.documents.schemas.convert import label_of
from apps.documents.schemas.infer import infer_schema
from apps.documents.schemas.inline import inlined
from apps.documents.schemas.walk import Keywords
from apps.documents.stored_schema import stored
from apps.documents.values import Doc, Json


def name_kinds(kinds: Sequence[FoundKind], content: Content) -> None:
    """Give each its slug and its words."""
    taken = set(catalogue_of(content).kinds)
    for kind, label in zip(kinds, _distinct_labels(kinds, content), strict=True):
        words, section = shortened(one_line(label).strip(), 100), kind.collection.section
        kind.slug = slug_from([words], taken) if kind.words else new_slug(kind.path, section, taken)
        kind.words = words
        taken.add(kind.slug)


def _distinct_labels(kinds: Sequence[FoundKind], content: Content) -> list[str]:
    """One that another kind has too begins with a step of its path that the others lack."""
    plain = [(k, in_a_sentence(k.words or new_label(k.path, k.collection.section))) for k in kinds]
    in_use = (kind for slug, kind in catalogue_of(content).kinds.items() if content.of(slug))
    uses = Counter(kind.plural_label(content.declared) for kind in in_use)
    uses.update(label for _, label in plain)
    steps = Counter((label, step) for kind, label in plain for step in _steps(kind))

    def own_step(kind: FoundKind, label: str) -> str:
        return next((s for s in _steps(kind) if steps[label, s] == 1 and s not in label), "")

    return [f"{own_step(k, label)} {label}" if uses[label] > 1 else label for k, label in plain]


def _steps(kind: FoundKind) -> list[str]:
    """Those of its path, in words and from the end. A record's own name is none."""
    path = (kind.patterns[0] if kind.patterns else kind.path).rpartition(".")[0]
    steps = (label_of(step) for step in path.split("/")[::-1] if step not in (ID, SCOPE))
    return list(dict.fromkeys(map(in_a_sentence, steps)))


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
    schema, is_inferred = given or (schema_of(values, kind.tag), True)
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


def schema_of(values: Sequence[Json], tag: str, tags: Iterable[Json] = ()) -> Keywords:
    """The tag, if there is one, may be any of these `tags` and of those that the values have."""
    schema = infer_schema(values)
    if not tag:
        return schema
    choices = list(dict.fromkeys([*tags, *(value[tag] for value in values)]))
    part = {"type": "string", "enum": choices, "default": choices[0]}
    return schema | {"properties": schema.get("properties", {}) | {tag: part}}


def _type(kind: FoundKind, schema: Json) -> Record:
    found = kind.collection
    naming = ("key" if found.key else "path") if kind.patterns else NAMING_OF_LAYOUT[found.layout]
    settings = {
        "name": kind.slug,
        "label": kind.words,
        "naming": naming,
        "key": found.key,
        "other_keys": list(found.other_keys),
        "suffix": found.suffix,
        "tag": kind.tag,
        "paths": kind.patterns,
        "spans_files": kind.spans_files,
        "title": found.title,
    }
    doc = {name: value for name, value in settings.items() if value}
    return read_type(Doc(doc | {"schema": stored(inlined(schema))}, uid_from(f"type {kind.slug}")))
