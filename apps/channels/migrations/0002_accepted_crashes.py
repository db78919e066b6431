from django.db import migrations, models


class Migration(migrations.Migration):
    dependencies = [
        ("channels", "0001_initial"),
    ]

    operations = [
        migrations.AddField(
            model_name="cancellation",
            name="reason",
            field=models.TextField(blank=True, help_text="Why it was cancelled unasked."),
        ),
        migrations.AddField(
            model_name="promotion",
            name="accepted_crashes",
            field=models.JSONField(
                blank=True, default=list, help_text="The crash warnings that its maker accepted."
            ),
        ),
    ]
