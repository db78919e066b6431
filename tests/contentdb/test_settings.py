import re
import socket
import subprocess
import sys
from pathlib import Path

import pytest
from django.core.exceptions import ImproperlyConfigured
from django.test import Client

from contentdb import environment

READERS = {
    "CONTENTDB_OIDC_ISSUER": environment.oidc_client,
    "CONTENTDB_OIDC_ROLES": environment.oidc_roles,
    "CONTENTDB_PUBLIC_URL": environment.public_url,
    "CONTENTDB_REQUIRED_APPROVALS": lambda: environment.whole_number(
        "CONTENTDB_REQUIRED_APPROVALS", 1
    ),
    "CONTENTDB_SECRET_KEY": environment.given_secret_key,
    "CONTENTDB_SMTP_URL": environment.mail_server,
    "CONTENTDB_TIME_ZONE": environment.time_zone,
    "CONTENTDB_TRUSTED_PROXY": environment.trusted_proxy,
    "DATABASE_URL": lambda: environment.database(Path("unused")),
}


@pytest.mark.parametrize(
    ("name", "value"),
    [
        ("CONTENTDB_OIDC_ROLES", "design"),
        ("CONTENTDB_OIDC_ROLES", "design=boss"),
        ("CONTENTDB_PUBLIC_URL", "content.example.com"),
        ("CONTENTDB_PUBLIC_URL", "https://example.com/content"),
        ("CONTENTDB_PUBLIC_URL", "https://example.com:port"),
        ("CONTENTDB_REQUIRED_APPROVALS", "-1"),
        ("CONTENTDB_REQUIRED_APPROVALS", "two"),
        ("CONTENTDB_SECRET_KEY", "hunter2"),
        ("CONTENTDB_SMTP_URL", "http://me:hunter2@mail.example.com"),
        ("CONTENTDB_TIME_ZONE", "Europe"),
        ("CONTENTDB_TRUSTED_PROXY", "nginx"),
        ("DATABASE_URL", "mysql://me:hunter2@example.com/game"),
        ("DATABASE_URL", "postgres://me:hunter2/@example.com/game"),
        ("DATABASE_URL", "postgres://me:hunter2@example.com"),
        ("DATABASE_URL", "hunter2"),
    ],
)
def test_a_wrong_value_names_its_variable_and_no_secret(monkeypatch, name, value):
    monkeypatch.setenv(name, value)
    with pytest.raises(ImproperlyConfigured, match=name) as refusal:
        READERS[name]()
    assert "hunter2" not in str(refusal.value)


@pytest.mark.parametrize("name", READERS)
def test_an_empty_variable_counts_as_unset(monkeypatch, name):
    monkeypatch.setenv(name, "")
    empty = READERS[name]()
    monkeypatch.delenv(name)
    assert empty == READERS[name]()


def test_a_time_zones_old_name_works_on_a_system_that_lacks_it(monkeypatch, tmp_path):
    monkeypatch.setattr(environment, "SYSTEM_ZONES", tmp_path)
    monkeypatch.setenv("CONTENTDB_TIME_ZONE", "US/Pacific")
    with pytest.raises(ImproperlyConfigured, match=r"CONTENTDB_TIME_ZONE .* tzdata"):
        environment.time_zone()

    (tmp_path / "America").mkdir()
    (tmp_path / "America/Los_Angeles").touch()
    assert environment.time_zone() == "America/Los_Angeles"


def test_the_public_address_is_spelled_as_browsers_send_it(monkeypatch):
    monkeypatch.setenv("CONTENTDB_PUBLIC_URL", "https://Content.Example.com:443/")
    assert environment.public_url() == "https://content.example.com"


def test_the_mail_address_gives_the_server_and_its_login(monkeypatch):
    monkeypatch.setenv("CONTENTDB_SMTP_URL", "smtp+tls://me%40example.com:a%2Fb@mail.example.com")
    assert environment.mail_server() == environment.MailServer(
        "smtp+tls", "mail.example.com", 587, "me@example.com", "a/b"
    )


