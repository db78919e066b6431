import django.db.models.deletion
import django.db.models.expressions
import django.db.models.functions.text
import django.db.models.lookups
from django.db import migrations, models


class Migration(migrations.Migration):
    dependencies = [("content", "0002_lines_notes_and_upgrades"), ("skills", "0001_initial")]

    operations = [
        migrations.RemoveConstraint(
            model_name="mechanicfield",
            name="skills_mechanicfield_type_valid",
        ),
        migrations.AddField(
            model_name="mechanicfield",
            name="is_list",
            field=models.BooleanField(
                default=False,
                help_text="It takes any number of such values, in order.",
                verbose_name="list",
            ),
        ),
        migrations.AddField(
            model_name="mechanicfield",
            name="refers_to",
            field=models.TextField(blank=True, help_text="The kind of record that it names."),
        ),
        migrations.AlterField(
            model_name="mechanicfield",
            name="type",
            field=models.CharField(
                choices=[
                    ("integer", "Whole number"),
                    ("number", "Number"),
                    ("boolean", "Yes or no"),
                    ("text", "Text"),
                    ("choice", "One of some choices"),
                    ("reference", "Reference to a record"),
                ],
                help_text="What values it takes.",
                max_length=10,
            ),
        ),
        migrations.AddConstraint(
            model_name="mechanicfield",
            constraint=models.CheckConstraint(
                condition=models.Q(
                    ("type__in", ["integer", "number", "boolean", "text", "choice", "reference"])
                ),
                name="skills_mechanicfield_type_valid",
            ),
        ),
        migrations.CreateModel(
            name="Character",
            fields=[
                ("id", models.BigIntegerField(editable=False, primary_key=True, serialize=False)),
                ("position", models.PositiveIntegerField(editable=False)),
                ("uid", models.CharField(editable=False, max_length=16)),
                ("extra", models.TextField(blank=True, editable=False)),
                ("name", models.CharField(max_length=200)),
                ("version", models.CharField(editable=False, max_length=32)),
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
                "constraints": [
                    models.CheckConstraint(
                        condition=models.Q(
                            django.db.models.lookups.Exact(
                                django.db.models.expressions.CombinedExpression(
                                    models.F("id"), "/", models.Value(1000000000)
                                ),
                                models.ExpressionWrapper(
                                    models.F("workspace"), models.BigIntegerField()
                                ),
                            )
                        ),
                        name="skills_character_workspace_valid",
                    ),
                    models.CheckConstraint(
                        condition=models.Q(
                            django.db.models.lookups.Range(
                                django.db.models.functions.text.Length("name"), (1, 200)
                            )
                        ),
                        name="skills_character_name_valid",
                    ),
                    models.UniqueConstraint(
                        fields=("workspace", "uid"), name="skills_character_uid_unique"
                    ),
                    models.UniqueConstraint(
                        fields=("workspace", "name"), name="skills_character_name_unique"
                    ),
                ],
            },
        ),
        migrations.CreateModel(
            name="ConfigSchema",
            fields=[
                ("id", models.BigIntegerField(editable=False, primary_key=True, serialize=False)),
                ("position", models.PositiveIntegerField(editable=False)),
                ("uid", models.CharField(editable=False, max_length=16)),
                ("extra", models.TextField(blank=True, editable=False)),
                ("name", models.CharField(max_length=200)),
                ("version", models.CharField(editable=False, max_length=32)),
                (
                    "schema",
                    models.TextField(
                        help_text="Of one record, or of the game's settings. {} allows anything.",
                        verbose_name="JSON Schema",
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
                "constraints": [
                    models.CheckConstraint(
                        condition=models.Q(
                            django.db.models.lookups.Exact(
                                django.db.models.expressions.CombinedExpression(
                                    models.F("id"), "/", models.Value(1000000000)
                                ),
                                models.ExpressionWrapper(
                                    models.F("workspace"), models.BigIntegerField()
                                ),
                            )
                        ),
                        name="skills_configschema_workspace_valid",
                    ),
                    models.CheckConstraint(
                        condition=models.Q(
                            django.db.models.lookups.Range(
                                django.db.models.functions.text.Length("name"), (1, 200)
                            )
                        ),
                        name="skills_configschema_name_valid",
                    ),
                    models.UniqueConstraint(
                        fields=("workspace", "uid"), name="skills_configschema_uid_unique"
                    ),
                    models.UniqueConstraint(
                        fields=("workspace", "name"), name="skills_configschema_name_unique"
                    ),
                ],
            },
        ),
        migrations.CreateModel(
            name="Loot",
            fields=[
                ("id", models.BigIntegerField(editable=False, primary_key=True, serialize=False)),
                ("position", models.PositiveIntegerField(editable=False)),
                ("uid", models.CharField(editable=False, max_length=16)),
                ("extra", models.TextField(blank=True, editable=False)),
                ("name", models.CharField(max_length=200)),
                ("version", models.CharField(editable=False, max_length=32)),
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
                "constraints": [
                    models.CheckConstraint(
                        condition=models.Q(
                            django.db.models.lookups.Exact(
                                django.db.models.expressions.CombinedExpression(
                                    models.F("id"), "/", models.Value(1000000000)
                                ),
                                models.ExpressionWrapper(
                                    models.F("workspace"), models.BigIntegerField()
                                ),
                            )
                        ),
                        name="skills_loot_workspace_valid",
                    ),
                    models.CheckConstraint(
                        condition=models.Q(
                            django.db.models.lookups.Range(
                                django.db.models.functions.text.Length("name"), (1, 200)
                            )
                        ),
                        name="skills_loot_name_valid",
                    ),
                    models.UniqueConstraint(
                        fields=("workspace", "uid"), name="skills_loot_uid_unique"
                    ),
                    models.UniqueConstraint(
                        fields=("workspace", "name"), name="skills_loot_name_unique"
                    ),
                ],
            },
        ),
    ]
