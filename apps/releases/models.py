from collections import defaultdict
from collections.abc import Sequence
from functools import cached_property
from typing import ClassVar, NamedTuple

from django.conf import settings
from django.db import models

from apps.content.models import MAIN, Workspace
from apps.documents.limits import MAX_NAME

FORMAT_VERSION = 1  # of the files and the frozen documents that a release stores


class LineManager(models.Manager["Line"]):
    def get_queryset(self) -> models.QuerySet["Line"]:
        return super().get_queryset().filter(is_published=True).order_by("pk")


class Line(Workspace):
    """A published workspace. Its `base` is its latest release."""

    objects: ClassVar[LineManager] = LineManager()

    class Meta:
        proxy = True
        default_permissions = ("add", "change")

    @property
    def name(self) -> str:
        return self.line

    @property
    def is_main(self) -> bool:
        return self.line == MAIN

    @property
    def is_open(self) -> bool:
        return bool(self.stamp)

    def live_drafts(self) -> models.QuerySet[Workspace]:
        return Workspace.objects.filter(line=self.line, editable=True)


class ListedFile(NamedTuple):
    name: str
    size: int
    sha256: str


class Release(models.Model):
    """One published state of the content. Nothing changes it once it is written."""

    number = models.PositiveIntegerField(primary_key=True)
    workspace = models.OneToOneField(
        Workspace,
        models.PROTECT,
        related_name="release",
        help_text="Its draft's, with the changes.",
    )
    parent = models.ForeignKey(
        "self",
        models.PROTECT,
        null=True,
        related_name="+",
        help_text="The release that it changed.",
    )
    title = models.CharField(max_length=200)
    notes = models.TextField(blank=True)
    published_by = models.ForeignKey(settings.AUTH_USER_MODEL, models.PROTECT, related_name="+")
    published_at = models.DateTimeField(auto_now_add=True)
    authors = models.ManyToManyField(settings.AUTH_USER_MODEL, related_name="+")
    approvers = models.ManyToManyField(settings.AUTH_USER_MODEL, related_name="+", blank=True)
    unreviewed_reason = models.TextField(blank=True, help_text="Why an admin skipped the review.")
    added_crashes = models.JSONField(
        default=list, blank=True, help_text="The crash warnings that its draft added."
    )
    crashes_accepted_by = models.ManyToManyField(
        settings.AUTH_USER_MODEL, related_name="+", blank=True
    )
    crash_count = models.PositiveIntegerField(
        null=True, help_text="Of all its crash warnings. Null until an upgrade has counted them."
    )
    format_version = models.PositiveSmallIntegerField(default=FORMAT_VERSION)
    declarations = models.TextField(
        default="{}", blank=True, help_text="As JSON, for the manifest. Empty if as in its parent."
    )
    stamp = models.CharField(max_length=32, help_text="The published workspace's, at this release.")

    class Meta:
        default_permissions = ("view",)
        ordering = ["-number"]

    def __str__(self) -> str:
        return f"Release {self.number}"

    @property
    def line(self) -> str:
        return self.workspace.line

    @property
    def previous(self) -> int:
        """Its parent's number. For the first release that is 0, which has no content."""
        return self.parent_id or 0

    @cached_property
    def files(self) -> list[ListedFile]:
        return FileHistory(self.number).at(self.number)

    @property
    def inherited_crashes(self) -> int:
        """How many of its crash warnings its parent had too."""
        return max(0, (self.crash_count or 0) - len(self.added_crashes))


def cache_key(stamp: str) -> str:
    """Of a release's content. Under the stamp itself, the cache has what the rows held."""
    return f"release {stamp}"


class Blob(models.Model):
    """A file's bytes, stored once however many releases have them."""

    sha256 = models.CharField(max_length=64, primary_key=True)
    gzipped = models.BinaryField()

    class Meta:
        default_permissions = ()

    def __str__(self) -> str:
        return self.sha256


class ReleaseFile(models.Model):
    """A file that a release added, changed or removed. It has the others from its parent."""

    release = models.ForeignKey(Release, models.PROTECT, related_name="+", db_index=False)
    name = models.CharField(max_length=MAX_NAME)
    size = models.PositiveIntegerField()
    blob = models.ForeignKey(
        Blob, models.PROTECT, null=True, related_name="+", help_text="None if it was removed."
    )

    class Meta:
        default_permissions = ()
        ordering = ["name"]
        constraints = [models.UniqueConstraint(fields=["release", "name"], name="one_file_a_name")]

    def __str__(self) -> str:
        return self.name


class FileHistory:
    """What the releases up to one have done to the game's files."""

    def __init__(self, last: int) -> None:
        self._parents = dict(Release.objects.filter(pk__lte=last).values_list("pk", "parent"))
        self._changes: dict[int, list[ListedFile]] = defaultdict(list)
        rows = ReleaseFile.objects.filter(release__lte=last).order_by()
        for number, name, size, blob in rows.values_list("release", "name", "size", "blob"):
            self._changes[number].append(ListedFile(name, size, blob or ""))

    def at(self, number: int | None) -> list[ListedFile]:
        """A release's files, by name."""
        latest: dict[str, ListedFile] = {}
        while number:
            for file in self._changes[number]:
                latest.setdefault(file.name, file)
            number = self._parents[number]
        return sorted(file for file in latest.values() if file.sha256)


def hashes_at(number: int) -> dict[str, str]:
    return {file.name: file.sha256 for file in FileHistory(number).at(number)}


def with_files(releases: Sequence[Release]) -> Sequence[Release]:
    """As `prefetch_related` would."""
    history = FileHistory(max((release.number for release in releases), default=0))
    for release in releases:
        release.files = history.at(release.number)
    return releases
