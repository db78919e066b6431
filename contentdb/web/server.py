import ctypes
import signal
import socket
import sys
from collections.abc import Callable
from contextlib import suppress
from threading import Thread

from django.conf import settings
from django.core.wsgi import get_wsgi_application
from django.db import connections
from waitress.server import create_server

from apps.api.webhooks.send import keep_sending


def listen(host: str, port: int) -> socket.socket:
    family = socket.AF_INET6 if ":" in host else socket.AF_INET
    return socket.create_server((host, port), family=family, backlog=1024)


def address_of(listener: socket.socket) -> str:
    host, port = listener.getsockname()[:2]
    if host in {"0.0.0.0", "::"}:
        host = "localhost"
    return f"http://[{host}]:{port}" if ":" in host else f"http://{host}:{port}"


def _share_one_heap() -> None:
    """glibc gives each thread its own, and each would stay as large as the largest file it saw."""
    arena_max = -8  # M_ARENA_MAX in malloc.h
    with suppress(OSError):
        ctypes.CDLL("libc.so.6").mallopt(arena_max, 1)


def run(listener: socket.socket, *, threads: int, on_ready: Callable[[], None]) -> None:
    """Serve until interrupted or terminated, then give requests under way a few seconds to end."""
    _share_one_heap()
    proxy = settings.CONTENTDB_TRUSTED_PROXY
    server = create_server(
        get_wsgi_application(),
        sockets=[listener],
        threads=threads,
        ident="contentdb",
        # Browsers and watching clients keep connections open, and the default allows only 100.
        connection_limit=400,
        max_request_body_size=2 * settings.DATA_UPLOAD_MAX_MEMORY_SIZE,
        trusted_proxy=proxy or None,
        trusted_proxy_headers="x-forwarded-for" if proxy else "",
    )
    # In a container the server is process 1, for which an unhandled SIGTERM does nothing.
    signal.signal(signal.SIGTERM, lambda *_: sys.exit())
    connections.close_all()
    Thread(target=keep_sending, name="webhooks", daemon=True).start()
    on_ready()
    server.run()
