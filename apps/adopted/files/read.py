"""An adopted file's text, taken apart into its frame and the raw documents of its records."""

from collections.abc import Sequence
from dataclasses import dataclass, field
from itertools import count

from apps.adopted.documents import ID, TEXT, holding, value_of
from apps.adopted.files.remarks import is_remark, remarks_in
from apps.adopted.types.shapes import RecordType
from apps.documents.diff.items import Trace
from apps.documents.files.match import successor_of
from apps.documents.jsontext.items import Item, cut
from apps.documents.records import Content, Record
from apps.documents.values import Doc, Json, Path


@dataclass
class Part:
    """One record in the file, and the stored record that it continues."""

    path: Path
    raw: dict[str, Json]
    earlier: Record | None = None


@dataclass
class Parts:
    frame: str
    records: dict[str, list[Part]] = field(default_factory=dict)  # by slug
    gaps: dict[str, dict[str, Json]] = field(default_factory=dict)  # by slug: nulls, or remarks

    def documents(self) -> dict[str, list[dict[str, Json]]]:
        return {slug: [part.raw for part in found] for slug, found in self.records.items()}


def take_apart(text: str, value: Json, types: Sequence[RecordType], content: Content) -> Parts:
    """`value` is the parsed text, which has each collection's list or object."""
    paths = [shape.path for shape in types if shape.layout != "single"]
    frame, items = cut(text, paths)
    parts = Parts(frame)
    for shape in types:
        if shape.layout == "single":
            rest = {k: v for k, v in value.items() if (k,) not in paths} if paths else value
            found = [Part((), {ID: shape.label, TEXT: frame, **holding(rest)})]
            parts.frame = ""
        else:
            found = _parts(shape, items[shape.path], parts)
        _pair(found, shape, content)
        parts.records[shape.slug] = found
    return parts


def _parts(shape: RecordType, items: list[Item], parts: Parts) -> list[Part]:
    found: list[Part] = []
    if remarks := remarks_in(items):
        parts.gaps[shape.slug] = remarks
    for index, (key, value, text) in enumerate(items):
        if shape.layout == "positions" and value is None:
            parts.gaps.setdefault(shape.slug, {})[str(index)] = text
        elif not is_remark(key, value):
            named = {} if key is None else {ID: key}
            path = (*shape.path, index if key is None else key)
            found.append(Part(path, {**named, TEXT: text, **holding(value)}))
    return found


def _pair(found: list[Part], shape: RecordType, content: Content) -> None:
    """By name, and what is left by likeness. Records without names of their own get theirs."""
    stored = content.of(shape.slug).values()
    is_named = shape.layout not in ("unnamed", "single")
    for part in found if is_named else ():
        part.earlier = content.named(shape.slug, str(part.raw.get(shape.named_by)))
    paired = {part.earlier for part in found}
    old, new = [r for r in stored if r not in paired], [p for p in found if not p.earlier]
    trace = Trace([value_of(r.doc) for r in old], [value_of(p.raw) for p in new])
    for index, was in trace.was.items():
        if shape.layout == "unnamed" and was in trace.doubtful:
            new[index].raw = Doc(new[index].raw, successor_of(old[was].uid))
        else:
            new[index].earlier = old[was]
    numbers = count(next_number(content, shape.slug))
    for part in () if is_named else found:
        part.raw[ID] = part.earlier.name if part.earlier else part.raw.get(ID, str(next(numbers)))


def next_number(content: Content, slug: str) -> int:
    names = (record.name for record in content.of(slug).values())
    return max((int(name) for name in names if name.isdecimal()), default=0) + 1
