"""Version 1.0 shipped as release 1, main has moved on, and 1.0 needs a fix."""

import json

import pytest
from django.utils.html import strip_tags

from apps.content.storage.snapshots import forget_all, published_content
from apps.documents.diff.words import as_text
from apps.documents.refusals import Forbidden, WrongState
from apps.documents.values import value_at
from apps.notifications.mail import mail_text
from apps.notifications.models import Delivery, Webhook
from apps.releases.exports import export_release
from apps.releases.history import content_at
from apps.releases.lines import close_line, get_line, reopen_line, start_line
from apps.releases.revisions import record_history
from apps.releases.rewrite import repair_rows
from apps.review.actions.carry import carry_release
from apps.review.actions.drafts import (
    close_draft,
    open_draft,
    reopen_draft,
    submit_draft,
    update_draft,
)
from apps.review.actions.publish import publish_draft
from apps.review.actions.restore import discard_change, restore_release, revert_release
from apps.review.hotfixes import missing_from_main
from apps.review.proposals import proposal_of
from apps.weapons.models import Action
from contentdb.plugin import allow_direct_writes
from tests.acting import COOLDOWN, DAMAGE, api_as, approve, change, force, logged_in, release
from tests.damage import find_damage


def on_line(actor, *what):
    return change(open_draft(actor=actor, line="1.0"), actor, *what)


def numbers(content):
    """The damage and the cooldown."""
    return tuple(value_at(content.named(k, name).doc, path) for k, name, path in (DAMAGE, COOLDOWN))


def missing():
    return [fix.release.number for fix in missing_from_main(get_line("1.0")) if not fix.dismissal]


def line_page(user):
    return logged_in(user).get("/line/1.0/admin/lines/1.0/").text


@pytest.fixture
def line(published, editor, reviewer):
    release(editor, *COOLDOWN, 900)
    return start_line(name="1.0", number=1, actor=reviewer)


@pytest.fixture
def fix(line, editor):
    """Release 3."""
    return force(on_line(editor, *DAMAGE, 3))


def test_a_fix_is_reviewed_and_reaches_its_line_alone(line, editor, reviewer):
    draft = submit_draft(draft_id=on_line(editor, *DAMAGE, 3).pk, actor=editor)
    with pytest.raises(WrongState, match="1 more approval"):
        publish_draft(draft_id=draft.pk, actor=editor)
    fix = publish_draft(draft_id=approve(draft, reviewer).pk, actor=editor)
    later = release(editor, *COOLDOWN, 950)
    forget_all()
    assert [(r.number, r.line, r.previous) for r in (fix, later)] == [(3, "1.0", 1), (4, "main", 2)]
    assert [numbers(content_at(n)) for n in (3, 4)] == [(3, 700), (2, 950)]
    assert [numbers(published_content(name)) for name in ("1.0", "main")] == [(3, 700), (2, 950)]
    assert list(find_damage()) == []


def test_latest_without_a_line_is_mains(fix, viewer):
    api = api_as(viewer, "read")
    assert api.get("/api/v1/export/").json()["release"] == 2
    assert "line" not in api.get("/api/v1/export/").json()
    assert api.get("/api/v1/export/?line=1.0").json().items() >= {("release", 3), ("line", "1.0")}
    for query, expected in (
        ("", [(2, "main", 1), (1, "main", None)]),
        ("?line=1.0", [(3, "1.0", 1), (1, "main", None)]),
    ):
        listed = api.get(f"/api/v1/releases/{query}").json()["results"]
        assert [(each["number"], each["line"], each["parent"]) for each in listed] == expected
    assert api.get("/api/v1/skills/seed_spit/?line=1.0").json()["cooldown_ms"] == 700
    assert [c["record"] for c in api.get("/api/v1/releases/3/changes/").json()["changes"]] == [
        DAMAGE[1]
    ]


