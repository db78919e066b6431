import django.db.models.deletion
from django.conf import settings
from django.db import migrations, models


class Migration(migrations.Migration):
    dependencies = [
        ("content", "0001_initial"),
        migrations.swappable_dependency(settings.AUTH_USER_MODEL),
    ]

    operations = [
        migrations.AddField(
            model_name="filesettings",
            name="undecided",
            field=models.BooleanField(
                default=False,
                help_text="The spelling is only what an imported file had. Untick this to choose it.",
                verbose_name="not chosen yet",
            ),
        ),
        migrations.CreateModel(
            name="AppliedUpgrade",
            fields=[
                (
                    "id",
                    models.BigAutoField(
                        auto_created=True, primary_key=True, serialize=False, verbose_name="ID"
                    ),
                ),
                ("name", models.CharField(max_length=200, unique=True)),
            ],
            options={
                "ordering": ["id"],
                "default_permissions": (),
            },
        ),
        migrations.AddField(
            model_name="workspace",
            name="shape_version",
            field=models.PositiveIntegerField(
                default=0, help_text="How many upgrades were in force when its changes were stored."
            ),
        ),
        migrations.AddField(
            model_name="edit",
            name="touched",
            field=models.TextField(default="{}", help_text="The fields of each record, as JSON."),
        ),
        migrations.CreateModel(
            name="Note",
            fields=[
                (
                    "id",
                    models.BigAutoField(
                        auto_created=True, primary_key=True, serialize=False, verbose_name="ID"
                    ),
                ),
                ("kind", models.CharField(max_length=50)),
                ("uid", models.CharField(db_index=True, max_length=16)),
                ("at", models.DateTimeField(auto_now_add=True)),
                ("edited_at", models.DateTimeField(blank=True, null=True)),
                ("text", models.TextField()),
                (
                    "author",
                    models.ForeignKey(
                        on_delete=django.db.models.deletion.PROTECT,
                        related_name="+",
                        to=settings.AUTH_USER_MODEL,
                    ),
                ),
            ],
            options={
                "ordering": ["id"],
                "default_permissions": ("delete",),
            },
        ),
        migrations.RemoveConstraint(
            model_name="customfield",
            name="content_customfield_type_valid",
        ),
        migrations.AddField(
            model_name="customfield",
            name="is_list",
            field=models.BooleanField(
                default=False,
                help_text="It takes any number of such values, in order.",
                verbose_name="list",
            ),
        ),
        migrations.AddField(
            model_name="customfield",
            name="refers_to",
            field=models.TextField(blank=True, help_text="The kind of record that it names."),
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
                ],
                help_text="What values it takes.",
                max_length=10,
            ),
        ),
        migrations.AddConstraint(
            model_name="customfield",
            constraint=models.CheckConstraint(
                condition=models.Q(
                    ("type__in", ["integer", "number", "boolean", "text", "choice", "reference"])
                ),
                name="content_customfield_type_valid",
            ),
        ),
        migrations.RemoveConstraint(
            model_name="workspace",
            name="published_is_read_only",
        ),
        migrations.AddField(
            model_name="workspace",
            name="is_published",
            field=models.BooleanField(default=False),
        ),
        migrations.AddField(
            model_name="workspace",
            name="line",
            field=models.CharField(
                default="main", help_text="The name of its line.", max_length=40
            ),
        ),
        migrations.AlterField(
            model_name="workspace",
            name="base",
            field=models.PositiveIntegerField(
                default=0, help_text="The release that a draft builds on, or a line's latest."
            ),
        ),
        migrations.AddConstraint(
            model_name="workspace",
            constraint=models.CheckConstraint(
                condition=models.Q(("editable", True), ("is_published", True), _negated=True),
                name="published_is_read_only",
            ),
        ),
        migrations.AddConstraint(
            model_name="workspace",
            constraint=models.UniqueConstraint(
                condition=models.Q(("is_published", True)),
                fields=("line",),
                name="one_published_a_line",
            ),
        ),
    ]
