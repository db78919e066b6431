"""Where a request comes from, for counting failed logins."""

import re
from ipaddress import IPv4Address, IPv6Address, ip_address, ip_network

from django.conf import settings
from django.http import HttpRequest

_WITH_PORT = re.compile(r"\[(.*)\](?::\d+)?|([\d.]+):\d+")


def visitor_address(request: HttpRequest) -> str | None:
    """Not left to waitress, which reads `::ffff:a.b.c.d` as the host `::ffff` and a port."""
    address, proxy = _parsed(request.META.get("REMOTE_ADDR", "")), settings.CONTENTDB_TRUSTED_PROXY
    if proxy == "*" or (proxy and _parsed(proxy) == address):
        # The proxy adds the last entry. Any before it are the visitor's own claim.
        address = _parsed(request.headers.get("X-Forwarded-For", "").rpartition(",")[2]) or address
    if isinstance(address, IPv6Address):  # one subscriber has a whole /64 to choose from
        address = ip_network((address.packed, 64), strict=False).network_address
    return str(address) if address else None


def _parsed(text: str) -> IPv4Address | IPv6Address | None:
    match = _WITH_PORT.fullmatch(text := text.strip())
    try:
        address = ip_address(match[1] or match[2] if match else text)
    except ValueError:
        return None
    return address.ipv4_mapped or address if isinstance(address, IPv6Address) else address
