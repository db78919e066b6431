"""Imported language files, laid over the strings that the game has."""

import json
from collections import Counter
from collections.abc import Collection, Mapping, Sequence
from dataclasses import dataclass, field, replace
from itertools import chain

from apps.adopted.documents import ID, TEXT
from apps.adopted.files.dialects import DIALECT, SLIPS
from apps.adopted.strings.in_step import (
    edited,
    language_files,
    with_languages,
    with_translations_dated,
)
from apps.adopted.strings.merging import with_additions
from apps.adopted.strings.shape import string_shape
from apps.adopted.strings.texts import Steps, strings_in, with_inserted
from apps.documents.catalogue import catalogue_of
from apps.documents.content import Content
from apps.documents.diff.changes import differs
from apps.documents.diff.order import moved
from apps.documents.files.laying import Overlay
from apps.documents.files.read import Entry, GameFile
from apps.documents.jsontext.entries import value_in
from apps.documents.jsontext.source import Source
from apps.documents.phrases import listed, printable
from apps.documents.problems import Finding, Problem
from apps.documents.records import Record, new_uid, uid_from
from apps.documents.shapes.base import Reading
from apps.documents.values import ABSENT, Doc, public


@dataclass
class _Sent:
    """One language's file."""

    record: Record
    source: Source
    strings: Mapping[str, tuple[Steps, str]]  # by name
    is_partial: bool = False  # it lacks texts, which stay


@dataclass
class _Entry(Entry):
    """A string lies in every file. A problem is in that of the language which its path names."""

    sent: Mapping[str, _Sent] = field(default_factory=dict)  # by language
    files: Mapping[str, Record] = field(default_factory=dict)

    def problem(self, finding: Finding) -> Problem:
        problem, name = self.record.problem(finding, self.reading.declared), self.record.name
        holders = (language for language, file in self.sent.items() if name in file.strings)
        language = next((str(s) for s in (*finding.path, *holders) if s in self.files), "")
        if file := self.sent.get(language):
            return file.source.locate(problem, file.strings.get(name, ((), ""))[0])
        return replace(problem, file=self.files[language].name if language else None)


def lay_strings(
    slug: str, files: list[GameFile], result: Overlay, namesakes: Sequence[Record], *, prune: bool
) -> None:
    before, shape = result.content, string_shape(slug, result.content.declared)
    assert shape
    taken = {file.others[0].doc["language"]: _take(file, slug, result, prune) for file in files}
    sent = dict(sorted(taken.items(), key=lambda each: each[0] != shape.source))
    content = with_languages(slug, before.with_records(file.record for file in sent.values()), {})
    stored = {record.name: record for record in content.of(slug).values()}
    source = sent.get(shape.source)
    if source and prune:
        unchanged = {file.column for file in result.beside if slug in file.slugs}
        stored = _by_name(stored, sent, shape.source, unchanged)
    order = list(stored)
    if source:
        own = list(source.strings)
        order = with_inserted(order, own) if source.is_partial else with_inserted(own, order)
    names = dict.fromkeys(chain(order, *(file.strings for file in sent.values())))
    uids = {record.name: record.uid for record in namesakes}
    records = (_string(name, stored.get(name), sent, slug, uids, content) for name in names)
    content = content.with_kind(slug, filter(None, records))
    content = _with_few_texts_changed(slug, before, with_translations_dated(before, content), sent)
    reading, known = Reading(content.declared, {}), language_files(slug, content)
    for uid, record in content.of(slug).items():
        result.entries[slug, uid] = _Entry(record, reading, files[0].source, (), None, sent, known)
    result.content = content


def _take(file: GameFile, slug: str, result: Overlay, prune: bool) -> _Sent:
    """Without `prune`, the texts that it lacks stay, and so do their file's order and layout."""
    (record,), file.others = file.others, ()
    strings, language = strings_in(value_in(record.doc[TEXT])), record.doc["language"]
    held = (each.name for each in result.content.of(slug).values() if language in each.doc)
    if prune or not (lacking := [name for name in held if name not in strings]):
        return _Sent(record, file.source, strings)
    lacks = printable(f"{record.name} lacks {listed(lacking, most=8)}")
    result.notes.append(f"{lacks}. Only an import with prune removes texts.")
    return _Sent(_completed(record, result.content), file.source, strings, is_partial=True)


def _completed(part: Record, content: Content) -> Record:
    """The content's file in its own encoding, with what a partial copy adds to its text."""
    file = content.get(part.kind.slug, part.uid)
    if file is None:
        return part
    whole = catalogue_of(content).files[file].render(content)
    if (text := with_additions(whole, part.doc[TEXT])) == whole:
        return file
    dialect = {key: file.doc.get(key, part.doc.get(key, ABSENT)) for key in (DIALECT, SLIPS)}
    return edited(file, {TEXT: text, **dialect})


def _by_name(
    stored: Mapping[str, Record], sent: Mapping[str, _Sent], source: str, unchanged: set[str]
) -> dict[str, Record]:
    """By the names that the files give them. A unique text under a new key has been renamed,
    unless the file of an `unchanged` language still has the old key."""
    added = [(text, name) for name, (_, text) in sent[source].strings.items() if name not in stored]
    names = {name for file in sent.values() for name in file.strings}
    gone = [record for name, record in stored.items() if source in record.doc and name not in names]
    counts = Counter([*(text for text, _ in added), *(record.doc[source] for record in gone)])
    heirs = {text: name for text, name in added if counts[text] == 2}
    renamed = {r: heirs.get(r.doc[source]) for r in gone if unchanged.isdisjoint(r.doc)}
    return {renamed.get(record) or name: record for name, record in stored.items()}


def _string(
    name: str,
    was: Record | None,
    sent: Mapping[str, _Sent],
    slug: str,
    uids: Mapping[str, str],
    content: Content,
) -> Record | None:
    """With the texts that the files have for it; None if that takes its last."""
    found = {language: f.strings[name] for language, f in sent.items() if name in f.strings}
    if was:
        doc = Doc(
            {k: v for k, v in was.doc.items() if k not in sent or sent[k].is_partial}, was.uid
        )
    else:
        uid = uids.get(name) or uid_from(f"{slug} {name}")  # so that two drafts add one string
        steps = json.dumps(next(iter(found.values()))[0], ensure_ascii=False)
        doc = Doc({TEXT: steps}, new_uid() if content.get(slug, uid) else uid)
    doc |= {ID: name, **{language: text for language, (_, text) in found.items()}}
    if was and doc == was.doc:
        return was
    kind = catalogue_of(content).kinds[slug]
    read = Record.read(kind, doc, content.declared)[0]
    return (Record(kind, read.doc) if read.was_refused else read) if public(doc) else None


def _with_few_texts_changed(
    slug: str, before: Content, after: Content, sent: Collection[str]
) -> Content:
    """A file's stored text is replaced only where writing it would not give the right one.

    That may also be so in a file that was not sent, if the source has a new order.
    """
    is_reordered = bool(moved(before.of(slug), after.of(slug)))
    files = []
    for language, old in language_files(slug, before).items():
        if TEXT in old.doc and (language in sent or is_reordered):
            side = after if language in sent else before
            wanted = catalogue_of(side).formats[old.name].render(side)
            is_needed = catalogue_of(before).formats[old.name].render(after) != wanted
            now = side.of(old.kind.slug)[old.uid]
            now = edited(now, {TEXT: wanted if is_needed else old.doc[TEXT]})
            files.append(now if differs(old, now) else old)
    return after.with_records(files)
