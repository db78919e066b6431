"""Headings among a file's records. The file keeps them, so deleting a record leaves them alone.

Each remembers the names of the records on both sides of it, and is written where the nearest of
those that is still in its place says.
"""

from collections.abc import Iterable, Mapping, Sequence
from itertools import chain, zip_longest

from apps.adopted.names import unique_name
from apps.documents.diff.order import moved
from apps.documents.jsontext.headings import stacked
from apps.documents.jsontext.items import Item
from apps.documents.matching import occurrences
from apps.documents.values import ABSENT, Json

HEADINGS = "headings"  # their key among a list's gaps
_NEIGHBOURS = 20  # on each side

Stored = Mapping[str, dict[str, Json]]  # each has its "text", and the names "above" and "below"


def headings_among(names: Sequence[str], texts: Sequence[str], old: Stored) -> Stored:
    """As they are stored: by their words, so that drafts merge. Each record has a name and a text.

    A side keeps its `old` names for as long as the nearest is the same, so few imports change it.
    """
    places = [place for place, text in enumerate(texts) if text]
    keys = _counted(" ".join(texts[place].split())[:60] for place in places)
    names = _counted(names) if places else []
    found: dict[str, dict[str, Json]] = {}
    for key, place in zip(keys, places, strict=True):
        above = names[max(place - _NEIGHBOURS, 0) : place][::-1]
        found[key] = {"text": texts[place]}
        for side, now in (("above", above), ("below", names[place : place + _NEIGHBOURS])):
            then = old.get(key, {}).get(side, [])
            found[key][side] = then if then[:1] == now[:1] else now
    return found


def with_headings(
    items: Sequence[Item], docs: Sequence[dict[str, Json]], headings: Stored
) -> tuple[list[Item], list[Item]]:
    """The items of these `docs`, and one to end on if there are headings that no record follows."""
    names = _counted(map(unique_name, docs)) if headings else []
    places = {name: place for place, name in enumerate(names)}
    items, place = [*items, Item(None, ABSENT)], len(items)
    for heading in reversed(list(headings.values())):
        place = _place(heading["above"], heading["below"], places, otherwise=place)
        text = stacked(heading["text"], items[place].heading)
        items[place] = items[place]._replace(heading=text)
    return items[:-1], items[-1:] if items[-1].heading else []


def renamed(headings: Stored, old: Iterable[str], new: Iterable[str]) -> Stored:
    """For a list whose records had the `old` names, and have the `new` ones."""
    names = dict(zip(_counted(old), _counted(new), strict=True))
    return {
        key: each | {side: [names.get(n, n) for n in each[side]] for side in ("above", "below")}
        for key, each in headings.items()
    }


def in_words(heading: dict[str, Json]) -> str:
    return f"{heading['text'].strip()} (above {heading['below'][0]})"


def _place(above: list[str], below: list[str], places: dict[str, int], otherwise: int) -> int:
    if not above:
        return 0
    then = [name for name in (*above[::-1], *below) if name in places]
    staying = {*then} - {*moved(then, sorted(then, key=places.__getitem__))}
    nearest = (name for name in chain(*zip_longest(below, above)) if name in staying)
    return next((places[name] + (name not in below) for name in nearest), otherwise)


def _counted(names: Iterable[str]) -> list[str]:
    """Each is unique: one that repeats says which it is."""
    return [name if count == 1 else f"{name} ({count})" for name, count in occurrences(names)]
