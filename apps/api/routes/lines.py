from collections.abc import Callable
from typing import Any

from drf_spectacular.utils import extend_schema
from rest_framework import serializers as s
from rest_framework.request import Request
from rest_framework.response import Response

from apps.api.access import actor_of
from apps.api.base import Pages, Route, Serializer
from apps.api.routes.drafts import draft_response
from apps.api.serializers import DraftSerializer
from apps.documents.limits import MAX_INTEGER
from apps.releases.lines import get_line, start_line
from apps.releases.models import Line
from apps.review.actions.carry import carry_release, carrying_drafts
from apps.review.actions.dismiss import dismiss_fix, undo_dismissal
from apps.review.hotfixes import missing_from_main


class NewLine(Serializer):
    name = s.CharField(help_text="Letters, digits, dots, dashes and underscores, such as 1.0.")

    def get_fields(self) -> dict[str, "s.Field[Any, Any, Any, Any]"]:
        release = s.IntegerField(min_value=1, max_value=MAX_INTEGER, help_text="A release.")
        return {**super().get_fields(), "from": release}  # a keyword, so it cannot be an attribute


class Destination(Serializer):
    line = s.CharField(help_text="The line that gets the draft.")


class LineSerializer(s.Serializer[Line]):
    name = s.CharField()
    release = s.IntegerField(source="base", help_text="Its latest; 0 if nothing is released.")
    open = s.BooleanField(source="is_open")
    missing_from_main = s.SerializerMethodField(help_text="Its releases that main lacks so far.")

    def get_missing_from_main(self, line: Line) -> list[int]:
        return [fix.release.number for fix in missing_from_main(line) if not fix.dismissal]


class Lines(Route):
    pagination_class = Pages

    @extend_schema(responses=LineSerializer(many=True))
    def get(self, request: Request) -> Response:
        """The lines, main first."""
        return self.paged(Line.objects.all(), lambda page: (LineSerializer(e).data for e in page))

    @extend_schema(request=NewLine, responses={201: LineSerializer})
    def post(self, request: Request) -> Response:
        """Start a line from a release."""
        body = self.body(NewLine)
        line = start_line(name=body["name"], number=body["from"], actor=actor_of(request))
        address = f"{request.path}{line.name}/"
        return Response(LineSerializer(line).data, 201, headers={"Location": address})


class OneLine(Route):
    @extend_schema(responses=LineSerializer)
    def get(self, request: Request, name: str) -> Response:
        return Response(LineSerializer(get_line(name)).data)


def line_step(function: Callable[..., Line], about: str) -> type[Route]:
    class LineStep(Route):
        @extend_schema(description=about, request=None, responses=LineSerializer)
        def post(self, request: Request, name: str) -> Response:
            return Response(LineSerializer(function(name=name, actor=actor_of(request))).data)

    return LineStep


class Carry(Route):
    @extend_schema(request=Destination, responses={200: DraftSerializer, 201: DraftSerializer})
    def post(self, request: Request, number: int) -> Response:
        """Open a draft on another line with this release's changes, unless one is in progress."""
        line = self.body(Destination)["line"]
        is_under_way = carrying_drafts(line).filter(carries=number).exists()
        draft = carry_release(number=number, line=line, actor=actor_of(request))
        return draft_response(request, draft, 200 if is_under_way else 201)


class FixDismissal(Route):
    @extend_schema(request=None, responses=LineSerializer)
    def put(self, request: Request, number: int) -> Response:
        """Say that main does not need this release of another line."""
        return Response(LineSerializer(dismiss_fix(number=number, actor=actor_of(request))).data)

    @extend_schema(responses={200: LineSerializer})
    def delete(self, request: Request, number: int) -> Response:
        """Count this release among those that main lacks again."""
        return Response(LineSerializer(undo_dismissal(number=number, actor=actor_of(request))).data)
