"""Keeping strings in step with their files, which come, go and move, and with their source."""

from apps.adopted.documents import NAMING
from apps.adopted.models import FileType
from apps.adopted.strings.languages import languages_in, likely_source
from apps.adopted.strings.shape import MADE_FROM, schema_for, string_shape, string_shapes
from apps.adopted.types.kind import type_of
from apps.documents.content import Content
from apps.documents.diff.difference import difference
from apps.documents.records import Record
from apps.documents.stored_schema import stored
from apps.documents.tallies import select
from apps.documents.values import Doc, public, with_value


def language_files(slug: str, content: Content) -> dict[str, Record]:
    """By language."""
    files = select(content, FileType.kind, _is_a_language)
    return {f.doc["language"]: f for f in files if f.doc["collections"][0]["slug"] == slug}


def _is_a_language(file: Record) -> bool:
    return "language" in file.doc


def with_translations_dated(old: Content, new: Content) -> Content:
    edits = difference(old, new).replaced
    return new.with_records(
        Record(now.kind, doc)
        for shape in string_shapes(new.declared)
        for was, now in edits.get(shape.slug, ())
        if was and now and (doc := shape.dated(was.doc, now.doc)) != now.doc
    )


def with_languages_in_step(old: Content, new: Content) -> Content:
    """A language that has lost its file goes, and one whose file has moved may be renamed."""
    for shape in string_shapes(old.declared):
        before, files = language_files(shape.slug, old), language_files(shape.slug, new)
        if not files:
            types = [each for each in new.declaring if shape.slug in each.declared.shapes]
            new = new.without([*new.of(shape.slug).values(), *types])
        elif before != files:
            names = dict.fromkeys(before.keys() - files.keys(), "") | _renamed(files)
            moved = (_as_language(files[was], now) for was, now in names.items() if now)
            new = with_languages(shape.slug, new.with_records(moved), names)
    return new


def with_languages(slug: str, content: Content, names: dict[str, str]) -> Content:
    """The kind with a key for each of its files. `names` renames keys, or with "" removes them."""
    shape, files = string_shape(slug, content.declared), language_files(slug, content)
    if not shape or (files.keys() == set(shape.languages) and not names):
        return content
    source = names.get(shape.source, shape.source)
    marks = {MADE_FROM + was: now and MADE_FROM + now for was, now in names.items()}
    records, keys = [], names | marks
    for record in content.of(slug).values() if names else ():
        doc = Doc({keys.get(k, k): v for k, v in record.doc.items() if keys.get(k, k)}, record.uid)
        doc[NAMING] = [doc[NAMING][0], source]
        records.append(Record(record.kind, doc))
    if source not in files:
        source = likely_source({each: sum(each in r.doc for r in records) for each in files})
    was = type_of(slug, content)
    doc = Doc(was.doc | {"title": source, "schema": stored(schema_for(files))}, was.uid)
    content = content.with_records([Record(was.kind, doc)])
    records = [Record.read(each.kind, each.doc, content.declared)[0] for each in records]
    return content.with_records(records).without([r for r in records if not public(r.doc)])


def _renamed(files: dict[str, Record]) -> dict[str, str]:
    """The languages whose files have moved to the name of another, which is free."""
    names: dict[str, str] = {}
    for language, file in files.items():
        named = [each for each, _ in languages_in(file.name)]
        if named and language not in named and named[0] not in (*files, *names.values()):
            names[language] = named[0]
    return names


def _as_language(file: Record, language: str) -> Record:
    return Record(file.kind, with_value(file.doc, ("language",), language))
