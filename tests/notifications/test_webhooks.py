import json
import time
from datetime import timedelta

import pytest
import trustme
from django.db import transaction
from django.utils import timezone
from django.utils.http import http_date
from standardwebhooks import Webhook as Verifier

from apps.channels.actions import promote, roll_back
from apps.notifications.destinations import BadAddress, check_addresses, is_public, parse_address
from apps.notifications.models import Delivery, Webhook
from apps.notifications.queue import give_up
from apps.notifications.send import LIFETIME, PAUSES, send_due
from apps.review.actions.drafts import open_draft, submit_draft
from tests.acting import DAMAGE, change, force, logged_in, propose
from tests.receiver import receiving


@pytest.fixture
def hook(published, receiver, settings):
    settings.CONTENTDB_WEBHOOK_HOSTS = {"127.0.0.1"}
    return Webhook.objects.create(name="Build", url=receiver.url)


def test_both_events_arrive_signed(hook, receiver, editor):
    force(propose(editor, *DAMAGE, 9))
    assert receiver.requests == []
    send_due()
    send_due()
    messages = [Verifier(hook.secret).verify(body, headers) for headers, body in receiver.requests]
    assert [message["type"] for message in messages] == ["draft.submitted", "release.published"]
    assert messages[1]["data"]["release"] == 2


def test_what_is_rolled_back_is_not_sent(hook, editor):
    with transaction.atomic():
        propose(editor, *DAMAGE, 9)
        assert Delivery.objects.count() == 1
        transaction.set_rollback(True)
    assert not Delivery.objects.exists()


@pytest.mark.parametrize("status", [500, 307])
def test_a_failure_is_retried_later_and_later_until_it_is_given_up(hook, receiver, editor, status):
    receiver.status = status
    propose(editor, *DAMAGE, 9)
    waits = []
    for _ in PAUSES:
        before = timezone.now()
        send_due()
        send_due()
        waits.append(Delivery.objects.get().due_at - before)
        Delivery.objects.update(due_at=before)
    assert timedelta(days=3) < sum(waits, timedelta()) < LIFETIME
    stretches = {round(wait / pause, 3) for wait, pause in zip(waits[2:], PAUSES[2:], strict=True)}
    assert (min(stretches) >= 1, len(stretches) > 1) == (True, True)
    send_due()
    assert (Delivery.objects.get().state, len(receiver.requests)) == ("failed", len(PAUSES) + 1)


def test_an_admin_redelivers_under_the_same_id(hook, receiver, editor, admin):
    propose(editor, *DAMAGE, 9)
    send_due()
    client = logged_in(admin)
    again = f"/admin/api/delivery/{Delivery.objects.get().pk}/again/"
    assert again in client.get("/admin/api/delivery/").text
    client.post(again)
    send_due()
    first, second = (headers["webhook-id"] for headers, _ in receiver.requests)
    assert first == second


def test_a_failing_delivery_is_shown_and_a_good_redelivery_ends_it(hook, receiver, editor, admin):
    receiver.status, client = 500, logged_in(admin)
    propose(editor, *DAMAGE, 9)
    send_due()
    assert "failing" in client.get("/admin/api/delivery/").text
    receiver.status = 204
    client.post(f"/admin/api/delivery/{Delivery.objects.get().pk}/again/")
    send_due()
    assert list(Delivery.objects.values_list("state", "due_at")) == [("delivered", None)]


def releases_in(receiver):
    return [json.loads(body)["data"]["release"] for _, body in receiver.requests]


def test_after_a_failure_the_last_message_names_what_is_served(hook, receiver, editor, reviewer):
    Webhook.objects.update(on_submitted=False, on_published=False)
    force(propose(editor, *DAMAGE, 9))
    live = {"actor": reviewer, "channel": "live"}
    promote(**live, number=1)
    send_due()
    receiver.status = 500
    promote(**live, number=2)
    send_due()
    receiver.status = 200
    roll_back(**live)
    send_due()
    assert releases_in(receiver) == [1, 2, 2, 1]
    assert not Delivery.objects.filter(state="waiting").exists()


def test_new_messages_wait_behind_a_failing_one_and_use_up_none_of_its_attempts(
    hook, receiver, editor, admin
):
    Webhook.objects.update(on_submitted=False)
    receiver.status = 400
    for damage in (7, 8, 9):
        force(propose(editor, *DAMAGE, damage))
        send_due()
        send_due()
        Delivery.objects.filter(attempts=1).update(due_at=timezone.now() + timedelta(hours=1))
    first = Delivery.objects.last()
    assert (releases_in(receiver), first.attempts) == ([2, 2, 2], 1)
    receiver.status, client = 200, logged_in(admin)
    assert client.get("/admin/api/delivery/").text.count("After the earlier messages") == 2
    client.post(f"/admin/api/delivery/{first.pk}/give-up/")
    send_due()
    assert releases_in(receiver)[3:] == [3, 4]


def test_the_queue_of_a_dead_receiver_does_not_grow_for_good(hook, receiver, editor):
    receiver.status = 500
    force(propose(editor, *DAMAGE, 9))
    Delivery.objects.update(created_at=timezone.now() - LIFETIME)
    send_due()
    assert [each.state for each in Delivery.objects.all()] == ["failed", "failed"]


