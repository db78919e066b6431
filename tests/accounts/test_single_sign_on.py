"""Against a real provider on loopback."""

import socket
import subprocess
import sys
from pathlib import Path
from urllib.parse import parse_qs, urlsplit

import httpx
import pytest
from django.contrib.auth import get_user
from django.contrib.auth.models import User
from django.contrib.sessions.models import Session
from django.test import Client
from playwright.sync_api import expect

from apps.accounts import single_sign_on
from apps.accounts.models import Identity
from apps.accounts.roles import role_of
from apps.accounts.tokens import authenticate, create_token
from apps.accounts.users import add_user
from tests.acting import DAMAGE, logged_in, page_of, value_in

SSO = "/admin/login/sso/"
NOOR = {"email": "noor@example.com", "email_verified": True}
DOTLESS = "\N{LATIN SMALL LETTER DOTLESS I}"
GROUPS = [("Game Design", "editor"), ("leads", "reviewer")]


@pytest.fixture(scope="module")
def provider(tmp_path_factory):
    program = Path(__file__).with_name("provider.py")
    command = [sys.executable, program, tmp_path_factory.mktemp("provider")]
    with subprocess.Popen(command, stdout=subprocess.PIPE, text=True) as server:
        try:
            with httpx.Client(base_url=server.stdout.readline().strip(), trust_env=False) as http:
                yield http
        finally:
            server.terminate()


def client_of(issuer):
    address = f"{issuer}/.well-known/openid-configuration"
    return {"server_metadata_url": address, "client_id": "contentdb", "client_secret": "secret"}


@pytest.fixture(autouse=True)
def _set_up(settings, provider, db):
    settings.CONTENTDB_OIDC = client_of(provider.base_url)


@pytest.fixture
def noor(db):
    return add_user("noor", "editor", email="Noor@example.com")


@pytest.fixture
def silence(settings, monkeypatch):
    """Calling it replaces the provider with one that takes connections and never answers."""
    with socket.create_server(("127.0.0.1", 0)) as server:

        def replace():
            monkeypatch.setattr(single_sign_on, "TIMEOUT", 0.05)
            address = f"http://127.0.0.1:{server.getsockname()[1]}"
            settings.CONTENTDB_OIDC = client_of(address)
            return server

        yield replace


@pytest.fixture
def way_back(provider):
    """Starts a login in a client, and gives the address to which the provider sends it back."""

    def start(client, subject="1", next="", **claims):
        provider.put(f"/users/{subject}", json=claims)
        there = client.post(SSO, {"next": next})["Location"]
        return provider.post(there, data={"sub": subject}).headers["Location"]

    return start


@pytest.fixture
def sign_on(way_back):
    """Gives the user who got in, or else the refusal."""

    def attempt(subject="1", **claims):
        client = Client()
        return outcome(client, way_back(client, subject, **claims))

    return attempt


def outcome(client, address):
    response = client.get(address)
    if (user := get_user(client)).is_authenticated:
        return user
    [message] = client.get(response["Location"]).context["messages"]
    return str(message)


def edit(admin, user, **changes):
    form = {"username": user.username, "email": user.email, "role": role_of(user), "is_active": 1}
    response = logged_in(admin).post(f"/admin/auth/user/{user.pk}/change/", form | changes)
    assert response.status_code == 302


def test_the_address_matches_once_and_the_subject_from_then_on(sign_on, noor):
    other = add_user("other", "admin", email="other@example.com")
    assert sign_on(**NOOR) == noor
    assert sign_on(email=other.email, email_verified=True) == noor
    assert sign_on() == noor


def test_another_subject_with_a_linked_address_waits_for_an_admin(sign_on, noor, admin):
    sign_on("old", **NOOR)
    assert "linked to another login" in sign_on("new", **NOOR)
    edit(admin, noor, unlink="on")
    assert sign_on("new", **NOOR) == noor


def test_the_same_subject_of_another_issuer_is_somebody_else(sign_on, noor, admin):
    Identity.objects.create(user=admin, issuer="https://before.example.com", subject="1")
    Identity.objects.create(user=noor, issuer="https://before.example.com", subject="2")
    assert sign_on("1", **NOOR) == noor


@pytest.mark.parametrize("verified", [{}, {"email_verified": False}, {"email_verified": "false"}])
def test_an_unverified_address_matches_nobody_even_in_a_group(settings, sign_on, noor, verified):
    settings.CONTENTDB_OIDC_ROLES = GROUPS
    assert "not verified" in sign_on(email=noor.email, groups=["leads"], **verified)
    assert not Identity.objects.exists()


def test_no_address_matches_no_account_that_has_none(sign_on, admin):
    assert "not verified" in sign_on(email="", email_verified=True, preferred_username="ada")


