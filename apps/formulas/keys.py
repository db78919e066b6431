"""Which keys an expression can name, as it goes into objects and lists and along references."""

from collections.abc import Iterator, Mapping
from typing import NamedTuple

from apps.documents.catalogue import catalogue_of
from apps.documents.checks.declarations import Moves
from apps.documents.content import Content
from apps.documents.records import Record
from apps.documents.schemas.references import DeclaredReference, Target
from apps.documents.schemas.shapes import Either
from apps.documents.shapes.base import Shape
from apps.documents.shapes.containers import Free, Kept, ListOf, MapOf, Sized
from apps.documents.shapes.objects import Object
from apps.documents.shapes.scalars import Reference
from apps.documents.tallies import tally
from apps.documents.values import ABSENT, Json, Path, Step, is_private, private, public

ANY = private("any")  # a step that stands for every item of a list, or every key of a map


class Place(NamedTuple):
    """What a key holds, and where that stands in the records of a kind."""

    shape: Shape
    kind: str = ""
    path: Path = ()
    is_many: bool = False  # it was read from each item of a list
    default: Json = ABSENT  # a built-in kind leaves this value out

    def into(self, step: str, shape: Shape, default: Json = ABSENT) -> "Place":
        return Place(shape, self.kind, (*self.path, step), self.is_many, default)

    @property
    def item(self) -> "Place":
        if self.is_many and not isinstance(self.shape, ListOf):
            return self._replace(is_many=False)
        shape = self.shape.item if isinstance(self.shape, Sized) else Free()
        return self.into(ANY, shape)._replace(is_many=False)

    def name_after(self, moves: Mapping[Record, Moves]) -> str | None:
        """What this key is called after the moves, if they concern it."""
        *holder, name = self.path
        for record, objects in moves.items():
            for path, changes in objects.items() if record.kind.slug == self.kind else ():
                is_here = len(path) == len(holder) and all(map(_covers, holder, path))
                if is_here and name in changes:
                    return changes[str(name)].name
        return None


def _covers(step: Step, other: Step) -> bool:
    return step in (ANY, other)


def record_of(slug: str) -> Place:
    return Place(Reference(kind=slug))


def keys_at(place: Place, content: Content) -> dict[str, Place]:
    """By name, with ANY if there may be others."""
    match shape := place.shape:
        case DeclaredReference(targets=targets):
            named = (each for target in targets[::-1] for each in _named(target, content))
            found = (keys_at(each._replace(is_many=place.is_many), content) for each in named)
            return {name: inner for keys in found for name, inner in keys.items()}
        case Reference() if kind := catalogue_of(content).kinds.get(shape.kind):
            record = Place(kind.shape, kind.slug, is_many=place.is_many)
            held = tally(content, kind.slug, "keys", lambda each: public(each.doc))
            keys = keys_at(record, content)
            return keys | {name: record.into(name, Free()) for name in held if name not in keys}
        case Object():
            return {
                name.lstrip("\0"): place.into(name, key.shape, key.default)
                for name, key in shape.all_keys(content.declared).items()
                if not (is_private(name) and isinstance(key.shape, (Kept, Reference)))
            }
        case ListOf():
            return keys_at(place.item._replace(is_many=True), content)
        case MapOf():
            return {ANY: place.into(ANY, shape.item)}
        case Either(alternatives=[_, *_]):
            options = (keys_at(place._replace(shape=each), content) for each in shape.alternatives)
            return {name: inner for keys in options for name, inner in keys.items()}
        case Free():
            return {ANY: place.into(ANY, shape)}
    return {}


def _named(target: Target, content: Content) -> Iterator[Place]:
    """The record, or the objects nested in it, that a reference names."""
    waiting = [record_of(target.kind)]
    if not target.noun:
        yield waiting.pop()
    while waiting:
        place = waiting.pop()
        if isinstance(place.shape, Object) and place.shape.noun == target.noun:
            yield place
        elif isinstance(place.shape, Sized):
            waiting.append(place.item)
        elif isinstance(place.shape, Object) or not place.path:
            waiting += keys_at(place, content).values()
