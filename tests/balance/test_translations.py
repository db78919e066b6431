"""The translators' page and its sheet."""

import csv
import io
import json
import re
from unittest.mock import patch

import pytest
from django.core.files.uploadedfile import SimpleUploadedFile

from apps.adopted.strings.outdated import former_source
from apps.balance.translations.actions import set_languages
from apps.content.actions import delete_records
from apps.content.problems import problems_of
from apps.documents.refusals import InUse
from apps.documents.values import ABSENT
from apps.review.actions.drafts import open_draft
from apps.review.actions.restore import restore_release
from apps.review.proposals import proposal_of
from apps.review.queries import get_draft
from tests.acting import api_as, change, content_in, force, logged_in, page_of
from tests.adopting import adopt, text_of
from tests.translating import DE, EN, FR, LANGUAGES


@pytest.fixture
def draft(db, editor):
    adopt(LANGUAGES)
    return open_draft(actor=editor)


def address(draft, rest="?language=de"):
    return f"/draft/{draft.pk}/admin/translate/strings/{rest}"


def shown(client, draft, query=""):
    rows = client.get(address(draft) + query).context["rows"]
    return [record.name for record, *_ in rows]


def typed(page, **texts):
    cells = {record.name: cells[0]["name"] for record, _, cells in page.context["rows"]}
    return {"seen": page.context["seen"], **{cells[name]: text for name, text in texts.items()}}


def german(draft, name):
    doc = content_in(draft).named("strings", name).doc
    return doc.get("de"), former_source(doc, "de")


def test_the_page_searches_filters_and_counts(draft, editor):
    change(draft, editor, "strings", "wasp", ("en",), "Hornet")
    change(draft, editor, "strings", "pick", ("de",), "gepflückt")
    client = logged_in(editor)
    assert shown(client, draft, "&show=missing") == ["vole", "slug"]
    assert shown(client, draft, "&show=outdated") == shown(client, draft, "&q=wespe") == ["wasp"]
    assert shown(client, draft, "&show=faulty") == ["pick"]
    coverage = {each.language: each for each in client.get(address(draft)).context["coverage"]}
    assert coverage["de"][2:] == (50, {"missing": 2, "outdated": 1, "faulty": 1})


def test_the_sidebar_leads_to_the_page(draft, editor):
    assert (
        f'href="{address(draft, "")}"'
        in logged_in(editor).get(f"/draft/{draft.pk}/admin/problems/").text
    )


def test_a_translator_fills_in_one_string_and_says_that_another_is_still_right(draft, editor):
    change(draft, editor, "strings", "wasp", ("en",), "A wasp")
    client = logged_in(editor)
    page = client.get(address(draft))
    sent = typed(page, vole="Wühl-\r\nmaus") | {"right": list(typed(page, wasp=""))[1]}
    assert "Saved 2 strings." in client.post(address(draft), sent, follow=True).text
    assert (german(draft, "vole"), german(draft, "wasp")) == (("Wühl-\nmaus", ""), ("Wespe", ""))


def test_a_conflict_keeps_what_was_typed_until_it_is_saved_again(draft, editor, other_editor):
    client, missing = logged_in(editor), address(draft) + "&show=missing"
    sent = typed(client.get(missing), vole="Maus", slug="Schnecke")
    change(draft, other_editor, "strings", "vole", ("de",), "Wühlmaus")
    page = client.post(missing, sent)
    assert re.search("is a conflict.*Wühlmaus", page.text)
    assert {cells[0]["text"] for *_, cells in page.context["rows"]} == {"Maus", "Schnecke"}
    client.post(missing, sent | {"seen": page.context["seen"]})
    assert (german(draft, "vole"), german(draft, "slug")) == (("Maus", ""), ("Schnecke", ""))


