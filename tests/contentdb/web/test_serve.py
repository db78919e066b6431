import re
import socket
import sqlite3
import subprocess
from contextlib import closing
from urllib.parse import urlsplit

import pytest


def log_in(server, password):
    with server.client() as client:
        client.get("/admin/login/")
        form = {
            "username": "admin",
            "password": password,
            "csrfmiddlewaretoken": client.cookies["csrftoken"],
        }
        return client.post("/admin/login/", data=form).is_redirect


def test_servers_that_start_together_on_nothing_make_one_admin_and_share_sessions(unused):
    starting = [unused.start(), unused.start()]
    first, second = (server.wait_until_serving() for server in starting)

    [password] = filter(None, [first.password, second.password])
    with first.client() as client:
        client.get("/admin/login/")
        form = {"username": "admin", "password": password}
        client.post(
            "/admin/login/", data=form | {"csrfmiddlewaretoken": client.cookies["csrftoken"]}
        )
        assert client.get(f"{second.url}/admin/").status_code == 200
        assert client.get("/static/admin/js/core.js").status_code == 200
    assert password not in first.log.read_text() + second.log.read_text()


def test_the_demo_has_its_own_database_and_prints_a_working_login_at_every_start(unused):
    unused.serve("--demo").kill()
    server = unused.serve("--demo")

    assert log_in(server, server.password)
    assert not log_in(server, "admin")
    assert "demo.sqlite3" in server.log.read_text()
    assert not (unused.home / "contentdb.sqlite3").exists()


def test_a_container_prints_no_password_and_stops_cleanly(installation):
    server = installation.serve("--no-admin")
    server.process.terminate()

    assert server.process.wait() == 0
    assert server.password is None
    assert "contentdb user add NAME --role admin" in server.log.read_text()


def connect(server):
    address = urlsplit(server.url)
    return socket.create_connection((address.hostname, address.port), timeout=60)


def test_a_head_answer_has_no_body_to_spoil_the_next_on_its_connection(installation):
    paths = ["/admin/login/", "/api/v1/weapons/", "/healthz", "/nothing", "/static/content/base.js"]
    with connect(installation.serve()) as connection:
        for path in paths:
            connection.sendall(f"HEAD {path} HTTP/1.1\r\nHost: here\r\n\r\n".encode())
        connection.sendall(b"GET /healthz HTTP/1.0\r\n\r\n")
        *heads, body = connection.makefile("rb").read().split(b"\r\n\r\n")
    assert [head[:7] for head in heads] == [b"HTTP/1."] * (len(paths) + 1)
    assert body == b'{"status": "ok"}'


def test_a_download_under_way_outlasts_sigterm(installation):
    server = installation.serve()
    large = "/static/drf_spectacular_sidecar/swagger-ui-dist/swagger-ui-bundle.js"
    with connect(server) as connection:
        connection.sendall(f"GET {large} HTTP/1.1\r\nHost: here\r\n\r\n".encode() * 12)
        received = connection.recv(1)
        server.process.terminate()
        with pytest.raises(subprocess.TimeoutExpired):
            server.process.wait(1)
        head, _, rest = (received + connection.makefile("rb").read()).partition(b"\r\n\r\n")
    assert len(rest) > 12 * int(re.search(rb"Content-Length: (\d+)", head)[1])
    assert server.process.wait() == 0


def test_a_download_waits_neither_for_a_writer_nor_for_those_behind_it(unused):
    options = ["--demo", "--user", "demo-designer", "--scope", "write"]
    secret = unused.run("token", "create", *options).stdout.strip()
    server = unused.serve("--demo", "--threads", "1")
    with (
        closing(sqlite3.connect(unused.home / "demo.sqlite3")) as writer,
        connect(server) as queued,
    ):
        writer.execute("BEGIN IMMEDIATE")
        headers = f"Authorization: Bearer {secret}\r\nContent-Length: 0"
        queued.sendall(f"POST /api/v1/drafts/ HTTP/1.0\r\n{headers}\r\n\r\n".encode())
        with server.client(secret) as client:
            assert client.get("/api/v1/export/attacks.json", timeout=30).status_code == 200
        writer.rollback()
        assert queued.recv(12).endswith(b"201")


def test_a_taken_port_is_explained(contentdb, db):
    with socket.create_server(("127.0.0.1", 0)) as taken:
        result = contentdb("serve", "--port", taken.getsockname()[1], code=2)

    assert "Choose another --host or --port" in result.stderr
    assert "password" not in result.stdout


def test_an_sqlite_database_is_copied_before_it_is_migrated(installation):
    if installation.env["DATABASE_URL"]:
        pytest.skip("Only an SQLite database is copied.")
    assert not list(installation.home.glob("*-before-*"))
    installation.manage("migrate", "sessions", "zero")

    result = installation.run("user", "list")

    [copy] = installation.home.glob("contentdb-before-*.sqlite3")
    assert str(copy) in result.stderr
    with closing(sqlite3.connect(copy)) as connection:
        tables = {name for (name,) in connection.execute("SELECT name FROM sqlite_master")}
    assert "auth_user" in tables
    assert "django_session" not in tables
