from apps.skills.damage import damage_of
from apps.skills.models import SPLIT_SECTIONS
from contentdb.plugin import Content, Figure, Grid, Measured, Path, Record, register_grid

DAMAGE = Figure(
    "damage per use",
    "What each Hit and projectile does to a target, with the effects that they give, plus the "
    "slots that the skill uses on arrival or through an effect, in its strongest character.",
)
PER_SECOND = Figure(
    "damage per second", "That damage over the cooldown in seconds. Without a cooldown, none."
)


def measure(record: Record, content: Content) -> Measured:
    if damage := damage_of(record, content):
        yield (), DAMAGE, damage
        if cooldown := record.doc["cooldown_ms"]:
            yield (), PER_SECOND, damage * 1000 / cooldown


def former_home(record: Record, content: Content) -> tuple[Record, Path] | None:
    """Characters and loots were the items of a section."""
    is_split = record.kind.slug in SPLIT_SECTIONS
    section = content.named("sections", record.kind.slug) if is_split else None
    return (section, ("value", record.name)) if section else None


register_grid(
    Grid(
        "skills",
        [DAMAGE, PER_SECOND],
        measure,
        free_form=["projectiles", "effects", "characters", "loots", "sections"],
        flat=["projectiles", "characters", "loots"],
        former_home=former_home,
    )
)
