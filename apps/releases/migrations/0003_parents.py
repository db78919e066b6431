import django.db.models.deletion
from django.db import migrations, models


class Migration(migrations.Migration):
    dependencies = [
        ("releases", "0002_added_crashes"),
    ]

    operations = [
        migrations.AddField(
            model_name="release",
            name="parent",
            field=models.ForeignKey(
                help_text="The release that it changed.",
                null=True,
                on_delete=django.db.models.deletion.PROTECT,
                related_name="+",
                to="releases.release",
            ),
        ),
    ]
