import django.db.models.deletion
from django.conf import settings
from django.db import migrations, models
from django.db.backends.base.schema import BaseDatabaseSchemaEditor
from django.db.migrations.exceptions import IrreversibleError
from django.db.migrations.state import StateApps


def keep_only_changed_files(apps: StateApps, schema_editor: BaseDatabaseSchemaEditor) -> None:
    """Each release listed all its files. The latest go first, so that their parents still do."""
    files = apps.get_model("releases", "ReleaseFile").objects
    releases = apps.get_model("releases", "Release").objects.exclude(parent=None)
    for number, parent in list(releases.order_by("-pk").values_list("pk", "parent")):
        own, inherited = files.filter(release=number), files.filter(release=parent)
        removed = list(
            inherited.exclude(name__in=own.values("name")).values_list("name", flat=True)
        )
        same = inherited.filter(name=models.OuterRef("name"), blob=models.OuterRef("blob"))
        own.filter(models.Exists(same)).delete()
        files.bulk_create(files.model(release_id=number, name=name, size=0) for name in removed)


def refuse_unless_empty(apps: StateApps, schema_editor: BaseDatabaseSchemaEditor) -> None:
    if apps.get_model("releases", "Release").objects.exists():
        raise IrreversibleError("The releases' files cannot be listed again. Restore a backup.")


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
        migrations.AlterField(
            model_name="release",
            name="declarations",
            field=models.TextField(
                blank=True,
                default="{}",
                help_text="As JSON, for the manifest. Empty if as in its parent.",
            ),
        ),
        migrations.AlterField(
            model_name="releasefile",
            name="release",
            field=models.ForeignKey(
                db_index=False,
                on_delete=django.db.models.deletion.PROTECT,
                related_name="+",
                to="releases.release",
            ),
        ),
        migrations.AlterField(
            model_name="releasefile",
            name="blob",
            field=models.ForeignKey(
                help_text="None if it was removed.",
                null=True,
                on_delete=django.db.models.deletion.PROTECT,
                related_name="+",
                to="releases.blob",
            ),
        ),
        migrations.RunPython(keep_only_changed_files, refuse_unless_empty),
    ]
