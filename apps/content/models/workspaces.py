"""The copies of the content, and what was changed in each."""

import secrets

from django.conf import settings
from django.db import models
from django.db.models import Q

MAIN = "main"  # the line that every installation has
PUBLISHED = 0  # the id of its published workspace


def new_stamp() -> str:
    return secrets.token_hex(16)


class Workspace(models.Model):
    """One complete relational copy of the content: a draft's, or a line's published one."""

    line = models.CharField(max_length=40, default=MAIN, help_text="The name of its line.")
    is_published = models.BooleanField(default=False)
    editable = models.BooleanField(default=False)
    base = models.PositiveIntegerField(
        default=0, help_text="The release that a draft builds on, or a line's latest."
    )
    edits = models.PositiveIntegerField(default=0, help_text="How often somebody has edited it.")
    shape_version = models.PositiveIntegerField(
        default=0, help_text="How many upgrades were in force when its changes were stored."
    )
    # Random rather than counted, so that a write that is rolled back never names other content.
    stamp = models.CharField(
        max_length=32,
        default=new_stamp,
        blank=True,
        help_text="Replaced at every write, and empty once the rows are dropped.",
    )

    class Meta:
        default_permissions = ()
        constraints = [
            models.CheckConstraint(
                name="published_is_read_only", condition=~Q(is_published=True, editable=True)
            ),
            models.UniqueConstraint(
                name="one_published_a_line", fields=["line"], condition=Q(is_published=True)
            ),
        ]

    def __str__(self) -> str:
        if not self.is_published:
            return f"Draft {self.pk}"
        return "Published" if self.line == MAIN else f"Line {self.line}"


class StoredChange(models.Model):
    """A record that a workspace touched. Once the draft is published, these are its history."""

    ORDER = ""  # the uid under which the order of a kind's records is kept, as a list of uids

    workspace = models.ForeignKey(Workspace, models.PROTECT, related_name="changes", db_index=False)
    kind = models.CharField(max_length=50)
    uid = models.CharField(max_length=16, blank=True, db_index=True)
    name = models.TextField(blank=True)
    former_name = models.TextField(blank=True, help_text="Its name in `before`.")
    before = models.TextField(blank=True, help_text="The frozen document; empty if there was none.")
    after = models.TextField(blank=True)
    editors = models.TextField(blank=True, help_text="User names, one a line.")

    class Meta:
        default_permissions = ()
        constraints = [
            models.UniqueConstraint(fields=["workspace", "kind", "uid"], name="one_change_a_record")
        ]

    def __str__(self) -> str:
        return self.name


class AppliedUpgrade(models.Model):
    """An upgrade of stored documents that a migration has put in force."""

    name = models.CharField(max_length=200, unique=True)

    class Meta:
        default_permissions = ()
        ordering = ["id"]

    def __str__(self) -> str:
        return self.name


class Edit(models.Model):
    """One write by somebody to a workspace."""

    workspace = models.ForeignKey(Workspace, models.PROTECT, related_name="log")
    actor = models.ForeignKey(settings.AUTH_USER_MODEL, models.PROTECT, related_name="+")
    at = models.DateTimeField(auto_now_add=True)
    summary = models.TextField(help_text='Continues the name of the actor: "changed Mortar".')
    touched = models.TextField(default="{}", help_text="The fields of each record, as JSON.")

    class Meta:
        default_permissions = ()
        ordering = ["id"]

    def __str__(self) -> str:
        return f"{self.actor} {self.summary}"
