"""From files of no known format to the types that hold them. Nothing here stores anything."""

from collections import defaultdict
from collections.abc import Iterator, Mapping, Sequence, Set
from dataclasses import dataclass, field, replace

from apps.adopted.files.dialects import adopting
from apps.adopted.files.format import AdoptedFile, adopted_files
from apps.adopted.files.joining import new_file
from apps.adopted.files.kind import FILE_TYPES
from apps.adopted.files.parts import FilePart
from apps.adopted.inference.collections import Collection
from apps.adopted.inference.given_schemas import GivenSchema
from apps.adopted.inference.grouping import FoundKind, find_kinds, is_tag, kinds_by_tag
from apps.adopted.inference.inherited import types_that_inherit
from apps.adopted.inference.language_folders import as_strings, find_language_folders
from apps.adopted.inference.misspelt_keys import report_slips
from apps.adopted.inference.new_types import name_kinds, new_types
from apps.adopted.types.shapes import record_shape, record_shapes
from apps.documents.catalogue import catalogue_of, file_names, joining_format
from apps.documents.content import Content
from apps.documents.files.overlay import overlay
from apps.documents.files.recognise import by_content, by_path, parse
from apps.documents.files.uploads import Upload
from apps.documents.formats import FORMATS
from apps.documents.jsontext.source import Source
from apps.documents.paths import clashing_paths, path_fault
from apps.documents.phrases import printable
from apps.documents.problems import BAD_PATH, WRONG_TYPE, Problem
from apps.documents.records import Record
from apps.documents.values import BAD, Json, value_at


@dataclass(frozen=True)
class Adoption:
    """How to take the files that are of no known format."""

    as_is: bool = False  # even those that look like a built-in format
    schema: Upload | None = None  # the JSON Schema of each new file, or of each of its records
    # By path. A file that is here is adopted as it is.
    collections: Mapping[str, Sequence[Collection]] = field(default_factory=dict)
    unlinked: Set[tuple[str, str]] = frozenset()  # a kind, and one that it does not refer to


@dataclass
class Plan:
    """The files and types to add, before the uploads are laid over the content."""

    declarations: list[Record] = field(default_factory=list)
    uploads: list[Upload] = field(default_factory=list)
    problems: list[Problem] = field(default_factory=list)
    slugs: list[str] = field(default_factory=list)  # of the new kinds

    @property
    def paths(self) -> list[str]:
        return [record.name for record in self.declarations if record.kind is FILE_TYPES]


@dataclass
class _Sorted:
    """The uploads, by what the game knows of them."""

    known: list[Upload] = field(default_factory=list)  # reading reports what is wrong with them
    new: list[Upload] = field(default_factory=list)
    joining: list[Record] = field(default_factory=list)  # the new files of known kinds
    values: dict[str, Json] = field(default_factory=dict)  # by path, of all that were parsed
    sources: dict[str, Source] = field(default_factory=dict)


def plan_adoption(
    content: Content, uploads: Sequence[Upload], adoption: Adoption | None, *, learn: bool = False
) -> Plan:
    """Without an adoption no file is adopted, but `learn` still makes a kind of each new tag."""
    if not (adoption or learn):
        return Plan([], list(uploads))
    plan, files = Plan(), _sort(content, uploads, adoption, learn=learn)
    files.joining = adopting(files.joining, files.sources, content, joining=True)
    adoption, content = adoption or Adoption(), content.with_records(files.joining)
    around = overlay(content, files.known).content if files.known and files.new else content
    faults = _path_faults(files.new, around)
    for upload, text in faults.items():
        plan.problems.append(Problem(BAD_PATH, f"The file {text}", text, file=upload.name))
    new = {upload.path: upload for upload in files.new if upload not in faults}
    tags = {shape.tag for shape in record_shapes(content.declared) if not shape.paths} - {""}
    values = {path: files.values[path] for path in new}
    schema = adoption.schema and GivenSchema(adoption.schema, uploads)
    schemas = {p: values.pop(p) for p in new if schema and schema.is_a_schema(p, values[p])}
    unchosen = {p: v for p, v in values.items() if not (schema or p in adoption.collections)}
    folders = find_language_folders(unchosen, content)
    values = {p: v for p, v in values.items() if not any(p in each.files for each in folders)}
    described = find_kinds(values, adoption.collections, None if schema else tags)
    kinds = [*described, *folders, *find_kinds(schemas, adoption.collections, None)]
    kinds = _with_new_tags(kinds, files.values, content)
    name_kinds(kinds, content)
    given, problems = schema.types(described, values) if schema else ({}, [])
    plan.problems += problems
    types, lists = new_types(kinds, around, given, adoption.unlinked)
    records = _new_files(kinds, new, content)
    refused = [path for kind in kinds if types[kind.slug].was_refused for path in kind.files]
    refused += [record.name for record in records if record.was_refused]
    for upload in (new.pop(path) for path in refused if path in new):
        text = "has a key that holds a NUL or half of a character. Rename it."
        plan.problems.append(Problem(WRONG_TYPE, f"The file {text}", text, file=upload.name))
    kinds = [kind for kind in kinds if not types[kind.slug].was_refused]
    plan.slugs = [kind.slug for kind in kinds]
    plan.uploads = [*files.known, *new.values()]
    plan.problems += report_slips(kinds, plan.uploads)
    added = [
        *files.joining,
        *adopting([r for r in records if r.name in new], files.sources, content),
        *(types[k.slug] for k in kinds),
        *lists,
    ]
    added = list(as_strings(folders, added, content))
    paths = files.values if learn else [r.name for r in added if r.kind is FILE_TYPES]
    values = {path: files.values[path] for path in paths}
    added += list(types_that_inherit(content.with_records(added), values))
    plan.declarations = list({(record.kind, record.uid): record for record in added}.values())
    return plan


