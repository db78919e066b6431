"""Working out the kinds of a folder as if its files were adopted today."""

import re
from collections.abc import Iterator, Mapping
from typing import cast

from apps.adopted.files.format import AdoptedFile, adopted_files
from apps.adopted.files.joining import first_file, first_part
from apps.adopted.files.parts import FilePart
from apps.adopted.inference.collections import Collection, Layout
from apps.adopted.inference.plan import Adoption, plan_adoption
from apps.adopted.regrouping.following import Regrouped, followed
from apps.adopted.regrouping.places import Heirs, heirs_of, unchanged
from apps.adopted.strings.in_step import with_languages_in_step
from apps.adopted.types.kind import RECORD_TYPES, edited_type, type_of
from apps.adopted.types.slugs import slug_from
from apps.content.name_lists import NAME_LISTS
from apps.documents.caching import once_per_content
from apps.documents.catalogue import without_files
from apps.documents.content import Content
from apps.documents.files.laying import lay_files
from apps.documents.files.uploads import Upload
from apps.documents.phrases import printable, quoted
from apps.documents.problems import errors
from apps.documents.records import Record
from apps.documents.refusals import Invalid, NotFound
from apps.documents.schemas.convert import label_of
from apps.documents.values import Doc

Files = Mapping[str, AdoptedFile]  # by path


def found_again(content: Content, folder: str) -> Regrouped:
    """In and below a folder. An empty one is the whole game. Strings stay as they are."""
    start = f"{folder.strip('/')}/".lstrip("/")
    files = {path: file for path, file in adopted_files(content).items() if path.startswith(start)}
    if not files:
        raise NotFound(f"No adopted file lies in {quoted(folder)}.")
    paths = tuple(sorted(path for path in files if not files[path].column))
    return _found_again(content, paths) if paths else Regrouped(content, [])


@once_per_content  # whoever accepts the losses asks a second time
def _found_again(content: Content, paths: tuple[str, ...]) -> Regrouped:
    known = adopted_files(content)
    files = {path: known[path] for path in paths}
    found = _adopted_anew(content, files, {})
    if chosen := dict(_named_as_before(content, found, files)):
        found = _adopted_anew(content, files, chosen)
    heirs = heirs_of(content, found)
    found = found.with_records(
        _called_as_before(type_of(old, content), type_of(new, found))
        for old, new in unchanged(heirs).items()
    )
    found, losses = followed(content, found)
    lists = (r for r in found.of(NAME_LISTS.slug).values() if not content.get(r.kind.slug, r.uid))
    unused = [each for each in lists if not found.users(each)]
    losses[:0] = dict.fromkeys(_lost_names(content, found, heirs))
    return Regrouped(found.without(unused), losses)


def _adopted_anew(content: Content, files: Files, chosen: dict[str, list[Collection]]) -> Content:
    uploads = [
        Upload(path, file.write(content), path, file.encoding) for path, file in files.items()
    ]
    rest = with_languages_in_step(content, without_files(content, files))
    plan = plan_adoption(rest, uploads, Adoption(as_is=True, collections=chosen))
    gone = [record for record in content if not rest.get(record.kind.slug, record.uid)]
    laid = lay_files(rest.with_records(plan.declarations), plan.uploads, prune=True, namesakes=gone)
    problems = [*plan.problems, *laid.problems, *(p for f in laid.files for p in f.source.problems)]
    if errors(problems):
        raise Invalid(problems)
    return laid.content


def _named_as_before(
    before: Content, found: Content, files: Files
) -> Iterator[tuple[str, list[Collection]]]:
    """The files whose kinds would stay but for the naming key, which a person may have chosen."""
    same = unchanged(heirs_of(before, found))
    for path, file in files.items():
        olds = [type_of(slug, before).doc for slug in file.slugs]
        if all(old["name"] in same and not old.get("spans_files") for old in olds):
            keys = [type_of(same[old["name"]], found).doc.get("key") for old in olds]
            if keys != [old.get("key") for old in olds]:
                yield path, list(map(_collection, file.parts, olds))


def _collection(part: FilePart, doc: Doc) -> Collection:
    naming = doc.get("key", ""), "", tuple(doc.get("other_keys", ())), doc.get("suffix", "")
    return Collection(_section(part), cast(Layout, part.layout), *naming)


def _called_as_before(old: Record, new: Record) -> Record:
    settings = {name: old.doc[name] for name in ("label", "title") if name in old.doc}
    return Record(RECORD_TYPES, edited_type(new.doc, settings))


def _lost_names(before: Content, after: Content, heirs: Heirs) -> Iterator[str]:
    """The labels that people gave to kinds which are gone, and the keys that named records."""
    labels = {record.title for record in after.of(RECORD_TYPES.slug).values()}
    for slug in heirs:
        old = type_of(slug, before)
        if old.title not in labels and not _has_inferred_label(old, before):
            yield f"No kind is called {quoted(old.title)} any more."
        for new in (type_of(heir, after) for heir in heirs[slug] if "key" in old.doc):
            if old.doc["key"] not in (new.doc.get("key"), *new.doc.get("other_keys", ())):
                yield printable(f"The key {old.doc['key']} names none of the {new.title} any more.")


def _has_inferred_label(record: Record, content: Content) -> bool:
    file, part = first_file(record.name, content), first_part(record.name, content)
    place = f"{file.name} {_section(part) or ''}" if file and part else ""
    label, path = ({*re.findall(r"\w+", label_of(text).lower())} for text in (record.title, place))
    return label <= path or record.name.startswith(slug_from([record.title], ()))


def _section(part: FilePart) -> str | None:
    return str(part.path[0]) if part.path else None
