"""Django's settings. docs/settings.md lists the variables. Importing this writes nothing."""

from datetime import timedelta
from pathlib import Path

import django_stubs_ext
from django.utils.functional import SimpleLazyObject

from apps.documents.limits import MAX_FILES
from contentdb import environment
from contentdb.settings import api, unfold

django_stubs_ext.monkeypatch()

PACKAGE = Path(__file__).parents[1]

CONTENTDB_HOME = environment.data_folder()
CONTENTDB_DEMO = False
CONTENTDB_APPS = environment.game_apps()
CONTENTDB_PUBLIC_URL = environment.public_url()
CONTENTDB_TRUSTED_PROXY = environment.trusted_proxy()
CONTENTDB_REQUIRED_APPROVALS = environment.whole_number("CONTENTDB_REQUIRED_APPROVALS", 1)
CONTENTDB_IGNORE = environment.words("CONTENTDB_IGNORE")
CONTENTDB_DENY = environment.words("CONTENTDB_DENY")
CONTENTDB_WEBHOOK_HOSTS = environment.words("CONTENTDB_WEBHOOK_HOSTS")
CONTENTDB_OIDC = environment.oidc_client()
CONTENTDB_OIDC_ROLES = environment.oidc_roles()

DEBUG = False
# Lazy, so that a command that signs nothing leaves the data folder alone.
SECRET_KEY = environment.given_secret_key() or SimpleLazyObject(
    lambda: environment.stored_secret_key(CONTENTDB_HOME)
)

INSTALLED_APPS = [
    "unfold",
    "django.contrib.admin",
    "django.contrib.auth",
    "django.contrib.contenttypes",
    "django.contrib.sessions",
    "django.contrib.messages",
    "django.contrib.staticfiles",
    "axes",
    "rest_framework",
    "drf_spectacular",
    "drf_spectacular_sidecar",
    "apps.accounts",
    "apps.content",
    "apps.weapons",
    "apps.skills",
    "apps.mutations",
    *CONTENTDB_APPS,
    "apps.adopted",
    "apps.assets",
    "apps.formulas",
    "apps.releases",
    "apps.review",
    "apps.channels",
    "apps.balance",
    "apps.notifications",
]

MIDDLEWARE = [
    "contentdb.web.middleware.head_without_body",
    "contentdb.web.middleware.public_address",
    "django.middleware.security.SecurityMiddleware",
    "whitenoise.middleware.WhiteNoiseMiddleware",
    "apps.content.addresses.draft_prefix",
    "django.contrib.sessions.middleware.SessionMiddleware",
    "django.middleware.common.CommonMiddleware",
    "django.middleware.csrf.CsrfViewMiddleware",
    "django.contrib.auth.middleware.AuthenticationMiddleware",
    "django.contrib.messages.middleware.MessageMiddleware",
    "apps.accounts.devices.RememberDevice",
    "apps.accounts.held_forms.HoldFormsUntilLogin",
    "django.middleware.clickjacking.XFrameOptionsMiddleware",
    "contentdb.web.middleware.DatabaseOutage",
    "contentdb.web.middleware.FullDisk",
    "axes.middleware.AxesMiddleware",
]

ROOT_URLCONF = "contentdb.web.urls"
WSGI_APPLICATION = "contentdb.wsgi.application"

DATABASES = {"default": environment.database(CONTENTDB_HOME / "contentdb.sqlite3")}
DEFAULT_AUTO_FIELD = "django.db.models.BigAutoField"

TEMPLATES = [
    {
        "BACKEND": "django.template.backends.django.DjangoTemplates",
        "DIRS": [PACKAGE / "templates"],
        "APP_DIRS": True,
        "OPTIONS": {
            "context_processors": [
                "django.template.context_processors.request",
                "django.contrib.auth.context_processors.auth",
                "django.contrib.messages.context_processors.messages",
                "apps.review.context_processors.draft_context",
            ],
        },
    },
]
UNFOLD = unfold.UNFOLD
REST_FRAMEWORK = api.REST_FRAMEWORK
SPECTACULAR_SETTINGS = api.SPECTACULAR_SETTINGS

STATIC_URL = "/static/"
WHITENOISE_USE_FINDERS = True  # straight from the apps, so there is no collectstatic step

