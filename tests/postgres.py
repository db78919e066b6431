"""A throwaway PostgreSQL on loopback.

`python -m tests.postgres COMMAND…` runs a command with DATABASE_URL pointing at one.
"""

import os
import shutil
import socket
import subprocess
import sys
import tempfile
from contextlib import contextmanager
from dataclasses import dataclass
from pathlib import Path


def find_programs():
    debian = max(Path("/usr/lib/postgresql").glob("*/bin/initdb"), default=None)
    initdb = shutil.which("initdb") or debian
    return Path(initdb).parent if initdb else None


def free_port():
    with socket.create_server(("127.0.0.1", 0)) as listener:
        return listener.getsockname()[1]


@dataclass
class Postgres:
    folder: Path
    port: int

    @property
    def url(self):
        return f"postgres://postgres@127.0.0.1:{self.port}/postgres"

    def start(self):
        # Without fsync it still survives its own crash, though not the machine's.
        options = f"-h 127.0.0.1 -p {self.port} -k '' -c fsync=off -c max_connections=200"
        self.run("pg_ctl", "start", "--wait", "--log", "log", "--options", options)

    def crash(self):
        self.run("pg_ctl", "stop", "--wait", "--mode", "immediate")

    def run(self, program, *arguments):
        subprocess.run(
            [find_programs() / program, "-D", "data", *arguments],
            cwd=self.folder,
            user=_owner(),
            stdout=subprocess.DEVNULL,
            check=True,
        )


def _owner():
    """PostgreSQL refuses to run as root."""
    return "nobody" if os.geteuid() == 0 else None


@contextmanager
def throwaway_postgres():
    with tempfile.TemporaryDirectory(prefix="contentdb-postgres-") as folder:
        if _owner():
            shutil.chown(folder, _owner())
        server = Postgres(Path(folder), free_port())
        server.run("initdb", "-U", "postgres", "-A", "trust", "-E", "UTF8", "--no-sync")
        server.start()
        try:
            yield server
        finally:
            if (server.folder / "data" / "postmaster.pid").exists():
                server.crash()


if __name__ == "__main__":
    if not find_programs():
        sys.exit("PostgreSQL's initdb was not found. Install PostgreSQL, or put it on PATH.")
    with throwaway_postgres() as postgres:
        sys.exit(subprocess.call(sys.argv[1:], env=os.environ | {"DATABASE_URL": postgres.url}))
