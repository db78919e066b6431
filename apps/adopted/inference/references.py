"""Finds the references that a game's records have, and says how sure each is."""

import re
from collections import Counter, defaultdict
from collections.abc import Iterator, Sequence, Set
from dataclasses import dataclass, field

from apps.adopted.inference.matching import NONE, Match, Matcher
from apps.adopted.inference.nameables import OWN_NAMES, Index, Nameable, Reading
from apps.adopted.inference.naming import word_of
from apps.adopted.inference.uses import Table, Use, nouns_in, uses_in
from apps.documents.limits import MAX_NAME
from apps.documents.phrases import counted, listed, quoted, shortened
from apps.documents.schemas.convert import NUMBER_AS_TEXT, label_of
from apps.documents.schemas.infer import infer_schema
from apps.documents.schemas.references import (
    ITEM_NAME,
    KEYS_OF_A_MAP,
    REFERENCE,
    Spelling,
    kind_setting,
    list_title,
)
from apps.documents.schemas.walk import Keywords
from apps.documents.values import Json, value_at, without_uids

_MADE_UP = re.compile(r"[A-Za-z][\w-]*[_:][\w:/.-]+")
_MOST_OF_A_CLOSED_SET = 60


@dataclass
class FoundReference:
    use: Use
    settings: Keywords  # its `x-reference`
    outside: list[str]
    is_sure: bool
    evidence: str
    nameables: list[Nameable] = field(default_factory=list)

    def declare(self, schemas: dict[str, Keywords]) -> None:
        """Edits the schemas, which are by slug."""
        part = value_at(schemas[self.use.table.slug], self.use.at)
        if self.use.sort == "key":
            if part.pop("properties", None):  # its keys were taken for a fixed set
                holders = {id(h): h for each in self.use.texts.values() for _, h in each}.values()
                values = without_uids([value for holder in holders for value in holder.values()])
                part.pop("required", None)
                part["additionalProperties"] = infer_schema(values)
            part = part.setdefault(KEYS_OF_A_MAP, {})
        part[REFERENCE] = self.settings
        part.pop("examples", None)
        part.pop(NUMBER_AS_TEXT, None)
        for nameable in self.nameables:
            for at, noun in nameable.marks.items():
                value_at(schemas[nameable.targets[0].kind], at)[ITEM_NAME] = noun


def find_references(
    tables: Sequence[Table], unlinked: Set[tuple[str, str]] = frozenset()
) -> list[FoundReference]:
    """In the tables that are open. `unlinked` has kinds, each with one that it does not name."""
    pools: dict[object, list[Use]] = defaultdict(list)
    for use in (use for table in tables if table.is_open for use in uses_in(table)):
        keys = use.telling_keys if any(map(nouns_in, use.keys)) else (use.table.slug, use.at)
        pools[use.sort, use.marks, keys, use.is_naming].append(use)
    index = Index(tables, ({text for use in uses for text in use.texts} for uses in pools.values()))
    found = [each for uses in pools.values() for each in _in_pool(uses, index, tables)]
    found = [
        each
        for each in _without_overlaps(found)
        if not any(
            (each.use.table.slug, t.kind) in unlinked for n in each.nameables for t in n.targets
        )
    ]
    _share_lists(found)
    return found


def _in_pool(uses: list[Use], index: Index, tables: Sequence[Table]) -> Iterator[FoundReference]:
    """Keys of one name in several kinds lend each other their evidence."""
    pooled = Matcher(uses, index)
    shared = pooled.match()
    for use in uses:
        own = Matcher([use], index) if uses[1:] else pooled
        if copied := _with_copies(use, index):
            yield copied
            continue
        for reading in own.hits.keys() - pooled.hits.keys():
            if reading.spelling.id and not own.is_hinted(reading):
                del own.hits[reading]  # the other keys show that this prefix is not that kind's
        match = _with_support(own, shared)
        if match.hits and (not use.is_naming or _describes_others(use, shared, tables)):
            yield _found(use, match)
        elif not use.is_naming and use.sort == "text" and _is_closed_set(uses):
            title = shortened(label_of(" ".join(use.telling_keys)) or use.table.label, MAX_NAME)
            evidence = f"Its {counted(len(pooled.texts), 'value')} all come again and again."
            yield FoundReference(
                use, {"outside": title} | _none(use), sorted(pooled.texts), True, evidence
            )


def _with_support(own: Matcher, shared: Match) -> Match:
    """With what the pool is sure of, where that explains more. Text may name any of the pool's."""
    alone = own.match()
    hits = dict(alone.hits) if alone.is_sure else {}
    for reading in shared.hits if shared.is_sure else ():
        texts = own.hits.get(reading, set())
        if own.sort == "within" or texts.difference(*hits.values()):
            hits.setdefault(reading, texts)
    return Match(own.texts, hits, is_sure=True) if hits else alone


def _describes_others(use: Use, match: Match, tables: Sequence[Table]) -> bool:
    """Whether records are called after others: recipes by their `result`, or a lone price list."""
    if not match.hits:
        return False
    if word_of(str(use.at[1])) not in OWN_NAMES:
        return len(match.named) >= 0.6 * len(match.texts)
    if use.table.spans_files or match.named != match.texts or len(match.hits) > 1:
        return False
    # So that no circle can form, it names a kind with more records, or one that came before it.
    target, slugs = next(iter(match.hits)).nameable, [table.slug for table in tables]
    is_earlier = slugs.index(target.targets[0].kind) < slugs.index(use.table.slug)
    return is_earlier or len(target.values) > len(use.texts)


