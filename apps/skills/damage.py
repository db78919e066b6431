"""The damage that one use of a skill does to one target."""

from collections.abc import Iterator

from apps.documents.shapes.scalars import as_number
from apps.skills.config.effects import damage_by, slots_run_by, triggers_of
from apps.skills.config.lookups import (
    INSTANT_MECHANICS,
    Settings,
    effects_on_hit,
    effects_on_user,
    mechanics_of,
    owners_of,
    projectile_of,
    slots_of,
)
from contentdb.plugin import Content, Record


def damage_of(skill: Record, content: Content) -> float:
    """What a slot holds depends on the character, so this is for the one that gets the most."""
    owners = owners_of(content, skill) if any(_slots_used(skill, content)) else []
    each = (damage_with(skill, slots_of(content, owner.value), content) for owner in owners)
    return max(each, default=damage_with(skill, {}, content))


def damage_with(skill: Record, slots: dict[str, Record], content: Content) -> float:
    """In the hands of a character that has these skills in its slots."""
    used = [(slots[key], times) for key, times in _slots_used(skill, content) if key in slots]
    own = sum(_damage(content, name, settings) for _, name, settings in mechanics_of(skill.doc))
    return own + sum(
        times * _damage(content, name, settings)
        for other, times in used
        for _, name, settings in mechanics_of(other.doc)
        if name in INSTANT_MECHANICS
    )


def _slots_used(skill: Record, content: Content) -> Iterator[tuple[str, int]]:
    """On arrival, or by an effect that the skill gives its user: each slot, and how often."""
    for _, mechanic, settings in mechanics_of(skill.doc):
        if mechanic == "MoveToTarget":
            yield from ((slot, 1) for slot in settings["on_arrival_skills"])
        for effect in effects_on_user(content, mechanic, settings):
            yield from ((slot, triggers_of(effect.doc)) for _, slot in slots_run_by(effect.doc))


def _damage(content: Content, mechanic: str, settings: Settings) -> float:
    later = sum(damage_by(effect.doc) for effect in effects_on_hit(content, mechanic, settings))
    if projectile := projectile_of(content, mechanic, settings):
        each = (as_number(projectile.doc.get("base_damage")) or 0) + later
        return each * (int(settings["count"]) if mechanic == "MultiShoot" else 1)
    return int(settings["damage"]) + later if mechanic == "Hit" else 0
