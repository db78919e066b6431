from datetime import UTC, datetime

from apps.channels.actions import promote
from apps.channels.queries import current_release, lineup_of
from tests.acting import logged_in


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
