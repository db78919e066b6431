import hashlib
import secrets
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from datetime import timedelta

from django.contrib.auth.models import User
from django.core.exceptions import PermissionDenied, ValidationError
from django.db import DatabaseError, connection
from django.db.models import QuerySet
from django.utils import timezone

from apps.accounts.models import Scope, Token
from apps.accounts.users import COMMAND_LINE

PREFIX_LENGTH = 12
LONGEST_LIFE_IN_DAYS = 36_500
LAST_USE_PRECISION = timedelta(minutes=10)


def create_token(
    *,
    actor: User,
    user: User,
    scope: str = Scope.EXPORT,
    name: str = "",
    days: int | None = None,
    channel: str = "",
) -> tuple[Token, str]:
    """Returns the token and its secret, which is not stored and cannot be shown again."""
    if actor != user and not actor.has_perm("accounts.add_token"):
        raise PermissionDenied("Only an admin may create a token for somebody else.")
    if user.username == COMMAND_LINE:
        raise ValidationError("The command line's own account cannot have tokens.")
    if not user.is_active:
        raise ValidationError(f"{user} is deactivated, so the token would not work.")
    if days is not None and not 1 <= days <= LONGEST_LIFE_IN_DAYS:
        raise ValidationError(f"A token lasts from 1 to {LONGEST_LIFE_IN_DAYS:,} days.")
    secret = f"cdb_{secrets.token_hex(24)}"
    token = Token(
        user=user,
        scope=scope,
        channel=channel,
        name=name,
        prefix=secret[:PREFIX_LENGTH],
        digest=_digest(secret),
    )
    if days:
        token.expires_at = token.created_at + timedelta(days=days)
    token.full_clean()
    token.save()
    return token, secret


def revoke_token(*, actor: User, token: Token) -> None:
    if not tokens_managed_by(actor).filter(pk=token.pk).exists():
        raise PermissionDenied("Only an admin may revoke somebody else's token.")
    Token.objects.filter(pk=token.pk, revoked_at=None).update(revoked_at=timezone.now())


def tokens_managed_by(actor: User) -> QuerySet[Token]:
    tokens = Token.objects.select_related("user")
    return tokens if actor.has_perm("accounts.change_token") else tokens.filter(user=actor)


def authenticate(secret: str) -> Token | None:
    """The working token with this secret, with its user. One query, and now and then a write."""
    token = Token.objects.select_related("user").filter(digest=_digest(secret)).first()
    if token is None or token.state != "active":
        return None
    now = timezone.now()
    if token.last_used_at is None or now - token.last_used_at > LAST_USE_PRECISION:
        token.last_used_at = now
        # A download must not fail on a full disk, or wait for an import. The next one tries again.
        with suppress(DatabaseError), _without_waiting():
            Token.objects.filter(pk=token.pk).update(last_used_at=now)
    return token


@contextmanager
def _without_waiting() -> Iterator[None]:
    """SQLite has one writer at a time. Here a write fails instead of waiting for its turn."""
    if connection.vendor != "sqlite":
        yield
        return
    with connection.cursor() as cursor:
        (usual,) = cursor.execute("PRAGMA busy_timeout").fetchone()
        cursor.execute("PRAGMA busy_timeout = 0")
        try:
            yield
        finally:
            cursor.execute(f"PRAGMA busy_timeout = {usual}")


def _digest(secret: str) -> str:
    # A secret is 192 random bits, so a slow, salted hash would add nothing.
    return hashlib.sha256(secret.encode(errors="replace")).hexdigest()
