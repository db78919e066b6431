import json

import pytest
from django.db import connection
from django.test.utils import CaptureQueriesContext

from apps.channels.actions import cancel_promotion, promote, roll_back
from apps.notifications.models import Webhook
from apps.notifications.send import send_due
from tests.acting import api_as

FILE, LIVE = "/api/v1/export/attacks.json", "/api/v1/channels/live/"


def put(api, body, **headers):
    return api.put(LIVE, body, "application/json", headers=headers)


def test_a_channels_export_answers_304_until_a_promotion(reviewer):
    api, address = api_as(reviewer), f"{FILE}?channel=live"
    put(api, {"release": 1})
    first = api.get(address)
    assert first.content == api.get(f"{FILE}?release=1").content
    assert first["Cache-Control"] == "private, no-cache"
    again = {"If-None-Match": first["ETag"]}
    with CaptureQueriesContext(connection) as queries:
        assert api.get(address, headers=again).status_code == 304
    assert len(queries) <= 5
    put(api, {"release": 2})
    later = api.get(address, headers=again)
    assert (later.status_code, later["Contentdb-Release"]) == (200, "2")


@pytest.mark.parametrize(
    ("query", "status"),
    [
        ("channel=lvie", 404),
        *(
            (wrong, 400)
            for wrong in [
                "channel=",
                "channel=live&release=1",
                "channel=%00",
                "channel=live&line=main",
            ]
        ),
        *(
            (f"{name}=x", 400)
            for name in ["chanel", "Channel", "chan", "channel_name", "relase", "lien"]
        ),
        ("env=live", 400),
        *((other, 200) for other in ["_=1712", "t=1", "v=2", "cache=no", "build=x", "x=%00"]),
    ],
)
@pytest.mark.portable
def test_a_misspelling_never_serves_the_latest_and_a_cache_buster_does(reviewer, query, status):
    promote(actor=reviewer, channel="live", number=1)
    assert api_as(reviewer).get(f"{FILE}?{query}").status_code == status


def test_a_script_schedules_cancels_and_rolls_back(reviewer, editor, tomorrow):
    api = api_as(reviewer)
    assert put(api_as(editor), {"release": 1}).status_code == 403
    etag = put(api, {"release": 1})["ETag"]
    assert put(api, {"release": 2}, **{"If-Match": etag}).json()["release"] == 2
    assert put(api, {"release": 3}, **{"If-Match": etag}).status_code == 412
    assert put(api, {"release": 3, "time": tomorrow.isoformat()}).status_code == 400
    (later,) = put(api, {"release": 3, "at": tomorrow.isoformat()}).json()["scheduled"]
    assert api.post(f"{LIVE}scheduled/{later['id']}/cancel/").json()["scheduled"] == []
    assert api.post(f"{LIVE}rollback/").json()["release"] == 1
    (listed,) = api.get("/api/v1/channels/").json()["results"]
    assert [each["release"] for each in listed["past"]] == [1, 2, 1]


def test_a_star_asks_for_a_new_channel_or_for_one_that_exists(reviewer):
    api = api_as(reviewer)
    steps = [("If-Match", 1), ("If-None-Match", 1), ("If-None-Match", 2), ("If-Match", 3)]
    answers = [put(api, {"release": number}, **{header: "*"}) for header, number in steps]
    assert [answer.status_code for answer in answers] == [412, 200, 412, 200]
    assert [each["release"] for each in answers[-1].json()["past"]] == [1, 3]


def test_the_hours_that_berlin_repeats_and_skips(reviewer, settings):
    settings.TIME_ZONE, api = "Europe/Berlin", api_as(reviewer)
    for at in ("2037-10-25T02:30+02:00", "2037-10-25T00:30Z", "2037-10-25T02:30+01:00") * 2:
        scheduled = put(api, {"release": 2, "at": at}).json()["scheduled"]
    assert [each["at"][-6:] for each in scheduled] == ["+02:00", "+01:00"]
    assert put(api, {"release": 3, "at": "2037-10-25T01:30Z"}).status_code == 409
    for at in ("2037-03-29T02:30", "2037-10-25T02:30", "9999-12-31T23:59Z", "0001-01-01T00:00"):
        assert put(api, {"release": 3, "at": at}).status_code == 400, at


def test_a_channels_token_may_name_only_the_line_of_a_served_release(hotfix, live, reviewer):
    promote(**live, number=4, accept_crashes=True)
    api = api_as(reviewer, "export", channel="live")
    queries = ["release=4&line=1.0", "line=1.0", "release=1&line=1.0", "release=4&line=2.0"]
    assert [api.get(f"{FILE}?{query}").status_code for query in queries] == [200, 403, 403, 403]


def test_a_channels_token_reaches_only_what_it_has_served(reviewer, tomorrow, wait_until):
    promote(actor=reviewer, channel="live", number=1)
    promote(actor=reviewer, channel="live", number=3, at=tomorrow)
    promote(actor=reviewer, channel="staging", number=2)
    api = api_as(reviewer, "export", channel="live")

    def status(route):
        return api.get(f"/api/v1/{route}").status_code

    assert api.get(FILE)["Contentdb-Release"] == "1"
    assert api.get(LIVE).json()["scheduled"] == []
    assert [each["number"] for each in api.get("/api/v1/releases/").json()["results"]] == [1]
    beyond = [
        *(f"{route}?release={n}" for route in ("export/", "schemas/attacks.json") for n in (3, 9)),
        *[
            "export/?channel=staging",
            "channels/staging/",
            "export/?line=main",
            "lines/",
            "releases/3/",
            "releases/9/",
        ],
        *["releases/3/changes/?since=1", "releases/1/changes/?since=3"],
    ]
    assert {status(route) for route in beyond} == {403}
    wait_until(tomorrow)
    assert status("export/?release=1") == status("releases/3/changes/?since=1") == 200
    assert status("releases/3/changes/") == 403  # its parent was never served


def test_a_webhook_hears_of_a_promotion_once_when_it_takes_effect(
    reviewer, receiver, settings, tomorrow, wait_until
):
    settings.CONTENTDB_WEBHOOK_HOSTS = {"127.0.0.1"}
    Webhook.objects.create(url=receiver.url)
    Webhook.objects.create(url=receiver.url, on_promoted=False)
    live = {"actor": reviewer, "channel": "live"}

    def heard():
        send_due()
        messages = [json.loads(body)["data"] for _, body in receiver.requests]
        return [(each["release"], each["rollback"]) for each in messages]

    promote(**live, number=1)
    cancel_promotion(**live, promotion_id=promote(**live, number=2, at=tomorrow).pk)
    promote(**live, number=3, at=tomorrow)
    assert heard() == [(1, False)]
    wait_until(tomorrow)
    assert heard() == heard() == [(1, False), (3, False)]
    roll_back(**live)
    assert heard()[2:] == [(1, True)]
