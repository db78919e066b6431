import django.db.models.deletion
import django.db.models.expressions
import django.db.models.functions.text
import django.db.models.lookups
from django.conf import settings
from django.db import migrations, models

import apps.content.models


class Migration(migrations.Migration):
    initial = True

    dependencies = [
        migrations.swappable_dependency(settings.AUTH_USER_MODEL),
    ]

    operations = [
        migrations.CreateModel(
            name="Workspace",
            fields=[
                (
                    "id",
                    models.BigAutoField(
                        auto_created=True, primary_key=True, serialize=False, verbose_name="ID"
                    ),
                ),
                ("editable", models.BooleanField(default=False)),
                (
                    "base",
                    models.PositiveIntegerField(
                        default=0, help_text="The release that it started from."
                    ),
                ),
                (
                    "edits",
                    models.PositiveIntegerField(
                        default=0, help_text="How often somebody has edited it."
                    ),
                ),
                (
                    "stamp",
                    models.CharField(
                        blank=True,
                        default=apps.content.models.new_stamp,
                        help_text="Replaced at every write, and empty once the rows are dropped.",
                        max_length=32,
                    ),
                ),
            ],
            options={
                "default_permissions": (),
                "constraints": [
                    models.CheckConstraint(
                        condition=models.Q(("editable", True), ("id", 0), _negated=True),
                        name="published_is_read_only",
                    )
                ],
            },
        ),
        migrations.CreateModel(
            name="FileSettings",
            fields=[
                ("id", models.BigIntegerField(editable=False, primary_key=True, serialize=False)),
                ("position", models.PositiveIntegerField(editable=False)),
                ("uid", models.CharField(editable=False, max_length=16)),
                ("extra", models.TextField(blank=True, editable=False)),
                ("name", models.CharField(max_length=200)),
                ("version", models.CharField(editable=False, max_length=32)),
                (
                    "spelling",
                    models.CharField(
                        blank=True,
                        choices=[
                            ("game", "As the game reads it"),
                            ("document", "As the format document says"),
                        ],
                        help_text="How to write the key that the game and its format document spell differently.",
                        max_length=10,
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
                "verbose_name": "file settings",
                "verbose_name_plural": "file settings",
            },
        ),
        migrations.CreateModel(
            name="Edit",
            fields=[
                (
                    "id",
                    models.BigAutoField(
                        auto_created=True, primary_key=True, serialize=False, verbose_name="ID"
                    ),
                ),
                ("at", models.DateTimeField(auto_now_add=True)),
                (
                    "summary",
                    models.TextField(
                        help_text='Continues the name of the actor: "changed Mortar".'
                    ),
                ),
                (
                    "actor",
                    models.ForeignKey(
                        on_delete=django.db.models.deletion.PROTECT,
                        related_name="+",
                        to=settings.AUTH_USER_MODEL,
                    ),
                ),
                (
                    "workspace",
                    models.ForeignKey(
                        on_delete=django.db.models.deletion.PROTECT,
                        related_name="log",
                        to="content.workspace",
                    ),
                ),
            ],
            options={
                "ordering": ["id"],
                "default_permissions": (),
            },
        ),
        migrations.CreateModel(
            name="CustomField",
            fields=[
                ("id", models.BigIntegerField(editable=False, primary_key=True, serialize=False)),
                ("position", models.PositiveIntegerField(editable=False)),
                ("uid", models.CharField(editable=False, max_length=16)),
                ("extra", models.TextField(blank=True, editable=False)),
                ("version", models.CharField(editable=False, max_length=32)),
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
                ("name", models.CharField(max_length=401)),
                (
                    "owner",
                    models.CharField(
                        help_text="What gets the field.", max_length=200, verbose_name="belongs to"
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
        ),
        migrations.CreateModel(
            name="CustomChoice",
            fields=[
                ("id", models.BigIntegerField(editable=False, primary_key=True, serialize=False)),
                ("position", models.PositiveIntegerField(editable=False)),
                ("value", models.CharField(max_length=200, verbose_name="choice")),
                (
                    "field",
                    models.ForeignKey(
                        on_delete=django.db.models.deletion.CASCADE,
                        related_name="choices",
                        to="content.customfield",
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
                                        models.F("field"), models.BigIntegerField()
                                    ),
                                    "/",
                                    models.Value(1000000000),
                                ),
                            )
                        ),
                        name="content_customchoice_field_valid",
                    ),
                    models.CheckConstraint(
                        condition=models.Q(
                            django.db.models.lookups.Range(
                                django.db.models.functions.text.Length("value"), (1, 200)
                            )
                        ),
                        name="content_customchoice_value_valid",
                    ),
                ],
            },
        ),
        migrations.CreateModel(
            name="FileSection",
            fields=[
                ("id", models.BigIntegerField(editable=False, primary_key=True, serialize=False)),
                ("position", models.PositiveIntegerField(editable=False)),
                ("name", models.CharField(max_length=200)),
                (
                    "file",
                    models.ForeignKey(
                        on_delete=django.db.models.deletion.CASCADE,
                        related_name="sections",
                        to="content.filesettings",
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
                                        models.F("file"), models.BigIntegerField()
                                    ),
                                    "/",
                                    models.Value(1000000000),
                                ),
                            )
                        ),
                        name="content_filesection_file_valid",
                    ),
                    models.CheckConstraint(
                        condition=models.Q(
                            django.db.models.lookups.Range(
                                django.db.models.functions.text.Length("name"), (1, 200)
                            )
                        ),
                        name="content_filesection_name_valid",
                    ),
                ],
            },
        ),
        migrations.CreateModel(
            name="StoredChange",
            fields=[
                (
                    "id",
                    models.BigAutoField(
                        auto_created=True, primary_key=True, serialize=False, verbose_name="ID"
                    ),
                ),
                ("kind", models.CharField(max_length=50)),
                ("uid", models.CharField(blank=True, db_index=True, max_length=16)),
                ("name", models.TextField(blank=True)),
                ("former_name", models.TextField(blank=True, help_text="Its name in `before`.")),
                (
                    "before",
                    models.TextField(
                        blank=True, help_text="The frozen document; empty if there was none."
                    ),
                ),
                ("after", models.TextField(blank=True)),
                ("editors", models.TextField(blank=True, help_text="User names, one a line.")),
                (
                    "workspace",
                    models.ForeignKey(
                        db_index=False,
                        on_delete=django.db.models.deletion.PROTECT,
                        related_name="changes",
                        to="content.workspace",
                    ),
                ),
            ],
            options={
                "default_permissions": (),
                "constraints": [
                    models.UniqueConstraint(
                        fields=("workspace", "kind", "uid"), name="one_change_a_record"
                    )
                ],
            },
        ),
        migrations.AddConstraint(
            model_name="filesettings",
            constraint=models.CheckConstraint(
                condition=models.Q(
                    django.db.models.lookups.Exact(
                        django.db.models.expressions.CombinedExpression(
                            models.F("id"), "/", models.Value(1000000000)
                        ),
                        models.ExpressionWrapper(models.F("workspace"), models.BigIntegerField()),
                    )
                ),
                name="content_filesettings_workspace_valid",
            ),
        ),
        migrations.AddConstraint(
            model_name="filesettings",
            constraint=models.CheckConstraint(
                condition=models.Q(
                    django.db.models.lookups.Range(
                        django.db.models.functions.text.Length("name"), (1, 200)
                    )
                ),
                name="content_filesettings_name_valid",
            ),
        ),
        migrations.AddConstraint(
            model_name="filesettings",
            constraint=models.CheckConstraint(
                condition=models.Q(("spelling__in", ["game", "document", ""])),
                name="content_filesettings_spelling_valid",
            ),
        ),
        migrations.AddConstraint(
            model_name="filesettings",
            constraint=models.UniqueConstraint(
                fields=("workspace", "uid"), name="content_filesettings_uid_unique"
            ),
        ),
        migrations.AddConstraint(
            model_name="filesettings",
            constraint=models.UniqueConstraint(
                fields=("workspace", "name"), name="content_filesettings_name_unique"
            ),
        ),
        migrations.AddConstraint(
            model_name="customfield",
            constraint=models.CheckConstraint(
                condition=models.Q(
                    models.ExpressionWrapper(
                        models.Q(("min__gt", models.F("max"))), models.BooleanField()
                    ),
                    _negated=True,
                ),
                name="content_customfield_limits",
            ),
        ),
        migrations.AddConstraint(
            model_name="customfield",
            constraint=models.CheckConstraint(
                condition=models.Q(
                    django.db.models.lookups.Exact(
                        django.db.models.expressions.CombinedExpression(
                            models.F("id"), "/", models.Value(1000000000)
                        ),
                        models.ExpressionWrapper(models.F("workspace"), models.BigIntegerField()),
                    )
                ),
                name="content_customfield_workspace_valid",
            ),
        ),
        migrations.AddConstraint(
            model_name="customfield",
            constraint=models.CheckConstraint(
                condition=models.Q(
                    django.db.models.lookups.Range(
                        django.db.models.functions.text.Length("key"), (1, 200)
                    )
                ),
                name="content_customfield_key_valid",
            ),
        ),
        migrations.AddConstraint(
            model_name="customfield",
            constraint=models.CheckConstraint(
                condition=models.Q(
                    ("type__in", ["integer", "number", "boolean", "text", "choice"])
                ),
                name="content_customfield_type_valid",
            ),
        ),
        migrations.AddConstraint(
            model_name="customfield",
            constraint=models.CheckConstraint(
                condition=models.Q(
                    django.db.models.lookups.Range(
                        django.db.models.functions.text.Length("name"), (1, 401)
                    )
                ),
                name="content_customfield_name_valid",
            ),
        ),
        migrations.AddConstraint(
            model_name="customfield",
            constraint=models.CheckConstraint(
                condition=models.Q(
                    django.db.models.lookups.Range(
                        django.db.models.functions.text.Length("owner"), (1, 200)
                    )
                ),
                name="content_customfield_owner_valid",
            ),
        ),
        migrations.AddConstraint(
            model_name="customfield",
            constraint=models.UniqueConstraint(
                fields=("workspace", "uid"), name="content_customfield_uid_unique"
            ),
        ),
        migrations.AddConstraint(
            model_name="customfield",
            constraint=models.UniqueConstraint(
                fields=("workspace", "name"), name="content_customfield_name_unique"
            ),
        ),
    ]