def test_a_sheet_comes_back_and_knows_which_source_it_showed(draft, editor):
    client = logged_in(editor)
    sheet = client.get(address(draft, "sheet.csv?language=de&show=missing")).content
    head, *rows = csv.reader(io.StringIO(sheet.decode("utf-8-sig")))
    assert head == ["record", "part", "English (en)", "German (de)", "contentdb id"]
    rows[0][3], rows[1][3] = "Maus", "Schnecke"
    change(draft, editor, "strings", "slug", ("en",), "Snail")
    csv.writer(out := io.StringIO()).writerows([head, *rows])
    back = SimpleUploadedFile("strings.csv", out.getvalue().encode())
    client.post(f"/draft/{draft.pk}/admin/balance/strings/upload/", {"sheet": back})
    assert (german(draft, "vole"), german(draft, "slug")) == (("Maus", ""), ("Schnecke", "Slug"))


def test_a_missing_string_warns_only_in_the_draft_that_removes_it(draft, editor):
    change(draft, editor, "strings", "wasp", ("de",), ABSENT)
    added = proposal_of(get_draft(draft.pk)).checks.added
    assert [(p.code.name, p.record, p.file) for p in added] == [("missing-string", "wasp", DE)]
    page = logged_in(editor).get(f"/draft/{draft.pk}/admin/problems/").text
    assert "loses its translation into German" in page
    assert "No other problems." in page
    force(draft)
    assert problems_of(content_in()) == []


def test_the_team_changes_the_source_and_requires_a_language(draft, editor):
    change(draft, editor, "strings", "wasp", ("en",), "Hornet")
    sent = {"source": "fr", "required": "de"}
    logged_in(editor).post(address(draft, "languages/"), sent)
    force(draft)
    found = {(p.code.name, p.record, p.file) for p in problems_of(content_in())}
    assert {("missing-string", "slug", DE), ("unknown-string", "vole", EN)} <= found
    assert german(None, "wasp") == ("Wespe", "Wasp")


def test_review_sums_up_the_strings_whose_source_has_changed(draft, editor):
    set_languages(workspace_id=draft.pk, actor=editor, slug="strings", source="de", required=[])
    client = logged_in(editor)
    page = client.get(f"/draft/{draft.pk}/admin/drafts/{draft.pk}/")
    assert [each.item.change.kind.slug for each in page.context["shown"]] == ["record_types"]
    found = client.get(f"/draft/{draft.pk}/admin/drafts/{draft.pk}/?q=wasp").text
    assert "<del>id, shown as en</del> → <ins>id, shown as de</ins>" in found


def test_a_translation_from_before_the_new_source_can_be_still_right(draft, editor):
    change(draft, editor, "strings", "wasp", ("en",), "Hornet")
    client = logged_in(editor)
    client.post(address(draft, "languages/"), {"source": "fr"})
    page = client.get(address(draft))
    client.post(address(draft), typed(page) | {"right": list(typed(page, wasp=""))[1]})
    assert german(draft, "wasp") == ("Wespe", "")


def test_the_source_file_goes_only_with_all_the_others(draft, editor):
    def delete(*paths):
        files = [content_in(draft).named("file-types", path) for path in paths]
        seen = {file.uid: file.version for file in files}
        return delete_records(workspace_id=draft.pk, actor=editor, kind=files[0].kind, seen=seen)

    with pytest.raises(InUse, match=f"{EN} is the source language"):
        delete(EN, DE)
    assert not delete(EN, DE, FR).of("strings")


def test_a_release_is_restored_although_it_lacks_todays_source(draft, editor):
    number = draft.workspace.base
    adopt({"lang/it.json": '{"wasp": "Vespa"}'}, draft)
    logged_in(editor).post(address(draft, "languages/"), {"source": "it"})
    force(draft)
    content = content_in(restore_release(number=number, actor=editor))
    assert (text_of(content, EN), problems_of(content)) == (LANGUAGES[EN], [])


def test_a_partial_file_keeps_the_other_translations(draft, editor):
    force(change(draft, editor, "strings", "vole", ("de",), "Maus"))
    assert "lacks pick" in adopt({DE: '{"wasp": "Hornisse"}'}).notes[0]
    adopt({DE: '{"slug": "Schnecke"}'})
    names = "pick", "wasp", "vole", "slug"
    assert [german(None, n)[0] for n in names] == ["%s gepflückt", "Hornisse", "Maus", "Schnecke"]


