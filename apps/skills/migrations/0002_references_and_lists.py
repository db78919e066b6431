from django.db import migrations, models


class Migration(migrations.Migration):
    dependencies = [
        ("skills", "0001_initial"),
    ]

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
    ]
