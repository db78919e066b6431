"""Reads go on, whatever writers and the disk are doing."""

from concurrent.futures import ThreadPoolExecutor
from threading import Barrier

import pytest
from django.db import connection, connections

from apps.content.storage import snapshots
from apps.review.models import Draft
from tests.acting import api_as, logged_in

FILE = "/api/v1/export/attacks.json"


def test_on_a_full_disk_a_write_is_refused_and_a_download_works(
    transactional_db, published, editor
):
    if connection.vendor != "sqlite":
        pytest.skip("Only SQLite can be told to be full.")
    api, browser = api_as(editor), logged_in(editor)
    with connection.cursor() as cursor:
        cursor.execute("VACUUM")
        try:
            cursor.execute("PRAGMA query_only = ON")  # a full disk refuses even the smallest write
            assert api.get(FILE).status_code == 200
            cursor.execute("PRAGMA query_only = OFF")
            cursor.execute("PRAGMA max_page_count = 1")
            answer = api.post("/api/v1/drafts/", {"description": "x" * 9000})
            page = browser.post("/admin/drafts/new/", {"description": "x" * 9000})
        finally:
            cursor.execute("PRAGMA query_only = OFF")
            cursor.execute("PRAGMA max_page_count = 1000000000")
    assert (answer.status_code, answer["Content-Type"]) == (507, "application/problem+json")
    assert (page.status_code, "disk is full" in page.text) == (507, True)
    assert not Draft.objects.filter(state="open")


def test_visitors_who_come_together_share_one_load(transactional_db, published):
    snapshots.forget_all()
    together = Barrier(4)

    def visit(_):
        together.wait()
        try:
            return snapshots.published_content()
        finally:
            connections.close_all()

    with ThreadPoolExecutor(4) as pool:
        assert len({id(content) for content in list(pool.map(visit, range(4)))}) == 1
