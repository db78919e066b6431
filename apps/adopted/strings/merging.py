"""The text of a language file, which two translators may both have changed, or one in part."""

from collections import Counter
from dataclasses import fields, replace

from apps.adopted.strings.other_values import other_names
from apps.adopted.strings.texts import is_string, with_inserted
from apps.documents.diff.order import merge_order
from apps.documents.jsontext.entries import (
    Container,
    Separator,
    TextEntry,
    join,
    read_container,
    root_start,
    without_comments,
)
from apps.documents.shapes.containers import Formatting
from apps.documents.values import ABSENT, Json


class _Clash(Exception):
    """Both sides changed a value that is no string, and that only the text holds."""


class LanguageText(Formatting):
    """The strings are written into it, so it only has to keep both sides' order and comments."""

    def merged(self, base: Json, theirs: Json, mine: Json) -> Json:
        try:
            return _merged(base, theirs, mine) if base and theirs and mine else ABSENT
        except _Clash:
            return ABSENT


def _merged(*texts: str) -> str:
    """Of three texts of an object: the base, theirs and mine."""
    before, containers, after = zip(*map(_taken_apart, texts), strict=True)
    base, theirs, mine = sides = [_by_key(container) for container in containers]
    merged = {key: _entry(*(side.get(key) for side in sides)) for key in {**theirs, **mine}}
    order = merge_order(list(base), list(theirs), list(mine), merged)
    entries = list(filter(None, map(merged.get, order)))
    head, tail = _edited(*(c.head for c in containers)), _edited(*(c.tail for c in containers))
    return f"{_edited(*before)}{_joined(head, entries, tail)}{_edited(*after)}"


def with_additions(text: str, partial: str) -> str:
    """A file's text in its own order and layout, with a partial copy's comments and other values.

    The strings are written into it later.
    """
    before, container, after = _taken_apart(text)
    sent_before, sent, sent_after = _taken_apart(partial)
    if not (container.entries and sent.entries):
        return text if container.entries else partial
    entries, given = _by_key(container), _by_key(sent)
    order = with_inserted(list(entries), list(given))
    for key, entry in given.items():
        if old := entries.get(key):
            entries[key] = _with_comments_and_value(old, entry)
        elif _has_other_values(entry) or _has_comments(
            entry.above + entry.text + entry.before_comma + entry.beside
        ):
            entries[key] = replace(entry, separator=None)
    head = _commented(container.head, sent.head)
    tail = container.tail._replace(right=_commented(container.tail.right, sent.tail.right))
    inside = _joined(head, [entries[key] for key in order if key in entries], tail)
    return f"{_commented(before, sent_before)}{inside}{_commented(after, sent_after)}"


def _with_comments_and_value(old: TextEntry, sent: TextEntry) -> TextEntry:
    text = old.text
    if isinstance(old.value, dict) and isinstance(sent.value, dict):
        text = with_additions(old.text, sent.text)
    elif old.value != sent.value and _has_other_values(sent):
        text = sent.text
    return replace(
        old,
        text=text,
        above=_commented(old.above, sent.above),
        before_comma=_commented(old.before_comma, sent.before_comma),
        beside=_commented(old.beside, sent.beside),
    )


def _has_other_values(entry: TextEntry) -> bool:
    return bool(list(other_names({str(entry.key): entry.value})))


def _has_comments(text: str) -> bool:
    return without_comments(text) != text


def _commented(old: str, sent: str) -> str:
    return sent if _has_comments(sent) else old


def _joined(head: str, entries: list[TextEntry], tail: Separator) -> str:
    usual = next((each.separator for each in entries if each.separator), Separator("", ",", " "))
    return join(Container("{}", head, tail), entries, usual, lambda: "\n")


def _taken_apart(text: str) -> tuple[str, Container, str]:
    container, end = read_container(text, start := root_start(text))
    return text[:start], container, text[end:]


def _by_key(container: Container) -> dict[str, TextEntry]:
    """With a count, since a key may stand twice."""
    counts: Counter[str | None] = Counter()
    entries = {}
    for entry in container.entries:
        counts[entry.key] += 1
        entries[f"{entry.key} {counts[entry.key]}"] = entry
    return entries


def _entry(*sides: TextEntry | None) -> TextEntry | None:
    base, theirs, mine = sides
    values = [each.value if each else ABSENT for each in sides]
    are_groups = isinstance(values[1], dict) and isinstance(values[2], dict)
    is_disputed = values[0] not in values[1:] and values[1] != values[2] and not are_groups
    if is_disputed and not all(is_string(str(e.key), e.value) for e in (theirs, mine) if e):
        raise _Clash
    if not (theirs and mine):
        return None if base and base.value in values[1:] else theirs or mine
    parts = ((getattr(each, part.name, None) for each in sides) for part in fields(TextEntry))
    entry = TextEntry(*(_edited(*part) for part in parts))
    if are_groups:
        start = base.text if base and isinstance(base.value, dict) else "{}"
        entry.text = _merged(start, theirs.text, mine.text)
    return entry


def _edited(base: Json, theirs: Json, mine: Json) -> Json:
    return theirs if mine == base else mine
