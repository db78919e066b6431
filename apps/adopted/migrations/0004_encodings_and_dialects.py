from django.db import migrations, models


class Migration(migrations.Migration):
    dependencies = [("adopted", "0003_kinds_that_span_files")]

    operations = [
        migrations.AddField(
            "filetype", "encoding", models.TextField(blank=True, help_text="If it is not UTF-8.")
        ),
        migrations.AddField(
            "filetype",
            "dialect",
            models.TextField(blank=True, help_text="The liberties beyond JSON that it may take."),
        ),
        migrations.AddField(
            "filetype",
            "slips",
            models.TextField(
                "other liberties", blank=True, help_text="Those that it took besides."
            ),
        ),
    ]
