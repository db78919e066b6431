from django.db import migrations

from contentdb.plugin import UpgradeContent


class Migration(migrations.Migration):
    dependencies = [("content", "0003_shape_versions"), ("skills", "0003_characters_and_loots")]

    operations = [UpgradeContent("sections.split_characters_and_loots")]
