"""A file that shares its kinds with other files, as every adopted one may."""

from abc import abstractmethod
from collections.abc import Collection, Container, Iterable, Sequence

from apps.documents.catalogue import catalogue_of
from apps.documents.content import Content
from apps.documents.formats import Format
from apps.documents.records import Record


class SharedFormat(Format):
    @abstractmethod
    def file_key(self, slug: str) -> str:
        """The `file_key` of the records of this kind that lie here."""

    @abstractmethod
    def told_apart(
        self, slug: str, records: Sequence[Record], content: Content, replaced: Container[Record]
    ) -> Iterable[Record]:
        """Records that were just read, each under a name of its own if they may share or lack one.

        They take the place of those in the content that are `replaced`.
        """

    @abstractmethod
    def arranged(self, content: Content, records: Sequence[tuple[str, Record]]) -> Content:
        """Note the order and names of an imported file's records. Each has its name as read."""

    @abstractmethod
    def restored(self, wanted: Collection[Record], source: Content, content: Content) -> Content:
        """Content that lacks it gets it back whole, if it or one of its records is wanted."""

    @abstractmethod
    def positions(self, content: Content, slug: str) -> int:
        """If a kind's ids are positions in one of its lists: how long that is, with its nulls."""

    @abstractmethod
    def keeping_places(self, content: Content, slug: str, gone: Sequence[Record]) -> Content:
        """The content with a null in the place of each deleted record whose id was its position."""


def files_sharing(slug: str, content: Content) -> list[SharedFormat]:
    return [file for file in catalogue_of(content).files_of(slug) if isinstance(file, SharedFormat)]
