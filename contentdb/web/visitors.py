"""Where a request comes from, for counting failed logins."""

import re
from ipaddress import IPv6Address, ip_address

from django.conf import settings
from django.http import HttpRequest

_WITH_PORT = re.compile(r"\[(.*)\](?::\d+)?|([\d.]+):\d+")


def visitor_address(request: HttpRequest) -> str | None:
    """Not left to waitress, which reads `::ffff:a.b.c.d` as the host `::ffff` and a port."""
    peer, proxy = _plain(request.META.get("REMOTE_ADDR", "")), settings.CONTENTDB_TRUSTED_PROXY
    if proxy != "*" and (not proxy or _plain(proxy) != peer):
        return peer
    # The proxy adds the last entry. Any before it are the visitor's own claim.
    return _plain(request.headers.get("X-Forwarded-For", "").rpartition(",")[2].strip()) or peer


def _plain(text: str) -> str | None:
    match = _WITH_PORT.fullmatch(text)
    try:
        address = ip_address(match[1] or match[2] if match else text)
    except ValueError:
        return None
    return str(address.ipv4_mapped or address if isinstance(address, IPv6Address) else address)
