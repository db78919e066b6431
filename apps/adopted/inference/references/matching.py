"""What the texts at some places name, and whether that is beyond chance.

The same id often names things of several kinds, as an item, its recipe and its model. So a key
that has most of its values from two kinds is only a reference if its name says which is meant.
"""

import operator
import re
from collections import defaultdict
from collections.abc import Sequence
from dataclasses import dataclass, field
from functools import cache

from apps.adopted.inference.references.nameables import Index, Meaning
from apps.adopted.inference.references.uses import Use, nouns_in
from apps.documents.values import Json

NONE = ("", "none", "null", "-")
_MADE_UP = re.compile(r"\w[-_:/.]\w|[a-z][A-Z]")
_ID = re.compile(r"(?:[a-z]I[dD]|[-_ ](?i:id))s?$")
_NUMBER = re.compile(r"[-#]?[0-9.]+")
_OF_ITS_OWN_KIND = re.compile(
    "parent|base|extend|inherit|copy|next|previous|upgrade|replace|prerequisite|prereq|child|like"
)
_OF_FILES = re.compile("texture|icon|image|img|sprite|picture|portrait|sound|music|file|path")


@dataclass
class Match:
    """The meanings that explain some of the texts, the likeliest first."""

    texts: set[str]
    hits: dict[Meaning, set[str]] = field(default_factory=dict)
    is_sure: bool = False

    @property
    def named(self) -> set[str]:
        return set().union(*self.hits.values())


class Matcher:
    """Of places that have the same telling keys."""

    def __init__(self, uses: Sequence[Use], index: Index) -> None:
        self.uses, self.sort, keys = uses, uses[0].sort, uses[0].telling_keys
        self.nouns = nouns_in(keys[0]) if keys else []
        self.ends_as_an_id = bool(_ID.search("_".join(keys)))
        self.texts = {text for use in uses for text in use.texts if not self._is_none(text)}
        self.spelt = cache(lambda frame: {text for text in self.texts if frame.inside(text)})
        self.fitting: dict[Meaning, set[str]] = defaultdict(set)
        self.hits: dict[Meaning, set[str]] = defaultdict(set)
        for use in uses:
            for meaning, (texts, is_echo) in _fitting(use, index).items():
                self.fitting[meaning] |= texts
                self.hits[meaning] |= set() if is_echo else texts & self.texts
        self.hits = {each: texts for each, texts in self.hits.items() if self._may_be(each, texts)}

    def match(self) -> Match:
        match, most = Match(self.texts), max(map(len, self.hits.values()), default=0)

        def rank(meaning: Meaning) -> tuple[int, ...]:
            (nameable, spelling), count = meaning, len(self.hits[meaning])
            is_meant = self.is_hinted(meaning) and 3 * count >= most
            size = -len(nameable.values) if is_meant else len(nameable.values)
            frames = -len("".join([*spelling.written, *spelling.called]))
            return is_meant, not nameable.is_borrowed, count, self._is_own(meaning), frames, size

        ranked = sorted(self.hits, key=rank, reverse=True)
        for meaning in ranked:
            fresh = self.hits[meaning] - match.named
            if fresh and self._is_sure(meaning, fresh, match):
                match.hits[meaning], match.is_sure = self.hits[meaning], True
        if ranked and not match.hits and 2 * len(self.hits[ranked[0]]) >= len(self.texts):
            match.hits[ranked[0]] = self.hits[ranked[0]]
        return match

    def _is_none(self, text: str) -> bool:
        return text in ("0", "-1") if self.sort == "number" else text.lower() in NONE

    def _may_be(self, meaning: Meaning, texts: set[str]) -> bool:
        """Numbers are names of many things by chance. A prefix is the game's own, or it is not."""
        if not texts or (meaning.nameable.is_borrowed and not self.is_hinted(meaning)):
            return False
        if all(map(_NUMBER.fullmatch, texts)) or self.sort == "number":
            return self.is_hinted(meaning) and not any(meaning.spelling.written)
        written = meaning.spelling.written
        if not any(map(str.isalnum, "".join(written))):
            return True
        return len(texts) >= (0.8 if self.is_hinted(meaning) else 0.95) * len(self.spelt(written))

    def _is_own(self, meaning: Meaning) -> bool:
        kinds = {target.kind for target in meaning.nameable.targets}
        return any(use.sample.slug in kinds for use in self.uses)

    def is_hinted(self, meaning: Meaning) -> bool:
        if meaning.nameable.are_files:
            nouns = (noun for use in self.uses for key in use.keys for noun in nouns_in(key))
            return any(map(_OF_FILES.fullmatch, nouns))
        if self.sort != "number" and any(map(_OF_ITS_OWN_KIND.fullmatch, self.nouns)):
            return self._is_own(meaning) or not meaning.nameable.nouns.isdisjoint(self.nouns)
        prefix = nouns_in(meaning.spelling.written.before)[-1:]
        return not meaning.nameable.nouns.isdisjoint([*self.nouns[-2:], *prefix])

    def _is_sure(self, meaning: Meaning, fresh: set[str], match: Match) -> bool:
        """One value says nothing, and a common word says little."""
        written = meaning.spelling.written
        share = len(fresh) / len(self.spelt(written).difference(*match.hits.values()))
        weight, is_hinted = sum(map(_weight, fresh)), self.is_hinted(meaning)
        if self.sort == "number":
            return self.ends_as_an_id and share >= 0.8 and not match.hits
        if self.sort == "within":
            return bool(match.hits) or (len(fresh) >= 3 and share >= 0.05)
        is_path = not any(written) or all("/" in text for text in fresh)
        if meaning.nameable.are_files and not (
            share >= 0.5 if is_hinted else share >= 0.9 and is_path
        ):
            return False
        if written.before.endswith("_") or written.after.startswith("_"):
            is_usual = 3 * len(fresh) >= len(self.texts) and weight >= 3
            is_another = any(
                each.nameable is meaning.nameable for each in match.hits if each.spelling.id
            )
            return (is_usual or is_another) and not self._has_a_rival(meaning, fresh, share)
        if is_hinted:
            is_repeated = len(fresh) > 1 or bool(match.hits)
            return (is_repeated and share >= 0.5) or (weight >= 2 and self.sort != "key")
        if self._has_a_rival(meaning, fresh, share):
            return False
        if share >= 0.75 and weight >= 1.2 and (share == 1 or self.sort == "key"):
            return True
        made_up = sum(bool(_MADE_UP.search(text)) for text in fresh)
        is_mixed = (share >= 0.6 and weight >= 2) or (share >= 0.1 and made_up >= 4)
        return is_mixed and self.sort != "key"

    def _has_a_rival(self, meaning: Meaning, fresh: set[str], share: float) -> bool:
        """Whether another kind has these names too. For a name with a prefix, some are enough."""
        has_prefix = any(map(str.isalnum, meaning.spelling.written.before))
        if self._is_own(meaning) and not has_prefix:
            return False
        rivals = (
            texts
            for (nameable, spelling), texts in self.fitting.items()
            if nameable is not meaning.nameable and spelling.written == meaning.spelling.written
            if has_prefix or share < 0.6 or not (nameable.is_borrowed or nameable.are_files)
        )
        return any(len(each & fresh) > (0.3 if has_prefix else 0.8) * len(fresh) for each in rivals)


