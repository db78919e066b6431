"""The client behind proxies and a studio's own certificate authority."""

import json
import socket

import pytest
import trustme

from contentdb.client import server
from tests.receiver import receiving

pytestmark = pytest.mark.portable


def empty_release(path):
    return 200, json.dumps({"release": 1, "files": []}).encode()


@pytest.fixture
def pull(contentdb, tmp_path, monkeypatch):
    monkeypatch.setenv("CONTENTDB_TOKEN", "token")
    monkeypatch.setattr(server, "PAUSES", ())
    for name in ("http_proxy", "https_proxy", "all_proxy", "no_proxy"):
        monkeypatch.delenv(name, raising=False)
        monkeypatch.delenv(name.upper(), raising=False)
    return lambda url, code=0: contentdb("pull", "--out", tmp_path / "out", "--url", url, code=code)


def test_an_authority_is_trusted_once_the_system_trusts_it(pull, tmp_path, monkeypatch):
    authority = trustme.CA()
    authority.cert_pem.write_to_path(tmp_path / "ca.pem")
    with receiving(authority) as receiver:
        receiver.respond = empty_release
        assert "certificate verify failed" in pull(receiver.url, code=3).stderr
        monkeypatch.setenv("SSL_CERT_FILE", str(tmp_path / "ca.pem"))
        assert pull(receiver.url).stdout.startswith("Release 1")


def test_a_proxy_is_used_unless_the_host_is_excepted(pull, receiver, monkeypatch):
    receiver.respond = empty_release
    with receiving() as proxy:
        proxy.respond = empty_release
        monkeypatch.setenv("HTTP_PROXY", proxy.url)
        for excepted in ("::1", "::1, 127.0.0.1"):
            monkeypatch.setenv("NO_PROXY", excepted)
            pull(receiver.url)
        assert (len(proxy.requests), len(receiver.requests)) == (1, 1)


def test_a_socks_proxy_that_is_away_or_of_another_version_gets_one_line(
    pull, receiver, monkeypatch
):
    with socket.socket() as silent:
        silent.bind(("127.0.0.1", 0))
        address = f"127.0.0.1:{silent.getsockname()[1]}"
        monkeypatch.setenv("ALL_PROXY", f"socks5://{address}")
        assert "Cannot reach" in pull(receiver.url, code=3).stderr
        monkeypatch.setenv("ALL_PROXY", f"socks4://{address}")
        assert "socks5://host:port" in pull(receiver.url, code=2).stderr
    assert receiver.requests == []


def test_a_list_of_exceptions_that_cannot_be_read_gets_advice_that_works(
    pull, receiver, monkeypatch
):
    receiver.respond = empty_release
    monkeypatch.setenv("NO_PROXY", "[::1]")
    assert "without brackets" in pull(receiver.url, code=2).stderr
    monkeypatch.setenv("NO_PROXY", "*")
    monkeypatch.setenv("ALL_PROXY", receiver.url.replace("http", "socks4"))
    assert pull(receiver.url).stdout.startswith("Release 1")
