import errno
import logging
from collections.abc import Callable
from urllib.parse import urlsplit

from django.conf import settings
from django.core.exceptions import MiddlewareNotUsed
from django.core.handlers.wsgi import WSGIRequest
from django.db import InterfaceError, OperationalError, connection
from django.http import HttpRequest, HttpResponse, HttpResponseBase, StreamingHttpResponse
from django.template.loader import render_to_string
from django.utils.deprecation import MiddlewareMixin

from apps.api.errors import problem

logger = logging.getLogger(__name__)

Handler = Callable[[WSGIRequest], HttpResponseBase]


def public_address(get_response: Handler) -> Handler:
    """Treat every request as sent to the public address, so a proxy needs to forward no headers."""
    if not settings.CONTENTDB_PUBLIC_URL:
        raise MiddlewareNotUsed
    url = urlsplit(settings.CONTENTDB_PUBLIC_URL)

    def middleware(request: WSGIRequest) -> HttpResponseBase:
        request.environ.update({"wsgi.url_scheme": url.scheme, "HTTP_HOST": url.netloc})
        return get_response(request)

    return middleware


def head_without_body(get_response: Handler) -> Handler:
    """Django leaves this to the server, and waitress to the application."""

    def middleware(request: WSGIRequest) -> HttpResponseBase:
        response = get_response(request)
        if request.method == "HEAD" and isinstance(response, StreamingHttpResponse):
            response.streaming_content = ()
        elif request.method == "HEAD" and isinstance(response, HttpResponse):
            response.setdefault("Content-Length", str(len(response.content)))
            response.content = b""
        return response

    return middleware


class DatabaseOutage(MiddlewareMixin):
    """Answer 503 while the database is away, so that clients retry and the log stays readable."""

    def process_exception(self, request: HttpRequest, error: Exception) -> HttpResponse | None:
        if not isinstance(error, OperationalError | InterfaceError):
            return None
        if connection.connection is not None and connection.is_usable():
            return None
        logger.error("Cannot use the database: %s", str(error).partition("\n")[0])
        response = _refuse(request, 503, "The database is away.", "errors/outage.html")
        response["Retry-After"] = "2"
        return response


class FullDisk(MiddlewareMixin):
    def process_exception(self, request: HttpRequest, error: Exception) -> HttpResponse | None:
        cause = error.__cause__
        if not (
            getattr(error, "errno", None) in (errno.ENOSPC, errno.EDQUOT)
            or getattr(cause, "sqlite_errorname", None) == "SQLITE_FULL"
            or getattr(cause, "sqlstate", None) == "53100"  # PostgreSQL's disk_full
        ):
            return None
        logger.error("The disk is full: %s", str(error).partition("\n")[0])
        detail = "The server's disk is full, so nothing was saved. Tell its operator."
        return _refuse(request, 507, detail, "errors/full_disk.html")


def _refuse(request: HttpRequest, status: int, detail: str, template: str) -> HttpResponse:
    if request.path.startswith("/api/"):
        return problem(status, detail)
    return HttpResponse(render_to_string(template), status=status)
