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
        self.run("user add bench --role admin --password-stdin")
        self._env["CONTENTDB_TOKEN"] = self.run("token create --user bench --scope write")

    @contextmanager
    def served(self) -> Iterator[tuple[subprocess.Popen[bytes], httpx.Client]]:
        """A newly started server, and a client that is logged in to its admin and its API."""
        port, quiet = free_port(), subprocess.DEVNULL
        self._env["CONTENTDB_URL"] = f"http://127.0.0.1:{port}"
        command = [*_PROGRAM, "serve", "--port", str(port)]
        server = subprocess.Popen(command, env=self._env, stdout=quiet, stderr=quiet)
        client = httpx.Client(
            base_url=self._env["CONTENTDB_URL"],
            headers={"Accept-Encoding": "identity"},
            timeout=600,
            trust_env=False,
        )
        with running(server, port), client:
            client.get("/admin/login/")
            login = {"username": "bench", "password": _PASSWORD}
            token = {"csrfmiddlewaretoken": client.cookies["csrftoken"]}
            client.post("/admin/login/", data=login | token)
            client.headers["Authorization"] = f"Bearer {self._env['CONTENTDB_TOKEN']}"
            yield server, client

    def run(self, command: str, *paths: Path) -> str:
        """As a client of the server that was started last."""
        arguments = [*_PROGRAM, *command.split(), *map(str, paths)]
        done = subprocess.run(
            arguments, env=self._env, input=_PASSWORD, text=True, capture_output=True, check=False
        )
        if done.returncode:
            raise RuntimeError(f"contentdb {command} failed: {done.stdout}{done.stderr}")
        return done.stdout.strip()
