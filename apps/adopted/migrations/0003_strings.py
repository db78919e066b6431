from django.db import migrations, models


class Migration(migrations.Migration):
    dependencies = [
        ("adopted", "0002_types_apart_from_files"),
        ("content", "0003_main_line"),
    ]

    operations = [
        migrations.RemoveConstraint(
            model_name="filecollection",
            name="adopted_filecollection_layout_valid",
        ),
        migrations.RemoveConstraint(
            model_name="recordtype",
            name="adopted_recordtype_naming_valid",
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
        migrations.AlterField(
            model_name="recordtype",
            name="naming",
            field=models.CharField(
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
        migrations.AddConstraint(
            model_name="filecollection",
            constraint=models.CheckConstraint(
                condition=models.Q(
                    ("layout__in", ["named", "positions", "keyed", "unnamed", "single", "language"])
                ),
                name="adopted_filecollection_layout_valid",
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
    ]
