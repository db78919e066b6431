from base64 import b64encode
from collections.abc import Iterator
from typing import Any

from drf_spectacular.types import OpenApiTypes
from drf_spectacular.utils import extend_schema
from rest_framework.exceptions import ValidationError
from rest_framework.request import Request
from rest_framework.response import Response

from apps.accounts.models import Scope
from apps.adopted.inference.plan import Adoption
from apps.api.access import actor_of
from apps.api.base import Route
from apps.api.errors import problem
from apps.api.openapi import list_of, ref
from apps.api.parsers import FormWithFolders, path_of
from apps.api.serializers import DraftSerializer, ImportQuery, MergeQuery, NewImportQuery
from apps.assets.files import AssetFile, asset_files
from apps.documents.diff.words import as_json
from apps.documents.files.archives import is_asset, unpacked
from apps.documents.files.learning import Contradicted
from apps.documents.files.uploads import Upload, in_encoding
from apps.documents.phrases import one_line
from apps.documents.refusals import WrongState
from apps.releases.assets import released_pictures
from apps.releases.exports import export_release
from apps.releases.history import get_release
from apps.review.actions.import_files import import_files
from apps.review.actions.keep_comments import fingerprints_of_kept
from apps.review.imports.merged_folder import merge_folder
from apps.review.imports.sent import Sent
from apps.review.views.upload_form import read_upload

_NAMELESS = "upload"
_FILE = {"type": "string", "format": "binary"}
_BODY: Any = {
    "application/json": OpenApiTypes.ANY,
    "multipart/form-data": {
        "type": "object",
        "properties": {
            "files": list_of(_FILE),
            "assets": list_of(_FILE),
            "schema": _FILE,
            "unchanged": {"type": "string"},
            "deleted": list_of({"type": "string"}),
            "exclude": list_of({"type": "string"}),
        },
    },
}
_PICTURES = {"type": "object", "additionalProperties": list_of({"type": "string"})}


class Importing(Route):
    parser_classes = [FormWithFolders]

    def handle_exception(self, exc: Exception) -> Any:
        if not isinstance(exc, Contradicted):
            return super().handle_exception(exc)
        detail = (
            f"{exc} If the game loads the files as they are, send learn=true to relax the checks."
        )
        problems = [each.as_json() for each in exc.problems]
        return problem(422, detail, problems=problems, learn=exc.lessons)

    def run(
        self,
        request: Request,
        adopt: bool = False,
        as_is: bool = False,
        name: str = "",
        publish: bool = False,
        encoding: str = "",
        **options: Any,
    ) -> Response:
        sent, schema = _uploads(request, name)
        sent += _unchanged(request, options.get("base"))
        uploads = in_encoding(unpacked(sent), encoding)
        adoption = Adoption(as_is, schema) if adopt or as_is else None
        if adoption and any(upload.name == _NAMELESS for upload in uploads):
            raise ValidationError({"name": "Say which path the adopted file has in the game."})
        deleted = _texts(request, "deleted")
        if deleted and not (options.get("base") or options["overwrite"]):
            raise ValidationError({"base": "Say which release the deleted files were part of."})
        imported = import_files(
            actor=actor_of(request),
            uploads=uploads,
            assets=_assets(request, sent),
            adopt=adoption,
            deleted=deleted,
            exclude=_texts(request, "exclude"),
            publish_reason="Published with its import." if publish else "",
            **options,
        )
        stored = None if options["dry_run"] else imported.draft
        draft = stored and DraftSerializer(stored, context={"request": request}).data
        return Response(
            {
                "draft": draft,
                **as_json(imported.changes),
                "summary": imported.summary,
                "problems": [each.as_json() for each in imported.warnings],
                "notes": imported.notes,
                "kept": imported.kept,
                "undone": imported.undone,
                "exclude": imported.exclude,
                "id": imported.id,
                "release": imported.release and imported.release.number,
                "released": imported.released,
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


class Merged(Route):
    parser_classes = [FormWithFolders]
    scope = Scope.EXPORT
    only_reads = True

    @extend_schema(parameters=[MergeQuery], request=_BODY, responses={200: ref("MergedFolder")})
    def post(self, request: Request) -> Response:
        """Merge edited copies of one release with another, for `pull`. Stores nothing."""
        query = self.query(MergeQuery)
        uploads, deleted = _uploads(request, "")[0], _texts(request, "deleted")
        sent = Sent(uploads, query["base"], deleted, query.get("pushed"))
        folder = merge_folder(sent, get_release(query.get("release"), self.line()).number)
        files = {name: b64encode(data).decode() for name, data in folder.files.items()}
        return Response(vars(folder) | {"files": files})


class KeptComments(Route):
    scope = Scope.EXPORT

    @extend_schema(responses={200: list_of({"type": "string"})})
    def get(self, request: Request) -> Response:
        """A fingerprint of each comment that an import has kept as a note. `pull` asks for it."""
        return Response(fingerprints_of_kept())


class ReleasedAssets(Route):
    scope = Scope.EXPORT

    @extend_schema(responses={200: _PICTURES})
    def get(self, request: Request, number: int) -> Response:
        """The path of each asset, with the hashes of the pictures that it has had, for `pull`."""
        return Response(released_pictures(number))


def _is_form(request: Request) -> bool:
    return request.content_type.startswith("multipart/")


def _texts(request: Request, field: str) -> list[str]:
    return [*map(one_line, request.POST.getlist(field))] if _is_form(request) else []


def _uploads(request: Request, name: str) -> tuple[list[Upload], Upload | None]:
    """The game's files or zips of them, and the JSON Schema of one to adopt."""
    if not _is_form(request):
        return [_placed(name or _NAMELESS, request.body)], None
    sent = {
        field: [_placed(path_of(file.name or ""), read_upload(file).data) for file in files]
        for field, files in request.FILES.lists()
        if field != "assets"
    }
    schemas = sent.pop("schema", [])
    files = [file for each in sent.values() for file in each]
    if not (files or "assets" in request.FILES or request.POST.keys() & {"deleted", "unchanged"}):
        files = [Upload(_NAMELESS, b"")]
    return files, next(iter(schemas), None)


def _unchanged(request: Request, base: int | None) -> Iterator[Upload]:
    """The files that are as the base has them. They are only listed, as sha256sum would."""
    listing = request.POST.get("unchanged", "") if _is_form(request) else ""
    files = export_release(base).files if base and listing else {}
    for sha256, _, path in (line.partition("  ") for line in listing.splitlines()):
        if path not in files or files[path].sha256 != sha256:
            raise WrongState(f"{one_line(path)} is not as this server released it. Pull again.")
        yield Upload(path, files[path].data, path)


def _assets(request: Request, sent: list[Upload]) -> list[AssetFile]:
    files = request.FILES.getlist("assets") if _is_form(request) else []
    placed = (_placed(path_of(file.name or ""), read_upload(file).data) for file in files)
    return asset_files(((each.name, each.data) for each in placed if is_asset(each.name)), sent)


def _placed(name: str, data: bytes) -> Upload:
    """A name without a folder may be of a file that has one, so only ./ makes it a path."""
    path = one_line(name).removeprefix("./")
    return Upload(path, data, path if "/" in name else "")
