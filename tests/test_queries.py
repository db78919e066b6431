"""The number of queries does not grow with the content."""

from django.db import connection
from django.test.utils import CaptureQueriesContext

from apps.content.storage.snapshots import forget_all
from apps.review.actions.drafts import open_draft
from apps.review.actions.import_files import import_files
from benchmarks.content import GENERATORS
from tests.acting import api_as, content_in, force, form_of, logged_in, page_of
from tests.making import upload


def count_queries(admin, size):
    files = [upload(generate(size), name) for name, generate in GENERATORS.items()]
    import_files(actor=admin, uploads=files, publish_reason="A test")
    client, api, counts = logged_in(admin), api_as(admin), {}
    api.get("/api/v1/export/")

    def count(name, work):
        forget_all()
        with CaptureQueriesContext(connection) as queries:
            result = work()
        counts[name] = len(queries)
        return result

    draft = count("open", lambda: open_draft(actor=admin))
    root, name = f"/draft/{draft.pk}/admin/", next(iter(content_in().of("weapons").values())).name
    page = page_of(draft, "weapons", name)
    form = form_of(count("edit", lambda: client.get(page))) | {"record.basicAttack.name": str(size)}
    assert count("save", lambda: client.post(page, form)).status_code == 302
    lists = ["weapons/weapon/", "skills/skill/", "mutations/mutation/", "balance/skills/"]
    for route in ["", "problems/", "drafts/{}/", *lists]:
        assert (
            count(route, lambda r=route: client.get(root + r.format(draft.pk))).status_code == 200
        )
    for route in ["export/attacks.json", "weapons/", "releases/"]:
        assert count(route, lambda route=route: api.get(f"/api/v1/{route}")).status_code == 200
    count("publish", lambda: force(draft))
    return counts


def test_more_content_takes_no_more_queries(admin):
    count_queries(admin, 10)  # the first release has no parent to fetch, so it is no measure
    few, many = count_queries(admin, 20), count_queries(admin, 200)
    assert {name: count for name, count in many.items() if count > few[name]} == {}
    assert many["export/attacks.json"] <= 5  # token, permissions, release, its files, its line
