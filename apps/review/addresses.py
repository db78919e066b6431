from django.conf import settings
from django.urls import reverse

from apps.content.addresses import address_in, moved_to, on_line
from apps.content.models import PUBLISHED
from apps.review.models import Draft


def draft_address(draft: Draft) -> str:
    """A live draft's page is inside the draft, so that every link on it stays there."""
    address = reverse("review:draft", args=[draft.pk])
    return moved_to(draft.pk, address) if draft.is_live else on_line(draft.line, address)


def public_address(draft: Draft) -> str:
    """For mail and webhooks. It is empty unless the service knows its own address."""
    site: str = settings.CONTENTDB_PUBLIC_URL
    return site and site + address_in(PUBLISHED, "review:draft", draft.pk)
