"""The roles of a kind whose records have to do with other records."""

from collections.abc import Iterable, Iterator, Sequence

from apps.documents.content import Content
from apps.documents.kinds import Kind
from apps.documents.problems import Finding
from apps.documents.records import Record

Found = Iterable[tuple[Record, Finding]]


class ChecksTogether(Kind):
    def check_together(self, content: Content) -> Found:
        """The rules between records. During an import some records may be malformed."""
        return ()

    def check_edits(self, edited: Sequence[Record], old: Content, new: Content) -> Found:
        """Those rules that refuse a save of these records, of whatever kind."""
        return ()


class Composite(Kind):
    """People see one record where several are stored, such as a file with its types."""

    def owned(self, record: Record, content: Content) -> Iterable[Record]:
        """The records that are deleted with this one."""
        return ()

    def placed(self, record: Record, content: Content) -> Content:
        """The content with a record that is being saved, and with all that this changes."""
        return content.with_records([record])

    def whole(self, record: Record, content: Content) -> Record:
        """The reverse of `placed`."""
        return record


def checking_kinds(content: Content) -> Iterator[ChecksTogether]:
    return (kind for kind in content.kinds.values() if isinstance(kind, ChecksTogether))


def owned_by(record: Record, content: Content) -> Iterable[Record]:
    return record.kind.owned(record, content) if isinstance(record.kind, Composite) else ()


def placed(record: Record, content: Content) -> Content:
    if isinstance(record.kind, Composite):
        return record.kind.placed(record, content)
    return content.with_records([record])


def whole(record: Record, content: Content) -> Record:
    return record.kind.whole(record, content) if isinstance(record.kind, Composite) else record
