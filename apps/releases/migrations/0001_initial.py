import django.db.models.deletion
from django.conf import settings
from django.db import migrations, models


class Migration(migrations.Migration):
    initial = True

    dependencies = [
        ("content", "0001_initial"),
        migrations.swappable_dependency(settings.AUTH_USER_MODEL),
    ]

    operations = [
        migrations.CreateModel(
            name="Blob",
            fields=[
                ("sha256", models.CharField(max_length=64, primary_key=True, serialize=False)),
                ("gzipped", models.BinaryField()),
            ],
            options={
                "default_permissions": (),
            },
        ),
        migrations.CreateModel(
            name="Release",
            fields=[
                ("number", models.PositiveIntegerField(primary_key=True, serialize=False)),
                ("title", models.CharField(max_length=200)),
                ("notes", models.TextField(blank=True)),
                ("published_at", models.DateTimeField(auto_now_add=True)),
                (
                    "unreviewed_reason",
                    models.TextField(blank=True, help_text="Why an admin skipped the review."),
                ),
                ("format_version", models.PositiveSmallIntegerField(default=1)),
                (
                    "declarations",
                    models.TextField(default="{}", help_text="As JSON, for the manifest."),
                ),
                (
                    "stamp",
                    models.CharField(
                        help_text="The published workspace's, at this release.", max_length=32
                    ),
                ),
                (
                    "approvers",
                    models.ManyToManyField(
                        blank=True, related_name="+", to=settings.AUTH_USER_MODEL
                    ),
                ),
                ("authors", models.ManyToManyField(related_name="+", to=settings.AUTH_USER_MODEL)),
                (
                    "published_by",
                    models.ForeignKey(
                        on_delete=django.db.models.deletion.PROTECT,
                        related_name="+",
                        to=settings.AUTH_USER_MODEL,
                    ),
                ),
                (
                    "workspace",
                    models.OneToOneField(
                        help_text="Its draft's, with the changes.",
                        on_delete=django.db.models.deletion.PROTECT,
                        related_name="release",
                        to="content.workspace",
                    ),
                ),
            ],
            options={
                "ordering": ["-number"],
                "default_permissions": ("view",),
            },
        ),
        migrations.CreateModel(
            name="ReleaseFile",
            fields=[
                (
                    "id",
                    models.BigAutoField(
                        auto_created=True, primary_key=True, serialize=False, verbose_name="ID"
                    ),
                ),
                ("name", models.CharField(max_length=100)),
                ("size", models.PositiveIntegerField()),
                (
                    "blob",
                    models.ForeignKey(
                        on_delete=django.db.models.deletion.PROTECT,
                        related_name="+",
                        to="releases.blob",
                    ),
                ),
                (
                    "release",
                    models.ForeignKey(
                        db_index=False,
                        on_delete=django.db.models.deletion.PROTECT,
                        related_name="files",
                        to="releases.release",
                    ),
                ),
            ],
            options={
                "ordering": ["name"],
                "default_permissions": (),
                "constraints": [
                    models.UniqueConstraint(fields=("release", "name"), name="one_file_a_name")
                ],
            },
        ),
    ]
