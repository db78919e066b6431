"""Lists of names from outside."""

import pytest

from apps.content.name_lists import NAME_LISTS, list_with
from apps.documents.content import Content
from apps.documents.diff.changes import compare
from apps.documents.diff.words import as_text
from apps.documents.merge.content import merge
from apps.documents.records import Record
from apps.documents.values import Doc
from tests.acting import api_as


def having(*names, uid="one", title="base"):
    doc = Doc({"name": title, "names": list(names)}, uid)
    return Content().with_records([Record(NAME_LISTS, doc)])


@pytest.mark.parametrize(
    "sides",
    [
        (having("a", "b", "z"), having("a", "c", "z"), having("a", "d", "z")),
        (Content(), having("a", "c"), having("a", "d", "z")),
        (Content(), having("a", "c"), having("a", "d", "z", uid="other")),
    ],
    ids=["edited", "both learnt", "both made"],
)
def test_two_drafts_merge_by_name(sides):
    merged = merge(*sides)
    assert not merged.conflicts
    assert [record.doc["names"] for record in merged.content] == [["a", "c", "d", "z"]]


def test_review_says_which_names_came_and_went():
    assert as_text(compare(having("a", "b", "z"), having("a", "c", "z"))).splitlines() == [
        'base: names added ("c")',
        'base: names removed ("b")',
    ]


def test_a_new_list_leaves_alone_one_that_had_its_title():
    renamed = having("a", uid=list_with("base", [], Content()).uid, title="vanilla")
    assert len(list(renamed.with_records([list_with("base", ["b"], renamed)]))) == 2


def test_thousands_of_names_are_given_through_the_api(draft, editor):
    api, address = api_as(editor), f"/api/v1/drafts/{draft.pk}/name_lists/base/"
    names = [f"name {number}" for number in range(3000)]
    assert api.put(address, {"names": names + names[:5]}, "application/json").status_code == 201
    assert api.get(address).json()["names"] == sorted(names)
