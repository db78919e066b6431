from django.db import migrations, models
from django.db.backends.base.schema import BaseDatabaseSchemaEditor
from django.db.migrations.state import StateApps


def mark_main(apps: StateApps, schema_editor: BaseDatabaseSchemaEditor) -> None:
    apps.get_model("content", "Workspace").objects.filter(pk=0).update(is_published=True)


class Migration(migrations.Migration):
    dependencies = [
        ("content", "0005_references_and_lists"),
    ]

    operations = [
        migrations.RemoveConstraint(
            model_name="workspace",
            name="published_is_read_only",
        ),
        migrations.AddField(
            model_name="workspace",
            name="is_published",
            field=models.BooleanField(default=False),
        ),
        migrations.AddField(
            model_name="workspace",
            name="line",
            field=models.CharField(
                default="main", help_text="The name of its line.", max_length=40
            ),
        ),
        migrations.AlterField(
            model_name="workspace",
            name="base",
            field=models.PositiveIntegerField(
                default=0, help_text="The release that a draft builds on, or a line's latest."
            ),
        ),
        migrations.RunPython(mark_main, migrations.RunPython.noop),
        migrations.AddConstraint(
            model_name="workspace",
            constraint=models.CheckConstraint(
                condition=models.Q(("editable", True), ("is_published", True), _negated=True),
                name="published_is_read_only",
            ),
        ),
        migrations.AddConstraint(
            model_name="workspace",
            constraint=models.UniqueConstraint(
                condition=models.Q(("is_published", True)),
                fields=("line",),
                name="one_published_a_line",
            ),
        ),
    ]
