"""Which kinds and files a game has: those that apps register, and those that its records define."""

from collections import defaultdict
from collections.abc import Collection, Iterable
from dataclasses import dataclass
from functools import cached_property
from weakref import WeakKeyDictionary

from apps.documents.canonical import spelt
from apps.documents.content import Content
from apps.documents.formats import FORMATS, Format, format_of
from apps.documents.kinds import KINDS, Kind
from apps.documents.problems import Finding
from apps.documents.records import Record
from apps.documents.relations import whole
from apps.documents.shapes.base import NOTHING_DECLARED
from apps.documents.values import Json


class DefinesKinds(Kind):
    """Each of its records defines the kind whose slug is its name."""

    def kind_for(self, slug: str) -> Kind:
        raise NotImplementedError


class DefinesFiles(Kind):
    """Each of its records defines one of the game's files."""

    in_lock = True

    def format_for(self, record: Record) -> Format:
        raise NotImplementedError

    def format_for_new(self, path: str, value: Json, content: Content) -> Format | None:
        """Of a parsed file that the game lacks, if it holds more records of known kinds."""
        raise NotImplementedError

    def in_step(self, old: Content, new: Content, *, follow: bool) -> Content:
        """With files added, moved and removed as the edits of records ask. Raises Invalid."""
        raise NotImplementedError

    def obstacles(self, record: Record, content: Content) -> Iterable[Finding]:
        """What keeps a record that is being saved from being written into one of these files."""
        raise NotImplementedError


@dataclass(frozen=True)
class Catalogue:
    kinds: dict[str, Kind]  # by slug
    adopted: dict[str, Format]  # by path
    files: dict[Record, Format]  # the same, by their records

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
        _catalogues[content] = _catalogue(content)
    return _catalogues[content]


def _catalogue(content: Content) -> Catalogue:
    """The files that an earlier content had too are not worked out again."""
    types = [(r.kind, r.name) for r in content.declaring if isinstance(r.kind, DefinesKinds)]
    kinds = content.kinds | {slug: kind.kind_for(slug) for kind, slug in types}
    earlier = next((each for each, _ in content.origins() if each in _catalogues), Content())
    known = _catalogues.get(earlier, Catalogue({}, {}, {}))
    is_alike = all(earlier.of(kind.slug) is content.of(kind.slug) for kind in file_kinds())
    if is_alike and known.kinds.keys() == kinds.keys():
        return known
    files = {
        record: known.files.get(record) or kind.format_for(record)
        for kind in file_kinds()
        for record in content.of(kind.slug).values()
        if record in known.files or not record.has_errors(NOTHING_DECLARED)
    }
    return Catalogue(kinds, {file.name: file for file in files.values()}, files)


def file_kinds() -> list[DefinesFiles]:
    return [kind for kind in KINDS.values() if isinstance(kind, DefinesFiles)]


def joining_format(path: str, value: Json, content: Content) -> Format | None:
    """Of a file that is new to the game, and holds more records of kinds that it has."""
    if not path or path in catalogue_of(content).formats:
        return None
    formats = (kind.format_for_new(path, value, content) for kind in file_kinds())
    return next(filter(None, formats), None)


def file_names(content: Content) -> list[str]:
    """Of the game's files. A format that was never used is left out rather than written empty."""
    built_in = {name: None for name, each in FORMATS.items() if each.is_used(content)}
    return sorted(catalogue_of(content).adopted | built_in)


def file_of(record: Record, content: Content) -> str:
    """The path of the file that it lies in; empty for a record that is not written."""
    if key := record.file_key:
        holders = (content.get(each.slug, key) for each in file_kinds())
        return next((file.name for file in holders if file), "")
    slug = record.kind.slug
    files = [each for each in catalogue_of(content).files_of(slug) if each.is_used(content)]
    for file in files:  # the one whose records do not say where they lie
        first = next(iter(file.records(content, slug)), None)
        if len(files) == 1 or (first and not first.file_key):
            return file.name
    return ""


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
    record, file_format = whole(record, content), format_of(record.kind)
    return record.kind.to_game(
        spelt(record, file_format.spelling(content) if file_format else "game")
    )
