from collections import defaultdict

from django import template
from django.urls import reverse

from apps.channels.models import Channel
from apps.channels.queries import releases_served
from apps.channels.switches import coming_switches
from apps.content.addresses import on_line
from apps.releases.models import Release

register = template.Library()
register.filter(coming_switches)


@register.filter
def release_address(release: Release) -> str:
    return on_line(release.line, reverse("releases:release", args=[release.number]))


@register.simple_tag
def channels_by_release() -> dict[int | None, list[str]]:
    """The names of the channels that serve each release now. Empty if the team has none."""
    names = defaultdict(list)
    for channel in Channel.objects.all():
        names[releases_served(channel.name).first()].append(channel.name)
    return dict(names)


@register.inclusion_tag("channels/badges.html")
def channel_badges(serving: dict[int | None, list[str]], number: int) -> dict[str, list[str]]:
    return {"names": serving.get(number, [])}
