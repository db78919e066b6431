from django.db import models

from apps.content.models.constraints import constrained
from apps.content.models.rows import ObjectRow, RecordRow
from apps.documents.limits import MAX_NAME

MAX_SLUG = 50


@constrained
class FileType(RecordRow):
    """One of the team's own JSON files: its path, and where its records are."""

    kind = "file-types"

    name = models.CharField("path", max_length=MAX_NAME, help_text="Within the game's folder.")
    frame = models.TextField(help_text="The file's text without its records.")
    order = models.TextField(blank=True, help_text="Of its records, where their kinds are mixed.")
    encoding = models.TextField(blank=True, help_text="If it is not UTF-8.")
    dialect = models.TextField(blank=True, help_text="The liberties beyond JSON that it may take.")
    slips = models.TextField("other liberties", blank=True, help_text="Those that it took besides.")
    language = models.TextField(blank=True, help_text="If it holds one language of some strings.")
    is_required = models.BooleanField(
        "required language", default=False, help_text="A string that it lacks is a warning."
    )
    text = models.TextField(blank=True, help_text="Of a language file, as it was imported.")

    class Meta:
        verbose_name = "adopted file"


@constrained
class FileCollection(ObjectRow):
    """The records of one kind within a file."""

    class Layout(models.TextChoices):
        NAMED = "named", "A list of records, named by a key"
        POSITIONS = "positions", "A list in which each id is the record's position"
        KEYED = "keyed", "An object of records by id"
        UNNAMED = "unnamed", "A list without names"
        SINGLE = "single", "One record"
        LANGUAGE = "language", "One language of each string"

    file = models.ForeignKey(FileType, models.CASCADE, related_name="collections")
    slug = models.CharField(max_length=MAX_SLUG, help_text="Names the kind in the API.")
    section = models.TextField(blank=True, help_text="The top-level key that holds them.")
    layout = models.CharField(max_length=10, choices=Layout)
    is_guest = models.BooleanField(
        "further file", default=False, help_text="The kind had another file first."
    )
    gaps = models.TextField(blank=True, help_text="The nulls or remarks among the records.")

    class Meta:
        default_permissions = ()


@constrained
class RecordType(RecordRow):
    """What the records of one kind hold, whichever files they lie in."""

    class Naming(models.TextChoices):
        KEY = "key", "By one of their keys"
        POSITION = "position", "By an id that is their position"
        ID = "id", "By the key that they stand under"
        NUMBER = "number", "By a number that is not written"
        FILE = "file", "By their file"
        PATH = "path", "By the path of the file that each has"
        STRING = "string", "By the key that they have in language files"

    kind = "record_types"  # no adopted kind has an underscore in its slug

    name = models.CharField("slug", max_length=MAX_SLUG, help_text="Names the kind in the API.")
    label = models.CharField(max_length=MAX_NAME, help_text="What the records are called.")
    naming = models.CharField("named", max_length=10, choices=Naming)
    key = models.TextField("named by", blank=True, help_text="The key that names a record.")
    other_keys = models.TextField("or else by", blank=True, help_text="If a record lacks that key.")
    suffix = models.TextField(blank=True, help_text="The key whose value, if any, ends a name.")
    may_be_unnamed = models.BooleanField(default=False, help_text="Some records have no name.")
    repeats = models.TextField(blank=True, help_text="Each further use of an inherited name.")
    tag = models.TextField(blank=True, help_text="The key whose choices tell it from other kinds.")
    paths = models.TextField(blank=True, help_text="Such as pests/{id}.json, if each has a file.")
    spans_files = models.BooleanField(default=False, help_text="A record's file can be chosen.")
    title = models.TextField("shown as", blank=True, help_text="The key shown beside a number.")
    schema = models.TextField("type", help_text="The JSON Schema of one record.")

    class Meta:
        verbose_name = "type"
        default_permissions = ()  # those on adopted files count


@constrained
class AdoptedRecord(RecordRow):
    """A record of any adopted file. No table is made at run time."""

    names_within = ("collection",)

    collection = models.CharField(max_length=MAX_SLUG, help_text="The slug of its kind.")
    document = models.TextField(help_text="JSON, with its references' uids and its original text.")
