"""The admin's look and navigation."""

from typing import Any

UNFOLD: dict[str, Any] = {
    "SITE_TITLE": "contentdb",
    "SITE_HEADER": "contentdb",
    "SITE_URL": None,
}
