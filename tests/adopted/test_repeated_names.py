"""Records that lie under their name, and hold it once more."""

import json

import pytest

from apps.content.actions import duplicate_record
from apps.review.actions.drafts import open_draft
from tests.acting import content_in, form_of, logged_in, page_of
from tests.adopting import adopt, text_of

TANKS = {
    "ant": {"id": "ant", "sound": "ant", "hp": 1},
    "bee": {"id": "bee", "sound": "hum", "hp": 2},
    "cat": {"id": "cat", "sound": "purr", "hp": 3},
}


@pytest.fixture
def draft(editor):
    crews = {str(n): {"id": n, "size": 7 * n, "motto": f"Go {n}"} for n in (1, 2, 5)}
    adopt({"tanks.json": json.dumps(TANKS), "crews.json": json.dumps(crews)})
    return open_draft(actor=editor)


def written(draft, kind):
    return json.loads(text_of(content_in(draft), f"{kind}.json"))


def test_a_rename_has_the_repeated_name_ticked(draft, editor):
    client, address = logged_in(editor), page_of(draft, "tanks", "ant")
    page = client.get(address)
    assert page.text.count(">Id</label>") == page.text.count(">Key</label>") == 1
    asked = client.post(address, form_of(page) | {"record.-0-id": "elk"})
    client.post(address, form_of(asked))
    assert written(draft, "tanks")["elk"] == {"id": "elk", "sound": "ant", "hp": 1}


def test_a_duplicate_repeats_its_own_name(draft, editor):
    for kind, name in ("tanks", "ant"), ("crews", "2"):
        record = content_in(draft).named(kind, name)
        duplicate_record(workspace_id=draft.pk, actor=editor, kind=record.kind, uid=record.uid)
    assert written(draft, "tanks")["ant_copy"] == {"id": "ant_copy", "sound": "ant", "hp": 1}
    assert written(draft, "crews")["6"]["id"] == 6


def test_the_list_has_the_repeated_name_last(draft, editor):
    columns = logged_in(editor).get("/admin/records/tanks/").context["columns"]
    assert list(columns) == ["key", "sound", "hp", "id"]
