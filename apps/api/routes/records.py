"""The kinds, and their records in the game's shape: published, and in a draft."""

import json
from collections.abc import Iterator
from typing import Any
from urllib.parse import quote

from django.http import HttpRequest, HttpResponseBase
from django.urls import URLPattern, path, reverse
from drf_spectacular.utils import OpenApiParameter, extend_schema
from drf_spectacular.utils import extend_schema_view as describe
from rest_framework.request import Request
from rest_framework.response import Response

from apps.api.access import actor_of
from apps.api.base import PAGING, LineQuery, Route, names_etag
from apps.api.errors import Malformed, PreconditionRequired
from apps.api.openapi import ETAG, IF_NONE_MATCH, UNCHANGED, list_of, object_of, page_of, record_ref
from apps.api.serializers import RecordQuery
from apps.content.actions import delete_records, editing, require, save_record
from apps.content.mapping.kinds import StoredKind, stored_kind
from apps.content.search import search
from apps.content.storage.snapshots import published_content
from apps.content.views.kind_admin import admin_of
from apps.documents.catalogue import Catalogue, catalogue_of, game_shape
from apps.documents.content import Content
from apps.documents.jsontext.source import Source
from apps.documents.problems import errors
from apps.documents.records import Record
from apps.documents.refusals import NotFound, Stale
from apps.documents.relations import whole
from apps.documents.values import Json, fingerprint
from apps.review.proposals import draft_content
from apps.review.queries import get_draft

_IF_MATCH = OpenApiParameter("If-Match", str, "header", description="The ETag that you read.")
_KIND = object_of(
    slug={"type": "string"},
    file={"type": ["string", "null"]},
    files=list_of({"type": "string"}),
    count={"type": "integer"},
)


class Kinds(Route):
    @extend_schema(tags=["kinds"], parameters=[LineQuery], responses={200: list_of(_KIND)})
    def get(self, request: Request, id: int | None = None) -> Response:
        """Every kind of record, adopted ones too. Each slug has the routes that `weapons` has."""
        content = _content_of(id, self.line())
        catalogue = catalogue_of(content)
        return Response([_described(slug, catalogue, content) for slug in catalogue.kinds])


class OfAKind(Route):
    """A registered kind has routes of its own. Adopted ones share a set, which names the slug."""

    kind: StoredKind

    def dispatch(self, request: HttpRequest, *args: Any, **kwargs: Any) -> HttpResponseBase:
        if slug := kwargs.pop("slug", ""):
            self.kind = stored_kind(slug)
        return super().dispatch(request, *args, **kwargs)

    def check_kind(self, content: Content) -> Content:
        if self.kind.slug not in catalogue_of(content).kinds:
            raise NotFound(f"There is no kind or route {self.kind.slug}. See /api/v1/kinds/.")
        return content


class Records(OfAKind):
    def get(self, request: Request, id: int | None = None) -> Response:
        content = self.check_kind(_content_of(id, self.line()))
        records = content.of(self.kind.slug).values()
        found = search(records, self.query(RecordQuery).get("search", ""), content.declared)
        for facet in admin_of(self.kind.slug, content).facets:
            if chosen := request.query_params.get(facet.name):
                found = [record for record in found if facet.matches(record, chosen)]
        return self.paged(found, lambda page: (game_shape(record, content) for record in page))


class OneRecord(OfAKind):
    def get(self, request: Request, name: str, id: int | None = None) -> Response:
        content = self.check_kind(_content_of(id, self.line()))
        response = _answer(self.find(content, name), content)
        if names_etag(request, "If-None-Match", response["ETag"]):
            return Response(status=304, headers={"ETag": response["ETag"]})
        return response

    def find(self, content: Content, name: str) -> Record:
        if record := content.named(self.kind.slug, name):
            return record
        raise NotFound(f"There is no {self.kind.noun} named {name}.")


