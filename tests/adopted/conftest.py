import json
from urllib.parse import urlencode

import pytest

from apps.review.actions.drafts import open_draft
from contentdb.demo.load import own_files
from tests.acting import form_of, logged_in
from tests.adopting import adopt


@pytest.fixture
def adopted(published):
    """Release 2: the sample game's own files."""
    return adopt({upload.path: upload.data for upload in own_files()}).release


@pytest.fixture
def draft(adopted, editor):
    return open_draft(actor=editor)


@pytest.fixture
def key_page(draft, editor):
    """Sends a key's form, and confirms the forecast if there is one. `page` is the first answer."""
    client = logged_in(editor)

    def send(slug, query, **values):
        query = urlencode({name: json.dumps(value) for name, value in query.items()})
        address = f"/draft/{draft.pk}/admin/records/{slug}/keys/edit/?{query}"
        typed = {k if k in ("everywhere", "take") else f"record.{k}": v for k, v in values.items()}
        data = form_of(client.get(address)) | typed
        first = send.page = client.post(address, data, follow=True)
        outcome = first.context.get("outcome")
        if outcome and outcome.forecast:
            client.post(address, data | {"confirm": outcome.token})
        return outcome and outcome.forecast

    return send
