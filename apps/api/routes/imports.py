from typing import Any

from drf_spectacular.types import OpenApiTypes
from drf_spectacular.utils import extend_schema
from rest_framework.parsers import MultiPartParser
from rest_framework.request import Request
from rest_framework.response import Response

from apps.api.access import actor_of
from apps.api.base import Route
from apps.api.openapi import list_of, object_of, ref
from apps.api.serializers import DraftSerializer, ImportQuery, NewImportQuery
from apps.documents.diff.words import as_json
from apps.documents.files.read import Upload
from apps.review.actions.import_files import import_files
from apps.review.views.files import read_upload

_BODY: Any = {
    "application/json": OpenApiTypes.ANY,
    "multipart/form-data": object_of(files=list_of({"type": "string", "format": "binary"})),
}


class Importing(Route):
    parser_classes = [MultiPartParser]

    def run(self, request: Request, **options: Any) -> Response:
        imported = import_files(actor=actor_of(request), uploads=_uploads(request), **options)
        draft = (
            imported.draft and DraftSerializer(imported.draft, context={"request": request}).data
        )
        return Response(
            {
                "draft": draft,
                **as_json(imported.changes),
                "problems": [problem.as_json() for problem in imported.warnings],
                "notes": imported.notes,
                "undone": imported.undone,
            }
        )


class IntoDraft(Importing):
    @extend_schema(parameters=[ImportQuery], request=_BODY, responses={200: ref("Imported")})
    def post(self, request: Request, id: int) -> Response:
        """Import a game file, which is the body, or several as a form. All or nothing."""
        return self.run(request, draft_id=id, **self.query(ImportQuery))


class IntoNewDraft(Importing):
    @extend_schema(parameters=[NewImportQuery], request=_BODY, responses={200: ref("Imported")})
    def post(self, request: Request) -> Response:
        """Import into a new draft. If that fails or changes nothing, no draft is made."""
        return self.run(request, **self.query(NewImportQuery))


def _uploads(request: Request) -> list[Upload]:
    if request.content_type.startswith("multipart/"):
        files = [read_upload(file) for _, each in request.FILES.lists() for file in each]
        return files or [Upload("upload", b"")]
    return [Upload("upload", request.body)]