class DraftRecord(OneRecord):
    def put(self, request: Request, id: int, name: str) -> Response:
        kind, actor, body = self.kind, actor_of(request), _parse(request)
        require(actor, kind.permission("change"), f"change {kind.slug}")
        with editing(get_draft(id).pk, actor) as writer:
            seen = self.check_kind(writer.content).named(kind.slug, name)
            _check_preconditions(request, seen, writer.content)
            if isinstance(body, dict):
                declared = writer.content.declared
                current = whole(seen, writer.content).doc if seen else None
                body = kind.from_request(body, name, current, declared)
            saved = save_record(workspace_id=id, actor=actor, kind=kind, raw=body, seen=seen)
        response = _answer(saved.record, saved.content, 200 if seen else 201)
        response["Location"] = _address_of(saved.record, id)
        return response

    def delete(self, request: Request, id: int, name: str) -> Response:
        kind, actor = self.kind, actor_of(request)
        require(actor, kind.permission("delete"), f"delete {kind.slug}")
        with editing(get_draft(id).pk, actor) as writer:
            record = self.find(writer.content, name)
            _check_preconditions(request, record, writer.content)
            seen = {record.uid: record.version}
            delete_records(workspace_id=id, actor=actor, kind=kind, seen=seen)
        return Response(status=204)


def routes_of(kind: StoredKind | None) -> Iterator[URLPattern]:
    """With None, those that all adopted kinds share."""
    slug, tags = (kind.slug, [kind.slug]) if kind else ("<adopted:slug>", ["adopted kinds"])
    schema = record_ref(kind) if kind else {"type": "object", "additionalProperties": {}}
    facets = [OpenApiParameter(f.name, str) for f in admin_of(slug).facets] if kind else []
    listing = extend_schema(
        tags=tags, parameters=[RecordQuery, *facets, *PAGING], responses={200: page_of(schema)}
    )
    reading = extend_schema(
        tags=tags, parameters=[LineQuery, IF_NONE_MATCH, ETAG], responses={200: schema, **UNCHANGED}
    )
    writing = extend_schema(
        tags=tags,
        description="Create or replace the record. Another name in the body renames it.",
        parameters=[_IF_MATCH, ETAG],
        request={"application/json": schema},
        responses={200: schema, 201: schema},
    )
    deleting = extend_schema(tags=tags, parameters=[_IF_MATCH], responses={204: None})

    def view(base: type[Route], **methods: Any) -> Any:
        described: Any = describe(**methods)(type(base.__name__, (base,), {"kind": kind}))
        return described.as_view()

    many, named = view(Records, get=listing), f"{slug}/<name:name>/"
    in_draft = view(DraftRecord, get=reading, put=writing, delete=deleting)
    yield path(f"{slug}/", many)
    yield path(named, view(OneRecord, get=reading))
    yield path(f"drafts/<id:id>/{slug}/", many)
    yield path(f"drafts/<id:id>/{named}", in_draft, name=f"draft-{tags[0]}")


def _content_of(draft_id: int | None, line: str) -> Content:
    return published_content(line) if draft_id is None else draft_content(get_draft(draft_id))


def _described(slug: str, catalogue: Catalogue, content: Content) -> dict[str, object]:
    files = catalogue.files_of(slug)
    return {
        "slug": slug,
        "file": files[0].name if files else None,
        "files": sorted(file.name for file in files if file.is_used(content)),
        "count": len(content.of(slug)),
    }


def _address_of(record: Record, draft_id: int) -> str:
    """With slashes and lone dots escaped, which a client would take for steps in the path."""
    name = quote(record.name, safe="") if record.name.strip(".") else "%2E" * len(record.name)
    return f"{reverse('api:draft', args=[draft_id])}{record.kind.slug}/{name}/"


def _etag(record: Record, content: Content) -> str:
    return f'"{fingerprint(json.dumps(game_shape(record, content)))}"'


def _answer(record: Record, content: Content, status: int = 200) -> Response:
    return Response(game_shape(record, content), status, headers={"ETag": _etag(record, content)})


def _parse(request: Request) -> Json:
    source = Source(None, request.body, "The body")
    if errors(source.problems):
        raise Malformed(source.problems)
    return source.value


def _check_preconditions(request: Request, record: Record | None, content: Content) -> None:
    given = request.headers.get("If-Match")
    if record and request.headers.get("If-None-Match") == "*":
        raise Stale(f"{record.name} exists already.")
    if record and given is None:
        raise PreconditionRequired
    is_current = record and names_etag(request, "If-Match", _etag(record, content))
    if given is not None and not is_current:
        raise Stale("The record has been changed or removed since you read it. Read it again.")
