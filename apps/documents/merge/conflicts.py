"""What a merge cannot decide, and the choices that decide it."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field
from typing import Literal

from apps.documents.diff.excerpts import Stretch, marked
from apps.documents.diff.words import show
from apps.documents.kinds import Kind
from apps.documents.phrases import counted, plural
from apps.documents.records import Record
from apps.documents.refusals import Refusal
from apps.documents.shapes.base import Shape
from apps.documents.values import ABSENT, Json, by_value, fingerprint

Side = Literal["theirs", "mine"]
AS_IT_WAS = "as it was"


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
    noun: str = ""  # what people call one of its kind
    title: str = ""  # of its record

    @property
    def where(self) -> str:
        """Such as "Enemy 1 · Bat › params 2"."""
        record = f"{self.noun[:1].upper()}{self.noun[1:]} {self.title or self.record}".strip()
        return f"{record} › {self.label}" if self.label else record

    @property
    def is_notice(self) -> bool:
        """It has no sides, since there is only one way out. Either choice accepts that."""
        return not (self.base or self.theirs or self.mine)

    @property
    def their_words(self) -> list[Stretch]:
        return marked(self.theirs, self.mine)

    @property
    def my_words(self) -> list[Stretch]:
        return marked(self.mine, self.theirs)

    def __str__(self) -> str:
        sides = f"Base: {self.base}. Theirs: {self.theirs}. Mine: {self.mine}."
        return f"{self.where}: {self.reason}" + ("" if self.is_notice else f" {sides}")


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

    def give_notice(self, about: Record, reason: str) -> None:
        """Stop until somebody has seen what the merge must do to a record."""
        self.mine_wins(about, reason=reason, values=(), identity=about.uid, words=("", "", ""))

    def my_outcome_wins(
        self, about: Record, reason: str, outcomes: Sequence[str], identity: Json
    ) -> bool:
        """The `outcomes` say in words what choosing theirs would give, and what choosing mine."""
        words = [AS_IT_WAS, *outcomes]
        return self.mine_wins(about, reason=reason, values=words, words=words, identity=identity)

    def mine_wins(
        self,
        about: Record | Kind,
        *,
        reason: str,
        values: Sequence[Json],
        identity: Json,
        label: str = "",
        shape: Shape | None = None,
        words: Sequence[str] = (),
    ) -> bool:
        """`values` are base, theirs and mine, and `words` may describe them. Mine stands in
        until somebody chooses. A conflict that is `about` a kind is in its records' order."""
        kind = about.kind if isinstance(about, Record) else about
        conflict_id = fingerprint(by_value([kind.slug, identity, reason, list(values)]))[:16]
        if conflict_id not in self.choices:
            shown = ("nothing" if value is ABSENT else show(value, shape) for value in values)
            base, theirs, mine = words or shown
            name, noun, title = f"The order of the {plural(kind.noun)}", "", ""
            if isinstance(about, Record):
                name, noun, title = about.name, kind.noun, about.title
            self.open[conflict_id] = Conflict(
                conflict_id, kind.slug, name, label, reason, base, theirs, mine, noun, title
            )
        return self.choices.get(conflict_id, "mine") == "mine"
