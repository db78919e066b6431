"""Lines of releases: starting one from a release, closing it, and opening it again."""

import re

from django.contrib.auth.models import User
from django.db import transaction

from apps.content.actions import require
from apps.content.addresses import LINE_NAME
from apps.content.models import MAIN
from apps.content.storage.snapshots import published_workspace
from apps.content.storage.upgrades import applied_upgrades
from apps.content.storage.write import drop_rows, write_content
from apps.documents.phrases import listed, quoted
from apps.documents.refusals import NotFound, WrongState
from apps.releases.history import content_at, get_release
from apps.releases.models import Line


class BadLineName(WrongState):
    pass


def get_line(name: str) -> Line:
    line = Line.objects.filter(line=name).first()
    if line is None:
        raise NotFound(f"There is no line {quoted(name)}.")
    return line


@transaction.atomic
def start_line(*, name: str, number: int, actor: User) -> Line:
    """A new line, whose latest release is this one until it has one of its own."""
    require(actor, "releases.add_line", "start a line")
    if not re.fullmatch(LINE_NAME, name):
        raise BadLineName(
            "Name the line with up to 40 letters, digits, dots, dashes and underscores, such as "
            "1.0. Begin with a letter or a digit."
        )
    published_workspace(MAIN, lock=True)  # so that only one of two namesakes is started
    if namesake := Line.objects.filter(line__iexact=name).first():
        raise WrongState(f"There is a line {namesake.name} already. Choose another name.")
    line = Line.objects.create(line=name, is_published=True, base=get_release(number).number)
    _fill(line)
    line.log.create(actor=actor, summary=f"started the line from release {number}")
    return line


@transaction.atomic
def close_line(*, name: str, actor: User) -> Line:
    """Drop the line's rows. Its releases stay."""
    line = _lock(name, actor)
    if name == MAIN:
        raise WrongState("The main line cannot be closed.")
    if not line.is_open:
        raise WrongState(f"Line {name} is closed already.")
    if drafts := [f"#{pk}" for pk in line.live_drafts().values_list("pk", flat=True)]:
        raise WrongState(f"Line {name} has drafts in progress: {listed(drafts)}. End them first.")
    drop_rows(line)
    line.log.create(actor=actor, summary="closed the line")
    return line


@transaction.atomic
def reopen_line(*, name: str, actor: User) -> Line:
    line = _lock(name, actor)
    if line.is_open:
        raise WrongState(f"Line {name} is open already.")
    _fill(line)
    line.log.create(actor=actor, summary="reopened the line")
    return line


def _lock(name: str, actor: User) -> Line:
    require(actor, "releases.change_line", "close or reopen a line")
    published_workspace(name, lock=True)
    return get_line(name)


def _fill(line: Line) -> None:
    line.shape_version = len(applied_upgrades())
    write_content(line, content_at(line.base))
