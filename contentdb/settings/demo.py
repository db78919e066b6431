"""The settings under --demo: an SQLite database of its own, whatever the real one is."""

import os

from contentdb import environment

os.environ.pop("DATABASE_URL", None)

from contentdb.settings.base import *  # noqa: F403

CONTENTDB_DEMO = True
DATABASES = {"default": environment.sqlite(environment.data_folder() / "demo.sqlite3")}
SESSION_COOKIE_NAME = "contentdb_demo_session"
