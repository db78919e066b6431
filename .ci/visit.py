"""Logs in to a running server, then fetches the home page, its links and their static files."""

import re
import sys

import httpx

address, password = sys.argv[1:]
with httpx.Client(base_url=address, follow_redirects=True, trust_env=False, timeout=60) as client:
    login = client.get("/").raise_for_status()
    form = {
        "username": "admin",
        "password": password,
        "csrfmiddlewaretoken": client.cookies["csrftoken"],
    }
    home = client.post(login.url, data=form).raise_for_status()
    assert home.url.path == "/admin/", "The printed login does not work."

    links = set(re.findall(r'<a[^>]* href="(/admin/[^"?#]*)"', home.text))
    pages = [client.get(link).raise_for_status().text for link in links]
    files = set(re.findall(r'"(/static/[^"]+)"', "".join([home.text, *pages])))
    assert links, "The home page has no links."
    assert files, "No page uses a static file."
    for file in files:
        client.get(file).raise_for_status()
print(f"Fetched {len(links)} pages and {len(files)} static files.")
