from drf_spectacular.utils import OpenApiParameter, extend_schema
from rest_framework.request import Request
from rest_framework.response import Response

from apps.accounts.models import Scope
from apps.api.access import actor_of, channel_of, require_served
from apps.api.base import PAGING, LineQuery, Route
from apps.api.openapi import list_of, object_of, page_of, ref
from apps.api.routes.drafts import draft_response
from apps.api.serializers import DraftSerializer, ReleaseSerializer, SinceQuery
from apps.channels.queries import releases_served
from apps.content.storage.snapshots import published_workspace
from apps.documents.diff.followers import Followers
from apps.releases.history import changes_between, content_at, get_release, releases_up_to
from apps.releases.models import Release, with_files
from apps.review.actions.restore import restore_release, revert_release

_GOING_BACK_ON = OpenApiParameter("line", description="On this line, and not the release's own.")


class Releases(Route):
    scope = Scope.EXPORT
    takes_channel_tokens = True

    @extend_schema(parameters=[LineQuery, *PAGING], responses={200: page_of(ref("Release"))})
    def get(self, request: Request) -> Response:
        """The releases of a line and those before it, the latest first."""
        if channel := channel_of(request):
            releases = Release.objects.filter(pk__in=releases_served(channel))
        else:
            releases = releases_up_to(published_workspace(self.line()).base)
        releases = releases.select_related("published_by")
        releases = releases.prefetch_related("authors", "approvers", "crashes_accepted_by")
        return self.paged(
            releases, lambda page: ReleaseSerializer(with_files(page), many=True).data
        )


class OneRelease(Route):
    scope = Scope.EXPORT
    takes_channel_tokens = True

    @extend_schema(responses=ReleaseSerializer)
    def get(self, request: Request, number: int) -> Response:
        require_served(request, number)
        return Response(ReleaseSerializer(get_release(number)).data)


class ReleaseChanges(Route):
    scope = Scope.EXPORT
    takes_channel_tokens = True

    @extend_schema(
        parameters=[SinceQuery], responses={200: object_of(changes=list_of(ref("Change")))}
    )
    def get(self, request: Request, number: int) -> Response:
        """What differs between an earlier release and this one."""
        require_served(request, number)
        if since := self.query(SinceQuery).get("since", get_release(number).previous):
            require_served(request, since)  # the old values are that release's
        followers = Followers(content_at(since), content_at(number))
        return Response(followers.as_json(changes_between(since, number)))


class Restore(Route):
    @extend_schema(parameters=[_GOING_BACK_ON], request=None, responses={201: DraftSerializer})
    def post(self, request: Request, number: int) -> Response:
        """Open a draft that returns the content to this release."""
        draft = restore_release(number=number, actor=actor_of(request), line=self.line(""))
        return draft_response(request, draft, 201)


class Revert(Route):
    @extend_schema(parameters=[_GOING_BACK_ON], request=None, responses={201: DraftSerializer})
    def post(self, request: Request, number: int) -> Response:
        """Open a draft that undoes this release's changes, and keeps later ones."""
        draft = revert_release(number=number, actor=actor_of(request), line=self.line(""))
        return draft_response(request, draft, 201)
