"""For another WSGI server than `contentdb serve`."""

import os
from collections.abc import Iterable
from typing import Any

from django.core.wsgi import get_wsgi_application

os.environ.setdefault("DJANGO_SETTINGS_MODULE", "contentdb.settings.base")

_django = get_wsgi_application()


def application(environ: dict[str, Any], start_response: Any) -> Iterable[bytes]:
    from apps.notifications.send import start_sending

    start_sending()  # at a request, because a thread started sooner would not survive a fork
    return _django(environ, start_response)