def test_single_sign_on_needs_all_three_settings_and_https(monkeypatch):
    monkeypatch.setenv("CONTENTDB_OIDC_CLIENT_SECRET", "hunter2")
    with pytest.raises(ImproperlyConfigured, match=r"needs \w+_ISSUER and \w+_CLIENT_ID\.$"):
        environment.oidc_client()
    monkeypatch.setenv("CONTENTDB_OIDC_CLIENT_ID", "contentdb")
    monkeypatch.setenv("CONTENTDB_OIDC_ISSUER", "http://localhost.example.com")
    with pytest.raises(ImproperlyConfigured, match="ISSUER must look like https"):
        environment.oidc_client()
    for issuer in ("https://login.example.com/studio", "http://127.0.0.1:9400"):
        for ending in ("", "/", "/.well-known/openid-configuration"):
            monkeypatch.setenv("CONTENTDB_OIDC_ISSUER", issuer + ending)
            address = environment.oidc_client()["server_metadata_url"]
            assert address == f"{issuer}/.well-known/openid-configuration"


def test_a_groups_name_may_hold_spaces(monkeypatch):
    monkeypatch.setenv("CONTENTDB_OIDC_ROLES", "Game Design = editor, /leads=reviewer,")
    assert environment.oidc_roles() == [("Game Design", "editor"), ("/leads", "reviewer")]


def test_the_secret_key_is_generated_once_and_kept_private(tmp_path):
    key = environment.stored_secret_key(tmp_path / "one")

    assert key == environment.stored_secret_key(tmp_path / "one")
    assert key != environment.stored_secret_key(tmp_path / "two")
    assert (tmp_path / "one" / "secret-key").stat().st_mode & 0o077 == 0


def test_a_wrong_setting_is_one_line(unused):
    result = unused.run("serve", code=2, CONTENTDB_REQUIRED_APPROVALS="two")
    assert result.stderr.splitlines() == [
        "Error: CONTENTDB_REQUIRED_APPROVALS must be a whole number, 0 or more, not 'two'."
    ]


def test_an_unreachable_database_is_one_line_without_its_password(unused):
    with socket.socket() as closed:
        closed.bind(("127.0.0.1", 0))
        url = f"postgres://me:hunter2@127.0.0.1:{closed.getsockname()[1]}/game"
        result = unused.run("serve", code=3, DATABASE_URL=url)

    _, error = result.stderr.splitlines()
    assert error.startswith("Error: Cannot use the database")
    assert "hunter2" not in result.stderr


def test_the_public_address_alone_passes_the_deployment_checks(unused):
    result = unused.manage(
        "check", "--deploy", "--fail-level=WARNING", CONTENTDB_PUBLIC_URL="https://example.com"
    )
    assert "no issues" in result.stdout


def test_a_login_works_through_a_proxy_that_forwards_no_headers(settings, editor, password):
    settings.CONTENTDB_PUBLIC_URL = "https://content.example.com"
    settings.SECURE_SSL_REDIRECT = True
    client = Client(enforce_csrf_checks=True, headers={"Host": "127.0.0.1:8000"})
    token = client.get("/admin/login/").cookies["csrftoken"].value
    form = {"username": editor.username, "password": password, "csrfmiddlewaretoken": token}

    elsewhere = client.post("/admin/login/", form, headers={"Origin": "https://example.org"})
    response = client.post("/admin/login/", form, headers={"Origin": settings.CONTENTDB_PUBLIC_URL})

    assert elsewhere.status_code == 403
    assert response["Location"] == "/admin/"


def test_every_variable_is_documented(pytestconfig):
    root = pytestconfig.rootpath
    source = "".join(path.read_text() for path in (root / "contentdb").rglob("*.py"))
    documented = (root / "docs" / "settings.md").read_text()

    names = set(re.findall(r'"(CONTENTDB_\w+)"', source))
    assert "CONTENTDB_HOME" in names
    assert {name for name in names if f"`{name}`" not in documented} == set()


@pytest.mark.portable
def test_manage_py_obeys_its_settings_option(pytestconfig, monkeypatch, tmp_path):
    monkeypatch.setenv("CONTENTDB_HOME", str(tmp_path))
    command = [sys.executable, "manage.py", "diffsettings", "--settings", "contentdb.settings.demo"]
    assert b"demo.sqlite3" in subprocess.check_output(command, cwd=pytestconfig.rootpath)
