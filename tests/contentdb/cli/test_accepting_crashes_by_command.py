import csv
import json

from apps.releases.models import Release
from tests.making import action, weapon


def publishes_only_once_accepted(contentdb, *command):
    refused = contentdb(*command, "--publish", code=1).stderr
    assert ("huge-number" in refused, "--accept-crashes" in refused) == (True, True)
    assert Release.objects.count() == 1
    contentdb(*command, "--publish", "--accept-crashes")
    return Release.objects.get(pk=2).crashes_accepted_by.exists()


def test_an_import_publishes_a_crash_only_with_the_flag(published, contentdb, tmp_path):
    file = tmp_path / "attacks.json"
    file.write_text(json.dumps([weapon(action(damage=60_000))]))
    assert publishes_only_once_accepted(contentdb, "import", file)


def test_a_sheet_publishes_a_crash_only_with_the_flag(published, contentdb, tmp_path):
    file = tmp_path / "weapons.csv"
    contentdb("sheet", "export", "weapons", file)
    heads, *rows = csv.reader(file.read_text("utf-8-sig").splitlines())
    rows[1][[head.lower() for head in heads].index("damage")] = "60000"
    with file.open("w", newline="") as out:
        csv.writer(out).writerows([heads, *rows])
    assert publishes_only_once_accepted(contentdb, "sheet", "import", file)
