"""Who gets in, and in which role, once the single sign-on provider has said who they are."""

import re
from itertools import count
from typing import Any

from django.conf import settings
from django.contrib.auth.models import User
from django.core.exceptions import PermissionDenied
from django.db import transaction

from apps.accounts.models import Identity
from apps.accounts.roles import Role, role_of, set_role
from apps.accounts.users import add_user, administrators, people


def admit(*, claims: dict[str, Any]) -> User:
    """Their account, with its role up to date. Raises PermissionDenied, worded for the visitor."""
    mapping = settings.CONTENTDB_OIDC_ROLES
    groups = claims.get("groups") or []  # some providers give a single one as plain text
    groups = [groups] if isinstance(groups, str) else groups
    granted = {role for group, role in mapping if group in groups}
    role = next((role for role in reversed(Role) if role in granted), None)
    with transaction.atomic():
        key = {"issuer": claims["iss"], "subject": claims["sub"]}
        identity = Identity.objects.filter(**key).first()
        identity = identity or Identity.objects.create(user=_match(claims, role), **key)
        user = identity.user
        if not user.is_active:
            raise PermissionDenied("Your account is deactivated. An admin can reactivate it.")
        # An admin with a password is the way in when the provider is down or its groups are wrong.
        if mapping and (role or identity.follows_groups) and user not in administrators():
            set_role(user, role)
            identity.follows_groups = True
            identity.save()
    if not role_of(user):  # after the transaction, so that a lost role stays lost
        raise PermissionDenied("None of your groups gives you a role here. Ask an admin for one.")
    return user


def _match(claims: dict[str, Any], role: Role | None) -> User:
    """The account for a subject that is new here."""
    email, is_verified = claims.get("email") or "", claims["email_verified"]
    alike = people().exclude(email="").filter(email__iexact=email).select_for_update()
    # PostgreSQL takes some different letters for one. Bytes have a case only within ASCII.
    owners = [user for user in alike if user.email.encode().lower() == email.encode().lower()]
    if role and not owners:
        name = _free_name(claims.get("preferred_username") or email)
        return add_user(name, role, email=email if is_verified else "")
    if not (email and is_verified):
        raise PermissionDenied("Your single sign-on provider has not verified your email address.")
    if not owners:
        raise PermissionDenied(f"There is no account for {email}. Ask an admin to add you.")
    user, *others = [owner for owner in owners if owner.is_active] or owners[:1]
    if others:
        raise PermissionDenied(f"Several accounts have {email}. Ask an admin to leave it on one.")
    if user.identities.filter(issuer=claims["iss"]).exists():
        raise PermissionDenied(f"{email} is linked to another login. An admin can unlink it.")
    return user


def _free_name(wanted: str) -> str:
    stem = re.sub(r"[^\w.+-]+", "-", User.normalize_username(wanted).split("@")[0])[:100] or "user"
    taken = {name.casefold() for name in User.objects.values_list("username", flat=True)}
    names = (f"{stem}-{number}" if number > 1 else stem for number in count(1))
    return next(name for name in names if name.casefold() not in taken)
