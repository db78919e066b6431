from django.db import migrations, models


class Migration(migrations.Migration):
    dependencies = [
        ("content", "0002_undecided_spelling"),
    ]

    operations = [
        migrations.CreateModel(
            name="AppliedUpgrade",
            fields=[
                (
                    "id",
                    models.BigAutoField(
                        auto_created=True, primary_key=True, serialize=False, verbose_name="ID"
                    ),
                ),
                ("name", models.CharField(max_length=200, unique=True)),
            ],
            options={
                "ordering": ["id"],
                "default_permissions": (),
            },
        ),
        migrations.AddField(
            model_name="workspace",
            name="shape_version",
            field=models.PositiveIntegerField(
                default=0, help_text="How many upgrades were in force when its changes were stored."
            ),
        ),
    ]
