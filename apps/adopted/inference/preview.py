"""The kinds that an upload would add to the game, as its page shows them."""

from collections.abc import Iterator
from dataclasses import dataclass
from itertools import islice

from apps.adopted.files.format import adopted_files
from apps.adopted.files.parts import FilePart
from apps.adopted.inference.plan import Plan
from apps.adopted.inference.questions import Survey, SurveyedFile, link_name
from apps.adopted.types.shapes import record_shape
from apps.documents.kinds import KINDS
from apps.documents.phrases import counted, listed, plural
from apps.documents.records import Content
from apps.documents.schemas.convert import REFERENCE
from apps.documents.values import Json


@dataclass
class ProposedLink:
    """The keys of one kind that name the records of another."""

    name: str  # of its question
    keys: str
    target: str
    is_kept: bool = True


@dataclass
class ProposedKind:
    section: str
    records: str
    keys: str
    links: list[ProposedLink]


def proposed_kinds(
    found: Survey, plan: Plan, content: Content
) -> list[tuple[SurveyedFile, list[ProposedKind]]]:
    """`content` is with the files in it."""
    parts = [(path, part) for path, f in adopted_files(content).items() for part in f.parts]
    targets = {slug: plural(kind.noun) for slug, kind in KINDS.items()}
    targets |= {part.slug: " › ".join(map(str, [path, *part.path])) for path, part in parts}
    kinds: dict[str, list[ProposedKind]] = {path: [] for path in plan.paths}
    for path, part in parts:
        if path in kinds:
            kinds[path].append(_describe(part, content, found, targets))
    return [(f, kinds.get(f.upload.path_in_game, []) if f.collections else []) for f in found.files]


def _describe(
    part: FilePart, content: Content, found: Survey, targets: dict[str, str]
) -> ProposedKind:
    shape = record_shape(part.slug, content.declared)
    assert shape
    records, schema = content.of(shape.slug), shape.json_schema.json
    text = counted(len(records), "record")
    if records and part.layout not in ("single", "unnamed"):
        titles = [record.title for record in islice(records.values(), 4)]
        text += f": {', '.join(titles)}{', …' if len(records) > len(titles) else ''}"
    keys: dict[str, dict[str, None]] = {}
    for target, path in _references(schema, ()):
        keys.setdefault(target, {})[" › ".join(path) or "each value"] = None
    refused = sorted(target for slug, target in found.adoption.unlinked if slug == shape.slug)
    links = [
        ProposedLink(
            link_name(shape.slug, t), listed(keys.get(t, ()), most=4), targets[t], t in keys
        )
        for t in sorted({*keys, *refused} & targets.keys())
    ]
    section = "".join(map(str, part.path))
    return ProposedKind(section, text, listed(schema.get("properties", ())), links)


def _references(schema: Json, keys: tuple[str, ...]) -> Iterator[tuple[str, tuple[str, ...]]]:
    """Each kind that the schema refers to, with the keys that lead to the reference."""
    if not isinstance(schema, dict):
        return
    if isinstance(reference := schema.get(REFERENCE), dict):
        yield str(reference.get("kind")), keys
    for key, part in schema.get("properties", {}).items():
        yield from _references(part, (*keys, key))
    inner = [schema.get("items"), schema.get("additionalProperties")]
    for part in (*inner, *schema.get("anyOf", ()), *schema.get("prefixItems", ())):
        yield from _references(part, keys)
