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
            name="Mechanic",
            fields=[
                ("id", models.BigIntegerField(editable=False, primary_key=True, serialize=False)),
                ("position", models.PositiveIntegerField(editable=False)),
                ("uid", models.CharField(editable=False, max_length=16)),
                ("extra", models.TextField(blank=True, editable=False)),
                (
                    "type",
                    models.CharField(
                        blank=True,
                        choices=[
                            ("GiveEffect", "GiveEffect"),
                            ("Hit", "Hit"),
                            ("SimpleShoot", "SimpleShoot"),
                            ("MultiShoot", "MultiShoot"),
                            ("MoveToTarget", "MoveToTarget"),
                        ],
                        max_length=12,
                    ),
                ),
                (
                    "damage",
                    models.IntegerField(
                        help_text="Dealt to each target in the cone.",
                        null=True,
                        validators=[
                            django.core.validators.MinValueValidator(0),
                            django.core.validators.MaxValueValidator(2147483647),
                        ],
                        verbose_name="damage",
                    ),
                ),
                (
                    "range",
                    models.IntegerField(
                        help_text="How far the cone reaches.",
                        null=True,
                        validators=[
                            django.core.validators.MinValueValidator(0),
                            django.core.validators.MaxValueValidator(2147483647),
                        ],
                        verbose_name="range",
                    ),
                ),
                (
                    "cone_angle",
                    models.IntegerField(
                        help_text="In degrees, half to each side of the aim.",
                        null=True,
                        validators=[
                            django.core.validators.MinValueValidator(0),
                            django.core.validators.MaxValueValidator(360),
                        ],
                        verbose_name="cone angle",
                    ),
                ),
                (
                    "count",
                    models.IntegerField(
                        help_text="How many are fired at once.",
                        null=True,
                        validators=[
                            django.core.validators.MinValueValidator(1),
                            django.core.validators.MaxValueValidator(2147483647),
                        ],
                        verbose_name="count",
                    ),
                ),
                (
                    "duration_ms",
                    models.IntegerField(
                        help_text="How long the move takes. 0 is instant.",
                        null=True,
                        validators=[
                            django.core.validators.MinValueValidator(0),
                            django.core.validators.MaxValueValidator(2147483647),
                        ],
                        verbose_name="duration (ms)",
                    ),
                ),
                (
                    "max_range",
                    models.IntegerField(
                        help_text="A move to a farther point stops here.",
                        null=True,
                        validators=[
                            django.core.validators.MinValueValidator(0),
                            django.core.validators.MaxValueValidator(2147483647),
                        ],
                        verbose_name="max range",
                    ),
                ),
            ],
            options={
                "default_permissions": (),
            },
        ),
        migrations.CreateModel(
            name="CustomMechanic",
            fields=[
                ("id", models.BigIntegerField(editable=False, primary_key=True, serialize=False)),
                ("position", models.PositiveIntegerField(editable=False)),
                ("uid", models.CharField(editable=False, max_length=16)),
                ("extra", models.TextField(blank=True, editable=False)),
                ("name", models.CharField(max_length=200)),
                ("version", models.CharField(editable=False, max_length=32)),
                ("help", models.TextField(blank=True, help_text="What the mechanic does.")),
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
            options={
                "abstract": False,
            },
        ),
        migrations.CreateModel(
            name="Effect",
            fields=[
                ("id", models.BigIntegerField(editable=False, primary_key=True, serialize=False)),
                ("position", models.PositiveIntegerField(editable=False)),
                ("uid", models.CharField(editable=False, max_length=16)),
                ("extra", models.TextField(blank=True, editable=False)),
                ("name", models.CharField(max_length=200)),
                ("version", models.CharField(editable=False, max_length=32)),
                (
                    "name_only",
                    models.BooleanField(
                        default=False,
                        help_text="The game defines it elsewhere, so config.json leaves it out.",
                    ),
                ),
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
            options={
                "abstract": False,
            },
        ),
        migrations.CreateModel(
            name="EffectUse",
            fields=[
                ("id", models.BigIntegerField(editable=False, primary_key=True, serialize=False)),
                ("position", models.PositiveIntegerField(editable=False)),
                (
                    "role",
                    models.CharField(
                        choices=[("give", "Give"), ("on_hit", "On Hit"), ("remove", "Remove")],
                        max_length=6,
                    ),
                ),
                (
                    "effect",
                    models.ForeignKey(
                        on_delete=django.db.models.deletion.RESTRICT,
                        related_name="+",
                        to="skills.effect",
                    ),
                ),
                (
                    "mechanic",
                    models.ForeignKey(
                        on_delete=django.db.models.deletion.CASCADE,
                        related_name="effects",
                        to="skills.mechanic",
                    ),
                ),
            ],
            options={
                "default_permissions": (),
            },
        ),
        migrations.CreateModel(
            name="ArrivalSlot",
            fields=[
                ("id", models.BigIntegerField(editable=False, primary_key=True, serialize=False)),
                ("position", models.PositiveIntegerField(editable=False)),
                ("key", models.CharField(max_length=200, verbose_name="slot")),
                (
                    "mechanic",
                    models.ForeignKey(
                        on_delete=django.db.models.deletion.CASCADE,
                        related_name="slots",
                        to="skills.mechanic",
                    ),
                ),
            ],
            options={
                "default_permissions": (),
            },
        ),
        migrations.CreateModel(
            name="MechanicField",
            fields=[
                ("id", models.BigIntegerField(editable=False, primary_key=True, serialize=False)),
                ("position", models.PositiveIntegerField(editable=False)),
                ("uid", models.CharField(editable=False, max_length=16)),
                ("extra", models.TextField(blank=True, editable=False)),
                (
                    "key",
                    models.CharField(help_text="Exactly as the game reads it.", max_length=200),
                ),
                (
                    "type",
                    models.CharField(
                        choices=[
                            ("integer", "Whole number"),
                            ("number", "Number"),
                            ("boolean", "Yes or no"),
                            ("text", "Text"),
                            ("choice", "One of some choices"),
                        ],
                        help_text="What values it takes.",
                        max_length=10,
                    ),
                ),
                (
                    "min",
                    models.FloatField(
                        blank=True,
                        help_text="The lowest value allowed.",
                        null=True,
                        verbose_name="minimum",
                    ),
                ),
                (
                    "max",
                    models.FloatField(
                        blank=True,
                        help_text="The highest value allowed.",
                        null=True,
                        verbose_name="maximum",
                    ),
                ),
                (
                    "default",
                    models.TextField(
                        blank=True,
                        help_text="New rows start with it. If the field is required, rows that lack it get it too.",
                    ),
                ),
                (
                    "required",
                    models.BooleanField(default=False, help_text="Every row must have a value."),
                ),
                (
                    "help",
                    models.TextField(
                        blank=True, help_text="Shown beside the input, and in JSON editors."
                    ),
                ),
                (
                    "mechanic",
                    models.ForeignKey(
                        db_index=False,
                        on_delete=django.db.models.deletion.CASCADE,
                        related_name="fields",
                        to="skills.custommechanic",
                    ),
                ),
            ],
            options={
                "default_permissions": (),
            },
        ),
        migrations.CreateModel(
            name="MechanicChoice",
            fields=[
                ("id", models.BigIntegerField(editable=False, primary_key=True, serialize=False)),
                ("position", models.PositiveIntegerField(editable=False)),
                ("value", models.CharField(max_length=200, verbose_name="choice")),
                (
                    "field",
                    models.ForeignKey(
                        on_delete=django.db.models.deletion.CASCADE,
                        related_name="choices",
                        to="skills.mechanicfield",
                    ),
                ),
            ],
            options={
                "default_permissions": (),
            },
        ),
        migrations.CreateModel(
            name="Projectile",
            fields=[
                ("id", models.BigIntegerField(editable=False, primary_key=True, serialize=False)),
                ("position", models.PositiveIntegerField(editable=False)),
                ("uid", models.CharField(editable=False, max_length=16)),
                ("extra", models.TextField(blank=True, editable=False)),
                ("name", models.CharField(max_length=200)),
                ("version", models.CharField(editable=False, max_length=32)),
                (
                    "name_only",
                    models.BooleanField(
                        default=False,
                        help_text="The game defines it elsewhere, so config.json leaves it out.",
                    ),
                ),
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
            options={
                "abstract": False,
            },
        ),
        migrations.AddField(
            model_name="mechanic",
            name="projectile",
            field=models.ForeignKey(
                help_text="What is fired.",
                null=True,
                on_delete=django.db.models.deletion.RESTRICT,
                related_name="+",
                to="skills.projectile",
            ),
        ),
        migrations.CreateModel(
            name="Section",
            fields=[
                ("id", models.BigIntegerField(editable=False, primary_key=True, serialize=False)),
                ("position", models.PositiveIntegerField(editable=False)),
                ("uid", models.CharField(editable=False, max_length=16)),
                ("extra", models.TextField(blank=True, editable=False)),
                ("name", models.CharField(max_length=200)),
                ("version", models.CharField(editable=False, max_length=32)),
                ("value", models.TextField(help_text="Written to config.json as it is.")),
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
            name="Skill",
            fields=[
                ("id", models.BigIntegerField(editable=False, primary_key=True, serialize=False)),
                ("position", models.PositiveIntegerField(editable=False)),
                ("uid", models.CharField(editable=False, max_length=16)),
                ("extra", models.TextField(blank=True, editable=False)),
                ("name", models.CharField(max_length=200)),
                ("version", models.CharField(editable=False, max_length=32)),
                (
                    "cooldown_ms",
                    models.IntegerField(
                        help_text="How long until it can be used again.",
                        validators=[
                            django.core.validators.MinValueValidator(0),
                            django.core.validators.MaxValueValidator(2147483647),
                        ],
                        verbose_name="cooldown (ms)",
                    ),
                ),
                (
                    "execution_duration_ms",
                    models.IntegerField(
                        help_text="How long the player can neither move nor attack.",
                        validators=[
                            django.core.validators.MinValueValidator(0),
                            django.core.validators.MaxValueValidator(2147483647),
                        ],
                        verbose_name="execution (ms)",
                    ),
                ),
                (
                    "is_passive",
                    models.BooleanField(
                        help_text="Happens once, when the player spawns. It can only give effects.",
                        verbose_name="passive",
                    ),
                ),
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
            options={
                "abstract": False,
            },
        ),
        migrations.AddField(
            model_name="mechanic",
            name="skill",
            field=models.ForeignKey(
                on_delete=django.db.models.deletion.CASCADE,
                related_name="mechanics",
                to="skills.skill",
            ),
        ),
        migrations.AddConstraint(
            model_name="custommechanic",
            constraint=models.CheckConstraint(
                condition=models.Q(
                    django.db.models.lookups.Exact(
                        django.db.models.expressions.CombinedExpression(
                            models.F("id"), "/", models.Value(1000000000)
                        ),
                        models.ExpressionWrapper(models.F("workspace"), models.BigIntegerField()),
                    )
                ),
                name="skills_custommechanic_workspace_valid",
            ),
        ),
        migrations.AddConstraint(
            model_name="custommechanic",
            constraint=models.CheckConstraint(
                condition=models.Q(
                    django.db.models.lookups.Range(
                        django.db.models.functions.text.Length("name"), (1, 200)
                    )
                ),
                name="skills_custommechanic_name_valid",
            ),
        ),
        migrations.AddConstraint(
            model_name="custommechanic",
            constraint=models.UniqueConstraint(
                fields=("workspace", "uid"), name="skills_custommechanic_uid_unique"
            ),
        ),
        migrations.AddConstraint(
            model_name="custommechanic",
            constraint=models.UniqueConstraint(
                fields=("workspace", "name"), name="skills_custommechanic_name_unique"
            ),
        ),
        migrations.AddConstraint(
            model_name="effect",
            constraint=models.CheckConstraint(
                condition=models.Q(
                    django.db.models.lookups.Exact(
                        django.db.models.expressions.CombinedExpression(
                            models.F("id"), "/", models.Value(1000000000)
                        ),
                        models.ExpressionWrapper(models.F("workspace"), models.BigIntegerField()),
                    )
                ),
                name="skills_effect_workspace_valid",
            ),
        ),
        migrations.AddConstraint(
            model_name="effect",
            constraint=models.CheckConstraint(
                condition=models.Q(
                    django.db.models.lookups.Range(
                        django.db.models.functions.text.Length("name"), (1, 200)
                    )
                ),
                name="skills_effect_name_valid",
            ),
        ),
        migrations.AddConstraint(
            model_name="effect",
            constraint=models.UniqueConstraint(
                fields=("workspace", "uid"), name="skills_effect_uid_unique"
            ),
        ),
        migrations.AddConstraint(
            model_name="effect",
            constraint=models.UniqueConstraint(
                fields=("workspace", "name"), name="skills_effect_name_unique"
            ),
        ),
        migrations.AddConstraint(
            model_name="effectuse",
            constraint=models.UniqueConstraint(
                condition=models.Q(("role", "give")),
                fields=("mechanic", "effect"),
                name="effect_given_once",
            ),
        ),
        migrations.AddConstraint(
            model_name="effectuse",
            constraint=models.CheckConstraint(
                condition=models.Q(
                    django.db.models.lookups.Exact(
                        django.db.models.expressions.CombinedExpression(
                            models.F("id"), "/", models.Value(1000000000)
                        ),
                        django.db.models.expressions.CombinedExpression(
                            models.ExpressionWrapper(
                                models.F("mechanic"), models.BigIntegerField()
                            ),
                            "/",
                            models.Value(1000000000),
                        ),
                    )
                ),
                name="skills_effectuse_mechanic_valid",
            ),
        ),
        migrations.AddConstraint(
            model_name="effectuse",
            constraint=models.CheckConstraint(
                condition=models.Q(("role__in", ["give", "on_hit", "remove"])),
                name="skills_effectuse_role_valid",
            ),
        ),
        migrations.AddConstraint(
            model_name="effectuse",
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
                name="skills_effectuse_effect_valid",
            ),
        ),
        migrations.AddConstraint(
            model_name="arrivalslot",
            constraint=models.CheckConstraint(
                condition=models.Q(
                    django.db.models.lookups.Exact(
                        django.db.models.expressions.CombinedExpression(
                            models.F("id"), "/", models.Value(1000000000)
                        ),
                        django.db.models.expressions.CombinedExpression(
                            models.ExpressionWrapper(
                                models.F("mechanic"), models.BigIntegerField()
                            ),
                            "/",
                            models.Value(1000000000),
                        ),
                    )
                ),
                name="skills_arrivalslot_mechanic_valid",
            ),
        ),
        migrations.AddConstraint(
            model_name="arrivalslot",
            constraint=models.CheckConstraint(
                condition=models.Q(
                    django.db.models.lookups.Range(
                        django.db.models.functions.text.Length("key"), (1, 200)
                    )
                ),
                name="skills_arrivalslot_key_valid",
            ),
        ),
        migrations.AddConstraint(
            model_name="mechanicfield",
            constraint=models.CheckConstraint(
                condition=models.Q(
                    models.ExpressionWrapper(
                        models.Q(("min__gt", models.F("max"))), models.BooleanField()
                    ),
                    _negated=True,
                ),
                name="skills_mechanicfield_limits",
            ),
        ),
        migrations.AddConstraint(
            model_name="mechanicfield",
            constraint=models.UniqueConstraint(
                fields=("mechanic", "key"), name="mechanic_field_key_unique"
            ),
        ),
        migrations.AddConstraint(
            model_name="mechanicfield",
            constraint=models.CheckConstraint(
                condition=models.Q(
                    django.db.models.lookups.Range(
                        django.db.models.functions.text.Length("key"), (1, 200)
                    )
                ),
                name="skills_mechanicfield_key_valid",
            ),
        ),
        migrations.AddConstraint(
            model_name="mechanicfield",
            constraint=models.CheckConstraint(
                condition=models.Q(
                    ("type__in", ["integer", "number", "boolean", "text", "choice"])
                ),
                name="skills_mechanicfield_type_valid",
            ),
        ),
        migrations.AddConstraint(
            model_name="mechanicfield",
            constraint=models.CheckConstraint(
                condition=models.Q(
                    django.db.models.lookups.Exact(
                        django.db.models.expressions.CombinedExpression(
                            models.F("id"), "/", models.Value(1000000000)
                        ),
                        django.db.models.expressions.CombinedExpression(
                            models.ExpressionWrapper(
                                models.F("mechanic"), models.BigIntegerField()
                            ),
                            "/",
                            models.Value(1000000000),
                        ),
                    )
                ),
                name="skills_mechanicfield_mechanic_valid",
            ),
        ),
        migrations.AddConstraint(
            model_name="mechanicchoice",
            constraint=models.CheckConstraint(
                condition=models.Q(
                    django.db.models.lookups.Exact(
                        django.db.models.expressions.CombinedExpression(
                            models.F("id"), "/", models.Value(1000000000)
                        ),
                        django.db.models.expressions.CombinedExpression(
                            models.ExpressionWrapper(models.F("field"), models.BigIntegerField()),
                            "/",
                            models.Value(1000000000),
                        ),
                    )
                ),
                name="skills_mechanicchoice_field_valid",
            ),
        ),
        migrations.AddConstraint(
            model_name="mechanicchoice",
            constraint=models.CheckConstraint(
                condition=models.Q(
                    django.db.models.lookups.Range(
                        django.db.models.functions.text.Length("value"), (1, 200)
                    )
                ),
                name="skills_mechanicchoice_value_valid",
            ),
        ),
        migrations.AddConstraint(
            model_name="projectile",
            constraint=models.CheckConstraint(
                condition=models.Q(
                    django.db.models.lookups.Exact(
                        django.db.models.expressions.CombinedExpression(
                            models.F("id"), "/", models.Value(1000000000)
                        ),
                        models.ExpressionWrapper(models.F("workspace"), models.BigIntegerField()),
                    )
                ),
                name="skills_projectile_workspace_valid",
            ),
        ),
        migrations.AddConstraint(
            model_name="projectile",
            constraint=models.CheckConstraint(
                condition=models.Q(
                    django.db.models.lookups.Range(
                        django.db.models.functions.text.Length("name"), (1, 200)
                    )
                ),
                name="skills_projectile_name_valid",
            ),
        ),
        migrations.AddConstraint(
            model_name="projectile",
            constraint=models.UniqueConstraint(
                fields=("workspace", "uid"), name="skills_projectile_uid_unique"
            ),
        ),
        migrations.AddConstraint(
            model_name="projectile",
            constraint=models.UniqueConstraint(
                fields=("workspace", "name"), name="skills_projectile_name_unique"
            ),
        ),
        migrations.AddConstraint(
            model_name="section",
            constraint=models.CheckConstraint(
                condition=models.Q(
                    models.ExpressionWrapper(
                        models.Q(("name__in", ["effects", "projectiles", "skills"])),
                        models.BooleanField(),
                    ),
                    _negated=True,
                ),
                name="section_is_carried",
            ),
        ),
        migrations.AddConstraint(
            model_name="section",
            constraint=models.CheckConstraint(
                condition=models.Q(
                    django.db.models.lookups.Exact(
                        django.db.models.expressions.CombinedExpression(
                            models.F("id"), "/", models.Value(1000000000)
                        ),
                        models.ExpressionWrapper(models.F("workspace"), models.BigIntegerField()),
                    )
                ),
                name="skills_section_workspace_valid",
            ),
        ),
        migrations.AddConstraint(
            model_name="section",
            constraint=models.CheckConstraint(
                condition=models.Q(
                    django.db.models.lookups.Range(
                        django.db.models.functions.text.Length("name"), (1, 200)
                    )
                ),
                name="skills_section_name_valid",
            ),
        ),
        migrations.AddConstraint(
            model_name="section",
            constraint=models.UniqueConstraint(
                fields=("workspace", "uid"), name="skills_section_uid_unique"
            ),
        ),
        migrations.AddConstraint(
            model_name="section",
            constraint=models.UniqueConstraint(
                fields=("workspace", "name"), name="skills_section_name_unique"
            ),
        ),
        migrations.AddConstraint(
            model_name="skill",
            constraint=models.CheckConstraint(
                condition=models.Q(
                    django.db.models.lookups.Exact(
                        django.db.models.expressions.CombinedExpression(
                            models.F("id"), "/", models.Value(1000000000)
                        ),
                        models.ExpressionWrapper(models.F("workspace"), models.BigIntegerField()),
                    )
                ),
                name="skills_skill_workspace_valid",
            ),
        ),
        migrations.AddConstraint(
            model_name="skill",
            constraint=models.CheckConstraint(
                condition=models.Q(
                    django.db.models.lookups.Range(
                        django.db.models.functions.text.Length("name"), (1, 200)
                    )
                ),
                name="skills_skill_name_valid",
            ),
        ),
        migrations.AddConstraint(
            model_name="skill",
            constraint=models.CheckConstraint(
                condition=models.Q(("cooldown_ms__gte", 0), ("cooldown_ms__lte", 2147483647)),
                name="skills_skill_cooldown_ms_valid",
            ),
        ),
        migrations.AddConstraint(
            model_name="skill",
            constraint=models.CheckConstraint(
                condition=models.Q(
                    ("execution_duration_ms__gte", 0), ("execution_duration_ms__lte", 2147483647)
                ),
                name="skills_skill_execution_duration_ms_valid",
            ),
        ),
        migrations.AddConstraint(
            model_name="skill",
            constraint=models.UniqueConstraint(
                fields=("workspace", "uid"), name="skills_skill_uid_unique"
            ),
        ),
        migrations.AddConstraint(
            model_name="skill",
            constraint=models.UniqueConstraint(
                fields=("workspace", "name"), name="skills_skill_name_unique"
            ),
        ),
        migrations.AddConstraint(
            model_name="mechanic",
            constraint=models.CheckConstraint(
                condition=models.Q(
                    models.Q(
                        ("cone_angle__isnull", True),
                        ("count__isnull", True),
                        ("damage__isnull", True),
                        ("duration_ms__isnull", True),
                        ("max_range__isnull", True),
                        ("projectile__isnull", True),
                        ("range__isnull", True),
                        ("type", "GiveEffect"),
                    ),
                    models.Q(
                        ("cone_angle__isnull", False),
                        ("count__isnull", True),
                        ("damage__isnull", False),
                        ("duration_ms__isnull", True),
                        ("max_range__isnull", True),
                        ("projectile__isnull", True),
                        ("range__isnull", False),
                        ("type", "Hit"),
                    ),
                    models.Q(
                        ("cone_angle__isnull", True),
                        ("count__isnull", True),
                        ("damage__isnull", True),
                        ("duration_ms__isnull", True),
                        ("max_range__isnull", True),
                        ("projectile__isnull", False),
                        ("range__isnull", True),
                        ("type", "SimpleShoot"),
                    ),
                    models.Q(
                        ("cone_angle__isnull", False),
                        ("count__isnull", False),
                        ("damage__isnull", True),
                        ("duration_ms__isnull", True),
                        ("max_range__isnull", True),
                        ("projectile__isnull", False),
                        ("range__isnull", True),
                        ("type", "MultiShoot"),
                    ),
                    models.Q(
                        ("cone_angle__isnull", True),
                        ("count__isnull", True),
                        ("damage__isnull", True),
                        ("duration_ms__isnull", False),
                        ("max_range__isnull", False),
                        ("projectile__isnull", True),
                        ("range__isnull", True),
                        ("type", "MoveToTarget"),
                    ),
                    models.Q(
                        ("cone_angle__isnull", True),
                        ("count__isnull", True),
                        ("damage__isnull", True),
                        ("duration_ms__isnull", True),
                        ("max_range__isnull", True),
                        ("projectile__isnull", True),
                        ("range__isnull", True),
                        ("type", ""),
                    ),
                    _connector="OR",
                ),
                name="mechanic_fills_its_columns",
            ),
        ),
        migrations.AddConstraint(
            model_name="mechanic",
            constraint=models.CheckConstraint(
                condition=models.Q(
                    django.db.models.lookups.Exact(
                        django.db.models.expressions.CombinedExpression(
                            models.F("id"), "/", models.Value(1000000000)
                        ),
                        django.db.models.expressions.CombinedExpression(
                            models.ExpressionWrapper(models.F("skill"), models.BigIntegerField()),
                            "/",
                            models.Value(1000000000),
                        ),
                    )
                ),
                name="skills_mechanic_skill_valid",
            ),
        ),
        migrations.AddConstraint(
            model_name="mechanic",
            constraint=models.CheckConstraint(
                condition=models.Q(
                    (
                        "type__in",
                        ["GiveEffect", "Hit", "SimpleShoot", "MultiShoot", "MoveToTarget", ""],
                    )
                ),
                name="skills_mechanic_type_valid",
            ),
        ),
        migrations.AddConstraint(
            model_name="mechanic",
            constraint=models.CheckConstraint(
                condition=models.Q(("damage__gte", 0), ("damage__lte", 2147483647)),
                name="skills_mechanic_damage_valid",
            ),
        ),
        migrations.AddConstraint(
            model_name="mechanic",
            constraint=models.CheckConstraint(
                condition=models.Q(("range__gte", 0), ("range__lte", 2147483647)),
                name="skills_mechanic_range_valid",
            ),
        ),
        migrations.AddConstraint(
            model_name="mechanic",
            constraint=models.CheckConstraint(
                condition=models.Q(("cone_angle__gte", 0), ("cone_angle__lte", 360)),
                name="skills_mechanic_cone_angle_valid",
            ),
        ),
        migrations.AddConstraint(
            model_name="mechanic",
            constraint=models.CheckConstraint(
                condition=models.Q(
                    django.db.models.lookups.Exact(
                        django.db.models.expressions.CombinedExpression(
                            models.F("id"), "/", models.Value(1000000000)
                        ),
                        django.db.models.expressions.CombinedExpression(
                            models.ExpressionWrapper(
                                models.F("projectile"), models.BigIntegerField()
                            ),
                            "/",
                            models.Value(1000000000),
                        ),
                    )
                ),
                name="skills_mechanic_projectile_valid",
            ),
        ),
        migrations.AddConstraint(
            model_name="mechanic",
            constraint=models.CheckConstraint(
                condition=models.Q(("count__gte", 1), ("count__lte", 2147483647)),
                name="skills_mechanic_count_valid",
            ),
        ),
        migrations.AddConstraint(
            model_name="mechanic",
            constraint=models.CheckConstraint(
                condition=models.Q(("duration_ms__gte", 0), ("duration_ms__lte", 2147483647)),
                name="skills_mechanic_duration_ms_valid",
            ),
        ),
        migrations.AddConstraint(
            model_name="mechanic",
            constraint=models.CheckConstraint(
                condition=models.Q(("max_range__gte", 0), ("max_range__lte", 2147483647)),
                name="skills_mechanic_max_range_valid",
            ),
        ),
    ]