@pytest.mark.parametrize("route", ["export/", "weapons/", "releases/", "schemas/attacks.json"])
def test_a_misspelt_line_never_passes_for_main(line, viewer, route):
    api = api_as(viewer, "read")
    assert api.get(f"/api/v1/{route}?line=1.O").status_code == 404
    assert api.get(f"/api/v1/{route}?line=").status_code == 400


def test_history_and_going_back_follow_parents(fix, editor):
    release(editor, *DAMAGE, 7)
    uid, declared = content_at(1).named(*DAMAGE[:2]).uid, content_at(1).declared
    for name, expected in ("1.0", [3, 1]), ("main", [4, 1]):
        assert [
            r.release.number for r in record_history("weapons", uid, declared, name)
        ] == expected
    undone = force(revert_release(number=3, actor=editor))
    assert (undone.line, numbers(content_at(undone.number))) == ("1.0", (2, 700))
    assert force(restore_release(number=3, actor=editor)).line == "1.0"
    assert numbers(published_content()) == (7, 900)


def test_a_fix_is_carried_across_a_rename(fix, editor):
    release(editor, *DAMAGE[:2], ("weaponId",), "Pea Gun")
    draft = carry_release(number=3, line="main", actor=editor)
    changed = "Pea Gun › Single pea › action 1: damage 2 → 3 (+50%)\n"
    assert as_text(proposal_of(draft).changes) == changed
    assert f"On its way in draft #{draft.pk}" in line_page(editor)
    assert force(draft).previous == 4
    with pytest.raises(WrongState, match="has the changes of release 3 already"):
        carry_release(number=3, line="main", actor=editor)
    release(editor, "weapons", "Pea Gun", DAMAGE[2], 8)
    assert missing() == []


def test_carrying_what_main_changed_too_is_a_conflict_to_decide(fix, editor):
    release(editor, *DAMAGE, 7)
    draft = carry_release(number=3, line="main", actor=editor)
    (conflict,) = proposal_of(draft).merged.conflicts
    update_draft(draft_id=draft.pk, actor=editor, choices={conflict.id: "mine"})
    assert numbers(content_at(force(draft).number)) == (3, 900)
    assert list(find_damage()) == []


def test_what_came_from_main_or_was_made_there_again_is_not_missing(fix, editor):
    force(carry_release(number=2, line="1.0", actor=editor))
    release(editor, *COOLDOWN, 950)
    assert (numbers(published_content("1.0")), missing()) == ((3, 900), [3])
    release(editor, *DAMAGE, 3)
    assert missing() == []


def carry(number, actor):
    return force(carry_release(number=number, line="main", actor=actor))


@pytest.fixture
def half_carried(line, editor):
    """Release 3 fixes two things, and main gets only the damage."""
    force(change(on_line(editor, *DAMAGE, 3), editor, "skills", "seed_spit", ("stamina_cost",), 77))
    draft = carry_release(number=3, line="main", actor=editor)
    uid = content_at(1).named(*COOLDOWN[:2]).uid
    discard_change(draft_id=draft.pk, actor=editor, kind="skills", uid=uid)
    force(draft)


def test_what_a_carry_discarded_is_still_missing_and_can_be_carried_again(half_carried, editor):
    (fix,) = missing_from_main(get_line("1.0"))
    assert ["→ 77" in words for words in fix.lacking] == [True]
    assert "→ 77" in line_page(editor)
    carry(3, editor)
    assert missing() == []


def test_a_discarded_part_stays_missing_when_main_changes_that_value(half_carried, editor):
    release(editor, "skills", "seed_spit", ("stamina_cost",), 50)
    assert missing() == [3]


@pytest.mark.parametrize("on_main", [None, 7])
def test_a_carried_fix_that_is_reverted_is_missing_again(fix, editor, on_main):
    if on_main:
        release(editor, *DAMAGE, on_main)
    draft = carry_release(number=3, line="main", actor=editor)
    choices = {each.id: "mine" for each in proposal_of(draft).merged.conflicts}
    carried = force(update_draft(draft_id=draft.pk, actor=editor, choices=choices))
    assert missing() == []
    force(revert_release(number=carried.number, actor=editor))
    assert missing() == [3]


