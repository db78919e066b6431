"""Who is asking, and whether their token reaches that far."""

from typing import Any, cast

from django.contrib.auth.models import User
from rest_framework import authentication, exceptions, permissions
from rest_framework.request import Request

from apps.accounts.models import Scope, Token
from apps.accounts.tokens import authenticate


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
        scope = view.scope_for(request) if request.method in permissions.SAFE_METHODS else "write"
        if isinstance(request.auth, Token) and not request.auth.allows(scope):
            raise exceptions.PermissionDenied(
                f"This needs a token of scope {scope}, and this one has {request.auth.scope}."
            )
        needed = "releases.view_release" if scope == Scope.EXPORT else "review.view_draft"
        return request.user.has_perm(needed)


def actor_of(request: Request) -> User:
    return cast(User, request.user)
