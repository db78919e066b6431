"""Relaxing and confirming guesses in the admin."""

import json
from urllib.parse import urlencode

import pytest

from apps.adopted.types.shapes import record_shape
from apps.documents.files.learning import Contradicted
from apps.documents.jsontext.source import Source
from apps.documents.refusals import Invalid
from apps.review.actions.import_files import import_files
from tests.acting import api_as, content_in, form_of, logged_in, page_of
from tests.adopting import SEASONS, STALLS, TEXTS, adopt, text_of, uploads

LESSON = "rounds may now be a number with decimals: 1 of 4 is"


@pytest.fixture
def client(editor):
    return logged_in(editor)


def seasons(**first):
    records = Source(SEASONS, TEXTS[SEASONS].encode()).value
    return {SEASONS: json.dumps([records[0] | first, *records[1:]])}


def keys_of(draft):
    return record_shape("seasons", content_in(draft).declared).json_schema.json["properties"]


def test_one_press_in_a_form_relaxes_and_saves_and_review_says_why(draft, client, viewer):
    address = page_of(draft, "seasons", "winter")
    refused = client.post(address, form_of(client.get(address)) | {"record.rounds": "2.5"})
    assert LESSON in refused.text
    assert keys_of(draft)["rounds"]["type"] == "integer"
    saved = client.post(address, form_of(refused) | {"relax": ""}, follow=True)
    assert "Saved winter" in saved.text
    assert '"rounds": 2.5' in text_of(content_in(draft), SEASONS)
    assert LESSON in logged_in(viewer).get(f"/draft/{draft.pk}/admin/drafts/{draft.pk}/").text


def test_a_form_takes_a_name_that_a_guessed_reference_does_not_know(draft, client):
    stall = next(iter(content_in(draft).of("market-stalls").values()))
    address = page_of(draft, "market-stalls", stall.name)
    form = form_of(client.get(address))
    typed = {next(name for name in form if name.endswith(".weapon")): "Halberd"}
    refused = client.post(address, form | typed)
    assert "weapon may now name what is outside" in refused.text
    assert client.post(address, form_of(refused) | {"relax": ""}).status_code == 302
    assert '"Halberd"' in text_of(content_in(draft), STALLS)


def test_the_grid_relaxes_only_the_guesses_that_were_accepted(draft, client):
    herbs = [{"id": name} for name in ("sage", "mint", "dill", "rue", "balm", "yarrow")]
    teas = [{"id": f"tea {index}", "herb": herb["id"]} for index, herb in enumerate(herbs)]
    adopt({"herbs.json": json.dumps(herbs), "teas.json": json.dumps(teas)}, draft)
    address = f"/draft/{draft.pk}/admin/balance/teas/"
    line = client.get(f"{address}rows/").json()["lines"][0]["id"]
    sent = {"edits": json.dumps([{"line": line, "column": "herb", "was": "sage", "text": "kelp"}])}
    lessons = client.post(f"{address}save/", sent | {"accepted": "another"}).json()["lessons"]
    assert "herb may now name what is outside" in "".join(lessons.values())
    assert "kelp" not in text_of(content_in(draft), "teas.json")
    assert client.post(f"{address}save/", sent | {"accepted": [*lessons]}).json() == {}
    assert "Saved 1 changed record, and relaxed" in client.get(address).text
    assert "kelp" in text_of(content_in(draft), "teas.json")


def test_the_problems_page_relaxes_one_or_all(draft, client, editor):
    adopt(seasons(wind=1, rain=True, fog="thick"), draft)
    problems = api_as(editor).get(f"/api/v1/drafts/{draft.pk}/problems/").json()["problems"]
    own = [each for each in problems if each["code"] == "unknown-key"]
    assert [(each["file"], each["guess"]) for each in own] == [(SEASONS, True)] * 3
    address = f"/draft/{draft.pk}/admin/problems/"
    first, *others = client.get(address).context["lessons"]
    page = client.post(f"{address}relax/", {"lessons": first.key}, follow=True)
    assert [each.key for each in page.context["lessons"]] == [each.key for each in others]
    sent = {"lessons": " ".join(each.key for each in others)}
    assert "Relaxed 2 guesses" in client.post(f"{address}relax/", sent, follow=True).text
    assert {"wind", "rain", "fog"} <= keys_of(draft).keys()
    assert "Nothing was relaxed" in client.post(f"{address}relax/", sent, follow=True).text


def test_a_confirmed_key_stands_until_somebody_calls_it_a_guess_again(draft, client, editor):
    def send(**options):
        files = uploads(seasons(rounds=2.5))
        return import_files(actor=editor, uploads=files, draft_id=draft.pk, **options)

    with pytest.raises(Contradicted):
        send()
    keys = f"/draft/{draft.pk}/admin/records/seasons/keys/"
    address = f"{keys}edit/?{urlencode({'at': json.dumps(['properties', 'rounds'])})}"
    client.post(address, form_of(client.get(address)) | {"confirm_guesses": "on"})
    guesses = {row.place.name: row.guesses for row in client.get(keys).context["rows"]}
    assert (guesses["rounds"], guesses["growth"]) == ([], ["type", "being required"])
    with pytest.raises(Invalid):
        send(learn=True)
    assert not client.post(keys, {"confirm_all": ""}, follow=True).context["has_guesses"]
    client.post(keys, {"guess": ""})
    assert f"Seasons › {LESSON}." in send(learn=True).notes
