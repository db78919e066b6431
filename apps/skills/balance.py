from apps.skills.rules import mechanics_of
from contentdb.plugin import Content, Figure, Grid, Json, Measured, Record, as_number, register_grid

DAMAGE = Figure(
    "damage per use",
    "The damage of each Hit, plus each projectile's base_damage times its count. Effects and "
    "skills used on arrival are not counted.",
)
PER_SECOND = Figure(
    "damage per second", "That damage over the cooldown in seconds. Without a cooldown, none."
)


def damage_of(skill: Record, content: Content) -> float:
    return sum(_damage(name, settings, content) for _, name, settings in mechanics_of(skill.doc))


def _damage(mechanic: str, settings: dict[str, Json], content: Content) -> Json:
    if mechanic == "Hit":
        return settings["damage"]
    if mechanic in ("SimpleShoot", "MultiShoot"):
        projectile = content.target(settings["projectile"])
        each = as_number(projectile.doc.get("base_damage")) if projectile else None
        return (each or 0) * (settings["count"] if mechanic == "MultiShoot" else 1)
    return 0


def measure(record: Record, content: Content) -> Measured:
    if damage := damage_of(record, content):
        yield (), DAMAGE, damage
        if cooldown := record.doc["cooldown_ms"]:
            yield (), PER_SECOND, damage * 1000 / cooldown


register_grid(
    Grid("skills", [DAMAGE, PER_SECOND], measure, carried=["projectiles", "effects", "sections"])
)
