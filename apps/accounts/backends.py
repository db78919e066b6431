from typing import Any

from django.contrib.auth.backends import ModelBackend
from django.db import connection

_PERMISSIONS = """
    SELECT t.app_label, p.codename
    FROM auth_permission p JOIN django_content_type t ON t.id = p.content_type_id
    WHERE p.id IN (
        SELECT g.permission_id
        FROM auth_group_permissions g JOIN auth_user_groups m ON m.group_id = g.group_id
        WHERE m.user_id = %s
        UNION SELECT permission_id FROM auth_user_user_permissions WHERE user_id = %s
    )
"""


class RoleBackend(ModelBackend):
    """Django's, but with one plain query: building its two took almost half of an export's time."""

    def get_all_permissions(self, user_obj: Any, obj: Any = None) -> set[str]:
        is_ordinary = user_obj.is_active and not user_obj.is_superuser
        if is_ordinary and not hasattr(user_obj, "_perm_cache"):
            with connection.cursor() as cursor:
                cursor.execute(_PERMISSIONS, [user_obj.pk] * 2)
                user_obj._perm_cache = {f"{app}.{name}" for app, name in cursor.fetchall()}
        return super().get_all_permissions(user_obj, obj)
