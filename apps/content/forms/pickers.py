"""The one picker of references. Its query says what may be named, and how that is written."""

from urllib.parse import urlencode

from django.http import QueryDict

from apps.documents.schemas.references import DeclaredReference, Target
from apps.documents.schemas.shapes import Either
from apps.documents.schemas.spellings import Frame, Spelling
from apps.documents.shapes.base import Shape
from apps.documents.shapes.scalars import Reference


def picked_by(shape: Shape) -> DeclaredReference | None:
    if isinstance(shape, Either):
        return next(filter(None, map(picked_by, shape.alternatives)), None)
    if isinstance(shape, DeclaredReference):
        return shape
    if isinstance(shape, Reference):
        return DeclaredReference(targets=(Target(shape.kind),))
    return None


def as_query(reference: DeclaredReference) -> str:
    query = {
        "kind": list(map(str, reference.targets)),
        "written": [each.written.around("{}") for each in reference.spellings],
        "called": [each.called.around("{}") for each in reference.spellings],
        "copies": list(reference.copies),
        "none": list(map(str, reference.none)),
        "outside": [reference.outside],
    }
    return urlencode(query, doseq=True)


def from_query(query: QueryDict) -> DeclaredReference:
    def frames(side: str) -> list[Frame]:
        return [Frame(*text.split("{}", 1)) for text in query.getlist(side)]

    return DeclaredReference(
        targets=tuple(map(Target.of, query.getlist("kind"))),
        spellings=tuple(map(Spelling, frames("written"), frames("called"))),
        copies=tuple(query.getlist("copies")),
        none=tuple(query.getlist("none")),
        outside=query.get("outside", ""),
    )
