"""The settings of commands that need the kinds but no database, and should start quickly."""

import os

# In a game's repository or pipeline, this variable may well belong to something else.
os.environ.pop("DATABASE_URL", None)

from contentdb.settings import base
from contentdb.settings.base import *  # noqa: F403

DATABASES = {}
INSTALLED_APPS = [
    "django.contrib.auth",
    "django.contrib.contenttypes",
    *(app for app in base.INSTALLED_APPS if app.startswith("apps.") or app in base.CONTENTDB_APPS),
]
