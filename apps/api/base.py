"""What all routes share."""

from collections.abc import Callable, Iterable
from typing import Any

from django.utils.http import parse_etags
from drf_spectacular.utils import OpenApiParameter
from rest_framework import exceptions, negotiation, pagination, serializers
from rest_framework.request import Request
from rest_framework.response import Response
from rest_framework.views import APIView

from apps.accounts.models import Scope
from apps.content.models import MAIN
from apps.content.storage.snapshots import published_workspace
from apps.documents.values import Json

Serializer = serializers.Serializer[Any]


class AlwaysJson(negotiation.DefaultContentNegotiation):
    """Whatever the Accept header says. A build tool's default must never get a 406."""

    def select_renderer(self, request: Request, renderers: Any, format_suffix: Any = None) -> Any:
        return renderers[0], renderers[0].media_type


class Pages(pagination.PageNumberPagination):
    page_size = 100
    page_size_query_param = "page_size"
    max_page_size = 1000


PAGING = [
    OpenApiParameter("page", int, description="From 1."),
    OpenApiParameter("page_size", int, description="100 by default, and at most 1000."),
]


class LineQuery(Serializer):
    line = serializers.CharField(required=False, help_text="This line, and not main.")


class Route(APIView):
    content_negotiation_class = AlwaysJson
    scope = Scope.READ  # that a token needs to read here
    only_reads = False  # even its POST, which is one only to carry a body
    takes_channel_tokens = False  # a route that does must itself keep them to what was served

    def scope_for(self, request: Request) -> str:
        return self.scope

    def initial(self, request: Request, *args: Any, **kwargs: Any) -> None:
        super().initial(request, *args, **kwargs)
        if any("\0" in str(value) for value in kwargs.values()):
            raise exceptions.NotFound("No name holds a NUL character.")
        if "line" in request.query_params:  # on no route may a misspelt line pass for main
            published_workspace(self.line())

    def line(self, default: str = MAIN) -> str:
        return str(self.query(LineQuery).get("line", default))

    def query(self, serializer: type[Serializer]) -> dict[str, Any]:
        return _validated(serializer(data=self.request.query_params.dict()))

    def body(self, serializer: type[Serializer]) -> dict[str, Any]:
        try:
            return _validated(serializer(data=self.request.data))
        except RecursionError:
            raise exceptions.ParseError("The body is nested too deeply.") from None

    def paged(self, items: Any, present: Callable[[list[Any]], Iterable[Json]]) -> Response:
        pages = Pages()
        shown: list[Any] = pages.paginate_queryset(items, self.request, self) or []
        return pages.get_paginated_response(list(present(shown)))


def names_etag(request: Request, header: str, etag: str) -> bool:
    """Whether If-Match or If-None-Match names this ETag, or is `*`.

    A proxy that compresses an answer marks its ETag as weak. Ours is a hash of the content, so it
    still names exactly one version.
    """
    given = {each.removeprefix("W/") for each in parse_etags(request.headers.get(header, ""))}
    return bool(given & {etag, "*"})


def _validated(serializer: Serializer) -> dict[str, Any]:
    serializer.is_valid(raise_exception=True)
    return dict(serializer.validated_data)