def _sort(
    content: Content, uploads: Sequence[Upload], adoption: Adoption | None, *, learn: bool
) -> _Sorted:
    files, formats = _Sorted(), catalogue_of(content).adopted
    has_tags = any(shape.tag for shape in record_shapes(content.declared))
    for upload in uploads:
        known, path = by_path(upload.name, upload.path, formats), upload.path_in_game
        source = parse(upload, known) if not known or has_tags or learn else None
        if source is None or source.value is BAD:
            files.known.append(upload)
            continue
        files.values.setdefault(known.name if known else path, source.value)
        files.sources.setdefault(path, source)
        is_chosen = adoption is not None and path in adoption.collections
        may_join = not (known or is_chosen or (adoption and adoption.schema))
        file = joining_format(path, source.value, content) if may_join else None
        if isinstance(file, AdoptedFile):
            files.joining.append(file.record)
            files.known.append(replace(upload, path=path))
        elif not known and adoption and (adoption.as_is or is_chosen or not by_content(source)):
            files.new.append(replace(upload, path=path))
        else:
            files.known.append(upload)
    return files


def _with_new_tags(
    kinds: list[FoundKind], values: Mapping[str, Json], content: Content
) -> list[FoundKind]:
    """With the records of known files whose tags no kind has yet."""
    lists: dict[tuple[str, str | None], list[FoundKind]] = defaultdict(list)
    for each in _lists_with_new_tags(values, content):
        lists[each.tag, each.collection.section].append(each)
    result: list[FoundKind] = []
    for kind in kinds:
        lists.get((kind.tag, kind.collection.section), result).append(kind)
    return result + [kind for (tag, _), each in lists.items() for kind in kinds_by_tag(each, tag)]


def _lists_with_new_tags(values: Mapping[str, Json], content: Content) -> Iterator[FoundKind]:
    known = {(shape.tag, tag) for shape in record_shapes(content.declared) for tag in shape.tags}
    files = adopted_files(content)
    for path in filter(files.__contains__, values):
        for part in files[path].outline:
            shape = record_shape(part.slug, content.declared)
            items = value_at(values[path], part.path)
            if shape and shape.tag and isinstance(items, list):
                pairs = ((value_at(item, (shape.tag,)), item) for item in items)
                if new := [item for t, item in pairs if is_tag(t) and (shape.tag, t) not in known]:
                    section = str(part.path[0]) if part.path else None
                    yield FoundKind(Collection(section, "unnamed"), {path: new}, tag=shape.tag)


def _new_files(
    kinds: Sequence[FoundKind], new: Mapping[str, Upload], content: Content
) -> list[Record]:
    parts: dict[str, list[FilePart]] = {path: [] for path in new}
    for kind in kinds:
        layout, at = kind.collection.layout, kind.collection.path
        part = FilePart(kind.slug, layout, at, is_guest=kind.spans_files)
        for path in filter(parts.__contains__, kind.files):
            parts[path].append(part)
    return [new_file(path, each, content) for path, each in parts.items()]


def _path_faults(uploads: Sequence[Upload], content: Content) -> dict[Upload, str]:
    existing = file_names(content)
    clashes = dict(clashing_paths([*existing, *(upload.path for upload in uploads)]))
    faults, seen = {}, set()
    for upload in uploads:
        path = upload.path
        if path in FORMATS and path in existing:
            faults[upload] = "has the name of a built-in file that the game uses already."
        elif path in seen:
            faults[upload] = f"would be {path}, as another is. Adopt the folder that holds both."
        elif path in clashes:
            other = printable(clashes[path])
            faults[upload] = f"cannot stand beside {other} on Windows or macOS. Rename one."
        elif fault := path_fault(path):
            faults[upload] = fault
        seen.add(path)
    return faults