def _weight(text: str) -> float:
    """How unlikely it is to be a name by chance."""
    return 1 if _MADE_UP.search(text) or len(text) >= 12 else 0.41 * (len(text) > 2)


def _fitting(use: Use, index: Index) -> dict[Meaning, tuple[set[str], bool]]:
    """The texts that each meaning fits, and whether records mostly just echo their own names."""
    hits: dict[Meaning, set[str]] = defaultdict(set)
    echoes: dict[Meaning, set[str]] = defaultdict(set)
    for text, holders in use.texts.items():
        for meaning in index.meanings(text):
            name, nameable = meaning.spelling.name_in(text), meaning.nameable
            is_own = any(target.kind == use.sample.slug for target in nameable.targets)
            if is_own and use.is_naming:
                continue
            hits[meaning].add(text)
            is_address = (
                text.startswith(("/", "http://", "https://")) and not meaning.spelling.written.after
            )
            if is_own and not is_address:  # a record's own address does name it
                own = nameable.values[name or ""]
                is_nested_name = nameable.targets[0].noun and use.keys[-1:] == [*nameable.keys]
                is_own_object = _are_nested if is_nested_name else operator.is_
                if any(owner == name or is_own_object(holder, own) for owner, holder in holders):
                    echoes[meaning].add(text)
    return {each: (texts, 2 * len(echoes[each]) >= len(texts)) for each, texts in hits.items()}


def _are_nested(one: Json, other: Json) -> bool:
    return _is_within(one, other) or _is_within(other, one)


def _is_within(part: Json, whole: Json) -> bool:
    inner = whole.values() if isinstance(whole, dict) else whole if isinstance(whole, list) else ()
    return part is whole or any(_is_within(part, each) for each in inner)
