from collections.abc import Callable
from datetime import datetime

from django.forms.utils import from_current_timezone
from drf_spectacular.utils import OpenApiParameter, extend_schema
from rest_framework import serializers as s
from rest_framework.request import Request
from rest_framework.response import Response

from apps.accounts.models import Scope
from apps.api.access import actor_of, beyond_channel, channel_of
from apps.api.base import PAGING, Route, Serializer, names_etag
from apps.api.openapi import ETAG, page_of, ref
from apps.channels.actions import cancel_promotion, promote, roll_back
from apps.channels.consequences import warnings_since
from apps.channels.models import Channel, Promotion
from apps.channels.queries import Lineup, get_channel, lineup_of
from apps.documents.limits import MAX_INTEGER
from apps.documents.phrases import listed
from apps.documents.refusals import Stale

_IF_MATCH = OpenApiParameter("If-Match", str, "header", description="Only if it has this ETag.")
_IF_NONE_MATCH = OpenApiParameter(
    "If-None-Match", str, "header", description="With *, only if the channel is new."
)


class TeamTime(s.DateTimeField):
    def enforce_timezone(self, value: datetime) -> datetime:
        """Unlike DRF, Django refuses both a time that clocks skip and one that they repeat."""
        return from_current_timezone(value)


class Acceptance(Serializer):
    accept_crashes = s.BooleanField(
        required=False, help_text="Accepts the crash warnings that this adds to the channel."
    )


class NewPromotion(Acceptance):
    release = s.IntegerField(source="number", min_value=1, max_value=MAX_INTEGER)
    at = TeamTime(
        required=False, allow_null=True, help_text="Without an offset, in the team's time zone."
    )

    def validate(self, attrs: dict[str, object]) -> dict[str, object]:
        # A misspelt `at` would otherwise promote at once.
        if unknown := sorted(self.initial_data.keys() - {*self.fields, "csrfmiddlewaretoken"}):
            raise s.ValidationError({unknown[0]: f"A promotion has only {listed(self.fields)}."})
        return attrs


class PromotionSerializer(s.ModelSerializer[Promotion]):
    id = s.IntegerField()
    release = s.IntegerField(source="release_id")
    at = s.DateTimeField(source="starts_at")
    made_by = s.CharField()
    accepted_crashes = s.ListField(
        child=s.DictField(), help_text="The crash warnings that it added, and its maker accepted."
    )

    class Meta:
        model = Promotion
        fields = ["id", "release", "at", "is_rollback", "made_by", "made_at", "accepted_crashes"]


class ChannelSerializer(s.Serializer[Lineup]):
    name = s.CharField()
    release = s.IntegerField(allow_null=True, help_text="The one that it serves now.")
    scheduled = PromotionSerializer(many=True)
    past = PromotionSerializer(many=True, help_text="What has taken effect, the oldest first.")


class ChangedChannelSerializer(ChannelSerializer):
    warnings = s.SerializerMethodField(
        help_text="Sentences about hotfixes that are lost, and promotions that were cancelled."
    )

    def get_warnings(self, lineup: Lineup) -> list[str]:
        return list(warnings_since(self.context["before"]))


class ChannelRoute(Route):
    scope = Scope.EXPORT

    def visible(self, name: str) -> Lineup:
        """A channel's token sees only its own, and nothing of what is to come."""
        own = channel_of(self.request)
        if own and name != own:
            raise beyond_channel(self.request)
        lineup = lineup_of(get_channel(name).name)
        return Lineup(name, lineup.past, []) if own else lineup

    def answer(self, name: str, before: Lineup | None = None) -> Response:
        """After a change, `before` is the channel as it was."""
        lineup = self.visible(name)
        serializer = ChangedChannelSerializer if before else ChannelSerializer
        data = serializer(lineup, context={"before": before}).data
        return Response(data, headers={"ETag": f'"{lineup.version}"'})

    def change(self, function: Callable[..., object], name: str, **options: object) -> Response:
        before = lineup_of(name)
        function(actor=actor_of(self.request), channel=name, seen=self.seen(before), **options)
        return self.answer(name, before)

    def seen(self, lineup: Lineup) -> str | None:
        """Checks the request's conditions. Returns the version that they rest on, if any."""
        name, headers = lineup.name, self.request.headers
        exists, etag = Channel.objects.filter(name=name).exists(), f'"{lineup.version}"'
        if "If-Match" in headers and not exists:
            raise Stale(f"There is no channel {name}, and If-Match asks for one that exists.")
        if "If-Match" in headers and not names_etag(self.request, "If-Match", etag):
            raise Stale(f"Channel {name} has changed since you read it. Read it again.")
        if exists and names_etag(self.request, "If-None-Match", etag):
            raise Stale(f"Channel {name} exists already, and If-None-Match forbids that.")
        is_pinned = "If-None-Match" in headers or headers.get("If-Match", "*") != "*"
        return lineup.version if is_pinned else None


class Channels(ChannelRoute):
    takes_channel_tokens = True

    @extend_schema(parameters=PAGING, responses={200: page_of(ref("Channel"))})
    def get(self, request: Request) -> Response:
        """What each channel serves, and what is scheduled."""
        own = channel_of(request)
        channels = Channel.objects.filter(name=own) if own else Channel.objects.all()
        return self.paged(
            channels, lambda page: (ChannelSerializer(self.visible(c.name)).data for c in page)
        )


class OneChannel(ChannelRoute):
    takes_channel_tokens = True

    @extend_schema(parameters=[ETAG], responses=ChannelSerializer)
    def get(self, request: Request, channel: str) -> Response:
        return self.answer(channel)

    @extend_schema(
        parameters=[_IF_MATCH, _IF_NONE_MATCH, ETAG],
        request=NewPromotion,
        responses=ChangedChannelSerializer,
    )
    def put(self, request: Request, channel: str) -> Response:
        """Promote a release, and create the channel if it is new. Sending it twice does no more."""
        return self.change(promote, channel, **self.body(NewPromotion))


class Rollback(ChannelRoute):
    @extend_schema(
        parameters=[_IF_MATCH, ETAG], request=Acceptance, responses=ChangedChannelSerializer
    )
    def post(self, request: Request, channel: str) -> Response:
        """Go back to the release that it served before."""
        return self.change(roll_back, channel, **self.body(Acceptance))


class Cancel(ChannelRoute):
    @extend_schema(parameters=[_IF_MATCH, ETAG], request=None, responses=ChangedChannelSerializer)
    def post(self, request: Request, channel: str, promotion_id: int) -> Response:
        """Cancel a scheduled promotion."""
        return self.change(cancel_promotion, channel, promotion_id=promotion_id)
