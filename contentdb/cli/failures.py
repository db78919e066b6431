"""Turns what can go wrong into one message and an exit code."""

from collections.abc import Iterator
from contextlib import contextmanager

import click
from django import db
from django.core.exceptions import ImproperlyConfigured, ValidationError

from apps.documents.merge.conflicts import Conflicting
from apps.documents.phrases import printable
from apps.documents.refusals import InUse, Invalid, NotFound, Refusal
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
    except Conflicting as refusal:
        for conflict in refusal.conflicts:
            click.echo(printable(str(conflict)), err=True)
        raise BadContent(str(refusal)) from refusal
    except InUse as refusal:
        raise BadContent(str(refusal)) from refusal
    except (NotFound, BadLock) as refusal:
        raise WrongUsage(str(refusal)) from refusal
    except Refusal as refusal:
        raise Unavailable(str(refusal)) from refusal
    except ImproperlyConfigured as error:
        raise WrongUsage(str(error)) from error
    except ValidationError as error:
        raise WrongUsage(" ".join(error.messages)) from error
    except db.Error as error:
        reason = str(error).strip().partition("\n")[0]
        raise Unavailable(f"Cannot use the database: {reason}") from error
    except BrokenPipeError:
        raise  # click ends quietly when the reader of its output has gone
    except OSError as error:
        place = f"{error.filename}: " if error.filename else ""
        raise WrongUsage(f"{place}{error.strerror or error}") from error
