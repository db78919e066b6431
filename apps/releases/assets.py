"""What the releases have known of a game's assets."""

from apps.assets.models import Asset
from apps.content.models import StoredChange
from apps.documents.frozen import thaw
from apps.releases.history import content_at, get_release, releases_up_to


def released_pictures(number: int) -> dict[str, list[str]]:
    """By each asset's path, the pictures that it has had. So an older image is told from a new."""
    assets = content_at(get_release(number).number).of(Asset.kind)
    pictures: dict[str, list[str]] = {asset.name: [] for asset in assets.values()}
    past = releases_up_to(number).values("workspace")
    changes = StoredChange.objects.filter(kind=Asset.kind, workspace__in=past).exclude(after="")
    for uid, after in changes.values_list("uid", "after"):
        if uid in assets:
            pictures[assets[uid].name].append(thaw(after).get("picture", ""))
    return pictures
