from django.db import migrations, models


class Migration(migrations.Migration):
    dependencies = [
        ("releases", "0005_lines"),
    ]

    operations = [
        migrations.AlterField(
            model_name="releasefile",
            name="name",
            field=models.CharField(max_length=200),
        ),
    ]
