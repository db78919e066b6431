from django import template

from apps.notifications.failures import lasting_failures

register = template.Library()
register.simple_tag(lasting_failures)
