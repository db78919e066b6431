import pytest
from django.contrib.auth.models import User
from django.urls import reverse

from apps.accounts.tokens import authenticate, create_token
from tests.acting import logged_in


@pytest.fixture
def access():
    """`access(user)` gives them a login and a token, and returns a check of which still work."""

    def give(user):
        browser, (_, secret) = logged_in(user), create_token(actor=user, user=user)
        return lambda: {
            "login": browser.get(reverse("admin:index")).status_code == 200,
            "token": authenticate(secret) is not None,
        }

    return give


@pytest.fixture
def save(admin):
    def post(user, **fields):
        form = {"username": user.username, "role": "editor", **fields}
        address = reverse("admin:auth_user_change", args=[user.pk])
        assert logged_in(admin).post(address, form).status_code == 302

    return post


def test_reactivating_revives_no_login_and_no_token(editor, other_editor, access, save):
    old, colleagues = access(editor), access(other_editor)
    save(editor, is_active=False)
    assert editor.tokens.get().state == "revoked"
    save(editor, is_active=True)

    assert old() == {"login": False, "token": False}
    assert colleagues() == access(editor)() == {"login": True, "token": True}


def test_nor_does_it_for_a_user_whom_an_earlier_version_deactivated(editor, access, save):
    old = access(editor)
    User.objects.filter(pk=editor.pk).update(is_active=False)
    save(editor, is_active=True)
    assert old() == {"login": False, "token": False}


def test_any_other_change_of_a_user_ends_nothing(editor, access, save):
    old = access(editor)
    save(editor, is_active=True, email="eddie@example.com")
    assert old() == {"login": True, "token": True}
