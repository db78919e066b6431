from drf_spectacular.utils import OpenApiParameter, extend_schema
from rest_framework import serializers as s
from rest_framework.request import Request
from rest_framework.response import Response

from apps.accounts.models import Scope
from apps.api.access import actor_of, beyond_channel, channel_of
from apps.api.base import PAGING, Route, Serializer
from apps.api.etags import names_etag
from apps.api.openapi import ETAG, page_of, ref
from apps.channels.actions import cancel_promotion, promote, roll_back
from apps.channels.models import Channel, Promotion
from apps.channels.queries import Lineup, get_channel, lineup_of
from apps.documents.limits import MAX_INTEGER
from apps.documents.refusals import Stale

_IF_MATCH = OpenApiParameter("If-Match", str, "header", description="Only if it has this ETag.")


class NewPromotion(Serializer):
    release = s.IntegerField(min_value=1, max_value=MAX_INTEGER)
    at = s.DateTimeField(
        required=False, allow_null=True, help_text="Without an offset, in the team's time zone."
    )

    def validate(self, attrs: dict[str, object]) -> dict[str, object]:
        # A misspelt `at` would otherwise promote at once.
        if unknown := sorted(self.initial_data.keys() - {"release", "at", "csrfmiddlewaretoken"}):
            raise s.ValidationError({unknown[0]: "A promotion has only a release and an at."})
        return attrs


class PromotionSerializer(s.ModelSerializer[Promotion]):
    id = s.IntegerField()
    release = s.IntegerField(source="release_id")
    at = s.DateTimeField(source="starts_at")
    made_by = s.CharField()

    class Meta:
        model = Promotion
        fields = ["id", "release", "at", "is_rollback", "made_by", "made_at"]


class ChannelSerializer(s.Serializer[Lineup]):
    name = s.CharField()
    release = s.IntegerField(allow_null=True, help_text="The one that it serves now.")
    scheduled = PromotionSerializer(many=True)
    past = PromotionSerializer(many=True, help_text="What has taken effect, the oldest first.")


class ChannelRoute(Route):
    scope = Scope.EXPORT

    def visible(self, name: str) -> Lineup:
        """A channel's token sees only its own, and nothing of what is to come."""
        own = channel_of(self.request)
        if own and name != own:
            raise beyond_channel(self.request)
        lineup = lineup_of(get_channel(name).name)
        return Lineup(name, lineup.past, []) if own else lineup

    def answer(self, name: str) -> Response:
        lineup = self.visible(name)
        return Response(ChannelSerializer(lineup).data, headers={"ETag": f'"{lineup.version}"'})

    def seen(self, name: str) -> str | None:
        if "If-Match" not in self.request.headers:
            return None
        version = lineup_of(name).version
        if not names_etag(self.request, "If-Match", f'"{version}"'):
            raise Stale(f"Channel {name} has changed since you read it. Read it again.")
        return version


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

    @extend_schema(parameters=[_IF_MATCH, ETAG], request=NewPromotion, responses=ChannelSerializer)
    def put(self, request: Request, channel: str) -> Response:
        """Promote a release, and create the channel if it is new. Sending it twice does no more."""
        body, seen = self.body(NewPromotion), self.seen(channel)
        number, at = body["release"], body.get("at")
        promote(actor=actor_of(request), channel=channel, number=number, at=at, seen=seen)
        return self.answer(channel)


class Rollback(ChannelRoute):
    @extend_schema(parameters=[_IF_MATCH, ETAG], request=None, responses=ChannelSerializer)
    def post(self, request: Request, channel: str) -> Response:
        """Go back to the release that it served before."""
        roll_back(actor=actor_of(request), channel=channel, seen=self.seen(channel))
        return self.answer(channel)


class Cancel(ChannelRoute):
    @extend_schema(parameters=[ETAG], request=None, responses=ChannelSerializer)
    def post(self, request: Request, channel: str, promotion_id: int) -> Response:
        """Cancel a scheduled promotion."""
        cancel_promotion(actor=actor_of(request), channel=channel, promotion_id=promotion_id)
        return self.answer(channel)
