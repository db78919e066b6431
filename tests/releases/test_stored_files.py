"""A release stores only the files that it changed."""

from importlib import import_module

from django.apps import apps

from apps.releases.exports import export_release
from apps.releases.models import Release, ReleaseFile
from apps.review.actions.import_files import import_files
from tests.acting import release
from tests.adopting import adopt

FILES = {"items.json": '[{"id": "axe", "price": 1}]', "waves.json": '{"count": 3}'}


def stored():
    rows = ReleaseFile.objects.order_by("release_id", "name")
    return [(row.release_id, row.name, bool(row.blob_id)) for row in rows]


def test_its_other_files_and_its_declarations_are_its_parents(editor, admin):
    adopt(FILES)
    release(editor, "items", "axe", ("price",), 2)
    import_files(actor=admin, uploads=[], deleted=["waves.json"], base=2, publish_reason="A test")
    changes = stored()
    assert changes[2:] == [(2, "items.json", True), (3, "waves.json", False)]
    assert [list(export_release(n).files) for n in (1, 2, 3)] == [
        [*FILES],
        [*FILES],
        ["items.json"],
    ]
    assert Release.objects.get(pk=2).declarations == ""
    first, second, third = (export_release(n).declarations for n in (1, 2, 3))
    assert first == second != third

    lists = {each.number: each.files for each in Release.objects.all()}
    ReleaseFile.objects.all().delete()
    ReleaseFile.objects.bulk_create(  # as versions 1 and 2 stored them
        ReleaseFile(release_id=number, name=name, size=size, blob_id=sha256)
        for number, files in lists.items()
        for name, size, sha256 in files
    )
    migration = import_module("apps.releases.migrations.0004_crashes_and_changed_files")
    migration.keep_only_changed_files(apps, None)
    assert stored() == changes
