"""Adopted records in drafts, releases and the API."""

import io
import json
import zipfile

import pytest
from django.db import connection
from jsonschema import validate

from apps.adopted.models import AdoptedRecord
from apps.content.actions import delete_records
from apps.content.storage.snapshots import forget_all
from apps.documents.refusals import Invalid
from apps.releases.models import ReleaseFile
from apps.releases.rewrite import repair_rows
from apps.review.actions.drafts import submit_draft, update_draft
from apps.review.actions.import_files import import_files
from apps.review.actions.publish import publish_draft
from apps.review.actions.restore import restore_release
from tests.acting import api_as, approve, change, content_in, force, release
from tests.adopting import SEASONS, STALLS, TEXTS, adopt, text_of, uploads
from tests.damage import find_damage


def test_the_rows_give_back_the_same_bytes(draft, editor):
    change(draft, editor, "weapons", "Garden Rake", ("weaponId",), "Hoe")
    force(draft)
    forget_all()
    assert text_of(content_in(), STALLS) == TEXTS[STALLS].replace("Garden Rake", "Hoe")
    assert AdoptedRecord.objects.published().filter(collection="seasons").count() == 4
    assert list(find_damage()) == []


def test_an_approval_of_new_records_outlasts_a_rename_of_what_they_name(draft, editor, reviewer):
    racks = '[{"id": "shed", "weapon": "Pea Shooter"}, {"id": "loft", "weapon": "Garden Rake"}]'
    adopt({"racks.json": racks}, draft)
    approve(submit_draft(draft_id=draft.pk, actor=editor), reviewer)
    release(editor, "weapons", "Pea Shooter", ("weaponId",), "Pod")
    update_draft(draft_id=draft.pk, actor=editor)
    forget_all()
    publish_draft(draft_id=draft.pk, actor=reviewer)
    assert text_of(content_in(), "racks.json") == racks.replace("Pea Shooter", "Pod")


def test_one_bad_file_changes_nothing(draft):
    with pytest.raises(Invalid):
        adopt({"good.json": "[1]", "bad.json": "[1"}, draft)
    assert content_in(draft).named("file-types", "good.json") is None


def test_a_file_can_be_removed_and_restored(draft, editor):
    file = content_in(draft).named("file-types", SEASONS)
    seen = {file.uid: file.version}
    delete_records(workspace_id=draft.pk, actor=editor, kind=file.kind, seen=seen)
    assert SEASONS not in [each.name for each in force(draft).files]
    forget_all()
    assert not content_in().of("seasons")
    force(restore_release(number=2, actor=editor))
    assert text_of(content_in(), SEASONS) == TEXTS[SEASONS]


def test_an_edited_copy_keeps_what_was_published_since(draft, editor):
    force(change(draft, editor, "seasons", "winter", ("rounds",), 9))
    copy = TEXTS[SEASONS].replace('"rounds": 6', '"rounds": 7').replace("lost", "won")
    pushed = import_files(actor=editor, uploads=uploads({SEASONS: copy}), base=2).draft
    assert text_of(content_in(pushed), SEASONS) == copy.replace('"rounds": 3', '"rounds": 9')


def test_an_adopted_kind_has_the_routes_of_any_other(draft, editor):
    api, stalls = api_as(editor), f"/api/v1/drafts/{draft.pk}/market-stalls/"
    kinds = api.get("/api/v1/kinds/").json()
    assert {"slug": "market-stalls", "file": STALLS, "files": [STALLS], "count": 2} in kinds
    assert next(kind for kind in kinds if kind["slug"] == "weapons")["file"] == "attacks.json"
    assert [each["id"] for each in api.get(stalls).json()["results"]] == ["tool_shed", "greenhouse"]
    assert api.get("/api/v1/nothing/").status_code == 404

    def put(name, body, **headers):
        return api.put(f"{stalls}{name}/", body, "application/json", headers=headers)

    read = api.get(f"{stalls}greenhouse/")
    body = read.json() | {"id": "glasshouse", "markup": 1.75}
    assert put("greenhouse", body | {"markup": "high"}, if_match=read["ETag"]).status_code == 422
    assert put("greenhouse", body, if_match=read["ETag"]).json() == body
    exported = api.get(f"/api/v1/export/{STALLS}?draft={draft.pk}").content.decode()
    assert exported == TEXTS[STALLS].replace("greenhouse", "glasshouse").replace("1.50", "1.75")
    created = put("cart", {"keeper": "Nobody", "markup": 1.0, "stock": []})
    assert created.status_code == 201
    assert api.delete(created["Location"], headers={"If-Match": created["ETag"]}).status_code == 204


