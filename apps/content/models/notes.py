from django.conf import settings
from django.db import models


class Note(models.Model):
    """A remark on a record. It belongs to no workspace, so it needs no draft and never ships."""

    LONGEST = 10_000

    kind = models.CharField(max_length=50)
    uid = models.CharField(max_length=16, db_index=True)
    author = models.ForeignKey(settings.AUTH_USER_MODEL, models.PROTECT, related_name="+")
    at = models.DateTimeField(auto_now_add=True)
    edited_at = models.DateTimeField(null=True, blank=True)
    text = models.TextField()

    class Meta:
        default_permissions = ("delete",)  # other people's
        ordering = ["id"]

    def __str__(self) -> str:
        return f"{self.author}: {self.text[:60]}"
