"""All that a kind's records have against its guesses, and what giving way means in words."""

import json
from collections import Counter, defaultdict
from functools import cached_property

from apps.adopted.documents import root_of, value_of
from apps.adopted.guesses.breaches import Breach
from apps.adopted.types.shapes import RecordShape, record_shape
from apps.documents.caching import once_per_content
from apps.documents.catalogue import catalogue_of
from apps.documents.checks.unknown_names import in_other_case, kind_to_add, unknown_names
from apps.documents.content import Content
from apps.documents.phrases import listed, printable, quoted, shortened
from apps.documents.problems import MISSING_ASSET, STALE_COPY, UNKNOWN_NAME, UNKNOWN_REFERENCE
from apps.documents.schemas.check_keywords import CHECKS, walk_with_keys
from apps.documents.schemas.references import reference_of
from apps.documents.schemas.walk import keys_on_the_way
from apps.documents.shapes.places import SEPARATOR
from apps.documents.stored_schema import EACH
from apps.documents.values import Json, Path, value_at

_TYPES = {
    "string": "text",
    "integer": "a whole number",
    "number": "a number with decimals",
    "boolean": "yes or no",
    "array": "a list",
    "object": "an object",
    "null": "null",
}


class Evidence:
    def __init__(self, shape: RecordShape, content: Content) -> None:
        self.shape, self._records = shape, content.of(shape.slug)
        kinds = catalogue_of(content).kinds.items()
        self._kinds = {slug: kind.plural_label(content.declared) for slug, kind in kinds}
        faults = shape.guesses.checks.faults(content, shape.slug)
        faulty = {(each.check, each.uid, each.finding.path): each.evidence for each in faults}
        self.values: dict[Breach, list[Json]] = defaultdict(list)
        self.kinds_at: dict[tuple[str, Path], list[Breach]] = defaultdict(list)  # by uid and path
        for record in self._records.values():
            names = defaultdict(list)
            for _, mention, code in unknown_names(content, [record]):
                if code == MISSING_ASSET and in_other_case(mention, content):
                    continue
                guess = shape.guesses.behind(record, UNKNOWN_REFERENCE, mention.path)
                if guess and code != STALE_COPY and (slug := kind_to_add(record, mention, content)):
                    breach = Breach("kind", guess.at, slug)
                    self.kinds_at[record.uid, mention.path].append(breach)
                    self.values[breach].append(str(mention.ref))
                elif code != UNKNOWN_NAME:
                    names[mention.path[len(root_of(record.doc)) :]].append(str(mention.ref))
            for (sort, path), (breach, value) in shape.guesses.breaches(record).items():
                if sort in CHECKS:
                    if (sort, record.uid, path) in faulty:
                        self.values[breach].append(faulty[sort, record.uid, path])
                elif found := names[path] if sort in ("reference", "copy") else [value]:
                    self.values[breach] += found

    def words(self, breach: Breach) -> str:
        """Such as "chance is now optional: 1 of 84 lacks it"."""
        values, keys = self.values[breach], keys_on_the_way(breach.at)
        keys += (breach.what,) if breach.sort in ("required", "keys") else ()
        key = SEPARATOR.join(printable(shortened(each)) or EACH for each in keys) or "each record"
        share = f"{len(values):,} of {self._totals[breach.at]:,}"
        lack, have, are, do = ("lack have are do" if values[1:] else "lacks has is does").split()
        match breach.sort:
            case "required":
                return f"{key} is now optional: {share} {lack} it"
            case "keys":
                return f"{key} is now a known key: {share} {have} it"
            case "type":
                return f"{key} may now be {_TYPES[breach.what]}: {share} {are}"
            case "alternative":
                return f"{key} may now have {_tags(breach)}: {share} {have} that"
            case "unique":
                return f"{key} no longer needs to be unique: {_some(values)} more than once"
            case "repeats":
                return f"{key} may now have repeats: {_some(values)} more than once in a list"
            case "cycles" if longer := [each for each in values if each]:
                return f"{key} may now lead in a circle, such as {longer[0]}"
            case "cycles":
                return f"{key} may now name its own record: {share} {do}"
            case "common":
                return f"{key} may now be {quoted(breach.what)}, which is no slip: {share} {are}"
            case "copy":
                return f"{printable(breach.what)} may now differ from what {key} names"
            case "kind":
                label = printable(self._kinds[breach.what])
                return f"{key} may now name {label} too, such as {quoted(values[0])}"
        if breach.what != "name":
            none = "empty" if breach.what == '""' else f"{breach.what}, for none"
            return f"{key} may now be {none}: {share} {are}"
        if self.has_lost_its_targets(breach):
            return f"{key} is no longer a reference: what it named has left the game"
        names = listed(dict.fromkeys(map(quoted, values)), most=3)
        return f"{key} may now name what is outside these files, such as {names}"

    def has_lost_its_targets(self, breach: Breach) -> bool:
        if breach.sort != "reference":
            return False
        reference = reference_of(value_at(self.shape.guesses.schema, breach.at))
        return not (reference and any(target.kind in self._kinds for target in reference.targets))

    @cached_property
    def _totals(self) -> Counter[Path]:
        """How many values each part of the schema describes."""
        values = (value_of(record.doc) for record in self._records.values())
        return Counter(
            v.at for value in values for v in walk_with_keys(self.shape.guesses.schema, value)
        )


@once_per_content  # since a page asks for each cause of its problems
def evidence_in(content: Content, slug: str) -> Evidence:
    shape = record_shape(slug, content.declared)
    assert shape
    return Evidence(shape, content)


def _some(values: list[str]) -> str:
    distinct = dict.fromkeys(values)
    return f"{listed(distinct, most=3)} {'stands' if len(distinct) == 1 else 'stand'}"


def _tags(breach: Breach) -> str:
    tags = json.loads(breach.what)
    if isinstance(tags, dict):
        return listed(f"the {printable(key)} {quoted(tag)}" for key, tag in tags.items())
    return f"just {listed(map(quoted, tags), most=5)}" if tags else "no keys"
