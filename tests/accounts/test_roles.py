import pytest
from django.contrib.auth.models import Group, Permission, User
from django.core.exceptions import ValidationError
from django.core.management.sql import emit_post_migrate_signal

from apps.accounts.roles import role_of, set_role
from apps.accounts.users import add_user, administrators, command_line_user, set_password
from apps.content.mapping.kinds import stored_kinds

pytestmark = pytest.mark.django_db


def test_each_role_adds_to_the_one_before(viewer, editor, reviewer, admin):
    viewing, editing, reviewing, everything = (
        user.get_all_permissions() for user in (viewer, editor, reviewer, admin)
    )

    assert viewing < editing < reviewing < everything
    assert all(".view_" in name for name in viewing)
    assert reviewing - editing == {
        "review.approve_draft",
        "releases.add_line",
        "releases.change_line",
        "channels.add_promotion",
    }
    assert {"review.skip_review", "auth.view_user", "accounts.add_token"} <= everything - reviewing
    assert len(everything) == Permission.objects.count()


def test_nobody_gets_a_colleagues_permissions(viewer, other_editor, editor, admin):
    other_editor.user_permissions.add(Permission.objects.get(codename="approve_draft"))

    assert other_editor.get_all_permissions() - editor.get_all_permissions() == {
        "review.approve_draft"
    }
    assert not viewer.has_perm("review.add_draft")
    assert not editor.has_perm("auth.add_user")


def test_an_editor_may_change_every_kind_of_record_and_no_release(editor):
    assert editor.has_perms([kind.permission("change") for kind in stored_kinds().values()])
    assert not editor.has_perm("releases.change_release")


def test_a_migration_puts_the_roles_right_again():
    viewers = Group.objects.get(name="viewer")
    before = set(viewers.permissions.all())
    viewers.permissions.set([Permission.objects.get(codename="add_user")])

    emit_post_migrate_signal(verbosity=0, interactive=False, db="default")

    assert set(viewers.permissions.all()) == before


def test_a_superuser_is_an_admin_until_given_another_role():
    user = User.objects.create_superuser("root")
    assert role_of(user) == "admin"

    set_role(user, "viewer")

    assert not User.objects.get(pk=user.pk).has_perm("auth.add_user")


def test_the_command_line_acts_as_an_admin_but_cannot_log_in():
    user = command_line_user()

    assert user == command_line_user()
    assert role_of(user) == "admin"
    assert not user.is_staff
    assert not user.has_usable_password()
    with pytest.raises(ValidationError):
        set_password(user, "anything at all")


def test_only_an_admin_who_can_log_in_counts_as_an_administrator(admin, reviewer):
    command_line_user()
    add_user("robot", "admin")
    assert list(administrators()) == [admin]

    User.objects.filter(pk=admin.pk).update(is_active=False)
    assert not administrators()
