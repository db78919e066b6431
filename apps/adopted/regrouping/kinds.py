"""Joining kinds, and splitting one. The files stay as they are."""

from collections import defaultdict
from collections.abc import Iterable, Iterator, Mapping, Sequence

from apps.adopted.documents import GAPS, ID, ORDER, value_of
from apps.adopted.files.format import adopted_files
from apps.adopted.files.joining import first_part
from apps.adopted.files.kind import FILE_TYPES
from apps.adopted.files.stored import StoredFile
from apps.adopted.inference.grouping import is_tag, words_for_tag
from apps.adopted.inference.new_types import schema_of
from apps.adopted.names import given_name, with_number
from apps.adopted.regrouping.following import Regrouped, followed
from apps.adopted.types.kind import RECORD_TYPES, edited_type, read_type, type_of
from apps.adopted.types.shapes import RecordShape, record_shape
from apps.adopted.types.slugs import new_label, slug_from
from apps.documents.catalogue import catalogue_of, file_of
from apps.documents.content import Content
from apps.documents.guess_marks import guessed
from apps.documents.phrases import listed, quoted
from apps.documents.records import FILE, Record, uid_from
from apps.documents.refusals import NotFound, WrongState
from apps.documents.values import ABSENT, Doc, Json, Ref, with_value

_MOST_PARTS = 200


def joined(content: Content, slugs: Sequence[str], label: str = "") -> Regrouped:
    """The first kind takes in the others."""
    shapes = [_shape(slug, content) for slug in dict.fromkeys(slugs)]
    _refuse_unlike(shapes, content)
    records = [record for shape in shapes for record in content.of(shape.slug).values()]
    docs = [type_of(shape.slug, content).doc for shape in shapes]
    first, tags = shapes[0], [tag for shape in shapes for tag in shape.tags]
    keys = dict.fromkeys(key for shape in shapes for key in shape.naming_keys)
    settings = {
        "label": label or first.label,
        "schema": guessed(schema_of([value_of(each.doc) for each in records], first.tag, tags)),
        "other_keys": [key for key in keys if key != first.named_by],
        "may_be_unnamed": any(shape.may_be_unnamed for shape in shapes),
        "repeats": [name for doc in docs for name in doc.get("repeats", ())],
        "paths": list(dict.fromkeys(pattern for shape in shapes for pattern in shape.paths.all)),
    }
    return _moved(content, shapes, {_new_type(docs[0], docs[0].uid, settings): records})


def split(content: Content, slug: str, key: str | None) -> Regrouped:
    """Into a kind for each value of the key, or with None for each file."""
    shape, groups = _shape(slug, content), defaultdict(list)
    if key not in ways_to_split(shape, content):
        raise WrongState(f"The {shape.label} cannot be split like that.")
    for record in content.of(slug).values():
        groups[file_of(record, content) if key is None else record.doc[key]].append(record)
    model, taken, types = type_of(slug, content).doc, set(catalogue_of(content).kinds), {}
    for word, records in groups.items():
        among, tag = "" if shape.tag else shape.label, key or shape.tag
        label = new_label(word, None) if key is None else words_for_tag(word, among)
        taken.add(name := slug_from([label], taken))
        schema = guessed(schema_of([value_of(each.doc) for each in records], tag))
        settings = {"name": name, "label": label, "tag": tag, "schema": schema}
        types[_new_type(model, uid_from(f"type {name}"), settings)] = records
    return _moved(content, [shape], types)


def ways_to_split(shape: RecordShape, content: Content) -> Iterator[str | None]:
    """None stands for their files."""
    docs = [record.doc for record in content.of(shape.slug).values()]
    has_lists = docs and not (shape.paths or shape.tag or shape.naming == "string")
    if has_lists and len(catalogue_of(content).files_of(shape.slug)) > 1:
        yield None
    for key in docs[0] if docs and shape.naming in ("key", "number", "path") else ():
        is_free = key in shape.json_schema.json.get("properties", ()) and shape.tag in ("", key)
        if is_free and all(type(doc.get(key)) is str and is_tag(doc[key]) for doc in docs):
            sorts = len({doc[key] for doc in docs})
            if 1 < sorts <= min(_MOST_PARTS, len(docs) - (not shape.tag)):
                yield key


def _shape(slug: str, content: Content) -> RecordShape:
    if shape := record_shape(slug, content.declared):
        return shape
    raise NotFound(f"There is no adopted kind {quoted(slug)}.")


