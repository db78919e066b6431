"""Finding one's way about config.json. A team may keep any JSON in most of its sections, so
whatever is not as the engine has it is passed over here, and reported by `rules.schemas`."""

from collections.abc import Iterable, Iterator
from typing import NamedTuple

from apps.documents.formats import FILES
from apps.documents.values import Ref, private
from apps.skills.models import SPLIT_SECTIONS
from contentdb.plugin import ABSENT, Content, Doc, Json, Path, Record, printable, rows, value_at

NAME_ONLY = private("name_only")
ONLY_IN_CONFIG = ("sections", *SPLIT_SECTIONS)  # the kinds that skills.json cannot imply
Settings = dict[str, Json]
INSTANT_MECHANICS = ("Hit", "SimpleShoot")  # all that the engine runs for a slot by itself


class ConfigEntry(NamedTuple):
    """An object of config.json, with the record that holds it and its path there."""

    record: Record
    path: Path
    value: dict[str, Json]

    @property
    def title(self) -> str:
        name = self.value.get("name")
        return printable(name) if isinstance(name, str) else "a character without a name"


def has_config(content: Content) -> bool:
    return bool(content.named(FILES, "config.json")) or any(map(content.of, ONLY_IN_CONFIG))


def section_of(slug: str, doc: Doc) -> str:
    """The section that a record of this kind is, or is an item of."""
    return str(doc.get("name")) if slug == "sections" else slug


def records_of(content: Content, section: str) -> list[Record]:
    """Those that hold the section's values."""
    records = [content.named("sections", section)]
    records += content.of(section).values() if section != "game" else ()
    return [record for record in records if record and NAME_ONLY not in record.doc]


def values_in(slug: str, doc: Doc) -> list[tuple[Path, Json]]:
    """What a schema describes: a record, the game's settings, or each item of a whole section."""
    if slug != "sections":
        return [((), doc)]
    section, value = doc.get("name"), doc.get("value", ABSENT)
    if section == "game" and value is not ABSENT:
        return [(("value",), value)]
    items = dict(enumerate(value)) if isinstance(value, list) else value
    is_described = section in SPLIT_SECTIONS and isinstance(items, dict)
    return [(("value", step), item) for step, item in items.items()] if is_described else []


def entries(content: Content, section: str) -> list[ConfigEntry]:
    return [entry for record in records_of(content, section) for entry in _entries_in(record)]


def _entries_in(record: Record) -> list[ConfigEntry]:
    values = values_in(record.kind.slug, record.doc)
    return [ConfigEntry(record, at, value) for at, value in values if isinstance(value, dict)]


def list_at(holder: Json, key: str) -> list[Json]:
    value = value_at(holder, (key,))
    return value if isinstance(value, list) else []


def repeats(items: Iterable[Json]) -> Iterator[tuple[int, str]]:
    """Each text that an earlier item has too, with its index."""
    first: dict[str, int] = {}
    for index, item in enumerate(items):
        if isinstance(item, str) and first.setdefault(item, index) != index:
            yield index, item


def objects_at(holder: Json, key: str) -> list[tuple[int, dict[str, Json]]]:
    return [(i, item) for i, item in enumerate(list_at(holder, key)) if isinstance(item, dict)]


def whole_number(holder: Json, key: str) -> int | None:
    """Of a size that the engine can hold, so that sums and ratios of it cannot overflow."""
    value = value_at(holder, (key,))
    is_whole = type(value) is int or (type(value) is float and value.is_integer())
    return int(value) if is_whole and abs(value) < 2**64 else None


def targets(content: Content, names: Json) -> list[Record]:
    """The records that a list names."""
    refs = (name for name in names if isinstance(name, Ref)) if isinstance(names, list) else ()
    return [target for ref in refs if (target := content.target(ref))]


def mechanics_of(skill: Doc) -> Iterator[tuple[Path, str, Settings]]:
    """The path, type and settings of each mechanic that could be read."""
    for index, mechanic in rows(skill, "mechanics"):
        for name, settings in mechanic.items():
            if isinstance(settings, dict):
                yield ("mechanics", index, name), name, settings


def projectile_of(content: Content, mechanic: str, settings: Settings) -> Record | None:
    fired = [settings["projectile"]] if mechanic in ("SimpleShoot", "MultiShoot") else []
    return next(iter(targets(content, fired)), None)


def effects_on_hit(content: Content, mechanic: str, settings: Settings) -> list[Record]:
    """What a mechanic gives to those that it hits, itself or through its projectile."""
    if projectile := projectile_of(content, mechanic, settings):
        return targets(content, projectile.doc.get("on_hit_effects"))
    return targets(content, settings["on_hit_effects"]) if mechanic == "Hit" else []


def effects_on_user(content: Content, mechanic: str, settings: Settings) -> list[Record]:
    return targets(content, settings["effects_to_give"]) if mechanic == "GiveEffect" else []


def slot_names(character: Json) -> dict[str, Json]:
    slots = value_at(character, ("skills",))
    return slots if isinstance(slots, dict) else {}


def slots_of(content: Content, character: Json) -> dict[str, Record]:
    slots = slot_names(character).items()
    return {key: skill for key, name in slots for skill in targets(content, [name])}


def owners_of(content: Content, skill: Record) -> list[ConfigEntry]:
    """The characters that have this skill."""
    users = (r for r in content.users(skill) if section_of(r.kind.slug, r.doc) == "characters")
    characters = (each for user in users for each in _entries_in(user))
    return [each for each in characters if skill.name in slot_names(each.value).values()]


def zones_of(content: Content) -> list[dict[str, Json]]:
    game = content.named("sections", "game")
    return [zone for _, zone in objects_at(game and game.doc.get("value"), "zone_modifications")]
