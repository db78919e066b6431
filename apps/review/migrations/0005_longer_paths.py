from django.db import migrations, models


class Migration(migrations.Migration):
    dependencies = [
        ("review", "0004_lines"),
    ]

    operations = [
        migrations.AlterField(
            model_name="pushedfile",
            name="format",
            field=models.CharField(max_length=200),
        ),
    ]
