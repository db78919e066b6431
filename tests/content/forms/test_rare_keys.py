"""A form folds away the keys that its record's sort does not use."""

import json

from tests.acting import form_of, logged_in, page_of
from tests.adopting import adopt

STEWS = [{"id": f"stew{n}", "type": "stew", "pot": n, "heat": 1} for n in range(12)]
BREADS = [{"id": f"bread{n}", "type": "bread", "flour": n, "yeast": 2} for n in range(12)]


def folded(page):
    return [each.key.name for each in page.context["form"].root.folded]


def test_keys_of_other_types_are_folded_until_they_have_a_value(draft, editor):
    adopt({f"recipes/{each['id']}.json": json.dumps(each) for each in STEWS + BREADS}, draft)
    client, address = logged_in(editor), page_of(draft, "recipes", "stew1")
    page = client.get(address)
    assert folded(page) == ["flour", "yeast"]
    assert folded(client.post(address, form_of(page) | {"record.flour": "much"})) == ["yeast"]
    saved = client.post(address, form_of(page) | {"record.flour": "7"}, follow=True)
    assert form_of(saved)["record.flour"] == ["7"]
    assert "flour" not in folded(saved)
