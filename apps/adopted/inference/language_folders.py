"""Which of the new files are the languages of one set of strings."""

import re
from collections import defaultdict
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass, field
from fnmatch import fnmatchcase

from apps.adopted.inference.collections import Collection
from apps.adopted.inference.grouping import FoundKind
from apps.adopted.strings.file import new_language_file
from apps.adopted.strings.in_step import edited
from apps.adopted.strings.languages import is_english, is_known, languages_in, likely_source
from apps.adopted.strings.shape import schema_for
from apps.adopted.strings.texts import strings_in
from apps.adopted.types.kind import RECORD_TYPES
from apps.documents.catalogue import catalogue_of
from apps.documents.content import Content
from apps.documents.records import Record
from apps.documents.stored_schema import stored
from apps.documents.values import Json, leaves

_HINT = re.compile(
    r"lang(uage)?s?|locales?|loc|locali[sz]ations?|i18n|l10n|translations?|strings|texts?|messages"
)
_OF_A_RECORD = {"id", "name", "code"}
_MANY = 8  # strings, which are more than the texts of one record


@dataclass
class LanguageFolder(FoundKind):
    languages: dict[str, str] = field(default_factory=dict)  # by path

    @property
    def spans_files(self) -> bool:
        return False  # each record lies in all of them


def find_language_folders(values: Mapping[str, Json], content: Content) -> list[LanguageFolder]:
    """A folder that the game has adopted as something else stays that."""
    candidates: dict[str, dict[str, str]] = defaultdict(dict)
    for path in (path for path, value in values.items() if isinstance(value, dict)):
        for language, pattern in languages_in(path):
            candidates[pattern][language] = path
    adopted = {p for path in catalogue_of(content).adopted for _, p in languages_in(path)}
    folders: list[LanguageFolder] = []
    taken: set[str] = set()
    for pattern, paths in sorted(candidates.items(), key=lambda each: -len(each[1])):
        is_free = pattern not in adopted and taken.isdisjoint(paths.values())
        if is_free and any(map(is_known, paths)) and (folder := _folder(pattern, paths, values)):
            folders.append(folder)
            taken.update(folder.files)
    return folders


def as_strings(
    folders: Sequence[LanguageFolder], records: Sequence[Record], content: Content
) -> Iterator[Record]:
    """New files and types, among which those of these folders become what they are."""
    by_slug = {folder.slug: folder for folder in folders}
    by_path = {path: folder for folder in folders for path in folder.files}
    for record in records:
        if record.kind is RECORD_TYPES and (folder := by_slug.get(record.name)):
            schema = stored(schema_for(folder.languages.values()))
            yield edited(record, {"naming": "string", "schema": schema})
        elif folder := by_path.get(record.name):
            file = new_language_file(
                record.name, folder.slug, folder.languages[record.name], content
            )
            yield edited(record, {key: file.doc[key] for key in ("collections", "language")})
        else:
            yield record


def _folder(
    pattern: str, paths: dict[str, str], values: Mapping[str, Json]
) -> LanguageFolder | None:
    """`paths` are by language."""
    strings = {language: strings_in(values[path]) for language, path in paths.items()}
    source = likely_source({each: len(strings[each]) for each in paths if is_known(each)})
    keys, value = strings[source], values[paths[source]]
    # A file of which half is known, or one of a known language that nobody has begun.
    languages = {
        paths[language]: language
        for language, own in strings.items()
        if (2 * len(own.keys() & keys) >= len(own) if own else is_known(language))
    }
    words = re.findall("[a-z0-9]+", pattern.lower())[:-1]
    is_hinted = any(map(_HINT.fullmatch, words))
    beside = sum(fnmatchcase(p, pattern) and p.count("/") == pattern.count("/") for p in values)
    known = sum(map(is_known, languages.values()))
    evidence = (
        len(keys) >= _MANY or (keys and not _OF_A_RECORD & {key.lower() for key in value}),
        sum(isinstance(leaf, str) for _, leaf in leaves(value)) >= 0.8 * len(list(leaves(value))),
        is_hinted or (known > 1 and len(keys) >= _MANY and any(map(is_english, paths))),
        2 * known >= beside or (len(keys) >= _MANY and "/" not in pattern),
    )
    if not all(evidence):
        return None
    files: dict[str, list[Json]] = {path: [] for path in languages}
    files[paths[source]] = [text for _, text in keys.values()]
    own = [word for word in words if not _HINT.fullmatch(word)]
    name = own[-1] if own and "*/" in pattern and words[-1] == own[-1] else ""
    collection = Collection(None, "keyed", title=source)
    return LanguageFolder(
        collection, files, list(keys), f"{name} strings".strip(), languages=languages
    )
