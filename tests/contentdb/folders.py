"""A programmer's folder, whose commands reach the test database without a socket."""

import json
from functools import partial

import httpx
from django.test import Client

from apps.releases.exports import export_release
from tests.acting import token_of


def connect(monkeypatch, user):
    """Much quicker than a live server, which needs its tables emptied after each test."""

    def answer(request):
        headers = dict(request.headers)
        content_type = headers.pop("content-type", "")
        response = Client().generic(
            request.method,
            request.url.raw_path.decode(),
            request.read(),
            content_type,
            headers={"Authorization": headers["authorization"]},
        )
        return httpx.Response(
            response.status_code, headers=dict(response.headers), content=response.getvalue()
        )

    monkeypatch.setattr(
        httpx, "Client", partial(httpx.Client, transport=httpx.MockTransport(answer))
    )
    monkeypatch.setenv("CONTENTDB_URL", "http://testserver")
    monkeypatch.setenv("CONTENTDB_TOKEN", token_of(user))


def foe(name, hp=1, speed=3):
    return {"name": name, "hp": hp, "speed": speed, "level": 1, "size": 2, "rank": 4}


def texts(files):
    """A record stands on one line, where git could not merge two of its fields."""
    lines = {path: ",\n".join(map(json.dumps, records)) for path, records in files.items()}
    return {path: f"[\n{text}\n]\n" for path, text in lines.items()}


def write(folder, files):
    """None deletes a file."""
    for path, records in files.items():
        (folder / path).parent.mkdir(parents=True, exist_ok=True)
        if records is None:
            (folder / path).unlink()
        else:
            (folder / path).write_text(texts({path: records})[path])


def files_in(folder):
    return {p.relative_to(folder).as_posix(): p.read_bytes() for p in folder.rglob("*.json")}


def released():
    return {name: file.data for name, file in export_release().files.items()}


def values(files):
    return {path: json.loads(data) for path, data in files.items()}
