import atexit
import os
import secrets
import shutil
import tempfile
from pathlib import Path

from contentdb.settings import base
from contentdb.settings.base import *  # noqa: F403

# Each process has a folder and a database of its own, so that test runs can overlap.
CONTENTDB_HOME = Path(tempfile.mkdtemp(prefix="contentdb-test-"))
atexit.register(shutil.rmtree, CONTENTDB_HOME, ignore_errors=True)

_database = base.DATABASES["default"]
if _database["ENGINE"].endswith("sqlite3"):
    # A file, because threads cannot share an in-memory database as they share a real one.
    _database["NAME"] = str(CONTENTDB_HOME / "unused.sqlite3")
    _database["TEST"] = {"NAME": str(CONTENTDB_HOME / "test.sqlite3")}
    _database["OPTIONS"]["init_command"] += "; PRAGMA synchronous=OFF"
else:
    _database["TEST"] = {"NAME": f"test_contentdb_{os.getpid()}_{secrets.token_hex(4)}"}

SECRET_KEY = "only for tests"
CONTENTDB_PUBLIC_URL = ""
CONTENTDB_OIDC, CONTENTDB_OIDC_ROLES = {}, []
CONTENTDB_REQUIRED_APPROVALS = 1
CONTENTDB_IGNORE = CONTENTDB_DENY = frozenset()
PASSWORD_HASHERS = ["django.contrib.auth.hashers.MD5PasswordHasher"]
# Otherwise every test client would start by listing all static files.
WHITENOISE_AUTOREFRESH = True
