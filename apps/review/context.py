from typing import Any

from django.http import HttpRequest


def draft_context(request: HttpRequest) -> dict[str, Any]:
    return {}
