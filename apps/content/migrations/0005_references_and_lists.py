from django.db import migrations, models


class Migration(migrations.Migration):
    dependencies = [
        ("content", "0004_notes_and_edited_fields"),
    ]

    operations = [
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
    ]