USE_I18N = False
FORMAT_MODULE_PATH = "contentdb.settings.formats"
TIME_ZONE = environment.time_zone()

# Above the 64 MB limit of a game file, so that the reader is the one to refuse and explain.
DATA_UPLOAD_MAX_MEMORY_SIZE = 80 * 1024 * 1024
# Uploads stay in memory. On disk each would hold a file open, and a folder has more than may be.
FILE_UPLOAD_MAX_MEMORY_SIZE = 2 * DATA_UPLOAD_MAX_MEMORY_SIZE
DATA_UPLOAD_MAX_NUMBER_FILES = 2 * MAX_FILES
# One weapon's form has some thirty fields for each of its actions.
DATA_UPLOAD_MAX_NUMBER_FIELDS = 100_000

CSRF_FAILURE_VIEW = "apps.accounts.held_forms.csrf_failure"
LOGIN_URL = "admin:login"
LOGIN_REDIRECT_URL = "admin:index"
AUTHENTICATION_BACKENDS = [
    "axes.backends.AxesStandaloneBackend",
    "django.contrib.auth.backends.ModelBackend",
]
AUTH_PASSWORD_VALIDATORS = [
    {"NAME": "django.contrib.auth.password_validation.MinimumLengthValidator"},
    {"NAME": "django.contrib.auth.password_validation.CommonPasswordValidator"},
]
AXES_FAILURE_LIMIT = 10
AXES_COOLOFF_TIME = timedelta(minutes=15)
# By address alone, one person's typing would lock out the whole office.
AXES_LOCKOUT_PARAMETERS = [["username", "ip_address"]]
AXES_USERNAME_CALLABLE = "apps.accounts.lockouts.counted_name"
AXES_CLIENT_IP_CALLABLE = "contentdb.web.visitors.visitor_address"
AXES_RESET_ON_SUCCESS = True
AXES_RESET_COOL_OFF_ON_FAILURE_DURING_LOCKOUT = False
AXES_DISABLE_ACCESS_LOG = True
AXES_ENABLE_ADMIN = False
AXES_LOCKOUT_TEMPLATE = "errors/locked_out.html"

# Cookies ignore the port, so Django's own names would clash with other projects on localhost.
SESSION_COOKIE_NAME = "contentdb_session"
# With a public address, the middleware replaces whatever host a request names.
ALLOWED_HOSTS = ["*"]
if CONTENTDB_PUBLIC_URL.startswith("https:"):
    SESSION_COOKIE_SECURE = CSRF_COOKIE_SECURE = SECURE_SSL_REDIRECT = True
    SECURE_HSTS_SECONDS = 365 * 24 * 60 * 60
    # HSTS for subdomains, and preloading, would bind hosts that are not this service's.
    SILENCED_SYSTEM_CHECKS = ["security.W005", "security.W021"]

_MAIL = environment.mail_server()
EMAIL_BACKEND = f"django.core.mail.backends.{'smtp' if _MAIL.host else 'dummy'}.EmailBackend"
EMAIL_HOST = _MAIL.host
EMAIL_PORT = _MAIL.port
EMAIL_HOST_USER = _MAIL.user
EMAIL_HOST_PASSWORD = _MAIL.password
EMAIL_USE_TLS = _MAIL.scheme == "smtp+tls"
EMAIL_USE_SSL = _MAIL.scheme == "smtps"
EMAIL_TIMEOUT = 10
DEFAULT_FROM_EMAIL = environment.text("CONTENTDB_MAIL_FROM", "contentdb@localhost")

LOGGING = {
    "version": 1,
    "disable_existing_loggers": False,
    "formatters": {"line": {"format": "%(asctime)s %(levelname)s %(name)s: %(message)s"}},
    "handlers": {"stderr": {"class": "logging.StreamHandler", "formatter": "line"}},
    "root": {"handlers": ["stderr"], "level": "WARNING"},
    "loggers": {
        # Would repeat what was typed as a name, which is sometimes a password.
        "axes": {"level": "ERROR"},
        # Below that it reports every 404 and refused request, which is an access log's job.
        "django.request": {"level": "ERROR"},
        # Warns whenever a request waits for a thread, which is ordinary.
        "waitress.queue": {"level": "ERROR"},
    },
}
