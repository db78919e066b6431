from django.conf import settings

from apps.content.addresses import address_in
from apps.content.models import PUBLISHED
from apps.review.models import Draft


def draft_address(draft: Draft) -> str:
    """A live draft's page is inside the draft, so that every link on it stays there."""
    return address_in(draft.pk if draft.is_live else PUBLISHED, "review:draft", draft.pk)


def public_address(draft: Draft) -> str:
    """For mail and webhooks. It is empty unless the service knows its own address."""
    site: str = settings.CONTENTDB_PUBLIC_URL
    return site and site + address_in(PUBLISHED, "review:draft", draft.pk)
