from collections.abc import Iterator

from apps.content.mapping.schema_kind import revised
from apps.documents.shapes.scalars import fold
from contentdb.plugin import MAX_NAME, Doc, Json, uid_from, upgrade


@upgrade("sections")
def split_characters_and_loots(section: Doc) -> Iterator[tuple[str, Doc]]:
    """A list that would not come back from records with the same bytes stays as it is."""
    kind, items = section["name"], section.get("value")
    if kind not in ("characters", "loots") or not _can_be_records(items):
        yield "sections", section
        return
    yield "sections", Doc({"name": kind}, section.uid)
    for item in section["value"]:
        yield kind, Doc(item, uid_from(f"{kind} {item['name']}"))


@upgrade("config-schemas")
def give_keys_uids(doc: Doc) -> Iterator[tuple[str, Doc]]:
    """They follow from the names, as those of the shipped keys do."""
    yield "config-schemas", Doc(doc | {"schema": revised(doc["schema"], None)}, doc.uid)


def _can_be_records(items: Json) -> bool:
    if not isinstance(items, list) or not all(map(_has_a_plain_name, items)):
        return False
    return len({item["name"] for item in items}) == len(items)


def _has_a_plain_name(item: Json) -> bool:
    if not isinstance(item, dict) or [key for key in item if fold(key) == "name"] != ["name"]:
        return False
    name = item["name"]
    return isinstance(name, str) and name == name.strip() and 0 < len(name) <= MAX_NAME
