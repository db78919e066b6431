"""An adopted file's text, taken apart into its frame and the raw documents of its records."""

from collections import defaultdict, deque
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass, field

from apps.adopted.documents import ID, TEXT, holding, value_of
from apps.adopted.files.headings import HEADINGS, headings_among
from apps.adopted.files.parts import FilePart
from apps.adopted.files.remarks import is_gap, is_remark, remarks_in
from apps.adopted.names import given_name, unique_name
from apps.documents.diff.items import Trace
from apps.documents.diff.rows import successor_of
from apps.documents.jsontext.items import Item, cut
from apps.documents.records import Record
from apps.documents.values import Doc, Json, Path


@dataclass
class Found:
    """One record in the file, and the stored record that it continues."""

    path: Path
    raw: dict[str, Json]
    earlier: Record | None = None
    heading: str = ""


@dataclass
class TakenApart:
    frame: str
    records: dict[str, list[Found]] = field(default_factory=dict)  # by slug
    gaps: dict[str, dict[str, Json]] = field(default_factory=dict)  # by slug: nulls, or remarks

    def documents(self) -> dict[str, list[dict[str, Json]]]:
        return {slug: [each.raw for each in found] for slug, found in self.records.items()}

    def note_headings(self, part: FilePart) -> bool:
        """Once the records have their names. Says whether the part has these headings already."""
        found = self.records[part.slug]
        names, texts = [unique_name(each.raw) for each in found], [each.heading for each in found]
        if headings := headings_among(names, texts, part.headings):
            self.gaps.setdefault(part.slug, {})[HEADINGS] = headings
        return headings == part.headings


def take_apart(text: str, value: Json, parts: Sequence[FilePart]) -> TakenApart:
    """`value` is the parsed text, which has each part's list or object."""
    paths = [part.path for part in parts if part.layout != "single"]
    frame, items = cut(text, paths, is_gap)
    file = TakenApart(frame)
    for part in parts:
        if part.layout == "single":
            rest = {k: v for k, v in value.items() if (k,) not in paths} if paths else value
            file.records[part.slug], file.frame = [Found((), {TEXT: frame, **holding(rest)})], ""
        else:
            file.records[part.slug] = list(_records(part, items[part.path], file))
    return file


def _records(part: FilePart, items: list[Item], file: TakenApart) -> Iterator[Found]:
    if remarks := remarks_in(items):
        file.gaps[part.slug] = remarks
    for index, (key, value, text, heading) in enumerate(items):
        if part.layout == "positions" and value is None:
            file.gaps.setdefault(part.slug, {})[str(index)] = text
        elif not is_remark(key, value):
            named = {} if key is None else {ID: key}
            path = (*part.path, index if key is None else key)
            yield Found(path, {**named, TEXT: text, **holding(value)}, heading=heading)


def pair_by_name(found: list[Found], stored: Iterable[Record]) -> None:
    """Those of one name pair up in their order."""
    by_name: dict[str, deque[Record]] = defaultdict(deque)
    for record in stored:
        by_name[given_name(record.doc)].append(record)
    for each in found:
        if (name := given_name(each.raw)) and by_name[name]:
            each.earlier = by_name[name].popleft()


def pair_by_likeness(found: list[Found], stored: Iterable[Record], *, surely: bool) -> None:
    """Those that are left. If it must be `surely` the same, a doubtful one is a new record."""
    paired = {each.earlier for each in found}
    old, new = [r for r in stored if r not in paired], [f for f in found if not f.earlier]
    if not (old and new):
        return
    trace = Trace([value_of(record.doc) for record in old], [value_of(each.raw) for each in new])
    for index, was in trace.was.items():
        if surely and was in trace.doubtful:
            new[index].raw = Doc(new[index].raw, successor_of(old[was].uid))
        else:
            new[index].earlier = old[was]
