"""A rule or a figure worked out for all its records, at the price of those that an edit affects."""

from dataclasses import dataclass, field
from weakref import WeakKeyDictionary

from simpleeval import IterableTooLong

from apps.documents.diff.difference import difference
from apps.documents.records import Content, Record
from apps.formulas.evaluation import NOBODY, Evaluator, Outcome
from apps.formulas.expressions import Expression
from apps.formulas.syntax import BadExpression

_STEPS, _STEPS_A_RECORD = 500_000, 1_000


@dataclass(frozen=True)
class Results:
    outcomes: dict[str, Outcome] = field(default_factory=dict)  # by uid, in no particular order
    fault: BadExpression | None = None  # then there are none


@dataclass
class Calculation:
    """One expression for one kind, which remembers its results for as long as a content lives."""

    text: str
    kind: str
    is_condition: bool
    _known: WeakKeyDictionary[Content, Results] = field(default_factory=WeakKeyDictionary)

    def results(self, content: Content) -> Results:
        with content.lock:
            if content not in self._known:
                try:
                    self._known[content] = Results(self._outcomes(content))
                except BadExpression as fault:  # whose traceback would keep the content alive
                    self._known[content] = Results(fault=BadExpression(*fault.args))
                except IterableTooLong:
                    text = "takes too long to work out. Use fewer loops within loops."
                    self._known[content] = Results(fault=BadExpression(text))
            return self._known[content]

    def value(self, record: Record, content: Content) -> float | None:
        outcome = self.results(content).outcomes.get(record.uid)
        return outcome.value if outcome else None

    def _outcomes(self, content: Content) -> dict[str, Outcome]:
        expression, records = Expression(self.text, self.kind, content), content.of(self.kind)
        outcomes, stale = self._earlier_outcomes(content)
        if not stale:
            return outcomes
        outcomes = outcomes.copy()
        for uid in stale:
            outcomes.pop(uid, None)
        spent = sum(outcome.steps for outcome in outcomes.values())
        evaluator = Evaluator(expression, content, _STEPS + _STEPS_A_RECORD * len(records) - spent)
        for record in filter(None, map(records.get, stale)):
            outcomes[record.uid] = evaluator.outcome(record, is_condition=self.is_condition)
        return outcomes

    def _earlier_outcomes(self, content: Content) -> tuple[dict[str, Outcome], list[str]]:
        """Those in the nearest content that has any, and the uids for which they do not hold."""
        latest = (ref() for ref in reversed(self._known.keyrefs()))
        for earlier in filter(None, [*(origin for origin, _ in content.origins()), *latest]):
            if (known := self._known.get(earlier)) and not known.fault:
                changed = [r for pair in difference(earlier, content).pairs for r in pair if r]
                uids = {NOBODY, *(record.uid for record in changed)}
                readers = (
                    uid
                    for uid, outcome in known.outcomes.items()
                    if outcome.reads and not uids.isdisjoint(outcome.reads)
                )
                edited = (record.uid for record in changed if record.kind.slug == self.kind)
                return known.outcomes, list(dict.fromkeys([*edited, *readers]))
        return {}, list(content.of(self.kind))
