"""What a team decides about its languages."""

from collections.abc import Collection

from django.contrib.auth.models import User

from apps.adopted.strings.in_step import edited, language_files
from apps.adopted.types.kind import type_of
from apps.content.actions import editing
from apps.documents.diff.changes import Change
from apps.documents.phrases import quoted
from apps.documents.refusals import WrongState
from apps.documents.values import ABSENT


def set_languages(
    *, workspace_id: int, actor: User, slug: str, source: str, required: Collection[str]
) -> list[Change]:
    with editing(workspace_id, actor) as writer:
        content, files = writer.content, language_files(slug, writer.content)
        if source not in files:
            raise WrongState(f"These strings have no language {quoted(source)}.")
        records = [edited(type_of(slug, content), {"title": source})]
        records += (edited(f, {"is_required": k in required or ABSENT}) for k, f in files.items())
        return writer.store(content.with_records(records), "changed the languages")
