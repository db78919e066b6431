import socket
import sqlite3
from contextlib import closing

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
