"""Runs waitress, whose public interface has neither a graceful stop nor a second pool of threads.

Both use its private parts, so pyproject.toml bounds its version. Run test_serve.py to raise that.
"""

import ctypes
import logging
import signal
import socket
import time
from collections.abc import Callable
from contextlib import suppress
from threading import Event, Thread
from typing import Any

from django.conf import settings
from django.core.wsgi import get_wsgi_application
from django.db import connections
from waitress import wasyncore
from waitress.server import create_server
from waitress.task import ThreadedTaskDispatcher

from apps.content.problems import problems_of
from apps.content.storage.snapshots import published_content
from apps.documents.refusals import NotFound
from apps.notifications.send import start_sending
from apps.releases.exports import export_release

logger = logging.getLogger(__name__)

GRACE = 30  # seconds that requests under way get, after SIGTERM


def listen(host: str, port: int) -> socket.socket:
    family = socket.AF_INET6 if ":" in host else socket.AF_INET
    return socket.create_server((host, port), family=family, backlog=1024)


def address_of(listener: socket.socket) -> str:
    host, port = listener.getsockname()[:2]
    if host in {"0.0.0.0", "::"}:
        host = "localhost"
    return f"http://[{host}]:{port}" if ":" in host else f"http://{host}:{port}"


def run(listener: socket.socket, *, threads: int, on_ready: Callable[[], None]) -> None:
    """Serve until interrupted, or until terminated and the requests under way have ended."""
    _keep_the_heap_small()
    sockets: dict[int, Any] = {}
    pools = _TwoPools(threads)
    server: Any = create_server(
        get_wsgi_application(),
        map=sockets,
        _dispatcher=pools,
        sockets=[listener],
        ident="contentdb",
        # Browsers and watching clients keep connections open, and the default allows only 100.
        connection_limit=400,
        max_request_body_size=2 * settings.DATA_UPLOAD_MAX_MEMORY_SIZE,
        clear_untrusted_proxy_headers=False,  # only `visitor_address` reads one
    )
    terminated = Event()
    signal.signal(signal.SIGTERM, lambda *_: terminated.set())
    connections.close_all()
    start_sending()
    Thread(target=_warm_up, name="warm-up", daemon=True).start()
    on_ready()
    # Waitress's own loop would stop at once, and cut downloads short.
    with suppress(KeyboardInterrupt):
        while not terminated.is_set():
            wasyncore.poll(0.5, sockets)
        wasyncore.dispatcher.close(server)  # only the listener
        deadline = time.monotonic() + GRACE
        while any(map(_is_busy, server.active_channels.values())) and time.monotonic() < deadline:
            wasyncore.poll(0.5, sockets)


class _TwoPools(ThreadedTaskDispatcher):
    """Writes get threads of their own, so that those waiting for a lock keep no read waiting."""

    def __init__(self, threads: int) -> None:
        super().__init__()
        self._writers = ThreadedTaskDispatcher()
        self._writers.set_thread_count(threads)
        self.set_thread_count(threads)

    def add_task(self, task: Any) -> None:
        if getattr(task.requests[0], "command", "") in ("GET", "HEAD"):
            super().add_task(task)
        else:
            self._writers.add_task(task)


def _is_busy(channel: Any) -> bool:
    """Whether a request on this connection is being received, worked on or answered."""
    return bool(channel.request or channel.requests or channel.total_outbufs_len)


def _keep_the_heap_small() -> None:
    """glibc gives each thread a heap, which stays as large as the largest file that it saw.

    Have one for all, and keep large files out of it, so that their memory is given back. With
    21,000 weapons, that takes about 200 MB off the server's peak.
    """
    arena_max, mmap_threshold = -8, -3  # as in malloc.h
    with suppress(OSError, AttributeError):  # musl answers to the name, but has no mallopt
        mallopt = ctypes.CDLL("libc.so.6").mallopt
        mallopt(arena_max, 1)
        mallopt(mmap_threshold, 4_000_000)


def _warm_up() -> None:
    """Load what the first visitors will want. Any who come sooner wait for this same load."""
    try:
        with suppress(NotFound):
            export_release()
        problems_of(published_content())
    except Exception as error:  # the first request will meet it too, and explain it
        logger.warning("Could not load the content ahead: %s", str(error).partition("\n")[0])
    finally:
        connections.close_all()
