from django.urls import reverse

from apps.content.addresses import moved_to, on_line
from apps.review.models import Draft


def draft_address(draft: Draft) -> str:
    """A live draft's page is inside the draft, so that every link on it stays there."""
    address = reverse("review:draft", args=[draft.pk])
    return moved_to(draft.pk, address) if draft.is_live else on_line(draft.line, address)
