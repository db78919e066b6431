import pytest
from django.contrib.auth.models import User
from django.urls import reverse
from playwright.sync_api import expect

from apps.accounts.models import Token
from apps.accounts.roles import role_of
from apps.accounts.tokens import authenticate, create_token
from apps.accounts.users import add_user, command_line_user
from tests.acting import logged_in


def test_a_token_is_created_shown_once_and_revoked(browse, viewer):
    page = browse(viewer)
    page.goto(reverse("admin:accounts_token_add"))
    page.locator("[name=name]").fill("nightly build")
    page.get_by_label("Read: also").check()
    page.get_by_role("button", name="Create token").click()
    secret = page.locator("#secret").inner_text()
    assert authenticate(secret).scope == "read"

    page.get_by_role("link", name="Done").click()
    expect(page.get_by_text("nightly build")).to_be_visible()
    assert secret not in page.content()

    page.on("dialog", lambda dialog: dialog.accept())
    page.get_by_role("button", name="Revoke").click()
    expect(page.get_by_text("Revoked cdb_")).to_be_visible()
    assert authenticate(secret) is None


def test_other_peoples_tokens_are_out_of_reach_except_to_an_admin(client, editor, reviewer, admin):
    token, secret = create_token(actor=editor, user=editor)
    tokens = reverse("admin:accounts_token_changelist")
    revoke = reverse("admin:accounts_token_revoke", args=[token.pk])

    client.force_login(reviewer)
    assert token.prefix not in client.get(tokens).text
    assert client.post(revoke).status_code == 404
    client.post(reverse("admin:accounts_token_add"), {"user": editor.pk, "scope": "write"})
    assert Token.objects.count() == 1

    client.force_login(admin)
    assert token.prefix in client.get(tokens).text
    assert client.get(revoke).status_code == 405
    client.post(revoke)
    assert authenticate(secret) is None


def test_an_admin_adds_a_user_who_can_then_log_in(client, admin, password):
    client.force_login(admin)
    form = {"username": "maria", "role": "reviewer", "password1": password, "password2": password}
    client.post(reverse("admin:auth_user_add"), form)
    client.logout()

    client.post(reverse("admin:login"), {"username": "maria", "password": password})

    assert client.get(reverse("admin:index")).status_code == 200
    assert role_of(User.objects.get(username="maria")) == "reviewer"


def test_an_admin_changes_anybodys_role_but_their_own(client, admin, editor):
    client.force_login(admin)
    for user in (admin, editor):
        form = {"username": user.username, "role": "viewer"}
        response = client.post(reverse("admin:auth_user_change", args=[user.pk]), form)
        assert response.status_code == 302
        user.refresh_from_db()

    assert (role_of(editor), editor.is_active) == ("viewer", False)
    assert (role_of(admin), admin.is_active) == ("admin", True)


@pytest.mark.parametrize("page", ["changelist", "add"])
def test_only_an_admin_manages_users(client, reviewer, page):
    client.force_login(reviewer)
    assert client.get(reverse(f"admin:auth_user_{page}")).status_code == 403


def test_the_command_lines_account_is_not_managed_here(client, admin):
    client.force_login(admin)
    url = reverse("admin:auth_user_password_change", args=[command_line_user().pk])
    assert client.get(url).status_code == 404


def test_names_may_not_differ_only_in_case(admin, editor):
    add_user("Émile", "viewer")
    client, change = logged_in(admin), reverse("admin:auth_user_change", args=[editor.pk])
    for address in (change, reverse("admin:auth_user_add")):
        for name, taken in [("ADA", "ada"), ("émile", "Émile")]:
            response = client.post(address, {"username": name, "role": "editor"})
            assert f"There is already a user named {taken}." in response.text
    assert client.post(change, {"username": "Eddie", "role": "editor"}).status_code == 302


def test_the_api_browser_leads_to_the_login_which_says_what_to_do_about_a_password(client, db):
    response = client.get(reverse("api:docs"), follow=True)
    assert response.redirect_chain == [("/admin/login/?next=/api/v1/docs/", 302)]
    assert "Forgot your password?" in response.text


def test_sending_the_token_form_again_makes_no_second_token(viewer):
    client, add = logged_in(viewer), reverse("admin:accounts_token_add")
    for count in (1, 2):
        form_id = client.get(add).context["form"]["form_id"].value()
        form = {"form_id": form_id, "user": viewer.pk, "scope": "read"}
        assert "Copy your token now" in client.post(add, form).text
        assert "exists already" in client.post(add, form, follow=True).text
        assert Token.objects.count() == count
