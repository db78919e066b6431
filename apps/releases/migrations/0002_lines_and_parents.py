import django.db.models.deletion
from django.db import migrations, models


class Migration(migrations.Migration):
    dependencies = [("content", "0003_main_line"), ("releases", "0001_initial")]

    operations = [
        migrations.AddField(
            model_name="release",
            name="added_crashes",
            field=models.JSONField(
                blank=True, default=list, help_text="The crash warnings that its draft added."
            ),
        ),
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
        migrations.CreateModel(
            name="Line",
            fields=[],
            options={
                "proxy": True,
                "default_permissions": ("add", "change"),
                "indexes": [],
                "constraints": [],
            },
            bases=("content.workspace",),
        ),
        migrations.AlterField(
            model_name="releasefile",
            name="name",
            field=models.CharField(max_length=200),
        ),
    ]
