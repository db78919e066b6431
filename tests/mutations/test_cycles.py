from apps.documents.content import Content
from apps.documents.files.overlay import overlay
from apps.mutations.graph import Graph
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
