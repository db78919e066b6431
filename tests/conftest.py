import asyncio
import os
import shutil
from pathlib import Path

import hypothesis
import pytest
from django.conf import settings
from django.db import connections
from django.test import Client

from apps.accounts.users import add_user, command_line_user
from apps.content.storage.load import load_content
from apps.content.storage.snapshots import recall
from apps.documents.frozen import freeze
from apps.releases.verify import live_workspaces
from apps.review.actions.drafts import open_draft
from apps.review.actions.import_files import import_files
from contentdb.demo.load import demo_files
from tests.receiver import receiving

PASSWORD = "a password for tests"

hypothesis.settings.register_profile(
    "quick",
    max_examples=25,
    derandomize=True,
    deadline=None,
    database=None,
    suppress_health_check=[hypothesis.HealthCheck.too_slow, hypothesis.HealthCheck.filter_too_much],
)
hypothesis.settings.register_profile(
    "thorough", hypothesis.settings.get_profile("quick"), max_examples=1000, derandomize=False
)
hypothesis.settings.load_profile("quick")


def pytest_itemcollected(item):
    uses_database = {"db", "transactional_db", "installation", "unused"} & set(item.fixturenames)
    if "browser" in item.fixturenames or not (
        uses_database or item.get_closest_marker("django_db")
    ):
        item.add_marker(pytest.mark.portable)


@pytest.hookimpl(wrapper=True)
def pytest_runtest_call(item):
    """Writes go through to the cache, so a test could pass although no row had been written."""
    result = yield
    if {"db", "transactional_db"} & set(item.fixturenames) or item.get_closest_marker("django_db"):
        for workspace in live_workspaces():
            cached = recall(workspace.stamp)
            if cached and not item.get_closest_marker("alters_rows"):
                rows = [freeze(record.doc) for record in load_content(workspace.pk)]
                assert rows == [freeze(record.doc) for record in cached], f"The rows of {workspace}"
    return result


def missing(reason):
    """Skip a test that lacks something from outside the repository, except in CI."""
    if os.environ.get("CI"):
        pytest.fail(reason, pytrace=False)
    pytest.skip(reason)


@pytest.fixture
def password():
    return PASSWORD


@pytest.fixture
def viewer(db):
    return add_user("vera", "viewer", PASSWORD)


@pytest.fixture
def editor(db):
    return add_user("eddie", "editor", PASSWORD)


@pytest.fixture
def other_editor(db):
    return add_user("olga", "editor", PASSWORD)


@pytest.fixture
def reviewer(db):
    return add_user("rita", "reviewer", PASSWORD)


@pytest.fixture
def admin(db):
    return add_user("ada", "admin", PASSWORD)


@pytest.fixture
def published(db):
    """Release 1: the sample game."""
    actor = command_line_user()
    return import_files(actor=actor, uploads=demo_files(), publish_reason="The start").release


@pytest.fixture
def draft(published, editor):
    return open_draft(actor=editor)


@pytest.fixture
def receiver():
    with receiving() as server:
        yield server


@pytest.fixture(scope="session")
def games():
    """The folder of real games' files, which are not ours to put in the repository."""
    if not os.environ.get("CONTENTDB_TEST_GAMES"):
        pytest.skip("CONTENTDB_TEST_GAMES names no folder of real games' files.")
    return Path(os.environ["CONTENTDB_TEST_GAMES"])


# Playwright's synchronous API leaves its event loop marked as running in this thread, and Django
# refuses queries there. So the mark is set, and Django told to allow it, only in browser tests.
@pytest.fixture(scope="session")
def _chromium():
    from playwright.sync_api import expect, sync_playwright

    names = ["chromium", "chromium-browser", "google-chrome"]
    path = os.environ.get("CONTENTDB_TEST_CHROMIUM") or next(
        filter(None, map(shutil.which, names)), None
    )
    if not path:
        missing("Chromium is not on PATH. Install it, or set CONTENTDB_TEST_CHROMIUM.")
    expect.set_options(timeout=15_000)  # as long as actions wait, for a busy machine
    with sync_playwright() as playwright:
        chromium = playwright.chromium.launch(executable_path=path)
        loop = asyncio.get_running_loop()
        asyncio._set_running_loop(None)
        yield chromium, loop
        asyncio._set_running_loop(loop)
        chromium.close()


@pytest.fixture
def browser(_chromium, transactional_db, monkeypatch):
    chromium, loop = _chromium
    monkeypatch.setenv("DJANGO_ALLOW_ASYNC_UNSAFE", "1")
    connection = connections["default"]
    asyncio._set_running_loop(loop)
    connections["default"] = connection  # under a running loop Django would open a second one
    yield chromium
    for context in chromium.contexts:
        context.close()
    asyncio._set_running_loop(None)


@pytest.fixture
def browse(live_server, browser):
    """`browse(user)` is a new page, logged in, on which `goto("/admin/")` reaches the live server.

    A JavaScript error on any page fails the test. Keywords go to Playwright's `new_context`.
    """
    errors = []

    def open_page(user=None, **options):
        options.setdefault("viewport", {"width": 1440, "height": 900})
        context = browser.new_context(base_url=live_server.url, **options)
        context.on("weberror", lambda event: errors.append(event.error.stack or event.error))
        if user:
            client = Client()
            client.force_login(user)
            name = settings.SESSION_COOKIE_NAME
            value = client.cookies[name].value
            context.add_cookies([{"name": name, "value": value, "url": live_server.url}])
        context.set_default_timeout(15_000)
        return context.new_page()

    yield open_page
    assert not errors, f"JavaScript errors: {errors}"
