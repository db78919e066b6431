"""A language's file comes back with its texts."""

import pytest

from apps.adopted.strings.outdated import former_source
from apps.content.actions import delete_records
from apps.review.actions.drafts import open_draft
from apps.review.actions.import_files import import_files
from apps.review.actions.restore import discard_change, restore_record
from tests.acting import content_in, force, release
from tests.adopting import adopt, text_of
from tests.translating import DE, LANGUAGES


@pytest.fixture
def deletion(editor):
    adopt(LANGUAGES)
    draft, file = open_draft(actor=editor), content_in().named("file-types", DE)
    delete_records(
        workspace_id=draft.pk, actor=editor, kind=file.kind, seen={file.uid: file.version}
    )
    return draft, {"actor": editor, "kind": "file-types", "uid": file.uid}


def test_when_its_deletion_is_discarded(deletion):
    draft, file = deletion
    discard_change(draft_id=draft.pk, **file)
    assert text_of(content_in(draft), DE) == LANGUAGES[DE]
    assert list(draft.workspace.changes.exclude(kind="file-types", uid="")) == []


def test_from_a_release_and_then_knows_which_are_outdated(deletion, editor):
    draft, file = deletion
    force(draft)
    release(editor, "strings", "wasp", ("en",), "Hornet")
    content = content_in(restore_record(number=1, **file))
    assert text_of(content, DE) == LANGUAGES[DE]
    former = [former_source(content.named("strings", name).doc, "de") for name in ("wasp", "pick")]
    assert former == ["Wasp", ""]


@pytest.mark.parametrize(("kind", "name"), [("file-types", DE), ("strings", "wasp")])
def test_with_all_the_others_once_every_language_has_gone(editor, kind, name):
    adopt({**LANGUAGES, "waves.json": '{"count": 3}'})
    uid = content_in().named(kind, name).uid
    force(import_files(actor=editor, uploads=[], deleted=list(LANGUAGES), base=1).draft)
    force(restore_record(number=1, kind=kind, uid=uid, actor=editor))
    assert {path: text_of(content_in(), path) for path in LANGUAGES} == LANGUAGES
