"""Which kinds and files a game has: those that apps register, and those that its records define."""

from collections import defaultdict
from collections.abc import Collection
from dataclasses import dataclass
from functools import cached_property
from weakref import WeakKeyDictionary

from apps.documents.canonical import spelt
from apps.documents.formats import FORMATS, Format, format_of
from apps.documents.kinds import Kind
from apps.documents.records import Content, Record
from apps.documents.values import Json


class DefinesKinds(Kind):
    """Each of its records defines the kind whose slug is its name."""

    def kind_for(self, slug: str) -> Kind:
        raise NotImplementedError


class DefinesFiles(Kind):
    """Each of its records defines one of the game's files."""

    def format_for(self, record: Record) -> Format:
        raise NotImplementedError


@dataclass(frozen=True)
class Catalogue:
    kinds: dict[str, Kind]  # by slug
    adopted: dict[str, Format]  # by path

    @cached_property
    def formats(self) -> dict[str, Format]:
        """By path. An adopted file takes the place of a built-in format of that name."""
        return FORMATS | self.adopted

    def files_of(self, slug: str) -> list[Format]:
        """Those that can hold the records of a kind."""
        return self._by_slug.get(slug, [])

    @cached_property
    def _by_slug(self) -> dict[str, list[Format]]:
        files = defaultdict(list)
        for file in self.formats.values():
            for slug in file.slugs:
                files[slug].append(file)
        return files


_catalogues: WeakKeyDictionary[Content, Catalogue] = WeakKeyDictionary()


def catalogue_of(content: Content) -> Catalogue:
    if content not in _catalogues:
        kinds, adopted = dict(content.kinds), {}
        for record in content.declaring:
            if isinstance(record.kind, DefinesKinds):
                kinds[record.name] = record.kind.kind_for(record.name)
            elif isinstance(record.kind, DefinesFiles):
                adopted[record.name] = record.kind.format_for(record)
        _catalogues[content] = Catalogue(kinds, adopted)
    return _catalogues[content]


def file_names(content: Content) -> list[str]:
    """Of the game's files. A format that was never used is left out rather than written empty."""
    formats = catalogue_of(content).formats
    return sorted(name for name, each in formats.items() if each.is_used(content))


def file_of(record: Record, content: Content) -> str:
    """The path of the file that it lies in; empty for a record that is not written."""
    slug = record.kind.slug
    files = [each for each in catalogue_of(content).files_of(slug) if each.is_used(content)]
    holding = (each for each in files if len(files) == 1 or record in each.records(content, slug))
    return next((each.name for each in holding), "")


def without_files(content: Content, paths: Collection[str]) -> Content:
    """Records stay for as long as another built-in file holds them."""
    formats = catalogue_of(content).formats
    others = [
        each for name, each in FORMATS.items() if name not in paths and each.settings(content)
    ]
    staying = {slug for each in others for slug in each.slugs}
    owned = [record for path in paths if path in formats for record in formats[path].owned(content)]
    content = content.without([record for record in owned if record.kind.slug not in staying])
    catalogue = catalogue_of(content)
    types = (record for record in content.declaring if isinstance(record.kind, DefinesKinds))
    return content.without([each for each in types if paths and not catalogue.files_of(each.name)])


def render_files(content: Content) -> dict[str, bytes]:
    formats = catalogue_of(content).formats
    return {name: formats[name].write(content) for name in file_names(content)}


def game_shape(record: Record, content: Content) -> dict[str, Json]:
    """One record as the API shows it, spelt as its file is."""
    record, file_format = record.kind.whole(record, content), format_of(record.kind)
    return record.kind.to_game(
        spelt(record, file_format.spelling(content) if file_format else "game")
    )
