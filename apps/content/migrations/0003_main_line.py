from django.db import migrations
from django.db.backends.base.schema import BaseDatabaseSchemaEditor
from django.db.migrations.state import StateApps


def mark_main(apps: StateApps, schema_editor: BaseDatabaseSchemaEditor) -> None:
    apps.get_model("content", "Workspace").objects.filter(pk=0).update(is_published=True)


class Migration(migrations.Migration):
    dependencies = [("content", "0002_lines_notes_and_upgrades")]

    operations = [
        migrations.RunPython(mark_main, migrations.RunPython.noop),
    ]
