"""The `x-file` of one type may describe the records of all the kinds in its files."""

from collections.abc import Iterator

from apps.adopted.files.parts import parts_of
from apps.adopted.models import FileType
from apps.adopted.types.kind import RECORD_TYPES
from apps.adopted.types.shapes import record_shapes
from apps.content.mapping.renamed_keys import renames_between, with_keys_renamed
from apps.documents.catalogue import catalogue_of
from apps.documents.content import Content
from apps.documents.records import Record
from apps.documents.schemas.compiled import FILE_RULES
from apps.documents.values import Path, value_at, with_value

_AT = ("schema", FILE_RULES)


def following_file_rules(old: Content, new: Content) -> Iterator[Record]:
    """The types whose `x-file` names a key that has been renamed, with the new name."""
    for shape in record_shapes(new.declared) if old.declared is not new.declared else ():
        rules, record = shape.json_schema.file_rules, new.named(RECORD_TYPES.slug, shape.slug)
        if rules and record and (earlier := old.get(RECORD_TYPES.slug, record.uid)):
            is_untouched = value_at(earlier.doc, _AT) == value_at(record.doc, _AT)
            renames = dict(_renames_in_files(shape.slug, old, new, swaps=is_untouched))
            if (renamed := with_keys_renamed(rules.json, renames)) != rules.json:
                yield Record(RECORD_TYPES, with_value(record.doc, _AT, renamed))


def _renames_in_files(
    slug: str, old: Content, new: Content, *, swaps: bool
) -> Iterator[tuple[Path, str]]:
    files = (new.named(FileType.kind, file.name) for file in catalogue_of(new).files_of(slug))
    places = {(part.slug, part.path, part.layout) for file in files for part in parts_of(file)}
    for kind, path, layout in places:
        was, now = (side.named(RECORD_TYPES.slug, kind) for side in (old, new))
        if was and now and was is not now:
            start = path if layout == "single" else (*path, "")
            for _, way, name in renames_between(was.doc["schema"], now.doc["schema"], swaps=swaps):
                yield (*start, *way), name
