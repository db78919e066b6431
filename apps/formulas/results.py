"""A rule or a figure worked out for all its records, at the price of those that an edit affects."""

from dataclasses import dataclass, field
from weakref import WeakKeyDictionary

from simpleeval import IterableTooLong

from apps.documents.content import Content
from apps.documents.diff.difference import difference
from apps.documents.records import Record
from apps.documents.values import Path
from apps.formulas.evaluation import Evaluator, Outcome
from apps.formulas.expressions import Expression
from apps.formulas.syntax import BadExpression

_STEPS, _STEPS_A_RECORD = 200_000, 1_000
_TOO_LONG = "takes too long to work out. Use fewer loops within loops."


@dataclass
class Results:
    outcomes: dict[str, Outcome] = field(default_factory=dict)  # by uid, in no particular order
    broken: dict[str, Path] = field(default_factory=dict)  # where a condition is false
    steps: int = 0  # that they all took
    fault: BadExpression | None = None  # then there are none


class Calculation:
    """One expression for one kind, which remembers its results for as long as a content lives."""

    def __init__(self, text: str, kind: str, *, is_condition: bool) -> None:
        self.text, self.kind, self._is_condition = text, kind, is_condition
        self._known: WeakKeyDictionary[Content, Results] = WeakKeyDictionary()
        self._ever_read: set[str] = set()  # an edit of any other record has no readers to look for

    def results(self, content: Content) -> Results:
        with content.lock:
            if content not in self._known:
                try:
                    self._known[content] = self._work_out(content)
                except BadExpression as fault:  # whose traceback would keep the content alive
                    self._known[content] = Results(fault=BadExpression(*fault.args))
                except IterableTooLong:
                    self._known[content] = Results(fault=BadExpression(_TOO_LONG))
            return self._known[content]

    def value(self, record: Record, content: Content) -> float | None:
        outcome = self.results(content).outcomes.get(record.uid)
        return outcome.value if outcome else None

    def _work_out(self, content: Content) -> Results:
        expression, records = Expression(self.text, self.kind, content), content.of(self.kind)
        earlier, stale = self._nearest_results(content)
        if not stale:
            return earlier
        results = Results(earlier.outcomes.copy(), earlier.broken.copy(), earlier.steps)
        for uid in earlier.outcomes.keys() & stale:
            results.steps -= results.outcomes.pop(uid).steps
            results.broken.pop(uid, None)
        allowed = _STEPS + _STEPS_A_RECORD * len(records)
        evaluator = Evaluator(expression, content, allowed - results.steps)
        for record in filter(None, map(records.get, stale)):
            outcome = evaluator.outcome(record, is_condition=self._is_condition)
            results.outcomes[record.uid] = outcome
            results.steps += outcome.steps
            self._ever_read.update(outcome.reads)
            if outcome.value is False:
                results.broken[record.uid] = outcome.path
        return results

    def _nearest_results(self, content: Content) -> tuple[Results, list[str]]:
        """With the uids of the records for which they do not hold."""
        latest = (ref() for ref in reversed(self._known.keyrefs()))
        for earlier in filter(None, [*(origin for origin, _ in content.origins()), *latest]):
            if (known := self._known.get(earlier)) and not known.fault:
                changed = [r for pair in difference(earlier, content).pairs for r in pair if r]
                stale = [record.uid for record in changed if record.kind.slug == self.kind]
                if read := self._ever_read.intersection(record.uid for record in changed):
                    stale += [u for u, o in known.outcomes.items() if not read.isdisjoint(o.reads)]
                return known, list(dict.fromkeys(stale))
        return Results(), list(content.of(self.kind))
