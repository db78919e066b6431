"""What loads, and then makes the engine panic in play."""

from collections.abc import Iterable, Iterator

from apps.documents.relations import Found
from apps.skills.config.effects import (
    ATTRIBUTES,
    AttributeChange,
    changes_of,
    is_undone,
    slots_run_by,
    timing_of,
)
from apps.skills.config.lookups import (
    INSTANT_MECHANICS,
    ConfigEntry,
    effects_on_hit,
    effects_on_user,
    entries,
    mechanics_of,
    owners_of,
    slot_names,
    slots_of,
    targets,
    whole_number,
    zones_of,
)
from apps.skills.rules import codes
from contentdb.plugin import (
    Content,
    Doc,
    Finding,
    Path,
    Record,
    listed,
    printable,
    quoted,
    sentence,
)

Effects = dict[Record, None]  # a set that keeps its order
Runners = dict[str, list[tuple[Record, int]]]  # by slot: each effect, and where it names the slot

_MOST_NAMED = 3
_NEEDS = {
    "Additive": "a whole number",
    "Override": "a whole number from 0",
    "Multiplicative": "a number with a decimal point, not a comma",
}


def check_play(content: Content) -> Found:
    for effect in _applied(content):
        yield from ((effect, finding) for finding in _check_effect(effect.doc))
    for skill in content.of("skills").values():
        yield from ((skill, finding) for finding in _check_arrivals(content, skill))
    characters = [(each, slots_of(content, each.value)) for each in entries(content, "characters")]
    played = {skill: None for _, slots in characters for skill in slots.values()}
    from_outside = _from_the_world(content) | _given_by(content, list(played), on_hit=True)
    slowing = list(filter(_can_stop, from_outside))[:_MOST_NAMED]
    running = _by_slot(from_outside)
    for character, slots in characters:
        own = _given_by(content, list(slots.values()), on_hit=False)
        only_own = [effect for effect in own if effect not in from_outside]
        yield from _check_slots_run(character, slots, running)
        yield from _check_slots_run(character, slots, _by_slot(only_own))
        yield from _check_dashes(character, slots, [*slowing, *filter(_can_stop, own)])


def _applied(content: Content) -> Effects:
    skills = list(content.of("skills").values())
    effects = _given_by(content, skills, on_hit=True) | _given_by(content, skills, on_hit=False)
    for projectile in content.of("projectiles").values():
        effects |= dict.fromkeys(targets(content, projectile.doc.get("on_hit_effects")))
    return effects | _from_the_world(content)


def _given_by(content: Content, skills: list[Record], *, on_hit: bool) -> Effects:
    given = effects_on_hit if on_hit else effects_on_user
    mechanics = (mechanic for skill in skills for mechanic in mechanics_of(skill.doc))
    return {e: None for _, name, settings in mechanics for e in given(content, name, settings)}


def _from_the_world(content: Content) -> Effects:
    lists = [loot.value.get("effects") for loot in entries(content, "loots")]
    lists += [zone.get("outside_radius_effects") for zone in zones_of(content)]
    return {effect: None for names in lists for effect in targets(content, names)}


def _check_effect(effect: Doc) -> Iterator[Finding]:
    if timing_of(effect)[0] == "Permanent":
        text = "is Permanent, and the game panics when it is given. Make it Instant, which lasts."
        yield Finding(codes.EFFECT_UNSUPPORTED, ("effect_time_type",), text)
    for change in changes_of(effect):
        if fault := _fault_in(change, effect):
            key, text = fault
            yield Finding(codes.EFFECT_UNSUPPORTED, ("player_attributes", change.index, key), text)


