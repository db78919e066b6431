from django import template
from django.conf import settings

from apps.accounts.users import may_use_single_sign_on

register = template.Library()
register.filter(may_use_single_sign_on)


@register.simple_tag
def has_single_sign_on() -> bool:
    return bool(settings.CONTENTDB_OIDC)
