import django.db.models.deletion
import django.db.models.expressions
import django.db.models.functions.text
import django.db.models.lookups
from django.db import migrations, models


class Migration(migrations.Migration):
    dependencies = [
        ("content", "0003_main_line"),
    ]

    operations = [
        migrations.CreateModel(
            name="NameList",
            fields=[
                ("id", models.BigIntegerField(editable=False, primary_key=True, serialize=False)),
                ("position", models.PositiveIntegerField(editable=False)),
                ("uid", models.CharField(editable=False, max_length=16)),
                ("extra", models.TextField(blank=True, editable=False)),
                ("name", models.CharField(max_length=200)),
                ("version", models.CharField(editable=False, max_length=32)),
                (
                    "complete",
                    models.BooleanField(
                        default=False,
                        help_text="Any other name is a mistake, which learning does not add.",
                    ),
                ),
                (
                    "names",
                    models.TextField(blank=True, help_text="As the game's files write them."),
                ),
            ],
            options={
                "verbose_name_plural": "names from outside",
            },
        ),
        migrations.RemoveConstraint(
            model_name="customfield",
            name="content_customfield_type_valid",
        ),
        migrations.AddField(
            model_name="customfield",
            name="none",
            field=models.TextField(
                blank=True,
                help_text='Such as 0, or "" for empty text. One a line.',
                verbose_name="values for none",
            ),
        ),
        migrations.AddField(
            model_name="customfield",
            name="outside",
            field=models.TextField(
                blank=True,
                help_text="A list of further names, such as the base game’s. Choose or start one.",
                verbose_name="names from outside",
            ),
        ),
        migrations.AddField(
            model_name="customfield",
            name="spelling",
            field=models.TextField(
                blank=True,
                help_text="Such as mod:{}, with {} for the name, one on each line. Write mod:{} = icons/{}.png if the record is called something else.",
                verbose_name="written as",
            ),
        ),
        migrations.AddField(
            model_name="customfield",
            name="within",
            field=models.TextField(
                blank=True,
                help_text="Such as [{}], if the names stand in a sentence.",
                verbose_name="inside text as",
            ),
        ),
        migrations.AlterField(
            model_name="customfield",
            name="type",
            field=models.CharField(
                choices=[
                    ("integer", "Whole number"),
                    ("number", "Number"),
                    ("boolean", "Yes or no"),
                    ("text", "Text"),
                    ("choice", "One of some choices"),
                    ("reference", "Reference to a record"),
                    ("id", "Reference by number"),
                ],
                help_text="What values it takes.",
                max_length=10,
            ),
        ),
        migrations.AddConstraint(
            model_name="customfield",
            constraint=models.CheckConstraint(
                condition=models.Q(
                    (
                        "type__in",
                        ["integer", "number", "boolean", "text", "choice", "reference", "id"],
                    )
                ),
                name="content_customfield_type_valid",
            ),
        ),
        migrations.AddField(
            model_name="namelist",
            name="workspace",
            field=models.ForeignKey(
                db_index=False,
                editable=False,
                on_delete=django.db.models.deletion.PROTECT,
                related_name="+",
                to="content.workspace",
            ),
        ),
        migrations.AddConstraint(
            model_name="namelist",
            constraint=models.CheckConstraint(
                condition=models.Q(
                    django.db.models.lookups.Exact(
                        django.db.models.expressions.CombinedExpression(
                            models.F("id"), "/", models.Value(1000000000)
                        ),
                        models.ExpressionWrapper(models.F("workspace"), models.BigIntegerField()),
                    )
                ),
                name="content_namelist_workspace_valid",
            ),
        ),
        migrations.AddConstraint(
            model_name="namelist",
            constraint=models.CheckConstraint(
                condition=models.Q(
                    django.db.models.lookups.Range(
                        django.db.models.functions.text.Length("name"), (1, 200)
                    )
                ),
                name="content_namelist_name_valid",
            ),
        ),
        migrations.AddConstraint(
            model_name="namelist",
            constraint=models.UniqueConstraint(
                fields=("workspace", "uid"), name="content_namelist_uid_unique"
            ),
        ),
        migrations.AddConstraint(
            model_name="namelist",
            constraint=models.UniqueConstraint(
                fields=("workspace", "name"), name="content_namelist_name_unique"
            ),
        ),
    ]