def _new_type(model: Doc, uid: str, settings: Mapping[str, Json]) -> Record:
    doc = edited_type(model, {"spans_files": True, **{k: v for k, v in settings.items() if v}})
    return read_type(Doc(doc, uid))


def _refuse_unlike(shapes: Sequence[RecordShape], content: Content) -> None:
    labels = listed(shape.label for shape in shapes)
    if len(shapes) < 2:
        raise WrongState("Choose at least two kinds.")
    if any(shape.naming == "string" for shape in shapes):
        raise WrongState("The strings of a language folder cannot be joined with other records.")
    if any(shape.naming in ("file", "position") for shape in shapes):
        raise WrongState(
            "A kind that is one whole file, or whose ids are positions, cannot be joined. "
            "For a folder of such files, find the kinds again."
        )
    places = {part.path for shape in shapes if (part := first_part(shape.slug, content))}
    if len({(s.naming, s.tag, s.suffix, bool(s.paths)) for s in shapes}) > 1 or len(places) > 1:
        raise WrongState(f"The {labels} are not named alike, or do not lie alike in their files.")
    if len(nouns := [*dict.fromkeys(s.second_name for s in shapes if s.second_name)]) > 1:
        raise WrongState(f"References name these by {listed(nouns)}. Call those alike under Keys.")
    owners: dict[str, str] = {}
    for shape in (shape for shape in shapes if shape.has_names):
        for name in filter(None, (given_name(r.doc) for r in content.of(shape.slug).values())):
            if owners.setdefault(name, shape.label) != shape.label:
                both = f"Both the {owners[name]} and the {shape.label}"
                raise WrongState(f"{both} have {quoted(name)}. Rename one first.")


def _moved(
    content: Content, old: Sequence[RecordShape], types: Mapping[Record, list[Record]]
) -> Regrouped:
    """The records of the old kinds go to these types, and stay where they are in their files."""
    homes = {record: each.name for each, records in types.items() for record in records}
    slugs, files = {shape.slug for shape in old}, adopted_files(content)
    paths = (file.name for shape in old for file in catalogue_of(content).files_of(shape.slug))
    listings = {files[path]: files[path].lying_here(content) for path in dict.fromkeys(paths)}
    by_kind: dict[str, dict[Record, Record]] = defaultdict(dict)  # each before, and after
    for file, listing in listings.items():
        mark = Ref(file.name, FILE_TYPES.slug, file.record.uid)
        for record in filter(homes.__contains__, listing):
            kind = RECORD_TYPES.kind_for(homes[record])
            by_kind[kind.slug][record] = Record(kind, with_value(record.doc, (FILE,), mark))
    moved: dict[Record, Record] = {}
    for each in by_kind.values():
        moved |= zip(each, _renumbered(each.values(), old[0]), strict=True)
    refiled = []
    for file, listing in listings.items():
        heirs = list(dict.fromkeys(homes[record] for record in listing if record in homes))
        after = StoredFile(_refiled(file, listing, slugs, heirs or [next(iter(types)).name]))
        refiled.append(after.following_names([(r.name, moved.get(r, r)) for r in listing]))
    gone = [*homes, *(type_of(slug, content) for slug in slugs)]
    result = content.without(gone).with_records([*types, *refiled, *moved.values()])
    return followed(content, result)


def _refiled(file: StoredFile, listing: list[Record], slugs: set[str], heirs: list[str]) -> Record:
    """The parts of the `heirs` take the place of those with these `slugs`."""
    waiting, rows = heirs, []
    for row in file.record.doc["collections"]:
        if row["slug"] not in slugs:
            rows.append(row)
            continue
        for index, slug in enumerate(waiting):  # only the first part of a list has its gaps
            part = with_value(row, (GAPS,), ABSENT) if index else row
            rows.append(Doc(part | {"slug": slug, "is_guest": True}, uid_from(f"part {slug}")))
        waiting = []
    is_mixed = len({row.get("section") for row in rows}) < len(rows)
    order = [record.uid for record in listing] if is_mixed else ABSENT
    doc = with_value(with_value(file.record.doc, ("collections",), rows), (ORDER,), order)
    return Record(FILE_TYPES, doc)


def _renumbered(records: Iterable[Record], shape: RecordShape) -> Iterator[Record]:
    """The numbers that are ours count within a kind."""
    seen: dict[str, int] = defaultdict(int)
    for position, record in enumerate(records, 1):
        if shape.naming == "number":
            yield Record(record.kind, with_value(record.doc, (ID,), str(position)))
            continue
        seen[name := given_name(record.doc)] += 1
        yield with_number(record, None if name and seen[name] == 1 else seen[name])
