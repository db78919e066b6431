"""Fixtures that run `contentdb` as people do: as a process, on an installation of its own."""

import os
import re
import secrets
import shutil
import subprocess
import sys
from contextlib import ExitStack, contextmanager
from dataclasses import dataclass
from pathlib import Path
from urllib.parse import urlsplit

import httpx
import psycopg
import pytest
from click.testing import CliRunner

from contentdb.cli import main

ROOT = Path(__file__).parents[2]
POSTGRES_URL = os.environ.get("DATABASE_URL", "")


@dataclass
class Server:
    process: subprocess.Popen
    log: Path
    output: str = ""
    url: str = ""

    def wait_until_serving(self):
        for line in self.process.stdout:
            self.output += line
            if found := re.match(r"Serving on (http://[^/]+)", line):
                self.url = found[1]
                return self
        pytest.fail(f"The server did not start:\n{self.log.read_text()}")

    @property
    def password(self):
        found = re.search(r"with password (\S+)", self.output)
        return found and found[1]

    def client(self, token=None):
        headers = {"Authorization": f"Bearer {token}"} if token else {}
        return httpx.Client(base_url=self.url, headers=headers, timeout=120, trust_env=False)

    def kill(self):
        self.process.kill()
        self.process.wait()
        self.process.stdout.close()


class Installation:
    def __init__(self, folder, database_url=""):
        folder.mkdir()
        self.folder = folder
        self.home = folder / "home"
        self.servers = []
        self.env = {k: v for k, v in os.environ.items() if not k.startswith("CONTENTDB_")} | {
            "CONTENTDB_HOME": str(self.home),
            "DATABASE_URL": database_url,
            "DJANGO_SETTINGS_MODULE": "contentdb.settings.base",
            "PYTHONPATH": str(ROOT),
        }

    def python(self, *arguments, input="", **variables):
        return subprocess.run(
            [sys.executable, *map(str, arguments)],
            env=self.env | variables,
            cwd=self.folder,
            input=input,
            capture_output=True,
            text=True,
        )

    def run(self, *arguments, code=0, **options):
        result = self.python("-m", "contentdb", *arguments, **options)
        assert "Traceback" not in result.stderr, result.stderr
        assert result.returncode == code, result.stdout + result.stderr
        return result

    def manage(self, *arguments, **options):
        result = self.python(ROOT / "manage.py", *arguments, **options)
        assert result.returncode == 0, result.stderr
        return result

    def start(self, *arguments, program=("-m", "contentdb", "serve", "--port", "0"), **variables):
        log = self.folder / f"server-{len(self.servers)}.log"
        with log.open("w") as stderr:
            process = subprocess.Popen(
                [sys.executable, *program, *arguments],
                env=self.env | variables,
                cwd=self.folder,
                stdout=subprocess.PIPE,
                stderr=stderr,
                text=True,
            )
        self.servers.append(Server(process, log))
        return self.servers[-1]

    def serve(self, *arguments, **variables):
        return self.start(*arguments, **variables).wait_until_serving()

    def stop_servers(self):
        for server in self.servers:
            server.kill()


@contextmanager
def new_postgres_database(template="template1", options=""):
    name = f"test_contentdb_{secrets.token_hex(8)}"
    with psycopg.connect(POSTGRES_URL, autocommit=True) as connection:
        connection.execute(f"CREATE DATABASE {name} TEMPLATE {template} {options}")
        try:
            yield urlsplit(POSTGRES_URL)._replace(path=f"/{name}").geturl()
        finally:
            connection.execute(f"DROP DATABASE {name} WITH (FORCE)")


@contextmanager
def new_installation(folder, like=None):
    """On the kind of database that the tests run on. `like` is an installation to copy."""
    with ExitStack() as stack:
        url = ""
        if POSTGRES_URL:
            template = urlsplit(like.env["DATABASE_URL"]).path[1:] if like else "template1"
            url = stack.enter_context(new_postgres_database(template))
        installation = Installation(folder, url)
        if like:
            shutil.copytree(like.home, installation.home)
        stack.callback(installation.stop_servers)
        yield installation


@pytest.fixture
def unused(tmp_path):
    """An installation on which nothing has run yet."""
    with new_installation(tmp_path / "unused") as installation:
        yield installation


@pytest.fixture(scope="session")
def _migrated(tmp_path_factory):
    with new_installation(tmp_path_factory.mktemp("migrated") / "template") as installation:
        installation.run("user", "list")
        yield installation


@pytest.fixture
def installation(tmp_path, _migrated):
    """An installation with its tables and nothing else."""
    with new_installation(tmp_path / "installation", like=_migrated) as installation:
        yield installation


@pytest.fixture
def contentdb():
    """Runs a command in this process, on the test database. Much quicker than a process."""

    def run(*arguments, code=0, input=None):
        result = CliRunner().invoke(main, map(str, arguments), input, catch_exceptions=False)
        assert result.exit_code == code, result.output
        return result

    return run
