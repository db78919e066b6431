from django.db import migrations, models


class Migration(migrations.Migration):
    dependencies = [
        ("content", "0001_initial"),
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
    ]
