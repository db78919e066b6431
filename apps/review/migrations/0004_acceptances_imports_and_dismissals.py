import django.db.models.deletion
from django.apps.registry import Apps
from django.conf import settings
from django.db import migrations, models


def note_latest_releases(apps: Apps, schema_editor: object) -> None:
    """A reviewer saw the draft merged with the release that was its line's latest at the time."""
    releases = apps.get_model("releases", "Release").objects.order_by("-number")
    verdicts = apps.get_model("review", "Verdict").objects
    rows = list(verdicts.values_list("pk", "draft__workspace__line", "at", "base"))
    for pk, line, at, base in rows:
        earlier = releases.filter(workspace__line=line, published_at__lte=at)
        verdicts.filter(pk=pk).update(latest=earlier.values_list("pk", flat=True).first() or base)


class Migration(migrations.Migration):
    dependencies = [
        migrations.swappable_dependency(settings.AUTH_USER_MODEL),
        ("releases", "0003_history_stands_alone"),
        ("review", "0003_mark_restoring_drafts"),
    ]

    operations = [
        migrations.AddField(
            model_name="draft",
            name="imported_crashes",
            field=models.JSONField(
                blank=True,
                default=list,
                help_text="The keys of those that a file's first import brought.",
            ),
        ),
        migrations.AddField(
            model_name="verdict",
            name="accepted_crashes",
            field=models.JSONField(
                blank=True,
                default=list,
                help_text="The keys of the crash warnings that they accepted.",
            ),
        ),
        migrations.AddField(
            model_name="verdict",
            name="latest",
            field=models.PositiveIntegerField(
                default=0,
                help_text="The line's latest release, with which the reviewer saw it merged.",
            ),
        ),
        migrations.RunPython(note_latest_releases, migrations.RunPython.noop),
        migrations.CreateModel(
            name="Import",
            fields=[
                (
                    "id",
                    models.BigAutoField(
                        auto_created=True, primary_key=True, serialize=False, verbose_name="ID"
                    ),
                ),
                ("origin", models.CharField(blank=True, max_length=64)),
                (
                    "copy_of",
                    models.PositiveIntegerField(
                        help_text="The release that they came from.", null=True
                    ),
                ),
                ("files", models.TextField(help_text="Which were sent, as JSON.")),
                (
                    "base",
                    models.PositiveIntegerField(
                        help_text="The release that `versions` differ from."
                    ),
                ),
                ("shape_version", models.PositiveIntegerField()),
                ("versions", models.BinaryField(help_text="Of the records, as gzipped JSON.")),
                (
                    "draft",
                    models.ForeignKey(
                        help_text="None if nothing changed.",
                        null=True,
                        on_delete=django.db.models.deletion.PROTECT,
                        related_name="+",
                        to="review.draft",
                    ),
                ),
                (
                    "earlier",
                    models.ForeignKey(
                        null=True,
                        on_delete=django.db.models.deletion.PROTECT,
                        related_name="+",
                        to="review.import",
                    ),
                ),
            ],
            options={
                "ordering": ["id"],
                "default_permissions": (),
            },
        ),
        migrations.DeleteModel(
            name="PushedFile",
        ),
        migrations.CreateModel(
            name="Dismissal",
            fields=[
                (
                    "release",
                    models.OneToOneField(
                        on_delete=django.db.models.deletion.PROTECT,
                        primary_key=True,
                        related_name="+",
                        serialize=False,
                        to="releases.release",
                    ),
                ),
                ("made_at", models.DateTimeField(auto_now_add=True)),
                (
                    "made_by",
                    models.ForeignKey(
                        on_delete=django.db.models.deletion.PROTECT,
                        related_name="+",
                        to=settings.AUTH_USER_MODEL,
                    ),
                ),
            ],
            options={
                "default_permissions": (),
            },
        ),
        migrations.AddField(
            model_name="import",
            name="exclude",
            field=models.TextField(
                default="[]", help_text="The patterns that it was given, as JSON."
            ),
        ),
    ]
