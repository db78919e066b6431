"""The four roles. Each is a group, and may do all that the one before it may."""

from django.apps import apps
from django.contrib.auth.models import Group, Permission, User
from django.db import models, transaction


class Role(models.TextChoices):
    VIEWER = "viewer"
    EDITOR = "editor"
    REVIEWER = "reviewer"
    ADMIN = "admin"


VIEWED_APPS = {"review", "releases", "channels"}
SHIPPING = {"releases.add_line", "releases.change_line", "channels.add_promotion"}
DRAFTING = {"review.add_draft", "review.change_draft", "review.add_comment", "review.publish_draft"}


@transaction.atomic
def update_roles() -> None:
    """Give each role's group exactly its permissions, for the kinds that are installed now."""
    permissions = {
        f"{permission.content_type.app_label}.{permission.codename}": permission
        for permission in Permission.objects.select_related("content_type")
    }
    viewer = _on_records("view") | {
        name for name in permissions if name.partition(".view_")[0] in VIEWED_APPS
    }
    editor = viewer | _on_records("add", "change", "delete") | DRAFTING
    granted = {
        Role.VIEWER: viewer,
        Role.EDITOR: editor,
        Role.REVIEWER: editor | SHIPPING | {"review.approve_draft"},
        Role.ADMIN: set(permissions),
    }
    for role, names in granted.items():
        group, _ = Group.objects.get_or_create(name=role.value)
        group.permissions.set(permissions[name] for name in names & permissions.keys())


def _on_records(*actions: str) -> set[str]:
    return {
        f"{model._meta.app_label}.{action}_{model._meta.model_name}"
        for model in apps.get_models()
        if getattr(model, "is_record", False)
        for action in actions
    }


def role_of(user: User) -> Role | None:
    if user.is_superuser:
        return Role.ADMIN
    names = {group.name for group in user.groups.all()}
    return next((role for role in reversed(Role) if role.value in names), None)


@transaction.atomic
def set_role(user: User, role: str | None) -> None:
    user.groups.set([Group.objects.get(name=Role(role).value)] if role else [])
    if user.is_superuser and role != Role.ADMIN:
        user.is_superuser = False
        user.save(update_fields=["is_superuser"])
