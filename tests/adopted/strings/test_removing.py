"""One draft removes language files while another works on the strings."""

import pytest

from apps.content.actions import save_record
from apps.documents.catalogue import render_files
from apps.documents.checks.content import find_problems
from apps.documents.diff.changes import compare
from apps.documents.merge.conflicts import Conflicting
from apps.documents.merge.content import merge
from apps.documents.problems import errors
from apps.review.actions.drafts import open_draft, update_draft
from apps.review.actions.import_files import import_files
from tests.acting import change, content_in, force
from tests.adopting import adopt, uploads
from tests.translating import DE, EN, FR, LANGUAGES


@pytest.fixture(autouse=True)
def _languages(editor):
    adopt({**LANGUAGES, "waves.json": '{"count": 3}'})


def pushed(actor, files=None, deleted=()):
    return import_files(actor=actor, uploads=uploads(files or {}), deleted=deleted, base=1).draft


def new_string(actor):
    draft, content = open_draft(actor=actor), content_in()
    kind = content.kinds["strings"]
    raw = kind.from_request({"en": "Mole"}, "mole", None, content.declared)
    save_record(workspace_id=draft.pk, actor=actor, kind=kind, raw=raw, seen=None)
    return draft


def changed_text(actor):
    return change(open_draft(actor=actor), actor, "strings", "wasp", ("en",), "Hornet")


def pushed_string(actor):
    return pushed(actor, {EN: LANGUAGES[EN].replace("{", '{"mole": "Mole",')})


def pushed_translations(actor):
    text = LANGUAGES[DE].replace("{", '{"vole": "Maus",').replace("Wespe", "Hornisse")
    return pushed(actor, {DE: text})


def new_translation(actor):
    return change(open_draft(actor=actor), actor, "strings", "vole", ("de",), "Maus")


def changed_translation(actor):
    return change(open_draft(actor=actor), actor, "strings", "wasp", ("de",), "Hornisse")


def new_language(actor):
    return pushed(actor, {"lang/es.json": '{"wasp": "Avispa"}'})


WORK = [new_string, changed_text, pushed_string, pushed_translations, new_language]
IN_GERMAN = [pushed_translations, new_translation, changed_translation]


@pytest.mark.parametrize(
    ("work", "gone"),
    [*((each, [DE, EN, FR]) for each in WORK), *((each, [DE]) for each in IN_GERMAN)],
)
def test_either_side_can_win_whole(editor, work, gone):
    base, sides = content_in(), [content_in(pushed(editor, deleted=gone)), content_in(work(editor))]
    for theirs, mine in (sides, sides[::-1]):
        for side, content in {"theirs": theirs, "mine": mine}.items():
            choices = {}
            while (merged := merge(base, theirs, mine, choices)).conflicts:
                choices |= {conflict.id: side for conflict in merged.conflicts}
            assert errors(find_problems(merged.content)) == []
            assert render_files(merged.content) == render_files(content)
            assert len(choices) == 1
            assert gone == [DE] or compare(content, merged.content) == []


def test_work_in_the_other_languages_is_no_conflict(editor):
    sides = [content_in(pushed(editor, deleted=[DE])), content_in(changed_text(editor))]
    merged = merge(content_in(), *sides)
    assert (merged.conflicts, merged.content.named("strings", "wasp").doc["en"]) == ([], "Hornet")


@pytest.mark.parametrize("remover_is_first", [True, False])
def test_the_second_draft_is_told_the_files_and_the_string(editor, remover_is_first):
    remover, adder = pushed(editor, deleted=list(LANGUAGES)), new_string(editor)
    first, second = (remover, adder) if remover_is_first else (adder, remover)
    wanted = render_files(content_in(second))
    force(first)
    with pytest.raises(Conflicting) as refusal:
        force(second)
    (conflict,) = refusal.value.conflicts
    assert all(word in conflict.reason for word in (*LANGUAGES, "added or changed mole"))
    force(update_draft(draft_id=second.pk, actor=editor, choices={conflict.id: "mine"}))
    assert render_files(content_in()) == wanted
