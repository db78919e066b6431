from django.db import migrations


class Migration(migrations.Migration):
    dependencies = [
        ("content", "0006_lines"),
        ("releases", "0004_history_stands_alone"),
    ]

    operations = [
        migrations.CreateModel(
            name="Line",
            fields=[],
            options={
                "proxy": True,
                "default_permissions": ("add", "change"),
                "indexes": [],
                "constraints": [],
            },
            bases=("content.workspace",),
        ),
    ]
