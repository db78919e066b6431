from django.db import migrations, models


class Migration(migrations.Migration):
    dependencies = [
        ("api", "0002_mail_and_gone_webhooks"),
    ]

    operations = [
        migrations.AddField(
            model_name="webhook",
            name="lines",
            field=models.CharField(
                default="main",
                help_text="The lines that it hears of, separated by commas, or * for all.",
                max_length=500,
            ),
        ),
    ]
