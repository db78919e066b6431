from drf_spectacular.utils import extend_schema
from rest_framework.request import Request
from rest_framework.response import Response

from apps.adopted.types.shapes import record_types
from apps.api.base import LineQuery, Route
from apps.api.openapi import list_of, object_of
from apps.api.routes.records import content_of
from apps.documents.formats import FORMATS
from apps.documents.kinds import KINDS

_KIND = object_of(
    slug={"type": "string"}, file={"type": ["string", "null"]}, count={"type": "integer"}
)


class Kinds(Route):
    @extend_schema(tags=["kinds"], parameters=[LineQuery], responses={200: list_of(_KIND)})
    def get(self, request: Request, id: int | None = None) -> Response:
        """Every kind of record, adopted ones too. Each slug has the routes that `weapons` has."""
        content = content_of(id, self.line())
        files: dict[str, str | None] = {
            slug: next((name for name, each in FORMATS.items() if each.holds(slug)), None)
            for slug in KINDS
        }
        files |= {shape.slug: shape.file for shape in record_types(content.declared)}
        return Response(
            [{"slug": s, "file": file, "count": len(content.of(s))} for s, file in files.items()]
        )
