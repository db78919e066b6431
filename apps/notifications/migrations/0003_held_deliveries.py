from django.db import migrations, models


class Migration(migrations.Migration):
    dependencies = [
        ("api", "0002_mail_lines_and_promotions"),
    ]

    operations = [
        migrations.AddField(
            model_name="delivery",
            name="held_until",
            field=models.DateTimeField(
                db_index=True,
                help_text="Until then its receiver gets nothing: during an attempt, and as it has asked.",
                null=True,
            ),
        ),
    ]
