"""Every client here has the same address, as all visitors have behind a proxy."""

import pytest
from django.conf import settings
from django.test import Client
from django.urls import reverse

from tests.acting import logged_in

ENTERED, LOCKED_OUT = 302, 429


def log_in(user, password, browser=None):
    form = {"username": user.username, "password": password}
    return (browser or Client()).post(reverse("admin:login"), form).status_code


def fail_until_locked_out(user, browser=None):
    for _ in range(settings.AXES_FAILURE_LIMIT):
        log_in(user, "a guess", browser)


@pytest.fixture
def used_by(password):
    """A browser in which these people have logged in and out."""

    def use(*users):
        browser = Client()
        for user in users:
            assert log_in(user, password, browser) == ENTERED
            browser.post(reverse("admin:logout"))
        return browser

    return use


def test_repeated_failed_logins_lock_out_that_name_only(editor, viewer, password):
    fail_until_locked_out(editor)
    assert log_in(editor, password) == LOCKED_OUT
    assert log_in(viewer, password) == ENTERED


def test_the_addresses_of_one_ipv6_network_share_their_guesses(editor, password):
    for host in range(settings.AXES_FAILURE_LIMIT):
        log_in(editor, "a guess", Client(REMOTE_ADDR=f"2001:db8::{host}"))
    assert log_in(editor, password, Client(REMOTE_ADDR="2001:db8::ffff")) == LOCKED_OUT
    assert log_in(editor, password, Client(REMOTE_ADDR="2001:db8:0:1::1")) == ENTERED


def test_failures_elsewhere_spare_a_browser_that_has_logged_in(editor, viewer, used_by, password):
    shared = used_by(editor, viewer)
    for user in (editor, viewer):
        fail_until_locked_out(user)
        assert log_in(user, password, shared) == ENTERED
        assert log_in(user, password) == LOCKED_OUT


def test_a_known_browser_locks_out_only_itself(editor, used_by, password):
    laptop, desktop = used_by(editor), used_by(editor)
    fail_until_locked_out(editor, laptop)

    assert log_in(editor, password, laptop) == LOCKED_OUT
    assert log_in(editor, password, desktop) == ENTERED
    assert log_in(editor, password) == ENTERED


def test_a_browser_is_known_only_for_the_person_who_logged_in(editor, viewer, used_by, password):
    browser, prefix = used_by(viewer), f"{settings.SESSION_COOKIE_NAME}_device"
    fail_until_locked_out(editor)
    assert log_in(editor, password, browser) == LOCKED_OUT

    browser.cookies[f"{prefix}_{editor.pk}"] = browser.cookies[f"{prefix}_{viewer.pk}"].value
    assert log_in(editor, password, browser) == LOCKED_OUT


@pytest.mark.parametrize("is_known", [False, True])
def test_an_admin_sees_a_lock_out_and_lifts_it(
    editor, admin, reviewer, used_by, password, is_known
):
    browser = used_by(editor) if is_known else Client()
    fail_until_locked_out(editor, browser)
    log_in(reviewer, "one slip")
    client, unlock = logged_in(admin), reverse("admin:auth_user_unlock", args=[editor.pk])
    assert client.get(reverse("admin:auth_user_changelist")).text.count("locked out") == 1
    assert logged_in(reviewer).post(unlock).status_code == 403

    assert "locked out" not in client.post(unlock, follow=True).text
    assert log_in(editor, password, browser) == ENTERED


def test_a_reset_is_a_plain_button_and_lifts_the_lock_out(editor, admin):
    fail_until_locked_out(editor)
    client, new = logged_in(admin), "quite another password"
    page = client.get(reverse("admin:auth_user_change", args=[editor.pk])).text
    assert "Reset password" in page
    assert "locked out" in page
    assert "algorithm" not in page

    reset = reverse("admin:auth_user_password_change", args=[editor.pk])
    client.post(reset, {"password1": new, "password2": new})
    assert log_in(editor, new) == ENTERED
