"""A format is one of the game's files: how to recognise it, take it apart and write it."""

from abc import ABC, abstractmethod
from collections.abc import Collection, Iterable, Iterator, Sequence
from dataclasses import dataclass, field
from itertools import islice

from apps.documents.canonical import (
    may_be_respelt,
    record_text,
    render_list,
    render_object,
    respelt_places,
)
from apps.documents.content import Content
from apps.documents.jsontext.repeated import repeated_keys
from apps.documents.jsontext.source import Source
from apps.documents.kinds import KINDS, Kind
from apps.documents.phrases import quoted
from apps.documents.problems import CONVERTED, DOCUMENT_SPELLING, DUPLICATE_KEY, WRONG_TYPE, Finding
from apps.documents.records import Record, uid_from
from apps.documents.schemas.definitions import define, with_definitions
from apps.documents.shapes.base import Declarations, KeySpelling
from apps.documents.shapes.scalars import fold
from apps.documents.tallies import select
from apps.documents.values import Doc, Json, Path, like, value_at

FILES = "files"  # the kind whose records hold the settings of each format
_DIALECT = {"$schema": "https://json-schema.org/draft/2020-12/schema"}


@dataclass
class Pieces:
    """A file taken apart: its raw records by kind, and the settings that it implies."""

    records: dict[str, list[tuple[Path, Json]]] = field(default_factory=dict)
    settings: dict[str, Json] = field(default_factory=dict)
    ordered: set[str] = field(default_factory=set)  # the kinds that take its order in any import
    order: dict[Path, int] = field(default_factory=dict)  # of records whose kinds are mixed
    others: list[Record] = field(default_factory=list)  # what it changes besides its own records
    wrappers: dict[str, str] = field(default_factory=dict)  # by kind: a key that the file lacks


class Format(ABC):
    name: str
    kind: Kind  # what the file is mainly about
    fixed_spelling: KeySpelling | None = None
    encoding = ""  # in which it was read, if it is written so and that is not UTF-8
    column = ""  # the one key of its records that it holds, if other files hold their other keys
    lists_records = True  # rather than keying them, so that their order is part of its value
    defining_keys: Collection[str] = ()  # a file is of this format only if a record has one

    def resemblance(self, value: Json) -> int:
        """How much parsed JSON looks like this format; 0 for not at all."""
        objects = (each for each in islice(self.samples(value), 50) if isinstance(each, dict))
        return sum(self.kind.shape.knows(key) for each in objects for key in islice(each, 50))

    def recognises(self, value: Json) -> bool:
        if not self.defining_keys:
            return self.resemblance(value) > 0
        wanted = set(map(fold, self.defining_keys))
        objects = (each for each in islice(self.samples(value), 50) if isinstance(each, dict))
        return any(fold(key) in wanted for each in objects for key in islice(each, 200))

    def samples(self, value: Json) -> Iterable[Json]:
        """What would be its records, if parsed JSON were of this format."""
        return value if isinstance(value, list) else [value]

    @abstractmethod
    def split(self, source: Source, content: Content) -> Pieces: ...

    @abstractmethod
    def render(self, content: Content) -> str: ...

    @abstractmethod
    def schema(self, declared: Declarations) -> dict[str, Json]:
        """A list or map of records has their title, since generators name their class after it."""

    def write(self, content: Content) -> bytes:
        return f"{self.render(content)}\n".encode("ascii")

    def json_schema(self, declared: Declarations) -> dict[str, Json]:
        return with_definitions({**_DIALECT, "title": self.name, **self.schema(declared)})

    @property
    def slugs(self) -> Sequence[str]:
        """Of the kinds that it holds, first the one that it is mainly about."""
        return [self.kind.slug]

    def records(self, content: Content, slug: str) -> Collection[Record]:
        """Those of one of its kinds that lie in this file."""
        return content.of(slug).values()

    def is_used(self, content: Content) -> bool:
        return bool(content.of(self.kind.slug) or content.named(FILES, self.name))

    def owned(self, content: Content) -> list[Record]:
        """All that goes when the file is deleted."""
        records = [record for slug in self.slugs for record in self.records(content, slug)]
        return [*records, *filter(None, [content.named(FILES, self.name)])]

    def implied_records(self, content: Content) -> list[Record]:
        """The records that an import of this format creates because the file needs them."""
        return []

    def learn(self, content: Content) -> Iterable[tuple[Record, str]]:
        """The declarations whose guesses this content contradicts, changed so that it fits.

        Each comes with words that follow "Fitted": "the schema of loots: May lack size."
        """
        return ()

    def settings(self, content: Content) -> dict[str, Json]:
        record = content.named(FILES, self.name)
        return record.doc if record else {}

    def with_settings(self, content: Content, **settings: Json) -> Content:
        record = content.named(FILES, self.name)
        doc = record.doc if record else Doc({"name": self.name}, uid_from(self.name))
        raw = like(doc, {**doc, **settings}.items())
        return content.with_records([Record.read(KINDS[FILES], raw, content.declared)[0]])

    def still_written(self, before: Content, after: Content) -> Content:
        """When its last record goes, the game must get the emptied file, not go on with the old."""
        return (
            self.with_settings(after) if self.is_used(before) and not self.is_used(after) else after
        )

    def spelling(self, content: Content) -> KeySpelling:
        spelling: KeySpelling = self.settings(content).get("spelling", "document")
        return self.fixed_spelling or spelling

    def check(self, content: Content) -> Iterator[tuple[Record, Finding]]:
        settings = self.settings(content)
        is_chosen = "spelling" in settings and "undecided" not in settings
        if is_chosen or self.spelling(content) == "game" or self.fixed_spelling:
            return
        for record in select(content, self.kind.slug, may_be_respelt):
            for path, game, document in respelt_places(record):
                text = (
                    f"uses a key that the format document spells {document} and the game reads "
                    f"as {game}. It is written as {document} until you choose, in the settings of "
                    f"{self.name}."
                )
                yield record, Finding(DOCUMENT_SPELLING, (*path, game), text)
                return


