"""A fresh installation with one admin, and a real server for it."""

import os
import subprocess
import sys
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path

import httpx

from benchmarks.processes import free_port, running

_PROGRAM = [sys.executable, "-m", "contentdb"]
_PASSWORD = "only for this benchmark"


class Installation:
    def __init__(self, folder: Path, database_url: str) -> None:
        self._env = os.environ | {"CONTENTDB_HOME": str(folder), "DATABASE_URL": database_url}
        self._run("user add bench --role admin --password-stdin")
        self._token = self._run("token create --user bench --scope write")

    @contextmanager
    def served(self) -> Iterator[tuple[subprocess.Popen[bytes], httpx.Client]]:
        """A newly started server, and a client that is logged in to its admin and its API."""
        port, quiet = free_port(), subprocess.DEVNULL
        command = [*_PROGRAM, "serve", "--port", str(port)]
        server = subprocess.Popen(command, env=self._env, stdout=quiet, stderr=quiet)
        client = httpx.Client(
            base_url=f"http://127.0.0.1:{port}",
            headers={"Accept-Encoding": "identity"},
            timeout=600,
            trust_env=False,
        )
        with running(server, port), client:
            client.get("/admin/login/")
            login = {"username": "bench", "password": _PASSWORD}
            token = {"csrfmiddlewaretoken": client.cookies["csrftoken"]}
            client.post("/admin/login/", data=login | token)
            client.headers["Authorization"] = f"Bearer {self._token}"
            yield server, client

    def _run(self, command: str) -> str:
        arguments = [*_PROGRAM, *command.split()]
        return subprocess.check_output(
            arguments, env=self._env, input=_PASSWORD, text=True, stderr=subprocess.DEVNULL
        ).strip()
