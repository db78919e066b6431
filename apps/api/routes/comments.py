from drf_spectacular.utils import extend_schema
from rest_framework.request import Request
from rest_framework.response import Response

from apps.api.access import actor_of
from apps.api.base import PAGING, Route
from apps.api.openapi import page_of, ref
from apps.api.serializers import CommentSerializer, NewComment, Resolution
from apps.documents.refusals import NotFound
from apps.documents.values import pointer
from apps.review.actions.comments import add_comment, resolve_comment
from apps.review.proposals import proposal_of
from apps.review.queries import get_draft


class Comments(Route):
    @extend_schema(parameters=PAGING, responses={200: page_of(ref("Comment"))})
    def get(self, request: Request, id: int) -> Response:
        comments = get_draft(id).comments.select_related("author", "resolved_by")
        return self.paged(comments, lambda page: CommentSerializer(page, many=True).data)

    @extend_schema(request=NewComment, responses={201: CommentSerializer})
    def post(self, request: Request, id: int) -> Response:
        """Comment on the draft or on one of its changes, or reply."""
        body = self.body(NewComment)
        kind, name, path = (body.get(key, "") for key in ("kind", "record", "path"))
        about = _find_change(id, kind, name, path) if name else {}
        comment = add_comment(
            draft_id=id,
            actor=actor_of(request),
            text=body["text"],
            parent_id=body.get("parent"),
            **about,
        )
        return Response(CommentSerializer(comment).data, 201)


class Resolve(Route):
    @extend_schema(request=Resolution, responses=CommentSerializer)
    def post(self, request: Request, id: int, comment: int) -> Response:
        """Resolve the comment's thread, or open it again."""
        options = self.body(Resolution)
        thread = resolve_comment(
            draft_id=id, actor=actor_of(request), comment_id=comment, **options
        )
        return Response(CommentSerializer(thread).data)


def _find_change(draft_id: int, kind: str, name: str, path: str) -> dict[str, str]:
    for change in proposal_of(get_draft(draft_id)).changes:
        if change.record.name == name and kind in ("", change.kind.slug):
            keys = {pointer(field.path): pointer(field.key) for field in change.fields}
            return {"kind": change.kind.slug, "uid": change.record.uid, "field": keys.get(path, "")}
    raise NotFound(f"The draft does not change {name}.")
