import django.db.models.deletion
import django.db.models.expressions
import django.db.models.functions.text
import django.db.models.lookups
from django.db import migrations, models

from apps.content.operations import UpgradeContent


class Migration(migrations.Migration):
    dependencies = [
        ("adopted", "0001_initial"),
        ("content", "0003_main_line"),
    ]

    operations = [
        migrations.CreateModel(
            name="RecordType",
            fields=[
                ("id", models.BigIntegerField(editable=False, primary_key=True, serialize=False)),
                ("position", models.PositiveIntegerField(editable=False)),
                ("uid", models.CharField(editable=False, max_length=16)),
                ("extra", models.TextField(blank=True, editable=False)),
                ("version", models.CharField(editable=False, max_length=32)),
                (
                    "name",
                    models.CharField(
                        help_text="Names the kind in the API.", max_length=50, verbose_name="slug"
                    ),
                ),
                (
                    "label",
                    models.CharField(help_text="What the records are called.", max_length=200),
                ),
                (
                    "naming",
                    models.CharField(
                        choices=[
                            ("key", "By one of their keys"),
                            ("position", "By an id that is their position"),
                            ("id", "By the key that they stand under"),
                            ("number", "By a number that is not written"),
                            ("file", "By their file"),
                            ("path", "By the path of the file that each has"),
                            ("string", "By the key that they have in language files"),
                        ],
                        max_length=10,
                        verbose_name="named",
                    ),
                ),
                (
                    "key",
                    models.TextField(
                        blank=True,
                        help_text="The key that names a record.",
                        verbose_name="named by",
                    ),
                ),
                (
                    "other_keys",
                    models.TextField(
                        blank=True,
                        help_text="If a record lacks that key.",
                        verbose_name="or else by",
                    ),
                ),
                (
                    "suffix",
                    models.TextField(
                        blank=True, help_text="The key whose value, if any, ends a name."
                    ),
                ),
                (
                    "may_be_unnamed",
                    models.BooleanField(default=False, help_text="Some records have no name."),
                ),
                (
                    "repeats",
                    models.TextField(
                        blank=True, help_text="Each further use of an inherited name."
                    ),
                ),
                (
                    "tag",
                    models.TextField(
                        blank=True, help_text="The key whose choices tell it from other kinds."
                    ),
                ),
                (
                    "paths",
                    models.TextField(
                        blank=True, help_text="Such as pests/{id}.json, if each has a file."
                    ),
                ),
                (
                    "spans_files",
                    models.BooleanField(default=False, help_text="A record's file can be chosen."),
                ),
                (
                    "title",
                    models.TextField(
                        blank=True,
                        help_text="The key shown beside a number.",
                        verbose_name="shown as",
                    ),
                ),
                (
                    "schema",
                    models.TextField(
                        help_text="The JSON Schema of one record.", verbose_name="type"
                    ),
                ),
            ],
            options={
                "verbose_name": "type",
                "default_permissions": (),
            },
        ),
        migrations.RemoveConstraint(
            model_name="filecollection",
            name="adopted_filecollection_label_valid",
        ),
        migrations.RemoveConstraint(
            model_name="filecollection",
            name="adopted_filecollection_layout_valid",
        ),
        migrations.RemoveField(
            model_name="filecollection",
            name="key",
        ),
        migrations.RemoveField(
            model_name="filecollection",
            name="label",
        ),
        migrations.RemoveField(
            model_name="filecollection",
            name="schema",
        ),
        migrations.RemoveField(
            model_name="filecollection",
            name="title",
        ),
        migrations.AddField(
            model_name="filecollection",
            name="is_guest",
            field=models.BooleanField(
                default=False,
                help_text="The kind had another file first.",
                verbose_name="further file",
            ),
        ),
        migrations.AddField(
            model_name="filetype",
            name="dialect",
            field=models.TextField(
                blank=True, help_text="The liberties beyond JSON that it may take."
            ),
        ),
        migrations.AddField(
            model_name="filetype",
            name="encoding",
            field=models.TextField(blank=True, help_text="If it is not UTF-8."),
        ),
        migrations.AddField(
            model_name="filetype",
            name="is_required",
            field=models.BooleanField(
                default=False,
                help_text="A string that it lacks is a warning.",
                verbose_name="required language",
            ),
        ),
        migrations.AddField(
            model_name="filetype",
            name="language",
            field=models.TextField(
                blank=True, help_text="If it holds one language of some strings."
            ),
        ),
        migrations.AddField(
            model_name="filetype",
            name="order",
            field=models.TextField(
                blank=True, help_text="Of its records, where their kinds are mixed."
            ),
        ),
        migrations.AddField(
            model_name="filetype",
            name="slips",
            field=models.TextField(
                blank=True, help_text="Those that it took besides.", verbose_name="other liberties"
            ),
        ),
        migrations.AddField(
            model_name="filetype",
            name="text",
            field=models.TextField(blank=True, help_text="Of a language file, as it was imported."),
        ),
        migrations.AlterField(
            model_name="filecollection",
            name="layout",
            field=models.CharField(
                choices=[
                    ("named", "A list of records, named by a key"),
                    ("positions", "A list in which each id is the record's position"),
                    ("keyed", "An object of records by id"),
                    ("unnamed", "A list without names"),
                    ("single", "One record"),
                    ("language", "One language of each string"),
                ],
                max_length=10,
            ),
        ),
        migrations.AddConstraint(
            model_name="filecollection",
            constraint=models.CheckConstraint(
                condition=models.Q(
                    ("layout__in", ["named", "positions", "keyed", "unnamed", "single", "language"])
                ),
                name="adopted_filecollection_layout_valid",
            ),
        ),
        migrations.AddField(
            model_name="recordtype",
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
            model_name="recordtype",
            constraint=models.CheckConstraint(
                condition=models.Q(
                    django.db.models.lookups.Exact(
                        django.db.models.expressions.CombinedExpression(
                            models.F("id"), "/", models.Value(1000000000)
                        ),
                        models.ExpressionWrapper(models.F("workspace"), models.BigIntegerField()),
                    )
                ),
                name="adopted_recordtype_workspace_valid",
            ),
        ),
        migrations.AddConstraint(
            model_name="recordtype",
            constraint=models.CheckConstraint(
                condition=models.Q(
                    django.db.models.lookups.Range(
                        django.db.models.functions.text.Length("name"), (1, 50)
                    )
                ),
                name="adopted_recordtype_name_valid",
            ),
        ),
        migrations.AddConstraint(
            model_name="recordtype",
            constraint=models.CheckConstraint(
                condition=models.Q(
                    django.db.models.lookups.Range(
                        django.db.models.functions.text.Length("label"), (1, 200)
                    )
                ),
                name="adopted_recordtype_label_valid",
            ),
        ),
        migrations.AddConstraint(
            model_name="recordtype",
            constraint=models.CheckConstraint(
                condition=models.Q(
                    ("naming__in", ["key", "position", "id", "number", "file", "path", "string"])
                ),
                name="adopted_recordtype_naming_valid",
            ),
        ),
        migrations.AddConstraint(
            model_name="recordtype",
            constraint=models.UniqueConstraint(
                fields=("workspace", "uid"), name="adopted_recordtype_uid_unique"
            ),
        ),
        migrations.AddConstraint(
            model_name="recordtype",
            constraint=models.UniqueConstraint(
                fields=("workspace", "name"), name="adopted_recordtype_name_unique"
            ),
        ),
        UpgradeContent("file-types.split_types"),
    ]
