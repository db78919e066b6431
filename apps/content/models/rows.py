"""The bases of the tables that hold content."""

from typing import ClassVar

from django.db import models

from apps.content.models.querysets import ReadOnlyModel
from apps.documents.limits import MAX_NAME


class Row(ReadOnlyModel):
    """A value in a list, such as a coin of an attack's cost."""

    id = models.BigIntegerField(primary_key=True, editable=False)
    position = models.PositiveIntegerField(editable=False)

    class Meta:
        abstract = True


class ObjectRow(Row):
    """An object of a file. `extra` holds its other keys, as text: jsonb would reorder them."""

    uid = models.CharField(max_length=16, editable=False)
    extra = models.TextField(blank=True, editable=False)

    class Meta:
        abstract = True


class RecordRow(ObjectRow):
    is_record: ClassVar[bool] = True
    kind: ClassVar[str]
    names_within: ClassVar[tuple[str, ...]] = ()  # what tells a table's several kinds apart

    workspace = models.ForeignKey(
        "content.Workspace", models.PROTECT, related_name="+", editable=False, db_index=False
    )
    name = models.CharField(max_length=MAX_NAME)
    version = models.CharField(max_length=32, editable=False)

    class Meta:
        abstract = True

    def __str__(self) -> str:
        return self.name
