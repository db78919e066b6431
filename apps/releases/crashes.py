"""How many crash warnings a release has. It is stored, since a list cannot check each release."""

from apps.content.problems import problems_of
from apps.documents.content import Content
from apps.documents.problems import crashes
from apps.releases.history import content_at
from apps.releases.models import Release


def count_crashes(content: Content) -> int:
    return len(crashes(problems_of(content)))


def count_in_old_releases() -> None:
    """The oldest first, so that each is built from the one before it."""
    uncounted = Release.objects.filter(crash_count=None).order_by("pk")
    for number in list(uncounted.values_list("pk", flat=True)):
        uncounted.filter(pk=number).update(crash_count=count_crashes(content_at(number)))
