"""Reads settings from environment variables. A wrong value is one line that names its variable."""

import ipaddress
import os
import re
import secrets
import tempfile
from collections.abc import Container
from dataclasses import dataclass
from importlib import resources
from importlib.util import find_spec
from pathlib import Path
from typing import Any
from urllib.parse import SplitResult, unquote, urlsplit
from zoneinfo import ZoneInfo, ZoneInfoNotFoundError

import dj_database_url
import platformdirs
from django.core.exceptions import ImproperlyConfigured

SHORTEST_KEY = 50
SYSTEM_ZONES = Path("/usr/share/zoneinfo")


def text(name: str, default: str = "") -> str:
    """An empty variable counts as unset, because that is how Compose passes on a missing one."""
    return os.environ.get(name, "").strip() or default


def whole_number(name: str, default: int) -> int:
    value = text(name, str(default))
    if not value.isdecimal():
        raise ImproperlyConfigured(f"{name} must be a whole number, 0 or more, not {value!r}.")
    return int(value)


def words(name: str) -> frozenset[str]:
    return frozenset(text(name).replace(",", " ").split())


def game_apps() -> list[str]:
    """In the order given, which is the order of their kinds."""
    names = list(dict.fromkeys(text("CONTENTDB_APPS").replace(",", " ").split()))
    for name in names:
        # Only the top package, because looking within it would run it before there are settings.
        is_dotted_name = all(part.isidentifier() for part in name.split("."))
        if not (is_dotted_name and find_spec(name.partition(".")[0])):
            raise ImproperlyConfigured(
                f"CONTENTDB_APPS names {name!r}, which Python cannot import. Give the name of a "
                "package that is installed, or whose parent folder is in PYTHONPATH."
            )
    return names


def data_folder() -> Path:
    default = platformdirs.user_data_dir("contentdb", appauthor=False)
    return Path(text("CONTENTDB_HOME", default)).expanduser().absolute()


def time_zone() -> str:
    name = text("CONTENTDB_TIME_ZONE", "UTC")
    try:
        ZoneInfo(name)
    except (ZoneInfoNotFoundError, ValueError, OSError):
        raise ImproperlyConfigured(
            f"CONTENTDB_TIME_ZONE must be a name such as Europe/Berlin, not {name!r}."
        ) from None
    # Django takes only a name that the system has, and some systems leave out the old names.
    if not SYSTEM_ZONES.exists() or (SYSTEM_ZONES / name).exists():
        return name
    current = _current_zone_names().get(name, name)
    if not (SYSTEM_ZONES / current).exists():
        raise ImproperlyConfigured(
            f"CONTENTDB_TIME_ZONE is {name}, which this system lacks. Update its tzdata package."
        )
    return current


def _current_zone_names() -> dict[str, str]:
    """By old name, from lines such as `L America/Los_Angeles US/Pacific`."""
    rules = (resources.files("tzdata") / "zoneinfo/tzdata.zi").read_text()
    return {old: current for current, old in re.findall(r"(?m)^L (\S+) (\S+)$", rules)}


def public_url() -> str:
    name, example = "CONTENTDB_PUBLIC_URL", "https://content.example.com, with no path"
    if not text(name):
        return ""
    url = _address(name, {"http", "https"}, example)
    if url.path.strip("/") or url.query or url.fragment or "@" in url.netloc:
        raise ImproperlyConfigured(f"{name} must look like {example}.")
    # Browsers leave a default port out of the Origin header, which is compared with this.
    host = url.netloc.lower().removesuffix(":443" if url.scheme == "https" else ":80")
    return f"{url.scheme}://{host}"


def trusted_proxy() -> str:
    value = text("CONTENTDB_TRUSTED_PROXY")
    try:
        return value if value in {"", "*"} else str(ipaddress.ip_address(value))
    except ValueError:
        raise ImproperlyConfigured(
            f"CONTENTDB_TRUSTED_PROXY must be one IP address or *, not {value!r}."
        ) from None


@dataclass(frozen=True)
class MailServer:
    scheme: str = ""
    host: str = ""
    port: int = 25
    user: str = ""
    password: str = ""


def mail_server() -> MailServer:
    if not text("CONTENTDB_SMTP_URL"):
        return MailServer()
    ports = {"smtp": 25, "smtp+tls": 587, "smtps": 465}
    url = _address("CONTENTDB_SMTP_URL", ports, "smtp+tls://user:password@mail.example.com:587")
    return MailServer(
        scheme=url.scheme,
        host=url.hostname or "",
        port=url.port or ports[url.scheme],
        user=unquote(url.username or ""),
        password=unquote(url.password or ""),
    )


