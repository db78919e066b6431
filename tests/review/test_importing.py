import pytest
from django.core.files.uploadedfile import SimpleUploadedFile

from apps.documents.merge.conflicts import Conflicting
from apps.documents.refusals import Invalid
from apps.documents.values import with_value
from apps.review.actions.import_files import import_files
from apps.review.actions.restore import discard_change
from apps.review.models import Draft
from contentdb.demo.load import demo_files
from tests.acting import COOLDOWN, DAMAGE, content_in, force, logged_in, propose, release, value_in
from tests.making import action, exported, mutation, upload, weapon

RAKE = ("weapons", "Garden Rake", DAMAGE[2])


@pytest.fixture
def attacks(published):
    return exported(content_in(), "attacks.json")


def test_importing_twice_makes_no_draft(published, editor):
    assert import_files(actor=editor, uploads=demo_files()).draft is None
    assert Draft.objects.count() == 1


def test_a_bad_file_changes_nothing_and_gets_one_report(published, editor):
    files = [upload([weapon()]), upload([weapon(action(damage=0), name="Hoe")], "b.json")]
    with pytest.raises(Invalid) as refusal:
        import_files(actor=editor, uploads=[*files, upload({"a": mutation(needs=["x"])}, "c.json")])
    assert [problem.file for problem in refusal.value.problems] == ["b.json", "c.json"]
    assert Draft.objects.count() == 1


def test_only_prune_removes_and_reorders(attacks, editor):
    def names(**options):
        draft = import_files(
            actor=editor, uploads=[upload([weapon(), attacks[1]])], **options
        ).draft
        return [record.name for record in content_in(draft).of("weapons").values()]

    assert names() == [*(each["weaponId"] for each in attacks), "Fork"]
    assert names(prune=True) == ["Fork", "Garden Rake"]


def test_an_old_file_says_what_it_would_undo(attacks, editor):
    release(editor, *DAMAGE, 4)
    assert import_files(actor=editor, uploads=[upload(attacks)], overwrite=True).undone == [
        "Pea Shooter › Single pea › action 1: damage 2 → 4 (+100%) (release 2)"
    ]


def test_with_a_base_only_the_files_own_changes_go_in(attacks, editor):
    release(editor, *DAMAGE, 4)
    file = with_value(attacks[:-1], (1, *RAKE[2]), 7)
    draft = import_files(actor=editor, uploads=[upload(file)], base=1).draft
    assert (value_in(draft, *DAMAGE), value_in(draft, *RAKE), value_in(draft, *COOLDOWN)) == (
        4,
        7,
        700,
    )
    assert not content_in(draft).named("weapons", attacks[-1]["weaponId"])


def test_with_a_base_a_conflict_stores_nothing(attacks, editor):
    release(editor, *DAMAGE, 4)
    with pytest.raises(Conflicting):
        import_files(
            actor=editor, uploads=[upload(with_value(attacks, (0, *DAMAGE[2]), 7))], base=1
        )
    assert not Draft.objects.filter(state="open")


def test_the_upload_page_imports_or_lists_the_problems(editor):
    client = logged_in(editor)
    assert "Begin with your game’s files" in client.get("/admin/").text

    def send(file):
        files = {"files": SimpleUploadedFile("a.json", upload(file).data)}
        return client.post("/admin/files/", files, follow=True)

    assert "a.json:8:11" in send([weapon(action(damage=0))]).text
    [(report, _)] = send([weapon()]).redirect_chain
    for _ in ("load", "reload"):
        assert "Imported 1 changed record" in client.get(report).text
    assert ", “Import a.json”." in client.get(report).text
    assert content_in(Draft.objects.get()).named("weapons", "Fork")


def test_the_first_draft_stands_above_the_invitation_to_upload(editor):
    draft = import_files(actor=editor, uploads=[upload([weapon()])]).draft
    home = logged_in(editor).get("/admin/").text
    assert home.index("My drafts") < home.rindex(draft.title) < home.index("Begin with your game")


def test_an_old_file_says_which_removals_renames_and_edits_in_the_draft_it_undoes(attacks, editor):
    force(import_files(actor=editor, uploads=[upload(attacks[:-1])], prune=True).draft)
    release(editor, *DAMAGE[:2], ("weaponId",), "Pea Gun")
    draft = propose(editor, *RAKE, 7)
    assert import_files(
        actor=editor, uploads=[upload(attacks)], draft_id=draft.pk, overwrite=True
    ).undone == [
        "Garden Rake › Sweep › action 1: damage 1 → 7 (+600%) (in this draft)",
        "Pea Gun: renamed “Pea Shooter” → “Pea Gun” (release 3)",
        "Compost Catapult: weapon removed (release 2)",
    ]


@pytest.fixture
def push(editor):
    def push(*files, base=1):
        return import_files(actor=editor, uploads=[*map(upload, files)], base=base, origin="here")

    return push


def test_a_push_from_a_newer_release_goes_on_in_the_same_draft(attacks, push, editor):
    first = push(with_value(attacks, (1, *RAKE[2]), 7)).draft
    release(editor, *DAMAGE, 4)
    assert push(attacks, base=2).draft == first
    force(first)
    assert (value_in(None, *DAMAGE), value_in(None, *RAKE)) == (2, 7)


def test_a_value_that_was_pushed_before_a_pull_can_be_edited_again(attacks, push, editor):
    push(with_value(attacks, (1, *RAKE[2]), 7))
    release(editor, *COOLDOWN, 4)
    assert value_in(push(with_value(attacks, (1, *RAKE[2]), 8), base=2).draft, *RAKE) == 8


def test_two_files_of_one_format_can_be_pushed_again(attacks, push):
    push([weapon()], attacks)
    draft = push([weapon(action(damage=5))], attacks).draft
    assert value_in(draft, "weapons", "Fork", DAMAGE[2]) == 5


def test_a_push_says_what_the_draft_has_discarded(attacks, push, editor):
    file = with_value(attacks, (1, *RAKE[2]), 7)
    draft, uid = push(file).draft, content_in().named(*RAKE[:2]).uid
    discard_change(draft_id=draft.pk, actor=editor, kind="weapons", uid=uid)
    assert push(file).kept == ["Garden Rake › Sweep › action 1: damage 7 → 1 (-86%)"]