def test_fixes_of_one_value_go_from_the_list_as_they_are_carried(fix, editor):
    force(on_line(editor, *DAMAGE, 4))
    assert missing() == [3, 4]
    carry(3, editor)
    assert missing() == [4]
    carry(4, editor)
    assert missing() == []


def test_a_fix_that_its_own_line_took_back_is_not_missing(fix, editor):
    force(revert_release(number=3, actor=editor))
    release(editor, *DAMAGE, 7)
    assert missing() == []


def test_a_reviewer_dismisses_a_fix_and_can_take_that_back(fix, editor, reviewer):
    assert logged_in(editor).post("/admin/releases/3/dismiss/").status_code == 403
    page = logged_in(reviewer).post("/admin/releases/3/dismiss/", follow=True).text
    assert "None, apart from what was dismissed." in page
    assert "rita said that main does not need release 3" in page
    api = api_as(reviewer)
    assert api.delete("/api/v1/releases/3/dismissal/").json()["missing_from_main"] == [3]
    assert api.put("/api/v1/releases/3/dismissal/").json()["missing_from_main"] == []
    assert api.put("/api/v1/releases/2/dismissal/").status_code == 409


def test_a_second_carry_reuses_the_open_draft(fix, editor, other_editor):
    def send(user):
        answer = api_as(user).post(
            "/api/v1/releases/3/carry/", {"line": "main"}, "application/json"
        )
        return answer.status_code, answer.json()["id"]

    _, first = send(editor)
    assert send(other_editor) == (200, first)
    close_draft(draft_id=first, actor=editor)
    assert send(editor) == (201, first + 1)


def test_history_after_a_carry_names_the_original_author(fix, other_editor):
    carry(3, other_editor)
    client, uid = logged_in(other_editor), content_at(1).named(*DAMAGE[:2]).uid
    page = client.get(f"/admin/history/weapons/{uid}/")
    assert "by eddie in release 3 on line 1.0, carried by olga" in " ".join(
        strip_tags(page.text).split()
    )
    _, (field,), _ = page.context["revisions"][0]
    assert [str(edit.actor) for edit in field.edits] == ["eddie"]
    assert "which eddie wrote" in client.get("/admin/releases/4/").text


@pytest.mark.parametrize("is_closed", [False, True])
def test_a_lines_release_links_into_that_line(fix, reviewer, is_closed):
    if is_closed:
        close_line(name="1.0", actor=reviewer)
    client, uid = logged_in(reviewer), content_at(1).named(*DAMAGE[:2]).uid
    history = f"/line/1.0/admin/history/weapons/{uid}/"
    assert f'href="{history}"' in client.get("/admin/releases/3/", follow=True).text
    assert [each.release.number for each in client.get(history).context["page"]] == [3, 1]
    assert client.get("/line/1.0/admin/releases/2/?tab=files").url == "/admin/releases/2/?tab=files"


def test_a_closed_line_has_no_rows_but_keeps_its_releases(fix, editor, reviewer):
    draft, files = on_line(editor, *DAMAGE, 4), export_release(3).manifest
    with pytest.raises(WrongState, match=f"in progress: #{draft.pk}"):
        close_line(name="1.0", actor=reviewer)
    close_draft(draft_id=draft.pk, actor=editor)
    close_line(name="1.0", actor=reviewer)
    forget_all()
    assert not Action.objects.published("1.0").exists()
    assert (export_release(line="1.0").manifest, list(find_damage())) == (files, [])
    with pytest.raises(WrongState, match=r"Line 1\.0 is closed"):
        open_draft(actor=editor, line="1.0")
    with pytest.raises(WrongState, match=r"Line 1\.0 is closed"):
        reopen_draft(draft_id=draft.pk, actor=editor)
    assert logged_in(editor).get("/line/1.0/admin/weapons/weapon/").url == "/admin/weapons/weapon/"
    reopen_line(name="1.0", actor=reviewer)
    assert force(reopen_draft(draft_id=draft.pk, actor=editor)).previous == 3