def test_paths_with_folders_are_served(adopted, viewer):
    api = api_as(viewer, "export")
    bundle = zipfile.ZipFile(io.BytesIO(api.get("/api/v1/export/bundle.zip").content))
    assert bundle.read(STALLS).decode() == TEXTS[STALLS]
    schema = api.get(f"/api/v1/schemas/{STALLS}").json()
    validate({"cart": {"keeper": "a", "markup": 1, "stock": []}}, schema)
    assert schema["$defs"]["Stall"]["required"] == ["keeper", "markup", "stock"]


def test_a_body_is_adopted_under_its_name(draft, editor):
    def send(query):
        address = f"/api/v1/drafts/{draft.pk}/import/?{query}"
        return api_as(editor).post(address, '{"lives": 3} // few', "application/json")

    assert send("name=rules/core.json").json()["problems"][0]["code"] == "unknown-format"
    assert send("adopt=true").status_code == 400
    assert send("adopt=true&name=../core.json").json()["problems"][0]["code"] == "bad-path"
    assert send("adopt=true&name=rules/core.json").status_code == 200
    assert text_of(content_in(draft), "rules/core.json") == '{"lives": 3} // few'
    assert send("name=rules/core.json").json()["changes"] == []


def test_the_longest_path_can_be_published_and_pushed(editor):
    path = f"{'a' * 100}/{'b' * 94}.json"
    release = adopt({path: "[1]"}).release
    pushed = import_files(actor=editor, uploads=uploads({path: "[2]"}), base=release.number)
    assert pushed.changes
    ReleaseFile.objects.get(
        release=release
    ).clean_fields()  # SQLite holds text of any length, and PostgreSQL does not


def test_whatever_is_put_leaves_the_file_valid(draft, editor):
    adopt({"cats.json": '{"1": {"hp": 1}, "2": {"hp": 2}}'}, draft)
    api, root = api_as(editor), f"/api/v1/drafts/{draft.pk}"
    sent = {
        "cats/3": {"id": 3, "hp": 3},
        "cats/4": [1],
        "seasons/dry": 5,
        f"seasons/{'9' * 5000}": {},
    }
    answers = (
        api.put(f"{root}/{at}/", json.dumps(body), "application/json") for at, body in sent.items()
    )
    assert [answer.status_code for answer in answers] == [201, 422, 422, 422]
    assert list(json.loads(text_of(content_in(draft), "cats.json"))) == ["1", "2", "3"]


@pytest.mark.parametrize("text", [r'{"\ud800": 1}', r'{"a\u0000": [{"id": 1}, {"id": 2}]}'])
def test_a_key_that_cannot_be_stored_is_refused(db, text):
    with pytest.raises(Invalid) as refusal:
        adopt({"odd.json": text, "plain.json": "[1]"})
    assert [(p.code.name, p.file) for p in refusal.value.problems] == [("wrong-type", "odd.json")]


def test_a_row_that_was_overwritten_is_repaired(adopted):
    with connection.cursor() as cursor:
        cursor.execute("UPDATE adopted_adoptedrecord SET document = '{}' WHERE name = 'winter'")
    assert list(repair_rows())
    assert text_of(content_in(), SEASONS) == TEXTS[SEASONS]
