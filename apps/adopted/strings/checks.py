"""What is wrong with strings together, and with a change to them."""

import re
from bisect import bisect_left
from collections.abc import Iterator
from dataclasses import replace
from functools import lru_cache

from apps.adopted.documents import ID, TEXT
from apps.adopted.strings.in_step import language_files
from apps.adopted.strings.languages import label_of
from apps.adopted.strings.other_values import overwriting
from apps.adopted.strings.shape import StringShape, string_shapes
from apps.adopted.strings.texts import first_steps, usual_steps
from apps.adopted.types.kind import type_of
from apps.documents.content import Content
from apps.documents.diff.difference import difference
from apps.documents.phrases import did_you_mean, printable
from apps.documents.problems import BAD_SCHEMA, DUPLICATE_KEY, Finding, Problem, warning
from apps.documents.records import Record
from apps.documents.relations import Found
from apps.documents.tallies import tally

UNKNOWN_STRING, MISSING_STRING = warning("unknown-string"), warning("missing-string")

_PLURAL_FORM = re.compile("_(zero|one|two|few|many)$")  # of which languages have different ones
_NEIGHBOURS = 8


def check_strings(content: Content) -> Found:
    for shape in string_shapes(content.declared):
        files = language_files(shape.slug, content)
        if source := files.get(shape.source):
            yield from overwriting(shape.slug, source, content)
        if shape.shown_as not in files or files.keys() - set(shape.languages):
            text = "must have a key for each language file, and be shown as one of them."
            yield type_of(shape.slug, content), Finding(BAD_SCHEMA, (), text)
        elif TEXT in files[shape.source].doc:  # offline, it may not be at hand
            records = list(content.of(shape.slug).values())
            lacking = tally(content, shape.slug, "lacking", shape.lacking)
            required = [k for k, f in files.items() if f.doc.get("is_required") and TEXT in f.doc]
            yield from _unknown(records, shape) if shape.source in lacking else ()
            yield from _missing(records, shape, [each for each in required if each in lacking])
            if tally(content, shape.slug, "nested", lambda record: first_steps(record)[1:2]):
                yield from _in_the_way([r for r in records if shape.source in r.doc])


def removed_translations(old: Content, new: Content) -> Iterator[Problem]:
    """But for those of a required language, which are reported anyway."""
    edits = difference(old, new).replaced
    for shape in string_shapes(new.declared):
        pairs = [(was, now) for was, now in edits.get(shape.slug, ()) if was and now]
        for language, file in language_files(shape.slug, new).items():
            for was, now in () if file.doc.get("is_required") else pairs:
                if was.doc.get(language) and shape.is_missing(now.doc, language):
                    text = f"loses its translation into {label_of(language)}."
                    finding = Finding(MISSING_STRING, (language,), text)
                    yield replace(now.problem(finding, new.declared), file=file.name)


def is_unknown(record: Record, shape: StringShape) -> bool:
    return shape.source not in record.doc


def _unknown(records: list[Record], shape: StringShape) -> Found:
    if not (unknown := [record for record in records if is_unknown(record, shape)]):
        return
    known = {record.name for record in records if not is_unknown(record, shape)}
    forwards, backwards = sorted(known), sorted(name[::-1] for name in known)
    for record in (r for r in unknown if _PLURAL_FORM.sub("_other", r.name) not in known):
        # Comparing it with every key would take too long. The nearest begins or ends as it does.
        ends = (name[::-1] for name in _around(record.name[::-1], backwards))
        hint = _hint(record.name, (*_around(record.name, forwards), *ends))
        languages = [language for language in shape.languages if language in record.doc]
        for language in languages:
            text = f"is in {label_of(language)}, but the source language lacks this key.{hint}"
            yield record, Finding(UNKNOWN_STRING, (language,), text)
        if not languages:
            yield record, Finding(MISSING_STRING, (shape.source,), "has no text in any language.")


_hint = lru_cache(maxsize=4096)(did_you_mean)


def _around(name: str, names: list[str]) -> list[str]:
    place = bisect_left(names, name)
    return names[max(place - _NEIGHBOURS, 0) : place + _NEIGHBOURS]


def _missing(records: list[Record], shape: StringShape, required: list[str]) -> Found:
    for language in required:
        text = f"has no translation into {label_of(language)}, which the team requires."
        finding = Finding(MISSING_STRING, (language,), text)
        yield from ((r, finding) for r in records if shape.is_missing(r.doc, language))


def _in_the_way(records: list[Record]) -> Found:
    """A nested file cannot have both a text and more strings under one key."""
    places = usual_steps(records)
    groups = {steps[:n]: name for name, steps in places.items() for n in range(1, len(steps))}
    for record in records if groups else ():
        if other := groups.get(places[record.name]):
            text = f"has the key of the group that holds {printable(other)}. Rename one."
            yield record, Finding(DUPLICATE_KEY, (ID,), text)
