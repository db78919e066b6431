from django.conf import settings
from django.db import migrations, models


class Migration(migrations.Migration):
    dependencies = [
        ("releases", "0003_history_stands_alone"),
        migrations.swappable_dependency(settings.AUTH_USER_MODEL),
    ]

    operations = [
        migrations.AddField(
            model_name="release",
            name="crash_count",
            field=models.PositiveIntegerField(
                help_text="Of all its crash warnings. Null until an upgrade has counted them.",
                null=True,
            ),
        ),
        migrations.AddField(
            model_name="release",
            name="crashes_accepted_by",
            field=models.ManyToManyField(blank=True, related_name="+", to=settings.AUTH_USER_MODEL),
        ),
    ]
