"""Keeping strings in step with their files, which come, go and move, and with their source."""

from apps.adopted.documents import NAMING
from apps.adopted.models import FileType
from apps.adopted.strings.languages import languages_in
from apps.adopted.strings.outdated import MADE_FROM, dated, with_source
from apps.adopted.strings.shape import schema_for, string_shape, string_shapes
from apps.adopted.types.kind import type_of
from apps.documents.checks.before_save import conform
from apps.documents.content import Content
from apps.documents.diff.difference import difference
from apps.documents.phrases import printable
from apps.documents.records import Record
from apps.documents.refusals import InUse
from apps.documents.shapes.base import NOTHING_DECLARED
from apps.documents.stored_schema import stored
from apps.documents.tallies import select
from apps.documents.values import Doc, Json, public, with_value

CHOOSE_ANOTHER = "Choose another source under Languages, on the Translate tab."


def language_files(slug: str, content: Content) -> dict[str, Record]:
    """By language."""
    files = select(content, FileType.kind, _is_a_language)
    return {f.doc["language"]: f for f in files if f.doc["collections"][0]["slug"] == slug}


def _is_a_language(file: Record) -> bool:
    return "language" in file.doc


def with_translations_dated(old: Content, new: Content) -> Content:
    edits, records = difference(old, new).replaced, []
    for shape in string_shapes(new.declared):
        for was, now in edits.get(shape.slug, ()):
            if was and now:
                doc = dated(*(with_source(each.doc, shape.shown_as) for each in (was, now)))
                records += [Record(now.kind, doc)] if doc != now.doc else []
    return new.with_records(records)


def with_languages_in_step(old: Content, new: Content) -> Content:
    """A language that has lost its file goes, and one whose file has moved may be renamed.

    Raises InUse if that of the source goes while others stay.
    """
    for slug in (shape.slug for shape in string_shapes(old.declared)):
        before, files = language_files(slug, old), language_files(slug, new)
        if not files:
            types = [each for each in new.declaring if slug in each.declared.shapes]
            new = new.without([*new.of(slug).values(), *types])
        elif before != files and (shape := string_shape(slug, new.declared)):
            languages = {file.uid: language for language, file in files.items()}
            names = {was: languages.get(before[was].uid, "") for was in before.keys() - files}
            if names.get(shape.shown_as) == "":
                raise InUse(
                    f"{printable(before[shape.shown_as].name)} is the source language of the "
                    f"{shape.label}, so it can go only with all the others. {CHOOSE_ANOTHER} "
                    "If it has moved, push the move apart from its edits."
                )
            renamed = _renamed(files)
            moved = (edited(files[was], {"language": now}) for was, now in renamed.items())
            new = with_languages(slug, new.with_records(moved), names | renamed)
    return new


def with_todays_sources(start: Content, today: Content) -> Content:
    """Earlier content, whose strings have the source languages that have been chosen since."""
    for shape in string_shapes(today.declared):
        chosen = language_files(shape.slug, today).get(shape.shown_as)
        file = chosen and start.get(FileType.kind, chosen.uid)
        earlier = string_shape(shape.slug, start.declared)
        if file and earlier and (source := file.doc.get("language")) != earlier.shown_as:
            content = start.with_records([edited(type_of(shape.slug, start), {"title": source})])
            start = conform(with_languages(shape.slug, content, {}), start)
    return start


def with_languages(slug: str, content: Content, names: dict[str, str]) -> Content:
    """The kind with a key for each of its files. `names` renames keys, or with "" removes them."""
    shape, files = string_shape(slug, content.declared), language_files(slug, content)
    if not shape or (files.keys() == set(shape.languages) and not names):
        return content
    source = names.get(shape.shown_as, shape.shown_as)
    settings = {"title": source, "schema": stored(schema_for(files))}
    content = content.with_records([edited(type_of(slug, content), settings)])
    marks = {MADE_FROM + was: now and MADE_FROM + now for was, now in names.items()}
    records, keys = [], names | marks
    for record in content.of(slug).values() if names else ():
        doc = Doc({keys.get(k, k): v for k, v in record.doc.items() if keys.get(k, k)}, record.uid)
        doc[NAMING] = [doc[NAMING][0], source]
        records.append(Record.read(record.kind, doc, content.declared)[0])
    return content.with_records(records).without([r for r in records if not public(r.doc)])


def _renamed(files: dict[str, Record]) -> dict[str, str]:
    """The languages whose files have moved to the name of another, which is free."""
    names: dict[str, str] = {}
    for language, file in files.items():
        named = [each for each, _ in languages_in(file.name)]
        if named and language not in named and named[0] not in (*files, *names.values()):
            names[language] = named[0]
    return names


def edited(record: Record, values: dict[str, Json]) -> Record:
    """A file or a type, with these settings."""
    doc = record.doc
    for key, value in values.items():
        doc = with_value(doc, (key,), value)
    return Record.read(record.kind, doc, NOTHING_DECLARED)[0]
