"""Device cookies, which tell a browser in which somebody has logged in before from all others.

https://owasp.org/www-community/Slow_Down_Online_Guessing_Attacks_with_Device_Cookies
"""

from datetime import timedelta

from django.conf import settings
from django.contrib.auth import SESSION_KEY
from django.http import HttpRequest, HttpResponseBase
from django.utils.crypto import salted_hmac
from django.utils.deprecation import MiddlewareMixin

LIFE = timedelta(days=365)


def known_device(request: HttpRequest, user_id: int) -> str | None:
    """The id of this browser, if that user has logged in from it."""
    return request.get_signed_cookie(_cookie_name(user_id), default=None, max_age=LIFE)


class RememberDevice(MiddlewareMixin):
    def process_response(
        self, request: HttpRequest, response: HttpResponseBase
    ) -> HttpResponseBase:
        session = request.session
        # Loading the session just for this would cost a query, which fails during an outage.
        if not session.accessed or response.status_code >= 400:
            return response
        if session.session_key and (user_id := session.get(SESSION_KEY)):
            # Not random, so that one login cannot collect many cookies, each with its own guesses.
            device = salted_hmac("device", session.session_key).hexdigest()
            if known_device(request, user_id) != device:
                response.set_signed_cookie(
                    _cookie_name(user_id),
                    device,
                    max_age=LIFE,
                    secure=settings.SESSION_COOKIE_SECURE,
                    httponly=True,
                    samesite="Lax",
                )
        return response


def _cookie_name(user_id: int) -> str:
    """One for each user, since people may share a browser. The signature covers this name."""
    return f"{settings.SESSION_COOKIE_NAME}_device_{user_id}"
