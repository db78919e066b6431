"""Version 1 worked history out backwards, and so never stored what building forwards needs."""

import json
import re
from functools import partial

from django.db import migrations
from django.db.backends.base.schema import BaseDatabaseSchemaEditor
from django.db.migrations.state import StateApps
from django.db.models import F

# A reference that was saved before its target had been added has a name and a kind, but no uid.
BARE_REFERENCE = re.compile(r'(\{"\\u0000ref":\[("(?:[^"\\]|\\.)*"),"([^"]+)",)""\]\}')


def set_parents(apps: StateApps, schema_editor: BaseDatabaseSchemaEditor) -> None:
    apps.get_model("releases", "Release").objects.filter(pk__gt=1).update(parent=F("number") - 1)


def resolve_references(apps: StateApps, schema_editor: BaseDatabaseSchemaEditor) -> None:
    changes = apps.get_model("content", "StoredChange").objects
    uids: dict[tuple[str, str], str] = {}
    for release in apps.get_model("releases", "Release").objects.order_by("pk"):
        kept = changes.filter(workspace=release.workspace_id).exclude(after="")
        uids |= {(kind, name): uid for kind, name, uid in kept.values_list("kind", "name", "uid")}
        for change in kept.filter(after__contains=',""]}'):
            change.after = BARE_REFERENCE.sub(partial(with_uid, uids), change.after)
            change.save()


def with_uid(uids: dict[tuple[str, str], str], found: re.Match[str]) -> str:
    return f'{found[1]}"{uids.get((found[3], json.loads(found[2])), "")}"]}}'


class Migration(migrations.Migration):
    dependencies = [("releases", "0002_lines_and_parents")]

    operations = [
        migrations.RunPython(set_parents, migrations.RunPython.noop),
        migrations.RunPython(resolve_references, migrations.RunPython.noop),
    ]
