"""The admin's look."""

from typing import Any

_INDIGO = {
    "50": "#eef2ff",
    "100": "#e0e7ff",
    "200": "#c7d2fe",
    "300": "#a5b4fc",
    "400": "#818cf8",
    "500": "#6366f1",
    "600": "#4f46e5",
    "700": "#4338ca",
    "800": "#3730a3",
    "900": "#312e81",
    "950": "#1e1b4b",
}

UNFOLD: dict[str, Any] = {
    "SITE_TITLE": "contentdb",
    "SITE_HEADER": "contentdb",
    "SITE_SYMBOL": "database",
    "SITE_URL": None,
    "COLORS": {"primary": _INDIGO},
    "SIDEBAR": {"navigation": "contentdb.web.navigation.sidebar"},
}
