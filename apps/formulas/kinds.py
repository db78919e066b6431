"""Rules and figures: records that hold an expression about the records of a kind."""

from collections.abc import Iterator, Mapping, Sequence
from weakref import WeakKeyDictionary

from apps.content.grids import DefinesFigures, OwnFigure, headings_of
from apps.content.mapping.columns import Column
from apps.content.mapping.kinds import StoredKind
from apps.content.mapping.tables import Table
from apps.documents.catalogue import catalogue_of
from apps.documents.checks.declarations import MentionsKeys, Moves
from apps.documents.content import Content
from apps.documents.kinds import register_kind
from apps.documents.phrases import did_you_mean, printable, quoted
from apps.documents.problems import DUPLICATE_NAME, UNKNOWN_REFERENCE, Finding, error, warning
from apps.documents.records import Record
from apps.documents.relations import Found
from apps.documents.shapes.base import Absent
from apps.documents.shapes.scalars import KindSlug, Name, Text, fold
from apps.documents.values import Doc, with_value
from apps.formulas.expressions import Expression
from apps.formulas.models import Figure, TeamRule
from apps.formulas.results import Calculation
from apps.formulas.syntax import BadExpression

RULE = warning("rule")  # each rule has its own severity, and only a warning can be silenced
BAD_EXPRESSION = error("bad-expression")

_calculations: WeakKeyDictionary[Record, Calculation] = WeakKeyDictionary()


class Formulas(StoredKind, MentionsKeys):
    ordered = False
    in_lock = True
    text_key: str

    def calculation(self, record: Record) -> Calculation:
        text, kind = (record.doc[key] or "" for key in (self.text_key, "kind"))
        new = Calculation(text, kind, is_condition=isinstance(self, Rules))
        return _calculations.setdefault(record, new)

    def faults(self, record: Record, content: Content) -> Iterator[Finding]:
        """What keeps it from being worked out at all."""
        kinds, slug = catalogue_of(content).kinds, record.doc["kind"]
        if slug not in kinds:
            text = f"is for {quoted(slug)}, which is no kind of record.{did_you_mean(slug, kinds)}"
            yield Finding(UNKNOWN_REFERENCE, ("kind",), text)
        elif fault := self.calculation(record).results(content).fault:
            yield Finding(BAD_EXPRESSION, (self.text_key,), fault.text)

    def check_together(self, content: Content) -> Found:
        for record in content.of(self.slug).values():
            yield from ((record, finding) for finding in self.faults(record, content))

    def check_edits(self, edited: Sequence[Record], old: Content, new: Content) -> Found:
        for record in edited:
            if record.kind is self and record.doc["kind"] and record.doc[self.text_key]:
                yield from ((record, finding) for finding in self.faults(record, new))

    def with_renames(self, record: Record, old: Content, moves: Mapping[Record, Moves]) -> Record:
        try:
            expression = Expression(record.doc[self.text_key], record.doc["kind"], old)
        except BadExpression:
            return record
        text = expression.renamed(moves)
        is_same = text == expression.text
        return record if is_same else Record(self, with_value(record.doc, (self.text_key,), text))


class Rules(Formulas):
    text_key = "must"

    def check_together(self, content: Content) -> Found:
        yield from super().check_together(content)
        for rule in content.of(self.slug).values():
            if paths := self.calculation(rule).results(content).broken:
                records, finding = content.of(rule.doc["kind"]), _breach(rule.doc)
                for uid in filter(paths.__contains__, records):
                    yield records[uid], finding._replace(path=paths[uid])

    def check_edits(self, edited: Sequence[Record], old: Content, new: Content) -> Found:
        """Only the edit that breaks a rule is refused, so a record can be mended step by step."""
        yield from super().check_edits(edited, old, new)
        if new.of(self.slug) and catalogue_of(old).kinds.keys() - catalogue_of(new).kinds.keys():
            return  # a join brings records under a rule without editing them
        for rule in (r for r in new.of(self.slug).values() if r is old.get(self.slug, r.uid)):
            calculation = self.calculation(rule)
            for record in (each for each in edited if each.kind.slug == calculation.kind):
                path = calculation.results(new).broken.get(record.uid)
                if path is not None and record.uid not in calculation.results(old).broken:
                    yield record, _breach(rule.doc)._replace(path=path)


def _breach(rule: Doc) -> Finding:
    """Its text has no values, so that it stays the same problem while a record is edited."""
    message = rule.get("message", rule["must"])
    text = printable(f"breaks the rule “{rule['name']}”: {message}")
    return Finding(RULE._replace(severity=rule["severity"]), (), text)


class Figures(Formulas, DefinesFigures):
    text_key = "formula"

    def figure(self, record: Record) -> OwnFigure:
        each = self.calculation(record)
        return OwnFigure(record.name, each.text, record.uid, each.kind, each.value)

    def faults(self, record: Record, content: Content) -> Iterator[Finding]:
        yield from super().faults(record, content)
        if fold(record.name) in map(fold, headings_of(record.doc["kind"], content)):
            text = "has the name of a column that these records have already. Choose another."
            yield Finding(DUPLICATE_NAME, ("name",), text)


_EXPRESSION = Name(multiline=True, longest=1000)
_RULE = [
    Column("name"),
    Column("kind", "subject", shape=KindSlug()),
    Column("must", shape=_EXPRESSION),
    Column("message", shape=Text(), absent=Absent.LEFT_OUT, default=""),
    Column("severity", absent=Absent.FILLED, default="error", initial="error"),
]
_FIGURE = [
    Column("name"),
    Column("kind", "subject", shape=KindSlug()),
    Column("formula", shape=_EXPRESSION),
]
RULES = register_kind(Rules(Table(TeamRule, _RULE, name_key="name")))
FIGURES = register_kind(Figures(Table(Figure, _FIGURE, name_key="name")))