@pytest.mark.parametrize(
    ("stored", "claimed"),
    [
        ("kim@mit.example", f"k{DOTLESS}m@mit.example"),
        (f"kim@m{DOTLESS}t.example", "kim@mit.example"),
    ],
)
def test_a_letter_that_only_looks_alike_matches_nobody(sign_on, stored, claimed):
    add_user("kim", "admin", email=stored)
    assert "no account" in str(sign_on(email=claimed, email_verified=True))


def test_an_address_matches_only_if_one_active_person_has_it(sign_on, noor):
    twin = add_user("twin", "admin", email=noor.email)
    assert "Several accounts" in sign_on(**NOOR)
    User.objects.filter(pk=twin.pk).update(is_active=False)
    assert sign_on(**NOOR) == noor


@pytest.mark.parametrize("is_linked", [True, False])
def test_deactivation_stops_logins_and_tokens_whatever_the_groups(
    settings, sign_on, noor, admin, is_linked
):
    settings.CONTENTDB_OIDC_ROLES = GROUPS
    if is_linked:
        sign_on(**NOOR)
    _, secret = create_token(actor=noor, user=noor)
    edit(admin, noor, is_active="")
    assert "deactivated" in sign_on(**NOOR, groups=["leads"])
    assert authenticate(secret) is None
    assert Identity.objects.count() == is_linked


def test_groups_give_a_role_and_take_it_away(settings, sign_on, admin):
    settings.CONTENTDB_OIDC_ROLES = GROUPS
    assert "no account" in sign_on(**NOOR, groups=["canteen"])
    user = sign_on(**NOOR, groups=["leads", "Game Design"])
    assert (user.username, user.has_usable_password(), role_of(user)) == ("noor", False, "reviewer")
    assert role_of(sign_on(groups="Game Design")) == "editor"
    assert "None of your groups" in sign_on(groups=["canteen"])
    assert role_of(user) is None
    edit(admin, user, role="", is_active="")  # without having to choose a role first


def test_a_new_member_takes_neither_a_name_nor_an_unverified_address(settings, sign_on, admin):
    settings.CONTENTDB_OIDC_ROLES = GROUPS
    user = sign_on(preferred_username="Ada", email="ada@example.com", groups=["leads"])
    assert (user.username, user.email) == ("Ada-2", "")
    assert (
        sign_on("2", preferred_username="command line", groups=["leads"]).username == "command-line"
    )


def test_a_role_that_an_admin_gave_to_a_non_member_stays(settings, sign_on, noor, admin):
    settings.CONTENTDB_OIDC_ROLES = GROUPS
    assert role_of(sign_on(**NOOR)) == "editor"
    assert role_of(sign_on(groups=["leads"])) == "reviewer"
    edit(admin, noor, role="viewer")
    assert role_of(sign_on()) == "viewer"


def test_groups_leave_an_admin_with_a_password_alone(settings, sign_on, password):
    settings.CONTENTDB_OIDC_ROLES = GROUPS
    add_user("noor", "admin", password, email=NOOR["email"])
    assert role_of(sign_on(**NOOR, groups=["leads"])) == "admin"


def test_each_tab_returns_to_its_own_page_and_never_to_another_site(client, way_back, noor):
    asked = ["/draft/7/admin/weapons/?q=a&b", "https://elsewhere.example/", "//elsewhere.example/"]
    tabs = [way_back(client, next=page, **NOOR) for page in asked]
    assert [client.get(tab)["Location"] for tab in tabs] == [asked[0], "/admin/", "/admin/"]


def test_the_provider_gets_one_public_address_with_a_nonce_and_a_challenge(settings):
    settings.CONTENTDB_PUBLIC_URL = "https://content.example.com"
    there = Client(headers={"Host": "127.0.0.1:8000"}).post(f"/draft/7{SSO}")["Location"]
    sent = parse_qs(urlsplit(there).query)
    assert sent["redirect_uri"] == [f"https://content.example.com{SSO}"]
    assert sent["code_challenge_method"] == ["S256"]
    assert {"state", "nonce", "code_challenge"} <= sent.keys()


def test_the_way_back_works_only_in_the_browser_that_set_out(client, way_back, noor):
    back = way_back(client, **NOOR)
    assert "another browser" in outcome(Client(), back)
    assert outcome(client, back) == noor


def test_a_token_for_another_login_is_refused(client, provider, noor, caplog):
    provider.put("/users/1", json=NOOR)
    there = httpx.URL(client.post(SSO)["Location"]).copy_set_param("nonce", "another")
    back = provider.post(there, data={"sub": "1"}).headers["Location"]
    assert "did not confirm" in outcome(client, back)
    assert "nonce" in caplog.text


