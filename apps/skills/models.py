from functools import reduce
from operator import or_
from typing import Any

from django.db import models
from django.db.models import Q

from apps.content.models import DeclaredField, ordered_limits
from contentdb.plugin import (
    DUPLICATE_NAME,
    MAX_INTEGER,
    MAX_NAME,
    ObjectRow,
    RecordRow,
    Row,
    Rule,
    between,
    constrained,
)

RECORD_SECTIONS = ["effects", "projectiles", "skills"]  # of config.json; any other is free-form
SPLIT_SECTIONS = ["characters", "loots"]  # free-form too, with a record for each item


def _number(
    label: str, help_text: str, low: int = 0, high: int = MAX_INTEGER, **options: Any
) -> Any:
    return models.IntegerField(label, validators=between(low, high), help_text=help_text, **options)


class Definition(RecordRow):
    """Something that skills point at. Its definition is kept in `extra`."""

    name_only = models.BooleanField(
        default=False, help_text="The game defines it elsewhere, so config.json leaves it out."
    )

    class Meta:
        abstract = True


@constrained
class Effect(Definition):
    kind = "effects"


@constrained
class Projectile(Definition):
    kind = "projectiles"


@constrained
class Character(RecordRow):
    kind = "characters"


@constrained
class Loot(RecordRow):
    kind = "loots"


@constrained
class ConfigSchema(RecordRow):
    """A team's own schema for a section of config.json, in place of the one that we ship."""

    kind = "config-schemas"

    schema = models.TextField(
        "JSON Schema", help_text="Of one record, or of the game's settings. {} allows anything."
    )


@constrained
class Section(RecordRow):
    kind = "sections"

    value = models.TextField(help_text="Written to config.json as it is.")

    class Meta:
        constraints = [
            Rule(
                "section_is_carried",
                DUPLICATE_NAME,
                when=Q(name__in=RECORD_SECTIONS),
                text="is the name of a section that has records of its own. Choose another.",
                at=("name",),
            )
        ]


@constrained
class Skill(RecordRow):
    kind = "skills"

    cooldown_ms = _number("cooldown (ms)", "How long until it can be used again.")
    execution_duration_ms = _number(
        "execution (ms)", "How long the player can neither move nor attack."
    )
    is_passive = models.BooleanField(
        "passive", help_text="Happens once, when the player spawns. It can only give effects."
    )


# The columns that each type of mechanic fills. A custom mechanic keeps its values in `extra`.
_COLUMNS = {
    "GiveEffect": [],
    "Hit": ["damage", "range", "cone_angle"],
    "SimpleShoot": ["projectile"],
    "MultiShoot": ["projectile", "count", "cone_angle"],
    "MoveToTarget": ["duration_ms", "max_range"],
    "": [],
}


def _fills_its_columns(mechanic: str) -> Q:
    every = sorted({column for columns in _COLUMNS.values() for column in columns})
    return Q(*((f"{c}__isnull", c not in _COLUMNS[mechanic]) for c in every), type=mechanic)


@constrained
class Mechanic(ObjectRow):
    skill = models.ForeignKey(Skill, models.CASCADE, related_name="mechanics")
    type = models.CharField(max_length=12, blank=True, choices=[(t, t) for t in _COLUMNS if t])
    damage = _number("damage", "Dealt to each target in the cone.", null=True)
    range = _number("range", "How far the cone reaches.", null=True)
    cone_angle = _number(
        "cone angle", "In degrees, half to each side of the aim.", high=360, null=True
    )
    projectile = models.ForeignKey(
        Projectile, models.RESTRICT, null=True, related_name="+", help_text="What is fired."
    )
    count = _number("count", "How many are fired at once.", low=1, null=True)
    duration_ms = _number("duration (ms)", "How long the move takes. 0 is instant.", null=True)
    max_range = _number("max range", "A move to a farther point stops here.", null=True)

    class Meta:
        default_permissions = ()
        constraints = [
            models.CheckConstraint(
                name="mechanic_fills_its_columns",
                condition=reduce(or_, map(_fills_its_columns, _COLUMNS)),
            )
        ]


@constrained
class EffectUse(Row):
    class Role(models.TextChoices):
        GIVE = "give"
        ON_HIT = "on_hit"
        REMOVE = "remove"

    mechanic = models.ForeignKey(Mechanic, models.CASCADE, related_name="effects")
    role = models.CharField(max_length=6, choices=Role)
    effect = models.ForeignKey(Effect, models.RESTRICT, related_name="+")

    class Meta:
        default_permissions = ()
        constraints = [
            models.UniqueConstraint(
                fields=["mechanic", "effect"], condition=Q(role="give"), name="effect_given_once"
            )
        ]


@constrained
class ArrivalSlot(Row):
    mechanic = models.ForeignKey(Mechanic, models.CASCADE, related_name="slots")
    key = models.CharField("slot", max_length=MAX_NAME)

    class Meta:
        default_permissions = ()


@constrained
class CustomMechanic(RecordRow):
    kind = "mechanics"

    help = models.TextField(blank=True, help_text="What the mechanic does.")


@constrained
class MechanicField(DeclaredField):
    mechanic = models.ForeignKey(
        CustomMechanic, models.CASCADE, related_name="fields", db_index=False
    )

    class Meta:
        default_permissions = ()
        constraints = [
            ordered_limits("skills_mechanicfield"),
            models.UniqueConstraint(fields=["mechanic", "key"], name="mechanic_field_key_unique"),
        ]


@constrained
class MechanicChoice(Row):
    field = models.ForeignKey(MechanicField, models.CASCADE, related_name="choices")
    value = models.CharField("choice", max_length=MAX_NAME)

    class Meta:
        default_permissions = ()
