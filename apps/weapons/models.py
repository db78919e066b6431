from typing import Any

from django.db import models
from django.db.models import Q

from apps.weapons import choices
from apps.weapons.constraints import ACTION_RULES
from contentdb.plugin import MAX_INTEGER, MAX_NAME, ObjectRow, RecordRow, Row, between, constrained


def _choice(label: str, options: Any, help_text: str, *, blank: bool = True) -> Any:
    return models.CharField(label, max_length=20, choices=options, blank=blank, help_text=help_text)


def _count(label: str, low: int, help_text: str) -> Any:
    limits = between(low, MAX_INTEGER)
    return models.IntegerField(label, null=True, blank=True, validators=limits, help_text=help_text)


def _min() -> Any:
    return _count("min", 0, "The fewest steps. Empty is 0.")


def _max() -> Any:
    return _count("max", 0, "The most steps. Empty is the whole board.")


@constrained
class Weapon(RecordRow):
    kind = "weapons"

    in_order = models.BooleanField(
        "attacks in order",
        default=False,
        help_text="The basic attack comes first, then the advanced ones as they are listed.",
    )


@constrained
class Attack(ObjectRow):
    weapon = models.ForeignKey(Weapon, models.CASCADE, related_name="attacks", db_index=False)
    role = models.CharField(max_length=12, choices=choices.AttackRole)
    name = models.CharField(max_length=MAX_NAME, help_text="Unique within the weapon.")
    basic_first = models.BooleanField(
        "only after the basic attack",
        default=False,
        help_text="A player must use the basic attack before this one.",
    )

    class Meta:
        default_permissions = ()
        constraints = [
            models.UniqueConstraint(fields=["weapon", "name"], name="attack_name_unique"),
            models.UniqueConstraint(
                fields=["weapon"], condition=Q(role="basic"), name="one_basic_attack"
            ),
            # Each role is numbered from 0, so an alternative attack and the first advanced collide.
            models.UniqueConstraint(
                fields=["weapon", "position"],
                condition=~Q(role="basic"),
                name="alternative_or_advanced",
            ),
            models.CheckConstraint(
                condition=Q(position=0) | Q(role="advanced"),
                name="only_advanced_attacks_are_listed",
            ),
        ]

    def __str__(self) -> str:
        return self.name


@constrained
class Coin(Row):
    attack = models.ForeignKey(Attack, models.CASCADE, related_name="coins")
    colour = models.CharField(max_length=6, choices=choices.Colour)

    class Meta:
        default_permissions = ()


@constrained
class Action(ObjectRow):
    attack = models.ForeignKey(Attack, models.CASCADE, related_name="actions")

    damage = _count("damage", 1, "Tokens for each target.")
    mark = _count("marks", 1, "Marks for each target.")
    has_move = models.BooleanField(default=False)
    move_min, move_max = _min(), _max()

    targets = _choice("targets", choices.Targets, "Who can be affected.", blank=False)
    amount = _choice("affects", choices.Amount, "How many of them at once.", blank=False)
    skippable = models.BooleanField("optional", help_text="The player may stop before it.")
    starting_point = _choice("start from", choices.StartingPoint, "Where distances begin.")
    not_starting_point = _choice(
        "but not from", choices.NotStartingPoint, "A block that cannot be the start."
    )

    target_position = _choice("where", choices.Position, "Seen from the start.")
    has_distance = models.BooleanField(default=False)
    distance_min, distance_max = _min(), _max()
    direction = _choice("direction", choices.Direction, "Which way the line runs.")
    through_walls = models.BooleanField(
        "through walls", default=False, help_text="Walls do not end the line."
    )
    visibility = models.BooleanField(
        "can be seen", default=True, help_text="Off picks those out of sight."
    )
    veto = _choice("except", choices.Veto, "Who is ruled out.")
    and_targets = _choice("and also", choices.AndTargets, "Who is added to the targets.")

    final_position = _choice("move ends", choices.FinalPosition, "Where a moved target may end up.")
    has_final_distance = models.BooleanField(default=False)
    final_distance_min, final_distance_max = _min(), _max()

    class Meta:
        default_permissions = ()
        constraints = ACTION_RULES