def test_claims_that_are_not_in_the_token_are_asked_for(settings, sign_on, noor):
    settings.CONTENTDB_OIDC_ROLES = GROUPS
    assert sign_on(userinfo=NOOR | {"groups": ["leads"]}) == noor
    assert role_of(noor) == "reviewer"


def test_a_wrong_client_secret_is_in_the_log(settings, sign_on, caplog):
    settings.CONTENTDB_OIDC["client_secret"] = "hunter2"
    assert "did not confirm" in sign_on(**NOOR)
    assert "invalid_client" in caplog.text
    assert "hunter2" not in caplog.text


def test_words_in_a_link_do_not_reach_the_login_page(client):
    assert "did not confirm" in outcome(client, f"{SSO}?error=x&error_description=Call+us")


def test_without_the_provider_a_password_still_works(client, way_back, silence, admin, password):
    back = way_back(client, **NOOR)
    server = silence()
    server.setblocking(False)
    assert "single sign-on" in client.get("/admin/login/").text
    with pytest.raises(BlockingIOError):  # showing the page called nobody
        server.accept()

    assert "not answering" in client.post(SSO, follow=True).text
    assert "not answering" in outcome(client, back)
    client.post("/admin/login/", {"username": admin.username, "password": password})
    assert get_user(client) == admin


def test_guessed_passwords_do_not_lock_out_single_sign_on(client, way_back, noor):
    for _ in range(10):
        response = client.post("/admin/login/", {"username": "noor", "password": "a guess"})
    assert response.status_code == 429
    assert outcome(client, way_back(client, **NOOR)) == noor


def test_without_the_settings_nothing_is_offered(settings, client):
    settings.CONTENTDB_OIDC = {}
    assert SSO not in client.get("/admin/login/").text
    assert client.post(SSO).status_code == 404


def test_an_admin_adds_a_person_without_a_password(sign_on, admin):
    form = {"username": "n", "email": NOOR["email"], "role": "viewer", "usable_password": "false"}
    assert (
        "uses single sign-on"
        in logged_in(admin).post("/admin/auth/user/add/", form, follow=True).text
    )
    assert sign_on(**NOOR).username == "n"


@pytest.fixture
def page(browse):
    return browse()


def go_to_provider(page):
    page.get_by_role("button", name="Continue with single sign-on").click()


def authorize(page, subject):
    page.get_by_placeholder("sub").fill(subject)
    page.get_by_role("button", name="Authorize").click()


def test_a_browser_is_told_of_each_refusal_and_then_gets_in(page, provider, noor):
    provider.put("/users/noor", json=NOOR)
    provider.put("/users/unverified", json=NOOR | {"email_verified": False})
    provider.put("/users/stranger", json=NOOR | {"email": "who@example.com"})
    page.goto("/admin/accounts/token/")
    for subject, refusal in [("unverified", "not verified"), ("stranger", "no account for who@")]:
        go_to_provider(page)
        authorize(page, subject)
        expect(page.get_by_text(refusal)).to_be_visible()
    go_to_provider(page)
    page.wait_for_url("**/authorize/*")
    there = httpx.URL(page.url)

    page.goto(str(there.copy_set_param("state", "wrong")))
    authorize(page, "noor")
    expect(page.get_by_text("That login has expired")).to_be_visible()
    assert not Identity.objects.exists()

    page.goto(str(there))
    authorize(page, "noor")
    page.wait_for_url("**/admin/accounts/token/")


def test_a_form_survives_the_login_a_refusal_and_an_outage(
    page, provider, silence, draft, editor, password
):
    User.objects.filter(pk=editor.pk).update(email=NOOR["email"])
    provider.put("/users/eddie", json=NOOR)
    page.goto(page_of(draft, *DAMAGE[:2]))
    go_to_provider(page)
    authorize(page, "eddie")

    def save_too_late(damage):
        page.get_by_label("Damage", exact=True).first.fill(str(damage))
        Session.objects.all().delete()
        page.get_by_role("button", name="Save", exact=True).click()
        go_to_provider(page)

    def expect_saved(damage):
        expect(page.get_by_text("Saved Pea Shooter")).to_be_visible()
        assert value_in(draft, *DAMAGE) == damage
        assert page.evaluate("sessionStorage.getItem('held form')") is None

    save_too_late(9)
    authorize(page, "eddie")
    expect_saved(9)

    save_too_late(8)
    page.get_by_role("button", name="Deny").click()
    expect(page.get_by_text("All that you typed is kept, and")).to_be_visible()
    go_to_provider(page)
    authorize(page, "eddie")
    expect_saved(8)

    silence()
    save_too_late(7)
    expect(page.get_by_text("not answering")).to_be_visible()
    page.locator("[name=username]").fill(editor.username)
    page.locator("[name=password]").fill(password)
    page.get_by_role("button", name="Log in").click()
    expect_saved(7)
