from collections.abc import Callable, Iterator

from apps.adopted.version_2_refs import written_out
from apps.documents.records import uid_from
from apps.documents.stored_schema import stored
from apps.documents.upgrades import upgrade
from apps.documents.values import Doc, Json

OF_THE_TYPE = ("label", "key", "title", "schema")
NAMING_OF_LAYOUT = {
    "named": "key",
    "positions": "position",
    "keyed": "id",
    "unnamed": "number",
    "single": "file",
    "language": "string",
}


@upgrade("file-types")
def split_types(file: Doc) -> Iterator[tuple[str, Doc]]:
    return file_and_types(file, written_out)


def file_and_types(file: Doc, inlined: Callable[[Json], Json]) -> Iterator[tuple[str, Doc]]:
    """A file whose collections hold their types becomes that file, and a record for each type."""
    parts = [
        Doc(((key, value) for key, value in each.items() if key not in OF_THE_TYPE), each.uid)
        for each in file["collections"]
    ]
    yield "file-types", Doc(file | {"collections": parts}, file.uid)
    for each in file["collections"]:
        doc = {
            "name": each["slug"],
            "label": each["label"],
            "naming": NAMING_OF_LAYOUT[each["layout"]],
        }
        doc |= {key: each[key] for key in ("key", "title") if each.get(key)}
        doc["schema"] = stored(inlined(each["schema"]))
        yield "record_types", Doc(doc, uid_from(f"type {each['slug']}"))
