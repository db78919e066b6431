"""Markup in any name, description or comment stays text, on every page and picture."""

import pytest

from apps.content.notes import add_note
from apps.review.actions.comments import add_comment
from apps.review.actions.drafts import describe_draft, submit_draft
from apps.review.actions.import_files import import_files
from apps.review.actions.verdicts import request_changes
from apps.review.queries import get_draft
from tests.acting import change, content_in, force, logged_in, page_of, release
from tests.making import action, attack, effect, hit, mutation, skill, upload, weapon
from tests.routes import all_addresses

X = "\"'><x-mark></textarea></script>"


def files(number):
    config = {"effects": [{"name": X, X: number}], "projectiles": [], X: {X: [X, number]}}
    attacks = [weapon(name=X, basicAttack=attack(action(damage=number, **{X: X}), name=X))]
    mutations = {
        X: mutation(effect(heal=..., stats={X: number}), name=X, description=X, exclude=[X]),
        f"{X}.b": mutation(needs=[X]),
    }
    skills = [skill(hit(on_hit_effects=[X], damage=number), name=X)]
    return [upload(each, X) for each in (config | {"skills": skills}, attacks, mutations)]


@pytest.mark.portable
def test_markup_stays_text(admin, editor, reviewer):
    force(import_files(actor=editor, uploads=files(1), title=X).draft)
    draft = import_files(actor=editor, uploads=files(2), title=X).draft
    release(editor, "weapons", X, ("basicAttack", "actions", 0, X), X + X)
    change(draft, editor, "weapons", X, ("basicAttack", "actions", 0, X), "")
    describe_draft(draft_id=draft.pk, actor=editor, title=X, description=X)
    submit_draft(draft_id=draft.pk, actor=editor)
    request_changes(draft_id=draft.pk, actor=reviewer, text=X)
    uid = content_in().named("weapons", X).uid
    add_comment(draft_id=draft.pk, actor=editor, text=X, kind="weapons", uid=uid)
    add_note(actor=editor, record=content_in().named("weapons", X), text=X)

    pages = [
        a for a in all_addresses(get_draft(draft.pk), editor).values() if a.startswith("/admin/")
    ]
    pages += [f"/admin/balance/{kind}/" for kind in ("skills", "mutations")]
    pages += [page_of(None, record.kind.slug, record.name) for record in content_in()]
    client, shown = logged_in(admin), 0
    for page in pages:
        tabs = ["", "files", "timeline", "notes"] if page.rstrip("/")[-1].isdigit() else [""]
        for address, tab in [(p + page, t) for p in ("", f"/draft/{draft.pk}") for t in tabs]:
            query = dict.fromkeys(["q", "key", "family"], X[:11]) | {"tab": tab, "uid": uid}
            response = client.get(address, query, follow=True)
            if response["Content-Type"].startswith("text/html"):
                assert "<x-mark" not in response.text, address
                shown += "&lt;x-mark" in response.text
    assert shown > 100
