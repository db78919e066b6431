"""What other programs may import is what docs/extending.md describes."""

import re

from contentdb import plugin
from tests.contentdb.test_game_apps import MANUAL

REQUEST = """
import httpx
from contentdb.wsgi import application

client = httpx.Client(transport=httpx.WSGITransport(application), base_url="http://localhost")
for address in "/healthz", "/admin/login/", "/static/admin/css/base.css":
    print(client.get(address).status_code)
"""


def test_the_exported_names_are_the_documented_ones():
    section = MANUAL.partition("## The names in")[2].partition("\n## ")[0]
    first_column = " ".join(re.findall(r"^\|(.*?)\|", section, re.M))
    exported = [name for name in vars(plugin) if not name.startswith("_")]
    assert sorted(re.findall(r"`(\w+)`", first_column)) == sorted(exported)


def test_another_wsgi_server_gets_pages_and_static_files(installation):
    shown = installation.python("-c", REQUEST)
    assert shown.stdout == "200\n" * 3, shown.stderr
