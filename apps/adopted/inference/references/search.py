"""Finds the references that a game's records have, and says how sure each is."""

from collections import Counter, defaultdict
from collections.abc import Iterator, Sequence, Set

from apps.adopted.inference.naming import word_of
from apps.adopted.inference.references.found import FoundReference, from_match
from apps.adopted.inference.references.matching import Match, Matcher
from apps.adopted.inference.references.nameables import OWN_NAMES, Index, Meaning
from apps.adopted.inference.references.outside import only_from_outside
from apps.adopted.inference.references.uses import Sample, Use, nouns_in, uses_in
from apps.documents.phrases import singular
from apps.documents.schemas.convert import label_of
from apps.documents.schemas.references import list_title
from apps.documents.values import value_at

_ANY_KIND = 4  # a key that names so many kinds will name others too


def find_references(
    samples: Sequence[Sample], unlinked: Set[tuple[str, str]] = frozenset()
) -> list[FoundReference]:
    """In the samples that are open. `unlinked` has kinds, each with one that it does not name."""
    pools: dict[object, list[Use]] = defaultdict(list)
    for use in (use for sample in samples if sample.is_open for use in uses_in(sample)):
        keys = use.telling_keys if any(map(nouns_in, use.keys)) else (use.sample.slug, use.at)
        pools[use.sort, use.marks, keys, use.is_naming].append(use)
    index = Index(
        samples, ({text for use in uses for text in use.texts} for uses in pools.values())
    )
    found = [each for uses in pools.values() for each in _in_pool(uses, index, samples)]
    for each in found:
        each.is_sure &= not _is_a_peer(each)
    found += only_from_outside(pools.values(), {each.use for each in found if each.is_sure})
    found = [
        each
        for each in _without_overlaps(found)
        if not each.use.is_declared
        if unlinked.isdisjoint((each.slug, target.kind) for target in each.targets)
    ]
    _share_lists(found)
    return found


def _in_pool(uses: list[Use], index: Index, samples: Sequence[Sample]) -> Iterator[FoundReference]:
    """Keys of one name in several kinds lend each other their evidence."""
    pooled = Matcher(uses, index)
    shared = pooled.match()
    for use in uses:
        own = Matcher([use], index) if uses[1:] else pooled
        if copied := _with_copies(use, index):
            yield copied
            continue
        for meaning in own.hits.keys() - pooled.hits.keys():
            if meaning.spelling.id and not own.is_hinted(meaning):
                del own.hits[meaning]  # the other keys show that this prefix is not that kind's
        match = _with_support(own, shared)
        if len({meaning.nameable for meaning in match.hits}) >= _ANY_KIND:
            match.hits |= {each: set() for each in index.plain_meanings if each not in match.hits}
        if match.hits and (not use.is_naming or _describes_others(use, shared, samples)):
            yield from_match(use, match)


def _with_support(own: Matcher, shared: Match) -> Match:
    """With what the pool is sure of, where that explains more. Text may name any of the pool's."""
    alone = own.match()
    hits = dict(alone.hits) if alone.is_sure else {}
    for meaning in shared.hits if shared.is_sure else ():
        texts = own.hits.get(meaning, set())
        if own.sort == "within" or texts.difference(*hits.values()):
            hits.setdefault(meaning, texts)
    return Match(own.texts, hits, is_sure=True) if hits else alone


def _is_a_peer(found: FoundReference) -> bool:
    """Of two lists of `bonuses` with the same ids, nothing says that one defines the other's."""
    keys = found.use.keys
    noun = singular(label_of(keys[-2])) if keys[1:] else None
    return any(each.targets[0].noun == noun and keys[-1] in each.keys for each in found.nameables)


def _describes_others(use: Use, match: Match, samples: Sequence[Sample]) -> bool:
    """Whether records are called after others: recipes by their `result`, or a lone price list."""
    if not match.hits:
        return False
    if word_of(str(use.at[1])) not in OWN_NAMES:
        return len(match.named) >= 0.6 * len(match.texts)
    if use.sample.spans_files or match.named != match.texts or len(match.hits) > 1:
        return False
    # So that no circle can form, it names a kind with more records, or one that came before it.
    target, slugs = next(iter(match.hits)).nameable, [sample.slug for sample in samples]
    is_earlier = slugs.index(target.targets[0].kind) < slugs.index(use.sample.slug)
    return is_earlier or len(target.values) > len(use.texts)


def _with_copies(use: Use, index: Index) -> FoundReference | None:
    """Of a name that stands beside other values of its target, under the target's own keys."""
    if use.sort != "text" or len(use.at) <= 2 or use.at[-2] != "properties":
        return None
    match, agreeing, seen = Match(set(use.texts), is_sure=True), Counter[str](), Counter[str]()
    for text, holders in use.texts.items():
        holder = holders[0][1]
        options: dict[Meaning, dict[str, bool]] = {}
        for meaning in (each for each in index.meanings(text) if not each.nameable.is_borrowed):
            target = meaning.nameable.values[meaning.spelling.name_in(text) or ""]
            if value_at(target, use.at[-1:]) == text and target is not holder:
                keys = (k for k in holder if k != use.at[-1] and isinstance(target.get(k), str))
                options[meaning] = {key: holder[key] == target[key] for key in keys}
        best = max(options, key=lambda each: sum(options[each].values()), default=None)
        if best and any(options[best].values()):
            match.hits.setdefault(best, set()).add(text)
            seen.update(options[best].keys())
            agreeing.update(key for key, agrees in options[best].items() if agrees)
    copies = [key for key in seen if agreeing[key] >= 0.8 * seen[key] and _varies(key, match)]
    if not copies or len(match.named) < 0.7 * len(match.texts):
        return None
    match.hits = dict(sorted(match.hits.items(), key=lambda pair: -len(pair[1])))
    return from_match(use, match, copies)


def _varies(key: str, match: Match) -> bool:
    """A value that all the targets share agrees by chance."""
    targets = (target for meaning in match.hits for target in meaning.nameable.values.values())
    return len({value for each in targets if isinstance(value := value_at(each, (key,)), str)}) > 1


def _without_overlaps(found: list[FoundReference]) -> Iterator[FoundReference]:
    """One for each place, and none for a copy, or within an object that becomes a map."""

    def rank(each: FoundReference) -> tuple[bool, ...]:
        return not each.is_sure, "copies" not in each.settings, "spelling" in each.settings

    keyed = (each.use for each in found if each.is_sure and each.use.sort == "key")
    maps, taken = {(use.sample, (*use.at, "properties")) for use in keyed}, set()
    for each in sorted(found, key=rank):
        sample, at = each.use.sample, each.use.at
        if (sample, at) not in taken and not any((sample, at[:n]) in maps for n in range(len(at))):
            taken.add((sample, at))
            taken.update((sample, (*at[:-1], key)) for key in each.settings.get("copies", ()))
            yield each


def _share_lists(found: list[FoundReference]) -> None:
    """Where one key names the base game's items, every key that names items may."""
    titles = {each.settings.get("outside") for each in found if each.is_sure}
    for each in found:
        if each.targets and list_title(each.targets) in titles:
            each.settings["outside"] = list_title(each.targets)
