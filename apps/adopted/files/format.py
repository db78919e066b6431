"""An adopted file as a format: read as it is, and written back with the same bytes."""

from collections.abc import Collection, Container, Iterator, Sequence
from itertools import count
from weakref import WeakKeyDictionary

from apps.adopted.files.checks import check_file
from apps.adopted.files.dialects import file_bytes
from apps.adopted.files.positions import length, with_last_null
from apps.adopted.files.schema import file_schema
from apps.adopted.files.splitting import split_file
from apps.adopted.files.stored import StoredFile
from apps.adopted.models import FileType
from apps.adopted.names import UNNUMBERED, next_unnamed, number_of, numbered_name, with_number
from apps.adopted.types.shapes import record_shape
from apps.documents.catalogue import catalogue_of
from apps.documents.content import Content
from apps.documents.formats import Pieces
from apps.documents.jsontext.source import Source
from apps.documents.problems import Finding
from apps.documents.records import Record
from apps.documents.relations import owned_by
from apps.documents.shapes.base import Declarations
from apps.documents.shared_formats import SharedFormat
from apps.documents.values import Json

# For each file, the last bytes that were written, and the versions of the records in them.
_written: WeakKeyDictionary[Record, tuple[list[str], bytes]] = WeakKeyDictionary()


class AdoptedFile(StoredFile, SharedFormat):
    def owned(self, content: Content) -> list[Record]:
        return [self.record, *self.lying_here(content)]

    def restored(self, wanted: Collection[Record], source: Content, content: Content) -> Content:
        whole = [self.record, *owned_by(self.record, source)]
        return content if set(wanted).isdisjoint(whole) else content.with_records(whole)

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

    def arranged(self, content: Content, records: Sequence[tuple[str, Record]]) -> Content:
        stored = content.get(FileType.kind, self.record.uid) or self.record
        file = StoredFile(stored).in_order_of([record for _, record in records])
        if any(name != record.name for name, record in records):
            file = StoredFile(file).following_names(records)
        return content if file is stored else content.with_records([file])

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
