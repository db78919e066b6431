import django.db.models.deletion
from django.db import migrations, models


class Migration(migrations.Migration):
    dependencies = [("releases", "0003_history_stands_alone"), ("review", "0001_initial")]

    operations = [
        migrations.AddField(
            model_name="verdict",
            name="shape_version",
            field=models.PositiveIntegerField(default=0, help_text="Of the records in `seen`."),
        ),
        migrations.AddField(
            model_name="draft",
            name="restores",
            field=models.PositiveIntegerField(
                blank=True,
                help_text="The release that it restores. Such a draft is never merged with later ones.",
                null=True,
            ),
        ),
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
        migrations.AlterField(
            model_name="pushedfile",
            name="format",
            field=models.CharField(max_length=200),
        ),
    ]
