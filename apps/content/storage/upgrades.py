"""Reading changes that were stored before an upgrade.

A shape version is the number of upgrades that were in force when something was stored.
"""

from collections.abc import Iterable, Iterator, Sequence
from copy import copy

from apps.content.mapping.kinds import stored_kind
from apps.content.models import AppliedUpgrade, StoredChange
from apps.documents.frozen import thaw
from apps.documents.refusals import WrongState
from apps.documents.upgrades import UPGRADES, Upgrade, upgraded


def applied_upgrades() -> list[Upgrade]:
    """In their order. Those from index N on lead from shape version N to today's."""
    names = list(AppliedUpgrade.objects.values_list("name", flat=True))
    if missing := [name for name in names if name not in UPGRADES]:
        raise WrongState(f"This database needs the upgrade {missing[0]}, which no app registers.")
    return [UPGRADES[name] for name in names]


def in_todays_shape(
    rows: Iterable[StoredChange], upgrades: Sequence[Upgrade]
) -> Iterator[StoredChange]:
    """For reading only. The change to a record that has been split gives one for each piece."""
    for row in rows:
        later = upgrades[row.workspace.shape_version :]
        if not any(each.kind == row.kind for each in later):
            yield row
        elif row.uid != StoredChange.ORDER:
            yield from _pieces(row, later)


def _pieces(row: StoredChange, upgrades: Sequence[Upgrade]) -> Iterator[StoredChange]:
    def split(text: str) -> dict[tuple[str, str], str]:
        texts = upgraded({row.kind: {row.uid: text}}, upgrades) if text else {}
        return {(kind, uid): each for kind, held in texts.items() for uid, each in held.items()}

    before, after = split(row.before), split(row.after)
    for key in before | after:
        piece = copy(row)
        piece.kind, piece.uid = key
        piece.before, piece.after = before.get(key, ""), after.get(key, "")
        if piece.before != piece.after:
            name = stored_kind(piece.kind).name
            piece.name = name(thaw(piece.after or piece.before))
            piece.former_name = name(thaw(piece.before)) if piece.before else ""
            yield piece
