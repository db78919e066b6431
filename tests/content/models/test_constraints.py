"""Going round the forms: the database itself refuses."""

import random

import pytest
from django.apps import apps
from django.core.exceptions import ImproperlyConfigured
from django.db import DataError, IntegrityError, connection, transaction
from django.db.models import CheckConstraint, F, Q

from apps.content.models.constraints import Rule, bounds
from apps.content.models.querysets import SPAN, allow_direct_writes
from apps.content.models.rows import Row
from apps.content.storage import sql
from apps.documents.problems import OUT_OF_RANGE
from apps.mutations.models import Mutation, MutationEffect, Prerequisite, Stat
from apps.skills.models import Effect, EffectUse, Mechanic, Section
from apps.weapons.models import Action, Attack, Weapon

MODELS = [model for model in apps.get_models() if issubclass(model, Row)]


def is_refused(model, where, **values):
    row = sql.rows_of(model, 0).filter(**where).first()
    try:
        with transaction.atomic(), allow_direct_writes():
            assert model.objects.filter(pk=row.pk).update(**values) == 1
            transaction.set_rollback(True)
    except (IntegrityError, DataError):
        return True
    return False


def test_rows_that_break_a_rule_are_refused(published):
    cases = [
        (Weapon, {"name": "Pea Shooter"}, {"name": "Garden Rake"}),
        (Attack, {"name": "Downpour"}, {"name": "Puddle"}),
        (Attack, {"name": "Downpour"}, {"role": "basic"}),
        (Attack, {"name": "Puddle"}, {"role": "alternative", "position": 0}),
        (Action, {"damage": 2}, {"mark": 1}),
        (Action, {"damage": 2}, {"damage": None}),
        (Action, {"targets": "FIND"}, {"starting_point": ""}),
        (Action, {"targets": "FIND"}, {"target_position": ""}),
        (Action, {"has_distance": False, "targets": "FIND"}, {"target_position": "FIXED"}),
        (Action, {"direction": "FIXED"}, {"direction": ""}),
        (Action, {"has_move": True, "has_final_distance": False}, {"final_position": "FIXED"}),
        (Action, {"targets": "SELF"}, {"amount": "ROOM"}),
        (Action, {"move_max": 2}, {"move_min": 3}),
        (Mechanic, {"type": "Hit"}, {"damage": None}),
        (Mechanic, {"type": "Hit"}, {"count": 2}),
        (
            EffectUse,
            {"effect__name": "sugar_rush"},
            {"effect": Effect.objects.get(name="fresh_water")},
        ),
        (Section, {}, {"name": "skills"}),
        (Mutation, {}, {"name": "roots..tap"}),
        (Prerequisite, {}, {"required": F("mutation")}),
        (MutationEffect, {"has_stats": True}, {"heal": 0.5}),
        (MutationEffect, {"has_stats": True}, {"has_stats": False}),
        (Stat, {"name": "health"}, {"name": "speed"}),
    ]
    assert [case for case in cases if not is_refused(case[0], case[1], **case[2])] == []


def test_every_choice_limit_name_and_reference_is_enforced(draft):
    accepted, tried = [], 0
    for model in MODELS:
        for field in model._meta.concrete_fields:
            limits = bounds(field)
            wrong = [limits[s] + step for s, step in [("low", -1), ("high", 1)] if s in limits]
            if field.is_relation:
                wrong = [draft.pk if field.name == "workspace" else F(field.name) + draft.pk * SPAN]
            elif field.choices:
                wrong = ["?"]
            elif field.get_internal_type() == "CharField" and field.editable:
                wrong = ["", "x" * (field.max_length + 1)]
            where = {f"{field.name}__isnull": False}
            for value in wrong if sql.rows_of(model, 0).filter(**where).exists() else ():
                tried += 1
                if not is_refused(model, where, **{field.name: value}):
                    accepted.append((field, value))
    assert (accepted, tried > 80) == ([], True)


@pytest.mark.parametrize("model", [Action, MutationEffect, Mutation, Section])
def test_a_rule_means_the_same_in_python_and_in_sql(db, model):
    rules = [rule for rule in model._meta.constraints if isinstance(rule, Rule)]
    dice, outcomes = random.Random(7), set()

    def value_for(field):
        if field.get_internal_type() == "BooleanField":
            return dice.choice([True, False])
        if field.choices or not field.null:
            texts = [value for value, _ in field.choices or ()] or ["a.", "a.b", "skills"]
            return dice.choice(["", *texts])
        return dice.choice([None, 0, 1])

    for rule in rules:
        for _ in range(150):
            row = {name: value_for(model._meta.get_field(name)) for name in sorted(rule.columns)}
            against = model(**row)._get_field_expression_map(meta=model._meta)
            is_accepted = rule.condition.check(against)
            assert rule.is_broken_by(row) != is_accepted, (rule.name, row)
            outcomes.add((rule.name, is_accepted))
    assert len(outcomes) == 2 * len(rules) > 0


@pytest.mark.parametrize(
    "when",
    [
        Q(damage__lt=2),
        Q(damage__lte=F("mark")),
        Q(damage__gte=2),
        Q(damage__range=(2, 3)),
        Q(damage=None),
    ],
)
def test_each_comparison_means_the_same_in_python_and_in_sql(db, when):
    rule = Rule("rule", OUT_OF_RANGE, when=when, text="")
    for damage in (None, 1, 2, 3, 4):
        row = {"damage": damage, "mark": 2}
        against = Action(**row)._get_field_expression_map(meta=Action._meta)
        assert rule.is_broken_by(row) != rule.condition.check(against), row


@pytest.mark.parametrize("when", [Q(name__regex="a"), Q(attack__name="a"), Q(mark=F("damage") + 1)])
def test_a_rule_that_python_cannot_check_is_explained_at_once(when):
    with pytest.raises(ImproperlyConfigured, match="Put other rules in the kind's check"):
        Rule("rule", OUT_OF_RANGE, when=when, text="")


def test_every_declared_constraint_exists(db):
    with connection.cursor() as cursor:
        for model in MODELS:
            present = connection.introspection.get_constraints(cursor, model._meta.db_table)
            checks = [c.name for c in model._meta.constraints if isinstance(c, CheckConstraint)]
            assert {name[:63] for name in checks} <= {name[:63] for name in present}