def test_who_may_start_a_line_and_under_what_name(line, editor, reviewer):
    with pytest.raises(Forbidden):
        start_line(name="2.0", number=1, actor=editor)
    with pytest.raises(WrongState, match="cannot be closed"):
        close_line(name="main", actor=reviewer)
    api = api_as(reviewer)
    for name, status in {"Main": 409, "1.0": 409, "a/b": 400, "..": 400, "x" * 41: 400}.items():
        body = {"name": name, "from": 1}
        assert api.post("/api/v1/lines/", body, "application/json").status_code == status


def test_the_api_tells_the_whole_story(published, admin):
    api = api_as(admin)

    def post(route, **body):
        return api.post(f"/api/v1/{route}", body, "application/json").json()

    assert post("lines/", name="1.0", **{"from": 1})["release"] == 1
    draft = post("drafts/", line="1.0")
    skill = api.get("/api/v1/skills/seed_spit/").json() | {"cooldown_ms": 1}
    address = f"/api/v1/drafts/{draft['id']}/skills/seed_spit/"
    api.put(address, skill, "application/json", headers={"If-Match": "*"})
    assert post(f"drafts/{draft['id']}/publish/", reason="Urgent") == {"release": 2}
    assert post("lines/1.0/close/") == {
        "name": "1.0",
        "release": 2,
        "open": False,
        "missing_from_main": [2],
    }
    assert post("releases/2/carry/", line="main")["line"] == "main"
    assert post("lines/1.0/reopen/")["open"]


def test_pages_say_their_line_and_keep_it(fix, editor):
    client = logged_in(editor)
    listed = client.get("/line/1.0/admin/weapons/weapon/").text
    assert "<summary>Line 1.0</summary>" in listed
    assert 'href="/line/1.0/admin/releases/"' in listed
    mine = open_draft(actor=editor)
    address = client.post("/line/1.0/admin/edit/?next=/line/1.0/admin/").url
    assert address not in ("/line/1.0/admin/", f"/draft/{mine.pk}/admin/")
    assert "<summary>Line 1.0</summary>" in client.get(address).text
    assert client.get(f"/draft/{fix.workspace_id}/admin/").url == "/line/1.0/admin/"
    assert "Carry to main" in client.get("/admin/lines/1.0/", follow=True).text
    for unknown in "/line/2.0/admin/", f"/draft/{get_line('1.0').pk}/admin/":
        assert client.get(unknown).status_code == 404


def test_a_team_without_lines_sees_one_button(published, reviewer):
    text = logged_in(reviewer).get("/admin/releases/1/").text
    assert "Promote, or start a line" in text
    assert not any(words in text for words in ("Line main", "Carry to", "All lines"))


def test_a_webhook_hears_only_of_main_until_told_otherwise(line, editor):
    for name in "main", "1.0", "main, 1.0", "*":
        Webhook.objects.create(name=name, url="https://example.com/", lines=name)
    draft = on_line(editor, *DAMAGE, 3)
    force(draft)
    heard = {each.webhook.name: json.loads(each.body)["data"] for each in Delivery.objects.all()}
    assert {name: data["line"] for name, data in heard.items()} == dict.fromkeys(
        ["1.0", "main, 1.0", "*"], "1.0"
    )
    assert mail_text(draft.events.last())[0].startswith("[contentdb, line 1.0] ")


def test_verify_and_repair_cover_a_line(fix):
    with allow_direct_writes():
        Action.objects.published("1.0").filter(damage=4).update(damage=5)
    found = ["Line 1.0: Garden Rake › Step on it › action 1: damage 4 → 5 (+25%)"]
    assert (list(find_damage()), list(repair_rows()), list(find_damage())) == (found, found, [])