def oidc_client() -> dict[str, Any]:
    """The arguments for Authlib's client, or none without single sign-on."""
    names = ["CONTENTDB_OIDC_ISSUER", "CONTENTDB_OIDC_CLIENT_ID", "CONTENTDB_OIDC_CLIENT_SECRET"]
    given = [name for name in [*names, "CONTENTDB_OIDC_ROLES"] if text(name)]
    if not given:
        return {}
    if missing := " and ".join(name for name in names if name not in given):
        raise ImproperlyConfigured(f"{given[0]} is set, so single sign-on also needs {missing}.")
    issuer, client_id, secret = map(text, names)
    is_local = re.match(r"http://(localhost|127\.0\.0\.1)(:\d+)?(/|$)", issuer)
    _address(names[0], {"http" if is_local else "https"}, "https://login.example.com")
    discovery = "/.well-known/openid-configuration"
    address = issuer.removesuffix(discovery).rstrip("/") + discovery
    return {"server_metadata_url": address, "client_id": client_id, "client_secret": secret}


def oidc_roles() -> list[tuple[str, str]]:
    """Pairs of a group and its role. A group's name may hold spaces."""
    pairs = []
    for entry in filter(None, map(str.strip, text("CONTENTDB_OIDC_ROLES").split(","))):
        if not (pair := re.fullmatch(r"([^=]+?) *= *(viewer|editor|reviewer|admin)", entry)):
            raise ImproperlyConfigured(
                "CONTENTDB_OIDC_ROLES must look like design=editor,leads=reviewer, with the roles "
                f"viewer, editor, reviewer and admin, not {entry!r}."
            )
        pairs.append((pair[1], pair[2]))
    return pairs


def _address(name: str, schemes: Container[str], example: str) -> SplitResult:
    # The message never repeats the value, which may hold a password.
    wrong = ImproperlyConfigured(f"{name} must look like {example}.")
    try:
        url = urlsplit(text(name))
        if url.scheme not in schemes or not url.hostname or url.port == 0:
            raise wrong
    except ValueError:
        raise wrong from None
    return url


def database(default: Path) -> dict[str, Any]:
    if not text("DATABASE_URL"):
        return sqlite(default)
    wrong = ImproperlyConfigured(
        "DATABASE_URL must look like postgres://user:password@host:5432/name, "
        "with special characters percent-encoded. Unset it to use SQLite."
    )
    try:
        # Without an age limit a thread keeps its connection; the check replaces one that died.
        config = dj_database_url.parse(
            text("DATABASE_URL"), conn_max_age=None, conn_health_checks=True
        )
    except ValueError:
        raise wrong from None
    if config["ENGINE"] != "django.db.backends.postgresql" or not config["NAME"]:
        raise wrong
    options = {"connect_timeout": 10, **config.get("OPTIONS", {})}
    return {**config, "ENGINE": "contentdb.db.postgresql", "OPTIONS": options}


def sqlite(path: Path) -> dict[str, Any]:
    return {
        "ENGINE": "django.db.backends.sqlite3",
        "NAME": str(path),
        "CONN_MAX_AGE": None,
        "OPTIONS": {
            "init_command": "PRAGMA journal_mode=WAL",
            # A deferred transaction that starts to write fails at once instead of waiting.
            "transaction_mode": "IMMEDIATE",
            # Seconds that a writer waits for its turn, which may come after a large import.
            "timeout": 300,
        },
    }


def given_secret_key() -> str:
    key = text("CONTENTDB_SECRET_KEY")
    if key and len(key) < SHORTEST_KEY:
        raise ImproperlyConfigured(
            f"CONTENTDB_SECRET_KEY must be at least {SHORTEST_KEY} random characters."
        )
    return key


def stored_secret_key(folder: Path) -> str:
    """The key in the data folder, which the first caller generates."""
    path = folder / "secret-key"
    if not path.exists():
        folder.mkdir(mode=0o700, parents=True, exist_ok=True)
        with tempfile.NamedTemporaryFile("w", dir=folder, delete=False) as file:
            file.write(secrets.token_urlsafe(SHORTEST_KEY))
        Path(file.name).replace(path)
    return path.read_text().strip()
