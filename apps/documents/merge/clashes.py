"""Where the changes of two sides do not go together: the least that one side has to give up."""

from collections import Counter
from collections.abc import Collection, Iterator, Sequence
from dataclasses import dataclass
from itertools import takewhile

from apps.documents.diff.order import merge_order, moved
from apps.documents.merge.parts import Parts, assembled, parts_of, steps_of
from apps.documents.problems import Finding, likeness
from apps.documents.records import Record
from apps.documents.shapes.base import Declarations
from apps.documents.shapes.places import place
from apps.documents.values import ABSENT, Json, Path, private, same, with_value

_ORDER = private("order")  # the last step of a difference in the order of a list
_TRIED_ALONE = 30


def new_faults(record: Record, sides: Collection[Record], declared: Declarations) -> list[Finding]:
    """The record's errors, less those that one of these versions has too."""
    known: Counter[object] = Counter()
    for side in sides:
        known |= Counter(likeness(finding) for finding in side.findings(declared))
    found = []
    for finding in record.findings(declared):
        known[likeness(finding)] -= 1
        if finding.is_error and known[likeness(finding)] < 0:
            found.append(finding)
    return found


@dataclass
class Retreat:
    """Takes a merged record part of the way back to one side's version of it."""

    record: Record
    side: Record | None
    declared: Declarations

    def mending(self, fault: Finding, other: Record) -> Record:
        """Give up as few changes as mend this fault, which neither `side` nor `other` has."""
        assert self.side
        sides = self.side, other
        count = len(new_faults(self.record, sides, self.declared))

        def mends(keys: list[Path]) -> bool:
            result = self._undone(keys)
            is_no_worse = not new_faults(result, [self.record, *sides], self.declared)
            return is_no_worse and len(new_faults(result, sides, self.declared)) < count

        paths = dict(self._differences(self.record.doc, self.side.doc, (), ()))
        nearest = sorted(paths, key=lambda key: -_shared_length(paths[key], fault.path))
        attempts = [[key] for key in nearest[:_TRIED_ALONE]]
        attempts += [nearest[: 2**power] for power in range(1, len(nearest).bit_length() + 1)]
        keys = next(filter(mends, attempts), None)
        if keys is None:
            return self.side
        for key in keys[::-1]:
            if mends(fewer := [each for each in keys if each != key]):
                keys = fewer
        return self._undone(keys)

    def without_use_of(self, target: Record) -> Record | None:
        """Give up each reference to the target, and around it only what cannot stand without."""

        def uses(record: Record) -> list[Path]:
            wanted = target.kind.slug, target.uid
            return [path for path, ref in record.refs if (ref.kind, ref.uid) == wanted]

        paths, record = uses(self.record), self.record
        if not paths:
            return record
        for doc in self._ways_out(record.doc, self.side.doc if self.side else ABSENT, paths[0], 0):
            result = Record(record.kind, doc)
            if len(uses(result)) < len(paths) and not new_faults(result, [record], self.declared):
                return Retreat(result, self.side, self.declared).without_use_of(target)
        return self.side

    def _ways_out(self, value: Json, source: Json, path: Path, depth: int) -> Iterator[Json]:
        """The value with ever more of what surrounds the path as the source has it."""
        if depth == len(path):
            return
        step, counterpart = path[depth], ABSENT
        if source is not ABSENT:
            if not (parts := self._parts(value, source, path[:depth])):
                return
            name = next(name for name, at in steps_of(value, parts[0]).items() if at == step)
            counterpart = parts[1].get(name, ABSENT)
        for part in (*self._ways_out(value[step], counterpart, path, depth + 1), counterpart):
            yield with_value(value, (step,), part)

    def _differences(
        self, value: Json, source: Json, key: Path, path: Path
    ) -> Iterator[tuple[Path, Path]]:
        """The smallest places that differ: by identities, and by indexes in the merged record."""
        if same(value, source):
            return
        if not (parts := self._parts(value, source, path)):
            yield key, path
            return
        steps = steps_of(value, parts[0])
        for name in {**parts[0], **parts[1]}:
            pair = parts[0].get(name, ABSENT), parts[1].get(name, ABSENT)
            yield from self._differences(*pair, (*key, name), (*path, steps.get(name, name)))
        if moved(*parts):
            yield (*key, _ORDER), path

    def _undone(self, keys: list[Path]) -> Record:
        assert self.side
        return Record(self.record.kind, self._undo(self.record.doc, self.side.doc, keys, ()))

    def _undo(self, value: Json, source: Json, keys: list[Path], path: Path) -> Json:
        if not keys:
            return value
        if () in keys or not (parts := self._parts(value, source, path)):
            return source
        steps, kept = steps_of(value, parts[0]), {}
        for name in {**parts[0], **parts[1]}:
            pair = parts[0].get(name, ABSENT), parts[1].get(name, ABSENT)
            within = [key[1:] for key in keys if key[0] == name]
            if (part := self._undo(*pair, within, (*path, steps.get(name, name)))) is not ABSENT:
                kept[name] = part
        leading, following = map(list, parts[::-1] if (_ORDER,) in keys else parts)
        return assembled((value, source), kept, merge_order(following, leading, following, kept))

    def _parts(self, value: Json, source: Json, path: Path) -> Sequence[Parts] | None:
        where = place(self.record.shape, self.record.doc, path, self.declared)
        return parts_of((value, source), where.shape)


def _shared_length(one: Path, other: Path) -> int:
    return len(list(takewhile(lambda pair: pair[0] == pair[1], zip(one, other, strict=False))))
