from datetime import datetime

from django.utils import timezone


def in_team_time(moment: datetime) -> str:
    local = timezone.localtime(moment)
    return f"{local.day} {local:%b %Y, %H:%M %Z}"
