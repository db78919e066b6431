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
            name="Weapon",
            fields=[
                ("id", models.BigIntegerField(editable=False, primary_key=True, serialize=False)),
                ("position", models.PositiveIntegerField(editable=False)),
                ("uid", models.CharField(editable=False, max_length=16)),
                ("extra", models.TextField(blank=True, editable=False)),
                ("name", models.CharField(max_length=200)),
                ("version", models.CharField(editable=False, max_length=32)),
                (
                    "in_order",
                    models.BooleanField(
                        default=False,
                        help_text="The basic attack comes first, then the advanced ones as they are listed.",
                        verbose_name="attacks in order",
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
            name="Attack",
            fields=[
                ("id", models.BigIntegerField(editable=False, primary_key=True, serialize=False)),
                ("position", models.PositiveIntegerField(editable=False)),
                ("uid", models.CharField(editable=False, max_length=16)),
                ("extra", models.TextField(blank=True, editable=False)),
                (
                    "role",
                    models.CharField(
                        choices=[
                            ("basic", "Basic"),
                            ("alternative", "Alternative"),
                            ("advanced", "Advanced"),
                        ],
                        max_length=12,
                    ),
                ),
                ("name", models.CharField(help_text="Unique within the weapon.", max_length=200)),
                (
                    "basic_first",
                    models.BooleanField(
                        default=False,
                        help_text="A player must use the basic attack before this one.",
                        verbose_name="only after the basic attack",
                    ),
                ),
                (
                    "weapon",
                    models.ForeignKey(
                        db_index=False,
                        on_delete=django.db.models.deletion.CASCADE,
                        related_name="attacks",
                        to="weapons.weapon",
                    ),
                ),
            ],
            options={
                "default_permissions": (),
            },
        ),
        migrations.CreateModel(
            name="Action",
            fields=[
                ("id", models.BigIntegerField(editable=False, primary_key=True, serialize=False)),
                ("position", models.PositiveIntegerField(editable=False)),
                ("uid", models.CharField(editable=False, max_length=16)),
                ("extra", models.TextField(blank=True, editable=False)),
                (
                    "damage",
                    models.IntegerField(
                        blank=True,
                        help_text="Tokens for each target.",
                        null=True,
                        validators=[
                            django.core.validators.MinValueValidator(1),
                            django.core.validators.MaxValueValidator(2147483647),
                        ],
                        verbose_name="damage",
                    ),
                ),
                (
                    "mark",
                    models.IntegerField(
                        blank=True,
                        help_text="Marks for each target.",
                        null=True,
                        validators=[
                            django.core.validators.MinValueValidator(1),
                            django.core.validators.MaxValueValidator(2147483647),
                        ],
                        verbose_name="marks",
                    ),
                ),
                ("has_move", models.BooleanField(default=False)),
                (
                    "move_min",
                    models.IntegerField(
                        blank=True,
                        help_text="The fewest steps. Empty is 0.",
                        null=True,
                        validators=[
                            django.core.validators.MinValueValidator(0),
                            django.core.validators.MaxValueValidator(2147483647),
                        ],
                        verbose_name="min",
                    ),
                ),
                (
                    "move_max",
                    models.IntegerField(
                        blank=True,
                        help_text="The most steps. Empty is the whole board.",
                        null=True,
                        validators=[
                            django.core.validators.MinValueValidator(0),
                            django.core.validators.MaxValueValidator(2147483647),
                        ],
                        verbose_name="max",
                    ),
                ),
                (
                    "targets",
                    models.CharField(
                        choices=[
                            ("FIND", "Find new targets"),
                            ("INHERIT_LAST", "Last enemy hit"),
                            ("INHERIT_ALL", "All hit so far"),
                            ("SELF", "The shooter"),
                        ],
                        help_text="Who can be affected.",
                        max_length=20,
                        verbose_name="targets",
                    ),
                ),
                (
                    "amount",
                    models.CharField(
                        choices=[
                            ("ONE", "One of them"),
                            ("BLOCK", "A whole block"),
                            ("ROOM", "A whole room"),
                            ("ALL", "All of them"),
                        ],
                        help_text="How many of them at once.",
                        max_length=20,
                        verbose_name="affects",
                    ),
                ),
                (
                    "skippable",
                    models.BooleanField(
                        help_text="The player may stop before it.", verbose_name="optional"
                    ),
                ),
                (
                    "starting_point",
                    models.CharField(
                        blank=True,
                        choices=[
                            ("ACTIVE_PLAYER", "Shooter's block"),
                            ("VISIBLE", "A visible block"),
                            ("PREVIOUS_TARGET", "Last enemy hit"),
                            ("INHERIT", "Previous start"),
                            ("INHERIT_IF_PRESENT", "Previous, or shooter"),
                        ],
                        help_text="Where distances begin.",
                        max_length=20,
                        verbose_name="start from",
                    ),
                ),
                (
                    "not_starting_point",
                    models.CharField(
                        blank=True,
                        choices=[("ACTIVE_PLAYER", "Shooter's block")],
                        help_text="A block that cannot be the start.",
                        max_length=20,
                        verbose_name="but not from",
                    ),
                ),
                (
                    "target_position",
                    models.CharField(
                        blank=True,
                        choices=[
                            ("VISIBLE", "In sight"),
                            ("FIXED", "At a distance"),
                            ("STRAIGHT", "In a straight line"),
                        ],
                        help_text="Seen from the start.",
                        max_length=20,
                        verbose_name="where",
                    ),
                ),
                ("has_distance", models.BooleanField(default=False)),
                (
                    "distance_min",
                    models.IntegerField(
                        blank=True,
                        help_text="The fewest steps. Empty is 0.",
                        null=True,
                        validators=[
                            django.core.validators.MinValueValidator(0),
                            django.core.validators.MaxValueValidator(2147483647),
                        ],
                        verbose_name="min",
                    ),
                ),
                (
                    "distance_max",
                    models.IntegerField(
                        blank=True,
                        help_text="The most steps. Empty is the whole board.",
                        null=True,
                        validators=[
                            django.core.validators.MinValueValidator(0),
                            django.core.validators.MaxValueValidator(2147483647),
                        ],
                        verbose_name="max",
                    ),
                ),
                (
                    "direction",
                    models.CharField(
                        blank=True,
                        choices=[("FIXED", "Chosen direction"), ("INHERIT", "Previous direction")],
                        help_text="Which way the line runs.",
                        max_length=20,
                        verbose_name="direction",
                    ),
                ),
                (
                    "through_walls",
                    models.BooleanField(
                        default=False,
                        help_text="Walls do not end the line.",
                        verbose_name="through walls",
                    ),
                ),
                (
                    "visibility",
                    models.BooleanField(
                        default=True,
                        help_text="Off picks those out of sight.",
                        verbose_name="can be seen",
                    ),
                ),
                (
                    "veto",
                    models.CharField(
                        blank=True,
                        choices=[
                            ("LAST_HIT", "Last enemy hit"),
                            ("ALL_PREVIOUS", "Anyone already hit"),
                            ("ALL_PREVIOUS_BLOCKS", "Blocks already hit"),
                            ("HIT_BY_ADVANCED", "Hit by advanced"),
                        ],
                        help_text="Who is ruled out.",
                        max_length=20,
                        verbose_name="except",
                    ),
                ),
                (
                    "and_targets",
                    models.CharField(
                        blank=True,
                        choices=[("INCLUDE_LAST", "Last enemy hit")],
                        help_text="Who is added to the targets.",
                        max_length=20,
                        verbose_name="and also",
                    ),
                ),
                (
                    "final_position",
                    models.CharField(
                        blank=True,
                        choices=[("FIXED", "At a distance"), ("STRAIGHT", "In a straight line")],
                        help_text="Where a moved target may end up.",
                        max_length=20,
                        verbose_name="move ends",
                    ),
                ),
                ("has_final_distance", models.BooleanField(default=False)),
                (
                    "final_distance_min",
                    models.IntegerField(
                        blank=True,
                        help_text="The fewest steps. Empty is 0.",
                        null=True,
                        validators=[
                            django.core.validators.MinValueValidator(0),
                            django.core.validators.MaxValueValidator(2147483647),
                        ],
                        verbose_name="min",
                    ),
                ),
                (
                    "final_distance_max",
                    models.IntegerField(
                        blank=True,
                        help_text="The most steps. Empty is the whole board.",
                        null=True,
                        validators=[
                            django.core.validators.MinValueValidator(0),
                            django.core.validators.MaxValueValidator(2147483647),
                        ],
                        verbose_name="max",
                    ),
                ),
                (
                    "attack",
                    models.ForeignKey(
                        on_delete=django.db.models.deletion.CASCADE,
                        related_name="actions",
                        to="weapons.attack",
                    ),
                ),
            ],
            options={
                "default_permissions": (),
                "constraints": [
                    models.CheckConstraint(
                        condition=models.Q(
                            models.ExpressionWrapper(
                                models.Q(
                                    ("damage__isnull", True),
                                    ("has_move", False),
                                    ("mark__isnull", True),
                                ),
                                models.BooleanField(),
                            ),
                            _negated=True,
                        ),
                        name="action_has_an_effect",
                    ),
                    models.CheckConstraint(
                        condition=models.Q(
                            models.ExpressionWrapper(
                                models.Q(
                                    models.Q(("damage__isnull", False), ("mark__isnull", False)),
                                    models.Q(("damage__isnull", False), ("has_move", True)),
                                    models.Q(("mark__isnull", False), ("has_move", True)),
                                    _connector="OR",
                                ),
                                models.BooleanField(),
                            ),
                            _negated=True,
                        ),
                        name="action_has_only_one_effect",
                    ),
                    models.CheckConstraint(
                        condition=models.Q(
                            models.ExpressionWrapper(
                                models.Q(("targets", "FIND"), ("starting_point", "")),
                                models.BooleanField(),
                            ),
                            _negated=True,
                        ),
                        name="action_needs_starting_point",
                    ),
                    models.CheckConstraint(
                        condition=models.Q(
                            models.ExpressionWrapper(
                                models.Q(("targets", "FIND"), ("target_position", "")),
                                models.BooleanField(),
                            ),
                            _negated=True,
                        ),
                        name="action_needs_target_position",
                    ),
                    models.CheckConstraint(
                        condition=models.Q(
                            models.ExpressionWrapper(
                                models.Q(
                                    ("targets", "FIND"),
                                    ("has_distance", False),
                                    ("target_position", "FIXED"),
                                ),
                                models.BooleanField(),
                            ),
                            _negated=True,
                        ),
                        name="action_needs_distance",
                    ),
                    models.CheckConstraint(
                        condition=models.Q(
                            models.ExpressionWrapper(
                                models.Q(
                                    ("targets", "FIND"),
                                    ("direction", ""),
                                    ("target_position", "STRAIGHT"),
                                ),
                                models.BooleanField(),
                            ),
                            _negated=True,
                        ),
                        name="action_needs_direction",
                    ),
                    models.CheckConstraint(
                        condition=models.Q(
                            models.ExpressionWrapper(
                                models.Q(
                                    ("has_move", True),
                                    ("final_position", "FIXED"),
                                    ("has_final_distance", False),
                                ),
                                models.BooleanField(),
                            ),
                            _negated=True,
                        ),
                        name="action_needs_final_distance",
                    ),
                    models.CheckConstraint(
                        condition=models.Q(
                            models.ExpressionWrapper(
                                models.Q(
                                    ("amount__in", ["BLOCK", "ROOM"]),
                                    ("and_targets", ""),
                                    ("targets", "SELF"),
                                    ("veto", ""),
                                ),
                                models.BooleanField(),
                            ),
                            _negated=True,
                        ),
                        name="action_self_with_area",
                    ),
                    models.CheckConstraint(
                        condition=models.Q(
                            models.ExpressionWrapper(
                                models.Q(("move_min__gt", models.F("move_max"))),
                                models.BooleanField(),
                            ),
                            _negated=True,
                        ),
                        name="action_move_in_order",
                    ),
                    models.CheckConstraint(
                        condition=models.Q(
                            ("has_move", True),
                            models.Q(("move_min__isnull", True), ("move_max__isnull", True)),
                            _connector="OR",
                        ),
                        name="action_move_present",
                    ),
                    models.CheckConstraint(
                        condition=models.Q(
                            models.ExpressionWrapper(
                                models.Q(("distance_min__gt", models.F("distance_max"))),
                                models.BooleanField(),
                            ),
                            _negated=True,
                        ),
                        name="action_distance_in_order",
                    ),
                    models.CheckConstraint(
                        condition=models.Q(
                            ("has_distance", True),
                            models.Q(
                                ("distance_min__isnull", True), ("distance_max__isnull", True)
                            ),
                            _connector="OR",
                        ),
                        name="action_distance_present",
                    ),
                    models.CheckConstraint(
                        condition=models.Q(
                            models.ExpressionWrapper(
                                models.Q(
                                    ("final_distance_min__gt", models.F("final_distance_max"))
                                ),
                                models.BooleanField(),
                            ),
                            _negated=True,
                        ),
                        name="action_final_distance_in_order",
                    ),
                    models.CheckConstraint(
                        condition=models.Q(
                            ("has_final_distance", True),
                            models.Q(
                                ("final_distance_min__isnull", True),
                                ("final_distance_max__isnull", True),
                            ),
                            _connector="OR",
                        ),
                        name="action_final_distance_present",
                    ),
                    models.CheckConstraint(
                        condition=models.Q(
                            django.db.models.lookups.Exact(
                                django.db.models.expressions.CombinedExpression(
                                    models.F("id"), "/", models.Value(1000000000)
                                ),
                                django.db.models.expressions.CombinedExpression(
                                    models.ExpressionWrapper(
                                        models.F("attack"), models.BigIntegerField()
                                    ),
                                    "/",
                                    models.Value(1000000000),
                                ),
                            )
                        ),
                        name="weapons_action_attack_valid",
                    ),
                    models.CheckConstraint(
                        condition=models.Q(("damage__gte", 1), ("damage__lte", 2147483647)),
                        name="weapons_action_damage_valid",
                    ),
                    models.CheckConstraint(
                        condition=models.Q(("mark__gte", 1), ("mark__lte", 2147483647)),
                        name="weapons_action_mark_valid",
                    ),
                    models.CheckConstraint(
                        condition=models.Q(("move_min__gte", 0), ("move_min__lte", 2147483647)),
                        name="weapons_action_move_min_valid",
                    ),
                    models.CheckConstraint(
                        condition=models.Q(("move_max__gte", 0), ("move_max__lte", 2147483647)),
                        name="weapons_action_move_max_valid",
                    ),
                    models.CheckConstraint(
                        condition=models.Q(
                            ("targets__in", ["FIND", "INHERIT_LAST", "INHERIT_ALL", "SELF"])
                        ),
                        name="weapons_action_targets_valid",
                    ),
                    models.CheckConstraint(
                        condition=models.Q(("amount__in", ["ONE", "BLOCK", "ROOM", "ALL"])),
                        name="weapons_action_amount_valid",
                    ),
                    models.CheckConstraint(
                        condition=models.Q(
                            (
                                "starting_point__in",
                                [
                                    "ACTIVE_PLAYER",
                                    "VISIBLE",
                                    "PREVIOUS_TARGET",
                                    "INHERIT",
                                    "INHERIT_IF_PRESENT",
                                    "",
                                ],
                            )
                        ),
                        name="weapons_action_starting_point_valid",
                    ),
                    models.CheckConstraint(
                        condition=models.Q(("not_starting_point__in", ["ACTIVE_PLAYER", ""])),
                        name="weapons_action_not_starting_point_valid",
                    ),
                    models.CheckConstraint(
                        condition=models.Q(
                            ("target_position__in", ["VISIBLE", "FIXED", "STRAIGHT", ""])
                        ),
                        name="weapons_action_target_position_valid",
                    ),
                    models.CheckConstraint(
                        condition=models.Q(
                            ("distance_min__gte", 0), ("distance_min__lte", 2147483647)
                        ),
                        name="weapons_action_distance_min_valid",
                    ),
                    models.CheckConstraint(
                        condition=models.Q(
                            ("distance_max__gte", 0), ("distance_max__lte", 2147483647)
                        ),
                        name="weapons_action_distance_max_valid",
                    ),
                    models.CheckConstraint(
                        condition=models.Q(("direction__in", ["FIXED", "INHERIT", ""])),
                        name="weapons_action_direction_valid",
                    ),
                    models.CheckConstraint(
                        condition=models.Q(
                            (
                                "veto__in",
                                [
                                    "LAST_HIT",
                                    "ALL_PREVIOUS",
                                    "ALL_PREVIOUS_BLOCKS",
                                    "HIT_BY_ADVANCED",
                                    "",
                                ],
                            )
                        ),
                        name="weapons_action_veto_valid",
                    ),
                    models.CheckConstraint(
                        condition=models.Q(("and_targets__in", ["INCLUDE_LAST", ""])),
                        name="weapons_action_and_targets_valid",
                    ),
                    models.CheckConstraint(
                        condition=models.Q(("final_position__in", ["FIXED", "STRAIGHT", ""])),
                        name="weapons_action_final_position_valid",
                    ),
                    models.CheckConstraint(
                        condition=models.Q(
                            ("final_distance_min__gte", 0), ("final_distance_min__lte", 2147483647)
                        ),
                        name="weapons_action_final_distance_min_valid",
                    ),
                    models.CheckConstraint(
                        condition=models.Q(
                            ("final_distance_max__gte", 0), ("final_distance_max__lte", 2147483647)
                        ),
                        name="weapons_action_final_distance_max_valid",
                    ),
                ],
            },
        ),
        migrations.CreateModel(
            name="Coin",
            fields=[
                ("id", models.BigIntegerField(editable=False, primary_key=True, serialize=False)),
                ("position", models.PositiveIntegerField(editable=False)),
                (
                    "colour",
                    models.CharField(
                        choices=[("RED", "red"), ("BLUE", "blue"), ("YELLOW", "yellow")],
                        max_length=6,
                    ),
                ),
                (
                    "attack",
                    models.ForeignKey(
                        on_delete=django.db.models.deletion.CASCADE,
                        related_name="coins",
                        to="weapons.attack",
                    ),
                ),
            ],
            options={
                "default_permissions": (),
                "constraints": [
                    models.CheckConstraint(
                        condition=models.Q(
                            django.db.models.lookups.Exact(
                                django.db.models.expressions.CombinedExpression(
                                    models.F("id"), "/", models.Value(1000000000)
                                ),
                                django.db.models.expressions.CombinedExpression(
                                    models.ExpressionWrapper(
                                        models.F("attack"), models.BigIntegerField()
                                    ),
                                    "/",
                                    models.Value(1000000000),
                                ),
                            )
                        ),
                        name="weapons_coin_attack_valid",
                    ),
                    models.CheckConstraint(
                        condition=models.Q(("colour__in", ["RED", "BLUE", "YELLOW"])),
                        name="weapons_coin_colour_valid",
                    ),
                ],
            },
        ),
        migrations.AddConstraint(
            model_name="weapon",
            constraint=models.CheckConstraint(
                condition=models.Q(
                    django.db.models.lookups.Exact(
                        django.db.models.expressions.CombinedExpression(
                            models.F("id"), "/", models.Value(1000000000)
                        ),
                        models.ExpressionWrapper(models.F("workspace"), models.BigIntegerField()),
                    )
                ),
                name="weapons_weapon_workspace_valid",
            ),
        ),
        migrations.AddConstraint(
            model_name="weapon",
            constraint=models.CheckConstraint(
                condition=models.Q(
                    django.db.models.lookups.Range(
                        django.db.models.functions.text.Length("name"), (1, 200)
                    )
                ),
                name="weapons_weapon_name_valid",
            ),
        ),
        migrations.AddConstraint(
            model_name="weapon",
            constraint=models.UniqueConstraint(
                fields=("workspace", "uid"), name="weapons_weapon_uid_unique"
            ),
        ),
        migrations.AddConstraint(
            model_name="weapon",
            constraint=models.UniqueConstraint(
                fields=("workspace", "name"), name="weapons_weapon_name_unique"
            ),
        ),
        migrations.AddConstraint(
            model_name="attack",
            constraint=models.UniqueConstraint(
                fields=("weapon", "name"), name="attack_name_unique"
            ),
        ),
        migrations.AddConstraint(
            model_name="attack",
            constraint=models.UniqueConstraint(
                condition=models.Q(("role", "basic")), fields=("weapon",), name="one_basic_attack"
            ),
        ),
        migrations.AddConstraint(
            model_name="attack",
            constraint=models.UniqueConstraint(
                condition=models.Q(("role", "basic"), _negated=True),
                fields=("weapon", "position"),
                name="alternative_or_advanced",
            ),
        ),
        migrations.AddConstraint(
            model_name="attack",
            constraint=models.CheckConstraint(
                condition=models.Q(("position", 0), ("role", "advanced"), _connector="OR"),
                name="only_advanced_attacks_are_listed",
            ),
        ),
        migrations.AddConstraint(
            model_name="attack",
            constraint=models.CheckConstraint(
                condition=models.Q(
                    django.db.models.lookups.Exact(
                        django.db.models.expressions.CombinedExpression(
                            models.F("id"), "/", models.Value(1000000000)
                        ),
                        django.db.models.expressions.CombinedExpression(
                            models.ExpressionWrapper(models.F("weapon"), models.BigIntegerField()),
                            "/",
                            models.Value(1000000000),
                        ),
                    )
                ),
                name="weapons_attack_weapon_valid",
            ),
        ),
        migrations.AddConstraint(
            model_name="attack",
            constraint=models.CheckConstraint(
                condition=models.Q(("role__in", ["basic", "alternative", "advanced"])),
                name="weapons_attack_role_valid",
            ),
        ),
        migrations.AddConstraint(
            model_name="attack",
            constraint=models.CheckConstraint(
                condition=models.Q(
                    django.db.models.lookups.Range(
                        django.db.models.functions.text.Length("name"), (1, 200)
                    )
                ),
                name="weapons_attack_name_valid",
            ),
        ),
    ]
