from collections import defaultdict
from collections.abc import Iterator, Sequence

from apps.documents.formats import FORMATS
from apps.documents.problems import HUGE_NUMBER, NO_EFFECT, UNKNOWN_REFERENCE, WRONG_TYPE
from apps.documents.relations import Found
from apps.skills.config.lookups import (
    NAME_ONLY,
    ONLY_IN_CONFIG,
    has_config,
    list_at,
    mechanics_of,
    objects_at,
    repeats,
    section_of,
    whole_number,
)
from apps.skills.config.shipped_schemas import SHIPPED
from apps.skills.models import SPLIT_SECTIONS
from apps.skills.rules import codes
from apps.skills.rules.crashes import check_play
from apps.skills.rules.schemas import check_fit, check_mixing
from contentdb.plugin import (
    DUPLICATE_NAME,
    OUT_OF_RANGE,
    Content,
    Doc,
    Finding,
    Json,
    Path,
    Record,
    listed,
    printable,
    quoted,
    value_at,
)

HUGE = 10_000


def check_skill(skill: Doc) -> Iterator[Finding]:
    if skill["mechanics"] == []:
        yield Finding(NO_EFFECT, ("mechanics",), "has no mechanics, so using it does nothing.")
    for at, name, settings in mechanics_of(skill):
        if name == "MultiShoot" and (settings["count"] or 0) > HUGE:
            text = (
                f"fires more than {HUGE:,} projectiles at once. The game makes an object of each, "
                "and runs out of memory. Lower the count."
            )
            yield Finding(HUGE_NUMBER, (*at, "count"), text)
        if name == "GiveEffect":
            for index, effect in repeats(list_at(settings, "effects_to_give")):
                text = f"gives {quoted(effect)} twice, and the game keeps only one. Remove it."
                yield Finding(OUT_OF_RANGE, (*at, "effects_to_give", index), text)
        elif skill["is_passive"]:
            text = (
                "is in a passive skill, where the game runs only GiveEffect. Remove it, or make "
                "the skill active."
            )
            yield Finding(codes.PASSIVE_MECHANIC, at, text)


def check_section(name: str, section: Doc) -> Iterator[Finding]:
    if name == "game":
        yield from _check_game(section["value"], ("value",))
    items = list_at(section, "value") if name in SPLIT_SECTIONS else []
    for index, title in repeats(value_at(item, ("name",)) for item in items):
        text = f"has two {name} named {quoted(title)}, and the game finds one. Rename one."
        yield Finding(DUPLICATE_NAME, ("value", index, "name"), text)
    for index, loot in objects_at(section, "value") if name == "loots" else ():
        yield from check_loot(loot, ("value", index))


def check_loot(loot: dict[str, Json], at: Path = ()) -> Iterator[Finding]:
    if loot.get("effects") == []:
        text = "has no effect, and the game panics when it drops this loot. Give it one."
        yield Finding(OUT_OF_RANGE, (*at, "effects"), text)
    for index, effect in repeats(list_at(loot, "effects")):
        text = f"has {quoted(effect)} twice, which the game cannot load. Remove one."
        yield Finding(OUT_OF_RANGE, (*at, "effects", index), text)


def _check_game(game: Json, at: Path) -> Iterator[Finding]:
    if whole_number(game, "width") in (0, 1):
        text = "has a width below 2, so the game panics for want of a place on the map. Widen it."
        yield Finding(OUT_OF_RANGE, (*at, "width"), text)
    for index, zone in objects_at(game, "zone_modifications"):
        least, most = whole_number(zone, "min_radius"), whole_number(zone, "max_radius")
        if least is not None and most is not None and least > most:
            text = "has a min_radius above its max_radius, and the game panics. Swap them."
            yield Finding(OUT_OF_RANGE, (*at, "zone_modifications", index, "min_radius"), text)


def check_config(content: Content) -> Found:
    if has_config(content):
        yield from _check_defined(content)
        yield from check_fit(content)
        yield from _check_split(content)
        yield from check_play(content)


def check_config_edits(edited: Sequence[Record], old: Content, new: Content) -> Found:
    """What would make errors of the records that a save leaves alone."""
    if not has_config(new):
        return
    by_section = defaultdict(list)
    for record in edited:
        if NAME_ONLY not in record.doc:
            by_section[section_of(record.kind.slug, record.doc)].append(record)
    for section in filter(by_section.get, SHIPPED):
        yield from check_mixing(section, by_section[section], old, new)
    beginning = [record for record in edited if record.kind.slug in ONLY_IN_CONFIG]
    if beginning and not has_config(old) and (undefined := list(_check_defined(new))):
        names = listed(dict.fromkeys(printable(value_at(r.doc, f.path)) for r, f in undefined))
        text = (
            f"would begin a config.json, which must define {names}. Give each a definition first."
        )
        yield beginning[0], Finding(UNKNOWN_REFERENCE, (), text)


def _check_split(content: Content) -> Found:
    for name in SPLIT_SECTIONS:
        if (section := content.named("sections", name)) and "value" in section.doc:
            text = (
                f"cannot be written into the section {name}, which cannot be read as records. "
                "Make that a list of objects with names, under Game settings, or delete this."
            )
            yield from ((r, Finding(WRONG_TYPE, (), text)) for r in content.of(name).values())


def _check_defined(content: Content) -> Found:
    for kind in FORMATS["config.json"].slugs:
        for record in content.of(kind).values():
            for path, ref in record.refs:
                if (target := content.target(ref)) and NAME_ONLY in target.doc:
                    text = (
                        f"names the {target.kind.noun} {quoted(ref)}, which config.json does not "
                        "define, so the game cannot find it. Give it a definition."
                    )
                    yield record, Finding(UNKNOWN_REFERENCE, path, text)
