"""Two drafts that edit one record of an adopted file."""

import json

import pytest

from apps.documents.merge.conflicts import Conflicting
from apps.releases.exports import export_release
from apps.review.actions.drafts import open_draft
from tests.acting import change, force
from tests.adopting import adopt

ITEMS = ["axe", "bow", "cap", "dart"]
ORC = {
    "name": "orc",
    "drops": ["axe", "dart"],
    "tags": ["big"],
    "waves": [{"size": 1}, {"size": 2}],
}


@pytest.fixture
def publish_both(editor):
    foes = [ORC, ORC | {"name": "imp", "drops": ["bow", "cap"]}]
    files = {"items.json": [{"name": name} for name in ITEMS], "foes.json": foes}
    adopt({path: json.dumps(value, indent=1).encode() for path, value in files.items()})

    def publish_both(key, *values):
        drafts = [
            change(open_draft(actor=editor), editor, "foes", "orc", (key,), v) for v in values
        ]
        for draft in drafts:
            force(draft)
        return json.loads(export_release().file("foes.json").data)[0][key]

    return publish_both


def test_a_list_of_references_merges_by_addition_and_removal(publish_both):
    assert publish_both("drops", ["dart", "bow"], ["axe", "dart", "cap"]) == ["dart", "bow", "cap"]


def test_a_list_of_other_text_is_one_value(publish_both):
    with pytest.raises(Conflicting):
        publish_both("tags", ["big", "red"], ["big", "old"])


def test_an_edit_of_one_object_merges_with_the_addition_of_another(publish_both):
    added, edited, both = ([{"size": n} for n in sizes] for sizes in [(0, 1, 2), (1, 9), (0, 1, 9)])
    assert publish_both("waves", added, edited) == both
