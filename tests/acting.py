"""What people do to the sample game, in a line each."""

import json
import re
from html.parser import HTMLParser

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
    return publish_draft(draft_id=draft.pk, actor=command_line_user(), reason="A test")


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


class _EditorForm(HTMLParser):
    def __init__(self):
        super().__init__()
        self.data, self.is_inside, self.open = {}, False, None

    def handle_starttag(self, tag, attrs):
        attrs = dict(attrs)
        if tag == "form":
            self.is_inside = attrs.get("class") == "editor"
        elif not self.is_inside:
            return
        elif tag == "input" and (attrs["type"] != "checkbox" or "checked" in attrs):
            self.data.setdefault(attrs["name"], []).append(attrs.get("value", "on"))
        elif tag in ("select", "textarea"):
            self.open = tag, attrs["name"]
        elif tag == "option" and "selected" in attrs:
            self.data[self.open[1]] = [attrs["value"]]

    def handle_data(self, data):
        if self.open and self.open[0] == "textarea":
            self.data[self.open[1]] = [re.sub(r"\r?\n", "\r\n", data.removeprefix("\n"))]

    def handle_endtag(self, tag):
        self.open = None if tag in ("select", "textarea") else self.open
        self.is_inside = self.is_inside and tag != "form"


def form_of(response):
    """What a browser would send for the record's form on this page."""
    parser = _EditorForm()
    parser.feed(response.text)
    return parser.data
