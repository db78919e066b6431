"""Version 2 could adopt files under the slugs that rules and figures have."""

import shutil
from pathlib import Path

STORED = Path(__file__).parents[1] / "released" / "adopted-rules"


def test_kinds_called_rules_and_figures_open_whole_under_other_slugs(unused):
    shutil.copytree(STORED, unused.folder, dirs_exist_ok=True)
    unused.run("validate", "rules.json", "figures.json")
    unused.run("restore", "backup.zip")
    sheet = unused.folder / "rules.csv"
    sheet.write_bytes(sheet.read_bytes().replace(b",2,", b",7,"))
    unused.manage("shell", "-v", "0", "-c", CHECK)


CHECK = """
from pathlib import Path
from django.contrib.auth.models import User
from apps.balance.sheets.actions import import_sheet
from apps.content.models import Note
from apps.content.problems import problems_of
from apps.content.storage.snapshots import published_content
from apps.documents.catalogue import render_files
from apps.documents.files.uploads import Upload
from apps.releases.verify import altered_rows, damaged_releases
from apps.review.actions.publish import publish_draft
from apps.review.models import Comment

assert not [*damaged_releases(), *altered_rows()]
content, admin = published_content(), User.objects.get(username="sample-admin")
assert not problems_of(content) and not content.of("rules")
assert render_files(content) == {p.name: p.read_bytes() for p in Path().glob("*.json")}
castling = content.named("rules--json", "castling")
assert [user.name for user in content.users(castling)] == ["rook"]
assert content.named("fields", "weapon.rule").doc["refers_to"] == "rules--json"
assert Note.objects.get().kind == Comment.objects.get().kind == "rules--json"

assert publish_draft(draft_id=2, actor=admin).approvers.get().username == "sample-reviewer"
upload = Upload("rules.csv", Path("rules.csv").read_bytes())
import_sheet(actor=admin, upload=upload, publish_reason="A sheet")
assert [r.doc["turns"] for r in published_content().of("rules--json").values()] == [9, 7, 3, 4]
"""
