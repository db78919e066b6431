from collections.abc import Iterable

from django.conf import settings

from apps.documents.phrases import did_you_mean
from apps.documents.problems import CODES, CRASH
from contentdb.cli.failures import WrongUsage


def check_settings() -> None:
    check_silenced(settings.CONTENTDB_IGNORE, "CONTENTDB_IGNORE")
    check_denied(settings.CONTENTDB_DENY, "CONTENTDB_DENY")


def check_silenced(codes: Iterable[str], source: str) -> None:
    """A misspelt code would silence nothing, and nobody would know why."""
    warnings = [name for name, code in CODES.items() if code.severity == "warning"]
    for name in sorted(set(codes) - set(warnings)):
        if name in CODES:
            raise WrongUsage(f"{source} names {name}, an error. Only warnings can be silenced.")
        raise WrongUsage(f"{source} names {name}, which is no code.{did_you_mean(name, warnings)}")


def check_denied(codes: Iterable[str], source: str) -> None:
    """A misspelt code would let through what the team believes to be stopped."""
    for name in sorted(set(codes) - {CRASH, *CODES}):
        hint = did_you_mean(name, [CRASH, *CODES])
        raise WrongUsage(f"{source} names {name}, which is neither a code nor {CRASH}.{hint}")
