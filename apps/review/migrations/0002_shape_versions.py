from django.db import migrations, models


class Migration(migrations.Migration):
    dependencies = [
        ("review", "0001_initial"),
    ]

    operations = [
        migrations.AddField(
            model_name="verdict",
            name="shape_version",
            field=models.PositiveIntegerField(default=0, help_text="Of the records in `seen`."),
        ),
    ]
