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
from apps.documents.values import ABSENT, Doc, public, with_value

Strings = Mapping[str, tuple[Steps, str]]  # of one file, by name


@dataclass
class _Entry(Entry):
    """A string lies in every file. A problem is in that of the language which its path names."""

    sent: Mapping[str, tuple[Source, Strings]] = field(default_factory=dict)  # by language
    files: Mapping[str, Record] = field(default_factory=dict)

    def problem(self, finding: Finding) -> Problem:
        problem = self.record.problem(finding, self.reading.declared)
        holders = (each for each, (_, strings) in self.sent.items() if self.record.name in strings)
        language = next((str(s) for s in (*finding.path, *holders) if s in self.files), "")
        if language not in self.sent:
            return replace(problem, file=self.files[language].name if language else None)
        source, strings = self.sent[language]
        return source.locate(problem, strings.get(self.record.name, ((), ""))[0])


def lay_strings(
    slug: str, files: list[GameFile], result: Overlay, namesakes: Sequence[Record], *, prune: bool
) -> None:
    """Without `prune`, what a file lacks stays, and so do its language's order and layout."""
    before = result.content
    texts = {file.others[0].doc["language"]: file.others[0] for file in files}
    sources = {file.others[0].doc["language"]: file.source for file in files}
    shape = string_shape(slug, before.declared)
    assert shape
    sent = {
        language: strings_in(value_in(texts[language].doc[TEXT]))
        for language in sorted(texts, key=lambda language: language != shape.source)
    }
    lacking = {} if prune else _lacking(before.of(slug).values(), sent)
    for language, names in lacking.items():
        texts[language] = _completed(texts[language], before)
        lacks = printable(f"{texts[language].name} lacks {listed(names, most=8)}")
        result.notes.append(f"{lacks}. Only an import with prune removes texts.")
    content = with_languages(slug, before.with_records(texts.values()), {})
    stored = {record.name: record for record in content.of(slug).values()}
    if prune:
        unchanged = {file.column for file in result.beside if slug in file.slugs}
        stored = _by_name(list(stored.values()), sent, shape.source, unchanged)
    orders = list(sent.get(shape.source, ())), list(stored)
    order = with_inserted(*(orders[::-1] if shape.source in lacking else orders))
    uids = {record.name: record.uid for record in namesakes}
    records = (
        _string(name, stored.get(name), sent, slug, uids, content, prune=prune)
        for name in dict.fromkeys(chain(order, *sent.values()))
    )
    content = content.with_kind(slug, filter(None, records))
    content = _with_few_texts_changed(slug, before, with_translations_dated(before, content), texts)
    located = {language: (sources[language], strings) for language, strings in sent.items()}
    for file in files:
        file.others = ()
    reading, known = Reading(content.declared, {}), language_files(slug, content)
    for uid, record in content.of(slug).items():
        result.entries[slug, uid] = _Entry(
            record, reading, files[0].source, (), None, located, known
        )
    result.content = content


def _lacking(records: Collection[Record], sent: Mapping[str, Strings]) -> dict[str, list[str]]:
    """By language, the names of the strings that have a text in it which its file lacks."""
    return {
        language: names
        for language, strings in sent.items()
        if (names := [r.name for r in records if language in r.doc and r.name not in strings])
    }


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
    records: list[Record], sent: Mapping[str, Strings], source: str, unchanged: set[str]
) -> dict[str, Record]:
    """By the names that the files give them. A unique text under a new key has been renamed,
    unless the file of an `unchanged` language still has the old key."""
    names = {record.name for record in records}
    added = [(text, name) for name, (_, text) in sent.get(source, {}).items() if name not in names]
    gone = [r for r in records if source in r.doc and not any(r.name in s for s in sent.values())]
    counts = Counter([*(text for text, _ in added), *(record.doc[source] for record in gone)])
    heirs = {text: name for text, name in added if counts[text] == 2}
    renamed = {r: heirs.get(r.doc[source]) for r in gone if unchanged.isdisjoint(r.doc)}
    return {renamed.get(record) or record.name: record for record in records}


def _string(
    name: str,
    was: Record | None,
    sent: Mapping[str, Strings],
    slug: str,
    uids: Mapping[str, str],
    content: Content,
    *,
    prune: bool,
) -> Record | None:
    """With the texts that the files have for it; None if that takes its last."""
    found = {language: strings[name] for language, strings in sent.items() if name in strings}
    if was:
        doc = Doc(
            {key: value for key, value in was.doc.items() if not (prune and key in sent)}, was.uid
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
    slug: str, before: Content, after: Content, sent: Mapping[str, Record]
) -> Content:
    """A file's stored text is replaced only where writing it would not give the right one.

    That may also be so in a file that was not sent, if the source has a new order.
    """
    is_reordered = bool(moved(before.of(slug), after.of(slug)))
    files = []
    for language, old in language_files(slug, before).items():
        if TEXT in old.doc and (language in sent or is_reordered):
            file, now = catalogue_of(before).formats[old.name], sent.get(language, old)
            side = after if language in sent else before
            wanted = catalogue_of(side).formats[old.name].render(side)
            text = old.doc[TEXT] if file.render(after) == wanted else wanted
            now = Record(now.kind, with_value(now.doc, (TEXT,), text))
            files.append(now if differs(old, now) else old)
    return after.with_records(files)
