"""The number of queries does not grow with the content, and the rows read grow only in step."""

import re
from functools import partial

import pytest
from django.db import connection, transaction
from django.test.utils import CaptureQueriesContext

from apps.content.storage.snapshots import forget_all
from apps.review.actions.drafts import close_draft, open_draft
from apps.review.actions.import_files import import_files
from apps.weapons.models import Weapon
from benchmarks.content import weapons
from tests.acting import api_as, change, content_in, force, form_of, logged_in, page_of
from tests.generated import GENERATORS
from tests.making import upload

NOTING_A_USE = 'UPDATE "accounts_token"|PRAGMA busy_timeout'

on_postgres = pytest.mark.skipif(connection.vendor != "postgresql", reason="About its planner")


def count_queries(admin, size):
    files = [upload(generate(size), name) for name, generate in GENERATORS.items()]
    import_files(actor=admin, uploads=files, publish_reason="A test")
    client, api, counts = logged_in(admin), api_as(admin), {}

    def count(name, work):
        forget_all()
        with CaptureQueriesContext(connection) as queries:
            result = work()
        # A token's last use is written down by the clock, whatever the content.
        counts[name] = sum(not re.match(NOTING_A_USE, query["sql"]) for query in queries)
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
    assert many["export/attacks.json"] <= 9  # of which 5 are for its files and its declarations


def import_weapons(admin, size):
    files = [upload(weapons(size), "attacks.json")]
    import_files(actor=admin, uploads=files, publish_reason="A test")
    connection.check_constraints()  # as the end of a transaction would


def run(statement):
    with connection.cursor() as cursor:
        cursor.execute(statement)
        return cursor.description and cursor.fetchone()[0]


def rows_read(work):
    figure = "seq_tup_read + idx_tup_fetch"
    count = f"SELECT sum({figure}) FROM pg_stat_xact_user_tables WHERE relname LIKE 'weapons%'"
    before = run(count)
    work()
    return run(count) - before


@on_postgres
def test_a_small_games_plans_do_not_check_the_keys_of_a_large_import(admin):
    run("TRUNCATE weapons_weapon CASCADE")  # of the dead rows that other tests have left
    import_weapons(admin, 3)
    run("ANALYZE")
    import_weapons(admin, 10)
    assert rows_read(lambda: import_weapons(admin, 600)) < 600 * 500


@on_postgres
def test_a_save_reads_few_rows_although_the_planner_expects_empty_tables(admin):
    with transaction.atomic():
        import_weapons(admin, 10)
        transaction.set_rollback(True)
    run("ANALYZE")
    import_weapons(admin, 20)
    draft = open_draft(actor=admin)
    rename = partial(change, draft, admin, "weapons", "Weapon 0", ("name",), "Renamed")
    assert rows_read(rename) < 20 * 500


@on_postgres
def test_opening_and_closing_a_draft_reads_rows_in_step_with_the_game(admin):
    import_weapons(admin, 600)

    def open_and_close():
        draft = open_draft(actor=admin)
        connection.check_constraints()
        close_draft(draft_id=draft.pk, actor=admin)
        connection.check_constraints()

    assert rows_read(open_and_close) < 600 * 500


@on_postgres
def test_an_operators_own_foreign_key_holds_when_a_draft_ends(draft, editor):
    row = Weapon.objects.in_draft(draft).first()
    run("CREATE TABLE icons (weapon bigint REFERENCES weapons_weapon ON DELETE CASCADE)")
    run(f"INSERT INTO icons VALUES ({row.pk})")
    close_draft(draft_id=draft.pk, actor=editor)
    assert run("SELECT count(*) FROM icons") == 0
