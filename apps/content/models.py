import secrets

from django.conf import settings
from django.db import models
from django.db.models import F, Q

from apps.content.constraints import Rule, constrained
from apps.content.rows import ObjectRow, RecordRow, Row
from apps.documents.limits import MAX_NAME
from apps.documents.problems import OUT_OF_RANGE

PUBLISHED = 0  # the id of the published workspace; every other is a draft's


def new_stamp() -> str:
    return secrets.token_hex(16)


class Workspace(models.Model):
    """One complete relational copy of the content."""

    editable = models.BooleanField(default=False)
    base = models.PositiveIntegerField(default=0, help_text="The release that it started from.")
    edits = models.PositiveIntegerField(default=0, help_text="How often somebody has edited it.")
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
                name="published_is_read_only", condition=~Q(id=PUBLISHED, editable=True)
            )
        ]

    def __str__(self) -> str:
        return "Published" if self.is_published else f"Draft {self.pk}"

    @property
    def is_published(self) -> bool:
        return self.pk == PUBLISHED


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


class Edit(models.Model):
    """One write by somebody to a workspace."""

    workspace = models.ForeignKey(Workspace, models.PROTECT, related_name="log")
    actor = models.ForeignKey(settings.AUTH_USER_MODEL, models.PROTECT, related_name="+")
    at = models.DateTimeField(auto_now_add=True)
    summary = models.TextField(help_text='Continues the name of the actor: "changed Mortar".')

    class Meta:
        default_permissions = ()
        ordering = ["id"]

    def __str__(self) -> str:
        return f"{self.actor} {self.summary}"


@constrained
class FileSettings(RecordRow):
    class Spelling(models.TextChoices):
        GAME = "game", "As the game reads it"
        DOCUMENT = "document", "As the format document says"

    kind = "files"

    spelling = models.CharField(
        max_length=10,
        choices=Spelling,
        blank=True,
        help_text="How to write the key that the game and its format document spell differently.",
    )

    class Meta:
        verbose_name = verbose_name_plural = "file settings"


@constrained
class FileSection(Row):
    file = models.ForeignKey(FileSettings, models.CASCADE, related_name="sections")
    name = models.CharField(max_length=MAX_NAME)

    class Meta:
        default_permissions = ()


class DeclaredField(ObjectRow):
    """A key that the team declares, as opposed to one that has a column."""

    class Type(models.TextChoices):
        INTEGER = "integer", "Whole number"
        NUMBER = "number", "Number"
        BOOLEAN = "boolean", "Yes or no"
        TEXT = "text", "Text"
        CHOICE = "choice", "One of some choices"

    key = models.CharField(max_length=MAX_NAME, help_text="Exactly as the game reads it.")
    type = models.CharField(max_length=10, choices=Type, help_text="What values it takes.")
    min = models.FloatField("minimum", null=True, blank=True, help_text="The lowest value allowed.")
    max = models.FloatField(
        "maximum", null=True, blank=True, help_text="The highest value allowed."
    )
    default = models.TextField(
        blank=True,
        help_text="New rows start with it. If the field is required, rows that lack it get it too.",
    )
    required = models.BooleanField(default=False, help_text="Every row must have a value.")
    help = models.TextField(blank=True, help_text="Shown beside the input, and in JSON editors.")

    class Meta:
        abstract = True


def ordered_limits(table: str) -> Rule:
    text = "has a minimum above its maximum. Swap them."
    return Rule(f"{table}_limits", OUT_OF_RANGE, when=Q(min__gt=F("max")), text=text, at=("min",))


@constrained
class CustomField(DeclaredField, RecordRow):
    kind = "fields"

    name = models.CharField(max_length=2 * MAX_NAME + 1)
    owner = models.CharField("belongs to", max_length=MAX_NAME, help_text="What gets the field.")

    class Meta:
        constraints = [ordered_limits("content_customfield")]


@constrained
class CustomChoice(Row):
    field = models.ForeignKey(CustomField, models.CASCADE, related_name="choices")
    value = models.CharField("choice", max_length=MAX_NAME)

    class Meta:
        default_permissions = ()
