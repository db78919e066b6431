from django.conf import settings
from django.db import models

from apps.content.models import Workspace


class Draft(models.Model):
    """A workspace under review. It shares the workspace's id."""

    class State(models.TextChoices):
        OPEN = "open"
        IN_REVIEW = "in_review", "In review"
        PUBLISHED = "published"
        CLOSED = "closed"

    LIVE = (State.OPEN, State.IN_REVIEW)

    workspace = models.OneToOneField(
        Workspace, models.PROTECT, primary_key=True, related_name="draft"
    )
    title = models.CharField(max_length=200)
    description = models.TextField(blank=True, help_text="Becomes the notes of the release.")
    state = models.CharField(max_length=10, choices=State, default=State.OPEN, db_index=True)
    created_by = models.ForeignKey(settings.AUTH_USER_MODEL, models.PROTECT, related_name="+")
    created_at = models.DateTimeField(auto_now_add=True)
    origin = models.CharField(
        max_length=64,
        blank=True,
        help_text="For a draft with a job of its own: going back, or the pushes from one folder.",
    )
    restores = models.PositiveIntegerField(
        null=True,
        blank=True,
        help_text="The release that it restores. Such a draft is never merged with later ones.",
    )
    carries = models.ForeignKey(
        "releases.Release",
        models.PROTECT,
        null=True,
        blank=True,
        related_name="+",
        help_text="The release of another line whose changes it brings.",
    )
    imported_crashes = models.JSONField(
        default=list, blank=True, help_text="The keys of those that a file's first import brought."
    )

    class Meta:
        default_permissions = ("view", "add", "change")
        permissions = [
            ("approve_draft", "Can approve a draft or request changes"),
            ("publish_draft", "Can publish an approved draft"),
            ("skip_review", "Can publish without review"),
        ]
        ordering = ["-workspace_id"]

    def __str__(self) -> str:
        return f"#{self.pk} {self.title}"

    @property
    def line(self) -> str:
        return self.workspace.line

    @property
    def is_live(self) -> bool:
        return self.state in self.LIVE


class Verdict(models.Model):
    """A reviewer's decision. It is never edited: their latest one counts."""

    class Decision(models.TextChoices):
        APPROVED = "approved"
        CHANGES_REQUESTED = "changes_requested", "Changes requested"
        WITHDRAWN = "withdrawn"

    draft = models.ForeignKey(Draft, models.PROTECT, related_name="verdicts")
    reviewer = models.ForeignKey(settings.AUTH_USER_MODEL, models.PROTECT, related_name="+")
    decision = models.CharField(max_length=20, choices=Decision)
    at = models.DateTimeField(auto_now_add=True)
    text = models.TextField(blank=True)
    digest = models.CharField(max_length=32, help_text="Of the changes that the reviewer saw.")
    edits = models.PositiveIntegerField(
        help_text="The draft's count of edits. One more makes it stale."
    )
    base = models.PositiveIntegerField(help_text="The release that the draft was based on.")
    latest = models.PositiveIntegerField(
        default=0, help_text="The line's latest release, with which the reviewer saw it merged."
    )
    accepted_crashes = models.JSONField(
        default=list, blank=True, help_text="The keys of the crash warnings that they accepted."
    )
    shape_version = models.PositiveIntegerField(default=0, help_text="Of the records in `seen`.")
    seen = models.TextField(help_text="The touched records, as JSON, to show what changed since.")

    class Meta:
        default_permissions = ()
        ordering = ["id"]

    def __str__(self) -> str:
        return f"{self.reviewer}: {self.get_decision_display()}"


class Comment(models.Model):
    """On the draft, on a record's change (`kind` and `uid`), or on one of its fields (`field`)."""

    draft = models.ForeignKey(Draft, models.PROTECT, related_name="comments")
    author = models.ForeignKey(settings.AUTH_USER_MODEL, models.PROTECT, related_name="+")
    at = models.DateTimeField(auto_now_add=True)
    text = models.TextField()
    parent = models.ForeignKey(
        "self", models.PROTECT, null=True, blank=True, related_name="replies"
    )
    kind = models.CharField(max_length=50, blank=True)
    uid = models.CharField(max_length=16, blank=True)
    field = models.TextField(blank=True, help_text="A JSON Pointer with uids in place of indexes.")
    subject = models.TextField(blank=True, help_text="The change in words, as it was then.")
    resolved_by = models.ForeignKey(
        settings.AUTH_USER_MODEL, models.PROTECT, null=True, blank=True, related_name="+"
    )

    class Meta:
        default_permissions = ("view", "add")
        ordering = ["id"]

    def __str__(self) -> str:
        return f"{self.author}: {self.text[:60]}"


class Event(models.Model):
    """A step in a draft's life. With its workspace's edits, these are its timeline."""

    class Verb(models.TextChoices):
        OPENED = "opened", "opened the draft"
        DESCRIBED = "described", "changed the title or the notes"
        SUBMITTED = "submitted", "asked for review"
        APPROVED = "approved", "approved"
        CHANGES_REQUESTED = "changes_requested", "requested changes"
        WITHDRAWN = "withdrawn", "withdrew their verdict"
        COMMENTED = "commented", "commented"
        UPDATED = "updated", "updated the draft from published"
        PUBLISHED = "published", "published"
        CLOSED = "closed", "closed the draft"
        REOPENED = "reopened", "reopened the draft"

    draft = models.ForeignKey(Draft, models.PROTECT, related_name="events")
    actor = models.ForeignKey(settings.AUTH_USER_MODEL, models.PROTECT, related_name="+")
    verb = models.CharField(max_length=20, choices=Verb)
    text = models.TextField(blank=True)
    at = models.DateTimeField(auto_now_add=True)

    class Meta:
        default_permissions = ()
        ordering = ["id"]

    def __str__(self) -> str:
        return f"{self.actor} {self.get_verb_display()}"


class Dismissal(models.Model):
    """Somebody's word that main does not need this release of another line."""

    release = models.OneToOneField(
        "releases.Release", models.PROTECT, primary_key=True, related_name="+"
    )
    made_by = models.ForeignKey(settings.AUTH_USER_MODEL, models.PROTECT, related_name="+")
    made_at = models.DateTimeField(auto_now_add=True)

    class Meta:
        default_permissions = ()

    def __str__(self) -> str:
        return f"Dismissal of release {self.release_id}"


class Import(models.Model):
    """What some files held when they were imported, which is the base of their next import."""

    draft = models.ForeignKey(
        Draft, models.PROTECT, null=True, related_name="+", help_text="None if nothing changed."
    )
    earlier = models.ForeignKey("self", models.PROTECT, null=True, related_name="+")
    origin = models.CharField(max_length=64, blank=True)
    copy_of = models.PositiveIntegerField(null=True, help_text="The release that they came from.")
    files = models.TextField(help_text="Which were sent, as JSON.")
    exclude = models.TextField(default="[]", help_text="The patterns that it was given, as JSON.")
    base = models.PositiveIntegerField(help_text="The release that `versions` differ from.")
    shape_version = models.PositiveIntegerField()
    versions = models.BinaryField(help_text="Of the records, as gzipped JSON.")

    class Meta:
        default_permissions = ()
        ordering = ["id"]

    def __str__(self) -> str:
        return f"Import {self.pk}"
