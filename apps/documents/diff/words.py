"""Changes in the designer's words, as text and as Markdown."""

import json
import re
from collections.abc import Iterator, Mapping, Sequence
from itertools import groupby

from apps.documents.diff.changes import Change, FieldChange
from apps.documents.diff.excerpts import excerpts
from apps.documents.phrases import printable, shortened
from apps.documents.shapes.base import NOTHING_DECLARED, Declarations, Shape
from apps.documents.shapes.containers import Formatting, Kept, ListOf, MapOf
from apps.documents.shapes.objects import Object
from apps.documents.shapes.places import ID_KEY, SEPARATOR
from apps.documents.shapes.scalars import Choice, Text, as_number
from apps.documents.values import ABSENT, Doc, Json, NumberRef, Phrase, Ref, without_uids

_MARKDOWN = re.compile(r"([\\`*_\[\]<>|~&#@!])")
# At the start of a line these begin a list, a rule or a heading, and spaces begin a block of code.
_BLOCK_MARK = re.compile(r"^(\d+(?=[.)](?:\s|$))|(?=[-+=]))", re.MULTILINE)
_INDENT = re.compile(r"^[ \t]", re.MULTILINE)


def show(value: Json, shape: Shape | None) -> str:
    """A value for people. Text without a known shape is as in JSON, so "1" differs from 1."""
    if value is ABSENT:
        return shape.absent if isinstance(shape, Kept) else "not set"
    if isinstance(shape, Choice) and isinstance(value, str):
        return shape.labels.get(value, value)
    if isinstance(shape, Text) and isinstance(value, str) and not isinstance(value, NumberRef):
        return f"“{value}”"
    if isinstance(value, list):
        several = shape if isinstance(shape, Choice) else None  # as a key's types can be
        item_shape = shape.item if isinstance(shape, ListOf) else several
        return ", ".join(_within(item, item_shape) for item in value) or "none"
    if isinstance(shape, Object) and isinstance(value, dict):
        pairs = (f"{label}: {text}".removeprefix(": ") for label, text in labelled(value, shape))
        return "; ".join(pairs) or ("any" if shape.keys else "no settings")
    if isinstance(shape, MapOf) and isinstance(value, dict):
        return ", ".join(f"{name} {_within(item, shape.item)}" for name, item in value.items())
    if isinstance(value, dict):
        return "; ".join(f"{key}: {_within(item, None)}" for key, item in value.items()) or "empty"
    if shape and isinstance(value, bool):
        return "yes" if value else "no"
    text = json.dumps(without_uids(value), ensure_ascii=False, default=repr)
    return text.removesuffix(".0") if shape and isinstance(value, float) else text


def _within(value: Json, shape: Shape | None) -> str:
    return f"({show(value, shape)})" if isinstance(value, (dict, list)) else show(value, shape)


def labelled(
    values: Mapping[str, Json], shape: Object, declared: Declarations = NOTHING_DECLARED
) -> Iterator[tuple[str, str]]:
    keys = shape.all_keys(declared)
    for name, value in values.items():
        key = keys.get(name)
        text = show(value, key.shape if key else None)
        is_nested = isinstance(value, dict) and not (key and isinstance(key.shape, MapOf))
        yield key.label if key else name, f"({text})" if is_nested else text


def percentage(old: Json, new: Json) -> str:
    """Such as "+50%", for two numbers or numeric strings; otherwise empty."""
    before, after = as_number(old), as_number(new)
    if not before or after is None or after == before:
        return ""
    percent = (after - before) / abs(before) * 100
    # Rounding may not say that nothing changed, or that nothing is left.
    candidates = range(0 if abs(percent) >= 10 else 1, 15)
    digits = next((n for n in candidates if round(percent, n) not in (0, -100)), 0)
    return f"{percent:+,.{digits}f}%".replace(".0%", "%")


