"""Content through the ORM: any query may read it, and none may write it."""

from collections.abc import Iterator
from contextlib import contextmanager
from contextvars import ContextVar
from typing import Any, Self, TypeVar

from django.db import models

from apps.content.models.workspaces import MAIN, PUBLISHED, Workspace

# A row's id is its workspace's times this, plus a number. So copying a workspace adds a constant
# to every key, and a check constraint can keep a foreign key within its workspace.
SPAN = 10**9

M = TypeVar("M", bound=models.Model, covariant=True)

_allowed: ContextVar[bool] = ContextVar("direct writes are allowed", default=False)


def id_range(workspace_id: int) -> tuple[int, int]:
    return workspace_id * SPAN, (workspace_id + 1) * SPAN - 1


class DirectWriteError(TypeError):
    """Somebody used the ORM to write content."""


@contextmanager
def allow_direct_writes() -> Iterator[None]:
    """For a test that damages rows on purpose. Nothing is checked, reviewed or kept in history."""
    token = _allowed.set(True)
    try:
        yield
    finally:
        _allowed.reset(token)


def _refuse_write(model: type[models.Model]) -> None:
    if not _allowed.get():
        raise DirectWriteError(
            f"{model.__name__} cannot be written through the ORM, which would skip checks, review "
            "and history. Change its record in a draft, with contentdb.plugin.save_record() or "
            "delete_records(). docs/extending.md has an example."
        )


class RowQuerySet(models.QuerySet[M]):
    """A table has the published rows of each open line, and a copy for each live draft."""

    def published(self, line: str = MAIN) -> Self:
        if line == MAIN:  # without a query, so that it can stand at the top of a module
            return self.in_draft(PUBLISHED)
        return self.in_draft(Workspace.objects.get(line=line, is_published=True))

    def in_draft(self, draft: int | models.Model) -> Self:
        """Given a draft or its number. One that has been published or closed has no rows."""
        number = draft.pk if isinstance(draft, models.Model) else int(draft)
        return self.filter(id__range=id_range(number))

    def update(self, **kwargs: Any) -> int:
        _refuse_write(self.model)
        return super().update(**kwargs)

    def delete(self) -> tuple[int, dict[str, int]]:
        _refuse_write(self.model)
        return super().delete()

    delete.queryset_only = True  # type: ignore[attr-defined]

    def bulk_create(self, *args: Any, **kwargs: Any) -> list[M]:
        _refuse_write(self.model)
        return super().bulk_create(*args, **kwargs)

    def bulk_update(self, *args: Any, **kwargs: Any) -> int:
        _refuse_write(self.model)
        return super().bulk_update(*args, **kwargs)


class ReadOnlyModel(models.Model):
    """The write path uses SQL, and a migration's models lack these methods, so both can write."""

    objects = RowQuerySet.as_manager()

    class Meta:
        abstract = True
        base_manager_name = "objects"  # which `weapon.attacks.add()` writes through

    def save(self, *args: Any, **kwargs: Any) -> None:
        _refuse_write(type(self))
        super().save(*args, **kwargs)

    def delete(self, *args: Any, **kwargs: Any) -> tuple[int, dict[str, int]]:
        _refuse_write(type(self))
        return super().delete(*args, **kwargs)