def _is_closed_set(uses: list[Use]) -> bool:
    """Made-up names that all stand in several records, so that a new one is news."""
    counts = Counter[str]()
    for use in uses:
        counts.update(
            {text: len({id(h) for _, h in use.texts[text]}) for text in use.texts if text}
        )
    is_small = 3 <= len(counts) <= _MOST_OF_A_CLOSED_SET
    return is_small and min(counts.values()) >= 3 and all(map(_MADE_UP.fullmatch, counts))


def _found(use: Use, match: Match, copies: Sequence[str] = ()) -> FoundReference:
    nameables = list(dict.fromkeys(reading.nameable for reading in match.hits))
    targets = [target for each in nameables for target in each.targets]
    spellings = list(dict.fromkeys(reading.spelling for reading in match.hits))
    settings: Keywords = {"kind": kind_setting(targets)} | _spelling(spellings) | _none(use)
    settings |= {"within": use.marks.around("{}")} if use.marks else {}
    settings |= {"copies": list(copies)} if copies else {}
    if use.sort == "number" and "0" not in nameables[0].values:
        settings["none"] = [0, -1] if "-1" in use.texts else 0
    names = {text for text in use.texts if str(text) not in map(str, _several(settings))}
    named = {
        t for t in names if any(s.name_in(t) in n.values for s in spellings for n in nameables)
    }
    outside = sorted(names - named)
    settings |= {"outside": list_title(targets)} if outside else {}
    evidence = (
        f"{len(named):,} of its {counted(len(names), 'value')} name "
        f"{listed((label for each in nameables for label in each.labels), most=3)}"
        f"{', such as ' if named else ''}{listed(map(quoted, sorted(named)[:2]))}."
    )
    return FoundReference(use, settings, outside, match.is_sure, evidence, nameables)


def _several(settings: Keywords) -> list[Json]:
    none = settings.get("none", [])
    return none if isinstance(none, list) else [none]


def _none(use: Use) -> Keywords:
    if use.sort == "number":
        return {"none": -1} if "-1" in use.texts else {}
    none = sorted(text for text in use.texts if text.lower() in NONE)
    return {"none": none if none[1:] else none[0]} if none else {}


def _spelling(spellings: list[Spelling]) -> Keywords:
    pairs: dict[str, str] = {}
    for each in spellings:
        pairs.setdefault(each.written.around("{}"), each.called.around("{}"))
    if set(pairs.values()) != {"{}"}:
        return {"spelling": pairs}
    return (
        {}
        if list(pairs) == ["{}"]
        else {"spelling": list(pairs) if len(pairs) > 1 else next(iter(pairs))}
    )


def _with_copies(use: Use, index: Index) -> FoundReference | None:
    """Of a name that stands beside other values of its target, under the target's own keys."""
    if use.sort != "text" or len(use.at) <= 2 or use.at[-2] != "properties":
        return None
    match, agreeing, seen = Match(set(use.texts), is_sure=True), Counter[str](), Counter[str]()
    for text, holders in use.texts.items():
        holder = holders[0][1]
        options: dict[Reading, dict[str, bool]] = {}
        for reading in index.readings(text):
            target = reading.nameable.values.get(text)
            if (
                use.at[-1] in reading.nameable.keys
                and isinstance(target, dict)
                and target is not holder
            ):
                keys = (k for k in holder if k != use.at[-1] and isinstance(target.get(k), str))
                options[reading] = {key: holder[key] == target[key] for key in keys}
        best = max(options, key=lambda each: sum(options[each].values()), default=None)
        if best and any(options[best].values()):
            match.hits.setdefault(best, set()).add(text)
            seen.update(options[best].keys())
            agreeing.update(key for key, agrees in options[best].items() if agrees)
    copies = [key for key in seen if agreeing[key] >= 0.8 * seen[key] and _varies(key, match)]
    if not copies or len(match.named) < 0.7 * len(match.texts):
        return None
    match.hits = dict(sorted(match.hits.items(), key=lambda pair: -len(pair[1])))
    return _found(use, match, copies)


def _varies(key: str, match: Match) -> bool:
    """A value that all the targets share agrees by chance."""
    targets = (target for reading in match.hits for target in reading.nameable.values.values())
    return len({value for each in targets if isinstance(value := value_at(each, (key,)), str)}) > 1


def _without_overlaps(found: list[FoundReference]) -> Iterator[FoundReference]:
    """One for each place, and none for a copy, or within an object that becomes a map."""
    sure = [each for each in found if each.is_sure]
    taken = {
        (each.use.table, (*each.use.at[:-1], key))
        for each in sure
        for key in each.settings.get("copies", ())
    }
    maps = {
        (each.use.table, (*each.use.at, "properties")) for each in sure if each.use.sort == "key"
    }
    for each in sorted(found, key=lambda each: (not each.is_sure, not each.nameables)):
        table, at = each.use.table, each.use.at
        if (table, at) not in taken and not any((table, at[:n]) in maps for n in range(len(at))):
            taken.add((table, at))
            yield each


def _share_lists(found: list[FoundReference]) -> None:
    """Where one key names the base game's items, every key that names items may."""
    titles = {each.settings.get("outside") for each in found if each.is_sure}
    for each in found:
        targets = [target for nameable in each.nameables for target in nameable.targets]
        if targets and list_title(targets) in titles:
            each.settings["outside"] = list_title(targets)