class ListFormat(Format):
    """A file that is a list of records."""

    def split(self, source: Source, content: Content) -> Pieces:
        return Pieces({self.kind.slug: listed_records(source, (), self.kind)})

    def render(self, content: Content) -> str:
        return render_list(content.of(self.kind.slug).values(), self.spelling(content), "")

    def schema(self, declared: Declarations) -> dict[str, Json]:
        return {"title": self.kind.noun, "type": "array", "items": self.kind.shape.schema(declared)}


class KeyedFormat(Format):
    """A file that is an object, with each record under its name."""

    lists_records = False

    def samples(self, value: Json) -> Iterable[Json]:
        return value.values() if isinstance(value, dict) else []

    def split(self, source: Source, content: Content) -> Pieces:
        if not isinstance(source.value, dict):
            text = f"must be an object in braces, with each {self.kind.noun} under its id."
            source.report(WRONG_TYPE, text)
            return Pieces()
        report_repeated_sections(source)
        records: list[tuple[Path, Json]] = []
        for name, raw in source.value.items():
            if isinstance(raw, dict):
                raw[self.kind.name_key] = name
            records.append(((name,), raw))
        return Pieces({self.kind.slug: records})

    def render(self, content: Content) -> str:
        records, spelling = content.of(self.kind.slug).values(), self.spelling(content)
        return render_object((r.name, record_text(r, spelling, "  ")) for r in records)

    def schema(self, declared: Declarations) -> dict[str, Json]:
        record = self.kind.shape.schema(declared)
        return {"title": self.kind.noun, "type": "object", "additionalProperties": record}


FORMATS: dict[str, Format] = {}


def register_format(file_format: Format) -> None:
    FORMATS[file_format.name] = file_format


def format_of(kind: Kind) -> Format | None:
    """The first file that is mainly about this kind."""
    return next((f for f in FORMATS.values() if f.kind is kind), None)


def game_schema(files: Iterable[Format], declared: Declarations) -> dict[str, Json]:
    """For generating classes. Under `properties` it has one schema for each sort of file."""
    sorts: dict[str, Json] = {}
    for file in {tuple(file.slugs): file for file in files}.values():
        whole = file.schema(declared)
        whole.pop("$schema", None)  # it checks no file, so all may count as one dialect
        mixed = value_at(whole, ("items", "anyOf")) or [{}]  # each kind in it gets its own list
        lists = [{"title": each.get("title"), "type": "array", "items": each} for each in mixed]
        for schema in lists if all(each["title"] for each in lists) else [whole]:
            define(sorts, schema, schema.get("title", file.name))
    return with_definitions(_DIALECT | {"properties": sorts})


def listed_records(source: Source, path: Path, kind: Kind) -> list[tuple[Path, Json]]:
    value = value_at(source.value, path)
    if isinstance(value, list):
        return [((*path, index), raw) for index, raw in enumerate(value)]
    if isinstance(value, dict) and any(map(kind.is_name_key, value)):
        source.report(CONVERTED, f"has one {kind.noun}, which was read as a list of one.", path)
        return [(path, value)]
    source.report(WRONG_TYPE, f"has {quoted(value)} where the list of {kind.slug} belongs.", path)
    return []


def report_repeated_sections(source: Source) -> None:
    for key in repeated_keys(source.value):
        text = f"has the key {quoted(key)} twice, and one would be lost. Keep or rename one."
        source.report(DUPLICATE_KEY, text, (key,))
