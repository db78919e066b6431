import os
from pathlib import Path

import dj_database_url
import django_stubs_ext

django_stubs_ext.monkeypatch()

PACKAGE = Path(__file__).parent
HOME = Path(os.environ.get("CONTENTDB_HOME", "/tmp/contentdb"))
SECRET_KEY = "temporary"
ALLOWED_HOSTS = ["*"]
CONTENTDB_REQUIRED_APPROVALS = int(os.environ.get("CONTENTDB_REQUIRED_APPROVALS", "1"))
CONTENTDB_IGNORE: frozenset[str] = frozenset()

INSTALLED_APPS = [
    "unfold",
    "django.contrib.admin",
    "django.contrib.auth",
    "django.contrib.contenttypes",
    "django.contrib.sessions",
    "django.contrib.messages",
    "django.contrib.staticfiles",
    "apps.accounts",
    "apps.content",
    "apps.weapons",
    "apps.skills",
    "apps.mutations",
    "apps.releases",
    "apps.review",
    "apps.balance",
    "apps.api",
]
DATABASES = {"default": dj_database_url.config(default=f"sqlite:///{HOME}/contentdb.sqlite3")}
DEFAULT_AUTO_FIELD = "django.db.models.BigAutoField"
