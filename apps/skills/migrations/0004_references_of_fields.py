from django.db import migrations, models

from contentdb.plugin import UpgradeContent


class Migration(migrations.Migration):
    dependencies = [
        ("skills", "0003_split_characters_and_loots"),
    ]

    operations = [
        migrations.RemoveConstraint(
            model_name="mechanicfield",
            name="skills_mechanicfield_type_valid",
        ),
        migrations.AddField(
            model_name="mechanicfield",
            name="none",
            field=models.TextField(
                blank=True,
                help_text='Such as 0, or "" for empty text. One a line.',
                verbose_name="values for none",
            ),
        ),
        migrations.AddField(
            model_name="mechanicfield",
            name="outside",
            field=models.TextField(
                blank=True,
                help_text="A list of further names, such as the base game’s. Choose or start one.",
                verbose_name="names from outside",
            ),
        ),
        migrations.AddField(
            model_name="mechanicfield",
            name="spelling",
            field=models.TextField(
                blank=True,
                help_text="Such as mod:{}, with {} for the name, one on each line. Write mod:{} = icons/{}.png if the record is called something else.",
                verbose_name="written as",
            ),
        ),
        migrations.AddField(
            model_name="mechanicfield",
            name="within",
            field=models.TextField(
                blank=True,
                help_text="Such as [{}], if the names stand in a sentence.",
                verbose_name="inside text as",
            ),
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
                    ("id", "Reference by number"),
                ],
                help_text="What values it takes.",
                max_length=10,
            ),
        ),
        migrations.AddConstraint(
            model_name="mechanicfield",
            constraint=models.CheckConstraint(
                condition=models.Q(
                    (
                        "type__in",
                        ["integer", "number", "boolean", "text", "choice", "reference", "id"],
                    )
                ),
                name="skills_mechanicfield_type_valid",
            ),
        ),
        UpgradeContent("config-schemas.give_keys_uids"),
    ]
