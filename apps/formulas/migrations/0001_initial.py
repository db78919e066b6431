import json

import django.db.models.deletion
import django.db.models.expressions
import django.db.models.functions.text
import django.db.models.lookups
from django.apps.registry import Apps
from django.db import migrations, models
from django.db.models.functions import Replace

from apps.documents.files.version_2_slugs import (
    IN_DECLARATIONS,
    IN_REFERENCES,
    NEW_SLUGS,
    with_new_slugs,
)

DECLARING = ("file-types", "fields", "mechanics")


def free_the_slugs(apps: Apps, schema_editor: object) -> None:
    """Give the adopted kinds that version 2 called rules or figures other slugs, in all history.

    The rows of the live workspaces are rewritten from history afterwards, as for any upgrade.
    """
    changes = apps.get_model("content", "StoredChange").objects
    files = changes.filter(kind="file-types").values_list("after", flat=True)
    if all(with_new_slugs(text, IN_DECLARATIONS) == text for text in files):
        return
    for change in changes.iterator():
        stored = change.kind, change.before, change.after
        if (renamed := _renamed(*stored)) != stored:
            change.kind, change.before, change.after = renamed
            change.save()
    for verdict in apps.get_model("review", "Verdict").objects.iterator():
        seen = ((uid, *_renamed(kind, text)) for kind, uid, text in json.loads(verdict.seen))
        verdict.seen = json.dumps([[kind, uid, text] for uid, kind, text in seen])
        verdict.save()
    for old, new in NEW_SLUGS.items():
        for model in ("content.Note", "review.Comment"):
            apps.get_model(model).objects.filter(kind=old).update(kind=new)
        records = apps.get_model("adopted", "AdoptedRecord").objects
        records.filter(collection=old).update(collection=new)
        for mark in "/#":
            keys = (models.Value(f'"{slug}{mark}') for slug in (old, new))
            touched = Replace("touched", *keys, output_field=models.TextField())
            apps.get_model("content", "Edit").objects.update(touched=touched)


def _renamed(kind: str, *texts: str) -> tuple[str, ...]:
    where = IN_DECLARATIONS if kind in DECLARING else IN_REFERENCES
    return NEW_SLUGS.get(kind, kind), *(with_new_slugs(text, where) for text in texts)


class Migration(migrations.Migration):
    initial = True

    dependencies = [
        ("adopted", "0002_types_apart_from_files"),
        ("content", "0003_main_line"),
        ("review", "0003_mark_restoring_drafts"),
    ]

    operations = [
        migrations.CreateModel(
            name="Figure",
            fields=[
                ("id", models.BigIntegerField(editable=False, primary_key=True, serialize=False)),
                ("position", models.PositiveIntegerField(editable=False)),
                ("uid", models.CharField(editable=False, max_length=16)),
                ("extra", models.TextField(blank=True, editable=False)),
                ("name", models.CharField(max_length=200)),
                ("version", models.CharField(editable=False, max_length=32)),
                (
                    "subject",
                    models.TextField(
                        help_text="The records that get this column.", verbose_name="for all"
                    ),
                ),
                ("formula", models.TextField(help_text="How to work it out from a record’s keys.")),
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
                        name="formulas_figure_workspace_valid",
                    ),
                    models.CheckConstraint(
                        condition=models.Q(
                            django.db.models.lookups.Range(
                                django.db.models.functions.text.Length("name"), (1, 200)
                            )
                        ),
                        name="formulas_figure_name_valid",
                    ),
                    models.UniqueConstraint(
                        fields=("workspace", "uid"), name="formulas_figure_uid_unique"
                    ),
                    models.UniqueConstraint(
                        fields=("workspace", "name"), name="formulas_figure_name_unique"
                    ),
                ],
            },
        ),
        migrations.CreateModel(
            name="TeamRule",
            fields=[
                ("id", models.BigIntegerField(editable=False, primary_key=True, serialize=False)),
                ("position", models.PositiveIntegerField(editable=False)),
                ("uid", models.CharField(editable=False, max_length=16)),
                ("extra", models.TextField(blank=True, editable=False)),
                ("name", models.CharField(max_length=200)),
                ("version", models.CharField(editable=False, max_length=32)),
                (
                    "subject",
                    models.TextField(
                        help_text="The records that it checks.", verbose_name="for all"
                    ),
                ),
                (
                    "must",
                    models.TextField(
                        help_text="What must be true of each record.", verbose_name="condition"
                    ),
                ),
                (
                    "message",
                    models.TextField(
                        blank=True, help_text="Shown beside the field that breaks it."
                    ),
                ),
                (
                    "severity",
                    models.CharField(
                        choices=[("error", "Error"), ("warning", "Warning")],
                        help_text="An error blocks publishing.",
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
                "verbose_name": "rule",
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
                        name="formulas_teamrule_workspace_valid",
                    ),
                    models.CheckConstraint(
                        condition=models.Q(
                            django.db.models.lookups.Range(
                                django.db.models.functions.text.Length("name"), (1, 200)
                            )
                        ),
                        name="formulas_teamrule_name_valid",
                    ),
                    models.CheckConstraint(
                        condition=models.Q(("severity__in", ["error", "warning"])),
                        name="formulas_teamrule_severity_valid",
                    ),
                    models.UniqueConstraint(
                        fields=("workspace", "uid"), name="formulas_teamrule_uid_unique"
                    ),
                    models.UniqueConstraint(
                        fields=("workspace", "name"), name="formulas_teamrule_name_unique"
                    ),
                ],
            },
        ),
        migrations.RunPython(free_the_slugs, migrations.RunPython.noop),
    ]
