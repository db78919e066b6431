import django.db.models.deletion
import django.utils.timezone
from django.db import migrations, models

import apps.api.models


class Migration(migrations.Migration):
    initial = True

    dependencies = []

    operations = [
        migrations.CreateModel(
            name="Webhook",
            fields=[
                (
                    "id",
                    models.BigAutoField(
                        auto_created=True, primary_key=True, serialize=False, verbose_name="ID"
                    ),
                ),
                ("name", models.CharField(max_length=100)),
                ("url", models.CharField(max_length=1000, verbose_name="address")),
                (
                    "format",
                    models.CharField(
                        choices=[
                            ("standard", "Signed JSON (Standard Webhooks)"),
                            ("slack", "Slack message"),
                            ("discord", "Discord message"),
                        ],
                        default="standard",
                        max_length=10,
                    ),
                ),
                (
                    "on_submitted",
                    models.BooleanField(
                        default=True, verbose_name="when a draft is submitted for review"
                    ),
                ),
                (
                    "on_published",
                    models.BooleanField(default=True, verbose_name="when a release is published"),
                ),
                ("is_active", models.BooleanField(default=True, verbose_name="active")),
                (
                    "secret",
                    models.CharField(
                        default=apps.api.models.new_secret,
                        editable=False,
                        help_text="The receiver checks each message's signature with this.",
                        max_length=100,
                        verbose_name="signing secret",
                    ),
                ),
            ],
            options={
                "ordering": ["name"],
            },
        ),
        migrations.CreateModel(
            name="Delivery",
            fields=[
                (
                    "id",
                    models.BigAutoField(
                        auto_created=True, primary_key=True, serialize=False, verbose_name="ID"
                    ),
                ),
                (
                    "message_id",
                    models.CharField(default=apps.api.models.new_message_id, max_length=40),
                ),
                ("event", models.CharField(max_length=40)),
                ("body", models.TextField()),
                (
                    "created_at",
                    models.DateTimeField(default=django.utils.timezone.now, verbose_name="queued"),
                ),
                (
                    "state",
                    models.CharField(
                        choices=[
                            ("waiting", "Waiting"),
                            ("delivered", "Delivered"),
                            ("failed", "Failed"),
                        ],
                        default="waiting",
                        max_length=10,
                    ),
                ),
                ("attempts", models.PositiveIntegerField(default=0)),
                (
                    "due_at",
                    models.DateTimeField(
                        db_index=True,
                        default=django.utils.timezone.now,
                        null=True,
                        verbose_name="next attempt",
                    ),
                ),
                ("outcome", models.TextField(blank=True, verbose_name="last answer")),
                (
                    "webhook",
                    models.ForeignKey(
                        on_delete=django.db.models.deletion.CASCADE,
                        related_name="deliveries",
                        to="api.webhook",
                    ),
                ),
            ],
            options={
                "verbose_name_plural": "deliveries",
                "ordering": ["-id"],
                "default_permissions": ("view",),
            },
        ),
    ]
