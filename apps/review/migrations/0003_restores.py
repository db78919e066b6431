from django.apps.registry import Apps
from django.db import migrations, models


def mark_restoring_drafts(apps: Apps, schema_editor: object) -> None:
    """Only the log has said which release a draft restores."""
    for draft in apps.get_model("review", "Draft").objects.filter(origin="going back"):
        entry = draft.workspace.log.filter(summary__regex=r"^restored release [0-9]{1,9}$").first()
        if entry:
            draft.restores = int(entry.summary.split()[-1])
            draft.save()


class Migration(migrations.Migration):
    dependencies = [("review", "0002_shape_versions")]

    operations = [
        migrations.AddField(
            model_name="draft",
            name="restores",
            field=models.PositiveIntegerField(
                blank=True,
                help_text="The release that it restores. Such a draft is never merged with later ones.",
                null=True,
            ),
        ),
        migrations.RunPython(mark_restoring_drafts, migrations.RunPython.noop),
    ]
