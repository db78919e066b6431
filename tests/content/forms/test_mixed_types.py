import json

import pytest

from apps.review.actions.drafts import open_draft
from tests.acting import form_of, logged_in, page_of, value_in
from tests.adopting import adopt

SPELLS = [
    {"id": "a", "cost": "65", "roll": "1d6"},
    {"id": "b", "cost": ["1", "2"], "roll": 3},
    {"id": "c", "cost": "5", "roll": "1d4"},
    {"id": "d", "cost": ["3", "4"], "roll": 4},
]


@pytest.mark.parametrize(
    ("key", "typed", "value"),
    [
        ("cost", "70", "70"),
        ("cost", '"70"', "70"),
        ("cost", '["7", "8"]', ["7", "8"]),
        ("roll", "2d6+1", "2d6+1"),
        ("roll", "7", 7),
    ],
)
def test_text_needs_no_quotes_where_it_can_be_nothing_else(editor, key, typed, value):
    adopt({"spells.json": json.dumps(SPELLS)})
    draft = open_draft(actor=editor)
    client, address = logged_in(editor), page_of(draft, "spells", "a")
    client.post(address, form_of(client.get(address)) | {f"record.{key}": typed})
    assert value_in(draft, "spells", "a", (key,)) == value
