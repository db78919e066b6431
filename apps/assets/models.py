from django.db import models

from apps.content.models.constraints import constrained
from apps.content.models.rows import RecordRow
from apps.documents.limits import MAX_NAME


@constrained
class Asset(RecordRow):
    """A file of the game's folder that is not JSON. The file itself is never stored."""

    kind = "game_assets"  # no adopted kind has an underscore in its slug

    name = models.CharField("path", max_length=MAX_NAME, help_text="Within the game's folder.")
    picture = models.TextField(blank=True, help_text="The hash of its small picture, if any.")


class Picture(models.Model):
    """Every draft and release that has the same small picture shares this row."""

    hash = models.CharField(primary_key=True, max_length=32)
    png = models.BinaryField()

    class Meta:
        default_permissions = ()

    def __str__(self) -> str:
        return self.hash
