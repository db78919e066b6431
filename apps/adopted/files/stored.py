"""An adopted file as its record describes it: its lists, and the records that lie in each."""

from collections.abc import Sequence
from dataclasses import replace
from functools import cached_property
from itertools import chain
from typing import Self

from apps.adopted.documents import FRAME, ORDER
from apps.adopted.files.dialects import ENCODING
from apps.adopted.files.headings import renamed
from apps.adopted.files.joining import tagged_parts, with_parts
from apps.adopted.files.mixed import interleaved
from apps.adopted.files.parts import FilePart, parts_of, with_gaps_of
from apps.adopted.files.write import write_file
from apps.adopted.models import FileType
from apps.adopted.records import lying_in
from apps.adopted.types.shapes import record_shape
from apps.documents.content import Content
from apps.documents.records import Record
from apps.documents.values import Json, Ref, value_at, with_value


class StoredFile:
    def __init__(self, record: Record) -> None:
        self.record, self.name = record, record.name
        self.parts, self.encoding = parts_of(record), record.doc.get(ENCODING, "")
        self.places: dict[str, list[FilePart]] = {}  # the parts of each list, by its first's slug
        firsts: dict[object, str] = {}
        for part in self.parts:
            first = firsts.setdefault((part.layout == "single", part.path), part.slug)
            self.places.setdefault(first, []).append(part)

    @cached_property
    def slugs(self) -> list[str]:
        return [part.slug for part in self.parts]

    @property
    def outline(self) -> list[FilePart]:
        """One part for each list, which is all that reading and writing its text needs."""
        return [parts[0] for parts in self.places.values()]

    def file_key(self, slug: str) -> str:
        is_guest = any(part.slug == slug and part.is_guest for part in self.parts)
        return self.record.uid if is_guest else ""

    def mark_for(self, slug: str) -> Ref | None:
        """What a record of this kind has under FILE while it lies here."""
        return Ref(self.name, FileType.kind, self.record.uid) if self.file_key(slug) else None

    def records(self, content: Content, slug: str) -> list[Record]:
        return lying_in(content, slug).get(self.file_key(slug), []) if slug in self.slugs else []

    def widened(self, value: Json, content: Content) -> Self:
        """With a part for each known kind whose tag is new to one of its tagged lists."""
        shapes = {part.path: record_shape(part.slug, content.declared) for part in self.outline}
        lists = [at for at, shape in shapes.items() if shape and shape.tag and not shape.paths]
        found = (part for at in lists for part in tagged_parts(value_at(value, at), at, content))
        new = [part for part in found if part.slug not in self.slugs]
        return type(self)(with_parts(self.record, new)) if new else self

    def listed(self, content: Content) -> dict[str, list[Record]]:
        """The records of each list, by the slug of its part in the `outline`."""
        order = self.record.doc.get(ORDER, ())
        return {
            first: interleaved([self.records(content, part.slug) for part in parts], order)
            for first, parts in self.places.items()
        }

    def lying_here(self, content: Content) -> list[Record]:
        return [record for records in self.listed(content).values() for record in records]

    def list_with(self, content: Content, slug: str) -> list[Record]:
        """The list in which a kind's records lie, with any of other kinds."""
        first = next(f for f, parts in self.places.items() if any(p.slug == slug for p in parts))
        return self.listed(content)[first]

    def in_order_of(self, records: Sequence[Record]) -> Record:
        """Its record, which notes the order of all that lie here if their kinds do not tell it."""
        lists = [parts for parts in self.places.values() if parts[1:]]
        own: dict[str, list[Record]] = {part.slug: [] for parts in lists for part in parts}
        wanted = [each for each in records if each.kind.slug in own]
        for each in wanted:
            own[each.kind.slug].append(each)
        file, order = self.record, self.record.doc.get(ORDER, ())
        written = (interleaved([own[part.slug] for part in parts], order) for parts in lists)
        if wanted == list(chain.from_iterable(written)):
            return file
        return Record(file.kind, with_value(file.doc, (ORDER,), [each.uid for each in wanted]))

    def following_names(self, records: Sequence[tuple[str, Record]]) -> Record:
        """Its record, once all that lie here, in order, have taken new names for the given ones."""
        file = self.record
        for part in (part for part in self.outline if part.headings):
            slugs = {each.slug for each in self.places[part.slug]}
            names = [(name, record.name) for name, record in records if record.kind.slug in slugs]
            headings = renamed(part.headings, (old for old, _ in names), (new for _, new in names))
            file = with_gaps_of(file, replace(part, headings=headings))
        return file

    def has_text(self, content: Content) -> bool:
        """It has none before it is first read, and where only the game's types are at hand."""
        holders = (part.slug for part in self.parts if part.layout == "single")
        return bool(self.record.doc[FRAME]) or any(self.records(content, slug) for slug in holders)

    def render(self, content: Content) -> str:
        docs = {first: [r.doc for r in held] for first, held in self.listed(content).items()}
        return write_file(self.record.doc[FRAME], self.outline, docs)
