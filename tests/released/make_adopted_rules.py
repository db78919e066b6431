"""Stores a game that has adopted a rules.json and a figures.json. Run it with version 2."""

# ruff: noqa: E402
import os
import sys
from pathlib import Path

import django

os.environ["DJANGO_SETTINGS_MODULE"] = "contentdb.settings.base"
django.setup()

from apps.adopted.adopt import Adoption
from apps.balance.tables import get_grid, table_of

from apps.accounts.users import add_user
from apps.balance.sheets import write_sheet
from apps.content.actions import editing, save_record
from apps.content.notes import add_note
from apps.content.storage.snapshots import published_content
from apps.documents.files.uploads import Upload
from apps.documents.kinds import KINDS
from apps.documents.records import Record
from apps.documents.values import with_value
from apps.releases.exports import export_release
from apps.review.actions.comments import add_comment
from apps.review.actions.drafts import open_draft, submit_draft
from apps.review.actions.import_files import import_files
from apps.review.actions.verdicts import approve_draft
from apps.review.proposals import proposal_of
from apps.review.queries import get_draft
from contentdb.client.locks import Lock
from contentdb.db.backups import write_backup
from contentdb.db.setup import migrate

folder = Path(sys.argv[1])
migrate()
admin, reviewer = add_user("sample-admin", "admin"), add_user("sample-reviewer", "reviewer")
draft = open_draft(actor=admin)
field = {"owner": "weapon", "key": "rule", "type": "reference", "refers_to": "rules"}
uploads = [Upload(path.name, path.read_bytes(), path.name) for path in folder.glob("*.json")]
import_files(actor=admin, uploads=uploads, draft_id=draft.pk, adopt=Adoption())
save_record(workspace_id=draft.pk, actor=admin, kind=KINDS["fields"], raw=field, seen=None)
import_files(actor=admin, uploads=uploads, draft_id=draft.pk, publish_reason="The start")

rule = published_content().named("rules", "castling")
add_note(actor=admin, record=rule, text="Keep this one.")
draft = open_draft(actor=admin)
with editing(draft.pk, admin) as writer:
    changed = Record(rule.kind, with_value(rule.doc, ("turns",), 9))
    writer.store(writer.content.with_records([changed]))
add_comment(draft_id=draft.pk, actor=reviewer, text="Why?", kind="rules", uid=rule.uid)
submit_draft(draft_id=draft.pk, actor=admin)
approve_draft(draft_id=draft.pk, actor=reviewer, digest=proposal_of(get_draft(draft.pk)).digest)

write_backup(folder / "backup.zip")
(folder / "contentdb.lock").write_bytes(Lock.from_manifest(export_release().manifest).as_bytes())
content = published_content()
(folder / "rules.csv").write_bytes(
    write_sheet(table_of(get_grid("rules", content), content), ".csv")
)
