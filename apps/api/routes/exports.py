from typing import Any

from django.http import HttpResponseBase
from drf_spectacular.types import OpenApiTypes
from drf_spectacular.utils import OpenApiParameter, extend_schema
from rest_framework.exceptions import ValidationError
from rest_framework.request import Request
from rest_framework.response import Response

from apps.accounts.models import Scope
from apps.api.access import beyond_channel, channel_of, require_served
from apps.api.base import Route
from apps.api.openapi import ETAG, IF_NONE_MATCH, UNCHANGED, ref
from apps.api.serializers import ExportQuery
from apps.channels.models import Channel
from apps.channels.queries import current_release
from apps.content.storage.snapshots import published_content
from apps.documents.catalogue import catalogue_of
from apps.documents.phrases import closest, listed, quoted
from apps.documents.refusals import NotFound, Stale
from apps.releases.downloads import file_response
from apps.releases.exports import BUNDLE, export_release
from apps.releases.history import content_at
from apps.review.proposals import draft_content
from apps.review.queries import export_draft, get_draft

_FILE = OpenApiParameter(
    "file", str, "path", description="Such as attacks.json or heroes/castle.json."
)
_RELEASE = OpenApiParameter(
    "Contentdb-Release", int, "header", description="Absent for a draft.", response=True
)
_CHANNEL = OpenApiParameter(
    "Contentdb-Channel", str, "header", description="If a channel chose the release.", response=True
)
_DOWNLOAD: list[Any] = [ExportQuery, IF_NONE_MATCH, ETAG, _RELEASE, _CHANNEL]
_PARAMETERS = list(ExportQuery().fields)


class Exporting(Route):
    takes_channel_tokens = True

    def scope_for(self, request: Request) -> str:
        return Scope.READ if "draft" in request.query_params else Scope.EXPORT

    def source(self) -> dict[str, Any]:
        """The query, with the `release` of its channel. A channel's token implies its own."""
        _refuse_misspellings(self.request)
        query = self.query(ExportQuery)
        if own := channel_of(self.request):
            query = query or {"channel": own}
            if "release" in query:
                require_served(self.request, query["release"])
            elif query != {"channel": own}:
                raise beyond_channel(self.request)
        if "channel" in query:
            query["release"] = current_release(query["channel"])
        return query

    def send(self, name: str = "") -> HttpResponseBase:
        """Without a name, the manifest."""
        source = self.source()
        draft, release, channel = map(source.get, ("draft", "release", "channel"))
        export = export_draft(draft) if draft else export_release(release, self.line())
        response = file_response(
            self.request,
            export,
            name or export.manifest_name,
            is_pinned=bool(release and not channel),
        )
        if response.status_code == 412:
            raise Stale("The file is not the one that If-Match names.")
        if channel:
            response["Contentdb-Channel"] = channel
        return response


class Manifest(Exporting):
    @extend_schema(parameters=_DOWNLOAD, responses={200: ref("Manifest"), **UNCHANGED})
    def get(self, request: Request) -> HttpResponseBase:
        """The files of the latest release, with their hashes."""
        return self.send()


class Bundle(Exporting):
    @extend_schema(
        parameters=_DOWNLOAD,
        responses={(200, "application/zip"): OpenApiTypes.BINARY, **UNCHANGED},
    )
    def get(self, request: Request) -> HttpResponseBase:
        """All the files and their manifest. The same release always gives the same bytes."""
        return self.send(BUNDLE)


class OneFile(Exporting):
    @extend_schema(parameters=[*_DOWNLOAD, _FILE], responses={200: OpenApiTypes.ANY, **UNCHANGED})
    def get(self, request: Request, file: str) -> HttpResponseBase:
        """The game's file, exactly. `Contentdb-Release` names its release."""
        return self.send(file)


class FileSchema(Exporting):
    @extend_schema(parameters=[ExportQuery, _FILE], responses=OpenApiTypes.OBJECT)
    def get(self, request: Request, file: str) -> Response:
        """The JSON Schema of a game file, with the team's custom fields."""
        query = self.source()
        if "draft" in query:
            content = draft_content(get_draft(query["draft"]))
        elif "release" in query:
            content = content_at(query["release"])
        else:
            content = published_content(self.line())
        if file not in (formats := catalogue_of(content).formats):
            raise NotFound(f"There is no schema for {file}. There are: {listed(formats)}.")
        return Response(formats[file].json_schema(content.declared))


def _refuse_misspellings(request: Request) -> None:
    """Passing over `?chanel=production` would ship the latest release to production."""
    for name, value in request.query_params.dict().items():
        if name not in _PARAMETERS and (meant := _meant_by(name, value)):
            raise ValidationError(f"There is no parameter {quoted(name)}. Did you mean {meant}?")


def _meant_by(name: str, value: str) -> str | None:
    """The parameter that an unknown one may be a slip of. Scripts add others to get past caches."""
    folded = name.casefold()
    for option in _PARAMETERS:
        if folded.startswith(option) or (len(folded) > 2 and option.startswith(folded)):
            return option
    if alike := closest(name, _PARAMETERS):
        return alike
    # A number is what gets past a cache, even if a channel has it for a name.
    may_be_name = value.isprintable() and not value.isdecimal()
    return "channel" if may_be_name and Channel.objects.filter(name=value).exists() else None
