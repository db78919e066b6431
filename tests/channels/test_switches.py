"""A promotion that adds a crash warning is accepted first, and one that loses a fix says so."""

import re
from datetime import timedelta

import pytest

from apps.channels.actions import cancel_promotion, promote, roll_back
from apps.channels.queries import current_release, lineup_of
from apps.channels.switches import Switch
from apps.documents.refusals import UnacceptedCrashes, WrongState
from apps.review.actions.carry import carry_release
from apps.review.actions.dismiss import dismiss_fix
from apps.review.actions.drafts import open_draft
from tests.acting import COOLDOWN, DAMAGE, api_as, change, force, logged_in, release


@pytest.fixture
def crashing(editor):
    """Release 4 adds a crash warning, 5 inherits it, and 6 mends it."""
    for what in [(*DAMAGE, 60_000), (*COOLDOWN, 5), (*DAMAGE, 3)]:
        release(editor, *what)


def ticks_on(page):
    return re.findall(r'name="accept_crashes" value="(\w+)"', page.text)


def test_only_a_warning_that_is_new_to_the_channel_must_be_accepted(crashing, live, tomorrow):
    with pytest.raises(UnacceptedCrashes):
        promote(**live, number=5)
    promote(**live, number=3)
    for at in (None, tomorrow):
        with pytest.raises(UnacceptedCrashes):
            promote(**live, number=5, at=at)
    (accepted,) = promote(**live, number=4, accept_crashes=True).accepted_crashes
    assert accepted["code"] == "huge-number"
    assert promote(**live, number=5).accepted_crashes == []


def test_the_page_takes_a_tick_and_the_log_says_whose(crashing, reviewer):
    client, address = logged_in(reviewer), "/admin/promote/?release=5&channel=live"
    form = {"seen": lineup_of("live").version, "accept_crashes": "another warning"}
    refused = client.post(address, form)
    assert ("Nothing was promoted" in refused.text, lineup_of("live").release) == (True, None)
    client.post(address, form | {"accept_crashes": ticks_on(refused)})
    log = client.get("/admin/channels/live/").text
    assert "rita accepted 1 crash warning" in log
    assert "inherits 1 crash warning" in client.get("/admin/channels/").text


def test_rolling_back_to_a_crash_asks_first(crashing, live, reviewer):
    promote(**live, number=4, accept_crashes=True)
    promote(**live, number=6)
    client, form = logged_in(reviewer), {"seen": lineup_of("live").version}
    asked = client.post("/admin/channels/live/rollback/", form)
    assert ("Nothing has been rolled back" in asked.text, current_release("live")) == (True, 6)
    form["accept_crashes"] = ticks_on(asked)
    client.post("/admin/channels/live/rollback/", form)
    assert (current_release("live"), len(lineup_of("live").current.accepted_crashes)) == (4, 1)


def test_a_script_accepts_with_accept_crashes(crashing, reviewer):
    api, address = api_as(reviewer), "/api/v1/channels/live/"
    refused = api.put(address, {"release": 4}, "application/json")
    assert (refused.status_code, refused.json()["problems"][0]["crash"]) == (409, True)
    for body in ({"release": 4, "accept_crashes": True}, {"release": 6}):
        api.put(address, body, "application/json")
    assert api.post(f"{address}rollback/").status_code == 409
    past = api.post(f"{address}rollback/", {"accept_crashes": True}, "application/json").json()[
        "past"
    ]
    assert [len(each["accepted_crashes"]) for each in past] == [1, 0, 1]


@pytest.mark.parametrize("denied", ["crash", "huge-number"])
def test_a_denied_warning_cannot_be_accepted(crashing, live, settings, denied):
    promote(**live, number=4, accept_crashes=True)
    settings.CONTENTDB_DENY = {denied}
    promote(**live, number=5)
    promote(**live, number=6)
    with pytest.raises(WrongState, match="CONTENTDB_DENY"):
        promote(**live, number=4, accept_crashes=True)
    with pytest.raises(WrongState, match="CONTENTDB_DENY"):
        roll_back(**live, accept_crashes=True)


def test_a_schedule_never_brings_back_a_crash_that_nobody_accepted(crashing, live, tomorrow):
    promote(**live, number=4, accept_crashes=True)
    inheriting = promote(**live, number=5, at=tomorrow)
    promote(**live, number=6)
    assert "nobody accepted" in inheriting.cancellation.reason
    accepted = promote(**live, number=4, at=tomorrow, accept_crashes=True)
    promote(**live, number=5, at=tomorrow + timedelta(hours=1))
    promote(**live, number=3)
    assert [each.release_id for each in lineup_of("live").scheduled] == [4, 5]
    cancel_promotion(**live, promotion_id=accepted.pk)
    assert lineup_of("live").scheduled == []


def test_promoting_over_a_hotfix_says_so_until_it_is_carried(hotfix, live, editor, reviewer):
    promote(**live, number=4, accept_crashes=True)
    page = logged_in(reviewer).get("/admin/promote/?release=3&channel=live").text
    assert "This takes a fix away from live" in page
    assert "damage 30 → 10001" in page
    later = force(change(open_draft(actor=editor, line="1.0"), editor, *COOLDOWN, 5))
    assert Switch(4, later.number).dropped_fixes == []
    carried = force(carry_release(number=later.number, line="main", actor=editor))
    assert [fix.release for fix in Switch(later.number, 3).dropped_fixes] == [hotfix, later]
    assert [fix.release for fix in Switch(later.number, carried.number).dropped_fixes] == [hotfix]
    dismiss_fix(number=4, actor=reviewer)
    assert Switch(later.number, carried.number).dropped_fixes == []


def test_a_hotfix_warns_of_a_schedule_that_will_undo_it(hotfix, live, reviewer, tomorrow):
    promote(**live, number=3, at=tomorrow)
    body = {"release": 4, "accept_crashes": True}
    answer = api_as(reviewer).put("/api/v1/channels/live/", body, "application/json")
    (warning,) = answer.json()["warnings"]
    assert warning.startswith("Release 3, scheduled for")
    assert "lacks the fix of release 4" in logged_in(reviewer).get("/admin/channels/").text
