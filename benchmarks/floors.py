"""What the same machine needs for the least work that could be done with the same file."""

import json
import shutil
import subprocess
import time
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from pathlib import Path
from statistics import median

import httpx

from benchmarks.processes import free_port, running

JSON, NGINX = "json.loads and json.dumps", "nginx sends the file"

_NGINX = """
daemon off; master_process off; pid nginx.pid; error_log stderr;
events {{}}
http {{
    access_log off; sendfile on;
    client_body_temp_path t; proxy_temp_path t; fastcgi_temp_path t;
    uwsgi_temp_path t; scgi_temp_path t;
    server {{ listen 127.0.0.1:{port}; root .; }}
}}
"""


def seconds(work: Callable[[], object]) -> float:
    start = time.perf_counter()
    work()
    return time.perf_counter() - start


def typical(work: Callable[[], object], times: int) -> float:
    return median(seconds(work) for _ in range(times))


def json_floor(*files: bytes) -> float:
    """The best of several tries, so that a busy moment does not loosen the targets."""

    def work() -> None:
        for data in files:
            json.dumps(json.loads(data), indent=2)

    return min(seconds(work) for _ in range(7))


@contextmanager
def nginx_timer(data: bytes, folder: Path) -> Iterator[Callable[[], float]]:
    """A function that times one download of the data. It gives NaN without nginx."""
    if not (nginx := shutil.which("nginx") or shutil.which("nginx", path="/usr/sbin")):
        yield lambda: float("nan")
        return
    port = free_port()
    (folder / "file.json").write_bytes(data)
    (folder / "nginx.conf").write_text(_NGINX.format(port=port))
    command = [nginx, "-p", str(folder), "-c", "nginx.conf", "-e", "stderr"]
    with running(subprocess.Popen(command), port), client_of(port) as client:
        yield lambda: seconds(lambda: client.get("/file.json").raise_for_status())


def client_of(port: int) -> httpx.Client:
    headers = {"Accept-Encoding": "identity"}
    address = f"http://127.0.0.1:{port}"
    return httpx.Client(base_url=address, headers=headers, timeout=600, trust_env=False)
