from collections import defaultdict
from collections.abc import Iterator

from apps.skills import codes
from apps.skills.carried import NAME_ONLY
from contentdb.plugin import (
    FORMATS,
    HUGE_NUMBER,
    NO_EFFECT,
    OUT_OF_RANGE,
    UNKNOWN_REFERENCE,
    Content,
    Doc,
    Finding,
    Json,
    Path,
    Record,
    Ref,
    printable,
    quoted,
    rows,
    value_at,
)

Found = Iterator[tuple[Record, Finding]]
HUGE = 10_000


def mechanics_of(skill: Doc) -> Iterator[tuple[Path, str, dict[str, Json]]]:
    """The path, type and settings of each mechanic that could be read."""
    for index, mechanic in rows(skill, "mechanics"):
        for name, settings in mechanic.items():
            if isinstance(settings, dict):
                yield ("mechanics", index, name), name, settings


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
            effects = settings["effects_to_give"] or []
            for index, effect in enumerate(effects):
                if effect and effect in effects[:index]:
                    text = f"gives {quoted(effect)} twice, and the game keeps only one. Remove it."
                    yield Finding(OUT_OF_RANGE, (*at, "effects_to_give", index), text)
        elif skill["is_passive"]:
            text = (
                "is in a passive skill, where the game runs only GiveEffect. Remove it, or make "
                "the skill active."
            )
            yield Finding(codes.PASSIVE_MECHANIC, at, text)


def check_config(content: Content) -> Found:
    if FORMATS["config.json"].is_used(content):
        yield from _check_defined(content)
        yield from _check_arrivals(content)


def _check_defined(content: Content) -> Found:
    for kind in ("skills", "projectiles", "sections"):
        for record in content.of(kind).values():
            for path, ref in record.refs:
                if (target := content.target(ref)) and NAME_ONLY in target.doc:
                    text = (
                        f"names the {target.kind.noun} {quoted(ref)}, which config.json does not "
                        "define, so the game cannot find it. Give it a definition."
                    )
                    yield record, Finding(UNKNOWN_REFERENCE, path, text)


def _check_arrivals(content: Content) -> Found:
    for name, owners in _owners(content).items():
        if not (skill := content.named("skills", name)):
            continue
        for at, mechanic, settings in mechanics_of(skill.doc):
            slots = settings["on_arrival_skills"] if mechanic == "MoveToTarget" else ()
            for index, slot in enumerate(slots or ()):
                for character, skills in owners if slot else ():
                    path = (*at, "on_arrival_skills", index)
                    if finding := _check_slot(content, character, skills, slot, path):
                        yield skill, finding


def _owners(content: Content) -> dict[str, list[tuple[str, dict[str, Json]]]]:
    """For each skill, the characters that have it, with their skills by slot."""
    owners = defaultdict(list)
    section = content.named("sections", "characters")
    characters = section.doc["value"] if section else None
    for number, character in enumerate(characters if isinstance(characters, list) else (), 1):
        if isinstance(skills := value_at(character, ("skills",)), dict):
            title = printable(str(character.get("name", f"character {number}")))
            for name in dict.fromkeys(name for name in skills.values() if isinstance(name, Ref)):
                owners[str(name)].append((title, skills))
    return owners


def _check_slot(
    content: Content, character: str, skills: dict[str, Json], slot: str, path: Path
) -> Finding | None:
    if slot not in skills:
        text = (
            f"uses slot {quoted(slot)} on arrival, but {character} has this skill and no such "
            "slot, so nothing happens. Use one of the character's slot keys."
        )
        return Finding(codes.UNKNOWN_SLOT, path, text)
    other = content.target(skills[slot]) if isinstance(skills[slot], Ref) else None
    for _, mechanic, _ in mechanics_of(other.doc) if other else ():
        if mechanic not in ("Hit", "SimpleShoot"):
            text = (
                f"uses slot {quoted(slot)} on arrival, where {character} has "
                f"{printable(skills[slot])}. The game panics on its {printable(mechanic)}: only "
                "Hit and SimpleShoot work on arrival. Use another slot."
            )
            return Finding(codes.ARRIVAL_UNSUPPORTED, path, text)
    return None
