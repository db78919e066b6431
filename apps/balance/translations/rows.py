"""Which strings a translator is looking at, and how far each language has come."""

from collections.abc import Iterator, Sequence
from typing import NamedTuple

from apps.adopted.strings.outdated import former_source
from apps.adopted.strings.shape import StringShape
from apps.documents.content import Content
from apps.documents.records import Record
from apps.documents.tallies import tally

MISSING, OUTDATED, FAULTY = STATES = "missing", "outdated", "faulty"


class Coverage(NamedTuple):
    language: str
    label: str
    percent: int
    counts: dict[str, int]  # by state


def states_of(record: Record, language: str, shape: StringShape, content: Content) -> Iterator[str]:
    if shape.is_missing(record.doc, language):
        yield MISSING
    if former_source(record.doc, language):
        yield OUTDATED
    faults = (each.path for each in record.findings(content.declared))
    if (language,) in faults or (language in record.doc and shape.source not in record.doc):
        yield FAULTY


def coverage_of(shape: StringShape, content: Content) -> list[Coverage]:
    """Of each language but the source."""

    def states(record: Record) -> Iterator[tuple[str, str]]:
        yield from [("", "")] if record.doc.get(shape.source) else []
        for language in shape.languages:
            yield from ((language, each) for each in states_of(record, language, shape, content))

    counts = tally(content, shape.slug, "translation states", states)
    total = counts.get(("", ""), 0) or 1
    return [
        Coverage(
            language,
            shape.by_name[language].label,
            100 * (total - counts.get((language, MISSING), 0)) // total,
            {state: counts.get((language, state), 0) for state in STATES},
        )
        for language in shape.languages[1:]
    ]


def matching(
    shape: StringShape, content: Content, languages: Sequence[str], state: str, text: str
) -> Iterator[Record]:
    """Those in this state in one of the languages, with each word in their key or their texts."""
    words, shown = text.casefold().split(), [shape.source, *languages]
    for record in content.of(shape.slug).values():
        texts = [str(record.doc[language]) for language in shown if language in record.doc]
        said = "\n".join([record.name, *texts]).casefold()
        states = (
            each for language in languages for each in states_of(record, language, shape, content)
        )
        if texts and all(word in said for word in words) and (not state or state in states):
            yield record
