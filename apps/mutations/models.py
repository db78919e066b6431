from functools import reduce
from itertools import combinations
from operator import and_, or_

from django.db import models
from django.db.models import F, Q

from apps.documents.problems import ONE_EFFECT
from apps.documents.values import private
from contentdb.plugin import (
    MAX_NAME,
    OUT_OF_RANGE,
    ObjectRow,
    RecordRow,
    Row,
    Rule,
    between,
    constrained,
    sentence,
)

ID = private("id")  # in the file a mutation's id is its key, not one of its values


@constrained
class Mutation(RecordRow):
    kind = "mutations"

    name = models.CharField(
        "id", max_length=MAX_NAME, help_text="Unique. Dots part it, family first: fins.broad."
    )
    title = models.CharField("name", max_length=MAX_NAME, help_text="What the player reads.")
    required_knowledge = models.FloatField(
        "knowledge", validators=between(0), help_text="How much the player must know about it."
    )
    required_size = models.FloatField(
        "creature size", validators=between(0), help_text="How large the creature must already be."
    )
    size = models.FloatField(help_text="Added to the creature's size. May be negative.")
    biomass_cost = models.FloatField(help_text="Added to the creature's cost. May be negative.")
    description = models.TextField(blank=True, help_text="The tooltip.")

    class Meta:
        constraints = [
            Rule(
                "mutation_id_segments",
                OUT_OF_RANGE,
                when=Q(name__startswith=".") | Q(name__endswith=".") | Q(name__contains=".."),
                text="has an empty part in its id. Remove the stray dot.",
                at=(ID,),
            )
        ]


@constrained
class Prerequisite(Row):
    mutation = models.ForeignKey(Mutation, models.CASCADE, related_name="prerequisites")
    required = models.ForeignKey(Mutation, models.RESTRICT, related_name="unlocks")

    class Meta:
        default_permissions = ()
        constraints = [
            models.CheckConstraint(
                name="not_its_own_prerequisite", condition=~Q(mutation=F("required"))
            )
        ]


@constrained
class Pattern(Row):
    mutation = models.ForeignKey(Mutation, models.CASCADE, related_name="patterns")
    text = models.CharField("pattern", max_length=MAX_NAME)

    class Meta:
        default_permissions = ()


_OUTCOME_KEYS = sentence("{stats}, {extra_turn}, {attack}, {heal} and {block}")
_OUTCOMES = [
    Q(has_stats=True),
    ~Q(extra_turn=""),
    ~Q(attack=""),
    Q(heal__isnull=False),
    Q(block__isnull=False),
]


@constrained
class MutationEffect(ObjectRow):
    class Target(models.TextChoices):
        SELF = "self", "The creature"
        ALLIES = "allies", "Its allies"
        ALLIES_SELF = "allies_self", "It and its allies"
        ENEMIES = "enemies", "Its enemies"
        ALL = "all", "Everyone"

    class Activation(models.TextChoices):
        ALWAYS = "always", "Always"
        START_TURN = "start_turn", "As the target's turn starts"
        END_TURN = "end_turn", "As the target's turn ends"
        ATTACKED = "attacked", "When the target is attacked"
        KILLED = "killed", "When the target is killed"

    mutation = models.ForeignKey(Mutation, models.CASCADE, related_name="effects")
    target = models.CharField(max_length=12, choices=Target, help_text="Who is affected.")
    activation = models.CharField(
        "when", max_length=12, choices=Activation, help_text="What sets it off."
    )
    chance = models.FloatField(
        validators=between(0, 1), help_text="From 0, never, to 1, every time."
    )
    has_stats = models.BooleanField(default=False)
    extra_turn = models.TextField(blank=True, help_text="Gives another turn. A number is optional.")
    attack = models.TextField(
        blank=True, help_text="Makes the target attack. A number is optional."
    )
    heal = models.FloatField(
        null=True,
        blank=True,
        validators=between(0, 1),
        help_text="The share of full health, 0 to 1.",
    )
    block = models.FloatField(
        null=True,
        blank=True,
        validators=between(0, 1),
        help_text="The share of the damage, 0 to 1.",
    )

    class Meta:
        default_permissions = ()
        constraints = [
            Rule(
                "mutation_effect_does_something",
                ONE_EFFECT,
                when=~reduce(or_, _OUTCOMES),
                text=sentence("does nothing. Give it one of {}.", _OUTCOME_KEYS),
            ),
            Rule(
                "mutation_effect_does_one_thing",
                ONE_EFFECT,
                when=reduce(or_, (and_(*pair) for pair in combinations(_OUTCOMES, 2))),
                text=sentence(
                    "has more than one of {}. Give each an effect of its own.", _OUTCOME_KEYS
                ),
            ),
        ]


@constrained
class Stat(Row):
    effect = models.ForeignKey(MutationEffect, models.CASCADE, related_name="stats", db_index=False)
    name = models.CharField(max_length=MAX_NAME)
    value = models.FloatField()

    class Meta:
        default_permissions = ()
        constraints = [models.UniqueConstraint(fields=["effect", "name"], name="stat_name_unique")]
