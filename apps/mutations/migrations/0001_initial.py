import django.core.validators
import django.db.models.deletion
import django.db.models.expressions
import django.db.models.functions.text
import django.db.models.lookups
from django.db import migrations, models


class Migration(migrations.Migration):
    initial = True

    dependencies = [
        ("content", "0001_initial"),
    ]

    operations = [
        migrations.CreateModel(
            name="Mutation",
            fields=[
                ("id", models.BigIntegerField(editable=False, primary_key=True, serialize=False)),
                ("position", models.PositiveIntegerField(editable=False)),
                ("uid", models.CharField(editable=False, max_length=16)),
                ("extra", models.TextField(blank=True, editable=False)),
                ("version", models.CharField(editable=False, max_length=32)),
                (
                    "name",
                    models.CharField(
                        help_text="Unique. Dots part it, family first: fins.broad.",
                        max_length=200,
                        verbose_name="id",
                    ),
                ),
                (
                    "title",
                    models.CharField(
                        help_text="What the player reads.", max_length=200, verbose_name="name"
                    ),
                ),
                (
                    "required_knowledge",
                    models.FloatField(
                        help_text="How much the player must know about it.",
                        validators=[django.core.validators.MinValueValidator(0)],
                        verbose_name="knowledge",
                    ),
                ),
                (
                    "required_size",
                    models.FloatField(
                        help_text="How large the creature must already be.",
                        validators=[django.core.validators.MinValueValidator(0)],
                        verbose_name="creature size",
                    ),
                ),
                (
                    "size",
                    models.FloatField(help_text="Added to the creature's size. May be negative."),
                ),
                (
                    "biomass_cost",
                    models.FloatField(help_text="Added to the creature's cost. May be negative."),
                ),
                ("description", models.TextField(blank=True, help_text="The tooltip.")),
                (
                    "workspace",
                    models.ForeignKey(
                        db_index=False,
                        editable=False,
                        on_delete=django.db.models.deletion.PROTECT,
                        related_name="+",
                        to="content.workspace",
                    ),
                ),
            ],
        ),
        migrations.CreateModel(
            name="MutationEffect",
            fields=[
                ("id", models.BigIntegerField(editable=False, primary_key=True, serialize=False)),
                ("position", models.PositiveIntegerField(editable=False)),
                ("uid", models.CharField(editable=False, max_length=16)),
                ("extra", models.TextField(blank=True, editable=False)),
                (
                    "target",
                    models.CharField(
                        choices=[
                            ("self", "The creature"),
                            ("allies", "Its allies"),
                            ("allies_self", "It and its allies"),
                            ("enemies", "Its enemies"),
                            ("all", "Everyone"),
                        ],
                        help_text="Who is affected.",
                        max_length=12,
                    ),
                ),
                (
                    "activation",
                    models.CharField(
                        choices=[
                            ("always", "Always"),
                            ("start_turn", "As the target's turn starts"),
                            ("end_turn", "As the target's turn ends"),
                            ("attacked", "When the target is attacked"),
                            ("killed", "When the target is killed"),
                        ],
                        help_text="What sets it off.",
                        max_length=12,
                        verbose_name="when",
                    ),
                ),
                (
                    "chance",
                    models.FloatField(
                        help_text="From 0, never, to 1, every time.",
                        validators=[
                            django.core.validators.MinValueValidator(0),
                            django.core.validators.MaxValueValidator(1),
                        ],
                    ),
                ),
                ("has_stats", models.BooleanField(default=False)),
                (
                    "extra_turn",
                    models.TextField(
                        blank=True, help_text="Gives another turn. A number is optional."
                    ),
                ),
                (
                    "attack",
                    models.TextField(
                        blank=True, help_text="Makes the target attack. A number is optional."
                    ),
                ),
                (
                    "heal",
                    models.FloatField(
                        blank=True,
                        help_text="The share of full health, 0 to 1.",
                        null=True,
                        validators=[
                            django.core.validators.MinValueValidator(0),
                            django.core.validators.MaxValueValidator(1),
                        ],
                    ),
                ),
                (
                    "block",
                    models.FloatField(
                        blank=True,
                        help_text="The share of the damage, 0 to 1.",
                        null=True,
                        validators=[
                            django.core.validators.MinValueValidator(0),
                            django.core.validators.MaxValueValidator(1),
                        ],
                    ),
                ),
                (
                    "mutation",
                    models.ForeignKey(
                        on_delete=django.db.models.deletion.CASCADE,
                        related_name="effects",
                        to="mutations.mutation",
                    ),
                ),
            ],
            options={
                "default_permissions": (),
            },
        ),
        migrations.CreateModel(
            name="Pattern",
            fields=[
                ("id", models.BigIntegerField(editable=False, primary_key=True, serialize=False)),
                ("position", models.PositiveIntegerField(editable=False)),
                ("text", models.CharField(max_length=200, verbose_name="pattern")),
                (
                    "mutation",
                    models.ForeignKey(
                        on_delete=django.db.models.deletion.CASCADE,
                        related_name="patterns",
                        to="mutations.mutation",
                    ),
                ),
            ],
            options={
                "default_permissions": (),
            },
        ),
        migrations.CreateModel(
            name="Prerequisite",
            fields=[
                ("id", models.BigIntegerField(editable=False, primary_key=True, serialize=False)),
                ("position", models.PositiveIntegerField(editable=False)),
                (
                    "mutation",
                    models.ForeignKey(
                        on_delete=django.db.models.deletion.CASCADE,
                        related_name="prerequisites",
                        to="mutations.mutation",
                    ),
                ),
                (
                    "required",
                    models.ForeignKey(
                        on_delete=django.db.models.deletion.RESTRICT,
                        related_name="unlocks",
                        to="mutations.mutation",
                    ),
                ),
            ],
            options={
                "default_permissions": (),
            },
        ),
        migrations.CreateModel(
            name="Stat",
            fields=[
                ("id", models.BigIntegerField(editable=False, primary_key=True, serialize=False)),
                ("position", models.PositiveIntegerField(editable=False)),
                ("name", models.CharField(max_length=200)),
                ("value", models.FloatField()),
                (
                    "effect",
                    models.ForeignKey(
                        db_index=False,
                        on_delete=django.db.models.deletion.CASCADE,
                        related_name="stats",
                        to="mutations.mutationeffect",
                    ),
                ),
            ],
            options={
                "default_permissions": (),
            },
        ),
        migrations.AddConstraint(
            model_name="mutation",
            constraint=models.CheckConstraint(
                condition=models.Q(
                    models.ExpressionWrapper(
                        models.Q(
                            ("name__startswith", "."),
                            ("name__endswith", "."),
                            ("name__contains", ".."),
                            _connector="OR",
                        ),
                        models.BooleanField(),
                    ),
                    _negated=True,
                ),
                name="mutation_id_segments",
            ),
        ),
        migrations.AddConstraint(
            model_name="mutation",
            constraint=models.CheckConstraint(
                condition=models.Q(
                    django.db.models.lookups.Exact(
                        django.db.models.expressions.CombinedExpression(
                            models.F("id"), "/", models.Value(1000000000)
                        ),
                        models.ExpressionWrapper(models.F("workspace"), models.BigIntegerField()),
                    )
                ),
                name="mutations_mutation_workspace_valid",
            ),
        ),
        migrations.AddConstraint(
            model_name="mutation",
            constraint=models.CheckConstraint(
                condition=models.Q(
                    django.db.models.lookups.Range(
                        django.db.models.functions.text.Length("name"), (1, 200)
                    )
                ),
                name="mutations_mutation_name_valid",
            ),
        ),
        migrations.AddConstraint(
            model_name="mutation",
            constraint=models.CheckConstraint(
                condition=models.Q(
                    django.db.models.lookups.Range(
                        django.db.models.functions.text.Length("title"), (1, 200)
                    )
                ),
                name="mutations_mutation_title_valid",
            ),
        ),
        migrations.AddConstraint(
            model_name="mutation",
            constraint=models.CheckConstraint(
                condition=models.Q(("required_knowledge__gte", 0)),
                name="mutations_mutation_required_knowledge_valid",
            ),
        ),
        migrations.AddConstraint(
            model_name="mutation",
            constraint=models.CheckConstraint(
                condition=models.Q(("required_size__gte", 0)),
                name="mutations_mutation_required_size_valid",
            ),
        ),
        migrations.AddConstraint(
            model_name="mutation",
            constraint=models.UniqueConstraint(
                fields=("workspace", "uid"), name="mutations_mutation_uid_unique"
            ),
        ),
        migrations.AddConstraint(
            model_name="mutation",
            constraint=models.UniqueConstraint(
                fields=("workspace", "name"), name="mutations_mutation_name_unique"
            ),
        ),
        migrations.AddConstraint(
            model_name="mutationeffect",
            constraint=models.CheckConstraint(
                condition=models.Q(
                    models.ExpressionWrapper(
                        models.Q(
                            ("has_stats", True),
                            models.Q(("extra_turn", ""), _negated=True),
                            models.Q(("attack", ""), _negated=True),
                            ("heal__isnull", False),
                            ("block__isnull", False),
                            _connector="OR",
                            _negated=True,
                        ),
                        models.BooleanField(),
                    ),
                    _negated=True,
                ),
                name="mutation_effect_does_something",
            ),
        ),
        migrations.AddConstraint(
            model_name="mutationeffect",
            constraint=models.CheckConstraint(
                condition=models.Q(
                    models.ExpressionWrapper(
                        models.Q(
                            models.Q(
                                ("has_stats", True), models.Q(("extra_turn", ""), _negated=True)
                            ),
                            models.Q(("has_stats", True), models.Q(("attack", ""), _negated=True)),
                            models.Q(("has_stats", True), ("heal__isnull", False)),
                            models.Q(("has_stats", True), ("block__isnull", False)),
                            models.Q(
                                models.Q(("extra_turn", ""), _negated=True),
                                models.Q(("attack", ""), _negated=True),
                            ),
                            models.Q(
                                models.Q(("extra_turn", ""), _negated=True), ("heal__isnull", False)
                            ),
                            models.Q(
                                models.Q(("extra_turn", ""), _negated=True),
                                ("block__isnull", False),
                            ),
                            models.Q(
                                models.Q(("attack", ""), _negated=True), ("heal__isnull", False)
                            ),
                            models.Q(
                                models.Q(("attack", ""), _negated=True), ("block__isnull", False)
                            ),
                            models.Q(("heal__isnull", False), ("block__isnull", False)),
                            _connector="OR",
                        ),
                        models.BooleanField(),
                    ),
                    _negated=True,
                ),
                name="mutation_effect_does_one_thing",
            ),
        ),
        migrations.AddConstraint(
            model_name="mutationeffect",
            constraint=models.CheckConstraint(
                condition=models.Q(
                    django.db.models.lookups.Exact(
                        django.db.models.expressions.CombinedExpression(
                            models.F("id"), "/", models.Value(1000000000)
                        ),
                        django.db.models.expressions.CombinedExpression(
                            models.ExpressionWrapper(
                                models.F("mutation"), models.BigIntegerField()
                            ),
                            "/",
                            models.Value(1000000000),
                        ),
                    )
                ),
                name="mutations_mutationeffect_mutation_valid",
            ),
        ),
        migrations.AddConstraint(
            model_name="mutationeffect",
            constraint=models.CheckConstraint(
                condition=models.Q(
                    ("target__in", ["self", "allies", "allies_self", "enemies", "all"])
                ),
                name="mutations_mutationeffect_target_valid",
            ),
        ),
        migrations.AddConstraint(
            model_name="mutationeffect",
            constraint=models.CheckConstraint(
                condition=models.Q(
                    ("activation__in", ["always", "start_turn", "end_turn", "attacked", "killed"])
                ),
                name="mutations_mutationeffect_activation_valid",
            ),
        ),
        migrations.AddConstraint(
            model_name="mutationeffect",
            constraint=models.CheckConstraint(
                condition=models.Q(("chance__gte", 0), ("chance__lte", 1)),
                name="mutations_mutationeffect_chance_valid",
            ),
        ),
        migrations.AddConstraint(
            model_name="mutationeffect",
            constraint=models.CheckConstraint(
                condition=models.Q(("heal__gte", 0), ("heal__lte", 1)),
                name="mutations_mutationeffect_heal_valid",
            ),
        ),
        migrations.AddConstraint(
            model_name="mutationeffect",
            constraint=models.CheckConstraint(
                condition=models.Q(("block__gte", 0), ("block__lte", 1)),
                name="mutations_mutationeffect_block_valid",
            ),
        ),
        migrations.AddConstraint(
            model_name="pattern",
            constraint=models.CheckConstraint(
                condition=models.Q(
                    django.db.models.lookups.Exact(
                        django.db.models.expressions.CombinedExpression(
                            models.F("id"), "/", models.Value(1000000000)
                        ),
                        django.db.models.expressions.CombinedExpression(
                            models.ExpressionWrapper(
                                models.F("mutation"), models.BigIntegerField()
                            ),
                            "/",
                            models.Value(1000000000),
                        ),
                    )
                ),
                name="mutations_pattern_mutation_valid",
            ),
        ),
        migrations.AddConstraint(
            model_name="pattern",
            constraint=models.CheckConstraint(
                condition=models.Q(
                    django.db.models.lookups.Range(
                        django.db.models.functions.text.Length("text"), (1, 200)
                    )
                ),
                name="mutations_pattern_text_valid",
            ),
        ),
        migrations.AddConstraint(
            model_name="prerequisite",
            constraint=models.CheckConstraint(
                condition=models.Q(("mutation", models.F("required")), _negated=True),
                name="not_its_own_prerequisite",
            ),
        ),
        migrations.AddConstraint(
            model_name="prerequisite",
            constraint=models.CheckConstraint(
                condition=models.Q(
                    django.db.models.lookups.Exact(
                        django.db.models.expressions.CombinedExpression(
                            models.F("id"), "/", models.Value(1000000000)
                        ),
                        django.db.models.expressions.CombinedExpression(
                            models.ExpressionWrapper(
                                models.F("mutation"), models.BigIntegerField()
                            ),
                            "/",
                            models.Value(1000000000),
                        ),
                    )
                ),
                name="mutations_prerequisite_mutation_valid",
            ),
        ),
        migrations.AddConstraint(
            model_name="prerequisite",
            constraint=models.CheckConstraint(
                condition=models.Q(
                    django.db.models.lookups.Exact(
                        django.db.models.expressions.CombinedExpression(
                            models.F("id"), "/", models.Value(1000000000)
                        ),
                        django.db.models.expressions.CombinedExpression(
                            models.ExpressionWrapper(
                                models.F("required"), models.BigIntegerField()
                            ),
                            "/",
                            models.Value(1000000000),
                        ),
                    )
                ),
                name="mutations_prerequisite_required_valid",
            ),
        ),
        migrations.AddConstraint(
            model_name="stat",
            constraint=models.UniqueConstraint(fields=("effect", "name"), name="stat_name_unique"),
        ),
        migrations.AddConstraint(
            model_name="stat",
            constraint=models.CheckConstraint(
                condition=models.Q(
                    django.db.models.lookups.Exact(
                        django.db.models.expressions.CombinedExpression(
                            models.F("id"), "/", models.Value(1000000000)
                        ),
                        django.db.models.expressions.CombinedExpression(
                            models.ExpressionWrapper(models.F("effect"), models.BigIntegerField()),
                            "/",
                            models.Value(1000000000),
                        ),
                    )
                ),
                name="mutations_stat_effect_valid",
            ),
        ),
        migrations.AddConstraint(
            model_name="stat",
            constraint=models.CheckConstraint(
                condition=models.Q(
                    django.db.models.lookups.Range(
                        django.db.models.functions.text.Length("name"), (1, 200)
                    )
                ),
                name="mutations_stat_name_valid",
            ),
        ),
    ]
