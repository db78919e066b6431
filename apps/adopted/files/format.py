"""An adopted file as a format: read as it is, and written back with the same bytes."""

from collections.abc import Container, Iterator, Sequence
from itertools import chain, count
from weakref import WeakKeyDictionary

from apps.adopted.documents import ORDER
from apps.adopted.files.checks import check_file
from apps.adopted.files.dialects import file_bytes
from apps.adopted.files.mixed import interleaved
from apps.adopted.files.positions import length, with_last_null
from apps.adopted.files.schema import file_schema
from apps.adopted.files.splitting import split_file
from apps.adopted.files.stored import StoredFile
from apps.adopted.models import FileType
from apps.adopted.names import UNNUMBERED, next_unnamed, number_of, numbered_name, with_number
from apps.adopted.types.shapes import record_shape
from apps.documents.catalogue import catalogue_of
from apps.documents.content import Content
from apps.documents.formats import Format, Pieces
from apps.documents.jsontext.source import Source
from apps.documents.problems import Finding
from apps.documents.records import Record
from apps.documents.shapes.base import Declarations
from apps.documents.values import Json, with_value

# For each file, the last bytes that were written, and the versions of the records in them.
_written: WeakKeyDictionary[Record, tuple[list[str], bytes]] = WeakKeyDictionary()


class AdoptedFile(StoredFile, Format):
    shares_kinds = True

    def owned(self, content: Content) -> list[Record]:
        return [self.record, *self.lying_here(content)]

    def told_apart(
        self, slug: str, records: Sequence[Record], content: Content, replaced: Container[Record]
    ) -> Iterator[Record]:
        shape, stored = record_shape(slug, content.declared), content.of(slug).values()
        if not (shape and (shape.repeats or shape.may_be_unnamed)):
            yield from records
            return
        taken = {record.name for record in stored if record not in replaced}
        reserved, numbers = {record.name for record in records}, count(next_unnamed(stored))
        for record in records:
            if number_of(record.doc) == UNNUMBERED:
                record = with_number(record, next(numbers))
            elif record.name in taken:
                twins = {numbered_name(record.name, n): n for n in shape.twins(record.name)}
                free = (
                    n for name, n in twins.items() if name not in taken and name not in reserved
                )
                record = with_number(record, next(free, number_of(record.doc)))
            taken.add(record.name)
            yield record

    def with_order(self, content: Content, records: Sequence[Record]) -> Content:
        record = content.get(FileType.kind, self.record.uid) or self.record
        lists = [parts for parts in AdoptedFile(record).places.values() if parts[1:]]
        own: dict[str, list[Record]] = {part.slug: [] for parts in lists for part in parts}
        wanted = [each for each in records if each.kind.slug in own]
        for each in wanted:
            own[each.kind.slug].append(each)
        order = record.doc.get(ORDER, ())
        written = (interleaved([own[part.slug] for part in parts], order) for parts in lists)
        if wanted == list(chain.from_iterable(written)):
            return content
        order = [each.uid for each in wanted]
        return content.with_records([Record(record.kind, with_value(record.doc, (ORDER,), order))])

    def with_names(self, content: Content, records: Sequence[tuple[str, Record]]) -> Content:
        file = StoredFile(content.get(FileType.kind, self.record.uid) or self.record)
        return content.with_records([file.following_names(records)])

    def resemblance(self, value: Json) -> int:
        return 0  # it is known by its path

    def still_written(self, before: Content, after: Content) -> Content:
        return after  # for as long as its record is there

    def positions(self, content: Content, slug: str) -> int:
        return max(length(p, self.records(content, slug)) for p in self.parts if p.slug == slug)

    def keeping_places(self, content: Content, slug: str, gone: Sequence[Record]) -> Content:
        own = [record for record in gone if record.file_key == self.file_key(slug)]
        return with_last_null(content, self.record, slug, self.records(content, slug), own)

    def is_used(self, content: Content) -> bool:
        return content.get(FileType.kind, self.record.uid) is not None

    def write(self, content: Content) -> bytes:
        versions = [r.version for slug in self.slugs for r in self.records(content, slug)]
        last = _written.get(self.record)
        if last is None or last[0] != versions:
            data = file_bytes(self.render(content), self.record.doc)
            last = _written[self.record] = versions, data
        return last[1]

    def check(self, content: Content) -> Iterator[tuple[Record, Finding]]:
        return check_file(self, content)

    def schema(self, declared: Declarations) -> dict[str, Json]:
        return file_schema(self, declared)

    def split(self, source: Source, content: Content) -> Pieces:
        return split_file(self, source, content)


def adopted_files(content: Content) -> dict[str, AdoptedFile]:
    files = catalogue_of(content).adopted.items()
    return {path: file for path, file in files if isinstance(file, AdoptedFile)}