def percentage_of(field: FieldChange) -> str:
    """Empty for a number that only names something: a reference, an id or an index."""
    key = next((step for step in reversed(field.path) if isinstance(step, str)), "")
    is_name = field.verb == "renamed" or isinstance(field.new, Ref) or ID_KEY.search(key)
    return "" if is_name else percentage(field.old, field.new)


def sides(field: FieldChange) -> tuple[str, str]:
    """The old and the new value for people. A key that is left out shows its default."""
    if field.verb in ("moved", "reordered"):
        return show(field.old, None), show(field.new, None)
    if isinstance(field.place.shape, Formatting):
        was, now = map(field.place.shape.text_of, (field.old, field.new))
        gone, added = _other_lines(was, now), _other_lines(now, was)
        return gone or "…", added or ("…" if gone else "other spacing")
    was_linked, is_linked = (isinstance(v, (Ref, Phrase)) for v in (field.old, field.new))
    if was_linked != is_linked and str(field.old) == str(field.new):
        text = show(without_uids(field.new), None)
        return (text, f"{text}, linked") if is_linked else (f"{text}, linked", text)
    if was_linked and is_linked and field.old == field.new:
        text = show(without_uids(field.new), None)
        return text, f"{text}, which names something else now"
    owner = field.place.owner
    key = owner.by_name.get(str(field.path[-1])) if owner else None
    old, new = (key.default if key and v is ABSENT else v for v in (field.old, field.new))
    return show(old, field.place.shape), show(new, field.place.shape)


def _other_lines(text: str, other: str) -> str:
    """Of two versions of a record's text, the lines that only the first has."""
    known = {line.strip(" \t,") for line in other.splitlines()}
    own = [line.strip(" \t,") for line in text.splitlines()]
    return shortened("\n".join(line for line in own if line and line not in known), 500)


def phrase(field: FieldChange) -> str:
    """What happened within a row: "damage 2 → 3 (+50%)"."""
    old, new = excerpts(*sides(field))
    name = field.place.field
    if field.verb == "moved":
        return f"{name if field.path else ''} moved from position {old} to {new}".lstrip()
    if field.verb == "reordered":
        return f"{name or 'keys'} reordered {old} → {new}"
    if field.verb == "renamed":
        return f"renamed {old} → {new}"
    is_item = field.verb != "changed" and isinstance(field.path[-1], int)
    if is_item or isinstance(field.old, Doc) or isinstance(field.new, Doc):
        return f"{name} {field.verb} ({old if field.verb == 'removed' else new})".lstrip()
    percent = percentage_of(field)
    return f"{name} {old} → {new}{f' ({percent})' if percent else ''}".lstrip()


def field_line(change: Change, field: FieldChange) -> str:
    """Such as "Mortar › airburst › action 1: damage 2 → 3 (+50%)"."""
    where = SEPARATOR.join((change.record.title, *field.place.rows))
    return printable(f"{where}: {shortened(phrase(field), 2000)}")


def lines(change: Change) -> list[str]:
    if change.action == "changed":
        return [field_line(change, field) for field in change.fields]
    return [printable(f"{change.record.title}: {change.kind.noun} {change.action}")]


def as_text(changes: Sequence[Change]) -> str:
    return "".join(f"{line}\n" for change in changes for line in lines(change))


def as_markdown(changes: Sequence[Change]) -> str:
    sections = []
    for label, group in groupby(changes, lambda change: change.kind.plural_label(change.declared)):
        items = "".join(
            f"- {escape_markdown(line)}\n" for change in group for line in lines(change)
        )
        title = escape_markdown(label[:1].upper() + label[1:])
        sections.append(f"## {title}\n\n{items}")
    return "\n".join(sections)


def escape_markdown(text: str) -> str:
    text = _BLOCK_MARK.sub(r"\1\\", _MARKDOWN.sub(r"\\\1", text))
    return _INDENT.sub("&#32;", text)


def as_json(changes: Sequence[Change]) -> dict[str, Json]:
    return {"changes": [change.as_json() for change in changes]}
