"""Which addresses a webhook may reach."""

import socket
from collections.abc import Collection, Sequence
from ipaddress import IPv6Address, ip_address, ip_network

import httpx

_TRANSLATED = [ip_network("64:ff9b::/96"), ip_network("::/96")]  # they end in an IPv4 address


class BadAddress(Exception):
    pass


def is_public(address: str) -> bool:
    ip = ip_address(address)
    if isinstance(ip, IPv6Address):
        if any(ip in network for network in _TRANSLATED):
            return is_public(str(ip_address(ip.packed[-4:])))
        if ip.is_site_local:
            return False
        ip = ip.ipv4_mapped or ip.sixtofour or ip
    return ip.is_global and not ip.is_multicast


def parse_address(text: str) -> httpx.URL:
    try:
        url = httpx.URL(text)
    except httpx.InvalidURL:
        url = httpx.URL()
    if url.scheme not in ("http", "https") or not url.host or not 0 < (url.port or 1) < 65536:
        raise BadAddress("The address must look like https://example.com/path.")
    return url


def check_addresses(host: str, addresses: Sequence[str], allowed: Collection[str]) -> None:
    if host.lower() not in map(str.lower, allowed) and not all(map(is_public, addresses)):
        raise BadAddress(
            f"{host} is not a public address. The operator can allow it in CONTENTDB_WEBHOOK_HOSTS."
        )


def resolve(url: httpx.URL, allowed: Collection[str]) -> list[str]:
    """The checked IP addresses. Connect to these: a second lookup could give others."""
    try:
        found = socket.getaddrinfo(url.raw_host.decode(), None, type=socket.SOCK_STREAM)
    except (OSError, UnicodeError):
        raise BadAddress(f"{url.host} was not found.") from None
    addresses = list(dict.fromkeys(str(info[4][0]) for info in found))
    check_addresses(url.host, addresses, allowed)
    return addresses
