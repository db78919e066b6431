"""A rule has become stricter since release 1, in which seed_spit has a cooldown of 700."""

import pytest

from apps.content.storage.snapshots import forget_all
from apps.documents.files.uploads import Upload
from apps.documents.kinds import KINDS
from apps.documents.problems import OUT_OF_RANGE, Finding
from apps.documents.refusals import Invalid
from apps.releases.exports import export_release
from apps.review.actions.import_files import import_files
from apps.review.actions.restore import restore_release
from tests.acting import (
    COOLDOWN,
    api_as,
    force,
    form_of,
    logged_in,
    page_of,
    propose,
    release,
    value_in,
)

DURATION = (*COOLDOWN[:2], ("execution_duration_ms",))


def by_a_limit(kind, patch):
    """Reading refuses the value itself, and leaves a gap."""
    shape = kind.shape.by_name["cooldown_ms"].shape
    read = type(shape).read

    def stricter(self, raw, at, reading):
        if self is shape and raw == 700:
            return reading.report(OUT_OF_RANGE, at, "has 700.")
        return read(self, raw, at, reading)

    patch.setattr(type(shape), "read", stricter)


def within_a_record(kind, patch):
    found = Finding(OUT_OF_RANGE, COOLDOWN[2], "has 700.")
    patch.setattr(kind, "check", lambda doc, malformed: [found] * (doc["cooldown_ms"] == 700))


def between_records(kind, patch):
    found = Finding(OUT_OF_RANGE, COOLDOWN[2], "has 700.")

    def check(content):
        return [(r, found) for r in content.of("skills").values() if r.doc["cooldown_ms"] == 700]

    patch.setattr(kind, "check_together", check)


@pytest.fixture(autouse=True, params=[by_a_limit, within_a_record, between_records])
def _stricter(published, request, monkeypatch):
    request.param(KINDS["skills"], monkeypatch)
    forget_all()
    yield
    forget_all()


def test_it_shows_and_blocks_neither_a_save_nor_a_release(draft, editor):
    client, page = logged_in(editor), page_of(draft, *COOLDOWN[:2])
    form = form_of(client.get(page)) | {"record.execution_duration_ms": "5"}
    assert client.post(page, form).status_code == 302
    assert "Inherits 1 error" in client.get(f"/admin/drafts/{draft.pk}/", follow=True).text
    problems = api_as(editor).get(f"/api/v1/drafts/{draft.pk}/problems/").json()["problems"]
    assert [p["inherited"] for p in problems if p["severity"] == "error"] == [True]
    force(draft)
    assert (value_in(None, *COOLDOWN), value_in(None, *DURATION)) == (700, 5)


@pytest.mark.parametrize("base", [None, 1])
def test_a_file_that_has_it_can_be_imported(editor, base):
    data = export_release(1).file("skills.json").data.replace(b": 12000", b": 12001")
    imported = import_files(actor=editor, uploads=[Upload("skills.json", data)], base=base)
    assert [change.record.name for change in imported.changes] == ["photosynthesis"]
    assert {p.record for p in imported.warnings if p.is_inherited} <= {"seed_spit"}
    assert base or any(problem.is_inherited for problem in imported.warnings)


def test_the_same_error_blocks_where_it_is_new(editor):
    with pytest.raises(Invalid):
        force(propose(editor, "skills", "photosynthesis", COOLDOWN[2], 700))
    release(editor, *COOLDOWN, 701)
    with pytest.raises(Invalid):
        force(propose(editor, *COOLDOWN, 700))


def test_restoring_a_release_inherits_its_errors(editor):
    release(editor, *COOLDOWN, 701)
    restored = force(restore_release(number=1, actor=editor))
    assert export_release(restored.number).manifest["files"] == export_release(1).manifest["files"]