def test_deleting_a_language_file_leaves_the_others(draft, editor):
    file = content_in(draft).named("file-types", FR)
    seen = {file.uid: file.version}
    left = delete_records(workspace_id=draft.pk, actor=editor, kind=file.kind, seen=seen)
    assert "fr" not in left.named("strings", "wasp").doc
    assert (text_of(left, DE), problems_of(left)) == (LANGUAGES[DE], [])


def test_files_imported_one_by_one_keep_what_was_done_meanwhile(draft, editor):
    force(change(draft, editor, "strings", "vole", ("de",), "Maus"))
    adopt({EN: LANGUAGES[EN].replace("Wasp", "Hornet")})
    assert german(None, "wasp") == ("Wespe", "Wasp")
    adopt({DE: LANGUAGES[DE].replace("Wespe", "Hornisse")})
    assert (german(None, "wasp"), german(None, "vole")) == (("Hornisse", ""), ("Maus", ""))


def test_the_api_does_not_take_the_key_for_indonesian(draft, editor):
    adopt({"lang/id.json": '{"wasp": "Tawon"}'}, draft)
    api, route = api_as(editor), f"/api/v1/drafts/{draft.pk}/strings/vole/"
    answer = api.get(route)
    body, headers = answer.json() | {"de": "Maus"}, {"If-Match": answer["ETag"]}
    assert api.put(route, body, "application/json", headers=headers).status_code == 200
    assert "id" not in content_in(draft).named("strings", "vole").doc


def test_clearing_a_string_that_the_source_lacks_removes_it(draft, editor):
    adopt({DE: LANGUAGES[DE].replace("{", '{"stale": "Alt",')}, draft)
    client = logged_in(editor)
    client.post(address(draft), typed(client.get(address(draft)), stale=""))
    assert not content_in(draft).named("strings", "stale")


@pytest.mark.parametrize("keys", ["Control+Enter", "Control+s"])
def test_enter_goes_to_the_next_string_and_a_shortcut_saves(draft, editor, browse, keys):
    page = browse(editor)
    page.goto(address(draft) + "&show=missing")
    page.get_by_label("vole in German").click()
    page.keyboard.type("Maus\nSchnecke")
    page.keyboard.press(keys)
    page.get_by_text("Saved 2 strings.").wait_for()
    assert (german(draft, "vole"), german(draft, "slug")) == (("Maus", ""), ("Schnecke", ""))


def test_a_folder_that_was_adopted_as_records_stays_so_until_it_is_found_again(db, editor):
    files = dict.fromkeys([EN, DE, FR], LANGUAGES[EN])
    with patch("apps.adopted.inference.plan.find_language_folders", return_value=[]):
        adopt(files)
    adopt({"lang/it.json": '{"a": "b"}'})
    assert not content_in().of("strings")
    adopt({"lang/it.json": '{"wasp": "Vespa"}'})
    draft, client = open_draft(actor=editor), logged_in(editor)
    for _ in range(2):
        client.post(f"/draft/{draft.pk}/admin/adopted/regroup/", {"folder": "lang", "find": ""})
        assert content_in(draft).named("strings", "wasp").doc["it"] == "Vespa"
        assert (text_of(content_in(draft), DE), problems_of(content_in(draft))) == (files[DE], [])


def test_a_file_that_is_moved_on_its_page_takes_its_language_along(draft, editor):
    client, uid = logged_in(editor), content_in(draft).named("file-types", DE).uid
    page = f"/draft/{draft.pk}/admin/adopted/files/{uid}/"
    version = client.get(page).context["record"].version
    client.post(page, {"path": "lang/de_AT.json", "version": version})
    force(draft)
    assert content_in().named("strings", "wasp").doc["de_AT"] == "Wespe"
    assert text_of(content_in(), "lang/de_AT.json") == LANGUAGES[DE]


def test_a_form_and_a_list_show_the_source_text_of_a_string_that_they_name(db, editor):
    pests = [{"id": name, "label": f"pest.{name}"} for name in ("wasp", "vole", "slug")]
    strings = {pest["label"]: f"The {pest['id']}" for pest in pests}
    adopt({EN: json.dumps(strings), "pests.json": json.dumps(pests)})
    for page in page_of(None, "pests", "wasp"), "/admin/records/pests/":
        assert "The wasp" in logged_in(editor).get(page).text
