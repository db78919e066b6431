import os
from collections.abc import Callable
from contextlib import closing
from functools import wraps
from typing import Any

import click
import httpx

from contentdb.cli.failures import WrongUsage
from contentdb.client.server import Server


def uses_server(command: Callable[..., None]) -> Callable[..., None]:
    """Give a command --url, and pass it the server. Goes right above the `def`."""

    @click.option("--url", envvar="CONTENTDB_URL", show_envvar=True, help="The server's address.")
    @wraps(command)
    def run(*args: Any, url: str | None, **options: Any) -> None:
        token = os.environ.get("CONTENTDB_TOKEN", "").strip()
        if not _is_address(url or ""):
            raise WrongUsage(
                "Set CONTENTDB_URL to the server, such as https://content.example.com."
            )
        if not (token and token.isascii() and token.isprintable()):
            raise WrongUsage("Set CONTENTDB_TOKEN to a token from the admin's API tokens page.")
        try:
            server = Server(str(url).strip(), token, lambda text: click.echo(text, err=True))
        except (ValueError, httpx.InvalidURL):
            raise WrongUsage(  # without the error's own text, which may hold a password
                "HTTPS_PROXY, HTTP_PROXY and ALL_PROXY must look like http://host:port or "
                "socks5://host:port, and NO_PROXY like example.com,::1, without brackets. "
                "To use no proxy, set NO_PROXY to *."
            ) from None
        with closing(server):
            command(*args, server=server, **options)

    return run


def _is_address(text: str) -> bool:
    try:
        url = httpx.URL(text.strip())
    except httpx.InvalidURL:
        return False
    return url.scheme in ("http", "https") and bool(url.host) and (url.port or 0) < 65536
