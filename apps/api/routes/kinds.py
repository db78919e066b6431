from drf_spectacular.utils import extend_schema
from rest_framework.request import Request
from rest_framework.response import Response

from apps.api.base import LineQuery, Route
from apps.api.openapi import list_of, object_of
from apps.api.routes.records import content_of
from apps.documents.catalogue import Catalogue, catalogue_of
from apps.documents.content import Content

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
        content = content_of(id, self.line())
        catalogue = catalogue_of(content)
        return Response([_described(slug, catalogue, content) for slug in catalogue.kinds])


def _described(slug: str, catalogue: Catalogue, content: Content) -> dict[str, object]:
    files = catalogue.files_of(slug)
    return {
        "slug": slug,
        "file": files[0].name if files else None,
        "files": sorted(file.name for file in files if file.is_used(content)),
        "count": len(content.of(slug)),
    }
