from collections.abc import Iterable
from itertools import islice

from django import template

from apps.balance.grid.figures import Move, moves
from apps.documents.content import Content
from apps.documents.diff.changes import Change

register = template.Library()


@register.inclusion_tag("balance/moves.html")
def moved_figures(changes: Iterable[Change], old: Content, new: Content) -> dict[str, list[Move]]:
    return {"moves": list(islice(moves(changes, old, new), 201))}
