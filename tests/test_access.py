"""Every route, as everybody. SECURITY.md says in words what this checks."""

import re
from datetime import timedelta

import pytest
from django.apps import apps
from django.db import connection, reset_queries, transaction
from django.test import Client
from django.test.utils import CaptureQueriesContext
from django.utils import timezone

from apps.accounts.users import add_user
from apps.channels.actions import promote
from apps.channels.models import Cancellation, Promotion
from apps.content.storage.snapshots import get_workspace
from apps.releases.models import Blob, Release, ReleaseFile
from apps.review.actions.drafts import describe_draft
from apps.review.models import Verdict
from apps.review.proposals import proposal_of
from apps.review.queries import get_draft
from tests.acting import DAMAGE, api_as, approve, force, form_of, logged_in, page_of, propose
from tests.routes import all_addresses

PUBLIC = re.compile(r"(healthz|admin/login/)?")
RELEASES = re.compile(r"api/v1/(export/|releases/|channels/|schemas?/|docs/)")
SERVICE = re.compile(r"admin/(auth|api)/")
OWN_TABLES = {"django_session", "accounts_token", "auth_user"}  # for logging out, tokens, last use
TOKENS = {"export": "admin", "read": "admin", "write": "viewer", "channel": "admin"}  # and whose
OTHERS = ["anonymous", "no role", "viewer", "editor", "reviewer", *TOKENS]


@pytest.fixture
def scene(published, other_editor, reviewer):
    draft = approve(propose(other_editor, *DAMAGE, 9), reviewer)
    addresses = all_addresses(draft, other_editor)
    in_draft = {r: f"/draft/{draft.pk}{a}" for r, a in addresses.items() if a.startswith("/admin/")}
    on_line = {
        r: f"/line/1.0{a}" for r, a in addresses.items() if r.startswith("admin/") and "<" not in r
    }
    form = form_of(logged_in(other_editor).get(page_of(draft, *DAMAGE[:2])))
    form |= {"record.basicAttack.actions.0.damage": "7", "text": "x", "title": "x", "edits": "[]"}
    form |= {"name": "2.0", "from": 1, "line": "1.0"}
    form["digest"] = proposal_of(get_draft(draft.pk)).digest
    return [*addresses.items(), *in_draft.items(), *on_line.items()], form


def client_for(who):
    if who == "anonymous":
        return Client()
    role = {"no role": "viewer", **TOKENS}.get(who, who)
    user = add_user("somebody", role)
    if who == "no role":
        user.groups.clear()
    if who == "channel":
        return api_as(user, "export", channel="live")
    return api_as(user, who) if who in TOKENS else logged_in(user)


def attempts(client, scene):
    """Each request with the tables that it wrote to. All of it is rolled back."""
    addresses, form = scene
    for route, address in addresses:
        is_api = route.startswith("api/")
        for method in ["get", "post", *(["put", "delete"] if is_api else [])]:
            body = {} if method == "get" else {"data": form}
            body |= {"content_type": "application/json"} if method in ("put", "delete") else {}
            cookies = client.cookies.copy()
            reset_queries()  # once Django's log is full, no further query would be captured
            with transaction.atomic(), CaptureQueriesContext(connection) as queries:
                response = getattr(client, method)(
                    address, **body, headers={"If-Match": "*"} if body else {}
                )
                stamp = get_workspace(0).stamp
                transaction.set_rollback(True)
            client.cookies = type(client.cookies)(cookies)
            yield route, method, response, _writes(queries), stamp


def _writes(queries):
    pattern = r'(?:\d+ times: )?(INSERT|UPDATE|DELETE|COPY)[A-Z ]* "(\w+)"'
    return {found.groups() for query in queries if (found := re.match(pattern, query["sql"]))}


def may_see(who, route):
    if PUBLIC.fullmatch(route):
        return True
    if who in TOKENS:
        return route.startswith("api/") if who in ("read", "write") else bool(RELEASES.match(route))
    if who == "no role":
        return bool(
            re.match(
                r"admin/(accounts/|password|log(in|out)|jsi18n|search)|api/v1/(schema/|docs)", route
            )
        )
    return who != "anonymous" and (who == "admin" or not SERVICE.match(route))


@pytest.mark.parametrize(
    "who", ["admin", *(pytest.param(who, marks=pytest.mark.portable) for who in OTHERS)]
)
def test_every_route(scene, who):
    frozen = {
        model._meta.db_table
        for model in (Release, ReleaseFile, Blob, Verdict, Promotion, Cancellation)
    }
    service = {m._meta.db_table for m in apps.get_models() if m._meta.app_label in ("auth", "api")}
    published, written, shown = get_workspace(0).stamp, set(), 0
    for route, method, response, writes, stamp in attempts(client_for(who), scene):
        case = (route, method, response.status_code, writes)
        tables = {table for _, table in writes} - OWN_TABLES
        assert response.status_code < 500, case
        assert response.status_code >= 300 or may_see(who, route), case
        assert may_see(who, route) or b"Pea Shooter" not in response.content, case
        assert not (tables and method == "get"), case
        assert not tables or who in ("editor", "reviewer", "admin"), case
        assert not tables & service or who == "admin", case
        assert "review_verdict" not in tables or who in ("reviewer", "admin"), case
        if re.search("lines/|start-line", route):
            assert not tables or who in ("reviewer", "admin"), case
        assert not any("channels_" in t for t in tables) or who in ("reviewer", "admin"), case
        assert not {table for verb, table in writes if verb in ("UPDATE", "DELETE")} & frozen, case
        assert stamp == published or route.endswith("/publish/"), case
        written |= tables
        shown += response.status_code == 200
    # The walk would prove nothing if its requests never got through.
    assert ("releases_release" in written) == (who in ("editor", "reviewer", "admin"))
    assert shown > 50 or who not in ("viewer", "editor", "reviewer", "admin")


@pytest.mark.portable
def test_no_route_shows_a_channels_token_what_the_channel_has_not_served(published, admin):
    secret = "next week's"
    field = ("weapons", "Pea Shooter", ("basicAttack", "name"))
    draft = describe_draft(
        draft_id=propose(admin, *field, secret).pk, actor=admin, title=secret, description=secret
    )
    force(draft)
    draft = propose(admin, *DAMAGE, 9)
    addresses = [a for route, a in all_addresses(draft, admin).items() if route.startswith("api/")]
    addresses += [a.replace("/releases/1/", "/releases/2/") for a in addresses if "/releases/" in a]
    promote(actor=admin, channel="staging", number=2)
    promote(actor=admin, channel="live", number=2, at=timezone.now() + timedelta(days=7))
    queries = ["", "release=2", "since=2", "channel=staging", "line=main", f"draft={draft.pk}"]

    def leaks(client):
        answers = {f"{a}?{q}": client.get(f"{a}?{q}") for a in addresses for q in queries}
        return [address for address, answer in answers.items() if secret.encode() in answer.content]

    assert leaks(api_as(admin, "export", channel="live")) == []
    assert len(leaks(api_as(admin, "export"))) > 10  # so the walk can see a leak
