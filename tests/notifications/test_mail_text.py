from apps.documents.values import pointer
from apps.notifications.mail import mail_text
from apps.review.actions.comments import add_comment
from apps.review.proposals import proposal_of
from apps.review.queries import get_draft
from tests.acting import DAMAGE, force, propose


def test_mail_names_the_record_and_the_release(published, editor, reviewer):
    draft = propose(editor, *DAMAGE, 9)

    def latest():
        return mail_text(get_draft(draft.pk).events.last())

    assert "Changed records: Pea Shooter" in latest()[1]

    [change] = proposal_of(draft).changes
    about = {"kind": "weapons", "uid": change.record.uid, "field": pointer(change.fields[0].key)}
    thread = add_comment(draft_id=draft.pk, actor=reviewer, text="Why?", **about)
    add_comment(draft_id=draft.pk, actor=editor, text="It was weak.", parent_id=thread.pk)
    subject, body = latest()
    assert subject.endswith("eddie commented on Pea Shooter")
    assert "damage 2 → 9" in body

    force(draft)
    assert latest()[0].endswith("published release 2")
