"""What a merge cannot decide, and the choices that decide it."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field
from typing import Literal

from apps.documents.diff.words import show
from apps.documents.phrases import counted
from apps.documents.refusals import Refusal
from apps.documents.shapes.base import Shape
from apps.documents.values import ABSENT, Json, by_value, fingerprint

Side = Literal["theirs", "mine"]


@dataclass(frozen=True)
class Conflict:
    """The three values are in words. The id covers them, so a choice is of what was shown."""

    id: str
    kind: str
    record: str
    label: str
    reason: str
    base: str
    theirs: str
    mine: str

    def __str__(self) -> str:
        where = f"{self.record} › {self.label}" if self.label else self.record
        return (
            f"{where}: {self.reason} Base: {self.base}. Theirs: {self.theirs}. Mine: {self.mine}."
        )


class Conflicting(Refusal):
    def __init__(self, conflicts: Sequence[Conflict]) -> None:
        found = counted(len(conflicts), "conflict")
        super().__init__(f"Both sides changed the same thing: {found} to resolve.")
        self.conflicts = list(conflicts)


@dataclass
class Referee:
    """Hands out the choices already made, and collects the conflicts that have none."""

    choices: Mapping[str, Side]
    open: dict[str, Conflict] = field(default_factory=dict)

    def mine_wins(
        self,
        *,
        kind: str,
        record: str,
        reason: str,
        values: Sequence[Json],
        identity: Json,
        label: str = "",
        shape: Shape | None = None,
        words: Sequence[str] = (),
    ) -> bool:
        """`values` are base, theirs and mine, and `words` may describe them. Mine stands in
        until somebody chooses."""
        conflict_id = fingerprint(by_value([kind, identity, reason, list(values)]))[:16]
        if conflict_id not in self.choices:
            shown = ("nothing" if value is ABSENT else show(value, shape) for value in values)
            base, theirs, mine = words or shown
            self.open[conflict_id] = Conflict(
                conflict_id, kind, record, label, reason, base, theirs, mine
            )
        return self.choices.get(conflict_id, "mine") == "mine"
