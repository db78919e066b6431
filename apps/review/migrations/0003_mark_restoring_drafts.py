from django.apps.registry import Apps
from django.db import migrations


def mark_restoring_drafts(apps: Apps, schema_editor: object) -> None:
    """Only the log has said which release a draft restores."""
    for draft in apps.get_model("review", "Draft").objects.filter(origin="going back"):
        entry = draft.workspace.log.filter(summary__regex=r"^restored release [0-9]{1,9}$").first()
        if entry:
            draft.restores = int(entry.summary.split()[-1])
            draft.save()


class Migration(migrations.Migration):
    dependencies = [("review", "0002_lines_and_restores")]

    operations = [
        migrations.RunPython(mark_restoring_drafts, migrations.RunPython.noop),
    ]
