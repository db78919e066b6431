"""Who is asking, and whether their token reaches that far."""

from typing import Any, cast

from django.contrib.auth.models import User
from rest_framework import authentication, exceptions, permissions
from rest_framework.request import Request

from apps.accounts.models import Scope, Token
from apps.accounts.tokens import authenticate
from apps.channels.queries import releases_served


class BearerToken(authentication.BaseAuthentication):
    def authenticate(self, request: Request) -> tuple[User, Token] | None:
        scheme, _, secret = request.headers.get("Authorization", "").partition(" ")
        if scheme.lower() != "bearer":
            return None
        if token := authenticate(secret.strip()):
            return token.user, token
        raise exceptions.AuthenticationFailed("The token is unknown, expired or revoked.")

    def authenticate_header(self, request: Request) -> str:
        return "Bearer"


class WithinScope(permissions.BasePermission):
    """Guards reading. A write is also checked by the function that it calls."""

    def has_permission(self, request: Request, view: Any) -> bool:
        if not request.user.is_authenticated:
            raise exceptions.NotAuthenticated("Send a token, as Authorization: Bearer TOKEN.")
        reads = request.method in permissions.SAFE_METHODS or view.only_reads
        scope = view.scope_for(request) if reads else "write"
        if isinstance(request.auth, Token) and not request.auth.allows(scope):
            raise exceptions.PermissionDenied(
                f"This needs a token of scope {scope}, and this one has {request.auth.scope}."
            )
        if channel_of(request) and (not view.takes_channel_tokens or _asks_for_line(request)):
            raise beyond_channel(request)
        needed = "releases.view_release" if scope == Scope.EXPORT else "review.view_draft"
        return request.user.has_perm(needed)


def _asks_for_line(request: Request) -> bool:
    """For more than to say which line a served release is on, as a lock file does."""
    query = request.query_params
    if "line" not in query:
        return False
    served = releases_served(channel_of(request))
    lines = served.values_list("release__workspace__line", flat=True)
    return "release" not in query or query["line"] not in lines


def actor_of(request: Request) -> User:
    return cast(User, request.user)


def channel_of(request: Request) -> str:
    """The channel to which the request's token is bound, if any."""
    return request.auth.channel if isinstance(request.auth, Token) else ""


def require_served(request: Request, number: int) -> None:
    """A channel's token is refused alike whether or not the release exists."""
    channel = channel_of(request)
    if channel and not releases_served(channel).filter(release=number).exists():
        raise beyond_channel(request)


def beyond_channel(request: Request) -> exceptions.PermissionDenied:
    return exceptions.PermissionDenied(
        f"This token reaches only the releases that channel {channel_of(request)} has served."
    )
