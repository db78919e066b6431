"""Keys whose values name no record, but are plainly names: of the base game, or of the code."""

import re
from collections import Counter
from collections.abc import Container, Iterable, Iterator

from apps.adopted.inference.references.found import FoundReference, none_in, none_setting
from apps.adopted.inference.references.matching import NONE
from apps.adopted.inference.references.uses import Use
from apps.documents.limits import MAX_NAME
from apps.documents.phrases import counted, shortened
from apps.documents.schemas.convert import label_of

_MADE_UP = re.compile(r"[A-Za-z][\w-]*[_:][\w:/.-]+")
_WITH_A_NAMESPACE = re.compile(r"[a-z][\w-]*:[a-z][\w/.-]*")
_MOST_OF_A_CLOSED_SET, _MANY = 60, 20


def only_from_outside(
    pools: Iterable[list[Use]], taken: Container[Use]
) -> Iterator[FoundReference]:
    """Keys share a list if most values of the one are among those of the other."""
    free = (uses for uses in pools if not any(use in taken or use.is_naming for use in uses))
    counted_pools = [(uses, _counts(uses)) for uses in free if uses[0].sort == "text"]
    lists: dict[str, set[str]] = {}
    for uses, counts in sorted(counted_pools, key=lambda pair: -len(pair[1])):
        if len(counts) < 2 or not all(map(_MADE_UP.fullmatch, counts)):
            continue
        sharing = (t for t, names in lists.items() if 2 * len(names & counts.keys()) > len(counts))
        title = next(sharing, "")
        if not (title or _is_closed(counts) or _are_ids(counts)):
            continue
        title = title or shortened(label_of(" ".join(uses[0].telling_keys)) or "names", MAX_NAME)
        lists.setdefault(title, set()).update(counts)
        evidence = f"It has {counted(len(counts), 'name')} of things that are not in these files."
        for use in uses:
            settings = {"outside": title} | none_setting(none_in(use))
            yield FoundReference(use, settings, sorted(counts), True, evidence)


def _counts(uses: list[Use]) -> Counter[str]:
    """In how many objects or lists each text stands."""
    counts = Counter[str]()
    for use in uses:
        texts = (text for text in use.texts if text.lower() not in NONE)
        counts.update({text: len({id(holder) for _, holder in use.texts[text]}) for text in texts})
    return counts


def _is_closed(counts: Counter[str]) -> bool:
    """All of them come again and again, so that a new one is news."""
    return 3 <= len(counts) <= _MOST_OF_A_CLOSED_SET and min(counts.values()) >= 3


def _are_ids(counts: Counter[str]) -> bool:
    """Such as base:wheat, and used more than once on the whole, unlike a record's own."""
    are_reused = len(counts) >= _MANY and counts.total() >= 1.5 * len(counts)
    return are_reused and all(map(_WITH_A_NAMESPACE.fullmatch, counts))
