import django.db.models.deletion
from django.db import migrations, models


class Migration(migrations.Migration):
    dependencies = [("api", "0001_initial")]

    operations = [
        migrations.AddField(
            model_name="delivery",
            name="recipient",
            field=models.EmailField(blank=True, max_length=254),
        ),
        migrations.AddField(
            model_name="webhook",
            name="gone_at",
            field=models.DateTimeField(
                editable=False, null=True, verbose_name="switched off by a 410 answer"
            ),
        ),
        migrations.AlterField(
            model_name="delivery",
            name="state",
            field=models.CharField(
                choices=[
                    ("waiting", "Waiting"),
                    ("delivered", "Delivered"),
                    ("failed", "Failed"),
                    ("replaced", "Redelivered"),
                ],
                default="waiting",
                max_length=10,
            ),
        ),
        migrations.AlterField(
            model_name="delivery",
            name="webhook",
            field=models.ForeignKey(
                null=True,
                on_delete=django.db.models.deletion.CASCADE,
                related_name="deliveries",
                to="api.webhook",
            ),
        ),
        migrations.AddField(
            model_name="webhook",
            name="lines",
            field=models.CharField(
                default="main",
                help_text="The lines that it hears of, separated by commas, or * for all.",
                max_length=500,
            ),
        ),
        migrations.AddField(
            model_name="webhook",
            name="on_promoted",
            field=models.BooleanField(
                default=False, verbose_name="when a channel starts to serve a release"
            ),
        ),
        migrations.AlterField(
            model_name="webhook",
            name="on_promoted",
            field=models.BooleanField(
                default=True, verbose_name="when a channel starts to serve a release"
            ),
        ),
    ]
