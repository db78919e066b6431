import pytest
from django.utils import timezone

from apps.accounts.roles import set_role
from apps.notifications.models import Delivery
from apps.notifications.send import send_due
from apps.review.actions.comments import add_comment
from tests.acting import DAMAGE, approve, propose
from tests.postgres import free_port


@pytest.fixture(autouse=True)
def _mail(published, settings, editor, other_editor, reviewer):
    settings.EMAIL_HOST, settings.CONTENTDB_PUBLIC_URL = "127.0.0.1", "https://game.example"
    for user in (editor, other_editor, reviewer):
        user.email = f"{user}@game.example"
        user.save()


def test_those_concerned_hear_of_each_step(editor, reviewer, mailoutbox):
    draft = propose(editor, *DAMAGE, 9)
    send_due()
    add_comment(draft_id=draft.pk, actor=reviewer, text="Why?\nBcc: x")
    send_due()
    approve(draft, reviewer)
    send_due()
    assert [(mail.to, mail.subject.rpartition(": ")[2]) for mail in mailoutbox] == [
        (["rita@game.example"], "eddie asked for review"),
        (["eddie@game.example"], "rita commented"),
        (["eddie@game.example"], "rita approved"),
    ]
    assert f"https://game.example/admin/drafts/{draft.pk}/" in mailoutbox[0].body


def test_somebody_who_has_lost_their_role_hears_no_more(editor, other_editor, reviewer):
    draft = propose(editor, *DAMAGE, 9)
    add_comment(draft_id=draft.pk, actor=other_editor, text="Why?")
    set_role(editor, None)  # as single sign-on does to one who has left their groups
    add_comment(draft_id=draft.pk, actor=reviewer, text="It is for next month's event.")
    told = Delivery.objects.filter(body__contains="next month")
    assert [delivery.recipient for delivery in told] == [other_editor.email]


def test_a_mail_failure_does_not_fail_the_action_and_is_tried_again(editor, settings, mailoutbox):
    settings.EMAIL_BACKEND = "django.core.mail.backends.smtp.EmailBackend"
    settings.EMAIL_PORT = free_port()
    assert propose(editor, *DAMAGE, 9).state == "in_review"
    send_due()
    assert "Could not send mail" in Delivery.objects.get().outcome
    settings.EMAIL_BACKEND = "django.core.mail.backends.locmem.EmailBackend"
    Delivery.objects.update(due_at=timezone.now())
    send_due()
    assert [mail.to for mail in mailoutbox] == [["rita@game.example"]]
