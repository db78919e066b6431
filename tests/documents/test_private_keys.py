"""Our own keys, such as the mark of an effect that is only a name, cannot come from outside."""

import json

import pytest

from tests.acting import api_as, content_in, form_of, logged_in, page_of
from tests.making import mutation, problems


@pytest.mark.parametrize(
    ("value", "pointer"),
    [
        ({"skills": [], "effects": [{"name": "burn", "\0name_only": True}]}, "/effects/0/"),
        ({"skills": [], "effects": [{"name": "burn", " \0Name Only": True}]}, "/effects/0/"),
        ({"gills": mutation() | {"\0id": "fins"}}, "/gills/"),
    ],
)
def test_a_file_with_a_private_key_is_refused_at_its_line(value, pointer):
    (problem,) = problems(value)
    assert problem.code.name == "wrong-type"
    assert "which holds a NUL" in problem.message
    assert problem.pointer.startswith(pointer)
    assert "\\u0000" in json.dumps(value, indent=2).splitlines()[problem.line - 1]


def test_a_request_cannot_set_a_private_key(draft, editor):
    body = json.dumps({"name": "burn", "\0name_only": True})
    address = f"/api/v1/drafts/{draft.pk}/effects/burn/"
    response = api_as(editor).put(address, body, "application/json")
    assert response.status_code == 422
    assert "holds a NUL" in response.text


def test_a_form_cannot_set_a_private_key_as_an_extra_one(draft, editor):
    before, client = content_in(draft), logged_in(editor)
    address = page_of(draft, "effects", next(iter(before.of("effects").values())).name)
    extra = {"": "new", ".new.name": "\0name_only", ".new.value": "true"}
    data = form_of(client.get(address)) | {f"record:extra{k}": v for k, v in extra.items()}
    assert client.post(address, data).status_code >= 400
    assert content_in(draft) is before
