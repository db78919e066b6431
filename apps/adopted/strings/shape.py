"""What a string holds: a text for each language, and what each was translated from."""

from collections.abc import Iterable
from dataclasses import replace

from apps.adopted.strings.languages import label_of
from apps.adopted.strings.outdated import LAST_TEXT, MADE_FROM, marks_of, with_source
from apps.adopted.strings.placeholders import mismatches
from apps.adopted.types.shapes import RecordShape
from apps.documents.problems import warning
from apps.documents.records import Record
from apps.documents.shapes.base import Declarations, Key, Reading
from apps.documents.shapes.containers import Kept
from apps.documents.values import Doc, Json, Path, is_private

PLACEHOLDER_MISMATCH = warning("placeholder-mismatch")


class StringShape(RecordShape):
    """Its source language is the key that a record is shown as."""

    def __init__(self, record_type: dict[str, Json], stored_schema: Json = None) -> None:
        super().__init__(record_type, stored_schema)
        self.languages = sorted(self.json_schema.json.get("properties", ()), key=self._rank)
        self.source = next(iter(self.languages), "")  # also while it is shown as none of them
        texts = [replace(self.by_name[each], label=label_of(each)) for each in self.languages]
        marks = [Key(MADE_FROM + k.name, Kept(), f"{k.label} is right for") for k in texts]
        ours = [key for key in self.keys if is_private(key.name)]
        marks.insert(0, Key(MADE_FROM, Kept(), "translations were made from"))
        self.keys = [*ours, *texts, *marks, Key(LAST_TEXT, Kept(), "text of the former source")]
        self.__post_init__()

    def read(self, raw: Json, at: Path, reading: Reading) -> Json:
        doc = super().read(raw, at, reading)
        if marks_of(raw):
            doc |= marks_of(with_source(Doc(doc | raw), self.shown_as))
        for language in (each for each in self.languages if each != self.source):
            if faults := self.mismatches(doc, language):
                text = f"has other placeholders in {label_of(language)}: it {faults}."
                reading.report(PLACEHOLDER_MISMATCH, (language,), text)
        return Doc(sorted(doc.items()), doc.uid)  # whichever language came first

    def mismatches(self, doc: Doc, language: str) -> str:
        texts = doc.get(self.source), doc.get(language)
        are_texts = all(text and isinstance(text, str) for text in texts)
        return ", and ".join(mismatches(*map(str, texts))) if are_texts else ""

    def is_missing(self, doc: Doc, language: str) -> bool:
        return bool(doc.get(self.source)) and not doc.get(language)

    def is_unknown(self, record: Record) -> bool:
        return self.source not in record.doc

    def lacking(self, record: Record) -> list[str]:
        return [language for language in self.languages if self.is_missing(record.doc, language)]

    def _rank(self, language: str) -> tuple[bool, str]:
        return language != self.shown_as, label_of(language)


def string_shape(slug: str, declared: Declarations) -> StringShape | None:
    shape = declared.shapes.get(slug)
    return shape if isinstance(shape, StringShape) else None


def string_shapes(declared: Declarations) -> list[StringShape]:
    return [shape for shape in declared.shapes.values() if isinstance(shape, StringShape)]


def schema_for(languages: Iterable[str]) -> dict[str, Json]:
    texts = {language: {"type": "string"} for language in sorted(languages)}
    return {"type": "object", "properties": texts}
