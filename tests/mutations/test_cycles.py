import pytest

from apps.documents.files.overlay import overlay
from apps.documents.records import Content, Record
from apps.documents.values import with_value
from apps.mutations.graph import Graph, graph_of
from apps.mutations.models import ID
from apps.review.actions.import_files import import_files
from tests.acting import form_of, logged_in, page_of
from tests.making import mutation, upload


def file_of(**needs):
    return upload({name: mutation(needs=required) for name, required in needs.items()})


def test_the_members_of_cycles_are_told_from_what_lies_between_and_behind_them():
    file = file_of(a="b", b="ac", c="b", link="a", x=["link", "y"], y="x", behind="y", free="")
    assert sorted(Graph(overlay(Content(), [file]).content).in_cycles) == list("abcxy")


def test_closing_a_cycle_says_so_and_marks_every_member(editor):
    draft = import_files(actor=editor, uploads=[file_of(a="", b="a", c="b", d="c")]).draft
    client, key = logged_in(editor), "record.required.mutations"
    address = page_of(draft, "mutations", "a")
    sent = form_of(client.get(address)) | {key: "n1", f"{key}.n1": "c"}
    assert "That caused 1 error" in client.post(address, sent, follow=True).text
    pages = {name: client.get(page_of(draft, "mutations", name)).text for name in "abcd"}
    assert [name for name, text in pages.items() if "is in a cycle" in text] == list("abc")
    root = f"/draft/{draft.pk}/admin/mutations/mutation/"
    assert len(client.get(f"{root}?problems=with errors").context["entries"]) == 3
    assert client.get(f"{root}overview/").text.count(">in a cycle<") == 3


@pytest.mark.parametrize(
    ("path", "value", "is_shared"),
    [
        (("biomass_cost",), 9.0, True),
        (("required", "mutations"), ["b"], False),
        (("exclude",), ["b"], False),
        ((ID,), "renamed", False),
    ],
)
def test_an_edit_keeps_the_graph_unless_it_changes_a_link(path, value, is_shared):
    before = overlay(Content(), [file_of(a="", b="a")]).content
    record, earlier = before.named("mutations", "a"), graph_of(before)
    after = before.with_records([Record(record.kind, with_value(record.doc, path, value))])
    graph, fresh = graph_of(after), Graph(after)
    assert (graph.requires is earlier.requires) is is_shared
    for part in ("records", "requires", "excludes", "matches", "in_cycles"):
        assert getattr(graph, part) == getattr(fresh, part)
    assert earlier.records["a"] is record
