"""What people do to the sample game, in a line each."""

import json

from django.http import HttpResponse
from django.test import Client

from apps.accounts.tokens import create_token
from apps.accounts.users import command_line_user
from apps.content.actions import editing
from apps.content.addresses import moved_to
from apps.content.storage.snapshots import get_workspace, snapshot
from apps.content.views.kind_admin import admin_of
from apps.documents.values import value_at
from apps.review.actions.drafts import open_draft, submit_draft
from apps.review.actions.publish import publish_draft
from apps.review.actions.verdicts import approve_draft
from apps.review.proposals import proposal_of
from apps.review.queries import get_draft
from tests.editor_form import form_of as form_of
from tests.making import edited

DAMAGE = ("weapons", "Pea Shooter", ("basicAttack", "actions", 0, "damage"))  # 2 when published
COOLDOWN = ("skills", "seed_spit", ("cooldown_ms",))  # 700 when published


def content_in(draft=None):
    return snapshot(get_workspace(draft.pk if draft else 0))


def value_in(draft, kind, name, path):
    return value_at(content_in(draft).named(kind, name).doc, path)


def change(draft, actor, kind, name, path, value):
    with editing(draft.pk if draft else 0, actor) as editor:
        editor.store(edited(editor.content, kind, name, path, value))
    return draft


def propose(actor, *what):
    draft = change(open_draft(actor=actor), actor, *what)
    return submit_draft(draft_id=draft.pk, actor=actor)


def approve(draft, reviewer):
    digest = proposal_of(get_draft(draft.pk)).digest
    return approve_draft(draft_id=draft.pk, actor=reviewer, digest=digest)


def force(draft):
    return publish_draft(
        draft_id=draft.pk, actor=command_line_user(), reason="A test", accept_crashes=True
    )


def release(actor, *what):
    return force(propose(actor, *what))


def page_of(draft, kind, name):
    address = admin_of(kind).address("change", content_in(draft).named(kind, name).uid)
    return moved_to(draft.pk if draft else 0, address)


def token_of(user, scope="write", channel=""):
    return create_token(actor=user, user=user, scope=scope, channel=channel)[1]


class _Client(Client):
    def request(self, **request):
        """Reads a streamed answer to its end, so that it is like any other."""
        response = super().request(**request)
        if response.streaming:
            whole = HttpResponse(response.getvalue(), headers=response.headers)
            whole.json = lambda: json.loads(whole.content)
            return whole
        return response


def api_as(user, scope="write", channel=""):
    return _Client(headers={"Authorization": f"Bearer {token_of(user, scope, channel)}"})


def logged_in(user):
    client = _Client()
    client.force_login(user)
    return client
