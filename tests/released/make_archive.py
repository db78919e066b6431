"""Stores what a small team would have, for the tests of upgrades.

Run it with the Python of an installed release, outside the checkout and on an empty database:

    CONTENTDB_HOME=$(mktemp -d) python -I make_archive.py tests/released/version-2

Each version's archive was made by this script as it stood when that archive was committed.
"""

# ruff: noqa: E402
import json
import os
import sys
from hashlib import sha256
from pathlib import Path

import django

os.environ["DJANGO_SETTINGS_MODULE"] = "contentdb.settings.base"
django.setup()


from apps.accounts.tokens import create_token
from apps.accounts.users import add_user
from apps.adopted.inference.plan import Adoption
from apps.balance.grid.lookup import get_grid
from apps.balance.sheets.write import write_sheet
from apps.channels.actions import promote
from apps.content.actions import editing, save_record
from apps.content.notes import add_note
from apps.content.storage.snapshots import published_content
from apps.documents.kinds import KINDS
from apps.documents.records import Record
from apps.documents.values import with_value
from apps.releases.exports import export_release
from apps.releases.lines import start_line
from apps.releases.models import Release
from apps.review.actions.comments import add_comment
from apps.review.actions.drafts import close_draft, open_draft, submit_draft
from apps.review.actions.import_files import import_files
from apps.review.actions.publish import publish_draft
from apps.review.actions.verdicts import approve_draft
from apps.review.models import Draft
from apps.review.proposals import proposal_of
from apps.review.queries import export_draft, get_draft
from contentdb.client.locks import Lock
from contentdb.db.backups import write_backup
from contentdb.db.setup import migrate
from contentdb.demo.load import demo_files, own_files

DAMAGE = ("basicAttack", "actions", 0, "damage")


def change(draft, kind, name, path, value):
    with editing(draft.pk, designer) as writer:
        record = writer.content.named(kind, name)
        changed = Record(record.kind, with_value(record.doc, path, value))
        writer.store(writer.content.with_records([changed]))


def add(draft, kind, raw):
    save_record(workspace_id=draft.pk, actor=designer, kind=KINDS[kind], raw=raw, seen=None)


def approve(draft):
    submit_draft(draft_id=draft.pk, actor=designer)
    digest = proposal_of(get_draft(draft.pk)).digest
    approve_draft(draft_id=draft.pk, actor=reviewer, digest=digest, text="Fine by me.")


def release(draft):
    approve(draft)
    publish_draft(draft_id=draft.pk, actor=designer)


def hashes(export):
    names = [*export.files, "manifest.json", "bundle.zip"]
    return {name: sha256(export.file(name).data).hexdigest() for name in names}


migrate()
designer = add_user("sample-designer", "editor")
reviewer = add_user("sample-reviewer", "reviewer")

draft = open_draft(actor=designer, title="The sample game")
uploads = [*demo_files(), *own_files()]
import_files(actor=designer, uploads=uploads, draft_id=draft.pk, adopt=Adoption())
release(draft)
first, second, *_ = published_content().of("characters").values()
add_note(actor=designer, record=first, text="Keep this one simple.")

closed = open_draft(actor=designer, title="Set aside")
change(closed, "weapons", "Pea Shooter", DAMAGE, 7)
change(closed, "characters", second.name, ("base_speed",), 31)
change(closed, "seasons", "winter", ("growth",), 0.25)
close_draft(draft_id=closed.pk, actor=designer)

draft = open_draft(actor=designer, title="Declarations")
field = {"owner": "skill", "key": "tier", "type": "integer", "required": True, "default": 1}
add(draft, "fields", field)
add(draft, "mechanics", {"name": "Blink", "fields": [{"key": "reach", "type": "number"}]})
add(draft, "sections", {"name": "weather", "value": [None, "rain", {"name": 3}]})
release(draft)

behind = open_draft(actor=designer, title="Open, and behind", description="Not sure yet.")
change(behind, "mutations", "leaves.flytrap", ("biomass_cost",), 41.0)
add(behind, "effects", {"name": "nonsense", "effect_time_type": [1, {"é": None}], "colour": 1.50})
change(behind, "loots", "dewdrop", ("size",), "big")

draft = open_draft(actor=designer, title="A rename and a number")
change(draft, "effects", "fresh_water", ("name",), "rain_water")
change(draft, "weapons", "Pea Shooter", DAMAGE, 3)
change(draft, "characters", first.name, ("base_health",), 150)
change(draft, "weapons", "Garden Rake", ("weaponId",), "Iron Rake")  # which a stall sells
release(draft)

start_line(name="0.9", number=2, actor=reviewer)
draft = open_draft(actor=designer, title="A hotfix", line="0.9")
change(draft, "seasons", "spring", ("rounds",), 5)
release(draft)
promote(actor=reviewer, channel="production", number=4)

approved = open_draft(actor=designer, title="Approved")
change(approved, "skills", "seed_spit", ("cooldown_ms",), 650)
change(approved, "characters", second.name, ("base_health",), 95)
change(approved, "effects", "sticky_sap", ("effect_time_type", "Duration", "duration_ms"), 2000)
about = {"kind": "characters", "uid": second.uid}
thread = add_comment(draft_id=approved.pk, actor=reviewer, text="Why?", **about)
add_comment(draft_id=approved.pk, actor=designer, text="She dies too soon.", parent_id=thread.pk)
approve(approved)

expected = {
    "token": create_token(actor=designer, user=designer, scope="write")[1],
    "open": behind.pk,
    "approved": approved.pk,
    "closed": closed.pk,
    "lines": {"0.9": 4},
    "channels": {"production": 4},
    "releases": {each.pk: hashes(export_release(each.pk)) for each in Release.objects.all()},
    "drafts": {each.pk: hashes(export_draft(each.pk)) for each in Draft.objects.all()},
}
folder = Path(sys.argv[1])
write_backup(folder / "backup.zip")
(folder / "expected.json").write_text(json.dumps(expected, indent=2) + "\n")
(folder / "contentdb.lock").write_bytes(Lock.from_manifest(export_release().manifest).as_bytes())
for kind in ("weapons", "skills"):
    sheet = write_sheet(get_grid(kind), published_content(), ".csv")
    (folder / f"{kind}.csv").write_bytes(sheet)
