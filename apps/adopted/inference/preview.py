"""The kinds that an upload would add to the game, as its page shows them."""

from collections.abc import Collection, Set
from dataclasses import dataclass
from itertools import islice

from apps.adopted.files.kind import FILE_TYPES
from apps.adopted.files.parts import parts_of
from apps.adopted.inference.plan import Plan
from apps.adopted.inference.questions import Survey, SurveyedFile, link_name
from apps.adopted.types.shapes import RecordShape, record_shape
from apps.documents.catalogue import catalogue_of
from apps.documents.content import Content
from apps.documents.phrases import counted, listed, shortened
from apps.documents.schemas.references import references_in
from apps.documents.schemas.walk import keys_on_the_way

_MOST_UPDATES = 20  # more files that the game has already are only counted


@dataclass
class ProposedLink:
    """The keys of one kind that name the records of another."""

    name: str  # of its question
    keys: str
    target: str
    is_kept: bool = True


@dataclass
class ProposedKind:
    label: str
    count: int
    sample: str
    paths: list[str]  # of the new files that hold it
    where: str
    keys: str
    links: list[ProposedLink]
    spans_files: bool

    def __str__(self) -> str:
        sample = f": {self.sample}" if self.sample else "."
        targets = listed(link.target for link in self.links if link.is_kept)
        refers = f" Refers to {targets}." if targets else ""
        records = f"{counted(self.count, 'record')} {self.where}"
        return f"{self.label[:1].upper()}{self.label[1:]}, {records}{sample}{refers}"


@dataclass
class Preview:
    spanning: list[ProposedKind]  # the new kinds that lie in several files, the largest first
    files: list[tuple[SurveyedFile, list[ProposedKind]]]  # the others, which can be corrected
    unlisted: int  # files that update the game's

    @property
    def kinds(self) -> int:
        return len(self.spanning) + sum(len(kinds) for _, kinds in self.files)


def proposed_kinds(
    plan: Plan, content: Content, unlinked: Set[tuple[str, str]] = frozenset()
) -> list[ProposedKind]:
    """The largest first. `content` is with the files in it."""
    shapes = filter(None, (record_shape(slug, content.declared) for slug in plan.slugs))
    kinds = [_describe(shape, content, unlinked) for shape in shapes]
    return sorted(kinds, key=lambda kind: -kind.count)


def preview(found: Survey, plan: Plan, content: Content, faulty: Collection[str | None]) -> Preview:
    """A `faulty` file, given by its name, is always listed, so that it can be left out."""
    kinds = proposed_kinds(plan, content, found.adoption.unlinked)
    grouped = {path for kind in kinds if kind.spans_files for path in kind.paths}
    alone: dict[str, list[ProposedKind]] = {}
    for kind in (kind for kind in kinds if not kind.spans_files):
        alone.setdefault(kind.paths[0], []).append(kind)
    updates = {
        file.upload.name
        for file in found.files
        if not (file.collections or file.is_left_out or file.upload.name in faulty)
    }
    unlisted = updates if len(updates) > _MOST_UPDATES else set()
    rows = [
        (file, alone.get(path, []) if file.collections else [])
        for file in found.files
        for path in [file.upload.path_in_game]
        if file.upload.name not in unlisted
        if file.upload.name in faulty or path in alone or path not in grouped
    ]
    rows.sort(key=lambda row: row[0].upload.name not in faulty)
    return Preview([kind for kind in kinds if kind.spans_files], rows, len(unlisted))


def _describe(shape: RecordShape, content: Content, unlinked: Set[tuple[str, str]]) -> ProposedKind:
    catalogue, schema = catalogue_of(content), shape.json_schema.json
    records = content.of(shape.slug)
    titles = [shortened(r.title, 40) for r in islice(records.values(), 3) if shape.has_names]
    sample = ", ".join(titles) + (", …" if len(records) > len(titles) else ".") if titles else ""
    keys: dict[str, dict[str, None]] = {}
    for at, reference in references_in(schema):
        path = list(filter(None, keys_on_the_way(at)))
        for target in reference.targets:
            keys.setdefault(target.kind, {})[path[-1] if path else "each value"] = None
    refused = (target for slug, target in unlinked if slug == shape.slug)
    links = [
        ProposedLink(
            link_name(shape.slug, target),
            listed(keys.get(target, ()), most=4),
            catalogue.kinds[target].plural_label(content.declared),
            target in keys,
        )
        for target in sorted({*keys, *refused} & catalogue.kinds.keys())
    ]
    paths = [file.name for file in catalogue.files_of(shape.slug)]
    return ProposedKind(
        shape.label,
        len(records),
        sample,
        paths or [""],
        _where(shape, paths, content),
        listed(schema.get("properties", ())),
        links,
        shape.spans_files or shape.naming == "string",
    )


def _where(shape: RecordShape, paths: list[str], content: Content) -> str:
    if shape.paths:
        return f"in {listed(shape.paths.all, most=1)}"
    parts = parts_of(content.named(FILE_TYPES.slug, paths[0])) if paths else []
    section = "".join(f" › {step}" for p in parts if p.slug == shape.slug for step in p.path)
    return f"in {listed(paths, most=2)}{section}"
