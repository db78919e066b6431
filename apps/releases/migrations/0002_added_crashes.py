from django.db import migrations, models


class Migration(migrations.Migration):
    dependencies = [
        ("releases", "0001_initial"),
    ]

    operations = [
        migrations.AddField(
            model_name="release",
            name="added_crashes",
            field=models.JSONField(
                blank=True, default=list, help_text="The crash warnings that its draft added."
            ),
        ),
    ]
