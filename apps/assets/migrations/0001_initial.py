import django.db.models.deletion
import django.db.models.expressions
import django.db.models.functions.text
import django.db.models.lookups
from django.db import migrations, models


class Migration(migrations.Migration):
    initial = True

    dependencies = [
        ("content", "0003_main_line"),
    ]

    operations = [
        migrations.CreateModel(
            name="Picture",
            fields=[
                ("hash", models.CharField(max_length=32, primary_key=True, serialize=False)),
                ("png", models.BinaryField()),
            ],
            options={
                "default_permissions": (),
            },
        ),
        migrations.CreateModel(
            name="Asset",
            fields=[
                ("id", models.BigIntegerField(editable=False, primary_key=True, serialize=False)),
                ("position", models.PositiveIntegerField(editable=False)),
                ("uid", models.CharField(editable=False, max_length=16)),
                ("extra", models.TextField(blank=True, editable=False)),
                ("version", models.CharField(editable=False, max_length=32)),
                (
                    "name",
                    models.CharField(
                        help_text="Within the game's folder.", max_length=200, verbose_name="path"
                    ),
                ),
                (
                    "picture",
                    models.TextField(
                        blank=True, help_text="The hash of its small picture, if any."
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
                        name="assets_asset_workspace_valid",
                    ),
                    models.CheckConstraint(
                        condition=models.Q(
                            django.db.models.lookups.Range(
                                django.db.models.functions.text.Length("name"), (1, 200)
                            )
                        ),
                        name="assets_asset_name_valid",
                    ),
                    models.UniqueConstraint(
                        fields=("workspace", "uid"), name="assets_asset_uid_unique"
                    ),
                    models.UniqueConstraint(
                        fields=("workspace", "name"), name="assets_asset_name_unique"
                    ),
                ],
            },
        ),
    ]
