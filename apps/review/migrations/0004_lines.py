import django.db.models.deletion
from django.db import migrations, models


class Migration(migrations.Migration):
    dependencies = [
        ("releases", "0005_lines"),
        ("review", "0003_restores"),
    ]

    operations = [
        migrations.AddField(
            model_name="draft",
            name="carries",
            field=models.ForeignKey(
                blank=True,
                help_text="The release of another line whose changes it brings.",
                null=True,
                on_delete=django.db.models.deletion.PROTECT,
                related_name="+",
                to="releases.release",
            ),
        ),
    ]
