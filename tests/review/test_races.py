"""Real connections, at the same moment."""

from concurrent.futures import ThreadPoolExecutor
from functools import partial
from threading import Barrier

import pytest
from django.db import connection

from apps.content.actions import save_record
from apps.content.storage.load import load_content
from apps.documents.catalogue import render_files
from apps.documents.merge.conflicts import Conflicting
from apps.documents.refusals import Refusal, Stale, WrongState
from apps.releases.exports import export_release
from apps.releases.lines import close_line, get_line, start_line
from apps.releases.models import Line, Release
from apps.review.actions.drafts import current_draft, open_draft
from apps.review.actions.publish import publish_draft
from tests.acting import COOLDOWN, DAMAGE, approve, change, content_in, force, propose, value_in
from tests.damage import find_damage

pytestmark = pytest.mark.django_db(transaction=True)


def together(*jobs):
    barrier = Barrier(len(jobs))

    def run(job):
        try:
            connection.ensure_connection()
            barrier.wait()
            return job()
        except Refusal as refusal:
            return refusal
        finally:
            connection.close()

    with ThreadPoolExecutor(len(jobs)) as pool:
        return list(pool.map(run, jobs))


def test_simultaneous_publishes_lose_nothing(published, editor):
    names = [record.name for record in content_in().of("skills").values()]
    drafts = [propose(editor, "skills", name, ("cooldown_ms",), 11) for name in names]
    made = together(*(partial(force, draft) for draft in drafts))
    assert sorted(each.number for each in made) == list(range(2, 2 + len(names)))
    assert {record.doc["cooldown_ms"] for record in load_content(0).of("skills").values()} == {11}
    assert list(find_damage()) == []


def test_simultaneous_publishes_on_several_lines_take_different_numbers(
    published, editor, reviewer
):
    for name in ("1.0", "1.1"):
        start_line(name=name, number=1, actor=reviewer)
    damage = {"main": 7, "1.0": 8, "1.1": 9}
    drafts = [change(open_draft(actor=editor, line=n), editor, *DAMAGE, damage[n]) for n in damage]
    drafts.append(change(open_draft(actor=editor, line="1.0"), editor, *COOLDOWN, 5))
    made = together(*(partial(force, draft) for draft in drafts))
    assert sorted(each.number for each in made) == [2, 3, 4, 5]
    first, second = sorted([made[1], made[3]], key=lambda each: each.number)
    assert [each.previous for each in (made[0], made[2], first, second)] == [1, 1, 1, first.number]
    assert {name: value_in(get_line(name), *DAMAGE) for name in damage} == damage
    assert list(find_damage()) == []


def test_a_line_is_started_once_and_never_closed_under_a_draft(published, editor, reviewer):
    started = together(*[partial(start_line, name="1.0", number=1, actor=reviewer)] * 2)
    assert {type(each) for each in started} == {Line, WrongState}
    outcomes = together(
        partial(close_line, name="1.0", actor=reviewer),
        partial(open_draft, actor=editor, line="1.0"),
    )
    assert [type(each) for each in outcomes].count(WrongState) == 1


def test_of_two_clashing_publishes_one_is_refused(published, editor):
    outcomes = together(*(partial(force, propose(editor, *DAMAGE, n)) for n in (8, 9)))
    assert {type(each) for each in outcomes} == {Release, Conflicting}


def test_a_double_click_publishes_once_and_opens_one_draft(published, editor):
    draft = propose(editor, *DAMAGE, 9)
    assert [each.number for each in together(*[partial(force, draft)] * 2)] == [2, 2]
    assert len(set(together(*[partial(current_draft, actor=editor)] * 2))) == 1


def test_of_two_saves_of_one_version_one_is_refused(draft, editor):
    seen = content_in(draft).named(*COOLDOWN[:2])
    save = partial(save_record, workspace_id=draft.pk, actor=editor, kind=seen.kind, seen=seen)
    outcomes = together(*(partial(save, raw={**seen.doc, "cooldown_ms": n}) for n in (1, 2)))
    assert sum(isinstance(each, Stale) for each in outcomes) == 1


def test_an_edit_never_slips_into_an_approved_release(published, editor, reviewer):
    for approved in range(10, 15):
        draft = approve(propose(editor, *DAMAGE, approved), reviewer)
        outcomes = together(
            partial(publish_draft, draft_id=draft.pk, actor=editor),
            partial(change, draft, editor, *DAMAGE, 99),
        )
        assert sum(isinstance(each, Refusal) for each in outcomes) == 1
        assert value_in(None, *DAMAGE) != 99


def test_a_draft_opened_during_a_publish_is_a_whole_release(published, editor):
    for damage in range(10, 15):
        proposed = propose(editor, *DAMAGE, damage)
        _, draft = together(partial(force, proposed), partial(open_draft, actor=editor))
        files = export_release(draft.workspace.base).files
        assert render_files(load_content(draft.pk)) == {n: file.data for n, file in files.items()}
