"""Numbers for new records. Saved games and scripts hold the old ones, so none is given twice."""

from django.db.models import Q

from apps.content.models import StoredChange, Workspace
from apps.content.storage.edits import numbers_given_up
from apps.documents.content import Content
from apps.documents.kinds import Kind
from apps.documents.merge.numbers import has_number, number_after
from apps.documents.values import Json


def with_unused_number(doc: Json, kind: Kind, workspace: Workspace, content: Content) -> Json:
    """A numbered record under a number above all that the workspace or any release has had.

    The releases of other lines count too, since changes are carried from one line to another.
    """
    if not (doc and has_number(kind, doc)):
        return doc
    counts = Q(workspace=workspace) | Q(workspace__release__isnull=False)
    names = StoredChange.objects.filter(counts, kind=kind.slug).values_list("name", flat=True)
    former = [*names.distinct(), *numbers_given_up(workspace, kind.slug)]
    return kind.with_name(doc, str(number_after(kind.slug, [content], former)))
