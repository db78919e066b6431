"""What a regrouping cannot keep, in words. Nothing is stored until a person has read them."""

from collections import defaultdict

from apps.adopted.regrouping.places import Place
from apps.adopted.regrouping.settings import INFERRED
from apps.adopted.types.listed_references import words_at
from apps.documents.content import Content
from apps.documents.phrases import listed, printable, shortened
from apps.documents.schemas.references import REFERENCE
from apps.documents.stored_schema import SCHEMA
from apps.documents.values import Json, Path, by_value

# A game with a kind for each file has hundreds of these, so a new kind has one line of each.
_TOGETHER = {
    "required": "The {} cannot all be required to have {}.",
    REFERENCE: "The {} have other names too in {}, so those references cannot stay as they were.",
    "type": "The {} differ in the type of {}, which cannot stay as it was.",
}


class Losses:
    def __init__(self, before: Content, after: Content) -> None:
        self._before, self._after = before, after
        self._lines: list[str] = []
        self._keys: dict[tuple[str, str], dict[str, None]] = defaultdict(dict)

    def add(self, line: str) -> None:
        self._lines.append(line)

    def refused(
        self, place: Place, home: Place, path: Path, value: Json, *, is_outvoted: bool
    ) -> None:
        """The setting at this `path` of an old part does not hold at its new place."""
        label, keyword = label_of(home.slug, self._after), str(path[0])
        if (sort := "type" if keyword == "anyOf" else keyword) in _TOGETHER:
            at = (*home.at, "properties", path[1]) if sort == "required" else home.at
            self._keys[label, sort][words_at(at)] = None
        elif is_outvoted:
            self._say(place, keyword, value, f"another kind that joins the {label} says otherwise")
        else:
            self._say(place, keyword, value, f"other records of the {label} do not fit it")

    def homeless(self, place: Place, path: Path, value: Json) -> None:
        if path[0] not in INFERRED | {"anyOf", "properties"}:
            self._say(place, str(path[0]), value, "no new kind has a place for it")

    def lines(self) -> list[str]:
        together = (
            _TOGETHER[sort].format(label, listed(keys, most=30))
            for (label, sort), keys in self._keys.items()
        )
        return list(dict.fromkeys(map(printable, [*self._lines, *together])))

    def _say(self, place: Place, keyword: str, value: Json, why: str) -> None:
        setting = SCHEMA.by_name[keyword].label if keyword in SCHEMA.by_name else keyword
        owner = f"the {label_of(place.slug, self._before)}"
        owner = f"{words_at(place.at)} of {owner}" if place.at else owner
        self.add(f"For {owner}, “{setting}: {shortened(by_value(value), 100)}” goes, since {why}.")


def label_of(slug: str, content: Content) -> str:
    record = content.named("record_types", slug)
    return record.title if record else slug
