"""Bringing documents that were stored in an earlier shape up to date."""

from collections import defaultdict
from collections.abc import Callable, Iterable
from dataclasses import dataclass

from apps.documents.frozen import freeze, thaw
from apps.documents.values import Doc

Texts = dict[str, dict[str, str]]  # frozen documents by kind, then by uid, in order
Rewrite = Callable[[Doc], Iterable[tuple[str, Doc]]]


@dataclass(frozen=True)
class Upgrade:
    kind: str
    rewrite: Rewrite

    def apply(self, texts: Texts) -> Texts:
        """Records that are split off go behind those that their kind has already."""
        result: Texts = defaultdict(dict)
        result.update({kind: dict(held) for kind, held in texts.items() if kind != self.kind})
        for text in texts.get(self.kind, {}).values():
            for kind, doc in self.rewrite(thaw(text)):
                result[kind][doc.uid] = freeze(doc)
        return result


UPGRADES: dict[str, Upgrade] = {}


def upgrade(kind: str) -> Callable[[Rewrite], Rewrite]:
    """Register a function that is given a stored document of this kind, in its old shape.

    It yields the kind and the document of each record that takes its place. It runs whenever old
    history is read, so it must depend on nothing but its argument, and stay for good. A migration
    names it to `UpgradeContent` as "<kind>.<function>".
    """

    def register(rewrite: Rewrite) -> Rewrite:
        UPGRADES[f"{kind}.{rewrite.__name__}"] = Upgrade(kind, rewrite)
        return rewrite

    return register


def upgraded(texts: Texts, upgrades: Iterable[Upgrade]) -> Texts:
    for each in upgrades:
        texts = each.apply(texts)
    return texts
