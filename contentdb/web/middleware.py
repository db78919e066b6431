import logging
from collections.abc import Callable
from urllib.parse import urlsplit

from django.conf import settings
from django.core.exceptions import MiddlewareNotUsed
from django.core.handlers.wsgi import WSGIRequest
from django.db import InterfaceError, OperationalError, connection
from django.http import HttpRequest, HttpResponse, JsonResponse
from django.template.loader import render_to_string
from django.utils.deprecation import MiddlewareMixin

logger = logging.getLogger(__name__)

Handler = Callable[[WSGIRequest], HttpResponse]


def public_address(get_response: Handler) -> Handler:
    """Treat every request as sent to the public address, so a proxy needs to forward no headers."""
    if not settings.CONTENTDB_PUBLIC_URL:
        raise MiddlewareNotUsed
    url = urlsplit(settings.CONTENTDB_PUBLIC_URL)

    def middleware(request: WSGIRequest) -> HttpResponse:
        request.environ.update({"wsgi.url_scheme": url.scheme, "HTTP_HOST": url.netloc})
        return get_response(request)

    return middleware


class DatabaseOutage(MiddlewareMixin):
    """Answer 503 while the database is away, so that clients retry and the log stays readable."""

    def process_exception(self, request: HttpRequest, error: Exception) -> HttpResponse | None:
        if not isinstance(error, OperationalError | InterfaceError):
            return None
        if connection.connection is not None and connection.is_usable():
            return None
        logger.error("Cannot use the database: %s", str(error).partition("\n")[0])
        headers = {"Retry-After": "2"}
        if not request.path.startswith("/api/"):
            return HttpResponse(render_to_string("errors/outage.html"), status=503, headers=headers)
        problem = {"title": "Service Unavailable", "status": 503, "detail": "The database is away."}
        return JsonResponse(
            problem, status=503, headers=headers, content_type="application/problem+json"
        )
