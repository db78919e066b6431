from collections.abc import Callable
from urllib.parse import urlsplit

from django.conf import settings
from django.core.exceptions import MiddlewareNotUsed
from django.core.handlers.wsgi import WSGIRequest
from django.http import HttpResponse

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
