"""What a team declares about its files: their settings, and its own keys."""

from django.db import models
from django.db.models import F, Q

from apps.content.models.constraints import Rule, constrained
from apps.content.models.rows import ObjectRow, RecordRow, Row
from apps.documents.limits import MAX_NAME
from apps.documents.problems import OUT_OF_RANGE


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
    undecided = models.BooleanField(
        "not chosen yet",
        default=False,
        help_text="The spelling is only what an imported file had. Untick this to choose it.",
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
        REFERENCE = "reference", "Reference to a record"
        ID = "id", "Reference by number"

    key = models.CharField(max_length=MAX_NAME, help_text="Exactly as the game reads it.")
    type = models.CharField(max_length=10, choices=Type, help_text="What values it takes.")
    refers_to = models.TextField(blank=True, help_text="The kind of record that it names.")
    spelling = models.TextField(
        "written as",
        blank=True,
        help_text="Such as mod:{}, with {} for the name, one on each line. Write "
        "mod:{} = icons/{}.png if the record is called something else.",
    )
    within = models.TextField(
        "inside text as", blank=True, help_text="Such as [{}], if the names stand in a sentence."
    )
    none = models.TextField(
        "values for none",
        blank=True,
        help_text='Such as 0, or "" for empty text. One a line.',
    )
    outside = models.TextField(
        "names from outside",
        blank=True,
        help_text="A list of further names, such as the base game’s. Choose or start one.",
    )
    is_list = models.BooleanField(
        "list", default=False, help_text="It takes any number of such values, in order."
    )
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


@constrained
class NameList(RecordRow):
    kind = "name_lists"

    complete = models.BooleanField(
        default=False, help_text="Any other name is a mistake, which learning does not add."
    )
    names = models.TextField(blank=True, help_text="As the game's files write them.")

    class Meta:
        verbose_name_plural = "names from outside"