def _fault_in(change: AttributeChange, effect: Doc) -> tuple[str, str] | None:
    """The key to mend, and why."""
    is_periodic, value = timing_of(effect)[0] == "Periodic", quoted(change.text)
    if change.attribute not in ATTRIBUTES:
        return "attribute", (
            f"changes {quoted(change.attribute)}, which players do not have, and the game panics. "
            f"Use {listed(ATTRIBUTES, 'or')}."
        )
    if is_periodic and change.attribute != "health":
        return "attribute", (
            f"changes {change.attribute} in a Periodic effect, which can only take health, and "
            "the game panics. Give the effect a Duration instead."
        )
    if change.number is None:
        return "value", (
            f"has {value}, and the game panics when it cannot parse that. "
            f"{change.modifier} needs {_NEEDS[change.modifier]}."
        )
    if is_periodic and not change.is_whole:
        return "value", (
            f"has {value}, but a Periodic effect takes whole points of health whatever its "
            "modifier, and the game panics. Use a whole number."
        )
    if change.modifier == "Override" and is_undone(effect):
        return "modifier", sentence(
            "has an Override, and the game panics when it tries to undo one. Use another "
            "modifier, or turn off {is_reversable}."
        )
    return None


def _check_arrivals(content: Content, skill: Record) -> Iterator[Finding]:
    for at, mechanic, settings in mechanics_of(skill.doc):
        slots = settings["on_arrival_skills"] if mechanic == "MoveToTarget" else ()
        for index, slot in enumerate(slots or ()):
            path = (*at, "on_arrival_skills", index)
            for character in owners_of(content, skill) if slot else ():
                yield from _check_arrival(content, character, slot, path)


def _check_arrival(
    content: Content, character: ConfigEntry, slot: str, at: Path
) -> Iterator[Finding]:
    skill = slots_of(content, character.value).get(slot)
    if slot not in slot_names(character.value):
        text = (
            f"uses slot {quoted(slot)} on arrival, but {character.title} has this skill and no "
            "such slot, so nothing happens. Use one of the character's slot keys."
        )
        yield Finding(codes.UNKNOWN_SLOT, at, text)
    elif skill and (why := _why_not_run(character, skill)):
        text = f"uses slot {quoted(slot)} on arrival, {why} work on arrival. Use another slot."
        yield Finding(codes.ARRIVAL_UNSUPPORTED, at, text)


def _by_slot(effects: Iterable[Record]) -> Runners:
    runners: Runners = {}
    for effect in effects:
        for index, slot in slots_run_by(effect.doc):
            runners.setdefault(slot, []).append((effect, index))
    return runners


def _check_slots_run(character: ConfigEntry, slots: dict[str, Record], runners: Runners) -> Found:
    """What is reported leaves `runners`, so that it is not said again for each character."""
    for slot, skill in slots.items():
        if why := _why_not_run(character, skill):
            text = f"runs slot {quoted(slot)}, {why} work from an effect. Use another slot."
            for effect, index in runners.pop(slot, ()):
                path = ("skills_keys_to_execute", index)
                yield effect, Finding(codes.SLOT_UNSUPPORTED, path, text)


def _why_not_run(character: ConfigEntry, skill: Record) -> str:
    for _, mechanic, _ in mechanics_of(skill.doc):
        if mechanic not in INSTANT_MECHANICS:
            return (
                f"where {character.title} has {printable(skill.name)}. The game panics on its "
                f"{printable(mechanic)}: only {listed(INSTANT_MECHANICS)}"
            )
    return ""


def _check_dashes(character: ConfigEntry, slots: dict[str, Record], slowing: list[Record]) -> Found:
    if whole_number(character.value, "base_speed") == 0:
        why = "that starts at 0. Give the character some speed"
    elif slowing:
        names = dict.fromkeys(printable(effect.name) for effect in slowing[:_MOST_NAMED])
        why = (
            f"{listed(names, 'or')} can bring that down to 0, since effects stack. "
            "Take out the slowing or the skill"
        )
    else:
        return
    for slot, skill in slots.items():
        if any(name == "MoveToTarget" for _, name, _ in mechanics_of(skill.doc)):
            text = (
                f"has {printable(skill.name)}, whose MoveToTarget makes the game divide by the "
                f"character's speed, and {why}."
            )
            path = (*character.path, "skills", slot)
            yield character.record, Finding(codes.DASH_WITHOUT_SPEED, path, text)


def _can_stop(effect: Record) -> bool:
    return any(c.attribute == "speed" and c.can_reach_zero for c in changes_of(effect.doc))
