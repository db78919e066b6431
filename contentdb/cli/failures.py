"""Turns what can go wrong into one message and an exit code."""

from collections.abc import Iterator
from contextlib import contextmanager

import click

from apps.documents.phrases import printable
from apps.documents.refusals import InUse, Invalid, NotFound, Refusal, UnacceptedCrashes
from contentdb.cli import reports
from contentdb.client.locks import BadLock


class BadContent(click.ClickException):
    exit_code = 1


class WrongUsage(click.ClickException):
    exit_code = 2


class Unavailable(click.ClickException):
    """The server or the database cannot be reached, or refuses."""

    exit_code = 3


@contextmanager
def explained() -> Iterator[None]:
    try:
        yield
    except Invalid as refusal:
        click.echo(reports.as_text(refusal.problems), err=True)
        raise BadContent(str(refusal)) from refusal
    except UnacceptedCrashes as refusal:
        click.echo(reports.as_text(refusal.problems), err=True)
        raise BadContent(
            "Nothing was imported. Mend what can crash the game, or add --accept-crashes."
        ) from refusal
    except InUse as refusal:
        raise BadContent(str(refusal)) from refusal
    except (NotFound, BadLock) as refusal:
        raise WrongUsage(str(refusal)) from refusal
    except (click.ClickException, click.exceptions.Exit, BrokenPipeError):
        raise  # click's own business; it ends quietly when the reader of its output has gone
    except OSError as error:
        place = f"{error.filename}: " if error.filename else ""
        raise WrongUsage(f"{place}{error.strerror or error}") from error
    except Exception as error:
        raise _other_failure(error) from error


def _other_failure(error: Exception) -> click.ClickException:
    """Imports what the client starts without. Raises the error again if it is none of these."""
    from django import db
    from django.core.exceptions import ImproperlyConfigured, ValidationError

    from apps.documents.merge.conflicts import Conflicting

    if isinstance(error, Conflicting):
        for conflict in error.conflicts:
            click.echo(printable(str(conflict)), err=True)
        return BadContent(str(error))
    if isinstance(error, Refusal):
        return Unavailable(str(error))
    if isinstance(error, ImproperlyConfigured):
        return WrongUsage(str(error))
    if isinstance(error, ValidationError):
        return WrongUsage(" ".join(error.messages))
    if isinstance(error, db.Error):
        reason = str(error).strip().partition("\n")[0]
        return Unavailable(f"Cannot use the database: {reason}")
    raise error
