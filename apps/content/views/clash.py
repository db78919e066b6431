"""A form that is saved after a colleague has saved the same record."""

from dataclasses import dataclass
from functools import cached_property

from apps.documents.diff.changes import Change
from apps.documents.diff.excerpts import excerpts
from apps.documents.diff.words import lines
from apps.documents.merge.conflicts import Conflict, Referee, Side
from apps.documents.merge.fields import Blend
from apps.documents.records import Record
from apps.documents.shapes.base import Declarations
from apps.documents.values import Json, fingerprint


@dataclass
class Clash:
    seen: Record  # what both began with
    theirs: Record
    mine: Record
    declared: Declarations

    @cached_property
    def conflicts(self) -> list[Conflict]:
        self._blended(referee := Referee({}))
        return list(referee.open.values())

    @property
    def token(self) -> str:
        """Covers the values in conflict, so a choice that sends it back is of what was shown."""
        return fingerprint(" ".join(conflict.id for conflict in self.conflicts))

    @property
    def rows(self) -> list[tuple[str, ...]]:
        """Each conflict's label, their value and mine."""
        return [(each.label, *excerpts(each.theirs, each.mine)) for each in self.conflicts]

    @property
    def their_changes(self) -> list[str]:
        return lines(Change(self.seen.kind, self.seen, self.theirs, self.declared))

    def document(self, winner: Side) -> Json:
        """With the changes of both, and the winner's value in each conflict."""
        return self._blended(Referee({conflict.id: winner for conflict in self.conflicts}))

    def _blended(self, referee: Referee) -> Json:
        return Blend(self.seen, self.theirs, self.mine, self.declared, referee).document()
