from collections.abc import Callable

from django.urls import reverse
from drf_spectacular.utils import extend_schema
from rest_framework.request import Request
from rest_framework.response import Response

from apps.api import serializers
from apps.api.access import actor_of
from apps.api.base import Pages, Route, Serializer
from apps.api.openapi import list_of, object_of, ref
from apps.api.serializers import DraftSerializer, DraftSummarySerializer
from apps.review.actions.drafts import open_draft
from apps.review.actions.publish import publish_draft
from apps.review.models import Draft
from apps.review.proposals import proposal_of
from apps.review.queries import get_draft


def draft_response(request: Request, draft: Draft, status: int = 200) -> Response:
    headers = {"Location": reverse("api:draft", args=[draft.pk])} if status == 201 else {}
    data = DraftSerializer(draft, context={"request": request}).data
    return Response(data, status, headers=headers)


class Drafts(Route):
    pagination_class = Pages

    @extend_schema(parameters=[serializers.DraftQuery], responses=DraftSummarySerializer(many=True))
    def get(self, request: Request) -> Response:
        """The drafts, the latest first."""
        drafts = Draft.objects.select_related("workspace", "created_by")
        context = {"request": request}
        query = self.query(serializers.DraftQuery)
        if line := query.pop("line", None):
            drafts = drafts.filter(workspace__line=line)
        return self.paged(
            drafts.filter(**query),
            lambda page: DraftSummarySerializer(page, many=True, context=context).data,
        )

    @extend_schema(request=serializers.NewDraft, responses={201: DraftSerializer})
    def post(self, request: Request) -> Response:
        """Open a draft: a copy of the published content."""
        options = {"line": self.line()} | self.body(serializers.NewDraft)
        draft = open_draft(actor=actor_of(request), **options)
        return draft_response(request, draft, 201)


class OneDraft(Route):
    @extend_schema(responses=DraftSerializer)
    def get(self, request: Request, id: int) -> Response:
        return draft_response(request, get_draft(id))


class DraftChanges(Route):
    @extend_schema(
        responses={200: object_of(changes=list_of(ref("Change")), digest={"type": "string"})}
    )
    def get(self, request: Request, id: int) -> Response:
        """What the draft changes, and the digest of that and of the warnings that it adds."""
        proposal = proposal_of(get_draft(id))
        return Response({**proposal.followers.as_json(proposal.changes), "digest": proposal.digest})


class Problems(Route):
    @extend_schema(responses={200: object_of(problems=list_of(ref("Problem")))})
    def get(self, request: Request, id: int) -> Response:
        """The problems that the content would have if the draft were published now."""
        checks = proposal_of(get_draft(id)).checks
        problems = [*checks.errors, *checks.inherited, *checks.added, *checks.old]
        return Response({"problems": [problem.as_json() for problem in problems]})


class Publish(Route):
    @extend_schema(
        request=serializers.Publication, responses={200: object_of(release={"type": "integer"})}
    )
    def post(self, request: Request, id: int) -> Response:
        """Make the next release. Publishing the draft again answers with the same one."""
        options = self.body(serializers.Publication)
        release = publish_draft(draft_id=id, actor=actor_of(request), **options)
        return Response({"release": release.number})


def step(
    function: Callable[..., Draft], about: str, body: type[Serializer] | None = None
) -> type[Route]:
    """The route of one step in a draft's life."""

    class Step(Route):
        @extend_schema(description=about, request=body, responses=DraftSerializer)
        def post(self, request: Request, id: int) -> Response:
            options = self.body(body) if body else {}
            return draft_response(
                request, function(draft_id=id, actor=actor_of(request), **options)
            )

    return Step
