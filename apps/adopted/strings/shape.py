"""What a string holds: a text for each language, and what each was translated from."""

from collections.abc import Iterable
from dataclasses import replace

from apps.adopted.documents import NAMING
from apps.adopted.strings.languages import label_of
from apps.adopted.strings.placeholders import mismatches
from apps.adopted.types.shapes import RecordShape
from apps.documents.problems import warning
from apps.documents.records import Record
from apps.documents.shapes.base import Declarations, Key, Reading
from apps.documents.shapes.containers import Kept
from apps.documents.values import ABSENT, Doc, Json, Path, is_private, private, public

PLACEHOLDER_MISMATCH = warning("placeholder-mismatch")

# The source's text before it was changed. With a language added, the text that this one was
# translated from instead. So a translation that is made beside a change of the source, in another
# draft, is outdated once the two meet.
MADE_FROM = private("translated from ")


class StringShape(RecordShape):
    """Its source language is the key that a record is shown as."""

    def __init__(self, record_type: dict[str, Json], stored_schema: Json = None) -> None:
        super().__init__(record_type, stored_schema)
        self.languages = sorted(self.json_schema.json.get("properties", ()), key=self._rank)
        self.source = next(iter(self.languages), "")  # also while it is shown as none of them
        texts = [replace(self.by_name[each], label=label_of(each)) for each in self.languages]
        marks = [Key(MADE_FROM + k.name, Kept(), f"{k.label} is right for") for k in texts]
        ours = [key for key in self.keys if is_private(key.name)]
        self.keys = [*ours, *texts, Key(MADE_FROM, Kept(), "translations were made from"), *marks]
        self.__post_init__()

    def read(self, raw: Json, at: Path, reading: Reading) -> Json:
        doc = super().read(raw, at, reading)
        if raw.get(NAMING, doc[NAMING]) == doc[NAMING]:  # or they are texts of a former source
            doc |= _marks(raw)
        for language in (each for each in self.languages if each != self.source):
            if faults := self.mismatches(doc, language):
                text = f"has other placeholders in {label_of(language)}: it {faults}."
                reading.report(PLACEHOLDER_MISMATCH, (language,), text)
        return _in_order(doc)

    def mismatches(self, doc: Doc, language: str) -> str:
        texts = doc.get(self.source), doc.get(language)
        are_texts = all(text and isinstance(text, str) for text in texts)
        return ", and ".join(mismatches(*map(str, texts))) if are_texts else ""

    def is_missing(self, doc: Doc, language: str) -> bool:
        return bool(doc.get(self.source)) and not doc.get(language)

    def lacking(self, record: Record) -> list[str]:
        return [language for language in self.languages if not record.doc.get(language)]

    def former_source(self, doc: Doc, language: str) -> str:
        """What an outdated translation was made from; empty for any other."""
        source = doc.get(self.source)
        former = doc.get(MADE_FROM + language, doc.get(MADE_FROM, source))
        is_translated = source and doc.get(language) and language != self.source
        return str(former) if is_translated and former != source else ""

    def dated(self, was: Doc, now: Doc) -> Doc:
        """An edited string, with what each translation is then made from."""
        marks, source = _marks(now), now.get(self.source, ABSENT)
        if marks == _marks(was):  # or the edit has said so itself
            marks.setdefault(MADE_FROM, was.get(self.source) or source)
            marks |= {
                MADE_FROM + each: source for each in public(now) if now[each] != was.get(each)
            }
        usual = marks.pop(MADE_FROM, source)
        wanted = {MADE_FROM + each for each in public(now) if each != self.source}
        marks = {k: text for k, text in marks.items() if k in wanted and text and text != usual}
        marks |= {MADE_FROM: usual} if usual != source else {}
        rest = {key: value for key, value in now.items() if not key.startswith(MADE_FROM)}
        return _in_order(Doc(rest | marks, now.uid))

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


def _marks(doc: dict[str, Json]) -> dict[str, Json]:
    return {key: value for key, value in doc.items() if key.startswith(MADE_FROM)}


def _in_order(doc: Doc) -> Doc:
    """So that it makes no difference which language came first."""
    return Doc(sorted(doc.items()), doc.uid)
