from concurrent.futures import ThreadPoolExecutor
from urllib.parse import urlsplit

import psycopg
import pytest

from tests.contentdb.conftest import POSTGRES_URL
from tests.making import upload, weapon

pytestmark = pytest.mark.skipif(not POSTGRES_URL, reason="Only PostgreSQL has isolation levels.")

SHOW_LEVEL = """
from django.db import connection
print(*connection.cursor().execute("SHOW transaction_isolation").fetchone())
"""


def test_saves_at_once_all_work_whatever_the_servers_default_level(installation, tmp_path):
    url = installation.env["DATABASE_URL"]
    with psycopg.connect(url, autocommit=True) as connection:
        default = "default_transaction_isolation = 'repeatable read'"
        connection.execute(f"ALTER DATABASE {urlsplit(url).path[1:]} SET {default}")
    names = [f"Fork {number}" for number in range(12)]
    (tmp_path / "a.json").write_bytes(upload([weapon(name=name) for name in names]).data)
    installation.run("import", tmp_path / "a.json", "--publish")
    installation.run("user", "add", "maria", "--role", "editor")
    token = installation.run("token", "create", "--user", "maria", "--scope", "write").stdout

    with installation.serve().client(token.strip()) as client, ThreadPoolExecutor(12) as pool:
        draft = client.post("/api/v1/drafts/").json()["id"]

        def save(name):
            address = f"/api/v1/drafts/{draft}/weapons/{name}/"
            record = weapon(name=f"Long {name}")
            return client.put(address, json=record, headers={"If-Match": "*"}).status_code

        assert list(pool.map(save, names)) == [200] * 12
    # Outside a transaction too, where two updates of one row would otherwise fail.
    assert installation.manage("shell", "-v0", "-c", SHOW_LEVEL).stdout == "read committed\n"
