"""A real server, killed at the worst moment, and crowded."""

import io
import json
import threading
import time
import zipfile
from concurrent.futures import ThreadPoolExecutor
from hashlib import sha256

import httpx
import pytest

from benchmarks.content import weapons
from tests.conftest import missing
from tests.contentdb.conftest import POSTGRES_URL, new_postgres_database
from tests.making import action, weapon
from tests.postgres import find_programs, throwaway_postgres

# Runs the server, which dies just after the given function returns, inside its transaction.
DYING = """
import os, sys, django
django.setup()
from pkgutil import resolve_name
from contentdb.cli import main
module, name = resolve_name(sys.argv[1]), sys.argv[2]
original = getattr(module, name)
setattr(module, name, lambda *args, **kwargs: (original(*args, **kwargs), os._exit(9)))
main(["serve", "--port", "0"])
"""


def admin_token(installation):
    installation.run("user", "add", "robot", "--role", "admin")
    return installation.run("token", "create", "--user", "robot", "--scope", "write").stdout.strip()


def send(client, route, body=None):
    return client.post(f"/api/v1/{route}", json=body or {}).raise_for_status().json()


def publish(client, file):
    draft = send(client, "drafts/import/", file)["draft"]["id"]
    return send(client, f"drafts/{draft}/publish/", {"reason": "A test"})["release"]


def count(client, route):
    return client.get(f"/api/v1/{route}").raise_for_status().json()["count"]


@pytest.mark.parametrize(
    ("module", "function", "drafts"),
    [("apps.content.actions", "write_edit", 0), ("apps.review.actions.publish", "drop_rows", 1)],
    ids=["import", "publish"],
)
def test_work_cut_short_by_a_kill_is_absent(installation, module, function, drafts):
    token = admin_token(installation)
    dying = installation.start(program=["-c", DYING, module, function]).wait_until_serving()
    with pytest.raises(httpx.TransportError):
        publish(dying.client(token), weapons(300))
    client = installation.serve().client(token)
    assert [count(client, each) for each in ("weapons/", "releases/", "drafts/")] == [0, 0, drafts]
    assert publish(client, weapons(300)) == 1
    installation.run("verify")


@pytest.mark.portable
def test_the_service_recovers_when_postgresql_restarts_under_it(unused):
    if not find_programs():
        missing("PostgreSQL is not installed.")
    with throwaway_postgres() as postgres:
        unused.env["DATABASE_URL"] = postgres.url
        token = admin_token(unused)
        server = unused.serve()
        client = server.client(token)
        publish(client, weapons(10))
        with ThreadPoolExecutor() as pool:
            work = pool.submit(publish, server.client(token), weapons(3000))
            time.sleep(0.5)
            postgres.crash()
            failure = work.exception()
        assert failure is None or failure.response.status_code == 503
        assert (
            client.get("/healthz").status_code == client.get("/api/v1/export/").status_code == 503
        )
        postgres.start()
        assert {count(client, "weapons/") for _ in range(20)} in ({10}, {3000})
        publish(client, [weapon()])
        unused.run("verify")
        assert "Traceback" not in server.log.read_text()


def test_twenty_clients_edit_and_publish_while_others_export(installation, tmp_path):
    token, is_over = admin_token(installation), threading.Event()
    servers = [installation.serve(), installation.serve()]
    publish(servers[0].client(token), [weapon(name=f"w{n}") for n in range(20)])

    def edit(number):
        client = servers[number % 2].client(token)
        for damage in (2, 3):
            draft = f"drafts/{send(client, 'drafts/')['id']}/"
            record = f"/api/v1/{draft}weapons/w{number}/"
            body, etag = (
                weapon(action(damage=damage), name=f"w{number}"),
                client.get(record).headers["ETag"],
            )
            client.put(record, json=body, headers={"If-Match": etag}).raise_for_status()
            send(client, f"{draft}publish/", {"reason": "A test"})

    def export(server):
        client, seen = server.client(token), {}
        while not is_over.wait(0.02):
            data = client.get("/api/v1/export/bundle.zip").raise_for_status().content
            bundle = zipfile.ZipFile(io.BytesIO(data))
            manifest, file = json.loads(bundle.read("manifest.json")), bundle.read("attacks.json")
            assert manifest["files"][0]["sha256"] == sha256(file).hexdigest()
            seen[manifest["release"]] = sum(
                w["basicAttack"]["actions"][0]["damage"] for w in json.loads(file)
            )
        return seen

    with ThreadPoolExecutor(23) as pool:
        exports = [pool.submit(export, server) for server in servers]
        backup = pool.submit(installation.run, "backup", tmp_path / "busy.zip")
        try:
            list(pool.map(edit, range(20)))
        finally:
            is_over.set()
    for seen in (each.result() for each in exports):
        assert seen == {release: 19 + release for release in seen} != {}  # each adds one damage
    final = servers[0].client(token).get("/api/v1/export/attacks.json").json()
    assert final == [weapon(action(damage=3), name=f"w{n}") for n in range(20)]
    assert installation.run("verify").stdout == "Verified 41 releases.\n"
    assert not any("ERROR" in server.log.read_text() for server in servers)
    backup.result()
    elsewhere = {"DATABASE_URL": "", "CONTENTDB_HOME": str(tmp_path / "restored")}
    installation.run("restore", tmp_path / "busy.zip", **elsewhere)
    installation.run("verify", **elsewhere)


def test_queued_webhooks_are_sent_once_by_servers_that_start_later(
    installation, receiver, tmp_path
):
    add = f"for _ in range(30): Webhook.objects.create(url='{receiver.url}')"
    installation.manage("shell", "-c", add)
    (tmp_path / "a.json").write_text(json.dumps([weapon()]))
    installation.run("import", tmp_path / "a.json", "--publish")
    servers = [installation.start(CONTENTDB_WEBHOOK_HOSTS="127.0.0.1") for _ in range(2)]
    for server in servers:
        server.wait_until_serving()
    waiting = "print(Delivery.objects.filter(state='waiting').count())"
    for _ in range(30):
        if installation.manage("shell", "-v0", "-c", waiting).stdout.strip() == "0":
            break
    ids = [headers["webhook-id"] for headers, _ in receiver.requests]
    assert len(ids) == len(set(ids)) == 30


@pytest.mark.skipif(not POSTGRES_URL, reason="Only PostgreSQL has a choice of encodings.")
@pytest.mark.parametrize("encoding", ["LATIN1", "SQL_ASCII"])
def test_a_database_that_is_not_utf8_is_refused(unused, encoding):
    with new_postgres_database("template0", f"ENCODING {encoding} LOCALE 'C'") as url:
        assert "must be UTF8" in unused.run("user", "list", DATABASE_URL=url, code=2).stderr
