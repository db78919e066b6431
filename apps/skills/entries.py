"""Finding one's way about config.json. A team may keep any JSON in most of its sections, so
whatever is not as the engine has it is passed over here, and reported by `schemas.misfits`."""

from collections.abc import Iterator
from typing import NamedTuple

from apps.documents.values import Ref, private
from contentdb.plugin import Content, Doc, Json, Path, Record, printable, rows, value_at

NAME_ONLY = private("name_only")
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


def entries(content: Content, section: str) -> Iterator[ConfigEntry]:
    """The objects of a section that is a list."""
    whole = content.named("sections", section)
    for record in [*([whole] if whole else []), *content.of(section).values()]:
        yield from _entries_in(record, section)


def _entries_in(record: Record, section: str) -> Iterator[ConfigEntry]:
    if record.kind.slug == section:
        yield ConfigEntry(record, (), record.doc)
    elif (record.kind.slug, record.name) == ("sections", section):
        for index, value in objects_at(record.doc, "value"):
            yield ConfigEntry(record, ("value", index), value)


def list_at(holder: Json, key: str) -> list[Json]:
    value = value_at(holder, (key,))
    return value if isinstance(value, list) else []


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
    characters = (each for user in content.users(skill) for each in _entries_in(user, "characters"))
    return [each for each in characters if skill.name in slot_names(each.value).values()]


def zones_of(content: Content) -> list[dict[str, Json]]:
    game = content.named("sections", "game")
    return [zone for _, zone in objects_at(game and game.doc.get("value"), "zone_modifications")]
