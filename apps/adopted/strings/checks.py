"""What is wrong with strings together, and with a change to them."""

import re
from bisect import bisect_left
from collections.abc import Iterator, KeysView
from dataclasses import replace
from functools import lru_cache

from apps.adopted.documents import ID, TEXT
from apps.adopted.strings.in_step import CHOOSE_ANOTHER, language_files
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
from apps.documents.tallies import select, tally

UNKNOWN_STRING, MISSING_STRING = warning("unknown-string"), warning("missing-string")

_PLURAL_FORM = re.compile("_(zero|one|two|few|many)$")  # of which languages have different ones
_NEIGHBOURS = 8


def check_strings(content: Content) -> Found:
    for shape in string_shapes(content.declared):
        files = language_files(shape.slug, content)
        if source := files.get(shape.source):
            yield from overwriting(shape.slug, source, content)
        if shape.shown_as not in files:
            text = f"has no file of its source language. {CHOOSE_ANOTHER}"
            yield type_of(shape.slug, content), Finding(BAD_SCHEMA, (), text)
        elif files.keys() - set(shape.languages):
            text = "must have a key for each language file."
            yield type_of(shape.slug, content), Finding(BAD_SCHEMA, (), text)
        elif TEXT in files[shape.source].doc:  # offline, it may not be at hand
            required = [k for k, f in files.items() if f.doc.get("is_required") and TEXT in f.doc]
            yield from _unknown(shape, content)
            yield from _missing(shape, content, required)
            yield from _in_the_way(shape, content)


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


def _source_names(shape: StringShape, content: Content) -> KeysView[str]:
    def name(record: Record) -> list[str]:
        return [record.name] if shape.source in record.doc else []

    return tally(content, shape.slug, "source names", name).keys()


def _unknown(shape: StringShape, content: Content) -> Found:
    if not (unknown := select(content, shape.slug, shape.is_unknown)):
        return
    known = _source_names(shape, content)
    unknown = [r for r in unknown if _PLURAL_FORM.sub("_other", r.name) not in known]
    hints = _hints(tuple(record.name for record in unknown), frozenset(known))
    for record, hint in zip(unknown, hints, strict=True):
        languages = [language for language in shape.languages if language in record.doc]
        for language in languages:
            text = f"is in {label_of(language)}, but the source language lacks this key.{hint}"
            yield record, Finding(UNKNOWN_STRING, (language,), text)
        if not languages:
            yield record, Finding(MISSING_STRING, (shape.source,), "has no text in any language.")


@lru_cache(8)  # every save asks, and the names seldom change
def _hints(unknown: tuple[str, ...], known: frozenset[str]) -> list[str]:
    """Comparing each with every key would take too long. The nearest begins or ends as it does."""
    forwards, backwards = sorted(known), sorted(name[::-1] for name in known)

    def neighbours(name: str) -> list[str]:
        return [*_around(name, forwards), *(each[::-1] for each in _around(name[::-1], backwards))]

    return [did_you_mean(name, neighbours(name)) for name in unknown]


def _around(name: str, names: list[str]) -> list[str]:
    place = bisect_left(names, name)
    return names[max(place - _NEIGHBOURS, 0) : place + _NEIGHBOURS]


def _missing(shape: StringShape, content: Content, required: list[str]) -> Found:
    records = content.of(shape.slug).values()
    lacking = tally(content, shape.slug, "lacking", shape.lacking) if required else {}
    for language in filter(lacking.__contains__, required):
        text = f"has no translation into {label_of(language)}, which the team requires."
        finding = Finding(MISSING_STRING, (language,), text)
        yield from ((r, finding) for r in records if shape.is_missing(r.doc, language))


def _in_the_way(shape: StringShape, content: Content) -> Found:
    """A nested file cannot have both a text and more strings under one key."""
    if not tally(content, shape.slug, "nested", lambda record: first_steps(record)[1:2]):
        return
    possible = tally(content, shape.slug, "groups", _possible_groups)
    if _source_names(shape, content).isdisjoint(possible):
        return  # as after nearly every save, which then need not work out where each string goes
    records = [record for record in content.of(shape.slug).values() if shape.source in record.doc]
    places = usual_steps(records)
    groups = {steps[:n]: name for name, steps in places.items() for n in range(1, len(steps))}
    for record in records:
        if other := groups.get(places[record.name]):
            text = f"has the key of the group that holds {printable(other)}. Rename one."
            yield record, Finding(DUPLICATE_KEY, (ID,), text)


def _possible_groups(record: Record) -> list[str]:
    """The names of those that it lay in, or with a new name, of those that it may go into."""
    steps = first_steps(record)
    steps = steps if ".".join(steps) == record.name else tuple(record.name.split("."))
    return [".".join(steps[:n]) for n in range(1, len(steps))]
