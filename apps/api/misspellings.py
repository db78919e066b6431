"""An export that passed over `?chanel=production` would ship the latest release to production.

Other unknown parameters are still passed over, since scripts add them to get past caches.
"""

from collections.abc import Collection

from rest_framework.exceptions import ValidationError
from rest_framework.request import Request

from apps.channels.models import Channel
from apps.documents.phrases import closest, quoted


def refuse_misspellings(request: Request, known: Collection[str]) -> None:
    for name, value in request.query_params.dict().items():
        if name not in known and (meant := _meant_by(name, value, known)):
            raise ValidationError(f"There is no parameter {quoted(name)}. Did you mean {meant}?")


def _meant_by(name: str, value: str, known: Collection[str]) -> str | None:
    folded = name.casefold()
    for option in known:
        if folded.startswith(option) or (len(folded) > 2 and option.startswith(folded)):
            return option
    if alike := closest(name, known):
        return alike
    # A number is what gets past a cache, even if a channel has it for a name.
    may_be_name = value.isprintable() and not value.isdecimal()
    return "channel" if may_be_name and Channel.objects.filter(name=value).exists() else None