def test_admins_learn_of_a_lasting_failure_until_a_message_arrives(
    hook, receiver, editor, admin, settings, mailoutbox
):
    settings.EMAIL_HOST, admin.email, receiver.status = "127.0.0.1", "ada@game.example", 500
    admin.save()
    propose(editor, *DAMAGE, 9)

    def is_told_after(attempts, user):
        for _ in range(attempts):
            hook.deliveries.update(due_at=timezone.now())
            send_due()
        return "The webhook Build has been failing" in logged_in(user).get("/admin/").text

    assert not is_told_after(1, admin)
    assert is_told_after(6, admin)
    assert not is_told_after(0, editor)
    assert "Failing: HTTP 500" in logged_in(admin).get("/admin/api/webhook/").text
    (mail,) = (each for each in mailoutbox if "webhook" in each.subject)
    assert (mail.to, "Build keeps failing" in mail.subject) == ([admin.email], True)
    receiver.status = 200
    assert not is_told_after(1, admin)


def test_a_410_switches_the_webhook_off_and_the_log_says_so(hook, receiver, editor, admin):
    receiver.status = 410
    force(propose(editor, *DAMAGE, 9))
    send_due()
    send_due()
    assert (len(receiver.requests), Webhook.objects.get().is_active) == (1, False)
    page = logged_in(admin).get("/admin/api/delivery/").text
    assert "when it answered 410 Gone" in page
    assert "When the webhook is switched on" in page


@pytest.mark.parametrize(
    ("header", "seconds"), [("600", 600), (600, 600), ("9" * 400, 86_400), ("soon", 5)]
)
def test_retry_after_holds_back_all_that_is_queued(hook, receiver, editor, header, seconds):
    receiver.status = 429
    receiver.headers["Retry-After"] = http_date(time.time() + 600) if header == 600 else header
    force(propose(editor, *DAMAGE, 9))
    before = time.time()
    send_due()
    wait = Delivery.objects.last().due_at.timestamp() - before
    assert (wait, len(receiver.requests)) == (pytest.approx(seconds, abs=30), 1)


def test_retry_after_holds_back_new_messages_too(hook, receiver, editor, admin, monkeypatch):
    receiver.status, receiver.headers["Retry-After"] = 429, "600"
    draft = propose(editor, *DAMAGE, 9)
    send_due()
    receiver.status = 200
    force(draft)
    send_due()
    give_up(actor=admin, delivery=Delivery.objects.last())
    send_due()
    assert len(receiver.requests) == 1
    later = timezone.now() + timedelta(seconds=601)
    monkeypatch.setattr(timezone, "now", lambda: later)
    send_due()
    assert len(receiver.requests) == 2


def test_an_authority_is_trusted_once_the_system_trusts_it(hook, editor, tmp_path, monkeypatch):
    authority = trustme.CA()
    authority.cert_pem.write_to_path(tmp_path / "ca.pem")
    with receiving(authority) as receiver:
        Webhook.objects.update(url=receiver.url)
        propose(editor, *DAMAGE, 9)
        send_due()
        assert "certificate verify failed" in Delivery.objects.get().outcome
        monkeypatch.setenv("SSL_CERT_FILE", str(tmp_path / "ca.pem"))
        Delivery.objects.update(due_at=timezone.now())
        send_due()
    assert Delivery.objects.get().state == "delivered"


def test_chat_messages_mention_nobody(hook, receiver, editor):
    Webhook.objects.update(format="slack")
    Webhook.objects.create(name="Chat", url=receiver.url, format="discord")
    draft = change(open_draft(actor=editor, title="<!channel> @everyone *x*"), editor, *DAMAGE, 9)
    submit_draft(draft_id=draft.pk, actor=editor)
    send_due()
    slack, discord = (json.loads(body) for _, body in receiver.requests)
    assert (slack["text"].endswith("&lt;!channel&gt; @everyone *x*"), slack["mrkdwn"]) == (
        True,
        False,
    )
    assert discord["content"].endswith(r"\<\!channel\> \@everyone \*x\*")
    assert discord["allowed_mentions"] == {"parse": []}


def test_a_host_that_is_not_allowed_is_refused_when_added_and_when_sent(
    hook, receiver, admin, settings
):
    settings.CONTENTDB_WEBHOOK_HOSTS = set()
    form = {"name": "x", "url": receiver.url, "format": "standard"}
    assert "not a public address" in logged_in(admin).post("/admin/api/webhook/add/", form).text
    propose(admin, *DAMAGE, 9)
    send_due()
    assert (receiver.requests, "not a public address" in Delivery.objects.get().outcome) == (
        [],
        True,
    )


@pytest.mark.parametrize(
    "address",
    [
        *[
            "127.0.0.1",
            "10.1.2.3",
            "192.168.0.1",
            "169.254.1.1",
            "100.64.0.1",
            "0.0.0.0",
            "224.0.0.1",
        ],
        *["::1", "::", "fe80::1", "fd00::1", "::ffff:10.0.0.1", "64:ff9b::a00:1", "2002:a00:1::"],
    ],
)
def test_these_addresses_are_not_public(address):
    assert not is_public(address)


def test_every_address_of_a_host_must_be_public_unless_it_is_allowed():
    check_addresses("ci.example", ["93.184.216.34", "2606:2800::1"], [])
    check_addresses("ci.example", ["10.0.0.1"], ["CI.example"])
    with pytest.raises(BadAddress):
        check_addresses("ci.example", ["93.184.216.34", "10.0.0.1"], ["example"])


@pytest.mark.parametrize("text", ["file:///etc", "example.com", "http://", "http://a:99999", "\n"])
def test_only_a_web_address_is_taken(text):
    with pytest.raises(BadAddress):
        parse_address(text)
