from django.utils import timezone

from apps.content.models import Edit
from tests.acting import DAMAGE, change, content_in, force, logged_in

WEAPON = DAMAGE[:2]
NAME = (*WEAPON, ("basicAttack", "name"))


def history(user):
    return logged_in(user).get(f"/admin/history/weapons/{content_in().named(*WEAPON).uid}/")


def authors(user):
    _, fields, _ = history(user).context["revisions"][0]
    return {f.text: [edit.actor.username for edit in f.edits] for f in fields if f.key}


def test_history_says_who_changed_each_field_and_when(draft, editor, other_editor, reviewer):
    change(draft, editor, *NAME, "pop")
    change(draft, other_editor, *DAMAGE, 8)
    force(change(draft, reviewer, *DAMAGE, 9))
    assert authors(editor) == {"renamed": ["eddie"], "damage": ["rita"]}
    at = timezone.localtime(Edit.objects.last().at)
    assert f"rita, {at.day} {at:%b %Y, %H:%M}" in history(editor).text


def test_a_new_row_names_who_added_it_and_who_changed_it_since(draft, editor, other_editor):
    path = DAMAGE[2][:2]
    [first, *_] = actions = content_in().named(*WEAPON).doc["basicAttack"]["actions"]
    change(draft, editor, *WEAPON, path, [*actions, dict(first)])
    force(change(draft, other_editor, *WEAPON, (*path, len(actions), "damage"), 7))
    assert authors(editor) == {"added": ["eddie", "olga"]}


def test_edits_from_before_fields_were_logged_name_the_records_editors(draft, editor):
    force(change(draft, editor, *DAMAGE, 9))
    Edit.objects.update(touched="{}")
    assert authors(editor) == {"damage": []}
    assert "by eddie" in history(editor).text
