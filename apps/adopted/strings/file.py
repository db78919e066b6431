"""A language file: one key of each of its kind's records, written into a text of its own."""

from collections.abc import Collection, Iterator, Sequence

from apps.adopted.documents import TEXT
from apps.adopted.files.dialects import as_read
from apps.adopted.files.format import AdoptedFile
from apps.adopted.files.joining import new_file
from apps.adopted.files.parts import FilePart
from apps.adopted.models import FileType
from apps.adopted.strings.in_step import edited, language_files, with_languages
from apps.adopted.strings.languages import is_known, languages_in
from apps.adopted.strings.laying import lay_strings
from apps.adopted.strings.outdated import MADE_FROM, current_text, former_source
from apps.adopted.strings.shape import string_shape, string_shapes
from apps.adopted.strings.texts import strings_in, with_strings
from apps.adopted.types.kind import type_of
from apps.documents.content import Content
from apps.documents.files.laying import ColumnFormat, Overlay
from apps.documents.files.read import GameFile
from apps.documents.formats import Pieces
from apps.documents.jsontext.entries import value_in
from apps.documents.jsontext.liberties import Liberty
from apps.documents.jsontext.source import Source
from apps.documents.jsontext.writer import rewrite
from apps.documents.problems import SYNTAX, UNKNOWN_REFERENCE, WRONG_TYPE, Finding
from apps.documents.records import Record
from apps.documents.shapes.base import Declarations
from apps.documents.values import ABSENT, Json, with_value


class LanguageFile(AdoptedFile, ColumnFormat):
    def __init__(self, record: Record) -> None:
        super().__init__(record)
        self.slug, self.column = self.parts[0].slug, record.doc["language"]

    def owned(self, content: Content) -> list[Record]:
        return [self.record]  # its language then goes from the strings

    def has_text(self, content: Content) -> bool:
        return TEXT in self.record.doc

    def render(self, content: Content) -> str:
        shape, text = string_shape(self.slug, content.declared), self.record.doc.get(TEXT, "{}\n")
        source = shape.source if shape else ""
        records = sorted(content.of(self.slug).values(), key=lambda r: source not in r.doc)
        return rewrite(text, with_strings(value_in(text), records, self.column))

    def check(self, content: Content) -> Iterator[tuple[Record, Finding]]:
        return iter(())  # the languages are checked together

    def schema(self, declared: Declarations) -> dict[str, Json]:
        return {"type": "object"}

    def split(self, source: Source, content: Content) -> Pieces:
        """Without records, since each is made of several files. `lay` makes them."""
        record = edited(self.record, {TEXT: source.keep_text()})
        if not string_shape(self.slug, content.declared):
            source.report(UNKNOWN_REFERENCE, "holds strings whose type is gone.")
        elif not isinstance(source.value, dict):
            source.report(WRONG_TYPE, "must be an object in braces, with each text under its key.")
        elif record.was_refused:
            source.report(WRONG_TYPE, "has a NUL or half of a character in a comment. Remove it.")
        elif Liberty.EMPTY in source.liberties and strings_in(value_in(self.render(content))):
            source.report(
                SYNTAX, "is empty, as after a save that failed. Restore it, or delete it."
            )
        else:
            record = as_read(record, source, lambda: self.render(content))
            return Pieces({self.slug: []}, others=[record])
        return Pieces()

    def lay(
        self, files: list[GameFile], result: Overlay, namesakes: Sequence[Record], *, prune: bool
    ) -> None:
        lay_strings(self.slug, files, result, namesakes, prune=prune)

    def as_in(self, source: Content, content: Content) -> Content:
        then, now = source.of(self.slug), content.of(self.slug)
        records = [r for uid, r in then.items() if uid not in now and self.column in r.doc]
        for uid, record in now.items():
            was = then[uid].doc if uid in then else {}
            doc = with_value(record.doc, (self.column,), was.get(self.column, ABSENT))
            doc = record.kind.with_name(doc, then[uid].name) if was else doc
            if doc != record.doc:
                records.append(Record.read(record.kind, doc, content.declared)[0])
        file = source.get(FileType.kind, self.record.uid)
        return content.with_records([*records, *filter(None, [file])])

    def restored(self, wanted: Collection[Record], source: Content, content: Content) -> Content:
        """With its texts of the strings that are left. If no language is left, all come back."""
        if not string_shape(self.slug, content.declared):
            files = language_files(self.slug, source).values()
            whole = [type_of(self.slug, source), *files, *source.of(self.slug).values()]
            return content if set(wanted).isdisjoint(whole) else content.with_records(whole)
        if self.record not in wanted:
            return content
        content, records = with_languages(self.slug, content.with_records([self.record]), {}), []
        for uid, was in source.of(self.slug).items():
            if self.column in was.doc and (now := content.get(self.slug, uid)):
                made_from = former_source(was.doc, self.column) or current_text(was.doc)
                doc = with_value(now.doc, (self.column,), was.doc[self.column])
                records.append(
                    Record(now.kind, with_value(doc, (MADE_FROM + self.column,), made_from))
                )
        return content.with_records(records)


def new_language_file(path: str, slug: str, language: str, content: Content) -> Record:
    file = new_file(path, [FilePart(slug, "language", (), is_guest=False)], content)
    return edited(file, {"language": language})


def joining_language(path: str, value: Json, content: Content) -> Record | None:
    """A new file that lies where another language of some strings would."""
    for shape in string_shapes(content.declared) if isinstance(value, dict) else ():
        files = language_files(shape.slug, content)
        places = {dict(languages_in(file.name)).get(language) for language, file in files.items()}
        for language, pattern in languages_in(path):
            if pattern in places and language not in files:
                has_keys = any(content.named(shape.slug, name) for name in strings_in(value))
                if has_keys or is_known(language):
                    return new_language_file(path, shape.slug, language, content)
    return None
