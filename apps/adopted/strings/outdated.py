"""Which translations are outdated. A string's marks, which are private keys, say so."""

from apps.adopted.documents import NAMING
from apps.documents.values import ABSENT, Doc, Json, private, public

# The source's text before it was changed. With a language added, the text that this one was
# translated from instead. So a translation that is made beside a change of the source, in another
# draft, is outdated once the two meet.
MADE_FROM = private("translated from ")
# Once another language is the source, the marks are still texts of the former one. This is its
# last, against which they are held until the new source's text changes.
LAST_TEXT = private("last text of the former source")


def marks_of(doc: dict[str, Json]) -> dict[str, Json]:
    return {key: text for key, text in doc.items() if key.startswith((MADE_FROM, LAST_TEXT))}


def current_text(doc: Doc) -> Json:
    """What a translation has been made from, if it is up to date."""
    return doc.get(LAST_TEXT, doc.get(_source(doc), ABSENT))


def former_source(doc: Doc, language: str) -> str:
    """What an outdated translation was made from; empty for any other."""
    is_translated = doc.get(_source(doc)) and doc.get(language) and language != _source(doc)
    former = _made_from(doc, language)
    return str(former) if is_translated and former != current_text(doc) else ""


def with_source(doc: Doc, source: str) -> Doc:
    """The string with this language as its source, and the same translations outdated."""
    former, marks = _source(doc), marks_of(doc)
    if former == source:
        return doc
    if LAST_TEXT in marks:
        if marks[LAST_TEXT] == doc.get(source) == _made_from(doc, source):  # the former is back
            del marks[LAST_TEXT]
    elif text := doc.get(former):
        marks |= {LAST_TEXT: text, MADE_FROM + former: text}
    else:
        marks = {}  # without a source text, nothing was outdated
    return _with_marks(Doc(doc | {NAMING: [doc[NAMING][0], source]}, doc.uid), marks)


def dated(was: Doc, now: Doc) -> Doc:
    """An edited string, with what each translation is then made from."""
    marks, source = marks_of(now), _source(now)
    if marks != marks_of(was):  # the edit has said so itself
        return _with_marks(now, marks)
    before, after = was.get(source, ABSENT), now.get(source, ABSENT)
    if before != after and (last := marks.pop(LAST_TEXT, None)):
        marks = {key: before if text == last else text for key, text in marks.items()}
    current = marks.get(LAST_TEXT, after)
    marks.setdefault(MADE_FROM, marks.get(LAST_TEXT) or before or after)
    marks |= {MADE_FROM + each: current for each in public(now) if now[each] != was.get(each)}
    return _with_marks(now, marks)


def _with_marks(doc: Doc, marks: dict[str, Json]) -> Doc:
    """With only those that say something, so that an edit which is undone leaves no trace."""
    current = marks.get(LAST_TEXT, doc.get(_source(doc), ABSENT))
    usual = marks.get(MADE_FROM, current)
    keys = (MADE_FROM + each for each in public(doc) if each != _source(doc) or LAST_TEXT in marks)
    kept = {key: marks[key] for key in keys if marks.get(key) and marks[key] != usual}
    if usual != current:
        kept[MADE_FROM] = usual
    if kept and LAST_TEXT in marks:
        kept[LAST_TEXT] = current
    rest = {key: doc[key] for key in doc.keys() - marks_of(doc)}
    return Doc(sorted((rest | kept).items()), doc.uid)


def _made_from(doc: Doc, language: str) -> Json:
    return doc.get(MADE_FROM + language, doc.get(MADE_FROM, current_text(doc)))


def _source(doc: Doc) -> str:
    return str(doc[NAMING][1])
