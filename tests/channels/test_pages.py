from datetime import UTC, datetime

from playwright.sync_api import expect

from apps.channels.actions import promote
from apps.channels.queries import current_release, lineup_of
from tests.acting import COOLDOWN, DAMAGE, logged_in, release


def address(number):
    return f"/admin/promote/?release={number}&channel=live"


def test_a_team_without_channels_sees_one_button_on_a_releases_page(admin):
    client = logged_in(admin)
    for page in ("", "releases/", "accounts/token/add/", "api/webhook/add/"):
        assert "channel" not in client.get(f"/admin/{page}").text.lower()
    assert '<details class="plain card ship">' in client.get("/admin/releases/1/").text


def test_a_promotion_from_a_stale_page_is_refused_and_shows_the_new_changes(reviewer):
    client = logged_in(reviewer)
    promote(actor=reviewer, channel="live", number=1)
    seen = client.get(address(3)).context["lineup"].version
    promote(actor=reviewer, channel="live", number=2)
    page = client.post(address(3), {"seen": seen})
    assert ("has changed since you looked" in page.text, current_release("live")) == (True, 2)
    (field,) = page.context["shown"][0].fields
    assert (field.old, field.new) == ("20", "30")
    client.post(address(3), {"seen": page.context["lineup"].version})
    assert current_release("live") == 3


def test_times_are_the_teams(reviewer, settings):
    settings.TIME_ZONE = "Europe/Berlin"
    client, seen = logged_in(reviewer), lineup_of("live").version
    twice = client.post(address(2), {"seen": seen, "at": "2037-10-25T02:30"})
    assert "ambiguous" in twice.text
    page = client.post(address(2), {"seen": seen, "at": "2037-07-03T18:00"}, follow=True)
    assert "Fri 3 Jul 2037, 18:00 CEST" in page.text
    assert lineup_of("live").scheduled[0].starts_at == datetime(2037, 7, 3, 16, tzinfo=UTC)


def test_a_wrong_release_or_name_is_explained(reviewer):
    client = logged_in(reviewer)
    assert "There is no release 9" in client.get(address(9)).text
    assert "named by its number" in client.get(address("x")).text
    assert "small letters" in client.get(f"{address(1)}/eu").text


def test_new_crash_warnings_come_before_the_button_and_old_ones_are_counted(editor, reviewer):
    release(editor, *DAMAGE, 2_000_000_000)
    client = logged_in(reviewer)
    promote(actor=reviewer, channel="live", number=1)
    page = client.get(address(4)).text
    assert page.index("adds 1 way to crash the game") < page.index("Promote release 4 to live")
    promote(actor=reviewer, channel="live", number=4, accept_crashes=True)
    release(editor, *COOLDOWN, 5)
    page = client.get(address(5)).text
    assert "to crash the game" not in page
    assert "1 crash warning that release 4 has too" in page


def test_the_token_form_offers_the_channels(reviewer):
    promote(actor=reviewer, channel="live", number=1)
    client, form = logged_in(reviewer), {"user": reviewer.pk, "channel": "live"}
    refused = client.post("/admin/accounts/token/add/", form | {"scope": "read"})
    assert "can only have the scope export" in refused.text
    client.post("/admin/accounts/token/add/", form | {"scope": "export"})
    assert reviewer.tokens.get().channel == "live"


def test_on_a_line_the_page_offers_that_lines_latest_release(hotfix, reviewer):
    client = logged_in(reviewer)
    assert "Promote release 4 to live" in client.get("/line/1.0/admin/promote/?channel=live").text
    assert "Promote release 3 to live" in client.get("/admin/promote/?channel=live").text


def test_a_served_release_shows_its_line_and_its_crash_warnings(hotfix, reviewer):
    promote(actor=reviewer, channel="live", number=hotfix.number, accept_crashes=True)
    client = logged_in(reviewer)
    for page in ("/admin/channels/", "/admin/channels/live/", address(3)):
        text = client.get(page).text
        assert (">line 1.0<" in text, "adds 1 crash warning" in text) == (True, True), page
    assert "the later" not in client.get(address(3)).text


def test_a_lines_release_links_into_that_line(hotfix, reviewer):
    client = logged_in(reviewer)
    assert 'href="/line/1.0/admin/history/weapons/' in client.get(address(4)).text
    promote(actor=reviewer, channel="live", number=4, accept_crashes=True)
    assert 'href="/line/1.0/admin/releases/4/"' in client.get("/admin/channels/").text


def test_the_typed_time_outlasts_paging_and_another_release(browse, reviewer, monkeypatch):
    monkeypatch.setattr("apps.channels.views.CHANGES_A_PAGE", 5)
    page = browse(reviewer)
    page.goto(address(3))
    page.get_by_label("From").fill("2037-07-03T18:00")
    page.get_by_role("link", name="Next").click()
    page.wait_for_url("**page=2**")
    page.get_by_role("spinbutton", name="Release").fill("2")
    page.keyboard.press("Enter")
    page.get_by_role("button", name="Promote release 2").click()
    expect(page.get_by_text("will serve release 2 from 3 Jul 2037, 18:00")).to_be_visible()
    assert lineup_of("live").release is None


def test_typing_another_release_takes_the_button_for_the_old_one_away(browse, reviewer):
    page = browse(reviewer)
    page.goto(address(3))
    page.get_by_role("spinbutton", name="Release").fill("2")
    expect(page.get_by_role("button", name="Promote release 3")).to_be_hidden()
    page.keyboard.press("Enter")
    expect(page.get_by_role("button", name="Promote release 2")).to_be_visible()
