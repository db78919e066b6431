from django.db import models

from apps.content.models.constraints import constrained
from apps.content.models.rows import RecordRow


@constrained
class TeamRule(RecordRow):
    """A condition that every record of a kind must meet."""

    class Severity(models.TextChoices):
        ERROR = "error", "Error"
        WARNING = "warning", "Warning"

    kind = "rules"

    subject = models.TextField("for all", help_text="The records that it checks.")
    must = models.TextField("condition", help_text="What must be true of each record.")
    message = models.TextField(blank=True, help_text="Shown beside the field that breaks it.")
    severity = models.CharField(
        max_length=10, choices=Severity, help_text="An error blocks publishing."
    )

    class Meta:
        verbose_name = "rule"


@constrained
class Figure(RecordRow):
    """A number that is worked out for every record of a kind."""

    kind = "figures"

    subject = models.TextField("for all", help_text="The records that get this column.")
    formula = models.TextField(help_text="How to work it out from a record’s keys.")
