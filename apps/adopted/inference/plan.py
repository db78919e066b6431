"""From files of no known format to the file types that hold them. Nothing here stores anything."""

from collections.abc import Mapping, Sequence, Set
from dataclasses import dataclass, field, replace

from apps.adopted.files.kind import FILE_TYPES, new_file_uid
from apps.adopted.inference.collections import Collection, find_collections, keyed_records
from apps.adopted.inference.given_schemas import read_schema, schema_of_records
from apps.adopted.inference.references import add_references
from apps.adopted.types.slugs import new_label, new_slug
from apps.documents.catalogue import catalogue_of, file_names
from apps.documents.files.overlay import overlay
from apps.documents.files.recognise import by_content, by_path
from apps.documents.files.uploads import Upload
from apps.documents.formats import FORMATS
from apps.documents.guess_marks import guessed
from apps.documents.jsontext.source import Source, repeated_keys
from apps.documents.paths import clashing_paths, path_fault
from apps.documents.phrases import printable
from apps.documents.problems import BAD_PATH, BAD_SCHEMA, WRONG_TYPE, Problem, errors
from apps.documents.records import Content, Record
from apps.documents.schemas.infer import infer_schema
from apps.documents.shapes.base import NOTHING_DECLARED
from apps.documents.values import BAD, Doc, Json, value_at


@dataclass(frozen=True)
class Adoption:
    """How to take the files that are of no known format."""

    as_is: bool = False  # even those that look like a built-in format
    schema: Upload | None = None  # the JSON Schema of the one file, in place of an inferred one
    # By path. A file that is here is adopted as it is.
    collections: Mapping[str, Sequence[Collection]] = field(default_factory=dict)
    unlinked: Set[tuple[str, str]] = frozenset()  # a kind, and one that it does not refer to


@dataclass
class Plan:
    """The files and types to add, before the uploads are laid over the content."""

    declarations: list[Record] = field(default_factory=list)
    uploads: list[Upload] = field(default_factory=list)
    problems: list[Problem] = field(default_factory=list)

    @property
    def paths(self) -> list[str]:
        return [record.name for record in self.declarations if record.kind is FILE_TYPES]


@dataclass
class _Found:
    """One collection of a file."""

    path: str
    slug: str
    collection: Collection
    values: list[Json]
    names: dict[str, None]


def plan_adoption(content: Content, uploads: Sequence[Upload], adoption: Adoption) -> Plan:
    plan, formats = Plan(), catalogue_of(content).adopted
    known: list[Upload] = []
    new: list[tuple[Upload, Json]] = []
    for upload in uploads:
        source = (
            None if by_path(upload.name, upload.path, formats) else Source(upload.name, upload.data)
        )
        as_is = adoption.as_is or upload.path_in_game in adoption.collections
        if not source or source.value is BAD or (not as_is and by_content(source)):
            known.append(upload)  # reading it reports whatever is wrong with it
        else:
            new.append((replace(upload, path=upload.path_in_game), source.value))
    around = overlay(content, known).content if known and new else content
    faults = _path_faults([upload for upload, _ in new], around)
    plan.problems += [
        Problem(BAD_PATH, f"The file {text}", text, file=u.name) for u, text in faults.items()
    ]
    new = [(upload, value) for upload, value in new if upload not in faults]
    plan.uploads = [*known, *(upload for upload, _ in new)]
    schema = _given_schema(adoption, len(new) + len(faults), plan)

    taken = set(catalogue_of(content).kinds)
    found = [each for u, value in new for each in _find(u.path, value, adoption, taken)]
    names = {
        slug: _names_in(around, slug) for slug, kind in around.kinds.items() if kind.is_referable
    }
    names |= {each.slug: each.names for each in found if each.names}
    by_file: dict[str, list[dict[str, Json]]] = {}
    for each in found:
        targets = {s: held for s, held in names.items() if (each.slug, s) not in adoption.unlinked}
        given = schema and schema_of_records(schema, each.collection, [f.collection for f in found])
        linked = add_references(given or infer_schema(each.values), each.values, targets, each.slug)
        by_file.setdefault(each.path, []).append(_collection_doc(each, guessed(linked, given)))
    types = {path: _file_type(path, collections, content) for path, collections in by_file.items()}
    for upload, _ in new:
        if not any(record.was_refused for record in types[upload.path]):
            plan.declarations += types[upload.path]
            continue
        text = "has a key that holds a NUL or half of a character. Rename it."
        plan.problems.append(Problem(WRONG_TYPE, f"The file {text}", text, file=upload.name))
        plan.uploads.remove(upload)
    return plan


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


def _given_schema(adoption: Adoption, files: int, plan: Plan) -> dict[str, Json] | None:
    if adoption.schema is None:
        return None
    schema, problems = read_schema(adoption.schema)
    if files != 1:
        text = f"is for one file that has not been adopted yet, and there are {files}."
        problems.append(Problem(BAD_SCHEMA, f"The schema {text}", text, file=adoption.schema.name))
    plan.problems += errors(problems)
    return None if errors(problems) else schema


def _find(path: str, value: Json, adoption: Adoption, taken: set[str]) -> list[_Found]:
    collections = adoption.collections.get(path) or find_collections(value)
    if isinstance(value, dict) and repeated_keys(value):
        collections = [Collection(None, "single")]  # only its own text can hold a key twice
    sections = {collection.section for collection in collections}
    found = []
    for collection in collections:
        held = value if collection.section is None else value[collection.section]
        names: list[Json] = []
        match collection.layout:
            case "single" if len(collections) > 1:
                values = [{key: item for key, item in held.items() if key not in sections}]
            case "single":
                values = [held]
            case "keyed":
                records = keyed_records(held)
                values, names = list(records.values()), list(records)
            case "unnamed":
                values = held
            case _:
                values = [item for item in held if item is not None]
                names = [value_at(item, (collection.key,)) for item in values]
        taken.add(slug := new_slug(path, collection.section, taken))
        texts = dict.fromkeys(name for name in names if isinstance(name, str))
        found.append(_Found(path, slug, collection, values, texts))
    return found


def _names_in(content: Content, slug: str) -> dict[str, None]:
    records = content.of(slug).values()
    return {record.name: None for record in records if not record.kind.is_numbered(record.doc)}


def _collection_doc(found: _Found, schema: Json) -> dict[str, Json]:
    section, layout = found.collection.section, found.collection.layout
    return {
        "slug": found.slug,
        "label": new_label(found.path, section),
        **({} if section is None else {"section": section}),
        "layout": layout,
        "key": found.collection.key,
        "title": found.collection.title,
        "schema": schema,
    }


def _file_type(path: str, collections: list[dict[str, Json]], content: Content) -> list[Record]:
    """With its types."""
    raw = Doc({"name": path, "collections": collections}, new_file_uid(path, content))
    return FILE_TYPES.apart(Record.read(FILE_TYPES, raw, NOTHING_DECLARED)[0], content)
