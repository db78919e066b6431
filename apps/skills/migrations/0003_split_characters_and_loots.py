from django.db import migrations

from contentdb.plugin import UpgradeContent


class Migration(migrations.Migration):
    dependencies = [
        ("content", "0002_lines_notes_and_upgrades"),
        ("skills", "0002_characters_loots_and_lists"),
    ]

    operations = [UpgradeContent("sections.split_characters_and_loots")]
