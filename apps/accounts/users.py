from django.conf import settings
from django.contrib.auth.hashers import UNUSABLE_PASSWORD_PREFIX
from django.contrib.auth.models import User
from django.core.exceptions import ValidationError
from django.db import transaction
from django.db.models import Q, QuerySet

from apps.accounts.roles import Role, set_role

# A user's name may not hold a space, so nobody can take this one.
COMMAND_LINE = "command line"


@transaction.atomic
def add_user(name: str, role: str, password: str | None = None, *, email: str = "") -> User:
    """Without a password, the account is for single sign-on or tokens. Raises ValidationError."""
    require_free_name(name)
    user = User(username=name, email=email, is_staff=True)
    user.set_password(password)
    user.full_clean()
    user.save()
    set_role(user, role)
    return user


def require_free_name(name: str, *, apart_from: User | None = None) -> None:
    """Names that differ only in case would pass for one person in history."""
    others = User.objects.exclude(pk=apart_from.pk) if apart_from else User.objects.all()
    # In Python, because SQLite knows the case of ASCII letters only.
    for taken in others.values_list("username", flat=True):
        if taken.casefold() == name.casefold():
            raise ValidationError(f"There is already a user named {taken}.")


def set_password(user: User, password: str) -> None:
    if user.username == COMMAND_LINE:
        raise ValidationError("The command line's own account cannot have a password.")
    user.set_password(password)
    user.save(update_fields=["password"])


def may_use_single_sign_on(user: User) -> bool:
    return bool(settings.CONTENTDB_OIDC and (user.email or user.identities.exists()))


def command_line_user() -> User:
    """The actor of commands run on the server. It has the admin role, and no way to log in."""
    if user := User.objects.filter(username=COMMAND_LINE).first():
        return user
    with transaction.atomic():
        user, _ = User.objects.get_or_create(
            username=COMMAND_LINE, defaults={"password": UNUSABLE_PASSWORD_PREFIX}
        )
        set_role(user, Role.ADMIN)
    return user


def people() -> QuerySet[User]:
    """Every account but the command line's."""
    return User.objects.exclude(username=COMMAND_LINE)


def administrators() -> QuerySet[User]:
    """The admins who can log in with a password."""
    return (
        people()
        .filter(Q(groups__name=Role.ADMIN) | Q(is_superuser=True), is_active=True, is_staff=True)
        .exclude(password__startswith=UNUSABLE_PASSWORD_PREFIX)
        .distinct()
    )
